"""The heading of the section that a table is in, where none stands right above it."""

from collections.abc import Collection, Container
from itertools import islice

import turbohtml
from turbohtml import Element, Node

from tab2xml.model.memo import cached
from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.content.surroundings.lines import HEADINGS, Line
from tab2xml.page.content.surroundings.settings import SurroundingsSettings
from tab2xml.page.content.surroundings.titles import is_furniture
from tab2xml.page.content.text import plain
from tab2xml.text.numbers import YEAR_PATTERN

_MOST_TRIED = 12
_MOST_STRINGS = 24
# It goes on in lower case, is all in brackets, or is a few words and a year.
_SUBHEADING = lazy_pattern(rf"[a-zа-я]+ \w|[(（][^()（）]+[)）]$|(?:\S+ ){{,3}}{YEAR_PATTERN}\S*$")
_DATA_CELL = "tr ~ tr > * ~ *"


class Headings:
    def __init__(self, dom: turbohtml.Document, settings: SurroundingsSettings) -> None:
        self._dom, self._settings = dom, settings
        self._tags = list(filter(dom.find, HEADINGS))
        self._headings: list[Element] = []
        self._texts: dict[Element, str] = {}
        self.grids: Collection[Element] = ()

    @cached
    def _counts(self) -> dict[Element, int]:
        """How many headings come before each grid."""
        counts = {}
        for element in self._dom.iter_elements({*self._tags, *(grid.tag for grid in self.grids)}):
            if element in self.grids:
                counts[element] = len(self._headings)
            elif element.tag in HEADINGS and element.closest("th") is None:
                self._headings.append(element)
        return counts

    def over(self, table: Element) -> str:
        """The nearest heading before the table whose section has not ended. Empty if there is none."""
        count = self._counts.get(table, 0) if self._tags else 0
        if not count:
            return ""
        around_table = set(table.ancestors)
        ended = "h7"
        for heading in reversed(self._headings[max(count - _MOST_TRIED, 0) : count]):
            # A heading also ends the sections of its own rank before it.
            if heading.tag >= ended or not (around := _ancestors_below(heading, around_table)):
                continue
            if self._leads_its_parent(around[-1]) and (text := self._text(heading)):
                if text.casefold() in self._settings.back_matter:
                    return ""  # Boxes at the foot of an article follow its references, and are no part of them.
                if not is_furniture(text, around, self._settings):
                    return text
            ended = max(heading.tag, "h2")
        return ""

    def _leads_its_parent(self, branch: Element) -> bool:
        """A heading reaches out of a wrapper that holds little else, but not out of a section with its own text."""
        if branch.tag in HEADINGS or branch.tag in ("header", "hgroup"):
            return True
        strings = list(islice(branch.stripped_strings, _MOST_STRINGS + 1))
        is_short = len(strings) <= _MOST_STRINGS and sum(map(len, strings)) <= self._settings.longest_title
        return is_short and branch.tag not in ("section", "article", "nav") and not branch.select_one(_DATA_CELL)

    def _text(self, heading: Element) -> str:
        if heading not in self._texts:
            strings = islice(heading.remove(".mw-editsection").strings, _MOST_STRINGS)
            self._texts[heading] = plain("".join(strings))[: self._settings.context_characters]
        return self._texts[heading]


def is_subheading(line: Line, over: Line, settings: SurroundingsSettings) -> bool:
    """Whether a heading right under another only qualifies it, as "in tonnes" or a period does."""
    if settings.words.starts_as_qualifier(line.text):
        return over.is_heading
    if not _SUBHEADING.match(line.text) or not over.is_heading or any(each.tag == "h1" for each in over.around):
        return False
    # One of several such headings, as years are, has a section of its own.
    own = next((each for each in line.around if each.tag in HEADINGS), None)
    return own is not None and not any(type(each) is Element and each.tag == own.tag for each in own.next_siblings)


def _ancestors_below(heading: Element, around_table: Container[Node]) -> list[Element]:
    """The heading and the elements around it that do not hold the table. Empty for a heading that was taken away."""
    found = []
    node: Node | None = heading
    while isinstance(node, Element) and node not in around_table:
        found.append(node)
        node = node.parent
    return found if node is not None else []
