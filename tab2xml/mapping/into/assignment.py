"""Decides where each field's values come from in one table."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import field, replace
from functools import lru_cache
from math import inf

from tab2xml.mapping.headers import HeaderReader
from tab2xml.mapping.into.fields import PERIODS, Field, Origin, SchemaMapping
from tab2xml.mapping.into.lexical import Converter
from tab2xml.mapping.into.page_values import context_part, page_value
from tab2xml.mapping.into.scoring import LISTED, Fit, Scorer
from tab2xml.mapping.unite import listed
from tab2xml.mapping.unpivot import unpivoted
from tab2xml.mapping.vocabulary import plain_words
from tab2xml.model.analysis import Finish, as_it_is
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.operations import value_measures, without_totals
from tab2xml.model.table import Table
from tab2xml.settings import Rules


@light_dataclass
class Assignment:
    table: Table
    """Without its totals, and unpivoted if the mapping needs that."""
    totals: int
    columns: dict[Field, int] = field(default_factory=dict)
    others: dict[Field, Origin] = field(default_factory=dict)
    """The fields whose values are in no column: those of the page, and units."""
    ties: dict[Field, list[int]] = field(default_factory=dict)
    """The columns that fit a field equally, so that it took none."""
    unpivot: Field | None = None
    score: float = 0.0
    """The evidence that this is the table that the schema is about."""
    guesses: int = 0
    """How many columns were taken for their place in the table alone."""
    lacking: list[Field] = field(default_factory=list)
    """The required fields that nothing fills."""

    @property
    def left_over(self) -> list[str]:
        taken = set(self.columns.values())
        return [
            column.name
            for number, (column, cells) in enumerate(zip(self.table.columns, self.table.cells))
            if number not in taken and any(cells.texts)
        ]

    def rank(self) -> tuple[float, int]:
        """Of two tables that fit equally, the longer is the better."""
        return round(self.score, 2), len(self.table)

    def tie(self, wanted: Field) -> str:
        return f"{listed([self.table.columns[number].name for number in self.ties[wanted]])} fit equally"


def assign(table: Table, mapping: SchemaMapping, rules: Rules) -> Assignment:
    """For the table as it is, or unpivoted where the mapping says so or where that fills more."""
    plain = without_totals(table)
    scorer, totals = _scorer(mapping, rules), len(table.totals)
    for each in mapping.fields:
        if each.origin.unpivot is not None:
            kept = {at for at, column in enumerate(plain.columns) if scorer.is_listed(column)}
            pattern = None if each.origin.unpivot == PERIODS else re.compile(each.origin.unpivot)
            long = unpivoted(plain, rules, pattern=pattern, name=each.name, kept=kept)
            return _assigned(
                Assignment(plain if long is None else long, totals, unpivot=None if long is None else each),
                mapping,
                rules,
            )
    wide = _assigned(Assignment(plain, totals), mapping, rules)
    period = next((each for each in _period_fields(mapping, rules) if each not in wide.columns), None)
    if period and (long := unpivoted(plain, rules, name=period.name)):
        turned = _assigned(Assignment(long, totals, unpivot=period), mapping, rules)
        # The period is of use only if the values that stood under it have a field too.
        place = turned.columns[period]
        if len(turned.columns) > len(wide.columns) and any(number > place for number in turned.columns.values()):
            return turned
    return wide


def plausible(
    tables: Sequence[Table], mapping: SchemaMapping, rules: Rules, finish: Finish = as_it_is
) -> list[Assignment]:
    """For those of a page's tables that the schema may be about, less some that cannot be the best.

    Where there are several, a table needs a like header, and a second one if it also needs a guess.
    Raw tables need their page's `finish`, which is called only for those that may be the best.
    """
    if len(tables) == 1:
        return [each for each in [assign(finish(tables[0]), mapping, rules)] if each.score]
    scorer = _scorer(mapping, rules)
    # Unpivoting gives a table other headers, so those that it has set no ceiling.
    may_unpivot = _period_fields(mapping, rules) or any(each.origin.unpivot is not None for each in mapping.fields)
    ceilings = {
        at: (inf if may_unpivot or table.part is not None else round(ceiling, 2), len(table))
        for at, table in enumerate(tables)
        if (ceiling := scorer.ceiling(table))
    }
    found, best = {}, (0.0, 0)
    for at in sorted(ceilings, key=ceilings.__getitem__, reverse=True):
        if ceilings[at] < best:
            break
        if scorer.has_like_header(table := finish(tables[at])):
            own = assign(table, mapping, rules)
            if own.score > (1 if own.guesses else 0):
                found[at] = own
                best = best if own.lacking or not own.columns else max(best, own.rank())
    return [found[at] for at in sorted(found)]


@lru_cache(maxsize=4)
def _scorer(mapping: SchemaMapping, rules: Rules) -> Scorer:
    return Scorer(mapping, rules)


@lru_cache(maxsize=4)
def _period_fields(mapping: SchemaMapping, rules: Rules) -> list[Field]:
    lists, read = rules.section("align")["into"], rules.built(HeaderReader).read
    periods, qualifiers = set(lists["periods"].split()), set(lists["period_qualifiers"].split())

    def names_period(name: str) -> bool:
        words = [word for word in read((name,)).words if word.text not in qualifiers]
        return len(words) == 1 and not periods.isdisjoint({words[0].text, *words[0].meanings})

    return [
        each for each in mapping.fields if each.origin.is_open and not each.is_per_page and names_period(each.node.name)
    ]


def _assigned(found: Assignment, mapping: SchemaMapping, rules: Rules) -> Assignment:
    table, scorer = found.table, _scorer(mapping, rules)
    if found.unpivot:
        name = found.unpivot.name
        found.columns[found.unpivot] = next(
            at for at, column in enumerate(table.columns) if column.path == (name,) and column.position is None
        )
    key = scorer.name_column(table)
    spoken_for = _take_best(found, scorer.by_headers(table, key))
    free = {each for each in mapping.fields if each not in found.columns and each not in found.ties}
    columns = [number for number in range(len(table.columns)) if number not in spoken_for]
    _take_best(found, scorer.by_values(table, key, free, columns))
    for each in mapping.fields:
        if each not in found.columns:
            origin = _other_origin(each, found, mapping, rules)
            if origin and (origin.unit_of or _page_has(each, origin, table, rules)):
                found.others[each] = origin
            elif each.required:
                found.lacking.append(each)
    _drop_incomplete(found, mapping)
    return found


def _drop_incomplete(found: Assignment, mapping: SchemaMapping) -> None:
    """An optional element stays out, with all that it holds, if nothing fills something that it requires."""
    for each in mapping.fields:
        if each.node.required and not (each.required or each in found.columns or each in found.others):
            holder = next((node for node in reversed(each.path) if not node.required or node.nillable), None)
            if holder and holder is not each.node and holder not in mapping.schema.record_path and not each.node.preset:
                found.columns = {
                    own: at for own, at in found.columns.items() if holder not in own.path or own is found.unpivot
                }
                found.others = {own: origin for own, origin in found.others.items() if holder not in own.path}


def _page_has(field: Field, origin: Origin, table: Table, rules: Rules) -> bool:
    """What a mapping file names counts even if it does not fit, so that it is reported."""
    text = page_value(origin, table, rules)
    return bool(text) and not (field.origin.is_open and rules.built(Converter).fill_given(field, text).unfit)


def _take_best(found: Assignment, fits: Iterable[Fit]) -> set[int]:
    """Take the best fits first, and neither of two equal ones. Returns the columns that are taken or tied."""
    levels: dict[float, list[Fit]] = defaultdict(list)
    for fit in fits:
        levels[round(fit.score, 6)].append(fit)
    spoken_for = set(found.columns.values())
    for score in sorted(levels, reverse=True):
        rivals: dict[Field, dict[int, Fit]] = defaultdict(dict)
        takers: dict[int, set[Field]] = defaultdict(set)
        for fit in levels[score]:
            # A mapping file may give one column to several fields.
            is_free = fit.column not in spoken_for or score > LISTED
            if is_free and fit.field not in found.columns and fit.field not in found.ties:
                rivals[fit.field][fit.column] = fit
                takers[fit.column].add(fit.field)
        for wanted, own in rivals.items():
            first = min(own)
            if not _are_copies(found.table, list(own)):
                found.ties[wanted] = sorted(own)
            elif len(takers[first]) == 1 or wanted.origin.headers:
                found.columns[wanted] = first
                found.guesses += own[first].is_guess
                found.score += 0 if own[first].is_guess else min(score, 1)
        spoken_for |= takers.keys()
    return spoken_for


def _are_copies(table: Table, columns: Sequence[int]) -> bool:
    """As the columns under a cell that spans them are."""
    return all(table.cells[number].texts == table.cells[columns[0]].texts for number in columns[1:])


def _other_origin(wanted: Field, found: Assignment, mapping: SchemaMapping, rules: Rules) -> Origin | None:
    if not wanted.origin.is_open:
        return wanted.origin if wanted.origin.is_of_page or wanted.origin.unit_of else None
    if is_unit_field(wanted, rules):
        measured = _measured_field(wanted, found)
        return replace(wanted.origin, unit_of=measured.name) if measured else None
    part = context_part(wanted, rules) if mapping.schema.record not in wanted.path else None
    return part and replace(wanted.origin, context=part)


@lru_cache(maxsize=2**10)
def is_unit_field(field: Field, rules: Rules) -> bool:
    """Whether it is to hold the unit of another field: `currency`, `weightUnit`, but not `unitPrice`."""
    words = [word for word in plain_words(field.node.name) if word not in ("code", "id")]
    is_named = (
        field.type.kind == "string" and bool(words) and words[-1] in rules.section("align")["into"]["measuring"].split()
    )
    return is_named or field.origin.unit_of is not None


def _measured_field(unit: Field, found: Assignment) -> Field | None:
    """The number whose unit a field such as `currency` is: the nearest one in the schema that has a unit."""
    units = {}
    for each, at in found.columns.items():
        own = {measure.unit for measure in value_measures(found.table.columns[at], found.table.cells[at])}
        if each.type.is_number and own - {None, "%"}:
            units[each] = own
    if unit.path[-2].type:
        nearest = [each for each in units if each.node is unit.path[-2]]
    else:
        named = [each for each in units if each.node.name.lower() in unit.node.name.lower()]
        nearest = named or [each for each in units if unit.is_per_page or unit.path[-2] in each.path]
    return nearest[0] if len(nearest) == 1 or len(set().union(*(units[each] for each in nearest))) == 1 else None
