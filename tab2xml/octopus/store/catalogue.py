"""The questions that the operators ask of a lake, within one transaction."""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tab2xml.model.table import Table
from tab2xml.octopus.store.entries import SearchFields
from tab2xml.octopus.store.fts import storable
from tab2xml.octopus.store.semantics import Semantics
from tab2xml.output.json import read_json
from tab2xml.settings import Rules

_AMONG = "(SELECT value FROM json_each(?))"


class StoredTable(NamedTuple):
    id: str
    page: int
    table: Table


class Catalogue:
    """Tables go by their number in the lake. An `expression` is FTS5 syntax, made by `fts.py`."""

    def __init__(self, database: sqlite3.Connection, semantics: Semantics, rules: Rules) -> None:
        self._execute = database.execute
        self.semantics = semantics
        self.rules = rules
        self.settings = rules.section("search")
        totals: tuple[int, int] = self._execute("SELECT pages, tables FROM totals").fetchone()
        self.page_count, self.table_count = totals

    def number_of(self, id: str) -> int | None:
        found = self._execute("SELECT number FROM tables WHERE id = ?", (storable(id),)).fetchone()
        return found[0] if found else None

    def stored(self, number: int) -> StoredTable:
        query = "SELECT id, page, json FROM tables JOIN contents USING (number) WHERE number = ?"
        id, page, content = self._execute(query, (number,)).fetchone()
        return StoredTable(id, page, read_json(content)[0])

    def page_text(self, page: int) -> str:
        text: str = self._execute("SELECT text FROM pages WHERE number = ?", (page,)).fetchone()[0]
        return text

    def best(self, expression: str, limit: int, weights: Mapping[str, float] | None = None) -> dict[int, float]:
        """The tables that match best, with FTS5's BM25 score."""
        by_field = [weights[field] if weights else 1.0 for field in SearchFields._fields]
        query = f"""SELECT rowid, -bm25(table_words{", ?" * len(by_field)}) AS score FROM table_words
            WHERE table_words MATCH ? ORDER BY score DESC, rowid LIMIT ?"""
        return dict(self._execute(query, (*by_field, expression, limit)))

    def best_pages(self, expression: str, limit: int) -> dict[int, float]:
        """The pages whose text outside their tables matches best."""
        query = "SELECT rowid, -rank FROM page_words WHERE page_words MATCH ? ORDER BY rank LIMIT ?"
        return dict(self._execute(query, (expression, limit)))

    def matching(self, expression: str) -> set[int]:
        rows = self._execute("SELECT rowid FROM table_words WHERE table_words MATCH ?", (expression,))
        return {number for (number,) in rows}

    def count_tables(self, expression: str) -> int:
        return self._count("table_words", expression)

    def count_pages(self, expression: str) -> int:
        return self._count("page_words", expression)

    def _count(self, index: str, expression: str) -> int:
        count: int = self._execute(f"SELECT count(*) FROM {index} WHERE {index} MATCH ?", (expression,)).fetchone()[0]
        return count

    def mentions(self, stem: str, numbers: Iterable[int]) -> Iterable[tuple[int, str, int]]:
        """How often a stem is in each field of these tables."""
        query = f"SELECT doc, col, count(*) FROM table_mentions WHERE term = ? AND +doc IN {_AMONG} GROUP BY doc, col"
        return self._execute(query, (stem, json.dumps(list(numbers))))

    def lengths(self, numbers: Iterable[int]) -> dict[int, Sequence[int]]:
        """The length of each field of these tables."""
        columns = ", ".join(f"{field}_length" for field in SearchFields._fields)
        rows = self._execute(
            f"SELECT number, {columns} FROM tables WHERE number IN {_AMONG}", (json.dumps([*numbers]),)
        )
        return {row[0]: row[1:] for row in rows}

    def usual_lengths(self) -> Sequence[float]:
        """The mean length of each field, among the tables that have it."""
        means = ", ".join(f"1.0 * {field}_length / max(1, {field}_filled)" for field in SearchFields._fields)
        return tuple(self._execute(f"SELECT {means} FROM totals").fetchone())

    def pages_of(self, numbers: Iterable[int]) -> dict[int, int]:
        return dict(
            self._execute(f"SELECT number, page FROM tables WHERE number IN {_AMONG}", (json.dumps([*numbers]),))
        )

    def tables_on(self, page: int) -> list[int]:
        return [number for (number,) in self._execute("SELECT number FROM tables WHERE page = ? ORDER BY 1", (page,))]
