"""A column as its distinct cell shapes (`9,999.99`), so that decisions cost per shape and not per cell."""

import re
from collections.abc import Collection, Sequence
from itertools import compress

from tab2xml.model.patterns import lazy_pattern

LONGEST_VALUE = 120
ARABIC_SEPARATOR = "٫"
"""It is a decimal separator wherever it stands, so it proves nothing about points and commas."""
DITTO = "〃"
_ROWS_A_PROBE = 16
_NINES = bytes.maketrans(b"012345678", b"999999999")
_PLAIN = dict(zip("−﹣－‐‑＋，．％٪：／（）’ʼ٬＄￥￡\xa0\u202f\u2009", "-----+,.%%:/()'''$¥£   "))
_PLAIN |= dict.fromkeys("\u200b\u200e\u200f\u061c\u2060\ufeff", "")
_VARIANT = lazy_pattern(rf"[^\0-\x7f](?<=[\d{''.join(_PLAIN)}])")
_RAISED_POINT = lazy_pattern(r"(?<=\d)·(?=\d)")
_SIGNED_ZERO = lazy_pattern(r"^±(?=0(?:[.,]0+)? ?%?$)", re.MULTILINE)
_POWER_OF_TEN = lazy_pattern(r"(?<=\d) ?[×x·] ?10([⁻⁺]?[⁰¹²³⁴-⁹]{1,2}|−\d\d?)(?![\d⁰¹²³⁴-⁹])")
_LOWERED = str.maketrans("−⁻⁺⁰¹²³⁴⁵⁶⁷⁸⁹", "--+0123456789")
_QUARTERS = lazy_pattern(r"^(?:(\d+) ?)?([¼½¾])", re.MULTILINE)
_DECIMALS = {"¼": "25", "½": "5", "¾": "75"}
_UNIT_AS_POINT = lazy_pattern(r"([円€])(?<=\d.) ?(\d\d)銭?$", re.MULTILINE)  # `123円45銭`, `2€50`
_RAISED_NINE = lazy_pattern(r"(?<![\d.,])(\d)[.,](\d\d)⁹")  # the price of fuel
_FLAT_POWER = lazy_pattern(r"(?<=m)[23]$", re.MULTILINE)


def _plain(variant: re.Match[str]) -> str:
    character = variant[0]
    return _PLAIN[character] if character in _PLAIN else str(int(character))


def _in_ascii(lines: str) -> str:
    """Digits and signs in their plain forms, `2 × 10⁻³` as `2e-3`, and `1½` as a decimal fraction."""
    if "×" in lines or "·" in lines or "x 10" in lines or "x10" in lines:
        lines = _POWER_OF_TEN.sub(lambda power: f"e{int(power[1].translate(_LOWERED)):+}", lines)
    lines = _VARIANT.sub(_plain, lines)
    if "·" in lines:
        lines = _RAISED_POINT.sub(".", lines)
    if "銭" in lines or "€" in lines:
        lines = _UNIT_AS_POINT.sub(rf"{ARABIC_SEPARATOR}\2\1", lines)
    if "⁹" in lines:
        lines = _RAISED_NINE.sub(rf"\1{ARABIC_SEPARATOR}\g<2>9", lines)
    if "±" in lines:
        lines = _SIGNED_ZERO.sub("", lines)
    if "½" in lines or "¼" in lines or "¾" in lines:
        lines = _QUARTERS.sub(lambda part: (part[1] or "0") + ARABIC_SEPARATOR + _DECIMALS[part[2]], lines)
    return lines


def lines_of(texts: Sequence[str]) -> str:
    """A text a line. A long text in a tall rowspan is cut, since it is no value and would be copied for each row."""
    if len(texts) > _ROWS_A_PROBE and max(map(len, texts[::_ROWS_A_PROBE])) > LONGEST_VALUE:
        return "\n".join([text[: LONGEST_VALUE + 1] for text in texts])
    return "\n".join(texts)


class Shapes:
    """One column's texts, as lines with ASCII digits and signs, and the shape of each."""

    __slots__ = ("distinct", "each", "lines", "texts")

    def __init__(self, texts: Sequence[str], lines: str) -> None:
        self.texts = texts
        self.lines = lines if lines.isascii() else _in_ascii(lines)
        if "m" in lines and ("m2" in lines or "m3" in lines):
            self.lines = _FLAT_POWER.sub(lambda match: "²³"[match[0] == "3"], self.lines)
        # Bytes translate at the same speed in any script.
        self.each = self.lines.encode("utf-8", "backslashreplace").translate(_NINES).split(b"\n")
        self.distinct = set(self.each)

    def count(self, shapes: Collection[bytes]) -> int:
        return sum(map(shapes.__contains__, self.each)) if shapes else 0

    def numbers_of(self, shapes: Collection[bytes]) -> list[int]:
        """The records that have one of these shapes."""
        return list(compress(range(len(self.each)), map(shapes.__contains__, self.each)))

    def lines_of(self, shapes: Collection[bytes]) -> str:
        """The lines that have one of these shapes."""
        if len(shapes) == len(self.distinct):
            return self.lines
        return "\n".join(compress(self.lines.split("\n"), map(shapes.__contains__, self.each)))
