"""What a run found."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from tab2xml.feed.cells import is_fraction
from tab2xml.feed.match.trial import Trial
from tab2xml.feed.model import Feed
from tab2xml.feed.verify.columns import is_blank
from tab2xml.model.table import Table

Status = Literal["ok", "repaired", "broken"]


class Finding(NamedTuple):
    text: str
    repair: bool = True
    """False for a remark that leaves the run `ok`."""


class ColumnReport(NamedTuple):
    name: str
    learned_at: int | None
    found_at: int | None


@dataclass(frozen=True, slots=True)
class Report:
    status: Status
    table: int | None
    """The index of the table that was read."""
    findings: tuple[str, ...]
    columns: tuple[ColumnReport, ...]
    data: Table | None = None
    """What was delivered; None if the feed is broken, or if the server said that nothing has changed."""

    def as_dict(self) -> dict[str, Any]:
        columns = [column._asdict() for column in self.columns]
        return {"status": self.status, "table": self.table, "findings": list(self.findings), "columns": columns}

    def to_json(self) -> bytes:
        return f"{json.dumps(self.as_dict(), ensure_ascii=False)}\n".encode(errors="backslashreplace")


def column_reports(feed: Feed, *, found: bool = True) -> tuple[ColumnReport, ...]:
    """The table's declared columns, then those of the page that are left out."""
    names, tracked = feed.names, feed.tracked
    reports = [
        ColumnReport(name, own.learned_at, own.position if found and own.present else None)
        for number, name in names.items()
        if (own := tracked.get(number))
    ]
    left_out = [own for own in tracked.values() if own.id not in names and own.position is not None and found]
    return (*reports, *(ColumnReport(" ".join(own.headers[0]), None, own.position) for own in left_out))


def table_findings(feed: Feed, trial: Trial) -> Iterator[Finding]:
    """How the table differs from the last good run's."""
    memory, table = trial.memory, trial.table
    if table.index != memory.index:
        yield Finding(f"the table moved from {memory.fingerprint.address} to {table.address}")
    transposed = (table.kind == "row-wise") != (memory.read_as == "row-wise")
    if transposed:
        yield Finding("the table is transposed")
    if 2 * len(table) < (before := max(len(column.texts) for column in memory.columns)):
        yield Finding(f"the table has shrunk from {before} records to {len(table)}", repair=False)
    for old in range(len(memory.columns)):
        if old in trial.delivered:
            yield from _column_findings(feed, trial, old)
        elif old in trial.links and memory.columns[old].learned_at is None and memory.columns[old].position is not None:
            yield Finding(f"{trial.header(trial.links[old].column)} is left out until it is accepted", repair=False)
    for new in trial.assignment.unlinked_new:
        if (position := table.columns[new].position) is not None:
            yield Finding(f"{trial.header(new)} is new at column {position}, and is left out until it is accepted")


def _column_findings(feed: Feed, trial: Trial, old: int) -> Iterator[Finding]:
    known, name = trial.memory.columns[old], trial.name(old)
    if old not in trial.links:
        yield Finding(f"{name} is gone, and is delivered empty", repair=known.present and known.position is not None)
        return
    column, cells = trial.columns[old]
    if not known.present:
        yield Finding(f"{name} is back", repair=known.position is not None)
    elif column.position != known.position:
        yield Finding(f"{name} moved from column {known.position} to column {column.position}")
    if trial.links[old].renamed:
        yield Finding(f"{name} is now headed {column.name!r}")
    if old in trial.alarms:
        yield Finding(f"{name} {trial.alarms[old].finding}")
    if known.profile and is_blank(known, cells):
        yield Finding(f"{name} holds no values", repair=False)
    declared = next(each for each in feed.columns if each.id == known.id)
    if declared.type == "integer" and any(map(is_fraction, cells.values)):
        yield Finding(f'{name} has fractions, which stay text until its type in the feed is "decimal"', repair=False)
