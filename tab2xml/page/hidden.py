"""Takes out of a table what a reader cannot see. Collapsed rows stay: a reader can open them."""

import re

from turbohtml import Element

from tab2xml.page.cells import PLACEHOLDER
from tab2xml.page.settings import PageSettings
from tab2xml.page.stylesheet import Stylesheet, inline_display, names_in

_INVISIBLE = re.compile(r"visibility\s*:\s*hidden", re.IGNORECASE)
_ROW_TAGS = frozenset({"tr", "tbody", "thead", "tfoot"})


def remove_hidden(
    root: Element, rows: list[list[Element]], sheet: Stylesheet, settings: PageSettings
) -> list[list[Element]]:
    """Empty the hidden elements under `root`, and return the rows of cells that a browser lays out."""
    gone, invisible = _hidden(root, sheet, settings)
    if not gone and not invisible:
        return rows
    cells = {cell for row in rows for cell in row} if gone else set()
    row_elements = {row[0].parent for row in rows if row}
    hidden_rows = [row for row in rows if row and _is_in_hidden_row(row[0], root, gone)]
    mostly_hidden = len(hidden_rows) >= len(rows) - 1 or 2 * len(hidden_rows) > len(rows) + 1
    for row in hidden_rows:
        if not (mostly_hidden or _is_collapsed(row[0], root, settings)):
            invisible.update(row)
    if all(cell in gone for cell in cells):
        gone -= cells
    for element in gone | invisible:
        if element.tag not in _ROW_TAGS and element not in row_elements and not element.select_one(PLACEHOLDER):
            element.clear()
            element.tag = element.tag if element in cells or element.tag in ("td", "th") else "span"
    # Cells hidden alike in every row are a hidden column, which keeps its place. Others make their neighbours shift.
    places = {tuple(cell in gone for cell in row) for row in rows if len(row) > 1}
    return rows if len(places) <= 1 else [[cell for cell in row if cell not in gone] for row in rows]


def _hidden(root: Element, sheet: Stylesheet, settings: PageSettings) -> tuple[set[Element], set[Element]]:
    """The elements that take no room, and those that take room but show nothing."""
    gone: set[Element] = set()
    invisible: set[Element] = set()
    ruled = sheet.displays(root, names_in(root)) if "none" in sheet.css else {}
    for element, rule in ruled.items():
        if rule.value == "none" and (rule.priority[0] or inline_display(element) is None):
            gone.add(element)
    for element in root.select(settings.hidden_selector):
        style = element.attr("style") or ""
        display = inline_display(element) if "isplay" in style or "ISPLAY" in style else None
        marked = element.attr("hidden", "until-found") != "until-found"
        if display == "none" or (not display and (marked or _has_hidden_class(element, settings))):
            gone.add(element)
        elif "idden" in style and _INVISIBLE.search(style) and not element.select_one('[style*="visible" i]'):
            invisible.add(element)
    return gone, invisible


def _has_hidden_class(element: Element, settings: PageSettings) -> bool:
    return any(map(element.has_class, settings.hidden_classes))


def _containers(cell: Element, root: Element) -> list[Element]:
    containers = []
    for ancestor in cell.ancestors:
        if ancestor == root or not isinstance(ancestor, Element):
            break
        containers.append(ancestor)
    return containers


def _is_in_hidden_row(cell: Element, root: Element, gone: set[Element]) -> bool:
    return not gone.isdisjoint(_containers(cell, root))


def _is_collapsed(cell: Element, root: Element, settings: PageSettings) -> bool:
    row, *groups = _containers(cell, root)
    names = " ".join(f"{each.attr('class', '')} {each.attr('id', '')}" for each in (row, *groups, root))
    opened_by_control = bool(root.select_one("[aria-expanded], [aria-controls], [data-toggle], [data-bs-toggle]"))
    return opened_by_control or bool(settings.collapsed.search(names))
