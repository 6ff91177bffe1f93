"""Lays cells out in slots: https://html.spec.whatwg.org/multipage/tables.html#forming-a-table"""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from turbohtml import Element

from tab2xml.model.errors import LimitError

MOST_COLUMNS, MOST_ROWS = 1000, 65534
_SPANNING = ", ".join(
    f'[{aria}{axis}span]:not([{aria}{axis}span="1"])' for aria in ("", "aria-") for axis in ("col", "row")
)
_INTEGER = re.compile(r"\s*\+?0*(\d{1,9})", re.ASCII)


class Layout(NamedTuple):
    width: int
    places: Sequence[int]
    """The anchor slot of each cell."""
    spans: list[tuple[int, int, int]]
    """The anchor, rowspan and colspan of each cell that fills several slots."""


class SlotBudget:
    """The slots that one document may still use."""

    def __init__(self, limit: int) -> None:
        self._limit = self.left = limit

    def check(self, slots: int) -> None:
        if slots > self.left:
            raise LimitError(f"its tables fill more than the limit of {self._limit:,} grid slots (--max-slots)")

    def spend(self, slots: int) -> None:
        self.check(slots)
        self.left -= slots


def spans_in(root: Element) -> dict[Element, tuple[int, int]]:
    """Rowspan and colspan where either is not 1."""
    spans = {}
    for cell in root.select(_SPANNING):
        rowspan = _span(cell.attr("rowspan") or cell.attr("aria-rowspan"))
        colspan = _span(cell.attr("colspan") or cell.attr("aria-colspan"))
        spans[cell] = min(rowspan or MOST_ROWS, MOST_ROWS), min(colspan or 1, MOST_COLUMNS)
    return spans


def _span(value: str | None) -> int:
    found = _INTEGER.match(value) if value else None
    return int(found[1]) if found else 1


def lay_out(
    rows: list[list[Element]], group_starts: Sequence[int], spans: Mapping[Element, tuple[int, int]], budget: SlotBudget
) -> Layout:
    height = len(rows)
    lengths = set(map(len, rows))
    if not spans and len(lengths) == 1:
        width = lengths.pop()
        budget.spend(height * width)
        return Layout(width, range(height * width), [])
    group_ends = [*group_starts, height]
    free_from: list[int] = []  # For each column, the first row that no rowspan covers.
    covered_until = width = 0
    columns: list[Sequence[int]] = []
    spanning = []
    for number, cells in enumerate(rows):
        if number >= covered_until and spans.keys().isdisjoint(cells):
            columns.append(range(len(cells)))
            width = max(width, len(cells))
            continue
        starts = []
        column = 0
        for cell in cells:
            while column < len(free_from) and free_from[column] > number:
                column += 1
            starts.append(column)
            if cell not in spans:
                column += 1
                continue
            rowspan, colspan = spans[cell]
            if rowspan > 1:
                budget.check(height * (column + colspan))
                end = min(number + rowspan, group_ends[bisect_right(group_ends, number)])
                rowspan, covered_until = end - number, max(covered_until, end)
                free_from += [0] * (column + colspan - len(free_from))
                free_from[column : column + colspan] = [max(end, row) for row in free_from[column : column + colspan]]
            spanning.append((number, column, rowspan, colspan))
            column += colspan
        columns.append(starts)
        width = max(width, column)
    budget.spend(height * width)
    places = [number * width + column for number, starts in enumerate(columns) for column in starts]
    return Layout(width, places, [(row * width + column, down, across) for row, column, down, across in spanning])


def fill(layout: Layout, height: int, cell_texts: list[str]) -> tuple[list[str], Sequence[int]]:
    """The text and the anchor of each slot."""
    width, size = layout.width, height * layout.width
    if len(cell_texts) == size:
        return cell_texts, range(size)
    texts = [""] * size
    anchors = list(range(size))
    for place, text in zip(layout.places, cell_texts):
        texts[place] = text
    # Where spans overlap, the later cell is drawn on top; no cell's own slot is ever covered by an earlier one.
    for anchor, rowspan, colspan in layout.spans:
        repeated, same = [texts[anchor]] * colspan, [anchor] * colspan
        for start in range(anchor, anchor + rowspan * width, width):
            texts[start : start + colspan] = repeated
            anchors[start : start + colspan] = same
    return texts, anchors
