"""A column of dates, with or without times: its language, the order of its days and months, and its values."""

from collections.abc import Callable, Collection, Mapping
from datetime import date, datetime

from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import Value
from tab2xml.text.months import Phrase, read_months, weekday_names
from tab2xml.values.candidate import Candidate
from tab2xml.values.dates.clock import NOON
from tab2xml.values.dates.forms import DateForm
from tab2xml.values.dates.unusual import unusual_date_form
from tab2xml.values.evidence import Hints, StaysText, TableEvidence, Typed
from tab2xml.values.locales import DAY_FIRST, MONTH_FIRST

_ISO = {b"9999-99-99"}
_PLAIN_DATE = lazy_pattern(rb"99?/|99\.99\.|99?.[^9]{3}")
"""Unlike `1.2.24`, which may be a version."""
_SAMPLE = 20
# Taiwan and Thailand have the Gregorian months and days, and count the years in their own ways.
_MINGUO_YEARS = {year: year + 1911 for year in range(100, 140)}
_BUDDHIST_YEARS = {year: year - 543 for year in range(2484, 2700)}


class DateColumn(Candidate[DateForm]):
    __slots__ = ("months", "order", "years")

    def examine(self, hints: Hints, table: TableEvidence) -> None:
        self.order: str | None = DAY_FIRST
        self.months: dict[Phrase, int] = {}
        if b"9999.9" in b"\n".join(self.forms) and self.settings.headers.names_identifiers(hints.path):
            raise StaysText("the header names identifiers")  # version 2024.1.5
        if len(self.forms) > 1:
            self._keep_commonest(lambda form: form.clock and (form.clock.zoned, form.clock.afternoon is None))
        self.reject([shape for shape, form in self.forms.items() if not _suits_language(form, table)])
        self.years: Mapping[int, int] = {}
        """The years that the digits in the cells stand for, where they differ."""
        if short := [shape for shape, form in self.forms.items() if form.year_digits == 2]:
            self._settle_century(short, hints, table)
        if phrases := {form.month for form in self.forms.values() if isinstance(form.month, Phrase)}:
            self.months = read_months(phrases, (table.option.language, table.declared.language))
            if len(self.months) < len(phrases):
                self.months = read_months(phrases, (table.option.language, table.page.language))
            if not self.months:
                self._read_by_dateparser(table)
            unread = phrases - self.months.keys()
            self.reject(
                [shape for shape, form in self.forms.items() if isinstance(form.month, Phrase) and form.month in unread]
            )
        if any(form.open_order for form in self.forms.values()):
            self._keep_commonest(lambda form: form.open_order, self._open_shapes())
            self.require_fit()
            self._examine_order(table)

    def finish(self, hints: Hints, table: TableEvidence) -> Typed:
        self.require_fit()
        some = self._least_sure()
        order = self.order or table.date_order(some.open_order or "")
        if not order:
            self.reject(self._open_shapes())
            if not self.fits():
                raise StaysText("nothing tells the day from the month")
            some, order = self._least_sure(), DAY_FIRST
        if table.tag.startswith("th") or any("\u0e00" < phrase.month < "\u0e80" for phrase in self.months):
            self.years = _BUDDHIST_YEARS
        values = self._read_iso() or self.read_each(
            {shape: self._reader(form, order) for shape, form in self.forms.items()}
        )
        if some.clock and self._may_be_evening(values):
            raise StaysText("nothing tells morning from evening")
        if isinstance(some.month, slice) and self._is_other_calendar(values, hints, table):
            raise StaysText("the dates may be of another calendar")
        reason = f"the cells are dates, {order.replace('_', ' ')}" if some.open_order else "the cells are dates"
        return Typed("datetime" if some.clock else "date", self.spread(values), reason=reason)

    def _open_shapes(self) -> list[bytes]:
        """Those whose day and month may be the other way round."""
        return [shape for shape, form in self.forms.items() if form.open_order]

    def _least_sure(self) -> DateForm:
        return max(self.forms.values(), key=lambda form: bool(form.open_order))

    def _settle_century(self, short: list[bytes], hints: Hints, table: TableEvidence) -> None:
        """`15.03.24` needs a whole year over the table. That also shows at which end its year stands."""
        are_dates = all(map(_PLAIN_DATE.match, short)) or self.settings.headers.says("dates", " ".join(hints.path))
        stated = table.stated_years(hints) if are_dates else ()
        cells = zip(self.shapes.each, self.shapes.lines.split("\n")) if stated else ()
        dates = [(line, self.forms[shape]) for shape, line in cells if shape in short]
        reach = self.settings.short_year_reach
        last = _whole_years({int(line[form.year]) for line, form in dates}, stated, reach)
        if stated and table.writes_year_first():
            first = _whole_years({int(line[form.day]) for line, form in dates}, stated, reach)
            last = first if not last and all(form.open_order for _, form in dates) else {}
            for shape in short:
                form = self.forms[shape]
                self.forms[shape] = form._replace(year=form.day, day=form.year, open_order=None)
        self.years = last
        if not last:
            self.reject(short)

    def _read_by_dateparser(self, table: TableEvidence) -> None:
        for shape, form in self.forms.items():
            if isinstance(form.month, Phrase):
                self.forms[shape] = unusual_date_form(shape.decode(), table) or form

    def _is_other_calendar(self, values: list[Value], hints: Hints, table: TableEvidence) -> bool:
        years = [value.year for value in values[:_SAMPLE] if isinstance(value, date)]
        if not years or max(years) <= self.settings.last_likely_year:
            return False
        if all(map(self.settings.nepali_years.__contains__, years)):
            return True
        return self.settings.headers.says("other_calendars", " ".join(hints.path)) or table.language() == "ne"

    def _keep_commonest(self, style: Callable[[DateForm], object], among: Collection[bytes] = ()) -> None:
        among = among or self.forms.keys()
        styles: dict[object, set[bytes]] = {}
        for shape in among:
            styles.setdefault(style(self.forms[shape]), set()).add(shape)
        if len(styles) > 1:
            kept = max(styles.values(), key=lambda shapes: (self.shapes.count(shapes), min(shapes)))
            self.reject(set(among) - kept)

    def _examine_order(self, table: TableEvidence) -> None:
        """A number over 12 is a day."""
        separator = self._least_sure().open_order
        if not separator:
            return
        cells = set(zip(self.shapes.each, self.shapes.lines.split("\n")))
        pairs = {
            (int(line[form.day]), int(line[form.month]))
            for shape, line in cells
            if (form := self.forms.get(shape)) and form.open_order and isinstance(form.month, slice)
        }
        orders = {DAY_FIRST if a > b else MONTH_FIRST for a, b in pairs if 0 < min(a, b) <= 12 < max(a, b) <= 31}
        if len(orders) == 1:
            table.orders.setdefault(separator, set()).update(orders)
            (self.order,) = orders
        elif any(first != second for first, second in pairs):
            self.order = None
        if len(orders) > 1:
            raise StaysText("some dates have the day first, and others the month")

    def _may_be_evening(self, values: list[Value]) -> bool:
        """Whether there is a `7:30` with neither `pm` nor any sign of the 24-hour clock."""
        hours = [form.clock.fields[0] for form in self.forms.values() if form.clock and not form.clock.evident]
        if all(hour.stop - hour.start == 2 for hour in hours):
            return False
        return all(0 < value.hour <= NOON for value in values if isinstance(value, datetime))

    def _read_iso(self) -> list[Value] | None:
        """The standard library reads a whole column of ISO dates at once, if each of them exists."""
        if self.forms.keys() != _ISO:
            return None
        try:
            dates = list(map(date.fromisoformat, self.shapes.lines_of(_ISO).split("\n")))
        except ValueError:
            return None
        return (
            [*dates]
            if self.settings.first_year <= min(dates).year <= max(dates).year <= self.settings.last_year
            else None
        )

    def _reader(self, form: DateForm, order: str) -> Callable[[str], date]:
        year, day, clock = form.year, form.day, form.clock
        if isinstance(form.month, slice):
            named, month, first_year = 0, form.month, self.settings.first_year
        else:
            named = form.month if isinstance(form.month, int) else self.months[form.month]
            month, first_year = slice(0), self.settings.first_year_in_words
        if form.open_order and order == MONTH_FIRST:
            day, month = month, day
        last_year, year_of = self.settings.last_year, _year_reader(form, self.years)

        def read(line: str) -> date:
            value = date(year_of(line[year]), named or int(line[month]), int(line[day]))
            if not first_year <= value.year <= last_year:
                raise ValueError(line)
            return datetime.combine(value, clock.read(line)) if clock else value

        return read


def _suits_language(form: DateForm, table: TableEvidence) -> bool:
    """`do` is Thursday in Dutch and "until" in Polish."""
    if (form.year_digits == 3 and table.language() != "zh") or (form.has_era_initial and table.language() != "ja"):
        return False
    return (
        not form.weekday
        or weekday_names(["en"]).issuperset(form.weekday)
        or weekday_names([table.language()]).issuperset(form.weekday)
    )


def _whole_years(short: set[int], stated: Collection[int], reach: int) -> dict[int, int]:
    """The year for each of these last two digits, if one is a stated year and all are near it. Otherwise empty."""
    for year in stated:
        near = {each % 100: each for each in range(year - reach, year + reach + 1)}
        if year % 100 in short and short <= near.keys():
            return near
    return {}


def _year_reader(form: DateForm, years: Mapping[int, int]) -> Callable[[str], int]:
    if form.era:
        return lambda year: form.era + (1 if year == "元" else int(year))
    whole = _MINGUO_YEARS if form.year_digits == 3 else years
    return (lambda year: whole.get(int(year), int(year))) if whole else int
