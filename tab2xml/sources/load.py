"""A source to a document: read, decompressed and unwrapped, or refused with the reason."""

import io
import re
import zlib

from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError
from tab2xml.sources.binary import is_junk, known_format
from tab2xml.sources.source import Source
from tab2xml.sources.streams import cause_of, check_size, known_charset, opened, read_limited

GZIP = b"\x1f\x8b\x08"
# A .gz file may be gzipped once more in transport.
GZIP_LAYERS = 2
UTF8_MARK = b"\xef\xbb\xbf"
MAIL_HEADERS = re.compile(rb"(?:From .*\n)?(?:[A-Za-z][\w.-]*:.*\n(?:[ \t].*\n)*+)++")
MAIL_TYPE = re.compile(rb"^content-type:\s*(multipart|text|message)/", re.IGNORECASE | re.MULTILINE)


def load(source: Source, options: Options) -> Document:
    """The document of a source that is not an archive. An `InputError` names the source and the cause."""
    try:
        if source.error is not None:
            raise InputError(source.error)
        if source.content is not None:
            return _document(source.label, source.content, source.encoding, source.url, options)
        with opened(source, options) as stream:
            content = read_limited(stream.file, options.max_bytes)
        return _document(source.label, content, stream.encoding, stream.url, options)
    except InputError as error:
        raise type(error)(f"{source.label}: {error}" if source.label else str(error)) from None
    except OSError as error:
        raise InputError(f"{source.label}: {cause_of(error)}") from None


def _document(label: str, data: bytes, encoding: str | None, url: str | None, options: Options) -> Document:
    check_size(len(data), options.max_bytes)
    for _ in range(GZIP_LAYERS):
        if data.startswith(GZIP):
            data = _gunzip(data, options.max_bytes)
    if kind := known_format(data):
        raise InputError(f"not HTML but {kind}")
    if _is_mail(data[: 2**16].removeprefix(UTF8_MARK).lstrip()):
        from tab2xml.sources.mail import mail_document

        return mail_document(label, data.removeprefix(UTF8_MARK).lstrip(), options)
    if not options.encoding and is_junk(data):
        raise InputError("not HTML but binary data")
    return Document(label, data, known_charset(encoding), url)


def _gunzip(data: bytes, limit: int) -> bytes:
    import gzip

    try:
        return read_limited(gzip.GzipFile(fileobj=io.BytesIO(data)), limit)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"damaged gzip data: {error}") from None


def _is_mail(start: bytes) -> bool:
    """By content, as Word and Confluence also save MHTML under the name .doc."""
    headers = MAIL_HEADERS.match(start)
    return headers is not None and MAIL_TYPE.search(headers[0]) is not None
