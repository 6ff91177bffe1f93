"""Opens a source wherever it is."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO, TypeVar

from tab2xml.model.document import Options
from tab2xml.model.errors import InputError, UsageError
from tab2xml.sources.source import STDIN, URL, WEB_URL, Source
from tab2xml.sources.streams import cause_of, read_limited

Found = TypeVar("Found", bound=Source)


@contextmanager
def opened(location: str, options: Options) -> Iterator[IO[bytes]]:
    """An http(s) address is taken for an archive's. A page has more to it than its bytes: see `load`."""
    if location == STDIN:
        if sys.stdin is None or sys.stdin.isatty():
            raise UsageError("'-' reads a page from a pipe, and there is none: pipe a page in, or name a file")
        yield sys.stdin.buffer
    elif WEB_URL.match(location):
        from tab2xml.sources.http.download import downloaded_archive

        with downloaded_archive(location, options) as file:
            yield file
    elif URL.match(location):
        import fsspec

        system, path = fsspec.url_to_fs(location)
        with system.open(path, "rb") as file:
            yield file
    else:
        with Path(location).open("rb") as file:
            yield file


def detached(source: Found, options: Options) -> Found:
    """`source` in a form that another process can load: what comes through a pipe is read here."""
    location = source.location or ""
    if location != STDIN and not (location.startswith(("/dev/", "/proc/")) and not os.path.isfile(location)):  # noqa: PTH113
        return source
    try:
        with opened(location, options) as file:
            return replace(source, location=None, content=read_limited(file, options.max_bytes))
    except (InputError, OSError) as error:
        return replace(source, location=None, error=cause_of(error))
