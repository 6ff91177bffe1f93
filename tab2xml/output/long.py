"""The long form: a row for each value of any number of tables."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, time
from decimal import Decimal
from itertools import chain, compress

from tab2xml.model.table import Cells, Column, ColumnType, Table, Value
from tab2xml.output.spelling import NUMBER_TYPES

STEP = " > "


def long_table(tables: Sequence[Table]) -> Table:
    """Columns source, index, part, left, top, text, value and record. A value that spans is repeated."""
    sources: list[str] = []
    indexes: list[int | None] = []
    parts: list[int | None] = []
    lefts: list[str] = []
    tops: list[str] = []
    texts: list[str] = []
    values: list[Value] = []
    numbers: list[int | None] = []
    types = set()
    for origins, table in map(_origins, tables):
        valued = [(column, cells) for column, cells in zip(table.columns, table.cells) if column.role == "value"]
        types |= {column.type for column, _ in valued}
        shown = list(chain.from_iterable(zip(*(cells.texts for _, cells in valued))))
        names = compress([STEP.join(column.path) or column.name for column, _ in valued] * len(table), shown)
        records = compress([path for path in map(STEP.join, table.record_paths()) for _ in valued], shown)
        lefts += names if table.kind == "row-wise" else records
        tops += records if table.kind == "row-wise" else names
        texts += filter(None, shown)
        values += compress(chain.from_iterable(zip(*(cells.values for _, cells in valued))), shown)
        own = list(compress([number for number in range(len(table)) for _ in valued], shown))
        numbers += own
        sources += map(origins.__getitem__, own)
        indexes += [table.index] * len(own)
        parts += [table.part] * len(own)
    filled = [
        _strings("source", sources),
        _integers("index", indexes),
        _integers("part", parts),
        _strings("left", lefts),
        _strings("top", tops),
        _strings("text", texts),
        _values(values, types),
        _integers("record", numbers),
    ]
    return Table(tuple(column for column, _ in filled), tuple(cells for _, cells in filled))


def _origins(table: Table) -> tuple[Sequence[str], Table]:
    """Each record's source. A united table has none of its own, and gives up the column that names them."""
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


def _values(values: list[Value], types: set[ColumnType]) -> tuple[Column, Cells]:
    """One column holds them all. It is a column of numbers, in which dates and times are ISO 8601 text."""
    if types <= {"string"}:
        return _strings("value", list(map(str, values)))
    if types - {"string", *NUMBER_TYPES}:
        values = [value.isoformat() if isinstance(value, (date, time)) else value for value in values]
    texts = ["" if value is None else f"{value:f}" if type(value) is Decimal else str(value) for value in values]
    return Column("value", ("value",), type="decimal" if "decimal" in types else "integer"), Cells(texts, values)
