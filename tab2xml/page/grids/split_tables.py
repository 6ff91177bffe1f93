"""Joins a header and a body that are written as two tables, so that the body can scroll."""

from collections.abc import Sequence
from itertools import islice, pairwise

from turbohtml import Axis, Element, Text

from tab2xml.page.grids.spans import span_of
from tab2xml.page.settings import PageSettings

_MOST_HEADER_ROWS = 3
_FARTHEST_BODY = 30


def join_split_tables(tables: Sequence[Element], settings: PageSettings) -> None:
    """Move the rows of a table that is nothing but a header into the headless table right after it."""
    for head, body in pairwise(tables):
        rows = head.find_all("tr", limit=_MOST_HEADER_ROWS + 1)
        if not 0 < len(rows) <= _MOST_HEADER_ROWS or not _is_header(head, rows, settings):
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
    if table.find("table") or table.tag != "table":
        return False
    if not any(cell.text.strip() for cell in table.select(":not(thead) > tr > td")):
        return bool(_letters(rows))
    if len(rows) > 1 or table.select_one("th, img, input"):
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
