"""Questions about a `Table`, and new tables made from one. None of them changes the table that it is given."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import TypeVar

from tab2xml.model.table import NUMBERS, AttributePath, Cells, Column, Measure, Table, Value

Item = TypeVar("Item")


def key_column(table: Table) -> int | None:
    """The leftmost text column in which most records differ, preferring row headers. Else the first row header."""
    stubs = [number for number, column in enumerate(table.columns) if column.role == "stub"]
    values = [number for number, column in enumerate(table.columns) if column.role == "value"]
    for number in stubs + values:
        distinct = set(table.cells[number].texts) - {""} if table.columns[number].type == "string" else set()
        if 2 * len(distinct) > len(table) and any(character.isalpha() for text in distinct for character in text):
            return number
    return stubs[0] if stubs else None


def group_paths(columns: Sequence[Column], cells: Sequence[Cells]) -> list[AttributePath]:
    """Each record's groups as its group columns give them. Empty if there are no such columns."""
    levels = [each.texts for column, each in zip(columns, cells) if column.role == "group"]
    return [tuple(filter(None, labels)) for labels in zip(*levels)]


def value_measures(column: Column, cells: Cells) -> list[Measure]:
    """The unit and scale that hold in each record of a column."""
    measures = [Measure(column.unit, column.scale)] * len(cells.texts)
    for record, own in cells.measures.items():
        measures[record] = own
    return measures


def keep_records(table: Table, records: Sequence[int]) -> Table:
    """The table with only the records of these numbers, in this order."""

    def dense(items: Sequence[Item]) -> list[Item]:
        return [items[record] for record in records] if items else []

    def sparse(items: Mapping[int, Item]) -> dict[int, Item]:
        return {new: items[old] for new, old in enumerate(records) if old in items} if items else {}

    cells = tuple(
        Cells(
            dense(each.texts),
            dense(each.values),
            sparse(each.marks),
            sparse(each.hrefs),
            sparse(each.srcs),
            sparse(each.nested),
            dense(each.slots),
            sparse(each.measures),
        )
        for each in table.cells
    )
    totals = frozenset(new for new, old in enumerate(records) if old in table.totals)
    return replace(table, cells=cells, groups=dense(table.groups), totals=totals)


def without_totals(table: Table) -> Table:
    if not table.totals:
        return table
    return keep_records(table, [record for record in range(len(table)) if record not in table.totals])


def with_scale_applied(table: Table) -> Table:
    """The table with each scale multiplied into its value: 1.5 in millions becomes 1500000."""
    columns, cells = list(table.columns), list(table.cells)
    for number, (column, each) in enumerate(zip(table.columns, table.cells)):
        if column.scale or any(own.scale for own in each.measures.values()):
            values = [_scaled(value, own.scale) for value, own in zip(each.values, value_measures(column, each))]
            units = {
                record: Measure(own.unit, None) for record, own in each.measures.items() if own.unit != column.unit
            }
            columns[number], cells[number] = replace(column, scale=None), replace(each, values=values, measures=units)
    return replace(table, columns=tuple(columns), cells=tuple(cells))


def _scaled(value: Value, scale: int | None) -> Value:
    if not scale or not isinstance(value, NUMBERS):
        return value
    if isinstance(value, int):
        return value * scale
    # Decimal arithmetic rounds at 28 digits, so the digits are multiplied as a whole number.
    sign, digits, exponent = value.as_tuple()
    product, places = int("".join(map(str, digits))) * scale, -int(exponent)
    while places > 0 and product % 10 == 0:
        product, places = product // 10, places - 1
    return Decimal(f"{'-' * sign}{product}E{-places}")
