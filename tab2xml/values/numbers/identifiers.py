"""Columns of digits that name things and do not count them."""

from collections.abc import Collection

from tab2xml.model.patterns import lazy_pattern
from tab2xml.values.candidate import Candidate
from tab2xml.values.evidence import Hints
from tab2xml.values.numbers.forms import NumberForm

_LEADING_ZERO = lazy_pattern(r"\n[-+(]?0(?:[ ']?\d|[.,]\d{3}[.,])")
_DOTTED_OR_LISTED = lazy_pattern(rb"9+(?:\.9+){2,}|9{1,2}(?:,9{1,2}){2,}")
_CODE = lazy_pattern(rb"[A-Z]+-?9[9A-Z]*|9+[A-Z][9A-Z]*")
_ADDRESS_PART = r"(?:25[0-5]|2[0-4]\d|1?\d?\d)"
_ADDRESSES = lazy_pattern(rf"(?:{_ADDRESS_PART}(?:\.{_ADDRESS_PART}){{3}}(?:\n|$))+")
_NINE_AND_TEN = lazy_pattern(r"\n(\d+)\.(?:9\n\1\.10|10\n\1\.9)\n")
_TELEPHONE_SHAPES = (b"999 999 999", b"999.999.999")
_FLAGGED_SHARE = 0.05
"""Up to here, `2007P` among numbers is a flagged figure and not a sign of codes."""
_SERIAL_DIGITS = 10
_LONGEST_COUNT = 15


def are_identifiers(column: Candidate[NumberForm], hints: Hints) -> bool:
    """Whether the cells themselves show that the number-like ones are codes, versions, lists or addresses."""
    numbers, misfits, lines = column.forms, column.misfits, column.fitting_lines()
    framed = f"\n{lines}\n"
    if _LEADING_ZERO.search(framed):
        return True
    if max(map(len, numbers)) >= _SERIAL_DIGITS and _are_long_names(numbers, lines):
        return not _names_amounts(column, hints)
    if (b"9.9" in numbers or b"99.9" in numbers) and ".10\n" in framed and _NINE_AND_TEN.search(framed):
        return True
    if not misfits:
        return False
    if any(map(_DOTTED_OR_LISTED.fullmatch, misfits)) and not any(shape.endswith(b",999") for shape in numbers):
        return True
    codes = set(filter(_CODE.fullmatch, misfits))
    return all(map(bytes.isdigit, numbers)) and column.shapes.count(codes) > _FLAGGED_SHARE * len(column.shapes.each)


def _names_amounts(column: Candidate[NumberForm], hints: Hints) -> bool:
    """Under `Value (USD)`, ten digits in every cell are no telephone numbers."""
    header, settings = hints.path[-1] if hints.path else "", column.settings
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
