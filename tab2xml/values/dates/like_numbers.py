"""Times and dates that look like numbers, such as `20.15`, `18h`, `1030` and `20240315`. Only their headers tell."""

import re

from tab2xml.model.patterns import lazy_pattern
from tab2xml.text.months import is_month_name, words_of
from tab2xml.text.numbers import YEAR_PATTERN
from tab2xml.values.dates.clock import is_contest, is_timetable
from tab2xml.values.evidence import Hints, TableEvidence

_DOTTED = frozenset({b"99.99", b"9.99", b"99.99 uur", b"9.99 uur", b"99.99 h", b"9.99 h"})
_HOURS = frozenset({b"9h", b"99h", b"9 h", b"99 h"})
_COMPACT_DATE, _COMPACT_TIME = b"99999999", b"9999"
LIKE_NUMBERS = _DOTTED | _HOURS | {_COMPACT_DATE, _COMPACT_TIME}

_NO_TIME = lazy_pattern(r"^(?!(?:[01]?\d|2[0-4])(?:[.h]| h)(?:[0-5]\d)?(?!\d)).*\d", re.MULTILINE)
_ODD_MINUTE = lazy_pattern(r"\.\d[1-46-9]")
_ON_24_HOUR_CLOCK = lazy_pattern(r"(?:0\d|1[3-9]|2\d)[.h ]")
_WHOLE_HOUR = lazy_pattern(r" ?h$", re.MULTILINE)
_DATE = lazy_pattern(rf"^({YEAR_PATTERN})(0[1-9]|1[0-2])([0-3]\d)$", re.MULTILINE)
_NO_YEAR = lazy_pattern(rf"^(?!{YEAR_PATTERN})\d", re.MULTILINE)
_NO_COMPACT_TIME = lazy_pattern(r"^(?:2[4-9]|[3-9]|\d\d[6-9])", re.MULTILINE)
_PAIRS = lazy_pattern(r"(\d\d)(\d\d)")
_LONGEST_DATE = 5
_LEAST_DEPARTURES = 3


def respelled(lines: str, shapes: set[bytes], hints: Hints, table: TableEvidence) -> str:
    """The lines of a column with these shapes, in the usual spelling of times or dates if that is what they are."""
    says, header = table.settings.headers.says, hints.header
    if shapes == {_COMPACT_DATE}:
        return _DATE.sub(r"\1-\2-\3", lines) if says("dates", header) else lines
    if shapes == {_COMPACT_TIME}:
        is_time = _NO_YEAR.search(lines) and not _NO_COMPACT_TIME.search(lines) and says("timetables", header)
        return _PAIRS.sub(r"\1:\2", lines) if is_time else lines
    if _NO_TIME.search(lines):
        return lines
    if shapes <= _HOURS:
        is_clock = says("clock", header) and not says("not_clock", header) and _ON_24_HOUR_CLOCK.search(lines)
        return _WHOLE_HOUR.sub("h00", lines) if is_clock else lines
    return lines.replace(".", ":") if shapes <= _DOTTED and _are_dotted_times(lines, header, hints, table) else lines


def _are_dotted_times(lines: str, header: str, hints: Hints, table: TableEvidence) -> bool:
    """Any times in a timetable. Round ones also under "Time", or under no header in a table that a date heads."""
    says = table.settings.headers.says
    if "(" in header or says("not_clock", header):
        return False
    if lines.count(".") >= _LEAST_DEPARTURES and is_timetable(hints, table) and not says("amounts", header):
        texts = [text for column in table.columns for text in column]
        # Beside `13:12`, `12.50` is a fare.
        return any(map(_ON_24_HOUR_CLOCK.match, texts)) and not any(text[-3:-2] == ":" for text in texts)
    if _ODD_MINUTE.search(lines) or not _ON_24_HOUR_CLOCK.search(lines):
        return False
    if any(hints.path):
        return says("times", header) and not is_contest(table)
    words = words_of(hints.caption)
    return len(words) < _LONGEST_DATE and any(map(is_month_name, words)) and any(map(str.isdigit, hints.caption))
