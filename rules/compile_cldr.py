"""Compile what `values` needs of Unicode CLDR, as Babel ships it, into `cldr-*.tsv` beside this script.

    python rules/compile_cldr.py

locales     a language tag, its decimal separator, its order of day and month, and its three-letter codes
scales      a word, its power of ten, and the languages in which it means that
currencies  a code, the decimal separator where it is legal tender, its symbols and its names
units       the names and symbols of units of measure, one a line
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from babel import Locale, localedata
from babel.core import get_global

from tab2xml.values.measures.tokens import key_of

# Words are taken from the commoner languages only: each further one adds names that are everyday words elsewhere.
LANGUAGES = """
en en_IN en_GB ar bg bn ca cs da de el es es_MX et fa fi fil fr gl he hi hr hu id is it ja kk ko lt lv mk ms ne nl no pl
pt pt_PT ro ru sk sl sq sr sr_Latn sv ta th tr uk ur vi zh zh_Hant
"""
WORLD_CURRENCIES = ("USD", "EUR", "GBP", "JPY", "CNY", "CHF")
UNITS = re.compile(
    r"area-(square-\w+|hectare|acre)|digital-|frequency-|speed-\w+-per-|power-|temperature-(celsius|fahrenheit)"
    r"|duration-(year|month|week|day|hour|minute|second|millisecond)$|electric-(\w*ampere|ohm|volt)"
    r"|energy-(kilocalorie|kilojoule|joule|kilowatt-hour)|length-((kilo|centi|milli|micro|nano)?meter|mile|foot|inch)$"
    r"|mass-(tonne|ton|(kilo|milli|micro)?gram|pound|ounce|carat)$|pressure-\w*pascal|concentr-(percent|permille)"
    r"|volume-(cubic-\w*meter|(hecto|deci|centi|milli)?liter|gallon|barrel|bushel|cup|tablespoon|teaspoon)$"
)
SHORTEST_LATIN_NAME = 4


def locales() -> Iterator[Iterable[str]]:
    codes = defaultdict(list)
    for code, language in get_global("language_aliases").items():
        if len(code) == 3 and code.isalpha():
            codes[language].append(code)
    habits = {}
    for name in sorted(localedata.locale_identifiers(), key=lambda name: (len(name), name)):
        locale = Locale.parse(name)
        tag = "-".join(filter(None, [locale.language, locale.territory])).lower()
        if tag not in habits and tag != "root" and not locale.variant:
            habits[tag] = separator(locale), date_order(locale)
    for tag, own in sorted(habits.items()):
        if "-" not in tag or own != habits.get(tag.partition("-")[0]) or tag.startswith(("en-", "es-")):
            yield tag, *own, " ".join(sorted(codes[tag]))


def separator(locale: Locale) -> str:
    return "," if locale.number_symbols["latn"]["decimal"] == "," else "."


def date_order(locale: Locale) -> str:
    fields = re.sub(r"'[^']*'|[^dMy]", "", locale.date_formats["short"].pattern)
    return {"d": "day_first", "M": "month_first"}.get(fields[0], "")


def scales() -> Iterator[Iterable[str]]:
    languages = defaultdict(set)
    for locale in map(Locale.parse, LANGUAGES.split()):
        for by_plural in locale.compact_decimal_formats.values():
            for by_magnitude in by_plural.values():
                for magnitude, pattern in by_magnitude.items():
                    number = pattern.pattern.partition(";")[0]
                    if word := key_of(re.sub(r"[0']", "", number)):
                        languages[word, len(magnitude) - max(number.count("0"), 1)].add(locale.language)
    for (word, power), speakers in sorted(languages.items()):
        yield word, str(power), " ".join(sorted(speakers))


def currencies() -> Iterator[Iterable[str]]:
    homes = defaultdict(list)
    for territory, used in get_global("territory_currencies").items():
        for code, _, end, is_tender in used:
            if is_tender and not end:
                homes[code].append(territory)
    english, readers = Locale("en"), list(map(Locale.parse, LANGUAGES.split()))
    for code, territories in sorted(homes.items()):
        natives = list(filter(None, map(main_locale, territories)))
        languages = {locale.language for locale in natives}
        speakers = [each for each in readers if code in WORLD_CURRENCIES or each.language in {"en", *languages}]
        symbols = {each.currency_symbols.get(code, code).strip("\u200f") for each in (english, *natives)} - {code}
        names = {name for each in speakers for name in currency_names(each, code)}
        separators = set(map(separator, natives))
        yield code, separators.pop() if len(separators) == 1 else "", "|".join(sorted(symbols)), "|".join(sorted(names))


def main_locale(territory: str) -> Locale | None:
    spoken = get_global("territory_languages").get(territory, {})
    names = [f"{language}_{territory}" for language in sorted(spoken, key=lambda k: -spoken[k]["population_percent"])]
    return next((Locale.parse(name) for name in names if localedata.exists(name)), None)


def currency_names(locale: Locale, code: str) -> Iterator[str]:
    # Babel has no public way to list plural forms, here or for units.
    names = [locale.currencies.get(code, code), *locale._data["currency_names_plural"].get(code, {}).values()]
    return (key_of(name) for name in names if name != code and "(" not in name)


def units() -> Iterator[Iterable[str]]:
    names = set()
    for locale in map(Locale.parse, LANGUAGES.split()):
        for unit, by_width in locale._data["unit_patterns"].items():
            for width in ("long", "short") if UNITS.match(unit) else ():
                for form, pattern in by_width.get(width, {}).items():
                    if form != "per" and isinstance(pattern, str) and pattern.startswith("{0}") and "/" not in pattern:
                        names.add(key_of(pattern[3:]))
    for name in sorted(names):
        is_ideographic = name >= "\u3040"
        shortest = 1 if is_ideographic else SHORTEST_LATIN_NAME if name < "\u0370" else 2
        if len(name) >= shortest and name.count(" ") < 2:
            yield (name,)


if __name__ == "__main__":
    for table in (locales, scales, currencies, units):
        text = "".join("\t".join(fields) + "\n" for fields in table())
        Path(__file__).with_name(f"cldr-{table.__name__}.tsv").write_text(text, encoding="utf-8", newline="\n")
