"""The style sheets that came with a page: beside it in a folder or an archive, or as parts of an MHTML file.

Nothing is fetched, and nothing outside the page's own folder is read.
"""

import os
import posixpath
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, reduce
from pathlib import Path
from typing import IO, TYPE_CHECKING, NamedTuple
from urllib.parse import unquote, urljoin

from tab2xml.model.document import StyleSheets
from tab2xml.model.errors import InputError, LimitError
from tab2xml.model.patterns import lazy_pattern
from tab2xml.sources.secrets import without_secrets
from tab2xml.sources.source import URL, WEB_URL

if TYPE_CHECKING:
    from zipfile import ZipFile

LARGEST_SHEET = 16 * 2**20
# Each process reads a tar or WARC once more for its sheets, and keeps them.
LARGEST_SEARCHED, MOST_KEPT = 256 * 2**20, 64 * 2**20
NOT_RELATIVE = lazy_pattern(r"//|[a-z][a-z0-9+.-]*:", re.IGNORECASE)

Sheet = tuple[bytes, str | None]
"""The content and the charset."""
SheetFinder = Callable[[IO[bytes]], Iterator[tuple[str, Sheet]]]


class SheetsInFolder(NamedTuple):
    page: str
    """The absolute path of the page."""

    def text(self, hrefs: Sequence[str]) -> str | None:
        for name in _file_names(hrefs):
            try:
                if path := _file_inside(os.path.dirname(self.page), name):  # noqa: PTH120
                    with open(path, "rb") as file:  # noqa: PTH123
                        _check_size(name, os.fstat(file.fileno()).st_size)
                        return _decoded(file.read())
            except OSError:
                continue
        return None


class SheetsInZip(NamedTuple):
    archive: str
    """The absolute path of the zip file."""
    page: str
    """The page's name in it."""

    def text(self, hrefs: Sequence[str]) -> str | None:
        from zipfile import ZIP_DEFLATED, ZIP_STORED

        for name in _file_names(hrefs):
            archive = _opened_zip(self.archive, Path(self.archive).stat().st_mtime_ns)
            member = archive.NameToInfo.get(posixpath.join(posixpath.dirname(self.page), name))
            if member and member.compress_type in (ZIP_STORED, ZIP_DEFLATED):
                _check_size(name, member.file_size)
                try:
                    with archive.open(member) as file:
                        return _decoded(file.read(LARGEST_SHEET))
                except Exception as error:  # zipfile and zlib have many classes of error
                    raise InputError(f"its style sheet {name} is damaged: {error}") from None
        return None


class SheetsInStream(NamedTuple):
    """A tar or WARC has no list of its members, and a sheet may come after its page."""

    archive: str
    """The absolute path of the archive."""
    page: str
    """The page's name in it, or its address."""
    find: SheetFinder

    def text(self, hrefs: Sequence[str]) -> str | None:
        if WEB_URL.match(self.page):
            names = [without_secrets(_address(self.page, hrefs) or "")]
        else:
            names = [posixpath.join(posixpath.dirname(self.page), name) for name in _file_names(hrefs)]
        # A cluster's worker is sent the page, and may not have the archive.
        for name in names if Path(self.archive).is_file() else ():
            if sheet := _streamed_sheets(self.archive, Path(self.archive).stat().st_mtime_ns, self.find).get(name):
                return _decoded(*sheet)
        return None


class SheetsByAddress(NamedTuple):
    page: str
    """The address of the page."""
    sheets: Mapping[str, Sheet]
    """Each sheet by its address."""

    def text(self, hrefs: Sequence[str]) -> str | None:
        wanted = _address(self.page, hrefs)
        found = (sheet for address, sheet in self.sheets.items() if wanted and _address(self.page, [address]) == wanted)
        sheet = next(found, None)
        return sheet and _decoded(*sheet)


class RecordedSheets:
    """Remembers which sheets were asked for, so that a later run can tell whether they have changed."""

    def __init__(self, sheets: StyleSheets | None) -> None:
        self._sheets = sheets
        self.texts: dict[tuple[str, ...], str | None] = {}

    def text(self, hrefs: Sequence[str]) -> str | None:
        text = self._sheets.text(hrefs) if self._sheets else None
        # Only a file can change while the page stays the same.
        if _file_names(hrefs):
            self.texts[tuple(map(without_secrets, hrefs))] = text
        return text


def can_search(archive: str) -> bool:
    """Not an archive that is remote, a pipe or too large to read again."""
    return not URL.match(archive) and Path(archive).is_file() and Path(archive).stat().st_size <= LARGEST_SEARCHED


def _file_inside(folder: str, name: str) -> str | None:
    """The file's real path, unless a link leads out of the folder. `pathlib` is too slow for each link."""
    path = os.path.join(folder, name)  # noqa: PTH118
    if not os.path.isfile(path):  # noqa: PTH113
        return None
    path, folder = os.path.realpath(path), os.path.realpath(folder)
    return path if path.startswith(folder.rstrip(os.sep) + os.sep) else None


def _address(page: str, hrefs: Sequence[str]) -> str | None:
    try:
        return unquote(reduce(urljoin, map(str.strip, hrefs), page).partition("#")[0])
    except ValueError:
        return None


def _file_names(hrefs: Sequence[str]) -> list[str]:
    """Where the last href leads, from the page's folder. Some tools keep the query in the name of a saved file."""
    name = query = ""
    for href in hrefs:
        path, _, query = href.strip().replace("\\", "/").partition("#")[0].partition("?")
        if NOT_RELATIVE.match(path):
            return []
        # In a copy of a site, the start page's folder is what `/` stands for.
        name = posixpath.join(posixpath.dirname(name), unquote(path)).lstrip("/")
    name = posixpath.normpath(name)
    if name.partition("/")[0] in ("", ".", ".."):
        return []
    return [name, f"{name}?{query}"] if query else [name]


@lru_cache(maxsize=1)
def _opened_zip(path: str, _modified: int) -> "ZipFile":
    """Kept open, since reading the list of members again for each page would take quadratic time."""
    from zipfile import ZipFile

    return ZipFile(path)


@lru_cache(maxsize=1)
def _streamed_sheets(path: str, _modified: int, find: SheetFinder) -> dict[str, Sheet]:
    sheets: dict[str, Sheet] = {}
    kept = 0
    # Each format has error classes of its own. The pass that reads the pages reports the damage.
    with suppress(Exception), Path(path).open("rb") as file:
        for name, sheet in find(file):
            if name not in sheets:
                kept += len(name) + len(sheet[0])
                if kept > MOST_KEPT:
                    break
                sheets[name] = sheet
    return sheets


def _check_size(name: str, size: int) -> None:
    if size > LARGEST_SHEET:
        raise LimitError(f"its style sheet {name} is larger than the limit of {LARGEST_SHEET >> 20} MB")


@lru_cache(maxsize=4)
def _decoded(content: bytes, charset: str | None = None) -> str:
    """The pages of a site get the very same text, which is then quick to find among the parsed sheets."""
    from tinycss2.bytes import decode_stylesheet_bytes

    text: str = decode_stylesheet_bytes(content, charset)[0]
    return text
