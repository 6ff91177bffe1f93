"""Divides a grid into areas, and classifies it."""

from collections.abc import Sequence

from tab2xml.model.analysis import Evidence
from tab2xml.model.areas import Areas, Line, Segmentation
from tab2xml.model.document import Options
from tab2xml.model.grid import Grid
from tab2xml.model.table import Kind
from tab2xml.segment import composite
from tab2xml.segment.decisions import Judge
from tab2xml.segment.markup import marked_rows
from tab2xml.segment.core import Core, core_of
from tab2xml.segment.infobox import with_labels_beside
from tab2xml.segment.margins import lone_cell
from tab2xml.segment.mixcell import mix_cells, stacked_pairs


def segment(core: Core, judge: Judge, options: Options) -> Segmentation:
    evidence = [
        Evidence(name, "option", f"--{name.replace('_', '-')} {value}")
        for name in ("kind", "header_rows", "header_cols")
        if (value := getattr(options, name)) is not None
    ]
    if options.header_rows is None and options.header_cols is None:
        if found := _attributes_beside_values(core, judge, options.kind, evidence):
            return found
    if options.header_rows is not None:
        rows = sum(row < options.header_rows for row in core.grid.rows[core.titles : core.end])
    else:
        rows = judge.attribute_rows(core, evidence)
        if options.kind == "time":
            rows = max(rows, 1)
        elif options.kind == "row-wise" and not marked_rows(core):
            rows = 0
    if not rows:
        core = with_labels_beside(core)
    repeats, others = composite.later_headers(core, rows, judge.settings)
    may_split = options.kind in (None, "composite")
    parts = _split(core, rows, repeats, others, judge) if may_split else []
    whole = _simple(core, rows, repeats, judge, options, evidence)
    if (
        may_split
        and not parts
        and not rows
        and (whole.kind == "column-wise" or options.kind or composite.are_tallies(core))
    ):
        parts = _stacked(core, composite.headed_lists(core), judge)
    header_rows, header_cols = _as_written(core, rows, whole.attribute_cols)
    if len(parts) > 1:
        evidence.append(Evidence("kind", "structure", f"{len(parts)} attribute areas or headings"))
        return Segmentation("composite", header_rows, header_cols, parts, evidence)
    return Segmentation(whole.kind, header_rows, header_cols, [whole], evidence)


def _attributes_beside_values(
    core: Core, judge: Judge, kind: Kind | None, evidence: list[Evidence]
) -> Segmentation | None:
    if kind in (None, "mix-cell") and (grid := mix_cells(core, judge.settings, forced=kind is not None)):
        evidence.append(Evidence("kind", "syntactic", "each cell has an attribute, a delimiter and a value"))
        areas = Areas(grid, "mix-cell", 1, 0, *_margins(core))
    elif kind in (None, "row-wise") and (grid := stacked_pairs(core, judge.describer)):
        evidence.append(Evidence("kind", "formatting", "labels and values alternate across each row"))
        areas = Areas(grid, "row-wise", 0, 1, *_margins(core))
    else:
        return None
    return Segmentation(areas.kind, *_as_written(core, 0, areas.attribute_cols), [areas], evidence)


def _simple(
    core: Core, rows: int, dropped: Sequence[int], judge: Judge, options: Options, evidence: list[Evidence]
) -> Areas:
    grid = core.grid
    columns, is_left = judge.attribute_columns(core, rows, evidence)
    if options.kind in ("time", "row-wise"):
        columns = min(max(columns, 1), grid.width - 1)
    if options.header_cols is not None:
        columns = sum(column < options.header_cols for column in grid.cols[:-1])
        is_left = columns > 0 and (is_left or not rows)
    kind: Kind = "column-wise" if not is_left else "time" if rows else "row-wise"
    if options.kind in ("column-wise", "row-wise", "time"):
        kind = options.kind
    titles, notes = _margins(core)
    # A cell across the table between attribute rows, such as a unit, belongs to the caption.
    across = [
        row
        for row in range(core.titles, core.titles + rows)
        if (lone := lone_cell(grid, row)) and not lone.start and lone.width == grid.width
    ]
    titles += map(grid.row_cells, across)
    left_out = {*dropped, *across}
    kept = range(core.titles, core.end)
    body = grid.keep_rows([row for row in kept if row not in left_out] if left_out else kept)
    return Areas(body, kind, rows - len(across), columns, titles, notes)


def _margins(core: Core) -> tuple[list[Line], list[Line]]:
    cells = core.grid.row_cells
    return list(map(cells, range(core.titles))), list(map(cells, range(core.end, core.grid.height)))


def _as_written(core: Core, rows: int, columns: int) -> tuple[int, int]:
    grid = core.grid
    header_rows = grid.rows[core.titles + rows - 1] + 1 if core.titles + rows else 0
    if not columns:
        return header_rows, 0
    # The stub ends where most of its cells end, and before the first value column.
    stride, limit = grid.written.stride, grid.cols[columns]
    anchors = grid.column_anchors(columns - 1)[core.titles + rows : core.end][:50]
    ends = [min(anchor % stride + grid.written.colspans.get(anchor, 1), limit) for anchor in anchors]
    return header_rows, max(ends, default=limit)


def _split(core: Core, rows: int, repeats: list[int], others: list[int], judge: Judge) -> list[Areas]:
    grid, first = core.grid, core.titles + rows
    if not others and (columns := composite.side_by_side(core, rows)):
        titles, notes = _margins(core)
        body = grid.keep_rows([row for row in range(core.titles, core.end) if row not in set(repeats)])
        parts = [part for each in columns if (part := _part(body.keep_columns(each), rows, judge))]
        for part in parts:
            part.titles, part.notes = [*titles, *part.titles], [*part.notes, *notes]
        return parts
    # The same attributes again start a new part only under a heading of their own, as the first part has.
    headed = core.titles and repeats and lone_cell(grid, repeats[0] - 1) and repeats[0] - 1 > first
    if others or headed:
        return _stacked(core, composite.stacked_parts(core, first, sorted(repeats + others)), judge)
    return []


def _stacked(core: Core, bounds: list[tuple[range, int]], judge: Judge) -> list[Areas]:
    parts: list[Areas] = []
    for rows, top in bounds:
        if part := _part(core.grid.keep_rows(rows), top, judge):
            parts.append(part)
    return parts


def _part(grid: Grid, top: int, judge: Judge) -> Areas | None:
    """One part of a composite, of which the first `top` rows are titles and attributes."""
    limit = grid.rows[top - 1] + 1 if top else 0
    core = core_of(grid, judge.settings, limit)
    if core is None:
        return None
    rows = sum(row < limit for row in core.grid.rows[core.titles : core.end])
    return _simple(core, rows, (), judge, Options(), [])
