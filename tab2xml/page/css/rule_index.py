"""Finds the rules of a page that match an element, and the elements that some rules match, without trying all."""

import re
from collections.abc import Iterable
from itertools import repeat
from typing import NamedTuple, cast

from turbohtml import Element, Node

from tab2xml.model.errors import LimitError
from tab2xml.page.css.page_sheets import SHEETS, PageSheets
from tab2xml.page.css.stylesheet import AssumedSheet, Layer, Rule, Sheet

_FEW_RULES = 32
_UNLAYERED = 2**31
_MOST_TRIES = 20_000_000
_CROWD = 1000
_TRIES_IN_ONE_WALK = 100
"""A walk by the parser tries this many elements in the time that Python tries one."""


class Place(NamedTuple):
    origin: int
    """0 for the assumed sheet, and 1 for the page's."""
    layer: tuple[int, ...]
    sheet: int


class _Scope:
    """The rules that may match inside an element, given the names of it and of those around it."""

    def __init__(self, rules: list[Rule], names: frozenset[str]) -> None:
        self.rules, self.names = rules, names
        self._by_tag: dict[str, list[Rule]] = {}

    def for_tag(self, tag: str) -> list[Rule]:
        if tag not in self._by_tag:
            self._by_tag[tag] = [rule for rule in self.rules if rule.target.tag in ("", tag)]
        return self._by_tag[tag]


class RuleIndex:
    def __init__(self, sheets: PageSheets, assumed: AssumedSheet) -> None:
        own = [(SHEETS[css], layer) for css, layer in sheets.texts.items()]
        self._sheets: list[tuple[AssumedSheet | Sheet, Layer]] = [(assumed, ()), *own]
        self._has_ids = any(sheet.has_ids for sheet, _ in own)
        named = [layer + each for sheet, layer in own for each in sheet.layers]
        self._layers = {layer: rank for rank, layer in enumerate(dict.fromkeys(sheets.layers + named))}
        self._attributes = sorted(set().union(*(sheet.attributes for sheet, _ in own)))
        self._assumed_names = assumed.names
        self._holders = _holders([sheet for sheet, _ in own])
        self._rules: dict[str, list[Rule]] = {}
        self._names_in: dict[Element, list[str]] = {}
        self._wanted: dict[tuple[str, re.Pattern[str]], list[Rule]] = {}
        self._sheet_of: dict[Rule, int] = {}
        self._scopes: dict[Node | None, _Scope] = {}
        self._inner_scopes: dict[tuple[_Scope, str], _Scope] = {}
        self._dom = sheets.dom
        self._crowd_matches: dict[Element, list[Rule]] = {}
        self._tries = 0

    def knows(self, name: str) -> bool:
        return name in self._holders

    def place_of(self, rule: Rule) -> Place:
        number = self._sheet_of[rule]
        layer: Layer = self._sheets[number][1] + rule.layer
        ranks = [self._layers.get(layer[:depth], 0) for depth in range(1, len(layer) + 1)]
        return Place(min(number, 1), (*ranks, _UNLAYERED), number)

    def matching(self, element: Element, pseudo_element: str = "") -> tuple[Rule, ...]:
        rules = self._scope(element.parent).for_tag(element.tag) if self._holders else []
        if element.attrs:
            for name in names_of(element, self._attributes):
                if name in self._holders or name in self._assumed_names:
                    rules = rules + self._filed(name)
        if self._crowd_matches:
            rules = rules + self._crowd_matches.get(element, [])
        if not rules:
            return ()
        self._spend(len(rules))
        return tuple(
            [rule for rule in rules if rule.pseudo_element == pseudo_element and element.matches(rule.selector)]
        )

    def names_in(self, root: Element) -> list[str]:
        """The names that have rules for the elements under `root`: their own, and those of elements around them."""
        if root not in self._names_in:
            self._names_in[root] = self._find_names_in(root)
        return self._names_in[root]

    def _find_names_in(self, root: Element) -> list[str]:
        names = {"", *_names(root, "class")}
        if self._holders:
            names.update(self._scope(root).names)
            if self._has_ids:
                names.update(_names(root, "id"))
            for attribute in self._attributes:
                names.update([f"[{attribute}={value.lower()}" for value in _values(root, attribute)])
        return sorted([name for name in names if name in self._holders or name in self._assumed_names])

    def rules_for(self, names: Iterable[str], wanted: re.Pattern[str], *, pseudo_elements: bool = False) -> list[Rule]:
        """The rules under these names whose declarations have something that is wanted."""
        found = []
        for name in names:
            if (name, wanted) not in self._wanted:
                self._wanted[name, wanted] = [
                    rule
                    for rule in self._filed(name)
                    if bool(rule.pseudo_element) == pseudo_elements and rule.has(wanted)
                ]
            found += self._wanted[name, wanted]
        return found

    def matched_by_crowds(self, root: Element) -> list[Element]:
        """The elements under `root` with rules that `rules_for` does not give, since they were matched in advance."""
        return list(filter(self._crowd_matches.__contains__, root.select("*"))) if self._crowd_matches else []

    def may_match(self, root: Element, rules: list[Rule]) -> bool:
        """False only if no element under `root` matches one of the rules, or one that was matched in advance."""
        if len(rules) > _FEW_RULES or self._crowd_matches:
            return True
        return bool(rules) and root.select_one(_selector_list(rules)) is not None

    def select(self, root: Element, rules: list[Rule], condition: str = "") -> list[Element]:
        """The elements under `root` that match one of the rules, and the condition."""
        if len(rules) <= _FEW_RULES:
            return _select(root, rules, condition)
        # One walk for each of many rules would take rules times elements, so each starts where its name is.
        elements = root.select("*")
        named: dict[str, list[Element]] = {}
        for element in elements:
            for name in names_of(element, self._attributes):
                named.setdefault(name, []).append(element)
        around = {name for each in (root, *root.ancestors) for name in names_of(each, self._attributes)}
        found, general = [], []
        for rule in rules:
            if rule.target.name in around or not rule.target.name:
                general.append(rule)
                continue
            holders = named.get(rule.target.name, [])
            self._spend(len(holders))
            for holder in holders:
                found += [holder] * holder.matches(f":is({rule.selector}){condition}")
                found += [] if rule.target.is_own else _select(holder, [rule], condition)
        self._spend(len(general) * len(elements) // _TRIES_IN_ONE_WALK)
        return found + _select(root, general, condition)

    def _filed(self, name: str) -> list[Rule]:
        if name not in self._rules:
            self._rules[name] = rules = []
            for number in [0] * (name in self._assumed_names) + self._holders.get(name, []):
                own = self._sheets[number][0].rules(name)
                self._sheet_of.update(dict.fromkeys(own, number))
                rules += own
            if len(rules) > _CROWD and self._dom:
                self._match_in_advance(rules, self._dom)
                rules.clear()
        return self._rules[name]

    def _match_in_advance(self, rules: list[Rule], dom: Node) -> None:
        """Thousands of rules under one name are too many to try on each element. The parser walks the page for each."""
        self._spend(len(rules) * len(dom.select("*")) // _TRIES_IN_ONE_WALK)
        for rule in rules:
            matches = dom.select(rule.selector)
            self._spend(len(matches))
            for element in matches:
                self._crowd_matches.setdefault(element, []).append(rule)

    def _scope(self, parent: Node | None) -> _Scope:
        scopes = self._scopes
        if parent in scopes:
            return scopes[parent]
        if not scopes:
            scopes[None] = _Scope(self._filed(""), frozenset())
        unknown = []
        while parent is not None and parent not in scopes:
            unknown.append(parent)
            parent = parent.parent
        scope = scopes[parent]
        for node in reversed(unknown):
            for name in names_of(node, self._attributes):
                if name in self._holders and name not in scope.names:
                    scope = self._inner_scope(scope, name)
            scopes[node] = scope
        return scope

    def _inner_scope(self, outer: _Scope, name: str) -> _Scope:
        if (outer, name) not in self._inner_scopes:
            rules = [rule for rule in self._filed(name) if not rule.target.is_own]
            self._spend(len(outer.rules) + len(outer.names))
            self._inner_scopes[outer, name] = _Scope(outer.rules + rules, outer.names | {name}) if rules else outer
        return self._inner_scopes[outer, name]

    def _spend(self, tries: int) -> None:
        self._tries += tries
        if self._tries > _MOST_TRIES:
            raise LimitError(f"its style sheets need more than the limit of {_MOST_TRIES:,} tries of a selector")


def names_of(node: Node, attributes: Iterable[str] = ()) -> list[str]:
    """An element's classes, id and given attributes, spelt as rules are filed."""
    if type(node) is not Element:
        return []
    classes, identifier = node.attr("class"), node.attr("id")
    names = ["." + name for name in classes.lower().split()] if classes else []
    if identifier:
        names.append("#" + identifier.lower())
    for attribute in attributes:
        if (value := node.attr(attribute)) is not None:
            names.append(f"[{attribute}={value.lower()}")
    return names


def _holders(sheets: list[Sheet]) -> dict[str, list[int]]:
    """The numbers, from 1, of the sheets with rules under each name. Only shared names take a step in Python."""
    holders: dict[str, list[int]] = {}
    for number, sheet in enumerate(sheets, 1):
        shared = {name: holders[name] for name in holders.keys() & sheet.filed.keys()}
        holders |= zip(sheet.filed, repeat([number]))
        for name, numbers in shared.items():
            # The names that only one sheet has all have the same list.
            holders[name] = numbers if len(numbers) > 1 else numbers.copy()
            holders[name].append(number)
    return holders


def _values(root: Element, attribute: str) -> set[str]:
    return set(cast("list[str]", root.xpath(f"descendant::*/@{attribute}")))


def _names(root: Element, attribute: str) -> list[str]:
    sign = "." if attribute == "class" else "#"
    return [sign + name for name in set(" ".join(_values(root, attribute)).lower().split())]


def _select(root: Element, rules: list[Rule], condition: str) -> list[Element]:
    return root.select(f"{condition}:is({_selector_list(rules)})") if rules else []


def _selector_list(rules: list[Rule]) -> str:
    return ", ".join(dict.fromkeys([rule.selector for rule in rules]))
