"""Turns a document into the entries that the lake stores. This runs in the workers."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby
from typing import NamedTuple

from tab2xml.model.document import Document, Options
from tab2xml.model.operations import key_column
from tab2xml.model.table import Table
from tab2xml.octopus.store.fts import indexed
from tab2xml.output.formats import render
from tab2xml.output.json import read_json
from tab2xml.settings import Rules, load_rules
from tab2xml.sources.secrets import without_secrets
from tab2xml.sources.source import STDIN, URL

JSON_SUFFIXES = (".json", ".json.gz")


class SearchFields(NamedTuple):
    """What a table is found by. The first four label it; the others are its content."""

    title: str
    heading: str
    caption: str
    attributes: str
    key: str
    body: str
    around: str


LABELS = SearchFields._fields[:4]


class TableEntry(NamedTuple):
    name: str
    content: bytes
    """In the `json` format."""
    fields: SearchFields


class PageEntry(NamedTuple):
    text: str
    words: str
    tables: Sequence[TableEntry]


class DocumentEntry(NamedTuple):
    source: str
    location: str
    """Its absolute path or URL."""
    digest: bytes
    pages: Sequence[PageEntry] | None
    """None if the document is unchanged since it was indexed."""


def table_name(table: Table) -> str:
    """A table's id, unless the lake has another document of the same name."""
    return f"{table.context.source}#{table.address}"


def labels_of(table: Table) -> tuple[str, str, str]:
    """The page's title, the section's heading and the table's caption."""
    return table.context.title, table.context.heading, table.caption


def is_json(document: Document) -> bool:
    start = document.content[:64]
    piped = document.source == STDIN and isinstance(start, bytes) and b"".join(start.split())[:2] in (b"[{", b"[]")
    return piped or document.source.lower().endswith(JSON_SUFFIXES)


def content_bytes(document: Document) -> bytes:
    return document.content if isinstance(document.content, bytes) else document.content.encode()


@dataclass(frozen=True)
class Preparation:
    folder: str
    """The working directory, against which relative paths are resolved."""
    settings: str
    """A digest of the options and the release, as they decide what a page gives."""
    known: frozenset[bytes]

    def __call__(self, document: Document, options: Options) -> DocumentEntry:
        content = hashlib.sha256(content_bytes(document)).hexdigest()
        source = document.source
        if source == STDIN:
            location = f"{STDIN}{content}"
        else:
            location = source if URL.match(source) else os.path.normpath(os.path.join(self.folder, source))  # noqa: PTH118
        digest = hashlib.sha256(f"{location}\0{self.settings}\0{content}".encode(errors="replace")).digest()[:16]
        # A crawl may hold a URL twice. Its first copy then replaces the stored one, so the second cannot be skipped.
        unchanged = digest in self.known and document.url is None
        return DocumentEntry(source, location, digest, None if unchanged else _pages(document, options))


def _pages(document: Document, options: Options) -> list[PageEntry]:
    rules = load_rules(options.rules)
    if is_json(document):
        tables = [_without_secrets(table, rules) for table in read_json(content_bytes(document), document.source)]
        pages = (list(own) for _, own in groupby(tables, lambda table: table.context.source))
        return [_page(own, _text_around(own)) for own in pages]
    from tab2xml.pipeline import analyse

    page = analyse(document, options)
    if not (tables := page.tables):
        return []
    tables = [_without_secrets(table, rules) for table in tables]
    return [_page(tables, page.text()[: rules.section("search")["context"]["page_text"]])]


def _without_secrets(table: Table, rules: Rules) -> Table:
    """A key can still be in a JSON file's URLs, and in a saved page's canonical link."""
    source, url = (
        without_secrets(each, rules) if URL.match(each) else each
        for each in (table.context.source, table.context.url or "")
    )
    return replace(table, context=replace(table.context, source=source, url=url or None))


def _text_around(tables: Iterable[Table]) -> str:
    contexts = (table.context for table in tables)
    return _distinct(chain.from_iterable((each.heading, each.before, each.after) for each in contexts))


def _page(tables: Sequence[Table], text: str) -> PageEntry:
    entries = [TableEntry(table_name(table), render([table], "json"), _fields(table)) for table in tables]
    return PageEntry(text, indexed(f"{tables[0].context.title}\n{text}"), entries)


def _fields(table: Table) -> SearchFields:
    context, key = table.context, key_column(table)
    columns = ["\n".join(cells.texts) for cells in table.cells]
    fields = SearchFields(
        title=context.title,
        heading=context.heading,
        caption=table.caption,
        attributes=_distinct(chain.from_iterable(column.path for column in table.columns)),
        key="" if key is None else columns[key],
        body="\n".join(columns),
        around="\n".join([context.before, context.after, *(note.text for note in table.notes)]),
    )
    return SearchFields(*map(indexed, fields))


def _distinct(texts: Iterable[str]) -> str:
    return "\n".join(dict.fromkeys(filter(None, texts)))
