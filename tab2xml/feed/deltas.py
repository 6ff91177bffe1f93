"""The records that were added, changed or removed: between two runs, and over a stretch of the history."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from tab2xml.feed.cells import Filling, fitted, picked, restored, stored
from tab2xml.feed.delivery import output_columns
from tab2xml.feed.model import Change, Feed, RunChanges, StoredChanges
from tab2xml.feed.verify.continuity import numbered
from tab2xml.model.names import unique_names
from tab2xml.model.operations import group_paths, value_measures
from tab2xml.model.table import Cells, Column, ColumnType, Table, Value
from tab2xml.output.spelling import plain


class _Pair(NamedTuple):
    """A record's number in the last good run and in this one."""

    before: int | None
    after: int | None


def changes_between(feed: Feed, before: Table | None, after: Table) -> tuple[Table, StoredChanges]:
    """The records that differ, under a `change` column; and the same with their old values, for the history."""
    pairs = (
        _differing(feed, before, after) if before is not None else [_Pair(None, record) for record in range(len(after))]
    )
    before = after if before is None else before
    kinds: list[Change] = ["added" if old is None else "removed" if new is None else "changed" for old, new in pairs]
    totals = [n for n, (old, new) in enumerate(pairs) if (old in before.totals if new is None else new in after.totals)]
    shown, earlier = [], []
    for column, cells, filling in zip(after.columns, after.cells, map(Filling, before.columns, before.cells)):
        was = fitted(filling, column)
        olds = [None if old is None else (was, old) for old, _ in pairs]
        shown.append(picked([old if new is None else (cells, new) for old, (_, new) in zip(olds, pairs)], column.type))
        earlier.append(picked(olds, column.type))
    new, old = (dict(zip(feed.names, map(stored, map(Filling, after.columns, side)))) for side in (shown, earlier))
    table = _with_leading(replace(after, cells=tuple(shown), totals=frozenset(totals)), [("change", "string", kinds)])
    return table, StoredChanges(kinds=tuple(kinds), totals=tuple(totals), new=new, old=old)


def _differing(feed: Feed, before: Table, after: Table) -> list[_Pair]:
    # A field beside a table, such as the date of the page, would make every record a changed one.
    compared = [n for n, column in enumerate(feed.columns) if not feed.table or column.id in feed.tracked]
    keys = [number for number, column in enumerate(feed.columns) if column.key] or compared
    olds, news = zip(*(_comparable(before, after, number) for number in range(len(feed.columns))))
    unmatched = {key: record for record, key in enumerate(numbered(list(zip(*(olds[n] for n in keys)))))}
    pairs = []
    for record, key in enumerate(numbered(list(zip(*(news[n] for n in keys))))):
        old = unmatched.pop(key, None)
        if old is None or any(olds[n][old] != news[n][record] for n in compared):
            pairs.append(_Pair(old, record))
    return pairs + [_Pair(old, None) for old in unmatched.values()]


def _comparable(before: Table, after: Table, number: int) -> tuple[list[str], list[str]]:
    """A column's old and new cells by value, unit and scale, so that `1200` is `1,200`.

    A text that is now read more fully, with a value or a unit where it had none, has not changed.
    """
    sides = [(table.columns[number], table.cells[number]) for table in (before, after)]
    old, new = (list(zip(cells.texts, plain(column, cells), value_measures(column, cells))) for column, cells in sides)
    now = {text: (value, measure) for text, value, measure in new}
    was = [
        now[text]
        if text in now and all(a == b or None in (a, b) for a, b in zip(measure, now[text][1]))
        else (value, measure)
        for text, value, measure in old
    ]
    return _spellings(was), _spellings([each[1:] for each in new])


def _spellings(cells: Sequence[tuple[str, object]]) -> list[str]:
    return [value and f"{value} {measure}" for value, measure in cells]


def history_table(feed: Feed, runs: Sequence[RunChanges]) -> Table:
    """Each change of these runs with its run, its time, its values and, under `old`, the values that it had."""
    declared = list(zip(feed.columns, output_columns(feed)))
    records = [(run, record) for run in runs for record in range(len(run.changes.kinds))]
    columns, cells = [], []
    for is_old in (False, True):
        for own, column in declared:
            if is_old and own.key:
                continue
            kept = {run.number: (run.changes.old if is_old else run.changes.new).get(own.id) for run in runs}
            by_run = {number: fitted(restored(each), column) for number, each in kept.items() if each}
            sources = [(by_run[run.number], n) if run.number in by_run else None for run, n in records]
            columns.append(_old_column(column) if is_old else column)
            cells.append(picked(sources, column.type))
    totals = {(run.number, record) for run in runs for record in run.changes.totals}
    table = Table(
        tuple(replace(each, name=name) for each, name in zip(columns, unique_names(each.name for each in columns))),
        tuple(cells),
        totals=frozenset(n for n, (run, record) in enumerate(records) if (run.number, record) in totals),
    )
    return _with_leading(
        table,
        [
            ("run", "integer", [run.number for run, _ in records]),
            ("time", "datetime", [run.time for run, _ in records]),
            ("change", "string", [run.changes.kinds[record] for run, record in records]),
        ],
    )


def _old_column(column: Column) -> Column:
    elements = ("old", *column.elements) if column.elements else ()
    return replace(column, name=f"old {column.name}", path=("old", *column.path), role="value", elements=elements)


def _with_leading(table: Table, added: Sequence[tuple[str, ColumnType, Sequence[Value]]]) -> Table:
    """The table with these columns right after its group columns. They yield to the feed's own names."""
    names = unique_names([*(column.name for column in table.columns), *(name for name, _, _ in added)])
    columns, cells = list(table.columns), list(table.cells)
    place = sum(column.role == "group" for column in columns)
    for name, (_, column_type, values) in reversed(list(zip(names[len(columns) :], added))):
        texts = [value.isoformat() if isinstance(value, datetime) else str(value) for value in values]
        columns.insert(place, Column(name, (name,), "stub", column_type))
        cells.insert(place, Cells(texts, values))
    return replace(table, columns=tuple(columns), cells=tuple(cells), groups=group_paths(columns, cells))
