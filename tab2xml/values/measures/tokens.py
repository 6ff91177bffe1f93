"""Splits a text into the pieces that units and scales are written with."""

from tab2xml.model.patterns import lazy_pattern
from tab2xml.text.words import COMBINING_MARKS, folded

CURRENCY_SIGNS = "$¢£¥֏؋৳฿៛\u20a0-\u20c0﷼"
# Kana, Han and Hangul are the letters past these. A class of all of them would be slow to compile.
_SPACED = "\0-\u2200"
TOKEN = lazy_pattern(
    r"(?P<zeros>(?<![\d.])(?<!\d[,'])[',]?000(?:[,']000)*'?s?(?![\d.,]?\d))"
    r"|(?P<number>10(?:[³⁴⁶⁹]|\^[3469])|\d+(?:[.,' ]\d{3}(?!\d))*(?:[.,]\d+|(?<=000)'?s\b)?)"
    rf"|(?P<unspaced>[^\W\d{_SPACED}]+)"
    rf"|(?P<sign>(?:\b(?:[A-Z]{{2,3}}|[ACRS]))?\$(?:US|CA|AU|NZ)?|%[pP]\b|[{CURRENCY_SIGNS}%‰×/℃℉\u3380-\u33df])"
    rf"|(?P<word>°(?: ?[CF]\b)?|(?:(?=[{_SPACED}])[^\W\d_]|[{COMBINING_MARKS}⁻])+(?:(?<=[mм])[23]\b)?)"
    r"|(?P<stop>[,;:、=<>≤≥&|]|\s[-–—]\s)"
)
_PLAIN = str.maketrans("（）［］【】〔〕：，；％＄￥￡／’‘،", "()[][][]:,;%$¥£/'',")


def plain(text: str) -> str:
    """Full-width signs as ASCII ones. The length stays."""
    return text if text.isascii() else text.translate(_PLAIN)


def key_of(name: str) -> str:
    """How a name is looked up: `U.S. Dollars` as `u s dollars`, and Arabic letters as their Persian twins."""
    name = plain(name).replace("ي", "ی").replace("ك", "ک")
    # Most names are nothing but words in one alphabet, or in characters without spaces.
    if name.replace(" ", "").isalpha() and (max(name) < "\u0900" or min(name) >= "\u3040"):
        return folded(name)
    return " ".join([folded(token[0]) for token in TOKEN.finditer(name)])
