"""Dates such as `01MAY07`, which stay text for want of a century. They can still be compared from run to run."""

from collections.abc import Sequence
from datetime import date

from tab2xml.model.patterns import lazy_pattern
from tab2xml.text.months import Phrase, read_months

_DATE = lazy_pattern(r"(?:(\d\d?)\W{0,2}([^\W\d]{3,})|([^\W\d]{3,})\W{0,2}(\d\d?)(?!\d))\W{0,2}(\d\d)")
# As in POSIX, 69 is 1969 and 68 is 2068.
_FIRST_YEAR = 1969


def rough_days(texts: Sequence[str]) -> list[float | None]:
    """The number of each text's day. Empty if no text is such a date."""
    dates = {text: found for text in set(texts) if (found := _DATE.fullmatch(text))}
    phrases = {text: Phrase((found[2] or found[3]).lower(), ()) for text, found in dates.items()}
    months = read_months(set(phrases.values()), ()) if phrases else {}
    days = {}
    for text, found in dates.items():
        if month := months.get(phrases[text]):
            year = _FIRST_YEAR + (int(found[5]) - _FIRST_YEAR) % 100
            days[text] = float(date(year, month, 1).toordinal() + int(found[1] or found[4]) - 1)
    return list(map(days.get, texts)) if days else []
