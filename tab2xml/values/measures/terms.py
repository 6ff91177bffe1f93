"""What each word of a text may mean in a statement: a unit, a scale, a word such as "in", or nothing."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from tab2xml.model.memo import Memo
from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import Rules
from tab2xml.text.words import folded
from tab2xml.values.measures.tokens import TOKEN, key_of
from tab2xml.values.measures.vocabulary import MeasureWords, ScaleWord, Unit

_LONGEST_NAME = 3
_LONGEST_UNSPACED = 10
_REMEMBERED_WORDS = 2**14
_POWERS = {"³": 3, "⁴": 4, "⁶": 6, "⁹": 9}
_POWER_OF_TEN = lazy_pattern(r"10+|10{0,2}(?:[.,' ]000)+")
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


NO_SENSE, _NUMBER = Sense(WordRole.OTHER), Sense(WordRole.NUMBER)


class TermReader:
    def __init__(self, rules: Rules) -> None:
        self._vocabulary = rules.built(MeasureWords)
        lists = rules.section("values")["statements"]
        self.roles = {key_of(word): role for role in WordRole for word in lists.get(role.name.lower(), ())}
        self._first_words = {name.partition(" ")[0] for name in self.roles if " " in name}
        self._meanings = Memo(self._meaning, _REMEMBERED_WORDS)
        self._starts_name = Memo(self._starts_long_name, _REMEMBERED_WORDS)

    def terms(self, text: str) -> list[Term]:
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

    def _starts_long_name(self, word: str) -> bool:
        first = folded(word)
        return first in self._first_words or first in self._vocabulary.first_words

    def _longest_name(self, text: str, tokens: Sequence[re.Match[str]]) -> tuple[Sense, int]:
        for length in range(len(tokens), 1, -1):
            meaning = self._meanings[text[tokens[0].start() : tokens[length - 1].end()]]
            if meaning is not NO_SENSE:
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
            return self._unspaced(text) or self._unspaced_ending(text) or NO_SENSE
        return (self._thai(text) if "\u0e00" < text < "\u0e80" else self._glued(text)) or NO_SENSE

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
