"""The tables of a page that could be a feed's, as the analysis reads them and as the feed read its own before."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from tab2xml.feed.model import Feed, TableMemory
from tab2xml.mapping.matching import attribute_keys
from tab2xml.mapping.unite import merge
from tab2xml.mapping.unpivot import unpivoted
from tab2xml.model.analysis import Analysis
from tab2xml.model.document import Document, Options
from tab2xml.model.table import Kind, Table
from tab2xml.pipeline import analyse
from tab2xml.settings import load_rules


class CandidateTable(NamedTuple):
    table: Table
    genuine: bool
    header_rows: int
    header_cols: int


def candidates_of(feed: Feed, document: Document, options: Options) -> list[CandidateTable]:
    """Each simple table, and each composite whose parts continue each other also as one."""
    found = []
    for analysis in analyse(document, options).analyses:
        tables = [*filter(None, [_joined(analysis)]), *analysis.parts]
        tables = [_long(table, options) for table in tables] if feed.long else tables
        found += [
            CandidateTable(table, analysis.genuine, analysis.header_rows, analysis.header_cols) for table in tables
        ]
    return [each for each in found if each.table.columns]


def _long(table: Table, options: Options) -> Table:
    """The table with its periods as a column. Positions count in this shape, so a new year moves nothing."""
    long = unpivoted(table, load_rules(options.rules))
    if long is None:
        return table
    places = count()
    columns = (replace(each, position=None if each.role == "group" else next(places)) for each in long.columns)
    return replace(long, columns=tuple(columns), kind=table.kind)


def _joined(analysis: Analysis) -> Table | None:
    """The parts as one table, if they are one long list that is set in several blocks of the same columns."""
    headers = {tuple(key for key in attribute_keys(part.columns) if not key.grouping) for part in analysis.parts}
    if len(analysis.parts) < 2 or len(headers) > 1:
        return None
    first = analysis.parts[0]
    united, misfits = merge(analysis.parts)
    if misfits:
        return None
    positions = {column.name: column.position for column in first.columns}
    kept = [
        (replace(column, position=positions.get(column.name)), cells)
        for column, cells in zip(united.columns, united.cells)
        if column.name in positions or column.role == "group" or column.path == ("source_caption",)
    ]
    columns, cells = zip(*kept)
    return replace(united, columns=columns, cells=cells, kind=first.kind, index=first.index, context=first.context)


def other_readings(
    feed: Feed, document: Document, options: Options, tables: Sequence[Table], memory: TableMemory
) -> Iterator[CandidateTable]:
    """These tables read as the feed's was last time, and read the other way round."""
    rows, cols = memory.header_rows, memory.header_cols
    shapes: list[tuple[Kind, int | None, int | None]] = (
        [("row-wise", None, cols), ("column-wise", cols, None)]
        if memory.read_as == "row-wise"
        else [(memory.read_as, rows, None), ("row-wise", None, min(rows, 1))]
    )
    for kind, header_rows, header_cols in shapes:
        widths = {
            table.index: len(table.columns) if (table.kind == "row-wise") == (kind == "row-wise") else len(table)
            for table in tables
        }
        if indexes := [index for index, width in widths.items() if width <= widest(memory)]:
            overruled = replace(options, table=indexes, kind=kind, header_rows=header_rows, header_cols=header_cols)
            yield from candidates_of(feed, document, overruled)


def widest(memory: TableMemory) -> int:
    """A table with more columns than this is not the feed's with a few added."""
    return 3 * len(memory.columns) + 20
