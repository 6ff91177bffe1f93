"""Finds a page's graphic objects, each with the strategy that gives its rows of cells."""

from collections.abc import Callable, Sequence
from functools import partial

import turbohtml
from turbohtml import Comment, Element, Node

from tab2xml.model.document import Strategy
from tab2xml.model.errors import UsageError
from tab2xml.page.css.cascade import Cascade
from tab2xml.page.grids.rows import ARIA_TABLE, BETWEEN_CELLS, Rows, aria_rows, definition_rows, table_rows, users_rows

ON_REQUEST = ("dl", "comments")
_STOP_LIST = frozenset({"html", "head", "body", "table", "script", "style", "template"})
_UNREAD = ", ".join(["script", "style", "template", *BETWEEN_CELLS.values()])
_CANDIDATES = f'[role]:is({ARIA_TABLE}), :not(td)[style*="table" i]'

RowsOf = Callable[[Element], Rows]


def find_grids(dom: turbohtml.Document, cascade: Cascade, wanted: Sequence[str | Strategy]) -> dict[Element, RowsOf]:
    """Every `<table>` in document order, then the grids that the other strategies find."""
    grids: dict[Element, RowsOf] = dict.fromkeys(dom.find_all("table"), table_rows)
    for each in wanted:
        if isinstance(each, Strategy):
            _add(grids, select(dom, each.selector), partial(users_rows, each))
        elif each not in ON_REQUEST:
            raise UsageError(f"--grids takes {' or '.join(ON_REQUEST)}, not {each!r}")
    candidates = [] if cascade.is_idle else dom.select(_CANDIDATES)
    if candidates:
        _add(grids, list(filter(_is_aria_table, candidates)), aria_rows)
    if "dl" in wanted:
        _add(grids, dom.select("dl"), definition_rows)
    if (candidates or cascade.has_sheets) and dom.root:
        _add_css_tables(grids, dom.root, cascade.table_displays(dom.root, candidates))
    if "comments" in wanted:
        grids |= dict.fromkeys(_uncomment_tables(dom), table_rows)
    return grids


def select(root: Node, selector: str) -> list[Element]:
    try:
        return root.select(selector)
    except ValueError as error:
        raise UsageError(f"{selector!r} is not a CSS selector: {error}") from None


def _add(grids: dict[Element, RowsOf], elements: list[Element], rows_of: RowsOf) -> None:
    for element in elements:
        if element.tag not in _STOP_LIST and next(element.stripped_strings, None):
            grids.setdefault(element, rows_of)


def _is_aria_table(element: Element) -> bool:
    """Not one that only wraps a `<table>`."""
    return element.matches(ARIA_TABLE) and element.select_one("[role=row]:not(tr)") is not None


def _add_css_tables(grids: dict[Element, RowsOf], root: Element, displays: dict[Element, str]) -> None:
    if not {"table-row", "table-cell"}.isdisjoint(displays.values()):
        from tab2xml.page.grids.css_tables import css_tables

        # An ARIA table is often laid out by CSS, and is found once.
        tables = dict(css_tables({each: value for each, value in displays.items() if not each.closest(ARIA_TABLE)}))
        for element in root.iter_elements({table.tag for table in tables}) if tables else ():
            if element in tables:
                _add(grids, [element], tables.__getitem__)


def _uncomment_tables(dom: turbohtml.Document) -> list[Element]:
    tables = []
    for comment in [node for node in dom.descendants if isinstance(node, Comment) and "<table" in node.data.lower()]:
        fragment = turbohtml.parse_fragment(comment.data, positions=False).remove(_UNREAD)
        holder = Element("div", children=list(fragment))
        parent = comment.parent
        if isinstance(parent, Element) and parent.tag in ("table", "thead", "tbody", "tfoot", "tr"):
            (parent.closest("table") or parent).insert_after(holder)  # Between rows it would count as a cell.
        elif dom.root and not isinstance(parent, Element):
            dom.root.append(holder)
        else:
            comment.replace_with(holder)
        tables += holder.select("table")
    return tables
