"""The small edits of the DOM that make a cell's `.text` what a reader sees."""

from collections.abc import Iterator

from turbohtml import Element, Node, Text

from tab2xml.page.content.text import ALT, BREAK, END, without_fences
from tab2xml.page.grids.rows import PLACEHOLDER, TABLE_PARTS

ERASED = "erased"
_MOST_STEPS = 16


def erase(element: Element) -> None:
    element.clear()
    if element.tag not in TABLE_PARTS:
        element.tag = ERASED  # No longer an image, a field or a break.
        element.attrs.clear()


def description(text: str) -> str:
    """Text that is not seen, such as an image's `alt`. It counts only in a cell that has no other."""
    return f"{ALT}{without_fences(text)}{END}"


def make_description(element: Element) -> None:
    if element.select_one(f"{PLACEHOLDER}, [role=row], [role=columnheader]") is None:
        text = without_fences(element.text)
        if text.strip() not in ("", "/", "⁄"):
            element.text = description(text)


def set_apart(element: Element) -> None:
    """Put a break before and after the element."""
    parent = element.parent
    if type(parent) is not Element:
        return
    # Each new node costs as much as reading several cells, and a cell's edge needs none.
    is_in_cell = parent.tag == "td"
    before, after = element.previous_sibling, element.next_sibling
    if type(before) is Text:
        before.data += BREAK
    elif before is not None or not is_in_cell:
        element.insert_before(Text(BREAK))
    if type(after) is Text:
        after.data = BREAK + after.data
    elif after is not None or not is_in_cell:
        element.insert_after(Text(BREAK))


def neighbours(node: Node, *, forwards: bool) -> Iterator[tuple[Node, str]]:
    """The nearest siblings on one side that have text or white space, each with its text."""
    for _ in range(_MOST_STEPS):
        sibling = node.next_sibling if forwards else node.previous_sibling
        if sibling is None:
            return
        node = sibling
        if isinstance(node, (Text, Element)) and (text := node.text):
            yield node, text
