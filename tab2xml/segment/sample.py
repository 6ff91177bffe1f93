"""The part of a grid that is looked at closely: where attribute areas can be, and a little of the rest."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import add, itemgetter, mul
from typing import Any, NamedTuple

from tab2xml.model.grid import Grid
from tab2xml.segment.traits import forms, look_traits

FIRST_COLUMNS = 4


class Sample(NamedTuple):
    """Parallel arrays, line after line. Rules are written for rows, and run on `transposed()` for columns."""

    width: int
    height: int
    texts: tuple[str, ...]
    anchors: tuple[int, ...]
    filled: tuple[bool, ...]
    looks: tuple[int, ...]
    """0 for an empty cell, as in the arrays below."""
    types: tuple[int, ...]
    shapes: tuple[str, ...]
    traits: tuple[int, ...]

    def line(self, number: int) -> slice:
        return slice(number * self.width, (number + 1) * self.width)

    def transposed(self, lines: tuple[int, ...]) -> "Sample":
        """The columns of these lines."""
        return Sample(len(lines), self.width, *map(_by_column(lines, self.width), self[2:]))


def _picker(places: Sequence[int]) -> Callable[[Sequence[Any]], Any]:
    return itemgetter(*places) if len(places) > 1 else lambda array: (array[places[0]],)


@lru_cache(maxsize=1024)
def _by_column(lines: tuple[int, ...], width: int) -> Callable[[Sequence[Any]], Any]:
    return _picker([line * width + place for place in range(width) for line in lines])


def sample_of(grid: Grid, start: int, end: int, first_rows: int) -> Sample:
    """The first rows from `start` and two later ones, in the first columns and the last."""
    rows: Sequence[int] = range(start, end)
    if end - start > first_rows + 2:
        later = start + first_rows
        rows = [*range(start, later), (2 * later + end) // 3, (later + 3 * end) // 4 - (end - later > 4)]
    width = grid.width
    columns = range(width) if width <= FIRST_COLUMNS else [*range(FIRST_COLUMNS), width - 1]
    pick = _picker([row * width + column for row in rows for column in columns])
    texts, anchors = pick(grid.texts), pick(grid.anchors)
    filled = tuple(map(bool, texts))
    looks = tuple(grid.written.looks(anchors))
    types, shapes, form_traits = zip(*forms(texts))
    traits = tuple(map(add, form_traits, map(look_traits, looks)))
    if not all(filled):
        looks, traits = tuple(map(mul, looks, filled)), tuple(map(mul, traits, filled))
    return Sample(len(columns), len(rows), texts, anchors, filled, looks, types, shapes, traits)
