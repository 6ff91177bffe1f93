"""How a cell is formatted: the flags of its first character, and how far that is indented."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from operator import attrgetter
from zlib import crc32

from turbohtml import Element, Node

from tab2xml.model import grid
from tab2xml.model.memo import Memo
from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.css.cascade import BOLD_WEIGHT, Cascade
from tab2xml.page.css.lengths import ems
from tab2xml.page.css.page_sheets import PageSheets
from tab2xml.page.css.style import Style
from tab2xml.page.css.stylesheet import AssumedSheet
from tab2xml.page.settings import PageSettings
from tab2xml.settings import Rules

CellFormat = tuple[int, float]
"""The flags and signature that `model/grid.py` describes, and an indentation in ems."""

_TAG_FLAGS = {
    "th": grid.HEADER_CELL,
    "dt": grid.HEADER_CELL,
    "center": grid.CENTRED,
    **dict.fromkeys(("b", "strong", "h1", "h2", "h3", "h4", "h5", "h6"), grid.BOLD),
    **dict.fromkeys(("i", "em", "u"), grid.ITALIC),
}
_ATTRIBUTE_FLAGS = {
    **dict.fromkeys(("col", "colgroup", "columnheader"), grid.HEADER_CELL | grid.COLUMN_SCOPE),
    **dict.fromkeys(("row", "rowgroup", "rowheader"), grid.HEADER_CELL | grid.ROW_SCOPE),
}
_PAINT_ATTRIBUTES = ("bgcolor", "color", "size", "background")
_ATTRIBUTES = frozenset({"class", "role", "scope", "align", "aria-level", *_PAINT_ATTRIBUTES})
_UNSHADED = frozenset({"white", "#fff", "#ffffff", "ffffff", "transparent", "none", "inherit", "0 0", ""})
_SPACES = {"\xa0": 0.25, "\u2002": 0.5, "\u2003": 1.0, "\u3000": 1.0, "\u2007": 0.5, "\u2009": 0.2}
_MARKUP = attrgetter("html")
_WHOLE_CELL = 0.6
_SIGNATURE_BITS = 50
_MOST_KNOWN, _LONGEST_KNOWN = 4096, 2000
_LINK = lazy_pattern(r'<a [^>]*?href="[^"][^>]*>')
_OPENING = lazy_pattern(
    r"""\0(
        <[^>]*+> \s*+ (?:&nbsp;\s*+)*+ (?!<)              # the cell's own tag, if text comes next,
        | (?:<(?!im|inp|!)[^>]*+>|\s|&nbsp;)++            # or all the tags before its text,
          (?=[^<\0]*+ (?:</[^>]*+>|<br>|\s)*+ (?![^\0]))  # if that is in one piece
        |
    )""",
    re.VERBOSE,
)


class FormatReader:
    """Reads the formats of a page's cells. Cells and elements that start alike are worked out once."""

    def __init__(self, cascade: Cascade, rules: Rules) -> None:
        self._cascade = cascade
        self._by_opening: dict[str, CellFormat] = {}
        self._by_start_tag = rules.built(_formats_by_start_tag)

    def of(self, cells: Sequence[Element]) -> list[CellFormat]:
        if self._cascade.has_sheets:
            # A rule may tell like cells apart by where they are.
            return list(map(self._walk, cells))
        markup = "\0".join(["", *map(_MARKUP, cells)])
        openings = _OPENING.findall(_LINK.sub("<a href>", markup) if "href" in markup else markup)
        known = self._by_opening
        try:
            return [known[opening] for opening in openings]
        except KeyError:
            return [known.get(opening) or self._learn(opening, cell) for opening, cell in zip(openings, cells)]

    def _learn(self, opening: str, cell: Element) -> CellFormat:
        found = self._walk(cell)
        if len(self._by_opening) > _MOST_KNOWN:
            self._by_opening.clear()
        if 0 < len(opening) < _LONGEST_KNOWN:
            self._by_opening[opening] = found
        return found

    def _walk(self, cell: Element) -> CellFormat:
        """Goes down to the cell's first character."""
        flags, indent = self.own(cell)
        text = cell.text
        node: Node = cell
        while True:
            for child in node:
                if inner := child.text.strip():
                    break
            else:
                break
            if type(child) is not Element:
                break
            node = child
            inner_flags, inner_indent = self.own(child)
            if inner_flags and len(inner) < _WHOLE_CELL * len(text.strip()):
                inner_flags = inner_flags & grid.CENTRED | (grid.LEAD_BOLD if inner_flags & grid.BOLD else 0)
            flags |= inner_flags & ~grid.HEADER_CELL
            indent += inner_indent
        return flags, indent if text.isascii() else indent + leading_room(text)

    def own(self, element: Element) -> CellFormat:
        """What one element adds to the format of its text."""
        tag = element.tag
        if tag == "a":
            return grid.LINKED if element.attr("href") else 0, 0.0
        start_tag = [tag]
        for name in element.attrs:
            if name in _ATTRIBUTES:
                start_tag += name, element.attr(name) or ""
        return self._by_start_tag[self._cascade.format_style(element), tuple(start_tag)]


def leading_room(text: str) -> float:
    """The width, in ems, of the spaces before a text that do not collapse."""
    lead = text[: len(text) - len(text.lstrip())]
    return 0.0 if lead.isascii() else sum([lead.count(space) * width for space, width in _SPACES.items()])


def unstyled_formats(rules: Rules) -> FormatReader:
    """Shared by all tables that no style sheet formats."""
    return FormatReader(Cascade(PageSheets(), AssumedSheet("")), rules)


def _formats_by_start_tag(rules: Rules) -> Memo[tuple[Style, tuple[str, ...]], CellFormat]:
    return Memo(partial(_format_of, rules.built(PageSettings)), _MOST_KNOWN)


def _format_of(settings: PageSettings, key: tuple[Style, tuple[str, ...]]) -> CellFormat:
    style, (tag, *pairs) = key
    attributes = {name: value for name, value in zip(pairs[::2], pairs[1::2]) if value}
    flags = _TAG_FLAGS.get(tag, 0) | _presented(attributes) | _styled(style)
    if style["font-weight"] in ("normal", "400"):
        flags &= ~grid.BOLD
    indent = ems(style["text-indent"]) + style.room("left")
    if classes := attributes.get("class"):
        flags |= _signature(classes) | grid.HEADING_CLASS * bool(settings.heading_class.search(classes))
        if not indent and (level := settings.indent_class.search(classes)):
            indent = float(level[1] or 1)
    if (aria_level := attributes.get("aria-level", "")).isdecimal():
        indent += float(aria_level[:3])
    return flags, indent


def _presented(attributes: Mapping[str, str]) -> int:
    role = attributes.get("role", "")
    flags = _ATTRIBUTE_FLAGS.get(attributes.get("scope", "").lower() or role * role.endswith("header"), 0)
    if attributes.get("align", "").lower() in ("center", "middle"):
        flags |= grid.CENTRED
    for name in attributes.keys() & _PAINT_ATTRIBUTES:
        flags |= _paint(name, attributes[name].lower())
    return flags


def _styled(style: Style) -> int:
    flags = grid.BOLD * bool(BOLD_WEIGHT.search(style["font-weight"]))
    flags |= grid.ITALIC * ("italic" in style["font-style"] or "underline" in style["text-decoration"])
    flags |= grid.CENTRED * (style["text-align"] == "center")
    for name in ("background-color", "color", "font-size"):
        if style[name]:
            flags |= _paint(name, style[name])
    return flags


def _paint(name: str, value: str) -> int:
    if name in ("bgcolor", "background", "background-color"):
        return 0 if value in _UNSHADED else _signature(value) | grid.SHADED
    return _signature(name + value)


def _signature(text: str) -> int:
    # Sparse bits, so that the signatures of nested elements can be joined with `|`.
    code = crc32(text.encode("utf-8", "replace"))
    return sum({1 << (grid.FLAG_BITS + (code >> shift) % _SIGNATURE_BITS) for shift in (0, 8, 16)})
