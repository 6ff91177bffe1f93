"""Figures that are unlike the others of their column or table, and may therefore have another measure."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import NUMBER_TYPES, NUMBERS, Measure
from tab2xml.text.numbers import DIGIT, YEAR, is_year
from tab2xml.values.evidence import TableEvidence, Typed
from tab2xml.values.measures.carry import carried_units, decimal_places
from tab2xml.values.measures.nearest import CellFigure
from tab2xml.values.measures.quantities import Quantity
from tab2xml.values.measures.statements import Notice, Statement

_ALIKE_TIMES, _UNLIKE_TIMES, _RECORDS_ADDED = 4, 15, 3
_ROUNDING = 20
"""Rounded parts miss their whole by at most one in so many."""
LARGEST_RATIO = 1000
_LARGEST_PERCENTAGE, _LEAST_AMOUNT, _MOST_SHARES = 150, 3000, 10**11
_SAMPLE, _WHOLE, _LARGEST_COUNT = 50, 100, 400
_GROUPED = lazy_pattern(r"\d[^\w\n-]\d\d\d")


def unlike_figures(
    number: int, column: Typed, statements: Sequence[Statement], table: TableEvidence
) -> dict[int, CellFigure]:
    """By record, those that show a unit of their own, are lent one, or look like another kind of quantity."""
    texts, own, shared = table.columns[number], column.measures, Measure(column.unit, column.scale)
    if not own and not _may_be_odd(column, "\n".join(texts)):
        return {}
    is_scaled = any(each.has_scale for each in statements)
    carried = carried_units(column, texts, table.hints[number], table, is_scaled) if own else {}
    places = {record: decimal_places(value) for record, value in enumerate(column.values) if isinstance(value, NUMBERS)}
    odd = _odd_figures(column, texts, places)
    return {
        record: CellFigure(own.get(record, shared), carried.get(record), places[record] > 0, odd.get(record))
        for record in own.keys() | carried.keys() | odd.keys()
    }


def quantity_by_figures(
    number: int, typed: Sequence[Typed], notices: Sequence[Notice], table: TableEvidence
) -> Quantity | None:
    """What a column holds, if its figures are unlike the amounts that the table's scale is for."""
    if _are_small_fractions(number, typed, notices, table):
        return Quantity.RATIO
    if _are_counts_beside_prices(number, typed, notices, table):
        return Quantity.COUNT
    return Quantity.PER_UNIT if _are_prices(number, typed, notices, table) else None


def _are_counts_beside_prices(
    number: int, typed: Sequence[Typed], notices: Sequence[Notice], table: TableEvidence
) -> bool:
    """Whether a column holds only figures such as `180` beside prices such as `12,500`, whose currency it lacks."""
    column, header = typed[number], " ".join(table.hints[number].path)
    if column.type != "integer" or column.unit or column.measures or not header or DIGIT.search(header):
        return False
    if not _state_prices(notices) or not _are_within(column, _LARGEST_COUNT):
        return False
    beside = [
        each for each, hints in zip(typed[:_SAMPLE], table.hints) if hints.role == "value" and each.type in NUMBER_TYPES
    ]
    return not table.settings.headers.says("amounts", header) and 2 * sum(
        _dwarfs(each, column) for each in beside
    ) >= len(beside)


def _dwarfs(one: Typed, other: Typed) -> bool:
    pairs = [
        (a, b) for a, b in zip(one.values[:_SAMPLE], other.values) if isinstance(a, NUMBERS) and isinstance(b, NUMBERS)
    ]
    return len(pairs) > 1 and all(0 < _UNLIKE_TIMES * b <= a for a, b in pairs)


def _are_small_fractions(number: int, typed: Sequence[Typed], notices: Sequence[Notice], table: TableEvidence) -> bool:
    """Whether a column holds only figures such as `45.2` beside amounts such as `12,345`, whose scale it then lacks."""
    column, path, settings = typed[number], table.hints[number].path, table.settings
    if column.type != "decimal" or column.unit or column.measures or not path or YEAR.search(path[-1]):
        return False
    if not any(each.statement.has_scale for each in notices) or not _are_within(column, _LARGEST_PERCENTAGE):
        return False
    types = NUMBER_TYPES if any(each.statement.has_percent for each in notices) else {"integer"}
    return not settings.headers.says("amounts", path[-1]) and any(
        other.type in types
        and hints.role == "value"
        and not _are_within(other, _LEAST_AMOUNT)
        and not any(settings.quantities.of(step) or settings.statements.of(step) for step in hints.path)
        for other, hints in zip(typed[:_SAMPLE], table.hints)
    )


def _are_prices(number: int, typed: Sequence[Typed], notices: Sequence[Notice], table: TableEvidence) -> bool:
    """Whether a column holds only figures such as `$45.20` beside amounts such as `$12,345`, whose scale it lacks."""
    column, path = typed[number], table.hints[number].path
    if column.type != "decimal" or not table.settings.vocabulary.is_money(column.unit) or YEAR.search(" ".join(path)):
        return False
    places = {decimal_places(each) for each in column.values[:_SAMPLE] if isinstance(each, NUMBERS)}
    if places != {2} or not any(each.statement.has_scale for each in notices) or not _are_within(column, LARGEST_RATIO):
        return False
    return any(other.type == "integer" and other.unit == column.unit for other in typed[:_SAMPLE])


def is_rate_of_money(number: int, typed: Sequence[Typed], notices: Sequence[Notice], table: TableEvidence) -> bool:
    """Whether a "rate" is a price like the column beside it, in a table of prices."""
    if not _state_prices(notices):
        return False
    beside = [each for each in (number - 1, number + 1) if 0 <= each < len(typed) and typed[each].type in NUMBER_TYPES]
    named = [each for each in beside if not any(map(table.settings.quantities.of, table.hints[each].path))]
    return not _are_within(typed[number], _WHOLE) and (
        not named or any(are_alike(typed[number], typed[each]) for each in named)
    )


def _state_prices(notices: Sequence[Notice]) -> bool:
    """Whether they give a currency and nothing else."""
    return bool(notices) and all(
        each.is_money and not each.scale for notice in notices for each in notice.statement.measures
    )


def are_no_shares(column: Typed, others: Sequence[Typed]) -> bool:
    """Whether a column has whole numbers past 100 beside columns of percentages, as the size of a sample has."""
    if column.type != "integer" or _are_within(column, _WHOLE):
        return False
    return any(_are_within(other, _WHOLE) for other in others[:_SAMPLE] if other.type in NUMBER_TYPES)


def are_counted_singly(column: Typed, quantity: Quantity, notices: Sequence[Notice]) -> bool:
    """Whether a table's scale is only for the money beside this column. No company has 100,000 million shares."""
    if quantity is not Quantity.SHARES:
        return quantity is Quantity.COUNT
    scales = [stated.scale.factor or 1 for each in notices for stated in each.statement.measures if stated.scale]
    return not _are_within(column, _MOST_SHARES // min(scales, default=1))


def _are_within(column: Typed, limit: int) -> bool:
    return all(-limit <= each <= limit for each in column.values[:_SAMPLE] if isinstance(each, NUMBERS))


def _may_be_odd(column: Typed, joined: str) -> bool:
    """A quick test of whether `_odd_figures` may find any."""
    return bool(_GROUPED.search(joined) and (column.type == "decimal" or YEAR.search(joined)))


def _odd_figures(column: Typed, texts: Sequence[str], places: Mapping[int, int]) -> dict[int, Quantity]:
    """Among rounded amounts, `$6.07` is a price. Among thousands so is `6.07`; `12.4` is a ratio, `2024` a year."""
    rounded = [record for record, decimals in places.items() if decimals < 2]
    if 2 * len(rounded) <= len(places):
        return {}
    whole = [record for record in rounded if not places[record]]
    are_grouped = any(_GROUPED.search(texts[record]) for record in whole)
    odd = {record: Quantity.ORDINAL for record in whole if is_year(texts[record])} if are_grouped else {}
    # Accounts in tenths may write `1,200` for `1,200.0`, and those in whole numbers a tiny amount as `0.3`.
    are_whole = are_grouped and not any(_GROUPED.search(texts[record]) for record in rounded if places[record])
    sizes = {record: abs(Decimal(str(column.values[record]))) for record in places.keys() - whole}
    are_whole = are_whole and any(size >= 1 for size in sizes.values())
    for record, size in sizes.items():
        if places[record] > 1 and size < LARGEST_RATIO and (are_grouped or record in column.measures):
            odd[record] = Quantity.PER_UNIT
        elif are_whole and size <= _LARGEST_PERCENTAGE and record not in column.measures:
            odd[record] = Quantity.RATIO
    return odd


def are_alike(one: Typed, other: Typed) -> bool:
    """Whether two columns' figures are rounded alike, and of about one size in each record."""
    pairs = zip(one.values[:_SAMPLE], other.values)
    figures = [
        (abs(Decimal(a)), abs(Decimal(b))) for a, b in pairs if isinstance(a, NUMBERS) and isinstance(b, NUMBERS)
    ]
    places = {max(map(decimal_places, column)) for column in zip(*figures)}
    return len(places) < 2 and all(max(pair) <= _ALIKE_TIMES * min(pair) for pair in figures)


def parts_of(whole: Typed, beside: Sequence[Typed]) -> int:
    """How many of these columns, from the first on, add up to the whole. 0 if none do."""
    rests = wanted = _figures(whole)
    for count, column in enumerate(beside[:_SAMPLE], 1):
        rests = [rest - figure for rest, figure in zip(rests, _figures(column))]
        if count > 1 and all(abs(rest) * _ROUNDING <= abs(figure) for rest, figure in zip(rests, wanted)):
            return count
    return 0


def _figures(column: Typed) -> list[Decimal]:
    return [Decimal(each if isinstance(each, NUMBERS) else 0) for each in column.values[:_RECORDS_ADDED]]
