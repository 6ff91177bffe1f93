"""Finds columns whose values have changed places under headers that stayed."""

from typing import NamedTuple

from tab2xml.feed.match.assignment import Assignment
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.verify.profile import fit_of

# Values have surely moved to another column when they are this many times nearer to it than to their own.
_NEARER = 3
_UNMOVED = 0.95


class _Move(NamedTuple):
    to: int
    sure: bool


def swapped_columns(assignment: Assignment, settings: FeedSettings) -> dict[int, int]:
    """For each old column whose values went elsewhere, the new column that has them.

    That column's own values must have gone elsewhere too: in a rolling window, the oldest just drop out.
    """
    moves = {old: move for old in assignment.links if (move := _move(assignment, old, settings))}
    owners = {link.column: old for old, link in assignment.links.items() if len(set(assignment.old[old].texts)) > 1}
    while stray := [old for old, move in moves.items() if move.to in owners and owners[move.to] not in moves]:
        moves = {old: move for old, move in moves.items() if old not in stray}

    def counts(old: int, move: _Move) -> bool:
        if move.to in owners:
            return move.sure or moves[owners[move.to]].sure
        return move.sure and _own(assignment, old) < settings.repair.min_continuity

    return {old: move.to for old, move in moves.items() if counts(old, move)}


def _own(assignment: Assignment, old: int) -> float:
    return assignment.continuity(old, assignment.links[old].column) or 0.0


def _move(assignment: Assignment, old: int, settings: FeedSettings) -> _Move | None:
    own = _own(assignment, old)
    if own > _UNMOVED or len(set(assignment.old[old].texts)) < 2:
        return None
    follows = [assignment.continuity(old, new) or 0 for new in range(len(assignment.new))]
    best = max(follows)
    new, profile = follows.index(best), assignment.memory.columns[old].profile
    if best <= max(own, settings.repair.min_continuity):
        return None
    fits = [
        fit_of(profile, assignment.new[each].texts, settings.verify).passed
        for each in (assignment.links[old].column, new)
    ]
    sure = (best >= settings.repair.swap_continuity and _NEARER * (1 - best) < 1 - own) or fits == [False, True]
    return _Move(new, sure) if sure or best >= 2 * own else None
