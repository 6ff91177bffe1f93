"""Removes second copies of a cell's text: for screen readers, and for narrow screens where the sheet is missing."""

from collections.abc import Sequence
from itertools import chain

from turbohtml import Element, Node, Text

from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.content.edits import erase, neighbours
from tab2xml.page.css.cascade import Cascade
from tab2xml.page.css.style import PLAIN, Rendering
from tab2xml.page.grids.rows import PLACEHOLDER, Rows
from tab2xml.page.settings import PageSettings

_PIECES = "[class]:not(td, th, tr, tbody, thead, tfoot, table, caption, li, option, sup, sub, img, br, :empty)"
_LABELS = f"span, b, strong, label, {_PIECES}"
_NO_LETTER = lazy_pattern(r"[\W_]+")
_ROUNDED = lazy_pattern(r"\W*(\d+)(?:[.,](\d+))?\s*[^\W\d]{0,3}\W*")
_PRICE = lazy_pattern(r"(?:[-−]?[$£¥\u20a0-\u20bf] ?|[-−])?\d[\d.,]{0,20}[.,]\d\d(?!\d)(?:\s?[$£¥\u20a0-\u20bf])?")
_LONGEST_COPY, _LONGEST_LABEL = 200, 500
_DEEPEST_LABEL = 3
_SHORTEST_LONE_COPY = 3

Pair = tuple[Node, Node]


def remove_drawn_copies(root: Element, renderings: dict[Element, Rendering]) -> None:
    """A price in pieces and typeset maths are drawn for the eye, beside a plain copy for screen readers: keep that."""
    by_parent: dict[Node | None, list[Element]] = {}
    for drawn in root.select("[aria-hidden=true]:not(td, th, tr, i:empty, span:empty)"):
        by_parent.setdefault(drawn.parent, []).append(drawn)
    for parent, pieces in by_parent.items():
        # The pieces of one price may each be hidden from screen readers.
        if len(pieces) == 1 or not _keep_plain_copy(pieces, parent, renderings):
            for drawn in pieces:
                _keep_plain_copy([drawn], parent, renderings)


def _keep_plain_copy(drawn: list[Element], parent: Node | None, renderings: dict[Element, Rendering]) -> bool:
    text = "".join([each.text for each in drawn])
    letters = _letters(text)
    spoken = [parent.attr("aria-label") or ""] if isinstance(parent, Element) else []
    for plain in (_neighbour(drawn[0], forwards=False), _neighbour(drawn[-1], forwards=True)):
        if not isinstance(plain, Element) or plain.attr("aria-hidden") == "true":
            continue
        shown = renderings.get(plain, PLAIN)
        is_maths = plain.tag == "math" or plain.select_one(":scope > math")
        if is_maths or (letters and _letters(plain.text) == letters and shown.display != "none"):
            renderings.pop(plain, None)
            for each in drawn:
                erase(each)
            return True
        spoken += [plain.text] * shown.is_out_of_sight
    # The copy may say more, as in "Now $19.99".
    for price in _PRICE.findall(" ".join(spoken)) if letters.isdecimal() else ():
        if _letters(price) == letters:
            for each in drawn:
                erase(each)
            drawn[0].text = price
            return True
    return False


def remove_copies_for_phones(root: Element, rows: Rows, cascade: Cascade, settings: PageSettings) -> None:
    """Without the sheet that hides them, these are known by their text."""
    pieces = root.select(_PIECES)
    if pieces or cascade.lacks_sheet:
        _remove_labels(rows, _LABELS if cascade.lacks_sheet else _PIECES)
    if cascade.lacks_sheet:
        # All are judged before any goes, since the middle one of three copies is in two pairs.
        copies = [
            copy
            for classes, pairs in _pairs_by_class(pieces).items()
            if _are_copies(pairs, bool(settings.screen_class.search(" ".join(classes))))
            for copy in _shorter(pairs, cascade)
        ]
        for copy in copies:
            if isinstance(copy, Text):
                copy.data = " "
            elif isinstance(copy, Element) and copy.find(PLACEHOLDER) is None:
                erase(copy)


def _remove_labels(rows: Rows, selector: str) -> None:
    """A table that is stacked on phones starts each cell with its column's header."""
    top = max(rows.head_rows, 1)
    if len(rows.cells) <= top:
        return
    sample = rows.cells[top if len(rows.cells[top]) > 1 else len(rows.cells) // 2]
    candidates = [cell for cell in sample if cell.select_one(selector)]
    if not candidates or len(candidates) < len(sample) / 2:
        return
    texts = [cell.text.strip() for row in rows.cells[:top] for cell in row]
    headers = {_letters(text) for text in texts if len(text) <= _LONGEST_LABEL} - {""}
    # A cell that is nothing but its header's word, as an "Edit" button is, has no label.
    labels = [
        (label.tag, label.attr("class"))
        for cell in candidates
        if (label := _label(cell, selector, headers)) and _letters(cell.text) not in headers
    ]
    if len(labels) >= len(sample) / 2:
        for cell in chain.from_iterable(rows.cells[top:]):
            if (label := _label(cell, selector, headers)) and (label.tag, label.attr("class")) in labels:
                erase(label)


def _label(cell: Element, selector: str, headers: set[str]) -> Element | None:
    """The element that starts the cell with the text of a header. It may be inside a wrapper."""
    for piece in cell.select(selector)[:_DEEPEST_LABEL]:
        text = piece.text.strip()
        letters = _letters(text) if len(text) <= _LONGEST_LABEL else ""
        if letters in headers and _letters(cell.text).startswith(letters):
            return piece
    return None


def _pairs_by_class(pieces: list[Element]) -> dict[tuple[str, str], list[Pair]]:
    """Neighbours of different classes. Bare text counts as having none."""
    pairs: dict[tuple[str, str], list[Pair]] = {}
    for piece in pieces:
        before, after = piece.previous_sibling, piece.next_sibling
        if before is None and after is None:
            continue
        own = piece.attr("class") or ""
        if type(before) is Text and before.data.isspace():
            before = before.previous_sibling
        if type(before) is Text or (type(before) is Element and not before.attr("class")):
            pairs.setdefault(("", own), []).append((before, piece))
        if type(after) is Text and after.data.isspace():
            after = after.next_sibling
        other = after.attr("class") or "" if type(after) is Element else "" if type(after) is Text else own
        if after is not None and other != own:
            pairs.setdefault((own, other), []).append((piece, after))
    return pairs


def _are_copies(pairs: Sequence[Pair], names_a_screen: bool) -> bool:
    """Equal neighbours may be a drawn game, and `MSFT` beside `Microsoft` is no copy. So all pairs are asked."""
    equal: list[str] = []
    unlike = abbreviated = 0
    for first, second in pairs:
        short, long = sorted((first.text.strip(), second.text.strip()), key=len)
        if not short:
            return False  # an icon
        if _letters(short) == _letters(long) != "":
            equal.append(short)
        elif _shortens(short, long):
            abbreviated += short[0].isalpha()
        else:
            unlike += 1
            if unlike > names_a_screen * len(pairs) // 2:
                return False
    # In a list of names and their codes, a few names are their own code: `IBM` beside `IBM`.
    are_equal = len(equal) > abbreviated and sum(map(len, equal)) >= _SHORTEST_LONE_COPY
    are_rounded = len(pairs) > 1 and all(map(_is_one_run_of_figures, pairs))
    return names_a_screen or are_equal or are_rounded or all(map(_is_one_header_word, pairs))


def _is_one_run_of_figures(pair: Pair) -> bool:
    """A long figure and a short form of it without a space between them, as in `$12.49B$12,485,120,300`."""
    first, second = pair
    short, long = sorted(sum(map(str.isdigit, each.text)) for each in pair)
    return first.next_sibling == second and 1 < short < long - 1 and " " not in first.text[-1] + second.text[0]


def _is_one_header_word(pair: Pair) -> bool:
    """Two texts in a header without a space between them, as in `PointsPts`."""
    first, second = pair
    parent = first.parent
    return (
        isinstance(parent, Element)
        and first.next_sibling == second
        and first.text[-1].isalpha()
        and second.text[0].isupper()
        and min(len(first.text), len(second.text)) < max(len(first.text), len(second.text))
        and parent.closest("th") is not None
    )


def _shortens(short: str, long: str) -> bool:
    """`Pts` shortens `Points`, and `4.5K` `4,485`."""
    if len(long) > _LONGEST_COPY or not (letters := _letters(short)):
        return False
    if (rounded := _ROUNDED.fullmatch(short)) and (digits := _letters(long)).isdecimal():
        lead = (rounded[1] + (rounded[2] or "")).lstrip("0") or "0"
        return not letters.isdecimal() and abs(int(digits[: len(lead)]) - int(lead)) <= 1
    remaining = iter(_letters(long))
    starts_a_word = any(word.startswith(letters[0]) for word in _NO_LETTER.split(long.casefold()))
    return starts_a_word and all(letter in remaining for letter in letters)


def _shorter(pairs: Sequence[Pair], cascade: Cascade) -> list[Node]:
    """The side with less text. None if a sheet that came with the page styles them, and so would hide a copy."""
    if any(isinstance(each, Element) and cascade.is_styled_by_class(each) for each in pairs[0]):
        return []
    first, second = (sum(len(pair[side].text.strip()) for pair in pairs) for side in (0, 1))
    return [pair[first >= second] for pair in pairs]


def _neighbour(node: Node, *, forwards: bool) -> Node | None:
    for each, text in neighbours(node, forwards=forwards):
        if not text.isspace():
            return each
    return None


def _letters(text: str) -> str:
    return _NO_LETTER.sub("", text).casefold()
