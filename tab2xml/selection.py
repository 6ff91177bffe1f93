"""Which tables of a page the user asked for: `--table`, `--select` and `--match`."""

import re
from collections.abc import Iterable
from dataclasses import replace

from tab2xml.model.analysis import Analysis
from tab2xml.model.document import Options
from tab2xml.model.table import Table
from tab2xml.page.reader import PageReader


class Selection:
    def __init__(self, page: PageReader, options: Options, selectors: Iterable[str] = ()) -> None:
        """`selectors` are others that will be asked about. All are tried now, since reading a table edits the page."""
        self._page, self._options, self._chooses = page, options, options.chooses
        self.numbered = {int(address.partition(".")[0]) for address in options.addresses}
        """The tables that `--table` names. They are converted even if they look like layout."""
        for selector in selectors if page.innermost_first else ():
            page.is_selected(0, selector)

    def needed(self) -> list[int]:
        """The tables to analyse, innermost first: those that may be chosen, and those in their cells."""
        indexes = self._page.innermost_first
        return (
            self._page.with_inner(filter(self.may_choose, indexes))
            if self.numbered or self._options.select
            else indexes
        )

    def may_choose(self, index: int) -> bool:
        """What `--table` and `--select` say, which is known before the analysis."""
        return (not self.numbered or index in self.numbered) and self._page.is_selected(index)

    def chosen(self, analysis: Analysis) -> Analysis | None:
        """The analysis with only the parts that were asked for, or None if it is left out."""
        if not self._chooses:
            return analysis
        if not self.may_choose(analysis.index):
            return None
        addresses, match, parts = self._options.addresses, self._options.match, analysis.parts
        by_part = self.numbered and str(analysis.index) not in addresses
        if not by_part and not match:
            return analysis
        parts = tuple(
            part
            for part in parts
            if (not by_part or part.address in addresses) and (not match or _matches(part, re.compile(match)))
        )
        return replace(analysis, parts=parts) if parts else None


def _matches(table: Table, pattern: re.Pattern[str]) -> bool:
    """A table without a caption has its heading for a title."""
    title = table.caption or table.context.heading
    texts = [title, *(column.name for column in table.columns), *(note.text for note in table.notes)]
    return any(map(pattern.search, texts)) or any(any(map(pattern.search, cells.texts)) for cells in table.cells)
