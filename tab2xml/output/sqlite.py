"""An SQLite database: a table for each table, and `_tables`, `_columns` and `_totals` that describe them."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing

from tab2xml.model.errors import OutputError
from tab2xml.model.names import unique_names
from tab2xml.model.table import NUMBER_TYPES, Cells, Column, Table
from tab2xml.output.formats import OutputOptions
from tab2xml.output.measures import with_measure_columns
from tab2xml.output.provenance import provenance, table_names
from tab2xml.output.spelling import fits_64_bits, fits_double, spelled

FORMAT_VERSION = 1
_TABLES = {"name": "TEXT"} | {
    key: "INTEGER" if key in ("index", "part") else "TEXT" for key in provenance(Table((), ()))
}
_COLUMNS = dict.fromkeys(("table", "name", "path", "role", "type", "unit"), "TEXT") | {"scale": "INTEGER"}


def write(tables: Sequence[Table], options: OutputOptions) -> bytes:
    named = dict(zip(table_names(tables), map(with_measure_columns, tables)))
    described: list[Sequence[object]] = []
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        most = database.getlimit(sqlite3.SQLITE_LIMIT_COLUMN)
        for name, table in named.items():
            if len(table.columns) > most:
                raise OutputError(
                    f"table {table.address} has more than the {most} columns that SQLite holds: use --long"
                )
            if table.columns:
                names = _column_names(table)
                declared, stored = zip(*map(_stored, table.columns, table.cells))
                _create(database, name, dict(zip(names, declared)), zip(*stored))
                described += [
                    (name, own, json.dumps(each.path, ensure_ascii=False), each.role, each.type, each.unit, each.scale)
                    for own, each in zip(names, table.columns)
                ]
        _create(database, "_tables", _TABLES, [(name, *provenance(table).values()) for name, table in named.items()])
        _create(database, "_columns", _COLUMNS, described)
        totals = [(name, record + 1) for name, table in named.items() for record in sorted(table.totals)]
        _create(database, "_totals", {"table": "TEXT", "row": "INTEGER"}, totals)
        database.commit()
        return database.serialize()


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _create(database: sqlite3.Connection, name: str, columns: dict[str, str], rows: Iterable[Sequence[object]]) -> None:
    listed = ", ".join(f"{quoted(column)} {declared}".rstrip() for column, declared in columns.items())
    database.execute(f"CREATE TABLE {name} ({listed})")
    database.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(columns))})", rows)


def _column_names(table: Table) -> list[str]:
    """SQL ignores case in names, so `Total` and `TOTAL` become `Total` and `TOTAL_2`."""
    names = [column.name.replace("\0", "\ufffd") for column in table.columns]
    folded = [name.lower() for name in names]
    return [name + unique[len(lower) :] for name, lower, unique in zip(names, folded, unique_names(folded))]


def _stored(column: Column, cells: Cells) -> tuple[str, Sequence[object]]:
    """A column's declared type and its values."""
    if column.type == "string":
        return "TEXT", cells.texts
    stored: Sequence[object]
    if column.type in ("integer", "boolean") and fits_64_bits(cells.values):
        declared, stored = "INTEGER", cells.values
    elif column.type in NUMBER_TYPES:
        declared = "REAL"
        stored = [
            value if not number else float(number) if fits_double(number) else number
            for number, value in zip(spelled(column, cells), cells.values)
        ]
    else:
        return "TEXT", [spelling or value for spelling, value in zip(spelled(column, cells), cells.values)]
    # A declared number type would turn a text such as `007`, or a number too long for a double, into a number.
    return "" if str in set(map(type, stored)) else declared, stored
