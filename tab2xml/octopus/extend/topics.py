"""How well a column is about a topic."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tab2xml.mapping.likeness import spread_sample
from tab2xml.model.table import Cells, Column, Table
from tab2xml.octopus.store.catalogue import Catalogue
from tab2xml.octopus.store.entries import LABELS, labels_of
from tab2xml.octopus.store.fts import any_of, phrase, stop_words
from tab2xml.text.lexicon import Lexicon
from tab2xml.text.words import search_words, stem

_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_EXPECTED = {
    "number": re.compile(r"\d"),
    "date": re.compile(r"(?<![\d,.])\d{4}(?!\d)|\d[-/.:]\d\d?[-/.]\d|\d:\d\d|\d \w{3}|\w{3}\.? \d"),
}
_SAMPLE = 20
_SHORTEST_ABBREVIATION = 3


class _Sense(NamedTuple):
    """A word of the topic."""

    word: str
    weight: float
    worths: Mapping[str, float]
    """By the stems that can stand for it."""


class Topic:
    def __init__(self, text: str, catalogue: Catalogue) -> None:
        self._settings = settings = catalogue.settings["topics"]
        self._text = text
        self._lexicon = catalogue.rules.built(Lexicon)
        self._stop_words = catalogue.rules.built(stop_words)
        self._neutral = frozenset(map(stem, settings["neutral_words"].split()))
        self._synonym: float = settings["synonym"]
        self._expected = self._lexicon.expected(text)
        words = self._telling(text) or search_words(text)
        form_stems = frozenset(map(stem, settings["form_words"].split()))
        acronyms = ["".join(word[0] for word in words)] if len(words) >= _SHORTEST_ABBREVIATION else []
        self._senses = []
        sought = set(words)
        for word in words:
            others = {*self._lexicon.related(word), *self._lexicon.related(text), *acronyms}
            weight = (
                settings["form"] if stem(word) in form_stems else 1.0 if word == words[-1] else settings["qualifier"]
            )
            self._senses.append(
                _Sense(word, weight, dict.fromkeys(map(stem, others), self._synonym) | {stem(word): 1.0})
            )
            sought |= others
        self.expression = f"{{{' '.join(LABELS)}}}: {any_of(map(phrase, sorted(sought)))}"
        """Matches the tables that have one of the topic's words, or a synonym, in a label."""

    def scores(self, table: Table) -> list[float]:
        """From 0 to 1, for each column."""
        labels = " ".join(labels_of(table))
        page = [stem(word) for word in self._telling(labels)]
        return [self._score(column, cells, page) for column, cells in zip(table.columns, table.cells)]

    def _score(self, column: Column, cells: Cells, page: Sequence[str]) -> float:
        sample = spread_sample(cells.texts, _SAMPLE)
        attribute = " ".join(column.path)
        score = max(self._attribute_score(text, page) for text in {_ASIDE.sub(" ", attribute), attribute})
        if score < 1 and self._expected and not _mostly(_EXPECTED[self._expected].search(text) for text in sample):
            return 0.0
        by_values: float = self._settings["by_values"]
        if score < by_values and not self._lexicon.names_attribute(attribute) and self._has_members(sample):
            return by_values
        return score

    def _has_members(self, sample: Sequence[str]) -> bool:
        return _mostly(self._lexicon.belongs(text, self._text) for text in sample)

    def _attribute_score(self, attribute: str, page: Sequence[str]) -> float:
        """The share of the topic that the attribute says, less what it says beyond the topic."""
        words = self._telling(attribute)
        worths = [[self._worth(word, sense) for word in words] for sense in self._senses]
        matched = [place for place, column in enumerate(zip(*worths)) if any(column)]
        if not matched:
            return 0.0
        score: float = sum(
            sense.weight * max(*row, *(self._settings["on_page"] * sense.worths.get(each, 0.0) for each in page), 0.0)
            for row, sense in zip(worths, self._senses)
        ) / sum(sense.weight for sense in self._senses)
        is_literal = any(1.0 in row for row in worths)
        # With a word in place of one of the topic's, it is a sibling: "Female population" for "male population".
        lacks_a_word = any(
            not any(row) and sense.weight > self._settings["form"] for row, sense in zip(worths, self._senses)
        )
        for place, word in enumerate(words):
            if place in matched or stem(word) in self._neutral or (word.isdigit() and not lacks_a_word):
                continue
            # "Population density" is no population and "GDP per capita" no GDP, but "Land area" is an area.
            is_head = (place > matched[-1] or not is_literal) and self._lexicon.names_attribute(word)
            score *= self._settings["turned" if lacks_a_word or is_head or word == "per" else "narrowed"]
        return score

    def _worth(self, word: str, sense: _Sense) -> float:
        if worth := sense.worths.get(stem(word)):
            return worth
        is_abbreviation = len(word) >= _SHORTEST_ABBREVIATION and word.isalpha() and sense.word.startswith(word)
        return self._synonym if is_abbreviation and not self._lexicon.names_attribute(word) else 0.0

    def _telling(self, text: str) -> list[str]:
        return [
            word for word in search_words(_CAMEL_HUMP.sub(" ", text)) if word == "per" or word not in self._stop_words
        ]


def _mostly(findings: Iterable[object]) -> bool:
    found = list(map(bool, findings))
    return 2 * sum(found) > len(found)
