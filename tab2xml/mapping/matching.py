"""Pairs the columns of two tables, one to one."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tab2xml.mapping.likeness import AlignSettings, Sketch, column_likeness, folded, sketch_of
from tab2xml.model.table import AttributePath, Column, Table


class Match(NamedTuple):
    left: int
    right: int
    score: float


class AttributeKey(NamedTuple):
    path: AttributePath
    grouping: bool
    """An unnamed group column, which a table has only while it has sections."""
    occurrence: int


def assign(scores: Sequence[Sequence[float]], minimum: float) -> list[Match]:
    """The best pair first, then the best of the rest, and so on. Equal scores keep the columns' order."""
    pairs = [
        Match(left, right, score)
        for left, row in enumerate(scores)
        for right, score in enumerate(row)
        if score >= minimum
    ]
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
    return [sketch_of(column, cells, settings) for column, cells in zip(table.columns, table.cells)]


def match_sketches(left: Sequence[Sketch], right: Sequence[Sketch], settings: AlignSettings) -> list[Match]:
    scores = [[column_likeness(one, other, settings) for other in right] for one in left]
    return assign(scores, settings.min_score)
