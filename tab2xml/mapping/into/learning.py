"""Learns a mapping from pages, for `tab2xml map` and for feeds."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from tab2xml.mapping.into.assignment import Assignment, assign, plausible
from tab2xml.mapping.into.delivery import choose
from tab2xml.mapping.into.fields import PERIODS, Field, MappingError, Origin, SchemaMapping
from tab2xml.mapping.into.mapping_file import parse_mapping
from tab2xml.mapping.likeness import AlignSettings, Sketch, are_siblings, is_ruled_out
from tab2xml.mapping.matching import Match, match_sketches
from tab2xml.mapping.unite import Alignment, align, listed
from tab2xml.model.names import unique_names
from tab2xml.model.operations import keep_records, value_measures, without_totals
from tab2xml.model.table import NUMBER_TYPES, NUMBERS, Cells, Column, Table
from tab2xml.output.xml.names import element_name
from tab2xml.settings import DEFAULT_RULES, Rules
from tab2xml.text.words import name_words

_EXCERPT = 100
_MOST_FAMILIES = 20


class Learned(NamedTuple):
    mapping: SchemaMapping
    remarks: list[str]
    """What a reviewer should know: the columns and tables that were left."""


def excerpt(table: Table) -> Table:
    """Enough of a table to learn from: its first records, and one with each kind of odd cell in each column."""
    table = without_totals(table)
    records = set(range(min(len(table), _EXCERPT)))
    for column, cells in zip(table.columns, table.cells):
        records.add(next((at for at, value in enumerate(cells.values) if value in (None, "")), 0))
        records.update({measure: at for at, measure in cells.measures.items()}.values())
        if column.type != "string":
            records.add(next((at for at, value in enumerate(cells.values) if isinstance(value, str)), 0))
    return keep_records(table, sorted(records)) if len(table) > _EXCERPT else table


def pinned(table: Table, mapping: SchemaMapping, rules: Rules = DEFAULT_RULES) -> SchemaMapping:
    """The mapping with each field tied to where it comes from in this table."""
    return _with_origins(mapping, choose([table], mapping, rules, chosen=True)[0])


def learn_into(pages: Sequence[Sequence[Table]], mapping: SchemaMapping, rules: Rules, *, chosen: bool) -> Learned:
    """The mapping with the headers that its fields have in each page's best table, or in all if they were `chosen`."""
    found = []
    for tables in pages:
        own = [assign(table, mapping, rules) for table in tables] if chosen else plausible(tables, mapping, rules)
        found += own if chosen else sorted(own, key=lambda each: (not each.lacking, each.rank()))[-1:]
    _spread_fields(found, rules)
    left = Counter(name for each in found for name in each.left_over)
    ties = dict.fromkeys(f"{each.tie(field)} for {field.name}" for each in found for field in each.ties)
    learned = _with_origins(mapping, found)
    remarks = [
        f"Required, and not found: {each.name}"
        for each in learned.fields
        if each.required and each.origin.headers == ()
    ]
    remarks += [f"Columns that no field takes: {', '.join(repr(name) for name, _ in left.most_common())}"] * bool(left)
    return Learned(learned, [*remarks, *ties])


def learn_common(tables: Sequence[Table], rules: Rules) -> Learned:
    """A mapping, and a flat schema, for the commonest kind of table."""
    if not tables:
        raise MappingError("there are no tables to learn from")
    like, layout, misfits = align(tables, rules, _pair_for_review)
    columns = [[(like[at].columns[own], like[at].cells[own]) for at, own in members.items()] for members in layout]
    headers = [[name for name, _ in Counter(column.name for column, _ in own).most_common()] for own in columns]
    names = unique_names("_".join(map(_spelt_out, name_words(own[0]))) or "field" for own in headers)
    entries = {}
    for name, own, pieces in zip(names, headers, columns):
        entries[name] = _entry(own, pieces, len(like))
        units = {measure.unit for piece in pieces for measure in value_measures(*piece)} - {None}
        if len(units) > 1 and entries[name]["type"] in NUMBER_TYPES:
            entries[unique_names([*names, f"{name}_unit"])[-1]] = {"unit_of": name}
    left = [f"{each.table.context.source} table {each.table.address}" for each in misfits]
    remarks = [f"Tables of another kind (--match, --select or --table choose): {listed(left)}"] * bool(left)
    return Learned(parse_mapping({"fields": entries}, Path()), remarks)


def _spelt_out(word: str) -> str:
    return word if word.isalnum() else element_name(word).lower()


def _entry(headers: list[str], pieces: Sequence[tuple[Column, Cells]], tables: int) -> dict[str, Any]:
    """A field that every cell seen fits."""
    types = {column.type for column, cells in pieces if any(cells.texts)}
    has_text = any(isinstance(value, str) and value for _, cells in pieces for value in cells.values)
    kind = (
        "string" if has_text else "decimal" if types == NUMBER_TYPES else types.pop() if len(types) == 1 else "string"
    )
    is_filled = all(value not in (None, "") for _, cells in pieces for value in cells.values)
    return {"headers": headers, "type": kind, "required": len(pieces) == tables and is_filled}


def _with_origins(mapping: SchemaMapping, assignments: Sequence[Assignment]) -> SchemaMapping:
    fields = [
        replace(each, origin=_origin(each, assignments)) if each.origin.is_open else each for each in mapping.fields
    ]
    return replace(mapping, fields=tuple(fields))


def _origin(field: Field, assignments: Sequence[Assignment]) -> Origin:
    """Where an open field came from. The commonest header is first."""
    columns = [(each, each.columns[field]) for each in assignments if field in each.columns]
    if any(each.unpivot is field for each in assignments):
        return replace(field.origin, unpivot=PERIODS)
    seen = Counter(each.table.columns[at].name for each, at in columns)
    other = next((each.others[field] for each in assignments if field in each.others), None)
    return other if other and not seen else replace(field.origin, headers=tuple(name for name, _ in seen.most_common()))


def _spread_fields(assignments: Sequence[Assignment], rules: Rules) -> None:
    """Give a column that no field took the field that the same column has on other pages."""
    by_table = {id(each.table): each for each in assignments}
    for family in _families([each.table for each in assignments], rules):
        for members in family.layout:
            own = [(by_table[id(family.tables[table])], column) for table, column in members.items()]
            fields = {field for each, column in own for field, taken in each.columns.items() if taken == column}
            for field in fields if len(fields) == 1 else ():
                for each, column in own:
                    if field not in each.ties:
                        each.columns.setdefault(field, column)


def _families(tables: list[Table], rules: Rules) -> Iterator[Alignment]:
    for _ in range(_MOST_FAMILIES):
        if tables:
            yield (family := align(tables, rules, _pair_for_review))
            tables = [each.table for each in family.misfits]


def _pair_for_review(left: Sequence[Sketch], right: Sequence[Sketch], settings: AlignSettings) -> list[Match]:
    """As `match_sketches`, and then also the columns of numbers that are nearest in size. That is no proof, so it is
    only for a mapping that a person reviews."""
    matches = match_sketches(left, right, settings)
    ours, theirs = (
        [at for at, each in enumerate(side) if each.by_key and at not in taken]
        for side, taken in ((left, {each.left for each in matches}), (right, {each.right for each in matches}))
    )
    near: dict[int, list[int]] = defaultdict(list)
    for one in ours if len(ours) * len(theirs) <= settings.sample else ():
        for other in theirs:
            if _may_be_renamed(left[one], right[other], settings):
                near[other].append(one)
    counts = Counter(one for ones in near.values() for one in ones)
    sole = [(ones[0], other) for other, ones in near.items() if len(ones) == 1 and counts[ones[0]] == 1]
    return matches + [Match(one, other, settings.min_score) for one, other in sole]


def _may_be_renamed(left: Sketch, right: Sketch, settings: AlignSettings) -> bool:
    likeness = settings.matcher.compare(left.header, right.header)
    if is_ruled_out(left, right, likeness) or are_siblings(likeness, settings):
        return False
    ours, theirs = (
        {key: abs(float(value)) for key, value in each.by_key.items() if isinstance(value, NUMBERS)}
        for each in (left, right)
    )
    sizes = [(ours[key], theirs[key]) for key in ours.keys() & theirs.keys() if ours[key] or theirs[key]]
    if len(sizes) < settings.few_values:
        # With no records in common, two words that each name an attribute name two: "Price" and "Weight".
        lexicon = settings.matcher.reader.vocabulary.lexicon
        if not (ours and theirs) or (
            not likeness.wording and all(lexicon.names_attribute(each.header.head) == 1 for each in (left, right))
        ):
            return False
        sizes = [(median(ours.values()), median(theirs.values()))]
    return sum(max(pair) <= settings.like_sizes * min(pair) for pair in sizes) >= settings.same_values * len(sizes)
