"""`--exclude`: leaves out the elements that a selector matches, and the rows and columns that they stand for."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from turbohtml import Element

from tab2xml.page.content.edits import erase
from tab2xml.page.grids.rows import Rows, column_elements
from tab2xml.page.grids.spans import VACANT, Layout, span_of

_SEPARATORS = str.maketrans("", "", "|/·•,")


def exclude_elements(matches: Sequence[Element], grids: Sequence[Element]) -> set[Element]:
    """Empty the excluded grids, and return the other matches, which wait until their table is read."""
    excluded = set(matches)
    for grid in [grid for grid in grids if not excluded.isdisjoint((grid, *grid.ancestors))]:
        grid.clear()
    holders = set(grids)
    for element in matches:
        if element not in holders and holders.isdisjoint(element.ancestors):
            erase(element)
    return excluded


def exclude_rows(root: Element, rows: Rows, excluded: Collection[Element]) -> Rows:
    """An excluded row is blank, and keeps its number. A cell that reaches down from it still names the rows below."""
    blank = [number for number, row in enumerate(rows.cells) if _is_excluded(row, excluded)]
    for number in blank:
        for cell in rows.cells[number]:
            if span_of(cell.attr("rowspan")) == 1:
                cell.clear()
    columns = [run for run, elements in column_elements(root) if any(each in excluded for each in elements)]
    return replace(rows, blank_rows=[*rows.blank_rows, *blank], hidden_columns=[*rows.hidden_columns, *columns])


def _is_excluded(row: list[Element], excluded: Collection[Element]) -> bool:
    parent = row[0].parent if row else None
    return parent is not None and (parent in excluded or parent.parent in excluded)


def excluded_columns(layout: Layout, rows: Rows, excluded: Collection[Element]) -> set[int]:
    """The columns whose header is excluded, or all of whose cells below the header are."""
    width, across = layout.width, {anchor: colspan for anchor, _, colspan in layout.spans}
    th_rows = next((n for n, row in enumerate(rows.cells) if any(cell.tag != "th" for cell in row)), 0)
    top = max(rows.head_rows, th_rows, 1) * width
    columns: set[int] = set()
    for place, cell in enumerate(layout.cells[:top]):
        is_header = rows.head_rows or th_rows or cell.attr("role") == "columnheader"
        # A title or a whole excluded row of headers stands for no column.
        if is_header and cell in excluded and not all(each in excluded for each in rows.cells[place // width]):
            columns.update(range(place % width, place % width + across.get(place, 1)))
    for column in range(width):
        places = range(top + column, len(layout.cells), width)
        cells = [
            layout.cells[place] for place in places if layout.cells[place] is not VACANT and across.get(place, 1) == 1
        ]
        marked = [_holds_only(cell, excluded) for cell in cells if cell in excluded or cell.text.strip() or cell.find()]
        if marked and all(marked):
            columns.add(column)
    return columns


def _holds_only(cell: Element, excluded: Collection[Element]) -> bool:
    if cell in excluded:
        return True
    inside = [each for each in cell.select("*") if each in excluded]
    return bool(inside) and sum(_length(each) for each in inside) >= _length(cell)


def _length(element: Element) -> int:
    """Of its text, without what only separates, as in `Edit | Delete`."""
    return len("".join(element.text.translate(_SEPARATORS).split()))


def exclude_content(rows: Rows, excluded: Collection[Element]) -> None:
    """Empty the excluded cells, captions and elements inside cells."""
    for element in [*rows.captions, *(cell for row in rows.cells for cell in row)]:
        for each in element.select("*"):
            if each in excluded:
                erase(each)
        if element in excluded:
            element.clear()
