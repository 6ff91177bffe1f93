"""Records that are folded over several rows, unfolded into one row each."""

from collections.abc import Sequence
from itertools import chain

from tab2xml.model.grid import NO_CELL, Grid
from tab2xml.segment.body import TableBody
from tab2xml.segment.titles_and_notes import single_cell_row

_MOST_LINES = 4
_Slots = Sequence[int | None]
"""For each column of a new row, the slot of the old grid that fills it."""


def _starts(grid: Grid, row: int) -> list[int]:
    """The columns in which the row's own cells start."""
    anchors, own_from = grid.row_anchors(row), grid.rows[row] * grid.written.stride
    return [place for place, anchor in enumerate(anchors) if anchor >= own_from and anchor not in anchors[:place][-1:]]


def folded_like_header(body: TableBody, rows: int) -> TableBody | None:
    """Each attribute row names one row of each record: the spans of the header come again in every record."""
    grid, first = body.grid, body.titles + rows
    if not 1 < rows <= _MOST_LINES or first + rows > grid.height or _starts(grid, first) != _starts(grid, body.titles):
        return None
    layouts = [_starts(grid, body.titles + line) for line in range(rows)]
    names = [grid.row(body.titles + line)[place] for line in range(1, rows) for place in layouts[line]]
    if layouts.count(layouts[0]) == rows or len(set(names)) < len(names) or any(name[:1] in "([（" for name in names):
        return None
    # A last line across the table was taken for a note.
    end = min(grid.height, body.end + (first - body.end) % rows)
    if (end - first) % rows or any(_starts(grid, row) != layouts[(row - first) % rows] for row in range(first, end)):
        return None
    offsets = [line * grid.width + place for line, layout in enumerate(layouts) for place in layout]
    tops = range(body.titles, end, rows)
    lines = [[top * grid.width + offset for offset in offsets] for top in tops]
    return _unfolded(body, lines, [first - 1, *tops[1:]], [grid.cols[place] for place in layouts[0]], end)


def with_detail_rows(body: TableBody, rows: int) -> TableBody | None:
    """Under nearly every record stands one wide cell that says more about it. Section labels come first instead."""
    grid, first, width = body.grid, body.titles + rows, body.grid.width
    if first + 4 > grid.height or (not rows and (width < 3 or body.titles)) or _detail(grid, first + 1) is None:
        return None
    details: dict[int, int | None] = {}
    end = first
    for end in range(first + 1, grid.height + 1):
        row, slot = end - 1, _detail(grid, end - 1)
        if slot is not None and row - 1 in details:
            details[row - 1] = slot
        elif slot is not None or single_cell_row(grid, row):
            end -= 1
            break
        else:
            details[row] = None
    found = len(details) - list(details.values()).count(None)
    if end < body.end or end - 2 not in details or details[end - 2] is None or found < 2:
        return None
    if found < body.settings.thresholds["records_with_details"] * len(details):
        return None
    numbers = [*range(body.titles, first), *details]
    lines = [[*range(row * width, (row + 1) * width), details.get(row)] for row in numbers]
    return _unfolded(body, lines, numbers, grid.cols, end)


def _detail(grid: Grid, row: int) -> int | None:
    """The slot of the row's only text of its own, if that spans columns."""
    texts, anchors = grid.row(row), grid.row_anchors(row)
    if len(set(anchors)) == grid.width:
        return None
    own = [place for place in _starts(grid, row) if texts[place]]
    return row * grid.width + own[0] if len(own) == 1 and anchors.count(anchors[own[0]]) > 1 else None


def _unfolded(body: TableBody, lines: Sequence[_Slots], rows: list[int], cols: Sequence[int], end: int) -> TableBody:
    """`lines` replace the rows from the titles up to `end`. Further columns are numbered on from those as written."""
    grid, width = body.grid, len(lines[0])

    def widened(row: int) -> _Slots:
        filled = [slot for slot in range(row * grid.width, (row + 1) * grid.width) if grid.texts[slot]]
        return [*{grid.anchors[slot]: slot for slot in filled}.values(), *[None] * width][:width]

    titles, notes = range(body.titles), range(end, grid.height)
    slots = list(chain(*map(widened, titles), *lines, *map(widened, notes)))
    texts = ["" if slot is None else grid.texts[slot] for slot in slots]
    anchors = [NO_CELL if slot is None else grid.anchors[slot] for slot in slots]
    numbers = [grid.rows[row] for row in (*titles, *rows, *notes)]
    added = range(grid.written.stride, grid.written.stride + width - len(cols))
    unfolded = Grid(texts, anchors, numbers, [*cols, *added], True, grid.written)
    return TableBody(unfolded, body.titles, body.titles + len(lines), body.settings)
