"""Finds the simple tables in a composite one: further attribute areas below the first, or beside it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from tab2xml.model.grid import BOLD, HEADER_CELL, Grid
from tab2xml.segment.core import TableBody
from tab2xml.segment.margins import single_cell_row
from tab2xml.segment.markup import is_marked_line
from tab2xml.segment.settings import SegmentSettings

_MEASURE = re.compile(r"(?!(?:19|20)\d\d$)\W*\d[\d\W]*")
_ROW_NAME = re.compile(r"[^\W\d_]|(?:19|20)\d\d$")
_ROWS_COMPARED_BY_LOOK = 300


def side_by_side(core: TableBody, attribute_rows: int) -> list[range]:
    """The columns of each part, or nothing."""
    grid = core.grid
    width = grid.width
    if width < 4 or not attribute_rows:
        return []
    names = grid.row(core.titles + attribute_rows - 1)
    if names[0] and names[0] != names[1] and names[0] in names[2:]:
        period = names.index(names[0], 2)
        if names == names[:period] * (width // period):
            return [range(start, start + period) for start in range(0, width, period)]
    if parts := _marked_parts(core, attribute_rows):
        return parts
    if grid.cols[-1] - grid.cols[0] < width:
        return []
    gaps = [number for number in range(1, width) if grid.cols[number] > grid.cols[number - 1] + 1]
    if len(gaps) == 1 and 2 <= gaps[0] <= width - 2:
        parts = [range(gaps[0]), range(gaps[0], width)]
        body = [grid.row(row) for row in range(core.titles + attribute_rows, min(core.end, core.titles + 9))]
        if body and all(_stands_alone([row[part.start : part.stop] for row in body]) for part in parts):
            return parts
    return []


def _marked_parts(core: TableBody, attribute_rows: int) -> list[range]:
    """Under a row of headings that span, each part starts with row headers of its own."""
    grid, first = core.grid, core.titles + attribute_rows
    if not grid.spanned or first >= core.end or grid.rows[first] not in grid.written.rows_with_th:
        return []
    headings = grid.row_anchors(core.titles)
    starts = [place for place, anchor in enumerate(headings) if not place or anchor != headings[place - 1]]
    parts = [range(start, end) for start, end in pairwise([*starts, grid.width])]
    looks = _looks(grid, first)
    have_stubs = all(len(part) > 1 and looks[part[0]] & ~looks[part[-1]] & HEADER_CELL for part in parts)
    return parts if len(parts) > 1 and have_stubs else []


def _stands_alone(rows: list[list[str]]) -> bool:
    """Named rows with numbers of their own."""
    filled = [row for row in rows if any(row)]
    return bool(filled) and all(_ROW_NAME.match(row[0]) and any(map(_MEASURE.fullmatch, row[1:])) for row in filled)


def later_headers(core: TableBody, attribute_rows: int, settings: SegmentSettings) -> tuple[list[int], list[int]]:
    """The body rows that repeat an attribute row, and those that name other attributes."""
    grid, first = core.grid, core.titles + attribute_rows
    if grid.width < 2:
        return [], []
    if not attribute_rows:
        return [], _headers_after_pairs(core, settings)
    copies: list[int] = []
    for header in range(core.titles, first):
        copies += _copies(grid, header, first, core.end)
    repeats = sorted(set(copies))
    candidates = _marked_candidates(core, first) + _look_alikes(core, first) + _words_after_gaps(core, first)
    if not candidates:
        return repeats, []
    others = [row for row in sorted({*candidates} - {*repeats}) if _names_attributes(grid, row, settings)]
    if 2 * len(others) > core.end - first:
        return repeats, []
    # Attributes need values under them: a last row is a total, or a header again.
    last = core.end - 1
    while others and others[-1] == last:
        others.pop()
        last -= 1
    return repeats, [row for row in others if row > first]


def _headers_after_pairs(core: TableBody, settings: SegmentSettings) -> list[int]:
    """Label and value rows, then a marked row of attributes over records that have no label, as in an invoice."""
    grid = core.grid
    for row in _marked_candidates(core, core.titles)[:1]:
        if grid.width > 2 and core.titles < row < core.end - 1 and len(grid.row_cells(row)) > 2:
            has_labels = any(_looks(grid, below)[0] & HEADER_CELL for below in (row + 1, core.end - 1))
            return [row] if _names_attributes(grid, row, settings) and not has_labels else []
    return []


def _copies(grid: Grid, header: int, first: int, end: int) -> list[int]:
    names = grid.row(header)
    if not any(names):
        return []
    probe = grid.width - 1
    while not names[probe]:
        probe -= 1
    column = grid.column(probe)
    if column.count(names[probe]) < 2:
        return []
    return [row for row in range(first, end) if column[row] == names[probe] and grid.row(row) == names]


def _marked_candidates(core: TableBody, first: int) -> list[int]:
    grid = core.grid
    if not grid.written.rows_with_th:
        return []
    body_start = grid.rows[min(first, grid.height - 1)]
    with_th = {row for row in grid.written.rows_with_th if row >= body_start}
    if not with_th or 2 * len(with_th) > core.end - first + 1:
        return []
    return [
        row
        for row in range(first, core.end)
        if grid.rows[row] in with_th and is_marked_line(_looks(grid, row), grid.row(row))
    ]


def _look_alikes(core: TableBody, first: int) -> list[int]:
    """Body rows formatted as the last attribute row is, where that sets it apart."""
    grid, sample = core.grid, core.sample
    corner = (first - core.titles) * sample.width - 1
    wanted, *below = sample.looks[corner :: sample.width] or [0]
    if not wanted & BOLD or wanted & HEADER_CELL or wanted in below[:1]:
        return []
    texts = grid.column(grid.width - 1)
    rows = [
        row
        for row in range(first + 1, min(core.end, _ROWS_COMPARED_BY_LOOK))
        if texts[row] and not _MEASURE.fullmatch(texts[row])
    ]
    looks = grid.written.formats([grid.anchors[(row + 1) * grid.width - 1] for row in rows]) if rows else []
    if wanted not in looks:
        return []
    names = _looks(grid, first - 1)
    return [row for row, look in zip(rows, looks) if look == wanted and {*_looks(grid, row)[1:]} <= {*names, 0}]


def _words_after_gaps(core: TableBody, first: int) -> list[int]:
    """Full rows of distinct words between rows of measures, each after an empty row, as spreadsheets stack tables."""
    grid = core.grid
    if grid.rows[-1] - grid.rows[0] < grid.height:
        return []
    return [
        row
        for row in range(first + 1, core.end - 1)
        if grid.rows[row] > grid.rows[row - 1] + 1
        and grid.rows[row + 1] == grid.rows[row] + 1
        and len({text for text in grid.row(row) if text[:2].isalpha()}) == grid.width
        and all(any(map(_MEASURE.fullmatch, grid.row(near)[1:])) for near in (row - 1, row + 1))
    ]


def _looks(grid: Grid, row: int) -> list[int]:
    return [look if text else 0 for text, look in zip(grid.row(row), grid.written.formats(grid.row_anchors(row)))]


def _names_attributes(grid: Grid, row: int, settings: SegmentSettings) -> bool:
    texts = list(grid.row_cells(row).values())
    if len(texts) < 2 or 2 * grid.row(row).count("") > grid.width:
        return False
    return not settings.total_words.label(texts[0]) and not any(
        _MEASURE.fullmatch(text) or text[0] in "$€£¥" for text in texts[1:]
    )


def stacked_parts(core: TableBody, first: int, headers: Sequence[int]) -> list[tuple[range, int]]:
    """The rows of each part, and how many of them, titles included, come before its values."""
    starts = [(0, first)]
    for row in headers:
        if row == starts[-1][1]:
            starts[-1] = starts[-1][0], row + 1
            continue
        start = row
        while start - 1 > starts[-1][1] and single_cell_row(core.grid, start - 1):
            start -= 1
        starts.append((start, row + 1))
    bounds = [*starts, (core.grid.height, 0)]
    return [(range(start, end), values - start) for (start, values), (end, _) in pairwise(bounds)]


def later_headings(core: TableBody, first: int) -> list[int]:
    """Rows across the table that look like its title, each after some values: they head further parts."""
    grid = core.grid
    title = single_cell_row(grid, core.titles - 1) if core.titles and grid.spanned else None
    if not title or title.width < grid.width or first >= core.end or single_cell_row(grid, first):
        return []
    look = grid.written.format_of(title.anchor)
    if first > core.titles and not look & (BOLD | HEADER_CELL):
        return []
    headings = [
        row
        for row in range(first + 1, core.end - 1)
        if (lone := single_cell_row(grid, row))
        and lone.width == grid.width
        and grid.written.format_of(lone.anchor) == look
    ]
    return [] if any(below - above < 2 for above, below in pairwise(headings)) else headings
