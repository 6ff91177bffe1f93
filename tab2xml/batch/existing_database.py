"""Writes our tables into an SQLite database that exists, in one transaction, and leaves its other tables alone."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tab2xml.model.errors import OutputError, UsageError
from tab2xml.output.sqlite import quoted

# How long to wait for another program's transaction.
BUSY_SECONDS = 30
DESCRIBING_TABLES = {"_tables": ["name", "source", "index"], "_columns": ["table", "name"], "_totals": ["table", "row"]}


def write_into(path: Path, content: bytes, *, force: bool = False) -> None:
    """Replace the tables of an earlier run with those of `content`, which is a serialised database."""
    if path.stat().st_size == len(content) and path.read_bytes() == content and not Path(f"{path}-wal").exists():
        return
    try:
        with (
            closing(sqlite3.connect(":memory:")) as new,
            closing(sqlite3.connect(path, BUSY_SECONDS, isolation_level=None)) as database,
        ):
            new.deserialize(content)
            database.execute("BEGIN IMMEDIATE")
            # Closing without a commit rolls back.
            _replace_tables(database, new, path, force)
            database.execute("COMMIT")
    except sqlite3.Error as error:
        raise OutputError(f"cannot write {path}, which is as it was: {error}") from None


def _replace_tables(database: sqlite3.Connection, new: sqlite3.Connection, path: Path, force: bool) -> None:
    tables = dict(new.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'"))
    existing = dict(database.execute("SELECT lower(name), type FROM sqlite_master WHERE type != 'trigger'"))
    ours = _own_tables(database) & existing.keys()
    in_the_way = sorted(existing.keys() & tables.keys() - ours)
    if in_the_way and not force:
        raise UsageError(
            f"{path} has {', '.join(in_the_way)}, which tab2xml did not write: write elsewhere, or replace with --force"
        )
    # Dropping a table also drops the indexes and triggers that the user gave it.
    attached = database.execute(
        "SELECT lower(tbl_name), sql FROM sqlite_master WHERE type IN ('index', 'trigger') AND sql IS NOT NULL"
    ).fetchall()
    for name in [*sorted(ours), *in_the_way]:
        database.execute(f"DROP {existing[name]} IF EXISTS {quoted(name)}")
    for name, definition in tables.items():
        database.execute(definition)
        rows = new.execute(f"SELECT * FROM {quoted(name)}")
        database.executemany(f"INSERT INTO {quoted(name)} VALUES ({', '.join('?' * len(rows.description))})", rows)
    for name, definition in attached:
        if name in ours and name in tables and not force:
            database.execute(definition)


def _own_tables(database: sqlite3.Connection) -> set[str]:
    """The describing tables, known by their first columns, and the tables that `_tables` lists."""
    ours = set()
    for name, first in DESCRIBING_TABLES.items():
        columns = [column for (column,) in database.execute("SELECT name FROM pragma_table_info(?)", [name])]
        if columns[: len(first)] == first:
            ours.add(name)
    if "_tables" in ours:
        ours.update(name for (name,) in database.execute("SELECT name FROM _tables WHERE name GLOB 'table_[0-9]*'"))
    return ours
