"""Compares the headers that a feed's columns have had with those of a table."""

from collections.abc import Iterator, Sequence

from tab2xml.feed.model import TableMemory
from tab2xml.feed.settings import FeedSettings
from tab2xml.mapping.headers import Header
from tab2xml.mapping.matcher import Likeness
from tab2xml.model.table import Column, Table
from tab2xml.text.words import singulars, unaccented


class ColumnHeaders:
    """Only the headers' own words count here. The units of the values are compared when a column is verified."""

    def __init__(self, memory: TableMemory, table: Table, settings: FeedSettings) -> None:
        self._settings, self._matcher = settings, settings.matcher
        reader = self._matcher.reader
        newest = reader.of_columns([Column("", known.headers[0]) for known in memory.columns])
        self.old = [[own, *map(reader.read, known.headers[1:])] for own, known in zip(newest, memory.columns)]
        """For each old column its headers, the newest first."""
        self.new = reader.of_columns([Column("", column.path) for column in table.columns])

    def wording(self, old: int, new: int) -> float:
        return max(self._matcher.compare(header, self.new[new]).wording for header in self.old[old])

    def objection(self, old: int, new: int) -> str | None:
        """Why the new header cannot be the old column's, whatever its values are.

        Every earlier header counts, so that `Price (USD)` does not become `Price (EUR)` by way of `Price`.
        """
        after = self.new[new]
        for before in self.old[old]:
            if conflict := self._matcher.conflict(before, after):
                return f"another {conflict}"
        before = self.old[old][0]
        if self._matcher.compare(before, after).same or not (before.spelling and after.spelling):
            return None
        ours, theirs = ({word.text for word in header.words} for header in (before, after))
        contrasts = [
            {word for word in own if word.isdigit() or word in self._settings.qualifiers}
            for own in (ours - theirs, theirs - ours)
        ]
        # "Cases" is not "New cases", nor "Today" "Yesterday". A header reworded whole may lose such a word.
        is_qualified = ours & theirs and self._settings.qualifiers & (ours ^ theirs)
        return "another meaning" if all(contrasts) or is_qualified else None

    def is_restamped(self, old: int, new: int) -> bool:
        """Whether the header is the last one, with at most another "as of" date."""
        return is_restamped(self.old[old][0], self.new[new])

    def same_meaning(self, olds: Sequence[int], news: Sequence[int]) -> list[tuple[int, int]]:
        least = self._settings.repair.min_column_score
        same = dict.fromkeys(
            (a, b) for a, b, _, likeness in self._alike(olds, news) if likeness.same and likeness.score >= least
        )
        return [pair for pair in same if not self.objection(*pair)]

    def same_in_context(self, olds: Sequence[int], news: Sequence[int], then: str, now: str) -> list[tuple[int, int]]:
        """The pairs whose headers differ only in unspecific words, or in words of the table's titles.

        A word that the header gains must have been in the titles `then`, and one that it loses must be in them `now`.
        """
        said_then, said_now = (_forms(titles.split()) | self._settings.unspecific for titles in (then, now))
        pairs = []
        for old, new, before, likeness in self._alike(olds, news):
            after = self.new[new]
            unsaid = _unsaid(before, likeness, said_now) + _unsaid(after, likeness, said_then)
            if likeness.unpaired and not unsaid and before.period == after.period:
                pairs.append((old, new))
        return [pair for pair in dict.fromkeys(pairs) if not self.objection(*pair)]

    def _alike(self, olds: Sequence[int], news: Sequence[int]) -> Iterator[tuple[int, int, Header, Likeness]]:
        known = [(old, header) for old in olds for header in self.old[old]]
        for one, other, likeness in self._matcher.alike([each[1] for each in known], [self.new[new] for new in news]):
            yield known[one][0], news[other], known[one][1], likeness


def is_restamped(before: Header, after: Header) -> bool:
    return before._replace(spelling="", day=()) == after._replace(spelling="", day=())


def _unsaid(header: Header, likeness: Likeness, said: frozenset[str]) -> list[str]:
    """The words that only this header has, and that narrow its meaning. Those after "all", as in "all ages", do not."""
    texts = [word.text for word in header.words]
    return [
        text
        for before, text in zip(["", *texts], texts)
        if text in likeness.unpaired
        and before != "all"
        and said.isdisjoint(_forms([text]))
        # Titles are remembered without their numbers, so the 19 of "COVID-19" goes with the word before it.
        and not (text.isdigit() and before in said and before in likeness.unpaired)
    ]


def _forms(words: Sequence[str]) -> frozenset[str]:
    return frozenset(form for word in map(unaccented, words) for form in (word, *singulars(word)))
