"""Splits a composite table into simple ones. A part without attributes inherits them."""

from collections.abc import Sequence

from tab2xml.model.areas import Areas
from tab2xml.model.document import Options
from tab2xml.model.grid import Grid
from tab2xml.segment import composite
from tab2xml.segment.core import TableBody, body_of
from tab2xml.segment.decisions import Judge
from tab2xml.segment.margins import single_cell_row
from tab2xml.segment.simple import simple_areas

_NO_OPTIONS = Options()


def parts_under_attributes(
    core: TableBody, rows: int, repeats: list[int], others: list[int], judge: Judge
) -> list[Areas]:
    """`repeats` and `others` are the later attribute rows, as `composite.later_headers` gives them."""
    first = core.titles + rows
    if not others and (columns := composite.side_by_side(core, rows)):
        return _side_by_side(core, rows, set(repeats), columns, judge)
    # The same attributes again start a new part only under a heading of their own, as the first part has.
    are_headed = core.titles and repeats and repeats[0] - 1 > first and single_cell_row(core.grid, repeats[0] - 1)
    headers = repeats + others if others or are_headed else []
    headings = composite.later_headings(core, first) if rows and (headers or not repeats) else []
    return _stacked(core, first, sorted({*headers, *headings}), judge) if headers or headings else []


def parts_under_headings(core: TableBody, judge: Judge) -> list[Areas]:
    """The parts of a table without attributes in which each run of rows has a heading across it."""
    headings = composite.later_headings(core, core.titles)
    return _stacked(core, core.titles, headings, judge) if headings else []


def _side_by_side(core: TableBody, rows: int, repeats: set[int], columns: list[range], judge: Judge) -> list[Areas]:
    titles, notes = core.margins()
    body = core.grid.keep_rows([row for row in range(core.titles, core.end) if row not in repeats]).transposed()
    parts = [part for each in columns if (part := _part(body.keep_rows(each).transposed(), rows, judge))]
    for part in parts:
        part.titles, part.notes = [*titles, *part.titles], [*part.notes, *notes]
    return parts


def _stacked(core: TableBody, first: int, tops: Sequence[int], judge: Judge) -> list[Areas]:
    """`first` is the first row of values, and `tops` are the later rows of headings and attributes."""
    grid = core.grid
    parts = []
    attributes: list[int] = []
    for rows, top in composite.stacked_parts(core, first, tops):
        own = [row for row in rows[:top] if not single_cell_row(grid, row)]
        inherited = [] if own else attributes
        attributes = own or attributes
        if part := _part(grid.keep_rows([*rows[:top], *inherited, *rows[top:]]), top + len(inherited), judge):
            parts.append(part)
    return parts


def _part(grid: Grid, top: int, judge: Judge) -> Areas | None:
    """One part, of which the first `top` rows are titles and attributes."""
    top_rows = set(grid.rows[:top])
    core = body_of(grid, judge.settings, top_rows)
    if core is None:
        return None
    rows = len(top_rows.intersection(core.grid.rows[core.titles : core.end]))
    return simple_areas(core, rows, (), judge, _NO_OPTIONS, [])
