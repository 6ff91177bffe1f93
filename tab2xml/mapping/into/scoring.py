"""How well each column of a table fits each field, by its header and by its values."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tab2xml.mapping.headers import LONGEST_HEADER, Header
from tab2xml.mapping.into.fields import Field, SchemaMapping
from tab2xml.mapping.into.lexical import Converter
from tab2xml.mapping.into.targets import FieldTarget, keys_of, senses, target_of
from tab2xml.mapping.likeness import spread_sample
from tab2xml.mapping.matcher import HeaderMatcher
from tab2xml.mapping.unpivot import VALUE
from tab2xml.model.memo import Memo
from tab2xml.model.operations import key_column
from tab2xml.model.table import NUMBER_TYPES, Cells, Column, Table
from tab2xml.output.xml.parsing import XML_NAMESPACE
from tab2xml.settings import Rules
from tab2xml.text.lexicon import Lexicon
from tab2xml.text.words import folded, words

_SAMPLE = 12
# Only to put one of two equal columns first: the earlier listed, the key for a name, or words for a text.
_NUDGE = 0.001
# What a mapping file lists outranks all that is inferred, which scores at most 1.
LISTED_BY_MEANING, LISTED = 2, 4


class Fit(NamedTuple):
    field: Field
    column: int
    score: float
    is_guess: bool = False
    """Whether it rests on the column's place in the table alone, and so says nothing of what the table is about."""


class Scorer:
    """One for each mapping. It remembers what each header fits, as the pages of a batch share most of theirs."""

    def __init__(self, mapping: SchemaMapping, rules: Rules) -> None:
        self._settings = rules.section("align")["into"]
        self._scores: dict[str, float] = self._settings["scores"]
        self._matcher, self._lexicon = rules.built(HeaderMatcher), rules.built(Lexicon)
        self._reader, self._converter = self._matcher.reader, rules.built(Converter)
        self._record = senses(self._reader.read((mapping.schema.record.name,)).words[-1:])
        self._naming, self._not_naming, self._othering = (
            frozenset(self._settings[name].split()) for name in ("naming", "not_naming", "othering")
        )
        self._listed = [each for each in mapping.fields if each.origin.headers]
        wanted = [each for each in mapping.fields if each.origin.is_open and not each.is_per_page]
        # `xml:lang` is the language of an element's text, and not what a column headed "Language" says.
        wanted = [each for each in wanted if each.node.namespace != XML_NAMESPACE]
        self._targets = [target_of(each, mapping.schema.record_path, rules) for each in wanted]
        most = max(self._scores[name] for name in ("key", "values", "listed"))
        self._most_by_values = [
            most * bool(each.names_record or each.members or each.field.type.is_telling) for each in self._targets
        ]
        self._near = lru_cache(maxsize=2**12)(self._near_targets)
        self._wordings = lru_cache(maxsize=2**12)(self._wordings_of)
        self._listings = Memo[tuple[str, Header], list[tuple[Field, float]]](lambda key: self._listings_of(*key), 2**12)

    def has_like_header(self, table: Table) -> bool:
        return any(self.is_listed(each) or self._wordings(self._reader.of_column(each)) for each in table.columns)

    def ceiling(self, table: Table) -> float:
        """The most that an assignment of this table can score. Its texts tell that, so it may still be raw."""
        headers = list(map(self._reader.of_column, table.columns))
        listings = sum(len(self._listings[each.name, own]) for each, own in zip(table.columns, headers) if self._listed)
        others = [header for at, own in enumerate(headers) for header, _ in self._other_headers(at, own, table)]
        near = set().union(*map(self._near, headers + others))
        if not (near or listings):
            return 0.0
        return listings + sum(1 if at in near else most for at, most in enumerate(self._most_by_values))

    def is_listed(self, column: Column) -> bool:
        return bool(self._listed and self._listings[column.name, self._reader.of_column(column)])

    def by_headers(self, table: Table, key: int | None) -> Iterator[Fit]:
        """The fits that a header speaks for. Values can weaken them. `key` is the table's `name_column`."""
        headers = list(map(self._reader.of_column, table.columns))
        wordings: dict[int, dict[int, float]] = defaultdict(dict)
        for number, column in enumerate(table.columns):
            for field, score in self._listings[column.name, headers[number]] if self._listed else ():
                yield Fit(field, number, score)
            for header, weight in [(headers[number], 1.0), *self._other_headers(number, headers[number], table)]:
                for at, wording in self._wordings(header):
                    wordings[at][number] = max(wordings[at].get(number, 0.0), wording * weight)
        for at, by_column in wordings.items():
            target = self._targets[at]
            if len(by_column) > 1 and not target.names_record:
                # "UK sales" is no more the sales than "South Korea sales" is, though it has fewer other words.
                qualified = [number for number in by_column if self._qualifies(headers[number], target)]
                by_column |= dict.fromkeys(qualified, max(map(by_column.__getitem__, qualified), default=0.0))
            for number, wording in by_column.items():
                is_plain = wording >= self._scores["plain"]
                score = wording * self._agreement(target, table, number, is_plain)
                if number == key and not is_plain and self._lacks_head(headers[number], target):
                    # What names the records is no type or code of theirs: "Ride" is not the `rideType`.
                    score *= self._scores["unfit"]
                elif target.names_record and key is not None:
                    # "Trade name" is less likely to be the name than the key column is, whatever heads that.
                    is_sure = is_plain or self._is_headed_by(headers[number], self._record)
                    score = score + _NUDGE if number == key else score * (1 if is_sure else self._scores["unfit"])
                if score >= self._scores["least"]:
                    yield Fit(target.field, number, score)

    def by_values(self, table: Table, key: int | None, fields: set[Field], columns: Sequence[int]) -> Iterator[Fit]:
        """The fits of the fields and columns that no header has settled."""
        targets = [each for each in self._targets if each.field in fields]
        for number in columns if targets else ():
            column, header = table.columns[number], self._reader.of_column(table.columns[number])
            texts = {text.lower() for text in spread_sample(table.cells[number].texts, _SAMPLE)}
            form = "date" if self._is_bare(header, "date") or column.type == "date" else None
            form = form or ("number" if column.type in NUMBER_TYPES else None)
            for target in targets if texts else ():
                has_members = len(target.members & texts) >= self._scores["members"] * len(texts)
                if target.names_record and number == key and column.type == "string":
                    is_guess = not (has_members or self._is_about_records(table))
                    yield Fit(target.field, number, self._scores["key"], is_guess)
                elif has_members and (target.names_record or not self._names_another(target, column, header)):
                    yield Fit(target.field, number, self._scores["values"])
                elif column.type == "string" and target.field.type.is_telling:
                    if any(map(str.isalpha, "".join(texts))) and self._agreement(target, table, number) == 1:
                        yield Fit(target.field, number, self._scores["listed"])
                elif form and form == target.expects and self._is_named_by_form(target, header, form):  # noqa: SIM102
                    if self._agreement(target, table, number) == 1:
                        score = self._scores["form"] + _NUDGE * self._is_bare(target.name, form)
                        yield Fit(target.field, number, score, is_guess=True)

    def name_column(self, table: Table) -> int | None:
        """The key column, passing over codes and figures such as `88.1 FM`, which name nothing. `RTX 3080` does."""
        places = list(range(len(table.columns)))
        while (key := key_column(table)) is not None:
            texts = spread_sample(table.cells[key].texts, _SAMPLE)
            digits, letters = (sum(map(is_kind, "".join(texts))) for is_kind in (str.isdigit, str.isalpha))
            is_code = self._is_headed_by(self._reader.of_column(table.columns[key]), self._not_naming)
            if not is_code and (letters > digits or (letters and not any(text[0].isdigit() for text in texts))):
                return places[key]
            del places[key]
            columns, cells = table.columns[:key] + table.columns[key + 1 :], table.cells[:key] + table.cells[key + 1 :]
            table = replace(table, columns=columns, cells=cells)
        return None

    def _is_headed_by(self, header: Header, words: Set[str]) -> bool:
        return not words.isdisjoint(senses([self._reader.vocabulary.word(header.head)]))

    def _listings_of(self, name: str, header: Header) -> list[tuple[Field, float]]:
        """The fields whose mapping lists this header, or one that means the same."""
        found = []
        for field in self._listed:
            for place, listed in enumerate(field.origin.headers or ()):
                if folded(listed) == folded(name):
                    found.append((field, LISTED + 1 / (1 + place)))
                    continue
                likeness = self._matcher.compare(self._reader.read((listed,)), header)
                if likeness.same_but_for_scale:
                    found.append((field, LISTED_BY_MEANING + likeness.wording))
        return found

    def _qualifies(self, header: Header, target: FieldTarget) -> bool:
        """Whether the header is the field's name with more words."""
        likeness = self._matcher.compare(target.name, header)
        has_more = any(word.text in likeness.unpaired and word.weight == 1 for word in header.words)
        return has_more and likeness.relation == "related"

    def _lacks_head(self, header: Header, target: FieldTarget) -> bool:
        """Whether the header lacks the head of the field's name, where another field is the records' name."""
        has_rival = not target.names_record and any(each.names_record for each in self._targets)
        return has_rival and target.name.head in self._matcher.compare(target.name, header).unpaired

    def _other_headers(self, number: int, header: Header, table: Table) -> Iterator[tuple[Header, float]]:
        """What could name a column, besides its whole header."""
        column, cells = table.columns[number], table.cells[number]
        others = [column.path[-1:]] if column.path[1:] else []
        if column.role == "group" and not column.path:
            others += [(word,) for word in self._settings["grouping"].split()]
        # "State/Province" is one or the other, unless the cells hold both. Over figures, "Cases/day" is a rate.
        texts = spread_sample(cells.texts, _SAMPLE) if "/" in column.name else []
        if texts and not any("/" in text or _is_figure(text) for text in texts):
            others += [(part,) for part in "".join(column.path[-1:]).split("/")]
        if column.path == (VALUE,):
            others.append((table.caption or table.context.heading,))
        for path in others:
            inner = self._reader.read(path, column.unit)
            # The main attribute's period and denominator still hold.
            yield inner._replace(period=header.period, per=header.per or inner.per), self._scores["unqualified"]

    def _near_targets(self, header: Header) -> list[int]:
        """The numbers of the targets that are worth comparing with the header."""
        keys = keys_of(header, self._matcher)
        return [at for at, each in enumerate(self._targets) if keys & each.keys]

    def _wordings_of(self, header: Header) -> list[tuple[int, float]]:
        """The number of each target that the header is like, and how much."""
        scored = ((at, self._best_wording(self._targets[at], header)) for at in self._near(header))
        return [(at, wording) for at, wording in scored if wording >= self._scores["least"]]

    def _best_wording(self, target: FieldTarget, header: Header) -> float:
        found = [weight * self._wording(own, header, target.field) for own, weight in target.headers]
        if (likeness := self._matcher.compare(target.qualified, header)).same_but_for_scale:
            found.append(self._scores["qualified"] * likeness.wording)
        telling, documented = [word for word in header.words if word.weight == 1], senses(target.documentation.words)
        is_documented = telling and all(senses([word]) & documented for word in telling)
        if is_documented and self._matcher.conflict(target.documentation, header) in (None, "scale"):
            found.append(self._scores["documented"])
        return max(found)

    def _wording(self, own: Header, header: Header, field: Field) -> float:
        weight = 1.0
        # An element's name seldom says that it is a percentage, but "% of voters" is not the voters.
        is_share = "%" in header.units and not own.units and not header.spelling.startswith(("%", "percent"))
        if is_share and field.type.kind != "integer":
            header, weight = header._replace(units=own.units), self._scores["unqualified"]
        likeness = self._matcher.compare(own, header)
        if likeness.conflict not in (None, "scale") or likeness.unpaired & self._othering:
            return 0.0
        # "Place" is a rank or a location, so its values must bear it out.
        if likeness.relation == "synonym" and any(len(word.meanings) > 1 for word in header.words):
            weight *= self._scores["unqualified"]
        # However long the header, it is about the field if it only qualifies it: "Net sales by shop, all regions".
        is_narrower = likeness.relation == "related" and header.head not in likeness.unpaired
        if is_narrower and all(word.filler or senses([word]) & senses(header.words) for word in own.words):
            return weight * max(likeness.wording, self._scores["narrowed"] + _NUDGE * likeness.wording)
        return weight * likeness.wording

    def _agreement(self, target: FieldTarget, table: Table, number: int, is_plain: bool = False) -> float:
        """From 0 to 1, how far the values bear a fit out. `is_plain` says that the header is plainly the field's."""
        column, cells = table.columns[number], table.cells[number]
        if not target.field.type.is_free_text:
            step = len(table) // _SAMPLE or 1
            share = self._converter.fit(target.field, column, Cells(cells.texts[::step], cells.values[::step]), table)
            # A column with the field's own name is taken whatever it holds, so that its cells are reported.
            return 1.0 if share >= self._scores["members"] else max(share, self._scores["unfit"] * is_plain)
        texts = spread_sample(cells.texts, _SAMPLE)
        has_digits = column.type != "string" or 2 * sum(map(_is_figure, texts)) >= len(texts)
        is_unexpected = not has_digits if target.expects else column.type in ("date", "datetime")
        if (is_unexpected and not is_plain) or (target.names_record and column.type != "string"):
            return self._scores["unfit"]
        has_words = not has_digits and any(map(str.isalpha, "".join(texts)))
        return 1 - _NUDGE * (not has_words and not target.expects)

    def _names_another(self, target: FieldTarget, column: Column, header: Header) -> bool:
        """Under a header that names something else, countries may be opponents and colours may be teams."""
        is_named = self._lexicon.names_attribute(" ".join(column.path)) == 1 or self._is_headed_by(header, self._naming)
        return is_named and not self._matcher.compare(target.name, header).score

    def _is_named_by_form(self, target: FieldTarget, header: Header, form: str) -> bool:
        """Whether one of the two is named by no more than the form that both have: "Year" for `releaseDate`."""
        is_bare = self._is_bare(header, form) or self._is_bare(target.name, form)
        if header.period:
            return False
        units = target.name.units, header.units
        return (is_bare or (form == "date" and not header.spelling)) and not (
            all(units) and units[0].isdisjoint(units[1])
        )

    def _is_bare(self, header: Header, form: str) -> bool:
        return len(header.words) == 1 and not senses(header.words).isdisjoint(self._settings["bare"][form].split())

    def _is_about_records(self, table: Table) -> bool:
        """Whether the texts around a table, or its headers, use the name of the repeating element."""
        around = (table.caption, table.context.heading, table.context.title, *(each.name for each in table.columns))
        vocabulary = self._reader.vocabulary
        return not self._record.isdisjoint(
            senses(list(map(vocabulary.word, set(words(" ".join(text[:LONGEST_HEADER] for text in around))))))
        )


def _is_figure(text: str) -> bool:
    """Whether half its words have digits, as in `3 March` and `80 m (262 ft)`, but not in `Fiat Abarth 124`."""
    parts = text.split()
    return 2 * sum(any(map(str.isdigit, part)) for part in parts) >= len(parts)
