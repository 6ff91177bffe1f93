"""One parsed page, and the grids that can be read from it."""

from collections.abc import Iterable
from itertools import count, filterfalse

from turbohtml import Element, Text

from tab2xml.model.analysis import Decision
from tab2xml.model.document import Document, Options
from tab2xml.model.errors import LimitError
from tab2xml.model.grid import Grid, MarkupStats
from tab2xml.model.surroundings import Surroundings
from tab2xml.page.content import text
from tab2xml.page.content.copies import remove_copies_for_phones, remove_drawn_copies
from tab2xml.page.content.gaps import mark_gaps
from tab2xml.page.content.hidden import remove_hidden, show_cells
from tab2xml.page.content.prepare import prepare
from tab2xml.page.content.surroundings import SurroundingsReader
from tab2xml.page.css.cascade import STYLING_ATTRIBUTES, Cascade
from tab2xml.page.css.cell_format import FormatReader, unstyled_formats
from tab2xml.page.css.page_sheets import page_sheets
from tab2xml.page.css.style import Rendering
from tab2xml.page.grids import find
from tab2xml.page.grids.cells import CellReader
from tab2xml.page.grids.controls import remove_filters, remove_pagers
from tab2xml.page.grids.exclusion import exclude_elements, exclude_rows
from tab2xml.page.grids.layout import plain_layout
from tab2xml.page.grids.rows import BETWEEN_CELLS, PLACEHOLDER, Rows
from tab2xml.page.grids.spans import SlotBudget
from tab2xml.page.parse import PARSER_DEPTH, check_depth, parse, too_deep
from tab2xml.page.settings import PageSettings
from tab2xml.settings import Rules

_DEPTH_OF_CELLS = 3
# A table's own records take as much memory as this many slots. That matters only where there are very many.
_SLOTS_A_GRID, _FREE_GRIDS = 16, 1000
_FEWEST_ELEMENTS_REFUSED = 5_000_000


class PageReader:
    """Read grids in the order of `innermost_first`: what becomes of an inner one decides its cell's text."""

    def __init__(self, document: Document, options: Options, rules: Rules) -> None:
        self._settings = settings = rules.built(PageSettings)
        _check_elements(document.content, options.max_slots)
        self._dom = dom = parse(document, options)
        # All that is looked up by tag comes first: an edit costs the parser its index.
        # A selector is compiled anew for each page, so it is tried only where its tag is there.
        styles = dom.find_all("style")
        unread = styles + dom.find_all("script")
        for tag in filter(dom.find, BETWEEN_CELLS):
            unread += dom.select(BETWEEN_CELLS[tag])
        sheets = page_sheets(dom, styles, document)
        # Tables from comments come into the DOM later.
        has_attributes = bool(options.grids or dom.select_one(STYLING_ATTRIBUTES))
        self._cascade = cascade = Cascade(sheets, settings.assumed_sheet(sheets), has_attributes=has_attributes)
        self._styled_formats, self._unstyled_formats = FormatReader(cascade, rules), rules.built(unstyled_formats)
        self._from_excel = bool(dom.find("meta") and dom.select_one("meta[content*=Excel]"))
        self._surroundings = SurroundingsReader(dom, document, rules, cascade)
        self._rows_of = find.find_grids(dom, self._cascade, options.grids)
        self._grids = grids = list(self._rows_of)
        self._has_links = dom.find("a") is not None
        self._has_fields = any(map(dom.find, ("input", "select", "button")))
        self._has_spans = dom.find("span") is not None
        self._has_inline = (
            self._has_links or self._has_spans or bool(options.grids or dom.find("i") or dom.find("font"))
        )
        self._has_empty_superscripts = bool(dom.find("sup") and dom.select_one("sup:empty"))
        for element in unread:
            element.decompose()
        self._surroundings.grids = self._rows_of
        self._max_slots = options.max_slots
        self._budget = SlotBudget(options.max_slots)
        self._budget.spend(max(len(grids) - _FREE_GRIDS, 0) * _SLOTS_A_GRID)
        self._outer: list[list[int]] = []
        self._inner_tables = [0] * len(grids)
        self._select = options.select
        self._selected: dict[str, list[bool]] = {}
        self._note_links: dict[int, dict[str, str]] = {}
        self.layout_decisions: dict[int, Decision[bool]] = {}
        self._taken: list[Element] = []
        self._trace_ancestors(options)
        if grids:
            self.is_selected(0)
        elif options.select:
            find.select(dom, options.select)  # A wrong selector is an error on any page.
        self._excluded = exclude_elements(find.select(dom, options.exclude), grids) if options.exclude else set()
        self.innermost_first = list(range(len(grids)))
        self._copied: set[Element] = set()
        if len(grids) > 1:
            from tab2xml.page.grids.split_tables import join_split_tables

            self._copied = join_split_tables(grids, settings)
            self.innermost_first.sort(key=lambda index: len(self._outer[index]), reverse=True)

    @property
    def title(self) -> str:
        return self._surroundings.title

    def is_selected(self, index: int, css: str | None = None) -> bool:
        """Whether the selector, or else `--select`, matches the grid or something around it.

        Each selector is tried once for all grids, so ask before any is read: reading edits the DOM.
        """
        css = css or self._select
        if css and css not in self._selected:
            matches = set(find.select(self._dom, css))
            self._selected[css] = [not matches.isdisjoint((each, *each.ancestors)) for each in self._grids]
        return not css or self._selected[css][index]

    def with_inner(self, indexes: Iterable[int]) -> list[int]:
        """These grids and all that are inside them, innermost first."""
        wanted = set(indexes)
        return [index for index in self.innermost_first if index in wanted or not wanted.isdisjoint(self._outer[index])]

    def grid(self, index: int, *, even_layout: bool) -> Grid | None:
        """None for plain layout, whose text is not worth reading. `layout_decisions` then says why."""
        element = self._grids[index]
        rows = self._rows_of[element](element)
        if not even_layout and (found := plain_layout(element, rows, bool(self._inner_tables[index]), self._settings)):
            self.layout_decisions[index] = found
            return None
        rows.bare &= not self._cascade.has_sheets
        renderings = self._cascade.renderings(element)
        self._check_depth(element, renderings)
        rows = self._without_unseen(element, rows, renderings)
        formats = self._styled_formats if self._cascade.may_format(element) else self._unstyled_formats
        # A grid that is read again has paid for its slots.
        budget = SlotBudget(self._max_slots) if index in self._note_links else self._budget
        reader = CellReader(element, rows, formats, budget, self._excluded)
        stats = self._stats(index, element)
        note_links = self._note_links.setdefault(index, {})
        prepare(element, renderings, stats, note_links, self._settings, has_inline=self._has_inline)
        grid = reader.grid(stats, self._settings, may_link=self._has_links)
        if reader.rows_of_figure_lines and element.tag == "table":
            from tab2xml.page.grids.line_rows import split_line_rows

            if split := split_line_rows(rows, reader.rows_of_figure_lines):
                reader = CellReader(element, split, formats, SlotBudget(self._max_slots), ())
                grid = reader.grid(stats, self._settings, may_link=self._has_links)
        return grid

    def take(self, index: int, grid: Grid) -> Surroundings:
        """Take a grid that is being converted out of the cell around it, and give what stands around it."""
        element = self._grids[index]
        written = grid.written
        if written.marks or written.caption_marks:
            marks = set(written.caption_marks).union(*written.marks.values())
            written.outside_notes = self._surroundings.notes(element, marks, self._note_links[index])
        surroundings = self._surroundings.of(element, has_tags=written.stats.tagged_figures > 0)
        # The hidden cell around a layout table has been emptied by the time that `--all` comes to it.
        if self._outer[index] and element.parent:
            self._with_ancestors(element).replace_with(Element(PLACEHOLDER, {"index": str(index)}, [Text(text.BREAK)]))
        else:
            self._taken.append(element)
        return surroundings

    def text(self) -> str:
        """The visible text outside the grids that were taken, a block a line."""
        for element in self._taken:
            element.clear()
        body = self._dom.remove('[hidden], [style*="display:none" i], [style*="display: none" i]').select_one("body")
        return "\n".join(filter(None, map(text.plain, body.to_text().splitlines()))) if body else ""

    def _check_depth(self, element: Element, renderings: dict[Element, Rendering]) -> None:
        """An element past the parser's depth has lost its text to its parent, and `450<sup>1</sup>` would be 4501."""
        if element.tag != "table":
            check_depth(element.select(":empty"), PARSER_DEPTH)
        elif self._has_empty_superscripts:
            check_depth(element.select("sup:empty"), PARSER_DEPTH)
        if renderings:
            check_depth(filterfalse(len, renderings), PARSER_DEPTH)

    def _without_unseen(self, element: Element, rows: Rows, renderings: dict[Element, Rendering]) -> Rows:
        """Takes out what is hidden, controls and copies. Each step is tried only on a page that may need it."""
        settings, cascade = self._settings, self._cascade
        has_pieces = self._has_spans or cascade.has_sheets or cascade.lacks_sheet
        if has_pieces:
            remove_drawn_copies(element, renderings)
        if renderings:
            if element in self._copied:
                show_cells(rows, renderings)
            rows = remove_hidden(element, rows, renderings, settings, from_excel=self._from_excel)
        if self._has_fields:
            remove_filters(element, rows)
        if self._has_links or self._has_fields:
            remove_pagers(rows, settings)
        if has_pieces:
            if cascade.lacks_sheet or not cascade.has_sheets:
                remove_copies_for_phones(element, rows, cascade, settings)
            mark_gaps(element, cascade)
        return exclude_rows(element, rows, self._excluded) if self._excluded else rows

    def _with_ancestors(self, table: Element) -> Element:
        """The table inside empty copies of its ancestors, so that their rules still match when it has left them."""
        outermost = table
        for ancestor in list(table.ancestors) if self._cascade.has_sheets else ():
            if isinstance(ancestor, Element):
                attributes = {name: ancestor.attr(name) or "" for name in ("class", "id") if name in ancestor.attrs}
                outermost = outermost.wrap(Element(ancestor.tag, attributes))
        return outermost

    def _trace_ancestors(self, options: Options) -> None:
        index_of = dict(zip(self._grids, count()))
        limit = min(options.max_depth, PARSER_DEPTH)
        for element in self._grids:
            ancestors = list(element.ancestors)
            # Past its depth the parser attaches elements beside their parent, which empties cells without a word.
            if len(ancestors) + _DEPTH_OF_CELLS > limit:
                raise too_deep(limit)
            self._outer.append([index_of[each] for each in index_of.keys() & ancestors])
            for outer in self._outer[-1]:
                self._inner_tables[outer] += 1

    def _stats(self, index: int, element: Element) -> MarkupStats:
        stats = MarkupStats(len(self._outer[index]), self._inner_tables[index], not self._cascade.is_idle)
        if element.attrs:
            stats.border = element.attr("border", "0") != "0"
            stats.padded = element.attr("cellpadding", "0") != "0"
            stats.presentation = element.attr("role") in ("presentation", "none")
            stats.names = f"{element.attr('class', '')} {element.attr('id', '')}"
        return stats


def _check_elements(content: bytes | str, max_slots: int) -> None:
    """The DOM takes sixty times the memory of markup that is all tags, so the limit on bytes is not enough."""
    limit = max(2 * max_slots, _FEWEST_ELEMENTS_REFUSED)
    if len(content) > 3 * limit:
        text = content if isinstance(content, str) else content.decode("latin-1")
        if text.count("<") - text.count("</") > limit:
            raise LimitError(f"it has more than the limit of {limit:,} elements (twice --max-slots)")
