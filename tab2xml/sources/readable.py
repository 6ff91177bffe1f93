"""What the Python functions take as a source, to documents."""

import os
from collections.abc import Iterator
from typing import IO, Any

from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError, LimitError, UsageError
from tab2xml.sources import Source, find_sources, load, unpack
from tab2xml.sources.source import WEB_URL
from tab2xml.sources.streams import check_size, read_limited

Readable = str | os.PathLike[str] | bytes | IO[bytes] | IO[str] | Document | Any
"""A path, glob or URL, a page's bytes, an open file, a `Document`, or an lxml element or tree."""


def documents(source: Readable, options: Options) -> Iterator[Document]:
    """The documents of a source, read in this process. The first that cannot be read raises `InputError`."""
    if isinstance(source, str) and source.lstrip().startswith("<") and ">" in source:
        raise UsageError("read() takes a path or a URL; pass markup to fromstring()")
    if isinstance(source, Document):
        check_size(len(source.content), options.max_bytes)
        yield source
    elif isinstance(source, str | os.PathLike):
        for found in find_sources(source):
            for page in unpack(found, options):
                yield load(page, options)
    elif isinstance(source, bytes | bytearray | memoryview):
        yield load(Source("", "", content=bytes(source)), options)
    elif hasattr(source, "read"):
        yield _file_document(source, options)
    elif hasattr(source, "xpath"):
        yield from documents(_element_document(source), options)
    else:
        raise TypeError(f"expected a path, URL, bytes, file object or lxml element, not {type(source).__name__}")


def document(source: Readable, options: Options) -> Document:
    """The document of a source that must be one page."""
    found = documents(source, options)
    first = next(found)
    if next(found, None) is not None:
        raise UsageError(f"{source!s} holds several pages, and one is needed here")
    return first


def _file_document(file: IO[Any], options: Options) -> Document:
    name = getattr(file, "name", "")
    label = name if isinstance(name, str) else ""
    try:
        content: str | bytes = read_limited(file, options.max_bytes)
    except LimitError as error:
        raise LimitError(f"{label or 'the file'}: {error}") from None
    except UnicodeDecodeError as error:
        raise InputError(f"{label or 'the file'}: not {error.encoding} text; open it in binary mode") from None
    return Document(label, content) if isinstance(content, str) else load(Source(label, "", content=content), options)


def _element_document(element: Any) -> Document:
    from copy import deepcopy

    from lxml import html

    root = element.getroot() if hasattr(element, "getroot") else element
    address = root.getroottree().docinfo.URL or ""
    plain = deepcopy(root)
    html.xhtml_to_html(plain)
    markup = html.tostring(plain, encoding="unicode", with_tail=False)
    return Document(address, markup, url=address if WEB_URL.match(address) else None)
