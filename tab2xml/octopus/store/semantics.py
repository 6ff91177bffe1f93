"""Loads a lake's embedding model and vectors when they are first needed. A lake works without them."""

import sqlite3
from collections.abc import Callable
from typing import TYPE_CHECKING

from tab2xml.model.errors import InputError, MissingExtraError

if TYPE_CHECKING:
    from tab2xml.octopus.store.embedding import EmbeddingModel
    from tab2xml.octopus.store.vectors import TableVectors


def load_model(name: str, *, download: bool = False) -> "EmbeddingModel":
    try:
        from tab2xml.octopus.store.embedding import EmbeddingModel

        return EmbeddingModel(name, download=download)
    except ImportError:
        raise MissingExtraError("an embedding model", "embeddings") from None


def model_name(database: sqlite3.Connection) -> str | None:
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'model'").fetchone():
        return None
    name: str = database.execute("SELECT name FROM model").fetchone()[0]
    return name


class Semantics:
    """Keeps the model and the vectors between the calls on one connection. Use it within a transaction."""

    def __init__(self, database: sqlite3.Connection, warn: Callable[[str], object]) -> None:
        self._database, self._warn = database, warn
        self._models: dict[str, EmbeddingModel | None] = {}
        self._vectors: tuple[object, TableVectors] | None = None

    def adopt(self, model: "EmbeddingModel") -> None:
        from tab2xml.octopus.store.vectors import remember_model

        remember_model(self._database, model)
        self._models = {model.name: model}

    def model(self) -> "EmbeddingModel | None":
        """The lake's model. If it has one that cannot be used, this warns once and gives None."""
        if (name := model_name(self._database)) is None:
            return None
        try:
            if model := (self._models[name] if name in self._models else load_model(name)):
                from tab2xml.octopus.store.vectors import check_model

                check_model(self._database, model)
        except (InputError, MissingExtraError) as error:
            remedy = "; 'tab2xml index LAKE --model NAME|FOLDER' mends that" if isinstance(error, InputError) else ""
            self._warn(f"going by words alone: {error}{remedy}")
            model = None
        self._models = {name: model}
        return model

    def vectors(self, model: "EmbeddingModel") -> "TableVectors":
        from tab2xml.octopus.store.vectors import TableVectors

        # The first changes with the writes of other connections, and the second with our own.
        version = self._database.execute("PRAGMA data_version").fetchone(), self._database.total_changes
        if self._vectors is None or self._vectors[0] != version:
            self._vectors = version, TableVectors(self._database, model)
        return self._vectors[1]
