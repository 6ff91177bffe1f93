"""From a document to its tables: the stages, in order."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from tab2xml.corrections import Correction, correction_for_table, corrections_for_page
from tab2xml.model.analysis import Analysis, Decision, Page, ShownCell
from tab2xml.model.areas import Areas
from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError
from tab2xml.model.grid import Grid
from tab2xml.model.operations import without_totals
from tab2xml.model.table import Table
from tab2xml.page.reader import PageReader
from tab2xml.segment.areas import segment
from tab2xml.segment.body import TableBody, body_of
from tab2xml.segment.genuine import NO_ROWS_AND_COLUMNS, RULE_CONFIDENCE, decide_genuine
from tab2xml.segment.overruling import given_decisions, overruled
from tab2xml.segment.row_roles import with_row_roles
from tab2xml.segment.rule import checked_settings
from tab2xml.selection import Selection
from tab2xml.settings import load_rules
from tab2xml.structure.relation import Place, build_table, raw_table
from tab2xml.structure.shown import shown_cells
from tab2xml.values.column import check_locale


def analyse(document: Document, options: Options, *, raw: bool = False) -> Page:
    """`raw` is for a caller that wants few of the tables: they may have only headers and texts until `Page.finish`."""
    run = _Run(document, options, raw)
    run.analyse(run.selection.needed())
    chosen = filter(None, [run.selection.chosen(run.analyses[index]) for index in sorted(run.analyses)])
    return Page(document.source, run.page.title, tuple(chosen), run.text, run.finish)


class _Run:
    def __init__(self, document: Document, options: Options, raw: bool) -> None:
        self._options = options
        self._rules = load_rules(options.rules)
        check_locale(options.locale, self._rules)
        self._settings = self._rules.built(checked_settings)
        self._given = given_decisions(options, "option")
        self._corrections = corrections_for_page(self._rules, document.source)
        self._converted: dict[int, tuple[Table, ...]] = {}
        self._places: dict[int, Place] = {}
        self._unfinished: dict[int, tuple[Grid, list[Areas]]] = {}
        self.analyses: dict[int, Analysis] = {}
        self.page = PageReader(document, options, self._rules)
        self.selection = Selection(self.page, options, [each.select for each in self._corrections if each.select])
        self._raw = raw and len(self.page.innermost_first) > 1 and not options.no_totals

    def analyse(self, indexes: Sequence[int]) -> None:
        for index in indexes:
            self.analyses[index] = self._analysis(index)
        # Layout comes second, so that the data tables are what they would be without `--all`.
        for index in indexes if self._options.all else ():
            if not self.analyses[index].parts:
                self.analyses[index] = self._layout_converted(self.analyses[index])

    def text(self) -> str:
        """The text outside all data tables, so those that were not chosen have to be found first."""
        self.analyse([index for index in self.page.innermost_first if index not in self.analyses])
        return self.page.text()

    def finish(self, table: Table) -> Table:
        if table.index not in self._unfinished:
            return table
        grid, parts = self._unfinished[table.index]
        return build_table(parts[table.part or 0], table.part, self._place(table.index, grid), self._rules)

    def _place(self, index: int, grid: Grid) -> Place:
        if index not in self._places:
            self._places[index] = Place(index, self.page.take(index, grid), self._options.locale, self._converted)
        return self._places[index]

    def _analysis(self, index: int) -> Analysis:
        """From a table's grid to its body and to whether it is genuine, and on from there if it is."""
        grid = self.page.grid(index, even_layout=False)
        correction = self._correction(index, grid)
        if correction and correction.genuine:
            grid = grid or self.page.grid(index, even_layout=True)
        body = body_of(grid, self._settings) if grid else None
        unread = self.page.layout_decisions.get(index, NO_ROWS_AND_COLUMNS)
        genuine, confidence = decide_genuine(body) if body else (unread, RULE_CONFIDENCE)
        if body and correction and correction.genuine is not None:
            genuine, confidence = Decision(correction.genuine, "correction", "the rules file says so"), 1.0
        cells = partial(shown_cells, grid, (), ()) if grid else partial(_unread_cells, self.page, index)
        verdict = Analysis(index, genuine.value, confidence, cells=cells, decisions={"genuine": genuine})
        is_asked_for = index in self.selection.numbered
        if grid and body and (genuine.value or is_asked_for):
            return self._converted_table(verdict, grid, body, correction)
        return self._layout_converted(verdict) if is_asked_for else verdict

    def _converted_table(
        self, verdict: Analysis, grid: Grid, body: TableBody, correction: Correction | None
    ) -> Analysis:
        """From a table's body to its areas, the roles of its rows, and a relation for each of its parts."""
        index, found = verdict.index, segment(body)
        # Overruling is meant for the chosen tables, not for others in their cells.
        given = self._given if self._given and self.selection.may_choose(index) else {}
        if correction:
            given = given_decisions(correction.overruling(Options()), "correction") | given
        if given:
            found = overruled(body, found, given)
        numbers = range(len(found.parts)) if found.part_decisions else [None]
        parts = [with_row_roles(areas, self._rules) for areas in found.parts]
        if self._raw:
            self._unfinished[index] = grid, parts
            if grid.written.stats.depth:
                self._place(index, grid)  # It has to leave the cell around it before that is read.
            tables = tuple([raw_table(areas, number, index, self._rules) for areas, number in zip(parts, numbers)])
        else:
            place = self._place(index, grid)
            tables = tuple([build_table(areas, number, place, self._rules) for areas, number in zip(parts, numbers)])
        self._converted[index] = tuple(map(without_totals, tables)) if self._options.no_totals else tables
        decisions = {**verdict.decisions, **found.decisions}
        return Analysis(
            index, verdict.genuine, verdict.confidence, decisions["kind"].value, decisions["header_rows"].value,
            decisions["header_cols"].value, self._converted[index], partial(shown_cells, grid, found.parts, tables),
            decisions, dict(enumerate(found.part_decisions)),
        )  # fmt: skip

    def _layout_converted(self, verdict: Analysis) -> Analysis:
        """Convert a table that was judged to be layout, which stays the verdict. An empty one may have a caption."""
        index, grid = verdict.index, self.page.grid(verdict.index, even_layout=True)
        if grid and (body := body_of(grid, self._settings)):
            return self._converted_table(verdict, grid, body, self._correction(index, grid))
        if not grid or not grid.written.caption:
            return verdict
        caption, marks, context = grid.written.caption, grid.written.caption_marks, self.page.take(index, grid).context
        self._converted[index] = (Table((), (), index=index, caption=caption, caption_marks=marks, context=context),)
        return replace(verdict, kind="column-wise", parts=self._converted[index])

    def _correction(self, index: int, grid: Grid | None) -> Correction | None:
        if not self._corrections:
            return None
        selects = partial(self.page.is_selected, index)
        return correction_for_table(
            self._corrections, index, selects, lambda: grid or self.page.grid(index, even_layout=True)
        )


def _unread_cells(page: PageReader, index: int) -> Iterable[ShownCell]:
    """Only a report asks for these. A table past a limit has none to show.

    As a method of `_Run`, this would make a cycle that keeps the DOM until the garbage collector comes by.
    """
    with suppress(InputError):
        if grid := page.grid(index, even_layout=True):
            return shown_cells(grid, (), ())
    return ()
