"""What the Python functions take as a source, to documents."""

import os
from collections.abc import Iterator
from io import IOBase
from typing import IO, Any

from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError, LimitError, UsageError
from tab2xml.settings import load_rules
from tab2xml.sources.archives import unpack
from tab2xml.sources.find import find_sources
from tab2xml.sources.load import load
from tab2xml.sources.secrets import without_secrets
from tab2xml.sources.source import Source
from tab2xml.sources.streams import check_size, read_limited
from tab2xml.sources.style_sheets import SheetsInFolder

Readable = str | os.PathLike[str] | bytes | IO[bytes] | IO[str] | Document | Any
"""A path, glob or URL, a page's bytes, an open file, a `Document`, an HTTP response, or parsed elements."""

EXPECTED = (
    "a path, URL, bytes, file object, response (httpx, requests, Scrapy) or element (lxml, BeautifulSoup, parsel)"
)


def documents(source: Readable, options: Options) -> Iterator[Document]:
    """The documents of a source, read in this process. The first that cannot be read raises `InputError`."""
    if isinstance(source, str) and source.lstrip().startswith("<") and ">" in source:
        raise UsageError("read() takes a path or a URL; pass markup to fromstring()")
    if isinstance(source, Document):
        check_size(len(source.content), options.max_bytes)
        yield source
    elif isinstance(source, str | os.PathLike):
        for found in find_sources(source, rules=load_rules(options.rules)):
            for page in unpack(found, options):
                yield load(page, options)
    elif isinstance(source, bytes | bytearray | memoryview):
        yield load(Source("", "", content=bytes(source)), options)
    elif isinstance(source, IOBase) and not hasattr(source, "getheader"):  # what `urlopen` gives is a file too
        yield _file_document(source, options)
    else:
        from tab2xml.sources.scraped import scraped_document

        if scraped := scraped_document(source, options):
            yield from documents(scraped, options)
        elif _can_be_read(source):
            yield _file_document(source, options)
        else:
            raise TypeError(f"expected {EXPECTED}, not {type(source).__name__}")


def document(source: Readable, options: Options) -> Document:
    """The document of a source that must be one page."""
    found = documents(source, options)
    first = next(found)
    if next(found, None) is not None:
        raise UsageError(f"{without_secrets(str(source))} holds several pages, and one is needed here")
    return first


def _can_be_read(source: Any) -> bool:
    """Whether it has a file's `read(size)`. The `read` of some responses takes no size, or must be awaited."""
    from inspect import iscoroutinefunction, signature

    read = getattr(source, "read", None)
    try:
        return callable(read) and not iscoroutinefunction(read) and bool(signature(read).parameters)
    except ValueError:  # a built-in method may have no signature
        return True


def _file_document(file: Any, options: Options) -> Document:
    name = getattr(file, "name", "")
    label = name if isinstance(name, str) else ""
    try:
        content: str | bytes = read_limited(file, options.max_bytes)
    except LimitError as error:
        raise LimitError(f"{label or 'the file'}: {error}") from None
    except UnicodeDecodeError as error:
        raise InputError(f"{label or 'the file'}: not {error.encoding} text; open it in binary mode") from None
    sheets = SheetsInFolder(os.path.abspath(label)) if os.path.isfile(label) else None  # noqa: PTH100, PTH113
    if isinstance(content, str):
        return Document(label, content, style_sheets=sheets)
    return load(Source(label, "", content=content, style_sheets=sheets), options)
