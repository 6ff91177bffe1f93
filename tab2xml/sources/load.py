"""A source to a document: read, decompressed and unwrapped, or refused with the reason."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from importlib.util import find_spec

from tab2xml.model.document import Document, Options
from tab2xml.model.errors import IncompleteError, InputError, MissingExtraError, NotHtmlError
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.remarks import remark
from tab2xml.settings import load_rules
from tab2xml.sources.binary import is_junk, known_format
from tab2xml.sources.compression import GZIP, decompress
from tab2xml.sources.opening import opened
from tab2xml.sources.secrets import without_secrets
from tab2xml.sources.source import WEB_URL, Source, known_charset
from tab2xml.sources.streams import cause_of, check_size, read_limited

# A .gz file may be gzipped once more in transport.
GZIP_LAYERS = 2
BLANK = lazy_pattern(rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*+\Z")
MAIL_HEADERS = lazy_pattern(rb"(?:\xef\xbb\xbf)?\s*+((?:From .*\n)?(?:[A-Za-z][\w.-]*:.*\n(?:[ \t].*\n)*+)++)")
MAIL_TYPE = lazy_pattern(rb"^content-type:\s*(multipart|text|message)/", re.IGNORECASE | re.MULTILINE)
MAIL_FIELD = lazy_pattern(
    rb"^(from|subject|received|return-path|mime-version|message-id):", re.IGNORECASE | re.MULTILINE
)


def load(source: Source, options: Options) -> Document:
    """The document of a source that is not an archive. An `InputError` names the source and the cause."""
    with _named(source.label):
        if source.error is not None:
            raise InputError(source.error)
        location = source.location or ""
        if source.content is None and WEB_URL.match(location):
            document, _ = _fetched(source, options, {})
            assert document, "only a conditional request finds a page unchanged"
            return document
        if source.content is None:
            if options.render:
                remark(source.label, "its scripts are not run: --render is for http(s) addresses")
            with opened(location, options) as file:
                source = replace(source, content=read_limited(file, options.max_bytes))
        return _document(source, options)


def load_if_changed(
    url: str, options: Options, conditions: Mapping[str, str]
) -> tuple[Document | None, dict[str, str]]:
    """A conditional request: the page, or None if it is as before, and the `conditions` for next time."""
    label = without_secrets(url, load_rules(options.rules))
    with _named(label):
        return _fetched(Source(label, "", url), options, conditions)


@contextmanager
def _named(label: str) -> Iterator[None]:
    try:
        yield
    except (InputError, OSError) as error:
        named = error if isinstance(error, InputError) else InputError(cause_of(error))
        named.source = label
        raise named from None


def _fetched(source: Source, options: Options, conditions: Mapping[str, str]) -> tuple[Document | None, dict[str, str]]:
    if options.render:
        if not find_spec("playwright"):
            raise MissingExtraError("--render", "render")
        from tab2xml.sources.http.render import render_page

        # No conditions: the page may be as it was while the data that its scripts fetch has changed.
        return _document(render_page(source, options), options), {}
    from tab2xml.sources.http.download import download_page

    page, conditions = download_page(source, options, conditions)
    return _document(page, options) if page else None, conditions


def _document(source: Source, options: Options) -> Document:
    data = source.content or b""
    check_size(len(data), options.max_bytes)
    for _ in range(GZIP_LAYERS):
        if data.startswith(GZIP):
            data = decompress(data, "gzip", options.max_bytes)
    if BLANK.match(data):
        raise IncompleteError("it is empty")
    if kind := known_format(data):
        raise NotHtmlError(*kind)
    if _is_mail(data):
        from tab2xml.sources.mail import mail_document

        return mail_document(source.label, data.removeprefix(BOM_UTF8).lstrip(), options)
    if not options.encoding and is_junk(data):
        raise NotHtmlError("binary data")
    return Document(
        source.label, data, known_charset(source.encoding), source.url, source.media_type, source.style_sheets
    )


def _is_mail(data: bytes) -> bool:
    """By content, as Word and Confluence also save MHTML under the name .doc."""
    headers = MAIL_HEADERS.match(data, 0, 2**16)
    if headers is None:
        return False
    has_type = MAIL_TYPE.search(headers[1]) is not None
    if (has_type or MAIL_FIELD.search(headers[1])) and data.find(b"\n", headers.end()) < 0:
        raise IncompleteError("cut short: the message ends inside its headers")
    return has_type
