"""Reads a cell as the name of a thing, with the other forms that the name may take."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import Rules
from tab2xml.text.words import folded, unaccented

LOST_LETTER = "?"
"""Stands in a word for a letter that a wrong encoding destroyed: `Pok?mon`."""

_NOTE = lazy_pattern(r"\[\w{1,3}\]|[*†‡®™©]")
# The marks of league tables: "Bills+", "x-Bills", "Bills - y". "C++" and "Galaxy S24+" have none.
_MARK = lazy_pattern(r"(?<=[^\W\d_]{3})\s?[+#]$|^[a-z]\s?[-–]\s?(?=[A-Z])|(?<=\w{3})\s[-–]\s?[a-z]$")
_ASIDE = lazy_pattern(r"(?<=\S)\s*\(([^()]*)\)|(?<=\S) [\"“][^\"”]+[\"”](?= )")
_OTHER_NAME = lazy_pattern(r" [/•·?\ufffd] ?(?=\S)")
_SUBTITLE = lazy_pattern(r": | [-–—] ")
_DOTTED = lazy_pattern(r"\b(\w)\.(?=\w\.)")
# What is left of "C++", "A-" and "1.5" must differ from "C", "A" and "15". Indic and Thai vowels are marks.
_PIECE = lazy_pattern(
    r"[^\W_]+(?:\?[^\W\d_]+)*|[+#\u0900-\u0eff]|(?<=\d)[-.,:/ ](?=\d)|^-(?=\d)|(?<=\b\w)-$|(?<=\b\w\w)-$"
)


class Key(NamedTuple):
    words: tuple[str, ...]
    plain: str
    """Without case, accents, punctuation, spacing and footnote marks."""
    names: frozenset[str]
    """The plain forms that mean the same: without a legal form or a league table's mark, and each side of a " / "."""
    shorter: frozenset[str]
    """The plain forms that most likely mean the same: without a word such as "Lake", or only the subtitle."""
    bare: str
    """The plain form without what is in brackets."""
    aside: str
    """What is in brackets."""


class KeyReader:
    """Reads cells as keys, each distinct text once."""

    def __init__(self, rules: Rules) -> None:
        settings = rules.section("search")["keys"]
        self._spellings = dict(pair.split("=") for pair in settings["spellings"].split())
        self._legal_forms, self._leading, self._kinds, self._articles = (
            frozenset(settings[name].split()) for name in ("legal_forms", "leading", "kinds", "articles")
        )
        self.of, self._words = cache(self._key), cache(self._read_words)

    def search_text(self, text: str) -> str:
        """The part of a key that a table most likely has word for word."""
        words = _OTHER_NAME.split(_ASIDE.sub("", _MARK.sub("", _NOTE.sub("", text))))[0].split()
        is_dropped = words[1:] and "".join(self._words(words[-1])) in self._legal_forms | self._kinds
        return " ".join(words[:-1] if is_dropped else words)

    def _key(self, text: str) -> Key:
        text = _NOTE.sub("", text).strip()
        words = self._words(text)
        unmarked = _MARK.sub("", text)
        bare = _ASIDE.sub("", unmarked)
        parts = [self._words(part) for part in _OTHER_NAME.split(unmarked)]
        names = {"".join(form) for part in parts for form in (part, self._unsuffixed(part))}
        shorter = {"".join(form) for part in _OTHER_NAME.split(bare) for form in self._shorter(part)}
        aside = " ".join(_ASIDE.findall(unmarked)).strip()
        return Key(
            words, "".join(words), frozenset(names - {""}), frozenset(shorter), "".join(self._words(bare)), aside
        )

    def _unsuffixed(self, words: tuple[str, ...]) -> tuple[str, ...]:
        while words[1:] and words[-1] in self._legal_forms:
            words = words[:-1]
        return words

    def _shorter(self, name: str) -> Iterator[Sequence[str]]:
        words = self._unsuffixed(self._words(name))
        if words[1:] and words[0] in self._leading:
            yield words[1:]
        if words[1:] and words[-1] in self._kinds:
            yield words[:-1]
        # A subtitle names one work, while the title before it often names a whole series.
        *title, subtitle = _SUBTITLE.split(name)
        if title and len(own := self._words(subtitle)) > 1:
            yield own

    def _read_words(self, text: str) -> tuple[str, ...]:
        """The words in their usual order: "Hamilton, Lewis" is "Lewis Hamilton", and "Erie Lake" is "Lake Erie"."""
        text = unaccented(folded(text)).replace("\ufffd", LOST_LETTER)
        if (last_word := _DOTTED.sub(r"\1", text.rpartition(" ")[2])).rstrip(".") in self._legal_forms:
            text = f"{text.rpartition(' ')[0].rstrip(',')} {last_word}"
        last, comma, first = text.partition(", ")
        is_inverted = comma and "," not in first and "(" not in text and ":" not in text
        pieces = _PIECE.findall(f"{first} {last}" if is_inverted else text)
        words = [self._spellings.get(piece, piece) for piece in pieces] if pieces[1:] else pieces
        words = [word for word in words if word not in self._articles] or words
        if words and words[-1] in self._leading:
            words.insert(0, words.pop())
        return tuple(words)
