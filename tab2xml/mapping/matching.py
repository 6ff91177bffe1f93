"""Pairs the columns of two tables, one to one."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from tab2xml.mapping.likeness import AlignSettings, Sketch, column_likeness, sketch_of
from tab2xml.model.operations import key_column
from tab2xml.model.table import AttributePath, Column, Table
from tab2xml.text.words import folded


class Match(NamedTuple):
    left: int
    right: int
    score: float


class AttributeKey(NamedTuple):
    path: AttributePath
    grouping: bool
    """An unnamed group column, which a table has only while it has sections."""
    occurrence: int


def best_first(pairs: Iterable[Match]) -> list[Match]:
    """The best pair first, then the best of the rest, and so on. Equal scores keep the order of the pairs."""
    matches: dict[int, Match] = {}
    taken = set()
    for pair in sorted(pairs, key=lambda pair: -pair.score):
        if pair.left not in matches and pair.right not in taken:
            matches[pair.left] = pair
            taken.add(pair.right)
    return sorted(matches.values())


def attribute_keys(columns: Sequence[Column]) -> list[AttributeKey]:
    """What makes a column "the same attribute" in any order: its path, and which repeat of that path it is."""
    seen: Counter[tuple[AttributePath, bool]] = Counter()
    keys = []
    for column in columns:
        attribute = tuple(map(folded, column.path)), column.role == "group" and not column.path
        keys.append(AttributeKey(*attribute, seen[attribute]))
        seen[attribute] += 1
    return keys


def sketches_of(table: Table, settings: AlignSettings) -> list[Sketch]:
    key = key_column(table)
    keys = [] if key is None else list(map(folded, table.cells[key].texts[: settings.sample]))
    headers = settings.matcher.reader.of_columns(table.columns)
    return [
        sketch_of(column, cells, settings, keys)._replace(header=header)
        for column, cells, header in zip(table.columns, table.cells, headers)
    ]


def match_sketches(left: Sequence[Sketch], right: Sequence[Sketch], settings: AlignSettings) -> list[Match]:
    keys = ([_keys(place, each, settings) for place, each in enumerate(side)] for side in (left, right))
    pairs = (
        Match(one, other, column_likeness(left[one], right[other], settings))
        for one, other in settings.matcher.candidates(*keys)
    )
    return best_first(pair for pair in pairs if pair.score >= settings.min_score)


def _keys(place: int, sketch: Sketch, settings: AlignSettings) -> set[Hashable]:
    """What a column of a wide table most likely shares with its match: its place, words or first values."""
    values = [] if sketch.numeric else sorted(sketch.values)[: settings.few_values]
    return {place, *settings.matcher.keys(sketch.header), *values}
