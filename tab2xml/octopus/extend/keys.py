"""Which cells name the same thing. Where two things could be meant, neither is."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from tab2xml.settings import Rules
from tab2xml.text.words import folded, unaccented

_NOTE = re.compile(r"\[\w{1,3}\]|[*†‡®™©]")
_ASIDE = re.compile(r"(?<=\S)\s*\([^()]*\)|(?<=\S) [\"“][^\"”]+[\"”](?= )")
# What is left of "C++", "A-" and "1.5" must differ from "C", "A" and "15". Indic and Thai vowels are marks.
_PIECE = re.compile(r"[^\W_]+|[+#\u0900-\u0eff]|(?<=\d)[-.,:/ ](?=\d)|^-(?=\d)|(?<=\b\w)-$|(?<=\b\w\w)-$")
_SHORTEST_EDITED_WORD = 6


class Key(NamedTuple):
    words: tuple[str, ...]
    plain: str
    """Without case, accents, punctuation, spacing and footnote marks."""
    unsuffixed: str
    """Also without a legal form such as "Inc."."""
    bare: frozenset[str]
    """The names in it: what is left without asides, and each side of a " / "."""


class Keys:
    """Reads cells as keys, each distinct text once."""

    def __init__(self, rules: Rules) -> None:
        settings = rules.section("search")["keys"]
        self.shortest_fuzzy: int = settings["shortest_fuzzy"]
        self._spellings = dict(pair.split("=") for pair in settings["spellings"].split())
        self._legal_forms = frozenset(settings["legal_forms"].split())
        self._leading = frozenset(settings["leading"].split())
        self.of = cache(self._key)

    def search_text(self, text: str) -> str:
        """The part of a key that a table most likely has word for word."""
        words = _ASIDE.sub("", _NOTE.sub("", text)).split()
        return " ".join(
            words[:-1] if words[1:] and self._legal_forms.intersection(self._words(folded(words[-1]))) else words
        )

    def _key(self, text: str) -> Key:
        text = unaccented(folded(_NOTE.sub("", text)))
        words = self._words(text)
        unsuffixed = words[:-1] if words[1:] and words[-1] in self._legal_forms else words
        names = _ASIDE.sub("", text).split(" / ")
        bare = frozenset(() if names == [text] else ("".join(self._words(name)) for name in names))
        return Key(words, "".join(words), "".join(unsuffixed), bare)

    def _words(self, text: str) -> tuple[str, ...]:
        """Those of "Hamilton, Lewis" are those of "Lewis Hamilton", and "Erie Lake" is "Lake Erie"."""
        last, comma, first = text.partition(", ")
        is_inverted = comma and "," not in first and "(" not in text and first.rstrip(".") not in self._legal_forms
        pieces = _PIECE.findall((f"{first} {last}" if is_inverted else text).replace("&", " and "))
        words = [self._spellings.get(piece, piece) for piece in pieces] if pieces[1:] else pieces
        if words[1:] and words[0] == "the":
            del words[0]
        if words and words[-1] in self._leading:
            words.insert(0, words.pop())
        return tuple(words)


class KeyMatcher:
    """Finds the wanted keys among a column's cells."""

    def __init__(self, wanted: Iterable[Key], shortest_fuzzy: int) -> None:
        from rapidfuzz.distance import OSA

        self._distance = OSA.distance
        self._keys = {key.plain: key for key in wanted if key.plain}
        self._unsuffixed: defaultdict[str, list[str]] = defaultdict(list)
        self._by_outline: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
        for key in self._keys.values():
            self._unsuffixed[key.unsuffixed].append(key.plain)
            if len(key.plain) >= shortest_fuzzy:
                self._by_outline[_outline(key)].append(key.plain)
        self._shortest_fuzzy = shortest_fuzzy

    def __len__(self) -> int:
        return len(self._keys)

    def rows(self, cells: Sequence[Key]) -> dict[str, list[int]]:
        """The rows of each wanted key that the column has, by the key's plain form: exact ones, then near ones."""
        found: defaultdict[str, list[int]] = defaultdict(list)
        near: defaultdict[str, list[int]] = defaultdict(list)
        for row, cell in enumerate(cells):
            if cell.plain in self._keys:
                found[cell.plain].append(row)
            elif len(meant := self._near(cell)) == 1:
                near[meant[0]].append(row)
        for plain, rows in near.items():
            if len({cells[row].plain for row in rows}) == 1:
                found[plain] += rows
        return dict(found)

    def _near(self, cell: Key) -> list[str]:
        """A cell may say more than the key, but not less: "Korea" is not "Korea (North)"."""
        named = [name for name in (cell.unsuffixed, *cell.bare) if name in self._keys]
        if meant := named or self._unsuffixed.get(cell.plain):
            return meant
        alike = self._by_outline.get(_outline(cell), ()) if len(cell.plain) >= self._shortest_fuzzy else ()
        return [plain for plain in alike if self._distance(cell.plain, plain, score_cutoff=1) == 1]


def _outline(key: Key) -> tuple[str, ...]:
    """What a slip of the pen leaves alone. An edit at a word's ends, in a short word or in a code makes another name.

    Daniel is not Daniela, Henry VII is not Henry VIII, and Model 3000 is not Model 3500.
    """
    return tuple(
        f"{word[0]}…{word[-1]}" if len(word) >= _SHORTEST_EDITED_WORD and word.isalpha() else word for word in key.words
    )
