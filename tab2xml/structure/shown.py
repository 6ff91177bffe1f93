"""Each cell of a table as written, with the area that it fell in."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tab2xml.model.analysis import Area, ShownCell
from tab2xml.model.areas import Areas
from tab2xml.model.grid import Grid
from tab2xml.model.table import Table


def shown_cells(grid: Grid, parts: Sequence[Areas], tables: Sequence[Table]) -> Iterator[ShownCell]:
    areas: dict[int, Area] = {}
    for part, table in zip(parts, tables):
        # What is in the grid of a part and in no value column is an attribute, or running text.
        areas |= dict.fromkeys(part.grid.anchors, "attribute")
        notes = {note.text for note in table.notes}
        areas |= {anchor: "note" for anchor, text in zip(part.grid.anchors, part.grid.texts) if text in notes}
        for column, cells in zip(table.columns, table.cells):
            areas |= dict.fromkeys(cells.slots, "value" if column.role == "value" else "attribute")
        areas |= {anchor: "caption" for line in part.titles for anchor in line}
        areas |= {anchor: "note" for line in part.notes for anchor in line}
    sizes = Counter(grid.anchors)
    for slot, (anchor, text) in enumerate(zip(grid.anchors, grid.texts)):
        if slot == anchor:
            colspan = grid.written.colspans.get(anchor, 1)
            yield ShownCell(
                *divmod(slot, grid.width), -(-sizes[anchor] // colspan), colspan, text, areas.get(anchor, "noise")
            )
