"""What a run found."""

import json
import shlex
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from tab2xml.feed.cells import is_fraction
from tab2xml.feed.match.successors import likely_successors
from tab2xml.feed.match.trial import Trial
from tab2xml.feed.model import Feed
from tab2xml.feed.verify.columns import is_blank
from tab2xml.model.light_dataclass import frozen_dataclass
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


@frozen_dataclass
class Report:
    status: Status
    table: int | None
    """The index of the table that was read."""
    findings: tuple[str, ...]
    columns: tuple[ColumnReport, ...]
    data: Table | None = None
    """What was delivered; None if the feed is broken, or if the server said that nothing has changed."""
    missing: tuple[str, ...] = ()
    """The columns and fields that the page lacks, which are delivered empty."""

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


def missing_columns(feed: Feed) -> tuple[str, ...]:
    """A group column that is gone is not missing: a table has one only while it has sections."""
    gone = {own.id for own in feed.tracked.values() if not own.present and own.position is not None}
    gone |= {field.id for field in feed.fields if not field.last}
    return tuple(name for number, name in feed.names.items() if number in gone)


def table_findings(trial: Trial, command: Sequence[str]) -> Iterator[Finding]:
    """How the table differs from the last good run's. `command` is the `accept` command for this feed and page."""
    memory, table = trial.memory, trial.table
    if table.index != memory.index:
        yield Finding(f"the table moved from {memory.fingerprint.address} to {table.address}")
    if len(table) and memory.length and (table.kind == "row-wise") != (memory.read_as == "row-wise"):
        yield Finding("the table is transposed")
    if 2 * len(table) < memory.length:
        yield Finding(f"the table has shrunk from {memory.length} records to {len(table)}", repair=False)
    likely = likely_successors(trial)
    for old, known in enumerate(memory.columns):
        if old in trial.delivered and old in trial.links:
            yield from _column_findings(trial, old)
        elif old in trial.delivered:
            is_news = known.present and known.position is not None
            yield Finding(f"{trial.name(old)} is gone, and is delivered empty", repair=is_news)
            if old in likely:
                yield Finding(accept_advice(trial, {old: likely[old]}, command), repair=False)
        elif old in trial.links and known.learned_at is None and known.position is not None:
            yield Finding(f"{trial.header(trial.links[old].column)} is left out until it is accepted", repair=False)
    added = {new: at for new in trial.assignment.unlinked_new if (at := table.columns[new].position) is not None}
    for new, position in added.items():
        yield Finding(f"{trial.header(new)} is new at column {position}, and is left out until it is accepted")
    if added:
        yield Finding(f"to add the new columns, run: {shlex.join(command)}", repair=False)


def _column_findings(trial: Trial, old: int) -> Iterator[Finding]:
    known, name = trial.memory.columns[old], trial.name(old)
    column, cells = trial.columns[old]
    if not known.present:
        yield Finding(f"{name} is back", repair=known.position is not None)
    elif column.position != known.position:
        yield Finding(f"{name} moved from column {known.position} to column {column.position}")
    if trial.links[old].renamed:
        yield Finding(f"{name} is now headed {column.name!r}")
    if old in trial.alarms:
        # Text is delivered as it stands, so there is nothing to repair in it.
        yield Finding(f"{name} {trial.alarms[old].finding}", repair=known.last.type != "string")
    if known.profile and cells.texts and is_blank(known, cells):
        yield Finding(f"{name} holds no values", repair=False)
    if trial.delivered[old].type == "integer" and any(map(is_fraction, cells.values)):
        yield Finding(f"{name} has fractions, which stay text until the page is accepted", repair=False)


def accept_advice(trial: Trial, successors: Mapping[int, int], command: Sequence[str]) -> str:
    """The command that takes these new columns for these old ones, and why the feed does not do so itself."""
    words, claims, objections = list(command), [], {}
    for old, new in successors.items():
        words += ["--column", f"{trial.plain_name(old)}={trial.table.columns[new].name}"]
        claims.append(f"{trial.name(old)} is now {trial.header(new)}")
        objections[trial.assignment.headers.objection(old, new)] = new
    reasons = [f"{trial.header(new)} has {objection}; " for objection, new in objections.items() if objection]
    if "another period" in objections:
        reasons.append("`feed learn --long` follows periods as data; ")
    return f"{''.join(reasons)}if {' and '.join(claims)}, run: {shlex.join(words)}"
