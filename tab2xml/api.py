"""Reading tables from Python."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar, cast

from tab2xml.model.analysis import Page
from tab2xml.model.document import Document, Options
from tab2xml.model.table import Table
from tab2xml.pipeline import analyse
from tab2xml.settings import load_rules
from tab2xml.sources.readable import Readable, documents
from tab2xml.sources.secrets import without_secrets

_DEFAULTS = Options()
Keywords = ParamSpec("Keywords")
Given = TypeVar("Given", contravariant=True)
Result = TypeVar("Result")


class _Reader(Protocol[Given, Keywords, Result]):
    def __call__(
        self, source: Given, url: str | None = None, *_: Keywords.args, **options: Keywords.kwargs
    ) -> list[Result]: ...


def _keywords_of(
    _: Callable[Keywords, object],
) -> Callable[[Callable[Concatenate[Given, ...], list[Result]]], _Reader[Given, Keywords, Result]]:
    """Tells type checkers that a function's `**options` are the fields of this class. It changes nothing else."""
    return lambda function: cast(Any, function)


@_keywords_of(Options)
def read(source: Readable, *, url: str | None = None, **options: Any) -> list[Table]:
    """The data tables of a path, URL, bytes, file, HTTP response or parsed element. A composite comes as its parts.

    A folder, glob or archive gives the tables of all its pages. `url` is the page's address, for resolving its links.
    The other keywords are the command line's options: the fields of `Options`.
    """
    return [table for page in _pages(source, url, options) for table in page.tables]


@_keywords_of(Options)
def fromstring(markup: str | bytes, *, url: str | None = None, **options: Any) -> list[Table]:
    """The data tables of the markup in a string."""
    return read(Document("", markup), url=url, **options)


@_keywords_of(Options)
def inspect(source: Readable, *, url: str | None = None, **options: Any) -> list[Page]:
    """What was decided about every grid on each page of `source`, and why."""
    return list(_pages(source, url, options))


def _pages(source: Readable, url: str | None, keywords: dict[str, Any]) -> Iterator[Page]:
    options = Options(**keywords) if keywords else _DEFAULTS
    shown = without_secrets(str(url), load_rules(options.rules)) if url else None
    for document in documents(source, options):
        yield analyse(replace(document, source=document.source or shown, url=shown) if shown else document, options)
