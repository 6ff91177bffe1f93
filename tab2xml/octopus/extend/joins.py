"""Which row of another table goes with each record."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tab2xml.model.operations import key_column
from tab2xml.model.table import Table
from tab2xml.octopus.extend.keys import KeyMatcher, Keys
from tab2xml.octopus.store.entries import labels_of
from tab2xml.settings import Rules
from tab2xml.text.words import folded
from tab2xml.values.missing import MissingMarks


class Join(NamedTuple):
    column: int
    """The other table's column that has the keys."""
    jaccard: float
    rows: Mapping[int, Sequence[int]]
    """The rows that fit each record best."""


class Joiner:
    """Joins other tables to one table's key column."""

    def __init__(self, table: Table, key: int, rules: Rules) -> None:
        texts = table.cells[key].texts
        self._keys = Keys(rules)
        self._matcher = KeyMatcher(map(self._keys.of, texts), self._keys.shortest_fuzzy)
        self._few_keys: int = rules.section("search")["keys"]["few"]
        self._missing = rules.built(MissingMarks)
        self._other_cells = [set(map(folded, row)) - {folded(row[key]), ""} for row in table.rows]
        self._records: dict[str, list[int]] = {}
        for record, text in enumerate(texts):
            self._records.setdefault(self._keys.of(text).plain, []).append(record)
        self.search_texts = list(map(self._keys.search_text, texts))

    def join(self, other: Table) -> Join | None:
        """By the column that has most of the keys. An infobox's key is its caption, or its page's heading or title."""
        naming = [*(cells.texts for cells in other.cells), *([label] for label in labels_of(other) if len(other) == 1)]
        columns = [list(map(self._keys.of, texts)) for texts in naming]
        matches = list(map(self._matcher.rows, columns))
        column = max(range(len(matches)), key=lambda place: len(matches[place]))
        matched, cells = matches[column], columns[column]
        if not matched or (len(matched) == 1 and self._is_coincidence(other, column)):
            return None
        rows = {}
        for plain, own in matched.items():
            said = {row: {folded(each.texts[row]) for each in other.cells} for row in own}
            for record in self._records[plain]:
                fits = [(len(self._other_cells[record] & said[row]), cells[row].plain == plain) for row in own]
                best = max(fits)
                rows[record] = [row for row, fit in zip(own, fits) if fit == best]
        either = len(self._matcher) + len({cell.plain for cell in cells}) - len(matched)
        return Join(column, len(matched) / either, rows)

    def _is_coincidence(self, other: Table, column: int) -> bool:
        """Whether one shared key is likelier a namesake, as the town of San Marino is to a long list of countries."""
        if len(other) == 1 or len(self._matcher) == 1:
            return False
        return len(self._matcher) > self._few_keys or column != key_column(other)

    def answers(self, join: Join, values: Sequence[str]) -> dict[int, int]:
        """The row with each record's value. Where its rows disagree, a record has none."""
        found = {}
        for record, rows in join.rows.items():
            filled = [row for row in rows if values[row] not in self._missing]
            if len({folded(values[row]) for row in filled}) == 1:
                found[record] = filled[0]
        return found
