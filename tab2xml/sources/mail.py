"""The HTML of an e-mail or an MHTML file (RFC 2557), as one document."""

import re
from dataclasses import replace
from email import errors, message_from_bytes
from email.message import Message

from tab2xml.model.document import Document, Options
from tab2xml.model.errors import IncompleteError, InputError
from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import load_rules
from tab2xml.sources.secrets import without_echoes, without_secrets
from tab2xml.sources.source import HTML_TYPES, PAGE_SUFFIX, WEB_URL, known_charset
from tab2xml.sources.style_sheets import SheetsByAddress

TABLE = lazy_pattern(rb"<\0?t\0?a\0?b\0?l\0?e", re.IGNORECASE)
# A parser ignores all that follows a frameset, and the frames are parts of their own.
FRAMESET = lazy_pattern(rb"<frameset\b", re.IGNORECASE)
# RFC 2045 lets mail servers pad lines. Python would then keep the `=` and the break, also inside a number.
PADDED_SOFT_BREAK = lazy_pattern(rb"=[ \t]++(?=\r?\n)")
MISSING_BOUNDARY = (
    errors.NoBoundaryInMultipartDefect,
    errors.StartBoundaryNotFoundDefect,
    errors.CloseBoundaryNotFoundDefect,
)
BAD_BASE64 = (errors.InvalidBase64CharactersDefect, errors.InvalidBase64LengthDefect, errors.InvalidBase64PaddingDefect)


def mail_document(label: str, data: bytes, options: Options) -> Document:
    """The body, followed by the frames, sheets and HTML attachments that have tables."""
    try:
        parts = list(message_from_bytes(PADDED_SOFT_BREAK.sub(b"=", data)).walk())
    except RecursionError:
        raise InputError("its MIME parts are nested too deeply") from None
    _check_whole(parts)
    rules, style_sheets = load_rules(options.rules), _style_sheets(parts)
    pages: list[Document] = []
    for part in filter(_is_html, parts):
        content = _content(part)
        if not FRAMESET.search(content) and (not pages or TABLE.search(content)):
            address, charset = _header(part, "Content-Location"), part.get_content_charset()
            # Mailers write us-ascii when they do not know.
            encoding = None if charset == "us-ascii" else known_charset(charset)
            url = without_secrets(address, rules) if WEB_URL.match(address) else None
            # An attachment without a charset is a saved file.
            media_type = part.get_content_type() if encoding or not part.get_filename() else None
            content = without_echoes(content, [address], rules)
            pages.append(Document(label, content, encoding, url, media_type, SheetsByAddress(address, style_sheets)))
    if len(pages) <= 1:
        return pages[0] if pages else Document(label, b"")
    from tab2xml.page.decode import decode

    return replace(pages[0], content="\n".join(decode(page, options) for page in pages), encoding=None)


def _check_whole(parts: list[Message]) -> None:
    if any(isinstance(defect, MISSING_BOUNDARY) for part in parts for defect in part.defects):
        raise IncompleteError("cut short: the message lacks its closing boundary")
    if _is_html(parts[0]) and not _content(parts[0]).strip():
        raise IncompleteError("cut short: the message has no body")


def _content(part: Message) -> bytes:
    content = part.get_payload(decode=True)
    if any(isinstance(defect, BAD_BASE64) for defect in part.defects):
        raise InputError("damaged or cut short: a part of the message is not valid base64")
    return content if isinstance(content, bytes) else b""


def _header(part: Message, name: str) -> str:
    return "".join(str(part.get(name, "")).split())


def _style_sheets(parts: list[Message]) -> dict[str, tuple[bytes, str | None]]:
    """The CSS parts, each under its Content-Location and its Content-ID."""
    sheets = {}
    for part in parts:
        if part.get_content_type() == "text/css":
            content = _content(part)
            for address in _header(part, "Content-Location"), "cid:" + _header(part, "Content-ID").strip("<>"):
                sheets[address] = content, part.get_content_charset()
    return sheets


def _is_html(part: Message) -> bool:
    if part.get_content_type() == "application/octet-stream":
        suffix = PAGE_SUFFIX.search(part.get_filename(""))
        return suffix is not None and suffix[0].lower() in (".htm", ".html")
    return part.get_content_type() in HTML_TYPES
