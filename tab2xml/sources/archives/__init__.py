"""Streams the pages of zip, tar and WARC archives, one in memory at a time."""

from collections.abc import Iterator
from typing import IO

from tab2xml.model.document import Options
from tab2xml.model.errors import InputError, UsageError
from tab2xml.sources.opening import opened
from tab2xml.sources.source import ARCHIVE_SUFFIX, Source
from tab2xml.sources.streams import cause_of


def unpack(source: Source, options: Options, also: tuple[str, ...] = ()) -> Iterator[Source]:
    """The pages of an archive, and its files that end in one of `also`. Any other source comes as it is.

    Damage comes as a `Source` with an `error`, after the pages that could be read.
    """
    if not source.is_archive:
        yield source
        return
    empty = True
    try:
        with opened(source.location or "", options) as file:
            for page in _pages(source, file, options, also):
                empty = False
                yield page
    except UsageError:
        raise
    except Exception as error:  # each format has error classes of its own
        cause = cause_of(error).partition(":\n")[0]
        is_clear = isinstance(error, InputError) or (isinstance(error, OSError) and error.errno)
        yield Source(source.label, "", error=cause if is_clear else f"damaged archive: {cause}")
    else:
        if empty:
            yield Source(source.label, "", error="holds no pages")


def _pages(archive: Source, file: IO[bytes], options: Options, also: tuple[str, ...]) -> Iterator[Source]:
    suffix = ARCHIVE_SUFFIX.search(archive.name)
    kind = suffix[1].lower() if suffix else ""
    if kind == "warc":
        from tab2xml.sources.archives.warc import warc_pages

        return warc_pages(archive.location or "", file, options)
    from tab2xml.sources.archives.members import tar_pages, zip_pages

    return (zip_pages if kind == "zip" else tar_pages)(archive, file, options.max_bytes, also)
