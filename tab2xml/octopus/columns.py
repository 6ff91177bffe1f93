"""Adding columns to a table, and keeping only some."""

from collections.abc import Sequence
from dataclasses import replace

from tab2xml.model.errors import UsageError
from tab2xml.model.names import unique_names
from tab2xml.model.operations import group_paths
from tab2xml.model.table import Cells, Column, Table
from tab2xml.text.words import folded


def column_number(table: Table, name: str) -> int | None:
    """The column of this name, else the one that differs only in case or spacing, else the one whose path ends so."""
    for wanted, spellings in (
        (name, [column.name for column in table.columns]),
        (folded(name), [folded(column.name) for column in table.columns]),
        (folded(name), [folded((column.path or (column.name,))[-1]) for column in table.columns]),
    ):
        if found := [number for number, spelling in enumerate(spellings) if spelling == wanted]:
            if len(found) > 1:
                raise UsageError(f"{name!r} could be any of {listed([table.columns[each] for each in found])}")
            return found[0]
    return None


def required_column(table: Table, name: str, option: str) -> int:
    number = column_number(table, name)
    if number is None:
        raise UsageError(f"{option} {name!r} is not a column; the columns are {listed(table.columns)}")
    return number


def listed(columns: Sequence[Column]) -> str:
    return ", ".join(repr(column.name) for column in columns)


def with_columns(table: Table, added: Sequence[tuple[Column, Cells]]) -> Table:
    """The added columns come last, and give way where a name is taken."""
    names = unique_names([*(column.name for column in table.columns), *(column.name for column, _ in added)])
    columns = (
        replace(column, name=name, path=(name,)) for (column, _), name in zip(added, names[len(table.columns) :])
    )
    return replace(table, columns=(*table.columns, *columns), cells=(*table.cells, *(cells for _, cells in added)))


def projected(table: Table, names: Sequence[str]) -> Table:
    """These columns in this order. A group column stays one only while no other comes before it."""
    numbers = list(dict.fromkeys(required_column(table, name, "--columns") for name in names))
    columns: list[Column] = []
    for column in (table.columns[number] for number in numbers):
        is_late_group = column.role == "group" and columns and columns[-1].role != "group"
        columns.append(replace(column, role="stub", path=column.path or (column.name,)) if is_late_group else column)
    cells = tuple(table.cells[number] for number in numbers)
    return replace(table, columns=tuple(columns), cells=cells, groups=group_paths(columns, cells))
