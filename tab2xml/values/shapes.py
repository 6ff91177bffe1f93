"""A column as its distinct cell shapes (`9,999.99`), so that decisions cost per shape and not per cell."""

import re
from collections.abc import Callable, Collection, Sequence
from itertools import compress
from typing import TypeVar

from tab2xml.model.table import Value

Form = TypeVar("Form")

LONGEST_SHAPE = 120
_REMEMBERED_SHAPES = 2**14
_NINES = bytes.maketrans(b"012345678", b"999999999")
_PLAIN = dict(zip("−﹣－‐‑＋，．％٪：／（）’ʼ٬＄￥￡\xa0\u202f\u2009", "-----+,.%%:/()'''$¥£   "))
_PLAIN |= dict.fromkeys("\u200b\u200e\u200f\u061c\u2060\ufeff", "")
_VARIANT = re.compile(rf"[^\0-\x7f](?<=[\d{''.join(_PLAIN)}])")


def _plain(variant: re.Match[str]) -> str:
    character = variant[0]
    return _PLAIN[character] if character in _PLAIN else str(int(character))


class Shapes:
    """One column's texts, as lines with ASCII digits and signs, and the shape of each."""

    __slots__ = ("distinct", "each", "lines", "texts")

    def __init__(self, texts: Sequence[str], lines: str) -> None:
        self.texts = texts
        self.lines = lines if lines.isascii() else _VARIANT.sub(_plain, lines)
        # Bytes translate at the same speed in any script.
        self.each = self.lines.encode("utf-8", "backslashreplace").translate(_NINES).split(b"\n")
        self.distinct = set(self.each)

    def count(self, shapes: Collection[bytes]) -> int:
        return sum(map(shapes.__contains__, self.each)) if shapes else 0

    def lines_of(self, shapes: Collection[bytes]) -> str:
        """The lines that have one of these shapes."""
        if len(shapes) == len(self.distinct):
            return self.lines
        return "\n".join(compress(self.lines.split("\n"), map(shapes.__contains__, self.each)))

    def spread(self, values: list[Value], shapes: Collection[bytes], missing: Collection[bytes]) -> list[Value]:
        """A value for every cell, given those for `lines_of(shapes)`. The others are missing or keep their text."""
        if len(values) == len(self.each):
            return values
        take = iter(values).__next__
        cells = zip(self.each, self.texts)
        return [take() if shape in shapes else None if shape in missing else text for shape, text in cells]


class Forms(dict[bytes, Form | None]):
    """What each shape means, worked out when it is first met."""

    def __init__(self, read: Callable[[str], Form | None]) -> None:
        self._read = read

    def __missing__(self, shape: bytes) -> Form | None:
        if len(shape) > LONGEST_SHAPE:
            return None
        if len(self) >= _REMEMBERED_SHAPES:
            self.clear()
        form = self[shape] = self._read(shape.decode())
        return form
