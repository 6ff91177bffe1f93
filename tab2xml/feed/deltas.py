"""The records that were added, changed or removed: between two runs, and over a stretch of the history."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from tab2xml.feed.cells import Filling, fitted, joined, restored, stored
from tab2xml.feed.delivery import output_columns
from tab2xml.feed.model import Change, Delivered, Feed, RunChanges, StoredChanges
from tab2xml.feed.verify.continuity import numbered
from tab2xml.mapping.retype import blank_cells
from tab2xml.model.names import unique_names
from tab2xml.model.operations import group_paths, keep_records, value_measures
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
    # These count through the old records, then the new ones, then one that is empty.
    previous = [len(before) + len(after) if old is None else old for old, _ in pairs]
    latest = [old if new is None else len(before) + new for old, (_, new) in zip(previous, pairs)]
    pieces = zip(after.columns, map(Filling, before.columns, before.cells), after.cells)
    both = tuple(joined([fitted(old, column), new, blank_cells(1, column.type)]) for column, old, new in pieces)
    shown, earlier = (keep_records(replace(after, cells=both, groups=()), records) for records in (latest, previous))
    new, old = (dict(zip(feed.names, map(stored, map(Filling, side.columns, side.cells)))) for side in (shown, earlier))
    table = _with_leading(replace(shown, totals=frozenset(totals)), [("change", "string", kinds)])
    return table, StoredChanges(kinds=tuple(kinds), totals=tuple(totals), new=new, old=old)


def _differing(feed: Feed, before: Table, after: Table) -> list[_Pair]:
    # A field beside a table, such as the date of the page, would make every record a changed one.
    compared = [n for n, column in enumerate(feed.columns) if not feed.table or column.id in feed.tracked]
    keys = [number for number, column in enumerate(feed.columns) if column.key] or compared
    memory = feed.delivered.table if isinstance(feed.delivered, Delivered) else feed.table
    sides = zip(map(Filling, before.columns, before.cells), map(Filling, after.columns, after.cells))
    olds, news = zip(*(_comparable(old, new, bool(memory and memory.migrated)) for old, new in sides))

    def records(side: Sequence[Sequence[str]]) -> Iterator[tuple[Hashable, Hashable]]:
        """Each record's key and content."""
        return zip(numbered(list(zip(*(side[n] for n in keys)))), zip(*(side[n] for n in compared)))

    unmatched = {key: (record, content) for record, (key, content) in enumerate(records(olds))}
    pairs = []
    for record, (key, content) in enumerate(records(news)):
        old, was = unmatched.pop(key, (None, None))
        if was != content:
            pairs.append(_Pair(old, record))
    return pairs + [_Pair(old, None) for old, _ in unmatched.values()]


def _comparable(old: Filling, new: Filling, migrated: bool) -> tuple[Sequence[str], Sequence[str]]:
    """A column's old and new cells by value, so that `1200` is `1,200`, and by unit and scale where those differ."""
    was, now = plain(*old), plain(*new)
    if old.column != new.column or old.cells.measures or new.cells.measures:
        was, now = (
            [value and f"{value} {measure}" for value, measure in zip(values, value_measures(*side))]
            for values, side in ((was, old), (now, new))
        )
    if migrated:
        # A text that this release reads more fully than the last one did has not changed.
        by_text = dict(zip(new.cells.texts, now))
        was = list(map(by_text.get, old.cells.texts, was))
    return was, now


def history_table(feed: Feed, runs: Sequence[RunChanges]) -> Table:
    """Each change of these runs with its run, its time, its values and, under `old`, the values that it had."""
    declared = list(zip(feed.columns, output_columns(feed)))
    records = [(run, record) for run in runs for record in range(len(run.changes.kinds))]
    columns, cells = [], []
    for is_old in (False, True):
        for own, column in declared:
            if is_old and own.key:
                continue
            kept = [(run.changes.old if is_old else run.changes.new).get(own.id) for run in runs]
            pieces = [
                fitted(restored(each), column) if each else blank_cells(len(run.changes.kinds), column.type)
                for run, each in zip(runs, kept)
            ]
            columns.append(_old_column(column) if is_old else column)
            cells.append(joined(pieces))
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
