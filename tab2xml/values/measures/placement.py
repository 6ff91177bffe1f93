"""A phrase counts by where it stands: `Sales ($ million)` states a measure, and `Cities of over 1 million` does not."""

from collections.abc import Sequence
from enum import IntEnum

from tab2xml.model.patterns import lazy_pattern
from tab2xml.text.numbers import is_year
from tab2xml.values.measures.phrases import MeasurePhrase
from tab2xml.values.measures.terms import Term, WordRole
from tab2xml.values.measures.vocabulary import ScaleWord, Unit

PREAMBLE = frozenset({WordRole.LEADS, WordRole.LABELS, WordRole.SUBJECTS, WordRole.FILLERS, WordRole.LINKS})
"""The words that may stand before a phrase that fills its clause: "all amounts are in"."""
_QUOTIENT = lazy_pattern(r"[a-zµμ]\w{0,3}/(?:100 ?)?[^\W\d]\w{0,2}")
_ABOVE = frozenset({"above", "below", "über", "boven", "sobre"})
"""A datum follows: `in m above sea level`."""
_LEAST_BARE_SCALE = 1000
_LONGEST_ABBREVIATION = 4


class Strength(IntEnum):
    """How surely a phrase is meant as a measure. A text further from the values needs more."""

    FAINT = 1
    """Only a header's brackets make it a unit: `Arrival (q)`, `Emissions (Mt CO2e)`."""
    LOOSE = 2
    """A word of a header: `Price $`, `% change`."""
    SET_OFF = 3
    """In brackets, after a comma or after "in": `Area (km²)`."""
    EXPLICIT = 4
    """It can be nothing else: `(in millions)`, `Unit: kg`."""


class Placement:
    """Where a phrase stands in its clause."""

    def __init__(
        self, phrase: MeasurePhrase, clause: Sequence[Term], part: str, is_set_off: bool, is_tail: bool
    ) -> None:
        """The clause `is_set_off` in brackets or after `Unit:`, and `is_tail` after a comma."""
        self.phrase, self.is_set_off, self._is_tail = phrase, is_set_off, is_tail
        before, after = clause[: phrase.first], clause[phrase.last + 1 :]
        roles = [word.meaning.role for word in before]
        self.written = part[clause[phrase.first].start : clause[phrase.last].end]
        self.has_subject = WordRole.SUBJECTS in roles
        self.starts_clause = PREAMBLE.issuperset(roles)
        is_before_number = bool(after) and after[0].meaning.role is WordRole.NUMBER
        leads_number = is_before_number and (not self.written[-1].isalpha() or self.written.isupper())
        # A figure at the very end is a footnote mark or a year.
        self._ends_clause = not after or phrase.is_rate or (len(after) == 1 and is_before_number and not leads_number)
        self._ends_clause |= bool(phrase.scale) and _is_and_percent(after)
        # What follows "All prices are in euros" is a remark.
        self._ends_clause |= (
            self.has_subject and self.starts_clause and not is_before_number and WordRole.LEADS in roles
        )
        is_above = roles[-1:] == [WordRole.LEADS] and bool(after) and part[after[0].start : after[0].end] in _ABOVE
        self._ends_clause |= is_above
        self.fills_clause = self.starts_clause and self._ends_clause
        self.is_answer = self.fills_clause or (roles == [WordRole.OTHER] and not after)
        """After `Unit:`, one more word may stand before it: `annual %`."""
        self.is_whole_part = self.written == part.strip()
        """Nothing else is in its brackets: `(h)`, but not the marks of notes in `(e, h)`."""
        is_worded = bool(after) and after[0].meaning.role in (WordRole.OTHER, WordRole.COMPARISONS)
        self.is_qualified = is_set_off and not before and is_worded and part[after[0].start].isalpha()
        """It opens a bracket, and other words follow: `(m a.s.l.)`."""
        self.noun = _noun(after, part) if after and not phrase.unit else ""
        """What a scale counts, if that is in no list: `(thousands of households)`."""
        self._is_before_of = bool(after) and after[0].meaning.role is WordRole.LINKS
        while roles and roles[-1] in (WordRole.LINKS, WordRole.FILLERS):
            roles.pop()
        is_named = bool(phrase.unit) and not phrase.has_figure
        self._is_led = roles[-1:] == [WordRole.LEADS] and (is_named or WordRole.NUMBER not in roles[-2:])
        """It follows "in", and not as in `1 in 1000`."""
        self.is_led_to_end = self._is_led and (not after or is_above)
        follows_number = roles[-1:] == [WordRole.NUMBER] and not _is_date_or_mark(before[-1], part)
        if follows_number and self.written == "%":
            follows_number = not part.endswith(("-", "–"), 0, before[-1].start)  # the share of those aged `0–14 %`
        follows_number |= roles[-2:] == [WordRole.NUMBER, WordRole.OTHER] and self.written == "pct"  # `95th pct`
        self._is_share_of = self._is_before_of and part[: clause[phrase.first].start].lower().endswith(("as a ", "as "))
        """`as a percentage of sales`"""
        self._is_in_amount = follows_number or leads_number or roles[-1:] in ([WordRole.RATES], [WordRole.COMPARISONS])
        """It is part of an amount or a rate: `$5 million`, `per million`."""

    def strength(self, *, is_symbol: bool, may_end_header: bool) -> Strength | None:
        """None if the phrase is not meant as a measure."""
        unit, scale = self.phrase.unit, self.phrase.scale
        if self._is_share_of and unit and unit.name == "%":
            return Strength.LOOSE
        if self._is_in_amount:
            return None
        if scale:
            is_abbreviated = scale.is_letter or self.phrase.has_figure
            # `TOP 1000` is not in Tongan money, and a cricketer's `100s` are counted one by one.
            if (unit and unit.is_money and unit.is_ambiguous and is_abbreviated and not self._is_led) or (
                (self.phrase.has_figure or not unit) and (scale.factor or _LEAST_BARE_SCALE) < _LEAST_BARE_SCALE
            ):
                return None
            return self._of_figure(unit) if self.phrase.has_figure else self._of_scale(unit, scale)
        if not unit:
            return None
        if unit.name == "%":
            return self._of_percent()
        ends_header = may_end_header and self._ends_clause and not unit.is_money  # `Weight kg`
        is_quotient = bool(_QUOTIENT.fullmatch(self.written)) and not unit.is_ambiguous  # `CO2 g/km`
        return self._of_unit(unit, is_symbol) or (Strength.LOOSE if ends_header or is_quotient else None)

    def _of_figure(self, unit: Unit | None) -> Strength | None:
        """`in 1.000 EUR`, `(1,000 t)` and `1000 persons` are scales. `1,000 m` is a race."""
        if unit and unit.name == "%":
            return None
        if self._is_led and (self._ends_clause or self.is_set_off):
            return Strength.EXPLICIT
        if self.starts_clause and (self._ends_clause or self.noun.islower()) and (self.is_set_off or self._is_tail):
            return Strength.SET_OFF
        if self.fills_clause and unit and " x " in self.written:
            return Strength.SET_OFF  # `€ x 1.000`
        is_bulk = unit and unit.name.lower() in ("persons", "tonnes", "tons")
        return Strength.LOOSE if is_bulk and self._ends_clause else None

    def _of_scale(self, unit: Unit | None, scale: ScaleWord) -> Strength | None:
        if unit and unit.is_money:
            if self._is_led or self.starts_clause or self.has_subject:
                return Strength.EXPLICIT
            is_class = scale.is_letter and self.written[0].isupper() and self.written[1] == " "  # `Series B $`
            return None if is_class else Strength.SET_OFF
        if scale.is_letter:
            # `(Mil)`, `(mn bbl)` and `(bin ton)`, but not `(mn)`
            is_word = self.written.find(" ") > 1 if unit else len(self.written) > 2
            is_apart = self.starts_clause and (self.is_set_off or self._is_tail)
            is_placed = (is_apart or self._is_led) and (self._ends_clause or bool(self.noun and scale.by_language))
            return Strength.SET_OFF if is_word and is_placed else None
        if self._is_led:
            is_prose = self._is_before_of and not (self.is_set_off or self.starts_clause)  # `in millions of homes`
            return None if is_prose and not unit else Strength.EXPLICIT
        if self.starts_clause and (self.is_set_off or self._ends_clause or (self._is_tail and (unit or self.noun))):
            return Strength.EXPLICIT if self.is_set_off and self._ends_clause else Strength.SET_OFF
        # `Trips thousands` and `Umsatz Mio.` state a scale, and `Win a Million` does not.
        is_name = self.written.isalpha() and self.written[-1] != "s" and len(self.written) > _LONGEST_ABBREVIATION
        return Strength.LOOSE if self._ends_clause and (self.is_set_off or not is_name) else None

    def _of_percent(self) -> Strength | None:
        if self._is_led or (self.has_subject and self.fills_clause):
            return Strength.EXPLICIT if self.starts_clause else Strength.SET_OFF
        if self.starts_clause and (self.is_set_off or self._is_tail) and (self._ends_clause or self._is_before_of):
            return Strength.SET_OFF
        is_sure = self.written == "%" or self.written.lower().endswith(" change")
        return Strength.LOOSE if is_sure or self.starts_clause or self._ends_clause else None

    def _of_unit(self, unit: Unit, is_symbol: bool) -> Strength | None:
        if unit.is_money and unit.is_ambiguous and not (self._is_led and self._ends_clause):
            return None
        if self.fills_clause and self.is_set_off:
            return Strength.EXPLICIT if self._is_led else Strength.SET_OFF
        if self._is_led and (self._ends_clause or (self.is_set_off and self.starts_clause)):
            signs = self.starts_clause, self.has_subject
            return Strength.EXPLICIT if all(signs) or (unit.is_money and any(signs)) else Strength.SET_OFF
        if unit.is_money and not (self._is_tail and self.fills_clause):
            is_name = self.written.isalpha() and self.written.istitle() and not self.fills_clause
            return Strength.LOOSE if self._ends_clause and not is_name else None
        # Without brackets, a word with a capital is as likely a person or a column's own name: `Smith, Miles`, `GB`.
        is_plain = (
            unit.is_money
            or (is_symbol and not self.written.isupper())
            or (self._is_tail and not self.written[0].isupper())
            or (self.written >= "\u3040" and len(self.written) > 2)
        )
        if self.fills_clause and (is_plain or self.phrase.is_rate):
            return Strength.SET_OFF if self._is_tail else Strength.LOOSE
        return None


def _noun(after: Sequence[Term], part: str) -> str:
    words = after[after[0].meaning.role is WordRole.LINKS :]
    noun = part[words[0].start : words[0].end] if len(words) == 1 and words[0].meaning.role is WordRole.OTHER else ""
    return noun if len(noun) > 2 and not noun.isupper() and not noun.endswith("ed") else ""


def _is_and_percent(words: Sequence[Term]) -> bool:
    """A short word and "percent", as after `thousands of persons`, name a second measure."""
    is_two = len(words) == 2 and words[1].meaning.role is WordRole.PERCENT
    return is_two and words[0].end - words[0].start < _LONGEST_ABBREVIATION


def _is_date_or_mark(number: Term, part: str) -> bool:
    """A number that is no amount of what follows it: `2005 $ millions`, `2010/02 1000 persons`, `CO2 g/km`."""
    before, after = part[number.start - 1 : number.start], part[number.end : number.end + 1]
    is_season = before in ("-", "–") and is_year(part[number.start - 5 : number.start - 1])
    ends_code = (before == "/" or before.isupper()) and not after.isalpha()  # but `R10000/174MHz` ends in an amount
    return is_year(part[number.start : number.end]) or is_season or ends_code or after == ")"
