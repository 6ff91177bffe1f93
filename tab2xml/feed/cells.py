"""A page's cells as values of the type that a feed expects, and as a feed remembers them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, datetime, time
from decimal import Decimal
from typing import Literal

from tab2xml.feed.model import Profile, Tracked
from tab2xml.mapping.likeness import NUMBER_TYPES
from tab2xml.mapping.retype import retyped
from tab2xml.model.table import Cells, Column, ColumnType, Value
from tab2xml.output.spelling import spelled
from tab2xml.settings import Rules
from tab2xml.values.column import Hints, type_columns
from tab2xml.values.missing import MissingMarks

has_digit = re.compile(r"\d").search
_LAST_MARK = re.compile(r"([.,])\d+\D*\Z")
_PARSERS: dict[str, Callable[[str], Value]] = {
    "integer": int,
    "decimal": Decimal,
    "date": date.fromisoformat,
    "time": time.fromisoformat,
    "datetime": datetime.fromisoformat,
}


def typed_as_before(
    column: Column, cells: Cells, profile: Profile | None, hints: Hints, rules: Rules
) -> tuple[Column, Cells]:
    """Type a column that its own cells leave as text, with earlier texts as evidence.

    Two rows, one of them "Unavailable", are still numbers, and 03/04/2020 is read as 25/03/2020 was.
    """
    earlier = list(filter(has_digit, profile.examples)) if profile else []
    own = [record for record, text in enumerate(cells.texts) if has_digit(text)]
    [typed] = type_columns([earlier + [cells.texts[record] for record in own]], [hints], rules)
    if typed.type == "string":
        return column, cells
    missing = rules.built(MissingMarks)
    values: list[Value] = [None if text in missing else text for text in cells.texts]
    for record, value in zip(own, typed.values[len(earlier) :]):
        values[record] = value
    return replace(column, type=typed.type, unit=typed.unit, scale=typed.scale), replace(cells, values=values)


def decimal_mark(column: Column, cells: Cells) -> str | None:
    """The mark before the first fraction, if the column has one."""
    if column.type not in NUMBER_TYPES:
        return None
    fractions = (
        text for text, value in zip(cells.texts, cells.values) if isinstance(value, Decimal) and is_fraction(value)
    )
    return next((found[1] for text in fractions if (found := _LAST_MARK.search(text))), None)


def is_fraction(value: Value) -> bool:
    return isinstance(value, Decimal) and value != value.to_integral_value()


def stored_values(column: Column, cells: Cells, stored_type: ColumnType) -> tuple[str | Literal[False] | None, ...]:
    if stored_type == "string":
        return ()
    values = retyped(cells, column.type, stored_type)
    spellings = spelled(replace(column, type=stored_type), replace(cells, values=values))
    return tuple(spelling or (None if value is None else False) for spelling, value in zip(spellings, values))


def remembered_cells(column: Tracked) -> Cells:
    if column.type == "string":
        return Cells(column.texts, column.texts)
    parse = _PARSERS[column.type]
    pairs = zip(column.texts, column.values)
    return Cells(column.texts, [parse(value) if value else None if value is None else text for text, value in pairs])


def evidence_texts(texts: Sequence[str], column_type: ColumnType) -> Sequence[str]:
    """The cells that speak for a column. In a typed one, a word such as "pending" only stands in for a value."""
    return texts if column_type == "string" else list(filter(has_digit, texts))


def flattened(cells: Cells) -> Cells:
    """A table inside a cell would change the output's shape, so it becomes the cell's text."""
    if not cells.nested:
        return cells
    texts, values = list(cells.texts), list(cells.values)
    for record, tables in cells.nested.items():
        inner = [" ".join(filter(None, row)) for table in tables for row in table.rows]
        values[record] = texts[record] = "; ".join(filter(None, [texts[record], *inner]))
    return replace(cells, texts=texts, values=values, nested={})
