"""Tries one candidate table against what the feed remembers: its score, and any reasons not to deliver it."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from tab2xml.feed.cells import Filling, flattened, typed_as_before
from tab2xml.feed.match.assignment import Assignment
from tab2xml.feed.match.candidates import CandidateTable
from tab2xml.feed.match.fingerprint import context_likeness, fingerprint_of, qualifiers_of, wording_likeness, words_of
from tab2xml.feed.match.swaps import swapped_columns
from tab2xml.feed.model import Feed, TableMemory
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.verify.columns import ColumnAlarm, is_blank, verify_column
from tab2xml.feed.verify.continuity import Series
from tab2xml.feed.verify.records import early_end_fault, is_rightly_empty, without_message
from tab2xml.model.memo import cached
from tab2xml.values.column import Hints

_WEIGHTS = {"headers": 0.3, "records": 0.2, "values": 0.2, "context": 0.25, "address": 0.05}
# A table with under this share of the known records is not recognised by its records.
_FEW_RECORDS = 0.25
_SAME_WORDING = 0.75
_ENOUGH_PAIRS = 5


class Trial:
    def __init__(
        self, feed: Feed, memory: TableMemory, old: Sequence[Series], candidate: CandidateTable, settings: FeedSettings
    ) -> None:
        self.memory, self.candidate, self.table = memory, candidate, without_message(candidate.table, settings)
        self._feed, self.settings = feed, settings
        self.fingerprint = fingerprint_of(self.table, settings)
        declared = {column.id: column for column in feed.columns}
        self.delivered = {old: declared[known.id] for old, known in enumerate(memory.columns) if known.id in declared}
        """How each delivered column is declared, by its number in the memory."""
        keys = [old for old, own in self.delivered.items() if own.key]
        self.assignment = Assignment(memory, old, keys, self.table, settings)
        self.links = self.assignment.links
        self._present = [
            old for old, known in enumerate(memory.columns) if known.present and known.position is not None
        ]

    @staticmethod
    def of(feed: Feed, memory: TableMemory, candidate: CandidateTable, settings: FeedSettings) -> "Trial":
        return Trial(feed, memory, list(map(Series.remembered, memory.columns)), candidate, settings)

    def plain_name(self, old: int) -> str:
        known = self.memory.columns[old]
        return self._feed.names.get(known.id) or " ".join(known.headers[0])

    def name(self, old: int) -> str:
        return repr(self.plain_name(old))

    def header(self, new: int) -> str:
        return repr(self.table.columns[new].name)

    @cached
    def headers(self) -> float:
        scores = [max(self.links[old].header, 0.3) if old in self.links else 0 for old in self._present]
        return fmean(scores or [0])

    @cached
    def values(self) -> float | None:
        linked = (old for old in self.links if old != self.assignment.pairing.key)
        known = [
            each for old in linked if (each := self.assignment.continuity(old, self.links[old].column)) is not None
        ]
        return fmean(known) if known else None

    def score(self, tables_on_page: int) -> float:
        # A table's number says nothing once tables have come or gone.
        is_in_place = self.fingerprint.address == self.memory.fingerprint.address
        evidence = {
            "headers": self.headers,
            "records": self.assignment.pairing.carried,
            "values": self.values or 0,
            "context": context_likeness(self.memory.fingerprint, self.fingerprint) or 0,
            "address": is_in_place and tables_on_page == self.memory.tables_on_page,
        }
        return sum(_WEIGHTS[name] * value for name, value in evidence.items())

    @property
    def renamed(self) -> int:
        return sum(link.renamed for link in self.links.values())

    @property
    def unchanged(self) -> bool:
        """It has the columns that it had, so no other reading of it could do better."""
        whole = (self.table.part is None) == ("." not in self.memory.fingerprint.address)
        return whole and all(old in self.links and not self.links[old].renamed for old in self._present)

    @cached
    def columns(self) -> dict[int, Filling]:
        """Each linked column as the page has it, by its old number."""
        found = {}
        for old, link in self.links.items():
            known = self.memory.columns[old]
            column, cells = self.table.columns[link.column], self.table.cells[link.column]
            if column.type == "string" != known.last.type:
                hints = Hints(
                    column.path, self.table.caption, self.table.context.language, self._feed.reading.get("locale")
                )
                column, cells = typed_as_before(column, cells, known.profile, hints, self.settings.rules)
            found[old] = Filling(column, flattened(cells))
        return found

    @cached
    def alarms(self) -> dict[int, ColumnAlarm]:
        found = {}
        for old in self.delivered:
            if link := self.links.get(old):
                known, values = self.memory.columns[old], self.assignment.evidence(old, link.column)
                if alarm := verify_column(known, self.columns[old], values, self.memory.migrated, self.settings):
                    found[old] = alarm
        return found

    @cached
    def rejection(self) -> str | None:
        """Why this is not the feed's table at all."""
        written = set(self._present)
        own = [old for old in self.delivered if old in written]
        found = [old for old in own if old in self.links or old in self.assignment.doubts]
        only_names = len(own) > 1 and found == [self.assignment.pairing.key]
        if 2 * len(found) < len(own) or only_names:
            return f"it lacks {', '.join(self.name(old) for old in own if old not in self.links)}"
        return (self._other_subject() or self._strange_records()) if len(self.table) else None

    @cached
    def requalified(self) -> list[frozenset[str]]:
        """The words such as "new" that its title has lost, and those that it has gained."""
        sides = (self.memory.fingerprint, self.fingerprint)
        then, now = (qualifiers_of(each, self.settings) for each in sides)
        return [then - now, now - then] if wording_likeness(*(each.label for each in sides)) else []

    def _other_subject(self) -> str | None:
        """Its title says "Exports" for "Imports", or "New cases" for "Cases" over figures that have jumped."""
        if not any(self.requalified) or self.values is None or self._has_title_from_before():
            return None
        jumps = any(known.jumps for known in self.memory.columns)
        may_carry_on = jumps or self.values >= self.settings.repair.title_continuity
        if self.values == 1 or (may_carry_on and not all(self.requalified)):
            return None
        changes = [f"{verb} {min(words)!r}" for verb, words in zip(("lost", "gained"), self.requalified) if words]
        return f"its heading has {' and '.join(changes)}, and its values have changed"

    def _strange_records(self) -> str | None:
        """Either its records or its heading must be familiar."""
        if self.assignment.translated and self._is_as_long():
            return None
        title = wording_likeness(self.memory.title, words_of(self.settings, self.table.context.title))
        label = wording_likeness(self.memory.fingerprint.label, self.fingerprint.label)
        label = title if label is None else label
        relabelled = label is not None and label < _SAME_WORDING and not self._has_title_from_before()
        pairing = self.assignment.pairing
        if pairing.carried >= _FEW_RECORDS or pairing.familiar >= 1 - _FEW_RECORDS:
            if (relabelled or self.renamed == len(self.links)) and self._is_excerpt():
                return f"its {'heading has' if relabelled else 'headers have'} changed, and most records are gone"
            follows = self.values is None or self.values >= self.settings.repair.min_continuity
            return "its heading and its values have both changed" if relabelled and not follows else None
        if self._is_reworded():
            return None
        if self.memory.steady:
            return "it has few or none of the records that every run has had"
        changes = {
            "heading": relabelled,
            "page title": title is not None and title < _SAME_WORDING,
            "headers": self.renamed,
        }
        changed = next(filter(changes.get, changes), None) if self.memory.steady is None else None
        return changed and f"its {changed} and its records have both changed"

    def _is_excerpt(self) -> bool:
        """A few of the records may also make a table of their own, such as "The five largest"."""
        return 2 * len(self.table) < self.memory.length and self.memory.steady is not False

    def _has_title_from_before(self) -> bool:
        """An earlier release may have read today's title as text before the table."""
        known = self.memory.fingerprint
        words = {*known.label.split(), *known.before.split()}
        return self.memory.migrated and words.issuperset(self.fingerprint.label.split())

    def _is_as_long(self) -> bool:
        """It has as many records as before, or nearly as many and the old address."""
        few, many = sorted((len(self.table), self.memory.length))
        return few == many or (self.fingerprint.address == self.memory.fingerprint.address and 3 * few >= 2 * many)

    def _is_reworded(self) -> bool:
        """The names of its records are spelt anew, but in the old order, or it is prose that was edited."""
        same_values = (self.values or 0) >= self.settings.repair.swap_continuity
        is_paired = len(self.assignment.pairing.pairs) >= min(self.memory.length, _ENOUGH_PAIRS)
        return (is_paired and same_values) or self.assignment.edited_prose

    @cached
    def faults(self) -> list[str]:
        """Why it cannot be delivered, even if it is the feed's table."""
        if self._is_shell():
            return [f"table {self.table.address} has its headers but no values"]
        if early_end := self._early_end():
            return [early_end]
        faults = [f"{self.name(old)} {alarm.finding}" for old, alarm in self.alarms.items() if alarm.fatal]
        for old, (one, other) in self.assignment.doubts.items():
            if old in self.delivered:
                faults.append(f"{self.name(old)} could be {self.header(one)} or {self.header(other)}")
        moved = swapped_columns(self.assignment, self.settings)
        swaps = [
            f"the values of {self.name(old)} are now under {self.header(moved[old])}"
            for old in self.delivered
            if old in moved
        ]
        return [*(swaps or faults), *self.missing_required()]

    def missing_required(self, *, keys: bool = True) -> Iterator[str]:
        for old, own in self.delivered.items():
            known = self.memory.columns[old]
            if own.required and (
                old not in self.links or (len(self.table) and is_blank(known, self.columns[old].cells))
            ):
                yield f"{self.name(old)} is required, and is {'empty' if old in self.links else 'gone'}"
            elif keys and own.key and old not in self.links and old in self._present:
                yield f"{self.name(old)} is a key, and is gone"

    def _early_end(self) -> str | None:
        key = self.assignment.pairing.key
        if key is None or key not in self.links or self.assignment.old[key].numeric:
            return None
        old, new = self.memory.columns[key].last.texts, self.columns[key].cells.texts
        return early_end_fault(self.memory, old, new, self.settings)

    def _is_shell(self) -> bool:
        if not len(self.table):
            return not is_rightly_empty(self._feed, self.memory, self.table, self.settings)
        had = [old for old in self.delivered if old in self.links and any(self.memory.columns[old].last.texts)]
        blank = [is_blank(self.memory.columns[old], self.columns[old].cells) for old in had]
        one_message = len(self.table) == 1 < len(had) and len(set(filter(None, self.table.rows[0]))) == 1
        return (one_message and any(blank)) or (any(blank) and all(blank[1:]))
