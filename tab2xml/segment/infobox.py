"""An infobox may set a label over its value, each across the table, among its rows of pairs."""

from tab2xml.model.grid import HEADER_CELL, Grid
from tab2xml.segment.core import TableBody
from tab2xml.segment.margins import single_cell_rows


def with_labels_beside(core: TableBody) -> TableBody:
    """The same table with each such label and its value in one row."""
    grid, look = core.grid, core.grid.written.format_of
    if not grid.spanned or not core.sample.looks[0] & HEADER_CELL:
        return core
    lones = {row: lone for row, lone in single_cell_rows(grid, 1).items() if lone.width == grid.width}
    labels = [
        row
        for row, lone in lones.items()
        if row + 1 in lones and row > core.titles and look(lone.anchor) & ~look(lones[row + 1].anchor) & HEADER_CELL
    ]
    if not labels:
        return core
    texts, anchors = list(grid.texts), list(grid.anchors)
    for row in labels:
        start = (row + 1) * grid.width
        texts[start], anchors[start] = lones[row].text, lones[row].anchor
    kept = sorted(set(range(grid.height)).difference(labels))
    joined = Grid(texts, anchors, grid.rows, grid.cols, True, grid.written).keep_rows(kept)
    return TableBody.between(joined, core.titles, max(core.end, labels[-1] + 2) - len(labels))
