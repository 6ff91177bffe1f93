"""How alike two columns are, by name, by the form of their values and by the values themselves."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, fields
from typing import NamedTuple

from tab2xml.model.table import AttributePath, Cells, Column, ColumnType
from tab2xml.settings import Rules
from tab2xml.text.tokens import INTEGER, NUMBER, character_classes, shape_of

NUMBER_TYPES = frozenset({"integer", "decimal"})
# Signs that tell "Cases %" from "Cases" count as words.
_WORD = re.compile(r"[^\W\d_]+|\d+|[%‰$€£¥₩+±]")
_SHORTEST_ABBREVIATION = 3
# Only the very same name scores 1.
_NOT_THE_SAME = 0.95


@dataclass(frozen=True, slots=True)
class AlignSettings:
    name_weight: float
    form_weight: float
    overlap_weight: float
    min_score: float
    min_shared_columns: float
    same_word: float
    sample: int

    @staticmethod
    def of(rules: Rules) -> "AlignSettings":
        section = rules.section("align")
        return AlignSettings(**{each.name: section[each.name] for each in fields(AlignSettings)})


class Sketch(NamedTuple):
    """What matching needs to know of a column."""

    words: AttributePath
    type: ColumnType
    forms: Mapping[int, float]
    """The share of each coarse token type among the filled cells."""
    values: Set[str]

    @property
    def numeric(self) -> bool:
        return self.type in NUMBER_TYPES or self.forms.get(INTEGER, 0.0) + self.forms.get(NUMBER, 0.0) > 0.5


def folded(text: str) -> str:
    """Text without the differences of case, width and spacing."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def name_words(path: AttributePath) -> AttributePath:
    return tuple(_WORD.findall(folded(" ".join(path))))


def spread_sample(texts: Sequence[str], size: int) -> list[str]:
    """At most `size` filled cells, from all over the column."""
    filled = list(filter(None, texts))
    return filled[:: -(-len(filled) // size) or 1]


def sketch_of(column: Column, cells: Cells, settings: AlignSettings) -> Sketch:
    sample = spread_sample(cells.texts, settings.sample)
    forms = Counter(shape_of(character_classes(text))[1] for text in sample)
    shares = {form: count / len(sample) for form, count in forms.items()}
    return Sketch(name_words(column.path), column.type, shares, frozenset(map(folded, sample)))


def name_likeness(left: AttributePath, right: AttributePath, settings: AlignSettings) -> float:
    """Dice's coefficient over two names' words, in which a misspelt or shortened word counts as the word."""
    if "".join(left) == "".join(right):
        return 1.0
    unmatched = Counter(right) - Counter(left)
    shared = len(right) - unmatched.total()
    for word in (Counter(left) - Counter(right)).elements():
        twin = next((other for other in unmatched.elements() if _same_word(word, other, settings)), None)
        if twin:
            unmatched[twin] -= 1
            shared += 1
    return min(_NOT_THE_SAME, 2 * shared / (len(left) + len(right)))


def attribute_likeness(left: AttributePath, right: AttributePath, settings: AlignSettings) -> float:
    """As `name_likeness`, but names that each have a word of their own ("Home goals", "Away goals") are siblings."""
    likeness = name_likeness(left, right, settings)
    if likeness == 1:
        return likeness
    extends = likeness >= min(_NOT_THE_SAME, 2 * min(len(left), len(right)) / (len(left) + len(right)))
    return likeness if extends else likeness / 2


def _same_word(left: str, right: str, settings: AlignSettings) -> bool:
    from rapidfuzz.distance.Indel import normalized_similarity

    short, long = sorted((left, right), key=len)
    if len(short) < _SHORTEST_ABBREVIATION or not short.isalpha() or (long.endswith(short) and long != short):
        return False  # A prefix reverses the sense: "employed" and "unemployed".
    return long.startswith(short) or normalized_similarity(short, long) >= settings.same_word


def value_overlap(left: Set[object], right: Set[object]) -> float:
    """The share of the smaller set that is in the larger."""
    return len(left & right) / min(len(left), len(right)) if left and right else 0.0


def form_likeness(left: Sketch, right: Sketch) -> float:
    if left.type != "string" and right.type != "string":
        return float(left.type == right.type or {left.type, right.type} == NUMBER_TYPES)
    return sum(min(share, right.forms.get(form, 0.0)) for form, share in left.forms.items())


def column_likeness(left: Sketch, right: Sketch, settings: AlignSettings) -> float:
    """From 0 to 1. Named columns need a like name or shared texts: being numbers does not make two columns one."""
    evidence = []
    if left.words and right.words:
        evidence.append((settings.name_weight, attribute_likeness(left.words, right.words, settings)))
    if left.values and right.values:
        evidence.append((settings.form_weight, form_likeness(left, right)))
        # Small numbers coincide by chance, so only texts and dates show that two columns hold the same things.
        overlap = 0.0 if left.numeric or right.numeric else value_overlap(left.values, right.values)
        evidence.append((settings.overlap_weight, min(1.0, 2 * overlap)))
    if not (left.words or right.words):
        return max(_weighted_mean(evidence), settings.min_score * form_likeness(left, right))
    return _weighted_mean(evidence)


def _weighted_mean(evidence: list[tuple[float, float]]) -> float:
    total = sum(weight for weight, _ in evidence)
    return round(sum(weight * score for weight, score in evidence) / total, 6) if total else 0.0
