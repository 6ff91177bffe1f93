"""The table JSON of Web Data Commons, a table a line."""

from collections.abc import Sequence

from tab2xml.model.operations import key_column
from tab2xml.model.table import Table
from tab2xml.output.formats import OutputOptions
from tab2xml.output.json import json_lines


def write(tables: Sequence[Table], options: OutputOptions) -> bytes:
    return json_lines(map(_entry, tables))


def _entry(table: Table) -> dict[str, object]:
    has_header = any(column.path for column in table.columns)
    vertical = table.kind == "row-wise"
    relation: list[Sequence[str]] = [
        [column.name if column.path else "", *cells.texts] if has_header else cells.texts
        for column, cells in zip(table.columns, table.cells)
    ]
    key = key_column(table)
    context = table.context
    return {
        # `relation` lists the columns as the page shows them, so a row-wise table is turned back.
        "relation": list(zip(*relation)) if vertical else relation,
        "pageTitle": context.title,
        "title": table.caption,
        "url": context.url or context.source,
        "hasHeader": has_header,
        "headerPosition": _header_position(table) if has_header else "NONE",
        "tableType": _table_type(table),
        "tableNum": table.index,
        "tableOrientation": "VERTICAL" if vertical else "HORIZONTAL",
        "hasKeyColumn": key is not None,
        "keyColumnIndex": -1 if key is None else key,
        "headerRowIndex": 0 if has_header else -1,
        "textBeforeTable": context.before,
        "textAfterTable": context.after,
        "source": context.source,
        "part": table.part,
        "heading": context.heading,
    }


def _header_position(table: Table) -> str:
    return {"row-wise": "FIRST_COLUMN", "time": "MIXED"}.get(table.kind, "FIRST_ROW")


def _table_type(table: Table) -> str:
    if table.kind == "time":
        return "MATRIX"
    return "ENTITY" if table.kind in ("row-wise", "mix-cell") and len(table) == 1 else "RELATION"
