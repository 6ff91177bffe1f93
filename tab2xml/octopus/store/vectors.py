"""The lake's vectors, one for each table. Importing this needs the `embeddings` extra."""

import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np

from tab2xml.model.errors import InputError
from tab2xml.model.operations import key_column
from tab2xml.model.table import Table
from tab2xml.octopus.store.database import transaction
from tab2xml.octopus.store.embedding import EmbeddingModel, Vectors
from tab2xml.octopus.store.entries import labels_of
from tab2xml.output.json import read_json

# A lake gets these with its first model. The trigger also covers programs that know nothing of vectors.
_SCHEMA = (
    "CREATE TABLE IF NOT EXISTS model (name TEXT NOT NULL, signature BLOB NOT NULL)",
    "CREATE TABLE IF NOT EXISTS vectors (number INTEGER PRIMARY KEY, cells INTEGER NOT NULL, vector BLOB NOT NULL)",
    "CREATE TRIGGER IF NOT EXISTS vectors_old AFTER DELETE ON tables "
    "BEGIN DELETE FROM vectors WHERE number = old.number; END",
)
_TABLES_A_COMMIT = 64
# One model's signatures differ a little between processors, and between its full and its quantised form.
_SAME_MODEL = 0.95
# What a vector is made from. These are part of the format, as stored vectors must stay comparable.
_ROWS, _KEYS, _KEY_CHARACTERS = 8, 20, 120


class TableVectors:
    """All the vectors of a lake, in memory."""

    def __init__(self, database: sqlite3.Connection, model: EmbeddingModel) -> None:
        rows = database.execute("SELECT number, cells, vector FROM vectors ORDER BY number").fetchall()
        self._numbers = np.array([row[0] for row in rows], dtype=np.int64)
        self._cells = np.array([row[1] for row in rows], dtype=np.float32)
        self._matrix = _unpacked([row[2] for row in rows], len(model.signature))

    def __len__(self) -> int:
        return len(self._numbers)

    def nearest(self, vector: Vectors, limit: int, least: float) -> list[int]:
        """The numbers of at most `limit` tables whose cosine with `vector` is `least` or more, nearest first."""
        cosines = self._matrix @ vector
        near = np.flatnonzero(cosines >= least)
        numbers: list[int] = self._numbers[near[np.argsort(-cosines[near], kind="stable")[:limit]]].tolist()
        return numbers

    def of(self, numbers: Sequence[int]) -> tuple[Vectors, Vectors]:
        """These tables' vectors and counts of filled cells. A table that has no vector yet gets the mean of both."""
        places = np.searchsorted(self._numbers, numbers).clip(max=len(self) - 1)
        vectors, cells = self._matrix[places], self._cells[places]
        lacking = self._numbers[places] != numbers
        vectors[lacking], cells[lacking] = vectors.mean(axis=0), cells.mean()
        return vectors, cells


def remember_model(database: sqlite3.Connection, model: EmbeddingModel) -> None:
    """Make `model` the lake's. The vectors of another model are dropped."""
    for statement in _SCHEMA:
        database.execute(statement)
    if not _is_lakes_model(database, model):
        database.execute("DELETE FROM vectors")
    database.execute("DELETE FROM model")
    database.execute("INSERT INTO model VALUES (?, ?)", (model.name, _packed(model.signature)))


def check_model(database: sqlite3.Connection, model: EmbeddingModel) -> None:
    if not _is_lakes_model(database, model):
        raise InputError(f"{model.name}: this is not the model that made the lake's vectors")


def add_vectors(
    database: sqlite3.Connection, path: Path, model: EmbeddingModel, threads: int, watch: Callable[[int, int], object]
) -> int:
    """Embed the tables that have no vector, and count them. An interrupted run keeps what it has committed."""
    with transaction(database, path):
        lacking = [row[0] for row in database.execute("SELECT number FROM tables EXCEPT SELECT number FROM vectors")]
    with ThreadPoolExecutor(threads) as pool:
        for start in range(0, len(lacking), _TABLES_A_COMMIT):
            watch(start, len(lacking))
            numbers = lacking[start : start + _TABLES_A_COMMIT]
            with transaction(database, path):
                query = f"SELECT number, json FROM contents WHERE number IN ({', '.join('?' * len(numbers))})"
                contents = database.execute(query, numbers).fetchall()
            entries = list(pool.map(partial(_entry, model), contents))
            with transaction(database, path, write=True):
                # Another run may have changed the model or replaced a table in the meantime.
                check_model(database, model)
                database.executemany(
                    "INSERT OR REPLACE INTO vectors SELECT number, ?, ? FROM contents WHERE number = ? AND json = ?",
                    entries,
                )
    return len(lacking)


def _entry(model: EmbeddingModel, content: tuple[int, bytes]) -> tuple[int, bytes, int, bytes]:
    [table] = read_json(content[1])
    filled = sum(sum(map(bool, cells.texts)) for cells in table.cells)
    vector = np.sum([model.embed(text) for text in _descriptions(table)], axis=0)
    return filled, _packed(vector), *content


def _descriptions(table: Table) -> list[str]:
    """The table's start, its labels and its keys. Embedded apart, a short title is not drowned by the cells."""
    labels = ". ".join(dict.fromkeys(filter(None, labels_of(table))))
    attributes = ", ".join(dict.fromkeys(chain.from_iterable(column.path for column in table.columns)))
    rows = "; ".join(", ".join(filter(None, row)) for row in zip(*(cells.texts[:_ROWS] for cells in table.cells)))
    key = key_column(table)
    keys = rows if key is None else ", ".join(list(dict.fromkeys(table.cells[key].texts))[:_KEYS])
    return [f"{labels}. {attributes}. {rows}", *filter(None, (labels, keys[:_KEY_CHARACTERS]))]


def _is_lakes_model(database: sqlite3.Connection, model: EmbeddingModel) -> bool:
    stored, width = database.execute("SELECT signature FROM model").fetchone(), len(model.signature)
    return bool(stored and len(stored[0]) == width and _unpacked(stored, width)[0] @ model.signature >= _SAME_MODEL)


def _packed(vector: Vectors) -> bytes:
    """A vector's direction, at one byte a dimension."""
    return bytes(np.rint(vector * (127 / (np.abs(vector).max() or 1))).astype(np.int8).tobytes())


def _unpacked(packed: Sequence[bytes], width: int) -> Vectors:
    matrix = np.frombuffer(b"".join(packed), np.int8).reshape(-1, width).astype(np.float32)
    matrix /= np.sqrt(np.einsum("ij,ij->i", matrix, matrix)).clip(min=1)[:, None]
    return matrix
