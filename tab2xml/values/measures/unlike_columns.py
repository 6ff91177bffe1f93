"""Columns whose figures show that they are not the amounts of which a table's notice speaks. This needs no language."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import permutations

from tab2xml.model.table import NUMBER_TYPES, NUMBERS
from tab2xml.text.numbers import YEAR, has_digit
from tab2xml.values.evidence import TableEvidence, Typed
from tab2xml.values.measures.carry import decimal_places
from tab2xml.values.measures.figures import GROUPED, LARGEST_PERCENTAGE, LARGEST_RATIO, are_alike, are_within, pairs_of
from tab2xml.values.measures.quantities import Quantity
from tab2xml.values.measures.stated import Notice

_SAMPLE, _LEAST_RECORDS, _NEAREST_COLUMNS = 50, 3, 4
_WHOLE, _LARGEST_COUNT, _LEAST_AMOUNT, _MOST_SHARES = 100, 400, 3000, 10**11
_UNLIKE_TIMES = 15


class ColumnUnderNotices:
    def __init__(self, number: int, typed: Sequence[Typed], notices: Sequence[Notice], table: TableEvidence) -> None:
        self._number, self._typed, self._table = number, typed, table
        self._column, self._path, self._says = typed[number], table.hints[number].path, table.settings.headers.says
        self._measures = [each for notice in notices for each in notice.statement.measures]
        self._is_scaled = any(each.scale for each in self._measures)
        self._is_priced = not self._is_scaled and all(each.is_money for each in self._measures)

    def quantity(self, named: Quantity | None, *, is_beside_money: bool) -> Quantity | None:
        """What the column holds. Its header has `named` that, or nothing."""
        if named:
            if is_beside_money and self._is_counted_singly(named):
                return Quantity.ORDINAL
            return None if named is Quantity.RATIO and self._is_rate_of_money() else named
        if self._column.measures or YEAR.fullmatch(self._path[-1]):
            return None
        if self._column.unit:
            return Quantity.PER_UNIT if self._is_scaled and self._has_prices() else None
        if self._column.type == "integer" and self._numbers_rows():
            return Quantity.ORDINAL
        if self._is_scaled and (self._has_small_fractions() or self._is_reckoned_in_percent()):
            return Quantity.RATIO
        if self._is_scaled and is_beside_money and self._lacks_currency():
            return Quantity.ORDINAL
        return Quantity.COUNT if self._is_priced and self._has_counts() else None

    def _others(self) -> Iterator[tuple[int, Typed]]:
        for number, (column, hints) in enumerate(zip(self._typed[:_SAMPLE], self._table.hints)):
            if number != self._number and column.type in NUMBER_TYPES and hints.role == "value":
                yield number, column

    def _names_no_quantity(self, number: int) -> bool:
        settings = self._table.settings
        return not any(
            settings.quantities.of(step) or settings.statements.of(step) for step in self._table.hints[number].path
        )

    def _is_counted_singly(self, named: Quantity) -> bool:
        """Whether the scale is only for the money beside this column. No company has 100,000 million shares."""
        if named is not Quantity.SHARES:
            return named is Quantity.COUNT
        scales = [each.scale.factor or 1 for each in self._measures if each.scale]
        return not are_within(self._column, _MOST_SHARES // min(scales, default=1))

    def _is_rate_of_money(self) -> bool:
        """A "rate" of `1,384.50` in a table of prices, like the column beside it."""
        if not self._is_priced or are_within(self._column, _WHOLE):
            return False
        beside = [
            each
            for number, each in self._others()
            if abs(number - self._number) == 1 and self._names_no_quantity(number)
        ]
        return not beside or any(are_alike(self._column, each) for each in beside)

    def _has_prices(self) -> bool:
        """Only figures such as `$45.20`, beside amounts such as `$12,345`."""
        column = self._column
        if not self._table.settings.vocabulary.is_money(column.unit) or YEAR.search(" ".join(self._path)):
            return False
        places = {decimal_places(each) for each in column.values[:_SAMPLE] if isinstance(each, NUMBERS)}
        are_cents = places == {2} and are_within(column, LARGEST_RATIO)
        return are_cents and any(other.type == "integer" and other.unit == column.unit for _, other in self._others())

    def _numbers_rows(self) -> bool:
        """1, 2, 3 and so on, or codes such as `2110` beside amounts whose thousands are set off."""
        values, columns = self._column.values[:_SAMPLE], self._table.columns
        if len(values) < _LEAST_RECORDS:
            return False
        if values[0] == 1 and list(values) == list(range(1, len(values) + 1)):
            return True
        return {len(text) * text.isdigit() for text in columns[self._number][:_SAMPLE] if text} == {4} and any(
            len(text) == len("1,234") and GROUPED.match(text, 1)
            for number, other in self._others()
            if other.type == "integer"
            for text in columns[number][:_SAMPLE]
        )

    def _has_small_fractions(self) -> bool:
        """Only figures such as `45.2`, beside amounts such as `12,345`."""
        header = self._path[-1]
        if self._column.type != "decimal" or YEAR.search(header) or not are_within(self._column, LARGEST_PERCENTAGE):
            return False
        types = NUMBER_TYPES if any(each.is_percent for each in self._measures) else {"integer"}
        return not self._says("amounts", header) and any(
            other.type in types and not are_within(other, _LEAST_AMOUNT) and self._names_no_quantity(number)
            for number, other in self._others()
        )

    def _is_reckoned_in_percent(self) -> bool:
        """Whether it is one of the columns before it as a percentage of another, or the change between them."""
        if not are_within(self._column, LARGEST_RATIO):
            return False
        before = [other for number, other in self._others() if number < self._number][-_NEAREST_COLUMNS:]
        return any(self._is_percentage(part, whole) for part, whole in permutations(before, 2))

    def _is_percentage(self, part: Typed, whole: Typed) -> bool:
        offsets, records = {0, _WHOLE}, 0
        for values in zip(self._column.values[:_SAMPLE], part.values, whole.values):
            figures = [Decimal(each) for each in values if isinstance(each, NUMBERS)]
            if len(figures) == len(values) and all(figures):
                own, one, other = figures
                rounding = Decimal(10) ** -decimal_places(own)
                offsets = {each for each in offsets if abs(_WHOLE * one / other - each - own) <= rounding}
                # Where the whole is near 100, a difference is about as large as a percentage.
                records += abs(own) > rounding and abs(one - other - own) > rounding
                if not offsets or records == _LEAST_RECORDS:
                    break
        return bool(offsets) and records == _LEAST_RECORDS

    def _lacks_currency(self) -> bool:
        """Bare whole numbers, where other columns show a currency and tenths in every cell."""
        if self._column.type != "integer" or len(self._column.values) < _LEAST_RECORDS:
            return False
        is_money = self._table.settings.vocabulary.is_money
        return any(is_money(other.unit) and other.type == "decimal" for _, other in self._others()) and not any(
            is_money(other.unit) and other.type == "integer" for _, other in self._others()
        )

    def _has_counts(self) -> bool:
        """Only figures such as `180`, beside prices such as `12,500`."""
        header = " ".join(self._path)
        if self._column.type != "integer" or has_digit(header) or not are_within(self._column, _LARGEST_COUNT):
            return False
        larger = [self._is_dwarfed_by(other) for _, other in self._others()]
        return 2 * sum(larger) > len(larger) and not self._says("amounts", header)

    def _is_dwarfed_by(self, other: Typed) -> bool:
        pairs = pairs_of(self._column, other)
        return len(pairs) > 1 and all(0 < _UNLIKE_TIMES * own <= beside for own, beside in pairs)
