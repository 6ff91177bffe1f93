"""Divides a grid into areas, and classifies it."""

from tab2xml.model.analysis import Evidence
from tab2xml.model.areas import Areas, Segmentation
from tab2xml.model.document import Options
from tab2xml.model.table import Kind
from tab2xml.segment.composite import later_headers
from tab2xml.segment.core import TableBody
from tab2xml.segment.decisions import Judge
from tab2xml.segment.infobox import with_labels_beside
from tab2xml.segment.markup import marked_rows
from tab2xml.segment.mixcell import mix_cells, stacked_pairs
from tab2xml.segment.parts import parts_under_attributes, parts_under_headings
from tab2xml.segment.simple import simple_areas

_ROWS_MEASURED = 50


def segment(core: TableBody, judge: Judge, options: Options) -> Segmentation:
    has_counts = options.header_rows is not None or options.header_cols is not None
    evidence = _overruled(options) if has_counts or options.kind else []
    if not has_counts and (whole := _attributes_beside_values(core, judge, options.kind, evidence)):
        return Segmentation(whole.kind, *_as_written(core, 0, whole.attribute_cols), [whole], evidence)
    rows = _attribute_rows(core, judge, options, evidence)
    if not rows:
        core = with_labels_beside(core)
    repeats, others = later_headers(core, rows, judge.settings)
    whole = simple_areas(core, rows, repeats, judge, options, evidence)
    counts = _as_written(core, rows, whole.attribute_cols)
    if options.kind in (None, "composite"):
        parts = parts_under_attributes(core, rows, repeats, others, judge)
        # An infobox has headings too, but is one record.
        if not parts and not rows and (whole.kind == "column-wise" or options.kind):
            parts = parts_under_headings(core, judge)
        if len(parts) > 1:
            evidence.append(Evidence("kind", "structure", f"{len(parts)} attribute areas or headings"))
            return Segmentation("composite", *counts, parts, evidence)
    return Segmentation(whole.kind, *counts, [whole], evidence)


def _overruled(options: Options) -> list[Evidence]:
    given = {"kind": options.kind, "header_rows": options.header_rows, "header_cols": options.header_cols}
    return [
        Evidence(name, "option", f"--{name.replace('_', '-')} {value}")
        for name, value in given.items()
        if value is not None
    ]


def _attributes_beside_values(
    core: TableBody, judge: Judge, kind: Kind | None, evidence: list[Evidence]
) -> Areas | None:
    if kind in (None, "mix-cell") and (grid := mix_cells(core, judge.settings, forced=kind is not None)):
        evidence.append(Evidence("kind", "syntactic", "each cell has an attribute, a delimiter and a value"))
        return Areas(grid, "mix-cell", 1, 0, *core.margins())
    if kind in (None, "row-wise") and (grid := stacked_pairs(core, judge.describer)):
        evidence.append(Evidence("kind", "formatting", "labels and values alternate across each row"))
        return Areas(grid, "row-wise", 0, 1, *core.margins())
    return None


def _attribute_rows(core: TableBody, judge: Judge, options: Options, evidence: list[Evidence]) -> int:
    if options.header_rows is not None:
        return sum(row < options.header_rows for row in core.grid.rows[core.titles : core.end])
    if options.kind == "row-wise":
        return marked_rows(core)
    return max(judge.attribute_rows(core, evidence), int(options.kind == "time"))


def _as_written(core: TableBody, rows: int, columns: int) -> tuple[int, int]:
    """`header_rows` and `header_cols`: counted in the table as written, before noise was removed."""
    grid = core.grid
    header_rows = grid.rows[core.titles + rows - 1] + 1 if core.titles + rows else 0
    if not columns:
        return header_rows, 0
    start, limit = grid.cols[columns - 1], grid.cols[columns]
    if limit == start + 1:
        return header_rows, limit
    # Columns were dropped or joined here, so the stub ends where its widest cell does.
    stride, colspans = grid.written.stride, grid.written.colspans
    anchors = grid.column_anchors(columns - 1)[core.titles + rows : core.end][:_ROWS_MEASURED]
    return header_rows, min(
        limit, max([anchor % stride + colspans.get(anchor, 1) for anchor in anchors], default=limit)
    )
