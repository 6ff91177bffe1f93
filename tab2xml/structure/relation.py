"""Builds a simple table's relation from its areas: a column for each attribute path, a row for each record."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from tab2xml.model.areas import Areas
from tab2xml.model.grid import Written
from tab2xml.model.names import unique_names
from tab2xml.model.table import Cells, Column, Context, Path, Table, Value
from tab2xml.segment.settings import SegmentSettings
from tab2xml.settings import Rules
from tab2xml.structure.attributes import Step
from tab2xml.structure.drafts import Draft, drafts_of_columns, drafts_of_rows, record_groups
from tab2xml.structure.groups import nest_rows
from tab2xml.structure.notes import caption_of, notes_of, without_typed_marks
from tab2xml.values.column import Hints, type_columns
from tab2xml.values.headers import Headers
from tab2xml.values.row_measures import row_measures

Extra = TypeVar("Extra")
_LAST_BRACKETS = re.compile(r"(?:\([^()]*\) ?){1,2}$")


@dataclass(slots=True)
class Place:
    """What a table needs from its page."""

    index: int
    context: Context
    locale: str | None
    converted: Mapping[int, Sequence[Table]]
    """The tables converted so far, by index: some may sit in this one's cells."""


def build_table(areas: Areas, part: int | None, place: Place, rules: Rules) -> Table:
    areas = without_typed_marks(areas)
    grid, written = areas.grid, areas.grid.written
    nesting = nest_rows(grid, areas.attribute_rows, areas.attribute_cols, rules.built(SegmentSettings))
    is_transposed = areas.kind == "row-wise" and bool(nesting.records)
    drafts = drafts_of_rows(areas, nesting) if is_transposed else drafts_of_columns(areas, nesting)
    caption, caption_marks = caption_of(areas.titles, written)
    paths = [tuple([text for text, _ in draft.steps]) for draft in drafts]
    stub_head = next((path for path, draft in zip(paths, drafts) if draft.role == "stub"), ())
    notice, language = _scale_notice(caption, stub_head, place.context), place.context.language
    hints = [Hints(path, notice, language, place.locale, written.stacked) for path in paths]
    typed = type_columns([draft.texts for draft in drafts], hints, rules)
    columns = [
        Column(name, path, draft.role, each.type, each.unit, each.scale, draft.position, _marks(draft.steps, written))
        for name, path, draft, each in zip(_names(drafts, paths), paths, drafts, typed)
    ]
    asides = [{lone.anchor: lone.text} for lone in sorted(nesting.asides)]
    if not nesting.records:
        # Without a record to carry them, the attributes would be missing from the XML.
        asides[:0] = map(grid.row_cells, range(areas.attribute_rows))
    cells = [_cells(draft, each.values, written, place) for draft, each in zip(drafts, typed)]
    if any(column.scale for column in columns):
        labels = list(map(" ".join, zip(*[draft.texts for draft in drafts if draft.role != "value"])))
        cells = [
            replace(each, measures=row_measures(column, labels, notice, rules.built(Headers))) if column.scale else each
            for column, each in zip(columns, cells)
        ]
    return Table(
        columns=tuple(columns),
        cells=tuple(cells),
        kind=areas.kind,
        index=place.index,
        part=part,
        caption=caption,
        caption_marks=caption_marks,
        notes=notes_of([*asides, *areas.notes], written),
        groups=() if is_transposed else record_groups(drafts, nesting, grid),
        context=place.context,
        stride=written.stride,
    )


def _scale_notice(caption: str, stub_head: Path, context: Context) -> str:
    """Where "in millions" may be said for the whole table: its caption, its stub head, or brackets just above it."""
    above = _LAST_BRACKETS.search(context.before) if context.before.endswith(")") else None
    return " ".join(filter(None, [caption, *[f"({step})" for step in stub_head], above[0] if above else ""]))


def _names(drafts: list[Draft], paths: list[Path]) -> list[str]:
    groups = sum([draft.role == "group" for draft in drafts])
    own = [" ".join(path) or f"column_{number}" for number, path in enumerate(paths[groups:], 1)]
    # The table's own names come first, so that a column called Group keeps its name.
    names = unique_names([*own, *["Group"] * groups])
    return names[len(own) :] + names[: len(own)]


def _marks(steps: list[Step], written: Written) -> tuple[tuple[str, ...], ...]:
    if not written.marks:
        return ()
    marks = [tuple([mark for anchor in anchors for mark in written.marks.get(anchor, ())]) for _, anchors in steps]
    return tuple(marks) if any(marks) else ()


def _cells(draft: Draft, values: Sequence[Value], written: Written, place: Place) -> Cells:
    anchors = draft.anchors
    if not (written.marks or written.hrefs or written.srcs or written.nested):
        return Cells(draft.texts, values, {}, {}, {}, {}, anchors)
    nested = {
        record: tuple([table for index in indexes for table in place.converted[index]])
        for record, indexes in _by_record(written.nested, anchors).items()
    }
    marks, hrefs, srcs = (
        _by_record(written.marks, anchors),
        _by_record(written.hrefs, anchors),
        _by_record(written.srcs, anchors),
    )
    return Cells(draft.texts, values, marks, hrefs, srcs, nested, anchors)


def _by_record(by_anchor: Mapping[int, Extra], anchors: Sequence[int]) -> dict[int, Extra]:
    if not by_anchor or by_anchor.keys().isdisjoint(anchors):
        return {}
    return {record: by_anchor[anchor] for record, anchor in enumerate(anchors) if anchor in by_anchor}
