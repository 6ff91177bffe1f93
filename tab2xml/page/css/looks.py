"""How a cell is formatted: the look of its first character, and how far that is indented."""

import re
from collections.abc import Sequence
from operator import attrgetter

from turbohtml import Element, Node

from tab2xml.model import grid
from tab2xml.model.memo import Memo
from tab2xml.page.css.cascade import NO_SHEET, Sheet
from tab2xml.page.css.styling import ATTRIBUTES, Format, Styling
from tab2xml.page.settings import PageSettings
from tab2xml.settings import Rules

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
        self._by_start_tag = Memo(Styling(sheet, settings).format_of, _MOST_KNOWN)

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
            look |= inner_look & ~grid.HEADER_CELL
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
            if name in ATTRIBUTES:
                start_tag += name, element.attr(name) or ""
        return self._by_start_tag[tuple(start_tag)]


def unstyled_looks(rules: Rules) -> Looks:
    """Shared by the pages that have no style sheet of their own."""
    return Looks(NO_SHEET, rules.built(PageSettings))
