"""What the user's other columns say of each record, and whether a row of another table agrees.

Adams County in Pennsylvania is not the one in Mississippi, and a driver's team of 2009 is not that of 2008.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from functools import cache
from typing import NamedTuple

from tab2xml.mapping.headers import Header
from tab2xml.mapping.likeness import spread_sample
from tab2xml.mapping.matcher import HeaderMatcher
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import Column, Table
from tab2xml.octopus.extend.names import Names, header_words, mostly, years_in
from tab2xml.octopus.store.entries import labels_of
from tab2xml.settings import Rules
from tab2xml.text.words import words

Confirmations = dict[int, dict[int, int]]
"""For each record, the rows that do not contradict it, and how many of its qualifiers each of them confirms."""
_SAMPLE = 20
_PERIOD = lazy_pattern(r"\D{0,3}\d{4}(?:\s?[-–/]\s?\d{2,4}|\.0)?")


class _Qualifier(NamedTuple):
    """A column of years or names in the user's table."""

    header: Header
    texts: Sequence[str]
    is_year: bool
    kind: str
    """The kind of place or competition that it names, such as `state`; else empty."""
    is_scope: bool
    """It says where or when the record holds. A film's year or a driver's country only describes the key."""


class Qualifiers:
    def __init__(self, table: Table, key: int, keys: Sequence[str], rules: Rules) -> None:
        """`keys` are the plain forms of the key column's cells."""
        self._settings = settings = rules.section("search")["qualifiers"]
        self._matcher, self._names = rules.built(HeaderMatcher), Names(rules)
        self._keys = keys
        key_words = self._words(table.columns[key])
        places = settings["places"].split()
        self._wider_places = places[: next((at for at, word in enumerate(places) if word in key_words), 0)]
        self._has_local_keys = not key_words.isdisjoint(settings["local_places"].split())
        others = (pair for number, pair in enumerate(zip(table.columns, table.cells)) if number != key)
        self._qualifiers = [each for column, cells in others if (each := self._qualifier(column, cells.texts))]
        if self._has_local_keys and not any(each.kind for each in self._qualifiers):
            # The table's own title may say which state its counties are in.
            named = self._names.members_in(labels_of(table), "state", set(keys))
            if len(named) == 1:
                self._qualifiers += filter(None, [self._qualifier(Column("", ("state",)), [*named] * len(table))])

    def confirmations(self, other: Table, key: int, rows: Mapping[int, Sequence[int]]) -> Confirmations:
        """`rows` has the rows of `other` with each record's key, which is in its column `key`."""
        found = {record: dict.fromkeys(own, 0) for record, own in rows.items()}
        headers = self._matcher.reader.of_columns(other.columns) if self._qualifiers else []
        same = defaultdict(list)
        for ours, theirs, likeness in self._matcher.alike([each.header for each in self._qualifiers], headers):
            if likeness.same and theirs != key:
                same[ours].append(theirs)
        for place, qualifier in enumerate(self._qualifiers):
            columns = same[place] or [number for number in self._like_columns(qualifier, other) if number != key]
            if columns:
                self._check_cells(qualifier, other.cells[columns[0]].texts, found)
            elif qualifier.is_year or qualifier.is_scope:
                self._check_context(qualifier, other, found)
        if self._has_local_keys and not any(each.kind for each in self._qualifiers):
            self._drop_namesakes([""] * len(self._keys), other, found)
        return {record: own for record, own in found.items() if own}

    def in_period(self, record: int, theirs: Set[str]) -> bool | None:
        """Whether figures of these years are of the record's year. None if either side states no year."""
        dating = (each for each in self._qualifiers if each.is_year and (each.is_scope or self._is_period(each.header)))
        ours = {year for each in dating for year in years_in(each.texts[record])}
        return not ours.isdisjoint(theirs) if ours and theirs else None

    def _is_period(self, header: Header) -> bool:
        return len(header.words) == 1 and not header_words(header).isdisjoint(self._settings["periods"].split())

    def _words(self, column: Column) -> set[str]:
        return header_words(self._matcher.reader.read(column.path or (column.name,)))

    def _qualifier(self, column: Column, texts: Sequence[str]) -> _Qualifier | None:
        sample, own = spread_sample(texts, _SAMPLE), self._words(column)
        is_year = _are_years(sample)
        if not (is_year or mostly(text[0].isalpha() for text in sample)):
            return None
        kinds = self._settings["scopes"].split() + self._wider_places
        kind = next((word for word in kinds if word in own), "")
        if not kind and "state" in self._wider_places and self._names.are_members(sample, "state"):
            kind = "state"
        pairs = {(key, text) for key, text in zip(self._keys, texts) if text}
        tells_keys_apart = len(pairs) > len({key for key, _ in pairs})
        is_scope = bool(kind) or tells_keys_apart or len(set(filter(None, texts))) == 1
        header = self._matcher.reader.read(column.path or (column.name,))
        return _Qualifier(header, texts, is_year, "" if is_year else kind, is_scope)

    def _like_columns(self, qualifier: _Qualifier, other: Table) -> Iterator[int]:
        """The columns that say what a scope says under another header: "Season" for "Year", "Location" for "State"."""
        if not qualifier.is_scope or not (qualifier.is_year or qualifier.kind):
            return
        for number, (column, cells) in enumerate(zip(other.columns, other.cells)):
            sample = spread_sample(cells.texts, _SAMPLE)
            if not qualifier.is_year:
                if self._names.are_members(sample, qualifier.kind):
                    yield number
            elif _are_years(sample) and (
                column.role == "group" or self._is_period(self._matcher.reader.of_column(column))
            ):
                yield number

    def _check_cells(self, qualifier: _Qualifier, theirs: Sequence[str], found: Confirmations) -> None:
        our_values, their_values = (
            {self._names.plain(text) for text in own} - {""} for own in (qualifier.texts, theirs)
        )
        # Two columns called "Status" may be about different things, so differing says nothing unless they share values.
        is_comparable = (
            qualifier.is_year
            or qualifier.kind
            or not our_values.isdisjoint(their_values)
            or len(our_values) == len(their_values) == 1 < len(theirs)
        )
        for record, rows in found.items():
            ours = qualifier.texts[record]
            for row in [row for row in rows if words(ours) and words(theirs[row])]:
                if self._agree(qualifier, ours, theirs[row]):
                    rows[row] += 1
                elif is_comparable:
                    del rows[row]

    def _check_context(self, qualifier: _Qualifier, other: Table, found: Confirmations) -> None:
        named = self._named(qualifier, other)
        address = f" {' '.join(words(f'{other.context.url or other.context.source}'))} "

        @cache
        def agrees(ours: str) -> bool | None:
            if named:
                return any(self._agree(qualifier, ours, each) for each in named)
            spellings = self._names.spellings(ours, qualifier.kind)
            return any(f" {each} " in address for each in spellings) or None

        unconfirmed = {}
        for record, rows in found.items():
            verdict = agrees(qualifier.texts[record]) if words(qualifier.texts[record]) else None
            if verdict:
                found[record] = {row: count + 1 for row, count in rows.items()}
            elif verdict is None:
                unconfirmed[record] = rows
            elif qualifier.is_scope:
                rows.clear()
        if qualifier.kind and self._wider_places:
            self._drop_namesakes(qualifier.texts, other, unconfirmed)

    def _named(self, qualifier: _Qualifier, other: Table) -> Set[str]:
        """The values of the qualifier's sort that the table's labels name. The nearest label that has any decides."""
        known, keys = set(qualifier.texts), set(self._keys)
        for label in reversed(labels_of(other)):
            if qualifier.is_year:
                named = years_in(label)
            else:
                named = self._names.members_in([label], qualifier.kind, keys, known)
            if named:
                return named
        # Running text often names other places in passing, so it counts only if it names just one.
        named = self._names.members_in([other.context.before], qualifier.kind, keys) if qualifier.kind else set()
        return named if len(named) == 1 else set()

    def _drop_namesakes(self, scopes: Sequence[str], other: Table, found: Confirmations) -> None:
        """A table that does not say where its places are must share most of its own, or most of the user's."""
        scopes_by_key = defaultdict(set)
        for scope, key in zip(scopes, self._keys):
            scopes_by_key[key].add(scope)
        shared, least = {self._keys[record] for record in found}, self._settings["min_shared"]
        has_ours, is_ours = len(shared) >= least * len(scopes_by_key), len(shared) >= least * len(other)
        for record, rows in found.items():
            if not (has_ours or is_ours) or len(scopes_by_key[self._keys[record]] - {""}) > 1:
                rows.clear()

    def _agree(self, qualifier: _Qualifier, ours: str, theirs: str) -> bool:
        if not qualifier.is_year:
            return self._names.agree(ours, theirs, qualifier.kind)
        one, other = years_in(ours), years_in(theirs)
        # The season 2008-09 agrees with 2009, but not with 2009-10.
        return one <= other or other <= one


def _are_years(sample: Sequence[str]) -> bool:
    return mostly(_PERIOD.fullmatch(text.strip()) and years_in(text) for text in sample)
