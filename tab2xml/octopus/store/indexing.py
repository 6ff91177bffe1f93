"""Adds documents to a lake."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from tab2xml.batch.conversion import settings_digest
from tab2xml.batch.documents import Failure, map_documents
from tab2xml.batch.plan import Workers
from tab2xml.batch.target import Target
from tab2xml.model.document import Options
from tab2xml.octopus.store.database import transaction
from tab2xml.octopus.store.entries import JSON_SUFFIXES, DocumentEntry, PageEntry, Preparation, SearchFields
from tab2xml.sources import Specs
from tab2xml.sources.find import spec_list

# A commit costs as much as some dozens of small documents.
DOCUMENTS_A_COMMIT, BYTES_A_COMMIT = 1000, 16 * 2**20
_FIELDS, _PLACES = ", ".join(SearchFields._fields), ", ".join("?" * len(SearchFields._fields))


@dataclass(slots=True)
class Indexed:
    """What a run did. All but `tables` and `embedded` count documents."""

    tables: int = 0
    added: int = 0
    replaced: int = 0
    unchanged: int = 0
    deleted: int = 0
    """In the lake, but no longer in the folder that was indexed."""
    failures: list[Failure] = field(default_factory=list)
    embedded: int = 0
    """The tables that got a vector."""


def index(
    database: sqlite3.Connection,
    path: Path,
    sources: Specs,
    options: Options,
    workers: Workers,
    watch: Callable[[Failure | None], object],
    prune: bool,
) -> Indexed:
    sources = spec_list(sources)
    with transaction(database, path):
        known = frozenset(digest for (digest,) in database.execute("SELECT digest FROM documents"))
    prepare = Preparation(str(Path.cwd()), settings_digest(options, Target.of(None, "json")).hex(), known)
    done = Indexed()

    def entries() -> Iterator[DocumentEntry]:
        for result in map_documents(prepare, sources, options, workers, also=JSON_SUFFIXES):
            watch(result if isinstance(result, Failure) else None)
            if isinstance(result, Failure):
                done.failures.append(result)
            else:
                yield result

    # A batch is gathered first, so that the lake is locked only while it is written.
    for batch in _batches(entries()):
        with transaction(database, path, write=True):
            for entry in batch:
                _store(database, entry, done)
    with transaction(database, path, write=prune):
        for document in _deleted(database, sources):
            done.deleted += 1
            if prune:
                _remove(database, document)
    return done


def _deleted(database: sqlite3.Connection, sources: Iterable[str]) -> list[int]:
    """The documents from the folders among `sources` whose file, or archive, is gone."""
    folders = tuple(os.path.join(os.path.abspath(each), "") for each in sources if Path(each).is_dir())  # noqa: PTH100, PTH118
    return [
        number
        for number, location in database.execute("SELECT number, location FROM documents")
        if location.startswith(folders) and not any(map(os.path.isfile, (location, *Path(location).parents)))
    ]


def _batches(entries: Iterable[DocumentEntry]) -> Iterator[list[DocumentEntry]]:
    batch: list[DocumentEntry] = []
    size = 0
    for entry in entries:
        batch.append(entry)
        size += sum(len(page.text) + sum(len(table.content) for table in page.tables) for page in entry.pages or ())
        if len(batch) >= DOCUMENTS_A_COMMIT or size >= BYTES_A_COMMIT:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _store(database: sqlite3.Connection, entry: DocumentEntry, done: Indexed) -> None:
    old = database.execute("SELECT number, digest FROM documents WHERE location = ?", (entry.location,)).fetchone()
    if entry.pages is None or (old and old[1] == entry.digest):
        done.unchanged += 1
        return
    if old:
        _remove(database, old[0])
        done.replaced += 1
    else:
        done.added += 1
    document = database.execute("INSERT INTO documents VALUES (NULL, ?, ?)", (entry.location, entry.digest)).lastrowid
    for page in entry.pages:
        _add_page(database, document, page)
        done.tables += len(page.tables)


def _add_page(database: sqlite3.Connection, document: int | None, page: PageEntry) -> None:
    page_number = database.execute("INSERT INTO pages VALUES (NULL, ?, ?)", (document, page.text)).lastrowid
    database.execute("INSERT INTO page_words (rowid, text) VALUES (?, ?)", (page_number, page.words))
    for table in page.tables:
        row = (_free_id(database, table.name), page_number, *map(len, table.fields))
        number = database.execute(f"INSERT INTO tables VALUES (NULL, ?, ?, {_PLACES})", row).lastrowid
        database.execute("INSERT INTO contents VALUES (?, ?)", (number, table.content))
        database.execute(f"INSERT INTO table_words (rowid, {_FIELDS}) VALUES (?, {_PLACES})", (number, *table.fields))


def _free_id(database: sqlite3.Connection, name: str) -> str:
    """Pages of one name from different folders become `a.html#0`, `a.html#0~2`."""
    ids = (name if number == 1 else f"{name}~{number}" for number in count(1))
    return next(id for id in ids if not database.execute("SELECT 1 FROM tables WHERE id = ?", (id,)).fetchone())


def _remove(database: sqlite3.Connection, document: int) -> None:
    pages = "SELECT number FROM pages WHERE document = ?"
    tables = f"SELECT number FROM tables WHERE page IN ({pages})"
    for name, numbers in (
        *((name, tables) for name in ("table_words", "contents", "tables")),
        *((name, pages) for name in ("page_words", "pages")),
        ("documents", "?"),
    ):
        database.execute(f"DELETE FROM {name} WHERE rowid IN ({numbers})", (document,))
