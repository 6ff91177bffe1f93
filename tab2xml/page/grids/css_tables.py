"""Grids that CSS makes of other elements: https://www.w3.org/TR/CSS2/tables.html#anonymous-boxes"""

from collections.abc import Iterator, Mapping
from itertools import groupby

from turbohtml import Axis, Element, Text

from tab2xml.page.grids.rows import Rows

_GROUPS = ("table-header-group", "table-row-group", "table-footer-group")
_HTML_PARTS = frozenset({"html", "body", "table", "thead", "tbody", "tfoot", "tr", "td", "th"})


def css_tables(displays: Mapping[Element, str]) -> Iterator[tuple[Element, Rows]]:
    """Each CSS table of two rows or more, given the `display` of the elements that are laid out as its parts."""
    displays = {element: value for element, value in displays.items() if element.tag not in _HTML_PARTS}
    rows = {element for element, value in displays.items() if value == "table-row"}
    # Cells without a row make one of their parent.
    parents = {element.parent for element, value in displays.items() if value == "table-cell"}
    rows |= {parent for parent in parents if isinstance(parent, Element) and parent.tag not in _HTML_PARTS}
    for holder in {_holder(row, displays) for row in rows}:
        if holder is None:
            continue
        if displays.get(holder) == "table":
            runs = [(holder, _children(holder))]
        else:
            runs = list(_anonymous_tables(holder, rows, displays))
        for table, children in runs:
            found = _rows(children, rows, displays)
            if sum(len(cells) > 1 for cells in found.cells) > 1:
                yield table, found


def _holder(row: Element, displays: Mapping[Element, str]) -> Element | None:
    parent = row.parent
    if isinstance(parent, Element) and displays.get(parent) in _GROUPS:
        parent = parent.parent
    return parent if isinstance(parent, Element) else None


def _anonymous_tables(
    holder: Element, rows: set[Element], displays: Mapping[Element, str]
) -> Iterator[tuple[Element, list[Element]]]:
    """Rows without a table: each run of them gets an element of its own."""
    children = holder.find_all(axis=Axis.CHILDREN)
    for are_rows, group in groupby(children, lambda child: child in rows or displays.get(child) in _GROUPS):
        run = list(group)
        if are_rows and (len(run) > 1 or run[0] not in rows):
            yield run[0].wrap_siblings(Element("div"), until=run[-1]), run


def _rows(children: list[Element], rows: set[Element], displays: Mapping[Element, str]) -> Rows:
    captions = [child for child in children if displays.get(child) == "table-caption"]
    order = {"table-header-group": -1, "table-footer-group": 1}
    cells = []
    head_rows = 0
    for child in sorted(children, key=lambda child: order.get(displays.get(child, ""), 0)):
        value = displays.get(child)
        if value in ("table-caption", "table-column", "table-column-group"):
            continue
        for row in _children(child) if value in _GROUPS and child not in rows else [child]:
            cells.append(_children(row) if row in rows else [row])
        if value == "table-header-group":
            head_rows = len(cells)
    return Rows(cells, head_rows=head_rows, captions=captions)


def _children(parent: Element) -> list[Element]:
    """The child elements, with one made for any text between them."""
    for node in list(parent):
        if isinstance(node, Text) and node.data.strip():
            node.wrap(Element("span"))
    return [child for child in parent.find_all(axis=Axis.CHILDREN) if child.tag not in ("script", "style", "br")]
