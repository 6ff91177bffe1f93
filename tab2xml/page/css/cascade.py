"""The little of the CSS cascade that decides which text is seen, and where it breaks."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple, cast

from turbohtml import Element, Node

from tab2xml.page.css.stylesheet import Rule, declarations, rules_on_screen, selectors

Style = Mapping[str, str]
"""`display`, `visibility`, and the traits of `_traits`, which are "yes" where they hold."""

_MATTERS = re.compile(
    r"display|visibility|clip|gap|space-|font-size:\s*0"
    r"|float\s*:\s*[lr]|:\s*(?:-|super|top|column|transparent)"
)
_OFF_SCREEN = re.compile(r"-\d{4}|-\d{3}em")
_CLIPPED = re.compile(r"rect\(\s*[01](?:px)?[ ,]+[01](?:px)?[ ,]|inset\((?:50|100)%")
_ZERO = re.compile(r"0(?:px|pt|em|%)?")
_NAME = re.compile(r"[.#]((?:[\w-]|\\\W)+)")
_SUBJECT = re.compile(r"\.([\w-]++)$")
_FEW_RULES = 32
_WEIGHT = attrgetter("priority", "selector")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_TAG = re.compile(r"(?:^|[\s>+~])[a-zA-Z]")


class _Entry(NamedTuple):
    priority: tuple[bool, int, int, int, int]
    """Importance, specificity, order."""
    selector: str
    subject: str | None
    """A class that each element that it matches has."""
    style: Style


class Sheet:
    """A style sheet's rules, filed under a class or id that each needs, so that a table tries only a few."""

    def __init__(self, css: str) -> None:
        self.css = css

    @cached_property
    def rules(self) -> list[Rule]:
        return list(rules_on_screen(self.css))

    @cached_property
    def _by_name(self) -> dict[str, list[tuple[list[str], str, str, int]]]:
        """The names that each selector needs, with the selector, its declarations and its place in the sheet."""
        filed: dict[str, list[tuple[list[str], str, str, int]]] = {}
        for order, (selector_list, block) in enumerate(self.rules):
            if _MATTERS.search(block.lower()):
                for selector in selectors(selector_list):
                    names = _NAME.findall(_bare(selector))
                    if "\\" in selector:
                        names = [name.replace("\\", "") for name in names]
                    filed.setdefault(names[-1] if names else "", []).append((names, selector, block, order))
        return filed

    @property
    def matters(self) -> bool:
        return bool(self.css and self._by_name)

    def entries(self, names: set[str]) -> list[_Entry]:
        """The rules that may match, given the classes and ids at hand, weakest first."""
        filed = self._by_name
        found: list[_Entry] = []
        for name in ("", *(filed.keys() & names)):
            for needed, selector, block, order in filed.get(name, ()):
                if names.issuperset(needed):
                    found += _entries(selector, block, order)
        return sorted(found, key=_WEIGHT)


def _bare(selector: str) -> str:
    return _BRACKETS.sub("", selector) if "(" in selector or "[" in selector else selector


@lru_cache(maxsize=256)
def _entries(selector: str, block: str, order: int) -> list[_Entry]:
    bare = _bare(selector)
    classes = bare.count(".") + bare.count(":") + selector.count("[")
    specificity = bare.count("#"), classes, len(_TAG.findall(bare))
    subject = _SUBJECT.search(bare)
    return [
        _Entry((important, *specificity, order), selector, subject[1] if subject else None, style)
        for important, style in _styles(block)
    ]


NO_SHEET = Sheet("")


class Cascade:
    def __init__(self, assumed: Sheet, own: Sheet) -> None:
        self._assumed, self.own = assumed, own

    def styles(self, root: Element) -> dict[Element, Style]:
        """The style of each element under `root` that has one."""
        names = _names(root, ".//@class") if root.attr("class") or root.select_one("[class]") else set()
        entries = self._assumed.entries(names) if names else []
        if self.own.matters:
            names |= _names(root, ".//@id | ancestor::*/@class | ancestor::*/@id")
            entries += self.own.entries(names)
        styled = root.select("[style], [hidden]")
        return _cascaded(root, entries, styled) if entries or styled else {}

    def table_displays(self, root: Element, styled: list[Element]) -> dict[Element, str]:
        """The elements that the page's sheet, or the attribute of those in `styled`, lays out as parts of a table."""
        entries = []
        if "table-cell" in self.own.css or "table-row" in self.own.css:
            candidates = self.own.entries(_names(root, ".//@class") | _names(root, ".//@id"))
            entries = [entry for entry in candidates if "table" in entry.style.get("display", "")]
        displays = {element: style.get("display", "") for element, style in _cascaded(root, entries, styled).items()}
        return {element: value.removeprefix("inline-") for element, value in displays.items() if "table" in value}


def _names(root: Node, path: str) -> set[str]:
    values = cast("list[str]", root.xpath(path))
    return set(" ".join(set(values)).split()) if values else set()


def _cascaded(root: Element, entries: list[_Entry], styled: list[Element]) -> dict[Element, Style]:
    styles: dict[Element, Style] = {}
    normal: list[tuple[Element, Style]] = []
    important: list[tuple[Element, Style]] = []
    for entry, matches in _matches(root, entries):
        (important if entry.priority[0] else normal).extend([(element, entry.style) for element in matches])
    for element in styled:
        if element.attr("hidden", "until-found") != "until-found":
            styles[element] = {"display": "none"}
        for is_important, style in _styles(element.attr("style") or ""):
            (important if is_important else normal).append((element, style))
    for element, style in normal + important:
        styles[element] = {**styles[element], **style} if element in styles else style
    return styles


def _matches(root: Element, entries: list[_Entry]) -> Iterator[tuple[_Entry, list[Element]]]:
    by_class: dict[str, list[Element]] = {}
    # A walk for each of many rules would take rules times cells.
    for element in root.select("[class]") if len(entries) > _FEW_RULES else ():
        for name in (element.attr("class") or "").split():
            by_class.setdefault(name, []).append(element)
    for entry in entries:
        with suppress(ValueError):  # Browsers, too, skip a selector that they do not know.
            if entry.subject in by_class:
                yield entry, [element for element in by_class[entry.subject] if element.matches(entry.selector)]
            else:
                yield entry, root.select(entry.selector)


@lru_cache(maxsize=1024)
def _styles(block: str) -> tuple[tuple[bool, Style], ...]:
    """What matters in a block of declarations: the normal ones, then the important ones."""
    if not _MATTERS.search(block.lower()):
        return ()
    declared = declarations(block)
    normal = _traits({name: value for name, value in declared.items() if "!" not in value})
    important = _traits({name: value.partition("!")[0].strip() for name, value in declared.items() if "!" in value})
    return tuple((weight, style) for weight, style in ((False, normal), (True, important)) if style)


def _traits(declared: Mapping[str, str]) -> Style:
    style = {name: declared[name] for name in ("display", "visibility") if name in declared}
    value = declared.get
    if _is_raised(declared):
        style["raised"] = "yes"
    clip, offset = value("clip") or value("clip-path", ""), value("left") or value("text-indent", "")
    if _CLIPPED.match(clip) or _OFF_SCREEN.match(offset):
        style["spoken"] = "yes"  # for screen readers only
    if value("float") in ("left", "right"):
        style["floated"] = "yes"
    if value("color") == "transparent" or _ZERO.fullmatch(value("font-size", "")):
        style["inkless"] = "yes"
    if value("gap") or value("flex-direction") == "column" or value("justify-content", "").startswith("space-"):
        style["spread"] = "yes"  # as a flex container, it keeps its children apart
    return style


def _is_raised(declared: Mapping[str, str]) -> bool:
    alignment = declared.get("vertical-align")
    if alignment == "top":
        return declared.get("font-size", "").endswith(("%", "smaller"))
    return alignment == "super" or (declared.get("position") == "relative" and declared.get("top", "").startswith("-"))
