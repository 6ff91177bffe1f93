"""Streams the pages of zip, tar and WARC archives, one in memory at a time."""

import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import partial
from typing import IO, TypeVar

from tab2xml.model.document import Options
from tab2xml.model.errors import InputError, UsageError
from tab2xml.sources.source import (
    ARCHIVE_SUFFIX,
    HTML_TYPES,
    PAGE_START,
    PAGE_START_BYTES,
    PAGE_SUFFIX,
    STDIN,
    URL,
    Source,
    is_hidden,
    may_be_page,
    printable,
    safe_name,
    url_name,
    without_credentials,
)
from tab2xml.sources.streams import Readable, cause_of, check_size, opened, read_limited
from tab2xml.sources.style_sheets import SheetsInZip

Opener = Callable[[], AbstractContextManager[Readable[bytes]]]
Member = tuple[str, int, Opener]
Found = TypeVar("Found", bound=Source)


def unpack(source: Source, options: Options, also: tuple[str, ...] = ()) -> Iterator[Source]:
    """An archive's pages, named from its top; any other source as it is.

    Damage comes as a `Source` with an `error`, after the pages that could be read.
    """
    if not source.is_archive:
        yield source
        return
    empty = True
    try:
        with opened(source, options) as stream:
            for page in _pages(source, stream.file, options.max_bytes, also):
                empty = False
                yield page
    except UsageError:
        raise
    except Exception as error:  # each format and each compression has error classes of its own
        cause = cause_of(error).partition(":\n")[0]
        told = isinstance(error, InputError) or (isinstance(error, OSError) and error.errno)
        yield Source(source.label, "", error=cause if told else f"damaged archive: {cause}")
    else:
        if empty:
            yield Source(source.label, "", error="holds no pages")


def detached(source: Found, options: Options) -> Found:
    """`source` such that another process can load it: what comes through a pipe is read here."""
    location = source.location or ""
    if location != STDIN and not (location.startswith(("/dev/", "/proc/")) and not os.path.isfile(location)):  # noqa: PTH113
        return source
    try:
        with opened(source, options) as stream:
            return replace(source, location=None, content=read_limited(stream.file, options.max_bytes))
    except (InputError, OSError) as error:
        return replace(source, location=None, error=cause_of(error))


def _pages(archive: Source, file: IO[bytes], limit: int, also: tuple[str, ...]) -> Iterator[Source]:
    suffix = ARCHIVE_SUFFIX.search(archive.name)
    kind = suffix[1].lower() if suffix else ""
    if kind == "warc":
        yield from _warc_pages(file, limit)
        return
    for path, size, opener in _zip_members(file) if kind == "zip" else _tar_members(file):
        if any(is_hidden(part) for part in path.split("/") if part.strip(".")):
            continue
        page = Source(printable(f"{archive.label}/{path.removeprefix('./')}"), safe_name(printable(path)))
        if kind == "zip" and archive.location and not URL.match(archive.location):
            page = replace(page, style_sheets=SheetsInZip(archive.location, path))
        if ARCHIVE_SUFFIX.search(path):
            yield replace(page, error="an archive inside an archive is not opened; unpack the outer one first")
        elif PAGE_SUFFIX.search(path) or path.lower().endswith(also):
            yield _filled(page, size, opener, limit)
        elif may_be_page(path) and size <= limit:
            page = _filled(page, size, opener, limit)
            if PAGE_START.match((page.content or b"")[:PAGE_START_BYTES]):
                yield page


def _filled(page: Source, size: int, opener: Opener, limit: int) -> Source:
    try:
        check_size(size, limit)
        with opener() as file:
            return replace(page, content=read_limited(file, limit))
    except Exception as error:  # a damaged or encrypted member costs only itself
        return replace(page, error=cause_of(error))


def _as_it_is(file: Readable[bytes]) -> AbstractContextManager[Readable[bytes]]:
    return nullcontext(file)


def _zip_members(file: IO[bytes]) -> Iterator[Member]:
    import zipfile

    def open_member(member: zipfile.ZipInfo) -> IO[bytes]:
        if member.flag_bits & 1:
            raise InputError("encrypted; unpack the archive first")
        # zipfile expands these without a bound, whatever size the member declares.
        if member.compress_type in (zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA):
            raise InputError("compressed with bzip2 or LZMA; unpack the archive first")
        return archive.open(member)

    with zipfile.ZipFile(file) as archive:
        for member in archive.infolist():
            if not member.is_dir():
                yield member.filename, member.file_size, partial(open_member, member)


def _tar_members(file: IO[bytes]) -> Iterator[Member]:
    import tarfile

    with tarfile.open(fileobj=file, mode="r:*", encoding="utf-8") as archive:
        while member := archive.next():
            archive.members.clear()  # type: ignore[attr-defined]  # it would keep every header
            if member.isfile() and (content := archive.extractfile(member)):
                yield member.name, member.size, partial(_as_it_is, content)


def _warc_pages(file: IO[bytes], limit: int) -> Iterator[Source]:
    """Each HTML resource, and each HTML response with status 200, under its URL."""
    from email.message import Message

    from fastwarc.warc import ArchiveIterator, WarcRecordType

    for record in ArchiveIterator(file, WarcRecordType.response | WarcRecordType.resource, parse_http=False):
        if (declared_length := record.content_length) <= limit:
            # Reading would end early without a word; freezing corrects the length.
            record.freeze()
            if record.content_length < declared_length:
                raise InputError("damaged archive: it ends inside a record")
        url = without_credentials((record.headers.get("WARC-Target-URI") or "").strip("<>"))
        page = Source(url, url_name(url), url=url)
        try:
            if record.is_http:
                record.parse_http(auto_decode="all", quirks_mode=True)
        except (OSError, ValueError) as error:
            yield replace(page, error=f"damaged HTTP response: {error}")
            continue
        headers = record.http_headers if record.is_http else record.headers
        declared = Message()
        declared["Content-Type"] = headers.get("Content-Type") or "text/html"
        if declared.get_content_type() in HTML_TYPES and (not record.is_http or headers.status_code == 200):
            page = replace(page, encoding=declared.get_content_charset())
            if record.headers.get("WARC-Truncated"):
                yield replace(page, error="the crawler cut it short, perhaps inside a value")
                continue
            yield _filled(page, record.content_length, partial(_as_it_is, record.reader), limit)
