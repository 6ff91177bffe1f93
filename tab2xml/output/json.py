"""Tables as JSON and JSON Lines, and back from JSON. Decimals are written digit for digit, never through a float."""

import codecs
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import zip_longest
from typing import Annotated, Any

import msgspec

from tab2xml.model.errors import InputError
from tab2xml.model.operations import key_column
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import (
    AttributePath,
    Cells,
    Column,
    ColumnType,
    Context,
    Kind,
    Measure,
    Note,
    Role,
    Table,
    Value,
)
from tab2xml.output.formats import OutputOptions
from tab2xml.output.measures import has_measure, record_measures, stated
from tab2xml.output.spelling import unspelled

FORMAT_VERSION = 1
Scale = Annotated[int, msgspec.Meta(ge=1)]
_ENCODER = msgspec.json.Encoder(decimal_format="number")
# C1 controls and line separators, in UTF-8: some readers split lines at them, and terminals obey them.
_ACTIVE = lazy_pattern(rb"\xc2[\x80-\x9f]|\xe2\x80[\xa8\xa9]")
_NUMBERS: dict[str, tuple[type, ...]] = {"integer": (int,), "decimal": (int, Decimal)}


def json_lines(items: Iterable[object]) -> bytes:
    lines = _ENCODER.encode_lines(items)
    return lines if lines.isascii() else _ACTIVE.sub(lambda found: b"\\u%04x" % ord(found[0].decode()), lines)


def describe_table(table: Table) -> dict[str, object]:
    """What the `json` format and `inspect --json` both say of a table."""
    return {
        "part": table.part,
        "kind": table.kind,
        "caption": table.caption,
        "notes": [note.text for note in table.notes],
        "columns": list(map(_describe_column, table.columns, table.cells)),
        "rows": list(zip(*(cells.texts for cells in table.cells))),
        "values": list(zip(*(cells.values for cells in table.cells))),
        "totals": sorted(table.totals),
    }


def _describe_column(column: Column, cells: Cells) -> dict[str, object]:
    column, units, scales = stated(column, cells)
    described: dict[str, object] = {"name": column.name, "path": column.path, "role": column.role, "type": column.type}
    optional = {"unit": column.unit, "scale": column.scale, "units": units, "scales": scales, "reason": column.reason}
    return described | {key: value for key, value in optional.items() if value}


def write(tables: Sequence[Table], options: OutputOptions) -> bytes:
    """A list of tables with their context: the form that table search takes."""
    entries = json_lines(map(_entry, tables)).splitlines()
    return b"[\n" + b",\n".join(entries) + b"\n]\n" if entries else b"[]\n"


def _entry(table: Table) -> dict[str, object]:
    context = table.context
    entry: dict[str, object] = {
        "version": FORMAT_VERSION,
        "source": context.source,
        "index": table.index,
        "key_column": key_column(table),
        "context": {
            "title": context.title,
            "heading": context.heading,
            "before": context.before,
            "after": context.after,
            "url": context.url,
            "language": context.language,
        },
        **describe_table(table),
    }
    if table.groups:
        entry["groups"] = table.groups
    if any(note.mark for note in table.notes):
        entry["note_marks"] = [note.mark for note in table.notes]
    return entry


def write_lines(tables: Sequence[Table], options: OutputOptions) -> bytes:
    """A record a line. The long form's records hold their own source, index and part."""
    return b"".join(json_lines(_records(table) if options.long else _lines(table)) for table in tables)


def _records(table: Table) -> Iterator[dict[str, object]]:
    names = [column.name for column in table.columns]
    return (dict(zip(names, values)) for values in zip(*(cells.values for cells in table.cells)))


def _lines(table: Table) -> Iterator[dict[str, object]]:
    """Each line stands alone, so it has the units and scales of its own numbers."""
    measures = {
        column.name: record_measures(column, cells)
        for column, cells in zip(table.columns, table.cells)
        if has_measure(column, cells)
    }
    for number, record in enumerate(_records(table)):
        line: dict[str, object] = {
            "source": table.context.source,
            "index": table.index,
            "part": table.part,
            "record": record,
        }
        if measures:
            if units := {name: each[number].unit for name, each in measures.items() if each[number].unit}:
                line["units"] = units
            if scales := {name: each[number].scale for name, each in measures.items() if each[number].scale}:
                line["scales"] = scales
        if number in table.totals:
            line["total"] = True
        yield line


class _Version(msgspec.Struct):
    version: int = FORMAT_VERSION


class _Column(msgspec.Struct):
    name: str
    path: AttributePath = ()
    role: Role = "value"
    type: ColumnType = "string"
    unit: str | None = None
    scale: Scale | None = None
    units: list[str | None] = []
    scales: list[Scale | None] = []
    reason: str = ""


class _Entry(msgspec.Struct):
    columns: list[_Column]
    rows: list[list[str]]
    values: list[list[Any]]
    source: str = ""
    index: int = 0
    part: int | None = None
    kind: Kind = "column-wise"
    caption: str = ""
    notes: tuple[str, ...] = ()
    note_marks: tuple[str | None, ...] = ()
    groups: list[AttributePath] = []
    totals: frozenset[int] = frozenset()
    context: Context = Context()


_VERSIONS = msgspec.json.Decoder(list[_Version])
_ENTRIES = msgspec.json.Decoder(list[_Entry], float_hook=Decimal)


def read_json(data: bytes, source: str = "") -> list[Table]:
    """The tables of a file that `--to json` wrote. `source` names those that name none themselves."""
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        for entry in _VERSIONS.decode(data):
            if entry.version != FORMAT_VERSION:
                raise InputError(
                    f"JSON format {entry.version} is unknown to this release, which reads {FORMAT_VERSION}"
                )
        return [_table(entry, source) for entry in _ENTRIES.decode(data)]
    except (ValueError, RecursionError) as error:
        raise InputError(f"not a list of tables as 'convert --to json' writes it: {error}") from None


def _table(entry: _Entry, source: str) -> Table:
    width, length = len(entry.columns), len(entry.rows)
    if {*map(len, entry.rows), *map(len, entry.values)} - {width} or len(entry.values) != length:
        raise ValueError(f"table {entry.index} does not have {width} texts and {width} values in each row")
    if len(entry.groups) not in (0, length):
        raise ValueError(f"table {entry.index} has groups for {len(entry.groups)} of its {length} rows")
    if {len(each) for column in entry.columns for each in (column.units, column.scales)} - {0, length}:
        raise ValueError(f"table {entry.index} does not have a unit or scale for each of its {length} rows")
    if not all(0 <= record < length for record in entry.totals):
        raise ValueError(f"table {entry.index} has a total that is none of its {length} rows")
    texts, values = (list(map(list, zip(*rows))) or [[]] * width for rows in (entry.rows, entry.values))
    context = entry.context
    return Table(
        tuple(
            Column(each.name, each.path, each.role, each.type, each.unit, each.scale, reason=each.reason)
            for each in entry.columns
        ),
        tuple(
            Cells(shown, _values(column.type, shown, typed), measures=_measures(column))
            for column, shown, typed in zip(entry.columns, texts, values)
        ),
        kind=entry.kind,
        index=entry.index,
        part=entry.part,
        caption=entry.caption,
        notes=tuple(Note(*note) for note in zip_longest(entry.notes, entry.note_marks[: len(entry.notes)])),
        groups=entry.groups or (),
        totals=entry.totals,
        context=Context(
            entry.source or source,
            context.title,
            context.heading,
            context.before,
            context.after,
            context.url,
            language=context.language,
        ),
    )


def _measures(column: _Column) -> dict[int, Measure]:
    usual = Measure(column.unit, column.scale)
    own = (
        Measure(unit or usual.unit, scale or usual.scale) for unit, scale in zip_longest(column.units, column.scales)
    )
    return {record: measure for record, measure in enumerate(own) if measure != usual}


def _values(kind: ColumnType, texts: Sequence[str], values: Sequence[Any]) -> Sequence[Value]:
    if kind == "string":
        return texts
    if kind == "boolean":
        return list(map(bool, values))
    # A text that did not fit its column stands there as a string.
    fitting = _NUMBERS.get(kind, (str,))
    typed = (unspelled(kind, str(value)) if type(value) in fitting else None for value in values)
    return [text if own is None and value is not None else own for text, value, own in zip(texts, values, typed)]
