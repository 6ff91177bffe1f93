"""The rows and columns that a table's author marked as attributes, with `thead` or `th`."""

from collections.abc import Sequence
from itertools import compress

from tab2xml.model.grid import HEADER_CELL, ROW_SCOPE, Grid
from tab2xml.model.patterns import lazy_pattern
from tab2xml.segment.body import TableBody
from tab2xml.segment.features.sample import Sample
from tab2xml.segment.titles_and_notes import is_header_over_amounts, single_cell_row, single_cell_rows
from tab2xml.text import tokens

SECTION_NUMBER = lazy_pattern(r"(?:\d\d?(?:\.\d\d?)*|[IVX]{1,4}|[A-H一二三四五六七八九十])\.?")


def without_section_labels(body: TableBody, rows: int, least: int) -> int:
    while rows > least and _opens_section(body.grid, body.titles + rows - 1):
        rows -= 1
    return rows


def _opens_section(grid: Grid, row: int) -> bool:
    """Its one cell is the first, or is set as that of a later row is. A number may stand before it."""
    if (single := single_cell_row(grid, row)) is None:
        number, *rest = grid.row(row)
        return len(rest) > 2 and rest[0] == rest[-1] != "" and bool(SECTION_NUMBER.fullmatch(number))
    if not single.start or single.width > 1:
        return not single.start
    later = {at: each for at, each in single_cell_rows(grid, row + 1).items() if each.start == single.start}
    own, *formats = grid.written.formats([each.anchor for each in (single, *later.values())])
    is_one_of_several = own in formats or (row + 1 in later and len(later) > 1)
    return is_one_of_several and single.text[:1].isalpha() and not is_header_over_amounts(grid, row + 1)


def th_rows(body: TableBody) -> int:
    """The attribute rows that the author marked with `thead` or `th`. It is 0 if every row is so marked."""
    written = body.grid.written
    if not (written.stats.header_cells or written.head_rows):
        return 0
    rows, sample = 0, body.sample
    while rows < sample.height and is_th_line(sample, rows) and not sample.formats[sample.line(rows)][-1] & ROW_SCOPE:
        rows += 1
        sample = body.sample_for(rows)
    if rows == sample.height > 1:
        return 0
    in_head = sum(row < written.head_rows for row in body.grid.rows[body.titles : body.titles + rows])
    # A row of totals, or a section label, may be set in th as well.
    last = sample.line(rows - 1)
    if rows > 1 and tokens.NUMBER in sample.types[last][1:] and body.settings.total_words.label(sample.texts[last][0]):
        rows, in_head = rows - 1, min(in_head, rows - 1)
    while rows > max(in_head, 1) and not sample.leaves_room(rows - 1):
        if not in_head and tokens.NUMBER not in sample.types[sample.line(rows - 1)][1:]:
            break
        rows -= 1
    return without_section_labels(body, rows, in_head)


def is_th_line(sample: Sample, number: int) -> bool:
    line = sample.line(number)
    return are_th(sample.formats[line], sample.filled[line])


def are_th(formats: Sequence[int], filled: Sequence[object]) -> bool:
    """Whether every non-empty cell of a line is a header cell, but perhaps the corner."""
    start = any(filled[1:])
    return any(filled) and all(each & HEADER_CELL for each in compress(formats[start:], filled[start:]))
