"""A document's bytes to text: as a browser decodes what a server sends, and by chardet for a saved file."""

from tab2xml.model.document import XHTML, Document, Options
from tab2xml.model.errors import InputError, LimitError
from tab2xml.model.remarks import remark

# chardet's names for the encodings of https://encoding.spec.whatwg.org, and for UTF-32.
BROWSER_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be", "utf-32-le"),
    *("big5hkscs", "gb18030", "cp932", "shift_jis_2004", "euc_jis_2004", "cp949", "euc_kr"),
    *("iso2022_jp_2", "iso2022_jp_2004", "iso2022_jp_ext"),
    *("cp866", "cp874", "tis-620", "koi8-r", "koi8-u", "mac-roman", "mac-cyrillic"),
    *(f"cp{number}" for number in range(1250, 1259)),
    *(f"iso8859-{number}" for number in (*range(1, 11), *range(13, 17))),
)
# chardet gives 0.8 or more for a byte-order mark, a declaration that fits and valid UTF-8. Less is from statistics.
SURE = 0.8


def decode(document: Document, options: Options, *, tell_guess: bool = False) -> str:
    """`tell_guess` tells the user if the encoding could only be guessed."""
    data, encoding = document.content, options.encoding
    if len(data) > options.max_bytes:
        raise LimitError(f"larger than the limit of {options.max_bytes:,} bytes a document (--max-bytes)")
    if isinstance(data, str):
        return data
    # XHTML without a charset in its header has it in its XML declaration, which chardet reads.
    if not encoding and document.media_type and (document.encoding or document.media_type != XHTML):
        encoding = _served_encoding(data, document.encoding)
    encoding = encoding or document.encoding or _saved_encoding(data, document.source if tell_guess else None)
    return data.decode(encoding, "replace").removeprefix("\ufeff")


def _served_encoding(data: bytes, charset: str | None) -> str:
    # Importing this registers the browser's decoders, as `whatwg-*`. Python's own lack characters.
    import turbohtml.detect

    return f"whatwg-{turbohtml.parse(data, encoding=charset, detect_encoding=True, positions=False).encoding}"


def _saved_encoding(data: bytes, source: str | None) -> str:
    import chardet

    found = chardet.detect(data, include_encodings=BROWSER_ENCODINGS, prefer_superset=True, max_bytes=len(data) or 1)
    encoding = found["encoding"]
    if encoding is None:
        raise InputError("binary data, not a web page; if it is text, name its --encoding")
    if source is not None and data and found["confidence"] < SURE:
        remark(source, f"the encoding {encoding} is a guess; if letters come out wrong, give --encoding")
    return encoding
