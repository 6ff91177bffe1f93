"""Which of a table's columns is which of the feed's: by header first, then by values and place."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from tab2xml.feed.model import TableMemory
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.verify.columns import is_compatible
from tab2xml.feed.verify.continuity import Series, continuity, pair_records, prose_likeness
from tab2xml.feed.wording import header_likeness, spelling, split_unit, undated
from tab2xml.mapping.matching import assign
from tab2xml.model.table import AttributePath, Table

_HEADER_WEIGHT, _VALUE_WEIGHT, _PLACE_WEIGHT = 0.45, 0.45, 0.1
# What keeping its place says for a column whose header cannot speak: it has none, or one in another language.
_MUTE_HEADER = 0.75
_UNLIKE_HEADER = 0.65
# A column that was away has no values to compare, so it comes back only under nearly its old header.
_RETURNING_HEADER = 0.8
_SAME_PROSE = 0.4
_LIKE_PEERS = 0.8


class Link(NamedTuple):
    column: int
    header: float
    """How like one of its known headers this one is."""
    renamed: bool


class Assignment:
    """Old columns are numbered as in the memory, and new ones as in the table."""

    def __init__(self, memory: TableMemory, old: Sequence[Series], table: Table, settings: FeedSettings) -> None:
        self.memory, self.table, self._settings = memory, table, settings
        self.old = old
        self.new = [Series.found(column, cells) for column, cells in zip(table.columns, table.cells)]
        self.pairing = pair_records(old, self.new)
        self.continuity = cache(self._continuity)
        self.links: dict[int, Link] = {}
        self.doubts: dict[int, tuple[int, int]] = {}
        """Old columns that could as well be either of two new ones."""
        self._link_by_header()
        self._link_by_evidence()

    @property
    def translated(self) -> bool:
        languages = [
            (tag or "").partition("-")[0].lower() for tag in (self.memory.language, self.table.context.language)
        ]
        return all(languages) and languages[0] != languages[1]

    @property
    def edited_prose(self) -> bool:
        """Most of its columns are running text that still has its words."""
        likeness = [prose_likeness(self.old[old], self.new[link.column]) for old, link in self.links.items()]
        return 2 * sum(each >= _SAME_PROSE for each in likeness) > len(likeness)

    @property
    def unlinked_new(self) -> list[int]:
        taken = {link.column for link in self.links.values()}
        return [number for number in range(len(self.new)) if number not in taken]

    def _continuity(self, old: int, new: int) -> float | None:
        return continuity(self.old[old], self.new[new], self.pairing)

    def _link_by_header(self) -> None:
        known = self.memory.columns
        for age in range(max(len(column.headers) for column in known)):
            self._link_equal(age, spelling, renamed=age > 0)
        # Once a dated column has moved along, as in a window of years, its dates tell it from its siblings.
        moved = {
            undated(known[old].headers[0], self._settings)
            for old, link in self.links.items()
            if known[old].position != self.table.columns[link.column].position
        }
        self._link_equal(0, lambda header: None if (words := undated(header, self._settings)) in moved else words)
        # "Depth (m)" is the column that was "Depth (ft)", so that verification can say what happened to it.
        self._link_equal(0, lambda header: split_unit(header)[0] or None, renamed=True)

    def _link_equal(self, age: int, key_of: Callable[[AttributePath], Hashable], *, renamed: bool = False) -> None:
        """Columns with equal keys pair in order, if there are as many of them as before."""
        sides: dict[tuple[Hashable, bool, bool], tuple[list[int], list[int]]] = {}
        for old, known in enumerate(self.memory.columns):
            # A column that is away must not take a new date's column, which has its words.
            eligible = known.present or (key_of is spelling and any(known.headers[0]))
            if old not in self.links and age < len(known.headers) and (eligible or known.position is None):
                header = known.headers[age]
                sides.setdefault((key_of(header), any(header), known.position is None), ([], []))[0].append(old)
        for new in self.unlinked_new:
            column = self.table.columns[new]
            sides.setdefault((key_of(column.path), any(column.path), column.position is None), ([], []))[1].append(new)
        for (key, _, derived), (olds, news) in sides.items():
            if key is not None and (len(olds) == len(news) or derived):
                self.links |= {old: Link(new, 1.0, renamed) for old, new in zip(olds, news)}

    def _link_by_evidence(self) -> None:
        olds = [old for old in range(len(self.old)) if old not in self.links]
        news = self.unlinked_new
        headers = [[self._header(old, new) for new in news] for old in olds]
        scores = [[self._score(old, new, header) for new, header in zip(news, row)] for old, row in zip(olds, headers)]
        repair = self._settings.repair
        matches = assign(scores, repair.min_column_score)
        partners = {match.right: match for match in matches}
        for left, right, score in matches:
            # Another choice counts by what it would cost in all: a column that is taken must be traded for.
            trades = {
                other: scores[left][other] + (scores[rival.left][right] - rival.score if rival else 0)
                for other in range(len(news))
                if other != right and scores[left][other]
                for rival in [partners.get(other)]
            }
            runner_up = max(trades, key=trades.__getitem__, default=None)
            if runner_up is not None and score - trades[runner_up] < repair.column_margin - 1e-9:
                self.doubts[olds[left]] = news[right], news[runner_up]
            else:
                header = self.table.columns[news[right]].path
                renamed = spelling(header) != spelling(self.memory.columns[olds[left]].headers[0])
                self.links[olds[left]] = Link(news[right], headers[left][right], renamed)

    def _header(self, old: int, new: int) -> float:
        known, column = self.memory.columns[old], self.table.columns[new]
        likeness = header_likeness(known.headers, column.path, self._settings)
        named = any(known.headers[0]) + any(column.path)
        mute = self.translated or not named or (named == 1 and bool(self.links)) or self._is_rewritten(old, new)
        return max(likeness, _MUTE_HEADER * mute * self._in_place(old, new))

    def _is_rewritten(self, old: int, new: int) -> bool:
        """Most headers of a table of text were reworded at once, over the same words."""
        return 2 * len(self.links) < len(self.new) and prose_likeness(self.old[old], self.new[new]) >= _SAME_PROSE

    def _score(self, old: int, new: int, header: float) -> float:
        known, column = self.memory.columns[old], self.table.columns[new]
        if not known.present and header < _RETURNING_HEADER:
            return 0.0
        follows, repair = self.continuity(old, new), self._settings.repair
        if follows is not None and self.pairing.key is not None and follows < self._least_continuity(old, header):
            return 0.0
        # Squared, since half a header in common is as often a sibling's as a new name for the same thing.
        score = _HEADER_WEIGHT * header**2 + _PLACE_WEIGHT * self._in_place(old, new)
        score += _VALUE_WEIGHT * (repair.min_continuity if follows is None else follows)
        if score < repair.min_column_score - repair.column_margin:
            return 0.0
        return score * is_compatible(
            known, column, self.table.cells[new], follows, header >= _MUTE_HEADER, self._settings
        )

    def _least_continuity(self, old: int, header: float) -> float:
        """Under an unlike header, values must carry on nearly as well as those of like columns that kept theirs."""
        numeric = self.old[old].numeric
        peers = [
            follows
            for each, link in self.links.items()
            if header < _UNLIKE_HEADER and each != self.pairing.key and self.old[each].numeric == numeric
            if (follows := self.continuity(each, link.column)) is not None
        ]
        return max(self._settings.repair.min_continuity * numeric, _LIKE_PEERS * min(peers, default=0))

    @cached_property
    def _anchors(self) -> tuple[list[tuple[int, int]], tuple[int, int]]:
        """The old and new positions of the columns known by their headers, and of the last column."""
        known, found = self.memory.columns, self.table.columns
        pairs = [
            (known[old].position, found[link.column].position) for old, link in self.links.items() if known[old].present
        ]
        old_edge = _last([(each.position, each.headers[0]) for each in known if each.present])
        edge = old_edge, _last([(each.position, each.path) for each in found])
        return [(before, after) for before, after in pairs if before is not None and after is not None], edge

    def _in_place(self, old: int, new: int) -> float:
        """Half for keeping its distance from the last column known by its header, and all if from the next as well."""
        was, now = self.memory.columns[old].position, self.table.columns[new].position
        if was is None or now is None:
            return float(was == now)
        anchors, edge = self._anchors
        left = max((anchor for anchor in anchors if anchor[0] < was), default=(-1, -1))
        right = min((anchor for anchor in anchors if anchor[0] > was), default=edge)
        kept = [was - before == now - after for before, after in (left, right)]
        return (kept[0] + all(kept)) / 2


def _last(columns: Sequence[tuple[int | None, AttributePath]]) -> int:
    """The position of the last column, not counting those that stray cells make beyond the headers."""
    return max((any(header), position or 0) for position, header in columns)[1]
