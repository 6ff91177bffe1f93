"""The table that a feed delivers, which always has the declared columns."""

from collections.abc import Mapping
from dataclasses import replace

from tab2xml.feed.cells import Filling, fitted, restored, typed_as_before
from tab2xml.feed.model import Delivered, Feed, Field
from tab2xml.feed.settings import FeedSettings
from tab2xml.mapping.retype import blank_cells
from tab2xml.model.operations import group_paths, without_totals
from tab2xml.model.table import Cells, Column, Context, Table
from tab2xml.output.formats import OutputOptions
from tab2xml.output.xml.names import plain_name
from tab2xml.values.column import Hints


def output_columns(feed: Feed) -> tuple[Column, ...]:
    columns = []
    for declared in feed.columns:
        path = (*declared.under, declared.name)
        column = Column(feed.names[declared.id], path, declared.role, declared.type)
        if declared.type != "string" and (known := feed.tracked.get(declared.id)):
            column = replace(column, unit=known.last.unit, scale=known.last.scale)
        columns.append(replace(column, elements=tuple(map(plain_name, path))) if feed.format_1_output else column)
    return tuple(columns)


def delivered_table(feed: Feed, page: Table, fillings: Mapping[int, Filling], settings: FeedSettings) -> Table:
    """`page` gives the caption, notes and context, and `fillings` the cells by id. Fields repeat in every record."""
    length = len(page) if feed.table else 1
    of_fields = {field.id: field_filling(feed, field, page.context, length, settings) for field in feed.fields}
    columns, cells = output_columns(feed), []
    for declared, column in zip(feed.columns, columns):
        filling = of_fields.get(declared.id) or fillings.get(declared.id)
        cells.append(fitted(filling, column) if filling else blank_cells(length, declared.type))
    kind = feed.table.kind if feed.table else "column-wise"
    return replace(page, columns=columns, cells=tuple(cells), kind=kind, part=None, groups=group_paths(columns, cells))


def field_filling(feed: Feed, field: Field, context: Context, length: int, settings: FeedSettings) -> Filling:
    hints = Hints((feed.names.get(field.id, ""),), "", context.language, feed.reading.get("locale"))
    one = Cells([field.last], [field.last])
    column, cells = typed_as_before(Column(""), one, field.profile, hints, settings.rules)
    return Filling(Column("", type=column.type), Cells([field.last] * length, [*cells.values] * length))


def last_delivered(feed: Feed, settings: FeedSettings) -> Table | None:
    """The records of the last good run, under today's declared columns. None before the first run."""
    if not feed.delivered:
        return None
    if isinstance(feed.delivered, Delivered):
        feed = replace(feed, table=feed.delivered.table, fields=feed.delivered.fields)
    fillings = {own.id: restored(own.last) for own in feed.tracked.values() if own.present}
    totals = frozenset(feed.table.totals if feed.table else ())
    page = Table((), tuple(filling.cells for filling in fillings.values()), totals=totals)
    return delivered_table(feed, page, fillings, settings)


def for_consumer(feed: Feed, table: Table, no_totals: bool) -> Table:
    if no_totals:
        return without_totals(table)
    # The schema of a format 1 feed does not allow the attribute that marks a total.
    return replace(table, totals=frozenset()) if feed.format_1_output else table


def output_options(feed: Feed, output: OutputOptions) -> OutputOptions:
    """The options with which CSV and XLSX have the same header in every run. Old values keep their units too."""
    names = [name for number, name in feed.names.items() if number in feed.unit_columns]
    return replace(output, unit_columns=frozenset([*names, *(f"old {name}" for name in names)]))
