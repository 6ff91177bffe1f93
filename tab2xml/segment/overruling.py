"""Applies `--kind`, `--header-rows` and `--header-cols`. The other decisions stand unless they become impossible."""

from dataclasses import replace
from typing import Any

from tab2xml.model.analysis import Decision, Decisions
from tab2xml.model.areas import Segmentation
from tab2xml.model.document import Options
from tab2xml.model.table import Kind
from tab2xml.segment.areas import divided, kind_and_columns, rearranged, with_one_row_a_record
from tab2xml.segment.body import TableBody, with_titles_among
from tab2xml.segment.header_cols import NO_HEADER
from tab2xml.segment.header_rows import decide_header_rows
from tab2xml.segment.rearrange.mix_cell import mix_cells
from tab2xml.segment.th_lines import th_rows


def given_decisions(options: Options, rule: str) -> dict[str, Decision[Any]]:
    given = {"header_rows": options.header_rows, "header_cols": options.header_cols, "kind": options.kind}
    return {
        name: Decision(value, rule, f"--{name.replace('_', '-')} {value}")
        for name, value in given.items()
        if value is not None
    }


def overruled(body: TableBody, found: Segmentation, given: Decisions) -> Segmentation:
    wanted = {**found.decisions, **given}
    if all(found.decisions[name].value == each.value for name, each in given.items()):
        return replace(found, decisions=wanted)
    if "header_rows" in given:
        # Rows that were borrowed from the table before come first, and stay in the header.
        top = given["header_rows"].giving(given["header_rows"].value + body.grid.written.borrowed_rows)
        body, given = with_titles_among(body, range(top.value)), {**given, "header_rows": top}
    kind = wanted["kind"]
    if given.keys() == {"kind"} and kind.value == "mix-cell" and (areas := mix_cells(body, forced=True)):
        return rearranged(body, kind.giving(areas))
    body, rows = with_one_row_a_record(body, _rows(body, given))
    afresh, columns = kind_and_columns(body, rows.value)
    if wanted["header_cols"].rule != NO_HEADER.rule:
        written = wanted["header_cols"]
        columns = written.giving(sum(column < written.value for column in body.grid.cols[:-1]))
    if "kind" not in given or kind.value in ("composite", "mix-cell"):
        kind = _possible_kind(kind, afresh, rows.value, columns.value, found.parts[0].attribute_rows)
    elif kind.value != "column-wise" and not columns.value and "header_cols" not in given:
        columns = kind.giving(min(1, body.grid.width - 1))
    return divided(body, rows, kind, columns, may_split=wanted["kind"].value == "composite")


def _rows(body: TableBody, given: Decisions) -> Decision[int]:
    if rows := given.get("header_rows"):
        return rows.giving(sum(row < rows.value for row in body.grid.rows[body.titles : body.end]))
    found, kind = decide_header_rows(body), given.get("kind")
    if kind and kind.value == "row-wise":
        return kind.giving(th_rows(body))
    return kind.giving(1) if kind and kind.value == "time" and not found.value else found


def _possible_kind(
    kind: Decision[Kind], afresh: Decision[Kind], rows: int, columns: int, rows_before: int
) -> Decision[Kind]:
    """The kind that was found, if it can have these areas. No table is transposed that was not before."""
    fits = {"time": rows and columns, "row-wise": columns and (rows_before or not rows), "column-wise": True}
    if fits.get(kind.value):
        return kind
    if rows and columns and afresh.value != "row-wise":
        return afresh
    return Decision("column-wise", "option", f"a {kind.value} table cannot have the areas that were given")
