"""Finds a feed's table on a page: the clear winner among all candidates, if it verifies."""

from dataclasses import replace
from typing import NamedTuple

from tab2xml.feed.match.candidates import CandidateTable, candidates_of, other_readings, widest
from tab2xml.feed.match.fingerprint import fingerprint_likeness, is_dated, is_twin, lookalike_for
from tab2xml.feed.match.trial import Trial
from tab2xml.feed.model import Feed, TableMemory
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.verify.continuity import Series
from tab2xml.model.document import Document, Options

_READ_AGAIN, _FINALISTS = 3, 12
# A table with this share of the last good records has the same records.
_SAME_RECORDS = 0.75
# How much better than a new twin's a table's values must carry on: if the twin has another title, and if not.
_VALUES_LEAD, _LEAD_UNDER_ONE_TITLE = 0.1, 0.2
# A reading that overrules the analysis must do this much better than the analysis' own.
_OVERRULING_COST = 0.02


class Located(NamedTuple):
    trial: Trial | None
    """The best candidate, even if it has faults."""
    faults: list[str]
    candidates: list[CandidateTable] | None
    """None if the page's other tables were not read."""
    nearest: Trial | None = None
    """The table that came nearest, if none is the feed's."""


def locate_unmoved(
    feed: Feed, memory: TableMemory, document: Document, options: Options, settings: FeedSettings
) -> Located | None:
    """The table at the old address, if it is beyond doubt the feed's. The page's other tables are not analysed."""
    own = memory.fingerprint
    if memory.migrated or any(is_twin(own, other) for other in memory.lookalikes):
        return None
    for candidate in candidates_of(feed, document, replace(options, table=own.address)):
        if candidate.table.address == own.address and len(candidate.table.columns) <= len(memory.columns):
            trial = Trial.of(feed, memory, candidate, settings)
            is_known = trial.fingerprint.label == own.label and trial.assignment.pairing.carried >= _SAME_RECORDS
            if is_known and trial.unchanged and not trial.rejection and not trial.faults:
                return Located(trial, [], None)
    return None


def locate(feed: Feed, memory: TableMemory, document: Document, options: Options, settings: FeedSettings) -> Located:
    candidates = candidates_of(feed, document, replace(options, all=True))
    ranked = rank(feed, memory, document, options, candidates, settings)
    if not ranked:
        return Located(
            None, ["no table is near the feed's in width" if candidates else "the page has no tables"], candidates
        )
    if latest := _latest_issue([trial for _, trial in ranked]):
        return Located(latest, latest.faults, candidates)
    places = [trial.fingerprint for _, trial in ranked]

    def objection(trial: Trial) -> str | None:
        if trial.rejection:
            return trial.rejection
        other = lookalike_for(trial.fingerprint, places, memory, settings)
        return other and f"it could be what was table {other} in the last good run"

    matches = [(score, trial) for score, trial in ranked[:_FINALISTS] if not objection(trial)]
    # If the best table is rejected, it is likely the feed's own after a great change. A lesser one must not stand in.
    rejected = [score for score, trial in ranked if trial.rejection]
    if not matches or max(rejected, default=0) > matches[0][0] + settings.repair.table_margin:
        nearest = ranked[0][1]
        finding = f"no table is the feed's; the nearest is table {nearest.table.address}, but {objection(nearest)}"
        return Located(None, [finding], candidates, nearest)
    score, best = matches[0]
    for each in ranked[:_FINALISTS]:
        other_score, other = each
        # A page may hold one table twice, for wide screens and for narrow ones.
        if other is best or other.table.rows == best.table.rows:
            continue
        both = f"tables {best.table.address} and {other.table.address}"
        if (each in matches and score - other_score < settings.repair.table_margin - 1e-9) or _is_rival(best, other):
            return Located(None, [f"{both} fit equally well"], candidates)
        if _continues(best, other):
            return Located(None, [f"the records are now spread over {both}"], candidates)
    return Located(best, best.faults, candidates)


def _latest_issue(trials: list[Trial]) -> Trial | None:
    """A page may put each day's table on top and keep the earlier ones. A feed of the top one follows the newest."""
    memory, settings = trials[0].memory, trials[0].settings
    own = memory.fingerprint
    earlier = [each for each in memory.lookalikes if each.label == own.label and is_twin(own, each)]
    if not is_dated(own, settings) or any(int(each.address.partition(".")[0]) < memory.index for each in earlier):
        return None
    series = [trial for trial in trials if trial.fingerprint.label == own.label and trial.unchanged]
    kept = [trial for trial in series if (trial.fingerprint.stamp, trial.fingerprint.cells) == (own.stamp, own.cells)]
    top = min(series, key=lambda trial: trial.table.index, default=None)
    if top is None or not kept or top.rejection or not is_dated(top.fingerprint, settings):
        return None
    return top if top.fingerprint.stamp not in {each.stamp for each in (own, *earlier)} else None


def _is_new_twin(best: Trial, other: Trial) -> bool:
    """Whether `other` has the same headers as `best`, and was not on the last good page."""
    memory, found = best.memory, other.fingerprint
    ours = fingerprint_likeness(memory.fingerprint, found)
    known = (each for each in memory.lookalikes if is_twin(each, found))
    return is_twin(best.fingerprint, found) and all(fingerprint_likeness(each, found) < ours for each in known)


def _is_rival(best: Trial, other: Trial) -> bool:
    """Whether a new twin has the feed's records too, and too little speaks for `best`.

    When a table is joined by a twin, either of them may be the one that stands under the old heading.
    """
    if other.assignment.pairing.carried < _SAME_RECORDS or not _is_new_twin(best, other):
        return False
    if any(best.requalified) != any(other.requalified):
        return any(best.requalified)
    own, lead = best.memory.fingerprint, (best.values or 0) - (other.values or 0)
    if best.fingerprint.label == other.fingerprint.label:
        return lead < _LEAD_UNDER_ONE_TITLE
    return lead < _VALUES_LEAD and (best.fingerprint.address, best.fingerprint.label) != (own.address, own.label)


def _continues(best: Trial, other: Trial) -> bool:
    """Whether a new twin has most of the records that `best` has lost, with their values."""
    lost, found = 1 - best.assignment.pairing.carried, other.assignment.pairing.carried
    is_rest = best.assignment.pairing.key == other.assignment.pairing.key and 0 < lost / 2 < found <= lost + 1e-9
    carries_on = (other.values or 0) >= other.settings.repair.swap_continuity
    return is_rest and carries_on and _is_new_twin(best, other)


def rank(
    feed: Feed,
    memory: TableMemory,
    document: Document,
    options: Options,
    candidates: list[CandidateTable],
    settings: FeedSettings,
) -> list[tuple[float, Trial]]:
    """The best reading of each table, the best table first."""
    old = list(map(Series.remembered, memory.columns))
    count = count_tables(candidates)

    def scored(candidate: CandidateTable, cost: float = 0.0) -> tuple[float, Trial]:
        trial = Trial(feed, memory, old, candidate, settings)
        return trial.score(count) - cost, trial

    def best_first(trials: list[tuple[float, Trial]]) -> list[tuple[float, Trial]]:
        return sorted(
            trials, key=lambda each: (-round(each[0], 9), each[1].fingerprint.address != memory.fingerprint.address)
        )

    trials = best_first([scored(each) for each in candidates if len(each.table.columns) <= widest(memory)])
    if not trials or not trials[0][1].unchanged or trials[0][1].fingerprint.address != memory.fingerprint.address:
        doubtful = [trial.table for _, trial in trials[:_READ_AGAIN] if not trial.unchanged]
        doubtful += [each.table for each in candidates if each.table.index == memory.index]
        others = (scored(each, _OVERRULING_COST) for each in other_readings(feed, document, options, doubtful, memory))
        # A reading that does not bring back the known headers may have taken a record for one.
        trials += [(score, trial) for score, trial in others if 2 * trial.renamed <= len(trial.links)]
    in_parts = "." in memory.fingerprint.address
    best: dict[object, tuple[float, Trial]] = {}
    for score, trial in best_first(trials):
        best.setdefault(trial.table.address if in_parts else trial.table.index, (score, trial))
    return list(best.values())


def count_tables(candidates: list[CandidateTable]) -> int:
    return len({candidate.table.index for candidate in candidates})
