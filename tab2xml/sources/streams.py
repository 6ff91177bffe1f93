"""Opens a source wherever it is, and reads no more of it than the size limit allows."""

import sys
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, AnyStr, NamedTuple, Protocol, TypeVar

from tab2xml.model.document import Options
from tab2xml.model.errors import LimitError, UsageError
from tab2xml.sources.source import STDIN, URL, WEB_URL, Source

CHUNK = 2**20
Chunk_co = TypeVar("Chunk_co", covariant=True)


class Readable(Protocol[Chunk_co]):
    def read(self, size: int, /) -> Chunk_co: ...


class Stream(NamedTuple):
    file: IO[bytes]
    encoding: str | None = None
    url: str | None = None
    conditions: tuple[tuple[str, str], ...] = ()
    """The request headers that would ask a server for this page only if it has changed."""
    unchanged: bool = False


@contextmanager
def opened(source: Source, options: Options) -> Iterator[Stream]:
    location = source.location or ""
    if location == STDIN:
        if sys.stdin is None or sys.stdin.isatty():
            raise UsageError("'-' reads a page from a pipe, and there is none: pipe a page in, or name a file")
        yield Stream(sys.stdin.buffer)
    elif WEB_URL.match(location):
        from tab2xml.sources.web import downloaded

        with downloaded(location, options, source.is_archive) as stream:
            yield stream
    elif URL.match(location):
        import fsspec

        system, path = fsspec.url_to_fs(location)
        with system.open(path, "rb") as file:
            yield Stream(file)
    else:
        with Path(location).open("rb") as file:
            yield Stream(file)


def check_size(size: int, limit: int) -> None:
    if size > limit:
        shown = f"{limit // 2**20} MB" if limit % 2**20 == 0 else f"{limit:,} bytes"
        raise LimitError(f"larger than the size limit of {shown} a document, after decompression (--max-bytes)")


def read_limited(file: Readable[AnyStr], limit: int) -> AnyStr:
    chunks = [file.read(min(CHUNK, limit + 1))]
    size = len(chunks[0])
    while chunks[-1]:
        check_size(size, limit)
        chunks.append(file.read(CHUNK))
        size += len(chunks[-1])
    return chunks[-1].join(chunks)


def cause_of(error: Exception) -> str:
    """A library's error without the file name, which the caller puts in front."""
    if isinstance(error, FileNotFoundError):
        return "no such file"
    return (error.strerror if isinstance(error, OSError) else None) or str(error) or type(error).__name__


def known_charset(label: str | None, content: bytes) -> str | None:
    """A sender's charset as browsers take it (`iso-8859-1` is windows-1252), unless a byte-order mark overrules it."""
    if not label or content.startswith((BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE)):
        return None
    from webencodings import lookup

    encoding = lookup(label)
    if encoding and encoding.name == "gbk":
        return "gb18030"
    # Python has no codec for these two.
    return encoding.codec_info.name if encoding and encoding.name not in ("replacement", "x-user-defined") else None
