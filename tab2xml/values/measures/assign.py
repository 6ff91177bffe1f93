"""Gives each column of numbers its unit and scale, or each of its values where they differ."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cached_property

from tab2xml.model.table import Measure
from tab2xml.text.numbers import is_year
from tab2xml.values.evidence import TableEvidence, Typed
from tab2xml.values.measures.carry import NUMBERS, carried_units, decimal_places
from tab2xml.values.measures.nearest import CellFigure, Clue, ColumnClues, nearest_measure
from tab2xml.values.measures.notices import document_notice, notices_of
from tab2xml.values.measures.quantities import Quantity, is_excepted
from tab2xml.values.measures.rows import label_statements
from tab2xml.values.measures.statements import Notice, Origin, Statement
from tab2xml.values.measures.unit_cells import alternating_units, unit_columns, unit_rows

NUMBER_TYPES = ("integer", "decimal")
_SAMPLE = 50
_LABELS_SAMPLED = 10
_LARGEST_RATIO = 1000


def with_measures(typed: list[Typed], table: TableEvidence) -> list[Typed]:
    numeric = [number for number, column in enumerate(typed) if column.type in NUMBER_TYPES]
    if not numeric:
        return typed
    measures = _TableMeasures(typed, numeric, table)
    return [measures.of_column(number) if each.type in NUMBER_TYPES else each for number, each in enumerate(typed)]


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
        self._labels = [number for number in reversed(table.label_numbers()) if number not in numeric]
        self._by_label = [label_statements(table.columns[number], table) for number in self._labels]
        self._unit_columns = unit_columns(typed, table)
        self._rows_by_exceptions: dict[str, list[tuple[Clue, ...]]] = {}

    def of_column(self, number: int) -> Typed:
        column, table = self._typed[number], self._table
        if column.unit == "%" or (column.unit and column.scale):
            return column
        hints = table.hints[number]
        stated = list(map(self._settings.statements.of, hints.path))
        if hints.role != "value":
            return self._measured(number, stated, [], {}) if any(stated) or column.measures else column
        units = self._unit_columns.get(number) or unit_rows(column, table)
        if any(stated):
            units = units or alternating_units(stated[-1], table)
        notices = self._notices_for(column, [*stated, *set(units.values())])
        if notices and not column.unit and not column.measures:
            notices = notices + self._currency_of_others(hints.path)
        if notices or units or column.measures or any(stated) or any(self._by_label):
            return self._measured(number, stated, notices, units)
        return column

    def _measured(
        self, number: int, stated: list[Statement | None], notices: list[Notice], units: Mapping[int, Statement]
    ) -> Typed:
        column, texts, hints = self._typed[number], self._table.columns[number], self._table.hints[number]
        has_own_measure = hints.role == "value" and bool(stated) and stated[-1] and not stated[-1].is_whole
        if not has_own_measure and all(map(is_year, filter(None, texts[:_SAMPLE]))):
            return column
        statements = [*filter(None, stated), *(each.statement for each in notices), *set(units.values())]
        exceptions = " ".join([each.exceptions for each in statements if each.exceptions])
        clues = self._clues(number, stated, notices, exceptions)
        may_differ = bool(column.measures) or any(each.is_of_amounts for each in statements)
        is_short = len(texts) <= self._settings.most_rows_of_quantities
        by_row = hints.role == "value" and (units or any(self._by_label) or (is_short and may_differ))
        rows = self._rows(exceptions) if by_row else [()] * len(texts)
        if column.measures or (by_row and (units or any(rows) or _has_unlike_figures(column, texts))):
            is_scaled = any(each.scale for statement in statements for each in statement.measures)
            column = with_each_measure(column, self._by_record(number, clues, rows, units, is_scaled))
        else:
            unit, scale = nearest_measure(CellFigure(Measure(column.unit, column.scale)), (), clues, self._table)
            column = column._replace(unit=unit, scale=scale)
        return (
            column._replace(reason=f"{column.reason}; measure from {', '.join(clues.sources)}")
            if clues.sources
            else column
        )

    def _notices_for(self, column: Typed, nearer: Sequence[Statement | None]) -> list[Notice]:
        """The document is read only for amounts of money that nothing nearer gives a scale."""
        notices = self._notices
        statements = [*filter(None, nearer), *(each.statement for each in notices)]
        if column.scale or any(each.scale for statement in statements for each in statement.measures):
            return notices
        if self._shows_money(column) or (not statements and self._is_accounts):
            wide = document_notice(self._table)
            return [*notices, wide] if wide else notices
        return notices

    def _currency_of_others(self, path: Sequence[str]) -> list[Notice]:
        """A column of amounts whose first row is empty has no `$` of its own."""
        columns = [self._typed[number] for number in self._numeric]
        shown = {each.unit for each in columns} | {own.unit for each in columns for own in each.measures.values()}
        currencies = [
            self._settings.statements.of(unit) for unit in shown if unit and self._settings.vocabulary.is_money(unit)
        ]
        is_amount = len(currencies) == 1 and self._settings.headers.says("accounts", " ".join(path[-1:]))
        return [Notice(each, Origin.OTHER_COLUMNS) for each in currencies if each and is_amount]

    def _shows_money(self, column: Typed) -> bool:
        units = {each.unit for each in column.measures.values()} if column.measures else (column.unit,)
        return any(map(self._settings.vocabulary.is_money, units))

    @cached_property
    def _is_accounts(self) -> bool:
        labels = [" ".join(self._table.columns[number][:_LABELS_SAMPLED]) for number in self._labels[:1]]
        return self._table.accounting or any(self._settings.headers.says("accounts", text) for text in labels)

    def _clues(
        self, number: int, stated: list[Statement | None], notices: list[Notice], exceptions: str
    ) -> ColumnClues:
        column, path = self._typed[number], self._table.hints[number].path
        has_percent = any(
            each.is_percent
            for statement in (*stated, *(each.statement for each in notices))
            if statement
            for each in statement.measures
        )
        figures = [each for each in column.values[:_SAMPLE] if isinstance(each, NUMBERS)] if has_percent else []
        # `.456` under `FG%` is no percentage, nor is `12,400` under a title that speaks of them.
        are_proportions = has_percent and all(decimal_places(each) == 3 and 0 <= each <= 1 for each in figures)
        are_others = has_percent and (
            self._shows_percent or not all(-_LARGEST_RATIO < each < _LARGEST_RATIO for each in figures)
        )
        quantity_of = self._settings.quantities.of
        headers = [
            Clue(
                Origin.HEADER,
                _without_percent(own) if are_proportions else own,
                quantity_of(text),
                is_excepted(exceptions, text),
            )
            for text, own in zip(reversed(path), reversed(stated))
            if not (own and own.is_several_headers)
        ]
        outer = [
            Clue(each.source, _without_percent(each.statement) if are_others else each.statement) for each in notices
        ]
        names_money = any(self._by_label) and self._settings.headers.says("amounts", " ".join(path[-1:]))
        return ColumnClues(headers, outer, self._shows_money(column), names_money)

    @cached_property
    def _shows_percent(self) -> bool:
        """Where some cells show `%`, a title's `%` is not for the others."""
        columns = [self._typed[number] for number in self._numeric]
        return any(each.unit == "%" or ("%", None) in each.measures.values() for each in columns)

    def _rows(self, exceptions: str) -> list[tuple[Clue, ...]]:
        """For each record, what its labels say, nearest first."""
        if exceptions not in self._rows_by_exceptions:
            columns = list(map(self._label_clues, self._labels, self._by_label, [exceptions] * len(self._labels)))
            rows = [tuple(filter(None, clues)) for clues in zip(*columns)]
            self._rows_by_exceptions[exceptions] = rows or [()] * len(self._table.columns[0])
        return self._rows_by_exceptions[exceptions]

    def _label_clues(self, number: int, stated: Mapping[str, Statement], exceptions: str) -> Iterable[Clue | None]:
        labels, quantity_of = self._table.columns[number], self._settings.quantities.of
        source = Origin.SECTION if self._table.hints[number].role == "group" else Origin.LABEL
        clues = {}
        for label in set(labels) - {""}:
            quantity = quantity_of(label)
            # Beside a column of shares, a row such as "Shares issued" also has what was paid for them.
            quantity = None if quantity is Quantity.SHARES and self._has_column_of_shares else quantity
            clue = Clue(source, stated.get(label), quantity, is_excepted(exceptions, label))
            if any(clue[1:]):
                clues[label] = clue
        return map(clues.get, labels)

    @cached_property
    def _has_column_of_shares(self) -> bool:
        names = [step for number in self._numeric for step in self._table.hints[number].path[-1:]]
        return Quantity.SHARES in map(self._settings.quantities.of, names)

    def _by_record(
        self,
        number: int,
        clues: ColumnClues,
        rows: Sequence[tuple[Clue, ...]],
        units: Mapping[int, Statement],
        is_scaled: bool,
    ) -> dict[int, Measure]:
        column, table = self._typed[number], self._table
        texts, own, shared = table.columns[number], column.measures, Measure(column.unit, column.scale)
        carried = carried_units(column, texts, table.hints[number], table, is_scaled) if own else {}
        places = {
            record: decimal_places(value) for record, value in enumerate(column.values) if isinstance(value, NUMBERS)
        }
        odd = _odd_figures(column, texts, places)
        measures, known = {}, dict[tuple[object, ...], Measure]()
        for record, decimals in places.items():
            row = (Clue(Origin.UNIT_CELL, units[record]), *rows[record]) if record in units else rows[record]
            key = own.get(record, shared), carried.get(record), decimals > 0, odd.get(record), row
            if key not in known:
                known[key] = nearest_measure(CellFigure(*key[:4]), row, clues, table)
            measures[record] = known[key]
        return measures


def _without_percent(statement: Statement | None) -> Statement | None:
    if not statement or not any(each.is_percent for each in statement.measures):
        return statement
    others = [each for each in statement.measures if not each.is_percent]
    return replace(statement, measures=others) if others else None


def _has_unlike_figures(column: Typed, texts: Sequence[str]) -> bool:
    """A quick test of whether `_odd_figures` may find any."""
    if column.type == "integer":
        return any(map(is_year, texts))
    return len({text[::-1].find(".") for text in texts if text}) > 1


def _odd_figures(column: Typed, texts: Sequence[str], places: Mapping[int, int]) -> dict[int, Quantity]:
    """Among rounded amounts, `$6.07` is a price. Where they are grouped, so is `6.07`, and `2024` is a year."""
    rounded = [record for record, decimals in places.items() if decimals < 2]
    if 2 * len(rounded) <= len(places):
        return {}
    are_grouped = any("," in texts[record] and not places[record] for record in rounded)
    odd = {record: Quantity.ORDINAL for record in rounded if is_year(texts[record])} if are_grouped else {}
    for record in places.keys() - rounded:
        is_small = isinstance(value := column.values[record], Decimal) and abs(value) < _LARGEST_RATIO
        if is_small and (are_grouped or record in column.measures):
            odd[record] = Quantity.PER_UNIT
    return odd
