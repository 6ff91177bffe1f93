"""Finds a page's graphic objects, and has a strategy for each type give its rows of cells."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import turbohtml
from turbohtml import Axis, Comment, Element, Node

from tab2xml.model.document import Strategy
from tab2xml.model.errors import UsageError
from tab2xml.page.stylesheet import Stylesheet, inline_display, names_in

_ARIA_TABLE = "[role=table], [role=grid], [role=treegrid]"
_ARIA_CELL = "[role=cell], [role=gridcell], [role=columnheader], [role=rowheader]"
_STOP_LIST = frozenset({"html", "head", "body", "table", "script", "style", "template"})
_CHILDREN = Axis.CHILDREN
ON_REQUEST = ("dl", "comments")


class Rows(NamedTuple):
    cells: list[list[Element]]
    group_starts: Sequence[int] = ()
    head_rows: int = 0


class Found(NamedTuple):
    index: int  # type: ignore[assignment]
    element: Element
    rows: Callable[[Element], Rows]


def find_grids(dom: turbohtml.Document, sheet: Stylesheet, wanted: Sequence[str | Strategy]) -> list[Found]:
    """Every `<table>` in document order, then the grids that the other strategies find."""
    for name in wanted:
        if isinstance(name, str) and name not in ON_REQUEST:
            raise UsageError(f"--grids takes {' or '.join(ON_REQUEST)}, not {name!r}")
    readers: dict[Element, Callable[[Element], Rows]] = dict.fromkeys(dom.iter_elements("table"), _table_rows)
    strategies = [Strategy("aria", _ARIA_TABLE, _aria_rows), *(each for each in wanted if isinstance(each, Strategy))]
    if "dl" in wanted:
        strategies.append(Strategy("dl", "dl", _definition_rows))
    for strategy in strategies:
        for element in select(dom, strategy.selector):
            if element.tag not in _STOP_LIST and element.text.strip():
                readers.setdefault(element, _reader(strategy.rows))
    displays = _table_displays(dom, sheet)
    for element in displays.get("table", ()):
        if element.tag not in _STOP_LIST and len(rows := _css_rows(element, displays)) > 1:
            readers.setdefault(element, _reader(lambda _, rows=rows: rows))  # type: ignore[misc]
    if "comments" in wanted:
        readers |= dict.fromkeys(_uncomment_tables(dom), _table_rows)
    return [Found(index, element, reader) for index, (element, reader) in enumerate(readers.items())]


def select(root: Node, selector: str) -> list[Element]:
    try:
        return root.select(selector)
    except ValueError as error:
        raise UsageError(f"{selector!r} is not a CSS selector: {error}") from None


def _reader(rows: Callable[[Element], Sequence[Sequence[Element]]]) -> Callable[[Element], Rows]:
    return lambda element: Rows(list(map(list, rows(element))))


def _table_rows(table: Element) -> Rows:
    groups = table.find_all(["thead", "tbody", "tfoot"], axis=_CHILDREN)
    if len(groups) > 1:
        # Browsers draw the first thead on top and tfoot last, wherever they are written.
        head = next((group for group in groups if group.tag == "thead"), None)
        groups.sort(key=lambda group: (group.tag == "tfoot") - (group == head))
    cells: list[list[Element]] = []
    starts = []
    head_rows = 0
    for group in groups:
        starts.append(len(cells))
        cells += [row.find_all(axis=_CHILDREN) for row in group.find_all("tr", axis=_CHILDREN)]
        if len(starts) == 1 and group.tag == "thead":
            head_rows = len(cells)
    # The parser lets these stay between cells.
    if table.select_one("tr > form, tr > input"):
        cells = [[cell for cell in row if cell.tag in ("td", "th")] for row in cells]
    return Rows(cells, starts, head_rows)


def _aria_rows(table: Element) -> list[list[Element]]:
    rows = [row for row in table.select("[role=row]") if row.closest(_ARIA_TABLE) == table]
    return [[cell for cell in row.select(_ARIA_CELL) if cell.closest("[role=row]") == row] for row in rows]


def _definition_rows(definitions: Element) -> list[list[Element]]:
    rows: list[list[Element]] = []
    for item in definitions.select(":scope > :is(dt, dd), :scope > div > :is(dt, dd)"):
        if item.tag == "dt" or not rows:
            rows.append([item])
        elif len(rows[-1]) == 1:
            rows[-1].append(item)
        else:
            rows[-1][1].append(item)
    return rows


def _table_displays(dom: turbohtml.Document, sheet: Stylesheet) -> dict[str, dict[Element, None]]:
    """The elements that CSS lays out as parts of a table, by their `display`, in document order."""
    values: dict[Element, str | None] = {}
    if "table-row" in sheet.css:
        values = {element: rule.value for element, rule in sheet.displays(dom, names_in(dom)).items()}
    if values or dom.select_one('[style*="table-row"]'):
        values |= {element: inline_display(element) for element in dom.select('[style*="table"]')}
    displays: dict[str, dict[Element, None]] = {}
    if "table-row" in values.values():
        for element in dom.iter_elements():
            if value := values.get(element):
                displays.setdefault(value.removeprefix("inline-") if "table" in value else "", {})[element] = None
    return displays


def _css_rows(table: Element, displays: dict[str, dict[Element, None]]) -> list[list[Element]]:
    rows = []
    for child in table.find_all(axis=_CHILDREN):
        is_group = any(child in displays.get(f"table-{part}-group", ()) for part in ("header", "row", "footer"))
        for row in child.find_all(axis=_CHILDREN) if is_group else [child]:
            if row in displays.get("table-row", ()):
                rows.append(row.find_all(axis=_CHILDREN))
    return rows


def _uncomment_tables(dom: turbohtml.Document) -> list[Element]:
    tables = []
    for comment in [node for node in dom.descendants if isinstance(node, Comment) and "<table" in node.data.lower()]:
        fragment = turbohtml.parse_fragment(comment.data, positions=False).remove("script, style, template")
        holder = Element("div", children=list(fragment))
        comment.replace_with(holder)
        tables += holder.select("table")
    return tables
