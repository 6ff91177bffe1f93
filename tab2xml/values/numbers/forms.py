"""The ways in which one shape can be read as a number."""

import re
from typing import NamedTuple

from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.patterns import lazy_pattern
from tab2xml.values.numbers.affixes import NO_AFFIX, Affix, Affixes

UP_ARROWS, DOWN_ARROWS = "▲△▴↑⬆↗", "▼▽▾↓⬇↘"
_ARROW = lazy_pattern(f"[{UP_ARROWS}{DOWN_ARROWS}]\ufe0f?")
_FLAGS = "*†‡§∗⁎＊✱"
_NOTE_MARKS = lazy_pattern(r"※[※9,、 ]{0,20}(?<= )(?=[△▲-]?9[9,.]*$)")  # Japanese accounts: `※1,※2 772,990`
_MEASURE_IN_BRACKETS = lazy_pattern(r"([^()]*9) ?\(([^9()]+)\)")  # `18,420 (백만원)`
_DIRECTIONS = lazy_pattern(r"^(?:(?P<down>하락|하한가)|상승|상한가|보합)|(?<=%) ?(?:(?P<less>減|减|감소)|増|增|증가)$")
# A point after a letter ends an abbreviation: `Rs.500` is not half a rupee.
_PARTS = lazy_pattern(
    r"(?P<open>\( ?)?(?P<sign>[-–+] ?|\./\. ?)?(?P<lead>[^9()+–-]*?) ?(?P<late_open>\( ?)?(?P<late_sign>[-–+] ?)?"
    r"(?P<digits>(?:(?<![^\W\d])[.,])?9(?:[9.,' ٫]*9)?)(?P<exponent>[eE](?:[-+]999|[-+]?99?))?"
    r"(?:(?P<no_cents>[.,:/][-–=]{1,2}|\.$)|(?P<end_sign>-$))?"
    r"(?P<close> ?\))?(?P<space> ?)(?P<trail>[^9()]*?)(?P<late_close> ?\))?"
)
# A point allows groups of three, or the Indian groups of two before the last three.
_DIGITS = {
    ".": lazy_pattern(r"(?:9*|9{1,3}(?P<group>[,' ])(?:999(?P=group))*999|99?,(?:99,)+999)(?P<fraction>[.٫]9+)?"),
    ",": lazy_pattern(r"(?:9*|9{1,3}(?P<group>[.' ])(?:999(?P=group))*999)(?P<fraction>[,٫]9+)?"),
}
_TELEPHONE = lazy_pattern(r"9{9,}|9+(?: 999){3,}")
_MYRIAD = "(?:9,999|9{1,4})"
# A bare last group counts ones only after 万: listings write `1억 2,000` for 120 million.
_MYRIADS = lazy_pattern(
    rf"(?P<digits>(?:{_MYRIAD}[兆조億亿억万萬만] ?)+"
    rf"(?:9[千천]|{_MYRIAD}[億亿억万萬만]|(?:(?<=[万萬만])|(?<=[万萬만] )){_MYRIAD})) ?(?P<trail>[^9]*)"
)


class Reading(NamedTuple):
    group: str
    fractional: bool


_WHOLE = {".": Reading("", False), ",": Reading("", False)}


@light_dataclass
class NumberForm:
    readings: dict[str, Reading]
    """By decimal separator. `9,999` has two that differ, `999` two that agree, and `9,9` only one."""
    digits: slice
    affix: Affix = NO_AFFIX
    written_affix: str | None = None
    """The text of the affix, if it is all that the cell has beside digits, signs and brackets."""
    parenthesised: bool = False
    negative: bool = False
    """It has a minus sign."""
    arrow: str = ""
    """Unless it has a sign too."""
    is_flagged: bool = False
    """Stars or a dagger follow it."""
    is_in_myriads: bool = False
    """`1億2,500万`"""
    proves: str | None = None
    """The only decimal separator under which this is a number."""
    doubtful: str | None = None
    """The separator that may be a group separator or the decimal separator."""


def number_form(shape: str, affixes: Affixes) -> NumberForm | None:
    bare, arrow = shape.rstrip(_FLAGS), ""
    is_flagged = bare != shape
    if not bare.endswith("9"):
        bare = affixes.without_remark(bare)
    if bare.startswith("※") and (marks := _NOTE_MARKS.match(bare)):
        bare = bare[marks.end() :].rjust(len(bare))
    if bare.endswith(")") and (found := _MEASURE_IN_BRACKETS.fullmatch(bare)):
        inner = affixes.of("", found[2], True, "9")
        bare = f"{found[1]} {found[2]}" if inner and inner.is_money and not inner.topic else bare
    is_bare = bare == shape
    if not bare.isascii() and (said := _DIRECTIONS.search(bare)):
        bare = bare.replace(said[0], ("↓" if said["down"] or said["less"] else "↑").ljust(len(said[0])))
    if not bare.isascii() and (found := _ARROW.search(bare)):
        # Spaces keep the digits in their places.
        bare, arrow = bare.replace(found[0], " " * len(found[0]), 1), found[0][0]
    parts = _PARTS.fullmatch(bare, len(bare) - len(bare.lstrip()), len(bare.rstrip()))
    if not parts:
        return None if bare.isascii() or arrow else _in_myriads(bare, affixes)
    lead, trail, digits, exponent = parts.group("lead", "trail", "digits", "exponent")
    readings = _readings(digits, exponent)
    # `(+1.2%)` is a change beside a price. Without the `%`, it may be a t statistic.
    is_aside = trail == "%" and bool(parts["open"] and parts["sign"] and parts["late_close"])
    if not readings or not (is_aside or _is_well_signed(parts, arrow)):
        return None
    # `12E45` is a code, and `+34 612 345 678` a telephone number.
    if (exponent and exponent[1] == "9" and digits.isdigit()) or (shape[0] == "+" and _TELEPHONE.fullmatch(digits)):
        return None
    affix = affixes.of(lead.strip(), trail.strip(), bool(parts["space"]), digits) if lead or trail else NO_AFFIX
    if affix is None or (exponent and affix.letter):
        return None
    if trail >= "\u3040" and "." in readings:
        readings = {".": readings["."]}  # Chinese, Japanese and Korean have no decimal comma
    if parts["no_cents"]:
        readings = {separator: each for separator, each in readings.items() if not each.fractional}
    sign = parts["sign"] or parts["late_sign"] or parts["end_sign"] or ""
    is_simple = is_bare and not (
        is_aside or arrow or parts["no_cents"] or parts["end_sign"] or "/" in sign or (lead and trail) or trail == "e"
    )
    return NumberForm(
        readings,
        slice(parts.start("digits"), parts.end("exponent" if exponent else "digits")),
        affix,
        lead + trail if is_simple else None,
        parenthesised="(" in bare and not is_aside,
        negative=sign[:1] in ("-", "–", "."),
        arrow="" if sign else arrow,
        is_flagged=is_flagged,
        proves=next(iter(readings)) if len(readings) == 1 else None,
        doubtful=digits[-4] if len(set(readings.values())) == 2 else None,
    ) if readings else None  # fmt: skip


def _readings(digits: str, exponent: str | None) -> dict[str, Reading]:
    readings = {}
    for separator, pattern in _DIGITS.items():
        if (match := pattern.fullmatch(digits)) and not (exponent and match["group"]):
            group = match["group"] or ("," if separator == "." and "," in digits else "")
            readings[separator] = Reading(group, bool(match["fraction"] or exponent))
    return readings


def _is_well_signed(parts: re.Match[str], arrow: str) -> bool:
    """At most one sign or pair of parentheses. `1990-` is an open range, and `62.40-` a debit."""
    opened = bool(parts["open"]) + bool(parts["late_open"])
    closed = bool(parts["close"]) + bool(parts["late_close"])
    if (
        parts["end_sign"] and parts["digits"][-3:-2] not in (".", ",") and parts["digits"][-4:-3] not in (".", ",")
    ) or (arrow and opened):
        return False
    return opened == closed and opened + sum(map(bool, parts.group("sign", "late_sign", "end_sign"))) <= 1


def _in_myriads(shape: str, affixes: Affixes) -> NumberForm | None:
    parts = _MYRIADS.fullmatch(shape)
    affix = parts and (affixes.of("", parts["trail"], False, "9") if parts["trail"] else NO_AFFIX)
    if not parts or not affix or affix.scale:
        return None
    myriads = [character for character in parts["digits"] if character.isalpha()]
    return (
        NumberForm(_WHOLE, slice(*parts.span("digits")), affix, is_in_myriads=True)
        if len(set(myriads)) == len(myriads)
        else None
    )
