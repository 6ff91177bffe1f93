"""What the JSON formats share. Decimals are written digit for digit, never through a float."""

import re
from collections.abc import Iterable

from msgspec.json import Encoder

from tab2xml.model.table import Column, Table

_ENCODER = Encoder(decimal_format="number")
# C1 controls and line separators, in UTF-8: some readers split lines at them, and terminals obey them.
_ACTIVE = re.compile(rb"\xc2[\x80-\x9f]|\xe2\x80[\xa8\xa9]")


def json_lines(items: Iterable[object]) -> bytes:
    lines = _ENCODER.encode_lines(items)
    return lines if lines.isascii() else _ACTIVE.sub(lambda found: b"\\u%04x" % ord(found[0].decode()), lines)


def describe_column(column: Column) -> dict[str, object]:
    described: dict[str, object] = {"name": column.name, "path": column.path, "role": column.role, "type": column.type}
    if column.unit:
        described["unit"] = column.unit
    if column.scale:
        described["scale"] = column.scale
    if column.reason:
        described["reason"] = column.reason
    return described


def describe_table(table: Table) -> dict[str, object]:
    return {
        "part": table.part,
        "kind": table.kind,
        "caption": table.caption,
        "notes": [note.text for note in table.notes],
        "columns": list(map(describe_column, table.columns)),
        "rows": list(zip(*(cells.texts for cells in table.cells))),
        "values": list(zip(*(cells.values for cells in table.cells))),
    }
