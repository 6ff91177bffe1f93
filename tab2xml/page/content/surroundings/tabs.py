"""The label of the tab that opens a table."""

from collections.abc import Sequence

import turbohtml
from turbohtml import Element

from tab2xml.model.memo import cached
from tab2xml.page.content.surroundings.lines import Line
from tab2xml.page.content.text import plain

_PANEL = "[role=tabpanel], .tab-pane, .ui-tabs-panel"
_REFERENCES = ("href", "data-target", "data-bs-target", "aria-controls")
_LONGEST_LABEL = 60


class Tabs:
    def __init__(self, dom: turbohtml.Document) -> None:
        self._dom = dom

    @cached
    def _by_id(self) -> dict[str | None, Element]:
        return {each.attr("id"): each for each in self._dom.select("a[id], button[id], [role=tab][id]")}

    @cached
    def _by_panel(self) -> dict[str | None, Element]:
        """For each id, the first element that refers to it."""
        tabs = self._dom.select('a[href^="#"], [data-target], [data-bs-target], [aria-controls]')
        return {
            target.removeprefix("#"): tab
            for tab in reversed(tabs)
            for name in _REFERENCES
            if (target := tab.attr(name))
        }

    def label(self, table: Element, above: Sequence[Line]) -> str:
        """Empty unless the table is the first thing in a panel that a tab refers to."""
        panel = table.closest(_PANEL)
        if panel is None or panel.find("table") != table or (above and panel in above[0].nodes[0].ancestors):
            return ""
        tab = self._by_id.get(panel.attr("aria-labelledby")) or self._by_panel.get(panel.attr("id"))
        text = plain(" ".join(tab.strings)) if tab else ""
        return text if len(text) <= _LONGEST_LABEL else ""
