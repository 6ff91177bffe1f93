"""Says which of a table's columns is which of the feed's.

A column's place, and values that merely look alike, prove nothing. Each step below needs positive evidence: the same
header, a header that means the same, the very same values, or the same text reworded or translated.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from tab2xml.feed.cells import Filling
from tab2xml.feed.match.fingerprint import words_of
from tab2xml.feed.match.headers import ColumnHeaders
from tab2xml.feed.model import TableMemory
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.verify.columns import ValueEvidence, is_compatible
from tab2xml.feed.verify.continuity import (
    Pairing,
    Series,
    continuity,
    medians,
    pair_records,
    paired_by_key,
    paired_numbers,
    prose_likeness,
    sameness,
    usage_likeness,
    value_keys,
)
from tab2xml.model.memo import cached
from tab2xml.model.table import Table

_SAME_PROSE = 0.4
_NEIGHBOURS = 10
# The continuity that numbers need under a header that is the old one only in its context.
_CLOSELY = 0.6
# The share of the old or the new names that must be paired for a renamed column to be the one that names the records.
_SAME_NAMES = 0.5
Pair = tuple[int, int]
"""An old column's number in the memory, and a new one's in the table."""


class Link(NamedTuple):
    column: int
    header: float
    """How like one of its known headers this one is, from 0 to 1."""
    renamed: bool
    is_given: bool = False
    """Whether the user paired the two."""


class Assignment:
    def __init__(
        self, memory: TableMemory, old: Sequence[Series], keys: Sequence[int], table: Table, settings: FeedSettings
    ) -> None:
        """`keys` numbers the old columns that name the records."""
        self.memory, self.table, self._settings = memory, table, settings
        self.old = old
        self.new = [Series.found(column, cells) for column, cells in zip(table.columns, table.cells)]
        self.headers = ColumnHeaders(memory, table, settings)
        self.continuity = cache(lambda old, new: continuity(self.old[old], self.new[new], self.pairing))
        self.links: dict[int, Link] = {}
        self.doubts: dict[int, tuple[int, int]] = {}
        """Old columns that could as well be either of two new ones."""
        self._link_by_spelling()
        self.pairing = self._pair_records(keys)
        for step in (self._same_meaning, self._same_values, self._same_in_context, self._same_text):
            olds, news = [each for each in range(len(old)) if each not in self.links], self.unlinked_new
            if olds and news:
                self._link_unique(step(olds, news))
        self._link_by_neighbour()

    @property
    def translated(self) -> bool:
        languages = [
            (tag or "").partition("-")[0].lower() for tag in (self.memory.language, self.table.context.language)
        ]
        return all(languages) and languages[0] != languages[1]

    @property
    def edited_prose(self) -> bool:
        """Whether most of its columns are running text that still has its words."""
        likeness = [prose_likeness(self.old[old], self.new[link.column]) for old, link in self.links.items()]
        return 2 * sum(each >= _SAME_PROSE for each in likeness) > len(likeness)

    @property
    def unlinked_new(self) -> list[int]:
        taken = {link.column for link in self.links.values()}
        return [number for number in range(len(self.new)) if number not in taken]

    def evidence(self, old: int, new: int) -> ValueEvidence:
        numbers = paired_numbers(self.old[old], self.new[new], self.pairing) or medians(self.old[old], self.new[new])
        return ValueEvidence(self.continuity(old, new), self.has_same_values(old, new), numbers)

    def has_same_values(self, old: int, new: int) -> bool:
        pairing = self.pairing
        if not self.old[old].texts or (old == pairing.key and max(pairing.carried, pairing.familiar) < _SAME_NAMES):
            return False
        return sameness(self.old[old], self.new[new], pairing) >= self._settings.repair.same_values

    def near_pairs(self, olds: Sequence[int], news: Sequence[int]) -> list[Pair]:
        """The pairs whose values are worth comparing. In a wide table, only neighbours and those that share values."""
        known, found = self.memory.columns, self.table.columns
        before, after = ([pair[side] for pair in self.pairing.pairs] for side in (0, 1))
        left = [value_keys(self.old[old], before) | _place_keys(known[old].position) for old in olds]
        right = [value_keys(self.new[new], after) | _place_keys(found[new].position) for new in news]
        return [(olds[one], news[other]) for one, other in self._settings.matcher.candidates(left, right)]

    def _pair_records(self, keys: Sequence[int]) -> Pairing:
        linked = {old: link.column for old, link in self.links.items()}
        pairing = pair_records(self.old, self.new, linked, self.memory.totals)
        if len(keys) < 2 or any(old not in self.links for old in keys):
            return pairing
        pairs = paired_by_key([self.old[old] for old in keys], [self.new[linked[old]] for old in keys])
        return pairing._replace(pairs=pairs, key=keys[0] if pairing.key is None else pairing.key) if pairs else pairing

    def _link_by_spelling(self) -> None:
        """Columns with one header pair in order, if there are as many as before. The newest header goes first."""
        for age in range(max(map(len, self.headers.old))):
            sides: dict[tuple[str, bool], tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
            for old, (known, headers) in enumerate(zip(self.memory.columns, self.headers.old)):
                # A column that is away comes back only under its name. Group columns come and go with the sections.
                may_return = known.present or known.position is None or any(known.headers[0])
                if old not in self.links and age < len(headers) and may_return:
                    sides[headers[age].spelling, known.position is None][0].append(old)
            for new in self.unlinked_new:
                sides[self.headers.new[new].spelling, self.table.columns[new].position is None][1].append(new)
            for (_, is_group), (olds, news) in sides.items():
                if len(olds) == len(news) or is_group:
                    self.links |= {old: Link(new, 1.0, renamed=age > 0) for old, new in zip(olds, news)}

    def _link_by_neighbour(self) -> None:
        """A header that repeats, as in `Red, %, Blue, %`, takes its meaning from the column before it."""
        for old, neighbour, beside in self.headers.repeated():
            if neighbour not in self.links:
                if old in self.links and not self.has_same_values(old, self.links[old].column):
                    del self.links[old]
            elif news := beside.get(self.links[neighbour].column):
                self.take(old, Link(news.pop(0), 1.0, renamed=False))

    def take(self, old: int, link: Link | None) -> None:
        """Give the old column this link or none, whatever either column had."""
        self.doubts.pop(old, None)
        for other in [n for n, own in self.links.items() if n == old or (link and own.column == link.column)]:
            del self.links[other]
        if link:
            self.links[old] = link

    def _same_meaning(self, olds: Sequence[int], news: Sequence[int]) -> Iterable[Pair]:
        """Another spelling, an abbreviation, a synonym, a translation, or a later "as of" date."""
        pairs = self.headers.same_meaning(olds, news)
        return (pair for pair in pairs if self.headers.is_restamped(*pair) or self._may_carry_on(*pair))

    def _same_values(self, olds: Sequence[int], news: Sequence[int]) -> Iterable[Pair]:
        pairs = (pair for pair in self.near_pairs(olds, news) if self.has_same_values(*pair))
        return (pair for pair in pairs if not self.headers.objection(*pair) and self._may_carry_on(*pair))

    def _same_in_context(self, olds: Sequence[int], news: Sequence[int]) -> Iterable[Pair]:
        """Headers that differ only in words that go without saying here: "Permits by town" and "Permits"."""
        memory, table, key = self.memory, self.table, self.pairing.key
        naming = () if key is None else memory.columns[key].headers[0]
        then = words_of(self._settings, memory.title, memory.fingerprint.label, *naming)
        now = words_of(self._settings, table.context.title, table.context.heading, table.caption, *naming)
        is_only_measure = all(sum(series.numeric for series in side) == 1 for side in (self.old, self.new))
        # A column whose own header is still there has not become another, even if its values no longer fit.
        headed = {old for old, _ in self.headers.same_meaning(olds, news)}
        pairs = self.near_pairs([old for old in olds if old not in headed], news)
        same = (pair for pair in pairs if self.headers.is_same_in_context(*pair, (then, now), is_only_measure))
        return (pair for pair in same if self._may_carry_on(*pair, _CLOSELY))

    def _same_text(self, olds: Sequence[int], news: Sequence[int]) -> Iterable[Pair]:
        """Columns of running text that keeps its words, and the text columns of a table that is translated whole."""
        pairs = [
            (old, new)
            for old, new in self.near_pairs(olds, news)
            if any(self.old[old].texts) and not (self.old[old].numeric or self.new[new].numeric)
        ]
        prose = [(old, new) for old, new in pairs if prose_likeness(self.old[old], self.new[new]) >= _SAME_PROSE]
        scores = {(old, new): usage_likeness(self.old[old], self.new[new]) for old, new in prose}
        best = _clear_winners(scores, self._settings.repair.column_margin)
        best += [pair for pair in pairs if self._is_translated_whole and self._is_translation(*pair)]
        return (
            pair for pair in dict.fromkeys(best) if not self.headers.objection(*pair) and self._is_compatible(*pair)
        )

    @cached
    def _is_translated_whole(self) -> bool:
        """Whether the page has another language, and the table as many headers as before, the known ones in place."""
        then = sum(any(known.headers[0]) for known in self.memory.columns if known.present)
        now = sum(any(column.path) for column in self.table.columns)
        in_place = all(self._is_in_place(old, link.column) for old, link in self.links.items())
        return self.translated and then == now and in_place

    def _is_translation(self, old: int, new: int) -> bool:
        """Whether it is in the old column's place, and no other column's cells match the old ones clearly better."""
        if not self._is_in_place(old, new):
            return False
        nearby = range(max(0, new - _NEIGHBOURS), min(len(self.new), new + _NEIGHBOURS + 1))
        best = max(self.continuity(old, other) or 0 for other in nearby)
        return (self.continuity(old, new) or 0) >= best - self._settings.repair.column_margin

    def _is_in_place(self, old: int, new: int) -> bool:
        return self.memory.columns[old].position == self.table.columns[new].position

    def _may_carry_on(self, old: int, new: int, least: float | None = None) -> bool:
        """Whether nothing in the values speaks against a new header. Numbers must have at least this continuity."""
        follows = self.continuity(old, new) if self.old[old].numeric else None
        if least is None:
            least = 0.0 if self.pairing.key is None else self._settings.repair.min_continuity
        return (follows is None or follows >= least) and self._is_compatible(old, new)

    def _is_compatible(self, old: int, new: int) -> bool:
        found = Filling(self.table.columns[new], self.table.cells[new])
        return is_compatible(
            self.memory.columns[old], found, self.evidence(old, new), self.memory.migrated, self._settings
        )

    def _link_unique(self, candidates: Iterable[Pair]) -> None:
        """Link the pairs that have no competitor. Between competitors, the very same values decide."""
        pairs = list(candidates)
        for contest in (pairs, [pair for pair in pairs if self.has_same_values(*pair)]):
            olds, news = (Counter(pair[side] for pair in contest) for side in (0, 1))
            for old, new in contest:
                if olds[old] == news[new] == 1 and old not in self.links:
                    renamed = not self.headers.is_restamped(old, new)
                    self.links[old] = Link(new, self.headers.wording(old, new), renamed)
                    self.doubts.pop(old, None)
        free, choices = set(self.unlinked_new), defaultdict(list)
        for old, new in pairs:
            if old not in self.links and new in free:
                choices[old].append(new)
        self.doubts |= {old: (news[0], news[1]) for old, news in choices.items() if len(news) > 1}


def _place_keys(position: int | None) -> set[Hashable]:
    """Neighbouring positions share a key."""
    return set() if position is None else {position, position + 1}


def _clear_winners(scores: dict[Pair, float], margin: float) -> list[Pair]:
    """The pairs that lead every other pair of either of their columns by `margin`."""
    ranked: dict[tuple[int, int], list[float]] = defaultdict(lambda: [0.0])
    for (old, new), score in scores.items():
        ranked[0, old].append(score)
        ranked[1, new].append(score)
    runner_up = {column: sorted(own)[-2] for column, own in ranked.items()}
    return [
        (old, new)
        for (old, new), score in scores.items()
        if score >= max(runner_up[0, old], runner_up[1, new]) + margin
    ]
