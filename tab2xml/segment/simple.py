"""The areas and the kind of a simple table, once its attribute rows are known."""

from collections.abc import Collection, Sequence

from tab2xml.model.analysis import Evidence
from tab2xml.model.areas import Areas
from tab2xml.model.document import Options
from tab2xml.model.table import Kind
from tab2xml.segment import plain_columns
from tab2xml.segment.core import TableBody
from tab2xml.segment.decisions import Judge
from tab2xml.segment.margins import single_cell_row


def simple_areas(
    core: TableBody, rows: int, repeats: Collection[int], judge: Judge, options: Options, evidence: list[Evidence]
) -> Areas:
    """`repeats` are the body rows that repeat an attribute row."""
    grid = core.grid
    columns, is_left = judge.attribute_columns(core, rows, evidence)
    if is_left and not rows and plain_columns.is_list_of_tallies(core, judge.describer):
        is_left = False
    if options.kind in ("time", "row-wise"):
        columns = min(max(columns, 1), grid.width - 1)
    if options.header_cols is not None:
        columns = sum(column < options.header_cols for column in grid.cols[:-1])
        is_left = columns > 0 and (is_left or not rows)
    kind: Kind = "column-wise" if not is_left else "time" if rows else "row-wise"
    if options.kind in ("column-wise", "row-wise", "time"):
        kind = options.kind
    titles, notes = core.margins()
    across = _across_attributes(core, rows) if rows > 1 and grid.spanned else []
    kept: Sequence[int] = range(core.titles, core.end)
    if across or repeats:
        titles += map(grid.row_cells, across)
        left_out = {*repeats, *across}
        kept = [row for row in kept if row not in left_out]
    return Areas(grid.keep_rows(kept), kind, rows - len(across), columns, titles, notes)


def _across_attributes(core: TableBody, rows: int) -> list[int]:
    """A cell across the table between attribute rows, such as a unit, belongs to the caption."""
    grid = core.grid
    candidates = range(core.titles + 1, core.titles + rows)
    return [row for row in candidates if (lone := single_cell_row(grid, row)) and lone.width == grid.width]
