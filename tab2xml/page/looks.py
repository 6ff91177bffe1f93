"""How a cell is formatted: the look of its first character, and how far that is indented."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from operator import attrgetter
from zlib import crc32

from turbohtml import Element, Node

from tab2xml.model import grid
from tab2xml.model.memo import Memo
from tab2xml.page.cascade import NO_SHEET, Sheet
from tab2xml.page.settings import PageSettings
from tab2xml.page.stylesheet import declarations
from tab2xml.settings import Rules

Format = tuple[int, float]
"""A look, and an indentation in ems."""
StartTag = tuple[str, ...]
"""A tag, then the name and the value of each attribute that can change a look."""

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
_ATTRIBUTES = frozenset({"class", "style", "role", "scope", "align", "aria-level", *_PAINT_ATTRIBUTES})
_SUBJECT = re.compile(r"(?<![^\s>+~])([a-zA-Z][\w-]*)?(?:\.([\w-]+))?$")
_BOLD = re.compile(r"bold|\b[6-9]00\b")
_UNSHADED = frozenset({"white", "#fff", "#ffffff", "ffffff", "transparent", "none", "inherit", ""})
_LENGTH = re.compile(r"(-?(?:\d{0,9}\.)?\d{1,9})\s*([a-z%]*)")
_EMS = {"px": 1 / 16, "": 1 / 16, "pt": 1 / 12, "em": 1, "rem": 1, "ex": 0.5, "in": 6, "cm": 2.4, "mm": 0.24, "%": 0.3}
_SPACES = {"\xa0": 0.25, "\u2002": 0.5, "\u2003": 1.0, "\u3000": 1.0, "\u2007": 0.5, "\u2009": 0.2}
_MARKUP = attrgetter("html")
_WHOLE_CELL = 0.6
_MOST_KNOWN, _LONGEST_KNOWN = 4096, 2000
_LINK = re.compile(r'<a [^>]*?href="[^"][^>]*>')
_OPENING = re.compile(
    r"""\0(
        <[^>]*+> \s*+ (?:&nbsp;\s*+)*+ (?!<)              # the cell's own tag, if text comes next,
        | (?:<(?!im|inp|!)[^>]*+>|\s|&nbsp;)++            # or all the tags before its text,
          (?=[^<\0]*+ (?:</[^>]*+>|<br>|\s)*+ (?![^\0]))  # if that is in one piece
        |
    )""",
    re.VERBOSE,
)


class Looks:
    """The looks of cells under one style sheet. Cells and elements that start alike are worked out once."""

    def __init__(self, sheet: Sheet, settings: PageSettings) -> None:
        self._by_opening: dict[str, Format] = {}
        self._by_start_tag = Memo(_Styling(sheet, settings).format_of, _MOST_KNOWN)

    def of(self, cells: Sequence[Element]) -> list[Format]:
        markup = "\0".join(["", *map(_MARKUP, cells)])
        openings = _OPENING.findall(_LINK.sub("<a href>", markup))
        known = self._by_opening
        return [known.get(opening) or self._learn(opening, cell) for opening, cell in zip(openings, cells)]

    def _learn(self, opening: str, cell: Element) -> Format:
        found = self._walk(cell)
        if len(self._by_opening) > _MOST_KNOWN:
            self._by_opening.clear()
        if 0 < len(opening) < _LONGEST_KNOWN:
            self._by_opening[opening] = found
        return found

    def _walk(self, cell: Element) -> Format:
        """Goes down to the cell's first character."""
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

    def own(self, element: Element) -> Format:
        """What one element adds to the look and indentation of its text."""
        tag = element.tag
        if tag == "a":
            return grid.LINKED if element.attr("href") else 0, 0.0
        start_tag = [tag]
        for name in element.attrs:
            if name in _ATTRIBUTES:
                start_tag += name, element.attr(name) or ""
        return self._by_start_tag[tuple(start_tag)]


class _Styling:
    """What an element's tag, attributes and the page's sheet say of its look."""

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


def unstyled_looks(rules: Rules) -> Looks:
    """Shared by the pages that have no style sheet of their own."""
    return Looks(NO_SHEET, rules.built(PageSettings))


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
    indent = _ems(style.get("text-indent", ""))
    for box in ("padding", "margin"):
        sides = style.get(box, "").split() or [""]
        left = sides[3] if len(sides) > 3 else sides[len(sides) > 1]
        indent += _ems(style.get(f"{box}-left") or style.get(f"{box}-inline-start") or left)
    return look, indent


def _ems(length: str) -> float:
    found = _LENGTH.match(length)
    return float(found[1]) * _EMS.get(found[2], 0) if found else 0.0
