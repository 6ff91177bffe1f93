"""Says what a file is when it is not a page."""

import re
from typing import NamedTuple

from tab2xml.model.patterns import lazy_pattern


class OtherFormat(NamedTuple):
    name: str
    advice: str = ""


SAVE_AS_HTML = "; save it as a web page first"
OPENED_BY_NAME = "; archives are opened when they are files named "
SQLITE = b"SQLite format 3\0"
SIGNATURES = {
    rb"\s{0,8}%PDF-": OtherFormat("a PDF file"),
    rb"\{\\rtf": OtherFormat("an RTF document", SAVE_AS_HTML),
    rb"\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": OtherFormat("an image"),
    SQLITE: OtherFormat("an SQLite database"),
    rb"PAR1\x15": OtherFormat("a Parquet file"),
    rb"BZh\d1AY|\xfd7zXZ\x00|\x28\xb5\x2f\xfd|7z\xbc\xaf|Rar!\x1a": OtherFormat(
        "a compressed file", "; unpack it first"
    ),
    rb"\x1f\x8b\x08": OtherFormat("a gzip file", ", compressed many times over"),
    rb".{257}ustar[\x00 ]": OtherFormat("a tar archive", OPENED_BY_NAME + "*.tar"),
    rb"WARC/1\.\d\r?\n": OtherFormat("a WARC archive", OPENED_BY_NAME + "*.warc"),
    rb"(?:\xef\xbb\xbf)?\s*<\?xml[^>]*>\s*(?:<\?[^>]*>\s*)*<(?:ss:)?Workbook\b": OtherFormat(
        "an Excel XML workbook", SAVE_AS_HTML
    ),
}
SIGNATURE = lazy_pattern(b"|".join(b"(%b)" % pattern for pattern in SIGNATURES), re.DOTALL)
OLE, ZIP = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", (b"PK\x03\x04", b"PK\x05\x06")
OLE_STREAMS = {
    "WordDocument": "a binary Word document",
    "Workbook": "a binary Excel workbook",
    "PowerPoint Document": "a binary PowerPoint file",
}
ZIP_MEMBERS = {
    b"word/document.xml": "a Word document (.docx)",
    b"xl/workbook.": "an Excel workbook (.xlsx)",
    b"ppt/presentation.xml": "a PowerPoint file (.pptx)",
    b"application/vnd.oasis.opendocument": "an OpenDocument file",
}

SAMPLE = 4096
# The binary data bytes of https://mimesniff.spec.whatwg.org/#binary-data-byte: a tenth of random data.
BINARY_BYTES = bytes([*range(9), 11, *range(14, 27), *range(28, 32)])
BINARY_SHARE = 0.04
WIDE_MARKS = (b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")
MARKUP = lazy_pattern(rb"<(!doctype|html|head|body|table|div)\b", re.IGNORECASE)


def known_format(data: bytes) -> OtherFormat | None:
    """What `data` is, if its first bytes show a format that holds no HTML."""
    if data.startswith(OLE):
        kinds = (kind for stream, kind in OLE_STREAMS.items() if stream.encode("utf-16-le") in data)
        name = next(kinds, "a binary Office file (an Excel workbook, a Word document or the like)")
        return OtherFormat(name, SAVE_AS_HTML)
    if data.startswith(ZIP):
        formats = (OtherFormat(name, SAVE_AS_HTML) for member, name in ZIP_MEMBERS.items() if member in data)
        return next(formats, OtherFormat("a zip archive", OPENED_BY_NAME + "*.zip"))
    found = SIGNATURE.match(data)
    return list(SIGNATURES.values())[found.lastindex - 1] if found and found.lastindex else None


def is_junk(data: bytes) -> bool:
    """Whether `data` is binary. UTF-16 and UTF-32, and markup with stray control bytes, are text."""
    sample = data[:SAMPLE]
    binary = len(sample) - len(sample.translate(None, BINARY_BYTES))
    if binary <= BINARY_SHARE * len(sample) or sample.startswith(WIDE_MARKS):
        return False
    return MARKUP.search(data[: 16 * SAMPLE].replace(b"\0", b"")) is None
