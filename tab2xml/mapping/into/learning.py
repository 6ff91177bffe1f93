"""Learns a mapping from pages, for `tab2xml map` and for feeds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, product, starmap
from math import log
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tab2xml.mapping.headers import HeaderReader
from tab2xml.mapping.into.assignment import Assignment, assign, plausible
from tab2xml.mapping.into.delivery import choose
from tab2xml.mapping.into.fields import PERIODS, Field, MappingError, Origin, SchemaMapping
from tab2xml.mapping.into.lexical import Converter
from tab2xml.mapping.into.mapping_file import parse_mapping
from tab2xml.mapping.likeness import AlignSettings, Sketch, are_siblings, is_ruled_out
from tab2xml.mapping.matcher import HeaderMatcher
from tab2xml.mapping.matching import Match, match_sketches
from tab2xml.mapping.stack import Members
from tab2xml.mapping.unite import Alignment, align, listed
from tab2xml.model.names import unique_names
from tab2xml.model.operations import keep_records, value_measures, without_totals
from tab2xml.model.table import NUMBER_TYPES, NUMBERS, Cells, Column, ColumnType, Table
from tab2xml.output.xml.names import element_name
from tab2xml.settings import DEFAULT_RULES, Rules
from tab2xml.text.words import name_words

_EXCERPT = 100
_MOST_FAMILIES, _RIVAL_FAMILIES = 20, 6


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
    """A mapping, and a flat schema, for the kind of table that most pages have."""
    if not tables:
        raise MappingError("there are no tables to learn from")
    like, layout, _ = max(islice(_families(tables, rules), _RIVAL_FAMILIES), key=lambda family: _weight(family.tables))
    layout = _with_synonyms_joined(layout, like, rules)
    columns = [[(like[at].columns[own], like[at].cells[own]) for at, own in members.items()] for members in layout]
    headers = [[name for name, _ in Counter(column.name for column, _ in own).most_common()] for own in columns]
    names = unique_names("_".join(map(_spelt_out, name_words(own[0]))) or "field" for own in headers)
    entries: dict[str, dict[str, object]] = {}
    remarks = []
    for name, own, pieces in zip(names, headers, columns):
        kind, odd = _common_type(pieces, rules)
        is_filled = not odd and all(value not in (None, "") for _, cells in pieces for value in cells.values)
        entries[name] = {"headers": own, "type": kind, "required": len(pieces) == len(like) and is_filled}
        if odd:
            remarks.append(f'{name} is {kind}, so {listed(odd)} will be reported; type = "string" keeps them')
        units = {measure.unit for piece in pieces for measure in value_measures(*piece)} - {None}
        if len(units) > 1 and kind in NUMBER_TYPES:
            entries[unique_names([*names, f"{name}_unit"])[-1]] = {"unit_of": name}
    left = [f"{each.context.source} table {each.address}" for each in _without(tables, like)]
    remarks += [f"Tables of another kind (--match, --select or --table choose): {listed(left)}"] * bool(left)
    return Learned(parse_mapping({"fields": entries}, Path()), remarks)


def _spelt_out(word: str) -> str:
    return word if word.isalnum() else element_name(word).lower()


def _weight(tables: Iterable[Table]) -> float:
    """Each page counts once, and a little more the longer its table is."""
    return sum({each.context.source: log(2 + len(each)) for each in sorted(tables, key=len)}.values())


def _with_synonyms_joined(layout: list[Members], tables: Sequence[Table], rules: Rules) -> list[Members]:
    """Once "Cases" and "Positive" are known to be one column, "Positive cases" is too, if no table has both."""
    reader = rules.built(HeaderReader)
    headers = [{reader.of_column(tables[at].columns[own]) for at, own in members.items()} for members in layout]
    alone = [{each.words[0].text for each in own if len(each.words) == 1} for own in headers]
    joined = dict(enumerate(layout))
    for number, own in enumerate(headers):
        words = {word.text for each in own for word in each.words if not word.filler}
        hosts = [
            at
            for at in joined
            if len(words) > 1
            and words <= alone[at]
            and joined[at].keys().isdisjoint(joined[number])
            and not any(starmap(rules.built(HeaderMatcher).conflict, product(own, headers[at])))
        ]
        if len(hosts) == 1:
            joined[hosts[0]] = {**joined[hosts[0]], **joined.pop(number)}
    return list(joined.values())


def _common_type(pieces: Sequence[tuple[Column, Cells]], rules: Rules) -> tuple[ColumnType, list[str]]:
    """The type that nearly all of a field's columns have, by their cells, and the texts that are not of it."""
    counts = Counter[ColumnType]()
    for column, cells in pieces:
        counts[column.type] += sum(map(bool, cells.texts))
    if counts["decimal"]:
        counts["decimal"] += counts.pop("integer", 0)
    kind, most = counts.most_common(1)[0]
    if kind == "string" or not most or most < rules.section("align")["common_type"] * counts.total():
        return "string", []
    field = parse_mapping({"fields": {"field": {"type": kind}}}, Path()).fields[0]
    odd = [
        cells.texts[record]
        for column, cells in pieces
        for record in rules.built(Converter).fill(field, column, cells, Table((), ())).unfit
    ]
    return kind, list(dict.fromkeys(odd))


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


def _families(tables: Sequence[Table], rules: Rules) -> Iterator[Alignment]:
    for _ in range(_MOST_FAMILIES):
        if tables:
            yield (family := _of_one_kind(align(tables, rules, _pair_for_review), rules))
            tables = _without(tables, family.tables)


def _of_one_kind(family: Alignment, rules: Rules) -> Alignment:
    """Cases by county and cases by sex share most of their columns, but not the first, which names the records."""
    tables = family.tables
    own = (each for each in family.layout if all(tables[at].columns[n].role != "group" for at, n in each.items()))
    first = sorted(next(own, range(len(tables))))
    return family if len(first) == len(tables) else align([tables[at] for at in first], rules, _pair_for_review)


def _without(tables: Sequence[Table], taken: Iterable[Table]) -> list[Table]:
    identities = set(map(id, taken))
    return [each for each in tables if id(each) not in identities]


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
