"""The few CSS rules that matter to a table, as they apply on a wide screen."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from turbohtml import Element, Node

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.DOTALL)
_OTHER_MEDIA = re.compile(r"max-(?:device-)?width|width\s*<|\bnot\b|prefers|portrait|^(?!.*(?:screen|all|min-width))")
_DISPLAY = re.compile(r"(?<![\w-])display\s*:\s*([\w-]+)\s*(!\s*important)?", re.IGNORECASE)
_SUBJECT = re.compile(r"(?<![^\s>+~])([a-zA-Z][\w-]*)?(?:\.([\w-]+))?$")
_NAME = re.compile(r"[.#]([\w-]+)")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_TAG = re.compile(r"(?:^|[\s>+~])[a-zA-Z]")


class DisplayRule(NamedTuple):
    priority: tuple[bool, int, int, int, int]
    selector: str
    value: str
    names: frozenset[str]
    """The classes and ids that the selector needs."""


class Stylesheet:
    def __init__(self, styles: Iterable[Element]) -> None:
        self.css = "\n".join(style.text for style in styles if _on_screen(style.attr("media") or "all"))

    @cached_property
    def _rules(self) -> list[tuple[str, str]]:
        return list(_rules_on_screen(_COMMENT.sub("", self.css)))

    @cached_property
    def display_rules(self) -> list[DisplayRule]:
        rules = []
        for order, (selectors, declarations) in enumerate(self._rules):
            if "display" in declarations and (found := _DISPLAY.findall(declarations)):
                value, important = found[-1]
                for selector in selectors.split(","):
                    bare = _BRACKETS.sub("", selector)
                    specificity = bare.count("#"), selector.count(".") + selector.count("["), len(_TAG.findall(bare))
                    priority = (bool(important), *specificity, order)
                    rules.append(DisplayRule(priority, selector, value.lower(), frozenset(_NAME.findall(bare))))
        return sorted(rules)

    @cached_property
    def by_subject(self) -> dict[str, str]:
        """Declarations for `tag` and `.class`. Only a selector's last step counts: enough to compare looks."""
        declared: dict[str, str] = {}
        for selectors, declarations in self._rules:
            for selector in selectors.split(","):
                subject = _SUBJECT.search(selector := selector.strip())
                if subject and (subject[2] or subject[0] == selector):
                    key = f".{subject[2]}" if subject[2] else selector.lower()
                    declared[key] = f"{declared.get(key, '')[-500:]};{declarations}"
        return declared

    def displays(self, root: Node, names: set[str]) -> dict[Element, DisplayRule]:
        """The winning `display` rule of elements under `root`, given the classes and ids in and around it."""
        winners: dict[Element, DisplayRule] = {}
        for rule in self.display_rules:
            if rule.names <= names:
                try:
                    winners |= dict.fromkeys(root.select(rule.selector), rule)
                except ValueError:  # Browsers, too, skip a selector that they do not know.
                    continue
        return winners


def inline_display(element: Element) -> str | None:
    found = _DISPLAY.findall(element.attr("style") or "")
    return str(found[-1][0]).lower() if found else None


def names_in(root: Node) -> set[str]:
    """The classes and ids of `root`, its descendants and its ancestors."""
    values = root.xpath(".//@class | .//@id | ancestor::*/@class | ancestor::*/@id")
    assert isinstance(values, list)
    return set(" ".join(map(str, set(values))).split())


def _on_screen(media: str) -> bool:
    return any(not _OTHER_MEDIA.search(query) for query in media.lower().split(","))


def _rules_on_screen(css: str) -> Iterator[tuple[str, str]]:
    depth = 0
    skipping_from: int | None = None
    for chunk in css.split("}"):
        *preludes, declarations = chunk.split("{")
        for prelude in preludes[:-1]:
            keyword, _, condition = prelude.rpartition(";")[2].strip().replace("(", " (", 1).partition(" ")
            applies = _on_screen(condition) if keyword == "@media" else keyword in ("@supports", "@layer")
            if not applies and skipping_from is None:
                skipping_from = depth
            depth += 1
        if not preludes:
            depth = max(depth - 1, 0)
            if skipping_from is not None and depth <= skipping_from:
                skipping_from = None
        elif skipping_from is None:
            yield preludes[-1].rpartition(";")[2], declarations
