"""What words mean to a table: which name attributes, what values they expect, and what belongs to them.

The words come from `rules/lexicon.toml` and from the part of WordNet that `rules/compile_lexicon.py` keeps.
"""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import TypeVar

from tab2xml.model.memo import cached
from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import RULES_FOLDER, Rules
from tab2xml.text.words import singulars

Meaning = tuple[float, str | None]
"""How surely a text names an attribute, and the kind of value that it then expects."""
Entry = TypeVar("Entry")

_NO_MEANING: Meaning = (0.0, None)
_TRIMMED = " :：.*†‡?\xa0\u3000"
_QUALIFIER = lazy_pattern(r"[(\[（,，/]")
_FIRST_CJK_CHARACTER = "\u3040"
_ENDING_LENGTHS = (4, 3, 2)


class Lexicon:
    """Get it with `rules.built(Lexicon)`. Each part of the data loads when it is first used."""

    def __init__(self, rules: Rules) -> None:
        self._section = section = rules.section("lexicon")
        self._longest_text: int = section["longest_text"]
        self._longest_phrase: int = section["longest_phrase"]
        self._head_share: float = section["head_share"]
        self._links = frozenset(section["links"].split())
        self._endings = _meanings(section["endings"], 1.0)
        self._abbreviations = _meanings(section["abbreviations"], section["abbreviation_score"])
        self._words: dict[str, Meaning] = {}
        for score, kind, words in _wordnet_rows("attributes"):
            self._words |= _meanings({kind: words}, float(score))
        for lists in reversed(section["words"].values()):
            self._words |= _meanings(lists, 1.0)
        self._member_sets: dict[str, frozenset[str]] = {}

    def names_attribute(self, text: str) -> float:
        """From 0 to 1: how surely the whole text, or else its head word, names an attribute."""
        return self._meaning(text)[0]

    def expected(self, text: str) -> str | None:
        """`"number"` or `"date"`, if the text names an attribute whose values are of that kind."""
        return self._meaning(text)[1]

    def belongs(self, value_text: str, attribute_text: str) -> bool:
        """Whether the value is a kind or an instance of the attribute: red of Colour, Portugal of Country."""
        members, value = self.members(attribute_text), _headword(value_text)
        return value in members or not members.isdisjoint(singulars(value))

    def members(self, attribute_text: str) -> frozenset[str]:
        """The attribute's kinds and instances, in lower case."""
        attribute = _headword(attribute_text)
        listed = _find(self._members, attribute) or _find(self._members, attribute.rpartition(" ")[2]) or ""
        if listed not in self._member_sets:
            self._member_sets[listed] = frozenset(_entries(listed))
        return self._member_sets[listed]

    def related(self, word: str) -> frozenset[str]:
        """Other words, in lower case, that could head a column about the same thing."""
        word = _headword(word)
        return frozenset(_entries(_find(self._synonyms, word) or "")) - {word}

    def _meaning(self, text: str) -> Meaning:
        if len(text) > self._longest_text:
            return _NO_MEANING
        text = _headword(text)
        if whole := _find(self._words, text) or self._abbreviations.get(text):
            return whole
        if text.isascii() and text.isalnum():
            return _NO_MEANING
        if qualifier := _QUALIFIER.search(text):
            text = text[: qualifier.start()].rstrip(_TRIMMED)
            if whole := _find(self._words, text) or self._abbreviations.get(text):
                return whole
        return self._by_ending(text) if text[-1:] >= _FIRST_CJK_CHARACTER else self._by_head(text)

    def _by_head(self, phrase: str) -> Meaning:
        words = phrase.split()
        if not 1 < len(words) <= self._longest_phrase:
            return _NO_MEANING
        first, head = words[0], words[-1]
        # "12 points" is a value, though "2019 sales" is not.
        if first[0].isdigit() and not (len(first) == 4 and first.isdigit()):
            return _NO_MEANING
        if not self._links.isdisjoint(words):
            for word, after in pairwise(words):
                if after in self._links:
                    head = word
                    break
        if found := _find(self._words, head):
            return found[0] * self._head_share, found[1]
        # Romance and Slavic phrases lead with their head: "precio unitario".
        if found := _find(self._words, first.rstrip(".")):
            return found[0] * self._head_share**2, found[1]
        return _NO_MEANING

    def _by_ending(self, text: str) -> Meaning:
        # Short CJK headings are often spaced out to fill their cell.
        text = "".join(text.split())
        if whole := self._words.get(text):
            return whole
        for length in _ENDING_LENGTHS:
            if found := self._words.get(text[-length:]):
                return found[0] * self._head_share, found[1]
        if not text[0].isdigit() and (found := self._endings.get(text[-1])):
            return found[0] * self._head_share, found[1]
        return _NO_MEANING

    @cached
    def _members(self) -> dict[str, str]:
        members = {row[0]: row[1] for row in _wordnet_rows("members")}
        for own in self._section["classes"].values():
            names = _entries(own["names"])
            members |= dict.fromkeys(names, f"{own['members']} {members.get(names[0], '')}")
        return members

    @cached
    def _synonyms(self) -> dict[str, str]:
        synonyms = {row[0]: row[1] for row in _wordnet_rows("synonyms")}
        for line in self._section["related"]["sets"].splitlines():
            for word in _entries(line):
                synonyms[word] = f"{synonyms.get(word, '')} {line}"
        return synonyms


def _headword(text: str) -> str:
    """A text as the lexicon lists it."""
    return text.lower().strip(_TRIMMED)


def _find(entries: Mapping[str, Entry], word: str) -> Entry | None:
    """The entry of a word, or of its singular."""
    if word in entries:
        return entries[word]
    if word[-1:] == "s":
        for singular in singulars(word):
            if singular in entries:
                return entries[singular]
    return None


def _entries(listed: str) -> list[str]:
    return "\n".join(listed.lower().split()).replace("_", " ").splitlines()


def _meanings(lists: Mapping[str, str], score: float) -> dict[str, Meaning]:
    meanings: dict[str, Meaning] = {}
    for kind, listed in lists.items():
        meanings |= dict.fromkeys(_entries(listed), (score, None if kind == "other" else kind))
    return meanings


def _wordnet_rows(name: str) -> Iterator[list[str]]:
    text = (RULES_FOLDER / f"wordnet-{name}.tsv").read_text(encoding="utf-8")
    return (line.split("\t") for line in text.splitlines())
