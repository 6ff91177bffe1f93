"""Columns that say more about another column's cells, such as `Price_unit` and `Name_href`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tab2xml.model.names import unique_names
from tab2xml.model.table import Cells, Column, ColumnType, Table, Value


class SideColumn(NamedTuple):
    beside: int
    """The number of the column that it is about."""
    suffix: str
    type: ColumnType
    values: Sequence[Value]


def with_side_columns(table: Table, sides: Sequence[SideColumn], *, at_end: bool = False) -> Table:
    """Each side column follows its own column. Where names clash, the table's own columns keep theirs."""
    if not sides:
        return table
    own = [column.name for column in table.columns]
    names = unique_names([*own, *(f"{own[side.beside]}_{side.suffix}" for side in sides)])[len(own) :]
    placed = list(zip(range(len(own)), table.columns, table.cells))
    for side, name in zip(sides, names):
        path = table.columns[side.beside].path
        path = (*path[:-1], path[-1] + name.removeprefix(own[side.beside])) if path else ()
        cells = Cells(["" if value is None else str(value) for value in side.values], side.values)
        placed.append((len(own) if at_end else side.beside, Column(name, path, type=side.type), cells))
    placed.sort(key=lambda each: each[0])
    return replace(table, columns=tuple(each[1] for each in placed), cells=tuple(each[2] for each in placed))
