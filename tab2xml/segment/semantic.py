"""Semantic consistency: does this word name an attribute, and do the cells beyond it belong to it?"""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from tab2xml.lexicon import Lexicon
from tab2xml.segment.consistency import NOT_MEASURED
from tab2xml.values import tokens

if TYPE_CHECKING:
    from tab2xml.segment.sample import Sample

LINE_FEATURES = [
    "line_attributes",
    "next_attributes",
    "attribute_drop",
    "first_attribute",
    "values_belong",
    "next_first_attribute",
    "last_attribute",
]
TABLE_FEATURES = ["top_attributes", "left_attributes"]
_NAMING_TYPES = (tokens.WORDS, tokens.MIXED, tokens.QUANTITY)


class Meanings:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.names_attribute = lru_cache(maxsize=4096)(lexicon.names_attribute)

    def attribute_share(self, texts: Sequence[str], types: Sequence[int]) -> float:
        filled = len(texts) - texts.count("")
        named = [self.names_attribute(text) for text, kind in zip(texts, types) if kind in _NAMING_TYPES]
        return sum(named) / filled if filled else NOT_MEASURED

    def line_features(self, sample: "Sample", number: int) -> list[float]:
        texts, types = sample.texts[number], sample.types[number]
        own = self.attribute_share(texts, types)
        following = self.attribute_share(sample.texts[number + 1], sample.types[number + 1])
        below = sample.texts[number + 1 : number + 4]
        first = self.names_attribute(texts[0]) if types[0] in _NAMING_TYPES else NOT_MEASURED
        return [
            own,
            following,
            own - following,
            first,
            self._belonging(sample, number) if own > 0 else 0.0,
            self.attribute_share(
                [line[0] for line in below], [line[0] for line in sample.types[number + 1 : number + 4]]
            ),
            self.attribute_share(texts[-1:], types[-1:]),
        ]

    def table_features(self, rows: "Sample", columns: "Sample") -> list[float]:
        return [self.attribute_share(sample.texts[0], sample.types[0]) for sample in (rows, columns)]

    def _belonging(self, sample: "Sample", number: int) -> float:
        """The share of the line's cells whose next cell is a value of theirs: Colour and red, Price and an amount."""
        # Only where nothing visual splits the two lines is WordNet's hierarchy worth loading.
        look_alike = sample.looks[number] == sample.looks[number + 1]
        fitting = 0
        for name, value, kind in zip(sample.texts[number], sample.texts[number + 1], sample.types[number + 1]):
            if kind and name and self.names_attribute(name):
                if kind != tokens.WORDS:
                    fitting += self._lexicon.expected(name) is not None
                elif look_alike:
                    fitting += self._lexicon.belongs(value, name)
        return fitting / len(sample.texts[number])
