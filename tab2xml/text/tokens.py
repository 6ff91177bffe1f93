"""Token types: the one vocabulary that segmentation, feeds and table search describe text in."""

import unicodedata

from tab2xml.model.memo import Memo
from tab2xml.model.patterns import lazy_pattern

TOKEN = lazy_pattern(r"[^\W_]+|\S")

# The coarse type of a whole cell, for comparing it with its neighbours.
EMPTY, PUNCTUATION, YEAR, INTEGER, NUMBER, NUMERIC_FORM, QUANTITY, MIXED, WORDS = range(9)
NUMERIC_TYPES = frozenset({YEAR, INTEGER, NUMBER, NUMERIC_FORM, QUANTITY})

_REPEATS = lazy_pattern(r"(?<=(.))\1+")
_NUMBER = lazy_pattern(r"[^9aAx]*9(?:[.,' ]9)*[^9aAx]*")
_LETTERS = lazy_pattern(r"[aAx]+")


def _class_of(code: int) -> str:
    classes = {"Nd": "9", "Lu": "A", "Lt": "A", "Ll": "a", "Lo": "x", "Lm": "x", "Mn": "", "Mc": "", "Sc": "$"}
    return classes.get(unicodedata.category(chr(code)), chr(code))


_CLASSES = Memo(_class_of, 2**16)
_ASCII_CLASSES = bytes(ord(_CLASSES[code]) if code < 128 else code for code in range(256))


def tokenize(text: str) -> list[str]:
    """Runs of letters and digits, and each other visible character by itself."""
    return TOKEN.findall(text)


def character_classes(text: str) -> str:
    """`9` for a digit, `A` and `a` for letters by case, `x` for a caseless letter, `$` for a currency sign."""
    return text.translate(_CLASSES)


def character_classes_of_each(joined: str) -> list[str]:
    """For texts joined by NULs. One character beyond ASCII would slow `str.translate` for all, so ASCII goes first."""
    texts = joined.encode("utf-8", "replace").translate(_ASCII_CLASSES).decode().split("\0")
    return texts if joined.isascii() else [text if text.isascii() else character_classes(text) for text in texts]


def _shape_of(classes: str) -> tuple[str, int]:
    """Character classes with their runs collapsed (`Aa 9,9`), and their coarse type."""
    shape = _REPEATS.sub("", classes)
    digits = classes.count("9")
    words = len(_LETTERS.findall(shape))
    if not digits:
        return shape, WORDS if words else PUNCTUATION if shape else EMPTY
    if shape == "9":
        return shape, YEAR if digits == 4 else INTEGER
    if not words:
        return shape, NUMBER if _NUMBER.fullmatch(shape) else NUMERIC_FORM
    letters = classes.count("a") + classes.count("A") + 2 * classes.count("x")
    return shape, QUANTITY if words <= 2 and letters <= digits + 3 else MIXED


shape_of = Memo(_shape_of, 2**14).__getitem__
