"""Which rows of another table go with each record."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence, Set
from functools import cache, partial
from typing import NamedTuple

from tab2xml.mapping.headers import Header
from tab2xml.model.operations import key_column
from tab2xml.model.table import NUMBERS, Cells, Table
from tab2xml.octopus.extend.key_matcher import KeyMatcher
from tab2xml.octopus.extend.keys import KeyReader
from tab2xml.octopus.extend.names import Names, years_in
from tab2xml.octopus.extend.qualifiers import Qualifiers
from tab2xml.octopus.store.entries import labels_of
from tab2xml.settings import Rules
from tab2xml.text.total_words import TotalWords
from tab2xml.text.words import folded, unaccented, words
from tab2xml.values.missing import MissingMarks

_COLUMNS_TRIED = 2


class Join(NamedTuple):
    column: int
    """The other table's column that has the keys."""
    jaccard: float
    rows: Mapping[int, Sequence[int]]
    """The rows that fit each record best."""
    confirmed: Mapping[int, int]
    """How many of each record's other cells those rows or their page confirm."""
    years: Set[str]
    """The years that the table's labels name."""


class Answer(NamedTuple):
    row: int
    confirmed: int


class Joiner:
    """Joins other tables to one table's key column."""

    def __init__(self, table: Table, key: int, rules: Rules) -> None:
        self._reader, self._names = KeyReader(rules), Names(rules)
        self._total_words, self._missing = rules.built(TotalWords), rules.built(MissingMarks)
        self._few_keys: int = rules.section("search")["keys"]["few"]
        texts = ["" if record in table.totals else text for record, text in enumerate(table.cells[key].texts)]
        self._keys = keys = list(map(self._reader.of, texts))
        self._matcher = KeyMatcher(keys, rules)
        self._kinds = frozenset(words(table.columns[key].name))
        self._qualifiers = Qualifiers(table, key, [each.plain for each in keys], rules)
        years = years_in(" ".join(labels_of(table)))
        self._other_cells = [{*map(folded, row), *years} - {folded(row[key]), ""} for row in table.rows]
        self._records: defaultdict[str, list[int]] = defaultdict(list)
        for record, each in enumerate(keys):
            self._records[each.plain].append(record)
        self.search_texts = list(map(self._reader.search_text, texts))
        self._longest_words = {max(words(unaccented(text)), key=len, default="") for text in self.search_texts} - {""}
        self._has_numbers = any(each.plain[:1].isdigit() for each in keys)

    def likely_columns(self, other: Table, least: int = 1) -> list[int]:
        """The columns that seem to hold most keys, and at least `least`. Reading every cell as a key would be slow."""
        counts = Counter(
            {
                number: len(self._longest_words.intersection(words(unaccented(" ".join(cells.texts)))))
                for number, cells in enumerate(other.cells)
                if self._has_numbers or any(isinstance(value, str) for value in cells.values)
            }
        )
        least = max(1, min(least, len(self._longest_words)))
        return [number for number, count in counts.most_common(_COLUMNS_TRIED) if count >= least]

    def join(self, other: Table) -> Join | None:
        """By the column that has most of the keys. An infobox's key is its caption, or its page's heading or title."""
        naming = [*(cells.texts for cells in other.cells), *([label] for label in labels_of(other) if len(other) == 1)]
        tried = {*self.likely_columns(other), key_column(other) or 0, *range(len(other.cells), len(naming))}
        matches = [
            self._matches(other, number, texts) if number in tried else {} for number, texts in enumerate(naming)
        ]
        column = max(range(len(matches)), key=lambda place: len(matches[place]), default=0)
        matched = matches[column] if matches else {}
        if not matched or (len(matched) == 1 and self._is_coincidence(other, column)):
            return None
        candidates = {record: own for plain, own in matched.items() for record in self._records[plain]}
        said = cache(lambda row: {folded(each.texts[row]) for each in other.cells})
        rows, confirmed = {}, {}
        for record, counts in self._qualifiers.confirmations(other, column, candidates).items():
            fits = {
                row: (count, len(self._other_cells[record] & said(row)), self._has_key(record, naming[column][row]))
                for row, count in counts.items()
            }
            best = max(fits.values())
            rows[record], confirmed[record] = [row for row, fit in fits.items() if fit == best], best[0]
        either = len(self._matcher) + len(set(naming[column])) - len(matched)
        return Join(column, len(matched) / either, rows, confirmed, years_in(" ".join(labels_of(other))))

    def answers(self, join: Join, header: Header, cells: Cells) -> dict[int, Answer]:
        """The row with each record's value. Where its rows disagree, a record has none."""
        found, own_years = {}, years_in(" ".join(header.period))
        for record, rows in join.rows.items():
            filled = [row for row in rows if cells.texts[row] not in self._missing]
            if len({folded(cells.texts[row]) for row in filled}) != 1:
                continue
            # Numbers are taken to be of the year in their title, unless the row itself has been confirmed.
            is_dated_by_title = isinstance(cells.values[filled[0]], NUMBERS) and not join.confirmed[record]
            years = own_years or (join.years if is_dated_by_title else set())
            in_period = self._qualifiers.in_period(record, years) if years else None
            if in_period is not False:
                found[record] = Answer(filled[0], join.confirmed[record] + bool(in_period))
        return found

    def _matches(self, other: Table, number: int, texts: Sequence[str]) -> dict[str, list[int]]:
        column = other.columns[number] if number < len(other.columns) else None
        cells = [self._reader.of("" if self._is_total(other, row, text) else text) for row, text in enumerate(texts)]
        kinds = self._kinds, frozenset(words(column.name) if column else ())
        return self._matcher.rows(cells, partial(self._allows, other), kinds)

    def _has_key(self, record: int, text: str) -> bool:
        return self._reader.of(text).plain == self._keys[record].plain

    def _is_total(self, other: Table, row: int, text: str) -> bool:
        # Older lakes and JSON files mark no totals, so a last row that is only called "Total" counts as one too.
        label = self._total_words.label(text) if 0 < row == len(other) - 1 else None
        return row in other.totals or (label is not None and not label.subject)

    def _allows(self, other: Table, aside: str, row: int) -> bool:
        """Whether a row may be meant by a key that adds this in brackets. It must have "Texas" for "Paris (Texas)"."""
        if not self._names.tells_apart(aside):
            return True
        texts = [*(cells.texts[row] for cells in other.cells), *labels_of(other)]
        return any(len(text) > 1 and self._names.agree(aside, text, "state") for text in texts)

    def _is_coincidence(self, other: Table, column: int) -> bool:
        """Whether one shared key is likelier a namesake, as the town of San Marino is to a long list of countries."""
        if len(other) == 1 or len(self._matcher) == 1:
            return False
        return len(self._matcher) > self._few_keys or column != key_column(other)
