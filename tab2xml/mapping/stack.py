"""Stacks tables whose columns are already paired into one derived table."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any

from tab2xml.mapping.headers import HeaderReader
from tab2xml.mapping.retype import blank_cells, retyped
from tab2xml.model.names import unique_names
from tab2xml.model.operations import group_paths, value_measures, with_scale_applied
from tab2xml.model.table import NUMBER_TYPES, Cells, Column, ColumnType, Context, Measure, Note, Table, Value
from tab2xml.output.links import joined
from tab2xml.settings import Rules

Members = Mapping[int, int]
"""One column of the result: for each table that has it, the table's number and the column's."""
Piece = tuple[Column, Cells]
Pieces = Mapping[int, Piece]
"""One column of the result, by the number of each table that has it."""


def stack(tables: Sequence[Table], layout: Sequence[Members], rules: Rules, *, with_origin: bool = True) -> Table:
    """The records of all the tables, in order. `with_origin` adds the columns that say where each record is from."""
    notes, marks = _notes(tables)
    filled = []
    for members in layout:
        pieces: Pieces = {table: (tables[table].columns[at], tables[table].cells[at]) for table, at in members.items()}
        column_type = _common_type(pieces.values())
        pieces = pieces if column_type == "string" else _in_one_scale(pieces, rules)
        column = _united_column(list(pieces.values()), column_type)
        filled.append((column, _united_cells(tables, pieces, column, marks)))
        filled += _measure_columns(tables, pieces, column) if with_origin else ()
    groups = [each for each in filled if each[0].role == "group"]
    own = groups + [each for each in filled if each[0].role != "group"]
    origin = _origin_columns(tables) if with_origin else []
    # Named last, so that a table's own "source" column keeps its name.
    names = unique_names(column.name for column, _ in own + origin)
    named = [(replace(column, name=name), cells) for name, (column, cells) in zip(names, own + origin)]
    columns, cells = zip(*named[: len(groups)], *named[len(own) :], *named[len(groups) : len(own)])
    caption = tables[0].caption if len({table.caption for table in tables}) == 1 else ""
    totals = frozenset(start + record for table, start in zip(tables, _starts(tables)) for record in table.totals)
    paths = group_paths(columns, cells)
    return Table(columns, cells, caption=caption, notes=notes, groups=paths, context=Context(), totals=totals)


def _starts(tables: Sequence[Table]) -> Iterable[int]:
    return accumulate(map(len, tables), initial=0)


def _in_one_scale(pieces: Pieces, rules: Rules) -> Pieces:
    """Unlike scales are multiplied in, and the header then no longer states one."""
    if len({column.scale for column, _ in pieces.values() if column.type in NUMBER_TYPES}) < 2:
        return pieces
    without_scale = rules.built(HeaderReader).without_scale
    scaled = {}
    for number, (column, cells) in pieces.items():
        table = with_scale_applied(Table((column,), (cells,)))
        path = tuple(filter(None, map(without_scale, column.path)))
        name = without_scale(column.name) or "value"
        scaled[number] = replace(table.columns[0], name=name, path=path), table.cells[0]
    return scaled


def _united_column(pieces: Sequence[Piece], column_type: ColumnType) -> Column:
    first = next((column for column, _ in pieces if column.path), pieces[0][0])
    roles = {column.role for column, _ in pieces}
    typed = [column for column, _ in pieces if column.type != "string" and column_type != "string"]
    units, scales = {column.unit for column in typed}, {column.scale for column in typed}
    return Column(
        first.name,
        first.path,
        first.role if len(roles) == 1 else "stub" if "value" not in roles else "value",
        column_type,
        unit=units.pop() if len(units) == 1 else None,
        scale=scales.pop() if len(scales) == 1 else None,
    )


def _common_type(pieces: Iterable[Piece]) -> ColumnType:
    """The type of most filled cells, where integers count as decimals if there are both."""
    counts: Counter[ColumnType] = Counter()
    for column, cells in pieces:
        counts[column.type] += sum(map(bool, cells.texts))
    if counts.keys() >= NUMBER_TYPES:
        counts["decimal"] += counts.pop("integer")
    return max(counts, key=lambda name: (counts[name], name != "string"))


def _united_cells(tables: Sequence[Table], pieces: Pieces, united: Column, marks: list[dict[str, str]]) -> Cells:
    texts: list[str] = []
    values: list[Value] = []
    sparse: dict[str, dict[int, Any]] = {"marks": {}, "hrefs": {}, "srcs": {}, "nested": {}, "measures": {}}
    for number, (table, start) in enumerate(zip(tables, _starts(tables))):
        column, cells = pieces.get(number) or (united, blank_cells(len(table), united.type))
        texts += cells.texts
        values += retyped(cells, column.type, united.type)
        for record, own in cells.marks.items():
            sparse["marks"][start + record] = tuple(marks[number].get(mark, mark) for mark in own)
        for name, addresses in (("hrefs", cells.hrefs), ("srcs", cells.srcs)):
            for record, own in addresses.items():
                sparse[name][start + record] = tuple(joined(table.context.base_url or "", each) for each in own)
        sparse["nested"].update((start + record, nested) for record, nested in cells.nested.items())
        shared = Measure(united.unit, united.scale)
        if united.type != "string" and (cells.measures or (column.unit, column.scale) != shared):
            measures = enumerate(value_measures(column, cells), start)
            sparse["measures"].update(
                (at, own) for at, own in measures if own != shared and not isinstance(values[at], str | None)
            )
    return Cells(texts, values, slots=(), **sparse)


def _measure_columns(tables: Sequence[Table], pieces: Pieces, united: Column) -> list[Piece]:
    """Where the tables disagree on a unit, or texts keep unlike scales, a column says each record's own."""
    own = [pieces[number][0] if number in pieces else None for number in range(len(tables))]
    added = []
    for measure in ("unit", "scale"):
        measures = [getattr(column, measure, None) for column in own]
        is_lost = united.type != "string" or measure == "scale"
        if is_lost and getattr(united, measure) is None and any(measures):
            path = (*united.path[:-1], f"{(united.path or (united.name,))[-1]} {measure}")
            column = Column(f"{united.name} {measure}", path, type="integer" if measure == "scale" else "string")
            added.append((column, _repeated(tables, measures, column.type)))
    return added


def _origin_columns(tables: Sequence[Table]) -> list[Piece]:
    origins = {"source": [table.context.source for table in tables]}
    if len(set(origins["source"])) < len(tables):
        origins["source_table"] = [table.address for table in tables]
    if len({table.caption for table in tables}) > 1:
        origins["source_caption"] = [table.caption for table in tables]
    return [(Column(name, (name,), "stub"), _repeated(tables, each, "string")) for name, each in origins.items()]


def _repeated(tables: Sequence[Table], one_each: Iterable[str | int | None], column_type: ColumnType) -> Cells:
    values: list[Value] = [value for table, value in zip(tables, one_each) for _ in range(len(table))]
    texts = ["" if value is None else str(value) for value in values]
    return Cells(texts, texts if column_type == "string" else values)


def _notes(tables: Sequence[Table]) -> tuple[tuple[Note, ...], list[dict[str, str]]]:
    """Every note once, and each table's marks as renamed: a second, different note "1" becomes "1_2"."""
    notes = list(dict.fromkeys(note for table in tables for note in table.notes))
    marked = [note for note in notes if note.mark]
    renamed = dict(zip(marked, unique_names(note.mark or "" for note in marked)))
    marks = [{note.mark: renamed[note] for note in table.notes if note.mark} for table in tables]
    return tuple(Note(note.text, renamed.get(note)) for note in notes), marks
