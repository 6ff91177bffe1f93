"""Semantic consistency: does this word name an attribute, and do the cells beyond it belong to it?"""

from collections.abc import Iterable, Sequence

from tab2xml.model.memo import Memo
from tab2xml.segment.features.consistency import Boundary, Features, Overview
from tab2xml.segment.features.sample import Sample
from tab2xml.segment.features.traits import FILLED
from tab2xml.text import tokens
from tab2xml.text.lexicon import Lexicon

_REMEMBERED_TEXTS = 2**13
_NAMING_TYPES = (tokens.WORDS, tokens.MIXED)


class Meanings:
    def __init__(self, lexicon: Lexicon, *, is_used: bool) -> None:
        """If it is not used, as in an ablation, no word names an attribute."""
        self._lexicon = lexicon
        self._names_attribute = Memo(lexicon.names_attribute if is_used else lambda _: 0.0, _REMEMBERED_TEXTS)
        self._expected = Memo(lexicon.expected, _REMEMBERED_TEXTS)

    def scores(self, sample: Sample, cells: slice) -> list[float]:
        """How surely each of the cells names an attribute."""
        names = self._names_attribute
        return [
            names[text] if kind in _NAMING_TYPES else 0.0
            for text, kind in zip(sample.texts[cells], sample.types[cells])
        ]

    def names_attribute(self, text: str) -> float:
        return self._names_attribute[text]

    def fits(self, value: str, kind: int, attribute: str) -> bool:
        """Whether a value of that token type is one of the attribute's: red of Colour, or an amount of Price."""
        if not self._names_attribute[attribute]:
            return False
        if kind == tokens.WORDS:
            return self._lexicon.belongs(value, attribute)
        return kind > tokens.PUNCTUATION and self._expected[attribute] is not None

    def are_of_one_class(self, texts: Sequence[str], classes: Iterable[str]) -> bool:
        """Whether the first of three or more texts and most of the others belong to one of these, such as country."""
        if len(texts) < 3 or not texts[0][:1].isalpha():
            return False
        belongs = self._lexicon.belongs
        of_first = (name for name in classes if belongs(texts[0], name))
        return any(3 * sum(belongs(text, name) for text in texts) > 2 * len(texts) for name in of_first)

    def share(self, sample: Sample, cells: slice) -> float:
        """The share of the cells that name attributes."""
        scores = self.scores(sample, cells)
        return sum(scores) / (len(scores) or 1)

    def line_features(self, at: Boundary) -> Features:
        sample, start = at.sample, at.next.start
        scores = self.scores(sample, at.line)
        own, following = sum(scores) / at.line_size, sum(self.scores(sample, at.next)) / at.next_size
        firsts = self.scores(sample, slice(start, start + 3 * sample.width, sample.width))
        return {
            "line_attributes": own,
            "next_attributes": following,
            "attribute_drop": own - following,
            "first_attribute": scores[0],
            "last_attribute": scores[-1],
            "rest_first_attributes": sum(firsts) / len(firsts),
            "values_belong": own and self._belonging(at, scores),
        }

    def table_features(self, whole: Overview) -> Features:
        sample = whole.sample
        return {
            "top_attributes": sum(self.scores(sample, slice(sample.width))) / (whole.in_top[FILLED] or 1),
            "left_attributes": sum(self.scores(sample, slice(None, None, sample.width))) / (whole.in_left[FILLED] or 1),
        }

    def _belonging(self, at: Boundary, scores: list[float]) -> float:
        """The share of the line's cells whose next cell is a value of theirs: Colour and red, Price and an amount."""
        sample = at.sample
        # Only where nothing visual splits the two lines is WordNet's hierarchy worth loading.
        are_alike = sample.formats[at.line] == sample.formats[at.next]
        fitting = 0
        for score, name, value, kind in zip(
            scores, sample.texts[at.line], sample.texts[at.next], sample.types[at.next]
        ):
            fitting += bool(score) and (are_alike or kind != tokens.WORDS) and self.fits(value, kind, name)
        return fitting / sample.width
