"""The strategies: each turns one type of graphic object into rows of cells."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from operator import attrgetter

from turbohtml import Axis, Element, Text

from tab2xml.model.document import Strategy
from tab2xml.model.errors import UsageError
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.page.grids.spans import column_index, span_of

PLACEHOLDER = "tab2xml-table"
"""The tag that stands in a cell for a table that has been converted."""
BORROWED = "data-tab2xml-borrowed"
"""The attribute of a `thead` that was copied from the table before."""
TABLE_PARTS = frozenset({"td", "th", "tr", "tbody", "thead", "tfoot", "caption", "col", "colgroup"})
ARIA_TABLE = "[role=table], [role=grid], [role=treegrid]"
_ARIA_CELL = "[role=cell], [role=gridcell], [role=columnheader], [role=rowheader]"
BETWEEN_CELLS = {"form": "tr > form:empty", "input": "tr > input"}
"""By tag, what the parser lets stay between cells. It shows nothing, and is removed before rows are read."""
_FARTHEST_NEIGHBOUR = 40
_CHILDREN = Axis.CHILDREN
_ATTRIBUTES = attrgetter("attrs")


@light_dataclass
class Rows:
    cells: list[list[Element]]
    group_starts: Sequence[int] = ()
    head_rows: int = 0
    captions: Sequence[Element] = ()
    bare: bool = False
    """No row has an attribute."""
    indexed: bool = False
    """Cells may say which column they are in."""
    foot_rows: int = 0
    borrowed_rows: int = 0
    hidden_columns: Sequence[range] = ()
    absent_rows: Sequence[int] = ()
    """Rows with `display: none`, which a rowspan does not count."""
    blank_rows: Sequence[int] = ()
    """Rows that show nothing, not even a cell that reaches into them."""


def table_rows(table: Element) -> Rows:
    captions: list[Element] = []
    head: list[Element] = []
    bodies, feet = [], []
    # Browsers draw the first thead on top and tfoot last, wherever they are written.
    for child in table.find_all(axis=_CHILDREN):
        tag = child.tag
        if tag == "tbody" or (tag == "thead" and head):
            bodies.append(child)
        elif tag == "thead":
            head.append(child)
        elif tag == "tfoot":
            feet.append(child)
        elif tag == "caption":
            captions.append(child)
    rows: list[Element] = []
    starts = []
    for group in head + bodies + feet:
        starts.append(len(rows))
        rows += group.find_all("tr", axis=_CHILDREN)
    cells = [row.find_all(axis=_CHILDREN) for row in rows]
    head_rows = [*starts, len(rows)][1] if head else 0
    foot_rows = len(rows) - starts[-len(feet)] if feet else 0
    borrowed = head_rows if head and head[0].attr(BORROWED) is not None else 0
    return Rows(
        cells, starts, head_rows, captions, not any(map(_ATTRIBUTES, rows)), foot_rows=foot_rows, borrowed_rows=borrowed
    )


def aria_rows(table: Element) -> Rows:
    elements = _own(table, "[role=row]", ARIA_TABLE)
    rows = [_own(row, _ARIA_CELL, "[role=row]") or row.find_all(axis=_CHILDREN) for row in elements]
    if all(row.attr("aria-rowindex") for row in elements):
        # Data grids recycle their rows in any order, and keep the pinned columns of a row in another element.
        numbered: dict[int, list[Element]] = {}
        for element, cells in zip(elements, rows):
            numbered.setdefault(span_of(element.attr("aria-rowindex")), []).extend(cells)
        rows = [numbered[number] for number in sorted(numbered)]
    rows = [sorted(cells, key=column_index) if all(map(column_index, cells)) else cells for cells in rows]
    return Rows(rows, captions=_own(table, "[role=caption]", ARIA_TABLE), indexed=True)


def _own(owner: Element, selector: str, owners: str) -> list[Element]:
    return [element for element in owner.select(selector) if element.closest(owners) == owner]


def definition_rows(definitions: Element) -> Rows:
    rows: list[list[Element]] = []
    for item in definitions.select(":scope > :is(dt, dd), :scope > div > :is(dt, dd)"):
        if item.tag == "dt":
            rows.append([item])
        elif not rows:
            rows.append([Element("dt"), item])
        elif len(rows[-1]) == 1:
            rows[-1].append(item)
        else:
            rows[-1][1].append(item)
    return Rows(rows)


def users_rows(strategy: Strategy, element: Element) -> Rows:
    given: Iterable[Iterable[object]] = strategy.rows(element)
    rows = [list(row) for row in given]
    cells = [[cell for cell in row if isinstance(cell, Element)] for row in rows]
    if cells != rows:
        raise UsageError(f"the strategy {strategy.name!r} must give rows of elements, as element.select() does")
    return Rows(cells)


def column_elements(table: Element) -> Iterator[tuple[range, tuple[Element, Element]]]:
    """The columns of each `<col>`, with it and its group. A group without any stands for itself."""
    start = 0
    for group in table.select(":scope > colgroup"):
        for column in group.select("col") or [group]:
            end = start + (span_of(column.attr("span")) or 1)
            yield range(start, end), (column, group)
            start = end


def follows_directly(first: Element, second: Element) -> bool:
    """Whether no text stands between two elements."""
    for node in islice(first.following, _FARTHEST_NEIGHBOUR):
        if node == second:
            return True
        if type(node) is Text and node.data.strip():
            return False
    return False
