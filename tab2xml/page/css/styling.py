"""What one element's tag and attributes, and the page's style sheet, say of its look and its indentation."""

import re
from collections.abc import Mapping
from functools import cached_property, lru_cache
from zlib import crc32

from tab2xml.model import grid
from tab2xml.page.css.cascade import Sheet
from tab2xml.page.css.lengths import ems
from tab2xml.page.css.stylesheet import declarations
from tab2xml.page.settings import PageSettings

Format = tuple[int, float]
"""A look, and an indentation in ems."""
StartTag = tuple[str, ...]
"""A tag, then the name and the value of each attribute that can change a look."""
_TAG_FLAGS = {
    "th": grid.HEADER_CELL,
    "dt": grid.HEADER_CELL,
    "center": grid.CENTRED,
    **dict.fromkeys(("b", "strong", "h1", "h2", "h3", "h4", "h5", "h6"), grid.BOLD),
    **dict.fromkeys(("i", "em", "u"), grid.ITALIC),
}
_ATTRIBUTE_FLAGS = {
    "col": grid.HEADER_CELL | grid.COLUMN_SCOPE,
    "colgroup": grid.HEADER_CELL | grid.COLUMN_SCOPE,
    "columnheader": grid.HEADER_CELL | grid.COLUMN_SCOPE,
    "row": grid.HEADER_CELL | grid.ROW_SCOPE,
    "rowgroup": grid.HEADER_CELL | grid.ROW_SCOPE,
    "rowheader": grid.HEADER_CELL | grid.ROW_SCOPE,
}
_PAINT_ATTRIBUTES = ("bgcolor", "color", "size", "background")
ATTRIBUTES = frozenset({"class", "style", "role", "scope", "align", "aria-level", *_PAINT_ATTRIBUTES})
_SUBJECT = re.compile(r"(?<![^\s>+~])([a-zA-Z][\w-]*)?(?:\.([\w-]+))?$")
_BOLD = re.compile(r"bold|\b[6-9]00\b")
_UNSHADED = frozenset({"white", "#fff", "#ffffff", "ffffff", "transparent", "none", "inherit", ""})


class Styling:
    def __init__(self, sheet: Sheet, settings: PageSettings) -> None:
        self._sheet = sheet
        self._settings = settings

    def format_of(self, start_tag: StartTag) -> Format:
        tag = start_tag[0]
        attributes = {name: value for name, value in zip(start_tag[1::2], start_tag[2::2]) if value}
        classes, css = attributes.get("class", ""), attributes.get("style", "")
        if self._sheet.css:
            subjects = (tag, *(f".{name}" for name in classes.split()))
            css = ";".join([*(self._by_subject.get(subject, "") for subject in subjects), css])
        look, indent = _declared(css)
        look |= _TAG_FLAGS.get(tag, 0) | _presented(attributes)
        if classes:
            look |= _signature(classes) | grid.HEADING_CLASS * bool(self._settings.heading_class.search(classes))
            if not indent and (level := self._settings.indent_class.search(classes)):
                indent = float(level[1] or 1)
        if (aria_level := attributes.get("aria-level", "")).isdecimal():
            indent += float(aria_level[:3])
        return look, indent

    @cached_property
    def _by_subject(self) -> dict[str, str]:
        """Declarations for `tag` and `.class`. Only a selector's last step counts: enough to compare looks."""
        declared: dict[str, str] = {}
        for selector_list, block in self._sheet.rules:
            for selector in map(str.strip, selector_list.split(",")):
                step = selector.rpartition(" ")[2]
                subject = _SUBJECT.search(step)
                if subject and (subject[2] or subject[0] == selector):
                    key = f".{subject[2]}" if subject[2] else selector.lower()
                    declared[key] = f"{declared.get(key, '')[-500:]};{block}"
        return declared


def _presented(attributes: Mapping[str, str]) -> int:
    role = attributes.get("role", "")
    look = _ATTRIBUTE_FLAGS.get(attributes.get("scope", "").lower() or role * role.endswith("header"), 0)
    if attributes.get("align", "").lower() in ("center", "middle"):
        look |= grid.CENTRED
    for name in attributes.keys() & _PAINT_ATTRIBUTES:
        look |= _paint(name, attributes[name].lower())
    return look


def _signature(text: str) -> int:
    # Sparse bits, so that the signatures of nested elements can be joined with `|`.
    code = crc32(text.encode("utf-8", "replace"))
    return sum({1 << (grid.FLAG_BITS + (code >> shift) % 50) for shift in (0, 8, 16)})


def _paint(name: str, value: str) -> int:
    if name in ("bgcolor", "background", "background-color"):
        return 0 if value in _UNSHADED else _signature(value) | grid.SHADED
    return _signature(name + value)


@lru_cache(maxsize=1024)
def _declared(css: str) -> Format:
    style = declarations(css)
    font = style.get("font", "")
    look = grid.BOLD * bool(_BOLD.search(style.get("font-weight", font)))
    look |= grid.ITALIC * ("italic" in style.get("font-style", font) or "underline" in style.get("text-decoration", ""))
    look |= grid.CENTRED * (style.get("text-align") == "center")
    for name in ("background", "background-color", "color", "font-size"):
        if name in style:
            look |= _paint(name, style[name])
    indent = ems(style.get("text-indent", ""))
    for box in ("padding", "margin"):
        sides = style.get(box, "").split() or [""]
        left = sides[3] if len(sides) > 3 else sides[len(sides) > 1]
        indent += ems(style.get(f"{box}-left") or style.get(f"{box}-inline-start") or left)
    return look, indent
