"""Reads one found grid from the DOM: each cell is taken once, and formats are read only when they are asked for."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import compress, count, islice, repeat
from operator import itemgetter

from turbohtml import Element

from tab2xml.model.grid import BOLD, CENTRED, HEADER_CELL, ITALIC, SHADED, Grid, MarkupStats, TableSource
from tab2xml.model.memo import cached
from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.content import footnote_marks as marks
from tab2xml.page.content import text
from tab2xml.page.css.cell_format import CellFormat, FormatReader, leading_room
from tab2xml.page.grids import spans
from tab2xml.page.grids.exclusion import exclude_content, excluded_columns
from tab2xml.page.grids.rows import PLACEHOLDER, Rows
from tab2xml.page.grids.spans import VACANT
from tab2xml.page.settings import PageSettings

_HEADER_TAGS = "th, dt, td[scope]"
_HEADER_CELLS = f"{_HEADER_TAGS}, [role=columnheader], [role=rowheader]"
# A break, an image or a mark before three digits.
_LIKE_A_GROUP = lazy_pattern(rf"[{text.BREAK}{text.END}][^\S{text.BREAK}]*+\d{{3}}")
_LONGEST_STACKED = 200
_FIGURE_LINES = lazy_pattern(rf"\d[^\w{text.BREAK}]*+{text.BREAK}\W*+\d")
_SECOND = itemgetter(1)


class CellReader:
    def __init__(
        self, root: Element, rows: Rows, formats: FormatReader, budget: spans.SlotBudget, excluded: Collection[Element]
    ) -> None:
        self._root, self._rows, self._format_reader = root, rows, formats
        spanning = spans.aria_spans(rows.cells) if rows.indexed else spans.spans_in(root)
        self._layout = layout = spans.lay_out(rows.cells, rows.group_starts, rows.absent_rows, spanning, budget)
        self._cells, self._budget = layout.cells, budget
        self._known_formats: dict[int, CellFormat] = {}
        self._row_formats: dict[int, CellFormat] = {}
        self._group_flags: dict[Element, int] = {}
        self.rows_of_figure_lines: set[int] = set()
        """Once the grid is read: the rows in which a cell has one figure over another."""
        hidden = (
            {column for run in rows.hidden_columns for column in run[: layout.width]} if rows.hidden_columns else set()
        )
        if excluded:
            hidden |= excluded_columns(layout, rows, excluded)
            exclude_content(rows, excluded)
        if hidden:
            self._empty_columns(hidden, spanning)
        self._hidden_columns = hidden

    def grid(self, stats: MarkupStats, settings: PageSettings, *, may_link: bool) -> Grid:
        height, width, spanning = len(self._rows.cells), self._layout.width, self._layout.spans
        written = TableSource(
            height, width, self._flags_of, partial(self._indents_of, stats), self._headers, stats, self._rows.head_rows
        )
        written.foot_rows, written.borrowed_rows = self._rows.foot_rows, self._rows.borrowed_rows
        if spanning:
            written.colspans = {anchor: colspan for anchor, _, colspan in spanning}
        stats.cells = sum(map(len, self._rows.cells))
        texts = self._texts(written, settings)
        if spanning:
            self._budget.spend_on_repeats(self._layout, texts)
        anchors = spans.fill(self._layout, texts)
        if spanning:
            for number in (*self._layout.flat_rows, *self._rows.absent_rows, *self._rows.blank_rows):
                texts[number * width : (number + 1) * width] = [""] * width
            for column in self._hidden_columns:
                texts[column::width] = [""] * height
        if header_cells := self._root.select(_HEADER_CELLS if stats.may_be_styled else _HEADER_TAGS):
            self._count_headers(header_cells, texts, written)
        if may_link:
            written.hrefs = self._by_cell("a[href]", "href")
            stats.links = len(written.hrefs)
        if stats.images:
            written.srcs = self._by_cell("img[src]", "src")
        if stats.inner_tables:
            nested = self._by_cell(PLACEHOLDER, "index")
            written.nested = {anchor: tuple(map(int, indexes)) for anchor, indexes in nested.items()}
        return Grid(texts, anchors, range(height), range(width), bool(spanning), written)

    def _empty_columns(self, hidden: set[int], spanning: Mapping[Element, spans.Span]) -> None:
        for place, cell in enumerate(self._cells):
            first = place % self._layout.width
            end = first + (spanning[cell].columns if cell in spanning else 1)
            if cell is not VACANT and hidden.issuperset(range(first, end)):
                cell.clear()

    def _texts(self, written: TableSource, settings: PageSettings) -> list[str]:
        """The text of each cell, in its anchor slot. Its marks, and the caption, go to `written`."""
        texts = [cell.text.strip() for cell in self._cells]
        fenced, stacked = [], []
        for place in text.untidy(texts):
            raw = texts[place]
            texts[place] = text.collapsed(raw)
            if text.END in raw:
                fenced.append(place)
            elif text.BREAK not in raw:
                continue
            if len(texts[place]) <= _LONGEST_STACKED and _LIKE_A_GROUP.search(raw):
                stacked.append(place)
            if text.BREAK in raw and _FIGURE_LINES.search(raw):
                self.rows_of_figure_lines.add(place // self._layout.width)
        known_marks = self._take_marks(texts, fenced, written, settings) if fenced else set()
        if stacked:
            written.stacked = frozenset(map(texts.__getitem__, stacked))
        if self._rows.captions:
            caption = text.collapsed(" ".join([each.text for each in self._rows.captions]))
            written.caption, written.caption_marks, _ = marks.unfence(caption, known_marks, settings)
        return texts

    def _take_marks(
        self, texts: list[str], fenced: list[int], written: TableSource, settings: PageSettings
    ) -> set[str]:
        known_marks = marks.leading_marks(map(texts.__getitem__, fenced))
        found, leading = {}, {}
        for place in fenced:
            texts[place], cell_marks, leading_mark = marks.unfence(texts[place], known_marks, settings)
            if cell_marks:
                found[place] = cell_marks
            if leading_mark:
                leading[place] = leading_mark
        written.marks, written.leading_marks = found, leading
        return known_marks

    def _count_headers(self, elements: list[Element], texts: list[str], written: TableSource) -> None:
        # They mostly lead the table, so the search ends with the last of them.
        are_headers = map(set(elements).__contains__, self._cells)
        places = list(islice(compress(count(), are_headers), len(elements)))
        if not any(map(texts.__getitem__, places)):
            # Blank, as are a spreadsheet's row numbers and column letters once they are hidden.
            places = []
        if not any(texts[: written.head_rows * written.stride]):
            written.head_rows = 0
        written.stats.header_cells = len(places)
        written.rows_with_th = sorted({place // written.stride for place in places if place % written.stride})

    def _by_cell(self, selector: str, attribute: str) -> dict[int, tuple[str, ...]]:
        """An attribute of the matching elements, listed for each cell that holds some."""
        if self._root.select_one(selector) is None:
            return {}
        # Each cell is asked: an index from cell to place would outgrow the processor's caches on a long table.
        select = Element.select if self._root.tag == "table" else _itself_and_inside
        held = filter(_SECOND, enumerate(map(select, self._cells, repeat(selector))))
        found = {}
        for place, elements in held:
            values = {}
            for element in elements:
                value = element.attr(attribute) or ""
                if " " in value or not value.isprintable():
                    value = text.collapsed(value)
                if value and value[:5] != "data:":
                    values[value] = True
            if values:
                found[place] = tuple(values)
        return found

    def _formats(self, anchors: Sequence[int]) -> list[CellFormat]:
        """Several decisions ask about the same cells, and each is read once."""
        known = self._known_formats
        if not known:
            formats = self._read_formats(anchors)
            known.update(zip(anchors, formats))
            return formats
        if unread := [anchor for anchor in anchors if anchor not in known]:
            known.update(zip(unread, self._read_formats(unread)))
        return [known[anchor] for anchor in anchors]

    def _read_formats(self, anchors: Sequence[int]) -> list[CellFormat]:
        slots = self._cells
        cells = [slots[anchor] for anchor in anchors]
        formats = self._format_reader.of(cells)
        if self._rows.bare and not self._rows.head_rows:
            return formats
        width, row_formats = self._layout.width, self._row_formats
        for place, anchor in enumerate(anchors):
            row_flags, row_indent = row_formats.get(anchor // width) or self._row_format(anchor // width)
            if (row_flags or row_indent) and cells[place] is not VACANT:
                flags, indent = formats[place]
                formats[place] = flags | row_flags, indent or row_indent
        return formats

    def _row_format(self, number: int) -> CellFormat:
        rows, own = self._rows, self._format_reader.own
        flags, indent = 0, 0.0
        if not rows.bare and rows.cells[number] and type(row := rows.cells[number][0].parent) is Element:
            flags, indent = own(row)
            if len(rows.group_starts) > 1 and type(group := row.parent) is Element:
                if group not in self._group_flags:
                    self._group_flags[group] = own(group)[0] & (BOLD | ITALIC | SHADED)
                flags |= self._group_flags[group]
        found = self._row_formats[number] = flags | HEADER_CELL * (number < rows.head_rows), indent
        return found

    def _flags_of(self, anchors: Sequence[int]) -> list[int]:
        return [flags for flags, _ in self._formats(anchors)]

    def _indents_of(self, stats: MarkupStats, anchors: Sequence[int]) -> list[float]:
        if not stats.may_be_styled:
            # Then only spaces can indent.
            cells = self._cells
            if not any(leading_room(raw) for anchor in anchors if (raw := cells[anchor].text)[:1].isspace()):
                return [0.0] * len(anchors)
        return [0.0 if flags & CENTRED else indent for flags, indent in self._formats(anchors)]

    @cached
    def _by_id(self) -> dict[str, int]:
        return {name: place for place, cell in enumerate(self._cells) if (name := cell.attr("id"))}

    def _headers(self, anchor: int) -> list[int]:
        names = self._cells[anchor].attr("headers")
        return [self._by_id[name] for name in names.split() if name in self._by_id] if names else []


def _itself_and_inside(cell: Element, selector: str) -> list[Element]:
    """Outside a `<table>`, a link or an image may itself be the cell."""
    return [cell] * cell.matches(selector) + cell.select(selector)
