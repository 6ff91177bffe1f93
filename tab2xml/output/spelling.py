"""Typed values as text and back, in the spelling that XSD, ISO 8601 and JSON share."""

from collections.abc import Sequence
from datetime import date, datetime, time
from decimal import Decimal

from tab2xml.model.table import NUMBER_TYPES, Cells, Column, ColumnType, Value

XSD_TYPES = {"integer": "integer", "decimal": "decimal", "date": "date", "time": "time", "datetime": "dateTime"}
# Between the steps of an attribute path, where one text holds them all.
STEP = " > "
_MOMENTS = (date, time)
_MOMENT_TYPES: dict[str, type[date | time]] = {"date": date, "time": time, "datetime": datetime}
# A double gives back every decimal of up to 15 significant digits.
_DOUBLE_DIGITS = 15


def spelling(value: Value) -> str:
    if isinstance(value, Decimal):
        return format(value, "f")
    return value.isoformat() if isinstance(value, _MOMENTS) else str(value)


def spelled(column: Column, cells: Cells) -> list[str]:
    """Each typed value's spelling; empty for a cell that has none."""
    values = cells.values
    if column.type == "boolean":
        return list(cells.texts)
    if column.type not in NUMBER_TYPES:
        return [spelling(value) if isinstance(value, _MOMENTS) else "" for value in values]
    # `str` is quicker, and differs only where it writes an exponent.
    numbers = ["" if value is None or type(value) is str else str(value) for value in values]
    if "E" in "".join(numbers):
        return [number and spelling(value) for number, value in zip(numbers, values)]
    return numbers


def unspelled(column_type: ColumnType, text: str) -> Value:
    """The value that is spelt as this text. A date or time in any other spelling, such as `20200304`, gives None."""
    if column_type in NUMBER_TYPES:
        return int(text) if column_type == "integer" else Decimal(text)
    try:
        moment = _MOMENT_TYPES[column_type].fromisoformat(text)
    except ValueError:
        return None
    return moment if spelling(moment) == text.replace("Z", "+00:00") else None


def plain(column: Column, cells: Cells) -> Sequence[str]:
    """The spelling of each typed value, the text of each other one, and nothing for a missing one."""
    if column.type == "string":
        return cells.texts
    return [
        own or ("" if value is None else text)
        for own, value, text in zip(spelled(column, cells), cells.values, cells.texts)
    ]


def fits_64_bits(values: Sequence[Value]) -> bool:
    return max([abs(value) for value in values if type(value) is int], default=0) < 2**63


def reads_back_as_float(number: str) -> bool:
    """Whether Python's float of this spelling prints as the same number. Many of 16 and 17 digits do."""
    return fits_double(number) or Decimal(repr(float(number))) == Decimal(number)


def fits_double(number: str) -> bool:
    """Whether a format that holds doubles would show this spelling's value unchanged."""
    if len(number) <= _DOUBLE_DIGITS:
        return True
    digits = number.rstrip("0") if "." in number else number
    return len(number) < 300 and len(digits.replace(".", "").lstrip("-0")) <= _DOUBLE_DIGITS
