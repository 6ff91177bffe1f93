"""Makes one table of those that a widget draws side by side, or on top of each other, to freeze some columns."""

from collections.abc import Sequence
from itertools import islice

from turbohtml import Axis, Element

from tab2xml.page.grids.rows import follows_directly
from tab2xml.page.settings import PageSettings

_NAMED_ANCESTORS = 4


def join_frozen_columns(tables: Sequence[Element], settings: PageSettings) -> set[Element]:
    """Empty each copy, and move columns that stand apart into their table.

    Returns the tables that had a copy. Their hidden cells are seen in that copy.
    """
    copied = set()
    names: dict[Element, bool] = {}
    previous = None
    for table in tables:
        if table.tag != "table" or not table.find("tr"):
            continue
        if previous is not None and follows_directly(previous, table):
            for each in (previous, table):
                names[each] = names[each] if each in names else is_named_frozen(each, settings)
            if (names[previous] or names[table]) and not previous.find("table") and not table.find("table"):
                main, frozen = (previous, table) if names[table] else (table, previous)
                if _absorb_copy(main, frozen):
                    copied.add(main)
                    previous = main
                    continue
                if names[table] and _is_copy_of_header(previous, table):
                    table.clear()
                    continue
                if names[previous] != names[table] and _put_beside(main, frozen, at_start=frozen == previous):
                    previous = main
                    continue
        previous = table
    return copied


def is_named_frozen(table: Element, settings: PageSettings) -> bool:
    around = [each for each in (table, *islice(table.ancestors, _NAMED_ANCESTORS)) if isinstance(each, Element)]
    names = " ".join([f"{each.attr('class', '')} {each.attr('id', '')}" for each in around]).lower()
    return any(map(names.__contains__, settings.frozen_words))


def _rows(table: Element) -> list[list[Element]]:
    return [row.find_all(["td", "th"], axis=Axis.CHILDREN) for row in table.find_all("tr")]


def _absorb_copy(main: Element, copy: Element) -> bool:
    """If `copy` repeats the first or last columns of `main`, it fills the cells that are blank there, and goes."""
    ours, theirs = _rows(main), _rows(copy)
    if len(ours) != len(theirs) or any(len(copied) > len(row) for row, copied in zip(ours, theirs)):
        return False
    for step in (1, -1):
        pairs = [pair for row, copied in zip(ours, theirs) for pair in zip(row[::step], copied[::step])]
        texts = [(own.text.split(), other.text.split()) for own, other in pairs]
        if any(own == other != [] for own, other in texts) and all(a == b or not a or not b for a, b in texts):
            for (cell, other), (own, _) in zip(pairs, texts):
                if not own and other.text.strip():
                    cell.extend(list(other))
            copy.clear()
            return True
    return False


def _is_copy_of_header(main: Element, copy: Element) -> bool:
    """Whether `copy` is only header cells that `main` starts with, as a frozen top row or corner is."""
    if copy.find("td") or not main.find("td"):
        return False
    ours, theirs = ([[cell.text.split() for cell in row] for row in _rows(table)] for table in (main, copy))
    return len(theirs) < len(ours) and all(row[: len(copied)] == copied for row, copied in zip(ours, theirs))


def _put_beside(main: Element, frozen: Element, *, at_start: bool) -> bool:
    ours, theirs = main.find_all("tr"), _rows(frozen)
    if len(ours) != len(theirs) or main.find("caption") or frozen.find("caption"):
        return False
    if [bool(row.find("th")) for row in ours[:1]] != [any(cell.tag == "th" for cell in row) for row in theirs[:1]]:
        return False
    for row, cells in zip(ours, theirs):
        for place, cell in enumerate(cells, 0 if at_start else len(row)):
            row.insert(place, cell)
    frozen.clear()
    return True
