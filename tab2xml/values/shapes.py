"""A column as its distinct cell shapes (`9,999.99`), so that decisions cost per shape and not per cell."""

import re
from collections.abc import Collection, Sequence
from itertools import compress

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
