"""Joins the `<table>` elements that a reader sees as one table."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, takewhile

from turbohtml import Axis, Element

from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.grids.frozen_columns import is_named_frozen, join_frozen_columns
from tab2xml.page.grids.rows import BORROWED, follows_directly
from tab2xml.page.grids.spans import span_of
from tab2xml.page.settings import PageSettings
from tab2xml.text.numbers import has_digit, is_number, is_year

_MOST_HEADER_ROWS, _LONGEST_NAME = 3, 40
_MOST_HEADER_GROWTH = 10
_FIGURE = lazy_pattern(r">[^<\w]*+\d[^<a-zA-Z]*+<")


def join_split_tables(tables: Sequence[Element], settings: PageSettings) -> set[Element]:
    """Move the rows of each split table into one of its elements. The others are left without rows.

    Returns the tables that had a copy for frozen columns.
    """
    neighbours = [pair for pair in pairwise(tables) if not pair[0].find("table") and follows_directly(*pair)]
    tables = list(dict.fromkeys(chain.from_iterable(neighbours)))
    if not tables:
        return set()
    # Frozen columns may stand beside a header and a body that are apart, or copy the two together.
    may_freeze = any(is_named_frozen(table, settings) for table in tables)
    copied = join_frozen_columns(tables, settings) if may_freeze else set()
    if _join_rows(tables, settings) and may_freeze:
        copied |= join_frozen_columns(tables, settings)
    for before, table in neighbours:
        _inherit_header(before, table)
    return copied


def _join_rows(tables: Sequence[Element], settings: PageSettings) -> bool:
    """Whether a header was joined."""
    short = {}
    for table in tables:
        rows = table.find_all("tr", limit=_MOST_HEADER_ROWS + 1)
        if 0 < len(rows) <= _MOST_HEADER_ROWS and table.tag == "table" and not table.find("table"):
            short[table] = rows
    if not short:
        return False
    for run in list(_runs_of_rows(tables, short)):
        if len(run) > 1 and any(_FIGURE.search(row.html) for _, row in run[1:]):
            from tab2xml.page.grids.row_tables import join_row_tables

            join_row_tables(run, settings)
    return _join_headers(tables, short, settings)


def _runs_of_rows(
    tables: Sequence[Element], short: dict[Element, list[Element]]
) -> Iterator[list[tuple[Element, Element]]]:
    """Tables that show one row each and have nothing between them, with those rows."""
    run: list[tuple[Element, Element]] = []
    for table in tables:
        rows = short.get(table, [])
        if len(rows) > 1:
            rows = [row for row in rows if row.text.strip()] or rows[:1]
        if run and not (len(rows) == 1 and follows_directly(run[-1][0], table)):
            yield run
            run = []
        if len(rows) == 1 and not table.find("caption"):
            run.append((table, rows[0]))
    yield run


def _join_headers(tables: Sequence[Element], short: dict[Element, list[Element]], settings: PageSettings) -> bool:
    """A table that is nothing but a header goes into the headless table right after it."""
    joined = False
    for head, body in pairwise([table for table in tables if table.find("tr")]):
        rows = short.get(head)
        if not rows or head.find_all("tr", limit=_MOST_HEADER_ROWS + 1) != rows:
            continue
        # Scripts keep a blank or squashed copy of the header in the body, to size its columns.
        copy = body.find("thead", axis=Axis.CHILDREN)
        first = body.select_one(":scope > tbody > tr")
        if first is None or not first.find("td") or (copy and _letters([copy]) not in ("", _letters(rows))):
            continue
        is_wide = (width := _width(first)) > 1 or is_named_frozen(body, settings)
        if not (is_wide and width in _widths(rows[0]) and follows_directly(head, body)):
            continue
        if _is_header(head, rows, settings) or (len(rows) == 1 and _names_figures(rows[0], first)):
            if copy:
                copy.extract()
            body.insert(0, Element("thead", children=rows))
            body.extend(head.find_all("caption", axis=Axis.CHILDREN))
            joined = True
    return joined


def _is_header(table: Element, rows: list[Element], settings: PageSettings) -> bool:
    if not any(cell.text.strip() for cell in table.select(":not(thead) > tr > td")):
        return bool(_letters(rows))
    if len(rows) > 1 or table.select_one("th, img, input") or sum(bool(cell.text.strip()) for cell in rows[0]) < 2:
        return False
    around = [each for each in (table, table.parent) if isinstance(each, Element)]
    return any(settings.header_table.search(f"{each.attr('class', '')} {each.attr('id', '')}") for each in around)


def _names_figures(row: Element, below: Element) -> bool:
    """Whether a row of plain cells is the names of the columns, judged by the figures in the first row below."""
    names, figures = _texts(row), _figures(below)
    if not any(figures) or below.find("th") or row.select_one("input, select, table"):
        return False
    if row.find("a") and not row.select_one("b, strong"):
        return False
    are_names = all(len(name) <= _LONGEST_NAME and (is_year(name) or not has_digit(name)) for name in names)
    return are_names and all(names[1:]) and not any(name.endswith(":") for name in names)


def _inherit_header(before: Element, table: Element) -> None:
    """A table that goes on after a page break has no header of its own, and rows like those before the break."""
    if not before.find("th") or table.select_one("th, thead, table, caption"):
        return
    rows, first = before.find_all("tr"), table.find("tr")
    header = list(takewhile(lambda row: not row.find("td"), rows))
    if first is None or not 0 < len(header) < len(rows) or len(header) > _MOST_HEADER_ROWS:
        return
    figures = _figures(first)
    if any(figures) and figures == _figures(rows[len(header)]) and len(figures) == _width(header[0]) > 2:
        markup = "".join([row.html for row in header])
        # Many tiny tables must not each get a huge header.
        if len(markup) < _MOST_HEADER_GROWTH * len(table.html):
            table.insert_adjacent_html("afterbegin", f"<thead {BORROWED}>{markup}</thead>")


def _texts(row: Element) -> list[str]:
    return [cell.text.strip() for cell in row.find_all(["td", "th"], axis=Axis.CHILDREN)]


def _figures(row: Element) -> list[bool]:
    return [is_number(text) and not is_year(text) for text in _texts(row)]


def _letters(elements: list[Element]) -> str:
    return "".join("".join(element.text for element in elements).split())


def _width(row: Element) -> int:
    return sum([span_of(cell.attr("colspan")) or 1 for cell in row.find_all(axis=Axis.CHILDREN)])


def _widths(header: Element) -> tuple[int, ...]:
    """An empty last cell may only leave room for the scroll bar."""
    cells, width = header.find_all(axis=Axis.CHILDREN), _width(header)
    return (width, width - 1) if cells and not cells[-1].text.strip() else (width,)
