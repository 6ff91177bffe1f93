"""The pages among the members of a zip or tar archive."""

import io
import posixpath
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import IO, Self

from tab2xml.model.errors import InputError
from tab2xml.sources.compression import decompressed_file
from tab2xml.sources.secrets import path_without_secrets
from tab2xml.sources.source import (
    ARCHIVE_SUFFIX,
    PAGE_START,
    PAGE_START_BYTES,
    PAGE_SUFFIX,
    URL,
    Source,
    is_hidden,
    may_be_page,
    printable,
    safe_name,
)
from tab2xml.sources.streams import cause_of, check_size, read_limited
from tab2xml.sources.style_sheets import LARGEST_SHEET, Sheet, SheetsInStream, SheetsInZip, can_search

ZIP_END, ZIP_END_BYTES = b"PK\x05\x06", 22 + 2**16
ZIP64_COUNT = 0xFFFF
MOST_LINKS = 40


def zip_pages(archive: Source, file: IO[bytes], limit: int, also: tuple[str, ...]) -> Iterator[Source]:
    location = archive.location or ""
    with zipfile.ZipFile(file) as opened:
        for member in opened.infolist():
            path = member.filename
            page = _page(archive, path, member.file_size, partial(_zip_content, opened, member, limit), limit, also)
            if page is None:
                _check_zip_name(opened, member)
            else:
                yield page if URL.match(location) else replace(page, style_sheets=SheetsInZip(location, path))
        _check_zip_count(file, len(opened.infolist()))


def tar_pages(archive: Source, file: IO[bytes], limit: int, also: tuple[str, ...]) -> Iterator[Source]:
    """A tar archive is read as a stream, so the pages that are links to other members take a second pass."""
    links: dict[str, str] = {}
    location = archive.location or ""
    has_sheets = can_search(location)
    for member, read in _tar_members(file, limit):
        if member.isfile() and (page := _page(archive, member.name, member.size, read, limit, also)):
            sheets = SheetsInStream(location, posixpath.normpath(member.name), _tar_sheets) if has_sheets else None
            yield replace(page, style_sheets=sheets)
        elif member.islnk() or member.issym():
            folder = posixpath.dirname(member.name) if member.issym() else ""
            links[posixpath.normpath(member.name)] = posixpath.normpath(posixpath.join(folder, member.linkname))
    names_of: dict[str, list[str]] = {}
    for name in links:
        if _is_named_as_page(name, also) or (may_be_page(name) and not _is_hidden(name)):
            names_of.setdefault(_link_target(name, links), []).append(name)
    for member, read in _tar_members(file, limit) if names_of else ():
        if member.isfile() and (names := names_of.pop(posixpath.normpath(member.name), None)):
            content = read() if member.size <= limit else b""
            pages = (_page(archive, name, member.size, partial(bytes, content), limit, also) for name in names)
            yield from filter(None, pages)
    for target, names in names_of.items():
        for name in filter(partial(_is_named_as_page, also=also), names):
            yield replace(_named(archive, name), error=f"a link to {printable(target)}, which is not in the archive")


def _tar_sheets(file: IO[bytes]) -> Iterator[tuple[str, Sheet]]:
    for member, read in _tar_members(file, LARGEST_SHEET):
        if member.isfile() and ".css" in posixpath.basename(member.name).lower() and member.size <= LARGEST_SHEET:
            yield posixpath.normpath(member.name), (read(), None)


def _page(
    archive: Source, path: str, size: int, read: Callable[[], bytes], limit: int, also: tuple[str, ...]
) -> Source | None:
    """The member with its content, if a folder would give a file of this name and content."""
    if _is_hidden(path) or path.endswith("/"):
        return None
    page = _named(archive, path)
    if ARCHIVE_SUFFIX.search(path):
        return replace(page, error="an archive inside an archive is not opened; unpack the outer one first")
    is_page = _is_named_as_page(path, also)
    if not (is_page or (may_be_page(path) and size <= limit)):
        return None
    try:
        check_size(size, limit)
        content = read()
    except Exception as error:  # a damaged or encrypted member costs only itself
        return replace(page, error=cause_of(error))
    return replace(page, content=content) if is_page or PAGE_START.match(content[:PAGE_START_BYTES]) else None


def _named(archive: Source, path: str) -> Source:
    path = path_without_secrets(path)
    return Source(printable(f"{archive.label}/{path.removeprefix('./')}"), safe_name(printable(path)))


def _is_hidden(path: str) -> bool:
    return any(is_hidden(part) for part in path.split("/") if part.strip("."))


def _is_named_as_page(path: str, also: tuple[str, ...]) -> bool:
    return bool(PAGE_SUFFIX.search(path) or path.lower().endswith(also)) and not _is_hidden(path)


def _zip_content(archive: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int) -> bytes:
    if member.flag_bits & 1:
        raise InputError("encrypted; unpack the archive first")
    # zipfile expands these without a bound, whatever size the member declares.
    if member.compress_type in (zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA):
        raise InputError("compressed with bzip2 or LZMA; unpack the archive first")
    with archive.open(member) as file:
        return read_limited(file, limit)


def _check_zip_name(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> None:
    """Damage to its name can make a page look like another kind of file. Opening compares the name's two copies."""
    with suppress(RuntimeError):  # it is encrypted, or compressed in an unknown way
        archive.open(member).close()


def _check_zip_count(file: IO[bytes], found: int) -> None:
    """zipfile does not notice when a damaged entry of the directory swallows those after it."""
    file.seek(max(0, file.seek(0, io.SEEK_END) - ZIP_END_BYTES))
    stated = int.from_bytes(file.read().rpartition(ZIP_END)[2][6:8], "little")
    if stated not in (found % 2**16, ZIP64_COUNT):
        raise InputError(f"damaged archive: it should have {stated} members, and has {found}")


def _tar_members(file: IO[bytes], limit: int) -> Iterator[tuple[tarfile.TarInfo, Callable[[], bytes]]]:
    is_at_end = False

    class CheckedHeader(tarfile.TarInfo):
        """tarfile takes a damaged or missing header for the end of the archive. The real end is blocks of zeros."""

        @classmethod
        def fromtarfile(cls, archive: tarfile.TarFile) -> Self:
            nonlocal is_at_end
            try:
                member = super().fromtarfile(archive)
            except tarfile.EOFHeaderError:  # type: ignore[attr-defined]
                is_at_end = True
                raise
            except tarfile.HeaderError as error:
                if isinstance(error, tarfile.InvalidHeaderError):  # type: ignore[attr-defined]
                    raise InputError(f"damaged archive: a member has a bad header ({error})") from None
                if not is_at_end:
                    raise InputError("damaged archive: it is cut short") from None
                raise tarfile.EmptyHeaderError from None  # type: ignore[attr-defined]
            is_at_end = False
            return member

    file.seek(0)
    content = decompressed_file(file)
    with tarfile.open(
        fileobj=content, mode="r|", encoding="utf-8", tarinfo=CheckedHeader, ignore_zeros=True
    ) as archive:
        while member := archive.next():
            archive.members.clear()  # type: ignore[attr-defined]  # it would keep every header
            yield member, partial(_tar_content, archive, member, limit)


def _tar_content(archive: tarfile.TarFile, member: tarfile.TarInfo, limit: int) -> bytes:
    file = archive.extractfile(member)
    return read_limited(file, limit) if file else b""


def _link_target(name: str, links: dict[str, str]) -> str:
    for _ in range(MOST_LINKS):
        name = links.get(name, name)
    return name
