"""Reads one found grid from the DOM: each cell is taken once, and looks are read only when they are asked for."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain

from turbohtml import Element

from tab2xml.model.grid import MARKED, Grid, Outline, Written
from tab2xml.page import marks, spans, text
from tab2xml.page.find import Rows
from tab2xml.page.looks import Looks
from tab2xml.page.settings import PageSettings

PLACEHOLDER = "tab2xml-table"
_HEADER_CELLS = "th, dt, [role=columnheader], td[scope]"


class CellReader:
    def __init__(self, root: Element, rows: Rows, looks: Looks, budget: spans.SlotBudget) -> None:
        self._root, self._rows, self._looks = root, rows, looks
        self._cells = list(chain.from_iterable(rows.cells))
        self._layout = spans.lay_out(rows.cells, rows.group_starts, spans.spans_in(root), budget)
        self._formats: dict[int, tuple[int, float]] = {}
        self._row_formats: dict[int, tuple[int, float]] = {}
        self.note_links: dict[str, str] = {}

    def grid(self, outline: Outline, settings: PageSettings) -> Grid:
        height, width = len(self._rows.cells), self._layout.width
        text.prepare(self._root, outline, self.note_links)
        written = Written(
            height, width, self._looks_of, self._indents_of, self._headers, outline, self._rows.head_rows,
            colspans={anchor: colspan for anchor, _, colspan in self._layout.spans},
        )  # fmt: skip
        joined = text.collapsed(text.raw_texts(self._cells))
        cell_texts = joined.split("\0") if self._cells else []
        known_marks = marks.leading_marks(joined) if text.END in joined else set()
        if text.END in joined:
            self._take_marks(cell_texts, known_marks, written, settings)
        if caption := self._root.select_one(":scope > caption"):
            written.caption, written.caption_marks, _ = marks.unfence(
                text.collapsed([caption.text]), known_marks, settings
            )
        header_cells = [cell for cell in self._root.select(_HEADER_CELLS) if cell in self._places]
        outline.cells, outline.header_cells = len(self._cells), len(header_cells)
        written.rows_with_th = sorted(
            {row for row, col in (divmod(self._places[c], width) for c in header_cells) if col}
        )
        written.hrefs = self._by_cell("a[href]", "href")
        outline.links = len(written.hrefs)
        if outline.images:
            written.srcs = self._by_cell("img[src]", "src")
        if outline.inner_tables:
            nested = self._by_cell(PLACEHOLDER, "index")
            written.nested = {anchor: tuple(map(int, indexes)) for anchor, indexes in nested.items()}
        texts, anchors = spans.fill(self._layout, height, cell_texts)
        return Grid(texts, anchors, range(height), range(width), bool(self._layout.spans), written)

    def _take_marks(self, cell_texts: list[str], known: set[str], written: Written, settings: PageSettings) -> None:
        found, leading = {}, {}
        for number, fenced in enumerate(cell_texts):
            if text.END in fenced:
                cell_texts[number], cell_marks, leading_mark = marks.unfence(fenced, known, settings)
                if cell_marks:
                    found[self._layout.places[number]] = cell_marks
                if leading_mark:
                    leading[self._layout.places[number]] = leading_mark
        written.marks, written.leading_marks = found, leading

    @cached_property
    def _places(self) -> dict[object, int]:
        return dict(zip(self._cells, self._layout.places))

    @cached_property
    def _cell_at(self) -> Sequence[Element | None]:
        if isinstance(self._layout.places, range):
            return self._cells
        cells: list[Element | None] = [None] * (len(self._rows.cells) * self._layout.width)
        for place, cell in zip(self._layout.places, self._cells):
            cells[place] = cell
        return cells

    def _by_cell(self, selector: str, attribute: str) -> dict[int, tuple[str, ...]]:
        """An attribute of the matching elements, listed for each cell that holds some."""
        found: dict[int, tuple[str, ...]] = {}
        more: dict[int, list[str]] = {}
        elements = self._root.select(selector)
        values = text.collapsed([element.attr(attribute) or "" for element in elements]).split("\0")
        for element, value in zip(elements, values):
            place = self._places.get(element.parent)
            if place is None:
                place = self._place_of(element.ancestors)
            if place is None or not value or value.startswith("data:"):
                continue
            if place in found:
                more.setdefault(place, [*found[place]]).append(value)
            else:
                found[place] = (value,)
        return found | {place: tuple(dict.fromkeys(values)) for place, values in more.items()}

    def _place_of(self, ancestors: Iterable[object]) -> int | None:
        for ancestor in ancestors:
            if ancestor in self._places:
                return self._places[ancestor]
        return None

    def _format(self, anchor: int) -> tuple[int, float]:
        cell = self._cell_at[anchor]
        look, indent = 0, 0.0
        if cell is not None:
            row = anchor // self._layout.width
            if row not in self._row_formats:
                row_look, row_indent = self._looks.own(cell.parent) if isinstance(cell.parent, Element) else (0, 0.0)
                self._row_formats[row] = row_look | MARKED * (row < self._rows.head_rows), row_indent
            row_look, row_indent = self._row_formats[row]
            look, indent = self._looks.of(cell)
            look, indent = look | row_look, indent or row_indent
        self._formats[anchor] = look, indent
        return look, indent

    def _looks_of(self, anchors: Sequence[int]) -> list[int]:
        return [(self._formats.get(anchor) or self._format(anchor))[0] for anchor in anchors]

    def _indents_of(self, anchors: Sequence[int]) -> list[float]:
        return [(self._formats.get(anchor) or self._format(anchor))[1] for anchor in anchors]

    @cached_property
    def _by_id(self) -> dict[str | None, int]:
        return {cell.attr("id"): self._places[cell] for cell in self._root.select("[id]") if cell in self._places}

    def _headers(self, anchor: int) -> list[int]:
        cell = self._cell_at[anchor]
        names = (cell.attr("headers") or "").split() if cell is not None else ()
        return [self._by_id[name] for name in names if name in self._by_id]
