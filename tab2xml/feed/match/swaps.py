"""Finds columns whose values have changed places under headers that stayed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import log, sqrt

from tab2xml.feed.match.assignment import Assignment
from tab2xml.feed.match.crossing import ENOUGH_RECORDS, figures_have_crossed
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.verify.continuity import Series
from tab2xml.feed.verify.profile import fit_of

# Values have surely moved to another column when they are this many times nearer to it than to their own.
_NEARER = 3
_UNMOVED = 0.95


def swapped_columns(assignment: Assignment, settings: FeedSettings) -> dict[int, int]:
    """For each old column whose values went elsewhere, the new column that has them."""
    linked = {old: link.column for old, link in assignment.links.items()}
    # A column that is gone counts in its old place too: its values may have gone under a header that stayed.
    spare = {assignment.table.columns[new].position: new for new in assignment.unlinked_new}
    places = {old: known.position for old, known in enumerate(assignment.memory.columns) if old not in linked}
    under = linked | {old: spare[place] for old, place in places.items() if place in spare}
    changed = [
        old for old, new in under.items() if any(assignment.old[old].texts) and assignment.continuity(old, new) != 1
    ]
    near = defaultdict(list)
    for old, new in assignment.near_pairs(changed, range(len(assignment.new))):
        if new != under[old]:
            near[old].append(new)
    owners = {under[old]: old for old in changed}
    pairs = [(old, owners[new]) for old, news in near.items() for new in news if old < owners.get(new, -1)]
    # The more pairs are tried, the likelier one fits by chance. So do figures that are known to jump.
    needed = settings.repair.swap_evidence * sqrt(1 + log(max(1, len(pairs))) / 2)
    moves = _moved_values(assignment, {old: news for old, news in near.items() if old in linked}, settings)
    records = assignment.pairing.pairs if pairs else ()
    then, now = _ties(assignment.old, [a for a, _ in records]), _ties(assignment.new, [b for _, b in records])
    for one, other in pairs:
        # With a column that is gone, the other's values must also fit its place better than their own.
        alone = [(old, under[gone]) for old, gone in ((one, other), (other, one)) if gone not in linked]
        if any(
            (assignment.continuity(old, new) or 0) <= (assignment.continuity(old, under[old]) or 0)
            for old, new in alone
        ):
            continue
        moved = assignment.has_same_values(one, under[other]), assignment.has_same_values(other, under[one])
        rolls = moved[0] != moved[1]
        news = [under[one], under[other]]
        is_sure = figures_have_crossed(assignment, one, other, news, needed, moved)
        if is_sure or (not rolls and _ties_have_crossed(then.get(one), then.get(other), *map(now.get, news))):
            moves |= {one: under[other], other: under[one]}
    return {old: new for old, new in (*moves.items(), *_displaced(assignment, settings)) if old in linked}


def _displaced(assignment: Assignment, settings: FeedSettings) -> Iterator[tuple[int, int]]:
    """A header may stay over smaller figures: "Cases" now has the day's, and a new "Total cases" carries on the old."""
    if not (news := assignment.unlinked_new):
        return
    numbers = {old: assignment.evidence(old, link.column).numbers for old, link in assignment.links.items()}
    olds = [old for old, pairs in numbers.items() if sum(after - before for before, after in pairs) < 0]
    for old, new in assignment.near_pairs(olds, news):
        least = max(settings.repair.swap_continuity, _own(assignment, old) + settings.repair.column_margin)
        if (assignment.continuity(old, new) or 0) >= least and assignment.headers.could_be(old, new):
            yield old, new


def _ties(side: Sequence[Series], records: Sequence[int]) -> dict[int, list[bool]]:
    """For each column of dates, whether its date in each of these records is also another column's."""
    days = {number: [series.days[record] for record in records] for number, series in enumerate(side) if series.days}
    counts = [Counter(filter(None, record)) for record in zip(*days.values())]
    return {number: [count[day or 0] > 1 for day, count in zip(own, counts)] for number, own in days.items()}


def _ties_have_crossed(*ties: list[bool] | None) -> bool:
    """Dates that all move on may still keep company. `ties` are two columns' old ones, then their new ones."""
    if not all(ties):
        return False
    kept = [(a - b) * (c - d) for a, b, c, d in zip(*filter(None, ties))]
    return kept.count(-1) > 1 and 1 not in kept


def _moved_values(assignment: Assignment, near: dict[int, list[int]], settings: FeedSettings) -> dict[int, int]:
    """Columns of any type that carry on far better under another header, as when all have shifted by one.

    The values that were there must have moved too, since in a rolling window the oldest just drop out. That excuse
    does not hold for the names of the records, or for a column without a header.
    """
    moves = {old: move for old, news in near.items() if (move := _move(assignment, old, news, settings))}
    owners = {link.column: old for old, link in assignment.links.items() if len(set(assignment.old[old].texts)) > 1}
    fixed = {
        old for old in moves if old == assignment.pairing.key or not any(assignment.memory.columns[old].headers[0])
    }
    while stray := {old for old, (new, _) in moves.items() if new in owners and owners[new] not in moves} - fixed:
        moves = {old: move for old, move in moves.items() if old not in stray}

    def counts(old: int, new: int, is_sure: bool) -> bool:
        if new in owners:
            return is_sure or (owners[new] in moves and moves[owners[new]][1])
        return is_sure and _own(assignment, old) < settings.repair.min_continuity

    return {old: new for old, (new, is_sure) in moves.items() if counts(old, new, is_sure)}


def _own(assignment: Assignment, old: int) -> float:
    return assignment.continuity(old, assignment.links[old].column) or 0.0


def _move(assignment: Assignment, old: int, news: list[int], settings: FeedSettings) -> tuple[int, bool] | None:
    """The other column that continues this one best, and whether that is beyond doubt."""
    own = _own(assignment, old)
    if own > _UNMOVED or (assignment.old[old].numeric and len(set(assignment.old[old].texts)) < 2):
        return None
    new = max(news, key=lambda each: assignment.continuity(old, each) or 0)
    best, profile = assignment.continuity(old, new) or 0, assignment.memory.columns[old].profile
    if best <= max(own, settings.repair.min_continuity):
        return None
    if assignment.old[old].numeric and assignment.new[new].numeric:
        # Among figures that jump from run to run, another column often fits a little better by chance.
        is_sure = assignment.has_same_values(old, new) or (
            len(assignment.pairing.pairs) >= ENOUGH_RECORDS and _is_far_nearer(best, own, settings)
        )
        return (new, True) if is_sure else None
    fits = [
        fit_of(profile, assignment.new[each].texts, settings.verify).passed
        for each in (assignment.links[old].column, new)
    ]
    is_sure = _is_far_nearer(best, own, settings) or fits == [False, True]
    return (new, is_sure) if is_sure or best >= 2 * own else None


def _is_far_nearer(best: float, own: float, settings: FeedSettings) -> bool:
    return best >= settings.repair.swap_continuity and _NEARER * (1 - best) < 1 - own
