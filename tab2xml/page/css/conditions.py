"""Whether a media, container or `@supports` query holds in a current browser on a wide screen."""

import operator
from collections.abc import Callable, Sequence
from itertools import groupby

from tab2xml.model.memo import Memo
from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.css.lengths import ems
from tab2xml.page.css.syntax import Token, significant, split_at_commas, tokens

Truth = bool | None
"""None for what a browser does not know, which `not` leaves unknown."""

_WIDTH, _HEIGHT = 1920, 1080
_NUMBERS = {"width": _WIDTH, "height": _HEIGHT, "inline-size": _WIDTH, "block-size": _HEIGHT, "color": 8}
_NUMBERS |= {"resolution": 1, "pixel-ratio": 1, "monochrome": 0, "grid": 0}
_RATIO = _WIDTH / _HEIGHT
_KEYWORDS = {
    **dict.fromkeys(("hover", "any-hover"), "hover"),
    **dict.fromkeys(("pointer", "any-pointer"), "fine"),
    **dict.fromkeys(("prefers-reduced-motion", "prefers-contrast"), "no-preference"),
    "orientation": "landscape",
    "prefers-color-scheme": "light",
    "forced-colors": "none",
    "scripting": "enabled",
    "display-mode": "browser",
    "update": "fast",
}
_DOTS_PER_PIXEL = {"dpi": 96, "dpcm": 37.8, "dppx": 1, "x": 1}
_COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq,
}  # fmt: skip
_PREFIXES = lazy_pattern(r"^-webkit-|device-")
_OTHER_BROWSERS = lazy_pattern(r"-(?:moz|ms|o|apple)-|-webkit-(?:touch-callout|overflow-scrolling|hyphens)")
_DEEPEST = 32


def _holds(rule: str) -> bool:
    keyword, *query = tokens(rule)
    if keyword.lower_value == "supports":
        return bool(_condition(query, _is_supported))
    if keyword.lower_value == "container" and query and query[0].type == "ident" and _word(query[0]) != "not":
        del query[0]  # the container's name
    return not query or any(_condition(each, _feature) for each in split_at_commas(query))


_HOLDS = Memo(_holds, 1024)


def holds(rule: str) -> bool:
    """For `@media …`, `@container …` or `@supports …`. A container is taken to be as wide as the screen."""
    return rule in ("@media all", "@media screen") or (rule != "@media print" and _HOLDS[rule])


def _word(token: Token) -> str:
    return str(token.lower_value) if token.type == "ident" else ""


def _condition(nodes: Sequence[Token], test: Callable[[Sequence[Token]], Truth], depth: int = 0) -> Truth:
    words = list(map(_word, nodes))
    if not nodes or depth > _DEEPEST:
        return None
    if words[0] in ("not", "only"):
        truth = _condition(nodes[1:], test, depth + 1)
        return truth if truth is None or words[0] == "only" else not truth
    if len(nodes) % 2 == 0 or set(words[1::2]) - {"and", "or"}:
        if words[1:3] == ["and", "not"]:
            return words[0] in ("all", "screen") and _condition(nodes[2:], test, depth + 1)
        return None
    truths = {_term(node, test, depth) for node in nodes[::2]}
    decisive = "or" in words
    return decisive if decisive in truths else None if None in truths else not decisive


def _term(node: Token, test: Callable[[Sequence[Token]], Truth], depth: int) -> Truth:
    if node.type == "ident":
        return node.lower_value in ("all", "screen")
    if node.type == "function":
        return test([node])
    inner = significant(node.content) if node.type == "() block" else []
    if inner and (inner[0].type in ("() block", "function") or _word(inner[0]) == "not"):
        return _condition(inner, test, depth + 1)
    return test(inner) if inner else None


def _is_supported(nodes: Sequence[Token]) -> Truth:
    return not any(_OTHER_BROWSERS.match(_word(node)) for node in nodes)


def _feature(nodes: Sequence[Token]) -> Truth:
    name = _PREFIXES.sub("", _word(nodes[0]))
    if len(nodes) == 1:
        if name in _KEYWORDS:
            return _KEYWORDS[name] not in ("none", "no-preference")
        return None if (measure := _measure(name)) is None else measure != 0
    if nodes[1] != ":":
        return _in_range(nodes)
    if name in _KEYWORDS:
        return _word(nodes[-1]) == _KEYWORDS[name]
    sign = {"min-": ">=", "max-": "<="}.get(name[:4], "=")
    ours, theirs = _measure(name if sign == "=" else name[4:]), _number(nodes[2:])
    return None if ours is None or theirs is None else _COMPARISONS[sign](ours, theirs)


def _in_range(nodes: Sequence[Token]) -> Truth:
    """For `width >= 40em` and `400px < width <= 900px`."""
    parts = [list(group) for _, group in groupby(nodes, lambda node: node in ("<", ">", "="))]
    numbers = [number for number in map(_number, parts[::2]) if number is not None]
    signs = ["".join([str(getattr(node, "value", "")) for node in part]) for part in parts[1::2]]
    if not signs or len(numbers) != len(signs) + 1 or not _COMPARISONS.keys() >= set(signs):
        return None
    return all(_COMPARISONS[sign](left, right) for left, sign, right in zip(numbers, signs, numbers[1:]))


def _measure(feature: str) -> float | None:
    return _RATIO if feature == "aspect-ratio" else _NUMBERS.get(feature)


def _number(nodes: Sequence[Token]) -> float | None:
    """A feature's value, a length in pixels, a resolution or a ratio. Of a `calc()`, its first term counts."""
    if not nodes:
        return None
    first, last = nodes[0], nodes[-1]
    if first.type == "ident":
        return _measure(_PREFIXES.sub("", first.lower_value))
    if first.type == "function":
        return _number([node for node in first.arguments if node.type == "dimension"][:1])
    if first.type == "dimension":
        unit = first.lower_unit
        if not unit.isalpha():  # `0\0` is meant for Internet Explorer alone.
            return None
        return float(first.value * (1 / _DOTS_PER_PIXEL[unit] if unit in _DOTS_PER_PIXEL else 16 * ems(f"1{unit}")))
    if first.type != "number" or last.type != "number":
        return None
    return float(first.value / last.value if len(nodes) == 3 and last.value else first.value)
