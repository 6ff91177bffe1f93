"""Whether a column's values carry on from the last good run's."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from math import copysign, log1p, sqrt
from statistics import StatisticsError, correlation, fmean, median
from typing import NamedTuple

from tab2xml.align.likeness import NUMBER_TYPES, name_words, value_overlap
from tab2xml.feed.model import Tracked
from tab2xml.model.table import Cells, Column, Path

# Enough records to judge by. The page gets more, since new records may have pushed the known ones down.
OLD_RECORDS, NEW_RECORDS = 300, 1500
_KEY_CANDIDATES = 3
_ENOUGH_TO_CORRELATE = 5
# Counts grow more readily than they shrink.
_GROWTH_EXPONENT = 0.75
# What a like magnitude is worth where no records can be paired, and like lengths where the words differ.
_UNPAIRED_WORTH, _LENGTH_WORTH = 0.4, 0.65
_LARGEST = 1e300


class Series:
    """The first cells of a column, in the forms that are compared."""

    def __init__(self, texts: Sequence[str], numbers: Sequence[object] | None) -> None:
        self.texts = texts
        self._numbers = numbers

    @staticmethod
    def remembered(column: Tracked) -> "Series":
        numbers = [value or None for value in column.values[:OLD_RECORDS]] if column.type in NUMBER_TYPES else None
        return Series(column.texts[:OLD_RECORDS], numbers)

    @staticmethod
    def found(column: Column, cells: Cells) -> "Series":
        numbers = [None if isinstance(value, str) else value for value in cells.values[:NEW_RECORDS]]
        return Series(cells.texts[:NEW_RECORDS], numbers if column.type in NUMBER_TYPES else None)

    @property
    def numeric(self) -> bool:
        return self._numbers is not None

    @cached_property
    def numbers(self) -> list[float | None]:
        spelled = self._numbers or ()
        return [None if each is None else max(-_LARGEST, min(_LARGEST, float(str(each)))) for each in spelled]

    @cached_property
    def words(self) -> list[Path]:
        return [name_words((text,)) for text in self.texts]

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(word for words in self.words for word in words)

    @cached_property
    def keys(self) -> list[str]:
        """Each cell without the words that most cells have, so that "Knox County" is "Knox"."""
        counts = Counter(word for words in set(self.words) for word in set(words))
        common = {word for word, count in counts.items() if count > max(2, len(self.words) / 2) and word.isalpha()}
        return ["".join([word for word in words if word not in common] or words) for words in self.words]


class Pairing(NamedTuple):
    """Which record of the last good run is which of the page."""

    pairs: Sequence[tuple[int, int]]
    key: int | None = None
    """The old column that paired them; None if they are paired only by their order, or not at all."""
    carried: float = 0.0
    """The share of the old keys that are still there."""


def pair_records(old: Sequence[Series], new: Sequence[Series]) -> Pairing:
    filled = [number for number, series in enumerate(old) if series.texts]
    named = sorted((n for n in filled if not old[n].numeric), key=lambda n: -len(set(old[n].texts)))
    best, most = Pairing(()), 0.0
    for number in dict.fromkeys((*named[:_KEY_CANDIDATES], *filled[:1])):
        known = set(old[number].keys) - {""}
        # A column of a few repeated words names no records.
        if 3 * len(known) < len(old[number].texts):
            continue
        for place, series in enumerate(new):
            if series.numeric != old[number].numeric or (series.numeric and place):
                continue
            shared = len(known.intersection(series.keys))
            # Ranks and serial numbers pair anything, so names go first.
            if (worth := shared / (2 if series.numeric else 1)) > most:
                best, most = Pairing(_paired(old[number].keys, series.keys), number, shared / len(known)), worth
    if not best.pairs and filled and new and len(old[filled[0]].texts) == len(new[0].texts):
        return Pairing([(record, record) for record in range(len(new[0].texts))])
    return best


def numbered(keys: Sequence[str]) -> list[tuple[str, int]]:
    """Each key with how often it came before, which makes it unique."""
    seen: Counter[str] = Counter()
    unique = []
    for key in keys:
        unique.append((key, seen[key]))
        seen[key] += 1
    return unique


def _paired(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int]]:
    places = {key: record for record, key in enumerate(numbered(new))}
    return [(record, places[key]) for record, key in enumerate(numbered(old)) if key[0] and key in places]


def paired_numbers(old: Series, new: Series, pairing: Pairing) -> list[tuple[float, float]]:
    if not (old.numbers and new.numbers):
        return []
    pairs = [(old.numbers[before], new.numbers[after]) for before, after in pairing.pairs]
    return [(before, after) for before, after in pairs if before is not None and after is not None]


def continuity(old: Series, new: Series, pairing: Pairing) -> float | None:
    """From 0 to 1; None if there is nothing to compare."""
    if not (any(old.texts) and any(new.texts)):
        return None
    if old.numeric and new.numeric:
        return _number_continuity(old, new, pairing)
    pairs = [(before, after) for before, after in pairing.pairs if old.texts[before] and new.texts[after]]
    equal = fmean(old.keys[before] == new.keys[after] for before, after in pairs) if pairs else 0.0
    if old.numeric or new.numeric:
        return equal if pairs else None
    # A translation keeps long cells long and short ones short.
    lengths = _correlation([(len(old.texts[before]), len(new.texts[after])) for before, after in pairs]) or 0.0
    return max(equal, _LENGTH_WORTH * lengths, (1 + equal) / 2 * _shared_words(old, new))


def _shared_words(old: Series, new: Series) -> float:
    return value_overlap(old.vocabulary, new.vocabulary) if len(old.vocabulary) > 1 else 0.0


def _number_continuity(old: Series, new: Series, pairing: Pairing) -> float | None:
    """Like magnitudes, and large where it was large: growth keeps the second, and another measure loses the first."""
    pairs = paired_numbers(old, new, pairing)
    if not pairs:
        before, after = ([each for each in series.numbers if each is not None] for series in (old, new))
        return _UNPAIRED_WORTH * _closeness(median(before), median(after)) if before and after else None
    telling = [pair for pair in pairs if any(pair)] or pairs
    closeness = fmean(_closeness(*pair) for pair in telling)
    together = _correlation([(_compressed(before), _compressed(after)) for before, after in pairs])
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


def _compressed(number: float) -> float:
    return copysign(log1p(abs(number)), number)


def _correlation(pairs: Sequence[tuple[float, float]]) -> float | None:
    if len(pairs) < _ENOUGH_TO_CORRELATE:
        return None
    try:
        return max(0.0, correlation(*zip(*pairs)))
    except StatisticsError:
        return None
