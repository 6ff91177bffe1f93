"""The lines of text over and under a table, as a reader meets them when moving away from it."""

from collections.abc import Container, Iterator

from turbohtml import Element, Node, Text

from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.page.content.footnote_marks import unfence
from tab2xml.page.content.surroundings.settings import SurroundingsSettings
from tab2xml.page.content.text import END, RAISED, collapsed, plain
from tab2xml.page.grids.rows import PLACEHOLDER

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = frozenset(
    {
        *("address", "article", "aside", "blockquote", "br", "caption", "center", "dd", "details", "div", "dl", "dt"),
        *("fieldset", "figcaption", "figure", "footer", "form", "header", "hr", "legend", "li", "main", "ol", "p"),
        *("pre", "section", "summary", "table", "td", "th", "tr", "ul", *HEADINGS),
    }
)
_HEADINGS = ", ".join([*HEADINGS, "[role=heading]"])
_CONTROLS = frozenset({"button", "input", "select", "textarea"})
# The text of a button that unfolds a section is that section's title.
_UNFOLDING = f"button:is([class*=accordion], [class*=collaps], :is({_HEADINGS}) > [aria-expanded])"
_UNREAD = frozenset({"audio", "dialog", "iframe", "nav", "noscript", "script", "style", "svg", "title", "video"})
_PIECES = _CONTROLS | {"sup", "img"}
_OF_TABLES = frozenset({"table", "tr", "thead", "tbody", "tfoot", PLACEHOLDER})
_DIVIDERS = ", ".join(sorted({*_BLOCKS, "sup", PLACEHOLDER}))
# The page's style sheets are asked only about lines that may be a title, as that costs far more.
_HIDDEN = '[hidden], [type=hidden], [style*="display:none" i], [style*="display: none" i], .ng-hide, .mw-editsection'
_PAGE_BREAK = '[style*="break-after" i], [style*="break-before" i]'


@light_dataclass
class Line:
    text: str
    marks: tuple[str, ...]
    """The footnote marks that were taken out of the text."""
    leading_mark: str | None
    """The raised mark that the text starts with."""
    nodes: list[Node]
    """Its pieces of text, and the form controls among them."""
    branch: Node
    """The outermost node that holds the line and not the table."""
    is_on_other_page: bool = False
    """A page break lies between it and the table, so it may be that page's running footer."""
    _around: list[Element] | None = None

    @property
    def around(self) -> list[Element]:
        """The holders of its first node."""
        if self._around is None:
            self._around = holders(self.nodes[0], self)
        return self._around

    @property
    def is_heading(self) -> bool:
        node = self.nodes[0]
        holder = node if isinstance(node, Element) else node.parent
        return isinstance(holder, Element) and holder.closest(_HEADINGS) is not None

    @property
    def block(self) -> Element | None:
        """Lines that only a `<br>` parts share their block."""
        return next((element for element in self.around if element.tag in _BLOCKS), None)


class LineWalk:
    """The lines on one side of a table, nearest first. They end at the next data table."""

    def __init__(
        self, table: Element, grids: Container[Element], settings: SurroundingsSettings, *, forwards: bool
    ) -> None:
        self._table, self._grids, self._settings, self._forwards = table, grids, settings, forwards
        self._branch: Node = table
        self._passed_page_break = False
        self.next_table: Node | None = None
        """Once the walk has met another data table: the outermost node that holds that one and not this."""

    def __iter__(self) -> Iterator[Line]:
        nodes: list[Node] = []
        branch = self._branch
        for piece in self._pieces():
            if piece is not None:
                nodes.append(piece)
                branch = self._branch
            elif nodes:
                if line := self._line(nodes if self._forwards else nodes[::-1], branch):
                    yield line
                nodes = []

    def _pieces(self) -> Iterator[Node | None]:
        """Nodes of text, with None wherever a line ends."""
        forwards, grids = self._forwards, self._grids
        node: Node = self._table
        depth, enters, in_own_cell, has_text = 0, False, False, False
        for _ in range(self._settings.most_nodes):
            if enters:
                node, depth, enters = node[0 if forwards else -1], depth + 1, False
            elif not in_own_cell and (sibling := node.next_sibling if forwards else node.previous_sibling) is not None:
                node = sibling
                if not depth:
                    self._branch = node
            else:
                parent = node.parent
                if type(parent) is not Element or (tag := parent.tag) == "body":
                    break
                # The other cells of the table's own row stand beside it, not over it.
                node, in_own_cell, depth = parent, not depth and tag in ("td", "th"), depth and depth - 1
                if has_text and tag in _BLOCKS:
                    has_text = False
                    yield None
                continue
            if type(node) is Text:
                if has_text or not node.data.isspace():
                    has_text = True
                    yield node
            elif type(node) is Element and (tag := node.tag) not in _UNREAD and not node.matches(_HIDDEN):
                if (tag in _OF_TABLES or node in grids) and self._holds_data(node, is_own_table=not depth):
                    self.next_table = self._branch
                    break
                if has_text and tag in _BLOCKS:
                    has_text = False
                    yield None
                if tag == "hr" and node.matches(_PAGE_BREAK):
                    self._passed_page_break = True
                if tag in _PIECES and _is_piece(node):
                    has_text = True
                    yield node
                elif len(node):
                    enters = tag not in _BLOCKS or not self._is_paragraph(node)
                    if not enters:
                        yield from (node, None)
        yield None

    def _is_paragraph(self, block: Element) -> bool:
        """Running text in one piece is taken whole, which saves a step for each link in it."""
        return block.select_one(_DIVIDERS) is None and len(block.text) > self._settings.longest_caption

    def _holds_data(self, element: Element, *, is_own_table: bool) -> bool:
        """Of a grid or a part of one. With at most one row of several cells, a table only places text."""
        if element.tag == "table":
            rows = element.find_all("tr", limit=self._settings.most_text_rows + 1)
            return len(rows) > self._settings.most_text_rows or sum(map(_is_wide, rows)) > 1
        if element.tag in ("tr", "thead", "tbody", "tfoot"):
            is_wide = is_own_table and any(map(_is_wide, element.find_all("tr", limit=2) or [element]))
            return is_wide and not self._is_title_row(element)
        return True

    def _is_title_row(self, row: Element) -> bool:
        """The top row of the table around this one, with a title at one end and a unit or a link at the other."""
        if self._forwards or row.tag != "tr" or any(isinstance(each, Element) for each in row.previous_siblings):
            return False
        cells = [cell for cell in row if isinstance(cell, Element) and cell.text.strip()]
        if len(cells) != 2:
            return False
        has_link = [cell.select_one("a[href]") is not None for cell in cells]
        return has_link == [False, True] or self._settings.words.is_qualifier(plain(cells[1].text))

    def _line(self, nodes: list[Node], branch: Node) -> Line | None:
        pieces = [_shown(node) if type(node) is Element else node.text for node in nodes]
        text = "".join(pieces)
        if RAISED in text:
            text, marks, leading_mark = unfence(collapsed(text), set(), self._settings.page)
        else:
            text, marks, leading_mark = plain(text), (), None
        if not text:
            return None
        shown = [node for node, piece in zip(nodes, pieces) if piece.strip() or type(node) is Element]
        return Line(text, marks, leading_mark, shown, branch, self._passed_page_break)


def _is_piece(element: Element) -> bool:
    """Whether it is a superscript, a control, or an image for a heading's text. In `<h1>` that is the site's logo."""
    if element.tag != "img":
        return element.tag == "sup" or not element.matches(_UNFOLDING)
    heading = element.closest(_HEADINGS)
    return heading is not None and heading.tag != "h1" and not heading.text.strip()


def _shown(node: Element) -> str:
    if node.tag == "sup":
        return f"{RAISED}{plain(node.text)}{END}"
    return (node.attr("alt") or "") if node.tag == "img" else " " if node.tag in _CONTROLS else node.text


def _is_wide(row: Element) -> bool:
    return sum([next(cell.stripped_strings, None) is not None for cell in row if type(cell) is Element]) > 1


def has_controls(line: Line) -> bool:
    return any(type(node) is Element and node.tag in _CONTROLS for node in line.nodes)


def holders(node: Node, line: Line) -> list[Element]:
    """The elements around a node of a line, innermost first, that are not around the table too."""
    found = []
    current: Node | None = node
    while current is not None:
        if type(current) is Element:
            if current.tag == "body":
                break
            found.append(current)
        current = None if current == line.branch else current.parent
    return found


def names_of(element: Element) -> str:
    """An element's class and id."""
    return f"{element.attr('class', '')} {element.attr('id', '')}"
