"""From a document's bytes to its DOM, as a browser parses it."""

import re

import turbohtml

from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError, LimitError

PARSER_DEPTH = 512
_XML_DECLARATION = re.compile(r"\ufeff?\s*<\?xml")
_SELF_CLOSED = re.compile(r"<(?!(?:br|hr|img|input|col|meta|link)\b)([a-zA-Z][\w:]*+)([^<>]*)/>")
_CDATA = re.compile(r"<!\[CDATA\[([^\]]*+(?:\](?!\]>)[^\]]*+)*+)(\]\]>)?")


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
    markup = decode(document, options)
    if _XML_DECLARATION.match(markup) or document.source.endswith(".xhtml"):
        markup = _xhtml_as_html(markup)
    if options.parser == "html5lib":
        markup = _through_html5lib(markup)
    dom = turbohtml.parse(markup, positions=False, allow_declarative_shadow_roots=False)
    # Past its depth the parser attaches elements beside their parent, which empties cells without a word.
    if any(cell.namespace is turbohtml.Namespace.HTML for cell in dom.select(":not(tr) > :is(td, th)")):
        raise too_deep(PARSER_DEPTH)
    return dom


def too_deep(limit: int) -> LimitError:
    return LimitError(
        f"a table is nested past the limit of {limit} elements deep (--max-depth, at most {PARSER_DEPTH})"
    )


def _xhtml_as_html(markup: str) -> str:
    """In HTML, `<script/>` would swallow the rest of the page and CDATA would be a comment."""
    markup = _SELF_CLOSED.sub(r"<\1\2></\1>", markup)
    return _CDATA.sub(
        lambda found: found[1].replace("&", "&amp;").replace("<", "&lt;") if found[2] else found[0], markup
    )


def _through_html5lib(markup: str) -> str:
    import html5lib

    serialised: str = html5lib.serialize(html5lib.parse(markup), omit_optional_tags=False, quote_attr_values="always")
    return serialised
