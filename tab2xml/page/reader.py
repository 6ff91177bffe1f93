"""One parsed page, and the grids that can be read from it."""

from functools import cached_property
from itertools import islice

from turbohtml import Element, Text

from tab2xml.model.document import Document, Options
from tab2xml.model.grid import Grid, Outline
from tab2xml.model.table import Context
from tab2xml.page import find, text
from tab2xml.page.cells import PLACEHOLDER, CellReader
from tab2xml.page.context import Surroundings
from tab2xml.page.hidden import remove_hidden
from tab2xml.page.looks import Looks
from tab2xml.page.parse import PARSER_DEPTH, parse, too_deep
from tab2xml.page.settings import PageSettings
from tab2xml.page.spans import SlotBudget
from tab2xml.page.stylesheet import Stylesheet
from tab2xml.settings import Rules

_FARTHEST_BODY = 12


class PageReader:
    """Read grids in the order of `innermost_first`: what becomes of an inner one decides its cell's text."""

    def __init__(self, document: Document, options: Options, rules: Rules) -> None:
        self._settings = rules.built(PageSettings)
        self._dom = parse(document, options)
        self._sheet = Stylesheet(self._dom.iter_elements("style"))
        self._dom.remove("script, style, template")
        self._grids = find.find_grids(self._dom, self._sheet, options.grids)
        self._looks = Looks(self._sheet, self._settings)
        self._budget = SlotBudget(options.max_slots)
        elements = [found.element for found in self._grids]
        self._surroundings = Surroundings(self._dom, document, elements, self._settings.context_characters)
        self._index_of = {element: index for index, element in enumerate(elements)}
        self._selected = set(find.select(self._dom, options.select)) if options.select else set()
        self._depths = [0] * len(elements)
        self._inner_tables = [0] * len(elements)
        self._chosen = [True] * len(elements)
        self._note_links: dict[int, dict[str, str]] = {}
        self._taken: list[Element] = []
        self._trace_ancestors(options)
        self._join_split_tables()

    @property
    def title(self) -> str:
        return self._surroundings.title

    @cached_property
    def innermost_first(self) -> list[int]:
        return sorted(range(len(self._grids)), key=lambda index: -self._depths[index])

    def is_selected(self, index: int) -> bool:
        """Whether `--select` matches the grid or something around it."""
        return self._chosen[index]

    def grid(self, index: int, *, even_layout: bool) -> Grid | None:
        """None for plain layout, whose text is not worth reading."""
        _, element, rows_of = self._grids[index]
        rows = rows_of(element)
        if not even_layout and self._is_plain_layout(index, element, rows.cells):
            return None
        rows = rows._replace(cells=remove_hidden(element, rows.cells, self._sheet, self._settings))
        reader = CellReader(element, rows, self._looks, self._budget)
        self._note_links[index] = reader.note_links
        return reader.grid(self._outline(index, element), self._settings)

    def take(self, index: int, grid: Grid) -> Context:
        """Take a grid that is being converted out of the cell around it, and give its context."""
        element = self._grids[index].element
        written = grid.written
        if marks := {mark for cell_marks in (written.caption_marks, *written.marks.values()) for mark in cell_marks}:
            written.outside_notes = self._surroundings.notes(element, marks, self._note_links[index])
        context = self._surroundings.of(element)
        if self._depths[index]:
            element.replace_with(Element(PLACEHOLDER, {"index": str(index)}, [Text(" ")]))
        else:
            self._taken.append(element)
        return context

    def text(self) -> str:
        """The visible text outside the grids that were taken, a block a line."""
        for element in self._taken:
            element.clear()
        body = self._dom.remove('[hidden], [style*="display:none" i], [style*="display: none" i]').select_one("body")
        return "\n".join(filter(None, map(text.plain, body.to_text().splitlines()))) if body else ""

    def _trace_ancestors(self, options: Options) -> None:
        for index, element, _ in self._grids:
            ancestors = list(element.ancestors)
            if len(ancestors) + 3 > min(options.max_depth, PARSER_DEPTH):
                raise too_deep(min(options.max_depth, PARSER_DEPTH))
            for outer in self._index_of.keys() & ancestors:
                self._depths[index] += 1
                self._inner_tables[self._index_of[outer]] += 1
            if options.select:
                self._chosen[index] = not self._selected.isdisjoint((element, *ancestors))

    def _join_split_tables(self) -> None:
        """A table of nothing but a header, right before a table without one, is that table's header."""
        for (_, head, _), (_, body, _) in zip(self._grids, self._grids[1:]):
            if head.tag != "table" or body.tag != "table" or not head.find("th") or body.find("th"):
                continue
            rows, first = head.select("tr"), body.find("tr")
            if first is None or head.select_one("tbody > tr > td") or not 0 < len(rows) <= 3:
                continue
            if len(rows[-1].select("th, td")) == len(first.select("td")) > 1 and _follows_directly(head, body):
                body.insert(0, Element("thead", children=rows))

    def _is_plain_layout(self, index: int, element: Element, rows: list[list[Element]]) -> bool:
        if element.closest(self._settings.navigation):
            return True
        wide_rows = sum(len(row) > 1 for row in islice(rows, 200))
        if element.select_one(":scope > * > tr > th, :scope > caption, :scope > thead") and sum(map(len, rows)) > 1:
            return False
        if self._inner_tables[index]:
            longest = self._settings.longest_wrapper_cell * sum(map(len, rows))
            return wide_rows < 2 or len(" ".join(element.stripped_strings)) > longest
        if wide_rows > 1 or (wide_rows and len(rows) > 1):
            return False
        # One row or one column is a table only if its cells hold their own attributes.
        cells = sum(map(len, rows))
        return cells < 2 or element.text.replace("：", ":").count(":") < cells

    def _outline(self, index: int, element: Element) -> Outline:
        outline = Outline(depth=self._depths[index], inner_tables=self._inner_tables[index])
        if element.attrs:
            outline.border = element.attr("border", "0") != "0"
            outline.padded = element.attr("cellpadding", "0") != "0"
            outline.presentation = element.attr("role") in ("presentation", "none")
            outline.names = f"{element.attr('class', '')} {element.attr('id', '')}"
        return outline


def _follows_directly(first: Element, second: Element) -> bool:
    for node in islice(first.following, _FARTHEST_BODY):
        if node == second:
            return True
        if isinstance(node, Text) and node.data.strip():
            return False
    return False
