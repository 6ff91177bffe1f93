"""Compares the headers that a feed's columns have had with those of a table."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set

from tab2xml.feed.model import TableMemory
from tab2xml.feed.settings import FeedSettings
from tab2xml.mapping.headers import Header
from tab2xml.mapping.vocabulary import Word
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import AttributePath, Column, Table
from tab2xml.text.numbers import YEAR_PATTERN
from tab2xml.text.words import unaccented, word_forms

# It is neither a year nor a scale such as "(000)".
_TALLY = lazy_pattern(rf"(?<=[^\W\d]) ?(?:\(|: )(?!{YEAR_PATTERN}\b|1?,?000\b)(\d[\d,]*)\)?\Z")


class ColumnHeaders:
    """Only the headers' own words count here. The units of the values are compared when a column is verified."""

    def __init__(self, memory: TableMemory, table: Table, settings: FeedSettings) -> None:
        self._settings, self._matcher = settings, settings.matcher
        self._places = {old: known.position or 0 for old, known in enumerate(memory.columns) if known.present}
        reader = self._matcher.reader
        newest = reader.of_columns([Column("", _tallied(known.headers[0])) for known in memory.columns])
        self.old = [[own, *map(reader.read, known.headers[1:])] for own, known in zip(newest, memory.columns)]
        """For each old column its headers, the newest first."""
        self.new = reader.of_columns([Column("", _tallied(column.path)) for column in table.columns])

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
        known = [(old, header) for old in olds for header in self.old[old]]
        alike = self._matcher.alike([header for _, header in known], [self.new[new] for new in news])
        least = self._settings.repair.min_column_score
        same = {(known[one][0], news[other]) for one, other, each in alike if each.same and each.score >= least}
        return [pair for pair in sorted(same) if not self.objection(*pair)]

    def repeated(self) -> Iterator[tuple[int, int, dict[int | None, list[int]]]]:
        """The old columns whose header stands after several others, on the last page or on this one.

        Each comes with the column that it stood after, and the new ones with its header by those that they stand after.
        """
        then = _neighbours(
            {old: self.old[old][0].spelling for old in sorted(self._places, key=self._places.__getitem__)}
        )
        now = _neighbours({new: header.spelling for new, header in enumerate(self.new)})
        for spelling, olds in then.items():
            if spelling and max(len(olds), len(now[spelling])) > 1:
                yield from ((old, at, now[spelling]) for at, own in olds.items() if at is not None for old in own)

    def could_be(self, old: int, new: int) -> bool:
        """Whether the new header would do for the old column."""
        return bool(self.same_meaning([old], [new])) or self.is_same_in_context(old, new, ("", ""), False)

    def is_same_in_context(self, old: int, new: int, titles: tuple[str, str], is_only_measure: bool) -> bool:
        """Whether the headers differ only in words that go without saying: unspecific ones, and those of the titles.

        A word that the header gains must have been in the old titles, and one that it loses must be in the new ones.
        A header such as "Confirmed" may leave out its noun, and so may "Count" over a table's only figures.
        """
        after, said_then, said_now = self.new[new], *(_forms(each.split()) for each in titles)
        for before in self.old[old]:
            if not (before.words and after.words) or before.period != after.period:
                continue
            likeness = self._matcher.compare(before, after)
            unpaired = likeness.unpaired if likeness.wording else {word.text for word in before.words + after.words}
            is_bare = [self._is_bare(header, is_only_measure) for header in (before, after)]
            if not self._settings.qualifiers.isdisjoint(unpaired):
                continue
            # A title may name both France and Germany, and "Exports to France" is still not "Exports to Germany".
            if all(self._narrows(header, unpaired, set()) for header in (before, after)):
                continue
            # "Positive" may spell out what it counts. "Tests" already does, and is not "People tested".
            counted = self._settings.counted if likeness.wording else frozenset()
            if all(any(word.text in counted for word in header.words) for header in (before, after)):
                counted = frozenset()
            has_gained = self._narrows(after, unpaired, said_then | counted)
            has_lost = self._narrows(before, unpaired, said_now | counted)
            if unpaired and (likeness.wording or any(is_bare)) and not has_gained and (is_bare[1] or not has_lost):
                return not self.objection(old, new)
        return False

    def _is_bare(self, header: Header, is_only_measure: bool) -> bool:
        is_amount = all(_is_among(word, self._settings.amounts) for word in header.words)
        return is_only_measure if is_amount else all(map(self._is_unspecific, header.words))

    def _is_unspecific(self, word: Word) -> bool:
        return _is_among(word, self._settings.unspecific | self._settings.amounts)

    def _narrows(self, header: Header, unpaired: Set[str], said: Set[str]) -> bool:
        """Whether it has a word of its own that narrows its meaning. One after "all", as in "all ages", does not."""
        return any(
            word.text in unpaired
            and not self._is_unspecific(word)
            and before != "all"
            and said.isdisjoint(_forms([word.text]))
            # Titles are remembered without their numbers, so the 19 of "COVID-19" goes with the word before it.
            and not (word.text.isdigit() and before in said and before in unpaired)
            for before, word in zip(["", *(word.text for word in header.words)], header.words)
        )


def _neighbours(spellings: dict[int, str]) -> dict[str, dict[int | None, list[int]]]:
    """The columns by their header, and then by the nearest column before them whose header is the only one."""
    counts, last = Counter(spellings.values()), None
    found: dict[str, dict[int | None, list[int]]] = defaultdict(dict)
    for column, spelling in spellings.items():
        found[spelling].setdefault(last, []).append(column)
        last = column if counts[spelling] == 1 else last
    return found


def _tallied(path: AttributePath) -> AttributePath:
    """The number in "Cases (1,203)" changes with the data. The matcher knows such a number as "n=1,203"."""
    return tuple(_TALLY.sub(r" n=\1", label) for label in path)


def is_restamped(before: Header, after: Header) -> bool:
    return before._replace(spelling="", day=()) == after._replace(spelling="", day=())


def _is_among(word: Word, listed: Set[str]) -> bool:
    """Whether the word is a filler, or is listed in any of its languages."""
    return bool(word.filler) or not listed.isdisjoint({word.text, *word.meanings})


def _forms(words: Sequence[str]) -> frozenset[str]:
    return frozenset(word_forms(map(unaccented, words)))
