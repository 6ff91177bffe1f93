"""JSON text for tables. The standard encoder would take an exact decimal through a float."""

import json
from collections.abc import Iterable, Mapping, Sequence
from json.encoder import encode_basestring

from tab2xml.model.table import Cells, Column, Table
from tab2xml.output.spelling import NUMBER_TYPES, spelled

quoted = encode_basestring
dumps = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def json_bytes(text: str) -> bytes:
    """UTF-8, with the characters escaped that some readers take for a line break, or a terminal for a command."""
    if not text.isascii():
        for character in "\x85\x90\x9b\x9d\u2028\u2029":
            text = text.replace(character, f"\\u{ord(character):04x}")
    return text.encode(errors="backslashreplace")


def json_object(members: Mapping[str, object], **encoded: str) -> str:
    """An object of `members`, followed by members that are JSON text already."""
    return dumps(members)[:-1] + "".join(f', "{name}": {text}' for name, text in encoded.items()) + "}"


def json_array(encoded: Iterable[str]) -> str:
    return f"[{', '.join(encoded)}]"


def json_values(column: Column, cells: Cells, *, text: bool = False) -> list[str]:
    if text or column.type == "string":
        return list(map(quoted, cells.texts))
    quote = "" if column.type in NUMBER_TYPES else '"'
    return [
        f"{quote}{spelling}{quote}" if spelling else "null" if value is None else quoted(shown)
        for spelling, value, shown in zip(spelled(column, cells), cells.values, cells.texts)
    ]


def describe_column(column: Column) -> dict[str, object]:
    described: dict[str, object] = {"name": column.name, "path": column.path, "role": column.role, "type": column.type}
    if column.unit:
        described["unit"] = column.unit
    if column.scale:
        described["scale"] = column.scale
    return described


def describe_table(table: Table) -> dict[str, object]:
    return {
        "kind": table.kind,
        "caption": table.caption,
        "notes": [note.text for note in table.notes],
        "columns": list(map(describe_column, table.columns)),
    }


def rows_and_values(table: Table) -> dict[str, str]:
    texts = [list(map(quoted, cells.texts)) for cells in table.cells]
    values = [
        shown if column.type == "string" else json_values(column, cells)
        for column, cells, shown in zip(table.columns, table.cells, texts)
    ]
    return {"rows": _json_rows(texts), "values": _json_rows(values)}


def _json_rows(columns: Sequence[Sequence[str]]) -> str:
    rows = "], [".join(map(", ".join, zip(*columns)))
    return f"[[{rows}]]" if rows else "[]"
