"""Declarative shadow DOM: puts the content of `<template shadowrootmode>` where a browser shows it.

https://html.spec.whatwg.org/multipage/scripting.html#the-template-element
"""

import turbohtml
from turbohtml import Element, Node, Text

from tab2xml.model.patterns import lazy_pattern

HOST_CLASS = "data-tab2xml-host-class"
"""On a style sheet of a shadow tree, the class of the elements that it is confined to."""

# Chrome writes `shadowmode` in MHTML.
_SHADOW_ROOT = (
    "template:is([shadowrootmode=open i], [shadowrootmode=closed i], [shadowmode=open i], [shadowmode=closed i])"
)
_HOST_TAG = lazy_pattern(r".+-.*|article|aside|blockquote|body|div|footer|h[1-6]|header|main|nav|p|section|span")
_HOST_SELECTOR = lazy_pattern(r":host(?![\w-])(\()?")


def flatten_shadow_trees(dom: turbohtml.Document) -> None:
    """Other templates show nothing, and are removed."""
    roots: dict[Element, Element] = {}
    for template in dom.select(_SHADOW_ROOT):
        if isinstance(host := template.parent, Element) and _HOST_TAG.fullmatch(host.tag):
            roots.setdefault(host, template)
    shown = set(roots.values())
    for template in dom.find_all("template"):
        if template not in shown:
            template.extract()
    roots = {host: template for host, template in roots.items() if dom in host.ancestors}
    trees: list[tuple[Element, list[Element]]] = []
    # Inner trees come first, so that the slots and sheets that are left in a tree are its own.
    for host, template in reversed(roots.items()):
        template.extract()
        children = [child.extract() for child in list(host)]
        host.extend([node for content in template for node in content])
        if sheets := [sheet.extract() for sheet in host.select(":is(style, link):not(noscript *)")]:
            trees.append((host, sheets))
        _fill_slots(host, children)
    _share_sheets(trees, dom)


def confined(css: str, host_class: str) -> str:
    """A shadow tree's sheet as a nested rule, which cannot reach the rest of the page."""
    css = _HOST_SELECTOR.sub(lambda found: "&:is(" if found[1] else "&", css)
    return f".{host_class}{{{css}}}"


def _fill_slots(host: Element, children: list[Node]) -> None:
    """A child that has no slot is not shown. A slot that gets no child shows its own content."""
    assigned: dict[str, list[Node]] = {}
    for child in children:
        if isinstance(child, Element | Text):
            assigned.setdefault(child.attr("slot") or "" if isinstance(child, Element) else "", []).append(child)
    for slot in host.select("slot"):
        if nodes := assigned.pop(slot.attr("name") or "", None):
            slot.replace_with(*nodes)
        else:
            slot.unwrap()


def _share_sheets(trees: list[tuple[Element, list[Element]]], dom: turbohtml.Document) -> None:
    """Each copy of a component repeats its sheets. Copies get one class, so that their rules are read once."""
    classes: dict[tuple[str, ...], str] = {}
    for host, sheets in trees:
        key = tuple([sheet.html for sheet in sheets])
        if key not in classes:
            classes[key] = f"tab2xml-host-{len(classes)}"
            for sheet in sheets:
                sheet.attrs[HOST_CLASS] = classes[key]
            dom.select("html")[0].extend(sheets)
        host.add_class(classes[key])
