"""A record a line."""

from collections.abc import Iterator, Sequence

from tab2xml.model.table import Table
from tab2xml.output.formats import OutputOptions
from tab2xml.output.json_text import json_lines


def write(tables: Sequence[Table], options: OutputOptions) -> bytes:
    # The long form's records hold their own source, index and part.
    return b"".join(json_lines(_records(table) if options.long else _lines(table)) for table in tables)


def _records(table: Table) -> Iterator[dict[str, object]]:
    names = [column.name for column in table.columns]
    return (dict(zip(names, values)) for values in zip(*(cells.values for cells in table.cells)))


def _lines(table: Table) -> Iterator[dict[str, object]]:
    source, index, part = table.context.source, table.index, table.part
    return ({"source": source, "index": index, "part": part, "record": record} for record in _records(table))
