"""An infobox may set a label over its value, each across the table, among its rows of pairs."""

from tab2xml.model.grid import MARKED, Grid
from tab2xml.segment.core import Core
from tab2xml.segment.margins import lone_cells


def with_labels_beside(core: Core) -> Core:
    """The same table with each such label and its value in one row."""
    grid, look = core.grid, core.grid.written.look
    if not grid.spanned or not core.sample.looks[0] & MARKED:
        return core
    lones = {row: lone for row, lone in lone_cells(grid, 1).items() if lone.width == grid.width}
    labels = [
        row
        for row, lone in lones.items()
        if row + 1 in lones and row > core.titles and look(lone.anchor) & ~look(lones[row + 1].anchor) & MARKED
    ]
    if not labels:
        return core
    texts, anchors = list(grid.texts), list(grid.anchors)
    for row in labels:
        start = (row + 1) * grid.width
        texts[start], anchors[start] = lones[row].text, lones[row].anchor
    kept = sorted(set(range(grid.height)).difference(labels))
    joined = Grid(texts, anchors, grid.rows, grid.cols, True, grid.written).keep_rows(kept)
    return Core.between(joined, core.titles, max(core.end, labels[-1] + 2) - len(labels))
