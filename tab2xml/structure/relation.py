"""Builds a simple table's relation from its areas: a column for each attribute path, a row for each record."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from tab2xml.model.areas import Areas, Line
from tab2xml.model.grid import TableSource
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.names import unique_names
from tab2xml.model.surroundings import Surroundings
from tab2xml.model.table import Cells, Column, Note, Reasons, Table
from tab2xml.model.untyped import RawColumn, Step, UntypedTable
from tab2xml.settings import Rules
from tab2xml.structure.groups import Nesting
from tab2xml.structure.notes import caption_of, notes_of, without_typed_marks
from tab2xml.structure.raw_columns import RawRelation, raw_relation
from tab2xml.structure.totals import find_totals
from tab2xml.text.captions import CaptionWords
from tab2xml.values.evidence import Typed
from tab2xml.values.table import type_table

Extra = TypeVar("Extra")


@light_dataclass
class Place:
    """What a table needs from its page."""

    index: int
    surroundings: Surroundings
    locale: str | None
    converted: Mapping[int, Sequence[Table]]
    """The tables converted so far, by index: some may sit in this one's cells."""


def build_table(areas: Areas, part: int | None, place: Place, rules: Rules) -> Table:
    around = place.surroundings
    areas = without_typed_marks(areas, around)
    written = areas.grid.written
    raw = raw_relation(areas, {}, rules)
    if raw.joined:
        written = replace(written, stacked=written.stacked | raw.joined)
    caption = caption_of(areas.titles, written, around, rules.built(CaptionWords))

    def notes_and_types(raw: RawRelation) -> tuple[tuple[Note, ...], list[Typed]]:
        notes = notes_of([*_lines_without_record(areas, raw.nesting), *areas.notes], areas, caption, around)
        untyped = UntypedTable(raw.columns, areas.kind, caption.text, caption.marks, notes, written, around)
        return notes, type_table(untyped, place.locale, rules)

    # Totals are found from the values, and those of a run of records tell where groups end.
    # That seldom differs from the first reading.
    notes, typed = notes_and_types(raw)
    totals = find_totals(raw.columns, typed, raw.record_parents(), written, rules)
    ends = {record: total for record, total in totals.items() if total.summed}
    if ends and raw.depends_on(ends) and (regrouped := raw_relation(areas, ends, rules)) != raw:
        raw, (notes, typed) = regrouped, notes_and_types(regrouped)
    columns, cells = _columns_and_cells(raw.columns, typed, written, place)
    reasons = Reasons(
        caption.is_outside,
        [areas.grid.rows[row] for row in areas.roles.sections] if areas.roles.sections else (),
        bool(areas.roles.indents),
        {record: total.rule for record, total in totals.items()} if totals else {},
    )
    return Table(
        tuple(columns), tuple(cells), areas.kind, place.index, part, caption.text, caption.marks, notes, raw.groups,
        caption.context, written.stride, frozenset(totals), written.borrowed_rows, reasons,
    )  # fmt: skip


def raw_table(areas: Areas, part: int | None, index: int, rules: Rules) -> Table:
    """Only the headers and the texts, which take a small part of the work."""
    raw = raw_relation(areas, {}, rules).columns
    columns = [Column(name, each.path, each.role) for name, each in zip(_names(raw), raw)]
    return Table(tuple(columns), tuple([Cells(each.texts, each.texts) for each in raw]), areas.kind, index, part)


def _lines_without_record(areas: Areas, nesting: Nesting) -> list[Line]:
    """Running text between the records. Attributes too, if there is no record to carry them into the XML."""
    lines = [] if nesting.records else list(map(areas.grid.row_cells, range(areas.attribute_rows)))
    for row in sorted(nesting.running_text):
        lines.append({row.anchor: row.text})
    return lines


def _columns_and_cells(
    raw_columns: list[RawColumn], typed: list[Typed], written: TableSource, place: Place
) -> tuple[list[Column], list[Cells]]:
    has_extras = written.marks or written.hrefs or written.srcs or written.nested
    columns, cells = [], []
    for name, raw, own in zip(_names(raw_columns), raw_columns, typed):
        marks = _marks(raw.steps, written) if written.marks else ()
        columns.append(Column(name, raw.path, raw.role, own.type, own.unit, own.scale, raw.position, marks, own.reason))
        cells.append(Cells(raw.texts, own.values, {}, {}, {}, {}, raw.anchors, own.measures))
        if has_extras:
            _add_extras(cells[-1], written, place)
    return columns, cells


def _names(columns: list[RawColumn]) -> list[str]:
    own: list[str] = []
    for column in columns:
        if column.role != "group":
            own.append(" ".join(column.path) or f"column_{len(own) + 1}")
    # The table's own names come first, so that a column called Group keeps its name.
    names = unique_names(own + ["Group"] * (len(columns) - len(own)))
    return names[len(own) :] + names[: len(own)]


def _marks(steps: list[Step], written: TableSource) -> tuple[tuple[str, ...], ...]:
    marks = []
    for _, anchors in steps:
        of_step: tuple[str, ...] = ()
        for anchor in anchors:
            of_step += written.marks.get(anchor, ())
        marks.append(of_step)
    return tuple(marks) if any(marks) else ()


def _add_extras(cells: Cells, written: TableSource, place: Place) -> None:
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
