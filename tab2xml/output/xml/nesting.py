"""Which tables stand at the top of a document, and which inside a cell or a composite."""

from collections.abc import Iterable, Sequence

from tab2xml.model.table import Table


def inner_tables(tables: Iterable[Table]) -> list[Table]:
    """The tables in the records of `tables`, at any depth, each once."""
    found: dict[int, Table] = {}
    hosts = list(tables)
    while hosts:
        host = hosts.pop()
        for column, cells in zip(host.columns, host.cells):
            if cells.nested and column.role != "group":
                fresh = {id(table): table for held in cells.nested.values() for table in held}
                hosts += [table for key, table in fresh.items() if key not in found]
                found |= fresh
    return list(found.values())


def outermost(tables: Sequence[Table]) -> Sequence[Table]:
    """Those of `tables` that are not written inside another of them. Equal tables of two pages stay two."""
    inner = set(map(id, inner_tables(tables)))
    return [table for table in tables if id(table) not in inner] if inner else tables


def wholes(tables: Iterable[Table]) -> list[list[Table]]:
    """The tables grouped as the page has them: a simple table alone, and the parts of a composite together."""
    runs: list[list[Table]] = []
    for table in tables:
        if runs and _continues(runs[-1][-1], table):
            runs[-1].append(table)
        else:
            runs.append([table])
    return runs


def _continues(last: Table, table: Table) -> bool:
    if last.part is None or table.part is None:
        return False
    return last.part < table.part and (last.index, last.context.source) == (table.index, table.context.source)
