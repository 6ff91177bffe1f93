"""The table that a feed delivers, always in the declared shape, and the records that changed in it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tab2xml.feed.cells import remembered_cells, typed_as_before
from tab2xml.feed.model import Feed, Field
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.verify.continuity import numbered
from tab2xml.mapping.retype import blank_cells, retyped
from tab2xml.model.names import unique_names
from tab2xml.model.operations import group_paths
from tab2xml.model.table import Cells, Column, ColumnType, Context, Table
from tab2xml.output.spelling import plain
from tab2xml.values.column import Hints


class Filling(NamedTuple):
    type: ColumnType
    cells: Cells


def delivered_table(feed: Feed, page: Table, fillings: Mapping[int, Filling], settings: FeedSettings) -> Table:
    """`page` gives the caption, notes and context, and `fillings` the cells by id. Fields repeat in every record."""
    length = len(page) if feed.table else 1
    fields = {field.id: field for field in feed.fields}
    columns, cells = feed.output_columns(), []
    for declared in feed.columns:
        filling = fillings.get(declared.id)
        if declared.id in fields:
            filling = field_filling(feed, fields[declared.id], page.context, length, settings)
        if filling is None:
            cells.append(blank_cells(length, declared.type))
        else:
            cells.append(replace(filling.cells, values=retyped(filling.cells, filling.type, declared.type), slots=()))
    kind = feed.table.kind if feed.table else "column-wise"
    return replace(page, columns=columns, cells=tuple(cells), kind=kind, part=None, groups=group_paths(columns, cells))


def field_filling(feed: Feed, field: Field, context: Context, length: int, settings: FeedSettings) -> Filling:
    hints = Hints((feed.names.get(field.id, ""),), "", context.language, feed.reading.locale)
    one = Cells([field.last], [field.last])
    column, cells = typed_as_before(Column(""), one, field.profile, hints, settings.rules)
    return Filling(column.type, Cells([field.last] * length, [*cells.values] * length))


def remembered_table(feed: Feed, settings: FeedSettings) -> Table:
    """The last good run's records."""
    fillings = {own.id: Filling(own.type, remembered_cells(own)) for own in feed.tracked.values() if own.present}
    page = Table((), tuple(filling.cells for filling in fillings.values()))
    return delivered_table(feed, page, fillings, settings)


def changed_records(feed: Feed, before: Table | None, after: Table) -> Table:
    """The records added, changed or removed, each under a `change` column. Without a key, a record is its own."""
    # A field beside a table, such as the date of the page, would make every record a changed one.
    compared = [n for n, column in enumerate(feed.columns) if not feed.table or column.id in feed.tracked]
    keys = [number for number, column in enumerate(feed.columns) if column.key] or compared
    old = dict(zip(numbered(_lines(before, keys)), enumerate(_lines(before, compared)))) if before else {}
    picked: list[tuple[str, Table, int]] = []
    for record, (key, content) in enumerate(zip(numbered(_lines(after, keys)), _lines(after, compared))):
        was = old.pop(key, None)
        if was is None or was[1] != content:
            picked.append(("added" if was is None else "changed", after, record))
    picked += [("removed", before, record) for record, _ in old.values() if before]
    cells = [_picked_cells(picked, number) for number in range(len(after.columns))]
    changes = [change for change, _, _ in picked]
    columns, place = with_change_column(after.columns)
    cells.insert(place, Cells(changes, changes))
    return replace(after, columns=columns, cells=tuple(cells), groups=group_paths(columns, cells))


def with_change_column(columns: Sequence[Column]) -> tuple[tuple[Column, ...], int]:
    name = unique_names([*(column.name for column in columns), "change"])[-1]
    place = sum(column.role == "group" for column in columns)
    return (*columns[:place], Column(name, (name,), "stub"), *columns[place:]), place


def _lines(table: Table, numbers: Iterable[int]) -> list[str]:
    """Records are compared by value, so `1200` is `1,200`."""
    return list(map("\0".join, zip(*(plain(table.columns[number], table.cells[number]) for number in numbers))))


def _picked_cells(picked: Sequence[tuple[str, Table, int]], number: int) -> Cells:
    own = [(table.cells[number], record) for _, table, record in picked]
    marks, hrefs, srcs = (
        {place: held for place, (cells, record) in enumerate(own) if (held := getattr(cells, name).get(record))}
        for name in ("marks", "hrefs", "srcs")
    )
    texts, values = [cells.texts[record] for cells, record in own], [cells.values[record] for cells, record in own]
    return Cells(texts, values, marks, hrefs, srcs)
