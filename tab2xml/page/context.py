"""What the page says around a table: title, heading, neighbouring text and the notes that its marks point to."""

from collections.abc import Iterator
from functools import cached_property
from urllib.parse import unquote, urljoin

import turbohtml
from turbohtml import Element, Node, Text

from tab2xml.model.document import Document
from tab2xml.model.table import Context
from tab2xml.page.text import plain

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_MOST_NEIGHBOURS = 12
_LONGEST_NOTE = 2000


class Surroundings:
    def __init__(self, dom: turbohtml.Document, document: Document, grids: list[Element], characters: int) -> None:
        self._dom, self._document, self._grids, self._characters = dom, document, grids, characters
        title = dom.select_one("head > title")
        self.title = plain(title.text) if title else ""

    @cached_property
    def _addresses(self) -> tuple[str | None, str | None]:
        """The page's address, and the one that its links are relative to."""
        url = self._document.url
        if not url and (canonical := self._dom.select_one("head > link[rel=canonical][href^=http]")):
            url = plain(canonical.attr("href") or "")
        base = self._dom.select_one("head > base[href]")
        try:
            return url, urljoin(url or "", plain(base.attr("href") or "")) if base else url
        except ValueError:
            return url, url

    @cached_property
    def _headings(self) -> dict[Element, Element]:
        """The nearest heading before each grid."""
        grids = set(self._grids)
        nearest = {}
        heading = None
        for element in self._dom.iter_elements({*_HEADINGS, *(grid.tag for grid in grids)}):
            if element in grids:
                if heading:
                    nearest[element] = heading
            elif element.tag in _HEADINGS and element.closest("th") is None:
                heading = element
        return nearest

    @cached_property
    def _targets(self) -> dict[str | None, Element]:
        return {each.attr("id") or each.attr("name"): each for each in self._dom.select("[id], a[name]")}

    def of(self, table: Element) -> Context:
        heading = self._headings.get(table)
        language = table.closest("[lang]")
        url, base_url = self._addresses
        limit = self._characters
        before = " ".join(reversed(list(self._neighbours(table, forwards=False))))[-2 * limit :]
        after = " ".join(self._neighbours(table, forwards=True))[: 2 * limit]
        return Context(
            source=self._document.source,
            title=self.title,
            heading=plain(heading.remove(".mw-editsection").text)[:limit] if heading else "",
            before=plain(before)[-limit:].lstrip(),
            after=plain(after)[:limit].rstrip(),
            url=url,
            base_url=base_url,
            language=language.attr("lang") if language else None,
        )

    def notes(self, table: Element, marks: set[str], links: dict[str, str]) -> dict[str, str]:
        """The text of each mark's note: where the mark links to, or a paragraph after the table that starts with it."""
        notes = {}
        for mark in marks & links.keys():
            target = self._targets.get(unquote(links[mark])) or self._targets.get(links[mark])
            if target is not None and len(target.text.strip()) < 5:
                target = target.closest("p, li, dd, div") if target.closest("table") != table else None
            if target is not None and len(target.text) < _LONGEST_NOTE and target.closest("table") != table:
                notes[mark] = plain(target.text).lstrip("^↑ ")
        for _, sibling in zip(range(2 * len(marks) + 4), table.next_siblings):
            if (
                isinstance(sibling, Element)
                and sibling.tag in ("p", "div", "small")
                and (raised := sibling.find("sup"))
            ):
                mark, text = plain(raised.text), plain(sibling.text)
                if mark.strip("()[]") in marks and text.startswith(mark) and len(text) < _LONGEST_NOTE:
                    notes.setdefault(mark.strip("()[]"), text.removeprefix(mark).strip())
        return {mark: text for mark, text in notes.items() if text}

    def _neighbours(self, table: Element, *, forwards: bool) -> Iterator[str]:
        """The texts beside a table, nearest first, up to the next table."""
        node: Node | None = table
        wanted = self._characters
        for _ in range(_MOST_NEIGHBOURS):
            if node is None or wanted <= 0:
                return
            sibling = node.next_sibling if forwards else node.previous_sibling
            node = node.parent if sibling is None else sibling
            if isinstance(sibling, Text):
                text = sibling.data.strip()
            elif isinstance(sibling, Element):
                if sibling.tag in ("table", "head", "tab2xml-table") or sibling.find("table"):
                    return
                text = " ".join(sibling.stripped_strings)
            else:
                continue
            wanted -= len(text)
            yield text
