"""Tells footnote marks from superscripts that are content: `450¹` has a note, `10³` and `m²` an exponent."""

import re
from typing import NamedTuple

from tab2xml.page.settings import PageSettings
from tab2xml.page.text import ALT, END, FENCES, RAISED, REFERENCE

_ALT = re.compile(f"{ALT}([^{END}]*){END}")
_RAISED = re.compile(f"([{RAISED}{REFERENCE}])([^{END}]*){END}")
_LEADING = re.compile(f"(?:^|\0)[{RAISED}{REFERENCE}]([^{END}]*){END} ?[^\0]{{4}}")
_ONE_MARK = r"[(\[]?(?:\d{1,2}|[a-zA-Z]|[*†‡§¶#‖∥∗^$&]{1,4})[)\]]?"
_MARKS = re.compile(rf"(?:{_ONE_MARK}[,;]? ?){{1,5}}|(?:\[[^\[\]]{{1,30}}\] ?)+")
_SEPARATORS = re.compile(r"[,;()\[\]]+")
_NUMBER = re.compile(r"[-−–+]?\d+(?:\.\d+)?")
_SMALL_BASE = re.compile(r"(?<![\d.,])(?:10|\d)$")
_SCIENTIFIC = re.compile(r"[×x*·∙⋅] ?10$")
_WORD = re.compile(r"[a-zA-Z]{3}")
_SUPERSCRIPTS = str.maketrans("0123456789+-−–.()=nixk", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻˙⁽⁾⁼ⁿⁱˣᵏ")


class Unfenced(NamedTuple):
    text: str
    marks: tuple[str, ...]
    leading_mark: str | None


def leading_marks(joined: str) -> set[str]:
    """The marks that some cell starts with, which is how a table's own notes begin."""
    return {mark.strip(" ()[]") for mark in _LEADING.findall(joined)}


def unfence(text: str, known_marks: set[str], settings: PageSettings) -> Unfenced:
    """A cell's text as shown, with its footnote marks taken out."""
    if ALT in text:
        beside = _ALT.sub("", text)
        alts = (alt.strip() for alt in _ALT.findall(text))
        text = beside if beside.strip() else " ".join(alt for alt in alts if alt.lower() not in settings.blank_alts)
    pieces = _RAISED.split(text)
    shown = pieces[0]
    marks: list[str] = []
    leading = None
    for fence, raised, after in zip(pieces[1::3], pieces[2::3], pieces[3::3]):
        mark = raised.strip()
        if not shown.strip():
            leading = mark.strip("()[]")
            shown += _as_content(raised, "", after) + after
        elif leading and shown[-1] == " " and after.strip():
            shown += _as_content(raised, "", after) + after  # The next of several notes in one cell.
        elif fence == REFERENCE or _is_mark(mark, shown[-12:], after, known_marks, settings):
            marks += filter(None, map(str.strip, _SEPARATORS.split(mark)))
            shown += " " + after if raised[-1] == " " or after[:1].isalnum() else after
        else:
            shown += _as_content(raised, shown, after) + after
    return Unfenced(" ".join(FENCES.sub("", shown).split()), tuple(dict.fromkeys(marks)), leading)


def _is_mark(mark: str, before: str, after: str, known_marks: set[str], settings: PageSettings) -> bool:
    if mark in (",", ";"):
        return not after.strip()
    if mark.lower() in settings.raised_endings or not _MARKS.fullmatch(mark) or after[:1] in ("/", "⁄"):
        return False
    if mark.isdecimal():
        if len(mark) > 2 or _SCIENTIFIC.search(before) or (before[-1] == " " and after[:1].isupper()):
            return False
        if settings.exponent_base.search(before):
            return mark == "1"
        if _SMALL_BASE.search(before):
            return mark == "1" or (mark in known_marks and not before.endswith("10"))
        # Cents are raised in prices: $19⁹⁹.
        return len(mark) == 1 or not before[-1].isdigit() or mark in known_marks
    if mark in ("e", "o", "n", "x", "k") and mark not in known_marks:
        return not (before[-1].isdigit() and not re.search(r"[.,]\d+$", before)) and not before.endswith("N")
    return mark[0] == "[" or not _WORD.search(mark)


def _as_content(raised: str, before: str, after: str) -> str:
    """Raised digits keep their height, so that they never run into a number."""
    mark = raised.strip()
    is_exponent = _NUMBER.fullmatch(mark) or (before[-1:].isdigit() and mark in ("n", "x", "k"))
    if is_exponent or (mark[:-1].isdigit() and mark[-1] in "+-−"):
        return raised.translate(_SUPERSCRIPTS)
    if not before:
        return raised + " " if after[:1].isalnum() else raised
    return f"^({mark})" if before[-1].isdigit() and mark[0].isdigit() else raised
