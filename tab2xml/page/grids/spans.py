"""Lays cells out in slots: https://html.spec.whatwg.org/multipage/tables.html#forming-a-table"""

import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from turbohtml import Element

from tab2xml.model.errors import LimitError
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.memo import Memo
from tab2xml.model.patterns import lazy_pattern

MOST_COLUMNS, MOST_ROWS = 1000, 65534
VACANT = Element("td")
_SPANNING = '[colspan]:not([colspan="1"]), [rowspan]:not([rowspan="1"])'
_INTEGER = lazy_pattern(r"\s*\+?0*(\d{1,9})", re.ASCII)
# `colspan=999` means "to the end of the row". More columns than this that no cell starts in are not laid out.
_MOST_OVERHANG = 16
# What takes about as much memory as a slot does.
_CHARACTERS_A_SLOT = 100


class Span(NamedTuple):
    rows: int
    columns: int
    first_column: int = 0
    merged: bool = True
    """False where a text only flows over its empty neighbours."""


@light_dataclass
class Layout:
    width: int
    cells: list[Element]
    """Slot by slot: each cell in its anchor slot, and `VACANT` in the others."""
    spans: list[tuple[int, int, int]]
    """The anchor, rowspan and colspan of each cell that fills several slots."""
    flat_rows: set[int]
    """The rows that have no height, since all their cells reach further down."""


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

    def spend_on_repeats(self, layout: Layout, texts: list[str]) -> None:
        """A long text counts as more slots each time that a span repeats it, since each output must hold them all."""
        repeated = sum([len(texts[anchor]) * (down * across - 1) for anchor, down, across in layout.spans])
        self.spend(repeated // _CHARACTERS_A_SLOT)


def _span_of(value: str | None) -> int:
    found = _INTEGER.match(value) if value else None
    return int(found[1]) if found else 1


span_of = Memo(_span_of, 256).__getitem__


def column_index(cell: Element) -> int:
    """A cell's `aria-colindex`, which counts from 1; 0 if it has none."""
    value = cell.attr("aria-colindex")
    return span_of(value) if value else 0


def spans_in(root: Element) -> dict[Element, Span]:
    """Where rowspan or colspan is not 1."""
    spans = {}
    for cell in root.select(_SPANNING):
        is_merged = "mso-ignore:colspan" not in (cell.attr("style") or "")
        spans[cell] = _SPANS[cell.attr("rowspan"), cell.attr("colspan"), is_merged]
    return spans


def aria_spans(rows: list[list[Element]]) -> dict[Element, Span]:
    cells = list(chain.from_iterable(rows))
    # Columns that are scrolled out of the page altogether leave no gap.
    indexes = {index: rank for rank, index in enumerate(sorted(set(map(column_index, cells)) - {0}))}
    return {
        cell: _SPANS[
            cell.attr("aria-rowspan") or cell.attr("rowspan"), cell.attr("aria-colspan") or cell.attr("colspan"), True
        ]._replace(first_column=indexes.get(column_index(cell), 0))
        for cell in cells
    }


def _span(written: tuple[str | None, str | None, bool]) -> Span:
    rowspan, colspan, merged = written
    return Span(min(span_of(rowspan) or MOST_ROWS, MOST_ROWS), min(span_of(colspan) or 1, MOST_COLUMNS), 0, merged)


_SPANS = Memo(_span, 256)


def lay_out(
    written: list[list[Element]],
    group_starts: Sequence[int],
    absent_rows: Sequence[int],
    spans: Mapping[Element, Span],
    budget: SlotBudget,
) -> Layout:
    height = len(written)
    if absent_rows and spans:
        spans = _over_absent_rows(written, set(absent_rows), spans)
    rows, spanning, reach = (
        _around_spans(written, [*group_starts, height], spans, budget) if spans else (written, [], 0)
    )
    width = max(map(len, rows), default=0)
    if width < reach <= width + _MOST_OVERHANG:
        width = reach
    areas = []
    covered = 0
    for row, column, down, across in spanning:
        across = min(across, width - column)
        areas.append((row * width + column, down, across))
        covered += down * across
    # Overlapping spans fill some slots many times.
    budget.spend(max(height * width, covered))
    slots: list[Element] = []
    for cells in rows:
        slots += cells
        if len(cells) < width:
            slots += [VACANT] * (width - len(cells))
    return Layout(width, slots, areas, _flat_rows(written, spanning) if spanning else set())


def _over_absent_rows(
    rows: list[list[Element]], absent: set[int], spans: Mapping[Element, Span]
) -> dict[Element, Span]:
    """Each rowspan, made longer by the absent rows that it passes."""
    present = [number for number in range(len(rows)) if number not in absent]
    longer = dict(spans)
    for place, number in enumerate(present):
        for cell in spans.keys() & rows[number]:
            last = present[min(place + spans[cell].rows, len(present)) - 1]
            longer[cell] = spans[cell]._replace(rows=last - number + 1)
    return longer


def _flat_rows(rows: list[list[Element]], spanning: list[tuple[int, int, int, int]]) -> set[int]:
    """Such a row only opens a group: `<tr><th rowspan=3>North</tr>`."""
    heights: dict[int, list[int]] = {}
    for number, _, down, _ in spanning:
        if down > 1:
            heights.setdefault(number, []).append(down)
    shown_in: dict[int, int] = {}
    for number in reversed(heights):
        below = shown_in.get(number + 1, number + 1)
        reach_below = len(heights[number]) == len(rows[number]) and number + min(heights[number]) > below
        if reach_below and any(cell.text.strip() for cell in rows[below]):
            shown_in[number] = below
    return set(shown_in)


def _around_spans(
    rows: list[list[Element]], group_ends: list[int], spans: Mapping[Element, Span], budget: SlotBudget
) -> tuple[list[list[Element]], list[tuple[int, int, int, int]], int]:
    """The rows with each cell in its first column; the row, column and size of each span; and the widest reach."""
    free_from: list[int] = []  # For each column, the first row that no rowspan covers.
    covered_until = reach = 0
    laid_out = rows.copy()
    spanning = []
    has_no_span = spans.keys().isdisjoint
    for number, cells in enumerate(rows):
        if number >= covered_until and has_no_span(cells):
            continue
        slots: list[Element] = []
        column = 0
        for cell in cells:
            while number < covered_until and column < len(free_from) and free_from[column] > number:
                column += 1
            span = spans.get(cell)
            if span and span.first_column > column:
                column = span.first_column
            if column > len(slots):
                budget.check(len(rows) * (column + 1))
                slots += [VACANT] * (column - len(slots))
            slots.append(cell)
            if not span:
                column += 1
                continue
            down, across, _, merged = span
            if down > 1:
                budget.check(len(rows) * (column + 1))
                end = min(number + down, group_ends[bisect_right(group_ends, number)])
                down, covered_until = end - number, max(covered_until, end)
                free_from += [0] * (column + across - len(free_from))
                free_from[column : column + across] = [max(end, row) for row in free_from[column : column + across]]
            if merged and down * across > 1:
                spanning.append((number, column, down, across))
            column += across
        laid_out[number], reach = slots, max(reach, column)
    return laid_out, spanning, reach


def fill(layout: Layout, texts: list[str]) -> Sequence[int]:
    """Repeat each spanning cell's text in its slots, and give the anchor of each slot."""
    if not layout.spans:
        return range(len(texts))
    width, anchors = layout.width, list(range(len(texts)))
    # Where spans overlap, the later cell is drawn on top; no cell's own slot is ever covered by an earlier one.
    for anchor, rowspan, colspan in layout.spans:
        repeated, same = [texts[anchor]] * colspan, [anchor] * colspan
        for start in range(anchor, anchor + rowspan * width, width):
            texts[start : start + colspan] = repeated
            anchors[start : start + colspan] = same
    return anchors
