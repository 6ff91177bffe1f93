"""The units and scales that Inline XBRL tags give the figures of a filing."""

import re

import turbohtml
from turbohtml import Element

from tab2xml.model.memo import cached
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.surroundings import FigureTag, figure_of

FIGURE_TAG = "ix:nonfraction"
_CURRENCY = lazy_pattern(r"\s*iso4217:([A-Z]{3})", re.IGNORECASE)
_CURRENCY_IN_ID = lazy_pattern(r"([A-Z]{3})(?:Per[A-Z]\w*)?")
_DECIMAL_COMMA = lazy_pattern(r"comma-?decimal|num(?:dot|space)?comma$")
_POWER = lazy_pattern(r"-?\d|1[0-8]")


class InlineXbrl:
    def __init__(self, dom: turbohtml.Document) -> None:
        self._dom = dom

    def tags_in(self, table: Element) -> dict[str, list[FigureTag]]:
        """The tags of each figure of a table, in their order."""
        tags: dict[str, list[FigureTag]] = {}
        for element in table.find_all(FIGURE_TAG):
            power = (element.attr("scale") or "0").strip()
            is_inner = isinstance(parent := element.parent, Element) and parent.tag == FIGURE_TAG
            if not is_inner and _POWER.fullmatch(power) and (figure := figure_of(element.text)):
                separator = "," if _DECIMAL_COMMA.search(element.attr("format") or "") else "."
                tag = FigureTag(int(power), self._currency(element.attr("unitref") or ""), separator)
                tags.setdefault(figure, []).append(tag)
        return tags

    def _currency(self, unit: str) -> str | None:
        """A filing of several files declares its units in one of them. In the others, a unit's id has to tell."""
        if unit in self._measures:
            match = _CURRENCY.match(self._measures[unit])
        else:
            match = _CURRENCY_IN_ID.fullmatch(unit.upper() if len(unit) == 3 else unit)
        return match[1].upper() if match else None

    @cached
    def _measures(self) -> dict[str | None, str]:
        return {unit.attr("id"): unit.text for unit in self._dom.find_all("xbrli:unit")}
