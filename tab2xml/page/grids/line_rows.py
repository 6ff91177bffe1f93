"""Splits a row whose cells each hold a whole column, with a line for each record."""

from collections.abc import Collection
from dataclasses import replace
from itertools import accumulate

from turbohtml import Element, Text

from tab2xml.page.content.text import BREAK, collapsed, without_fenced
from tab2xml.page.grids.rows import PLACEHOLDER, Rows
from tab2xml.page.grids.spans import span_of
from tab2xml.text.numbers import is_number

_KEPT = ("class", "style", "align", "bgcolor", "scope", "headers", "colspan")
_FEWEST_LINES = 3
# Each line gets a copy of every cell, so these bound what a row can grow to.
_MOST_CELLS_FOR_ONE_FILLED, _LONGEST_ATTRIBUTE = 4, 300
_MOST_ROWS_OF_TWO_LINES = 2


def split_line_rows(rows: Rows, candidates: Collection[int]) -> Rows | None:
    """The rows, with those of the candidates that are made of lines split. None if there are none."""
    if any(span_of(cell.attr("rowspan")) != 1 for row in rows.cells[rows.head_rows :] for cell in row):
        return None
    # Two lines are mostly one record, such as a name over its town and a sum over its share.
    fewest = 2 if len(rows.cells) <= _MOST_ROWS_OF_TWO_LINES else _FEWEST_LINES
    split = {
        number: _split(rows.cells[number], columns)
        for number in sorted(candidates)
        if number >= rows.head_rows and (columns := _columns(rows.cells[number], fewest))
    }
    if not split:
        return None
    parts = [split.get(number, [cells]) for number, cells in enumerate(rows.cells)]
    starts = [0, *accumulate(map(len, parts))]
    return replace(
        rows,
        cells=[cells for part in parts for cells in part],
        group_starts=[starts[number] for number in rows.group_starts],
        foot_rows=starts[-1] - starts[len(parts) - rows.foot_rows],
        absent_rows=[starts[number] for number in rows.absent_rows],
        blank_rows=[starts[number] for number in rows.blank_rows],
    )


def _columns(cells: list[Element], fewest: int) -> list[list[str]] | None:
    """Each cell's lines, if all that have text have as many, and one of them is a column of figures."""
    written = [cell.text.split(BREAK) for cell in cells]
    columns = [[line for line in lines if line.strip()] for lines in written]
    if len(set(map(len, filter(None, columns)))) > 1 and not any(cell.select_one("p, div, li") for cell in cells):
        columns = _with_blank_lines(written)
    filled = list(filter(None, columns))
    if (
        len(filled) < max(2, len(cells) / _MOST_CELLS_FOR_ONE_FILLED)
        or len(set(map(len, filled))) > 1
        or len(filled[0]) < fewest
    ):
        return None
    if any(cell.select_one(f"table, {PLACEHOLDER}") for cell in cells):
        return None
    return columns if any(map(_are_figures, filled[1:])) else None


def _with_blank_lines(written: list[list[str]]) -> list[list[str]]:
    """An empty line leaves a record's value out. Each column must come down to the last record."""
    for lines in written:
        while lines and not lines[-1].strip():
            lines.pop()
    return written


def _are_figures(lines: list[str]) -> bool:
    texts = list(filter(None, [collapsed(without_fenced(line)) for line in lines]))
    return all(is_number(text) or len(text) == 1 for text in texts) and sum(map(is_number, texts)) > 1


def _split(cells: list[Element], columns: list[list[str]]) -> list[list[Element]]:
    row = cells[0].parent
    assert isinstance(row, Element)
    links = {link.text.strip(): link.attr("href") or "" for link in row.select("a[href]")}
    split = []
    for number in range(max(map(len, columns))):
        new_row = _empty_copy(row)
        row.insert_before(new_row)
        for cell, lines in zip(cells, columns):
            line = lines[number].strip() if lines else ""
            new_row.append(copy := _empty_copy(cell))
            copy.append(Element("a", {"href": links[line]}, [Text(line)]) if line in links else Text(line))
        split.append([cell for cell in new_row if isinstance(cell, Element)])
    row.extract()
    return split


def _empty_copy(element: Element) -> Element:
    return Element(element.tag, {name: value[:_LONGEST_ATTRIBUTE] for name in _KEPT if (value := element.attr(name))})
