"""How a cell is formatted: the look of its first character, and how far that is indented."""

import re
from functools import lru_cache
from zlib import crc32

from turbohtml import Element, Node

from tab2xml.model import grid
from tab2xml.page.settings import PageSettings
from tab2xml.page.stylesheet import Stylesheet

_TAG_FLAGS = {
    "th": grid.MARKED,
    "dt": grid.MARKED,
    "center": grid.CENTRED,
    **dict.fromkeys(("b", "strong", "h1", "h2", "h3", "h4", "h5", "h6"), grid.BOLD),
    **dict.fromkeys(("i", "em", "u"), grid.ITALIC),
}
_ATTRIBUTE_FLAGS = {
    "col": grid.MARKED | grid.COLUMN_SCOPE,
    "colgroup": grid.MARKED | grid.COLUMN_SCOPE,
    "columnheader": grid.MARKED | grid.COLUMN_SCOPE,
    "row": grid.MARKED | grid.ROW_SCOPE,
    "rowgroup": grid.MARKED | grid.ROW_SCOPE,
    "rowheader": grid.MARKED | grid.ROW_SCOPE,
}
_PAINT_ATTRIBUTES = ("bgcolor", "color", "size", "background")
_DECLARATION = re.compile(r"([\w-]+)\s*:\s*([^;]*)")
_BOLD = re.compile(r"bold|\b[6-9]00\b")
_UNSHADED = frozenset({"white", "#fff", "#ffffff", "ffffff", "transparent", "none", "inherit", ""})
_LENGTH = re.compile(r"(-?\d*\.?\d+)\s*([a-z%]*)")
_EMS = {"px": 1 / 16, "": 1 / 16, "pt": 1 / 12, "em": 1, "rem": 1, "ex": 0.5, "in": 6, "cm": 2.4, "mm": 0.24, "%": 0.3}
_SPACES = {"\xa0": 0.25, "\u2002": 0.5, "\u2003": 1.0, "\u3000": 1.0, "\u2007": 0.5, "\u2009": 0.2}
_WHOLE_CELL = 0.6


class Looks:
    """The looks of one page's cells. Like elements are worked out once."""

    def __init__(self, sheet: Stylesheet, settings: PageSettings) -> None:
        self._sheet = sheet
        self._settings = settings
        self._known: dict[tuple[object, ...], tuple[int, float]] = {}

    def of(self, cell: Element) -> tuple[int, float]:
        """The cell's look and indentation."""
        look, indent = self.own(cell)
        text = cell.text
        node: Node = cell
        while True:
            for child in node:
                if inner := child.text.strip():
                    break
            else:
                break
            if not isinstance(child, Element):
                break
            node = child
            inner_look, inner_indent = self.own(child)
            if inner_look and len(inner) < _WHOLE_CELL * len(text.strip()):
                inner_look = grid.LEAD_BOLD if inner_look & grid.BOLD else 0
            look |= inner_look & ~grid.MARKED
            indent += inner_indent
        if not text.isascii():
            lead = text[: len(text) - len(text.lstrip())]
            indent += sum(lead.count(space) * ems for space, ems in _SPACES.items()) if lead else 0
        return look, indent

    def own(self, element: Element) -> tuple[int, float]:
        """What one element adds to the look and indentation of its text."""
        tag = element.tag
        if tag == "a":
            return grid.LINKED if element.attr("href") else 0, 0.0
        key = (tag, *map(str, element.attrs.copy().items())) if element.attrs else (tag,)
        if (found := self._known.get(key)) is None:
            found = self._known[key] = self._work_out(element)
        return found

    def _work_out(self, element: Element) -> tuple[int, float]:
        tag, classes = element.tag, element.attr("class") or ""
        css = element.attr("style") or ""
        if self._sheet.css:
            subjects = (tag, *(f".{name}" for name in classes.split()))
            css = ";".join([*(self._sheet.by_subject.get(subject, "") for subject in subjects), css])
        look, indent = _declared(css)
        look |= _TAG_FLAGS.get(tag, 0)
        if not element.attrs:
            return look, indent
        role = element.attr("role") or ""
        look |= _ATTRIBUTE_FLAGS.get((element.attr("scope") or "").lower() or role * role.endswith("header"), 0)
        if (element.attr("align") or "").lower() in ("center", "middle"):
            look |= grid.CENTRED
        for name in _PAINT_ATTRIBUTES:
            if value := element.attr(name):
                look |= _paint(name, value.lower())
        if classes:
            look |= _signature(classes) | grid.HEADING_CLASS * bool(self._settings.heading_class.search(classes))
            if not indent and (level := self._settings.indent_class.search(classes)):
                indent = float(level[1] or 1)
        if (aria_level := element.attr("aria-level") or "").isdecimal():
            indent += float(aria_level)
        return look, indent


def _signature(text: str) -> int:
    # Sparse bits, so that the signatures of nested elements can be joined with `|`.
    code = crc32(text.encode("utf-8", "replace"))
    return sum({1 << (grid.FLAG_BITS + (code >> shift) % 50) for shift in (0, 8, 16)})


def _paint(name: str, value: str) -> int:
    if name in ("bgcolor", "background", "background-color"):
        return 0 if value in _UNSHADED else _signature(value) | grid.SHADED
    return _signature(name + value)


@lru_cache(maxsize=4096)
def _declared(css: str) -> tuple[int, float]:
    style = {name: value.strip() for name, value in _DECLARATION.findall(css.lower())}
    font = style.get("font", "")
    look = grid.BOLD * bool(_BOLD.search(style.get("font-weight", font)))
    look |= grid.ITALIC * ("italic" in style.get("font-style", font) or "underline" in style.get("text-decoration", ""))
    look |= grid.CENTRED * (style.get("text-align") == "center")
    for name in ("background", "background-color", "color", "font-size"):
        if name in style:
            look |= _paint(name, style[name])
    indent = _ems(style.get("text-indent", ""))
    for box in ("padding", "margin"):
        sides = style.get(box, "").split() or [""]
        left = sides[3] if len(sides) > 3 else sides[len(sides) > 1]
        indent += _ems(style.get(f"{box}-left") or style.get(f"{box}-inline-start") or left)
    return look, indent


def _ems(length: str) -> float:
    found = _LENGTH.match(length)
    return float(found[1]) * _EMS.get(found[2], 0) if found else 0.0
