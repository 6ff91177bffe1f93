"""Gives each column of numbers its unit and scale, or each of its values where they differ."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from operator import attrgetter

from tab2xml.model.memo import cached
from tab2xml.model.table import NUMBER_TYPES, NUMBERS, Measure
from tab2xml.text.numbers import YEAR, is_year
from tab2xml.values.evidence import TableEvidence, Typed
from tab2xml.values.measures.carry import decimal_places
from tab2xml.values.measures.figures import LARGEST_RATIO, are_no_shares, unlike_figures
from tab2xml.values.measures.nearest import CellFigure, Clue, ColumnClues, Row, nearest_measure
from tab2xml.values.measures.notices import document_notice, notices_of, twin_notice
from tab2xml.values.measures.quantities import Quantity, for_counted, is_excepted
from tab2xml.values.measures.rows import is_bare_currency, label_statements
from tab2xml.values.measures.stated import Notice, Origin, Statement
from tab2xml.values.measures.subjects import Subjects
from tab2xml.values.measures.unit_cells import (
    alternating_units,
    bare_unit,
    unit_columns,
    unit_rows,
    units_in_style_of_others,
)
from tab2xml.values.measures.unlike_columns import ColumnUnderNotices

_SAMPLE = 50
_LABELS_SAMPLED = 10
_STATEMENT, _HAS_SCALE = attrgetter("statement"), attrgetter("has_scale")


def with_measures(typed: list[Typed], table: TableEvidence) -> list[Typed]:
    numeric = [number for number, column in enumerate(typed) if column.type in NUMBER_TYPES]
    if not numeric:
        return typed
    measures = _TableMeasures(typed, numeric, table)
    measured = list(typed)
    for number in numeric:
        measured[number] = measures.of_column(number)
    return measured


def with_each_measure(column: Typed, measures: Mapping[int, Measure]) -> Typed:
    """The column with these measures for its numbers. It states a unit or a scale only if they all have it."""
    distinct = set(measures.values())
    units, scales = {each.unit for each in distinct}, {each.scale for each in distinct}
    shared = Measure(units.pop() if len(units) == 1 else None, scales.pop() if len(scales) == 1 else None)
    own = {record: each for record, each in measures.items() if each != shared} if len(distinct) > 1 else {}
    return Typed(column.type, column.values, shared.unit, shared.scale, own, column.reason)


class _TableMeasures:
    def __init__(self, typed: Sequence[Typed], numeric: Sequence[int], table: TableEvidence) -> None:
        self._typed, self._numeric, self._table, self._settings = typed, numeric, table, table.settings
        self._notices = notices_of(table)
        if self._notices and any(self._shows_money(typed[number]) for number in numeric):
            # Beside amounts, "and their useful lives (in years)" speaks of one column, and nothing tells which.
            self._notices = [
                each for each in self._notices if each.statement.is_of_amounts or each.statement.measures[0].is_percent
            ]
        self._notices_by_column = (
            Subjects(typed, numeric, table).notices_by_column(self._notices) if self._notices else {}
        )
        self._labels = [number for number in reversed(table.label_numbers()) if number not in numeric]
        self._by_label = [
            {**table.hints[number].footnotes, **label_statements(table.columns[number], table)}
            for number in self._labels
        ]
        self._unit_columns = unit_columns(typed, table)
        self._has_scale = bool(self._notices) and any(each.statement.has_scale for each in self._notices)
        self._labels_state = any(self._by_label)
        self._is_silent = not (self._notices or self._unit_columns or self._labels_state)
        """Nothing but headers and cells can give a measure."""
        self._rows_by_exceptions: dict[str, dict[int, Row]] = {}
        self._known_clues: dict[tuple[object, ...], ColumnClues] = {}

    def of_column(self, number: int) -> Typed:
        column, table = self._typed[number], self._table
        if column.unit == "%" or (column.unit and column.scale):
            return column
        hints = table.hints[number]
        stated = list(map(self._settings.statements.of, hints.path))
        if hints.footnotes:
            stated = [own or hints.footnotes.get(step) for step, own in zip(hints.path, stated)]
        if stated and not stated[-1] and (len(stated) > 1 or hints.path[-1][:1] == "1"):
            stated[-1] = bare_unit(hints.path, table)
        if any(step[-2:-1] == " " for step in hints.path):
            stated = [own or alike for own, alike in zip(stated, units_in_style_of_others(hints.path, table))]
        if len(stated) > 1 and stated[0] and self._is_traded(hints.path, stated[0]):
            stated[0] = None
        is_stated = any(stated)
        if hints.role != "value":
            return self._measured(number, stated, [], {}) if is_stated or column.measures else column
        units = self._unit_columns.get(number) or unit_rows(column, stated, table)
        if self._is_silent and not (is_stated or units or column.unit or column.measures or self._is_accounts):
            return column
        if is_stated and not units:
            units = alternating_units(stated[-1], table)
        nearer = [*filter(None, stated), *set(units.values())] if units else list(filter(None, stated))
        notices = self._notices_for(number, nearer)
        if notices and not column.unit and not column.measures and self._currency and self._names_accounts(number):
            notices = [*notices, Notice(self._currency, Origin.OTHER_COLUMNS)]
        if notices or nearer or column.measures or self._labels_state:
            return self._measured(number, stated, notices, units)
        return column

    def _is_traded(self, path: Sequence[str], first: Statement) -> bool:
        """`EUR` over "Buy" and "Sell" is what is priced, and not the price."""
        return first.is_whole and is_bare_currency(first) and self._settings.headers.says("trades", path[-1])

    def _measured(
        self, number: int, stated: list[Statement | None], notices: list[Notice], units: Mapping[int, Statement]
    ) -> Typed:
        column, texts, hints = self._typed[number], self._table.columns[number], self._table.hints[number]
        has_own_measure = hints.role == "value" and bool(stated) and stated[-1] and not stated[-1].is_whole
        if not has_own_measure and all(map(is_year, filter(None, texts[:_SAMPLE]))):
            return column
        statements = [*filter(None, stated), *map(_STATEMENT, notices), *set(units.values())]
        exceptions, may_differ, has_percent = "", bool(column.measures), False
        for each in statements:
            exceptions += each.exceptions
            may_differ, has_percent = may_differ or each.is_of_amounts, has_percent or each.has_percent
        clues = self._clues(number, stated, notices, exceptions, has_percent)
        may_differ = may_differ and len(texts) <= self._settings.most_rows_of_quantities
        by_row = hints.role == "value" and (may_differ or units or self._labels_state)
        rows = self._rows(exceptions) if by_row else {}
        if units:
            # A row of units is further from a value than its own label is.
            own = () if number in self._unit_columns else {at for at, row in rows.items() if _states_measure(row[0])}
            rows = rows | {
                at: (Clue(Origin.UNIT_CELL, each), *rows.get(at, ())) for at, each in units.items() if at not in own
            }
        figures = (
            unlike_figures(number, column, statements, self._table)
            if column.measures or (by_row and may_differ)
            else {}
        )
        column = self._with_measures(column, clues, rows, figures)
        if clues.sources:
            column.reason += f"; measure from {', '.join(clues.sources)}"
        return column

    def _with_measures(
        self, column: Typed, clues: ColumnClues, rows: Mapping[int, Row], figures: Mapping[int, CellFigure]
    ) -> Typed:
        """Only records with a figure or a row of their own are looked at one by one."""
        table, values = self._table, column.values
        shown = Measure(column.unit, column.scale)
        usual, measures = nearest_measure(CellFigure(shown), (), clues, table), {}
        for record in sorted({*rows, *figures}) if rows or figures else ():
            if isinstance(value := values[record], NUMBERS):
                figure = figures.get(record) or CellFigure(shown, None, decimal_places(value) > 0)
                measures[record] = nearest_measure(figure, rows.get(record, ()), clues, table)
        if not measures or set(measures.values()) == {usual}:
            return Typed(column.type, values, usual.unit, usual.scale, {}, column.reason)
        others = {record: usual for record, value in enumerate(values) if isinstance(value, NUMBERS)}
        return with_each_measure(column, others | measures)

    def _notices_for(self, number: int, nearer: Sequence[Statement]) -> list[Notice]:
        """The document is read only for amounts of money that nothing nearer gives a scale."""
        column, notices = self._typed[number], self._notices_by_column.get(number, self._notices)
        if column.scale or self._has_scale or any(map(_HAS_SCALE, nearer)):
            return notices
        if self._shows_money(column) or (not nearer and not notices and self._is_accounts):
            wide = (None if notices or not self._is_accounts else twin_notice(self._table)) or document_notice(
                self._table
            )
            return [*notices, wide] if wide else notices
        return notices

    @cached
    def _currency(self) -> Statement | None:
        """The only currency that the table's cells show. A column whose first row is empty has no `$` of its own."""
        columns = [self._typed[number] for number in self._numeric]
        shown = {each.unit for each in columns} | {own.unit for each in columns for own in each.measures.values()}
        currencies = list(filter(self._settings.vocabulary.is_money, shown))
        return self._settings.statements.of(currencies[0] or "") if len(currencies) == 1 else None

    def _names_accounts(self, number: int) -> bool:
        """Whether a column without a currency is money: by its header, as another year's column, or by a `$ —`."""
        path, texts = self._table.hints[number].path, self._table.columns[number]
        if path and (self._settings.headers.says("accounts", path[-1]) or (is_year(path[-1]) and self._is_by_year)):
            return True
        return any(text and self._settings.vocabulary.is_currency(text[0]) for text in texts[:_LABELS_SAMPLED])

    @cached
    def _is_by_year(self) -> bool:
        """Whether the columns are years under one header, and only the first row of one shows the currency."""
        paths = [self._table.hints[number].path for number in self._numeric]
        is_alike = all(path and is_year(path[-1]) and path[:-1] == paths[0][:-1] for path in paths)
        return is_alike and self._is_accounts

    def _shows_money(self, column: Typed) -> bool:
        is_money = self._settings.vocabulary.is_money
        return any(is_money(own.unit) for own in column.measures.values()) if column.measures else is_money(column.unit)

    @cached
    def _is_accounts(self) -> bool:
        if self._table.accounting or not self._labels:
            return self._table.accounting
        return self._settings.headers.says("accounts", " ".join(self._table.columns[self._labels[0]][:_LABELS_SAMPLED]))

    def _clues(
        self, number: int, stated: list[Statement | None], notices: list[Notice], exceptions: str, has_percent: bool
    ) -> ColumnClues:
        column, path = self._typed[number], self._table.hints[number].path
        # `.456` under `FG%` is no percentage, nor is `12,400` under a title that speaks of them.
        figures = [each for each in column.values[:_SAMPLE] if isinstance(each, NUMBERS)] if has_percent else []
        are_proportions = bool(figures) and all(0 <= each <= 1 and decimal_places(each) == 3 for each in figures)
        are_others = bool(figures and notices) and (
            self._shows_percent or max(figures) >= LARGEST_RATIO or self._are_counts(number)
        )
        headers: list[Clue] = []
        for text, own in zip(reversed(path), reversed(stated)):
            if not (own and own.is_several_headers):
                is_named = bool(exceptions) and is_excepted(exceptions, text)
                own = _without_percent(own) if are_proportions else own
                quantity = self._settings.quantities.of(text)
                # Under "Ordinary shares", "Amount" is money.
                if quantity is Quantity.SHARES and headers and self._settings.headers.says("amounts", path[-1]):
                    quantity = None
                if notices and not headers and (quantity or not any(stated)):
                    under = ColumnUnderNotices(number, self._typed, notices, self._table)
                    quantity = under.quantity(quantity, is_beside_money=bool(self._currency))
                headers.append(Clue(Origin.HEADER, own, quantity, is_named))
        if path and not path[-1].isascii():
            vocabulary = self._settings.vocabulary
            notices = [Notice(for_counted(each, path[-1], vocabulary), origin) for each, origin in notices]
        names_money = self._labels_state and self._settings.headers.says("amounts", self._table.hints[number].header)
        among_money = self._shows_money(column)
        key = tuple(headers), tuple(notices), are_others, among_money, names_money
        if not (clues := self._known_clues.get(key)):
            outer = [Clue(origin, _without_percent(each) if are_others else each) for each, origin in notices]
            clues = self._known_clues[key] = ColumnClues(headers, outer, among_money, names_money)
        return clues

    def _are_counts(self, number: int) -> bool:
        """A year's column is like the other years', however large its percentages."""
        path = self._table.hints[number].path
        return not YEAR.search(" ".join(path)) and are_no_shares(self._typed[number], self._typed)

    @cached
    def _shows_percent(self) -> bool:
        """Where some cells show `%`, a title's `%` is not for the others."""
        columns = [self._typed[number] for number in self._numeric]
        return any(each.unit == "%" or ("%", None) in each.measures.values() for each in columns)

    def _rows(self, exceptions: str) -> dict[int, Row]:
        """For each record whose labels say anything, what they say."""
        if exceptions not in self._rows_by_exceptions:
            rows = self._rows_by_exceptions[exceptions] = {}
            for number, stated in zip(self._labels, self._by_label):
                clues = self._label_clues(number, stated, exceptions)
                for record, label in enumerate(self._table.columns[number]) if clues else ():
                    if label in clues:
                        rows[record] = (*rows.get(record, ()), clues[label])
        return self._rows_by_exceptions[exceptions]

    def _label_clues(self, number: int, stated: Mapping[str, Statement], exceptions: str) -> dict[str, Clue]:
        labels, quantity_of = self._table.columns[number], self._settings.quantities.of
        origin = Origin.SECTION if self._table.hints[number].role == "group" else Origin.LABEL
        clues = {}
        distinct = set(labels)
        for label in distinct:
            quantity = quantity_of(label)
            # Among other initials, `P` and `N` name no statistic.
            if quantity and len(label) == 1 and 2 * sum(len(each) == 1 for each in distinct) > len(distinct):
                quantity = None
            # Beside a column of shares, a row such as "Shares issued" also has what was paid for them.
            if quantity and quantity is Quantity.SHARES and self._has_column_of_shares:
                quantity = None
            is_named = bool(exceptions) and is_excepted(exceptions, label)
            if quantity or is_named or label in stated:
                clues[label] = Clue(origin, stated.get(label), quantity, is_named)
        return clues

    @cached
    def _has_column_of_shares(self) -> bool:
        names = [step for number in self._numeric for step in self._table.hints[number].path[-1:]]
        return Quantity.SHARES in map(self._settings.quantities.of, names)


def _states_measure(clue: Clue) -> bool:
    """Whether a row's label has both a unit and a scale."""
    statement = clue.statement if clue.source is Origin.LABEL else None
    return bool(statement and statement.measures[0].scale and statement.measures[0].unit)


def _without_percent(statement: Statement | None) -> Statement | None:
    if not statement or not statement.has_percent:
        return statement
    others = [each for each in statement.measures if not each.is_percent]
    return replace(statement, measures=others) if others else None
