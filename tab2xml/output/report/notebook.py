"""A table's view in a notebook: its first and last records, in the report's colours and without a script."""

from dataclasses import replace

from tab2xml.model.analysis import ShownCell
from tab2xml.model.operations import keep_records
from tab2xml.model.table import Table
from tab2xml.output.report.grid import html_grid, meanings
from tab2xml.output.report.rendering import macros
from tab2xml.output.xml.escaping import allowed
from tab2xml.structure.attribute_tree import attribute_tree

FIRST_RECORDS, LAST_RECORDS, MOST_COLUMNS = 30, 8, 50


def notebook_view(table: Table) -> str:
    narrow = replace(table, columns=table.columns[:MOST_COLUMNS], cells=table.cells[:MOST_COLUMNS])
    records, left_out = range(len(table)), max(len(table) - FIRST_RECORDS - LAST_RECORDS, 0)
    shown = keep_records(narrow, [*records[:FIRST_RECORDS], *records[FIRST_RECORDS + left_out :]])
    width = max(len(shown.columns), 1)
    top = int(bool(table.caption))
    body = top + max((len(column.path) or 1 for column in shown.columns), default=0)
    rows = [body + record + (bool(left_out) and record >= FIRST_RECORDS) for record in range(len(shown))]
    cells = [ShownCell(0, 0, 1, width, table.caption, "caption")] if table.caption else []
    cells += _attribute_cells(shown, top, body)
    if left_out:
        cells.append(ShownCell(body + FIRST_RECORDS, 0, 1, width, f"… {left_out:,} more …", "noise"))
    for col, (column, each) in enumerate(zip(shown.columns, shown.cells)):
        each.slots = [row * width + col for row in rows]
        cells += [
            ShownCell(row, col, 1, 1, text, "value" if column.role == "value" else "attribute")
            for row, text in zip(rows, each.texts)
        ]
    for row, note in enumerate(table.notes, body + len(shown) + bool(left_out)):
        cells.append(ShownCell(row, 0, 1, width, f"{note.mark} {note.text}" if note.mark else note.text, "note"))
    grid = html_grid(cells, meanings([replace(shown, stride=width)]), numbered=False)
    return allowed(str(macros("table.html").notebook(table, grid, len(table.columns) - len(shown.columns))))


def _attribute_cells(table: Table, top: int, body: int) -> list[ShownCell]:
    cells = [
        ShownCell(top, col, body - top, 1, column.name, "attribute")
        for col, column in enumerate(table.columns)
        if column.role == "group"
    ]
    end = 0
    for attribute, depth, is_entering in attribute_tree(table.columns).depth_first():
        row, col = top + depth, attribute.column
        if not attribute.children:
            cells.append(ShownCell(row, col, body - row, 1, attribute.label, "attribute"))
            end = col + 1
        elif not is_entering:
            cells.append(ShownCell(row, col, 1, end - col, attribute.label, "attribute"))
    return cells
