"""Joins a statement that is written as one `<table>` a row.

Word processors and accounts programs do this to give each line its own cell widths. So the columns of such a statement
are found as a reader finds them: by where the cells stand.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import accumulate

from turbohtml import Axis, Element, Text

from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.content.text import BREAK
from tab2xml.page.css.lengths import ems
from tab2xml.page.grids.spans import span_of
from tab2xml.page.settings import PageSettings
from tab2xml.text.numbers import YEAR_PATTERN
from tab2xml.text.tokens import NUMBER, NUMERIC_TYPES, QUANTITY, YEAR, character_classes, shape_of

_LINE_EMS = 50
"""The width that percentages are taken of. Only proportions matter."""
_MOST_COLUMNS = 40
_WIDTH = lazy_pattern(r"(?<![\w-])width\s*:([^;]*)", re.IGNORECASE)
_RIGHT_ALIGNED = lazy_pattern(r"align\W{1,3}(?:right|end)", re.IGNORECASE)
_ITEM_NUMBER = lazy_pattern(r"\(?(?:\d{1,2}(?:\.\d{1,2})?|[a-z])[.)]?")
_DATE = lazy_pattern(rf"{YEAR_PATTERN}(?:[-/–]\d{{2,4}})?|\d{{1,4}}([-./])\d{{1,2}}\1\d{{1,4}}")
_DASHES = frozenset("-–—−")
_SUFFIXES, _PREFIXES = frozenset({")", "%", ")%", "%)"}), frozenset({"(", "$", "£", "€", "¥"})


class _Role(Enum):
    BLANK = auto()
    LABEL = auto()
    """A section's name, or the first line of a long label."""
    HEADER = auto()
    FIGURES = auto()
    PROSE = auto()
    """A sentence or a numbered title, which ends a statement."""


@light_dataclass
class _Box:
    """A cell that has text, and its edges in ems."""

    cells: list[Element]
    """With the cells that hold only its sign or bracket."""
    text: str
    left: float
    right: float

    @property
    def type(self) -> int:
        return NUMBER if self.text in _DASHES else shape_of(character_classes(self.text[:40]))[1]

    @property
    def is_figure(self) -> bool:
        return self.type in NUMERIC_TYPES and self.type != QUANTITY

    @property
    def is_right_aligned(self) -> bool:
        return bool(_RIGHT_ALIGNED.search(self.cells[0].html))

    @property
    def position(self) -> float:
        """A point just inside the edge that its text keeps to."""
        inset = min(1, (self.right - self.left) / 2)
        return self.right - inset if self.is_figure or self.is_right_aligned else self.left + inset


@light_dataclass
class _Line:
    table: Element
    row: Element
    boxes: list[_Box]
    role: _Role

    @property
    def has_label(self) -> bool:
        return not self.boxes[0].is_figure and not self.boxes[0].is_right_aligned


def join_row_tables(run: Sequence[tuple[Element, Element]], settings: PageSettings) -> None:
    """Make one table of each statement in `run`, which holds neighbouring tables and the one row of each."""
    lines = [_line(table, row, settings) for table, row in run]
    for start, end in _statements(lines, settings):
        _join(lines[start:end], settings)


def _line(table: Element, row: Element, settings: PageSettings) -> _Line:
    cells = row.find_all(["td", "th"], axis=Axis.CHILDREN)
    edges = [0, *accumulate(_widths(table, cells))]
    boxes: list[_Box] = []
    for cell, left, right in zip(cells, edges, edges[1:]):
        text = " ".join(cell.text.split())
        if boxes and text in _SUFFIXES and boxes[-1].is_figure and boxes[-1].type != YEAR:
            boxes[-1].cells.append(cell)
        elif text:
            box = _Box([cell], text, left, right)
            if boxes and boxes[-1].text in _PREFIXES and box.is_figure:
                box.cells[:0] = boxes.pop().cells
            boxes.append(box)
    return _Line(table, row, boxes, _role(boxes, edges[-1], settings))


def _widths(table: Element, cells: list[Element]) -> list[float]:
    """Cells that state no width share what is left of the line."""
    columns = table.select("col") or table.select("colgroup")
    stated = list(map(_width, cells))
    if len(columns) == len(cells):
        stated = [width or _width(column) for width, column in zip(stated, columns)]
    shares = [0 if width else span_of(cell.attr("colspan")) or 1 for cell, width in zip(cells, stated)]
    share = max(_LINE_EMS - sum(stated), _LINE_EMS / 10) / (sum(shares) or 1)
    return [width or share * count for width, count in zip(stated, shares)]


def _width(element: Element) -> float:
    styled = _WIDTH.search(element.attr("style") or "")
    return max(ems(styled[1].strip().lower() if styled else element.attr("width") or "", _LINE_EMS), 0)


def _role(boxes: list[_Box], width: float, settings: PageSettings) -> _Role:
    if not boxes:
        return _Role.BLANK
    first, *others = boxes
    figures = [box for box in boxes if box.is_figure]
    if len(boxes) == 2 and _ITEM_NUMBER.fullmatch(first.text) and not others[0].is_figure:
        return _Role.PROSE
    if figures:
        # Years and dates head columns, unless a label names a single one, as in `Founded 1987`.
        are_dates = all(_DATE.fullmatch(box.text) for box in figures)
        return _Role.HEADER if are_dates and (len(figures) > 1 or first.is_figure) else _Role.FIGURES
    if max(len(box.text) for box in boxes) > settings.longest_label or (not others and first.text[-1] == "."):
        return _Role.PROSE
    return _Role.HEADER if others or first.left >= width / 2 or first.is_right_aligned else _Role.LABEL


def _statements(lines: list[_Line], settings: PageSettings) -> Iterator[tuple[int, int]]:
    """Where each statement starts and ends: its header lines, then its lines of figures with the labels between."""
    body: list[int] = []
    labels = 0
    for number, line in enumerate([*lines, None]):
        role = line.role if line else _Role.PROSE
        labels = 0 if role is _Role.FIGURES else labels + (role is _Role.LABEL)
        if line and role is _Role.FIGURES and not _is_stray(line, lines[body[-1]] if body else None, settings):
            body.append(number)
        elif body and (role not in (_Role.BLANK, _Role.LABEL) or labels > settings.most_label_lines):
            start = _header_start(lines, body[0], settings)
            if len(body) > 1 or (start < body[0] and _ends_in_amount(lines[body[0]], lines[start])):
                yield start, body[-1] + 1
            body = []


def _ends_in_amount(line: _Line, header: _Line) -> bool:
    """One line alone shows little of the columns, so it must be set as accounts are, or have its header's cells."""
    last = line.boxes[-1]
    is_set_right = last.is_right_aligned or any(box.is_right_aligned for box in header.boxes[-1:])
    return last.is_figure and (is_set_right or len(line.row) == len(header.row))


def _is_stray(line: _Line, above: _Line | None, settings: PageSettings) -> bool:
    """Whether the line is one number that stands under no other, as a page number does."""
    if len(line.boxes) > 1:
        return False
    position = line.boxes[0].position
    return not above or all(abs(box.position - position) > settings.column_tolerance for box in above.boxes)


def _header_start(lines: list[_Line], body: int, settings: PageSettings) -> int:
    start = body
    while start and body - start <= settings.most_label_lines and lines[start - 1].role in (_Role.BLANK, _Role.LABEL):
        start -= 1
    end = start
    while start and lines[start - 1].role is _Role.HEADER:
        start -= 1
    return start if start < end else body


def _join(lines: list[_Line], settings: PageSettings) -> None:
    """The first table with figures takes all the rows, and the others leave the page."""
    host = next(line.table for line in lines if line.role is _Role.FIGURES)
    shown = [line for line in lines if line.boxes]
    columns = _columns(shown, settings.column_tolerance)
    if len(columns) > _MOST_COLUMNS:
        return
    placed = [_placed(line, columns) for line in shown]
    for above, below, line in zip(placed, placed[1:], shown):
        if line.role is not _Role.FIGURES:
            _unwrap_lines(above, below)
    head, body = Element("thead"), Element("tbody")
    for line, cells in zip(shown, placed):
        if cells:
            (head if line.role is _Role.HEADER else body).append(_row(line.row, cells))
    for line in lines:
        line.table.clear()
        if line.table != host:
            line.table.extract()
    host.extend([head, body] if len(head) else [body])


def _columns(lines: list[_Line], tolerance: float) -> list[float]:
    """The position of each column, from the left. The first is the labels'."""
    positions = [box.position for line in lines if line.role is _Role.FIGURES for box in line.boxes[line.has_label :]]
    columns = [float("-inf")]
    for position in sorted(positions):
        if position - columns[-1] > tolerance:
            columns.append(position)
    for line in reversed(lines):
        for box in line.boxes[line.has_label :] if line.role is _Role.HEADER else ():
            # A header over no figures has a column of its own.
            if (place := bisect_left(columns, box.left)) == bisect_right(columns, box.right):
                columns.insert(place, box.position)
    return columns


def _placed(line: _Line, columns: list[float]) -> dict[range, Element]:
    """The line's cells, each with the columns that it covers."""
    placed: dict[range, Element] = {}
    covered = range(0)
    for number, box in enumerate(line.boxes):
        cell = box.cells[0]
        if len(box.cells) > 1:
            cell.text = "".join([each.text.strip() for each in box.cells])
        first, end = bisect_left(columns, box.left), bisect_right(columns, box.right)
        if line.role is not _Role.HEADER:
            end = bisect_right(columns, box.position) if number or not line.has_label else 1
        if line.role is not _Role.HEADER or box.is_right_aligned or first == end:
            first = end - 1
        if end <= covered.stop:
            placed[covered].extend([Text(BREAK), *cell])
        else:
            covered = range(max(first, covered.stop), end)
            placed[covered] = cell
    return placed


def _unwrap_lines(above: dict[range, Element], below: dict[range, Element]) -> None:
    """A text that starts in lower case goes on from the line above."""
    for columns in above.keys() & below.keys():
        if below[columns].text.lstrip()[:1].islower():
            above[columns].extend([Text(BREAK), *below[columns]])
            below[columns] = above.pop(columns)


def _row(old: Element, cells: dict[range, Element]) -> Element:
    row = Element("tr", {name: old.attr(name) or "" for name in old.attrs})
    end = 0
    for columns, cell in cells.items():
        row.extend([Element("td") for _ in range(end, columns.start)])
        cell.attrs["colspan"] = str(len(columns))
        cell.attrs.pop("rowspan", None)
        row.append(cell)
        end = columns.stop
    return row
