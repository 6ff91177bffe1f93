"""Notices a page that was cut short, as by a broken download. A parser closes whatever is open without a word.

HTML allows end tags to be left out, so a page is cut only if it stops where its own way of writing would not.
"""

import re

import turbohtml

from tab2xml.model.errors import IncompleteError
from tab2xml.model.patterns import lazy_pattern

# Put after the markup, this comment lands in the element that is still open.
END_TEXT = "\ufdd0"
END_MARK = f"<!--{END_TEXT}-->"

_TAIL = 2048
_PAGE_END = lazy_pattern(r"</(?:html|body)\b", re.IGNORECASE)
_PAGE_START = lazy_pattern(r"<(?:!doctype|html|body)\b", re.IGNORECASE)
_HEAD_START = lazy_pattern(r"<head\b", re.IGNORECASE)
_TABLE_END = lazy_pattern(r"</table\b", re.IGNORECASE)
_TABLE_PARTS = "td, th, tr, table, [role=cell], [role=gridcell]"
_NEEDS_END_TAG = ":not(html, body, p, li, dt, dd, option, optgroup, rt, rp)"
_LAST_CELL = lazy_pattern(r".*<t[dh]\b", re.IGNORECASE | re.DOTALL)
_LAST_ROW = lazy_pattern(r".*<(tr|table)\b", re.IGNORECASE | re.DOTALL)
_CELL_START = lazy_pattern(r"<t[dh]\b", re.IGNORECASE)
_CELL_END = lazy_pattern(r"</t[dh]\b", re.IGNORECASE)
_ROW_END = lazy_pattern(r"</tr\b", re.IGNORECASE)
_OPEN_TAG = lazy_pattern(r"""<(?:/|/?[a-zA-Z](?:[^>=]|=\s*+(?:"[^"]*+"?|'[^']*+'?)?+)*+)?\Z""")


def has_its_end(markup: str, *, anywhere: bool = False) -> bool:
    """Whether `</body>` or `</html>` follows the last cell, or the markup ends by closing its last table.

    Unless `anywhere`, only the last lines are searched.
    """
    tail = markup if anywhere else markup[-_TAIL:]
    end = tail[-16:].rstrip()
    if end.endswith("</html>") or (end.endswith("</table>") and markup.count("<table") == markup.count("</table>")):
        return True
    cell = _LAST_CELL.match(tail)
    return _PAGE_END.search(tail, cell.end() if cell else 0) is not None


def last_node(dom: turbohtml.Document) -> turbohtml.Node:
    """The deepest of the last nodes. The parser adds an empty body to a page that ends in its head."""
    last: turbohtml.Node = dom
    while len(last):
        last = last[-1]
        if not len(last) and getattr(last, "tag", None) == "body" and last.parent:
            last = last.parent[0]
    return last


def check_not_cut(markup: str, dom: turbohtml.Document) -> bool:
    """`dom` is that of `markup` and `END_MARK`. False if the mark has become text, so that `dom` cannot be used."""
    last = last_node(dom)
    is_mark = isinstance(last, turbohtml.Comment) and last.data == END_TEXT
    place: str | None
    if _OPEN_TAG.match(markup, max(0, markup.rfind("<"))):
        place = "a tag"
    elif not is_mark and END_TEXT in getattr(last, "data", ""):
        place = "a comment" if isinstance(last, turbohtml.Comment) else f"<{getattr(last.parent, 'tag', '')}>"
    elif not isinstance(last.parent, turbohtml.Element) or last.parent.tag in ("body", "html"):
        place = None
    elif part := last.parent.closest(_TABLE_PARTS):
        place = _place_in_table(markup, part.tag, last.parent)
    else:
        place = _place_outside(markup, last.parent, dom)
    if place and not has_its_end(markup, anywhere=True):
        raise IncompleteError(f"cut short: the page ends inside {place}")
    return is_mark


def _place_in_table(markup: str, tag: str, innermost: turbohtml.Element) -> str | None:
    if tag not in ("td", "th", "tr", "table"):
        return "a cell"
    last_rows = _last_rows(markup)
    starts, ends = len(_CELL_START.findall(last_rows)), len(_CELL_END.findall(last_rows))
    closes_rows = _ROW_END.search(last_rows) is not None
    # Until its second cell a table shows nothing of its own, and the page around it decides.
    closes_cells = ends >= starts - 1 and bool(ends or _PAGE_START.search(markup) or _CELL_END.search(markup))
    # A table without `</td>` may still close what is inside its cells, such as a link.
    closes_content = innermost.matches(_NEEDS_END_TAG) and f"</{innermost.tag}>" in last_rows.lower()
    if tag in ("td", "th") and (closes_rows or closes_cells or (closes_content and innermost.tag != tag)):
        return "a cell"
    if tag == "tr" and closes_rows:
        return "a row"
    # A snippet may simply lack `</table>`. A whole page, or one that closed its other tables, would have it.
    is_cut = (closes_rows or closes_cells) and (_PAGE_START.search(markup) or _TABLE_END.search(markup))
    return "a table" if is_cut else None


def _place_outside(markup: str, element: turbohtml.Element, dom: turbohtml.Document) -> str | None:
    """Whole pages leave a `<div>` open too, so the page must also stop in mid-text, or before it has any table."""
    unclosed = element.closest(_NEEDS_END_TAG)
    if unclosed is None or (unclosed.tag == "head" and not _HEAD_START.search(markup)):
        return None
    if (not markup.rstrip().endswith(">") or not dom.find("table")) and _PAGE_START.search(markup):
        return f"<{unclosed.tag}>"
    return None


def _last_rows(markup: str) -> str:
    """The markup of the last row and the one before it, which shows whether this table writes its end tags."""
    row = _LAST_ROW.match(markup)
    if row and row[1].lower() == "tr":
        row = _LAST_ROW.match(markup, 0, row.start(1)) or row
    return markup[row.end() :] if row else ""
