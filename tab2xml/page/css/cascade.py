"""The CSS cascade: https://www.w3.org/TR/css-cascade-5/

One cascade says what is hidden, where text breaks and how a cell is formatted.
"""

import re
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import Any, cast

from turbohtml import Element

from tab2xml.model.errors import LimitError
from tab2xml.model.memo import Memo, cached
from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.css.page_sheets import PageSheets
from tab2xml.page.css.rule_index import RuleIndex, names_of
from tab2xml.page.css.style import GENERATES, HIDES, PLAIN, RESHAPES, Rendering, Style
from tab2xml.page.css.stylesheet import AssumedSheet, Rule
from tab2xml.page.css.syntax import declarations

STYLING_ATTRIBUTES = "[class], [style], [role], [hidden], [aria-level]"
BOLD_WEIGHT = lazy_pattern(r"bold|\b[6-9]00\b")
_TABLE_DISPLAY = lazy_pattern(r"display\s*:\s*(?:inline-)?table", re.IGNORECASE)
_FORMATS = lazy_pattern(r"font|color|background|text-|margin|padding", re.IGNORECASE)
_NO_TABLE_PART = ":not(td, th, tr, tbody, thead, tfoot)"
_VARIABLE = lazy_pattern(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]++|\([^()]*+\))*+))?\)")
_MOST_SUBSTITUTIONS, _LONGEST_VALUE = 8, 1000
_MOST_GENERATED = 32_000_000
_INLINE_STYLES = Memo[str, Style](lambda attribute: Style.of(sorted(declarations(attribute), key=itemgetter(2))), 4096)
_CHANGES_TEXT = Memo[str, bool](lambda attribute: bool(HIDES.search(attribute) or RESHAPES.search(attribute)), 4096)


class Cascade:
    def __init__(self, sheets: PageSheets, assumed: AssumedSheet, *, has_attributes: bool = True) -> None:
        """`has_attributes` tells whether any element has one of the `STYLING_ATTRIBUTES`."""
        self._sheets, self._assumed = sheets, assumed
        self.is_idle = not (sheets.texts or has_attributes)
        """Nothing styles the page but its tags, as in many exports."""
        self._generated = 0
        self.has_sheets = bool(sheets.texts)
        self.lacks_sheet = sheets.some_missing
        """A linked sheet did not come with the page, so a class may mean more than is known."""

    @cached
    def index(self) -> RuleIndex:
        return RuleIndex(self._sheets, self._assumed)

    @cached
    def _styles(self) -> Memo[tuple[tuple[Rule, ...], str], Style]:
        index = self.index
        return Memo(lambda key: _cascaded(index, *key), 4096)

    @cached
    def _variables(self) -> dict[tuple[Element, str], str]:
        return {}

    def style(self, element: Element, pseudo_element: str = "") -> Style:
        """What the sheets and the `style` attribute declare for the element itself. Nothing is inherited."""
        style = self._unresolved(element, pseudo_element)
        # A long text stays with the shared style, or it would be parsed again for each element.
        if style.variable_properties and len(style["content"]) <= _LONGEST_VALUE:
            resolved = {name: self._resolved(style[name], element, style) for name in style.variable_properties}
            lowered = {name: value if name == "content" else value.lower() for name, value in resolved.items()}
            return Style({**style.values, **lowered})
        return style

    def format_style(self, element: Element) -> Style:
        """As `style`, but a page without sheets is not asked where the element is, so the answer holds for any page."""
        return self.style(element) if self.has_sheets else _INLINE_STYLES[element.attr("style") or ""]

    def may_format(self, grid: Element) -> bool:
        """Whether the page's sheets may format a grid's cells, by a rule or by a variable that a cell uses."""
        if not self.has_sheets or grid.tag != "table":
            return self.has_sheets
        rules = self.index.rules_for(self.index.names_in(grid), _FORMATS)
        return self.index.may_match(grid, rules) or grid.select_one('[style*="var(" i]') is not None

    def is_hidden(self, element: Element) -> bool:
        """By its own style or `hidden` attribute, whatever is around it."""
        shown = self._rendering(element)
        return shown.display == "none" or shown.visibility in ("hidden", "collapse")

    def is_bold(self, element: Element) -> bool:
        """By its own style, whatever its tag."""
        return bool(BOLD_WEIGHT.search(self.style(element)["font-weight"]))

    def renderings(self, root: Element) -> dict[Element, Rendering]:
        """How each element under `root` is shown, where CSS changes that."""
        if self.is_idle:
            return {}
        candidates = [
            each
            for each in root.select("[style], [hidden]")
            if _CHANGES_TEXT[each.attr("style") or ""] or each.attr("hidden") is not None
        ]
        generating: dict[Element, None] = {}
        if (self.has_sheets or root.select_one("[class]")) and (names := self.index.names_in(root)):
            index = self.index
            candidates += index.select(root, index.rules_for(names, HIDES))
            candidates += index.select(root, index.rules_for(names, RESHAPES), _NO_TABLE_PART)
            generating = dict.fromkeys(index.select(root, index.rules_for(names, GENERATES, pseudo_elements=True)))
            candidates += (crowded := index.matched_by_crowds(root))
            generating |= dict.fromkeys(crowded)
        found = {each: shown for each in dict.fromkeys(candidates) if (shown := self._rendering(each)) is not PLAIN}
        for element in generating:
            before, after = (self._generated_text(element, side) for side in ("before", "after"))
            if before or after:
                found[element] = found.get(element, PLAIN)._replace(before=before, after=after)
        return found

    def table_displays(self, root: Element, styled: Sequence[Element]) -> dict[Element, str]:
        """The elements that the page's sheets, or the attribute of those in `styled`, lay out as parts of a table."""
        candidates = list(styled)
        if any("table-cell" in css or "table-row" in css for css in self._sheets.texts):
            rules = self.index.rules_for(self.index.names_in(root), _TABLE_DISPLAY)
            candidates += self.index.select(root, rules, _NO_TABLE_PART) + self.index.matched_by_crowds(root)
        displays = {element: self.style(element)["display"] for element in candidates}
        return {element: value.removeprefix("inline-") for element, value in displays.items() if "table" in value}

    def is_styled_by_class(self, element: Element) -> bool:
        """Whether a sheet that came with the page has a rule for one of the element's classes."""
        return self.has_sheets and any(self.index.knows(name) for name in names_of(element) if name[0] == ".")

    def _unresolved(self, element: Element, pseudo_element: str = "") -> Style:
        attribute = "" if pseudo_element else element.attr("style") or ""
        rules = self.index.matching(element, pseudo_element) if self.has_sheets or element.attr("class") else ()
        return self._styles[rules, attribute] if rules else _INLINE_STYLES[attribute]

    def _rendering(self, element: Element) -> Rendering:
        shown = self.style(element).rendering
        if not shown.display and element.attr("hidden", "until-found") != "until-found":
            return shown._replace(display="none")
        return shown

    def _generated_text(self, element: Element, pseudo_element: str) -> str:
        style = self.style(element, pseudo_element)
        if not style["content"]:
            return ""
        # A label that repeats the column's header is for narrow screens.
        names = [name for name in element.attrs if not re.search("label|title|head|col|-th", name)]
        values = {name: element.attr(name) or "" for name in names}
        pieces = [text or values.get(name, "") for text, name in style.generated]
        self._generated += len(pieces) + sum(map(len, pieces))
        if self._generated > _MOST_GENERATED:
            raise LimitError(f"its ::before and ::after add more than the limit of {_MOST_GENERATED:,} characters")
        text = "".join(pieces)
        # Words that are taken out of the flow are a tooltip or a label.
        return "" if style["position"] == "absolute" and any(map(str.isalnum, text)) else text

    def _resolved(self, value: str, element: Element, own: Style) -> str:
        """`own` is asked first, since a `::before` may declare variables that its element lacks."""
        for _ in range(_MOST_SUBSTITUTIONS):
            if "var(" not in value or len(value) > _LONGEST_VALUE:
                break
            value = _VARIABLE.sub(
                lambda found: _declared(own, found[1]) or self._variable(element, found[1]) or found[2] or "", value
            )
        return value.strip()

    def _variable(self, element: Element, name: str) -> str:
        """A custom property, which is inherited."""
        known, unset, value = self._variables, [], ""
        for each in cast("Iterable[Element]", (element, *element.ancestors)):
            if (each, name) in known or not isinstance(each, Element):
                value = known.get((each, name), "")
                break
            unset.append((each, name))
            if value := self._unresolved(each)[name][:_LONGEST_VALUE]:
                break
        known.update(dict.fromkeys(unset, value))
        return "" if value == "initial" else value


def _declared(style: Style, variable: str) -> str:
    return "" if style[variable] == "initial" else style[variable][:_LONGEST_VALUE]


def _cascaded(index: RuleIndex, rules: tuple[Rule, ...], attribute: str) -> Style:
    """Sorts by importance, then by origin (assumed, sheet, attribute), layer, specificity and order."""
    weighted: list[tuple[tuple[Any, ...], Any]] = []
    for rule in rules:
        origin, layer, sheet = index.place_of(rule)
        for each in rule.declarations:
            # Among important declarations, the earlier layer wins.
            rank = tuple([-number for number in layer]) if each.important else layer
            weighted.append(((each.important, origin, rank, rule.specificity, sheet, rule.order), each))
    weighted += [((each.important, 2), each) for each in declarations(attribute)]
    return Style.of([each for _, each in sorted(weighted, key=itemgetter(0))])
