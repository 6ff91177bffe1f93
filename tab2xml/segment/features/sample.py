"""The cells that decisions look at: those where attribute areas can be, and a few of the rest."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import add, eq, itemgetter, mul, truth
from typing import Any

from tab2xml.model.grid import Grid
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.segment.features.traits import FORMAT_TRAITS, forms

FIRST_COLUMNS = 4
Picker = Callable[[Sequence[Any]], Any]


@light_dataclass
class Sample:
    """Parallel arrays, line after line. A line is a row, or a column in a sample that was transposed."""

    width: int
    height: int
    texts: tuple[str, ...]
    anchors: tuple[int, ...]
    filled: tuple[bool, ...]
    formats: tuple[int, ...]
    """0 for an empty cell, as in the arrays below."""
    types: tuple[int, ...]
    shapes: tuple[str, ...]
    traits: tuple[int, ...]

    def line(self, number: int) -> slice:
        return slice(number * self.width, (number + 1) * self.width)

    def leaves_room(self, line: int) -> bool:
        """Whether spans in the line before leave room for sub-attributes in this one."""
        start = line * self.width
        above = self.anchors[start - self.width : start]
        return len(set(above)) < self.width or any(map(eq, above, self.anchors[start:]))

    def transposed(self, lines: tuple[int, ...]) -> "Sample":
        """These rows alone, with each column as a line."""
        arrays = self.texts, self.anchors, self.filled, self.formats, self.types, self.shapes, self.traits
        return Sample(len(lines), self.width, *map(_by_column(lines, self.width), arrays))


def _picker(places: Sequence[int]) -> Picker:
    return itemgetter(*places) if len(places) > 1 else lambda array: (array[places[0]],)


@lru_cache(maxsize=1024)
def _by_column(lines: tuple[int, ...], width: int) -> Picker:
    return _picker([line * width + place for place in range(width) for line in lines])


@lru_cache(maxsize=256)
def _sampled(start: int, end: int, first_rows: int, width: int) -> tuple[Picker, int]:
    """A function that picks the sampled slots from a grid's array, and the width of the sample."""
    rows: Sequence[int] = range(start, end)
    if end - start > first_rows + 2:
        later = start + first_rows
        rows = [*range(start, later), (2 * later + end) // 3, (later + 3 * end) // 4 - (end - later > 4)]
    columns = range(width) if width <= FIRST_COLUMNS else [*range(FIRST_COLUMNS), width - 1]
    return _picker([row * width + column for row in rows for column in columns]), len(columns)


def sample_of(grid: Grid, start: int, end: int, first_rows: int) -> Sample:
    """The first rows from `start` and two later ones, in the first columns and the last."""
    pick, width = _sampled(start, end, first_rows, grid.width)
    texts, anchors = pick(grid.texts), pick(grid.anchors)
    filled = tuple(map(truth, texts))
    formats = tuple(grid.written.formats(anchors))
    types, shapes, traits = forms(texts)
    if any(formats):
        formats = tuple(map(mul, formats, filled))
        traits = tuple(map(add, traits, map(FORMAT_TRAITS.__getitem__, formats)))
    return Sample(width, len(texts) // width, texts, anchors, filled, formats, types, shapes, traits)
