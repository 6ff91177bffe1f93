"""Where the fields of a date lie in a shape. Only a date with its day, its month and its year has a form."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from tab2xml.model.patterns import lazy_pattern
from tab2xml.text.months import Phrase, Words, words_of
from tab2xml.values.dates.clock import CLOCK, ClockForm, clock_form, time_form

_WEEKDAY = (
    r"(?: ?\((?:[月火水木金土日월화수목금토일周週]|星期)[^\d()]{0,3}\)"
    r"| ?(?:星期|周)[一二三四五六日天]| ?.曜日| .요일)?"
)
_BEFORE, _AFTER = r"(?:(?P<before>[^\W\d][^\d ]{1,14}) (?:[-–] )?)?", r"(?:,? ?(?P<after>\(?[^\W\d][^\d ]{0,14}))?"
_IN_FIGURES = [
    lazy_pattern(
        rf"{_BEFORE}(?P<year>9999?)(?P<sign>[-/.]|\. )(?P<month>99?)(?P=sign)(?P<day>99?)\.?{_WEEKDAY}{_AFTER}"
    ),
    lazy_pattern(
        r"(?P<era>[^\W\d]{2,4}?)?? ?(?P<year>9{1,4}|元) ?[年년] ?(?P<month>99?) ?[月월] ?(?P<day>99?) ?[日일号]"
        + _WEEKDAY
    ),
    lazy_pattern(rf"(?P<era>[RHS]|[^\W\d\0-\u4dff]{{2}}) ?(?P<year>99?)\.(?P<month>99?)\.(?P<day>99?){_WEEKDAY}"),
    lazy_pattern(r"(?:[Nn]gày )?(?P<day>99?) (?:tháng|thg) (?P<month>99?)(?: năm|,)? (?P<year>9999)"),
    lazy_pattern(
        rf"{_BEFORE}(?P<day>99?)(?P<open>[-/.]|\. )(?P<month>99?)(?P=open)(?P<year>9999|99)\.?{_WEEKDAY}{_AFTER}"
    ),
]
_THREE_FIELDS = lazy_pattern(r"9[^9]+9+[^9]+9")
_BEFORE_CLOCK = lazy_pattern(r"(?:T|,? (?:[-–@|/] |at |à |às |a las |alle |om |um |в |о )?|(?<=9999):|(?<=[)日]))$")
_LEADING_CLOCK = lazy_pattern(r"99:99(?::99)?(?=(?:,| [-|])? 99?[-/.])")
_SHORT_YEAR = lazy_pattern(r"9[-/.]99?[-/.]99?(?!9)|^99?([- /])[^\W\d]{3,4}\1(?=99(?!9))")
_IN_WORDS = lazy_pattern(r"(?![-(])([^9]*)(9+)([^9]+)(9+)([^9]*)(?<!-)")
_LONGEST_WEEKDAY = 2


class DateForm(NamedTuple):
    year: slice
    month: slice | Phrase | int
    """Where its figures are, its name, or its number."""
    day: slice
    open_order: str | None
    """The separator of a date whose day and month may be the other way round."""
    clock: ClockForm | None
    weekday: Words = ()
    """The words beside a date in figures, which have to be a weekday in the page's language."""
    era: int = 0
    """The year before the first of the era that it names."""
    has_era_initial: bool = False

    @property
    def year_digits(self) -> int:
        """3 in `113/03/01`, as Taiwan counts. A year with its era is as whole as one of 4."""
        return 4 if self.era else self.year.stop - self.year.start


def date_form(shape: str, fillers: Collection[str], eras: Mapping[str, int]) -> DateForm | None:
    if "9999" not in shape and "年" not in shape and not _SHORT_YEAR.search(shape):
        return None
    shape = shape.rstrip("*†")
    if shape[0] + shape[-1] in ("[]", "【】"):
        shape = " " + shape[1:-1]  # The space keeps the digits in their places.
    clock = None
    if (match := CLOCK.search(shape)) and (joint := _BEFORE_CLOCK.search(shape, 0, match.start())):
        if match["offset"] and not match["second"] and joint[0] != "T" and ":" in match["offset"]:
            return None  # `09:00-10:30` is a range
        shape, clock = shape[: joint.start()], clock_form(match)
    elif match := _LEADING_CLOCK.match(shape):
        shape, clock = shape[match.end() :].lstrip(", -|").rjust(len(shape)), time_form(match[0])
    for pattern in _IN_FIGURES if "元" in shape or _THREE_FIELDS.search(shape) else ():
        if match := pattern.fullmatch(shape, len(shape) - len(shape.lstrip())):
            return _in_figures(match, fillers, eras, clock)
    return _in_words(shape, fillers, clock)


def _in_figures(
    match: re.Match[str], fillers: Collection[str], eras: Mapping[str, int], clock: ClockForm | None
) -> DateForm | None:
    parts = match.groupdict("")
    era = eras.get(parts.get("era", ""), 0)
    if not era and (parts.get("era") or (len(parts["year"]) < 3 and not parts.get("open"))):
        return None
    if len(parts["year"]) == 3 and parts.get("sign") and len(parts["month"] + parts["day"]) < 4:
        return None  # `101-1-2` numbers a document
    beside = f"{parts.get('before', '')} {parts.get('after', '')}"
    weekday = tuple(word for word in words_of(beside) if word not in fillers or word not in beside)
    year, month, day = (slice(*match.span(name)) for name in ("year", "month", "day"))
    return DateForm(
        year, month, day, parts.get("open"), clock, weekday, era, parts.get("era", "").isascii() and bool(era)
    )


def _in_words(shape: str, fillers: Collection[str], clock: ClockForm | None) -> DateForm | None:
    match = _IN_WORDS.fullmatch(shape)
    if not match:
        return None
    day, year = sorted((2, 4), key=lambda group: len(match[group]))
    if len(match[day]) > 2 or (len(match[year]) != 4 and not _SHORT_YEAR.match(shape)):
        return None
    before, between, after = (tuple(w for w in words_of(part) if w not in fillers) for part in match.group(1, 3, 5))
    if between:
        month, weekday = between, before + after
    elif day < year:
        month, weekday = before[-1:], before[:-1] + after
    else:
        month, weekday = after[:1], before + after[1:]
    phrase = Phrase("".join(month), weekday)
    if (len(phrase.month) < 3 and phrase.month.isascii()) or len(weekday) > _LONGEST_WEEKDAY:
        return None
    return DateForm(slice(*match.span(year)), phrase, slice(*match.span(day)), None, clock)
