"""A table that is too wide or too long for its page goes on right below, without its unit."""

from turbohtml import Element, Node

from tab2xml.page.content.text import plain

_MOST_PARTS = 4
_MOST_ROWS = 60
_LEAST_LABELS = 3
_MIN_SHARED_LABELS = 0.7


def top_rows_of_earlier_parts(table: Element, before: Node) -> list[str]:
    """The first row of each table right above that has this one's row labels, nearest first."""
    labels = _labels(table)
    found: list[str] = []
    node: Node | None = before
    while isinstance(node, Element) and len(found) < _MOST_PARTS and len(labels) >= _LEAST_LABELS:
        earlier = node if node.tag == "table" else next(reversed(node.find_all("table")), None)
        if earlier is None or len(labels & _labels(earlier)) < _MIN_SHARED_LABELS * len(labels):
            break
        rows = (plain(row.text) for row in earlier.find_all("tr", limit=_LEAST_LABELS))
        found.append(next(filter(None, rows), ""))
        node = next((each for each in node.previous_siblings if each.text.strip()), None)
    return found


def _labels(table: Element) -> set[str]:
    cells = (row.select_one("td, th") for row in table.find_all("tr", limit=_MOST_ROWS))
    return {plain(cell.text) for cell in cells if cell} - {""}
