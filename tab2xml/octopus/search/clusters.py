"""How alike tables are, and which of a search's results belong together."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, islice
from typing import Literal, TypeVar

from tab2xml.mapping.likeness import AlignSettings
from tab2xml.mapping.matching import Match, best_first, match_sketches, sketches_of
from tab2xml.model.operations import key_column
from tab2xml.model.table import Table
from tab2xml.octopus.store.entries import labels_of
from tab2xml.settings import Rules
from tab2xml.text.words import name_words, search_words

Clustering = Literal["default", "text", "size", "column-text"]
Likeness = Callable[[int, int], float]
"""From 0 to 1, for two tables by their place in a list."""
Vector = Mapping[str, float]
Described = TypeVar("Described")
_SKETCHED_CELLS = 40
# SizeCluster and ColumnTextCluster compare every pair of columns, so they read only this many of a table.
_COLUMNS_COMPARED = 100


def likeness(tables: Sequence[Table], clustering: Clustering, rules: Rules) -> Likeness:
    return CLUSTERINGS[clustering](tables, rules.section("search")["clusters"]["rows"])


def cluster(tables: Sequence[Table], clustering: Clustering, rules: Rules) -> list[int]:
    """Each table's cluster, from 1. Best first, a table joins the cluster whose first table it is most like.

    The default also asks that `union` would take the two, and always joins tables that have the same attributes.
    """
    alike = likeness(tables, clustering, rules)
    threshold = rules.section("search")["clusters"]["thresholds"][clustering]
    settings = rules.built(AlignSettings.of)
    attributes = [{name_words(" ".join(column.path)) for column in table.columns} for table in tables]
    sketches = cache(lambda place: sketches_of(tables[place], replace(settings, sample=_SKETCHED_CELLS)))

    def joins(leader: int, place: int, score: float) -> bool:
        if clustering == "default" and attributes[leader] == attributes[place] and () not in attributes[place]:
            return True
        if clustering != "default" or score < threshold:
            return bool(score >= threshold)
        one, other = sketches(leader), sketches(place)
        return len(match_sketches(one, other, settings)) >= settings.min_shared_columns * min(len(one), len(other))

    leaders: list[int] = []
    clusters = []
    for place in range(len(tables)):
        near = sorted(((alike(leader, place), leader) for leader in leaders), key=lambda pair: -pair[0])
        leader = next((leader for score, leader in near if joins(leader, place, score)), place)
        if leader == place:
            leaders.append(place)
        clusters.append(leaders.index(leader) + 1)
    return clusters


def _text_cluster(tables: Sequence[Table], rows: int) -> Likeness:
    """TextCluster: the tf-idf cosine of two tables' text."""
    return _by_words([" ".join(_column_texts(table, rows)) for table in tables])


def _size_cluster(tables: Sequence[Table], rows: int) -> Likeness:
    """SizeCluster: columns matched by the mean length of their cells."""
    sizes = [
        [1 + sum(map(len, cells.texts[:rows])) / min(rows, len(table) or 1) for cells in table.cells]
        for table in tables
    ]
    return _by_columns(sizes, lambda one, other: min(one, other) / max(one, other))


def _column_text_cluster(tables: Sequence[Table], rows: int) -> Likeness:
    """ColumnTextCluster: columns matched by the tf-idf cosine of their text."""
    vectors = iter(_vectors(chain.from_iterable(_column_texts(table, rows) for table in tables)))
    return _by_columns([list(islice(vectors, len(table.columns))) for table in tables], _cosine)


def _blend(tables: Sequence[Table], rows: int) -> Likeness:
    """The mean of three cosines: of the tables' labels, of their key columns, and of all their text columns."""
    keys = [(table, key_column(table)) for table in tables]
    views = [
        _by_words(
            " ".join([*labels_of(table), *(column.name for column in table.columns if column.path)]) for table in tables
        ),
        _by_words("" if key is None else " ".join(table.cells[key].texts[:rows]) for table, key in keys),
        _by_words(" ".join(_column_texts(table, rows, typed=False)) for table in tables),
    ]
    return lambda one, other: sum(view(one, other) for view in views) / len(views)


CLUSTERINGS: Mapping[Clustering, Callable[[Sequence[Table], int], Likeness]] = {
    "default": _blend,
    "text": _text_cluster,
    "size": _size_cluster,
    "column-text": _column_text_cluster,
}


def _column_texts(table: Table, rows: int, *, typed: bool = True) -> list[str]:
    return [
        " ".join([*column.path, *cells.texts[:rows]])
        for column, cells in zip(table.columns, table.cells)
        if typed or column.type == "string"
    ]


def _by_words(texts: Iterable[str]) -> Likeness:
    vectors = _vectors(texts)
    return lambda one, other: _cosine(vectors[one], vectors[other])


def _by_columns(tables: Sequence[Sequence[Described]], score: Callable[[Described, Described], float]) -> Likeness:
    def alike(one: int, other: int) -> float:
        ours, theirs = tables[one][:_COLUMNS_COMPARED], tables[other][:_COLUMNS_COMPARED]
        pairs = (Match(at, to, score(left, right)) for at, left in enumerate(ours) for to, right in enumerate(theirs))
        return sum(max(match.score, 0.0) for match in best_first(pairs)) / max(1, len(ours), len(theirs))

    return alike


def _vectors(texts: Iterable[str]) -> list[Vector]:
    """Tf-idf vectors of length 1."""
    bags = [Counter(search_words(text)) for text in texts]
    having = Counter(chain.from_iterable(bags))
    rarity = {count: math.log(1 + len(bags) / count) for count in set(having.values())}
    vectors: list[Vector] = []
    for bag in bags:
        weights = [(1 + math.log(count)) * rarity[having[word]] for word, count in bag.items()]
        length = math.hypot(*weights)
        # A word that only one text has adds to no cosine.
        vectors.append({word: weight / length for word, weight in zip(bag, weights) if having[word] > 1})
    return vectors


def _cosine(one: Vector, other: Vector) -> float:
    return math.fsum(one[word] * other[word] for word in one.keys() & other.keys())
