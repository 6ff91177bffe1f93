"""What the page says around a table: title, heading, neighbouring text and the notes that its marks point to."""

from collections.abc import Collection
from contextlib import suppress
from functools import cached_property
from itertools import islice
from urllib.parse import unquote, urljoin

import turbohtml
from turbohtml import Element, Node, Text

from tab2xml.model.document import Document
from tab2xml.model.surroundings import Surroundings
from tab2xml.model.table import Context
from tab2xml.page.content.text import plain
from tab2xml.page.grids.rows import PLACEHOLDER
from tab2xml.settings import Rules

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_MOST_NEIGHBOURS = 12
_SHORTEST_NOTE, _LONGEST_NOTE = 5, 2000
_BACKLINKS = ".mw-cite-backlink, [role=doc-backlink], a:is([href*='#cite_ref'], [href^='#fnref'], [href^='#ref_'])"
_AROUND_A_MARK = ("sup", "b", "strong")
_NOTE_HOLDERS = ("p", "div", "small")


class SurroundingsReader:
    def __init__(self, dom: turbohtml.Document, document: Document, rules: Rules) -> None:
        characters: int = rules.section("page")["context_characters"]
        self._dom, self._source, self._characters = dom, document.source, characters
        title = dom.find("title") and dom.select_one("head > title")
        self.title = plain(title.text) if title else ""
        self._url = self._base_url = document.url or _address(dom, "link", "[rel=canonical][href^=http]")
        if base := _address(dom, "base", "[href]"):
            with suppress(ValueError):
                self._base_url = urljoin(self._url or "", base)
        self._heading_tags = list(filter(dom.find, _HEADINGS))
        self.grids: Collection[Element] = ()

    @cached_property
    def _headings(self) -> dict[Element, str]:
        """The nearest heading before each grid."""
        grids, nearest = self.grids, {}
        heading: Element | None = None
        text = ""
        for element in self._dom.iter_elements({*self._heading_tags, *(grid.tag for grid in grids)}):
            if element in grids:
                if heading:
                    text = _start(heading.remove(".mw-editsection"), self._characters)
                    heading = None
                nearest[element] = text
            elif element.tag in _HEADINGS and element.closest("th") is None:
                heading = element
        return nearest

    @cached_property
    def _targets(self) -> dict[str | None, Element]:
        return {each.attr("id") or each.attr("name"): each for each in self._dom.select("[id], a[name]")}

    def of(self, table: Element) -> Surroundings:
        language = table.closest("[lang]")
        limit = self._characters
        before = " ".join(self._neighbours(table, forwards=False)[::-1])[-2 * limit :]
        after = " ".join(self._neighbours(table, forwards=True))[: 2 * limit]
        context = Context(
            self._source,
            self.title,
            self._headings.get(table, "") if self._heading_tags else "",
            before and plain(before)[-limit:].lstrip(),
            after and plain(after)[:limit].rstrip(),
            self._url,
            self._base_url,
            language.attr("lang") if language else None,
        )
        return Surroundings(context)

    def notes(self, table: Element, marks: set[str], links: dict[str, str]) -> dict[str, str]:
        """The text of each mark's note: where the mark links to, or a paragraph after the table that starts with it."""
        notes = {mark: self._linked_note(table, links[mark]) for mark in marks & links.keys()}
        for sibling in islice(table.next_siblings, 2 * len(marks) + 4):
            if isinstance(sibling, Element) and sibling.tag in _NOTE_HOLDERS and (raised := sibling.find("sup")):
                written, text = plain(raised.text), _start(sibling, _LONGEST_NOTE)
                mark = written.strip("()[]")
                if mark in marks and text.startswith(written) and len(text) < _LONGEST_NOTE and not notes.get(mark):
                    notes[mark] = text.removeprefix(written).strip()
        return {mark: text for mark, text in notes.items() if text}

    def _linked_note(self, table: Element, fragment: str) -> str:
        target = self._targets.get(unquote(fragment)) or self._targets.get(fragment)
        if target is None or target.closest("table") == table or target in table.ancestors:
            return ""
        text = _start(target, _LONGEST_NOTE)
        if len(text) < _LONGEST_NOTE and target.select_one(_BACKLINKS):
            text = _start(target.remove(_BACKLINKS), _LONGEST_NOTE)
        if len(text) < _SHORTEST_NOTE:
            text = text if target.tag == "li" else _line_after(target)
        return text.lstrip("^↑ ").rstrip("↩\ufe0e ") if len(text) < _LONGEST_NOTE else ""

    def _neighbours(self, table: Element, *, forwards: bool) -> list[str]:
        """The texts beside a table, nearest first, up to the next table."""
        texts = []
        node: Node = table
        wanted = self._characters
        for _ in range(_MOST_NEIGHBOURS):
            sibling = node.next_sibling if forwards else node.previous_sibling
            if sibling is None:
                parent = node.parent
                if not isinstance(parent, Element) or parent.tag == "body":
                    break
                node = parent
                continue
            node = sibling
            if isinstance(sibling, Text):
                texts.append(sibling.data.strip())
            elif isinstance(sibling, Element):
                if sibling.tag in ("table", "head", PLACEHOLDER) or sibling.find("table"):
                    break
                texts.append(" ".join(sibling.stripped_strings))
            else:
                continue
            wanted -= len(texts[-1])
            if wanted <= 0:
                break
        return texts


def _address(dom: turbohtml.Document, tag: str, conditions: str) -> str | None:
    element = dom.find(tag) and dom.select_one(f"head > {tag}{conditions}")
    return plain(element.attr("href") or "") if element else None


def _line_after(anchor: Element) -> str:
    """The note that an anchor leads. The anchor itself holds at most the mark."""
    while isinstance(parent := anchor.parent, Element) and parent.tag in _AROUND_A_MARK and len(parent) <= 3:
        anchor = parent
    texts = []
    for node in islice(anchor.next_siblings, _MOST_NEIGHBOURS * 4):
        if isinstance(node, Element) and node.matches("br, p, div, table, a[name], a[id]"):
            break
        texts.append(node.text)
    return plain("".join(texts))


def _start(element: Element, characters: int) -> str:
    """The start of an element's text. An unclosed heading or note may hold the rest of the page."""
    return plain("".join(islice(element.strings, characters)))[:characters]
