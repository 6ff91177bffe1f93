"""A page or archive that has been found but not yet decoded, and what names tell about it."""

import os
import re

from tab2xml.model.document import XHTML, StyleSheets
from tab2xml.model.light_dataclass import frozen_dataclass
from tab2xml.model.patterns import lazy_pattern

Spec = str | os.PathLike[str]
STDIN = "-"
HTML_TYPES = ("text/html", XHTML)
URL = lazy_pattern(r"([a-z]+::)*[a-z][a-z0-9+]+://", re.IGNORECASE | re.ASCII)
WEB_URL = lazy_pattern(r"https?://", re.IGNORECASE)
PAGE_SUFFIX = lazy_pattern(r"\.([sx]?html?|xht|mht|mhtml|eml|xls|doc|php|aspx?|jsp|cfm)(\.gz)?\Z", re.IGNORECASE)
ARCHIVE_SUFFIX = lazy_pattern(r"\.(zip|warc|tar|tgz|tbz2|txz)(\.(gz|bz2|xz|zst))?\Z", re.IGNORECASE)
ANY_SUFFIX = lazy_pattern(r"(?<=[^/])\.[A-Za-z][A-Za-z0-9]{0,6}(\.gz)?\Z")
PAGE_START = lazy_pattern(rb"(\xef\xbb\xbf)?(\s|<[?!][?x-][^>]*>)*+<(!doctype html|html)", re.IGNORECASE)
PAGE_START_BYTES = 2048

# What Windows or a terminal would not take as part of a file name.
UNSAFE = lazy_pattern('[\x00-\x1f\x7f-\x9f<>:"|?*\u202a-\u202e\u2066-\u2069]')
DEVICE = lazy_pattern(r"(con|prn|aux|nul|com\d|lpt\d)(\.|\Z)", re.IGNORECASE)
LONGEST_PART, LONGEST_NAME = 180, 700


@frozen_dataclass
class Source:
    label: str
    """What outputs and messages call it."""
    name: str
    """Its place in the input tree: a relative path with `/` that cannot lead out of a folder."""
    location: str | None = None
    """An absolute path or a URL, for any process to read. None if it has `content` or an `error`."""
    content: bytes | None = None
    encoding: str | None = None
    url: str | None = None
    error: str | None = None
    """Why it cannot be read, where that showed while looking for it."""
    media_type: str | None = None
    style_sheets: StyleSheets | None = None

    @property
    def is_archive(self) -> bool:
        return self.location is not None and ARCHIVE_SUFFIX.search(self.name) is not None


def spec_text(spec: Spec) -> str:
    """A path or URL as a string. No shell has expanded `~` for a caller in Python, or in a quoted glob."""
    text = os.fspath(spec)
    return os.path.expanduser(text) if text.startswith(("~/", f"~{os.sep}")) else text  # noqa: PTH111


def is_hidden(part: str) -> bool:
    return part.startswith((".", "~$")) or part == "__MACOSX"


def may_be_page(name: str) -> bool:
    """Whether the name has no suffix to go by, like `Main_Page` or `list.php?p=2` in a mirrored site."""
    return ANY_SUFFIX.search(name) is None


def safe_name(name: str) -> str:
    """Make an untrusted path, such as an archive member's, relative and valid on every file system."""
    parts = (_safe_part(part) for part in re.split(r"[/\\]", name) if part.strip(". "))
    path = "/".join(parts) or "page"
    return path if len(path.encode()) <= LONGEST_NAME else path.rpartition("/")[2]


def _safe_part(part: str) -> str:
    part = UNSAFE.sub("_", part).encode(errors="replace")[-LONGEST_PART:].decode(errors="ignore")
    part = part.replace("?", "_").strip(". ")
    return f"_{part}" if DEVICE.match(part) or not part else part


def url_name(url: str) -> str:
    """`https://example.org/a/?p=2` is `example.org/a/index_p=2.html`. The URL must be without its secrets."""
    from urllib.parse import unquote

    address, _, query = url.partition("#")[0].partition("://")[2].partition("?")
    host, _, path = unquote(address).partition("/")
    if not path or path.endswith("/"):
        path += "index"
    if not ARCHIVE_SUFFIX.search(path):
        path = PAGE_SUFFIX.sub("", path) + (f"_{query.replace('/', '_')}" if query else "") + ".html"
    return safe_name(f"{host}/{path}")


def known_charset(label: str | None) -> str | None:
    """A sender's charset as browsers take it: `iso-8859-1` is windows-1252. None if they have no decoder."""
    if not label:
        return None
    from webencodings import lookup

    encoding = lookup(label)
    return encoding.name if encoding and encoding.name != "replacement" else None


def printable(label: str) -> str:
    """A file name as UTF-8 text, whatever bytes it was made of."""
    return label if label.isascii() else label.encode(errors="surrogateescape").decode(errors="replace")
