"""The SQLite file beside a feed: its lock, its runs, their changes, and the pages that a repair of fields waits for."""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

import msgspec

from tab2xml.feed.model import RunChanges, StoredChanges
from tab2xml.model.errors import InputError, OutputError, UsageError

VERSION = 2
WAIT = 300.0
"""How many seconds a run waits for another of the same feed."""
# A run's number is its rowid. Format 1 lacks only `changes`, which has a row for each good run whose changes are kept.
_COLUMNS = {
    "runs": "time TEXT, source TEXT, status TEXT, records INTEGER, findings TEXT",
    "held": "page BLOB UNIQUE",
    "changes": "run INTEGER PRIMARY KEY, time TEXT, records BLOB",
}


class HistoryEntry(NamedTuple):
    time: str
    source: str
    status: str
    """`learned`, `accepted`, `ok`, `repaired`, `broken`, or `failed` if the page could not be read."""
    records: int | None
    findings: tuple[str, ...]
    run: int
    """Its number, from 1."""


class History:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def add(self, source: str, status: str, records: int | None, findings: tuple[str, ...]) -> None:
        row = _stamp(datetime.now(UTC)), source.encode(errors="backslashreplace").decode(), status, records
        self._connection.execute("INSERT INTO runs VALUES (?, ?, ?, ?, ?)", (*row, json.dumps(findings)))

    def keep_changes(self, changes: StoredChanges, days: int) -> None:
        """Keep these as the changes of the run just added, and drop those that are older than `days`."""
        packed = zlib.compress(json.dumps(msgspec.to_builtins(changes)).encode()) if changes.kinds else None
        self._connection.execute(
            "INSERT INTO changes SELECT rowid, time, ? FROM runs ORDER BY rowid DESC LIMIT 1", [packed]
        )
        oldest = _stamp(datetime.now(UTC) - timedelta(days=days))
        self._connection.execute("DELETE FROM changes WHERE time < ?", [oldest])

    def drop_changes(self) -> None:
        self._connection.execute("DELETE FROM changes")

    def commit(self) -> None:
        """Make everything so far durable, and still keep other runs out."""
        self._connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        self._connection.commit()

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
        for name, columns in _COLUMNS.items():
            connection.execute(f"CREATE TABLE IF NOT EXISTS {name} ({columns})")
        connection.execute(f"PRAGMA user_version = {VERSION}")
        try:
            yield History(connection)
        finally:
            connection.commit()


def read_runs(feed: Path) -> list[HistoryEntry]:
    with _snapshot(feed) as connection:
        return [
            HistoryEntry(time, source, status, count, tuple(json.loads(found)), run)
            for time, source, status, count, found, run in connection.execute(
                "SELECT *, rowid FROM runs ORDER BY rowid"
            )
        ]


def read_changes(feed: Path, since: int | datetime | None) -> list[RunChanges]:
    """The changes of the runs after run `since`, or from that time on. None gives all that are kept."""
    condition, bound = ("time >= ?", _stamp(since)) if isinstance(since, datetime) else ("rowid > ?", since or 0)
    with _snapshot(feed) as connection:
        [(latest,)] = connection.execute("SELECT count(*) FROM runs")
        if isinstance(since, int) and since > latest:
            raise UsageError(f"--since {since}: the last run is number {latest}; a date is written 2026-03-01")
        [(lost,)] = connection.execute(
            f"SELECT max(rowid) FROM runs WHERE {condition} AND status IN ('ok', 'repaired')"
            " AND rowid NOT IN (SELECT run FROM changes)",
            [bound],
        )
        if lost and since is not None:
            raise InputError(
                f"{feed}: the changes of run {lost} are not kept: start from a full `feed run`, or use --since {lost}"
            )
        rows = connection.execute(f"SELECT * FROM changes WHERE {condition} AND records NOT NULL ORDER BY run", [bound])
        return [RunChanges(run, datetime.fromisoformat(time), _unpacked(records)) for run, time, records in rows]


def _unpacked(records: bytes) -> StoredChanges:
    return msgspec.convert(json.loads(zlib.decompress(records)), StoredChanges, str_keys=True)


def _stamp(time: datetime) -> str:
    """In this spelling, times sort as texts."""
    return time.astimezone(UTC).isoformat(timespec="seconds")


@contextmanager
def _snapshot(feed: Path) -> Iterator[sqlite3.Connection]:
    """The history as it is at one moment. Nothing is written to the file: tables that it lacks are temporary ones."""
    with _opened(feed, WAIT, create=False) as connection:
        connection.execute("BEGIN")
        present = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        for name, columns in _COLUMNS.items():
            if name not in present:
                connection.execute(f"CREATE TEMP TABLE {name} ({columns})")
        yield connection


@contextmanager
def _opened(feed: Path, wait: float, *, create: bool = True) -> Iterator[sqlite3.Connection]:
    path = history_path(feed)
    try:
        location = path if create or path.exists() else ":memory:"
        with closing(sqlite3.connect(location, timeout=wait, isolation_level=None)) as connection:
            if (version := connection.execute("PRAGMA user_version").fetchone()[0]) > VERSION:
                raise OutputError(f"{path}: history format {version} is unknown to this release, which reads {VERSION}")
            yield connection
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise OutputError(f"{feed}: another run of this feed has not finished after {wait:g} s") from None
        raise OutputError(f"{path}: {error}") from None
