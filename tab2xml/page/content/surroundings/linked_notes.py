"""The notes elsewhere on a page that a table's footnote marks link to."""

from itertools import islice
from urllib.parse import unquote

import turbohtml
from turbohtml import Element

from tab2xml.model.memo import cached
from tab2xml.page.content.text import plain

_MOST_NODES = 48
_SHORTEST_NOTE, _LONGEST_NOTE = 5, 2000
_BACKLINKS = ".mw-cite-backlink, [role=doc-backlink], a:is([href*='#cite_ref'], [href^='#fnref'], [href^='#ref_'])"
_AROUND_A_MARK = ("sup", "b", "strong")


class LinkedNotes:
    def __init__(self, dom: turbohtml.Document) -> None:
        self._dom = dom

    @cached
    def _targets(self) -> dict[str | None, Element]:
        return {each.attr("id") or each.attr("name"): each for each in self._dom.select("[id], a[name]")}

    def text(self, table: Element, fragment: str) -> str:
        """The note at `#fragment`. Empty if there is none outside the table."""
        target = self._targets.get(unquote(fragment)) or self._targets.get(fragment)
        if target is None or target.closest("table") == table or target in table.ancestors:
            return ""
        text = _start(target, _LONGEST_NOTE)
        if len(text) < _LONGEST_NOTE and target.select_one(_BACKLINKS):
            text = _start(target.remove(_BACKLINKS), _LONGEST_NOTE)
        if len(text) < _SHORTEST_NOTE:
            text = text if target.tag == "li" else _line_after(target)
        return text.lstrip("^↑ ").rstrip("↩\ufe0e ") if len(text) < _LONGEST_NOTE else ""


def _line_after(anchor: Element) -> str:
    """The note that an anchor leads. The anchor itself holds at most the mark."""
    while isinstance(parent := anchor.parent, Element) and parent.tag in _AROUND_A_MARK and len(parent) <= 3:
        anchor = parent
    texts = []
    for node in islice(anchor.next_siblings, _MOST_NODES):
        if isinstance(node, Element) and node.matches("br, p, div, table, a[name], a[id]"):
            break
        texts.append(node.text)
    return plain("".join(texts))


def _start(element: Element, characters: int) -> str:
    """The start of an element's text. An unclosed note may hold the rest of the page."""
    return plain("".join(islice(element.strings, characters)))[:characters]
