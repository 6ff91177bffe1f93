"""Collects the style sheets of a page: its `<style>` elements, and the linked sheets that came with it."""

from dataclasses import field

import turbohtml
from turbohtml import Element

from tab2xml.model.document import Document
from tab2xml.model.errors import LimitError
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.page.css.conditions import holds
from tab2xml.page.css.stylesheet import Layer, SharedSheets
from tab2xml.page.shadow_trees import HOST_CLASS, confined

_DEEPEST_IMPORT, _MOST_LINKED, _MOST_CHARACTERS = 8, 1000, 32_000_000
SHEETS = SharedSheets()


@light_dataclass
class PageSheets:
    dom: turbohtml.Document | None = None
    texts: dict[str, Layer] = field(default_factory=dict)
    """Each sheet's CSS and the layer that it is imported into, in the order of the cascade."""
    layers: list[Layer] = field(default_factory=list)
    """Those of sheets with imports, which are named before the imported ones."""
    some_missing: bool = False
    linked: int = 0
    linked_characters: int = 0


def page_sheets(dom: turbohtml.Document, styles: list[Element], document: Document) -> PageSheets:
    sheets = PageSheets(dom)
    links = dom.select("link[rel~=stylesheet i][href], link[rel=preload][as=style][onload]") if dom.find("link") else []
    if document.style_sheets is None:
        sheets.some_missing, links = any(map(_is_used, links)), []
    if links and styles:
        wanted = {*links, *styles}
        styles, links = [each for each in dom.iter_elements({"link", "style"}) if each in wanted], []
    base = document.style_sheets and dom.find("base") and dom.select_one("base[href]")
    start = (base.attr("href") or "",) if base else ()
    for element in filter(_is_used, styles + links):
        host = element.attr(HOST_CLASS)
        if element.tag == "style":
            _add(sheets, element.text, (), start, document, host)
        else:
            _add_linked(sheets, (), (*start, element.attr("href") or ""), document, host)
    return sheets


def _is_used(element: Element) -> bool:
    """A browser that runs scripts takes nothing from `<noscript>`. A link in there repeats one that a script loads."""
    if element.tag == "style" and element.closest("noscript"):
        return False
    if not element.attrs:
        return True
    if element.tag == "link" and element.matches("[rel~=alternate i], [disabled]"):
        return False
    # `media=print onload="this.media='all'"` loads a sheet without holding the page up.
    media = "all" if element.attr("onload") else element.attr("media") or "all"
    return (element.attr("type") or "text/css").lower().startswith("text/css") and holds(f"@media {media}")


def _add(
    sheets: PageSheets, css: str, layer: Layer, hrefs: tuple[str, ...], document: Document, host: str | None
) -> None:
    if "@import" in css:
        sheet = SHEETS[css]
        sheets.layers += [layer + each for each in sheet.layers]
        for address, inner in sheet.imports:
            if address not in hrefs and len(hrefs) < _DEEPEST_IMPORT:
                _add_linked(sheets, layer + inner, (*hrefs, address), document, host)
    if host:
        css = confined(css, host)
    sheets.texts.pop(css, None)
    sheets.texts[css] = layer


def _add_linked(sheets: PageSheets, layer: Layer, hrefs: tuple[str, ...], document: Document, host: str | None) -> None:
    css = _embedded(hrefs[-1]) if hrefs[-1].startswith("data:") else document.style_sheet(*hrefs)
    if css is None:
        sheets.some_missing = True
        return
    sheets.linked += 1
    sheets.linked_characters += len(css)
    if sheets.linked > _MOST_LINKED or sheets.linked_characters > _MOST_CHARACTERS:
        raise LimitError(f"links to over {_MOST_LINKED:,} style sheets or {_MOST_CHARACTERS:,} characters of CSS")
    _add(sheets, css, layer, hrefs, document, host)


def _embedded(address: str) -> str | None:
    """Tools that save a page as one file put each sheet into a `data:` URL."""
    from urllib.request import DataHandler, Request

    try:
        content: bytes = DataHandler().data_open(Request(address)).read()
    except ValueError:
        return None
    return content.decode("utf-8-sig", "replace")
