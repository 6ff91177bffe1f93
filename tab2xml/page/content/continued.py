"""A table that is too wide or too long for its page goes on right below, without its unit."""

from collections.abc import Iterator
from itertools import chain, islice, takewhile

from turbohtml import Element, Node

from tab2xml.page.content.text import plain

_MOST_PARTS = 4
_MOST_ROWS = 60
_LONGEST_TOP_ROW = 2000
_LEAST_LABELS = 3
_MIN_SHARED_LABELS = 0.7


def top_rows_of_earlier_parts(table: Element, before: Node) -> list[str]:
    """The first row of each table right above that has this one's row labels, nearest first."""
    parts = list(islice(_tables_from(before), _MOST_PARTS))
    top_rows = list(map(_top_row, parts))
    # Comparing labels is worth it only where a notice may stand.
    labels = _labels(table) if any(row.endswith((")", "）")) for row in top_rows) else set()
    if len(labels) < _LEAST_LABELS:
        return []
    alike = takewhile(lambda part: len(labels & _labels(part)) >= _MIN_SHARED_LABELS * len(labels), parts)
    return top_rows[: len(list(alike))]


def _tables_from(first: Node) -> Iterator[Element]:
    """The tables of a node and of those before it, as long as no text stands between them."""
    for node in chain([first], first.previous_siblings):
        inner = isinstance(node, Element) and ([node] if node.tag == "table" else node.find_all("table", limit=2))
        if inner and len(inner) == 1:
            yield inner[0]
        elif inner or node.text.strip():
            return


def _top_row(table: Element) -> str:
    rows = (row.text.strip() for row in table.find_all("tr", limit=_LEAST_LABELS))
    text = next(filter(None, rows), "")
    return plain(text) if len(text) <= _LONGEST_TOP_ROW else ""


def _labels(table: Element) -> set[str]:
    cells = (row.select_one("td, th") for row in table.find_all("tr", limit=_MOST_ROWS))
    return {plain(cell.text) for cell in cells if cell} - {""}
