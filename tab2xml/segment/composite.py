"""Splits a composite table into simple ones, stacked or side by side. A part without attributes inherits them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from tab2xml.model.areas import Line
from tab2xml.model.grid import BOLD, HEADER_CELL, Grid
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.patterns import lazy_pattern
from tab2xml.segment.body import TableBody, body_of, with_titles_among
from tab2xml.segment.later_headers import row_formats
from tab2xml.segment.rule import Question, rule
from tab2xml.segment.titles_and_notes import is_amount, single_cell_row
from tab2xml.text.numbers import YEAR_PATTERN

_ROW_NAME = lazy_pattern(rf"[^\W\d_]|{YEAR_PATTERN}$")
_ROWS_COMPARED = 9


@light_dataclass
class Whole(Question):
    """A table that may have parts. `repeats` and `others` are its later attribute rows."""

    rows: int
    repeats: list[int]
    others: list[int]
    is_one_record: bool


class Part(NamedTuple):
    body: TableBody
    attribute_rows: int
    shared_titles: Sequence[Line] = ()
    shared_notes: Sequence[Line] = ()


@rule(None, "a later row names other attributes")
def later_attribute_rows(table: Whole) -> list[Part]:
    if not table.others:
        return []
    return _stacked(table, [*table.repeats, *table.others, *(_later_headings(table) if table.rows else ())])


@rule(None, "the same attributes repeat side by side")
def repeating_attributes(table: Whole) -> list[Part]:
    grid = table.body.grid
    names = grid.row(table.body.titles + table.rows - 1) if table.rows and grid.width > 3 else [""]
    if not names[0] or names[0] == names[1] or names[0] not in names[2:]:
        return []
    period = names.index(names[0], 2)
    is_periodic = names == names[:period] * (grid.width // period)
    return _side_by_side(table, range(0, grid.width, period)) if is_periodic else []


@rule(None, "under headings that span, each part starts with th cells of its own")
def th_in_each_part(table: Whole) -> list[Part]:
    body, grid, first = table.body, table.body.grid, table.body.titles + table.rows
    if not grid.spanned or not table.rows or first >= body.end or grid.rows[first] not in grid.written.rows_with_th:
        return []
    headings, formats = grid.row_anchors(body.titles), row_formats(grid, first)
    starts = [place for place, anchor in enumerate(headings) if not place or anchor != headings[place - 1]]
    have_stubs = all(formats[start] & ~formats[end - 1] & HEADER_CELL for start, end in pairwise([*starts, grid.width]))
    return _side_by_side(table, starts) if have_stubs else []


@rule(None, "an empty column stands between two sets of named rows with numbers")
def apart_by_empty_column(table: Whole) -> list[Part]:
    body, grid = table.body, table.body.grid
    if not table.rows or grid.cols[-1] - grid.cols[0] < grid.width:
        return []
    gaps = [number for number in range(1, grid.width) if grid.cols[number] > grid.cols[number - 1] + 1]
    if len(gaps) != 1 or not 2 <= gaps[0] <= grid.width - 2:
        return []
    rows = [grid.row(row) for row in range(body.titles + table.rows, min(body.end, body.titles + _ROWS_COMPARED))]
    stand_alone = _stands_alone(row[: gaps[0]] for row in rows) and _stands_alone(row[gaps[0] :] for row in rows)
    return _side_by_side(table, [0, *gaps]) if stand_alone else []


def _stands_alone(rows: Iterable[list[str]]) -> bool:
    filled = list(filter(any, rows))
    return bool(filled) and all(_ROW_NAME.match(row[0]) and any(map(is_amount, row[1:])) for row in filled)


@rule(None, "the attributes come again under a heading, as they first do under the title")
def repeated_under_headings(table: Whole) -> list[Part]:
    body, repeats = table.body, table.repeats
    if not (body.titles and repeats and repeats[0] - 1 > body.titles + table.rows):
        return []
    return _stacked(table, repeats + _later_headings(table)) if single_cell_row(body.grid, repeats[0] - 1) else []


@rule(None, "rows across the table look like its title, and head further parts")
def headings_like_title(table: Whole) -> list[Part]:
    """An infobox has such headings too, but is one record."""
    headings = [] if table.repeats or table.is_one_record else _later_headings(table)
    return _stacked(table, headings) if headings else []


def _later_headings(table: Whole) -> list[int]:
    body, grid, first = table.body, table.body.grid, table.body.titles + table.rows
    title = single_cell_row(grid, body.titles - 1) if body.titles and grid.spanned else None
    if not title or title.width < grid.width or first >= body.end or single_cell_row(grid, first):
        return []
    title_format = grid.written.format_of(title.anchor)
    if table.rows and not title_format & (BOLD | HEADER_CELL):
        return []
    headings = [
        row
        for row in range(first + 1, body.end - 1)
        if (cell := single_cell_row(grid, row))
        and cell.width == grid.width
        and grid.written.format_of(cell.anchor) == title_format
    ]
    return [] if any(below - above < 2 for above, below in pairwise(headings)) else headings


def _side_by_side(table: Whole, starts: Sequence[int]) -> list[Part]:
    """`starts` has the first column of each part."""
    body = table.body
    columns = body.grid.keep_rows(sorted({*range(body.titles, body.end)} - {*table.repeats})).transposed()
    grids = [columns.keep_rows(range(*ends)).transposed() for ends in pairwise([*starts, body.grid.width])]
    return _parts(table, [(grid, table.rows) for grid in grids], *body.titles_and_notes())


def _stacked(table: Whole, later_rows: Iterable[int]) -> list[Part]:
    """`later_rows` are the headings and attribute rows of the parts after the first."""
    grid = table.body.grid
    starts = [(0, table.body.titles + table.rows)]  # Of each part, and of its values.
    for row in sorted(set(later_rows)):
        start = starts.pop()[0] if row == starts[-1][1] else row
        while starts and start - 1 > starts[-1][1] and single_cell_row(grid, start - 1):
            start -= 1
        starts.append((start, row + 1))
    grids = []
    attributes: list[int] = []
    for (start, values), (end, _) in pairwise([*starts, (grid.height, 0)]):
        own = [row for row in range(start, values) if not single_cell_row(grid, row)]
        top = [*range(start, values), *([] if own else attributes)]
        attributes = own or attributes
        grids.append((grid.keep_rows([*top, *range(values, end)]), len(top)))
    return _parts(table, grids)


def _parts(table: Whole, grids: list[tuple[Grid, int]], *shared: list[Line]) -> list[Part]:
    """Each grid comes with its number of title and attribute rows. One part alone makes no composite."""
    parts = []
    for grid, top in grids:
        top_rows = set(grid.rows[:top])
        if body := body_of(grid, table.body.settings):
            body = with_titles_among(body, top_rows)
            parts.append(Part(body, len(top_rows.intersection(body.grid.rows[body.titles : body.end])), *shared))
    return parts if len(parts) > 1 else []
