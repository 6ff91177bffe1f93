"""Removes noise regions: empty and spacer lines, rule lines, and columns that only spans or split numbers made."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import compress
from operator import eq, ne

from tab2xml.model.grid import Grid
from tab2xml.segment.settings import SegmentSettings

_SHORTEST_RULE = 3
_INDENTING_COLUMNS = 4
_ROWS_OF_NAMES, _ROWS_COMPARED = 3, 20


def without_noise(grid: Grid, settings: SegmentSettings) -> Grid:
    if not any(grid.texts) and not grid.written.nested:
        return grid.keep_rows(())
    if blank := _rows_without_content(grid, settings):
        grid = grid.keep_rows([number for number in range(grid.height) if number not in blank])
    if not settings.fragments.isdisjoint(grid.texts[: 100 * grid.width]):
        grid = _joined_numbers(grid, settings)
    return _without_noise_columns(grid, settings) if grid.height and not _has_full_row(grid, settings) else grid


def _has_full_row(grid: Grid, settings: SegmentSettings) -> bool:
    """Whether the last row, or the middle one, shows that each column has text of its own."""
    for number in (grid.height - 1, grid.height // 2):
        texts = grid.row(number)
        if all(texts) and settings.separators.isdisjoint(texts) and len(set(grid.row_anchors(number))) == len(texts):
            return True
    return False


def _rows_without_content(grid: Grid, settings: SegmentSettings) -> set[int]:
    rules, nested, stride = settings.rule_characters, grid.written.nested, grid.written.stride
    # Most rows show their content in a first cell of their own.
    doubtful = {number for number, first in enumerate(grid.column(0)) if not first or first[0] in rules}
    if grid.spanned:
        rows = grid.rows
        doubtful |= {number for number, anchor in enumerate(grid.column_anchors(0)) if anchor < rows[number] * stride}
    blank = set()
    for number in doubtful:
        own_from = grid.rows[number] * stride
        for text, anchor in zip(grid.row(number), grid.row_anchors(number)):
            if anchor >= own_from and (text.strip(rules) or 0 < len(text) < _SHORTEST_RULE or anchor in nested):
                break
        else:
            blank.add(number)
    return blank


def _joined_numbers(grid: Grid, settings: SegmentSettings) -> Grid:
    """`$`, `(415` and `)` become one cell that spans their slots."""
    texts, anchors, width = list(grid.texts), list(grid.anchors), grid.width
    are_apart = cache(partial(_are_apart, grid))
    for slot in compress(range(len(texts)), map(settings.fragments.__contains__, grid.texts)):
        fragment = texts[slot]
        if fragment not in settings.fragments:
            continue
        row = range(slot - slot % width, slot - slot % width + width)
        # A currency sign that ends the row follows its amounts: `3,50` and `€`.
        step = 1 if fragment in settings.opening_fragments and fragment != grid.texts[row[-1]] else -1
        near = slot + step
        while near in row and abs(near - slot) < 4 and (not texts[near] or anchors[near] == anchors[slot]):
            near += step
        if near not in row or not _takes_fragment(texts[near], fragment):
            continue
        if fragment[0] not in "()" and are_apart(slot % width, near % width):
            continue
        joined = fragment + texts[near] if step > 0 else texts[near] + fragment
        far = near
        while far + step in row and anchors[far + step] == anchors[near]:
            far += step
        first, last = sorted((slot, far))
        anchors[first : last + 1] = [anchors[near]] * (last + 1 - first)
        texts[first : last + 1] = [joined] * (last + 1 - first)
    return replace(grid, texts=texts, anchors=anchors, spanned=True)


def _are_apart(grid: Grid, one: int, other: int) -> bool:
    """Whether each column has a name or numbers of its own, as `Value` and `Unit` have, or `2020` and `%`."""
    colspans = grid.written.colspans
    for row in range(min(grid.height, _ROWS_COMPARED)):
        slots = row * grid.width + one, row * grid.width + other
        if all(grid.texts[slot] and colspans.get(grid.anchors[slot], 1) == 1 for slot in slots):
            starts = "".join([grid.texts[slot][0] for slot in slots])
            if starts.isdecimal() or (row < _ROWS_OF_NAMES and starts.isalpha()):
                return True
    return False


def _takes_fragment(text: str, fragment: str) -> bool:
    if fragment[0] == ")":
        return text.count("(") > text.count(")")
    amount = text.strip("$€£¥₩₹()-−–—+ ").replace(",", "").replace(".", "").replace(" ", "")
    return bool(text) and (amount.isdecimal() or (not amount and text not in "$€£¥₩₹()"))


def _without_noise_columns(grid: Grid, settings: SegmentSettings) -> Grid:
    nested = grid.written.nested
    numbers: list[int] = []
    columns: list[tuple[list[str], list[int] | Sequence[int]]] = []
    for number in range(grid.width):
        texts, anchors = grid.column(number), grid.column_anchors(number)
        if _is_blank(texts, columns[-1][0] if columns else (), settings) and nested.keys().isdisjoint(anchors):
            continue
        may_join = columns and (grid.spanned or (len(columns) == 1 and number < _INDENTING_COLUMNS))
        if may_join and _are_one_column(*columns[-1], texts, anchors, grid, leading=len(columns) == 1):
            left_texts, left_anchors = columns[-1]
            own = [bool(text) or anchor in nested for text, anchor in zip(left_texts, left_anchors)]
            columns[-1] = (
                [left or right for left, right in zip(left_texts, texts)],
                [left if keep else right for keep, left, right in zip(own, left_anchors, anchors)],
            )
        else:
            numbers.append(grid.cols[number])
            columns.append((texts, anchors))
    if len(columns) == grid.width:
        return grid
    width = len(columns)
    flat_texts, flat_anchors = [""] * (width * grid.height), [0] * (width * grid.height)
    for number, column in enumerate(columns):
        flat_texts[number::width], flat_anchors[number::width] = column
    return Grid(flat_texts, flat_anchors, grid.rows if numbers else (), numbers, grid.spanned, grid.written)


def _is_blank(texts: list[str], before: Sequence[str], settings: SegmentSettings) -> bool:
    """Whether the column has nothing of its own but one separator. A title may span it from the column before."""
    if settings.separators.isdisjoint(texts):
        return not any(texts)
    own = set(compress(texts, map(ne, texts, before))) if before else set(texts)
    return len(own - {""}) == 1 and not settings.separators.isdisjoint(own)


def _are_one_column(
    left_texts: list[str],
    left_anchors: Sequence[int],
    texts: list[str],
    anchors: Sequence[int],
    grid: Grid,
    *,
    leading: bool,
) -> bool:
    """No row tells the two apart, and spans join them or the first only indents the second."""
    for left_text, left_anchor, text, anchor in zip(left_texts, left_anchors, texts, anchors):
        if left_text and text and left_anchor != anchor:
            return False
    nested = grid.written.nested
    if not nested.keys().isdisjoint(anchors) or not nested.keys().isdisjoint(left_anchors):
        return list(left_anchors) == list(anchors)
    shared = list(map(eq, left_anchors, anchors))
    has_own_text = [any(text and not same for text, same in zip(side, shared)) for side in (left_texts, texts)]
    if not all(has_own_text):
        return True
    if leading:
        # Labels that step right to indent, not a stub beside a sparse column of numbers or one of icons.
        if not grid.written.srcs.keys().isdisjoint(compress(anchors, left_texts)):
            return False
        return grid.width > 2 and 2 * sum(text[:1].isalpha() for text in texts) > sum(map(bool, texts))
    last = grid.column_anchors(grid.width - 1)
    return any(same and anchor != end for same, anchor, end in zip(shared, anchors, last)) or sum(shared) > 1
