"""Which cells name the same thing. Where two things could be meant, neither is."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from tab2xml.align.likeness import folded

_ACCENTS = re.compile("[\u0300-\u036f]")
_NOTE = re.compile(r"\[\w{1,3}\]|[*†‡®™©]")
_QUALIFIER = re.compile(r"(?<=\S)\s*\([^()]*\)\s*$")
# What is left of "C++", "A-" and "1.5" must differ from "C", "A" and "15".
_PIECE = re.compile(r"[^\W_]+|[+#\u0900-\u0eff]|(?<=\d)[-.,:/](?=\d)|(?<=\d) (?=\d)|^-(?=\d)|(?<=\b\w)-$|(?<=\b\w\w)-$")
_SHORTEST_EDITED_WORD = 6


class Key(NamedTuple):
    words: tuple[str, ...]
    plain: str
    """Without case, accents, punctuation, spacing and footnote marks."""
    bare: str
    """Also without a qualifier in parentheses."""


def key_of(text: str) -> Key:
    text = folded(_NOTE.sub("", text))
    if not text.isascii():
        text = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", text)))
    words = _words(text)
    return Key(words, "".join(words), "".join(_words(_QUALIFIER.sub("", text)) if text.endswith(")") else words))


def _words(text: str) -> tuple[str, ...]:
    """The words of "Hamilton, Lewis" are those of "Lewis Hamilton", and those of "Gambia, The" are "Gambia"."""
    last, comma, first = text.partition(", ")
    if comma and "," not in first and "(" not in text:
        text = f"{first} {last}"
    words = _PIECE.findall(text.replace("&", " and "))
    return tuple(words[1:] if words[1:] and words[0] == "the" else words)


def search_text(text: str) -> str:
    """The part of a key that a table must have word for word."""
    return _QUALIFIER.sub("", _NOTE.sub("", text))


class KeyMatcher:
    """Finds the wanted keys among a column's cells."""

    def __init__(self, keys: Iterable[Key], shortest_fuzzy: int) -> None:
        self._keys = {key.plain: key for key in keys if key.plain}
        self._shortest_fuzzy = shortest_fuzzy
        self._fuzzy = [plain for plain in self._keys if len(plain) >= shortest_fuzzy]

    def __len__(self) -> int:
        return len(self._keys)

    def rows(self, cells: Sequence[Key]) -> dict[str, list[int]]:
        """The rows of each wanted key that the column has, by the key's plain form."""
        found: defaultdict[str, list[int]] = defaultdict(list)
        near: defaultdict[str, list[int]] = defaultdict(list)
        for row, cell in enumerate(cells):
            if cell.plain in self._keys:
                found[cell.plain].append(row)
            elif cell.bare in self._keys:
                near[cell.bare].append(row)
            elif len(cell.plain) >= self._shortest_fuzzy and (plain := self._misspelt(cell)):
                near[plain].append(row)
        unmistaken = {plain: rows for plain, rows in near.items() if len({cells[row].plain for row in rows}) == 1}
        return unmistaken | found

    def _misspelt(self, cell: Key) -> str | None:
        close = extract(cell.plain, self._fuzzy, scorer=OSA.distance, score_cutoff=1, limit=2)
        return close[0][0] if len(close) == 1 and _is_slip(cell, self._keys[close[0][0]]) else None


def _is_slip(one: Key, other: Key) -> bool:
    """Whether one edit is a slip of the pen. At a word's ends, in a short word or a code, it makes another name.

    Daniel is not Daniela, Henry VII is not Henry VIII, and Model 3000 is not Model 3500.
    """
    differing = [pair for pair in zip(one.words, other.words) if pair[0] != pair[1]]
    if len(one.words) != len(other.words) or len(differing) != 1:
        return False
    short, long = sorted(differing[0], key=len)
    is_inside = short[0] == long[0] and short[-1] == long[-1]
    return is_inside and len(long) >= _SHORTEST_EDITED_WORD and (short + long).isalpha()
