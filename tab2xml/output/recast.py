"""A table with its cells changed for writing."""

from dataclasses import replace

from tab2xml.model.table import Cells, Note, Table


def as_shown(table: Table) -> Table:
    """Every column as the texts that the page shows."""
    return replace(
        table,
        columns=tuple(replace(column, type="string") for column in table.columns),
        cells=tuple(replace(cells, values=cells.texts) for cells in table.cells),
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
