"""One candidate table tried against what the feed remembers: how well it scores, and what speaks against it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from statistics import fmean

from tab2xml.feed.cells import flattened, typed_as_before
from tab2xml.feed.match.assignment import Assignment
from tab2xml.feed.match.candidates import CandidateTable
from tab2xml.feed.match.fingerprint import context_likeness, fingerprint_of, words_of
from tab2xml.feed.match.swaps import swapped_columns
from tab2xml.feed.model import Feed, TableMemory
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.verify.columns import ColumnAlarm, is_blank, verify_column
from tab2xml.feed.verify.continuity import Series, paired_numbers
from tab2xml.feed.wording import wording_likeness
from tab2xml.model.table import Cells, Column
from tab2xml.values.column import Hints

_WEIGHTS = {"headers": 0.3, "records": 0.2, "values": 0.2, "context": 0.25, "address": 0.05}
# Under this share of known records, a table shows no kinship with the last good one.
_FEW_RECORDS = 0.25
_SAME_WORDING = 0.75


class Trial:
    def __init__(
        self, feed: Feed, memory: TableMemory, old: Sequence[Series], candidate: CandidateTable, settings: FeedSettings
    ) -> None:
        self.memory, self.candidate, self.table = memory, candidate, candidate.table
        self._feed, self._settings = feed, settings
        self.fingerprint = fingerprint_of(self.table, settings)
        self.assignment = Assignment(memory, old, self.table, settings)
        self.links = self.assignment.links
        ids = {column.id for column in feed.columns}
        self.delivered = [old for old, known in enumerate(memory.columns) if known.id in ids]
        self._present = [
            old for old, known in enumerate(memory.columns) if known.present and known.position is not None
        ]

    @staticmethod
    def of(feed: Feed, memory: TableMemory, candidate: CandidateTable, settings: FeedSettings) -> "Trial":
        return Trial(feed, memory, list(map(Series.remembered, memory.columns)), candidate, settings)

    def name(self, old: int) -> str:
        known = self.memory.columns[old]
        return repr(self._feed.names.get(known.id) or " ".join(known.headers[0]))

    def header(self, new: int) -> str:
        return repr(self.table.columns[new].name)

    @cached_property
    def headers(self) -> float:
        scores = [max(self.links[old].header, 0.3) if old in self.links else 0 for old in self._present]
        return fmean(scores or [0])

    @cached_property
    def values(self) -> float | None:
        linked = (old for old in self.links if old != self.assignment.pairing.key)
        known = [
            each for old in linked if (each := self.assignment.continuity(old, self.links[old].column)) is not None
        ]
        return fmean(known) if known else None

    def score(self, tables_on_page: int) -> float:
        evidence = {
            "headers": self.headers,
            "records": self.assignment.pairing.carried,
            "values": self.values or 0,
            "context": context_likeness(self.memory.fingerprint, self.fingerprint) or 0,
            # A table's number says nothing once tables have come or gone.
            "address": self.fingerprint.address == self.memory.fingerprint.address
            and tables_on_page == self.memory.tables_on_page,
        }
        return sum(_WEIGHTS[name] * value for name, value in evidence.items())

    @property
    def unchanged(self) -> bool:
        """It has the columns that it had, so no other reading of it could do better."""
        whole = (self.table.part is None) == ("." not in self.memory.fingerprint.address)
        return whole and all(old in self.links and not self.links[old].renamed for old in self._present)

    @cached_property
    def columns(self) -> dict[int, tuple[Column, Cells]]:
        """Each linked column as the page has it, by its old number."""
        found = {}
        for old, link in self.links.items():
            known, column, cells = (
                self.memory.columns[old],
                self.table.columns[link.column],
                self.table.cells[link.column],
            )
            if column.type == "string" != known.type:
                hints = Hints(column.path, self.table.caption, self.table.context.language, self._feed.reading.locale)
                column, cells = typed_as_before(column, cells, known.profile, hints, self._settings.rules)
            found[old] = column, flattened(cells)
        return found

    @cached_property
    def alarms(self) -> dict[int, ColumnAlarm]:
        assignment, found = self.assignment, {}
        for old in self.delivered:
            if link := self.links.get(old):
                numbers = paired_numbers(assignment.old[old], assignment.new[link.column], assignment.pairing)
                follows = assignment.continuity(old, link.column)
                alarm = verify_column(self.memory.columns[old], *self.columns[old], follows, numbers, self._settings)
                if alarm:
                    found[old] = alarm
        return found

    @cached_property
    def rejection(self) -> str | None:
        """Why this is not the feed's table at all."""
        own = [old for old in self.delivered if self.memory.columns[old].position is not None]
        found = [old for old in own if old in self.links or old in self.assignment.doubts]
        only_names = len(own) > 1 and found == [self.assignment.pairing.key]
        if 2 * len(found) < len(own) or only_names:
            return f"it lacks {', '.join(self.name(old) for old in own if old not in found)}"
        return self._strange_records() if len(self.table) else None

    def _strange_records(self) -> str | None:
        """Either its records or its heading must be familiar."""
        if self.assignment.translated and self._is_as_long():
            return None
        label = wording_likeness(self.memory.fingerprint.label, self.fingerprint.label)
        if label is None:
            label = wording_likeness(self.memory.title, words_of(self._settings, self.table.context.title))
        relabelled = label is not None and label < _SAME_WORDING
        pairing = self.assignment.pairing
        if pairing.carried >= _FEW_RECORDS or pairing.familiar >= 1 - _FEW_RECORDS:
            follows = self.values is None or self.values >= self._settings.repair.min_continuity
            return "its heading and its values have both changed" if relabelled and not follows else None
        if self._is_reworded():
            return None
        if self.memory.steady:
            return "it has few or none of the records that every run has had"
        return "its heading and its records have both changed" if relabelled and self.memory.steady is None else None

    def _is_as_long(self) -> bool:
        """It has as many records as before, or nearly as many and the old address."""
        few, many = sorted((len(self.table), max(len(column.texts) for column in self.memory.columns)))
        return few == many or (self.fingerprint.address == self.memory.fingerprint.address and 3 * few >= 2 * many)

    def _is_reworded(self) -> bool:
        """The names of its records are spelt anew, but in the old order, or it is prose that was edited."""
        same_values = (self.values or 0) >= self._settings.repair.swap_continuity
        return (bool(self.assignment.pairing.pairs) and same_values) or self.assignment.edited_prose

    @cached_property
    def faults(self) -> list[str]:
        """Why it cannot be delivered, even if it is the feed's table."""
        if self._is_shell():
            return [f"table {self.table.address} has its headers but no values"]
        faults = [f"{self.name(old)} {alarm.finding}" for old, alarm in self.alarms.items() if alarm.fatal]
        for old, (one, other) in self.assignment.doubts.items():
            if old in self.delivered:
                faults.append(f"{self.name(old)} could be {self.header(one)} or {self.header(other)}")
        moved = swapped_columns(self.assignment, self._settings)
        swaps = [
            f"the values of {self.name(old)} are now under {self.header(moved[old])}"
            for old in self.delivered
            if old in moved
        ]
        return [*(swaps or faults), *self.missing_required()]

    def missing_required(self) -> Iterator[str]:
        required = {column.id for column in self._feed.columns if column.required}
        for old, known in enumerate(self.memory.columns):
            if known.id in required and (old not in self.links or is_blank(known, self.columns[old][1])):
                yield f"{self.name(old)} is required, and is {'empty' if old in self.links else 'gone'}"

    def _is_shell(self) -> bool:
        had = [old for old in self.delivered if old in self.links and any(self.memory.columns[old].texts)]
        blank = [is_blank(self.memory.columns[old], self.columns[old][1]) for old in had]
        one_message = len(self.table) == 1 < len(had) and len(set(filter(None, self.table.rows[0]))) == 1
        return not len(self.table) or (one_message and any(blank)) or (any(blank) and all(blank[1:]))
