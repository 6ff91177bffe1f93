"""The SQLite file beside a feed: its lock, its history, and the pages that a repair of fields waits for."""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from tab2xml.model.errors import OutputError

VERSION = 1
WAIT = 300.0
"""How many seconds a run waits for another of the same feed."""
_TABLES = (
    "CREATE TABLE IF NOT EXISTS runs (time TEXT, source TEXT, status TEXT, records INTEGER, findings TEXT)",
    "CREATE TABLE IF NOT EXISTS held (page BLOB UNIQUE)",
    f"PRAGMA user_version = {VERSION}",
)


class HistoryEntry(NamedTuple):
    time: str
    source: str
    status: str
    """`learned`, `accepted`, `ok`, `repaired`, `broken`, or `failed` if the page could not be read."""
    records: int | None
    findings: tuple[str, ...]


class History:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def add(self, source: str, status: str, records: int | None, findings: tuple[str, ...]) -> None:
        time = datetime.now(UTC).isoformat(timespec="seconds")
        row = time, source.encode(errors="backslashreplace").decode(), status, records, json.dumps(findings)
        self._connection.execute("INSERT INTO runs VALUES (?, ?, ?, ?, ?)", row)

    def held_pages(self) -> list[str]:
        rows = self._connection.execute("SELECT page FROM held ORDER BY rowid")
        return [zlib.decompress(page).decode() for (page,) in rows]

    def hold(self, markup: str, most: int) -> None:
        self._connection.execute("REPLACE INTO held VALUES (?)", [zlib.compress(markup.encode(errors="replace"))])
        self._connection.execute("DELETE FROM held WHERE rowid <= (SELECT max(rowid) FROM held) - ?", [most])

    def release_pages(self) -> None:
        self._connection.execute("DELETE FROM held")


def history_path(feed: Path) -> Path:
    real = feed.resolve()
    return real.with_name(f"{real.name}.runs")


@contextmanager
def locked(feed: Path, wait: float) -> Iterator[History]:
    """SQLite's write lock keeps runs apart on every system, and ends with its process."""
    with _opened(feed, wait) as connection:
        connection.execute("BEGIN IMMEDIATE")
        for statement in _TABLES:
            connection.execute(statement)
        try:
            yield History(connection)
        finally:
            connection.commit()


def history(feed: Path, wait: float) -> list[HistoryEntry]:
    if not history_path(feed).exists():
        return []
    with _opened(feed, wait) as connection:
        started = connection.execute("PRAGMA user_version").fetchone()[0]
        rows = connection.execute("SELECT * FROM runs ORDER BY rowid") if started else ()
        return [
            HistoryEntry(time, source, status, count, tuple(json.loads(found)))
            for time, source, status, count, found in rows
        ]


@contextmanager
def _opened(feed: Path, wait: float) -> Iterator[sqlite3.Connection]:
    path = history_path(feed)
    try:
        with closing(sqlite3.connect(path, timeout=wait, isolation_level=None)) as connection:
            if (version := connection.execute("PRAGMA user_version").fetchone()[0]) > VERSION:
                raise OutputError(f"{path}: history format {version} is unknown to this release, which reads {VERSION}")
            yield connection
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise OutputError(f"{feed}: another run of this feed has not finished after {wait:g} s") from None
        raise OutputError(f"{path}: {error}") from None
