"""What the cascade must know of a selector. Matching it is the parser's job."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.css.syntax import Token, split_at_commas, tokens

Specificity = tuple[int, int, int]

_NAME = r"(?:[\w-]++|[^\x00-\x7f]|\\[0-9a-fA-F]{1,6}\s?|\\.)++"
_STRING = r""""[^"]*+"|'[^']*+'"""
_PIECE = lazy_pattern(
    rf"""([.#]{_NAME})|\[\s*([\w-]++)\s*=\s*({_STRING}|[\w-]++)\s*\]|\[(?:[^\]"']++|{_STRING})*+\]"""
    rf"|::?[\w-]++|({_NAME})|(\s*+[>+~]\s*+|\s++)|([()])"
)
_ONLY_NAMES = lazy_pattern(r"(?:[\w-]++|[.# ])++", re.ASCII)
_BRACKET_OR_COMMA = lazy_pattern(rf"\\.|{_STRING}|[(\[)\],]")
_ESCAPE = lazy_pattern(r"\\(?:([0-9a-fA-F]{1,6})\s?|(.))")
_PSEUDO_ELEMENT = lazy_pattern(r"(?<!\\)::?(before|after)$", re.IGNORECASE)
_TAG = lazy_pattern(r"(?:^| )[a-zA-Z]")


class Target(NamedTuple):
    """What an element needs to match a selector. Most selectors are ruled out by this, without a try."""

    name: str
    """`.class`, `#id` or `[attribute=value`, in lower case, or empty. The element or one around it must have it."""
    is_own: bool
    """The element itself must have the name."""
    tag: str


def split_list(selector_list: str) -> list[str]:
    """Splits at commas, but not at those of `:is(a, b)` or `[title="a, b"]`."""
    if "," not in selector_list:
        return [selector_list]
    found = []
    depth = start = 0
    for mark in _BRACKET_OR_COMMA.finditer(selector_list):
        depth += (mark[0] in "([") - (mark[0] in ")]")
        if mark[0] == "," and not depth:
            found.append(selector_list[start : mark.start()].strip())
            start = mark.end()
    return [*found, selector_list[start:].strip()]


def targets_of(selector: str) -> list[Target]:
    """One for each name that the selector needs, the innermost first. Without any, one with an empty name."""
    outer: list[str] = []
    own: list[str] = []
    tag = ""
    depth = 0
    for named, attribute, value, word, combinator, bracket in _PIECE.findall(selector):
        if bracket:
            depth += 1 if bracket == "(" else -1
        elif depth:
            continue
        elif combinator:
            # A sibling is not around the element, but what is around the sibling is.
            if combinator.strip() not in ("+", "~"):
                outer += own
            own, tag = [], ""
        elif word:
            tag = word.lower()
        elif named:
            own.append(_unescaped(named).lower())
        elif attribute and "\\" not in value:
            own.insert(0, f"[{attribute}=".lower() + value.strip("\"'").lower())
    targets = [Target(name, False, tag) for name in outer] + [Target(name, True, tag) for name in own]
    return targets[::-1] or [Target("", False, tag)]


def _unescaped(name: str) -> str:
    if "\\" not in name:
        return name
    return _ESCAPE.sub(lambda found: found[2] or chr(min(int(found[1], 16), 0x10FFFF)), name)


def without_pseudo_element(selector: str) -> tuple[str, str]:
    """The selector of the element itself, and `before`, `after` or nothing."""
    found = _PSEUDO_ELEMENT.search(selector) if ":" in selector else None
    if found is None:
        return selector, ""
    start = selector[: found.start()]
    return start + "*" * (not start or start[-1] in " >+~"), found[1].lower()


def nested(selector: str, parents: str) -> str:
    """A nested rule's selector, standing alone: https://www.w3.org/TR/css-nesting-1/#nest-selector"""
    return selector.replace("&", f":is({parents})") if "&" in selector else f":is({parents}) {selector}"


def specificity(selector: str) -> Specificity:
    """https://www.w3.org/TR/selectors-4/#specificity-rules"""
    if _ONLY_NAMES.fullmatch(selector):
        return selector.count("#"), selector.count("."), len(_TAG.findall(selector))
    return _specificity(tokens(selector))


def _specificity(nodes: Sequence[Token]) -> Specificity:
    counts: list[Specificity] = [(0, 0, 0)]
    for previous, node in zip([None, *nodes], nodes):
        if node.type == "hash":
            counts.append((1, 0, 0))
        elif node.type == "[] block" or (node.type == "ident" and previous in (".", ":")):
            counts.append((0, 1, 0))
        elif node.type == "ident":
            counts.append((0, 0, 1))
        elif node.type == "function" and node.lower_name in ("is", "not", "has"):
            counts.append(max(map(_specificity, split_at_commas(node.arguments))))
        elif node.type == "function" and node.lower_name != "where":
            counts.append((0, 1, 0))
    ids, classes, tags = map(sum, zip(*counts))
    return ids, classes, tags
