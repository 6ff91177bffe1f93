"""The tables of a page that could be a feed's, and other ways to read them when the analysis wavers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tab2xml.feed.model import TableMemory
from tab2xml.mapping.unite import merge
from tab2xml.model.analysis import Analysis
from tab2xml.model.document import Document, Options
from tab2xml.model.table import Kind, Table
from tab2xml.pipeline import analyse


class CandidateTable(NamedTuple):
    table: Table
    genuine: bool
    header_rows: int
    header_cols: int


def candidates_of(document: Document, options: Options) -> list[CandidateTable]:
    """Each simple table, and each composite whose parts continue each other also as one."""
    found = []
    for analysis in analyse(document, options).analyses:
        tables = [*filter(None, [_joined(analysis)]), *analysis.parts]
        found += [
            CandidateTable(table, analysis.genuine, analysis.header_rows, analysis.header_cols) for table in tables
        ]
    return [each for each in found if each.table.columns]


def _joined(analysis: Analysis) -> Table | None:
    """A long list that is set in several runs of the same columns."""
    if len(analysis.parts) < 2:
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


def read_whole(document: Document, options: Options, index: int, kind: Kind) -> list[CandidateTable]:
    return candidates_of(document, replace(options, table=index, kind=kind))


def other_readings(
    document: Document, options: Options, tables: Sequence[Table], memory: TableMemory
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
            yield from candidates_of(document, overruled)


def widest(memory: TableMemory) -> int:
    """A table with more columns than this is not the feed's with a few added."""
    return 3 * len(memory.columns) + 20
