"""Reads a table as pairs of a label and its value: side by side, one over the other, or both in a wide cell."""

from collections.abc import Callable
from itertools import compress, groupby, pairwise
from operator import and_, gt, ne
from typing import NamedTuple

from tab2xml.model.grid import HEADER_CELL, LINKED, NO_CELL, Grid
from tab2xml.model.patterns import lazy_pattern
from tab2xml.segment.body import TableBody
from tab2xml.segment.features import traits
from tab2xml.segment.rearrange.mix_cell import label_and_value
from tab2xml.text import tokens

_NAMES = frozenset({tokens.EMPTY, tokens.WORDS, tokens.MIXED})
# As `Volume`, `% held` and `52W range`, but not `12 kg`.
_NAME = lazy_pattern(r"[^\W\d]|[%#] ?\w|\d+(?:-?[^\W\d]+| \w+) [^\W\d]")
_COLONS = (":", "：")
_MOST_LABELS, _FEWEST_UNMARKED, _ROWS_PROBED = 2, 4, 5


class GridCell(NamedTuple):
    text: str
    anchor: int = NO_CELL
    start: int = 0
    width: int = 1


class Pair(NamedTuple):
    """A value with its labels, outermost first. A heading across the table has no value, and a key no label."""

    labels: tuple[GridCell, ...]
    value: GridCell | None
    is_stacked: bool = False
    """Whether the value stands under its label."""

    @property
    def name(self) -> str:
        return " ".join([label.text for label in self.labels])


_AreLabels = Callable[[list[GridCell]], list[bool]]


def has_inner_labels(body: TableBody) -> bool:
    """A quick test before `marked_pairs`: whether a label follows a value in its row, or in its column."""
    sample, width = body.sample, body.sample.width
    if width < 2 or not (sample.formats[0] & traits.STRESS or sample.texts[0].endswith(_COLONS)):
        return False
    are_labels = [
        kind in _NAMES and bool(own & traits.STRESS or text.endswith(_COLONS))
        for text, kind, own in zip(sample.texts[: _ROWS_PROBED * width], sample.types, sample.formats)
    ]
    rows = [are_labels[start : start + width] for start in range(0, len(are_labels), width)]
    if any(row[0] and any(map(gt, row[2:], row[1:])) for row in rows):
        return True
    if (
        width > 2
        and not any(rows[0][1:])
        and any(all(over) and under[0] and not any(under[1:]) for over, under in pairwise(rows))
    ):
        return True
    return all(rows[0][:2]) and not any(rows[1 % len(rows)]) and (sample.height < 3 or all(rows[2][:2]))


def has_side_picture(body: TableBody) -> bool:
    """Whether the first row starts or ends with a picture that spans rows, as a portrait beside a profile does."""
    grid = body.grid
    if not (grid.spanned and grid.written.srcs and grid.width > 2 and body.height > 1):
        return False
    first, second = grid.row_anchors(body.titles), grid.row_anchors(body.titles + 1)
    return any(first[side] == second[side] and first[side] in grid.written.srcs for side in (0, -1))


def marked_pairs(body: TableBody) -> list[Pair]:
    """The pairs of a table whose labels are `th`, bold or end with a colon. Empty if some row holds none."""

    def are_labels(cells: list[GridCell]) -> list[bool]:
        formats = body.grid.written.formats([cell.anchor for cell in cells])
        # What follows a colon is a value, however it is stressed.
        befores = [False, *(cell.text.endswith(_COLONS) for cell in cells)]
        return [
            _is_marked_label(cell.text, 0 if is_after_colon and not own & HEADER_CELL else own)
            for cell, own, is_after_colon in zip(cells, formats, befores)
        ]

    return _pairs(body, are_labels)


def _is_marked_label(text: str, cell_format: int) -> bool:
    """Links, dates and numbers are often bold too."""
    is_bold_name = cell_format & traits.STRESS and not cell_format & LINKED and not text[:1].isdigit()
    is_marked = cell_format & HEADER_CELL or is_bold_name or text.endswith(_COLONS)
    return bool(is_marked) and sum(map(str.isalpha, text)) > sum(map(str.isdigit, text))


def periodic_pairs(body: TableBody) -> list[Pair]:
    """The pairs of two columns in which nothing marks the labels, but three or more names come round in one order."""
    names = body.grid.column(0)[body.titles : body.end]
    period = len(set(names))
    if body.grid.width > 2 or period < 3 or names[period:] != names[:-period] or not all(map(_NAME.match, names)):
        return []
    return _pairs(body, lambda cells: [not cell.start for cell in cells])


def alternating_pairs(body: TableBody) -> list[Pair]:
    """The pairs of a table in which nothing marks the labels, but every other cell is a short name of its own."""
    sample, longest = body.sample, body.settings.longest_label
    width, anchors = sample.width, sample.anchors
    if width < 4 or not _NAMES.issuperset(sample.types[::width]):
        return []
    thirds = compress(sample.texts[2::width], map(ne, anchors[1::width], anchors[2::width]))
    if not all(map(_NAME.match, filter(None, thirds))):
        return []
    seen: set[str] = set()

    def are_labels(cells: list[GridCell]) -> list[bool]:
        names = [cell.text for cell in cells[::2] if cell.text]
        # Among many labels, one may come twice.
        are_new = len(seen.intersection(names)) <= (len(names) > 3)
        are_names = are_new and all(_NAME.match(name) and len(name) <= longest for name in names)
        seen.update(names)
        return [are_names and not place % 2 and bool(cell.text) for place, cell in enumerate(cells)]

    pairs = _pairs(body, are_labels) if body.height <= body.settings.thresholds["most_unmarked_pairs"] else []
    return (
        pairs
        if sum(bool(pair.value) for pair in pairs) >= _FEWEST_UNMARKED and all(pair.labels for pair in pairs)
        else []
    )


def _pairs(body: TableBody, are_labels: _AreLabels) -> list[Pair]:
    grid, pairs, row = body.grid, [], body.titles
    while row < body.end:
        cells = cells_of(grid, row)
        marks, filled = are_labels(cells), [cell for cell in cells if cell.text]
        if len(filled) == 1 and filled[0].width == grid.width:
            found = [_across_table(filled[0], body)]
        elif sum(marks) == len(filled) > 1 and row + 1 < body.end and any(map(and_, marks, marks[1:])):
            row += 1
            found = _stacked(cells, cells_of(grid, row), are_labels)
        else:
            found = _side_by_side(grid, row, cells, marks) if any(marks) or len(filled) < 2 else []
        if not found or any(len(pair.labels) > _MOST_LABELS for pair in found):
            return []
        pairs += found
        row += 1
    return pairs


def cells_of(grid: Grid, row: int) -> list[GridCell]:
    cells, start, texts = [], 0, grid.row(row)
    for anchor, slots in groupby(grid.row_anchors(row)):
        width = len(list(slots))
        cells.append(GridCell(texts[start], anchor, start, width))
        start += width
    return cells


def in_one_cell(cell: GridCell, body: TableBody) -> Pair | None:
    """`Label: value`, unless it is a note such as `Source: census`."""
    label, value = label_and_value(cell.text, body.settings) or ("", "")
    if not value or body.settings.caption_words.after_note_word(cell.text) is not None:
        return None
    return Pair((GridCell(label),), cell._replace(text=value))


def _across_table(cell: GridCell, body: TableBody) -> Pair:
    is_heading = len(cell.text) <= body.settings.thresholds["sentence"] / 2
    return in_one_cell(cell, body) or (Pair((cell,), None) if is_heading else Pair((), cell))


def _stacked(labels: list[GridCell], values: list[GridCell], are_labels: _AreLabels) -> list[Pair]:
    """A first label that spans both rows is over all the others."""
    main = tuple(labels[:1]) if labels[0] == values[0] else ()
    labels, values = labels[len(main) :], values[len(main) :]
    if [cell.start for cell in labels] != [cell.start for cell in values] or any(are_labels(values)):
        return []
    return [Pair((*main, label), value, True) for label, value in zip(labels, values) if label.text or value.text]


def _side_by_side(grid: Grid, row: int, cells: list[GridCell], marks: list[bool]) -> list[Pair]:
    """Of two labels that start a row, the first is over all its pairs. A pair that spans rows is taken once."""
    pairs, own_from = [], grid.rows[row] * grid.written.stride
    main = tuple(cells[:1]) if marks[:2] == [True, True] else ()
    labels: tuple[GridCell, ...] = ()
    for cell, is_label in zip(cells, marks):
        if is_label:
            labels = (*(labels or main[: cell.start]), cell)
            continue
        is_new = max(cell.anchor, labels[-1].anchor if labels else NO_CELL) >= own_from
        if is_new and (labels or cell.text or cell.anchor in grid.written.nested):
            pairs.append(Pair(labels, cell))
        labels = ()
    return [*pairs, Pair(labels, GridCell(""))] if labels else pairs
