"""Keeps apart the inline pieces that CSS sets apart, so that `12` and a badge `3` are never 123."""

import re

from turbohtml import Element, Node, Text

from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.content.edits import neighbours
from tab2xml.page.content.text import BREAK
from tab2xml.page.css.cascade import Cascade
from tab2xml.page.css.lengths import ems

_INLINE = ("span", "a", "b", "strong", "i", "em", "small", "label", "abbr", "time", "font", "data", "mark", "u", "bdi")
_OWN_STYLE = f":is({', '.join(_INLINE)}):is([class], [style*=margin i], [style*=padding i], [style*=inline-block i])"
_MISSING_STYLE = f"{_OWN_STYLE}, span + span"
_PIECES = lazy_pattern(r"[\w%)]\0[\w($€£+−-]")
_DIGIT_GROUPS = lazy_pattern(r"\d\0\d{3}(?!\d)|[.,]\d{3}\0\d")
# Utility classes, as in Bootstrap and Tailwind, that stack pieces or put room between them.
_LAYOUT_CLASS = lazy_pattern(
    r"(?<!\S)(?:(?:d-)?(?:block|grid)|flex-col|justify-(?:content-)?between|(?:gap|gap-x|space-x|[mp][xlrse])-[1-9])"
)
_SHIFTED = ("sup", "sub")
_NARROWEST_GAP, _WIDEST_GAP_IN_A_NUMBER = 0.15, 0.25


def mark_gaps(root: Element, cascade: Cascade) -> None:
    styled = _MISSING_STYLE if cascade.lacks_sheet else _OWN_STYLE
    for piece in root.iter_elements(_INLINE) if cascade.has_sheets else root.select(styled):
        before, after = piece.previous_sibling, piece.next_sibling
        if before is None and after is None and type(link := piece.parent) is Element and link.tag == "a":
            piece, before, after = link, link.previous_sibling, link.next_sibling
        is_spaced = type(before) is Text and before.data[-1:].isspace()
        if before is not None and not is_spaced and _are_apart(before, piece, cascade):
            piece.insert_before(Text(BREAK))
        is_spaced = type(after) is Text and after.data[:1].isspace()
        if after is not None and not is_spaced and _are_apart(piece, after, cascade):
            piece.insert_after(Text(BREAK))


def _are_apart(left: Node, right: Node, cascade: Cascade) -> bool:
    # An empty element, such as an icon, may stand between the two.
    end = left.text or next(neighbours(left, forwards=False), (left, ""))[1]
    seam = f"{end[-4:]}\0{right.text[:4]}"
    if not _PIECES.search(seam) or any(isinstance(each, Element) and each.tag in _SHIFTED for each in (left, right)):
        return False
    gap = _room(left, "right", cascade) + _room(right, "left", cascade)
    if gap >= _NARROWEST_GAP:
        # Typesetters group digits with a thin margin, which they give in ems.
        margin = cascade.style(right)["margin-left"] if isinstance(right, Element) else ""
        return not (gap <= _WIDEST_GAP_IN_A_NUMBER and re.search(r"\dem", margin) and _DIGIT_GROUPS.search(seam))
    if not cascade.lacks_sheet or not re.search(r"\d\0\d", seam):
        return False
    names = " ".join([each.attr("class") or "" for each in (left, right, left.parent) if isinstance(each, Element)])
    if _LAYOUT_CLASS.search(names):
        return True
    # The missing sheet may hide either piece or set them apart. As one number they would be a guess.
    classed = [each for each in (left, right) if isinstance(each, Element) and each.attr("class")]
    is_one_class = len(classed) == 2 and classed[0].attr("class") == classed[1].attr("class")
    return not is_one_class and not all(map(cascade.is_styled_by_class, classed))


def _room(node: Node, side: str, cascade: Cascade) -> float:
    if not isinstance(node, Element):
        return 0
    style = cascade.style(node)
    if style.rendering.is_raised:
        return float("-inf")
    is_box = style["display"].startswith("inline-") and ems(style["width"] or style["min-width"]) > len(node.text)
    inner = _room(node[0 if side == "left" else -1], side, cascade) if len(node) else 0
    return style.room(side) + is_box + inner
