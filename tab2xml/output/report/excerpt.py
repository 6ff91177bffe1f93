"""As much of a grid as a person will look at, laid out for an HTML table."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from tab2xml.model.analysis import Area, ShownCell
from tab2xml.model.table import Table
from tab2xml.structure.attribute_tree import attribute_tree

FIRST_ROWS, LAST_ROWS, MOST_COLUMNS, LONGEST_TEXT = 30, 8, 50, 300


class Row(NamedTuple):
    number: int
    skipped: int
    """How many rows before it are left out."""
    cells: list[ShownCell | None]
    """None for a slot that no cell covers."""


class Excerpt(NamedTuple):
    rows: list[Row]
    width: int
    more_columns: int
    areas: set[Area]


def excerpt(cells: Iterable[ShownCell]) -> Excerpt:
    """The first and last rows and the first columns, with spans cut to fit."""
    cells = list(cells)
    height = max((cell.row + cell.rowspan for cell in cells), default=0)
    full_width = max((cell.col + cell.colspan for cell in cells), default=0)
    width = min(full_width, MOST_COLUMNS)
    rows: list[Row] = []
    for band in _bands(height):
        skipped = band.start - len(rows)
        rows += _rows(cells, band, width, skipped)
    return Excerpt(rows, width, full_width - width, {cell.area for cell in cells})


def _bands(height: int) -> list[range]:
    if height <= FIRST_ROWS + LAST_ROWS + 1:
        return [range(height)]
    return [range(FIRST_ROWS), range(height - LAST_ROWS, height)]


def _rows(cells: Sequence[ShownCell], band: range, width: int, skipped: int) -> list[Row]:
    anchored = {}
    for cell in cells:
        if cell.row < band.stop and cell.row + cell.rowspan > band.start and cell.col < width:
            top, bottom = max(cell.row, band.start), min(cell.row + cell.rowspan, band.stop)
            text = cell.text if len(cell.text) <= LONGEST_TEXT else cell.text[:LONGEST_TEXT] + "…"
            colspan = min(cell.colspan, width - cell.col)
            anchored[top, cell.col] = ShownCell(top, cell.col, bottom - top, colspan, text, cell.area)
    free_from = [0] * width
    rows = []
    for number in band:
        row = Row(number, skipped if number == band.start else 0, [])
        for col in range(width):
            if found := anchored.get((number, col)):
                free_from[col : col + found.colspan] = [number + found.rowspan] * found.colspan
                row.cells.append(found)
            elif free_from[col] <= number:
                row.cells.append(None)
        rows.append(row)
    return rows


def relation_cells(table: Table) -> list[ShownCell]:
    """A table's relation as a grid: caption, attributes, the records that an excerpt can show, and notes."""
    width = max(len(table.columns), 1)
    top = int(bool(table.caption))
    body = top + max((len(column.path) or 1 for column in table.columns), default=0)
    cells = [ShownCell(0, 0, 1, width, table.caption, "caption")] if table.caption else []
    cells += _attribute_cells(table, top, body)
    for record in sorted({*chain(range(min(FIRST_ROWS, len(table))), range(len(table))[-LAST_ROWS - 1 :])}):
        cells += [
            ShownCell(body + record, col, 1, 1, each.texts[record], "value" if column.role == "value" else "attribute")
            for col, (column, each) in enumerate(zip(table.columns, table.cells))
        ]
    for row, note in enumerate(table.notes, body + len(table)):
        cells.append(ShownCell(row, 0, 1, width, f"{note.mark} {note.text}" if note.mark else note.text, "note"))
    return cells


def _attribute_cells(table: Table, top: int, body: int) -> list[ShownCell]:
    cells = [
        ShownCell(top, col, body - top, 1, column.name, "attribute")
        for col, column in enumerate(table.columns)
        if column.role == "group"
    ]
    col = len(cells)
    starts = []
    for node, depth, entering in attribute_tree(table.columns).depth_first():
        if not node.children:
            cells.append(ShownCell(top + depth, col, body - top - depth, 1, node.label, "attribute"))
            col += 1
        elif entering:
            starts.append(col)
        else:
            start = starts.pop()
            cells.append(ShownCell(top + depth, start, 1, col - start, node.label, "attribute"))
    return cells
