"""The HTML of an e-mail or an MHTML file (RFC 2557), as one document."""

import re
from dataclasses import replace
from email import message_from_bytes
from email.message import Message

from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError
from tab2xml.sources.secrets import without_secrets
from tab2xml.sources.source import HTML_TYPES, PAGE_SUFFIX, WEB_URL
from tab2xml.sources.streams import known_charset
from tab2xml.sources.style_sheets import SheetsByAddress

TABLE = re.compile(rb"<\0?t\0?a\0?b\0?l\0?e", re.IGNORECASE)
# A parser ignores all that follows a frameset, and the frames are parts of their own.
FRAMESET = re.compile(rb"<frameset\b", re.IGNORECASE)


def mail_document(label: str, data: bytes, options: Options) -> Document:
    """The body, followed by the frames, sheets and HTML attachments that have tables."""
    try:
        parts = list(message_from_bytes(data).walk())
    except RecursionError:
        raise InputError("its MIME parts are nested too deeply") from None
    style_sheets = _style_sheets(parts)
    pages: list[Document] = []
    for part in filter(_is_html, parts):
        content = part.get_payload(decode=True)
        if isinstance(content, bytes) and not FRAMESET.search(content) and (not pages or TABLE.search(content)):
            address = _header(part, "Content-Location")
            charset = part.get_content_charset()
            # Mailers write us-ascii when they do not know.
            encoding = None if charset == "us-ascii" else known_charset(charset, content)
            url = without_secrets(address) if WEB_URL.match(address) else None
            sheets = SheetsByAddress(address, style_sheets)
            pages.append(Document(label, content, encoding, url, style_sheets=sheets))
    if len(pages) <= 1:
        return pages[0] if pages else Document(label, b"")
    from tab2xml.page.parse import decode

    return replace(pages[0], content="\n".join(decode(page, options) for page in pages), encoding=None)


def _header(part: Message, name: str) -> str:
    return "".join(str(part.get(name, "")).split())


def _style_sheets(parts: list[Message]) -> dict[str, tuple[bytes, str | None]]:
    """The CSS parts, each under its Content-Location and its Content-ID."""
    sheets = {}
    for part in parts:
        if part.get_content_type() == "text/css" and isinstance(content := part.get_payload(decode=True), bytes):
            for address in _header(part, "Content-Location"), "cid:" + _header(part, "Content-ID").strip("<>"):
                sheets[address] = content, part.get_content_charset()
    return sheets


def _is_html(part: Message) -> bool:
    if part.get_content_type() == "application/octet-stream":
        suffix = PAGE_SUFFIX.search(part.get_filename(""))
        return suffix is not None and suffix[0].lower() in (".htm", ".html")
    return part.get_content_type() in HTML_TYPES
