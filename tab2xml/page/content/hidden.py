"""Takes out of a table what a reader cannot see. Collapsed rows stay: a reader can open them."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, takewhile

from turbohtml import Axis, Element, Node, Text

from tab2xml.page.content.edits import description, erase
from tab2xml.page.content.icons import DOWN
from tab2xml.page.css.style import PLAIN, Rendering
from tab2xml.page.grids.controls import has_more_control
from tab2xml.page.grids.rows import PLACEHOLDER, TABLE_PARTS, Rows, column_elements
from tab2xml.page.settings import PageSettings

_CONTROL = (
    "[aria-expanded]:not([aria-haspopup]), [data-toggle=collapse], [data-bs-toggle=collapse], "
    "[onclick*=toggle i], [onclick*=expand i], [onclick*=collaps i]"
)
_MAY_HAVE_INK = "[class], [style], a, img, svg, input, font, div, p, li"
_FEWEST_PAGED = 5
_LONGEST_DIRECTION = 40


def remove_hidden(
    root: Element, rows: Rows, renderings: Mapping[Element, Rendering], settings: PageSettings, *, from_excel: bool
) -> Rows:
    """Empty the hidden elements under `root`, and return the rows of cells that a browser lays out."""
    gone = {element for element, rendering in renderings.items() if rendering.display == "none"}
    hidden = gone | _invisible(renderings)
    if not hidden:
        return rows
    cells = set(chain.from_iterable(rows.cells))
    if cells <= hidden:
        # The whole table waits for a tab or a script to show it.
        hidden, gone = hidden - cells, gone - cells
    containers = [_containers(row[0], root) if row else [] for row in rows.cells]
    blank_rows = _blank_rows(root, rows, containers, hidden, settings)
    collapsed = {each for each in hidden if renderings.get(each, PLAIN).visibility == "collapse"}
    columns = (
        [run for run, elements in column_elements(root) if not collapsed.isdisjoint(elements)] if collapsed else []
    )
    for element in hidden.difference(*containers).union(*(rows.cells[number] for number in blank_rows)):
        if element in cells:
            element.clear()
        elif not _stays(element, settings, from_excel):
            _hide(element, settings)
    absent = [number for number in blank_rows if not gone.isdisjoint(containers[number])]
    laid_out = rows.cells.copy()
    for number in absent:
        laid_out[number] = []
    return replace(rows, cells=_laid_out(laid_out, gone), hidden_columns=columns, absent_rows=absent)


def show_cells(rows: Rows, renderings: dict[Element, Rendering]) -> None:
    """Undo the hiding of cells, for a table whose frozen columns are seen in a copy of it."""
    for cell in chain.from_iterable(rows.cells):
        renderings.pop(cell, None)
        for child in cell.find_all(axis=Axis.CHILDREN):
            if renderings.get(child, PLAIN).visibility:
                del renderings[child]


def _invisible(renderings: Mapping[Element, Rendering]) -> set[Element]:
    """The elements that take room but show nothing. A descendant can undo that, unlike `display: none`."""
    invisible = set()
    showing: set[Node] = set()
    for element, rendering in renderings.items():
        if rendering.visibility in ("hidden", "collapse"):
            invisible.add(element)
        elif rendering.visibility == "visible":
            showing.update((element, *element.ancestors))
        elif rendering.is_inkless and element.tag not in TABLE_PARTS and element.select_one(_MAY_HAVE_INK) is None:
            invisible.add(element)
    partly_shown = list(invisible & showing)
    for element in partly_shown:
        for child in element:
            if isinstance(child, Text):
                child.data = " "
            elif isinstance(child, Element) and child not in showing:
                invisible.add(child)
            elif isinstance(child, Element) and not renderings.get(child, PLAIN).visibility:
                partly_shown.append(child)
    return invisible - showing


def _containers(cell: Element, root: Element) -> list[Element]:
    """A cell's row and row group."""
    return [each for each in takewhile(root.__ne__, cell.ancestors) if isinstance(each, Element)]


def _blank_rows(
    root: Element, rows: Rows, containers: list[list[Element]], hidden: set[Element], settings: PageSettings
) -> list[int]:
    """The hidden rows that no reader can open."""
    numbers = [number for number, around in enumerate(containers) if not hidden.isdisjoint(around)]
    shown = len(containers) - len(numbers)
    # All but a title or header is folded away, or a script shows a page of rows at a time.
    if not numbers or shown <= 1 or len(numbers) >= max(shown - 1, _FEWEST_PAGED):
        return []
    if root.select_one(_CONTROL) or _is_named_collapsed(root, settings) or _is_rest(root, rows, numbers, settings):
        return []
    if set(numbers) >= set(range(rows.head_rows)):
        numbers = numbers[rows.head_rows :]  # A header that is hidden as a whole still names the columns.
    return [number for number in numbers if not any(_is_named_collapsed(each, settings) for each in containers[number])]


def _is_rest(root: Element, rows: Rows, numbers: list[int], settings: PageSettings) -> bool:
    """Whether the hidden rows are the rest of a list that is cut short. A total or the control may follow them."""
    is_one_run = numbers[-1] - numbers[0] == len(numbers) - 1
    if not is_one_run or len(rows.cells) - numbers[-1] > max(rows.foot_rows, 1) + 1:
        return False
    # One hidden row before a button is more often the pattern for a row that the button adds.
    return len(numbers) >= _FEWEST_PAGED or has_more_control(root, rows, settings, any_button=len(numbers) > 1)


def _is_named_collapsed(element: Element, settings: PageSettings) -> bool:
    return bool(settings.collapsed.search(f"{element.attr('class', '')} {element.attr('id', '')}"))


def _stays(element: Element, settings: PageSettings, from_excel: bool) -> bool:
    if element.tag in ("col", "colgroup", "caption"):
        return True
    if element.tag == "span":
        # Excel hides the end of a text that is too long for its column.
        if from_excel and element.attr("style") == "display:none":
            return True
    elif settings.collapsed_content.search(element.attr("class") or ""):
        return True
    return element.select_one(PLACEHOLDER) is not None


def _hide(element: Element, settings: PageSettings) -> None:
    """A hidden "down" is all that tells a fall from a rise, where the arrow beside it is drawn by CSS."""
    is_fall = settings.icon_signs[element.text.strip()[:_LONGEST_DIRECTION]] == DOWN
    erase(element)
    if is_fall and element.tag not in TABLE_PARTS:
        element.text = description(DOWN)


def _laid_out(rows: list[list[Element]], gone: set[Element]) -> list[list[Element]]:
    """A column that is hidden in every row keeps its place. Other hidden cells make their neighbours shift."""
    patterns = {tuple(map(gone.__contains__, row)) for row in rows if len(row) > 1}
    return rows if len(patterns) <= 1 else [[cell for cell in row if cell not in gone] for row in rows]
