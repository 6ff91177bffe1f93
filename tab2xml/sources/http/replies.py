"""What an HTTP reply says of its body, whether it was just downloaded, archived, or fetched by the user's own code."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from tab2xml.model.errors import IncompleteError, InputError, LimitError
from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import Rules
from tab2xml.sources.binary import is_junk
from tab2xml.sources.compression import compression_of, decompress
from tab2xml.sources.secrets import without_echoes
from tab2xml.sources.source import Source

Headers = Mapping[str, str]
"""Header values, looked up by the name in lower case."""

CHARSET = lazy_pattern(r""";\s*charset\s*=\s*["']?([^\s;,"']+)""", re.IGNORECASE)
BYTE_RANGE = lazy_pattern(r"bytes[ =](\d+)-(\d+)/(\d+)", re.IGNORECASE)
CODINGS = {"gzip": "gzip", "x-gzip": "gzip", "deflate": "deflate", "br": "br", "zstd": "zstd"}
MARKUP_START = lazy_pattern(rb"(\xef\xbb\xbf)?\s*<[!?a-zA-Z]|\xff\xfe|\xfe\xff")


def content_type(headers: Headers) -> tuple[str, str | None]:
    """The media type, and the charset if there is one."""
    value = headers.get("content-type") or "text/html"
    charset = CHARSET.search(value)
    return re.split("[;,]", value)[0].strip().lower(), charset[1] if charset else None


def check_whole(status: int, headers: Headers) -> None:
    """Refuse a reply that holds only a range of the page."""
    found = BYTE_RANGE.match(headers.get("content-range") or "")
    if (int(found[1]), int(found[2]) + 1) != (0, int(found[3])) if found else status == 206:
        raise IncompleteError(f"the server sent only a part of it (HTTP {status})")


def decoded_body(body: bytes, headers: Headers, limit: int) -> tuple[bytes, bool]:
    """The body without its content codings, and whether the header named one that was already undone."""
    was_stale = False
    for name in reversed(re.findall(r"[\w-]+", (headers.get("content-encoding") or "").lower())):
        method = CODINGS.get(name)
        if method is None or not body:
            continue
        if method in ("gzip", "zstd") and compression_of(body) != method:
            was_stale = True
            continue
        try:
            body = decompress(body, compression_of(body) or method, limit)
        except InputError as error:
            # Deflate and Brotli have no signature, so only trying shows that a body is plain.
            if isinstance(error, LimitError) or not MARKUP_START.match(body) or is_junk(body):
                raise
            was_stale = True
    return body, was_stale


def reply_source(page: Source, headers: Headers, body: bytes, addresses: Iterable[str], rules: Rules) -> Source:
    """`page` with the content of a reply. `addresses` are those that were asked for, with their secrets."""
    media_type, charset = content_type(headers)
    return replace(page, content=without_echoes(body, addresses, rules), encoding=charset, media_type=media_type)
