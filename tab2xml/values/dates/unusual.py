"""Dates in words that no form of ours covers. dateparser reads each shape once, and has to confirm our digits."""

import re
from itertools import takewhile

from tab2xml.model.patterns import lazy_pattern
from tab2xml.text.months import is_month_name, languages_of_date, weekday_names, words_of
from tab2xml.values.dates.clock import CLOCK, clock_form
from tab2xml.values.dates.forms import DateForm
from tab2xml.values.evidence import TableEvidence

NEAR_DATE = lazy_pattern(r"(?=[^-–—/()\[\]?~]{10,60}$)(?=.*\b\d{4}(?!\d))(?=.*(?<!\d)\d\d?(?!\d)).*")
_DIGITS = lazy_pattern("9+")
_MOST_WORDS = 6
_MOST_LANGUAGES = 3
# Any digits will do for a shape. These can be no month, and no year of two digits.
_DAYS, _YEAR = {1: 7, 2: 23}, 2021


def unusual_date_form(shape: str, table: TableEvidence) -> DateForm | None:
    """None unless the shape has a year, a day, a month's name and perhaps a time, and no word such as "about"."""
    languages, vague = (table.option.language, table.declared.language), table.settings.vague_words
    if not NEAR_DATE.fullmatch(shape):
        return None
    clock = re.search(CLOCK.pattern.removesuffix("$") + r"(?!\w)", shape, CLOCK.flags)
    if clock:
        shape = shape[: clock.start()] + " " * len(clock[0]) + shape[clock.end() :]
    runs, words = sorted(_DIGITS.finditer(shape), key=lambda run: len(run[0])), words_of(shape)
    if (
        [len(run[0]) for run in runs] not in ([1, 4], [2, 4])
        or len(words) > _MOST_WORDS
        or any(map(vague.__contains__, words))
    ):
        return None
    speakers = languages_of_date(words)
    after_day = takewhile(lambda word: not is_month_name(word), words_of(shape[runs[0].end() :]))
    if not weekday_names(speakers).isdisjoint(after_day) and not any(
        map(is_month_name, words_of(shape[: runs[0].start()]))
    ):
        return None  # `1st Sunday of March 2024`
    day = _DAYS[len(runs[0][0])]
    text = " ".join(_DIGITS.sub(lambda run: str(_YEAR if len(run[0]) == 4 else day), shape).split())
    likely = [language for language in (*languages, "en") if language in speakers][:1] or speakers[:_MOST_LANGUAGES]
    months = {_month(text, day, language) for language in likely} - {0}
    if len(months) != 1:
        return None
    return DateForm(
        slice(*runs[1].span()), months.pop(), slice(*runs[0].span()), None, clock_form(clock) if clock else None
    )


def _month(text: str, day: int, language: str) -> int:
    """0 unless the whole text is a date with this day, and without a time or a zone."""
    import dateparser

    found = dateparser.parse(
        text, languages=[language], settings={"STRICT_PARSING": True, "PARSERS": ["absolute-time"]}
    )
    is_exact = found and (found.year, found.day, found.hour, found.tzinfo) == (_YEAR, day, 0, None)
    return found.month if found and is_exact else 0
