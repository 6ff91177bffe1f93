"""Divides a table into its areas by making the decisions in order: header rows, kind, header columns, and parts."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from tab2xml.model.analysis import Decision, Decisions
from tab2xml.model.areas import Areas, Segmentation
from tab2xml.model.grid import Grid
from tab2xml.model.table import Kind
from tab2xml.segment import kind
from tab2xml.segment.body import TableBody
from tab2xml.segment.composite import Part, Whole
from tab2xml.segment.header_cols import columns_of, decide_header_cols
from tab2xml.segment.header_rows import decide_header_rows
from tab2xml.segment.key_value import with_labels_beside
from tab2xml.segment.later_headers import later_headers
from tab2xml.segment.rule import Question, decide, first_decision
from tab2xml.segment.titles_and_notes import single_cell_row

_ROWS_MEASURED = 50


def segment(body: TableBody) -> Segmentation:
    table = Question(body, body.sample, body.settings.thresholds)
    if found := first_decision(kind.MIX_CELL_RULES, table):
        return rearranged(body, "mix-cell", found)
    if found := first_decision(kind.PAIR_RULES, table):
        return rearranged(body, "row-wise", found)
    rows = decide_header_rows(body)
    if not rows.value:
        body = with_labels_beside(body)
    return divided(body, rows, *kind_and_columns(body, rows.value))


def rearranged(body: TableBody, its_kind: Kind, found: Decision[Grid]) -> Segmentation:
    """A table whose attributes stood beside each value, and now stand in the first row or column of a new grid."""
    columns = int(its_kind == "row-wise")
    areas = Areas(found.value, its_kind, 1 - columns, columns, *body.titles_and_notes())
    return Segmentation(_as_written(body, found.giving(0), found.giving(its_kind), found.giving(columns)), [areas])


def kind_and_columns(body: TableBody, rows: int) -> tuple[Decision[Kind], Decision[int]]:
    """The kind of a simple table with that many attribute rows, and its attribute columns."""
    table = columns_of(body, rows)
    if table is None:
        return kind.ONE_LINE, kind.ONE_LINE.giving(0)
    found = decide(kind.RULES_UNDER_HEADER if rows else kind.RULES_WITHOUT_HEADER, table)
    if found.rule == "tallies":
        return found, found.giving(1)
    return found, decide_header_cols(table, are_attributes=found.value != "column-wise")


def divided(
    body: TableBody, rows: Decision[int], simple: Decision[Kind], columns: Decision[int], *, may_split: bool = True
) -> Segmentation:
    """The areas of a table of that simple kind, or of its parts if it turns out to be composite."""
    repeats, others = later_headers(body, rows.value)
    decisions = _as_written(body, rows, simple, columns)
    whole = Whole(body, body.sample, body.settings.thresholds, rows.value, repeats, others, simple.value == "row-wise")
    if may_split and (split := first_decision(kind.COMPOSITE_RULES, whole)):
        parts, of_parts = zip(*[_part(part, split.giving(part.attribute_rows)) for part in split.value])
        return Segmentation({**decisions, "kind": split.giving("composite")}, parts, of_parts)
    return Segmentation(decisions, [_areas(body, rows.value, simple.value, columns.value, repeats)])


def _part(part: Part, rows: Decision[int]) -> tuple[Areas, Decisions]:
    its_kind, columns = kind_and_columns(part.body, rows.value)
    areas = _areas(part.body, rows.value, its_kind.value, columns.value, ())
    titles, notes = [*part.shared_titles, *areas.titles], [*areas.notes, *part.shared_notes]
    return replace(areas, titles=titles, notes=notes), _as_written(part.body, rows, its_kind, columns)


def _areas(body: TableBody, rows: int, its_kind: Kind, columns: int, repeats: Collection[int]) -> Areas:
    """`repeats` are the later rows that repeat an attribute row."""
    grid = body.grid
    titles, notes = body.titles_and_notes()
    # A cell across the table between attribute rows, such as a unit, belongs to the caption.
    between = range(body.titles + 1, body.titles + rows) if grid.spanned else ()
    across = [row for row in between if (cell := single_cell_row(grid, row)) and cell.width == grid.width]
    kept: Sequence[int] = range(body.titles, body.end)
    if across or repeats:
        titles += map(grid.row_cells, across)
        kept = sorted({*kept} - {*repeats, *across})
    return Areas(grid.keep_rows(kept), its_kind, rows - len(across), columns, titles, notes)


def _as_written(body: TableBody, rows: Decision[int], its_kind: Decision[Kind], columns: Decision[int]) -> Decisions:
    """The decisions, with their counts taken in the table as written: titles and noise count too."""
    grid, top = body.grid, body.titles + rows.value
    header_rows, header_cols = grid.rows[top - 1] + 1 if top else 0, grid.cols[columns.value] if columns.value else 0
    if columns.value and header_cols > grid.cols[columns.value - 1] + 1:
        # Columns were dropped or joined here, so the stub ends where its widest cell does.
        stride, colspans = grid.written.stride, grid.written.colspans
        anchors = grid.column_anchors(columns.value - 1)[top : body.end][:_ROWS_MEASURED]
        ends = [anchor % stride + colspans.get(anchor, 1) for anchor in anchors]
        header_cols = min(header_cols, max(ends, default=header_cols))
    evidence = f"titles end with row {grid.rows[body.titles - 1]}; {rows.evidence}" if body.titles else rows.evidence
    return {
        "header_rows": Decision(header_rows, rows.rule, evidence),
        "header_cols": columns.giving(header_cols),
        "kind": its_kind,
    }
