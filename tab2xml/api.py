"""Reading tables from Python."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Unpack

from tab2xml.model.analysis import Page
from tab2xml.model.document import Document, Keywords, Options
from tab2xml.model.table import Table
from tab2xml.pipeline import analyse
from tab2xml.settings import load_rules
from tab2xml.sources.readable import Readable, documents
from tab2xml.sources.secrets import without_secrets

_DEFAULTS = Options()


def read(source: Readable, *, url: str | None = None, **options: Unpack[Keywords]) -> list[Table]:
    """The data tables of a path, URL, bytes, file, HTTP response or parsed element. A composite comes as its parts.

    A folder, glob or archive gives the tables of all its pages. `url` is the page's address, for resolving its links.
    The other keywords are the command line's options.
    """
    return [table for page in _pages(source, url, options) for table in page.tables]


def fromstring(markup: str | bytes, *, url: str | None = None, **options: Unpack[Keywords]) -> list[Table]:
    """The data tables of the markup in a string."""
    return read(Document("", markup), url=url, **options)


def inspect(source: Readable, *, url: str | None = None, **options: Unpack[Keywords]) -> list[Page]:
    """What was decided about every grid on each page of `source`, and why."""
    return list(_pages(source, url, options))


def _pages(source: Readable, url: str | None, keywords: Keywords) -> Iterator[Page]:
    options = Options(**keywords) if keywords else _DEFAULTS
    shown = without_secrets(str(url), load_rules(options.rules)) if url else None
    for document in documents(source, options):
        yield analyse(replace(document, source=document.source or shown, url=shown) if shown else document, options)
