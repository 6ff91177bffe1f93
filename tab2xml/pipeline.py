"""From a document to its tables: the stages, in order."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from tab2xml.corrections import Correction, correction_for_table, corrections_for_page
from tab2xml.model.analysis import Analysis, Decision, Page, ShownCell
from tab2xml.model.areas import Segmentation
from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError
from tab2xml.model.grid import Grid
from tab2xml.model.operations import without_totals
from tab2xml.model.table import Table
from tab2xml.page.reader import PageReader
from tab2xml.segment.areas import segment
from tab2xml.segment.body import body_of
from tab2xml.segment.genuine import NO_ROWS_AND_COLUMNS, RULE_CONFIDENCE, decide_genuine
from tab2xml.segment.overruling import given_decisions, overruled
from tab2xml.segment.row_roles import with_row_roles
from tab2xml.segment.rule import checked_settings
from tab2xml.selection import Selection
from tab2xml.settings import load_rules
from tab2xml.structure.relation import Place, build_table
from tab2xml.structure.shown import shown_cells
from tab2xml.values.column import check_locale


def analyse(document: Document, options: Options) -> Page:
    run = _Run(document, options)
    run.analyse(run.selection.needed())
    chosen = filter(None, [run.selection.chosen(run.analyses[index]) for index in sorted(run.analyses)])
    return Page(document.source, run.page.title, tuple(chosen), run.text)


class _Run:
    def __init__(self, document: Document, options: Options) -> None:
        self._options = options
        self._rules = load_rules(options.rules)
        check_locale(options.locale, self._rules)
        self._settings = self._rules.built(checked_settings)
        self._given = given_decisions(options, "option")
        self._corrections = corrections_for_page(self._rules, document.source)
        self._converted: dict[int, tuple[Table, ...]] = {}
        self.analyses: dict[int, Analysis] = {}
        self.page = PageReader(document, options, self._rules)
        self.selection = Selection(self.page, options, [each.select for each in self._corrections if each.select])

    def analyse(self, indexes: Sequence[int]) -> None:
        for index in indexes:
            self.analyses[index] = self._analysis(index, even_layout=index in self.selection.numbered)
        # Layout comes second, so that the data tables are what they would be without `--all`.
        for index in indexes if self._options.all else ():
            if not self.analyses[index].parts:
                self.analyses[index] = self._analysis(index, even_layout=True)

    def text(self) -> str:
        """The text outside all data tables, so those that were not chosen have to be found first."""
        self.analyse([index for index in self.page.innermost_first if index not in self.analyses])
        return self.page.text()

    def _analysis(self, index: int, *, even_layout: bool) -> Analysis:
        """One table through the stages: its grid, its body, whether it is genuine, its areas, and its relations."""
        grid = self.page.grid(index, even_layout=even_layout)
        correction = self._correction(index, grid) if self._corrections else None
        if correction and correction.genuine:
            grid = grid or self.page.grid(index, even_layout=True)
        body = body_of(grid, self._settings) if grid else None
        if grid is None or body is None:
            return self._without_cells(index, grid if even_layout else None)
        genuine, confidence = decide_genuine(body)
        if correction and correction.genuine is not None:
            genuine, confidence = Decision(correction.genuine, "correction", "the rules file says so"), 1.0
        decisions: dict[str, Decision[Any]] = {"genuine": genuine}
        if not genuine.value and not even_layout:
            return Analysis(index, False, confidence, cells=partial(shown_cells, grid, (), ()), decisions=decisions)
        found = segment(body)
        # Overruling is meant for the chosen tables, not for others in their cells.
        given = self._given if self._given and self.selection.may_choose(index) else {}
        if correction:
            given = given_decisions(correction.overruling(Options()), "correction") | given
        if given:
            found = overruled(body, found, given)
        return self._built(index, grid, found, decisions | dict(found.decisions), confidence)

    def _built(
        self, index: int, grid: Grid, found: Segmentation, decisions: dict[str, Decision[Any]], confidence: float
    ) -> Analysis:
        place = Place(index, self.page.take(index, grid), self._options.locale, self._converted)
        numbers = range(len(found.parts)) if found.part_decisions else [None]
        parts = [with_row_roles(areas, self._rules) for areas in found.parts]
        tables = tuple([build_table(areas, number, place, self._rules) for areas, number in zip(parts, numbers)])
        self._converted[index] = tuple(map(without_totals, tables)) if self._options.no_totals else tables
        genuine, rows, columns, kind = [each.value for each in decisions.values()]
        return Analysis(
            index, genuine, confidence, kind, rows, columns, self._converted[index],
            partial(shown_cells, grid, found.parts, tables), decisions, dict(enumerate(found.part_decisions)),
        )  # fmt: skip

    def _correction(self, index: int, grid: Grid | None) -> Correction | None:
        def read() -> Grid | None:
            return grid or self.page.grid(index, even_layout=True)

        return correction_for_table(self._corrections, index, partial(self.page.is_selected, index), read)

    def _without_cells(self, index: int, asked_for: Grid | None) -> Analysis:
        """Layout that was not worth reading, or an empty table. If that is asked for, its caption is converted."""
        cells = partial(self._unread_cells, index)
        analysis = Analysis(index, False, RULE_CONFIDENCE, cells=cells, decisions={"genuine": NO_ROWS_AND_COLUMNS})
        if asked_for and (caption := asked_for.written.caption):
            marks, context = asked_for.written.caption_marks, self.page.take(index, asked_for).context
            table = Table((), (), index=index, caption=caption, caption_marks=marks, context=context)
            analysis.kind = table.kind
            analysis.parts = self._converted[index] = (table,)
        return analysis

    def _unread_cells(self, index: int) -> Iterable[ShownCell]:
        """Only a report asks for these. A table past a limit has none to show."""
        with suppress(InputError):
            if grid := self.page.grid(index, even_layout=True):
                return shown_cells(grid, (), ())
        return ()
