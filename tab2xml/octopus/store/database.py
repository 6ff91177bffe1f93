"""The lake's file: its schema, its format version, and transactions on it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tab2xml.model.errors import InputError, UsageError
from tab2xml.octopus.store.entries import SearchFields
from tab2xml.text.words import FTS_STEMMER

FORMAT_VERSION = 1
APPLICATION_ID = int.from_bytes(b"t2xl")
WAIT_SECONDS = 60
_SUMS = {f"{field}_length": f"{field}_length" for field in SearchFields._fields} | {
    f"{field}_filled": f"{field}_length > 0" for field in SearchFields._fields
}


def _triggers(event: str, row: str, sign: str) -> str:
    """Triggers that keep the counts and field lengths in `totals` current, so that no search has to count."""
    sums = "".join(f", {name} = {name} {sign} ({row}.{term})" for name, term in _SUMS.items())
    return "\n".join(
        f"CREATE TRIGGER {name}_{row} AFTER {event} ON {name} "
        f"BEGIN UPDATE totals SET {name} = {name} {sign} 1{more}; END"
        for name, more in (("pages", ""), ("tables", sums))
    )


# Each line is one statement.
_SCHEMA = f"""
CREATE TABLE documents (number INTEGER PRIMARY KEY, location TEXT NOT NULL UNIQUE, digest BLOB NOT NULL)
CREATE TABLE pages (number INTEGER PRIMARY KEY, document INTEGER NOT NULL, text TEXT NOT NULL)
CREATE INDEX pages_by_document ON pages (document)
CREATE TABLE tables (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, page INTEGER NOT NULL, \
    {", ".join(f"{field}_length INTEGER NOT NULL" for field in SearchFields._fields)})
CREATE INDEX tables_by_page ON tables (page)
CREATE TABLE contents (number INTEGER PRIMARY KEY, json BLOB NOT NULL)
CREATE TABLE totals ({", ".join(f"{name} INTEGER NOT NULL DEFAULT 0" for name in ("pages", "tables", *_SUMS))})
INSERT INTO totals DEFAULT VALUES
{_triggers("INSERT", "new", "+")}
{_triggers("DELETE", "old", "-")}
CREATE VIRTUAL TABLE table_words USING fts5({", ".join(SearchFields._fields)}, tokenize="{FTS_STEMMER}")
CREATE VIRTUAL TABLE table_mentions USING fts5vocab(table_words, instance)
CREATE VIRTUAL TABLE page_words USING fts5(text, tokenize="{FTS_STEMMER}")
PRAGMA application_id = {APPLICATION_ID}
PRAGMA user_version = {FORMAT_VERSION}
"""


def connect(path: Path, *, create: bool) -> sqlite3.Connection:
    """Open a lake. Any other file is refused untouched."""
    if path.is_dir():
        raise UsageError(f"{path} is a folder, not a lake: name the lake's file first")
    if create:
        path.parent.mkdir(parents=True, exist_ok=True)
    elif not path.exists():
        raise InputError(f"{path}: no such lake; 'tab2xml index {path} SOURCE...' creates it")
    with _explained(path):
        database = sqlite3.connect(path.absolute(), timeout=WAIT_SECONDS, isolation_level=None)
        try:
            if create and _is_blank(database):
                _create(database, path)
            _check(database, path)
            database.execute("PRAGMA synchronous = NORMAL")
        except BaseException:
            database.close()
            raise
    return database


@contextmanager
def transaction(database: sqlite3.Connection, path: Path, *, write: bool = False) -> Iterator[None]:
    """All or nothing. A reader sees the lake as it was when it began, whoever writes meanwhile."""
    with _explained(path), database:
        database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        yield


def _is_blank(database: sqlite3.Connection) -> bool:
    return database.execute("SELECT 1 FROM sqlite_master").fetchone() is None


def _create(database: sqlite3.Connection, path: Path) -> None:
    database.execute("PRAGMA journal_mode = WAL")
    with transaction(database, path, write=True):
        # Another run may have got here first.
        if _is_blank(database):
            for statement in _SCHEMA.strip().splitlines():
                database.execute(statement)


def _check(database: sqlite3.Connection, path: Path) -> None:
    if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise _not_a_lake(path)
    if (version := database.execute("PRAGMA user_version").fetchone()[0]) != FORMAT_VERSION:
        raise InputError(
            f"{path}: lake format {version} is unknown to this release, which reads {FORMAT_VERSION}; "
            "index the pages into a new lake"
        )


def _not_a_lake(path: Path) -> UsageError:
    return UsageError(f"{path} is not a lake: name the lake's file first, one that 'tab2xml index' creates")


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        name = getattr(error, "sqlite_errorname", "")
        if name == "SQLITE_NOTADB":
            raise _not_a_lake(path) from None
        if name.startswith("SQLITE_BUSY"):
            raise InputError(f"{path}: another run is writing to this lake; try again when it is done") from None
        raise InputError(f"{path}: {error}") from error
