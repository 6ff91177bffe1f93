"""How well a column is about a topic."""

import re
from collections.abc import Sequence

from tab2xml.align.likeness import spread_sample
from tab2xml.lexicon import Lexicon
from tab2xml.model.table import Cells, Column, Table
from tab2xml.octopus.catalogue import Catalogue
from tab2xml.octopus.words import any_of, phrase, stop_words, words_of
from tab2xml.values.tokens import NUMERIC_TYPES, character_classes, shape_of

_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_DIGIT = re.compile(r"\d")
_SAMPLE = 20
_SHORTEST_ABBREVIATION = 3
# The worth of a word: that says only a value's form; that qualifies the topic's last word; that only the page has.
_FORM, _QUALIFIER, _ON_PAGE = 0.4, 0.8, 0.6
# What an attribute keeps for each word beyond the topic: one that narrows it, and one that makes it another thing.
_NARROWED, _TURNED = 0.85, 0.4
# The score of a column whose values belong to the topic, whatever its attribute.
_BY_VALUES = 0.6


class Topic:
    def __init__(self, text: str, catalogue: Catalogue) -> None:
        settings = catalogue.settings["extend"]
        self._text = text
        self._lexicon = catalogue.rules.built(Lexicon)
        self._stem = catalogue.stemmer.stem
        self._stop_words = catalogue.rules.built(stop_words)
        self._form_stems = frozenset(map(self._stem, settings["form_words"].split()))
        self._neutral = frozenset(map(self._stem, settings["neutral_words"].split()))
        self._words = self._telling(text) or words_of(text)
        self._expected = self._lexicon.expected(text)
        self._names = [" ".join(self._words), *sorted(self._lexicon.related(text))]
        if len(self._words) >= _SHORTEST_ABBREVIATION:
            self._names.append("".join(word[0] for word in self._words))
        self._related = [sorted(self._lexicon.related(word)) for word in self._words]
        self._senses = [
            dict.fromkeys(map(self._stem, related), settings["synonym"]) | {self._stem(word): 1.0}
            for word, related in zip(self._words, self._related)
        ]
        self._synonym: float = settings["synonym"]
        self._weights = [
            _FORM if self._stem(word) in self._form_stems else 1.0 if word == self._words[-1] else _QUALIFIER
            for word in self._words
        ]

    @property
    def expression(self) -> str:
        """Matches the tables that have one of the topic's words, or a synonym, in a label."""
        words = dict.fromkeys([*self._words, *self._names, *(word for related in self._related for word in related)])
        return f"{{title heading caption attributes}}: {any_of(map(phrase, words))}"

    def scores(self, table: Table) -> list[float]:
        """From 0 to 1, for each column."""
        labels = f"{table.context.title} {table.context.heading} {table.caption}"
        page = [self._stem(word) for word in self._telling(labels)]
        return [self._score(column, cells, page) for column, cells in zip(table.columns, table.cells)]

    def _score(self, column: Column, cells: Cells, page: Sequence[str]) -> float:
        sample = spread_sample(cells.texts, _SAMPLE)
        if not sample or (self._expected and 2 * sum(bool(_DIGIT.search(text)) for text in sample) < len(sample)):
            return 0.0
        attribute = " ".join(column.path)
        score = max(self._attribute_score(text, page) for text in {_ASIDE.sub(" ", attribute), attribute})
        if score < _BY_VALUES and self._has_members(sample):
            return _BY_VALUES
        return score

    def _has_members(self, sample: Sequence[str]) -> bool:
        return 2 * sum(self._lexicon.belongs(text, self._text) for text in sample) > len(sample)

    def _attribute_score(self, attribute: str, page: Sequence[str]) -> float:
        words = self._telling(attribute)
        stems = list(map(self._stem, words))
        worths = [
            [self._worth(word, stem, place) for word, stem in zip(words, stems)] for place in range(len(self._words))
        ]
        for name in self._names[1:]:
            if name in words or name == " ".join(words):
                worths = [
                    [max(worth, self._synonym * (word in name.split())) for word, worth in zip(words, row)]
                    for row in worths
                ]
        matched = [any(column) for column in zip(*worths)]
        if not any(matched):
            return 0.0
        said = [
            max(*row, _ON_PAGE * max((senses.get(stem, 0.0) for stem in page), default=0.0))
            for row, senses in zip(worths, self._senses)
        ]
        score = sum(weight * worth for weight, worth in zip(self._weights, said)) / sum(self._weights)
        last = max(place for place, is_matched in enumerate(matched) if is_matched)
        for place, word in enumerate(words):
            if not matched[place] and not word.isdigit():
                score *= _TURNED if self._turns(word, follows=place > last) else _NARROWED
        return score

    def _worth(self, word: str, stem: str, place: int) -> float:
        if stem in self._senses[place]:
            return self._senses[place][stem]
        is_abbreviation = len(word) >= _SHORTEST_ABBREVIATION and word.isalpha() and self._words[place].startswith(word)
        return self._synonym if is_abbreviation and not self._lexicon.names_attribute(word) else 0.0

    def _turns(self, word: str, *, follows: bool) -> bool:
        """ "Population density" is no population, and "GDP per capita" no GDP, but "Land area" is an area."""
        is_attribute = self._lexicon.names_attribute(word) > 0 and self._stem(word) not in self._neutral
        return word == "per" or (follows and is_attribute)

    def _telling(self, text: str) -> list[str]:
        return [word for word in words_of(_CAMEL_HUMP.sub(" ", text)) if word == "per" or word not in self._stop_words]


def is_numeric(texts: Sequence[str]) -> bool:
    sample = spread_sample(texts, _SAMPLE)
    return 2 * sum(shape_of(character_classes(text))[1] in NUMERIC_TYPES for text in sample) > len(sample)
