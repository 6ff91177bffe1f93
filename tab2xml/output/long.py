"""The long form: a row for each value of any number of tables."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, time
from decimal import Decimal
from itertools import chain, compress, repeat
from typing import Any

from tab2xml.model.table import NUMBER_TYPES, Cells, Column, ColumnType, Table, Value
from tab2xml.output.links import record_links
from tab2xml.output.measures import record_measures
from tab2xml.output.spelling import STEP


def long_table(tables: Sequence[Table], *, text: bool = False, links: bool = False) -> Table:
    """A value that spans is repeated. `text` gives values as shown, and `links` adds the column `href`."""
    found: defaultdict[str, list[Any]] = defaultdict(list)
    for table in tables:
        for name, items in _fields(table, links):
            found[name] += items
    types = {column.type for table in tables for column in table.columns if column.role == "value"}
    filled = [
        _strings("source", found["source"]),
        _integers("index", found["index"]),
        _integers("part", found["part"]),
        _strings("left", found["left"]),
        _strings("top", found["top"]),
        _strings("text", found["text"]),
        _strings("value", found["text"]) if text else _values(found["value"], types),
        _integers("record", found["record"]),
        _strings("unit", [measure.unit or "" for measure in found["measure"]]),
        _integers("scale", [measure.scale for measure in found["measure"]]),
        _flags("total", found["total"]),
        *([_strings("href", found["href"])] if links else []),
    ]
    return Table(tuple(column for column, _ in filled), tuple(cells for _, cells in filled))


def _fields(table: Table, links: bool) -> Iterator[tuple[str, Iterable[object]]]:
    """Each field's items for the table's non-empty value cells, in record order."""
    sources, table = _origins(table)
    valued = [(column, cells) for column, cells in zip(table.columns, table.cells) if column.role == "value"]
    texts = list(chain.from_iterable(zip(*(cells.texts for _, cells in valued))))

    def by_cell(columns: Iterable[Iterable[object]]) -> Iterable[object]:
        return compress(chain.from_iterable(zip(*columns)), texts)

    def by_record(items: Sequence[object]) -> Iterable[object]:
        return by_cell([items] * len(valued))

    attribute_side, record_side = ("left", "top") if table.kind == "row-wise" else ("top", "left")
    yield "source", by_record(sources)
    yield "index", compress(repeat(table.index), texts)
    yield "part", compress(repeat(table.part), texts)
    yield attribute_side, by_cell(repeat(STEP.join(column.path) or column.name) for column, _ in valued)
    yield record_side, by_record(list(map(STEP.join, table.record_paths())))
    yield "text", filter(None, texts)
    yield "value", by_cell(cells.values for _, cells in valued)
    yield "record", by_record(range(len(table)))
    yield "measure", by_cell(record_measures(column, cells) for column, cells in valued)
    yield "total", by_record([record in table.totals for record in range(len(table))])
    if links:
        yield "href", by_cell(record_links(cells, table.context.base_url) for _, cells in valued)


def _origins(table: Table) -> tuple[Sequence[str], Table]:
    """Each record's source, and the table. A merged table has its sources in a column, which is taken out."""
    for number, column in enumerate(table.columns):
        if not table.context.source and column == Column("source", ("source",), "stub"):
            columns, cells = list(table.columns), list(table.cells)
            del columns[number]
            return cells.pop(number).texts, replace(table, columns=tuple(columns), cells=tuple(cells))
    return [table.context.source] * len(table), table


def _strings(name: str, texts: list[str]) -> tuple[Column, Cells]:
    return Column(name, (name,)), Cells(texts, texts)


def _integers(name: str, numbers: list[int | None]) -> tuple[Column, Cells]:
    texts = {number: "" if number is None else str(number) for number in set(numbers)}
    return Column(name, (name,), type="integer"), Cells(list(map(texts.__getitem__, numbers)), numbers)


def _flags(name: str, flags: list[bool]) -> tuple[Column, Cells]:
    return Column(name, (name,), type="boolean"), Cells(["true" if flag else "false" for flag in flags], flags)


def _values(values: list[Value], types: set[ColumnType]) -> tuple[Column, Cells]:
    """The column `value`. Its type is a number type, and dates and times are in it as ISO 8601 text."""
    if types <= {"string"}:
        return _strings("value", list(map(str, values)))
    if types - {"string", *NUMBER_TYPES}:
        values = [value.isoformat() if isinstance(value, (date, time)) else value for value in values]
    texts = ["" if value is None else f"{value:f}" if type(value) is Decimal else str(value) for value in values]
    return Column("value", ("value",), type="decimal" if "decimal" in types else "integer"), Cells(texts, values)
