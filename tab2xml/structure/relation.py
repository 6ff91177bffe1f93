"""Builds a simple table's relation from its areas: a column for each attribute path, a row for each record."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter, itemgetter
from typing import TypeVar

from tab2xml.model.areas import Areas, Line
from tab2xml.model.grid import Written
from tab2xml.model.names import unique_names
from tab2xml.model.table import Cells, Column, Context, Path, Table
from tab2xml.segment.settings import SegmentSettings
from tab2xml.settings import Rules
from tab2xml.structure.attributes import Step
from tab2xml.structure.drafts import Draft, drafts_of_columns, drafts_of_rows, record_groups
from tab2xml.structure.groups import Nesting, nest_rows
from tab2xml.structure.notes import caption_of, notes_of, without_typed_marks
from tab2xml.values.column import Hints, type_columns
from tab2xml.values.headers import Headers
from tab2xml.values.row_measures import RowMeasures

Extra = TypeVar("Extra")
_SCALE, _STEP_TEXT = attrgetter("scale"), itemgetter(0)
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
    columns, cells = _typed_columns(drafts, caption, written, place, rules)
    notes = notes_of([*_lines_without_record(areas, nesting), *areas.notes], written)
    groups = () if is_transposed else record_groups(drafts, nesting, grid)
    return Table(
        tuple(columns), tuple(cells), areas.kind, place.index, part, caption, caption_marks, notes, groups,
        place.context, written.stride,
    )  # fmt: skip


def _lines_without_record(areas: Areas, nesting: Nesting) -> list[Line]:
    """Running text between the records. Attributes too, if there is no record to carry them into the XML."""
    lines = [] if nesting.records else list(map(areas.grid.row_cells, range(areas.attribute_rows)))
    for lone in sorted(nesting.asides):
        lines.append({lone.anchor: lone.text})
    return lines


def _typed_columns(
    drafts: list[Draft], caption: str, written: Written, place: Place, rules: Rules
) -> tuple[list[Column], list[Cells]]:
    roles = [draft.role for draft in drafts]
    paths = [tuple(map(_STEP_TEXT, draft.steps)) for draft in drafts]
    notice = _scale_notice(caption, paths[roles.index("stub")] if "stub" in roles else (), place.context)
    language, locale = place.context.language, place.locale
    hints = [Hints(path, notice, language, locale, written.stacked) for path in paths]
    typed = type_columns([draft.texts for draft in drafts], hints, rules)
    has_extras = written.marks or written.hrefs or written.srcs or written.nested
    columns, cells = [], []
    for name, path, draft, (kind, values, unit, scale) in zip(
        _names(paths, roles.count("group")), paths, drafts, typed
    ):
        marks = _marks(draft.steps, written) if written.marks else ()
        columns.append(Column(name, path, draft.role, kind, unit, scale, draft.position, marks))
        cells.append(Cells(draft.texts, values, {}, {}, {}, {}, draft.anchors, {}))
        if has_extras:
            _add_extras(cells[-1], written, place)
    if any(map(_SCALE, columns)):
        labels = list(map(" ".join, zip(*[draft.texts for draft in drafts if draft.role != "value"])))
        measures = RowMeasures(labels, notice, rules.built(Headers))
        for column, each in zip(columns, cells):
            each.measures = measures.of(column) if column.scale else {}
    return columns, cells


def _scale_notice(caption: str, stub_head: Path, context: Context) -> str:
    """Where "in millions" may be said for the whole table: its caption, its stub head, or brackets just above it."""
    above = _LAST_BRACKETS.search(context.before) if context.before.endswith(")") else None
    return " ".join(filter(None, [caption, *[f"({step})" for step in stub_head], above[0] if above else ""]))


def _names(paths: list[Path], groups: int) -> list[str]:
    own = [" ".join(path) or f"column_{number}" for number, path in enumerate(paths[groups:], 1)]
    # The table's own names come first, so that a column called Group keeps its name.
    names = unique_names(own + ["Group"] * groups)
    return names[len(own) :] + names[: len(own)]


def _marks(steps: list[Step], written: Written) -> tuple[tuple[str, ...], ...]:
    marks = []
    for _, anchors in steps:
        of_step: tuple[str, ...] = ()
        for anchor in anchors:
            of_step += written.marks.get(anchor, ())
        marks.append(of_step)
    return tuple(marks) if any(marks) else ()


def _add_extras(cells: Cells, written: Written, place: Place) -> None:
    """Footnote marks, links, images and inner tables."""
    if written.marks:
        cells.marks = _by_record(written.marks, cells.slots)
    if written.hrefs:
        cells.hrefs = _by_record(written.hrefs, cells.slots)
    if written.srcs:
        cells.srcs = _by_record(written.srcs, cells.slots)
    if written.nested:
        cells.nested = {
            record: tuple([table for index in indexes for table in place.converted[index]])
            for record, indexes in _by_record(written.nested, cells.slots).items()
        }


def _by_record(by_anchor: Mapping[int, Extra], anchors: Sequence[int]) -> dict[int, Extra]:
    if by_anchor.keys().isdisjoint(anchors):
        return {}
    return {record: by_anchor[anchor] for record, anchor in enumerate(anchors) if anchor in by_anchor}
