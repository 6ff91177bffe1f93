"""Text as a browser shows it. The DOM is edited so that each cell's `.text` is right, then read once."""

import re
from collections.abc import Sequence
from operator import attrgetter

from turbohtml import Element, Node, Text

from tab2xml.model.grid import Outline

# Unicode noncharacters, which are meant for such internal use, fence off what is not plain text.
RAISED, REFERENCE, ALT, END = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
FENCES = re.compile("[\ufdd0-\ufdd3]")

_BLOCKS = frozenset(
    "address article aside blockquote caption center dd details dir div dl dt fieldset figcaption figure footer form "
    "h1 h2 h3 h4 h5 h6 header legend li main menu nav ol p pre section summary table ul".split()
)
_FIELDS = frozenset({"input", "select", "textarea", "button"})
_NOT_TEXT = frozenset({"iframe", "noembed", "noframes", "datalist", "rp", "rt", "annotation", "title", "desc"})
_EDITED = (*_BLOCKS, *_FIELDS, *_NOT_TEXT, "br", "hr", "img", "sup", "svg")
_RAISED_BY_STYLE = '[style*="vertical-align" i][style*="super" i]:not(td, th, tr)'
_REFERENCE_CLASS = re.compile(r"ref|note|fn|cite", re.IGNORECASE)
_NO_VALUE = frozenset({"hidden", "password", "file", "image"})
# What XML forbids, and what takes no room on screen. Joiners stay: they are part of words and emoji.
_UNSEEN = re.compile(
    "[\x01-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff\ufffe\uffff]"
)
_TEXT = attrgetter("text")


def prepare(root: Element, outline: Outline, note_links: dict[str, str]) -> None:
    """Make breaks, blocks, fields, images and superscripts part of the text, and count them.

    `note_links` collects the fragment that each linked mark points to.
    """
    raised = root.select(_RAISED_BY_STYLE)
    for element in list(root.iter_elements(_EDITED)):
        tag = element.tag
        if tag == "br" or tag == "hr":
            outline.breaks += 1
            element.text = " "
        elif tag in _BLOCKS:
            outline.list_items += tag == "li"
            _set_apart(element)
        elif tag == "sup":
            raised.append(element)
        elif tag == "img" or tag == "svg":
            outline.images += 1
            _describe(element)
        elif tag in _FIELDS:
            outline.fields += element.attr("type") != "hidden"
            _show_value(element)
        else:
            element.clear()
    for element in raised:
        _fence_raised(element, note_links)


def _set_apart(block: Element) -> None:
    if block.previous_sibling is not None:
        block.insert_before(Text(" "))
    block.append(Text(" "))
    if block.tag == "table":
        for cell in block.select(":scope > * > tr > *"):
            cell.append(Text(" "))


def _describe(image: Element) -> None:
    title = image.select_one("title")
    described = image.attr("alt") or image.attr("title") or image.attr("aria-label") or (title and title.text)
    if described and not image.text.startswith(ALT) and (title or not image.text.strip()):
        image.text = f"{ALT}{described}{END}"


def _show_value(field: Element) -> None:
    kind = (field.attr("type") or "").lower()
    if field.tag == "select":
        chosen = field.select("option[selected]") or field.select("option")[:1]
        if chosen:
            field.text = f" {' '.join(map(_TEXT, chosen))} "
    elif field.tag == "input" and kind in ("checkbox", "radio"):
        field.text = " ☑ " if field.checked else f"{ALT}☐{END}"
    elif field.tag == "input" and kind not in _NO_VALUE:
        field.text = f" {field.attr('value') or ''} "


def _fence_raised(element: Element, note_links: dict[str, str]) -> None:
    text = element.text
    if not text.strip() or RAISED in text or REFERENCE in text:
        return
    link = element.select_one("a[href]") or element.closest('a[href*="#"]')
    is_reference = link is not None and len(link.text) <= len(text) + 2
    if link is not None and is_reference:
        note_links[text.strip(" \n[]()")] = (link.attr("href") or "").partition("#")[2]
    elif element.attrs:
        is_reference = bool(_REFERENCE_CLASS.search(element.attr("class") or ""))
    element.text = f"{REFERENCE if is_reference else RAISED}{FENCES.sub('', text)}{END}"


def raw_texts(nodes: Sequence[Node]) -> list[str]:
    return list(map(_TEXT, nodes))


def collapsed(texts: Sequence[str]) -> str:
    """The texts, joined by NUL (which the parser never leaves in text), with white space collapsed and trimmed."""
    joined = "\0".join(texts)
    if not joined.replace("\0", "").isprintable():
        joined = " ".join(_UNSEEN.sub("", joined).split())
    elif "  " in joined:
        joined = " ".join(joined.split())
    return joined.replace(" \0", "\0").replace("\0 ", "\0").strip(" ")


def plain(text: str) -> str:
    """One text without its marks and image descriptions, for titles and context."""
    if END in text:
        text = FENCES.sub("", re.sub(f"[{REFERENCE}{ALT}][^{END}]*{END}", "", text))
    return collapsed((text,))
