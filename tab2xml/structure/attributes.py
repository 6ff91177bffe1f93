"""The attribute path over each column."""

from itertools import compress
from operator import eq

from tab2xml.model.grid import HEADER_CELL, Grid
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.untyped import Step

_COLUMN_NUMBER = lazy_pattern(r"\(?\d\d?\)?")


def attribute_paths(grid: Grid, attribute_rows: int, stub_columns: int) -> list[list[Step]]:
    paths: list[list[Step]] = [[] for _ in grid.cols]
    is_wrapped = False
    for row in range(attribute_rows):
        texts, anchors = grid.row(row), list(grid.row_anchors(row))
        if row < attribute_rows - 1:
            _spread(texts, anchors, grid.row(row + 1), stub_columns)
        for path, text, anchor in zip(paths, texts, anchors):
            if not text or (path and anchor in path[-1][1]):
                continue
            if path and text == path[-1][0]:
                path[-1] = text, (*path[-1][1], anchor)
            elif path and is_wrapped and not any(map(_COLUMN_NUMBER.fullmatch, (text, path[-1][0]))):
                path[-1] = f"{path[-1][0]} {text}", (*path[-1][1], anchor)
            else:
                path.append((text, (anchor,)))
        is_wrapped = row < attribute_rows - 1 and _wraps(grid, texts, anchors, is_wrapped or not row)
        # Who spans a name down to its row has no need to wrap it.
        is_wrapped = is_wrapped and not (row and any(compress(map(eq, anchors, grid.row_anchors(row - 1)), texts)))
    return paths


def _wraps(grid: Grid, texts: list[str], anchors: list[int], all_single: bool) -> bool:
    """Whether the row is the first line of names that go on below: it groups no columns, and no author marked it."""
    filled = list(compress(anchors, texts))
    if len(set(filled)) < len(filled) > len(set(filter(None, texts))):
        return False
    if not all_single and len(filled) < len(texts) - 1:
        return False
    return not (filled and grid.written.format_of(filled[-1]) & HEADER_CELL)


def _spread(texts: list[str], anchors: list[int], below: list[str], stub_columns: int) -> None:
    """A main attribute written once, with blanks beside it, covers each repeat of its sub-attributes."""
    starts = list(compress(range(stub_columns, len(texts)), texts[stub_columns:]))
    if len(starts) < 2 or (period := starts[1] - starts[0]) == 1:
        return
    groups = [below[start : start + period] for start in starts]
    evenly_spaced = starts == list(range(starts[0], starts[-1] + 1, period))
    if evenly_spaced and all(groups[0]) and all(group == groups[0] for group in groups):
        for start in starts:
            texts[start : start + period] = [texts[start]] * period
            anchors[start : start + period] = [anchors[start]] * period
