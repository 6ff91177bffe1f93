"""Records that are folded over several rows, unfolded into one row each."""

from collections.abc import Sequence
from itertools import chain

from tab2xml.model.grid import NO_CELL, Grid
from tab2xml.segment.body import TableBody
from tab2xml.segment.titles_and_notes import is_amount, single_cell_row

_Slots = Sequence[int | None]
"""For each column of a new row, the slot of the old grid that fills it."""


def _starts(grid: Grid, row: int) -> list[int]:
    """The columns in which the row's own cells start."""
    anchors, own_from = grid.row_anchors(row), grid.rows[row] * grid.written.stride
    return [place for place, anchor in enumerate(anchors) if anchor >= own_from and anchor not in anchors[:place][-1:]]


def folded_like_header(body: TableBody, rows: int) -> TableBody | None:
    """The last attribute rows each name one row of each record: their spans come again in every record."""
    grid, first, width = body.grid, body.titles + rows, body.grid.width
    if rows < 2 or first + 2 > grid.height or _starts(grid, first) == _starts(grid, first + 1):
        return None
    layouts = [_starts(grid, row) for row in range(first, min(first + rows, grid.height))]
    above = [_starts(grid, row) for row in range(body.titles, first)]
    fold = next((fold for fold in range(len(layouts), 1, -1) if layouts[1:fold] == above[1 - fold :]), 0)
    if not fold:
        return None
    top = first - fold
    # The first line has a cell under each of its names, and so under each main attribute.
    if sorted({place for starts in above[: rows - fold + 1] for place in starts}) != layouts[0]:
        return None
    places = [(line, place) for line in range(fold) for place in layouts[line]]
    names = [
        (grid.texts[body.titles * width + place] if top > body.titles else "", grid.row(top + line)[place])
        for line, place in places
        if line
    ]
    # A row of units under the names is no second line.
    if len(set(names)) < len(names) or any(name[:1] in "([（" for _, name in names):
        return None
    # A last line across the table was taken for a note.
    end = min(grid.height, body.end + (first - body.end) % fold)
    if (end - first) % fold or any(_starts(grid, row) != layouts[(row - first) % fold] for row in range(first, end)):
        return None
    mains, tops = range(body.titles, top), range(top, end, fold)
    lines = [[row * width + place for _, place in places] for row in mains]
    lines += [[(row + line) * width + place for line, place in places] for row in tops]
    return _unfolded(body, lines, [*mains, first - 1, *tops[1:]], [grid.cols[place] for place in layouts[0]], end)


def with_detail_rows(body: TableBody, rows: int) -> TableBody | None:
    """Under nearly every record stands one cell that says more about it. Section labels come first instead."""
    grid, first, width = body.grid, body.titles + rows, body.grid.width
    if first + 4 > grid.height or (slot := _detail(grid, first + 1)) is None or not (rows or _is_list(body, slot)):
        return None
    details: dict[int, int | None] = {}  # For each record's row, the slot of its detail.
    end = first
    while end < grid.height and _detail(grid, end) is None and not single_cell_row(grid, end):
        details[end] = slot = _detail(grid, end + 1) if end + 1 < grid.height else None
        end += 1 + (slot is not None)
    found = [slot is not None for slot in details.values()]
    if end < body.end or sum(found) < 2 or not found[-1]:
        return None
    if sum(found) < body.settings.thresholds["records_with_details"] * len(found):
        return None
    before = [slot - 1 for slot in details.values() if slot and slot % width == 2]
    labels = [slot for slot in before if grid.texts[slot] and grid.anchors[slot] != grid.anchors[slot - width]]
    if labels and (not rows or len({grid.texts[slot] for slot in labels}) > 1):
        return None
    numbers = [*range(body.titles, first), *details]
    details[first - 1] = min(labels, default=None)
    lines = [[*range(row * width, (row + 1) * width), details.get(row)] for row in numbers]
    return _unfolded(body, lines, numbers, grid.cols, end)


def _is_list(body: TableBody, detail: int) -> bool:
    """Without a header, such rows may be headings like the title, or stand between the labels of one record."""
    grid, format_of = body.grid, body.grid.written.format_of
    title = single_cell_row(grid, body.titles - 1) if body.titles else None
    if body.titles and (not title or format_of(title.anchor) == format_of(grid.anchors[detail])):
        return False
    return (grid.width > 2 and not title) or all(
        is_amount(grid.row(row)[-1]) for row in range(body.titles, body.end, 2)
    )


def _detail(grid: Grid, row: int) -> int | None:
    """The slot of the row's only text of its own, if that spans columns or is words that go on from the cell above."""
    texts, anchors = grid.row(row), grid.row_anchors(row)
    if len(set(anchors)) == grid.width:
        text = max(texts)
        goes_on = texts.count("") == grid.width - 1 > 1 and not texts[0] and text[:2].isalpha()
        return row * grid.width + texts.index(text) if goes_on else None
    own = [place for place in _starts(grid, row) if texts[place]]
    # Beside the number of its record, which spans both rows, it may have a label.
    is_labelled = len(own) == 2 and anchors[0] < grid.rows[row] * grid.written.stride and own == [1, 2]
    is_wide = bool(own) and anchors.count(anchors[own[-1]]) > 1 + is_labelled
    return row * grid.width + own[-1] if is_wide and (len(own) == 1 or is_labelled) else None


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
