"""Spells lengths of time as xs:duration: `1 h 30 min`, `1:30:00`, and `90` under "Minutes"."""

from decimal import Decimal

from tab2xml.mapping.headers import LONGEST_HEADER
from tab2xml.mapping.vocabulary import plain_words
from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import Rules
from tab2xml.text.words import singulars

SPELT = lazy_pattern(r"-?P(?=.)(?:\d+Y)?(?:\d+M)?(?:\d+D)?(?:T(?=.)(?:\d+H)?(?:\d+M)?(?:\d+(?:\.\d+)?S)?)?")
# Nothing here says whether `1.250` is more than a thousand.
_AMOUNT = lazy_pattern(r"([0-9]{1,12}(?:\.(?![0-9]{3}(?![0-9]))[0-9]{1,9})?) ?([^\W\d_]*)\.?(?:,? (?:and )?|(?<=\D)|$)")
_CLOCK = lazy_pattern(r"([0-9]{1,6}):([0-5][0-9])(?::([0-5][0-9]))?(\.[0-9]{1,9})?")
_STATEMENT = lazy_pattern(r"(?i)(?:[(\[](?:in )?|, |\bin |^|\b(?=\w+s$))([^\W\d]+(?::[^\W\d]+)*)\.?[)\]]?$")
# A month has no fixed number of seconds, so XSD keeps the two apart.
_MONTHS = {"years": 12, "months": 1}
_SECONDS = {"weeks": 7 * 86400, "days": 86400, "hours": 3600, "minutes": 60, "seconds": 1}

Amounts = list[tuple[Decimal, str | None]]
"""Each number of a text, and its unit if that is known."""


class DurationReader:
    """Get it with `rules.built(DurationReader)`."""

    def __init__(self, rules: Rules) -> None:
        lists = rules.section("align")["into"]["durations"]
        self._units = {word: unit for unit, listed in lists.items() for word in plain_words(listed)}

    def stated_units(self, header: str) -> list[str]:
        """Those that end it: "Time (h:mm)", "Time in days" and "Flight hours", but not "Time per day"."""
        found = _STATEMENT.search(header[-LONGEST_HEADER:])
        # "Time(s)" may be a plural, and "mm" millimetres.
        words = plain_words(found[1]) if found and found[1].lower() not in ("s", "mm") else []
        return list(filter(None, map(self._unit, words)))

    def spelt(self, text: str, stated: list[str]) -> str | None:
        """None unless the text or the `stated_units` settle each unit: `4:21` may be hours or minutes."""
        amounts = _clock_amounts(text, stated) or self._amounts(text, stated)
        units = [unit for _, unit in amounts]
        if not units or None in units or len(set(units)) < len(units):
            return None
        months, seconds = (
            sum((number * sizes.get(unit or "", 0) for number, unit in amounts), Decimal())
            for sizes in (_MONTHS, _SECONDS)
        )
        return None if months % 1 else _spelling(months, seconds)

    def _amounts(self, text: str, stated: list[str]) -> Amounts:
        if _AMOUNT.sub("", text):
            return []
        found = _AMOUNT.findall(text)
        amounts = [(Decimal(number), self._unit("".join(plain_words(word)))) for number, word in found]
        if len(found) == 1 and not found[0][1] and len(stated) == 1:
            return [(amounts[0][0], stated[0])]
        # Alone, "m" may be months or metres.
        has_time = any(unit in ("hours", "seconds") for _, unit in amounts)
        return [
            (number, "minutes" if has_time and word == "m" else unit)
            for (number, unit), (_, word) in zip(amounts, found)
        ]

    def _unit(self, word: str) -> str | None:
        return next(filter(None, map(self._units.get, (word, *singulars(word)))), None)


def _clock_amounts(text: str, stated: list[str]) -> Amounts:
    if not (found := _CLOCK.fullmatch(text)):
        return []
    numbers = list(map(Decimal, text.split(":")))
    if found[3]:
        return list(zip(numbers, ("hours", "minutes", "seconds")))
    if found[4] or "seconds" in stated or stated == ["minutes"]:
        return list(zip(numbers, ("minutes", "seconds")))
    return list(zip(numbers, ("hours", "minutes"))) if "hours" in stated else []


def _spelling(months: Decimal, seconds: Decimal) -> str:
    days, rest = divmod(seconds, _SECONDS["days"])
    hours, rest = divmod(rest, _SECONDS["hours"])
    date, time = (
        "".join(f"{number.normalize():f}{letter}" for number, letter in zip(numbers, letters) if number)
        for numbers, letters in (((*divmod(months, 12), days), "YMD"), ((hours, *divmod(rest, 60)), "HMS"))
    )
    return f"P{date}T{time}".removesuffix("T") if date or time else "PT0S"
