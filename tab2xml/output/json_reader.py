"""Reads the `json` format back into tables."""

import codecs
from collections.abc import Sequence
from datetime import date, datetime, time
from decimal import Decimal
from itertools import zip_longest
from typing import Any

import msgspec

from tab2xml.model.errors import InputError
from tab2xml.model.table import AttributePath, Cells, Column, Context, Kind, Note, Table, Value
from tab2xml.output.json import FORMAT_VERSION

_MOMENTS: dict[str, type[date | time | datetime]] = {"date": date, "time": time, "datetime": datetime}
_NUMBERS = {"integer": (int,), "decimal": (int, Decimal)}


class _Version(msgspec.Struct):
    version: int = FORMAT_VERSION


class _Entry(msgspec.Struct):
    columns: tuple[Column, ...]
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
    texts, values = (list(map(list, zip(*rows))) or [[]] * width for rows in (entry.rows, entry.values))
    context = entry.context
    return Table(
        entry.columns,
        tuple(map(_cells, entry.columns, texts, values)),
        kind=entry.kind,
        index=entry.index,
        part=entry.part,
        caption=entry.caption,
        notes=tuple(Note(*note) for note in zip_longest(entry.notes, entry.note_marks[: len(entry.notes)])),
        groups=entry.groups or (),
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


def _cells(column: Column, texts: Sequence[str], values: Sequence[Any]) -> Cells:
    if column.type == "string":
        return Cells(texts, texts)
    if column.type in _MOMENTS:
        moment = _MOMENTS[column.type]
        return Cells(
            texts, [None if value is None else _moment(moment, value, text) for text, value in zip(texts, values)]
        )
    fitting, exact = _NUMBERS[column.type], int if column.type == "integer" else Decimal
    return Cells(
        texts,
        [
            None if value is None else exact(value) if type(value) in fitting else text
            for text, value in zip(texts, values)
        ],
    )


def _moment(moment: type[date | time | datetime], spelling: object, text: str) -> Value:
    """A text that did not fit its column must not become a value now, as `20200304` would with a lenient reader."""
    try:
        return msgspec.convert(spelling, moment)
    except msgspec.ValidationError:
        return text
