"""Whether a column's values carry on from the last good run's."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from datetime import datetime
from math import copysign, hypot, log1p, sqrt
from statistics import StatisticsError, correlation, fmean, median
from typing import NamedTuple, TypeVar

from tab2xml.feed.cells import Filling, forms_of, stored
from tab2xml.feed.model import StoredColumn, Tracked
from tab2xml.feed.verify.text_dates import rough_days
from tab2xml.mapping.likeness import value_overlap
from tab2xml.model.memo import cached
from tab2xml.model.table import NUMBER_TYPES, AttributePath, Cells, Column
from tab2xml.text.numbers import has_digit
from tab2xml.text.words import name_words

# Enough records to judge by. The page gets more, since new records may have pushed the known ones down.
OLD_RECORDS, NEW_RECORDS = 300, 1500
_KEY_CANDIDATES, _PAIRS = 3, 80
# Names that stay under their header count this many times more: "Away" has many of the teams that "Home" had.
_UNDER_OWN_HEADER = 4
_ENOUGH_TO_CORRELATE = 5
_PROSE_WORDS = 4
# Fewer equal characters than this are equal by chance, as two small counts are.
_TELLING_CHARACTERS = 4
# Counts grow more readily than they shrink.
_GROWTH_EXPONENT = 0.75
# Equal cells are worth 1. These are the most that is given to like cells, to like words, and to a like magnitude.
_LIKE_CELLS, _LIKE_WORDS, _LIKE_MAGNITUDE = 0.65, 0.6, 0.4
_LARGEST = 1e300
_TO_THE_SECOND = len("2000-01-01T00:00:00")
Key = TypeVar("Key", bound=Hashable)


class Series:
    """The first cells of a column, in the forms that are compared."""

    def __init__(self, column: StoredColumn, length: int) -> None:
        self.texts, self._type = column.texts[:length], column.type
        self._spellings = [each or "" for each in column.values[:length]]

    @staticmethod
    def remembered(column: Tracked) -> "Series":
        return Series(column.last, OLD_RECORDS)

    @staticmethod
    def found(column: Column, cells: Cells) -> "Series":
        first = Cells(cells.texts[:NEW_RECORDS], cells.values[:NEW_RECORDS])
        return Series(stored(Filling(column, first)), NEW_RECORDS)

    @property
    def numeric(self) -> bool:
        return self._type in NUMBER_TYPES

    @cached
    def numbers(self) -> list[float | None]:
        spellings = self._spellings if self.numeric else ()
        return [max(-_LARGEST, min(_LARGEST, float(each))) if each else None for each in spellings]

    @cached
    def days(self) -> list[float | None]:
        """Each date as the number of its day. Empty for a column of something else."""
        if self._type == "string":
            return rough_days(self.texts)
        spellings = self._spellings if self._type in ("date", "datetime") else ()
        return [float(datetime.fromisoformat(each).toordinal()) if each else None for each in spellings]

    @cached
    def forms(self) -> set[str]:
        return forms_of(self.texts)

    @cached
    def words(self) -> list[AttributePath]:
        return list(map(name_words, self.texts))

    @cached
    def vocabulary(self) -> frozenset[str]:
        return frozenset(word for words in self.words for word in words)

    @cached
    def keys(self) -> list[str]:
        """Each cell's value, or its words."""
        if self._type == "string":
            return list(map("".join, self.words))
        return [spelling[:_TO_THE_SECOND] or text for spelling, text in zip(self._spellings, self.texts)]

    @cached
    def cores(self) -> list[str]:
        """The keys without the words that most of them have, so that "Knox County" is "Knox"."""
        if self._type != "string":
            return self.keys
        counts = Counter(word for words in set(self.words) for word in set(words))
        common = {word for word, count in counts.items() if count > max(1, len(self.words) / 2) and word.isalpha()}
        return ["".join([word for word in words if word not in common] or words) for words in self.words]


class Pairing(NamedTuple):
    """Which record of the last good run is which of the page."""

    pairs: Sequence[tuple[int, int]]
    key: int | None = None
    """The old column that paired them; None if they are paired only by their order, or not at all."""
    carried: float = 0.0
    """The share of the old keys that are still there."""
    familiar: float = 0.0
    """The share of the new keys that were there before."""


def pair_records(
    old: Sequence[Series], new: Sequence[Series], linked: Mapping[int, int], totals: Sequence[int]
) -> Pairing:
    """`linked` gives the new column under an old one's header. `totals` do not count, since any table has one."""
    filled = [number for number, series in enumerate(old) if series.texts]
    named = sorted((n for n in filled if not old[n].numeric), key=lambda n: -len(set(old[n].texts)))
    best, most = Pairing(()), 0.0
    for number in dict.fromkeys((*named[:_KEY_CANDIDATES], *filled[:1])):
        for place, series in enumerate(new):
            if series.numeric != old[number].numeric or (series.numeric and place):
                continue
            for before, after in ((old[number].keys, series.keys), (old[number].cores, series.cores)):
                known = set(before) - {"", *(before[record] for record in totals if record < len(before))}
                # A column of a few repeated words names no records. Ranks pair anything, so names go first.
                shared = len(known.intersection(after)) if 3 * len(known) >= len(before) else 0
                weight = 0.5 if series.numeric else _UNDER_OWN_HEADER if linked.get(number) == place else 1
                if (worth := shared * weight) > most:
                    shares = shared / len(known), shared / len(set(after) - (set(before) - known) - {""})
                    best, most = Pairing(_paired(before, after), number, *shares), worth
    if not best.pairs and filled and new and len(old[filled[0]].texts) == len(new[0].texts):
        return Pairing([(record, record) for record in range(min(len(new[0].texts), _PAIRS))])
    return best


def paired_by_key(old: Sequence[Series], new: Sequence[Series]) -> list[tuple[int, int]]:
    """The records that agree in all of these columns, such as a name and a year."""
    before, after = (list(map("\0".join, zip(*(series.keys for series in side)))) for side in (old, new))
    return _paired(before, after)


def numbered(keys: Sequence[Key]) -> list[tuple[Key, int]]:
    """Each key with how often it came before, which makes it unique."""
    seen: Counter[Key] = Counter()
    unique = []
    for key in keys:
        unique.append((key, seen[key]))
        seen[key] += 1
    return unique


def _paired(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int]]:
    places = {key: record for record, key in enumerate(numbered(new))}
    pairs = [(record, places[key]) for record, key in enumerate(numbered(old)) if key[0] and key in places]
    return pairs[:: len(pairs) // _PAIRS + 1]


def paired_numbers(old: Series, new: Series, pairing: Pairing) -> list[tuple[float, float]]:
    if not (old.numbers and new.numbers):
        return []
    pairs = [(old.numbers[before], new.numbers[after]) for before, after in pairing.pairs]
    return [(before, after) for before, after in pairs if before is not None and after is not None]


def medians(old: Series, new: Series) -> list[tuple[float, float]]:
    """The median sizes of the two columns' numbers as one pair; none if either has no number."""
    before, after = ([abs(each) for each in series.numbers if each is not None] for series in (old, new))
    return [(median(before), median(after))] if before and after else []


def continuity(old: Series, new: Series, pairing: Pairing) -> float | None:
    """From 0 to 1; None if there is nothing to compare."""
    if not (any(old.texts) and any(new.texts)):
        return None
    if old.numeric and new.numeric:
        return _number_continuity(old, new, pairing)
    pairs = [(before, after) for before, after in pairing.pairs if old.texts[before] and new.texts[after]]
    equal = fmean([_is_equal(old, a, new, b) for a, b in pairs] or [0])
    if old.numeric or new.numeric:
        return equal if pairs and any(map(has_digit, new.texts)) else None
    # A translation keeps long cells long and short ones short.
    lengths = _correlation([(len(old.texts[before]), len(new.texts[after])) for before, after in pairs]) or 0.0
    alike = [value_overlap(set(old.words[before]), set(new.words[after])) for before, after in pairs]
    words = value_overlap(old.vocabulary, new.vocabulary)
    return max(equal, _LIKE_CELLS * max(lengths, fmean(alike or [0])), _LIKE_WORDS * words)


def sameness(old: Series, new: Series, pairing: Pairing) -> float:
    """The share of the paired records that have the very same value.

    A record in which both have their commonest value does not count, or any two columns of mostly 0 would be one.
    """
    cells = [(old.keys[a], _is_equal(old, a, new, b)) for a, b in pairing.pairs if old.texts[a] or new.texts[b]]
    usual = {key for key, count in Counter(key for key, _ in cells).most_common(1) if count > 1}
    telling = [(key, equal) for key, equal in cells if not (equal and key in usual)]
    same = [key for key, equal in telling if equal]
    return len(same) / len(telling) if sum(map(len, same)) >= _TELLING_CHARACTERS else 0.0


def _is_equal(old: Series, before: int, new: Series, after: int) -> bool:
    if old.texts[before] == new.texts[after]:
        return True
    if old.numeric and new.numeric:
        return old.numbers[before] == new.numbers[after] is not None
    return bool(old.keys[before]) and (old.keys[before] == new.keys[after] or old.cores[before] == new.cores[after])


def value_keys(series: Series, records: Sequence[int]) -> set[Hashable]:
    """The values of these records, three at a time. Columns that are largely the same share one of these keys."""
    values = [series.keys[record] for record in records] if series.texts else []
    return {tuple(values), *((start, *values[start : start + 3]) for start in range(0, len(values), 3))}


def prose_likeness(old: Series, new: Series) -> float:
    """The shared vocabulary of two columns of running text; 0 for any others."""
    words = sum(word.isalpha() for own in old.words for word in own)
    return value_overlap(old.vocabulary, new.vocabulary) if words > _PROSE_WORDS * len(old.texts) else 0.0


def usage_likeness(old: Series, new: Series) -> float:
    """The cosine of two columns' word counts. It tells apart columns of running text that share a vocabulary."""
    one, other = (Counter(word for words in series.words for word in set(words)) for series in (old, new))
    product = sum(count * other[word] for word, count in one.items())
    return product / (hypot(*one.values()) * hypot(*other.values())) if product else 0.0


def _number_continuity(old: Series, new: Series, pairing: Pairing) -> float | None:
    """Like magnitudes, and large where it was large: growth keeps the second, and another measure loses the first."""
    pairs = paired_numbers(old, new, pairing)
    if not pairs:
        return next((_LIKE_MAGNITUDE * _closeness(*pair) for pair in medians(old, new)), None)
    telling = [pair for pair in pairs if any(pair)] or pairs
    totals = (sum(map(abs, side)) for side in zip(*pairs))
    closeness = min(fmean(_closeness(*pair) for pair in telling), _closeness(*totals))
    together = _correlation([(compressed(before), compressed(after)) for before, after in pairs])
    return closeness if together is None else sqrt(closeness * max(together, closeness / 4))


def _closeness(before: float, after: float) -> float:
    if before == after:
        return 1.0
    if before * after < 0:
        return 0.0
    # Small counts move by one or two, which is no great change.
    step = float(before.is_integer() and after.is_integer())
    small, large = sorted((abs(before) + step, abs(after) + step))
    return float((small / large) ** (_GROWTH_EXPONENT if abs(after) > abs(before) else 1))


def compressed(number: float) -> float:
    """A logarithm that also takes zero and negative numbers."""
    return copysign(log1p(abs(number)), number)


def _correlation(pairs: Sequence[tuple[float, float]]) -> float | None:
    if len(pairs) < _ENOUGH_TO_CORRELATE:
        return None
    try:
        return max(0.0, correlation(*zip(*pairs)))
    except StatisticsError:
        return None
