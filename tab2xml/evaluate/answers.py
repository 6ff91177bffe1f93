"""What a tool made of a table, in one form for tab2xml's analysis and for another tool's prediction."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cache, partial
from typing import NamedTuple

from tab2xml.evaluate.labels import Label, LabelledFact
from tab2xml.model.analysis import Analysis
from tab2xml.model.light_dataclass import frozen_dataclass
from tab2xml.model.operations import group_paths
from tab2xml.model.table import AttributePath, Kind, Table
from tab2xml.output.measures import record_measures
from tab2xml.output.spelling import spelled

Position = tuple[int, int]
"""A cell's row and column in the table as written."""


class FoundCell(NamedTuple):
    text: str
    path: AttributePath
    groups: AttributePath
    beside: tuple[str, ...]
    """The texts of its record, and its table's caption."""
    value: str | None
    scale: int | Decimal | None
    unit: str | None
    total: bool
    position: Position | None = None


@frozen_dataclass
class Answer:
    """None is a question that the tool did not answer. Facts and cells are worked out only if a label asks."""

    genuine: bool
    kind: Kind | None = None
    header_rows: int | None = None
    header_cols: int | None = None
    records: int | None = None
    titles: Sequence[str] = ()
    facts: Callable[[], Iterable[LabelledFact]] = tuple
    cells: Callable[[], Sequence[FoundCell]] = tuple


def answer_of(analysis: Analysis) -> Answer:
    parts = analysis.parts
    return Answer(
        analysis.genuine,
        analysis.kind,
        analysis.header_rows,
        analysis.header_cols,
        sum(map(len, parts)),
        [title for part in parts for title in (part.context.heading, part.caption)],
        partial(_facts, parts),
        cache(lambda: [cell for part in parts for cell in _cells(part)]),
    )


def predicted(label: Label) -> Answer:
    """A prediction lists the cells that the tool found as `probes`."""
    cells = [
        FoundCell(
            each.text, each.field, (), each.record, each.value or None, each.scale,
            each.units[0] if each.units else None, bool(each.total),
        )
        for each in label.probes or ()
    ]  # fmt: skip
    titles = [label.title] if label.title else []
    return Answer(
        label.genuine, label.kind, label.header_rows, label.header_cols, label.records, titles,
        lambda: label.facts or (), lambda: cells,
    )  # fmt: skip


def _facts(parts: Sequence[Table]) -> Iterator[LabelledFact]:
    return (LabelledFact(each.text, each.row, each.col, each.top, each.left) for part in parts for each in part.facts())


def _cells(table: Table) -> Iterator[FoundCell]:
    """Each cell that has an element in the XML. A table inside a cell is under that cell's attributes."""
    fields = [(column, cells) for column, cells in zip(table.columns, table.cells) if column.role != "group"]
    groups = table.groups or group_paths(table.columns, table.cells) or [()] * len(table)
    besides = [(*texts, table.caption) for texts in zip(*(cells.texts for _, cells in fields))]
    for column, cells in fields:
        values, measures = spelled(column, cells), record_measures(column, cells)
        for record, text in enumerate(cells.texts):
            slot = cells.slots[record] if cells.slots else -1
            yield FoundCell(
                text, column.path, groups[record], besides[record], values[record] or None, measures[record].scale,
                measures[record].unit, record in table.totals, divmod(slot, table.stride) if slot >= 0 else None,
            )  # fmt: skip
            for inner in (cell for held in cells.nested.get(record, ()) for cell in _cells(held)):
                yield inner._replace(
                    path=column.path + inner.path,
                    groups=groups[record] + inner.groups,
                    beside=besides[record] + inner.beside,
                    position=None,
                )
