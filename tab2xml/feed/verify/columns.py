"""Whether a column of the page is still what the feed learned: its type, unit, notation, magnitude and profile."""

from collections.abc import Sequence
from math import log10
from typing import NamedTuple

from tab2xml.feed.cells import decimal_mark, evidence_texts, has_digit, is_fraction
from tab2xml.feed.model import Tracked
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.verify.profile import fit_of
from tab2xml.feed.wording import split_unit
from tab2xml.mapping.likeness import NUMBER_TYPES
from tab2xml.model.table import Cells, Column

_SHOWN_CHARACTERS = 40
_FEWEST_RESCALED = 3


class ColumnAlarm(NamedTuple):
    finding: str
    fatal: bool
    """False if the values show that only their spelling changed."""


def is_blank(known: Tracked, cells: Cells) -> bool:
    """Nothing but empty cells, or one word in place of every number."""
    filled = set(filter(None, cells.texts))
    return not filled or (known.type != "string" and len(filled) <= 2 and not any(map(has_digit, filled)))


def is_compatible(
    known: Tracked, column: Column, cells: Cells, follows: float | None, like_header: bool, settings: FeedSettings
) -> bool:
    """Whether a column under another header could be this one. To look different too, it needs more on its side."""
    if (
        known.type == "string"
        and known.profile
        and column.type in NUMBER_TYPES
        and known.profile.features.letters > 0.5
    ):
        return False
    alarm = verify_column(known, column, cells, follows, (), settings)
    return alarm is None or (not alarm.fatal and (like_header or (follows or 0) >= settings.repair.swap_continuity))


def verify_column(
    known: Tracked,
    column: Column,
    cells: Cells,
    follows: float | None,
    numbers: Sequence[tuple[float, float]],
    settings: FeedSettings,
) -> ColumnAlarm | None:
    """`follows` is the values' continuity, and `numbers` holds each paired record's old and new value."""
    if known.profile is None or is_blank(known, cells):
        return None
    texts = evidence_texts(cells.texts, known.type) or cells.texts
    sample = f"{_shown(known.profile.examples)} then, {_shown(texts)} now"
    same_values = (follows or 0) >= settings.repair.swap_continuity
    if known.type != "string" and not _same_family(known.type, column.type):
        return ColumnAlarm(f"no longer holds {known.type} values: {sample}", fatal=True)
    if known.type in NUMBER_TYPES and (alarm := _number_alarm(known, column, cells, numbers, same_values, sample)):
        return alarm
    fit = fit_of(known.profile, texts, settings.verify)
    if fit.passed:
        return None
    finding = f"looks different (chi-square {fit.statistic:.1f}, limit {fit.critical:.1f}): {sample}"
    reworded = (follows or 0) >= 2 * settings.repair.min_continuity
    return ColumnAlarm(finding, fatal=known.type == "string" and not reworded)


def _same_family(old: str, new: str) -> bool:
    return old == new or {old, new} == NUMBER_TYPES


def _number_alarm(
    known: Tracked, column: Column, cells: Cells, numbers: Sequence[tuple[float, float]], same_values: bool, sample: str
) -> ColumnAlarm | None:
    labels = split_unit(known.headers[0])[1], split_unit(column.path)[1]
    if all(labels) and labels[0] != labels[1] and not (known.unit and known.unit == column.unit):
        unmoved = bool(numbers) and 2 * sum(before == after for before, after in numbers) > len(numbers)
        return ColumnAlarm(f"changed its unit from {labels[0]} to {labels[1]}: {sample}", fatal=not unmoved)
    for measure, old, new in (("unit", known.unit, column.unit), ("scale", known.scale, column.scale)):
        if old != new:
            # A page may start or stop naming the unit of the same figures.
            finding = f"changed its {measure} from {old or 'none'} to {new or 'none'}: {sample}"
            return ColumnAlarm(finding, fatal=bool(old and new) or not same_values)
    if power := _power_of_ten(numbers):
        change = f"{10 ** abs(power):,} times {'larger' if power > 0 else 'smaller'}"
        return ColumnAlarm(f"is about {change} in every record, as if its unit had changed: {sample}", fatal=True)
    mark = decimal_mark(column, cells)
    figures = [value for value in cells.values if value is not None and not isinstance(value, str)]
    turned_fractional = known.type == "integer" and 2 * sum(map(is_fraction, figures)) > len(figures)
    if turned_fractional or (mark and known.decimal_mark and mark != known.decimal_mark):
        return ColumnAlarm(f"changed its number format: {sample}", fatal=not same_values)
    return None


def _power_of_ten(numbers: Sequence[tuple[float, float]]) -> int:
    """The power, from 2 on, by which nearly all values moved together; else 0."""
    shifts = [log10(abs(after)) - log10(abs(before)) for before, after in numbers if before and after]
    if len(shifts) < min(_FEWEST_RESCALED, max(2, len(numbers))):
        return 0
    power = round(sorted(shifts)[len(shifts) // 2])
    together = sum(abs(shift - power) < 0.25 for shift in shifts) >= 0.8 * len(shifts)
    return power if together and abs(power) >= 2 else 0


def _shown(texts: Sequence[str]) -> str:
    return ", ".join(repr(text[:_SHOWN_CHARACTERS]) for text in list(dict.fromkeys(filter(None, texts)))[:2])
