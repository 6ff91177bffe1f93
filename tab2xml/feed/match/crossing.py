"""Whether two columns of numbers or dates fit the last run crosswise, record by record."""

from collections.abc import Sequence
from math import log, sqrt
from statistics import fmean

from tab2xml.feed.match.assignment import Assignment
from tab2xml.feed.verify.continuity import compressed

ENOUGH_RECORDS = 5
# However many records there are, a swap must fit this many times better than no swap.
_LEAST_RATIO = 1.5
# What two figures may differ by, as a share, without saying anything.
_NOISE = 0.001
# Figures that are closer than this, or smaller, change places by chance.
_APART, _LEAST_COUNT = 1.1, 30
_Record = tuple[float, float, float, float]
"""Two columns' old numbers, then their new ones."""


def figures_have_crossed(
    assignment: Assignment, one: int, other: int, news: list[int], needed: float, moved: tuple[bool, bool]
) -> bool:
    """`news` are the columns now under their headers. `moved` says of each if its very values are under the other's."""
    rolls, is_numeric = moved[0] != moved[1], assignment.old[one].numeric
    both_jump = all(assignment.memory.columns[old].jumps for old in (one, other))
    records = _differing_records(assignment, one, other, news)
    evidence = _swap_evidence(records, moved, is_numeric=is_numeric)
    if evidence >= needed * (1 + (both_jump or rolls)):
        return True
    if both_jump:
        return False
    if not is_numeric:
        return not rolls and evidence > 0 and _dates_have_crossed(records)
    if not rolls:
        return _sizes_have_crossed(records)
    return _other_has_crossed([(a, b, c) if moved[0] else (b, a, d) for a, b, c, d in records], needed)


def _differing_records(assignment: Assignment, one: int, other: int, news: list[int]) -> list[_Record]:
    """The records in which two columns of numbers or dates differ. Empty if the two cannot be mixed up."""
    series = [assignment.old[one], assignment.old[other], *(assignment.new[new] for new in news)]
    if not (all(each.numeric for each in series) or all(each.days for each in series)):
        return []
    # A unit that the cells spell out moves with them.
    if series[0].forms == series[2].forms != series[1].forms == series[3].forms and series[0].numeric:
        return []
    columns = [each.numbers or each.days for each in series]
    pairs = assignment.pairing.pairs or [(record, record) for record in range(min(map(len, columns)))]
    found = [(columns[0][a], columns[1][a], columns[2][b], columns[3][b]) for a, b in pairs]
    # An empty cell among counts is mostly a zero. Among dates it is unknown.
    found = [record for record in found if series[0].numeric or None not in record]
    return [(a or 0.0, b or 0.0, c or 0.0, d or 0.0) for a, b, c, d in found if a != b or c != d]


def _swap_evidence(records: list[_Record], moved: tuple[bool, bool], *, is_numeric: bool) -> float:
    """How much better two columns of numbers or dates fit the last run crosswise than straight, in standard errors.

    It compares the two in each record, numbers by their ratio and dates by the days between them. A swap inverts
    that, and growth in both leaves it alone.
    """
    if not records:
        return 0.0
    noise = sum(map(_noise, records)) if is_numeric else len(records)
    logs = [tuple(map(compressed, record)) for record in records] if is_numeric else records
    ratios = [_ratio([(c - d) - (a - b) for a, b, c, d in logs], [(c - d) + (a - b) for a, b, c, d in logs], noise)]
    # "Today" rightly becomes "Yesterday". That is a swap only if the other column's values have crossed over too.
    if moved[0]:
        ratios.append(_ratio([d - b for _, b, _, d in logs], [c - b for _, b, c, _ in logs], noise))
    if moved[1]:
        ratios.append(_ratio([c - a for a, _, c, _ in logs], [d - a for a, _, _, d in logs], noise))
    if min(ratios) < _LEAST_RATIO:
        return 0.0
    if len(ratios) > 1 or not is_numeric:
        return log(min(ratios)) * sqrt(len(records))
    # One steady record, such as a total beside a day's figure, is drowned in those sums. Here each counts alike.
    each = [_ratio([c - a, d - b], [c - b, d - a], _noise(own)) for own, (a, b, c, d) in zip(records, logs)]
    return max(log(ratios[0]), fmean(map(log, each))) * sqrt(len(records))


def _other_has_crossed(records: Sequence[tuple[float, float, float]], needed: float) -> bool:
    """One column's very values are under the other's header. Are the other's, perhaps reckoned anew, under its own?

    Each record has the first's old figure, the other's, and what is now under the first's header. Each has one vote,
    so that a few wild ones do not decide.
    """
    apart = [map(compressed, each) for each in records if all(each) and _is_apart(abs(each[0]), abs(each[1]))]
    distances = [(abs(now - own), abs(now - other)) for own, other, now in apart]
    votes = [(2 * to_other < to_own) - (to_own < to_other) for to_own, to_other in distances]
    return len(apart) >= ENOUGH_RECORDS and sum(votes) >= needed * sqrt(len(apart))


def _dates_have_crossed(records: Sequence[_Record]) -> bool:
    """A few records give little evidence by their sizes. But the later date seldom becomes the earlier in several."""
    orders = [(a - b) * (c - d) for a, b, c, d in records]
    return sum(order < 0 for order in orders) - sum(order > 0 for order in orders) > 1


def _sizes_have_crossed(records: Sequence[_Record]) -> bool:
    """Whether the larger figure is now the smaller in every record. Close prices and small counts do that often."""
    return len(records) > 1 and all(
        (a - b) * (c - d) < 0 and min(a, b, c, d) >= _LEAST_COUNT and _is_apart(a, b) and _is_apart(c, d)
        for a, b, c, d in records
    )


def _is_apart(one: float, other: float) -> bool:
    return max(one, other) >= _APART * min(one, other)


def _noise(record: _Record) -> float:
    """Small counts move by one without saying anything."""
    return _NOISE + all(number.is_integer() for number in record) / (2 + 2 * max(map(abs, record)))


def _ratio(straight: list[float], crosswise: list[float], noise: float) -> float:
    return (sum(map(abs, straight)) + noise) / (sum(map(abs, crosswise)) + noise) if noise else 1.0
