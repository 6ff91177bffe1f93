"""Inline XBRL tags say what a filer meant by each figure, so they outrank what is inferred."""

from collections.abc import Mapping, Sequence

from tab2xml.model.surroundings import FigureTag, figure_of
from tab2xml.model.table import NUMBER_TYPES, NUMBERS, Measure
from tab2xml.model.untyped import RawColumn
from tab2xml.values.evidence import Typed
from tab2xml.values.measures.assign import with_each_measure
from tab2xml.values.measures.vocabulary import MeasureWords

_PERCENT = -2


def with_tagged_measures(
    typed: list[Typed], columns: Sequence[RawColumn], tags: Mapping[str, Sequence[FigureTag]], vocabulary: MeasureWords
) -> list[Typed]:
    by_anchor = _tags_by_anchor(typed, columns, tags)
    for number, (column, raw) in enumerate(zip(typed, columns)):
        if column.type in NUMBER_TYPES and not by_anchor.keys().isdisjoint(raw.anchors):
            shared, measures = Measure(column.unit, column.scale), {}
            for record, (value, anchor) in enumerate(zip(column.values, raw.anchors)):
                if isinstance(value, NUMBERS):
                    inferred = column.measures.get(record, shared)
                    measures[record] = (
                        _tagged(by_anchor[anchor], inferred, vocabulary) if anchor in by_anchor else inferred
                    )
            typed[number] = with_each_measure(column, measures)
            typed[number].reason += "; Inline XBRL tags"
    return typed


def _tags_by_anchor(
    typed: Sequence[Typed], columns: Sequence[RawColumn], tags: Mapping[str, Sequence[FigureTag]]
) -> dict[int, FigureTag]:
    """Pairs the cells and the tags of each figure in order. With more cells than tags, nothing tells them apart."""
    anchors: dict[str, set[int]] = {}
    for column, raw in zip(typed, columns):
        for value, text, anchor in zip(column.values, raw.texts, raw.anchors):
            if isinstance(value, NUMBERS):
                anchors.setdefault(figure_of(text), set()).add(anchor)
    by_anchor: dict[int, FigureTag] = {}
    for figure in anchors.keys() & tags.keys():
        cells, own = sorted(anchors[figure]), tags[figure]
        if len(cells) == len(own) or (len(cells) < len(own) and len(set(own)) == 1):
            by_anchor.update(zip(cells, own))
    return by_anchor


def _tagged(tag: FigureTag, inferred: Measure, vocabulary: MeasureWords) -> Measure:
    """The unit stays as the page writes it, where the tag agrees with it."""
    is_money = vocabulary.is_money(inferred.unit)
    if tag.power < 0:
        return Measure("%" if tag.power == _PERCENT and not tag.currency else None if is_money else inferred.unit, None)
    if tag.currency:
        is_other_code = (
            is_money
            and inferred.unit
            and inferred.unit.isascii()
            and inferred.unit.isalpha()
            and inferred.unit.isupper()
        )
        unit = inferred.unit if is_money and not is_other_code else tag.currency
    else:
        unit = None if is_money else inferred.unit
    return Measure(unit, 10**tag.power if tag.power else None)
