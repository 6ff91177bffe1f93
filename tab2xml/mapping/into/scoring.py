"""How well each column of a table fits each field, by its header and by its values."""

import re
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tab2xml.mapping.headers import NUMBER_TYPES, Header
from tab2xml.mapping.into.fields import Field, SchemaMapping
from tab2xml.mapping.into.lexical import Converter
from tab2xml.mapping.matcher import HeaderMatcher
from tab2xml.mapping.unpivot import VALUE
from tab2xml.mapping.vocabulary import Word, plain_words
from tab2xml.model.operations import keep_records, key_column
from tab2xml.model.table import Column, Table
from tab2xml.settings import Rules
from tab2xml.text.lexicon import Lexicon
from tab2xml.text.words import folded, singulars

_CLAUSE_BREAK = re.compile(r"[.;:,\"“”]\s|[\"“”]|\.$| or |\be\.g\.")
_LONGEST_CLAUSE = 6
_SAMPLE = 24
# Only to put one of two equal columns first: the earlier listed, the key for a name, or words for a text.
_NUDGE = 0.001


class Fit(NamedTuple):
    field: Field
    column: int
    score: float
    is_guess: bool = False
    """Whether it rests on the column's place in the table alone, and so says nothing of what the table is about."""


class _Target(NamedTuple):
    """A field, and the headers that its column could have."""

    field: Field
    headers: list[tuple[Header, float]]
    qualified: Header
    """Its name after that of its record: "Country code" for a country's `code`."""
    keys: set[Hashable]
    documented: set[str]
    names_record: bool
    expects: str | None
    """`number` or `date`, by its type or else by its name."""


class Scorer:
    """One for each mapping. It remembers what each header fits, as the pages of a batch share most of theirs."""

    def __init__(self, mapping: SchemaMapping, rules: Rules) -> None:
        self._settings = rules.section("align")["into"]
        self._scores = self._settings["scores"]
        self._matcher, self._lexicon = rules.built(HeaderMatcher), rules.built(Lexicon)
        self._reader, self._converter = self._matcher.reader, rules.built(Converter)
        self._spine = mapping.schema.record_path
        self._listed = [each for each in mapping.fields if each.origin.headers]
        self._targets = [self._target(each) for each in mapping.fields if each.origin.is_open and not each.is_per_page]
        self._by_header = lru_cache(maxsize=2**12)(self._wordings)

    def by_headers(self, table: Table) -> Iterator[Fit]:
        """The fits that a header speaks for. Values can weaken them."""
        sample, key = _sample(table), key_column(table)
        for number, column in enumerate(table.columns):
            yield from self.as_listed(number, column)
            wordings: dict[int, float] = {}
            for header, weight in self._headers(column, table):
                for at, wording in self._by_header(header):
                    wordings[at] = max(wordings.get(at, 0.0), wording * weight)
            for at, wording in wordings.items():
                target = self._targets[at]
                score = wording * self._agreement(target, sample, number, wording)
                yield Fit(target.field, number, score + _NUDGE * (target.names_record and number == key))

    def as_listed(self, number: int, column: Column) -> Iterator[Fit]:
        """The fields whose mapping lists this column's header, or one that means the same. They outrank all others."""
        header = self._reader.of_column(column)
        for field in self._listed:
            for place, listed in enumerate(field.origin.headers or ()):
                likeness = self._matcher.compare(self._reader.read((listed,)), header)
                if folded(listed) == folded(column.name):
                    yield Fit(field, number, 3 - _NUDGE * place)
                elif likeness.same or (likeness.conflict == "scale" and likeness._replace(conflict=None).same):
                    yield Fit(field, number, 1 + likeness.wording)

    def by_values(self, table: Table, fields: set[Field], columns: Sequence[int]) -> Iterator[Fit]:
        """The fits of the fields and columns that no header has settled."""
        sample, key = _sample(table), key_column(table)
        for number in columns:
            column, texts = table.columns[number], set(filter(None, sample.cells[number].texts))
            words = self._reader.of_column(column).words
            for target in self._targets if texts else ():
                if target.field in fields and not self._has_other_unit(target, column):
                    has_members = self._holds_its_values(target, sample, number, texts)
                    if target.names_record and number == key and column.type == "string":
                        is_guess = not (has_members or self._is_about_records(table))
                        yield Fit(target.field, number, self._scores["key"], is_guess)
                    elif has_members:
                        yield Fit(
                            target.field, number, self._scores["values" if target.field.type.is_free_text else "listed"]
                        )
                    elif self._is_its_form(target, words, sample, number):
                        yield Fit(target.field, number, self._scores["form"], is_guess=True)

    def _target(self, field: Field) -> _Target:
        name, scores = field.node.name, self._scores
        owner = next(node for node in reversed(field.path) if node in self._spine)
        parents = [node.name for node in field.path[field.path.index(owner) + 1 : -1]]
        owned = {form for word in plain_words(owner.name) for form in (word, *singulars(word))}
        bare = " ".join(word for word in plain_words(name) if word not in owned)
        names_record = not parents and (bare or "name") in self._settings["naming"].split() and field.type.is_free_text
        texts = {bare: scores["qualified"], name: 1.0}
        if parents:
            texts |= {name: scores["unqualified"], f"{parents[-1]} {name}": 1.0}
        if names_record:
            texts = dict.fromkeys(self._settings["naming"].split(), scores["naming"]) | texts | {owner.name: 1.0}
        for clause in _CLAUSE_BREAK.split(field.node.documentation):
            if len(clause.split()) <= _LONGEST_CLAUSE:
                texts.setdefault(clause, scores["clause"])
        units = self._converter.stated_measure(field)[0]
        headers = [(self._reader.read((text,)), weight) for text, weight in texts.items() if text]
        headers = [(header._replace(units=header.units or units), weight) for header, weight in headers]
        qualified = self._reader.read((owner.name, name))
        keys = self._keys(qualified).union(*(self._keys(header) for header, _ in headers))
        keys |= {near for header, _ in headers for word in header.words for near in self._lexicon.related(word.text)}
        documented = {sense for word in self._reader.read((field.node.documentation,)).words for sense in _senses(word)}
        expects = "number" if field.type.is_number else "date" if field.type.kind in ("date", "year") else None
        expects = expects or self._lexicon.expected(" ".join(plain_words(name)))
        return _Target(field, headers, qualified, keys, documented, names_record, expects)

    def _keys(self, header: Header) -> set[Hashable]:
        return self._matcher.keys(header) | {sense for word in header.words for sense in _senses(word)}

    def _headers(self, column: Column, table: Table) -> Iterator[tuple[Header, float]]:
        """A column's header, and what else could name it."""
        yield self._reader.of_column(column), 1.0
        others = [column.path[-1:]] if column.path[1:] else []
        if column.role == "group" and not column.path:
            others += [(word,) for word in self._settings["grouping"].split()]
        if column.path == (VALUE,):
            others.append((table.caption or table.context.heading,))
        for path in others:
            yield self._reader.read(path, column.unit), self._scores["unqualified"]

    def _wordings(self, header: Header) -> list[tuple[int, float]]:
        """The number of each target that the header is at all like, and how much."""
        keys, found = self._keys(header), []
        telling = [_senses(word) for word in header.words if word.weight == 1]
        for at, target in enumerate(self._targets):
            wording = 0.0
            if not keys.isdisjoint(target.keys):
                wording = max(weight * self._wording(own, header, target.field) for own, weight in target.headers)
                if (likeness := self._matcher.compare(target.qualified, header)).same:
                    wording = max(wording, self._scores["qualified"] * likeness.wording)
            if telling and all(senses & target.documented for senses in telling):
                stated = self._reader.read((target.field.node.documentation,))
                if self._matcher.compare(stated, header).conflict in (None, "scale"):
                    wording = max(wording, self._scores["documented"])
            if wording >= self._scores["least"]:
                found.append((at, wording))
        return found

    def _wording(self, own: Header, header: Header, field: Field) -> float:
        likeness = self._matcher.compare(own, header)
        if likeness.conflict == "scale":
            return likeness.wording
        # An element's name seldom says that it is a percentage, but "% of voters" is not the voters.
        is_share = "%" in header.units and not own.units and not header.spelling.startswith(("%", "percent"))
        if is_share and field.type.kind != "integer":
            return self._matcher.compare(own, header._replace(units=own.units)).score * float(
                self._scores["unqualified"]
            )
        # However long the header, it is about the field if it only qualifies it: "Net sales by shop, all regions".
        is_qualified = likeness.relation == "related" and likeness.score and header.head not in likeness.unpaired
        if is_qualified and likeness.unpaired.isdisjoint(word.text for word in own.words):
            return max(likeness.score, float(self._scores["narrowed"]) + _NUDGE * likeness.score)
        return likeness.score

    def _agreement(self, target: _Target, sample: Table, number: int, wording: float) -> float:
        """From 0 to 1, how far the values bear a header out."""
        column, cells = sample.columns[number], sample.cells[number]
        is_plain = wording >= self._scores["plain"]
        if not target.field.type.is_free_text:
            share = self._converter.fit(target.field, column, cells, sample)
            if share >= self._scores["members"]:
                return 1.0
            # A column with the field's own name is taken whatever it holds, so that its cells are reported.
            return max(share, self._scores["unfit"]) if is_plain else share
        texts = list(filter(None, cells.texts))
        has_digits = 2 * sum(any(map(str.isdigit, text)) for text in texts) >= len(texts)
        is_unexpected = not has_digits if target.expects else column.type in ("date", "datetime")
        if (is_unexpected and not is_plain) or (target.names_record and column.type != "string"):
            return float(self._scores["unfit"])
        return 1 - _NUDGE * (has_digits and not target.expects)

    def _has_other_unit(self, target: _Target, column: Column) -> bool:
        own, found = target.headers[0][0].units, self._reader.of_column(column).units
        return bool(own and found and own.isdisjoint(found))

    def _holds_its_values(self, target: _Target, sample: Table, number: int, texts: set[str]) -> bool:
        """Whether the cells are those that the type lists or describes, or members of what the field is named for."""
        wanted, column = target.field.type, sample.columns[number]
        if column.type != "string":
            return False
        if wanted.enumeration or wanted.patterns:
            share = self._converter.fit(target.field, column, sample.cells[number], sample)
            return bool(share >= self._scores["members"] and any(map(str.isalpha, "".join(texts))))
        if not wanted.is_free_text or target.expects:
            return False
        own = self._reader.read((self._spine[-1].name if target.names_record else target.field.node.name,))
        # Under a header that names something else, countries may be opponents and colours may be teams.
        is_named = self._lexicon.names_attribute(" ".join(column.path)) == 1
        if (
            is_named
            and not target.names_record
            and not self._matcher.compare(own, self._reader.of_column(column)).score
        ):
            return False
        return bool(
            sum(self._lexicon.belongs(text, own.head) for text in texts) >= self._scores["members"] * len(texts)
        )

    def _is_its_form(self, target: _Target, words: Sequence[Word], sample: Table, number: int) -> bool:
        """Whether one of them is named by no more than the form that both have: "Year" for `releaseDate`."""
        column, forms = sample.columns[number], self._settings["bare"]
        form = "date" if any(_is_one_of([word], forms["date"]) for word in words) else None
        form = form or {"date": "date", "integer": "number", "decimal": "number"}.get(column.type)
        if (
            form is None
            or form != target.expects
            or self._agreement(target, sample, number, 0) < self._scores["members"]
        ):
            return False
        is_bare_field = _is_one_of(self._reader.read((target.field.node.name,)).words, forms[form])
        is_bare_column = _is_one_of(words, forms[form]) if words else form == "date" and not column.path
        return is_bare_column or (is_bare_field and (form == "date" or column.type in NUMBER_TYPES))

    def _is_about_records(self, table: Table) -> bool:
        """Whether the texts around a table, or its headers, use the name of the repeating element."""
        around = (table.caption, table.context.heading, table.context.title, *(each.name for each in table.columns))
        senses = {sense for text in around for word in self._reader.read((text,)).words for sense in _senses(word)}
        return any(_senses(word) & senses for word in self._reader.read((self._spine[-1].name,)).words[-1:])


def _senses(word: Word) -> set[str]:
    return {word.text, *singulars(word.text), *word.meanings}


def _is_one_of(words: Sequence[Word], listed: str) -> bool:
    return len(words) == 1 and not _senses(words[0]).isdisjoint(listed.split())


def _sample(table: Table) -> Table:
    return table if len(table) <= _SAMPLE else keep_records(table, range(0, len(table), -(-len(table) // _SAMPLE)))
