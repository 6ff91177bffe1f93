"""Month names in some 200 languages, which `rules/compile_months.py` takes from dateparser's data."""

from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import RULES_FOLDER
from tab2xml.text.words import folded

Words = tuple[str, ...]
_WORD = lazy_pattern(r"[^\d\s.,/()،׳॰-]+")

# The languages are listed by their share of the web. The rarer ones abbreviate months to everyday words.
_COMMON_LANGUAGES = 40
_LONGEST_ABBREVIATION = 4


class Phrase(NamedTuple):
    """The words of a date."""

    month: str
    weekday: Words


class _Names(NamedTuple):
    months: dict[str, int]
    weekdays: frozenset[str]
    others: frozenset[str]

    def month(self, phrase: Phrase) -> int | None:
        return self.months.get(phrase.month) if self.weekdays.issuperset(phrase.weekday) else None


def words_of(text: str) -> Words:
    return tuple(_WORD.findall(folded(text)))


def month_names(languages: Iterable[str]) -> frozenset[str]:
    """The months' names and abbreviations in these languages, in lower case and without points."""
    return frozenset().union(*[_names(language).months for language in languages])


def weekday_names(languages: Iterable[str]) -> frozenset[str]:
    return frozenset().union(*[_names(language).weekdays for language in languages if language in _lines()])


def is_month_name(word: str) -> bool:
    """Whether one of the commoner languages has this name for a month."""
    return "".join(words_of(word)) in _common_month_names()


def languages_of_date(words: Words) -> list[str]:
    """The languages in which these are a month's name and other words of a date, commonest first."""
    months = list(filter(is_month_name, words))
    languages = dict.fromkeys([language for month in months for language in _languages_by_name().get(month, ())])
    return [each for each in languages if all(any(word in known for known in _names(each)) for word in words)]


@cache
def _common_month_names() -> frozenset[str]:
    return month_names(list(_languages())[:_COMMON_LANGUAGES])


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
def _lines() -> dict[str, str]:
    lines = (RULES_FOLDER / "months.tsv").read_text(encoding="utf-8").splitlines()
    return {language: names for language, _, names in (line.partition("\t") for line in lines)}


@cache
def _languages() -> dict[str, int]:
    return {language: rank for rank, language in enumerate(_lines())}


@cache
def _languages_by_name() -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for language in _languages():
        for name in _names(language).months:
            index.setdefault(name, []).append(language)
    return index


@cache
def _names(language: str) -> _Names:
    *months, weekdays, others = _lines()[language].split("\t")
    numbers = {name: number for number, names in enumerate(months, 1) for name in names.split()}
    return _Names(numbers, frozenset(weekdays.split()), frozenset(others.split()))
