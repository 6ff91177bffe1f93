"""Tells plain layout from its markup alone, so that its text need not be read."""

from turbohtml import Element

from tab2xml.page.grids.rows import PLACEHOLDER, Rows
from tab2xml.page.settings import PageSettings

_SHOWN_WITHOUT_TEXT = f'[alt]:not([alt=""]), [title], [aria-label], input, progress, meter, {PLACEHOLDER}'


def is_plain_layout(element: Element, rows: Rows, holds_tables: bool, settings: PageSettings) -> bool:
    if element.closest(settings.navigation):
        return True
    lengths = list(map(len, rows.cells))
    wide_rows = len(lengths) - lengths.count(0) - lengths.count(1)
    cells = sum(lengths)
    if wide_rows and not any(map(_has_neighbours, rows.cells)):
        # The other cells only make room.
        wide_rows, cells = 0, sum([any(map(_shows_something, row)) for row in rows.cells])
    if wide_rows > 1 and not holds_tables:
        return False
    if cells > 1 and (rows.captions or rows.head_rows or element.select_one(":scope > * > tr > th")):
        return False
    if holds_tables:
        longest = settings.longest_wrapper_cell * cells
        return wide_rows < 2 or len(" ".join(element.stripped_strings)) > longest
    if len(lengths) > 1 and (wide_rows or element.select_one('[rowspan]:not([rowspan="1"])')):
        return False
    # One row or one column is a table only if its cells hold their own attributes.
    return cells < 2 or element.text.replace("：", ":").count(":") < cells


def _shows_something(cell: Element) -> bool:
    return bool(cell.text.strip() or (len(cell) and cell.select_one(_SHOWN_WITHOUT_TEXT)))


def _has_neighbours(row: list[Element]) -> bool:
    """Whether two of the cells show something."""
    if len(row) < 2:
        return False
    showing = filter(_shows_something, row)
    return next(showing, None) is not None and next(showing, None) is not None
