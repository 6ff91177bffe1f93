"""What kind of quantity a label names, and which part of a table's unit and scale holds for it.

"In millions of dollars" is said of amounts. It does not hold for years, margins, prices per share or numbers of staff.
"""

from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from tab2xml.model.memo import Memo
from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import Rules
from tab2xml.text.words import closed_up, word_forms, words
from tab2xml.values.headers import HeaderWords
from tab2xml.values.measures.placement import Strength
from tab2xml.values.measures.stated import StatedMeasure, Statement
from tab2xml.values.measures.vocabulary import MeasureWords

_REMEMBERED_LABELS = 2**12
_BRACKETS = lazy_pattern(r"[(（][^)）]*[)）]?")
_SHORTEST_EXCEPTION = 4
_VAGUE = {"share", "shares", "amount", "amounts", "data", "value", "values", "stock", "earning", "earnings"}


class Quantity(StrEnum):
    """The values are the names of the word lists in `[headers]`, in the order in which they are tried."""

    ORDINAL = "unscaled"
    SHARES = "share_counts"
    PER_UNIT = "per_share"
    RATIO = "ratios"
    COUNT = "counts"


class Quantities:
    def __init__(self, rules: Rules) -> None:
        self._headers = rules.built(HeaderWords)
        self.of = Memo(self._quantity, _REMEMBERED_LABELS).__getitem__

    def _quantity(self, label: str) -> Quantity | None:
        says = self._headers.says
        label = self._headers.pattern("exceptions", "statements").split(closed_up(label.lower()), 1)[0]
        if says("share_capital", label):
            return None
        name = _BRACKETS.sub(" ", label).strip(" :*") or label
        for quantity in Quantity:
            if says(quantity.value, name) or (
                quantity is Quantity.PER_UNIT and name != label and says(quantity.value, label)
            ):
                return None if quantity is Quantity.PER_UNIT and says("not_per_share", label) else quantity
        return None


class Subject(NamedTuple):
    """A value, as far as it decides which measure of a statement is meant for it."""

    quantity: Quantity | None
    among_money: bool
    """Its column shows a currency."""
    is_excepted: bool


def measure_for(
    statement: Statement, subject: Subject, headers: HeaderWords, vocabulary: MeasureWords
) -> StatedMeasure | None:
    """The measure of a statement that holds for this value, if exactly one does."""
    quantity = subject.quantity
    if quantity is Quantity.ORDINAL:
        return None
    percent, shares, counts, others = _by_kind(statement, vocabulary)
    if quantity is Quantity.RATIO:
        return _only(percent)
    if quantity is Quantity.SHARES and shares:
        return _only(shares)
    if quantity is Quantity.COUNT and counts:
        return _only(counts)
    if (
        percent
        and quantity is None
        and not any(each.scale for each in (*others, *counts))
        and not subject.among_money
        and percent[0].strength is Strength.LOOSE
    ):
        return percent[0]  # `Return % (EUR)`
    general = _only(others or counts or percent or ([] if subject.among_money else shares))
    if not general or quantity is None or general.names_column:
        return None if statement.exceptions and subject.is_excepted else general
    is_money = general.for_money or general.is_money
    if quantity is Quantity.PER_UNIT:
        return (
            StatedMeasure(general.unit, None, general.strength)
            if general.unit and (is_money or not general.scale)
            else None
        )
    if quantity is Quantity.SHARES:
        return None if is_money or headers.says("share_exceptions", statement.exceptions) else general
    return None if is_money or subject.among_money or general.unit else general


def for_counted(statement: Statement, header: str, vocabulary: MeasureWords) -> Statement:
    """Of `(単位：世帯、人)`, the unit for a header that says what it counts."""
    named = {unit for unit, signs in vocabulary.counted.items() if any(sign in closed_up(header) for sign in signs)}
    counts = [each for each in statement.measures if each.unit and each.unit.name in vocabulary.counted]
    others = [each for each in counts if each.unit and each.unit.name not in named]
    if not named or not others:
        return statement
    return replace(statement, measures=[each for each in statement.measures if each not in others])


def _by_kind(statement: Statement, vocabulary: MeasureWords) -> tuple[list[StatedMeasure], ...]:
    percent: list[StatedMeasure] = []
    shares: list[StatedMeasure] = []
    counts: list[StatedMeasure] = []
    others: list[StatedMeasure] = []
    for each in statement.measures:
        name = each.unit.name if each.unit else ""
        (
            percent if name == "%" else shares if each.for_shares else counts if name in vocabulary.counts else others
        ).append(each)
    return percent, shares, counts, others


def _only(measures: list[StatedMeasure]) -> StatedMeasure | None:
    """The surest of these, unless another as sure differs from it."""
    if len(measures) < 2:
        return measures[0] if measures else None
    best = max(measures, key=lambda each: each.strength)
    rivals = [each for each in measures if each.strength >= min(best.strength, Strength.SET_OFF)]
    return best if all((each.unit, each.scale) == (best.unit, best.scale) for each in rivals) else None


def is_excepted(exceptions: str, label: str) -> bool:
    """Whether a label ends in a thing that is excepted by name, as `Stores` is by "except store and per share data"."""
    if not exceptions:
        return False
    excepted = word_forms(words(exceptions)[1:]) - _VAGUE
    ending = [word for word in words(label)[-2:] if len(word) >= _SHORTEST_EXCEPTION]
    return bool(ending) and all(not excepted.isdisjoint(word_forms([word])) for word in ending)
