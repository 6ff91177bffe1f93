"""Month names in some 200 languages, from dateparser's language data.

Its parser is not called: it guesses at ambiguous dates, fills gaps from today, and takes a millisecond a cell.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from importlib import import_module
from typing import NamedTuple

Words = tuple[str, ...]
_WORD = re.compile(r"[^\d\s.,/()،׳॰-]+")

_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_ROMAN = re.compile(r"[ivx]+")
# dateparser lists languages by their share of the web. The rarer ones abbreviate months to everyday words.
_COMMON_LANGUAGES = 40
_LONGEST_ABBREVIATION = 4


class Phrase(NamedTuple):
    """The words of a date."""

    month: str
    weekday: Words


class _Names(NamedTuple):
    months: dict[str, int]
    weekdays: frozenset[str]

    def month(self, phrase: Phrase) -> int | None:
        return self.months.get(phrase.month) if self.weekdays.issuperset(phrase.weekday) else None


def words_of(text: str) -> Words:
    # Turkish capitals do not fold back to the letters that they came from.
    folded = unicodedata.normalize("NFC", text.replace("İ", "i").replace("ı", "i").casefold())
    return tuple(_WORD.findall(folded))


def read_months(phrases: Collection[Phrase], languages: Iterable[str]) -> dict[Phrase, int]:
    """The month of each phrase in one language: a likely one that reads most of them, else whichever reads the most."""
    best: dict[Phrase, int] = {}
    for language in filter(_languages().__contains__, (*languages, "en")):
        names = _names(language)
        found = {phrase: month for phrase in phrases if (month := names.month(phrase))}
        if len(found) == len(phrases):
            return found
        best = max(best, found, key=len)
    by_language: dict[str, dict[Phrase, int]] = {}
    for phrase in phrases:
        for language, month in _readings(phrase):
            by_language.setdefault(language, {})[phrase] = month
    most = max(map(len, by_language.values()), default=0)
    if most <= len(best):
        return best
    first, *rivals = (found for found in by_language.values() if len(found) == most)
    # `listopad` is November in Polish and October in Croatian.
    return first if all(rival == first for rival in rivals) else {}


@lru_cache(maxsize=4096)
def _readings(phrase: Phrase) -> tuple[tuple[str, int], ...]:
    spelled_out = len(phrase.month) > _LONGEST_ABBREVIATION or not phrase.month.isascii()
    return tuple(
        (language, month)
        for language in _languages_by_name().get(phrase.month, ())
        if (spelled_out or _languages()[language] < _COMMON_LANGUAGES) and (month := _names(language).month(phrase))
    )


@cache
def _languages() -> dict[str, int]:
    from dateparser.data import language_order

    return {language: rank for rank, language in enumerate(language_order)}


@cache
def _languages_by_name() -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for language in _languages():
        for name in _names(language).months:
            index.setdefault(name, []).append(language)
    return index


@cache
def _names(language: str) -> _Names:
    info = import_module(f"dateparser.data.date_translation_data.{language}").info
    months = {
        "".join(words): number
        for number, month in enumerate(_MONTHS.split(), 1)
        for name in info[month]
        if not any(map(str.isdigit, name)) and (words := words_of(name)) and not _ROMAN.fullmatch(words[0])
    }
    return _Names(months, frozenset(words_of(" ".join(name for day in _WEEKDAYS.split() for name in info[day]))))
