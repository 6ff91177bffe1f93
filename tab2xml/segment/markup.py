"""What the author marked with `thead`, `th` and `scope`. It outranks inference unless it is plainly misused."""

from collections.abc import Sequence
from itertools import compress
from operator import eq

from tab2xml.model.grid import BOLD, HEADER_CELL, ROW_SCOPE, SHADED
from tab2xml.segment import traits
from tab2xml.segment.core import TableBody
from tab2xml.segment.sample import Sample
from tab2xml.text import tokens


def is_marked_line(looks: Sequence[int], filled: Sequence[object]) -> bool:
    """Every non-empty cell is a header cell, but perhaps the corner."""
    start = any(filled[1:])
    return any(filled) and all(look & HEADER_CELL for look in compress(looks[start:], filled[start:]))


def _is_marked(sample: Sample, number: int) -> bool:
    line = sample.line(number)
    return is_marked_line(sample.looks[line], sample.filled[line])


def has_marks(core: TableBody) -> bool:
    written = core.grid.written
    return bool(written.stats.header_cells or written.head_rows)


def marked_rows(core: TableBody) -> int:
    """The attribute rows that the author marked, or 0 where the marks are missing or on every row."""
    if not has_marks(core):
        return 0
    count = 0
    while count < core.sample.height and _is_marked(core.sample, count):
        if core.sample.looks[core.sample.line(count)][-1] & ROW_SCOPE:
            break
        count += 1
        core.reach(count)
    sample = core.sample
    if count == sample.height > 1:
        return 0
    in_head = sum(row < core.grid.written.head_rows for row in core.grid.rows[core.titles : core.titles + count])
    # A row of totals, or a section label, may be set in th as well.
    while count > max(in_head, 1) and not leaves_room(sample, count - 1):
        if not in_head and tokens.NUMBER not in sample.types[sample.line(count - 1)][1:]:
            break
        count -= 1
    return core.without_section_labels(count, in_head)


def leaves_room(sample: Sample, row: int) -> bool:
    """Whether spans in the row above leave room for sub-attributes in this one."""
    above = sample.anchors[sample.line(row - 1)]
    return len(set(above)) < sample.width or any(map(eq, above, sample.anchors[sample.line(row)]))


def marked_columns(columns: Sample) -> int:
    count = 0
    while count < columns.height - 1:
        found = traits.counts(columns.traits[columns.line(count)])
        if 2 * found[traits.HEADER_CELL] <= found[traits.FILLED]:
            break
        count += 1
    return 0 if count and _is_marked(columns, columns.height - 1) else count


def marks_rows_only(core: TableBody) -> bool:
    """The first row starts with a th as a later one does, and nothing sets its other cells apart."""
    sample = core.sample
    if not sample.looks[0] & HEADER_CELL or _is_marked(sample, 0):
        return False
    last = sample.width - 1
    for number in range(1, sample.height):
        start = number * sample.width
        if sample.filled[start + last] and not _is_marked(sample, number):
            return bool(sample.looks[start] & HEADER_CELL) and not sample.looks[last] & ~sample.looks[start + last] & (
                BOLD | SHADED
            )
    return False
