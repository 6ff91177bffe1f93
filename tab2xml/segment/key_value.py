"""Lists of labels and values that are not written a pair a row, rearranged so that they are."""

from tab2xml.model.grid import HEADER_CELL, Grid
from tab2xml.segment.body import TableBody
from tab2xml.segment.features.traits import STRESS
from tab2xml.segment.titles_and_notes import single_cell_rows
from tab2xml.text import tokens

_NAMES = frozenset({tokens.EMPTY, tokens.WORDS, tokens.MIXED})


def _may_be_pairs(body: TableBody) -> bool:
    width, sample = body.grid.width, body.sample
    return (
        width > 3
        and not width % 2
        and _NAMES.issuperset(sample.types[:: sample.width] + sample.types[2 :: sample.width])
    )


def are_stressed_pairs(body: TableBody) -> bool:
    sample = body.sample

    def labels(column: int) -> list[bool]:
        """For each cell that starts in the column, whether it stands out as a label."""
        slots = range(column, len(sample.texts), sample.width)
        own = [slot for slot in slots if sample.filled[slot] and sample.anchors[slot] != sample.anchors[slot - 1]]
        return [bool(sample.formats[slot] & STRESS) or sample.texts[slot][-1] in ":：" for slot in own]

    if not _may_be_pairs(body):
        return False
    second = labels(2)
    return bool(second) and all(second) and all(labels(0)) and not any(labels(1)) and not any(labels(3))


def are_named_pairs(body: TableBody) -> bool:
    sample, settings = body.sample, body.settings
    if not _may_be_pairs(body) or sample.height < 2 or not all(sample.filled[:4]):
        return False
    if any(settings.meanings.scores(sample, slice(1, 4, 2))):
        return False
    shares = [settings.meanings.share(sample, slice(column, None, sample.width)) for column in range(4)]
    return min(shares[::2]) > settings.thresholds["mostly_attributes"] > 3 * max(shares[1::2])


def one_pair_a_row(body: TableBody) -> Grid:
    """From pairs that stand side by side."""
    grid, width = body.cells(), body.grid.width
    texts: list[str] = []
    anchors: list[int] = []
    for slot in range(0, len(grid.texts), 2):
        pair, cells = grid.texts[slot : slot + 2], grid.anchors[slot : slot + 2]
        if slot % width and cells[0] == grid.anchors[slot - 1]:
            if cells[1] == cells[0]:
                continue
            pair[0] = ""
        if any(pair) or not grid.written.nested.keys().isdisjoint(cells):
            texts += pair
            anchors += cells
    rows = [anchor // grid.written.stride for anchor in anchors[1::2]]
    return Grid(texts, anchors, rows, grid.cols[:2], grid.spanned, grid.written)


def with_labels_beside(body: TableBody) -> TableBody:
    """An infobox may set a `th` over its value, each across the table. This puts the two in one row."""
    grid, format_of = body.grid, body.grid.written.format_of
    if not grid.spanned or not body.sample.formats[0] & HEADER_CELL:
        return body
    across = {row: cell for row, cell in single_cell_rows(grid, body.titles + 1).items() if cell.width == grid.width}
    labels = [
        row
        for row, cell in across.items()
        if row + 1 in across and format_of(cell.anchor) & ~format_of(across[row + 1].anchor) & HEADER_CELL
    ]
    if not labels:
        return body
    texts, anchors = list(grid.texts), list(grid.anchors)
    for row in labels:
        start = (row + 1) * grid.width
        texts[start], anchors[start] = across[row].text, across[row].anchor
    kept = sorted(set(range(grid.height)).difference(labels))
    joined = Grid(texts, anchors, grid.rows, grid.cols, True, grid.written).keep_rows(kept)
    return TableBody(joined, body.titles, max(body.end, labels[-1] + 2) - len(labels), body.settings)
