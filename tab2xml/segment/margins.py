"""Rows that hold one cell, and so are no records: titles above a table and notes below it."""

import re
from itertools import repeat
from typing import NamedTuple

from tab2xml.model.grid import BOLD, FLAGS, MARKED, Grid
from tab2xml.segment.settings import SegmentSettings

NOTE_MARK = re.compile(
    r"([*†‡§¶]+|[⁰¹²³⁴⁵⁶⁷⁸⁹]+) ?(?=\S)|[(\[](\d{1,2}|[a-zA-Z])[)\]] ?(?=\S)|(\d{1,2}|[a-z])\) (?=\S)"
)
_SENTENCE = 60
_MOST_TITLES = 12


class Lone(NamedTuple):
    """The only cell with text in its row."""

    anchor: int
    text: str
    start: int
    width: int


def lone_cell(grid: Grid, row: int) -> Lone | None:
    texts = grid.row(row)
    if len(texts) < 2 or len({"", *texts}) != 2 or len(cells := grid.row_cells(row)) != 1:
        return None
    [(anchor, text)] = cells.items()
    start = texts.index(text)
    slot = row * len(texts) + start
    if anchor in grid.anchors[slot + len(texts) : slot + len(texts) + 1] or (
        row and grid.anchors[slot - len(texts)] == anchor
    ):
        return None
    if grid.written.nested and not grid.written.nested.keys().isdisjoint(grid.row_anchors(row)):
        return None
    return Lone(anchor, text, start, texts.count(text))


def has_pictures_beside(grid: Grid, row: int) -> bool:
    """Whether a row without text in its value cells shows images there, such as the ticks of a comparison."""
    return not grid.row(row)[-1] and not grid.written.srcs.keys().isdisjoint(grid.row_anchors(row)[1:])


def lone_cells(grid: Grid, first: int) -> dict[int, Lone]:
    """The lone cell of each row that has one, from row `first` on."""
    slots = iter(grid.texts[first * grid.width :])
    rows = enumerate(zip(repeat(""), *[slots] * grid.width), first)
    return {row: lone for row, texts in rows if len(set(texts)) == 2 and (lone := lone_cell(grid, row))}


def count_titles(grid: Grid) -> int:
    """How many rows at the top are titles."""
    count = 0
    while count < min(grid.height - 1, _MOST_TITLES):
        lone = lone_cell(grid, count)
        if not (_is_title(lone, grid, count) if lone else _is_numbered_sentence(grid, count)):
            break
        count += 1
    return count


def _is_numbered_sentence(grid: Grid, row: int) -> bool:
    """A number and a sentence in a row that is otherwise empty, as spreadsheets hold titles and notes."""
    texts = grid.row(row)
    return (
        len(texts) > 2 and not any(texts[2:]) and len(texts[1]) > _SENTENCE / 2 and len(texts[0]) < 4 and bool(texts[0])
    )


def _is_title(lone: Lone, grid: Grid, row: int) -> bool:
    if lone.start:
        # Over the value columns a cell is a main attribute, unless it reads as a title or more titles follow.
        below = lone_cell(grid, row + 1)
        return len(lone.text) > _SENTENCE or (below is not None and not below.start and below.width > 1)
    if lone.width > 1 or grid.width > 2:
        return True
    # In two columns, a label whose value is empty looks like the labels below it.
    look = grid.written.look
    unlike = look(lone.anchor) != look(grid.row_anchors(row + 1)[0]) and look(lone.anchor) & FLAGS
    return bool(unlike) or len(lone.text) > _SENTENCE / 2 or not lone.text.endswith(":")


def count_notes(grid: Grid, titles: int, settings: SegmentSettings) -> int:
    """How many rows at the foot are notes. Everything under a note is a note."""
    count = 0
    for row in range(grid.height - 1, titles, -1):
        if lone := lone_cell(grid, row):
            if _is_note(lone, grid, settings):
                count = grid.height - row
        elif _is_marked_note(grid, row, settings) or _is_numbered_sentence(grid, row):
            count = grid.height - row
        else:
            break
    return count


def _is_note(lone: Lone, grid: Grid, settings: SegmentSettings) -> bool:
    if lone.width > 1 and (lone.width > 2 or lone.width == grid.width):
        return True
    if settings.note_start.match(lone.text) or NOTE_MARK.match(lone.text) or lone.anchor in grid.written.leading_marks:
        return not lone.start or len(lone.text) > _SENTENCE / 2
    if lone.start or grid.written.look(lone.anchor) & (BOLD | MARKED):
        return False
    labelled_value = settings.labelled.fullmatch(lone.text)
    if len(lone.text) < _SENTENCE and not (labelled_value and labelled_value[2] and grid.width > 2):
        return False
    # Where the records' first cells are such texts too, this is a record whose other cells are empty.
    labels = [
        texts[0] for texts in map(grid.row, range(min(20, grid.height))) if any(texts[1:]) and texts[0] != texts[1]
    ]
    return not any(len(label) > 0.7 * len(lone.text) and len(label) > _SENTENCE / 2 for label in labels[1:])


def _is_marked_note(grid: Grid, row: int, settings: SegmentSettings) -> bool:
    """A mark or `Source:` in one cell, and its text across the others."""
    texts = grid.row(row)
    if grid.width < 3 or not grid.spanned or texts[1] != texts[2] or len(cells := grid.row_cells(row)) != 2:
        return False
    mark, text = cells.values()
    is_mark = len(mark) < 5 and NOTE_MARK.match(f"{mark} text")
    return texts.count(text) >= grid.width - 1 and bool(is_mark or settings.note_start.fullmatch(mark))
