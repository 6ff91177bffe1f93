"""What stands before and after the digits of a cell: a currency, a unit, a word for a scale."""

from typing import NamedTuple

from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import Rules
from tab2xml.text.months import is_month_name
from tab2xml.values.headers import HeaderWords
from tab2xml.values.measures.phrases import whole_phrase
from tab2xml.values.measures.terms import TermReader
from tab2xml.values.measures.vocabulary import MeasureWords, ScaleWord, is_letter

_NOUN = lazy_pattern(r"(?:[^\W\d_]|[\u0900-\u0e4e]){2,15}")
_FIGURE_AND_WORDS = lazy_pattern(r"[^9]{0,4}9[9., ]*[^9]{3,24}")
_FOR_EACH = lazy_pattern(r"(?:/ ?|\b(?:per|pro|par|por|al|a|za) )([^\W\d_]{1,15}(?: ?/ ?[^\W\d_]{1,15}| ft)?)\.?$")
_LONGEST_COUNTER, _LONGEST_SYMBOL = 2, 5
_GROUP_LETTERS = lazy_pattern("a?b?c?d?e?f?")
_SPACED_SIGN = lazy_pattern(r"(?:US|CA|AU|NZ|HK|SG|NT|C|A|R) \$")
_SCALE_AND_NOUN = lazy_pattern(r"(\S+) ([^\W\d_]{3,15})")
# After a number these name a month, a day or an hour, and after four digits a year.
_CALENDAR_UNITS = frozenset("月日월일時时시号")
_YEAR_UNITS = frozenset({"年", "년", "г", "г.", "год", "года", "році", "rok", "roku", "metai", "y", "m", "s"})


class Affix(NamedTuple):
    unit: str | None = None
    """As written."""
    scale: ScaleWord | None = None
    is_money: bool = False
    letter: str = ""
    """A letter that is a scale only if the column bears it out: `53.71B`. `unit` is what else it may be."""
    is_unknown: bool = False
    """The unit is in no list, as in `3 bedrooms`."""
    may_be_flag: bool = False
    """Among bare numbers, the letter of `987.0 p` says that the figure is provisional."""
    group_letters: str = ""
    """In a comparison of means, `12.5a` and `11.2ab` do not differ significantly."""
    topic: str = ""
    """What the header has to speak of: `#1` is a number under "Rank", and `R500` under "Price"."""


NO_AFFIX = Affix()


class Affixes:
    def __init__(self, rules: Rules) -> None:
        self._vocabulary, self._terms = rules.built(MeasureWords), rules.built(TermReader)
        self._remarks = tuple(rules.section("values")["units"]["remarks"])
        self._flag_letters = frozenset(rules.section("values")["units"]["flag_letters"])
        self._headers = rules.built(HeaderWords)

    def without_remark(self, shape: str) -> str:
        """`9,999 (p)` and `9,99 € TTC` without what follows the figure and its unit."""
        if shape.endswith(self._remarks):
            return shape.removesuffix(next(filter(shape.endswith, self._remarks)))
        rest = self._headers.without_tax(shape) if _FIGURE_AND_WORDS.fullmatch(shape) else shape
        return rest if shape.startswith(rest) else shape

    def of(self, lead: str, trail: str, is_spaced: bool, digits: str) -> Affix | None:
        """None if the cell is no number with these words around it. `digits` is the shape of the figure."""
        if not lead:
            return self._after(trail, is_spaced, digits)
        # Turkish writes `%12`.
        if lead == "%":
            return None if trail else Affix("%")
        if lead == "금":  # Korean documents write it before a sum
            return self._after(trail, is_spaced, digits) if trail.endswith("원") else None
        if lead == "#":
            return None if trail or not digits.isdigit() else Affix(topic="ordinals")
        if lead == "€.":  # as Italians abbreviate
            lead = "€"
        if (topic := self._currency_topic(lead, digits)) is None:
            return None
        if not trail or (scale := self._vocabulary.scale(trail)):
            return Affix(lead, scale if trail else None, is_money=True, topic=topic)
        if rate := _FOR_EACH.fullmatch(trail):
            return Affix(f"{lead}/{rate[1]}", is_money=True, topic=topic)
        after = self._after(trail, is_spaced, digits)
        return after if after and after.is_money else None  # `$5 USD`

    def _currency_topic(self, text: str, digits: str) -> str | None:
        """None if this is no currency. `PHP 1,200` is money, and `PHP 5.3` only under a header of prices."""
        if self._vocabulary.is_currency(text) or _SPACED_SIGN.fullmatch(text):
            return ""
        if text >= "\u3040":
            return "" if self._vocabulary.is_money(text) else None  # `人民币1,500元`
        if len(text) > _LONGEST_SYMBOL or len(text + digits) == 2 or not self._vocabulary.may_be_currency(text):
            return None
        is_sure = _is_amount(digits) if len(text) > 2 else "9,999" in digits or "9 999" in digits
        return "" if is_sure else "prices"

    def _after(self, trail: str, is_spaced: bool, digits: str) -> Affix | None:
        vocabulary = self._vocabulary
        is_calendar = trail in _CALENDAR_UNITS or (
            digits == "9999" and trail in _YEAR_UNITS and not (is_spaced and is_letter(trail))
        )
        if is_calendar or not trail:
            return None if trail else NO_AFFIX
        known = vocabulary.symbols.get(trail)
        if known and is_letter(trail) and not is_spaced and trail not in vocabulary.attached:
            known = None
        if "." in digits and _GROUP_LETTERS.fullmatch(trail):
            return Affix(known and trail, may_be_flag=is_spaced and trail in self._flag_letters, group_letters=trail)
        if trail.isupper() or trail == "k":
            scale = vocabulary.scale(trail)
            if scale and scale.is_letter and is_letter(trail):
                return Affix(known and known.name, scale, letter=trail)
        if is_spaced and trail in self._flag_letters:
            return Affix(known and trail, is_money=bool(known and known.is_money), may_be_flag=True)
        if known:
            return Affix(trail, is_money=known.is_money)
        if trail == "p" and "." in digits and not is_spaced:  # pence; `1080p` is a screen
            return Affix(trail)
        rate = _FOR_EACH.search(trail)
        if rate and vocabulary.is_money(currency := trail[: rate.start()].rstrip() or None):
            return Affix(f"{currency}/{rate[1]}", is_money=True)
        affix = None if is_letter(trail) else self._in_words(trail, is_spaced, digits)
        if (not affix or affix.is_unknown) and is_spaced and len(trail) > 1 and vocabulary.may_be_currency(trail):
            return Affix(trail, is_money=True, topic="prices")
        return affix

    def _in_words(self, trail: str, is_spaced: bool, digits: str) -> Affix | None:
        if not (trail[0].isalpha() or trail[0] == "/" or self._vocabulary.unit(trail.partition("/")[0])):
            return None
        if phrase := whole_phrase(self._terms.terms(trail), trail):
            unit, scale = phrase.unit, phrase.scale
            if scale and scale.is_letter and not (unit and unit.is_money):
                return Affix(None, scale, letter=trail) if not unit and len(trail) > 1 and trail != "MM" else None
            if unit and not scale:
                is_doubtful = unit.is_ambiguous and not (unit.is_money and _is_amount(digits))
                if is_doubtful or (not unit.is_money and is_month_name(trail)):
                    return None
                return Affix(trail, is_money=unit.is_money)
            return Affix(unit and unit.name, scale, bool(unit and unit.is_money))
        match = _SCALE_AND_NOUN.fullmatch(trail)
        scale = self._vocabulary.scale(match[1]) if match else None
        if match and scale and (match[1] == "k" or not scale.is_letter) and self._is_noun(match[2]):
            return Affix(match[2], scale)
        if trail >= "\u3040":
            is_noun = (
                len(trail) <= _LONGEST_COUNTER and trail.isalpha() and self._vocabulary.not_counters.isdisjoint(trail)
            )
        else:
            is_noun = is_spaced and not trail.isupper() and self._is_noun(trail.lower().removesuffix("."))
        return Affix(trail, is_unknown=True) if is_noun and digits != "9999" else None

    def _is_noun(self, word: str) -> bool:
        is_word = _NOUN.fullmatch(word) and word == word.lower() and word not in self._vocabulary.not_nouns
        return bool(is_word) and word not in self._terms.roles and not is_month_name(word)


def _is_amount(digits: str) -> bool:
    return digits[-3:-2] in (".", ",") or digits[-4:-3] in (".", ",", " ")
