"""The label of the tab that opens a table."""

from collections.abc import Sequence

from turbohtml import Element

from tab2xml.page.content.surroundings.lines import Line
from tab2xml.page.content.text import plain

_PANEL = "[role=tabpanel], .tab-pane, .ui-tabs-panel"
_LEVELS_SEARCHED, _LONGEST_LABEL = 3, 60


def tab_label(table: Element, above: Sequence[Line]) -> str:
    """Empty unless the table is the first thing in a panel that a tab refers to."""
    panel = table.closest(_PANEL)
    if panel is None or panel.find("table") != table or (above and panel in above[0].nodes[0].ancestors):
        return ""
    own, label = panel.attr("id") or "", panel.attr("aria-labelledby") or ""
    tests = [f'[id="{label}"]'] if _is_plain(label) else []
    if _is_plain(own):
        tests += [
            f'[aria-controls="{own}"]',
            *(f'[{name}="#{own}"]' for name in ("href", "data-target", "data-bs-target")),
        ]
    around = [each for each in panel.ancestors if isinstance(each, Element)][:_LEVELS_SEARCHED]
    tab = next(filter(None, (each.select_one(", ".join(tests)) for each in around)), None) if tests else None
    text = plain(" ".join(tab.strings)) if tab else ""
    return text if len(text) <= _LONGEST_LABEL else ""


def _is_plain(name: str) -> bool:
    """Whether it can stand in a selector as it is."""
    return name.replace("-", "").replace("_", "").replace(":", "").isalnum()
