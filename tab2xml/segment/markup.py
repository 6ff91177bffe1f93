"""What the author marked with `thead`, `th` and `scope`. It outranks inference unless it is plainly misused."""

from collections.abc import Sequence
from operator import eq

from tab2xml.model.grid import MARKED, ROW_SCOPE
from tab2xml.segment.features import Core
from tab2xml.segment.margins import lone_cell
from tab2xml.segment.sample import Sample
from tab2xml.values import tokens

_DAYS_OF_WEEK = 7


def is_marked_line(looks: Sequence[int]) -> bool:
    """Every non-empty cell is a header cell, but perhaps the corner. An empty cell's look is 0."""
    beyond = [look for look in looks[1:] if look] or [look for look in looks if look]
    return bool(beyond) and all(look & MARKED for look in beyond)


def marked_rows(core: Core) -> int:
    """The attribute rows that the author marked, or 0 where the marks are missing or on every row."""
    written, looks, types = core.grid.written, core.sample.looks, core.sample.types
    if not written.outline.header_cells and not written.head_rows:
        return 0
    count = 0
    while count < len(looks) and is_marked_line(looks[count]) and not looks[count][-1] & ROW_SCOPE:
        count += 1
    if count == len(looks) > 1:
        return 0
    in_head = sum(row < written.head_rows for row in core.grid.rows[core.titles : core.titles + count])
    # A row of totals, or a section label, may be set in th as well.
    while (
        count > max(in_head, 1)
        and (in_head or tokens.NUMBER in types[count - 1][1:])
        and not continues(core, count - 1)
    ):
        count -= 1
    while count > in_head and (lone := lone_cell(core.grid, core.titles + count - 1)) and not lone.start:
        count -= 1
    return count


def continues(core: Core, row: int) -> bool:
    """Whether spans in the row above leave room for sub-attributes in this one."""
    above = core.sample.anchors[row - 1]
    return len(set(above)) < len(above) or is_under_rowspan(core, row)


def is_under_rowspan(core: Core, row: int) -> bool:
    sample = core.sample
    return any(map(eq, sample.anchors[row - 1], sample.anchors[row]))


def marked_columns(columns: Sample) -> int:
    count = 0
    for looks in columns.looks[:-1]:
        filled = [look for look in looks if look]
        if 2 * sum(look & MARKED for look in filled) <= len(filled):
            break
        count += 1
    return 0 if is_marked_line(columns.looks[-1]) else count


def marks_rows_only(core: Core) -> bool:
    """The first row starts with a th as the next does, and nothing sets its other cells apart."""
    looks = core.sample.looks
    if len(looks) < 2 or not core.sample.texts[0][0]:
        return False
    first, second = looks[0], next((line for line in looks[1:] if line[-1] and not is_marked_line(line)), looks[0])
    return bool(first[0] & second[0] & MARKED) and not is_marked_line(first) and first[-1] == second[-1]


def marks_data(core: Core) -> bool:
    """Marked attributes over full rows of values, and no sign of a calendar, a form or a frame."""
    outline, rows, sample = core.grid.written.outline, marked_rows(core), core.sample
    if not 0 < rows < len(sample.texts) or outline.presentation or outline.inner_tables or outline.fields:
        return False
    if core.grid.width == _DAYS_OF_WEEK and all(text[:1].isdigit() for text in sample.texts[-2][1:] if text):
        return False
    names, values = set(sample.texts[rows - 1]) - {""}, set(sample.texts[-1]) - {""}
    return len(names) > 1 and len(values) > 1 and outline.links < outline.cells - outline.header_cells
