"""What images, icon fonts and `::before` say: a sign, a direction, a tick or a cross."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from turbohtml import Element, Text

from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.content.edits import description
from tab2xml.page.content.text import ALT, END, FENCES, without_fenced
from tab2xml.page.css.style import Rendering
from tab2xml.page.settings import PageSettings
from tab2xml.text.numbers import YEAR_PATTERN, is_year

DOWN = "↓"
"""Not `▼`, whose twin `▲` is a minus in Japanese accounts."""

_SYMBOLS = frozenset(f"{DOWN}↑✓✗+-")
_CONTROLS = "button, summary, [role=button], [aria-expanded], [aria-sort], [data-toggle], [data-bs-toggle]"
_DESCRIPTION = lazy_pattern(f"{ALT}([^{FENCES}]*){END}")
_IMAGE_FILES = (".gif", ".png", ".jpg", ".jpeg", ".svg", ".webp", ".bmp")
_FILE_STEM = lazy_pattern(r"(?:^|/)([^/.?#]{1,40})\.\w{3,4}(?:[?#]|$)")
_UNSIGNED_FIGURE = lazy_pattern(rf"(?!.*\({YEAR_PATTERN}\))[^\d(+−–▼▽↓▲△↑-]{{0,4}}\d.{{0,20}}")
_PRIVATE_USE = lazy_pattern("[\ue000-\uf8ff\U000f0000-\U0010ffff]")
_PART_OF_A_VALUE = lazy_pattern(r"[\w%‰°$¢£¥\u20a0-\u20bf]")
_SIGNS_AND_STOPS = lazy_pattern(r"[-−–+±~≈<>≤≥().,:/▼▽▾↓↘▲△▴↑↗\s]+")
_ARROW = lazy_pattern("arr|caret|triangle|ico", re.IGNORECASE)
_NAMING_ATTRIBUTES = ("data-icon", "data-testid", "data-feather", "data-lucide", "uk-icon", "icon", "name")
_DIGITS = lazy_pattern(r"\S*\d\S*")
_LONGEST_LABEL = 60
_GENERATED = "data-tab2xml-generated"
_WINGDINGS = str.maketrans(
    {chr(ord(key) + offset): shown for key, shown in zip("üûþýx¨oq", "✓✗☑☒☒☐☐☐") for offset in (0, 0xF000)}
)


def describe(image: Element, settings: PageSettings) -> None:
    """Give an image or an icon its description, and the symbol that its class or file name stands for."""
    described = image.attr("alt") or image.attr("title") or image.attr("aria-label") or ""
    names = image.attr("class") or ""
    if image.tag != "img":
        names = " ".join(filter(None, (names, *map(image.attr, _NAMING_ATTRIBUTES))))
    if image.tag == "svg":
        if image.find("text"):
            return
        title, use = image.find("title"), image.find("use")
        described = described or (title.text if title else "")
        names += f" {use.attr('href') or use.attr('xlink:href')}" if use else ""
    elif image.tag == "img":
        stem = _FILE_STEM.search((image.attr("src") or "")[-100:])
        names = f"{names} {stem[1]}" if stem else names
    elif ALT in (text := image.text):
        return
    elif text.strip() and ("material-" in names or image.tag.endswith("-icon")):
        # An icon font draws a picture for a word such as `arrow_downward`.
        names = f"icon-{text.strip()}"
        image.clear()
    elif text.strip():
        # The class of a figure may draw an arrow before it.
        if _ARROW.search(names) and settings.icon_symbols[names] == DOWN and not image.closest(_CONTROLS):
            image.insert(0, Text(description(DOWN)))
        return
    symbol = settings.icon_symbols[names] if names else ""
    if not symbol and not described and (image.tag == "svg" or _ARROW.search(names)):
        symbol = _fall_around(image, settings)
    if symbol and (image.closest(_CONTROLS) or (symbol in "✓✗" and image.closest("a[href], [onclick]"))):
        symbol = ""
    if described or symbol:
        image.text = "".join(map(description, filter(None, (described, symbol))))


def _fall_around(icon: Element, settings: PageSettings) -> str:
    """One arrow may serve both ways, and be turned by the class of the element around it."""
    wrapper = icon.parent.closest("[class], [aria-label], td, th") if isinstance(icon.parent, Element) else None
    if wrapper is None:
        return ""
    label = _DIGITS.sub("", (wrapper.attr("aria-label") or "")[:_LONGEST_LABEL])
    return DOWN * (DOWN in (settings.icon_symbols[wrapper.attr("class") or ""], settings.icon_signs[label]))


def read_wingdings(element: Element) -> None:
    if len(text := element.text.strip()) == 1:
        element.text = text.translate(_WINGDINGS)


def add_generated_text(element: Element, rendering: Rendering, settings: PageSettings) -> None:
    """Put the text of `::before` and `::after` into the element, once."""
    if element.attr(_GENERATED) is None:
        element.attrs[_GENERATED] = ""
        in_header = element.closest("th, thead, [role=columnheader]") is not None
        glyphs = {} if in_header or element.closest(_CONTROLS) else settings.icon_glyphs
        element.insert(0, Text(_generated(rendering.before, in_header, glyphs)))
        element.append(Text(_generated(rendering.after, in_header, glyphs)))


def _generated(text: str, in_header: bool, glyphs: Mapping[str, str]) -> str:
    """Words, units and signs are text. Bullets and the like count only in an empty cell, and sort arrows never."""
    if _PRIVATE_USE.search(text):
        return description(glyphs[text]) if text in glyphs else ""
    if _PART_OF_A_VALUE.search(text) or not text.strip():
        return text
    if in_header:
        return ""
    return text if _SIGNS_AND_STOPS.fullmatch(text) else description(text)


def with_descriptions(text: str, settings: PageSettings) -> str:
    """A description is the cell's text only if it has no other: beside a name, a flag says nothing."""
    pieces = _DESCRIPTION.split(text)
    beside, described = pieces[::2], [each.strip() for each in pieces[1::2]]
    shown = without_fenced("".join(beside)).strip()
    if not shown:
        described = [each for each in described if _says_something(each.lower(), settings)]
        words = [each for each in described if each not in _SYMBOLS]
        return " ".join(words or dict.fromkeys(described)) + "".join(beside).strip()
    if _UNSIGNED_FIGURE.fullmatch(shown) and not is_year(shown) and (signed := _signed(beside, described, settings)):
        return signed
    return _joined(beside)


def _signed(beside: Sequence[str], described: Sequence[str], settings: PageSettings) -> str:
    """The figure with the sign or the fall that an icon gives it. A rise changes no value."""
    for place, each in enumerate(described, 1):
        if sign := settings.icon_signs[each]:
            before, after = _joined(beside[:place]), _joined(beside[place:])
            if not before.strip():
                return sign + after.lstrip()
            if sign == DOWN:
                return f"{before}{DOWN}{after}"
    return ""


def _joined(texts: Sequence[str]) -> str:
    """An image keeps two numbers or words apart."""
    apart = (" " * (left[-1:].isalnum() and right[:1].isalnum()) + right for left, right in pairwise(texts))
    return texts[0] + "".join(apart)


def _says_something(described: str, settings: PageSettings) -> bool:
    return described not in settings.blank_alts and not described.endswith(_IMAGE_FILES)
