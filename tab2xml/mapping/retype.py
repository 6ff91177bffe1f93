"""Gives cells the type of another column without changing what they say."""

from collections.abc import Container, Sequence
from dataclasses import replace
from decimal import Decimal

from tab2xml.model.table import Cells, Column, ColumnType, Value


def retyped(cells: Cells, old: ColumnType, new: ColumnType) -> Sequence[Value]:
    """The values for a column of type `new`. A cell that has no such value keeps its text."""
    if old == new:
        return cells.values
    if new == "string":
        return cells.texts
    if old == "string":
        return [text or None for text in cells.texts]
    return [_converted(value, text, new) for value, text in zip(cells.values, cells.texts)]


def _converted(value: Value, text: str, new: ColumnType) -> Value:
    if value is None:
        return None
    if new == "decimal" and isinstance(value, int):
        return Decimal(value)
    if new == "integer" and isinstance(value, Decimal) and value == value.to_integral_value():
        return int(value)
    return text


def blank_cells(length: int, column_type: ColumnType) -> Cells:
    texts = [""] * length
    return Cells(texts, texts if column_type == "string" else [None] * length)


def without_values(column: Column, cells: Cells, records: Container[int]) -> Cells:
    """The cells with those of these records empty."""
    texts = ["" if at in records else text for at, text in enumerate(cells.texts)]
    values = [None if at in records else value for at, value in enumerate(cells.values)]
    return replace(cells, texts=texts, values=texts if column.type == "string" else values)
