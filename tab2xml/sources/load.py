"""A source to a document: read, decompressed and unwrapped, or refused with the reason."""

import io
import re
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError, NotHtmlError
from tab2xml.sources.binary import is_junk, known_format
from tab2xml.sources.source import Source, without_credentials
from tab2xml.sources.streams import Stream, cause_of, check_size, known_charset, opened, read_limited

GZIP = b"\x1f\x8b\x08"
# A .gz file may be gzipped once more in transport.
GZIP_LAYERS = 2
MAIL_HEADERS = re.compile(rb"(?:\xef\xbb\xbf)?\s*+((?:From .*\n)?(?:[A-Za-z][\w.-]*:.*\n(?:[ \t].*\n)*+)++)")
MAIL_TYPE = re.compile(rb"^content-type:\s*(multipart|text|message)/", re.IGNORECASE | re.MULTILINE)


def load(source: Source, options: Options) -> Document:
    """The document of a source that is not an archive. An `InputError` names the source and the cause."""
    with _named(source.label):
        if source.error is not None:
            raise InputError(source.error)
        if source.content is not None:
            document = _document(source.label, source.content, source.encoding, source.url, options)
        else:
            with opened(source, options) as stream:
                document = _read(source.label, stream, options)
        return document if document.style_sheets else replace(document, style_sheets=source.style_sheets)


def load_if_changed(
    url: str, options: Options, conditions: Mapping[str, str]
) -> tuple[Document | None, dict[str, str]]:
    """A conditional request: the page, or None if it is as before, and the `conditions` for next time."""
    from tab2xml.sources.web import downloaded

    label = without_credentials(url)
    with _named(label), downloaded(url, options, False, conditions) as stream:
        return (
            (None, dict(conditions)) if stream.unchanged else (_read(label, stream, options), dict(stream.conditions))
        )


@contextmanager
def _named(label: str) -> Iterator[None]:
    try:
        yield
    except (InputError, OSError) as error:
        named = error if isinstance(error, InputError) else InputError(cause_of(error))
        named.source = label
        raise named from None


def _read(label: str, stream: Stream, options: Options) -> Document:
    return _document(label, read_limited(stream.file, options.max_bytes), stream.encoding, stream.url, options)


def _document(label: str, data: bytes, encoding: str | None, url: str | None, options: Options) -> Document:
    check_size(len(data), options.max_bytes)
    for _ in range(GZIP_LAYERS):
        if data.startswith(GZIP):
            data = _gunzip(data, options.max_bytes)
    if kind := known_format(data):
        raise NotHtmlError(*kind)
    if _is_mail(data):
        from tab2xml.sources.mail import mail_document

        return mail_document(label, data.removeprefix(BOM_UTF8).lstrip(), options)
    if not options.encoding and is_junk(data):
        raise NotHtmlError("binary data")
    return Document(label, data, known_charset(encoding, data), url)


def _gunzip(data: bytes, limit: int) -> bytes:
    import gzip

    try:
        return read_limited(gzip.GzipFile(fileobj=io.BytesIO(data)), limit)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"damaged gzip data: {error}") from None


def _is_mail(data: bytes) -> bool:
    """By content, as Word and Confluence also save MHTML under the name .doc."""
    headers = MAIL_HEADERS.match(data, 0, 2**16)
    return headers is not None and MAIL_TYPE.search(headers[1]) is not None
