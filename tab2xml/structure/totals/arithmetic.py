"""Whether one record is the sum of others, and how unlikely that is to be chance."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import compress, repeat
from math import gcd, log2
from operator import mul
from typing import NamedTuple, cast

from tab2xml.model.table import NUMBERS, ColumnType, Value
from tab2xml.values.evidence import Typed

_SAMPLED, _NEIGHBOURS = 50, 6
_MILLIONTHS = Decimal(10**6)


class Fit(NamedTuple):
    bits: float
    """The evidence of the columns that add up: n bits are a chance of one in 2 to the n."""
    share: float
    """The share of the columns with figures that add up."""


class Amounts:
    """One column's figures as whole numbers, with 0 for a cell that has none."""

    __slots__ = ("are_rates", "figures", "is_signed", "step")

    def __init__(self, column: Typed) -> None:
        self.figures = _figures(column.values, column.type)
        if column.measures:
            self.figures = _in_one_measure(self.figures, column)
        self.is_signed = min(self.figures) < 0
        self.are_rates = column.unit == "%" or (column.type == "decimal" and not column.unit)
        """They may be shares or averages, whose total lies among them."""
        divisor = str(gcd(*self.figures[:_SAMPLED], self.figures[-1]) or 1)
        self.step: int = 10 ** (len(divisor) - len(divisor.rstrip("0")))
        """What the figures are rounded to."""

    def slack(self, addends: int) -> int:
        """How far rounding, or cutting digits off, may move a sum of this many figures."""
        return self.step * ((addends + 1) // 2 if addends > 3 else 1 + (addends > 2))

    def lies_among(self, record: int, items: Sequence[int]) -> bool:
        others = list(map(self.figures.__getitem__, items))
        return min(others) <= self.figures[record] <= max(others)

    def leads_some(self, record: int) -> bool:
        """Whether the record is the sum of two or more right after it, and two others follow those."""
        rest = self.figures[record]
        for count, figure in enumerate(self.figures[record + 1 : -2], 1):
            rest -= figure
            if rest <= self.step * count:
                return count > 1 and abs(rest) <= self.slack(count) < self.figures[record]
        return False

    def counts_summed(self, total: int, items: Sequence[int], most_signed: int) -> list[int]:
        """Each number of last `items` whose figures add up to that of record `total`."""
        figures, is_signed = self.figures, self.is_signed
        rest, widest_slack, counts = figures[total], self.step * len(items), []
        for count, item in enumerate(reversed(items[-most_signed:] if is_signed else items) if rest else (), 1):
            rest -= figures[item]
            if rest <= widest_slack:
                if rest >= -widest_slack and count > 1 and abs(rest) <= self.slack(count):
                    counts.append(count)
                elif rest < 0 and not is_signed:
                    break
        return counts

    def counts_subtracted(self, total: int, items: Sequence[int], most: int) -> Iterator[int]:
        """Each number of last `items` of which the first, less the others, gives the figure of record `total`."""
        figures = self.figures
        taken = 0
        for count, item in enumerate(reversed(items[-most:]), 1):
            if count > 1 and abs(figures[item] - taken - figures[total]) <= self.slack(count):
                yield count
            taken += figures[item]


def _figures(values: Sequence[Value], column_type: ColumnType) -> list[int]:
    if len(set(map(type, values))) > 1:
        values = [each if isinstance(each, NUMBERS) else 0 for each in values]
    if column_type == "integer":
        return cast("list[int]", values)
    return list(map(Decimal.__trunc__, map(mul, values, repeat(_MILLIONTHS))))


def _in_one_measure(figures: list[int], column: Typed) -> list[int]:
    """The figures with their own scales multiplied in. Percentages and amounts make no sum together."""
    measures = list(map(column.measures.get, range(len(figures)), repeat((column.unit, column.scale))))
    units = [unit for unit, _ in compress(measures, figures)]
    are_shares = units.count("%") >= len(units) - 1 > 1 or set(units) == {"%"}
    factors = {(unit, scale): (scale or 1) * (are_shares == (unit == "%")) for unit, scale in set(measures)}
    return list(map(mul, figures, map(factors.__getitem__, measures)))


def dwarfs_neighbours(column: Typed, edge: int) -> bool:
    """Whether the first or the last figure of a column is at least the sum of those beside it."""
    own = column.values[edge]
    if not isinstance(own, NUMBERS):
        return False
    # Rounding may leave a total a little under the sum.
    room = own * 20
    for each in column.values[-2 : -_NEIGHBOURS - 1 : -1] if edge else column.values[1:_NEIGHBOURS]:
        if isinstance(each, NUMBERS) and (room := room - each * 19) < 0:
            return False
    return room != own * 20


def fit_of(columns: Sequence[Amounts], total: int, items: Sequence[int], *, subtracts: bool = False) -> Fit:
    """How well the records `items` add up to the record `total`. With `subtracts`, all but the first are taken away."""
    bits, fitting, compared, unfitting_rates, fits_counts = 0.0, 0, 0, 0, False
    seen = set()
    for column in columns:
        if not (wanted := column.figures[total]):
            continue
        figures = list(map(column.figures.__getitem__, items))
        if not (addends := list(filter(None, figures))):
            continue
        compared += 1
        error = abs((2 * figures[0] - sum(figures) if subtracts else sum(figures)) - wanted)
        if error > column.slack(len(addends)) * (len(addends) > 1):
            unfitting_rates += column.are_rates
            continue
        fitting += 1
        fits_counts |= not column.are_rates
        # 150 + 300 = 450 is no more of a surprise than 1 + 2 = 3, and the same sum again is none.
        unit = column.step if error else gcd(wanted, *addends)
        if (key := (wanted // unit, addends[0] // unit)) not in seen and len(addends) > 1:
            seen.add(key)
            # A figure that barely differs from one of its addends may just be of the same size.
            spread = min(abs(wanted), sum(map(abs, addends)) - max(map(abs, addends))) if error else abs(wanted)
            bits += max(0.0, log2(spread) - log2(2 * error + unit))
    # Rates need not add up where amounts do.
    compared -= unfitting_rates * fits_counts
    return Fit(bits, fitting / compared if compared else 0.0)


def shares_of_sum(columns: Sequence[Amounts], total: int, items: Sequence[int]) -> list[float]:
    """For each column that has figures there: the figure of record `total`, divided by the sum of the `items`."""
    sums = [sum(map(column.figures.__getitem__, items)) for column in columns]
    return [column.figures[total] / whole for column, whole in zip(columns, sums) if whole and column.figures[total]]
