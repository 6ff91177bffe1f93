"""Rules that tell an attribute row by its `th` cells and its spans."""

from itertools import compress, count
from operator import eq

from tab2xml.model.grid import BOLD, HEADER_CELL, SHADED, Grid
from tab2xml.segment.features.traits import numeric_shares
from tab2xml.segment.header_rows.row import Row, holds_amounts
from tab2xml.segment.rule import rule
from tab2xml.segment.th_lines import is_th_line
from tab2xml.text import tokens


@rule(False, "starts with a th as later rows do, and nothing sets its other cells apart")
def th_starts_each_row(row: Row) -> bool:
    sample, last = row.sample, row.sample.width - 1
    if not sample.formats[0] & HEADER_CELL or is_th_line(sample, 0):
        return False
    # Words over a block of numbers are a header, whatever their tag.
    amounts = [numeric_shares(part)[0] for part in (sample.traits[1 : last + 1], sample.traits[last + 1 :])]
    if last > 2 and not amounts[0] and amounts[1] > row.thresholds["matrix_numbers"]:
        return False
    for number in range(1, sample.height):
        start = number * sample.width
        if sample.filled[start + last] and not is_th_line(sample, number):
            stands_out = sample.formats[last] & ~sample.formats[start + last] & (BOLD | SHADED)
            return bool(sample.formats[start] & HEADER_CELL) and not stands_out
    return False


@rule(True, "is marked by thead or th")
def th_row(row: Row) -> bool:
    return row.number < row.th_rows


@rule(True, "has a stub head beside a main attribute that the next row divides", "structure")
def stub_head_beside_spans(row: Row) -> bool:
    grid, first = row.body.grid, row.body.titles
    if not grid.spanned:
        return False
    own = grid.row_anchors(first)
    is_stub_head = own[0] == grid.row_anchors(first + 1)[0] and own[0] != own[-1]
    return (
        is_stub_head
        and _divides(grid, first + 1)
        and not holds_amounts(Row(row.body, row.sample, row.thresholds, 1, 0))
    )


@rule(True, "shares a cell with the attribute row above", "structure")
def under_rowspan(row: Row) -> bool:
    if not _shares_attribute_cell(row):
        return False
    grid, slot = row.body.grid, (row.body.titles + row.number) * row.body.grid.width
    return grid.anchors[slot] == grid.anchors[slot - grid.width] or not grid.texts[slot] or not row.has_amounts()


def _shares_attribute_cell(row: Row) -> bool:
    """A cell that runs down to the last row is no attribute."""
    grid, number = row.body.grid, row.body.titles + row.number
    if not grid.spanned or not any(map(eq, above := grid.row_anchors(number - 1), own := grid.row_anchors(number))):
        return False
    return any(upper == cell != last for upper, cell, last in zip(above, own, grid.row_anchors(row.body.end - 1)))


@rule(True, "has one cell over the value columns, such as a unit, and no later row does", "structure")
def unit_across_values(row: Row) -> bool:
    grid, number = row.body.grid, row.body.titles + row.number
    later = range(number + 1, row.body.end)
    return grid.spanned and _spans_values(grid, number) and not any(_spans_values(grid, each) for each in later)


@rule(False, "has one cell over the value columns, as a later row does, so each opens a section")
def section_across_values(row: Row) -> bool:
    grid, number = row.body.grid, row.body.titles + row.number
    is_across = grid.spanned and _spans_values(grid, number)
    return is_across and not unit_across_values(row) and not row.sample.leaves_room(row.number)


def _spans_values(grid: Grid, row: int) -> bool:
    start, width = row * grid.width, grid.width
    is_one_cell = width > 2 and grid.anchors[start + 1] == grid.anchors[start + width - 1]
    return is_one_cell and not grid.texts[start] and bool(grid.texts[start + 1])


@rule(True, "divides a main attribute of the row above", "structure")
def sub_attributes(row: Row) -> bool:
    grid, sample, start = row.body.grid, row.sample, row.number * row.sample.width
    if not grid.spanned or (sample.filled[start - sample.width] and sample.filled[start]):
        return False
    # Under a unit across the values, the first record divides that cell too.
    types, below = (sample.types[sample.line(number)][1:] for number in (row.number, row.number + 1))
    is_record = sample.filled[start] and types == below and set(types) == {tokens.NUMBER}
    return not is_record and not row.has_amounts() and _divides(grid, row.body.titles + row.number)


def _divides(grid: Grid, row: int) -> bool:
    """Whether the row has two named cells under one cell of the row above, and the next row lacks those names."""
    above, own, names, texts = grid.row_anchors(row - 1), grid.row_anchors(row), grid.row(row - 1), grid.row(row)
    for left in compress(count(), map(eq, above, above[1:])):
        if own[left] != own[left + 1] and names[left + 1] and texts[left] and texts[left + 1]:
            return texts[left : left + 2] != grid.row(row + 1)[left : left + 2]
    return False
