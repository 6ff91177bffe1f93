"""Many tables as one, with a source column."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tab2xml.mapping.likeness import AlignSettings, Sketch
from tab2xml.mapping.matching import AttributeKey, attribute_keys, match_sketches, sketches_of
from tab2xml.mapping.stack import stack
from tab2xml.model.errors import InputError
from tab2xml.model.table import AttributePath, Table
from tab2xml.settings import DEFAULT_RULES, Rules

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


def merge(tables: Iterable[Table]) -> United:
    """Unite the tables that have the commonest set of attributes, in whatever order."""
    keyed = [(table, attribute_keys(table.columns)) for table in _at_least_one(tables)]
    attributes = [frozenset(key for key in keys if not key.grouping) for _, keys in keyed]
    counts = Counter(attributes)
    records: Counter[frozenset[AttributeKey]] = Counter()
    for (table, _), own in zip(keyed, attributes):
        records[own] += len(table)
    wanted = max(counts, key=lambda own: (counts[own], records[own]))
    model, model_keys = keyed[attributes.index(wanted)]

    fitting: list[Table] = []
    misfits = []
    layout: dict[AttributeKey, dict[int, int]] = {}
    for (table, keys), own in zip(keyed, attributes):
        if own == wanted:
            for column, key in enumerate(keys):
                layout.setdefault(key, {})[len(fitting)] = column
            fitting.append(table)
        else:
            lacks = [column.name for column, key in zip(model.columns, model_keys) if key in wanted - own]
            adds = [column.name for column, key in zip(table.columns, keys) if key in own - wanted]
            differences = [f"it {verb} {_listed(names)}" for verb, names in (("lacks", lacks), ("adds", adds)) if names]
            misfits.append(Misfit(table, " and ".join(differences)))
    return United(stack(fitting, list(layout.values())), tuple(misfits))


class _UnionColumn(NamedTuple):
    path: AttributePath
    sketch: Sketch
    members: dict[int, int]


def union(tables: Iterable[Table], rules: Rules = DEFAULT_RULES) -> United:
    """Unite the first table with those like it, pairing columns by name, type and values.

    A column that only some tables have is empty for the others.
    """
    settings = rules.built(AlignSettings.of)
    columns: list[_UnionColumn] = []
    fitting: list[Table] = []
    misfits = []
    for table in _at_least_one(tables):
        sketches = sketches_of(table, settings)
        matches = match_sketches([column.sketch for column in columns], sketches, settings)
        if fitting and len(matches) < settings.min_shared_columns * min(len(fitting[0].columns), len(sketches)):
            misfits.append(Misfit(table, f"only {len(matches)} of its {len(sketches)} columns match the others'"))
            continue
        for left, right, _ in matches:
            path, known, members = columns[left]
            members[len(fitting)] = right
            columns[left] = _UnionColumn(path, _joined(known, sketches[right], settings), members)
        for number in sorted(set(range(len(sketches))) - {match.right for match in matches}):
            path = table.columns[number].path
            columns.insert(_place_for(path, columns), _UnionColumn(path, sketches[number], {len(fitting): number}))
        fitting.append(table)
    return United(stack(fitting, [column.members for column in columns]), tuple(misfits))


def _joined(known: Sketch, new: Sketch, settings: AlignSettings) -> Sketch:
    described = known if known.values else new
    values = known.values if len(known.values) >= settings.sample else frozenset((*known.values, *new.values))
    return described._replace(words=known.words or new.words, values=values)


def _place_for(path: AttributePath, columns: Sequence[_UnionColumn]) -> int:
    """After its siblings, so that their main attribute still encloses them all; else at the end."""
    siblings = [place for place, column in enumerate(columns) if len(path) > 1 and column.path[:-1] == path[:-1]]
    return siblings[-1] + 1 if siblings else len(columns)


def _at_least_one(tables: Iterable[Table]) -> list[Table]:
    found = list(tables)
    if not found:
        raise InputError("there are no tables to unite")
    return found


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
    return ", ".join(map(repr, names[:_NAMES_SHOWN])) + more
