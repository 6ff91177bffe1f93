"""One parsed page, and the grids that can be read from it."""

from collections.abc import Iterable
from itertools import count, filterfalse

from turbohtml import Element, Text

from tab2xml.model.document import Document, Options
from tab2xml.model.grid import Grid, MarkupStats
from tab2xml.model.surroundings import Surroundings
from tab2xml.page.content import text
from tab2xml.page.content.hidden import remove_hidden
from tab2xml.page.content.prepare import prepare
from tab2xml.page.content.surroundings import SurroundingsReader
from tab2xml.page.css.cascade import Cascade
from tab2xml.page.css.cell_format import FormatReader, unstyled_formats
from tab2xml.page.css.page_sheets import page_sheets
from tab2xml.page.grids import find
from tab2xml.page.grids.cells import CellReader
from tab2xml.page.grids.rows import BETWEEN_CELLS, PLACEHOLDER, Rows
from tab2xml.page.grids.spans import SlotBudget
from tab2xml.page.grids.split_tables import join_split_tables
from tab2xml.page.parse import PARSER_DEPTH, check_depth, parse, too_deep
from tab2xml.page.settings import PageSettings
from tab2xml.settings import Rules

_DEPTH_OF_CELLS = 3
_SHOWN_WITHOUT_TEXT = f'[alt]:not([alt=""]), [title], [aria-label], input, progress, meter, {PLACEHOLDER}'


class PageReader:
    """Read grids in the order of `innermost_first`: what becomes of an inner one decides its cell's text."""

    def __init__(self, document: Document, options: Options, rules: Rules) -> None:
        self._settings = settings = rules.built(PageSettings)
        self._dom = dom = parse(document, options)
        # All that is looked up by tag comes first: an edit costs the parser its index.
        # A selector is compiled anew for each page, so it is tried only where its tag is there.
        styles = dom.find_all("style")
        unread = styles + dom.find_all("script")
        for tag in filter(dom.find, BETWEEN_CELLS):
            unread += dom.select(BETWEEN_CELLS[tag])
        sheets = page_sheets(dom, styles, document)
        self._cascade = cascade = Cascade(sheets, settings.assumed_linked if sheets.some_missing else settings.assumed)
        self._formats = FormatReader(cascade, settings) if cascade.has_sheets else rules.built(unstyled_formats)
        self._from_excel = bool(dom.find("meta") and dom.select_one("meta[content*=Excel]"))
        self._surroundings = SurroundingsReader(dom, document, rules)
        self._rows_of = find.find_grids(dom, self._cascade, options.grids)
        self._grids = grids = list(self._rows_of)
        self._has_links = dom.find("a") is not None
        self._has_empty_superscripts = bool(dom.find("sup") and dom.select_one("sup:empty"))
        for element in unread:
            element.decompose()
        self._surroundings.grids = self._rows_of
        self._max_slots = options.max_slots
        self._budget = SlotBudget(options.max_slots)
        self._outer: list[list[int]] = []
        self._inner_tables = [0] * len(grids)
        self._select = options.select
        self._selected: dict[str, list[bool]] = {}
        self._note_links: dict[int, dict[str, str]] = {}
        self._taken: list[Element] = []
        self._trace_ancestors(options)
        if grids:
            self.is_selected(0)
        elif options.select:
            find.select(dom, options.select)  # A wrong selector is an error on any page.
        self.innermost_first = list(range(len(grids)))
        if len(grids) > 1:
            join_split_tables(grids, settings)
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
        """None for plain layout, whose text is not worth reading."""
        element = self._grids[index]
        rows = self._rows_of[element](element)
        if not even_layout and self._is_plain_layout(index, element, rows):
            return None
        rows.bare &= not self._cascade.has_sheets
        styles = self._cascade.renderings(element)
        # An element past the parser's depth has lost its text to its parent, and `450<sup>1</sup>` would be 4501.
        if element.tag != "table":
            check_depth(element.select(":empty"), PARSER_DEPTH)
        elif self._has_empty_superscripts:
            check_depth(element.select("sup:empty"), PARSER_DEPTH)
        if styles:
            check_depth(filterfalse(len, styles), PARSER_DEPTH)
            rows = remove_hidden(element, rows, styles, self._settings, from_excel=self._from_excel)
        # A grid that is read again has paid for its slots.
        budget = SlotBudget(self._max_slots) if index in self._note_links else self._budget
        reader = CellReader(element, rows, self._formats, budget)
        stats = self._stats(index, element)
        prepare(element, styles, stats, self._note_links.setdefault(index, {}))
        return reader.grid(stats, self._settings, may_link=self._has_links)

    def take(self, index: int, grid: Grid) -> Surroundings:
        """Take a grid that is being converted out of the cell around it, and give what stands around it."""
        element = self._grids[index]
        written = grid.written
        if written.marks or written.caption_marks:
            marks = set(written.caption_marks).union(*written.marks.values())
            written.outside_notes = self._surroundings.notes(element, marks, self._note_links[index])
        surroundings = self._surroundings.of(element)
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

    def _is_plain_layout(self, index: int, element: Element, rows: Rows) -> bool:
        if element.closest(self._settings.navigation):
            return True
        lengths = list(map(len, rows.cells))
        wide_rows = len(lengths) - lengths.count(0) - lengths.count(1)
        cells = sum(lengths)
        if wide_rows and not any(map(_has_neighbours, rows.cells)):
            # The other cells only make room.
            wide_rows, cells = 0, sum([any(map(_shows_something, row)) for row in rows.cells])
        if wide_rows > 1 and not self._inner_tables[index]:
            return False
        if cells > 1 and (rows.captions or rows.head_rows or element.select_one(":scope > * > tr > th")):
            return False
        if self._inner_tables[index]:
            longest = self._settings.longest_wrapper_cell * cells
            return wide_rows < 2 or len(" ".join(element.stripped_strings)) > longest
        if len(lengths) > 1 and (wide_rows or element.select_one('[rowspan]:not([rowspan="1"])')):
            return False
        # One row or one column is a table only if its cells hold their own attributes.
        return cells < 2 or element.text.replace("：", ":").count(":") < cells

    def _stats(self, index: int, element: Element) -> MarkupStats:
        stats = MarkupStats(len(self._outer[index]), self._inner_tables[index])
        if element.attrs:
            stats.border = element.attr("border", "0") != "0"
            stats.padded = element.attr("cellpadding", "0") != "0"
            stats.presentation = element.attr("role") in ("presentation", "none")
            stats.names = f"{element.attr('class', '')} {element.attr('id', '')}"
        return stats


def _shows_something(cell: Element) -> bool:
    return bool(cell.text.strip() or (len(cell) and cell.select_one(_SHOWN_WITHOUT_TEXT)))


def _has_neighbours(row: list[Element]) -> bool:
    """Whether two of the cells show something."""
    if len(row) < 2:
        return False
    showing = filter(_shows_something, row)
    return next(showing, None) is not None and next(showing, None) is not None
