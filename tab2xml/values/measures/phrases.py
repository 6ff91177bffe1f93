"""Finds the runs of words that name a unit or a scale, such as `millions of dollars`, `£'000` or `百万円`."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.memo import Memo
from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import Rules
from tab2xml.text.numbers import is_year
from tab2xml.text.words import folded
from tab2xml.values.measures.tokens import TOKEN, key_of
from tab2xml.values.measures.vocabulary import MeasureWords, ScaleWord, Unit

_LONGEST_NAME = 3
_LONGEST_UNSPACED = 10
_LONGEST_RATE = 16
_DENOMINATORS = frozenset({"s", "h", "min", "L", "l", "g"})
_REMEMBERED_WORDS = 2**14
_POWERS = {"³": 3, "⁴": 4, "⁶": 6, "⁹": 9}
_POWER_OF_TEN = lazy_pattern(r"10+|10{0,2}(?:[.,' ]000)+")
_THOUSANDS_OF_EUROS = lazy_pattern(r"T[ -]?(?:€|EUR|Euro|CHF)")
_GLUED_TO_CURRENCY = lazy_pattern(
    r"(?P<before>[TtkKMme]|[Mm][dn])(?P<code>EUR|USD|GBP|CHF|[DNS][EKO]K|PLN|CZK|HUF|kr|Euro|Ft)|(?P<lead>[A-Z]{2,3})(?P<after>mn?|k|bn)"
)


class WordRole(Enum):
    """What a word does in a statement. Most are the names of lists in the rules."""

    MEASURE = auto()
    MULTIPLIER = auto()
    NUMBER = auto()
    STOP = auto()
    OTHER = auto()
    LEADS = auto()
    LABELS = auto()
    SUBJECTS = auto()
    FILLERS = auto()
    LINKS = auto()
    RATES = auto()
    COMPARISONS = auto()
    PERCENT = auto()


class Sense(NamedTuple):
    role: WordRole
    unit: Unit | None = None
    scale: ScaleWord | None = None
    """A word with both, as `m`, is the scale beside a currency and otherwise the unit. `百万円` is both at once."""
    is_compound: bool = False


class Term(NamedTuple):
    meaning: Sense
    start: int
    end: int


@light_dataclass
class MeasurePhrase:
    unit: Unit | None
    scale: ScaleWord | None
    first: int
    last: int
    """The numbers of its first and last word."""
    has_figure: bool
    """Its scale is written in figures alone, as in `1,000 t`, and may be a size instead."""
    is_rate: bool
    """It is for each of something: `euros per head`."""
    is_unlisted: bool = False
    """Only its denominator is a known unit: `hab/km²`, but also `Price/kg`."""


_OTHER, _NUMBER = Sense(WordRole.OTHER), Sense(WordRole.NUMBER)


class PhraseFinder:
    def __init__(self, rules: Rules) -> None:
        self._vocabulary = rules.built(MeasureWords)
        lists = rules.section("values")["statements"]
        self.roles = {key_of(word): role for role in WordRole for word in lists.get(role.name.lower(), ())}
        self._first_words = {name.partition(" ")[0] for name in self.roles if " " in name}
        self._meanings = Memo(self._meaning, _REMEMBERED_WORDS)
        self._starts_name = Memo(self._starts_long_name, _REMEMBERED_WORDS)

    def words(self, text: str) -> list[Term]:
        """A name of several words, such as `US dollars`, counts as one."""
        tokens, words, number = list(TOKEN.finditer(text)), [], 0
        while number < len(tokens):
            token, length = tokens[number], 1
            if token.lastgroup in ("zeros", "number"):
                meaning = _figure(token[0], is_zeros=token.lastgroup == "zeros")
            elif token.lastgroup == "stop":
                meaning = Sense(self.roles.get(token[0], WordRole.STOP))
            elif self._starts_name[token[0]]:
                meaning, length = self._longest_name(text, tokens[number : number + _LONGEST_NAME])
            else:
                meaning = self._meanings[token[0]]
            number += length
            words.append(Term(meaning, token.start(), tokens[number - 1].end()))
        return words

    def in_words(self, words: Sequence[Term], text: str) -> Iterator[MeasurePhrase]:
        number = 0
        while number < len(words):
            meaning = words[number].meaning
            phrase = self._phrase(words, number, text) if meaning.unit or meaning.scale else None
            if phrase := phrase or (("/" in text and _unlisted_rate(words, number, text)) or None):
                yield phrase
                number = phrase.last
            number += 1

    def whole(self, text: str) -> MeasurePhrase | None:
        """The phrase that is all of this text."""
        words = self.words(text)
        phrase = next(self.in_words(words, text), None)
        is_whole = phrase and phrase.first == 0 == words[0].start and not text[words[phrase.last].end :].strip(".")
        return phrase if is_whole else None

    def _starts_long_name(self, word: str) -> bool:
        first = folded(word)
        return first in self._first_words or first in self._vocabulary.first_words

    def _longest_name(self, text: str, tokens: Sequence[re.Match[str]]) -> tuple[Sense, int]:
        for length in range(len(tokens), 1, -1):
            meaning = self._meanings[text[tokens[0].start() : tokens[length - 1].end()]]
            if meaning is not _OTHER:
                return meaning, length
        return self._meanings[tokens[0][0]], 1

    def _meaning(self, text: str) -> Sense:
        role = self.roles.get(key_of(text))
        unit, scale = self._vocabulary.unit(text), self._vocabulary.scale(text)
        if role is WordRole.PERCENT:
            return Sense(role, Unit("%"))
        if role:
            return Sense(role, unit)
        if text in ("MM$", "MMUS$"):
            return Sense(WordRole.MEASURE, Unit(text[2:], is_money=True), ScaleWord(10**6), is_compound=True)
        if unit or scale:
            return Sense(WordRole.MEASURE, unit, scale)
        if text >= "\u3040":
            if self.roles.get(text[-3:]) is WordRole.PERCENT:
                return Sense(WordRole.PERCENT, Unit("%"))
            return self._unspaced(text) or self._unspaced_ending(text) or _OTHER
        return (self._thai(text) if "\u0e00" < text < "\u0e80" else self._glued(text)) or _OTHER

    def _glued(self, text: str) -> Sense | None:
        """`TEUR`, `mkr` and `USDm`."""
        match = _GLUED_TO_CURRENCY.fullmatch(text)
        if not match or not self._vocabulary.is_currency(code := match["code"] or match["lead"]):
            return None
        letter = match["before"] or match["after"]
        scale = self._vocabulary.scale("k" if letter in "Tte" else "Md" if letter == "md" else letter)
        return scale and Sense(WordRole.MEASURE, Unit(code, is_money=True), ScaleWord(scale.factor), is_compound=True)

    def _thai(self, text: str) -> Sense | None:
        """A scale and a unit in one word: `ล้านบาท`."""
        pairs = ((text[:cut], text[cut:]) for cut in range(1, min(len(text), _LONGEST_UNSPACED)))
        found = [(self._vocabulary.unit(unit), self._vocabulary.scale(scale)) for scale, unit in pairs]
        return next((Sense(WordRole.MEASURE, *pair, is_compound=True) for pair in found if all(pair)), None)

    def _unspaced(self, text: str) -> Sense | None:
        """Characters for scales, with a unit after them and perhaps a currency before: `人民币百万元`."""
        vocabulary = self._vocabulary
        for start in range(min(len(text), _LONGEST_UNSPACED)):
            if start and not vocabulary.is_money(text[:start]):
                continue
            scale = None
            for end in range(start, len(text) + 1):
                unit = vocabulary.unit(text[end:]) if end < len(text) else None
                if unit or (scale and end == len(text)):
                    return Sense(WordRole.MEASURE, unit, scale, is_compound=True)
                if not (more := end < len(text) and vocabulary.scale(text[end])):
                    break
                scale = scale.times(more) if scale else more
        return None

    def _unspaced_ending(self, text: str) -> Sense | None:
        """A name with its measure at the end, as in `销售额万元`."""
        endings = (self._unspaced(text[start:]) for start in range(max(1, len(text) - 5), len(text) - 1))
        return next((each for each in endings if each and each.scale and each.unit and each.unit.is_money), None)

    def _phrase(self, words: Sequence[Term], first: int, text: str) -> MeasurePhrase | None:
        """The longest phrase that starts at this word."""
        unit: Unit | None = None
        scale: ScaleWord | None = None
        last, has_figure = first - 1, True
        for number in range(first, len(words)):
            meaning = words[number].meaning
            if number > first and _joins(words, number, text, unit):
                continue
            own_unit, own_scale = _reading(words, number, text, unit)
            if not own_unit and _THOUSANDS_OF_EUROS.match(text, words[number].start):
                own_scale = ScaleWord(1000)
            if (unit and own_unit and not (unit.is_money and own_unit.is_money)) or not (own_unit or own_scale):
                break
            if own_scale:
                # In `2023 рік тис. грн`, the scale goes with the unit after it.
                if unit and not unit.is_money and number + 1 < len(words) and words[number + 1].meaning.unit:
                    break
                if scale and meaning.role is WordRole.MULTIPLIER:
                    break
                is_initial = scale and scale.is_letter and unit  # `N.L. $ millions`
                scale = scale.times(own_scale) if scale and not is_initial else own_scale
                has_figure = has_figure and meaning.role is WordRole.MULTIPLIER
            unit, last = unit or own_unit, number
        if last < first:
            return None
        phrase = MeasurePhrase(unit, scale, first, last, bool(scale) and has_figure, is_rate=False)
        return _with_denominator(phrase, words, text) if unit else phrase


def _figure(text: str, *, is_zeros: bool) -> Sense:
    if is_zeros:
        return Sense(WordRole.MEASURE, scale=ScaleWord(10 ** text.count("0")))
    digits = text.rstrip("'s")
    if power := _POWERS.get(text[-1]) or (text.startswith("10^") and int(text[-1])):
        return Sense(WordRole.MEASURE, scale=ScaleWord(10**power))
    if _POWER_OF_TEN.fullmatch(digits):
        return Sense(
            WordRole.MULTIPLIER if digits == text else WordRole.MEASURE, scale=ScaleWord(10 ** digits.count("0"))
        )
    return _NUMBER


def _joins(words: Sequence[Term], number: int, text: str, unit: Unit | None) -> bool:
    """Whether a word may stand inside a phrase, as those of `$ in millions` and `millions of constant 2002 dollars`."""
    meaning, start, end = words[number]
    after = words[number + 1].meaning if number + 1 < len(words) else _OTHER
    if meaning.role is WordRole.LEADS:
        return after.scale is not None and unit is not None and unit.is_money
    return (meaning.role is WordRole.LINKS and after is not _OTHER) or (
        words[number - 1].meaning.role is WordRole.LINKS and is_year(text[start:end])
    )


def _reading(
    words: Sequence[Term], number: int, text: str, unit_before: Unit | None
) -> tuple[Unit | None, ScaleWord | None]:
    """A word as a unit or as a scale, by the words beside it."""
    meaning = words[number].meaning
    if meaning.role is WordRole.LEADS and number + 1 < len(words):
        # `W` is also "in" in Polish.
        is_numerator = text[words[number].end] == "/" or "⁻" in text[words[number].end : words[number + 1].end]
        return meaning.unit if is_numerator and text[words[number].start].isupper() else None, None
    if not meaning.scale or meaning.is_compound:
        return meaning.unit, meaning.scale
    neighbours = [unit_before, words[number + 1].meaning.unit if number + 1 < len(words) else None]
    if meaning.unit and not any(unit and unit.is_money for unit in neighbours):
        return meaning.unit, None
    return None, meaning.scale


def _with_denominator(phrase: MeasurePhrase, words: Sequence[Term], text: str) -> MeasurePhrase:
    """`mg/dL`, `元/股` and `mL min⁻¹` are one unit. Of `euros per head`, the unit is the currency."""
    end = phrase.last
    while end + 1 < len(words):
        written = text[words[end + 1].start : words[end + 1].end]
        if written == "/" and end + 2 < len(words) and not _parts_texts(words, end + 1, text):
            end += 2 + (text[words[end + 2].start].isdigit() and end + 3 < len(words))
        elif (
            "⁻" in written
            or (text[words[end].end] in "·⋅" and words[end + 1].meaning.unit)
            or _is_product(words[end].meaning.unit, words[end + 1].meaning.unit)
        ):
            end += 1
        else:
            phrase.is_rate = words[end + 1].meaning.role is WordRole.RATES
            if phrase.is_rate and end + 3 == len(words) and _is_measured_rate(phrase, words[-1]):
                end += 2
            break
    if end > phrase.last and phrase.unit:
        name = phrase.unit.name + text[words[phrase.last].end : words[end].end]
        is_known = any(
            word.meaning.unit and not word.meaning.unit.is_ambiguous for word in words[phrase.first : end + 1]
        )
        is_speed = name.endswith(("/s", "/min", "/h"))
        is_ambiguous = not is_known and (not (name.islower() or is_speed) or name[0] == name[-1])  # `W/L`, `y/y`
        phrase.unit, phrase.last = Unit(name, phrase.unit.is_money, is_ambiguous), end
        phrase.is_rate = phrase.is_rate or "/" in name or "⁻" in name
    return phrase


def _parts_texts(words: Sequence[Term], slash: int, text: str) -> bool:
    """A slash between spaces also stands before a link or a translation: `in crores / View notes`."""
    after = words[slash + 1].meaning
    if text[words[slash].end] != " " or after.role in (WordRole.NUMBER, WordRole.MULTIPLIER):
        return False
    return after.unit.is_money if after.unit else slash + 2 < len(words)


def _is_measured_rate(phrase: MeasurePhrase, denominator: Term) -> bool:
    """`miles per hour` are no miles."""
    is_amount = phrase.unit is None or phrase.unit.is_money or phrase.unit.name in ("%", "cents", "pence")
    return not is_amount and denominator.meaning.unit is not None


def _unlisted_rate(words: Sequence[Term], first: int, text: str) -> MeasurePhrase | None:
    """`ops/sec` and `/km²`, if that is the whole clause."""
    slash = len(words) - 2
    if first or slash not in (0, 1) or text[words[slash].start : words[slash].end] != "/":
        return None
    unit, name = words[-1].meaning.unit, text[words[0].start : words[-1].end]
    is_sure = unit and not unit.is_money and (not unit.is_ambiguous or unit.name in _DENOMINATORS)
    if not is_sure or len(name) > _LONGEST_RATE or (slash and words[0].meaning.role is not WordRole.OTHER):
        return None
    return MeasurePhrase(Unit(name), None, 0, slash + 1, has_figure=False, is_rate=True, is_unlisted=True)


def _is_product(*units: Unit | None) -> bool:
    """`kilowatt hours`"""
    return all(unit and unit.name.isalpha() and len(unit.name) > 2 and not unit.is_money for unit in units)
