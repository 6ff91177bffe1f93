"""Joins the `<table>` elements that a reader sees as one table."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from turbohtml import Axis, Element, Text

from tab2xml.page.grids.spans import span_of
from tab2xml.page.settings import PageSettings

_MOST_HEADER_ROWS = 3
_FARTHEST_BODY = 30
_FIGURE = re.compile(r">[^<\w]*+\d[^<a-zA-Z]*+<")


def join_split_tables(tables: Sequence[Element], settings: PageSettings) -> None:
    """Move the rows of each split table into one of its elements. The others are left without rows."""
    short = {}
    for table in tables:
        rows = table.find_all("tr", limit=_MOST_HEADER_ROWS + 1)
        if 0 < len(rows) <= _MOST_HEADER_ROWS and table.tag == "table" and not table.find("table"):
            short[table] = rows
    if not short:
        return
    for run in list(_runs_of_rows(tables, short)):
        if len(run) > 1 and any(_FIGURE.search(row.html) for _, row in run[1:]):
            from tab2xml.page.grids.row_tables import join_row_tables

            join_row_tables(run, settings)
    _join_headers(tables, short, settings)


def _runs_of_rows(
    tables: Sequence[Element], short: dict[Element, list[Element]]
) -> Iterator[list[tuple[Element, Element]]]:
    """Tables that show one row each and have nothing between them, with those rows."""
    run: list[tuple[Element, Element]] = []
    for table in tables:
        rows = short.get(table, [])
        if len(rows) > 1:
            rows = [row for row in rows if row.text.strip()] or rows[:1]
        if run and not (len(rows) == 1 and _follows_directly(run[-1][0], table)):
            yield run
            run = []
        if len(rows) == 1 and not table.find("caption"):
            run.append((table, rows[0]))
    yield run


def _join_headers(tables: Sequence[Element], short: dict[Element, list[Element]], settings: PageSettings) -> None:
    """A table that is nothing but a header goes into the headless table right after it."""
    for head, body in pairwise(tables):
        rows = short.get(head)
        if not rows or head.find_all("tr", limit=_MOST_HEADER_ROWS + 1) != rows or not _is_header(head, rows, settings):
            continue
        # Scripts keep a blank or squashed copy of the header in the body, to size its columns.
        copy = body.find("thead", axis=Axis.CHILDREN)
        first = body.select_one(":scope > tbody > tr")
        if first is None or not first.find("td") or (copy and _letters([copy]) not in ("", _letters(rows))):
            continue
        if _width(first) > 1 and _width(first) in _widths(rows[0]) and _follows_directly(head, body):
            if copy:
                copy.extract()
            body.insert(0, Element("thead", children=rows))
            body.extend(head.find_all("caption", axis=Axis.CHILDREN))


def _is_header(table: Element, rows: list[Element], settings: PageSettings) -> bool:
    if not any(cell.text.strip() for cell in table.select(":not(thead) > tr > td")):
        return bool(_letters(rows))
    if len(rows) > 1 or table.select_one("th, img, input") or sum(bool(cell.text.strip()) for cell in rows[0]) < 2:
        return False
    around = [each for each in (table, table.parent) if isinstance(each, Element)]
    return any(settings.header_table.search(f"{each.attr('class', '')} {each.attr('id', '')}") for each in around)


def _letters(elements: list[Element]) -> str:
    return "".join("".join(element.text for element in elements).split())


def _width(row: Element) -> int:
    return sum(span_of(cell.attr("colspan")) or 1 for cell in row.find_all(["td", "th"], axis=Axis.CHILDREN))


def _widths(header: Element) -> tuple[int, ...]:
    """An empty last cell may only leave room for the scroll bar."""
    cells, width = header.find_all(axis=Axis.CHILDREN), _width(header)
    return (width, width - 1) if cells and not cells[-1].text.strip() else (width,)


def _follows_directly(first: Element, second: Element) -> bool:
    for node in islice(first.following, _FARTHEST_BODY):
        if node == second:
            return True
        if isinstance(node, Text) and node.data.strip():
            return False
    return False
