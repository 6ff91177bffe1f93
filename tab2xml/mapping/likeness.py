"""How alike two columns are, by header, by the form of their values and by the values themselves."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from dataclasses import fields
from typing import NamedTuple

from tab2xml.mapping.headers import Header
from tab2xml.mapping.matcher import HeaderMatcher, Likeness
from tab2xml.model.light_dataclass import frozen_dataclass
from tab2xml.model.table import NUMBER_TYPES, Cells, Column, ColumnType, Value
from tab2xml.settings import Rules
from tab2xml.text.tokens import INTEGER, NUMBER, character_classes, shape_of
from tab2xml.text.words import folded


@frozen_dataclass
class AlignSettings:
    matcher: HeaderMatcher
    name_weight: float
    form_weight: float
    overlap_weight: float
    min_score: float
    min_shared_columns: float
    sample: int
    same_values: float
    few_values: int
    sibling_wording: float
    like_sizes: float

    @staticmethod
    def of(rules: Rules) -> "AlignSettings":
        section = rules.section("align")
        thresholds = {each.name: section[each.name] for each in fields(AlignSettings)[1:]}
        return AlignSettings(rules.built(HeaderMatcher), **thresholds)


class Sketch(NamedTuple):
    """What matching needs to know of a column."""

    header: Header
    type: ColumnType
    scale: int | None
    """The scale that its values carry, which the header may only seem to state."""
    forms: Mapping[int, float]
    """The share of each coarse token type among the filled cells."""
    values: Set[str]
    is_varied: bool
    """Whether sharing its values says something: any two columns of yes and no share theirs."""
    by_key: Mapping[str, Value]
    """Its numbers, by the key of their record."""

    @property
    def numeric(self) -> bool:
        return self.type in NUMBER_TYPES or self.forms.get(INTEGER, 0.0) + self.forms.get(NUMBER, 0.0) > 0.5


def spread_sample(texts: Sequence[str], size: int) -> list[str]:
    """At most `size` filled cells, from all over the column."""
    filled = list(filter(None, texts))
    return filled[:: -(-len(filled) // size) or 1]


def sketch_of(column: Column, cells: Cells, settings: AlignSettings, keys: Sequence[str] = ()) -> Sketch:
    """`keys` are those of the first records."""
    sample = spread_sample(cells.texts, settings.sample)
    forms = Counter(shape_of(character_classes(text))[1] for text in sample)
    shares = {form: count / len(sample) for form, count in forms.items()}
    values = frozenset(map(folded, sample))
    is_varied = len(values) > settings.few_values or 2 * len(values) > len(sample)
    numbers = zip(keys, cells.values) if column.type in NUMBER_TYPES else ()
    by_key = {key: value for key, value in numbers if value is not None}
    header = settings.matcher.reader.of_column(column)
    return Sketch(header, column.type, column.scale, shares, values, is_varied, by_key)


def value_overlap(left: Set[object], right: Set[object]) -> float:
    """The share of the smaller set that is in the larger."""
    return len(left & right) / min(len(left), len(right)) if left and right else 0.0


def form_likeness(left: Sketch, right: Sketch) -> float:
    if left.type != "string" and right.type != "string":
        return float(left.type == right.type or {left.type, right.type} == NUMBER_TYPES)
    return sum(min(share, right.forms.get(form, 0.0)) for form, share in left.forms.items())


def is_ruled_out(left: Sketch, right: Sketch, likeness: Likeness) -> bool:
    """Another scale rules out nothing if both columns carry theirs, since it can then be multiplied in."""
    if likeness.conflict == "scale":
        return any((each.header.scale or 1) != (each.scale or 1) for each in (left, right))
    return likeness.conflict is not None


def are_siblings(likeness: Likeness, settings: AlignSettings) -> bool:
    return likeness.relation == "different" and likeness.wording >= settings.sibling_wording


def column_likeness(left: Sketch, right: Sketch, settings: AlignSettings) -> float:
    """From 0 to 1. Being numbers does not make two columns one: their headers must mean the same, or their records
    have the very same values."""
    likeness = settings.matcher.compare(left.header, right.header)
    if is_ruled_out(left, right, likeness):
        return 0.0
    is_same = likeness.same_but_for_scale
    are_numbers = left.numeric or right.numeric
    if are_numbers and (left.header.spelling or right.header.spelling) and not is_same:
        return settings.min_score if _have_the_same_numbers(left, right, settings) else 0.0
    evidence = []
    if left.header.spelling and right.header.spelling:
        evidence.append((settings.name_weight, likeness.wording))
    if left.values and right.values:
        # Small numbers coincide by chance, and "Home team" and "Away team" hold the same teams.
        is_telling = left.is_varied and right.is_varied and not (are_numbers or are_siblings(likeness, settings))
        overlap = value_overlap(left.values, right.values) if is_telling else 0.0
        evidence += (settings.form_weight, form_likeness(left, right)), (settings.overlap_weight, min(1.0, 2 * overlap))
        if not (is_same or overlap) and left.header.spelling and right.header.spelling:
            return 0.0
    elif not is_same and (left.header.spelling or right.header.spelling):
        return 0.0
    score = _weighted_mean(evidence)
    if not (left.header.spelling or right.header.spelling):
        return max(score, settings.min_score * form_likeness(left, right))
    return max(score, settings.min_score) if is_same else score


def _have_the_same_numbers(left: Sketch, right: Sketch, settings: AlignSettings) -> bool:
    shared = left.by_key.keys() & right.by_key.keys()
    same = [left.by_key[key] for key in shared if left.by_key[key] == right.by_key[key]]
    return len(set(same)) > settings.few_values and len(same) >= settings.same_values * len(shared)


def _weighted_mean(evidence: list[tuple[float, float]]) -> float:
    total = sum(weight for weight, _ in evidence)
    return round(sum(weight * score for weight, score in evidence) / total, 6) if total else 0.0
