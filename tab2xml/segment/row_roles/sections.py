"""Rows of the body that are no records: the labels of sections, and running text."""

from tab2xml.model.areas import SingleCellRow
from tab2xml.model.grid import BOLD, FLAGS, LINKED, Grid
from tab2xml.segment.margins import has_pictures_beside, single_cell_rows
from tab2xml.segment.settings import SegmentSettings


def sections_of(
    grid: Grid, body: range, indents: dict[int, float], settings: SegmentSettings
) -> tuple[dict[int, SingleCellRow], dict[int, SingleCellRow]]:
    """The rows that label the rows below them, and the rows of running text."""
    if not grid.spanned and "" not in grid.texts:
        return {}, {}
    lones = single_cell_rows(grid, body.start)
    if grid.written.srcs:
        lones = {row: lone for row, lone in lones.items() if not has_pictures_beside(grid, row)}
    if not 0 < len(lones) < len(body):
        return {}, {}
    sections: dict[int, SingleCellRow] = {}
    asides: dict[int, SingleCellRow] = {}
    labels = []
    for row, lone in lones.items():
        if lone.width > 1 and (lone.width > 2 or lone.width == grid.width or not lone.start):
            (asides if len(lone.text) > settings.longest_section else sections)[row] = lone
        elif not lone.start:
            labels.append(row)
    if labels:
        sections |= {row: lones[row] for row in _opening_labels(grid, body, labels, lones, indents)}
    return sections, asides


def _opening_labels(
    grid: Grid, body: range, labels: list[int], lones: dict[int, SingleCellRow], indents: dict[int, float]
) -> list[int]:
    """Of the rows with a label and no values, those that open a section."""
    width = grid.width
    records = [row for row in body if row not in lones]
    labels = [row for row in labels if row < records[-1]]
    sampled = records[:50]
    is_dense = 4 * sum([grid.row(row).count("") for row in sampled]) < len(sampled) * (width - 1)
    looks = [
        look & FLAGS & ~LINKED
        for look in grid.written.formats([grid.anchors[row * width] for row in labels + records[:5]])
    ]
    record_looks = set(looks[len(labels) :])
    is_bold_rare = is_dense and not all(look & BOLD for look in record_looks)
    opening, plain = [], []
    for row, look in zip(labels, looks):
        stands_out = look not in record_looks or (is_bold_rare and look & BOLD)
        if stands_out or (lones[row].text[-1] in ":：" and width > 2) or indents.get(row + 1, 0) > indents.get(row, 0):
            opening.append(row)
        else:
            plain.append(row)
    # With nothing to set it apart, a label without values is a section only where the first rows are under one too,
    # and it has a peer or stands in for a missing stub head.
    is_no_record = sum(row < records[-1] for row in lones) > 1 or not any(grid.texts[: body.start * width : width])
    if is_dense and body.start in lones and width > 2 and is_no_record:
        has_peers = not indents or body.start in plain
        peers = [row for row in plain if has_peers and indents.get(row) == indents.get(body.start)]
        opening += [row for row in peers if row + 1 not in lones]
    return opening
