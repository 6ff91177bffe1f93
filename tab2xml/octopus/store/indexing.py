"""Adds documents to a lake."""

import os
import re
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import field
from http import HTTPStatus
from itertools import count
from pathlib import Path

from tab2xml.batch.conversion import settings_digest
from tab2xml.batch.documents import Failure, map_documents
from tab2xml.batch.plan import Workers
from tab2xml.batch.target import Target
from tab2xml.model.document import Options
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.patterns import lazy_pattern
from tab2xml.octopus.store.database import transaction
from tab2xml.octopus.store.entries import JSON_SUFFIXES, DocumentEntry, PageEntry, Preparation, SearchFields
from tab2xml.settings import load_rules
from tab2xml.sources import Specs
from tab2xml.sources.find import spec_list
from tab2xml.sources.secrets import path_without_secrets, without_secrets
from tab2xml.sources.source import URL

# A commit costs as much as some dozens of small documents.
DOCUMENTS_A_COMMIT, BYTES_A_COMMIT = 1000, 16 * 2**20
_FIELDS, _PLACES = ", ".join(SearchFields._fields), ", ".join("?" * len(SearchFields._fields))
_PAGES_OF_DOCUMENT = "SELECT number FROM pages WHERE document = ?"
_TABLES_OF_DOCUMENT = f"SELECT number FROM tables WHERE page IN ({_PAGES_OF_DOCUMENT})"
_STATUSES = "|".join(re.escape(status.phrase) for status in HTTPStatus if status >= HTTPStatus.BAD_REQUEST)
# "503 Service Unavailable", "Error 404" and "Not Found", but not "Fortune 500" or "Gone with the Wind".
_ERROR_TITLE = lazy_pattern(
    rf"\b[45]\d\d\b[\d\W]*(?:{_STATUSES}|error)\b|\b(?:error|http)\W*[45]\d\d\b|^(?:{_STATUSES}|error)$", re.IGNORECASE
)


@light_dataclass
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
        stored = database.execute("SELECT location, digest FROM documents").fetchall()
    known = frozenset(digest for _, digest in stored)
    # A lake may hold a URL or a file's name with its key. The page replaces that copy when it is indexed again.
    former_locations = defaultdict(list)
    for location, _ in stored:
        cleaned = without_secrets if URL.match(location) else path_without_secrets
        if (clean := cleaned(location, load_rules(options.rules))) != location:
            former_locations[clean].append(location)
    prepare = Preparation(str(Path.cwd()), settings_digest(options, Target.of(None, "json")).hex(), known)
    done = Indexed()
    seen: set[str] = set()

    def entries() -> Iterator[DocumentEntry]:
        for result in map_documents(prepare, sources, options, workers, also=JSON_SUFFIXES):
            watch(result if isinstance(result, Failure) else None)
            if isinstance(result, Failure):
                done.failures.append(result)
            else:
                seen.add(result.location)
                yield result

    # A batch is gathered first, so that the lake is locked only while it is written.
    for batch in _batches(entries()):
        with transaction(database, path, write=True):
            for entry in batch:
                old = _stored_copies(database, [entry.location, *former_locations.get(entry.location, ())])
                if entry.pages is None or entry.digest in old.values():
                    done.unchanged += 1
                elif not prune and (cause := _reason_to_keep(database, old, entry.pages)):
                    done.failures.append(
                        Failure(entry.source, f"{cause}; its old tables are kept (--prune removes them)")
                    )
                else:
                    _store(database, entry, old, done)
    with transaction(database, path, write=prune):
        for document in _deleted(database, sources, seen):
            done.deleted += 1
            if prune:
                _remove(database, document)
    return done


def _deleted(database: sqlite3.Connection, sources: Iterable[str], seen: set[str]) -> list[int]:
    """The documents from the folders among `sources` whose file, or archive, is gone.

    One that was `seen` is there, though perhaps under a name with a key, which its location lacks.
    """
    folders = tuple(os.path.join(os.path.abspath(each), "") for each in sources if Path(each).is_dir())  # noqa: PTH100, PTH118
    return [
        number
        for number, location in database.execute("SELECT number, location FROM documents")
        if location.startswith(folders)
        and location not in seen
        and not any(map(os.path.isfile, (location, *Path(location).parents)))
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


def _stored_copies(database: sqlite3.Connection, locations: Iterable[str]) -> dict[int, bytes]:
    """The numbers and digests of the documents at these locations."""
    query = "SELECT number, digest FROM documents WHERE location = ?"
    return {number: digest for location in locations for number, digest in database.execute(query, (location,))}


def _reason_to_keep(database: sqlite3.Connection, old: Iterable[int], pages: Sequence[PageEntry]) -> str | None:
    """Why a document's new version must not replace its tables: a failed download is likelier than a real change."""
    if pages and not _ERROR_TITLE.search(pages[0].tables[0].fields.title):
        return None
    query = f"SELECT title FROM table_words WHERE rowid IN ({_TABLES_OF_DOCUMENT}) LIMIT 1"
    titles = [title for document in old for (title,) in database.execute(query, (document,))]
    if not pages:
        return "it has no data tables now" if titles else None
    return "it is an error page now" if titles and not _ERROR_TITLE.search(titles[0]) else None


def _store(database: sqlite3.Connection, entry: DocumentEntry, old: Collection[int], done: Indexed) -> None:
    for number in old:
        _remove(database, number)
    done.replaced += bool(old)
    done.added += not old
    document = database.execute("INSERT INTO documents VALUES (NULL, ?, ?)", (entry.location, entry.digest)).lastrowid
    for page in entry.pages or ():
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
    for name, numbers in (
        *((name, _TABLES_OF_DOCUMENT) for name in ("table_words", "contents", "tables")),
        *((name, _PAGES_OF_DOCUMENT) for name in ("page_words", "pages")),
        ("documents", "?"),
    ):
        database.execute(f"DELETE FROM {name} WHERE rowid IN ({numbers})", (document,))
