"""What a feed keeps of a page that passed."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from tab2xml.feed.cells import Filling, decimal_mark, evidence_texts, flattened, stored
from tab2xml.feed.match.candidates import CandidateTable
from tab2xml.feed.match.fingerprint import fingerprint_likeness, fingerprint_of, words_of
from tab2xml.feed.match.headers import is_restamped
from tab2xml.feed.match.locate import count_tables
from tab2xml.feed.match.trial import Trial
from tab2xml.feed.model import Declared, TableMemory, Tracked
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.verify.columns import is_blank
from tab2xml.feed.verify.profile import learn_profile
from tab2xml.feed.verify.records import says_none
from tab2xml.model.operations import key_column
from tab2xml.model.table import NUMBER_TYPES, Cells, Column, ColumnType, Table
from tab2xml.output.spelling import plain

_HEADERS_KEPT = 8
_WIDEST_KEY = 4
_RANKS = 3
# The feed counts on its records while runs keep this share of them, and never again once one has kept under this.
_STEADY, _PASSING = 0.9, 0.5
# Values that follow the last ones less well than this have jumped.
_JUMP = 0.5


def first_memory(chosen: CandidateTable, candidates: Sequence[CandidateTable], settings: FeedSettings) -> TableMemory:
    table = chosen.table
    columns = [
        replace(_tracked(number, column, flattened(cells), settings), learned_at=column.position)
        for number, (column, cells) in enumerate(zip(table.columns, table.cells), 1)
    ]
    return _memory(chosen, candidates, columns, settings)


def next_memory(trial: Trial, candidates: Sequence[CandidateTable] | None, first_id: int, afresh: bool) -> TableMemory:
    """With `afresh`, the columns' earlier types and profiles no longer count. `candidates` is None if unread."""
    memory, table, settings = trial.memory, trial.table, trial.settings
    columns = [
        _followed(trial, old, afresh or old in trial.alarms)
        if old in trial.links
        else replace(known, present=False, last=replace(known.last, texts=(), values=(), measures=()))
        for old, known in enumerate(memory.columns)
        if old in trial.links or old in trial.delivered
    ]
    for number, new in zip(count(first_id), trial.assignment.unlinked_new):
        columns.append(_tracked(number, table.columns[new], flattened(table.cells[new]), settings))
    following = _memory(trial.candidate._replace(table=table), candidates or (), columns, settings)
    if candidates is None:
        following = replace(following, lookalikes=memory.lookalikes, tables_on_page=memory.tables_on_page)
    largest_drop = max(memory.largest_drop, memory.length - len(table))
    return replace(following, kind=memory.kind, steady=_steady(trial), largest_drop=largest_drop)


def _steady(trial: Trial) -> bool | None:
    """Whether records carry over. Only named ones count: dated or numbered ones are a log, which may start again."""
    memory, pairing = trial.memory, trial.assignment.pairing
    if trial.fingerprint.cells == memory.fingerprint.cells or trial.assignment.translated:
        return memory.steady
    named = pairing.key is not None and memory.columns[pairing.key].last.type == "string"
    if max(pairing.carried, pairing.familiar) < _PASSING or memory.steady is False:
        return False
    return True if named and pairing.carried >= _STEADY else None


def _memory(
    chosen: CandidateTable, candidates: Sequence[CandidateTable], columns: Sequence[Tracked], settings: FeedSettings
) -> TableMemory:
    table = chosen.table
    place = fingerprint_of(table, settings)
    others = [
        fingerprint_of(each.table, settings) for each in candidates if each.genuine and _is_other(each.table, table)
    ]
    return TableMemory(
        kind=table.kind,
        read_as=table.kind,
        header_rows=chosen.header_rows,
        header_cols=chosen.header_cols,
        title=words_of(settings, table.context.title),
        language=table.context.language,
        tables_on_page=count_tables(list(candidates)),
        steady=None,
        fingerprint=place,
        lookalikes=tuple(
            sorted(others, key=lambda other: -fingerprint_likeness(place, other))[: settings.repair.rivals]
        ),
        columns=tuple(columns),
        totals=tuple(sorted(table.totals)),
        says_none=bool(len(table)) and says_none(table, settings),
    )


def _is_other(table: Table, own: Table) -> bool:
    if table.index == own.index:
        return None not in (table.part, own.part) and table.part != own.part
    return len(table) != len(own) or table.rows != own.rows


def _tracked(number: int, column: Column, cells: Cells, settings: FeedSettings) -> Tracked:
    return Tracked(
        id=number,
        learned_at=None,
        position=column.position,
        present=True,
        headers=(column.path,),
        decimal_mark=decimal_mark(column, cells),
        profile=learn_profile(evidence_texts(cells.texts, column.type), settings.verify),
        last=stored(Filling(column, cells), replace(column, type=lasting_type(column))),
    )


def _followed(trial: Trial, old: int, afresh: bool) -> Tracked:
    known, found, settings = trial.memory.columns[old], trial.columns[old], trial.settings
    column, cells = found
    # A new date replaces the old one, so that the headers kept are really different ones.
    read = settings.matcher.reader.read
    earlier = [header for header in known.headers if not is_restamped(read(header), read(column.path))]
    # A header that the user has paired replaces them all, since they may name another unit or period.
    headers = (column.path,) if trial.links[old].is_given else (column.path, *earlier)[:_HEADERS_KEPT]
    follows = trial.assignment.continuity(old, trial.links[old].column)
    jumps = known.jumps or (follows is not None and follows < _JUMP)
    seen = replace(known, position=column.position, present=True, headers=headers, jumps=jumps)
    as_before = Column("", type=known.last.type, unit=known.last.unit, scale=known.last.scale)
    if is_blank(known, cells):
        return replace(seen, last=stored(found, as_before))
    target = replace(column, type=lasting_type(column))
    has_new_measure = old not in trial.delivered or (old in trial.alarms and trial.alarms[old].is_measure)
    if {known.last.type, column.type} <= NUMBER_TYPES and known.profile and not has_new_measure:
        # The unit stays the one that consumers know, also while some cells have another.
        target = replace(as_before, type="decimal") if target.type == "decimal" else as_before
    texts = evidence_texts(cells.texts, target.type)
    return replace(
        seen,
        decimal_mark=decimal_mark(column, cells) or (None if afresh else known.decimal_mark),
        profile=learn_profile(texts, settings.verify, None if afresh else known.profile),
        last=stored(found, target),
    )


def lasting_type(column: Column) -> ColumnType:
    """Percentages, prices and other measures may be whole today and have fractions tomorrow. Counts stay whole."""
    return "decimal" if column.type == "integer" and (column.unit or column.scale) else column.type


def declared_column(number: int, column: Column, *, key: bool = False) -> Declared:
    *under, name = [label for label in column.path if label.strip()] or [column.name]
    return Declared(name=name, under=tuple(under), type=lasting_type(column), key=key, role=column.role, id=number)


def key_columns(table: Table) -> list[int]:
    """The fewest leading columns that tell the records apart. Group columns are used only if needed, figures never."""
    # A rank names another record tomorrow, and two may share it.
    is_ranked = list(table.cells[0].values[:_RANKS]) == list(range(1, _RANKS + 1))
    if is_ranked and (name := key_column(table)) is not None and _tell_apart(table, [name]):
        return [name]
    naming = [
        n
        for n, column in enumerate(table.columns[:-1])
        if column.role != "value" or column.type not in NUMBER_TYPES or not n
    ]
    written = [number for number in naming if table.columns[number].position is not None]
    for numbers in (written, naming):
        for width in range(1, min(len(numbers), _WIDEST_KEY) + 1):
            if _tell_apart(table, numbers[:width]):
                return numbers[:width]
    return []


def _tell_apart(table: Table, numbers: Sequence[int]) -> bool:
    return len(set(zip(*(plain(table.columns[n], table.cells[n]) for n in numbers)))) == len(table)
