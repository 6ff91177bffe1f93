"""A table may go on below, or be repeated for another year, without its unit."""

from collections.abc import Container, Iterator
from itertools import chain, islice, takewhile

from turbohtml import Element, Node

from tab2xml.page.content.surroundings.lines import LineWalk
from tab2xml.page.content.surroundings.settings import SurroundingsSettings
from tab2xml.page.content.text import plain

_MOST_PARTS = 4
_MOST_LINES, _NEAREST_LINES = 20, 3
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


def lines_over_twins(table: Element, grids: Container[Element], settings: SurroundingsSettings) -> Iterator[str]:
    """The lines over the tables before this one that have its row labels, and a lead-in to several tables."""
    first, is_twin, is_in_reach = table, True, True
    for _ in range(_MOST_PARTS + 1):
        walk = LineWalk(table, grids, settings, forwards=False)
        lines = list(islice(walk, _MOST_LINES))
        texts = [line.text for line in lines]
        for text in texts[:_NEAREST_LINES] if table is not first else ():
            if is_twin or settings.several_tables.search(text):
                yield text
        earlier = walk.next_table is not None and next(_tables_from(walk.next_table), None)
        if not earlier or any(line.is_heading or line.text.endswith("):") for line in lines):
            return
        # Another lead-in, or a paragraph, starts another subject.
        is_in_reach &= not any(text.endswith(":") or len(text) > settings.longest_title for text in texts)
        labels, table = _labels(first), earlier
        is_twin = is_twin and len(labels & _labels(earlier)) >= max(_LEAST_LABELS, _MIN_SHARED_LABELS * len(labels))
        if not is_twin and not is_in_reach:
            return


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
