"""Tells footnote marks from superscripts that are content: `450¹` has a note, `10³` and `m²` an exponent."""

import re
from collections.abc import Iterable

from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.content.icons import with_descriptions
from tab2xml.page.content.text import ALT, END, FENCES, RAISED, REFERENCE, without_fences
from tab2xml.page.settings import PageSettings

_RAISED = lazy_pattern(f"([{RAISED}{REFERENCE}])([^{FENCES}]*[^ {FENCES}] ?){END}")
_ONE_MARK = r"[(\[]?(?:\d{1,2}|[a-zA-Z]|[ivx]{2,4}|[*†‡§¶#‖∥∗^$&]{1,4})[)\]]?"
_MARKS = lazy_pattern(rf"(?:{_ONE_MARK}[,;]? ?){{1,5}}|(?:\[[^\[\]]{{1,30}}\] ?)+")
_SUPERSCRIPTS = str.maketrans("0123456789+-−–.()=nixk", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻˙⁽⁾⁼ⁿⁱˣᵏ")
_WORD = lazy_pattern("[a-zA-Z]{3}")
_SEPARATOR = lazy_pattern(r"[,;()\[\]]")
_SLASHES = ("/", "⁄")
_LOOK_BACK = 12


Unfenced = tuple[str, tuple[str, ...], str | None]
"""A text, its marks, and the mark that it starts with."""


def leading_marks(texts: Iterable[str]) -> set[str]:
    """The marks that some cell starts with, which is how a table's own notes begin."""
    starts = [text[1:].partition(END) for text in texts if text.startswith((RAISED, REFERENCE))]
    return {mark.strip(" ()[]") for mark, _, note in starts if len(note) > 3 and not note.startswith(_SLASHES)}


def unfence(text: str, known_marks: set[str], settings: PageSettings) -> Unfenced:
    """A cell's text as shown, with its footnote marks taken out."""
    if ALT in text:
        text = with_descriptions(text, settings)
    pieces = _RAISED.split(text)
    shown = [pieces[0]]
    before = pieces[0][-_LOOK_BACK:].lstrip()
    marks: list[str] = []
    leading = None
    for start in range(1, len(pieces), 3):
        fence, raised, after = pieces[start : start + 3]
        mark = raised.strip()
        if mark.isdecimal() and after.startswith(_SLASHES) and after[1:2].isdecimal():
            piece = f" {mark}" if before[-1:].isdigit() else mark  # a numerator
        elif not before:
            leading = mark.strip("()[]")
            piece = _as_content(raised, "", after)
        elif leading and before[-1] == " " and after.strip():
            piece = _as_content(raised, "", after)  # The next of several notes in one cell.
        elif fence == REFERENCE or _is_mark(mark, before, after, known_marks, settings):
            marks += filter(None, map(str.strip, _SEPARATOR.split(mark)))
            piece = " " if raised[-1] == " " or after[:1].isalnum() else ""
        else:
            piece = _as_content(raised, before, after)
        shown += piece, after
        before = (before + piece + after)[-_LOOK_BACK:]
    return " ".join(without_fences("".join(shown)).split()), tuple(dict.fromkeys(marks)), leading


def _is_mark(mark: str, before: str, after: str, known_marks: set[str], settings: PageSettings) -> bool:
    if mark in (",", ";"):
        return not after.strip()
    if mark.lower() in settings.raised_endings or not _MARKS.fullmatch(mark):
        return False
    if mark.isdecimal():
        return _is_numbered_mark(mark, before, after, mark in known_marks, settings)
    if mark in known_marks:
        return True
    if mark in ("e", "o", "n", "x", "k", "$"):
        return not (before[-1].isdigit() and not re.search(r"[.,]\d+$", before)) and not before.endswith("N")
    return mark[0] == "[" or not _WORD.search(mark) or not mark.strip("ivx")


def _is_numbered_mark(mark: str, before: str, after: str, has_note: bool, settings: PageSettings) -> bool:
    is_isotope = before[-1] == " " and after[:1].isupper()
    if len(mark) > 2 or is_isotope:
        return False
    # The euro sign may stand for the decimal separator: 19€⁹⁹.
    if not before[-1].isdigit() and not (len(mark) == 2 and re.search(r"\d ?€$", before)):
        return mark == "1" or not settings.exponent_base.search(before)
    if re.search(r"[×x*·∙⋅] ?10$", before):
        return False
    if re.search(r"(?<![\d.,])10$", before):
        return mark == "1" and has_note
    if re.search(r"(?<![\d.,])\d$", before):
        return mark == "1" or has_note
    # Cents are raised in prices, and so is the last nine of a fuel price: $19⁹⁹ and 1,75⁹.
    return has_note or (len(mark) == 1 and not (mark == "9" and re.search(r"(?<![\d.,])\d[.,]\d\d$", before)))


def _as_content(raised: str, before: str, after: str) -> str:
    """Raised digits keep their height, so that they never run into a number."""
    mark = raised.strip()
    follows_digit = before[-1:].isdigit()
    if re.fullmatch(r"[-−–+]?\d+(?:\.\d+)?|\d+[-+−]", mark) or (follows_digit and mark in ("n", "x", "k")):
        return raised.translate(_SUPERSCRIPTS)
    if not before:
        return raised + " " if after[:1].isalnum() else raised
    return f"^({mark})" if follows_digit and re.match(r"[-−–+]?\d", mark) else raised
