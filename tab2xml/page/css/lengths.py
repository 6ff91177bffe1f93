"""CSS lengths, in ems."""

from tab2xml.model.patterns import lazy_pattern

_LENGTH = lazy_pattern(r"(?:calc\(\s*)?([-+]?(?:\d{0,9}\.)?\d{1,9})\s*([a-z%]*)")
_EMS = {"px": 1 / 16, "": 1 / 16, "pt": 1 / 12, "pc": 1, "em": 1, "rem": 1, "ex": 0.5, "ch": 0.5, "in": 6, "cm": 2.4}
_EMS |= {"mm": 0.24, "vw": 1.2, "vh": 0.7}


def ems(length: str, whole: float = 30) -> float:
    """The length that a value starts with, or 0. A percentage is taken of `whole` ems."""
    found = _LENGTH.match(length)
    if found is None:
        return 0.0
    return float(found[1]) * (whole / 100 if found[2] == "%" else _EMS.get(found[2], 0))
