"""Times of day: where their fields lie in a shape, and which columns hold them and not durations or scores."""

import re
from datetime import time, timedelta, timezone
from itertools import pairwise
from typing import NamedTuple

from tab2xml.model.patterns import lazy_pattern
from tab2xml.values.candidate import Candidate
from tab2xml.values.evidence import Hints, StaysText, TableEvidence, Typed

CLOCK = lazy_pattern(
    r"(?:(?P<early>(?:午前|午後|上午|下午|오전|오후) ?)|(?P<at>klo?\.? |godz\. ))?(?<![9:])(?P<hour>99?)"
    r"(?:(?::|h(?=99)|(?(at)\.|\.(?=99 ?(?:[ap]\.? ?m|uhr)))|(?P<named>[시時时点點]) ?)"
    r"(?P<minute>99|(?<=[시時时点點 ])9)(?(named)[분分])"
    r"(?::(?P<second>99)(?:[.,](?P<fraction>9{1,6}))?)?|(?= ?(?:[ap]\.? ?m|uhr)))"
    r"(?: ?(?P<half>[ap])(?:\.? ?m\.?|(?<=:99[ap]))| ?(?P<oclock>uhr|[発着])| ?(?:h|hs|hrs|uur)\.?)?"
    r"(?P<zone> ?(?:z|utc|gmt)?(?P<offset>(?<=[9 ct])[-+]99:?99)?)$",
    re.IGNORECASE,
)
_DURATION = lazy_pattern(rb"\+?9+(?::9+)+(?:\.9+)?")
_END_OF_DAY = {"24:00", "24:00:00"}
_NO_TIMES_OF_DAY = "they may be durations or scores, and not times of day"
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
        bool(half or match["at"] or match["oclock"] or match["named"] in ("시", "時") or match["zone"].strip()),
    )


def time_form(shape: str) -> ClockForm | None:
    match = CLOCK.fullmatch(shape)
    # Without a date, `09:00-10:30` is a range and not a time with its offset.
    return clock_form(match) if match and not match["offset"] else None


class TimeColumn(Candidate[ClockForm]):
    __slots__ = ("_read", "_times")

    def examine(self, hints: Hints, table: TableEvidence) -> None:
        if any(form.afternoon is not None for form in self.forms.values()):
            # Beside `9:30 pm`, a bare `10:30` could be either half of the day.
            self.reject([shape for shape, form in self.forms.items() if form.afternoon is None])
        if len({form.zoned for form in self.forms.values()}) > 1:
            raise StaysText("only some times have a zone")
        self._read = self.read_each({shape: form.read for shape, form in self.forms.items()})
        self._times = [value for value in self._read if isinstance(value, time)]
        if all(form.evident for form in self.forms.values()):
            return
        if self._are_no_times_of_day(hints):
            raise StaysText(_NO_TIMES_OF_DAY)
        table.latest_hour = max(table.latest_hour, max(self._times).hour)
        table.has_zero_led_hour |= "\n0" in "\n" + self.fitting_lines()

    def finish(self, hints: Hints, table: TableEvidence) -> Typed:
        if not all(form.evident for form in self.forms.values()) and not self._are_times_of_day(hints, table):
            raise StaysText(_NO_TIMES_OF_DAY)
        return Typed("time", self.spread(self._read), reason="the cells are times of day")

    def _are_no_times_of_day(self, hints: Hints) -> bool:
        return (
            not _END_OF_DAY.issuperset([value for value in self._read if isinstance(value, str)])
            or any(form.fraction for form in self.forms.values())
            or any(map(_DURATION.fullmatch, self.misfits))
            or self.settings.headers.says("not_clock", " ".join(hints.path))
        )

    def _are_times_of_day(self, hints: Hints, table: TableEvidence) -> bool:
        says, header, times = self.settings.headers.says, " ".join(hints.path), self._times
        latest, zero_led = max(times).hour, "\n0" in "\n" + self.fitting_lines()
        is_24_hour = table.latest_hour > NOON or table.has_zero_led_hour
        if latest <= _LONGEST_RACE and not (zero_led and table.latest_hour > NOON):
            return False
        # Without a sign of the 24-hour clock, 7:30 may be in the evening. Outside English that is seldom written so.
        if not is_24_hour and not (self._is_in_order() and table.language() not in ("", "en")):
            return False
        if says("clock", header) or is_timetable(hints, table):
            return True
        if is_contest(table):
            return False
        if header and (zero_led or (table.has_zero_led_hour and table.latest_hour > NOON)):
            return True
        is_log = hints is table.hints[0] and latest > NOON and self._is_in_order()
        # A race of 17:35:12 is far rarer than one of 17:35.
        has_hours = latest > NOON and all(len(form.fields) == 3 for form in self.forms.values())
        if is_log and (has_hours or not header):
            return True
        if says("times", header) and (is_log or has_hours or (latest > NOON and _follows_date(hints, table))):
            return True
        are_round = not any(value.minute % 5 or value.second for value in times)
        return are_round and (latest > NOON or zero_led or says("times", header))

    def _is_in_order(self) -> bool:
        """A log or a programme is led by its times."""
        return len(self._times) > 2 and self._times in (sorted(self._times), sorted(self._times, reverse=True))


def is_timetable(hints: Hints, table: TableEvidence) -> bool:
    """Whether the header, the title or the heading speaks of departures or of a timetable."""
    heading = table.surroundings.context.heading if table.surroundings else ""
    return any(table.settings.headers.says("timetables", text) for text in (*hints.path, hints.caption, heading))


def is_contest(table: TableEvidence) -> bool:
    says, names = table.settings.headers.says, [each.header for each in table.hints]
    return says("places", names[0]) or any(says("contest", name) for name in names)


def _follows_date(hints: Hints, table: TableEvidence) -> bool:
    before = next((first for first, second in pairwise(table.hints) if second is hints), None)
    return before is not None and table.settings.headers.says("dates", before.header)
