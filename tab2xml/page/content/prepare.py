"""Edits a table's DOM so that each cell's `.text` is what a browser shows, and can be read in one call."""

import re
from collections.abc import Mapping
from itertools import chain

from turbohtml import Axis, Element, Text

from tab2xml.model.grid import MarkupStats
from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.content.edits import ERASED, description, make_description, neighbours, set_apart
from tab2xml.page.content.icons import add_generated_text, describe, read_wingdings
from tab2xml.page.content.inline_xbrl import FIGURE_TAG
from tab2xml.page.content.text import BREAK, END, RAISED, REFERENCE, without_asides
from tab2xml.page.css.style import Rendering
from tab2xml.page.grids.rows import PLACEHOLDER, TABLE_PARTS
from tab2xml.page.settings import PageSettings

_BLOCKS = frozenset(
    {
        *("address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "dir", "div", "dl", "dt"),
        *("fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hgroup"),
        *("legend", "li", "main", "menu", "nav", "ol", "p", "pre", "section", "summary", "table", "ul"),
    }
)
_STRUCK = frozenset({"del", "s", "strike"})
_FIELDS = frozenset({"input", "select", "textarea", "button", "progress", "meter"})
_NOT_TEXT = frozenset(
    {
        "iframe",
        "noembed",
        "noframes",
        "datalist",
        "rp",
        "rt",
        "annotation",
        "annotation-xml",
        "title",
        "desc",
        "video",
        "audio",
    }
)
_BLOCK_DISPLAYS = frozenset({"block", "flex", "grid", "list-item", "flow-root", "table", "table-row", "table-cell"})
_ICON = (
    ":empty:is([title], [aria-label], [class], [data-icon], [data-feather], [data-lucide], [uk-icon]), "
    "[class*=down i], [class*=material-icons], [class*=material-symbols]"
)
# Naming what needs no edit is quicker: most elements stop at the first name.
_EDITABLE = (
    ":not(td, tr, b, th, font:not([face^=wingdings i]), tbody, a:not([href*='#']), strong, option, "
    f":is(span, i):not({_ICON}, [role=tooltip]))"
)
_EDITABLE_WITHOUT_INLINE = ":not(td, tr, b, th, tbody, strong, option)"
_INNER_ARIA_CELLS = ":is(td, [role=row]) [role=row] > *"
_NO_VALUE = frozenset({"hidden", "password", "file"})
_NOTE_NAME = lazy_pattern(r"ref|note|fn|ftn|cite", re.IGNORECASE)
_BRACKETED_MARK = lazy_pattern(r"\[(?:\w{1,3}|(?:note|nb|n) ?\d{1,3})\]|[*†‡§]{1,3}", re.IGNORECASE)
_SHORT_MARK = lazy_pattern(r"\(?(?:\d{1,3}|[a-z])\)?")
_CURRENCY_SIGN = lazy_pattern(r"\s*[A-Z]{0,2}[$£¥\u20a0-\u20bf]\s*")
_CENTS = lazy_pattern(r"[.,]?\d\d\s*[$£¥\u20a0-\u20bf]?\s*")
_PRICE = lazy_pattern(r"\d[.,]\d\d\D*$")
_WHOLE_NUMBER = lazy_pattern(r"(?<![\d.,])\d+(?:[.,]\d{3})*$")
_LONGEST_RAISED_BY_STYLE = 8
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def prepare(
    root: Element,
    renderings: Mapping[Element, Rendering],
    stats: MarkupStats,
    note_links: dict[str, str],
    settings: PageSettings,
    *,
    has_inline: bool,
) -> None:
    """Make breaks, blocks, fields, images and superscripts part of the text, and count them.

    `note_links` collects the fragment that each linked mark points to. `has_inline` is false for a page without
    `a`, `span`, `i` and `font`, which is spared compiling their long selector.
    """
    raised, links = [], []
    for element in root.select(_EDITABLE if has_inline else _EDITABLE_WITHOUT_INLINE):
        tag = element.tag
        if tag == "br" or tag == "hr":
            stats.breaks += 1
            element.text = BREAK
        elif tag in _BLOCKS:
            stats.headings += tag in ("h1", "h2", "h3")
            if element not in renderings or renderings[element].display != "inline":
                set_apart(element)
                if tag == "table" or tag == "pre":
                    _break_inside(element)
        elif tag == "sup":
            raised.append(element)
        elif tag == "a":
            links.append(element)
        elif tag == "img" or tag == "svg":
            stats.images += 1
            describe(element, settings)
        elif tag in _FIELDS:
            stats.fields += element.attr("type") != "hidden"
            _show_value(element, settings)
        elif tag == FIGURE_TAG:
            stats.tagged_figures += 1
        else:
            _edit_rarer(element, raised, settings)
    for element, rendering in renderings.items():
        if (
            (rendering.before or rendering.after)
            and element.tag != "tr"
            and element.tag != ERASED
            and rendering.display != "none"
        ):
            add_generated_text(element, rendering, settings)
        if element.tag not in TABLE_PARTS:
            _apply(element, rendering, raised)
        if rendering.is_wingdings:
            read_wingdings(element)
    for element in root.select(_INNER_ARIA_CELLS) if stats.inner_tables else ():
        set_apart(element)
    for element in raised:
        _fence_raised(element, note_links)
    for link in links:
        _fence_note_link(link, note_links)


def _break_inside(block: Element) -> None:
    if block.tag == "table":
        for cell in block.select(":scope > * > tr > *"):
            cell.append(Text(BREAK))
    else:
        for node in block.descendants:
            if isinstance(node, Text):
                node.data = node.data.replace("\n", BREAK)


def _edit_rarer(element: Element, raised: list[Element], settings: PageSettings) -> None:
    tag = element.tag
    if tag == "sub":
        # A base or an index must not run into the number before it.
        before = element.previous_sibling
        if before is not None and before.text[-1:].isdigit():
            element.text = element.text.translate(_SUBSCRIPTS)
    elif tag == "span" and element.attr("role") == "tooltip" and element.text.strip():
        # Some pages give this role to the value that has the tip, so it goes only beside another figure.
        beside = chain(neighbours(element, forwards=False), neighbours(element, forwards=True))
        if any(character.isdigit() for _, text in beside for character in text):
            make_description(element)
        else:
            set_apart(element)
    elif tag == "span" or tag == "i" or tag.endswith("-icon"):
        describe(element, settings)  # an icon
    elif tag == "small":
        # Small cents without a separator: `$12<small>99</small>` is not 1299.
        before = element.previous_sibling
        if before is not None and _CENTS.fullmatch(element.text) and _WHOLE_NUMBER.search(before.text[-24:]):
            raised.append(element)
    elif tag == "font":
        read_wingdings(element)
    elif tag == "noscript":
        if element.select_one(f"img, table, {PLACEHOLDER}") is None:  # An image that a script would load stays.
            element.clear()
    elif tag in _STRUCK:
        # The old price and the new one are two values; a corrected letter is part of its word.
        if any(map(str.isdigit, element.text)):
            set_apart(element)
    elif tag in _NOT_TEXT or (tag == "dialog" and element.attr("open") is None):
        element.clear()
    elif tag == "math":
        # White space between its elements is only the layout of its source.
        for node in element.descendants:
            if isinstance(node, Text) and not node.data.strip(" \t\r\n"):
                node.data = ""
    elif tag in ("msup", "mfrac") and len(parts := element.find_all(axis=Axis.CHILDREN)) == 2:
        if tag == "msup":
            raised.append(parts[1])
        elif not parts[1].text.startswith("/"):
            element.insert(0, Text("\xa0"))
            parts[1].insert(0, Text("/"))


def _apply(element: Element, rendering: Rendering, raised: list[Element]) -> None:
    display = rendering.display
    if rendering.is_out_of_sight:
        make_description(element)
    elif rendering.is_raised and _is_superscript(element):
        raised.append(element)
    # A floated letter is a drop cap.
    is_floated = rendering.is_out_of_flow and not (len(element.text) == 1 and element.text.isalpha())
    if (display in _BLOCK_DISPLAYS or is_floated) and element.tag not in _BLOCKS:
        set_apart(element)
    if display.endswith("grid") or (display.endswith("flex") and rendering.spreads_children):
        for child in element.find_all(axis=Axis.CHILDREN):
            set_apart(child)


def _is_superscript(element: Element) -> bool:
    """Offsets also nudge ordinary text into line: a superscript is short, and shares its cell."""
    if element.tag == "sup" or element.tag in _BLOCKS or len(element.text.strip()) > _LONGEST_RAISED_BY_STYLE:
        return False
    for node in chain([element], element.ancestors):
        if not isinstance(node, Element) or node.tag in TABLE_PARTS or node.matches("[role$=cell]"):
            break
        if any(sibling.text.strip() for sibling in chain(node.previous_siblings, node.next_siblings)):
            return True
    return False


def _show_value(field: Element, settings: PageSettings) -> None:
    tag, kind = field.tag, (field.attr("type") or "").lower()
    if tag == "select":
        chosen = field.select("option[selected]")
        if field.attr("multiple") is None:
            chosen = chosen[-1:] or field.select("option")[:1]
        if field.find("option"):
            field.text = BREAK.join(["", *(option.attr("label") or option.text for option in chosen), ""])
    elif tag == "button" or tag == "textarea":
        set_apart(field)
    elif tag != "input":
        if not field.text.strip():
            field.text = description(field.attr("value") or "")
    elif kind in ("checkbox", "radio"):
        field.text = " ☑ " if field.checked else description("☐")
    elif kind == "image":
        describe(field, settings)
    elif kind not in _NO_VALUE:
        field.text = f"{BREAK}{field.attr('value') or ''}{BREAK}"


def _fence_raised(element: Element, note_links: dict[str, str]) -> None:
    text = element.text
    if RAISED in text or REFERENCE in text or not (text := without_asides(text)).strip():
        return
    if _is_part_of_a_price(element, text):
        return
    links = element.select("a[href]")
    if not links and (around := element.closest("a[href*='#']")) and len(around.text) <= len(element.text) + 2:
        links = [around]
    for link in links:
        _record(link, note_links)
    is_reference = bool(links or (element.attrs and _NOTE_NAME.search(element.attr("class") or "")))
    element.text = f"{REFERENCE if is_reference else RAISED}{text}{END}"


def _is_part_of_a_price(element: Element, text: str) -> bool:
    """Shops raise the currency sign, and the cents. Without a decimal separator, cents stay raised."""
    if _CURRENCY_SIGN.fullmatch(text):
        return next(neighbours(element, forwards=True), (element, ""))[1].lstrip()[:1].isdigit() and not any(
            before.strip() for _, before in neighbours(element, forwards=False)
        )
    if not _CENTS.fullmatch(text):
        return False
    before = "".join([each for _, each in neighbours(element, forwards=False)][::-1])
    after = "".join([each for _, each in neighbours(element, forwards=True)])
    has_separator = text[0] in ".," or before.endswith((".", ","))
    return (
        has_separator
        and bool(_PRICE.search(f"{before[-12:]}{text}"))
        and (text[0] in ".," or bool(_CURRENCY_SIGN.search(f"{before[-14:]}{text}{after[:3]}")) or before[-1] == ",")
    )


def _fence_note_link(link: Element, note_links: dict[str, str]) -> None:
    """A mark that is a link but is not raised, as in `450[1]`."""
    text = link.text.strip()
    if link.previous_sibling is None or link.parent is None:
        return
    address = link.attr("href") or ""
    names = f"{address} {link.attr('class', '')} {link.attr('role', '')}"
    if _BRACKETED_MARK.fullmatch(text) or (
        address[0] == "#" and _SHORT_MARK.fullmatch(text) and _NOTE_NAME.search(names)
    ):
        _record(link, note_links)
        link.replace_with(Text(f"{REFERENCE}{text}{END}"))


def _record(link: Element, note_links: dict[str, str]) -> None:
    note_links[without_asides(link.text).strip().strip("[](),")] = (link.attr("href") or "").partition("#")[2]
