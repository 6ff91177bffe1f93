"""Reads one found grid from the DOM: each cell is taken once, and looks are read only when they are asked for."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, reduce
from itertools import compress, islice
from operator import iadd

from turbohtml import Element

from tab2xml.model.grid import CENTRED, MARKED, Grid, Outline, Written
from tab2xml.page import marks, spans, text
from tab2xml.page.looks import Format, Looks
from tab2xml.page.rows import PLACEHOLDER, Rows
from tab2xml.page.settings import PageSettings

_HEADER_CELLS = "th, dt, [role=columnheader], [role=rowheader], td[scope]"
# A break, an image or a mark before three digits.
_LIKE_A_GROUP = re.compile(rf"[{text.BREAK}{text.END}][^\S{text.BREAK}]*+\d{{3}}")
_NO_CELL = Element("td")


class CellReader:
    def __init__(self, root: Element, rows: Rows, looks: Looks, budget: spans.SlotBudget) -> None:
        self._root, self._rows, self._looks = root, rows, looks
        self._cells = cells = reduce(iadd, rows.cells, list[Element]())
        spanning = spans.aria_spans(cells) if rows.indexed else spans.spans_in(root)
        self._layout = layout = spans.lay_out(rows.cells, rows.group_starts, spanning, budget)
        self._cell_at: Mapping[int, Element] | None = None
        self._row_formats: dict[int, Format] = {}
        if rows.hidden_columns:
            self._empty_columns({column for run in rows.hidden_columns for column in run[: layout.width]}, spanning)

    def grid(self, outline: Outline, settings: PageSettings) -> Grid:
        height, (width, _, spanning) = len(self._rows.cells), self._layout
        written = Written(
            height, width, self._looks_of, self._indents_of, self._headers, outline, self._rows.head_rows,
            colspans={anchor: colspan for anchor, _, colspan in spanning},
        )  # fmt: skip
        outline.cells = len(self._cells)
        texts, anchors = spans.fill(self._layout, height, self._texts(written, settings))
        if header_cells := self._root.select(_HEADER_CELLS):
            self._count_headers(header_cells, texts, written)
        if (links := self._root.select("a[href]")) or outline.images or outline.inner_tables:
            self._list_contents(links, written)
        return Grid(texts, anchors, range(height), range(width), bool(spanning), written)

    def _list_contents(self, links: list[Element], written: Written) -> None:
        """The links, images and data tables in each cell."""
        outline, places = written.outline, self._places()
        written.hrefs = _by_cell(links, "href", places)
        outline.links = len(written.hrefs)
        if outline.images:
            written.srcs = _by_cell(self._root.select("img[src]"), "src", places)
        if outline.inner_tables:
            nested = _by_cell(self._root.select(PLACEHOLDER), "index", places)
            written.nested = {anchor: tuple(map(int, indexes)) for anchor, indexes in nested.items()}

    def _empty_columns(self, hidden: set[int], spanning: Mapping[Element, spans.Span]) -> None:
        for cell, place in zip(self._cells, self._layout.places):
            first = place % self._layout.width
            if hidden.issuperset(range(first, first + (spanning[cell].columns if cell in spanning else 1))):
                cell.clear()

    def _texts(self, written: Written, settings: PageSettings) -> list[str]:
        """Each cell's text. Its marks, and the caption, go to `written`."""
        texts = [cell.text.strip() for cell in self._cells]
        fenced, stacked = [], []
        for number in text.untidy(texts):
            raw = texts[number]
            texts[number] = text.collapsed(raw)
            if text.END in raw:
                fenced.append(number)
            if _LIKE_A_GROUP.search(raw):
                stacked.append(number)
        known_marks = self._take_marks(texts, fenced, written, settings) if fenced else set()
        if stacked:
            written.stacked = frozenset(map(texts.__getitem__, stacked))
        if self._rows.captions:
            caption = text.collapsed(" ".join([each.text for each in self._rows.captions]))
            written.caption, written.caption_marks, _ = marks.unfence(caption, known_marks, settings)
        return texts

    def _take_marks(self, texts: list[str], fenced: list[int], written: Written, settings: PageSettings) -> set[str]:
        known_marks = marks.leading_marks(map(texts.__getitem__, fenced))
        found, leading = {}, {}
        for number in fenced:
            texts[number], cell_marks, leading_mark = marks.unfence(texts[number], known_marks, settings)
            if cell_marks:
                found[self._layout.places[number]] = cell_marks
            if leading_mark:
                leading[self._layout.places[number]] = leading_mark
        written.marks, written.leading_marks = found, leading
        return known_marks

    def _count_headers(self, elements: list[Element], texts: list[str], written: Written) -> None:
        # They mostly lead the table, so the search ends with the last of them.
        are_headers = map(set(elements).__contains__, self._cells)
        places = list(islice(compress(self._layout.places, are_headers), len(elements)))
        if not any(map(texts.__getitem__, places)):
            # Blank, as are a spreadsheet's row numbers and column letters once they are hidden.
            places = []
        if not any(texts[: written.head_rows * written.stride]):
            written.head_rows = 0
        written.outline.header_cells = len(places)
        written.rows_with_th = sorted({place // written.stride for place in places if place % written.stride})

    def _places(self) -> dict[object, int]:
        """Each cell's anchor. It is not kept: on a long table it is a tenth of the memory."""
        return dict(zip(self._cells, self._layout.places))

    def _cells_at(self, anchors: Sequence[int]) -> list[Element]:
        if type(self._layout.places) is range:
            cells = self._cells
            return [cells[anchor] for anchor in anchors]
        if self._cell_at is None:
            self._cell_at = dict(zip(self._layout.places, self._cells))
        cell_at = self._cell_at.get
        return [cell_at(anchor, _NO_CELL) for anchor in anchors]

    def _formats(self, anchors: Sequence[int]) -> list[Format]:
        cells = self._cells_at(anchors)
        formats = self._looks.of(cells)
        if self._rows.bare and not self._rows.head_rows:
            return formats
        width, known = self._layout.width, self._row_formats.get
        rows = [known(anchor // width) or self._row_format(anchor // width) for anchor in anchors]
        return [
            (0, 0.0) if cell is _NO_CELL else (look | row_look, indent or row_indent)
            for cell, (look, indent), (row_look, row_indent) in zip(cells, formats, rows)
        ]

    def _row_format(self, number: int) -> Format:
        cells = self._rows.cells[number]
        row = cells[0].parent if cells else None
        look, indent = self._looks.own(row) if not self._rows.bare and isinstance(row, Element) else (0, 0.0)
        found = self._row_formats[number] = look | MARKED * (number < self._rows.head_rows), indent
        return found

    def _looks_of(self, anchors: Sequence[int]) -> list[int]:
        return [look for look, _ in self._formats(anchors)]

    def _indents_of(self, anchors: Sequence[int]) -> list[float]:
        return [0.0 if look & CENTRED else indent for look, indent in self._formats(anchors)]

    @cached_property
    def _by_id(self) -> dict[str | None, int]:
        places = self._places()
        return {cell.attr("id"): places[cell] for cell in self._root.select("[id]") if cell in places}

    def _headers(self, anchor: int) -> list[int]:
        (cell,) = self._cells_at((anchor,))
        return [self._by_id[name] for name in (cell.attr("headers") or "").split() if name in self._by_id]


def _by_cell(elements: list[Element], attribute: str, places: Mapping[object, int]) -> dict[int, tuple[str, ...]]:
    """An attribute of the elements, listed for each cell that holds some."""
    found: dict[int, tuple[str, ...]] = {}
    more: dict[int, list[str]] = {}
    values = [(element.attr(attribute) or "").strip() for element in elements]
    for number in text.untidy(values):
        values[number] = text.collapsed(values[number])
    place_of = places.get
    for element, value in zip(elements, values):
        holder = element.parent
        while (place := place_of(holder)) is None and holder is not None:
            holder = holder.parent
        if holder is None:
            place = place_of(element)
        if place is None or not value or value[:5] == "data:":
            continue
        if place in found:
            more.setdefault(place, [*found[place]]).append(value)
        else:
            found[place] = (value,)
    found.update({place: tuple(dict.fromkeys(values)) for place, values in more.items()})
    return found
