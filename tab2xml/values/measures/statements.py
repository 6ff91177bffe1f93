"""What a header, a label, a title or a sentence states about the unit and scale of values.

A phrase counts by where it stands: `Sales ($ million)` states a measure, and `Cities of over 1 million` does not.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum
from typing import NamedTuple

from tab2xml.model.memo import Memo
from tab2xml.settings import Rules
from tab2xml.text.numbers import YEAR_PATTERN, is_year
from tab2xml.text.words import WORD
from tab2xml.values.headers import Headers
from tab2xml.values.measures.phrases import Phrase, Phrases, Role, Word
from tab2xml.values.measures.tokens import CURRENCY_SIGNS, plain
from tab2xml.values.measures.vocabulary import Scale, Unit, Vocabulary

LONGEST_TEXT = 400
_REMEMBERED_TEXTS = 2**12
_BRACKET = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_BRACKETED_ASIDE = re.compile(rf"\((?:{YEAR_PATTERN}|\d|\*+)\)")
_TELLING_SIGN = re.compile(
    rf"[(\[,:%‰{CURRENCY_SIGNS}\u0e00-\U0010ffff]|000|[A-Z]{{3}}[mkb]|\b[TMktm](?:[A-Z]{{3}}|kr)\b"
)
_SPACE_IN_UNSPACED = re.compile("(?<=[\u3040-\ud7a3]) (?=[\u3040-\ud7a3])")
_PREAMBLE = frozenset({Role.LEADS, Role.LABELS, Role.SUBJECTS, Role.FILLERS, Role.LINKS})
_LEAST_MULTIPLIER = 1000


class Strength(IntEnum):
    """How surely a phrase is meant as a measure. A text further from the values needs more."""

    LOOSE = 1
    """A word of a header: `Price $`, `% change`."""
    SET_OFF = 2
    """In brackets, after a comma or after "in": `Area (km²)`."""
    EXPLICIT = 3
    """It can be nothing else: `(in millions)`, `Unit: kg`."""


@dataclass(slots=True)
class Stated:
    unit: Unit | None
    scale: Scale | None
    strength: Strength
    is_rate: bool = False
    is_own_clause: bool = False
    """Brackets or the whole text hold nothing else, so that `(dollars)` means dollars and not millions of them."""
    for_shares: bool = False
    for_money: bool = False
    """Its subject is money, as in "dollar amounts in millions"."""

    @property
    def is_percent(self) -> bool:
        return self.unit is not None and self.unit.name == "%"


@dataclass(slots=True, eq=False)
class Statement:
    measures: list[Stated] = field(default_factory=list)
    """Several in `(Unit: € million, %)` and in "income in millions and shares in thousands"."""
    exceptions: str = ""
    """What follows "except", in lower case."""
    is_labelled: bool = False
    """It says `Unit:`."""
    is_whole: bool = False
    """The text says nothing else."""
    is_general: bool = False
    """It is said of "amounts" or "figures" at large, or stands alone in brackets."""

    @property
    def is_of_amounts(self) -> bool:
        return any(each.scale or (each.unit and each.unit.is_money) for each in self.measures)


class Source(Enum):
    """Where a statement stands, nearest to the value first."""

    UNIT_CELL = "a row or column of units"
    LABEL = "the row's label"
    SECTION = "the section's label"
    HEADER = "the header"
    TOP_ROW = "the top of the table"
    TITLE = "the title"
    ABOVE = "the text above"
    BELOW = "the text below"
    EARLIER_PART = "the table that it continues"
    DOCUMENT = "the document"


class Notice(NamedTuple):
    """A statement for a whole table."""

    statement: Statement
    source: Source


class Statements:
    def __init__(self, rules: Rules) -> None:
        self._phrases, self._vocabulary = rules.built(Phrases), rules.built(Vocabulary)
        self._headers = rules.built(Headers)
        self._own_scales = [power for power, patterns in rules.section("values")["scales"].items() if patterns]
        self._of_text = Memo(self._statement, _REMEMBERED_TEXTS)

    def of(self, text: str) -> Statement | None:
        return self._of_text[text[:LONGEST_TEXT]]

    def is_label(self, header: str) -> bool:
        """Whether this heads a column of units."""
        return self._phrases.roles.get(header.lower().rstrip(" :")) is Role.LABELS

    def starts_as_notice(self, sentence: str) -> bool:
        """A quick test of whether a sentence may say nothing but a measure."""
        first = sentence.partition(" ")[0].strip(":").lower()
        return (
            not (first.isascii() and first.isalpha())
            or first in self._phrases.roles
            or first in self._vocabulary.telling_words
        )

    def may_be_unit(self, text: str) -> bool:
        """A quick test of one cell."""
        statement = self.of(text) if not text.isalpha() or not text.isascii() else None
        return (
            text in self._vocabulary.symbols
            or bool(statement and statement.is_whole)
            or text.strip("()（）") in self._vocabulary.symbols
        )

    def _statement(self, text: str) -> Statement | None:
        for power in self._own_scales:
            if self._headers.pattern(power, "scales").search(text.lower()):
                return Statement([Stated(None, Scale(10 ** int(power)), Strength.EXPLICIT)])
        text = plain(text)
        if not self._may_state(text) or ("%" in text and self._headers.says("counts_and_percentages", text)):
            return None
        text = _BRACKETED_ASIDE.sub(" ", text if text.isascii() else _SPACE_IN_UNSPACED.sub("", text))
        statement = Statement(is_whole=True)
        for part, is_bracket in [(_BRACKET.sub(";", text), False), *((part, True) for part in _BRACKET.findall(text))]:
            self._read(part, is_bracket, text, statement)
        statement.measures = _merged(statement.measures)
        return statement if statement.measures else None

    def _may_state(self, text: str) -> bool:
        if text in self._vocabulary.symbols or _TELLING_SIGN.search(text):
            return True
        words, roles = WORD.findall(text.lower()), self._phrases.roles
        is_telling = any(roles.get(word) in (Role.LEADS, Role.PERCENT) for word in words[-4:] + words[:1])
        return is_telling or not self._vocabulary.telling_words.isdisjoint(words)

    def _read(self, part: str, is_bracket: bool, text: str, statement: Statement) -> None:
        """Add what one bracket states, or the text outside all brackets."""
        exception = self._headers.pattern("exceptions", "statements").search(part.lower())
        cut = exception.start() if exception else len(part)
        is_labelled, subject_start = False, 0
        for number, clause in enumerate(_clauses(self._phrases.words(part), cut)):
            is_excepted = clause[0].start >= cut
            if clause[-1].meaning.role is Role.LABELS and part[clause[-1].end :].lstrip().startswith(":"):
                is_labelled = statement.is_labelled = True
                statement.is_whole &= len(clause) == 1
                continue
            is_understood = all(word.meaning.role in _PREAMBLE for word in clause) or is_excepted
            for phrase in self._phrases.in_words(clause, part):
                place = _Place(phrase, clause, part, is_bracket or is_labelled, is_tail=number > 0)
                strength = Strength.EXPLICIT if is_labelled and place.fills_clause else self._strength(place, text)
                if not strength or (is_excepted and not phrase.scale):
                    continue
                stated = Stated(phrase.unit, phrase.scale, strength, phrase.is_rate, place.fills_clause)
                self._note_subject(stated, part[subject_start : clause[phrase.first].start].lower())
                subject_start, is_understood = clause[phrase.last].end, is_understood or place.fills_clause
                if stated.for_shares or not is_excepted:
                    statement.measures.append(stated)
                    statement.is_general |= place.has_subject or (is_bracket and place.fills_clause)
            statement.is_whole &= is_understood
        statement.exceptions += part[cut:].lower()

    def _note_subject(self, stated: Stated, subject: str) -> None:
        """Whether the words before a scale keep it to money, or to shares."""
        names_shares = self._headers.says("share_exceptions", subject)
        names_money = any(map(self._vocabulary.is_money, WORD.findall(subject)[:3])) or "$" in subject
        names_more = names_money or " and " in subject.strip().removeprefix("and ")
        if stated.unit and stated.unit.name.lower() in self._vocabulary.shares:
            stated.for_shares = True
        elif stated.scale and not stated.unit:
            stated.for_shares, stated.for_money = names_shares and not names_more, names_money and not names_shares

    def _strength(self, place: "_Place", text: str) -> Strength | None:
        phrase = place.phrase
        unit, scale = phrase.unit, phrase.scale
        if place.is_quantity:
            return None
        if scale and phrase.has_figure:
            return place.strength_of_figure()
        if scale:
            return place.strength_of_scale()
        if not unit or (unit.is_ambiguous and not self._allows_ambiguous(place, unit, text)):
            return None
        if unit.name == "%":
            return place.strength_of_percent()
        if place.fills_clause and place.is_set_off:
            return Strength.EXPLICIT if place.is_led else Strength.SET_OFF
        if place.is_led and (place.ends_clause or (place.is_set_off and place.starts_clause)):
            is_explicit = unit.is_money and (place.starts_clause or place.has_subject)
            return Strength.EXPLICIT if is_explicit else Strength.SET_OFF
        if unit.is_money:
            is_name = place.written.isalpha() and place.written.istitle() and not place.fills_clause
            return Strength.LOOSE if place.ends_clause and not is_name else None
        # Without brackets, a name with a capital is as likely a person or a column's own name: `Smith, Miles`.
        is_symbol = place.written in self._vocabulary.symbols and not place.written.isupper()
        if place.fills_clause and (is_symbol or phrase.is_rate or (place.is_tail and not place.written[0].isupper())):
            return Strength.SET_OFF if place.is_tail else Strength.LOOSE
        return None

    def _allows_ambiguous(self, place: "_Place", unit: Unit, text: str) -> bool:
        if unit.is_money:
            return place.is_led and place.ends_clause
        is_plural_ending = place.written == "s" and " (s)" not in text
        return place.fills_clause and not is_plural_ending and self._headers.says("dimensions", text)


class _Place:
    """Where a phrase stands in its clause."""

    def __init__(self, phrase: Phrase, clause: Sequence[Word], part: str, is_set_off: bool, is_tail: bool) -> None:
        self.phrase, self.is_set_off, self.is_tail = phrase, is_set_off, is_tail
        before, after = clause[: phrase.first], clause[phrase.last + 1 :]
        roles = [word.meaning.role for word in before]
        self.written = part[clause[phrase.first].start : clause[phrase.last].end]
        self.has_subject = Role.SUBJECTS in roles
        self.starts_clause = _PREAMBLE.issuperset(roles)
        # Figures at the very end are footnote marks or years.
        is_last = not after or (len(after) == 1 and after[0].meaning.role is Role.NUMBER and not self._is_sign)
        self.ends_clause = is_last or phrase.is_rate
        self.fills_clause = self.starts_clause and self.ends_clause
        self.is_before_noun = len(after) == 1 and not phrase.unit and part[after[0].start : after[0].end].islower()
        self.is_followed_by_of = bool(after) and after[0].meaning.role is Role.LINKS
        while roles and roles[-1] is Role.LINKS:
            roles.pop()
        self.is_led = roles[-1:] == [Role.LEADS] and Role.NUMBER not in roles[-2:]
        follows_figure = roles[-1:] == [Role.NUMBER] and not _is_date(before[-1], part)
        precedes_figure = bool(after) and after[0].meaning.role is Role.NUMBER and self._is_sign
        self.is_quantity = follows_figure or precedes_figure or roles[-1:] in ([Role.RATES], [Role.COMPARISONS])
        """It is part of an amount or a rate: `$5 million`, `per million`."""

    @property
    def _is_sign(self) -> bool:
        return not self.written[-1].isalpha() or self.written.isupper()

    def strength_of_figure(self) -> Strength | None:
        """`in 1.000 EUR` and `(1,000 t)` are scales. `1,000 m` and `(100 g)` are sizes."""
        unit, scale = self.phrase.unit, self.phrase.scale
        if not scale or (scale.factor or 0) < _LEAST_MULTIPLIER or (unit and unit.name == "%"):
            return None
        if self.is_led and (self.ends_clause or self.is_set_off):
            return Strength.EXPLICIT
        if self.starts_clause and (self.ends_clause or self.is_before_noun) and (self.is_set_off or self.is_tail):
            return Strength.SET_OFF
        is_bulk = unit and not unit.is_money and len(unit.name) > 4 and unit.name.endswith("s")
        return Strength.LOOSE if is_bulk and self.ends_clause else None

    def strength_of_scale(self) -> Strength | None:
        unit, scale = self.phrase.unit, self.phrase.scale
        if unit and unit.is_money:
            return Strength.EXPLICIT if self.is_led or self.starts_clause or self.has_subject else Strength.SET_OFF
        if scale and scale.is_letter:
            is_word = (
                scale.factor
                and not unit
                and len(self.written) > 2
                and self.fills_clause
                and (self.is_set_off or self.is_led)
            )
            return Strength.SET_OFF if is_word else None
        if self.is_led:
            is_prose = self.is_followed_by_of and not (self.is_set_off or self.starts_clause)
            return None if is_prose and not unit else Strength.EXPLICIT
        if self.starts_clause and (self.is_set_off or self.ends_clause or (self.is_tail and unit)):
            return Strength.EXPLICIT if self.is_set_off and self.ends_clause else Strength.SET_OFF
        is_name = self.written.isalpha() and self.written[-1] != "s" and len(self.written) > 4
        return Strength.LOOSE if self.ends_clause and (self.is_set_off or not is_name) else None

    def strength_of_percent(self) -> Strength | None:
        if self.is_led or (
            self.starts_clause and (self.is_set_off or self.is_tail) and (self.ends_clause or self.is_followed_by_of)
        ):
            return Strength.EXPLICIT if self.is_led and self.starts_clause else Strength.SET_OFF
        return Strength.LOOSE if self.written == "%" or self.starts_clause or self.ends_clause else None


def _is_date(word: Word, part: str) -> bool:
    """A number that dates what follows it, as in `2005 $ millions` and `2010/02 1000 persons`."""
    return (
        is_year(part[word.start : word.end])
        or part[word.start - 1 : word.start] in ("/", "-", "–", "Q")
        or part[word.end : word.end + 1] == ")"
    )


def _clauses(words: Sequence[Word], cut: int) -> Iterator[list[Word]]:
    """The words between commas and the like. The exceptions, from `cut` on, are a clause of their own."""
    clause: list[Word] = []
    for word in words:
        if clause and (word.meaning.role is Role.STOP or clause[0].start < cut <= word.start):
            yield clause
            clause = []
        if word.meaning.role is not Role.STOP:
            clause.append(word)
    if clause:
        yield clause


def _merged(measures: list[Stated]) -> list[Stated]:
    """One measure from a unit and a scale that stand apart: `(short tons, thousands)`."""
    units = [each for each in measures if each.unit and not (each.scale or each.is_percent or each.for_shares)]
    scales = [each for each in measures if each.scale and not each.unit and not each.for_shares]
    if len(units) != 1 or len(scales) != 1 or units[0].strength < Strength.SET_OFF > scales[0].strength:
        return measures
    scales[0].unit = units[0].unit
    return [each for each in measures if each is not units[0]]
