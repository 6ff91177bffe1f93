"""The words for currencies, units and scales: those of `rules/values.toml`, and behind them Unicode CLDR's."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from tab2xml.model.memo import Memo, cached
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import Measure
from tab2xml.settings import Rules
from tab2xml.values.locales import cldr_table
from tab2xml.values.measures.tokens import CURRENCY_SIGNS, key_of

_CURRENCY_SIGN = lazy_pattern(rf"[A-Z]{{0,3}}[{CURRENCY_SIGNS}](?:US|CA|AU|NZ)?")
_SQUARED_UNIT = lazy_pattern("[\u3380-\u33df]")
# A shorter word of CLDR is an everyday word or a unit in some other language.
_SHORTEST_LATIN_SCALE, _SHORTEST_OTHER_SCALE = 5, 3
_REMEMBERED_UNITS = 2**10
_NO_LANGUAGES: Mapping[str, int] = {}


class Unit(NamedTuple):
    name: str
    """As it is reported: a symbol as written, and a currency's name as its code."""
    is_money: bool = False
    is_ambiguous: bool = False
    """It is as often something else, as `min` and the currency codes `TOP` and `PHP` are."""


class ScaleWord(NamedTuple):
    factor: int | None
    """None where only a language can give it."""
    by_language: Mapping[str, int] = _NO_LANGUAGES
    """The languages in which it has another factor: the German `Billion` is the English trillion."""
    is_letter: bool = False
    """It is as often something else, as `m` is."""

    def times(self, other: "ScaleWord") -> "ScaleWord":
        """`hundred million`, `100 Mio.` and `十億`."""
        local, general = (self, other) if self.by_language else (other, self)
        by_language = {language: factor * (general.factor or 1) for language, factor in local.by_language.items()}
        return ScaleWord(local.factor and local.factor * (general.factor or 1), by_language, other.is_letter)

    def in_language(self, language: Callable[[], str]) -> int | None:
        return (self.by_language.get(language(), self.factor) or None) if self.by_language else self.factor


class MeasureWords:
    def __init__(self, rules: Rules) -> None:
        self._section = section = rules.section("values")
        units = section["units"]
        self.attached, self.shares = frozenset(units["attached"]), frozenset(units["shares"])
        self.counts, self.not_nouns = frozenset(units["counts"]), frozenset(units["not_units"])
        self._not_units, self.bracketed = self.not_nouns | set(units["only_in_cells"]), frozenset(units["bracketed"])
        self.only_in_cells = frozenset(units["only_in_cells"])
        self.not_counters = frozenset(units["not_counters"])
        self.counted: Mapping[str, list[str]] = units["counted"]
        self._currencies, ambiguous = frozenset(units["currencies"]), frozenset(units["ambiguous"])
        self.is_money = Memo(self._is_money, _REMEMBERED_UNITS).__getitem__
        self.symbols = {
            name: Unit(name, name in self._currencies, name in ambiguous or is_letter(name))
            for name in (*units["measures"], *self.counts, *self.shares, *self._currencies)
        }

    def is_currency(self, text: str) -> bool:
        """Whether this is a currency's sign or everyday symbol."""
        return text in self._currencies or bool(_CURRENCY_SIGN.fullmatch(text))

    def may_be_currency(self, text: str) -> bool:
        """Whether some country writes its currency so: `R`, `Gs.`, `PHP`."""
        return text in self._local_currencies or text.removesuffix(".") in self._local_currencies

    def may_end_header(self, text: str) -> bool:
        """Whether this is a unit even without brackets, as in `Area km²`. Most capitals are initials."""
        unit = self.symbols.get(text)
        if not unit or unit.is_ambiguous or unit.is_money or text in self.counts or text in self.shares:
            return False
        return text not in self._section["units"]["only_set_off"] and (
            not text.isupper() or text[0] == "°" or text[-1] == "W"
        )

    def _is_money(self, unit: str | None) -> bool:
        """Whether a reported unit is a currency, or a currency for each of something: `€/kWh`."""
        found = self.unit(unit.partition("/")[0].strip() or unit) if unit else None
        return bool(found and found.is_money)

    def unit(self, text: str) -> Unit | None:
        if found := self.symbols.get(text) or self.symbols.get(text + "."):
            return found._replace(name=text)
        if _CURRENCY_SIGN.fullmatch(text):
            return Unit(text, is_money=True)
        if text in _cldr_currencies().codes:
            return Unit(text, is_money=True, is_ambiguous=True)
        if "⁻" in text and text.partition("⁻")[0] in self.symbols:
            return Unit(text)
        key = key_of(text)
        if code := self._currency_names.get(key):
            return Unit(code, is_money=True, is_ambiguous=key in ("won", "sterling"))
        is_known = (
            key in _cldr_units() or (len(key) > 2 and key in self._folded_symbols) or _SQUARED_UNIT.fullmatch(text)
        )
        return Unit(text) if is_known and key not in self._not_units else None

    def scale(self, text: str) -> ScaleWord | None:
        key = key_of(text)
        word = self._scale_words.get(key)
        if (word is None or word.is_letter) and (letter := self._scale_letters.get(text)):
            # An Indonesian `M` is a billion, but as often copied from English. 0 stands for an unknown factor.
            if word and len(text) > 2:
                return letter._replace(by_language=word.by_language)  # `Mil`
            others = [each for each, factor in (word or letter).by_language.items() if factor != letter.factor]
            return letter._replace(by_language=dict.fromkeys(others, 0))
        return word

    def resolved(self, unit: Unit | None, scale: ScaleWord | None, language: Callable[[], str], tag: str) -> Measure:
        """The measure in the page's language, whose tag may add the country. In Spanish, `(miles)` is thousands."""
        if unit and not scale and unit.name.lower().partition(" ")[0] == "miles" and language() == "es":
            return Measure(unit.name.partition(" ")[2] or None, 1000)
        if not unit and scale and scale.is_letter and scale.factor == 1000 and scale.by_language:
            return Measure(None, scale.by_language.get(language()))
        # `M$` is thousands in Chile and millions in Mexico.
        if unit and unit.name == "$" and scale and scale.is_letter and scale.factor == 10**6 and language() == "es":
            return Measure(unit.name, 1000 if tag.upper().endswith("CL") else None)
        # On a page of unknown language, the `Mil` of `R$ Mil` is Brazil's.
        if unit and unit.name in ("R$", "BRL") and scale:
            return Measure(unit.name, scale.in_language(lambda: language() or "pt"))
        return Measure(unit and unit.name, scale and scale.in_language(language))

    def groups_with_points(self, currency: str) -> bool:
        """Whether the countries that use this currency write a decimal comma."""
        return currency in _cldr_currencies().with_comma

    @cached
    def first_words(self) -> frozenset[str]:
        """The words that start a name of several words."""
        names = (*map(key_of, self.symbols), *self._currency_names, *self._scale_words)
        return frozenset([name.partition(" ")[0] for name in names if " " in name]) | {"square", "cubic", "metric"}

    @cached
    def telling_words(self) -> frozenset[str]:
        """Without one of these, or brackets or signs, a text states no measure."""
        scales = [word for word, scale in self._scale_words.items() if not scale.is_letter]
        return frozenset([*scales, *map(key_of, self._currencies), *self._currency_names])

    @cached
    def _local_currencies(self) -> frozenset[str]:
        return frozenset([*_cldr_currencies().symbols, *self._section["units"]["local_currencies"]])

    @cached
    def _folded_symbols(self) -> frozenset[str]:
        """`Kcal` is `kcal`."""
        return frozenset(
            [key_of(name) for name, unit in self.symbols.items() if not (unit.is_ambiguous or unit.is_money)]
        )

    @cached
    def _currency_names(self) -> dict[str, str]:
        own = {key_of(name): code for code, names in self._section["currency_names"].items() for name in names}
        return _cldr_currencies().names | own

    @cached
    def _scale_words(self) -> dict[str, ScaleWord]:
        own = {
            key_of(word): 10 ** int(power) for power, words in self._section["scale_words"].items() for word in words
        }
        factors: dict[str, dict[str, int]] = {word: {} for word in own}
        for word, power, languages in cldr_table("scales"):
            # Of two powers in one language, the lower comes first: `bi` is Brazil's billion.
            factors[word] = dict.fromkeys(languages.split(), 10 ** int(power)) | factors.get(word, {})
        for word, power in self._section["english_scales"].items():
            factors.setdefault(word, {})["en"] = 10**power
        return {word: _scale(word, by_language, own.get(word)) for word, by_language in factors.items()}

    @cached
    def _scale_letters(self) -> dict[str, ScaleWord]:
        by_power = self._section["scale_letters"].items()
        return {
            letter: ScaleWord(10 ** int(power), is_letter=True) for power, letters in by_power for letter in letters
        }


def is_letter(text: str) -> bool:
    return len(text) == 1 and text.isascii() and text.isalpha()


def _scale(word: str, by_language: dict[str, int], own: int | None) -> ScaleWord:
    shortest = _SHORTEST_LATIN_SCALE if word.isascii() else _SHORTEST_OTHER_SCALE if "\u0370" < word < "\u3040" else 1
    if own and len(word) < shortest:
        return ScaleWord(own)
    factors = set(by_language.values())
    if len(word) < shortest:
        # Beside a unit, the Turkish `bin` and the Czech `tis.` can be nothing else.
        return (
            ScaleWord(1000, by_language, is_letter=True)
            if len(word) > 2 and factors == {1000}
            else ScaleWord(None, by_language, is_letter=True)
        )
    factor = own or by_language.get("en") or (factors.pop() if len(factors) == 1 else None)
    return ScaleWord(factor, {language: other for language, other in by_language.items() if other != factor})


@cache
def _cldr_units() -> frozenset[str]:
    return frozenset([name for (name,) in cldr_table("units")])


class _Currencies(NamedTuple):
    codes: frozenset[str]
    names: dict[str, str]
    """The code of each."""
    symbols: list[str]
    """With the codes."""
    with_comma: frozenset[str]
    """The symbols whose countries all write a decimal comma."""


@cache
def _cldr_currencies() -> _Currencies:
    rows = cldr_table("currencies")
    names = {name: code for code, _, _, names in rows for name in names.split("|")}
    separators: dict[str, set[str]] = {}
    for code, separator, symbols, _ in rows:
        for symbol in (code, *symbols.split("|")):
            separators.setdefault(symbol, set()).add(separator)
    with_comma = frozenset([symbol for symbol, used in separators.items() if used == {","}])
    written = [" ".join(symbol.split()).removesuffix(".") for symbol in separators if symbol]
    return _Currencies(frozenset([row[0] for row in rows]), names, written, with_comma)
