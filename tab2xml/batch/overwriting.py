"""Writes a file that the user named, unless that would destroy something other than an earlier output."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from tab2xml.model.errors import UsageError
from tab2xml.model.patterns import lazy_pattern
from tab2xml.output.files import descriptor_of, write_atomically
from tab2xml.sources.binary import SQLITE, ZIP, is_junk, known_format
from tab2xml.sources.source import ARCHIVE_SUFFIX, PAGE_SUFFIX

SAMPLE = 2**16
# The XML, its schema and the report.
OWN_MARKUP = lazy_pattern(rb'<tables [^>]*version="\d+"|<!-- [^>]*schema[^>]*tab2xml|<body class="tab2xml">')
FIRST_ELEMENT = lazy_pattern(
    rb"(?:\xef\xbb\xbf)?(?:\s|<!--.*?-->|<[?!][^>]*>)*+<((?:\w+:)?[^\W\d][\w.-]*)(?:[\s>]|/>)", re.DOTALL
)
# A page need not start with a tag: MHTML has headers first, and UTF-16 a zero byte beside each letter.
PAGE_MARKUP = lazy_pattern(rb"<(?:html|body|table)\b|^content-type:", re.IGNORECASE | re.MULTILINE)
OWN_JSON = lazy_pattern(rb'\[\s*(?:\]|\{"version":)')
JSON_LIST = lazy_pattern(rb'(?:\xef\xbb\xbf)?\s*\[\s*[\[{"]')
JSON_OBJECTS = "a JSON file"
PARQUET = b"PAR1"
# The files of one run are written one right after another, but some file systems keep times in steps of two seconds.
ONE_RUN_SECONDS = 2


def write_output(path: str | os.PathLike[str], content: bytes, *, force: bool = False) -> None:
    """An SQLite database goes into the one that is there. Any other file is replaced, if `check_replaceable` agrees."""
    if not force:
        check_replaceable(path, content)
    if content.startswith(SQLITE) and _start(path).startswith(SQLITE):
        from tab2xml.batch.existing_database import write_into

        write_into(Path(path), content, force=force)
    else:
        write_atomically(path, content)


def check_replaceable(path: str | os.PathLike[str], content: bytes) -> None:
    """Refuse a file that shows that it is no earlier version of `content`, such as the first page of `-o *.html`.

    Plain text, such as CSV, does not show who wrote it, so naming it is enough.
    """
    old = _start(path)
    kind = _kind(old, os.fspath(path))
    if not old.strip() or kind is None or _is_own(path, old):
        return
    new = content[:SAMPLE]
    # With --xslt or --into the markup is not ours, nor have JSON lines a mark. Then the kind alone must agree.
    is_marked = new.startswith((ZIP[0], PARQUET)) or _has_own_mark(new)
    if is_marked or kind != (_kind(new, os.fspath(path)) if new else JSON_OBJECTS):
        raise UsageError(f"{path} is {kind} that tab2xml did not write: write elsewhere, or replace it with --force")


def check_unnamed(path: str, content: bytes, companions: Iterable[str]) -> None:
    """Refuse a file that the user did not name, such as `b.csv` beside `-o b.xml`, unless it is an earlier output.

    One without our mark must have the first line of `content`, or be as old as one of its `companions`.
    """
    old = _start(path)
    if not old.strip() or old.startswith(SQLITE) or _is_own(path, old):
        return
    if old.splitlines()[:1] == content[:SAMPLE].splitlines()[:1]:
        return
    written = Path(path).stat().st_mtime
    times = (each.stat().st_mtime for each in map(Path, companions) if each.is_file())
    if not any(abs(time - written) <= ONE_RUN_SECONDS for time in times):
        raise UsageError(f"{path} does not look like an earlier output: write elsewhere, or replace it with --force")


def _start(path: str | os.PathLike[str]) -> bytes:
    """The first bytes of a local file. Nothing for a pipe or a device, which reading could block or use up."""
    if not os.path.isfile(path) or descriptor_of(path) is not None:  # noqa: PTH113
        return b""
    try:
        with Path(path).open("rb") as file:
            return file.read(SAMPLE)
    except OSError as error:
        raise UsageError(f"cannot read {path}, which would be replaced: {error.strerror}") from None


def _kind(start: bytes, name: str) -> str | None:
    if start.startswith(ZIP):
        return "a workbook, document or zip archive"
    if kind := known_format(start):
        return kind.name
    if root := FIRST_ELEMENT.match(start):
        return f"a <{root[1].decode()}> document"
    if start.lstrip().startswith(b"{"):
        return JSON_OBJECTS
    if JSON_LIST.match(start):
        return "a JSON list"
    if PAGE_SUFFIX.search(name) and PAGE_MARKUP.search(start.replace(b"\0", b"")):
        return "a saved page or e-mail"
    if PAGE_SUFFIX.search(name) or ARCHIVE_SUFFIX.search(name):
        return f"a {Path(name).suffix} file"
    return "a binary file" if is_junk(start) else None


def _is_own(path: str | os.PathLike[str], start: bytes) -> bool:
    if start.startswith(PARQUET):
        # The metadata is at the end, followed by its length and the signature.
        with Path(path).open("rb") as file:
            size = file.seek(0, os.SEEK_END)
            file.seek(max(0, size - 8))
            file.seek(max(0, size - 8 - int.from_bytes(file.read(4), "little")))
            return b"tab2xml" in file.read()
    return _is_own_workbook(path) if start.startswith(ZIP) else _has_own_mark(start)


def _has_own_mark(start: bytes) -> bool:
    return bool(OWN_JSON.match(start) or (FIRST_ELEMENT.match(start) and OWN_MARKUP.search(start)))


def _is_own_workbook(path: str | os.PathLike[str]) -> bool:
    """Ours have a fixed date, so that their bytes do not depend on the clock. Saving one in Excel changes it."""
    from zipfile import BadZipFile, ZipFile

    try:
        with ZipFile(path) as book, book.open("docProps/core.xml") as properties:
            return re.search(rb"<dcterms:modified[^>]*>1980-01-01T", properties.read(SAMPLE)) is not None
    except (BadZipFile, KeyError):
        return False
