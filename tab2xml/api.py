"""Reading tables from Python."""

from typing import Unpack

from tab2xml.model.analysis import Page
from tab2xml.model.collector import collector_paused
from tab2xml.model.document import Document, Keywords, Options
from tab2xml.model.table import Table
from tab2xml.pipeline import analyse
from tab2xml.sources.readable import Readable, documents

_DEFAULTS = Options()


def read(source: Readable, **options: Unpack[Keywords]) -> list[Table]:
    """The data tables of a path, URL, bytes, file object or lxml element. A composite table comes as its parts.

    A folder, glob or archive gives the tables of all its pages. The keywords are the command line's options.
    """
    chosen = Options(**options) if options else _DEFAULTS
    tables = []
    for document in documents(source, chosen):
        tables += _tables(document, chosen)
    return tables


def fromstring(markup: str | bytes, **options: Unpack[Keywords]) -> list[Table]:
    """The data tables of the markup in a string."""
    return read(Document("", markup), **options)


def inspect(source: Readable, **options: Unpack[Keywords]) -> list[Page]:
    """What was decided about every grid on each page of `source`, and why."""
    chosen = Options(**options) if options else _DEFAULTS
    return [analyse(document, chosen) for document in documents(source, chosen)]


@collector_paused
def _tables(document: Document, options: Options) -> list[Table]:
    """The page's DOM and grids are freed here, before the collector would walk them."""
    return analyse(document, options).tables
