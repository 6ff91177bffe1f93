"""Builds a simple table's relation from its areas: a column for each attribute path, a row for each record."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from tab2xml.model.areas import Areas
from tab2xml.model.grid import Grid, Written
from tab2xml.model.names import unique_names
from tab2xml.model.table import Cells, Column, Context, Path, Role, Table
from tab2xml.segment.settings import SegmentSettings
from tab2xml.settings import Rules
from tab2xml.structure.attributes import Step, attribute_paths
from tab2xml.structure.groups import Nesting, nest_rows
from tab2xml.structure.notes import caption_of, notes_of
from tab2xml.values.column import Hints, type_columns

Extra = TypeVar("Extra")
_NO_CELL = -1
_LAST_BRACKETS = re.compile(r"(?:\([^()]*\) ?){1,2}$")


class _Draft(NamedTuple):
    """A column before it is named and typed."""

    steps: list[Step]
    role: Role
    position: int | None
    texts: list[str]
    anchors: Sequence[int]


class Setting(NamedTuple):
    """What a table needs from its page."""

    index: int  # type: ignore[assignment]
    context: Context
    locale: str | None
    converted: Mapping[int, Sequence[Table]]
    """The tables converted so far, by index: some may sit in this one's cells."""


def build_table(areas: Areas, part: int | None, setting: Setting, rules: Rules) -> Table:
    grid, written = areas.grid, areas.grid.written
    nesting = nest_rows(grid, areas.attribute_rows, areas.attribute_cols, rules.built(SegmentSettings))
    groups: Sequence[Path] = ()
    if areas.kind == "row-wise" and nesting.records:
        drafts = _columns_from_rows(areas, nesting)
    else:
        drafts = _columns(areas, nesting)
        groups = _groups(drafts, nesting)
    caption, caption_marks = caption_of(areas.titles, written)
    paths = [tuple([text for text, _ in draft.steps]) for draft in drafts]
    scope = _scale_notice(
        caption,
        paths[_count_groups(drafts)] if areas.attribute_cols and areas.kind != "row-wise" else (),
        setting.context,
    )
    hints = [Hints(path, scope, setting.context.language, setting.locale, written.stacked) for path in paths]
    typed = type_columns([draft.texts for draft in drafts], hints, rules)
    names = unique_names(
        " ".join(path) or ("Group" if draft.role == "group" else f"column_{number}")
        for number, path, draft in zip(range(1 - _count_groups(drafts), len(drafts) + 1), paths, drafts)
    )
    columns, cells = [], []
    for name, path, draft, (column_type, values, unit, scale) in zip(names, paths, drafts, typed):
        marks = _path_marks(draft.steps, written) if written.marks else ()
        columns.append(Column(name, path, draft.role, column_type, unit, scale, draft.position, marks))
        extras = [_by_record(extra, draft.anchors) for extra in (written.marks, written.hrefs, written.srcs)]
        inner = _by_record(written.nested, draft.anchors)
        nested = {
            record: tuple(t for index in indexes for t in setting.converted[index]) for record, indexes in inner.items()
        }
        cells.append(Cells(draft.texts, values, extras[0], extras[1], extras[2], nested, draft.anchors))
    asides = [{lone.anchor: lone.text} for lone in sorted(nesting.asides)]
    return Table(
        columns=tuple(columns),
        cells=tuple(cells),
        kind=areas.kind,
        index=setting.index,
        part=part,
        caption=caption,
        caption_marks=caption_marks,
        notes=notes_of([*asides, *areas.notes], written),
        groups=groups,
        context=setting.context,
        stride=written.stride,
    )


def _scale_notice(caption: str, stub_head: Path, context: Context) -> str:
    """Where "in millions" may be said for the whole table: its caption, its stub head, or brackets just above it."""
    above = _LAST_BRACKETS.search(context.before) if context.before.endswith(")") else None
    return " ".join(filter(None, [caption, *(f"({step})" for step in stub_head), above and above[0]]))


def _count_groups(drafts: list[_Draft]) -> int:
    return sum(draft.role == "group" for draft in drafts)


def _columns(areas: Areas, nesting: Nesting) -> list[_Draft]:
    grid = areas.grid
    drafts = []
    for depth in range(max(map(len, nesting.parents), default=0)):
        labels = [parents[depth] if depth < len(parents) else ("", _NO_CELL) for parents in nesting.parents]
        drafts.append(_Draft([], "group", None, [text for text, _ in labels], [anchor for _, anchor in labels]))
    records = grid.keep_rows(nesting.records)
    for number, steps in enumerate(attribute_paths(grid, areas.attribute_rows, areas.attribute_cols)):
        role: Role = "stub" if number < areas.attribute_cols else "value"
        position = None if areas.kind == "mix-cell" else grid.cols[number]
        drafts.append(_Draft(steps, role, position, records.column(number), records.column_anchors(number)))
    return drafts


def _columns_from_rows(areas: Areas, nesting: Nesting) -> list[_Draft]:
    """A row-wise table is read as its transpose: the stub gives the paths, and any top rows name the records."""
    grid, stubs = areas.grid, areas.attribute_cols
    rows = [*range(areas.attribute_rows), *nesting.records]
    paths = attribute_paths(grid.keep_rows(rows).transposed(), stubs, areas.attribute_rows)
    parents = [()] * areas.attribute_rows + (nesting.parents or [()] * len(nesting.records))
    is_one_record = _is_one_record(grid, nesting.records, stubs)
    drafts = []
    for row, steps, above in zip(rows, paths, parents):
        texts, anchors = grid.row(row)[stubs:], grid.row_anchors(row)[stubs:]
        if is_one_record:
            cells = {anchor: text for anchor, text in zip(anchors, texts) if text}
            texts, anchors = [" ".join(cells.values())], [next(iter(cells), anchors[0])]
        path = [(text, (anchor,)) for text, anchor in above] + steps
        role: Role = "stub" if row < areas.attribute_rows else "value"
        drafts.append(_Draft([(_label(text), cells) for text, cells in path], role, grid.rows[row], texts, anchors))
    return drafts


def _label(text: str) -> str:
    return text.rstrip(":： ").lstrip("•·-–— " if text[1:2] == " " else "") or text


def _is_one_record(grid: Grid, records: Sequence[int], stubs: int) -> bool:
    """An infobox in which only the odd row divides its value."""
    if grid.width - stubs < 2 or not grid.spanned or grid.written.nested:
        return False
    undivided = sum(grid.row_anchors(row)[stubs] == grid.row_anchors(row)[-1] for row in records)
    return 2 * undivided > len(records)


def _groups(drafts: list[_Draft], nesting: Nesting) -> list[Path]:
    """For each record its parents, then itself if it is a parent, then its row headers that span records."""
    stubs = [draft for draft in drafts if draft.role == "stub"]
    spanning = [
        draft
        for draft in stubs
        if not isinstance(draft.anchors, range) and len(set(draft.anchors)) < len(draft.anchors)
    ]
    if not nesting.heads and not spanning:
        return []
    groups = [[text for text, _ in parents] for parents in nesting.parents] or [[] for _ in nesting.records]
    for number, draft in enumerate(stubs):
        record = 0
        for anchor, run in groupby(draft.anchors):
            length = len(list(run))
            is_repeat = number and stubs[number - 1].anchors[record] == anchor
            if draft.texts[record] and not is_repeat and (length > 1 or anchor in nesting.heads):
                for labels in groups[record : record + length]:
                    labels.append(draft.texts[record])
            record += length
    return list(map(tuple, groups))


def _path_marks(steps: list[Step], written: Written) -> tuple[tuple[str, ...], ...]:
    marks = tuple(tuple(mark for anchor in anchors for mark in written.marks.get(anchor, ())) for _, anchors in steps)
    return marks if any(marks) else ()


def _by_record(by_anchor: Mapping[int, Extra], anchors: Sequence[int]) -> dict[int, Extra]:
    if not by_anchor or by_anchor.keys().isdisjoint(anchors):
        return {}
    return {record: by_anchor[anchor] for record, anchor in enumerate(anchors) if anchor in by_anchor}
