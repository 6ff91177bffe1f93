"""A style sheet's rules for a wide screen, filed so that an element tries only a few and the rest are never parsed."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from turbohtml import Element

from tab2xml.model.memo import cached
from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.css import selectors
from tab2xml.page.css.conditions import holds
from tab2xml.page.css.selectors import Specificity, Target
from tab2xml.page.css.syntax import Declaration, Statement, contents, declarations, statements, tokens

Layer = tuple[str, ...]
"""The names of a cascade layer and of those around it, outermost first."""

_AT_RULE = lazy_pattern(r"@([\w-]+)\s*(.*)", re.DOTALL)
_SCOPE_ROOT = lazy_pattern(r"\((.*?)\)\s*(?:to\b|$)", re.DOTALL)
# One selector that only another browser knows makes the whole list invalid.
_OTHER_BROWSERS = lazy_pattern(r":-(?:moz|ms|o)-")
_CLASS = lazy_pattern(r"\.(?:[\w-]|\\.)+")
_ANY_ELEMENT = Element("td")
_DEEPEST, _LONGEST_SELECTOR = 16, 10_000
_FULL_FILE = 8
_MOST_SHARED_CHARACTERS = 4_000_000


class Rule:
    """One selector and its declarations."""

    def __init__(self, selector: str, block: str, layer: Layer, order: tuple[int, ...], target: Target) -> None:
        self.selector, self.pseudo_element = selectors.without_pseudo_element(selector)
        self.block, self.layer, self.order, self.target = block, layer, order, target
        self._has: dict[re.Pattern[str], bool] = {}

    def has(self, wanted: re.Pattern[str]) -> bool:
        """Whether the declarations have what is wanted. Each page that shares the sheet asks again."""
        if wanted not in self._has:
            self._has[wanted] = wanted.search(self.block) is not None
        return self._has[wanted]

    @cached
    def declarations(self) -> list[Declaration]:
        return declarations(self.block)

    @cached
    def specificity(self) -> Specificity:
        return selectors.specificity(self.selector)

    def is_valid(self) -> bool:
        try:
            _ANY_ELEMENT.matches(self.selector)
        except (ValueError, RecursionError):
            return False
        return True


class Import(NamedTuple):
    address: str
    layer: Layer


class Sheet:
    def __init__(self, css: str) -> None:
        self.css = css
        self.imports: list[Import] = []
        self.layers: dict[Layer, None] = {}
        """In the order in which they are first named."""
        self.filed: dict[str, list[tuple[str, str, Layer, int, Target]]] = {}
        """Each selector with its block, layer and place, under the name of its target."""
        self._rules: dict[str, list[Rule]] = {}
        self._count = 0
        self._read(statements(css), (), 0)
        self.attributes = {name[1:].partition("=")[0] for name in self.filed if name.startswith("[")}
        """Those that rules are filed under."""
        self.has_ids = any(name.startswith("#") for name in self.filed)

    def rules(self, name: str) -> list[Rule]:
        """The valid rules that are filed under a name."""
        if name not in self._rules:
            rules: list[Rule] = []
            for selector, block, layer, order, target in self.filed[name]:
                if "{" in block:
                    rules += _nested_rules(selector, block, layer, (order,), Target(name, False, ""))
                else:
                    rules.append(Rule(selector, block, layer, (order,), target))
            self._rules[name] = list(filter(Rule.is_valid, rules))
        return self._rules[name]

    def _read(self, found: Iterable[Statement], layer: Layer, depth: int) -> None:
        for prelude, block in found:
            if at_rule := prelude.startswith("@") and _AT_RULE.match(prelude):
                if depth < _DEEPEST:
                    self._read_at_rule(at_rule[1].lower(), at_rule[2], block, layer, depth)
            elif block and not (":-" in prelude and _OTHER_BROWSERS.search(prelude)):
                self._file(prelude, block, layer)

    def _file(self, selector_list: str, block: str, layer: Layer) -> None:
        self._count += 1
        # Nested rules may reach a sibling, and take the specificity of the whole list.
        if "{" in block and ("," in selector_list or "+" in block or "~" in block):
            self.filed.setdefault("", []).append((selector_list, block, layer, self._count, Target("", False, "")))
            return
        for selector in selectors.split_list(selector_list):
            target, *others = selectors.targets_of(selector)
            if others and len(self.filed.get(target.name, ())) > _FULL_FILE:
                target = min(target, *others, key=lambda each: len(self.filed.get(each.name, ())))
            self.filed.setdefault(target.name, []).append((selector, block, layer, self._count, target))

    def _read_at_rule(self, keyword: str, condition: str, block: str | None, layer: Layer, depth: int) -> None:
        if keyword == "layer":
            for name in condition.split(","):
                inner = self._named_layer(layer, name)
            self._read(statements(block or ""), inner, depth + 1)
        elif keyword == "import" and not self.filed:
            self._read_import(condition)
        elif block and keyword == "scope" and (root := _SCOPE_ROOT.match(condition)):
            self._file(f":where({root[1]})", block.replace(":scope", "&"), layer)
        elif block and _applies(keyword, condition):
            self._read(statements(block), layer, depth + 1)

    def _named_layer(self, outer: Layer, name: str) -> Layer:
        layer = outer
        for part in (name.strip() or f"unnamed {id(self)} {len(self.layers)}").split(".")[:_DEEPEST]:
            layer = (*layer, part)
            self.layers[layer] = None
        return layer

    def _read_import(self, prelude: str) -> None:
        address, *rest = tokens(prelude or "none")
        if address.type == "function" and address.arguments:
            address = next((node for node in address.arguments if node.type == "string"), address)
        layer: Layer = ()
        media = []
        for node in rest:
            if node.type == "function" and node.lower_name == "layer":
                layer = self._named_layer((), "".join([each.serialize() for each in node.arguments]))
            elif node.type == "ident" and node.lower_value == "layer":
                layer = self._named_layer((), "")
            elif node.type != "function":
                media.append(node.serialize())
        if address.type in ("string", "url") and _applies("media", " ".join(media) or "all"):
            self.imports.append(Import(address.value, layer))


def _applies(keyword: str, condition: str) -> bool:
    return keyword in ("media", "supports", "container") and holds(f"@{keyword} {condition}")


def _nested_rules(parents: str, block: str, layer: Layer, order: tuple[int, ...], target: Target) -> Iterator[Rule]:
    if len(order) > _DEEPEST or len(parents) > _LONGEST_SELECTOR:
        return
    for number, each in enumerate(contents(block)):
        place = (*order, number)
        if isinstance(each, Declaration):
            text = f"{each.name}:{each.value}{'!important' * each.important}"
            yield from (Rule(selector, text, layer, place, target) for selector in selectors.split_list(parents))
        elif at_rule := _AT_RULE.match(each.prelude):
            if _applies(at_rule[1], at_rule[2]):
                yield from _nested_rules(parents, each.block or "", layer, place, target)
        elif each.prelude.count("&") * len(parents) < _LONGEST_SELECTOR:
            inner = ", ".join([selectors.nested(selector, parents) for selector in selectors.split_list(each.prelude)])
            yield from _nested_rules(inner, each.block or "", layer, place, target)


class AssumedSheet:
    """What common style sheets say of some classes. Most tables have none of these, and then it is never parsed."""

    def __init__(self, css: str) -> None:
        self.css = css

    @cached
    def names(self) -> frozenset[str]:
        return frozenset([name.replace("\\", "") for name in _CLASS.findall(self.css.lower())])

    @cached
    def _sheet(self) -> Sheet:
        return Sheet(self.css)

    def rules(self, name: str) -> list[Rule]:
        return self._sheet.rules(name) if name in self._sheet.filed else []


class SharedSheets:
    """The sheets that were read last. The pages of a site mostly have the same ones."""

    def __init__(self) -> None:
        self._sheets: dict[str, Sheet] = {}
        self._characters = 0

    def __getitem__(self, css: str) -> Sheet:
        sheet = self._sheets.get(css)
        if sheet is None:
            sheet = Sheet(css)
            self._characters += len(css) + 1000
            self._sheets[css] = sheet
            if self._characters > _MOST_SHARED_CHARACTERS:
                self._sheets, self._characters = {}, 0
        return sheet
