"""Splits a text into the pieces that units and scales are written with."""

from tab2xml.model.patterns import lazy_pattern
from tab2xml.text.numbers import YEAR_PATTERN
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
# A year, a note's mark, a weekday, or how Japanese amounts were rounded.
_BRACKETED_ASIDE = lazy_pattern(rf"\((?:{YEAR_PATTERN}|\d|\*+)\)|(?<=[\d日일])\([日일]\)|(?<=円)未満[^)]{{0,12}}(?=\))")
_LOSS_IN_MILLIONS = lazy_pattern(r"\(([$£€]?[\d.,]+)\)(?= [mb]illion)")
_FLAT_POWER = lazy_pattern(r"(?<=[a-zL])[-−–]([123])(?=[^()]*\))(?![\w.])")
# Chinese and scientific headers divide a quantity by its unit: `产量/万吨`, `Yield/%`.
_UNIT_AFTER_SLASH = lazy_pattern(r"(?<![(元円원])(?:(?<=[量额額度积積率入值本长高重])/|/ ?(?=[%°℃]C?$))([^/()]+)$")
_SLASHES_AS_BRACKETS = lazy_pattern(r" /([^/ ][^/]*)/$")  # Bulgarian and Polish: `Цена /лв./`
_SLASH_BEFORE_SCALE = lazy_pattern(r"(?:(?<=€)|(?<=[Ee]uro))/(?=000|ml[nd]|migliaia|milioni)")  # Italian: `€/000`
_TIMES_ONE = lazy_pattern(r"\b(x (?:€ )?)1 (?=m)")  # Dutch: `x € 1 mln`
_SHORT_MILLION = lazy_pattern(
    r"\b[Mm]il\. ?(?=(?<=\(....)\)|lei|Kč|kn|€|[Ee]ur|[A-Z]{3}\b)"
)  # `mil` for a thousand has no stop
_ARABIC_IN = lazy_pattern(r"\bبال")
_STOP_AFTER_CODE = lazy_pattern(r"\.(?<=[A-Z]{3}\.)(?= [A-Z][a-z])")  # `Currency in USD. All numbers in thousands`
_UNIT_ON_OWN_LINE = lazy_pattern(r" (?<=\w\w )(円 ?銭|[千百万億]*[円元人件株戸台원명건])$")
_SPACE_IN_UNSPACED = lazy_pattern(r"([^\W\0-\u2200]) (?=\w)(?![\0-\u04ff])")
_PLAIN = str.maketrans("（）［］【】〔〕：，；％＄￥￡／’‘،", "()[][][]:,;%$¥£/'',")


def plain(text: str) -> str:
    """Full-width signs as ASCII ones. The length stays."""
    return text if text.isascii() else text.translate(_PLAIN)


def respelled(text: str) -> str:
    """A text with its measures in the spellings that the phrases know, and without asides that would part them."""
    if "il." in text:
        text = _SHORT_MILLION.sub("mln ", text)
    if " 1 m" in text:
        text = _TIMES_ONE.sub(r"\1", text)
    if not text.isascii():
        text = _ARABIC_IN.sub("in ", _SPACE_IN_UNSPACED.sub(r"\1", _UNIT_ON_OWN_LINE.sub(r"(\1)", text)))
    if ")" in text:
        text = _FLAT_POWER.sub(lambda power: "⁻" + "¹²³"[int(power[1]) - 1], _LOSS_IN_MILLIONS.sub(r"\1", text))
        text = _BRACKETED_ASIDE.sub(" ", text)
    if "/" in text:
        text = _SLASHES_AS_BRACKETS.sub(r" (\1)", text)
        text = _UNIT_AFTER_SLASH.sub(r"(\1)", _SLASH_BEFORE_SCALE.sub(" ", text))
    return _STOP_AFTER_CODE.sub(";", text) if ". " in text else text


def key_of(name: str) -> str:
    """How a name is looked up: `U.S. Dollars` as `u s dollars`, and Arabic letters as their Persian twins."""
    name = plain(name).replace("ي", "ی").replace("ك", "ک")
    # Most names are nothing but words in one alphabet, or in characters without spaces.
    if name.replace(" ", "").isalpha() and (max(name) < "\u0900" or min(name) >= "\u3040"):
        return folded(name)
    return " ".join([folded(token[0]) for token in TOKEN.finditer(name)])
