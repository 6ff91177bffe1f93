"""Gives a column's cells the type of a field, or says why a cell cannot have it."""

import re
from collections.abc import Callable, Sequence
from datetime import date, datetime, time
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from tab2xml.mapping.into.durations import SPELT, DurationReader
from tab2xml.mapping.into.fields import Field
from tab2xml.mapping.into.schema import Kind, SimpleType
from tab2xml.mapping.matcher import HeaderMatcher
from tab2xml.model.memo import Memo
from tab2xml.model.operations import value_measures, with_scale_applied
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import NUMBER_TYPES, NUMBERS, Cells, Column, Measure, Table, Value
from tab2xml.output.links import address_lists
from tab2xml.output.spelling import spelling
from tab2xml.settings import Rules
from tab2xml.text.words import folded
from tab2xml.values.column import Hints, type_columns
from tab2xml.values.missing import MissingMarks

# A text column has no evidence for its separators, so `1.250` and `1,250` stay unread.
_PLAIN_NUMBER = lazy_pattern(r"[-+]?[0-9]{1,100}(?:\.(?![0-9]{3}$)[0-9]{1,100})?")
# Elsewhere in a sentence, "million" is no scale: "for towns of over a million".
_MEASURE_PHRASE = lazy_pattern(r"\bin(?: [^\s\d.,;][^\s.,;]*){1,3}|\([^()\d]*\)", re.IGNORECASE)
_WANTED: dict[Kind, str] = {
    "integer": "a whole number",
    "decimal": "a number",
    "date": "a date",
    "time": "a time",
    "datetime": "a date",
    "year": "a year",
    "month": "a month of a year",
    "duration": "a duration with clear units",
    "boolean": "yes or no",
}
_VALUES_SHOWN = 6


class Unfit(NamedTuple):
    cause: str


class Filled(NamedTuple):
    """A field's column. The values of a field of text are what is written."""

    column: Column
    cells: Cells
    unfit: dict[int, str]
    """Why each of these records' cells was left empty."""


class Converter:
    """Get it with `rules.built(Converter)`."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._matcher = rules.built(HeaderMatcher)
        self._missing = rules.built(MissingMarks)
        words = rules.section("align")["into"]
        self._truths = {word: truth for truth in ("true", "false") for word in words[truth].split()}
        self._listed = Memo[tuple[str, SimpleType], Value | Unfit](lambda key: self._listed_value(*key), 2**12)
        self.fill_given = lru_cache(maxsize=2**8)(self._fill_given)
        self.stated_measure = lru_cache(maxsize=2**10)(self._stated_measure)
        self.moment = lru_cache(maxsize=2**8)(lambda text, language: self._moments([text], language)[0])

    def fill(self, field: Field, column: Column, cells: Cells, table: Table) -> Filled:
        """`table` is the one that the column is from. Scales are multiplied in, but for one that the field states."""
        wanted = field.type
        scale = self.stated_measure(field)[1] if wanted.is_number else None
        if wanted.kind == "duration":
            values = self._durations(column, cells)
        else:
            values = self._candidates(wanted, column, cells, table)
        unfit: dict[int, str] = {}
        if not (scale or field.origin.values) and _takes_all(wanted, values):
            converted: list[Value] = list(values)
        else:
            converted, convert = [], self._conversion(field, scale)
            for record, (value, text) in enumerate(zip(values, cells.texts)):
                result = convert(value, text)
                if isinstance(result, Unfit):
                    unfit[record] = f"{text[:80]!r}, which {result.cause}"
                converted.append(None if isinstance(result, Unfit) else result)
        unit = column.unit if wanted.is_number else None
        filled = Column(field.name, (field.name,), "value", wanted.column_type, unit=unit, scale=scale)
        if wanted.column_type == "string":
            texts = [str(value or "") for value in converted]
            return Filled(filled, Cells(texts, texts, hrefs=cells.hrefs), unfit)
        texts = ["" if value is None else text for value, text in zip(converted, cells.texts)]
        if not wanted.is_number:
            return Filled(filled, Cells(texts, converted), unfit)
        own = {at: Measure(each.unit, scale) for at, each in cells.measures.items() if each.unit != column.unit}
        return Filled(filled, Cells(texts, converted, measures=own), unfit)

    def _fill_given(self, field: Field, text: str) -> Filled:
        """For one text that is in no cell, such as a constant or the page's date."""
        value = self._given(text, field.type)
        column = Column(
            field.name, type="string" if isinstance(value, str) else "decimal" if field.type.is_number else "date"
        )
        return self.fill(field, column, Cells([text], [value]), Table((), ()))

    def fit(self, field: Field, column: Column, cells: Cells, table: Table) -> float:
        """The share of the filled cells that the field can take."""
        _, taken, unfit = self.fill(field, column, cells, table)
        count = sum(map(bool, taken.texts))
        return count / (count + len(unfit)) if unfit else 1.0

    def _stated_measure(self, field: Field) -> tuple[frozenset[str], int | None]:
        """The unit and scale in a field's name or documentation: `areaKm2`, "Sales, in thousands"."""
        stated = " ".join(_MEASURE_PHRASE.findall(field.node.documentation))
        headers = [self._matcher.reader.read((text,)) for text in (field.node.name, stated)]
        return headers[0].units or headers[1].units, headers[0].scale or headers[1].scale

    def _moments(self, texts: Sequence[str], language: str | None) -> Sequence[Value]:
        """The texts as dates or times, where they are that."""
        (typed,) = type_columns([texts], [Hints(("Date",), language=language)], self._rules)
        return texts if typed.type in NUMBER_TYPES else typed.values

    def _durations(self, column: Column, cells: Cells) -> Sequence[Value]:
        """Each cell as XSD spells it, or else as shown."""
        reader = self._rules.built(DurationReader)
        stated = reader.stated_units(" ".join(column.path))
        texts = [
            f"{spelling(value)} {own.unit or ''}" if isinstance(value, NUMBERS) and not own.scale else text
            for value, text, own in zip(cells.values, cells.texts, value_measures(column, cells))
        ]
        return [None if text in self._missing else reader.spelt(text, stated) or text for text in texts]

    def _candidates(self, wanted: SimpleType, column: Column, cells: Cells, table: Table) -> Sequence[Value]:
        """For each cell, the value that is nearest to the wanted type. None stands for no value."""
        texts, language = cells.texts, table.context.language
        if wanted.kind == "uri" and cells.hrefs:
            firsts = [cells.hrefs.get(record, ())[:1] for record in range(len(texts))]
            return [link or text for link, text in zip(address_lists(firsts, table.context.base_url), texts)]
        if column.type == "string":
            if wanted.is_free_text or wanted.enumeration:
                return texts
            texts = ["" if text in self._missing else text for text in texts]
            if wanted.kind == "month":
                texts = [text and (f"{text}-01" if text[0].isdigit() else f"1 {text}") for text in texts]
            if wanted.kind in ("date", "time", "datetime", "month", "year"):
                return self._moments(texts, language)
            is_scaled = any(self._matcher.reader.read(each).scale for each in (column.path, (table.caption,)))
            if wanted.is_number and not (is_scaled and column.role == "value"):
                return [Decimal(text) if _PLAIN_NUMBER.fullmatch(text) else text for text in texts]
            return texts
        is_scaled = bool(column.scale or cells.measures)
        values = (with_scale_applied(Table((column,), (cells,))).cells[0] if is_scaled else cells).values
        if wanted.kind not in ("string", "uri"):
            return values
        # Text is written as shown, unless a pattern asks for another form.
        return [
            None if value is None else text if wanted.matches(text) else spelling(value)
            for value, text in zip(values, texts)
        ]

    def _conversion(self, field: Field, scale: int | None) -> Callable[[Value, str], Value | Unfit]:
        wanted = field.type
        rewritten = {folded(text): value for text, value in field.origin.values.items()}

        def convert(value: Value, text: str) -> Value | Unfit:
            if rewritten and folded(text) in rewritten:
                value = self._given(rewritten[folded(text)], wanted)
            elif scale and isinstance(value, NUMBERS):
                value = Decimal(value) / scale
            if value is None or value == "":
                return None
            if wanted.enumeration and wanted.kind == "string":
                return self._listed[str(value), wanted]
            typed = self._typed(value, wanted.kind)
            if typed is None:
                return text if wanted.is_union else Unfit(f"is not {_WANTED[wanted.kind]}")
            if wanted.patterns and not wanted.matches(spelling(typed)):
                return Unfit("does not match the schema's pattern")
            return _past_bounds(typed, wanted) or typed

        return convert

    def _given(self, text: str, wanted: SimpleType) -> Value:
        """A text of a mapping file, which is spelt as in XSD."""
        if wanted.is_number and re.fullmatch(r"[-+]?[0-9]+(\.[0-9]+)?", text):
            return Decimal(text)
        is_moment = wanted.kind in ("date", "time", "datetime", "year", "month")
        return self.moment(text, None) if is_moment else text

    def _typed(self, value: Value, kind: Kind) -> Value:
        match kind, value:
            case (("string" | "uri"), _) | ("integer", int()) | ("time", time()) | ("datetime", datetime()):
                return value
            case "integer", Decimal() as number if number == number.to_integral_value():
                return int(number)
            case "decimal", int() | Decimal() as number:
                return Decimal(number)
            case "date", date() as day:
                return date(day.year, day.month, day.day)
            case "datetime", date() as day:
                # As XPath casts a date: the moment at which the day begins.
                return datetime.combine(day, time())
            case "duration", str() as text if SPELT.fullmatch(text):
                return text
            case "month", date() as day:
                return day.isoformat()[:7]
            case "year", date() as day:
                return day.year
            case "year", int() | str() as year if re.fullmatch("[1-9][0-9]{3}", str(year)):
                return int(year)
            case "boolean", _:
                return self._truths.get(folded(str(value)))
        return None

    def _listed_value(self, text: str, wanted: SimpleType) -> Value | Unfit:
        """The one value of an enumeration that the text is, or means, or whose documentation it is."""
        ways: tuple[Callable[[str], bool], ...] = (
            text.__eq__,
            lambda listed: folded(listed) == folded(text),
            lambda listed: self._matcher.reader.read((listed,)).spelling == self._matcher.reader.read((text,)).spelling,
        )
        for is_meant in ways:
            for found in (
                {value for value, _ in wanted.enumeration if is_meant(value)},
                {value for value, documentation in wanted.enumeration if documentation and is_meant(documentation)},
            ):
                if len(found) == 1:
                    return found.pop()
        if text in self._missing:
            return None
        shown = [value for value, _ in wanted.enumeration[:_VALUES_SHOWN]]
        return Unfit(f"is not one of {', '.join(shown)}{', ...' * (len(wanted.enumeration) > len(shown))}")


def _takes_all(wanted: SimpleType, values: Sequence[Value]) -> bool:
    """Whether the values are of the type as they are, so that none needs converting."""
    if wanted.is_free_text:
        return wanted.longest is None
    if not wanted.is_number or wanted.patterns:
        return False
    numbers: list[Any] = [value for value in values if value is not None]
    if set(map(type, numbers)) != {int if wanted.kind == "integer" else Decimal}:
        return False
    return not (_past_bounds(min(numbers), wanted) or _past_bounds(max(numbers), wanted))


def _past_bounds(value: Value, wanted: SimpleType) -> Unfit | None:
    if isinstance(value, NUMBERS):
        if wanted.least is not None and value < wanted.least:
            return Unfit(f"is less than {wanted.least}")
        if wanted.most is not None and value > wanted.most:
            return Unfit(f"is more than {wanted.most}")
    elif isinstance(value, str) and wanted.longest is not None and len(value) > wanted.longest:
        return Unfit(f"is longer than {wanted.longest} characters")
    return None
