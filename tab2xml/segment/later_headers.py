"""Finds the attribute rows further down a table: those that repeat its header, and those that start a new one."""

import re

from tab2xml.model.grid import BOLD, HEADER_CELL, Grid
from tab2xml.segment.body import TableBody
from tab2xml.segment.header_rows import are_th

AMOUNT = re.compile(r"(?!(?:19|20)\d\d$)\W*\d[\d\W]*")
_ROWS_COMPARED_BY_FORMAT = 300


def later_headers(body: TableBody, attribute_rows: int) -> tuple[list[int], list[int]]:
    """The body rows that repeat an attribute row, and those that name other attributes."""
    grid, first = body.grid, body.titles + attribute_rows
    if grid.width < 2:
        return [], []
    if not attribute_rows:
        return [], _headers_after_pairs(body)
    copies: list[int] = []
    for header in range(body.titles, first):
        copies += _copies(grid, header, first, body.end)
    repeats = sorted(set(copies))
    candidates = _th_rows(body, first) + _bold_like_header(body, first) + _words_after_gaps(body, first)
    if not candidates:
        return repeats, []
    others = [row for row in sorted({*candidates} - {*repeats}) if _names_attributes(body, row)]
    if 2 * len(others) > body.end - first:
        return repeats, []
    # Attributes need values under them: a last row is a total, or a header again.
    last = body.end - 1
    while others and others[-1] == last:
        others.pop()
        last -= 1
    return repeats, [row for row in others if row > first]


def _headers_after_pairs(body: TableBody) -> list[int]:
    """Label and value rows, then a marked row of attributes over records that have no label, as in an invoice."""
    grid = body.grid
    for row in _th_rows(body, body.titles)[:1]:
        if grid.width > 2 and body.titles < row < body.end - 1 and len(grid.row_cells(row)) > 2:
            has_labels = any(row_formats(grid, below)[0] & HEADER_CELL for below in (row + 1, body.end - 1))
            return [row] if _names_attributes(body, row) and not has_labels else []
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


def _th_rows(body: TableBody, first: int) -> list[int]:
    grid = body.grid
    if not grid.written.rows_with_th:
        return []
    body_start = grid.rows[min(first, grid.height - 1)]
    with_th = {row for row in grid.written.rows_with_th if row >= body_start}
    if not with_th or 2 * len(with_th) > body.end - first + 1:
        return []
    return [
        row
        for row in range(first, body.end)
        if grid.rows[row] in with_th and are_th(row_formats(grid, row), grid.row(row))
    ]


def _bold_like_header(body: TableBody, first: int) -> list[int]:
    """Body rows formatted as the last attribute row is, where that sets it apart."""
    grid, sample = body.grid, body.sample_for(first - body.titles)
    corner = (first - body.titles) * sample.width - 1
    wanted, *below = sample.formats[corner :: sample.width] or [0]
    if not wanted & BOLD or wanted & HEADER_CELL or wanted in below[:1]:
        return []
    texts = grid.column(grid.width - 1)
    rows = [
        row
        for row in range(first + 1, min(body.end, _ROWS_COMPARED_BY_FORMAT))
        if texts[row] and not AMOUNT.fullmatch(texts[row])
    ]
    formats = grid.written.formats([grid.anchors[(row + 1) * grid.width - 1] for row in rows]) if rows else []
    if wanted not in formats:
        return []
    names = row_formats(grid, first - 1)
    return [row for row, each in zip(rows, formats) if each == wanted and {*row_formats(grid, row)[1:]} <= {*names, 0}]


def _words_after_gaps(body: TableBody, first: int) -> list[int]:
    """Full rows of distinct words between rows of amounts, each after an empty row, as spreadsheets stack tables."""
    grid = body.grid
    if grid.rows[-1] - grid.rows[0] < grid.height:
        return []
    return [
        row
        for row in range(first + 1, body.end - 1)
        if grid.rows[row] > grid.rows[row - 1] + 1
        and grid.rows[row + 1] == grid.rows[row] + 1
        and len({text for text in grid.row(row) if text[:2].isalpha()}) == grid.width
        and all(any(map(AMOUNT.fullmatch, grid.row(near)[1:])) for near in (row - 1, row + 1))
    ]


def row_formats(grid: Grid, row: int) -> list[int]:
    return [each if text else 0 for text, each in zip(grid.row(row), grid.written.formats(grid.row_anchors(row)))]


def _names_attributes(body: TableBody, row: int) -> bool:
    grid = body.grid
    texts = list(grid.row_cells(row).values())
    if len(texts) < 2 or 2 * grid.row(row).count("") > grid.width:
        return False
    return not body.settings.total_words.label(texts[0]) and not any(
        AMOUNT.fullmatch(text) or text[0] in "$€£¥" for text in texts[1:]
    )
