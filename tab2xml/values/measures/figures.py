"""Figures that are unlike the others of their column, and may therefore have another measure."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import NUMBER_TYPES, NUMBERS, Measure
from tab2xml.text.numbers import YEAR, is_year
from tab2xml.values.evidence import TableEvidence, Typed
from tab2xml.values.measures.carry import carried_units, decimal_places
from tab2xml.values.measures.nearest import CellFigure
from tab2xml.values.measures.quantities import Quantity
from tab2xml.values.measures.stated import Statement

_ALIKE_TIMES, _RECORDS_ADDED = 4, 3
_ROUNDING = 20
"""Rounded parts miss their whole by at most one in so many."""
LARGEST_RATIO, LARGEST_PERCENTAGE = 1000, 150
_SAMPLE, _WHOLE = 50, 100
GROUPED = lazy_pattern(r"[.,' \xa0\u202f](?<=\d.)\d\d\d(?![.,]?\d)")
"""The last thousands of a whole number."""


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


def are_no_shares(column: Typed, others: Sequence[Typed]) -> bool:
    """Whether a column has whole numbers past 100 beside columns of percentages, as the size of a sample has."""
    if column.type != "integer" or are_within(column, _WHOLE):
        return False
    return any(are_within(other, _WHOLE) for other in others[:_SAMPLE] if other.type in NUMBER_TYPES)


def are_within(column: Typed, limit: int) -> bool:
    return all(-limit <= each <= limit for each in column.values[:_SAMPLE] if isinstance(each, NUMBERS))


def _may_be_odd(column: Typed, joined: str) -> bool:
    """A quick test of whether `_odd_figures` may find any."""
    return bool(GROUPED.search(joined) and (column.type == "decimal" or YEAR.search(joined)))


def _odd_figures(column: Typed, texts: Sequence[str], places: Mapping[int, int]) -> dict[int, Quantity]:
    """Among rounded amounts, `$6.07` is a price. Among thousands so is `6.07`; `12.4` is a ratio, `2024` a year."""
    rounded = [record for record, decimals in places.items() if decimals < 2]
    if 2 * len(rounded) <= len(places):
        return {}
    whole = [record for record in rounded if not places[record]]
    are_grouped = any(GROUPED.search(texts[record]) for record in whole)
    odd = {record: Quantity.ORDINAL for record in whole if is_year(texts[record])} if are_grouped else {}
    # Accounts in tenths may write `1,200` for `1,200.0`, and those in whole numbers a tiny amount as `0.3`.
    sizes = {record: abs(Decimal(str(column.values[record]))) for record in places.keys() - whole}
    are_whole = are_grouped and 1 <= max(sizes.values(), default=0) < LARGEST_RATIO
    for record, size in sizes.items():
        if places[record] > 1 and size < LARGEST_RATIO and (are_grouped or record in column.measures):
            odd[record] = Quantity.PER_UNIT
        elif are_whole and size <= LARGEST_PERCENTAGE and record not in column.measures:
            odd[record] = Quantity.RATIO
    return odd


def pairs_of(one: Typed, other: Typed) -> list[tuple[Decimal, Decimal]]:
    """The sizes of two columns' figures, in the first records that have both."""
    pairs = zip(one.values[:_SAMPLE], other.values)
    return [(abs(Decimal(a)), abs(Decimal(b))) for a, b in pairs if isinstance(a, NUMBERS) and isinstance(b, NUMBERS)]


def are_alike(one: Typed, other: Typed) -> bool:
    """Whether two columns' figures are rounded alike, and of about one size in each record."""
    figures = pairs_of(one, other)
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
