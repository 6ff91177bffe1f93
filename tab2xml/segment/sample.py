"""The part of a grid that is looked at closely: where attribute areas can be, and a little of the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from tab2xml.model.grid import FLAGS, Grid
from tab2xml.segment.formatting import look_traits
from tab2xml.segment.syntactic import forms

_FIRST_ROWS, _FIRST_COLUMNS = 9, 6
_NOT_EMPTY = 1 << 62

Lines = list[Any]


@dataclass(slots=True)
class Sample:
    """Each array is a list of lines. Rules are written for rows, and run on `transposed()` for columns."""

    texts: Lines
    anchors: Lines
    looks: Lines
    types: Lines
    shapes: Lines
    look_traits: Lines
    form_traits: Lines
    look_sums: list[int]
    form_sums: list[int]

    @classmethod
    def of(cls, *arrays: Lines) -> "Sample":
        texts, anchors, looks, types, shapes, by_look, by_form = arrays
        return cls(texts, anchors, looks, types, shapes, by_look, by_form, [*map(sum, by_look)], [*map(sum, by_form)])

    def transposed(self, lines: Sequence[int] | None = None) -> "Sample":
        """The columns of these lines, or of all."""
        arrays = (self.texts, self.anchors, self.looks, self.types, self.shapes, self.look_traits, self.form_traits)
        if lines is None:
            return Sample.of(*[list(zip(*array)) for array in arrays])
        return Sample.of(*[list(zip(*map(array.__getitem__, lines))) for array in arrays])


def sample_of(grid: Grid, first_row: int, end_row: int) -> Sample:
    rows = list(range(first_row, min(first_row + _FIRST_ROWS, end_row)))
    if end_row - first_row > _FIRST_ROWS:
        rows.append((rows[-1] + 1 + end_row) // 2)
    columns = [*range(min(grid.width, _FIRST_COLUMNS)), *[grid.width - 1] * (grid.width > _FIRST_COLUMNS)]
    slots = [row * grid.width + column for row in rows for column in columns]
    pick = itemgetter(*slots, 0)
    texts, anchors = list(pick(grid.texts)[:-1]), pick(grid.anchors)[:-1]
    look = grid.written.look
    looks = [look(anchor) | _NOT_EMPTY if text else 0 for text, anchor in zip(texts, anchors)]
    by_look = [look_traits(each & FLAGS) if each else 0 for each in looks]
    types, shapes, by_form = zip(*forms(texts))
    width = len(columns)
    arrays = (texts, anchors, looks, types, shapes, by_look, by_form)
    return Sample.of(*[list(zip(*[iter(array)] * width)) for array in arrays])
