"""What a scraper holds, to a document: the response of an HTTP client, or parsed elements.

They are known by the package of their class, so that none of these libraries is imported.
"""

import re
from dataclasses import replace
from http.client import HTTPException
from typing import Any

from tab2xml.model.document import Document, Options
from tab2xml.model.errors import IncompleteError, InputError
from tab2xml.settings import load_rules
from tab2xml.sources.elements import classes_of, elements_document
from tab2xml.sources.http.replies import check_whole, content_type, reply_source
from tab2xml.sources.load import load
from tab2xml.sources.secrets import without_secrets
from tab2xml.sources.source import Source, known_charset
from tab2xml.sources.streams import read_limited

# By package and class: the attributes with the status and the body, and the charset that it assumes without a header.
RESPONSES = {
    ("httpx", "Response"): ("status_code", "content", "utf-8"),
    ("requests", "Response"): ("status_code", "content", "ISO-8859-1"),
    ("scrapy", "Response"): ("status", "body", None),
    ("urllib3", "HTTPResponse"): ("status", "data", None),
    ("http", "HTTPResponse"): ("status", "read", None),
}


def scraped_document(held: Any, options: Options) -> Document | None:
    """None for anything but a response, an element or a list of elements."""
    if known := next(filter(None, map(RESPONSES.get, classes_of(held))), None):
        return _response_document(held, *known, options)
    return elements_document(held if isinstance(held, list | tuple) else [held], options)


def _response_document(
    response: Any, status_name: str, body_name: str, assumed: str | None, options: Options
) -> Document:
    rules = load_rules(options.rules)
    try:
        address = str(getattr(response, "url", None) or "")
    except RuntimeError:  # an httpx response that was made by hand has no request
        address = ""
    # urllib3 may know only the path, against which no link can be resolved.
    url = "" if address.startswith("/") else without_secrets(address, rules)
    names = ("content-type", "content-range")
    values = (response.headers.get(name) or "" for name in names)
    headers = {
        name: value.decode("latin-1") if isinstance(value, bytes) else value for name, value in zip(names, values)
    }
    try:
        status = getattr(response, status_name) or 200
        if not 200 <= status < 300:
            raise InputError(f"HTTP {status}")
        check_whole(status, headers)
        try:
            body = getattr(response, body_name) or b""
            body = read_limited(response, options.max_bytes) if callable(body) else body
        except (RuntimeError, OSError, HTTPException) as error:
            raise InputError(f"its body has not been read in full ({type(error).__name__})") from None
        # Read in pieces, `urlopen` ends a short body without a word.
        if getattr(response, "length", None):
            raise IncompleteError("cut short: the reply is shorter than it says")
    except InputError as error:
        error.source = url
        raise
    addresses = [address, *(str(each.url) for each in getattr(response, "history", ()))]
    document = load(reply_source(Source(url, "", url=url or None), headers, body, addresses, rules), options)
    # The user may have set the encoding, and Scrapy has its own way to find it.
    chosen, charset = getattr(response, "encoding", None), content_type(headers)[1]
    if not chosen or chosen == assumed or _is_alias(chosen, charset):
        return document
    return replace(
        document,
        encoding=known_charset(chosen) or chosen,
        media_type=document.media_type if known_charset(chosen) else None,
    )


def _is_alias(encoding: str, charset: str | None) -> bool:
    """Whether a client's name for an encoding, such as `euc_jp`, stands for the header's charset."""
    return charset is not None and re.sub(r"[\W_]", "", encoding.lower()) == re.sub(r"[\W_]", "", charset.lower())
