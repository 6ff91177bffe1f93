"""A table with its cells changed for writing."""

from collections.abc import Sequence
from dataclasses import replace

from tab2xml.model.operations import with_scale_applied
from tab2xml.model.table import Cells, Note, Table
from tab2xml.output.links import with_link_columns
from tab2xml.output.measures import stated
from tab2xml.output.xml.nesting import inner_tables


def recast(table: Table, *, text: bool = False, apply_scale: bool = False, links: bool = False) -> Table:
    """The table as the output options of these names ask for it."""
    if apply_scale:
        table = with_scale_applied(table)
    if links:
        table = with_link_columns(table)
    return as_shown(table) if text else table


def all_scaled(tables: Sequence[Table]) -> list[Table]:
    """Scales applied also in the tables inside cells. XML knows those by identity, so each is scaled once."""
    scaled = {id(table): with_scale_applied(table) for table in [*tables, *inner_tables(tables)]}
    for table in scaled.values():
        table.cells = tuple(
            replace(cells, nested={at: tuple(scaled[id(each)] for each in held) for at, held in cells.nested.items()})
            if cells.nested and column.role != "group"
            else cells
            for column, cells in zip(table.columns, table.cells)
        )
    return [scaled[id(table)] for table in tables]


def as_shown(table: Table) -> Table:
    """Every column as the texts that the page shows."""
    return replace(
        table,
        columns=tuple(replace(each.column, type="string") for each in map(stated, table.columns, table.cells)),
        cells=tuple(replace(cells, values=cells.texts, measures={}) for cells in table.cells),
    )


def encodable(text: str) -> str:
    """The name of a file that is not valid Unicode has lone surrogates, which UTF-8 cannot hold."""
    return text.encode(errors="backslashreplace").decode()


def with_encodable_text(table: Table) -> Table:
    context = table.context
    return replace(
        table,
        columns=tuple(
            replace(column, name=encodable(column.name), path=tuple(map(encodable, column.path)))
            for column in table.columns
        ),
        cells=tuple(map(_encodable_cells, table.cells)),
        caption=encodable(table.caption),
        notes=tuple(Note(encodable(note.text), note.mark) for note in table.notes),
        groups=[tuple(map(encodable, path)) for path in table.groups],
        context=replace(context, source=encodable(context.source), url=context.url and encodable(context.url)),
    )


def _encodable_cells(cells: Cells) -> Cells:
    values = [encodable(value) if isinstance(value, str) else value for value in cells.values]
    return replace(cells, texts=list(map(encodable, cells.texts)), values=values)
