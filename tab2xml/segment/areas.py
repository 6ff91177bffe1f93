"""Divides a table into its areas by making the decisions in order: header rows, kind, header columns, and parts."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from tab2xml.model.analysis import Decision, Decisions
from tab2xml.model.areas import Areas, Segmentation
from tab2xml.model.table import Kind
from tab2xml.segment import kind
from tab2xml.segment.body import TableBody
from tab2xml.segment.composite import Part, Whole
from tab2xml.segment.header_cols import columns_of, decide_header_cols
from tab2xml.segment.header_rows import decide_header_rows
from tab2xml.segment.later_headers import (
    later_headers,
    with_changed_copies_as_sections,
    with_divided_labels_as_sections,
    with_stub_heads_as_sections,
)
from tab2xml.segment.rearrange.folded_records import folded_like_header, with_detail_rows
from tab2xml.segment.rearrange.key_value import with_first_section, with_labels_beside, with_units_before_values
from tab2xml.segment.rearrange.shifted_names import with_names_over_values
from tab2xml.segment.rule import GIVEN, TREES, Question, decide, first_decision
from tab2xml.segment.titles_and_notes import single_cell_row

_ROWS_MEASURED = 50


def segment(body: TableBody) -> Segmentation:
    if pairs := first_decision(kind.PAIR_RULES, Question(body, body.sample, body.settings.thresholds)):
        return rearranged(body, pairs)
    body, rows = with_one_row_a_record(body, decide_header_rows(body))
    if rows.value == 1:
        body = with_names_over_values(body)
    return divided(body, rows, *kind_and_columns(body, rows.value))


def rearranged(body: TableBody, found: Decision[Areas]) -> Segmentation:
    """A table whose attributes stood beside each value, and now stand in the first row or columns of a new grid."""
    areas = found.value
    columns = found.giving(min(areas.attribute_cols, body.grid.width - 1))
    return Segmentation(_as_written(body, found.giving(0), found.giving(areas.kind), columns), [areas])


def with_one_row_a_record(body: TableBody, rows: Decision[int]) -> tuple[TableBody, Decision[int]]:
    """Join the rows that hold one record, or one label and its value. Folded attribute rows become one too."""
    grid = body.grid
    if not grid.spanned and all(grid.row(body.titles + rows.value + 1)[:1]):
        return body, rows
    if grid.spanned and (unfolded := folded_like_header(body, rows.value)):
        fewer = sum(row <= body.grid.rows[body.titles + rows.value - 1] for row in unfolded.grid.rows) - body.titles
        return unfolded, Decision(fewer, rows.rule, f"{rows.evidence}; each record is folded as the header is")
    if unfolded := with_detail_rows(body, rows.value):
        return unfolded, rows._replace(evidence=f"{rows.evidence}; a lone cell under a record belongs to it")
    return body if rows.value else with_labels_beside(body), rows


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
    if rows.value:
        body = with_divided_labels_as_sections(body, rows.value)
    repeats, others = later_headers(body, rows.value)
    if rows.value and others and (with_sections := with_changed_copies_as_sections(body, rows.value, others)):
        body, others = with_sections, []
    elif rows.value == 1:
        body = with_stub_heads_as_sections(body, {*repeats, *others})
    decisions = _as_written(body, rows, simple, columns)
    whole = Whole(body, body.sample, body.settings.thresholds, rows.value, repeats, others, simple.value == "row-wise")
    if may_split and (split := first_decision(kind.COMPOSITE_RULES, whole)):
        parts, of_parts = zip(*[_part(part, split.rule, simple) for part in split.value])
        return Segmentation({**decisions, "kind": split.giving("composite")}, parts, of_parts)
    return Segmentation(decisions, [_areas(body, rows.value, simple.value, columns.value, repeats)])


def _part(part: Part, rule: str, of_whole: Decision[Kind]) -> tuple[Areas, Decisions]:
    numbers = " and ".join(map(str, part.body.grid.rows[part.body.titles :][: part.attribute_rows]))
    evidence = f"its own or inherited attributes are in row {numbers}" if numbers else "it has no attribute rows"
    rows = Decision(part.attribute_rows, rule, evidence)
    its_kind, columns = kind_and_columns(part.body, rows.value)
    # A few rows under a heading may look like labels and values, though the whole shows that they are records.
    is_guess = its_kind.rule == TREES and not part.body.sample.texts[0].endswith((":", "："))
    if its_kind.value == "row-wise" and is_guess and of_whole.value == "column-wise":
        its_kind, columns = of_whole, of_whole.giving(0)
    areas = _areas(part.body, rows.value, its_kind.value, columns.value, ())
    titles, notes = [*part.shared_titles, *areas.titles], [*areas.notes, *part.shared_notes]
    return replace(areas, titles=titles, notes=notes), _as_written(part.body, rows, its_kind, columns)


def _areas(body: TableBody, rows: int, its_kind: Kind, columns: int, repeats: Collection[int]) -> Areas:
    """`repeats` are the later rows that repeat an attribute row."""
    if its_kind == "row-wise" and not rows and body.titles:
        body = with_first_section(body)
    grid = body.grid
    titles, notes = body.titles_and_notes()
    # A cell across the table between attribute rows, such as a unit, belongs to the caption.
    between = range(body.titles + 1, body.titles + rows) if grid.spanned else ()
    across = [row for row in between if (cell := single_cell_row(grid, row)) and cell.width == grid.width]
    kept: Sequence[int] = range(body.titles, body.end)
    if across or repeats:
        titles += map(grid.row_cells, across)
        kept = sorted({*kept} - {*repeats, *across})
    grid = grid.keep_rows(kept)
    if its_kind == "row-wise" and not rows and (with_units := with_units_before_values(grid, columns)):
        grid, columns = with_units, columns + 1
    return Areas(grid, its_kind, rows - len(across), columns, titles, notes)


def _as_written(body: TableBody, rows: Decision[int], its_kind: Decision[Kind], columns: Decision[int]) -> Decisions:
    """The decisions, with their counts taken in the table as written: titles and noise count, borrowed rows do not."""
    grid, top = body.grid, body.titles + rows.value
    header_rows, header_cols = max(grid.rows[:top]) + 1 if top else 0, grid.cols[columns.value] if columns.value else 0
    if columns.value and header_cols > grid.cols[columns.value - 1] + 1:
        # Columns were dropped or joined here, so the stub ends where its widest cell does.
        stride, colspans = grid.written.stride, grid.written.colspans
        anchors = grid.column_anchors(columns.value - 1)[top : body.end][:_ROWS_MEASURED]
        ends = [anchor % stride + colspans.get(anchor, 1) for anchor in anchors]
        header_cols = min(header_cols, max(ends, default=header_cols))
    evidence = f"titles end with row {grid.rows[body.titles - 1]}; {rows.evidence}" if body.titles else rows.evidence
    rule = rows.rule
    if body.titles and not rows.value and rule not in GIVEN:
        rule, evidence = "titles", f"{evidence} [{rule}]"
    return {
        "header_rows": Decision(max(header_rows - grid.written.borrowed_rows, 0), rule, evidence),
        "header_cols": columns.giving(header_cols),
        "kind": its_kind,
    }
