"""Whether a column of the page is still what the feed learned: its type, unit, notation, magnitude and profile."""

from collections import Counter
from collections.abc import Sequence
from math import log10
from statistics import median
from typing import NamedTuple

from tab2xml.feed.cells import (
    Filling,
    decimal_mark,
    evidence_texts,
    forms_of,
    is_fraction,
    is_typed,
    restored,
)
from tab2xml.feed.model import Tracked
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.verify.profile import fit_of
from tab2xml.model.operations import value_measures
from tab2xml.model.table import NUMBER_TYPES, Cells, Measure
from tab2xml.text.numbers import has_digit

_SHOWN_CHARACTERS = 40
# This many different words may only stand in for numbers, as "pending" and "none" do.
_STAND_INS = 2
# Nearly all values have moved together by about a hundred times or more.
_RESCALED_SHARE, _RESCALED_POWER = 0.8, 1.75
# A single value, a median, or just over half of the values must have moved by about a thousand times.
_RESCALED_ALONE = 2.7
# Ten times is enough if this many values have all moved by that, to within this power of ten.
_EXACT_RECORDS, _EXACTLY = 5, 0.02


class ColumnAlarm(NamedTuple):
    finding: str
    fatal: bool
    """False if the values show that only their spelling changed."""
    is_measure: bool = False
    """Whether it is the unit or the scale that changed."""


class ValueEvidence(NamedTuple):
    """How a column's values compare with the last good run's."""

    continuity: float | None
    same: bool
    """Most paired records have the very same value."""
    numbers: Sequence[tuple[float, float]]
    """Each paired record's old and new number. If no records are paired, the two medians."""


def is_blank(known: Tracked, cells: Cells) -> bool:
    """Whether there is nothing but empty cells, or one word in place of every number."""
    filled = set(filter(None, cells.texts))
    return not filled or (known.last.type != "string" and len(filled) <= _STAND_INS and not any(map(has_digit, filled)))


def is_compatible(
    known: Tracked, found: Filling, values: ValueEvidence, migrated: bool, settings: FeedSettings
) -> bool:
    """Whether a column under another header could be this one. It may gain or lose a unit only over the same values."""
    if _was_words(known) and found.column.type in NUMBER_TYPES and not values.same:
        return False
    alarm = verify_column(known, found, values, migrated, settings)
    return alarm is None or (not alarm.fatal and (values.same or not alarm.is_measure))


def _was_words(known: Tracked) -> bool:
    return known.last.type == "string" and known.profile is not None and known.profile.features.letters > 0.5


def verify_column(
    known: Tracked, found: Filling, values: ValueEvidence, migrated: bool, settings: FeedSettings
) -> ColumnAlarm | None:
    """`migrated` says that an earlier release read the remembered cells."""
    if known.profile is None or is_blank(known, found.cells):
        return None
    was, follows = known.last.type, values.continuity or 0
    texts = evidence_texts(found.cells.texts, was) or found.cells.texts
    sample = f"{_shown(known.profile.examples)} then, {_shown(texts)} now"
    is_reread = migrated and known.headers[0] == found.column.path and forms_of(texts) <= forms_of(known.last.texts)
    if was != "string" and not _same_family(was, found.column.type):
        return ColumnAlarm(f"no longer holds {was} values: {sample}", fatal=not is_reread)
    filled = list(filter(None, known.last.texts))
    if _was_words(known) and len(set(filled)) > _STAND_INS and found.column.type in NUMBER_TYPES and not values.same:
        return ColumnAlarm(f"no longer holds words: {sample}", fatal=True)
    if was in NUMBER_TYPES:
        carries_on = follows >= settings.repair.swap_continuity
        alarms = [
            _measure_alarm(known, found, carries_on, is_reread),
            _magnitude_alarm(values),
            _notation_alarm(known, found, carries_on),
        ]
        if alarm := max(filter(None, alarms), key=lambda each: each.fatal, default=None):
            return ColumnAlarm(f"{alarm.finding}: {sample}", alarm.fatal, is_measure=alarms[0] is not None)
    fit = fit_of(known.profile, texts, settings.verify)
    if fit.passed:
        return None
    finding = f"looks different (chi-square {fit.statistic:.1f}, limit {fit.critical:.1f}): {sample}"
    is_lost = was == "string" and follows < 2 * settings.repair.min_continuity
    # A status may turn from "Open" to "Closed for repairs" in every record at once.
    is_status = _was_words(known) and 2 * len(set(filled)) <= len(filled) and known.headers[0] == found.column.path
    return ColumnAlarm(finding, fatal=is_lost and not is_status)


def _same_family(old: str, new: str) -> bool:
    return old == new or {old, new} == NUMBER_TYPES


def _measures_in(filling: Filling) -> Counter[Measure]:
    """How many of the column's values have each unit and scale."""
    pairs = zip(value_measures(*filling), filling.cells.values)
    return Counter(measure for measure, value in pairs if is_typed(value))


def _measure_alarm(known: Tracked, found: Filling, carries_on: bool, is_reread: bool) -> ColumnAlarm | None:
    """Some cells may have another unit, such as `1.2 t` among kilograms. Those values are delivered with their own."""
    stated = Measure(known.last.unit, known.last.scale)
    if stated == (found.column.unit, found.column.scale) and not found.cells.measures:
        return None
    now, seen = _measures_in(found), _measures_in(restored(known.last)) or Counter([stated])
    # A bare 0 may stand among values of any unit, so bare numbers must still be the most.
    least = 1 if any(stated) else now.total() / 2
    if not now or (sum(now[each] for each in seen) >= least and (stated in now or stated not in seen)):
        return None
    before = stated if stated in seen else seen.most_common(1)[0][0]
    after = next(each for each, _ in now.most_common() if each != before)
    changes = [(name, old, new) for name, old, new in zip(Measure._fields, before, after) if old != new]
    replaced = any(old and new for _, old, new in changes)
    finding = " and ".join(f"changed its {name} from {old or 'none'} to {new or 'none'}" for name, old, new in changes)
    # A page may start or stop naming the unit of the same figures.
    return ColumnAlarm(finding, fatal=replaced or not (carries_on or is_reread))


def _magnitude_alarm(values: ValueEvidence) -> ColumnAlarm | None:
    shifts = [log10(abs(after)) - log10(abs(before)) for before, after in values.numbers if before and after]
    if not shifts:
        return None
    power = median(shifts)
    together = sum(abs(shift - power) < abs(power) / 4 for shift in shifts) / len(shifts)
    if not (
        (abs(power) >= _RESCALED_ALONE and 2 * together > 1)
        or (abs(power) >= _RESCALED_POWER and together >= _RESCALED_SHARE and len(shifts) > 1)
        or (len(shifts) >= _EXACT_RECORDS and round(power) and all(abs(n - round(power)) < _EXACTLY for n in shifts))
    ):
        return None
    change = f"{10 ** abs(round(power)):,} times {'larger' if power > 0 else 'smaller'}"
    return ColumnAlarm(f"is about {change} in most records, as if its unit had changed", fatal=True)


def _notation_alarm(known: Tracked, found: Filling, carries_on: bool) -> ColumnAlarm | None:
    mark = decimal_mark(*found)
    figures = list(filter(is_typed, found.cells.values)) if mark else []
    turned_fractional = known.last.type == "integer" and 2 * sum(map(is_fraction, figures)) > len(figures)
    if turned_fractional or (mark and known.decimal_mark and mark != known.decimal_mark):
        return ColumnAlarm("changed its number format", fatal=not carries_on)
    return None


def _shown(texts: Sequence[str]) -> str:
    return ", ".join(repr(text[:_SHOWN_CHARACTERS]) for text in list(dict.fromkeys(filter(None, texts)))[:2])
