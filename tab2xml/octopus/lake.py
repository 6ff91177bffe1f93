"""`Lake`: the five operators, each one call and one transaction."""

import os
import sqlite3
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any, Self, get_args

from tab2xml.batch.documents import Failure
from tab2xml.batch.plan import Workers
from tab2xml.mapping.unite import United, union
from tab2xml.model.document import Options
from tab2xml.model.errors import InputError, UsageError
from tab2xml.model.memo import cached
from tab2xml.model.table import Table
from tab2xml.octopus.columns import projected, required_column
from tab2xml.octopus.context.values import ContextMethod, context_values, with_context
from tab2xml.octopus.extend.choice import ExtendMethod, extend
from tab2xml.octopus.input_tables import InputTable, TableLike, input_table, input_tables
from tab2xml.octopus.search.clusters import Clustering
from tab2xml.octopus.search.ranking import Ranker
from tab2xml.octopus.search.results import Hit, PreviewLine, preview, search
from tab2xml.octopus.store.catalogue import Catalogue
from tab2xml.octopus.store.database import connect, transaction
from tab2xml.octopus.store.fts import query_terms
from tab2xml.octopus.store.indexing import Indexed, index
from tab2xml.octopus.store.semantics import Semantics, load_model, model_name
from tab2xml.settings import Rules, load_rules
from tab2xml.sources import Specs
from tab2xml.text.words import search_words


class Lake:
    """A file of indexed tables, which `index` creates. Use it from one thread, and close it or use `with`.

    A table is given as a lake id, a page, a CSV or JSON file, or a `Table`. The keywords that `read` takes say how
    to read pages.
    """

    def __init__(
        self,
        path: str | PathLike[str],
        *,
        rules: str | PathLike[str] | Rules | None = None,
        warn: Callable[[str], object] = warnings.warn,
    ) -> None:
        """`warn` is told if the lake's embedding model cannot be used, or a topic is ambiguous."""
        self.path = Path(path)
        self._rules = load_rules(rules)
        self._warn = warn
        self._database: sqlite3.Connection | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __len__(self) -> int:
        with self._reading() as catalogue:
            return catalogue.table_count

    @property
    def model(self) -> str | None:
        """The name or folder of the lake's embedding model."""
        database = self._connected()
        with transaction(database, self.path):
            return model_name(database)

    @cached
    def _semantics(self) -> Semantics:
        return Semantics(self._connected(), self._warn)

    def close(self) -> None:
        if self._database:
            self._database.close()

    def index(
        self,
        sources: Specs = (),
        *,
        model: str | PathLike[str] | None = None,
        prune: bool = False,
        workers: Workers | None = None,
        watch: Callable[[Failure | None], object] = lambda _: None,
        watch_vectors: Callable[[int, int], object] = lambda _done, _total: None,
        **options: Any,
    ) -> Indexed:
        """Add pages, or `json` files of tables. A document that changed replaces its tables.

        One that fails does not raise: it is in the result's `failures`. `watch` is called after each document.
        `prune` removes the tables of pages that have none now, and of files deleted from the folders among `sources`.
        `model` is an embedding model's folder or name on the Hugging Face hub; the lake remembers it. With a model,
        each table that lacks a vector gets one, and `watch_vectors` is told how many of how many are done.
        """
        chosen, workers = self._options(options), workers or Workers()
        new_model = None if model is None else load_model(os.fspath(model), download=True)
        database = self._connected(create=True)
        with transaction(database, self.path, write=new_model is not None):
            if new_model:
                self._semantics.adopt(new_model)
            own_model = self._semantics.model()
        done = index(database, self.path, sources, chosen, workers, watch, prune)
        if own_model:
            from tab2xml.octopus.store.vectors import add_vectors

            done.embedded = add_vectors(
                database, self.path, own_model, workers.jobs or os.cpu_count() or 1, watch_vectors
            )
        return done

    def search(
        self, query: str, k: int = 10, *, ranker: Ranker = "default", clustering: Clustering = "default"
    ) -> list[Hit]:
        """The `k` best tables for a query in plain words, each with its cluster."""
        _check_count(k)
        _check_choice("--ranker", ranker, Ranker)
        _check_choice("--clustering", clustering, Clustering)
        with self._reading() as catalogue:
            return search(catalogue, query, k, ranker, clustering)

    def preview(self, hit: Hit, query: str) -> list[PreviewLine]:
        """A few lines of a result, with the places where the query matches."""
        return preview(hit.table, query_terms(query, self._rules))

    def cluster(self, query: str, number: int = 1, k: int = 10) -> list[str]:
        """The ids in one cluster of a search's results."""
        hits = self.search(query, k)
        if not hits:
            raise InputError(f"no table in {self.path} matches {query!r}")
        if not 1 <= number <= (count := max(hit.cluster for hit in hits)):
            raise UsageError(f"--cluster takes 1 to {count} for this query, not {number}")
        return [hit.id for hit in hits if hit.cluster == number]

    def context(self, given: TableLike, k: int = 3, *, method: ContextMethod = "hybrid", **options: Any) -> Table:
        """The table, with a column for each of at most `k` values that its page says and it does not."""
        _check_count(k)
        _check_choice("--method", method, ContextMethod)
        with self._reading() as catalogue:
            return _in_context(catalogue, input_table(catalogue, given, self._options(options)), k, method)

    def extend(self, given: TableLike, key: str, topic: str, *, method: ExtendMethod = "both", **options: Any) -> Table:
        """The table, with three more columns: the value on `topic` for each `key`, its table's id and its attribute."""
        _check_choice("--method", method, ExtendMethod)
        if not search_words(topic):
            raise UsageError(f"--topic takes words, such as 'population', not {topic!r}")
        with self._reading() as catalogue:
            found = input_table(catalogue, given, self._options(options), key)
            return extend(catalogue, found, required_column(found.table, key, "--key"), topic, method, self._warn)

    def union(
        self,
        tables: TableLike | Iterable[TableLike],
        *,
        columns: Sequence[str] = (),
        context: int = 0,
        **options: Any,
    ) -> United:
        """The first table and those like it, as one. Each first gets `context` values; `columns` keeps only these."""
        specs = [tables] if isinstance(tables, Table | str | PathLike) else tables
        with self._reading() as catalogue:
            given = [each for spec in specs for each in input_tables(catalogue, spec, self._options(options))]
            table, misfits = union([each.table for each in given], self._rules)
            if context > 0:
                # The tables' own columns have decided which fit: shared context must not make unlike tables alike.
                left_out = {id(misfit.table) for misfit in misfits}
                fitting = (each for each in given if id(each.table) not in left_out)
                table, late = union([_in_context(catalogue, each, context, "hybrid") for each in fitting], self._rules)
                misfits += late
        return United(projected(table, columns) if columns else table, misfits)

    def _options(self, keywords: dict[str, Any]) -> Options:
        keywords = {**keywords, "rules": keywords.get("rules") or self._rules}
        return Options(**keywords)

    def _connected(self, *, create: bool = False) -> sqlite3.Connection:
        self._database = self._database or connect(self.path, create=create)
        return self._database

    @contextmanager
    def _reading(self) -> Iterator[Catalogue]:
        database = self._connected()
        with transaction(database, self.path):
            yield Catalogue(database, self._semantics, self._rules)


def _in_context(catalogue: Catalogue, given: InputTable, k: int, method: ContextMethod) -> Table:
    return with_context(catalogue, given.table, context_values(catalogue, given, k, method))


def _check_count(k: int) -> None:
    if k < 1:
        raise UsageError(f"-k takes 1 or more, not {k}")


def _check_choice(option: str, value: str, choices: object) -> None:
    if value not in get_args(choices):
        raise UsageError(f"{option} takes one of {', '.join(get_args(choices))}, not {value!r}")
