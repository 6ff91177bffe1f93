"""The ways in which one shape can be read as a number."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from tab2xml.values.measures.units import Units

ARABIC_SEPARATOR = "٫"
# A point after a letter ends an abbreviation: `Rs.500` is not half a rupee.
_PARTS = re.compile(
    r"(?P<open>\( ?)?(?P<sign>[-–+] ?)?(?P<lead>[^9()+–-]*?) ?(?P<late_open>\( ?)?(?P<late_sign>[-–+] ?)?"
    r"(?P<digits>(?:(?<![^\W\d])\.)?9(?:[9.,' ٫]*9)?)(?P<exponent>[eE][-+]?99?)?"
    r"(?P<close> ?\))?(?P<space> ?)(?P<trail>[^9()]*?)(?P<late_close> ?\))?"
)
# A point allows groups of three, or the Indian groups of two before the last three.
_DIGITS = {
    ".": re.compile(r"(?:9*|9{1,3}(?P<group>[,' ])(?:999(?P=group))*999|99?,(?:99,)+999)(?P<fraction>[.٫]9+)?"),
    ",": re.compile(r"(?:9*|9{1,3}(?P<group>[.' ])(?:999(?P=group))*999)(?P<fraction>[,٫]9+)?"),
}
_TELEPHONE = re.compile(r"9{9,}|9+(?: 999){3,}")


class Reading(NamedTuple):
    group: str
    fractional: bool


@dataclass(slots=True)
class NumberForm:
    readings: dict[str, Reading]
    """By decimal separator. `9,999` has two that differ, `999` two that agree, and `9,9` only one."""
    unit: str | None
    parenthesised: bool
    negative: bool
    noise: str
    """Signs and spaces that are not part of Python's spelling."""
    proves: str | None
    """The only decimal separator under which this is a number."""
    doubtful: str | None
    """The separator that may be a group separator or the decimal separator."""


def number_form(shape: str, units: Units) -> NumberForm | None:
    parts = _PARTS.fullmatch(shape)
    if not parts or not _is_well_signed(parts):
        return None
    lead, trail, digits, exponent = parts.group("lead", "trail", "digits", "exponent")
    if (lead and (trail or not units.may_lead(lead))) or (trail and not units.may_follow(trail, bool(parts["space"]))):
        return None
    # `12E45` is a code, and `+34 612 345 678` a telephone number.
    if (exponent and exponent[1] == "9" and digits.isdigit()) or (shape[0] == "+" and _TELEPHONE.fullmatch(digits)):
        return None
    readings = {
        mark: Reading(
            match["group"] or ("," if mark == "." and "," in digits else ""), bool(match["fraction"] or exponent)
        )
        for mark, pattern in _DIGITS.items()
        if (match := pattern.fullmatch(digits)) and not (exponent and match["group"])
    }
    if not readings:
        return None
    return NumberForm(
        readings,
        lead or trail or None,
        parenthesised="(" in shape,
        negative="-" in (sign := parts["sign"] or parts["late_sign"] or "") or "–" in sign,
        noise="".join(character for character in " ()–" + ARABIC_SEPARATOR if character in shape),
        proves=next(iter(readings)) if len(readings) == 1 else None,
        doubtful=digits[-4] if len(set(readings.values())) == 2 else None,
    )


def _is_well_signed(parts: re.Match[str]) -> bool:
    """At most one sign or pair of parentheses."""
    opened = bool(parts["open"]) + bool(parts["late_open"])
    closed = bool(parts["close"]) + bool(parts["late_close"])
    return opened == closed and opened + bool(parts["sign"]) + bool(parts["late_sign"]) <= 1
