"""Many tables as one, with a source column."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tab2xml.mapping.likeness import AlignSettings, Sketch
from tab2xml.mapping.matching import AttributeKey, Match, attribute_keys, match_sketches, sketches_of
from tab2xml.mapping.stack import Members, stack
from tab2xml.model.errors import InputError
from tab2xml.model.table import AttributePath, Table
from tab2xml.settings import DEFAULT_RULES, Rules

Pairing = Callable[[Sequence[Sketch], Sequence[Sketch], AlignSettings], list[Match]]
_NAMES_SHOWN = 5


class Misfit(NamedTuple):
    table: Table
    reason: str

    def __str__(self) -> str:
        return f"{self.table.context.source} table {self.table.address} does not fit: {self.reason}"


class United(NamedTuple):
    table: Table
    misfits: tuple[Misfit, ...]
    """The tables that were left out."""


class Alignment(NamedTuple):
    """Like tables, in the order given, and which of their columns are one."""

    tables: list[Table]
    layout: list[Members]
    misfits: tuple[Misfit, ...]


def merge(tables: Iterable[Table], rules: Rules = DEFAULT_RULES) -> United:
    """Unite the tables that have the commonest set of attributes, and those that have most of it."""
    found = align(tables, rules)
    return United(stack(found.tables, found.layout, rules), found.misfits)


def union(tables: Iterable[Table], rules: Rules = DEFAULT_RULES) -> United:
    """Unite the first table with those that share half of their columns, or of its own, with it."""
    listed, settings = _at_least_one(tables), rules.built(AlignSettings.of)
    aligner = _Aligner(listed, 0, settings, match_sketches)
    for number in range(1, len(listed)):
        keys, places = aligner.places(number)
        if len(places) < settings.min_shared_columns * min(len(listed[0].columns), len(keys)):
            aligner.leave_out(number, f"only {len(places)} of its {len(keys)} columns match the others'")
        else:
            aligner.add(number, keys, places)
    found = aligner.alignment()
    return United(stack(found.tables, found.layout, rules), found.misfits)


def align(tables: Iterable[Table], rules: Rules, pair: Pairing = match_sketches) -> Alignment:
    """What `merge` stacks. `pair` pairs the columns whose headers are new."""
    listed, settings = _at_least_one(tables), rules.built(AlignSettings.of)
    attributes = [frozenset(key for key in attribute_keys(table.columns) if not key.grouping) for table in listed]
    counts, records = Counter(attributes), Counter[frozenset[AttributeKey]]()
    for table, own in zip(listed, attributes):
        records[own] += len(table)
    model = attributes.index(max(counts, key=lambda own: (counts[own], records[own])))
    aligner = _Aligner(listed, model, settings, pair)
    # Outwards from the model, so that in a history each table is compared with its neighbour.
    for number in (*range(model + 1, len(listed)), *reversed(range(model))):
        keys, places = aligner.places(number)
        shared = sum(bool(keys[column].path) for column in places)
        sizes = len(attributes[model]) + len(attributes[number])
        if attributes[number] == attributes[model] or 2 * shared > settings.min_shared_columns * sizes:
            aligner.add(number, keys, places)
        else:
            aligner.leave_out(number, aligner.differences(number, places))
    return aligner.alignment()


@dataclass(eq=False)
class _UnitedColumn:
    path: AttributePath
    members: dict[int, int] = field(default_factory=dict)


class _Aligner:
    """Grows the united columns a table at a time, from those of a model table."""

    def __init__(self, tables: Sequence[Table], model: int, settings: AlignSettings, pair: Pairing) -> None:
        self._tables, self._model, self._settings, self._pair = tables, model, settings, pair
        self._columns: list[_UnitedColumn] = []
        self._by_key: dict[AttributeKey, _UnitedColumn] = {}
        self._sketches: dict[int, list[Sketch]] = {}
        self._misfits: dict[int, Misfit] = {}
        self._model_keys = attribute_keys(tables[model].columns)
        self.add(model, self._model_keys, {})

    def places(self, number: int) -> tuple[list[AttributeKey], dict[int, _UnitedColumn]]:
        """A table's attributes, and the united column of each that has one."""
        keys = attribute_keys(self._tables[number].columns)
        known = {
            self._by_key[key]: column
            for column, key in enumerate(keys)
            # Unnamed columns go by their order only in a table that is just like the model.
            if key in self._by_key and (key.path or key.grouping or keys == self._model_keys)
        }
        places = {column: united for united, column in known.items()}
        new = [column for column in range(len(keys)) if column not in places]
        free = [united for united in self._columns if united not in known] if new else []
        if free:
            ours = [self._sketch(*self._nearest(united, number)) for united in free]
            matches = self._pair(ours, [self._sketch(number, column) for column in new], self._settings)
            places |= {new[match.right]: free[match.left] for match in matches}
        return keys, places

    def add(self, number: int, keys: Sequence[AttributeKey], places: dict[int, _UnitedColumn]) -> None:
        for column, key in enumerate(keys):
            united = places.get(column) or self._new_column(self._tables[number].columns[column].path)
            united.members[number] = column
            self._by_key.setdefault(key, united)

    def leave_out(self, number: int, reason: str) -> None:
        self._misfits[number] = Misfit(self._tables[number], reason)
        self._sketches.pop(number, None)

    def differences(self, number: int, places: dict[int, _UnitedColumn]) -> str:
        found = {united.members.get(self._model) for united in places.values()}
        lacks = [column.name for at, column in enumerate(self._tables[self._model].columns) if at not in found]
        adds = [column.name for at, column in enumerate(self._tables[number].columns) if at not in places]
        differences = [f"it {verb} {listed(names)}" for verb, names in (("lacks", lacks), ("adds", adds)) if names]
        return " and ".join(differences) or "too few of its columns have a header"

    def alignment(self) -> Alignment:
        kept = [number for number in range(len(self._tables)) if number not in self._misfits]
        new = {number: place for place, number in enumerate(kept)}
        layout: list[Members] = [{new[table]: at for table, at in each.members.items()} for each in self._columns]
        misfits = tuple(self._misfits[number] for number in sorted(self._misfits))
        return Alignment([self._tables[number] for number in kept], layout, misfits)

    def _new_column(self, path: AttributePath) -> _UnitedColumn:
        """It goes after its siblings, so that their main attribute still encloses them all; else at the end."""
        places = reversed(range(len(self._columns))) if len(path) > 1 else ()
        last = next((at for at in places if self._columns[at].path[:-1] == path[:-1]), len(self._columns) - 1)
        self._columns.insert(last + 1, _UnitedColumn(path))
        return self._columns[last + 1]

    def _nearest(self, united: _UnitedColumn, number: int) -> tuple[int, int]:
        first, last = next(iter(united.members.items())), next(reversed(united.members.items()))
        return min(first, last, key=lambda member: abs(member[0] - number))

    def _sketch(self, number: int, column: int) -> Sketch:
        if number not in self._sketches:
            self._sketches[number] = sketches_of(self._tables[number], self._settings)
        return self._sketches[number][column]


def _at_least_one(tables: Iterable[Table]) -> list[Table]:
    found = list(tables)
    if not found:
        raise InputError("there are no tables to unite")
    return found


def listed(names: Sequence[str]) -> str:
    """The first few names, quoted, for a message."""
    more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
    return ", ".join(map(repr, names[:_NAMES_SHOWN])) + more
