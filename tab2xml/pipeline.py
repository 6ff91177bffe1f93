"""From a document to its tables: the stages, in order."""

import re
from dataclasses import replace
from functools import partial

from tab2xml.model.analysis import Analysis, Evidence, Page
from tab2xml.model.collector import collector_paused
from tab2xml.model.document import Document, Options
from tab2xml.model.grid import Grid
from tab2xml.model.table import Table
from tab2xml.page.reader import PageReader
from tab2xml.segment.areas import segment
from tab2xml.segment.core import body_of
from tab2xml.segment.decisions import Judge
from tab2xml.segment.row_roles import with_row_roles
from tab2xml.settings import load_rules
from tab2xml.structure.relation import Place, build_table
from tab2xml.structure.shown import shown_cells
from tab2xml.values.column import check_locale

_PLAIN_LAYOUT = (Evidence("genuine", "structure", "no rows and columns of text, or a frame around other tables"),)
# Of the labelled tables that are rejected unread, fewer than one in a hundred is genuine.
_PLAIN_LAYOUT_CONFIDENCE = 0.99


@collector_paused
def analyse(document: Document, options: Options) -> Page:
    run = _Run(document, options)
    analyses = {index: run.analyse(index) for index in run.page.innermost_first}
    if options.all:
        # Layout comes second, so that the data tables are what they would be without this option.
        analyses |= {index: run.analyse(index, even_layout=True) for index, each in analyses.items() if not each.parts}
    chosen = filter(None, [run.chosen(analyses[index]) for index in sorted(analyses)])
    return Page(document.source, run.page.title, tuple(chosen), run.page.text)


class _Run:
    def __init__(self, document: Document, options: Options) -> None:
        self._options = options
        self._rules = load_rules(options.rules)
        check_locale(options.locale, self._rules)
        self._judge = self._rules.built(Judge)
        self._asked = {int(address.partition(".")[0]) for address in options.addresses}
        self._converted: dict[int, tuple[Table, ...]] = {}
        self.page = PageReader(document, options, self._rules)

    def analyse(self, index: int, *, even_layout: bool = False) -> Analysis:
        # Overruling is meant for the chosen tables, not for others in their cells.
        options = self._options if index in self._asked or not self._asked else Options()
        even_layout = even_layout or index in self._asked
        grid = self.page.grid(index, even_layout=even_layout)
        top_rows = None if options.header_rows is None else range(options.header_rows)
        core = body_of(grid, self._judge.settings, top_rows) if grid else None
        if grid and not core and even_layout and grid.written.caption:
            return self._caption_alone(index, grid)
        if grid is None or core is None:
            return Analysis(index, False, _PLAIN_LAYOUT_CONFIDENCE, evidence=_PLAIN_LAYOUT)
        genuine, confidence, verdict = self._judge.genuine(core)
        if not genuine and not even_layout:
            return Analysis(index, False, confidence, evidence=(verdict,), cells=partial(shown_cells, grid, (), ()))
        found = segment(core, self._judge, options)
        place = Place(index, self.page.take(index, grid), self._options.locale, self._converted)
        numbers = range(len(found.parts)) if found.kind == "composite" else [None]
        parts = [with_row_roles(areas, self._rules) for areas in found.parts]
        tables = tuple([build_table(areas, part, place, self._rules) for areas, part in zip(parts, numbers)])
        self._converted[index] = tables
        return Analysis(
            index, genuine, confidence, found.kind, found.header_rows, found.header_cols, tables,
            (verdict, *found.evidence), partial(shown_cells, grid, found.parts, tables),
        )  # fmt: skip

    def _caption_alone(self, index: int, grid: Grid) -> Analysis:
        caption, marks, context = grid.written.caption, grid.written.caption_marks, self.page.take(index, grid).context
        self._converted[index] = (Table((), (), index=index, caption=caption, caption_marks=marks, context=context),)
        return Analysis(index, False, _PLAIN_LAYOUT_CONFIDENCE, "column-wise", parts=self._converted[index])

    def chosen(self, analysis: Analysis) -> Analysis | None:
        """What `--table`, `--select` and `--match` leave of an analysis."""
        options = self._options
        if not self.page.is_selected(analysis.index):
            return None
        parts = analysis.parts
        if self._asked and str(analysis.index) not in options.addresses:
            parts = tuple(part for part in parts if part.address in options.addresses)
            if not parts:
                return None
        if options.match:
            parts = tuple(part for part in parts if _matches(part, re.compile(options.match)))
            if not parts:
                return None
        return analysis if len(parts) == len(analysis.parts) else replace(analysis, parts=parts)


def _matches(table: Table, pattern: re.Pattern[str]) -> bool:
    texts = [table.caption, *(column.name for column in table.columns), *(note.text for note in table.notes)]
    return any(map(pattern.search, texts)) or any(any(map(pattern.search, cells.texts)) for cells in table.cells)
