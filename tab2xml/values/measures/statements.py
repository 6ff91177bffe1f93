"""What a header, a label, a title or a sentence states about the unit and scale of values."""

import re
from collections.abc import Iterator, Sequence

from tab2xml.model.memo import Memo
from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import Rules
from tab2xml.text.words import WORD, closed_up
from tab2xml.values.headers import HeaderWords
from tab2xml.values.measures.phrases import phrases_in
from tab2xml.values.measures.placement import PREAMBLE, Placement, Strength
from tab2xml.values.measures.stated import StatedMeasure, Statement
from tab2xml.values.measures.terms import Term, TermReader, WordRole
from tab2xml.values.measures.tokens import CURRENCY_SIGNS, plain, respelled
from tab2xml.values.measures.vocabulary import MeasureWords, ScaleWord, Unit

LONGEST_TEXT = 400
_REMEMBERED_TEXTS = 2**12
_SHORT_SCALES = frozenset({"m", "mn", "Mn", "MM", "k", "Cr", "Cr."})
_TELLING_ROLES = frozenset({WordRole.LEADS, WordRole.PERCENT})
_BRACKET = lazy_pattern(r"[(\[]([^()\[\]]*)[)\]]")
_TELLING_SIGN = lazy_pattern(
    rf"[(\[,:%‰{CURRENCY_SIGNS}]|/\w{{1,5}}$|[^\0-\u0dff]|000|°|[Pp]er ?cent|بال|"
    rf"[A-Z]{{3}}[mkb]|\b(?:[TMKktme]|m[nd])(?:[A-Z]{{3}}|kr|Ft)\b"
)


class Statements:
    def __init__(self, rules: Rules) -> None:
        self._terms, self._vocabulary = rules.built(TermReader), rules.built(MeasureWords)
        self._headers = rules.built(HeaderWords)
        self._own_scales = [power for power, patterns in rules.section("values")["scales"].items() if patterns]
        self._whole_headers = frozenset(rules.section("values")["units"]["whole_headers"])
        self._of_text = Memo(self._statement, _REMEMBERED_TEXTS)

    def of(self, text: str) -> Statement | None:
        return self._of_text[text[:LONGEST_TEXT]]

    def is_label(self, header: str) -> bool:
        """Whether this heads a column of units."""
        return self._terms.roles.get(closed_up(header).lower().replace(".", "").rstrip(" :")) is WordRole.LABELS

    def role_of(self, word: str) -> WordRole | None:
        return self._terms.roles.get(word)

    def starts_as_notice(self, sentence: str) -> bool:
        """A quick test of whether a sentence may say nothing but a measure."""
        first = sentence.partition(" ")[0].strip(":").lower()
        return (
            not (first.isascii() and first.isalpha())
            or first in self._terms.roles
            or first in self._vocabulary.telling_words
        )

    def has_telling_word(self, sentence: str) -> bool:
        """A quick test of whether a sentence names a scale or a currency."""
        return not self._vocabulary.telling_words.isdisjoint(WORD.findall(sentence.lower()))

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
                return Statement([StatedMeasure(None, ScaleWord(10 ** int(power)), Strength.EXPLICIT)])
        if text.lower() in self._whole_headers:
            return Statement([StatedMeasure(Unit(text), None, Strength.LOOSE)])
        text = plain(text)
        if not self._may_state(text) or ("%" in text and self._headers.says("counts_and_percentages", text)):
            return None
        text = respelled(self._headers.without_tax(text))
        statement = Statement(is_whole=True)
        for part, is_bracket in [(_BRACKET.sub(";", text), False), *((part, True) for part in _BRACKET.findall(text))]:
            self._read(part, is_bracket, text, statement)
        statement.measures = _merged(statement.measures)
        return statement if statement.measures else None

    def _may_state(self, text: str) -> bool:
        if text in self._vocabulary.symbols or _TELLING_SIGN.search(text):
            return True
        words, roles = WORD.findall(text.lower()), self._terms.roles
        is_telling = not _TELLING_ROLES.isdisjoint(map(roles.get, words[-4:] + words[:1]))
        is_telling |= text.rpartition(" ")[2] in self._vocabulary.symbols
        return is_telling or not self._vocabulary.telling_words.isdisjoint(words)

    def _read(self, part: str, is_bracket: bool, text: str, statement: Statement) -> None:
        """Add what one bracket states, or the text outside all brackets."""
        exception = self._headers.pattern("exceptions", "statements").search(part.lower())
        cut = exception.start() if exception else len(part)
        is_labelled, subject_start = False, 0
        for number, clause in enumerate(_clauses(self._terms.terms(part), cut)):
            is_excepted = clause[0].start >= cut
            if clause[-1].meaning.role is WordRole.LABELS and part[clause[-1].end :].lstrip().startswith(":"):
                is_labelled = statement.is_labelled = True
                statement.is_whole &= len(clause) == 1
                continue
            is_understood = all(word.meaning.role in PREAMBLE for word in clause) or is_excepted
            for phrase in phrases_in(clause, part):
                place = Placement(phrase, clause, part, is_bracket or is_labelled, is_tail=number > 0)
                if is_bracket and part in _SHORT_SCALES and self._is_large_amount(text):
                    phrase.unit, phrase.scale = None, self._vocabulary.scale(part)
                    strength: Strength | None = Strength.SET_OFF
                else:
                    strength = Strength.EXPLICIT if is_labelled and place.is_answer else self._strength(place, text)
                if not strength or (is_excepted and not phrase.scale):
                    continue
                stated = StatedMeasure(phrase.unit, phrase.scale, strength, phrase.is_rate, place.fills_clause)
                subject = part[subject_start : clause[phrase.first].start].lower()
                self._note_subject(stated, subject, is_excepted)
                stated.has_subject_in_brackets = is_bracket and not place.starts_clause
                stated.noun = place.noun if place.starts_clause else ""
                is_after_subject = is_bracket and place.starts_clause and not place.has_subject
                stated.subject = _before_bracket(part, text) if is_after_subject else subject
                subject_start, is_understood = clause[phrase.last].end, is_understood or place.fills_clause
                if stated.for_shares or not is_excepted:
                    statement.measures.append(stated)
                    statement.is_general |= place.has_subject or (is_bracket and place.fills_clause)
            statement.is_whole &= is_understood
        statement.exceptions += part[cut:].lower()

    def _strength(self, place: Placement, text: str) -> Strength | None:
        unit, says = place.phrase.unit, self._headers.says
        if unit and place.is_qualified and not place.phrase.scale and not place.phrase.is_rate and unit.name != "%":
            return Strength.FAINT if self._may_be_qualified(unit, place.written, text) else None
        if place.phrase.is_unlisted:
            return Strength.SET_OFF if place.is_set_off else None
        if unit and unit.is_ambiguous and not place.phrase.scale:
            is_alone = place.is_set_off and place.fills_clause
            if unit.is_money and is_alone and says("amounts", text):
                return Strength.SET_OFF  # `Price (PHP)`
            if not unit.is_money and not self._names_dimension(place, text):
                is_faint = is_alone and place.is_whole_part and place.written in self._vocabulary.bracketed
                return Strength.FAINT if is_faint else None
        if unit and unit.name in self._vocabulary.counts and re.search(rf"\({re.escape(unit.name)}\)[^ \d(]", text):
            return None  # inside a name: `首台(套)设备补助`
        is_symbol = place.written in self._vocabulary.symbols
        is_count = place.written in self._vocabulary.counts  # as `head` is, but not in a `well head`
        may_end = (
            is_symbol and not is_count and (self._vocabulary.may_end_header(place.written) or says("dimensions", text))
        )
        return place.strength(is_symbol=is_symbol, may_end_header=may_end)

    def _may_be_qualified(self, unit: Unit, written: str, text: str) -> bool:
        """Only a symbol: `(Euro area)` and `(min. order)` state no unit."""
        if unit.is_money:
            return self._vocabulary.is_currency(written) and not written.istitle()
        is_dimension = written in self._vocabulary.symbols and self._headers.says("dimensions", text)
        return self._vocabulary.may_end_header(written) or (is_dimension and written not in ("in", "min"))

    def _is_large_amount(self, text: str) -> bool:
        """`Revenue (m)` is in millions, and `Cap height (m)` in metres."""
        return self._headers.says("large_amounts", text) and not self._headers.says("dimensions", text)

    def _names_dimension(self, place: Placement, text: str) -> bool:
        """`Height (m)`, `Länge in m` and `Time(s)`, but not `Size(s)`."""
        if place.written == "s" and "(s)" in text and " (s)" not in text:
            return self._headers.says("times", text)
        return (place.fills_clause or place.is_led_to_end) and self._headers.says("dimensions", text)

    def _note_subject(self, stated: StatedMeasure, subject: str, is_excepted: bool) -> None:
        """Whether the words before a scale keep it to money, or to shares."""
        names_shares = self._headers.says("share_exceptions", subject)
        names_money = any(map(self._vocabulary.is_money, WORD.findall(subject)[:3])) or "$" in subject
        names_more = names_money or (not is_excepted and " and " in subject.strip().removeprefix("and "))
        if stated.unit and stated.unit.name.lower() in self._vocabulary.shares:
            stated.for_shares = True
        elif stated.scale and not stated.unit:
            stated.for_shares, stated.for_money = names_shares and not names_more, names_money and not names_shares
            if stated.for_money and subject.startswith("dollar "):
                stated.unit = self._vocabulary.unit("dollar")


def _before_bracket(part: str, text: str) -> str:
    """The words that a bracket follows, back to the bracket before it."""
    return text.partition(f"({part})")[0].rpartition(")")[2].lower() if f"({part})" in text else ""


def _clauses(words: Sequence[Term], cut: int) -> Iterator[list[Term]]:
    """The words between commas and the like. The exceptions, from `cut` on, are a clause of their own."""
    clause: list[Term] = []
    for word in words:
        if clause and (word.meaning.role is WordRole.STOP or clause[0].start < cut <= word.start):
            yield clause
            clause = []
        if word.meaning.role is not WordRole.STOP:
            clause.append(word)
    if clause:
        yield clause


def _merged(measures: list[StatedMeasure]) -> list[StatedMeasure]:
    """One measure from a unit and a scale that stand apart: `(short tons, thousands)`."""
    money = [each for each in measures if each.is_money]
    if any(each.scale for each in money) and not any(each.is_percent for each in measures):
        # `USD ($), $ in millions` names one currency three times.
        return [each for each in measures if each.scale or each not in money]
    units = [each for each in measures if each.unit and not (each.scale or each.is_percent or each.for_shares)]
    scales = [each for each in measures if each.scale and not each.unit and not each.for_shares]
    if len(units) != 1 or len(scales) != 1 or units[0].strength < Strength.SET_OFF > scales[0].strength:
        return measures
    scales[0].unit = units[0].unit
    return [each for each in measures if each is not units[0]]
