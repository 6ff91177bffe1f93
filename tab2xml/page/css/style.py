"""An element's style, and what it means for the text: whether it is seen, and where it breaks."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tab2xml.model.memo import cached
from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.css.lengths import ems
from tab2xml.page.css.syntax import Declaration, tokens

# A block that matches neither of these cannot change an element's text, whatever else applies to it.
HIDES = lazy_pattern(r"display\s*:\s*+(?!table|inline|block|flex)|visibility", re.IGNORECASE)
RESHAPES = lazy_pattern(
    r"""display | clip | wingdings | float\s*:\s*[lr] | position\s*:\s*[af]
    | :\s*super | size\s*:[^;]{0,20}(?:%|smaller)
    | (?:opacity|font|size|width|height|scale)[xy]?\s*[:(]\s*(?:0(?:\.0+)?|1(?=p))(?:px|pt|r?em|%)?\s*(?:[;!/),]|$)
    | (?<!-)color\s*:\s*(?:transparent|rgba|rgb[^;]{0,30}/|\#0000\b|\#\w{6}00)
    | (?:left|right|top|indent)\s*:\s*- | indent\s*:\s*100% | translate""",
    re.IGNORECASE | re.VERBOSE,
)
# Nor can the block of a `::before` or `::after` that does not match this.
GENERATES = lazy_pattern(r"""(?<!-)content\s*:\s*+(?!none|normal|""|'')|border-(?:top|color)""", re.IGNORECASE)
DOWN_TRIANGLE = "\uf0d7"
"""As icon fonts have it."""
_KEYWORDS = {
    "display": lazy_pattern(
        r"(?:(?:none|contents|block|flow|flow-root|run-in|list-item|(?:inline-?)?(?:block|flex|grid|table)?|ruby|math"
        r"|table-[a-z-]+|-webkit-(?:inline-)?(?:box|flex)|inherit|initial|unset|revert(?:-layer)?)(?: |$)){1,3}"
    ),
    "visibility": lazy_pattern(r"visible|hidden|collapse|inherit|initial|unset|revert(?:-layer)?"),
}
_ALIASES = {
    **{f"{box}-inline-start": f"{box}-left" for box in ("margin", "padding")},
    **{f"{box}-inline-end": f"{box}-right" for box in ("margin", "padding")},
    "background": "background-color",
    "column-gap": "gap",
    **dict.fromkeys(("overflow-x", "overflow-y"), "overflow"),
    **{f"border-{side}-color": f"border-{side}" for side in ("top", "bottom", "left")},
    "inset-inline-start": "left",
    "inline-size": "width",
    "block-size": "height",
    "-webkit-background-clip": "background-clip",
}
_VALUE = lazy_pattern(r"(?:[^\s(]++|\((?:[^()]++|\([^()]*+\))*+\))++")
_FONT_SIZE = lazy_pattern(r"(?<![\w.])(?:[\d.]{1,9}[a-z%]+|0\b)")
_CLIPPED = lazy_pattern(r"rect\(\s*(?:[01](?:px)?[ ,]+){2}|inset\(\s*(?:50|100)%|circle\(\s*0")
_TRANSFORMED_AWAY = lazy_pattern(r"(?:scale[xy]?|opacity)\(\s*0\s*[,)]|translate[xy]?\(\s*-\d{4}")
_ZERO = lazy_pattern(r"0(?:\.0*)?[a-z%]*")
_TRANSPARENT = lazy_pattern(r"transparent|#0000|#[0-9a-f]{6}00|rgba\([^()]*,\s*0\s*\)|rgba?\([^()]*/\s*0%?\s*\)")
_TINY = ("0", "0px", "1px")
_LONGEST_VALUE = 300
"""Longer ones are images, which a shared style should not keep in memory."""
_OFF_SCREEN_EMS = -60
_OFFSETS = ("left", "right", "top", "bottom", "inset", "margin-top")


class Rendering(NamedTuple):
    display: str = ""
    visibility: str = ""
    is_inkless: bool = False
    """Its text has no colour or no size."""
    is_out_of_sight: bool = False
    """It is clipped or moved off the screen, as text for screen readers is."""
    is_raised: bool = False
    is_out_of_flow: bool = False
    """It is floated or positioned, and so no part of the word beside it."""
    spreads_children: bool = False
    """As a flex container, it keeps its children apart."""
    is_wingdings: bool = False
    before: str = ""
    after: str = ""
    """The text of `::before` and `::after`."""


PLAIN = Rendering()


class Style:
    """The values that win the cascade for an element. Elements with the same rules share one."""

    def __init__(self, values: Mapping[str, str]) -> None:
        self.values = values

    @classmethod
    def of(cls, declarations: Iterable[Declaration]) -> "Style":
        """From the weakest declaration to the strongest."""
        values: dict[str, str] = {}
        for name, value, _ in declarations:
            if name in ("margin", "padding", "margin-inline", "padding-inline"):
                values |= _sides(name, value)
            elif name == "font":
                size = _FONT_SIZE.search(value)
                values |= {"font-weight": value, "font-style": value, "font-size": size[0] if size else ""}
            elif name not in _KEYWORDS or "var(" in value or (value and _KEYWORDS[name].fullmatch(value)):
                values[_ALIASES.get(name, name)] = value if name == "content" else value[:_LONGEST_VALUE]
        return cls(values)

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, "")

    @cached
    def variable_properties(self) -> list[str]:
        """Those that need a `var()` resolved. Colours are only compared, which their names do as well."""
        return [
            name for name, value in self.values.items() if "var(" in value and not re.search("--|color|border", name)
        ]

    @cached
    def rendering(self) -> Rendering:
        has_no_colour = _TRANSPARENT.fullmatch(self["color"]) and self["background-clip"] != "text"
        found = Rendering(
            self["display"],
            self["visibility"],
            bool(has_no_colour or _ZERO.fullmatch(self["font-size"])),
            self._is_out_of_sight(),
            self._is_raised(),
            self["float"] in ("left", "right") or self["position"] in ("absolute", "fixed"),
            bool(ems(self["gap"]))
            or self["flex-direction"].startswith("column")
            or self["justify-content"].startswith("space-"),
            "wingdings" in self["font-family"],
        )
        return PLAIN if found == PLAIN else found

    def room(self, side: str) -> float:
        """The margin and padding on the `left` or `right`, in ems."""
        return ems(self[f"margin-{side}"]) + ems(self[f"padding-{side}"])

    @cached
    def generated(self) -> list[tuple[str, str]]:
        """What this style of a `::before` or `::after` shows. Each piece is a text, or the name of an attribute."""
        shown = self.rendering
        if shown.display == "none" or shown.visibility == "hidden" or shown.is_out_of_sight or shown.is_inkless:
            return []
        if self["content"] in ('""', "''"):
            return [(DOWN_TRIANGLE, "")] * self._is_down_triangle()
        pieces = []
        for node in tokens(self["content"]):
            if node == "/":  # What follows is for screen readers.
                break
            if node.type == "string":
                pieces.append((node.value, ""))
            elif node.type == "function" and node.lower_name.startswith("counter"):
                return []
            elif node.type == "function" and node.lower_name == "attr" and node.arguments:
                pieces.append(("", node.arguments[0].serialize().lower()))
        return pieces

    def _is_out_of_sight(self) -> bool:
        offsets = [self["text-indent"], self["margin-left"]]
        if self["position"] in ("absolute", "fixed", "relative"):
            offsets += map(self.__getitem__, _OFFSETS)
        is_box = self["position"] in ("absolute", "fixed") or self["display"] != "inline"
        sizes = (self["width"], self["height"], self["max-height"], self["max-width"])
        has_no_room = self["text-indent"] == "100%" or any(size in _TINY for size in sizes)
        return bool(
            min(map(ems, offsets)) < _OFF_SCREEN_EMS
            or _CLIPPED.match(self["clip"])
            or _CLIPPED.match(self["clip-path"])
            or _ZERO.fullmatch(self["opacity"])
            or _TRANSFORMED_AWAY.search(self["transform"] + self["filter"])
            or (is_box and (self["scale"] == "0" or self["content-visibility"] == "hidden"))
            or (is_box and self["overflow"] in ("hidden", "clip") and has_no_room)
        )

    def _is_down_triangle(self) -> bool:
        """A box without size whose top border alone has a colour."""
        top, bottom, left = (self[f"border-{side}"] or self["border"] for side in ("top", "bottom", "left"))
        return "transparent" in left and top != "" and "transparent" not in top and bottom in ("", "0", "none", left)

    def _is_raised(self) -> bool:
        alignment = self["vertical-align"]
        if alignment == "top":
            return self["font-size"].endswith(("%", "smaller"))
        return alignment == "super" or (self["position"] == "relative" and self["top"].startswith("-"))


def _sides(shorthand: str, value: str) -> dict[str, str]:
    box, _, inline = shorthand.partition("-")
    sides = _VALUE.findall(value) or [""]
    if inline:
        return {f"{box}-left": sides[0], f"{box}-right": sides[-1]}
    right = sides[len(sides) > 1]
    return {f"{box}-left": sides[3] if len(sides) > 3 else right, f"{box}-right": right}
