"""What a scraper holds, to documents: responses of HTTP clients, and elements of HTML parsers.

They are known by the package of their class, so that none of these libraries is imported.
"""

import re
from dataclasses import replace
from typing import Any

from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError
from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import load_rules
from tab2xml.sources.http.replies import check_whole, content_type, reply_source
from tab2xml.sources.load import load
from tab2xml.sources.secrets import without_secrets
from tab2xml.sources.source import WEB_URL, Source, known_charset

# By package and class: the attributes with the status and the body, and the charset that it assumes without a header.
RESPONSES = {
    ("httpx", "Response"): ("status_code", "content", "utf-8"),
    ("requests", "Response"): ("status_code", "content", "ISO-8859-1"),
    ("scrapy", "Response"): ("status", "body", None),
}
# Outside a table, a parser drops these tags and runs their texts together.
TABLE_PART = lazy_pattern(r"\s*<(tbody|thead|tfoot|tr|td|th|caption|colgroup)\b", re.IGNORECASE)


def scraped_document(held: Any, options: Options) -> Document | None:
    """None for anything but a response, an element or a list of elements."""
    if known := next(filter(None, map(RESPONSES.get, _classes(held))), None):
        return _response_document(held, *known, options)
    elements = [_element(each) for each in (held if isinstance(held, list | tuple) else [held])]
    found = list(filter(None, elements))
    if len(found) < len(elements):
        return None
    markup = "".join(each for each, _ in found)
    address = without_secrets(found[0][1], load_rules(options.rules)) if found else ""
    markup = f"<table>{markup}</table>" if TABLE_PART.match(markup) else markup
    return Document(address, markup, url=address if WEB_URL.match(address) else None)


def _classes(held: object) -> list[tuple[str, str]]:
    return [(each.__module__.partition(".")[0], each.__name__) for each in type(held).__mro__]


def _response_document(
    response: Any, status_name: str, body_name: str, assumed: str | None, options: Options
) -> Document:
    rules = load_rules(options.rules)
    try:
        address = str(response.url or "")
    except RuntimeError:  # an httpx response that was made by hand has no request
        address = ""
    url = without_secrets(address, rules)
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
        except (RuntimeError, OSError) as error:
            raise InputError(f"its body has not been read in full ({type(error).__name__})") from None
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


def _element(element: Any) -> tuple[str, str] | None:
    """Its markup, and the address of its page if the library keeps that."""
    classes = _classes(element)
    if ("bs4", "Tag") in classes:
        return element.decode(), ""
    if ("parsel", "Selector") in classes:
        return _element(element.root)
    if any(package == "turbohtml" for package, _ in classes) and hasattr(element, "html"):
        return element.html, ""
    if ("lxml", "_ElementTree") in classes:
        return _element(element.getroot())
    if ("lxml", "_Element") not in classes:
        return None
    from copy import deepcopy

    from lxml import html

    plain = deepcopy(element)
    html.xhtml_to_html(plain)
    return html.tostring(plain, encoding="unicode", with_tail=False), element.getroottree().docinfo.URL or ""
