"""Times of day: where their fields lie in a shape, and which columns hold them and not durations or scores."""

import re
from datetime import time, timedelta, timezone
from typing import NamedTuple

from tab2xml.model.patterns import lazy_pattern
from tab2xml.values.candidate import Candidate
from tab2xml.values.evidence import Hints, StaysText, TableEvidence, Typed

CLOCK = lazy_pattern(
    r"(?P<early>(?:午前|午後|上午|下午|오전|오후) ?)?(?<![9:])(?P<hour>99?)"
    r"(?:(?::|h(?=99)|\.(?=99 ?(?:[ap]\.? ?m|uhr))|(?P<named>[시時时点點]) ?)"
    r"(?P<minute>99|(?<=[시時时点點 ])9)(?(named)[분分])"
    r"(?::(?P<second>99)(?:\.(?P<fraction>9{1,6}))?)?|(?= ?(?:[ap]\.? ?m|uhr)))"
    r"(?: ?(?P<half>[ap])\.? ?m\.?| (?P<oclock>uhr))?"
    r"(?P<zone> ?(?:z|utc|gmt)?(?P<offset>(?<=[9 ct])[-+]99:?99)?)$",
    re.IGNORECASE,
)
_DURATION = lazy_pattern(rb"\+?9+(?::9+)+(?:\.9+)?")
_END_OF_DAY = {"24:00", "24:00:00"}
_AFTERNOON = ("p", "P", "午後", "下午", "오후")
NOON = 12
_LONGEST_RACE = 5
"""Hours. Times that all stay below are as likely to be results or track lengths."""


class ClockForm(NamedTuple):
    fields: tuple[slice, ...]
    """Hour, then minute and second if they are there."""
    fraction: slice | None
    afternoon: bool | None
    """None on the 24-hour clock."""
    zoned: bool
    offset: slice | None
    evident: bool
    """It says that it is a time of day."""

    def read(self, line: str) -> time:
        """Raises ValueError if there is no such time."""
        hour, minute, second, *_ = *(int(line[field]) for field in self.fields), 0, 0
        if self.afternoon is not None:
            if not 1 <= hour <= 12:
                raise ValueError(line)
            hour = hour % 12 + 12 * self.afternoon
        microsecond = int(line[self.fraction].ljust(6, "0")) if self.fraction else 0
        zone = _zone(line[self.offset] if self.offset else "+0000") if self.zoned else None
        return time(hour, minute, second, microsecond, zone)


def _zone(offset: str) -> timezone:
    span = timedelta(hours=int(offset[1:3]), minutes=int(offset[-2:]))
    if int(offset[-2:]) > 59 or span > timedelta(hours=14):
        raise ValueError(offset)
    return timezone(-span if offset[0] == "-" else span)


def clock_form(match: re.Match[str]) -> ClockForm:
    def place(name: str) -> slice | None:
        return slice(*match.span(name)) if match[name] else None

    half = (match["early"] or match["half"] or "").strip()
    return ClockForm(
        tuple(filter(None, map(place, ("hour", "minute", "second")))),
        place("fraction"),
        half in _AFTERNOON if half else None,
        bool(match["zone"].strip()),
        place("offset"),
        bool(half or match["oclock"] or match["named"] in ("시", "時") or match["zone"].strip()),
    )


def time_form(shape: str) -> ClockForm | None:
    match = CLOCK.fullmatch(shape)
    # Without a date, `09:00-10:30` is a range and not a time with its offset.
    return clock_form(match) if match and not match["offset"] else None


class TimeColumn(Candidate[ClockForm]):
    __slots__ = ()

    def examine(self, hints: Hints, table: TableEvidence) -> None:
        if any(form.afternoon is not None for form in self.forms.values()):
            # Beside `9:30 pm`, a bare `10:30` could be either half of the day.
            self.reject([shape for shape, form in self.forms.items() if form.afternoon is None])
        if len({form.zoned for form in self.forms.values()}) > 1:
            raise StaysText("only some times have a zone")

    def finish(self, hints: Hints, table: TableEvidence) -> Typed:
        read = self.read_each({shape: form.read for shape, form in self.forms.items()})
        if not all(form.evident for form in self.forms.values()):
            times = {value for value in read if isinstance(value, time)}
            failed = {value for value in read if isinstance(value, str)} - _END_OF_DAY
            if failed or not self._are_times_of_day(times, hints, table):
                raise StaysText("they may be durations or scores, and not times of day")
        return Typed("time", self.spread(read), reason="the cells are times of day")

    def _are_times_of_day(self, times: set[time], hints: Hints, table: TableEvidence) -> bool:
        says = self.settings.headers.says
        header = " ".join(hints.path)
        if says("not_clock", header) or any(form.fraction for form in self.forms.values()):
            return False
        if any(map(_DURATION.fullmatch, self.misfits)):
            return False
        latest, zero_led = max(times).hour, "\n0" in "\n" + self.fitting_lines()
        # With no sign of the 24-hour clock, 7:30 may be in the evening.
        if latest <= _LONGEST_RACE or (latest <= NOON and not zero_led):
            return False
        if says("clock", header):
            return True
        if any(says("contest", other.path[-1]) for other in table.hints if other.path):
            return False
        if says("times", header) and hints is table.hints[0] and latest > NOON and self._is_in_order():
            return True
        return bool(zero_led and header) or not any(value.minute % 5 or value.second for value in times)

    def _is_in_order(self) -> bool:
        """A log or a programme is led by its times."""
        lines = [line.zfill(5) for line in self.fitting_lines().split("\n")]
        return len(lines) > 2 and lines in (sorted(lines), sorted(lines, reverse=True))
