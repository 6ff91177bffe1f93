"""Text as XML character data, a whole column at a time."""

import re
from collections.abc import Sequence

_FORBIDDEN = "[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]"


def allowed(text: str) -> str:
    """The text with U+FFFD for each character that XML forbids."""
    return text if text.isprintable() else re.sub(_FORBIDDEN, "\ufffd", text)


def escape(text: str) -> str:
    """The text, escaped for an attribute value or for content."""
    return _references(allowed(text)).replace('"', "&quot;")


def escape_all(texts: Sequence[str], *, quotes: bool = False) -> Sequence[str]:
    """The texts, escaped for content, or with `quotes` for attribute values. No result has a line break or a NUL."""
    whole = "".join(texts)
    if not whole.isprintable():
        texts = list(map(allowed, texts))
    elif not ("&" in whole or "<" in whole or ">" in whole or (quotes and '"' in whole)):
        return texts
    whole = _references("\0".join(texts))
    return (whole.replace('"', "&quot;") if quotes else whole).split("\0")


def _references(text: str) -> str:
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    # A parser would normalise these three if they were written as they are.
    return text.replace("\n", "&#10;").replace("\r", "&#13;").replace("\t", "&#9;")
