"""Columns of digits that name things and do not count them."""

import re
from collections.abc import Collection
from itertools import pairwise
from operator import methodcaller

from tab2xml.model.patterns import lazy_pattern
from tab2xml.text.numbers import YEAR_PATTERN
from tab2xml.values.candidate import Candidate
from tab2xml.values.evidence import Hints, TableEvidence
from tab2xml.values.numbers.forms import NumberForm

_LEADING_ZERO = lazy_pattern(r"\n[-+(]?0(?:[ ']?\d|[.,]\d{3}[.,])")
_LONG_LEADING_ZERO = lazy_pattern(r"\n[-+(]?0(?!\d?\n)")
_DOTTED_OR_LISTED = lazy_pattern(rb"9+(?:\.9+){2,}|9{1,2}(?:,9{1,2}){2,}")
_CODE = lazy_pattern(rb"[A-Z]+-?9[9A-Z]*|9+[A-Z][9A-Z]*")
_ADDRESS_PART = r"(?:25[0-5]|2[0-4]\d|1?\d?\d)"
_ADDRESSES = lazy_pattern(rf"(?:{_ADDRESS_PART}(?:\.{_ADDRESS_PART}){{3}}(?:\n|$))+")
_NINE_AND_TEN = lazy_pattern(r"\n(\d+)\.(?:9\n\1\.10|10\n\1\.9)\n")
_NO_YEAR_OR_SIZE = lazy_pattern(r"^(?!(?:1\d|20)\d\d$)\d+(?<!00)(?<!50)$", re.MULTILINE)
_THOUSANDS = lazy_pattern(r"\d{1,3}(?:[,\s]\d{3}\b|\.\d{3}[.,])")
_SAMPLE = 10
_MONTH = "(?:0?[1-9]|1[0-2])"
_PERIODS = lazy_pattern(
    rf"(?:{YEAR_PATTERN}\.?{_MONTH}\n)+|(?:{_MONTH}\.{YEAR_PATTERN}\n)+|(?:[0-3]?\d\.(?=\d\d){_MONTH}\n)+"
)
_PERIOD_SHAPES = frozenset({b"9999.99", b"9999.9", b"999999", b"99.9999", b"9.9999", b"99.99", b"9.99"})
_OUTLINE_SHAPES = frozenset({b"9", b"99", b"9.", b"99.", b"9.9", b"99.9", b"9.99", b"99.99"})
_TELEPHONE_SHAPES = (b"999 999 999", b"999.999.999")
_FLAGGED_SHARE = 0.05
"""Up to here, `2007P` among numbers is a flagged figure and not a sign of codes."""
_SERIAL_DIGITS = 10
_LONGEST_COUNT = 15


def are_identifiers(column: Candidate[NumberForm], hints: Hints, table: TableEvidence) -> bool:
    """Whether the cells themselves show that the number-like ones are codes, versions, months, lists or addresses."""
    numbers, misfits, lines = column.forms, column.misfits, column.fitting_lines()
    framed = f"\n{lines}\n"
    if _LEADING_ZERO.search(framed):
        # Some write a count of three as `03`.
        is_count = column.settings.headers.says("quantities", hints.header)
        return not is_count or bool(_LONG_LEADING_ZERO.search(framed))
    if (longest := max(map(len, numbers))) >= _SERIAL_DIGITS and _are_long_names(numbers, lines):
        return not _names_amounts(column, hints)
    if (b"9.9" in numbers or b"99.9" in numbers) and ".10\n" in framed and _NINE_AND_TEN.search(framed):
        return True
    is_first = hints is table.hints[0] or hints.role != "value"
    if (is_first or (longest > 5 and len(numbers) == 1)) and _name_amounts_beside(column, lines, table):
        return not _names_amounts(column, hints)
    if numbers.keys() <= _PERIOD_SHAPES and _are_periods(column, lines, hints, is_first):
        return True
    if is_first and b"9.9" in numbers and numbers.keys() <= _OUTLINE_SHAPES and _is_outline(lines):
        return True
    if not misfits:
        return False
    if any(map(_DOTTED_OR_LISTED.fullmatch, misfits)) and not any(shape.endswith(b",999") for shape in numbers):
        return True
    codes = set(filter(_CODE.fullmatch, misfits))
    return all(map(bytes.isdigit, numbers)) and column.shapes.count(codes) > _FLAGGED_SHARE * len(column.shapes.each)


def _name_amounts_beside(column: Candidate[NumberForm], lines: str, table: TableEvidence) -> bool:
    """`2310` and `6171`, where the amounts have their thousands set off. Years and round sizes are numbers."""
    if min(map(len, column.forms)) < 4 or not all(map(bytes.isdigit, column.forms)) or lines.count("\n") < 2:
        return False
    return bool(_NO_YEAR_OR_SIZE.search(lines)) and any(
        _THOUSANDS.match(text) for texts in table.columns for text in texts[:_SAMPLE]
    )


def _are_periods(column: Candidate[NumberForm], lines: str, hints: Hints, is_first: bool) -> bool:
    """Months such as `2023.10` and `10.2023`. Days such as `12.10`, and `202310`, need a header of dates."""
    if not _PERIODS.fullmatch(lines + "\n"):
        return False
    is_plain = not column.forms.keys().isdisjoint((b"9999.99", b"99.9999")) and "\n" in lines
    return is_plain or ((is_first or "\n" not in lines) and column.settings.headers.says("periods", hints.header))


def _is_outline(lines: str) -> bool:
    """`1.1`, `1.2`, `2.1`: each is the next part, or starts the next section well before `.9`."""
    numbers = [
        (int(major), int(minor or 0)) for major, _, minor in map(methodcaller("partition", "."), lines.split("\n"))
    ]
    steps = [(one, other) for one, other in pairwise(numbers) if other != (one[0], one[1] + 1)]
    return (
        bool(steps)
        and ".0" not in lines
        and all(other[0] == one[0] + 1 and other[1] < 2 and one[1] < 9 for one, other in steps)
    )


def _names_amounts(column: Candidate[NumberForm], hints: Hints) -> bool:
    """Under `Value (USD)`, ten digits in every cell are no telephone numbers."""
    header, settings = hints.header, column.settings
    is_countable = max(shape.count(b"9") for shape in column.forms) <= _LONGEST_COUNT
    return is_countable and bool(settings.statements.of(header) or settings.headers.says("quantities", header))


def _are_long_names(numbers: Collection[bytes], lines: str) -> bool:
    if len(numbers) == 1:
        (shape,) = numbers
        if shape.isdigit() or (shape in _TELEPHONE_SHAPES and lines.count("\n") >= 2):
            return True
    return any(shape.isdigit() and len(shape) > _LONGEST_COUNT for shape in numbers) or bool(
        _ADDRESSES.fullmatch(lines)
    )
