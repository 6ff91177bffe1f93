"""Whether a text looks like a year or a number. Reading its value is the job of `values`."""

from tab2xml.model.patterns import lazy_pattern

DIGIT = lazy_pattern(r"\d")
_ASCII_DIGIT = lazy_pattern("[0-9]")
YEAR_PATTERN = r"(?:1[89]|20)\d\d"
"""The years that head columns and name rows. Earlier four-digit numbers are more often counts."""
YEAR = lazy_pattern(rf"\b{YEAR_PATTERN}\b")
"""Finds the years in running text."""
YEAR_IN_ANY_WORD = lazy_pattern(rf"(?<!\d){YEAR_PATTERN}(?!\d)")
"""Also finds those that touch letters, as in `FY2024` and `2024年`."""

NUMBER_PATTERN = r"\d+(?:[.,]\d+|[ '’\xa0\u202f]\d{3}\b)*"
"""Digits with their separators, in any locale: `1,204.5`, `1 204,5`."""
_SIGNED_NUMBER = lazy_pattern(rf"\W*{NUMBER_PATTERN}\W*")
_ONLY_A_YEAR = lazy_pattern(YEAR_PATTERN)


def has_digit(text: str) -> bool:
    # Looking for a digit of any script takes three times as long.
    return (_ASCII_DIGIT if text.isascii() else DIGIT).search(text) is not None


def is_year(text: str) -> bool:
    return len(text) == 4 and bool(_ONLY_A_YEAR.fullmatch(text))


def is_number(text: str) -> bool:
    """Whether this is one number with nothing but signs around it, such as `$(1,204.5)` or `12%`."""
    return bool(_SIGNED_NUMBER.fullmatch(text))
