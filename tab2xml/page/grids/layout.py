"""Tells plain layout from its markup alone, so that its text need not be read."""

from turbohtml import Element

from tab2xml.model.analysis import Decision
from tab2xml.page.grids.rows import PLACEHOLDER, Rows
from tab2xml.page.settings import PageSettings

_SHOWN_WITHOUT_TEXT = f'[alt]:not([alt=""]), [title], [aria-label], input, progress, meter, {PLACEHOLDER}'
_FIELDS = "input:not([type=hidden i]), select, textarea"
_FILLED_IN = 'input[value]:is(:not([type]), [type=text i], [type=number i]):not([value=""])'

_NAVIGATION = Decision(False, "navigation_box", "its class, or that of an element around it, is one for navigation")
_FRAME = Decision(False, "frame_around_tables", "it holds other tables, and has long texts or under two full rows")
_FEW_LINKS = Decision(False, "few_links", "it has no header cells, and its few cells are mostly links")
_FORM = Decision(False, "blank_form", "it has no header cells, hardly any digits, and many fields to fill in")
_ONE_LINE = Decision(False, "no_rows_and_columns", "it has one row or column of text, without attributes")


def plain_layout(element: Element, rows: Rows, holds_tables: bool, settings: PageSettings) -> Decision[bool] | None:
    """The decision that the grid is layout, or None if its text has to be read."""
    if element.closest(settings.navigation):
        return _NAVIGATION
    lengths = list(map(len, rows.cells))
    wide_rows = len(lengths) - lengths.count(0) - lengths.count(1)
    cells = sum(lengths)
    if wide_rows and not any(map(_has_neighbours, rows.cells)):
        # The other cells only make room.
        wide_rows, cells = 0, sum([any(map(_shows_something, row)) for row in rows.cells])
    if cells > 1 and (rows.captions or rows.head_rows):
        return None
    found: Decision[bool] | None
    if holds_tables and (wide_rows < 2 or _text_length(element) > settings.longest_wrapper_cell * cells):
        found = _FRAME
    elif wide_rows < 2 and _is_one_line(element, len(lengths), wide_rows, cells):
        found = _ONE_LINE
    else:
        found = _links_or_form(element, sum(lengths), settings)
    return None if found is None or (cells > 1 and element.select_one(":scope > * > tr > th")) else found


def _text_length(element: Element) -> int:
    return len(" ".join(element.stripped_strings))


def _is_one_line(element: Element, height: int, wide_rows: int, cells: int) -> bool:
    if height > 1 and (wide_rows or element.select_one('[rowspan]:not([rowspan="1"])')):
        return False
    # One row or one column is a table only if its cells hold their own attributes, or every other cell is a label.
    if cells < 2:
        return True
    colons = element.text.replace("：", ":").count(":")
    return colons < cells - (wide_rows and cells > 4) and not (wide_rows and colons > 2 and _are_pairs(element))


def _are_pairs(element: Element) -> bool:
    texts = [text for cell in element.select("td") if (text := cell.text.strip())]
    are_labels = [text[-1] in ":：" for text in texts]
    return are_labels == [True, False] * max(len({*texts[::2]}), 3)


def _links_or_form(element: Element, cells: int, settings: PageSettings) -> Decision[bool] | None:
    if cells <= settings.most_linked_cells and 2 * len(element.select("a[href]")) > cells:
        return _FEW_LINKS
    if cells > settings.most_form_cells or not element.find("input"):
        return None
    if len(element.select(_FIELDS)) <= settings.fields_in_form * cells:
        return None
    text = "".join(element.stripped_strings)
    has_digits = sum(map(str.isdigit, text)) > settings.digits_in_form * len(text)
    return None if has_digits or element.select_one(_FILLED_IN) else _FORM


def _shows_something(cell: Element) -> bool:
    return bool(cell.text.strip() or (len(cell) and cell.select_one(_SHOWN_WITHOUT_TEXT)))


def _has_neighbours(row: list[Element]) -> bool:
    """Whether two of the cells show something."""
    if len(row) < 2:
        return False
    showing = filter(_shows_something, row)
    return next(showing, None) is not None and next(showing, None) is not None
