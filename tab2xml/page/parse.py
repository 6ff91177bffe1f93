"""From a document's bytes to its DOM, as a browser parses it."""

import re
from collections.abc import Iterable

import turbohtml

from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError, LimitError

PARSER_DEPTH = 512
_XML_DECLARATION = re.compile(r"\ufeff?\s*<\?xml")
_SELF_CLOSED = r"<(?!(?:br|hr|img|input|col|meta|link)\b)([a-zA-Z][\w:-]*+)([^<>]*)/>"
_CDATA = r"<!\[CDATA\[([^\]]*+(?:\](?!\]>)[^\]]*+)*+)(\]\]>)?"
_RAW_TEXT = "script, title, style, textarea, iframe"


def decode(document: Document, options: Options) -> str:
    data = document.content
    if len(data) > options.max_bytes:
        raise LimitError(f"larger than the limit of {options.max_bytes:,} bytes a document (--max-bytes)")
    if isinstance(data, str):
        return data
    encoding = options.encoding or document.encoding or detect_encoding(data)
    return data.decode(encoding, "replace").removeprefix("\ufeff")


def detect_encoding(data: bytes) -> str:
    import chardet

    era = chardet.EncodingEra.MODERN_WEB
    encoding = chardet.detect(data, encoding_era=era, prefer_superset=True, max_bytes=len(data) or 1)["encoding"]
    if encoding is None:
        raise InputError("binary data, not a web page; if it is text, name its --encoding")
    return encoding


def parse(document: Document, options: Options) -> turbohtml.Document:
    """The DOM without its templates.

    Until it is edited, turbohtml finds a tag, and a selector that ends in one, from an index and without a walk.
    """
    markup = decode(document, options)
    if _XML_DECLARATION.match(markup) or document.source.lower().endswith((".xhtml", ".xht", ".xhtml.gz")):
        dom = _dom(_xhtml_as_html(markup), options)
    else:
        dom = _dom(markup, options)
        if _is_misread_xhtml(dom):
            dom = _dom(_xhtml_as_html(markup), options)
    if dom.find("template"):
        dom.remove("template")
    return dom


def _dom(markup: str, options: Options) -> turbohtml.Document:
    if options.parser == "html5lib":
        markup = _through_html5lib(markup)
    return turbohtml.parse(markup, positions=False, allow_declarative_shadow_roots=False)


def _is_misread_xhtml(dom: turbohtml.Document) -> bool:
    """XHTML needs no XML declaration. Read as HTML, its `<script/>` or `<title/>` swallows the rest of the page."""
    if dom.root is None or dom.root.attr("xmlns") is None:
        return False
    head, *_, body = dom.root
    last = body if len(body) else head
    while len(last):
        last = last[-1]
    return bool(last.parent and last.parent.matches(_RAW_TEXT)) and last.text.rstrip().endswith("</html>")


def check_depth(elements: Iterable[turbohtml.Element], limit: int) -> None:
    for element in elements:
        if len(list(element.ancestors)) >= limit:
            raise too_deep(limit)


def too_deep(limit: int) -> LimitError:
    return LimitError(
        f"a table is nested past the limit of {limit} elements deep (--max-depth, at most {PARSER_DEPTH})"
    )


def _xhtml_as_html(markup: str) -> str:
    """HTML knows no self-closed elements but the void ones, and takes CDATA for a comment."""
    return re.sub(_CDATA, _escaped, re.sub(_SELF_CLOSED, r"<\1\2></\1>", markup))


def _escaped(cdata: re.Match[str]) -> str:
    return cdata[1].replace("&", "&amp;").replace("<", "&lt;") if cdata[2] else cdata[0]


def _through_html5lib(markup: str) -> str:
    import html5lib

    serialised: str = html5lib.serialize(html5lib.parse(markup), omit_optional_tags=False, quote_attr_values="always")
    return serialised
