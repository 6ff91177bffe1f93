"""Programmes and timetables in many countries write `20.15` for a time of day."""

import re

from tab2xml.model.patterns import lazy_pattern
from tab2xml.text.months import is_month_name, words_of
from tab2xml.values.evidence import Hints, TableEvidence

DOTTED_SHAPES = frozenset({b"99.99", b"9.99"})
_NO_ROUND_TIME = lazy_pattern(r"^(?!(?:[01]?\d|2[0-3])\.[0-5][05]$).*\d", re.MULTILINE)
_ON_24_HOUR_CLOCK = lazy_pattern(r"(?:0\d|1[3-9]|2\d)\.")
_LONGEST_DATE = 5


def are_dotted_times(lines: str, hints: Hints, table: TableEvidence) -> bool:
    """Whether all are round times, under a header that says so, or under none in a table that a date heads."""
    if _NO_ROUND_TIME.search(lines) or not _ON_24_HOUR_CLOCK.search(lines):
        return False
    says = table.settings.headers.says
    if any(hints.path):
        is_contest = any(says("contest", other.path[-1]) for other in table.hints if other.path)
        return says("times", hints.path[-1]) and "(" not in hints.path[-1] and not is_contest
    words = words_of(hints.caption)
    return len(words) < _LONGEST_DATE and any(map(is_month_name, words)) and any(map(str.isdigit, hints.caption))
