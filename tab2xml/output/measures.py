"""Units and scales in the flat formats, where a column's values need not all have the same."""

import re
import unicodedata
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tab2xml.model.operations import value_measures
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import NO_MEASURE, NUMBERS, Cells, Column, Measure, Table
from tab2xml.output.side_columns import SideColumn, with_side_columns
from tab2xml.output.spelling import spelled

_LETTER = lazy_pattern(r"[^\W\d_]")


class Stated(NamedTuple):
    """A column that states only what all its numbers have, and the rest for each record."""

    column: Column
    units: list[str | None] | None = None
    scales: list[int | None] | None = None


def has_measure(column: Column, cells: Cells) -> bool:
    return bool(column.unit or column.scale or cells.measures)


def number_measures(column: Column, cells: Cells) -> dict[int, Measure]:
    """By record, the unit and scale of each number. A missing value, or a text among numbers, has neither."""
    measured = zip(cells.values, value_measures(column, cells))
    return {record: measure for record, (value, measure) in enumerate(measured) if isinstance(value, NUMBERS)}


def record_measures(column: Column, cells: Cells) -> list[Measure]:
    """The same as a list, with an empty measure for each record that has no number."""
    measures = number_measures(column, cells) if has_measure(column, cells) else {}
    return [measures.get(record, NO_MEASURE) for record in range(len(cells.texts))]


def stated(column: Column, cells: Cells) -> Stated:
    if not cells.measures:
        return Stated(column)
    distinct = set(number_measures(column, cells).values()) or {NO_MEASURE}
    unit, *other_units = {measure.unit for measure in distinct}
    scale, *other_scales = {measure.scale for measure in distinct}
    measures = record_measures(column, cells)
    return Stated(
        replace(column, unit=None if other_units else unit, scale=None if other_scales else scale),
        [measure.unit for measure in measures] if other_units else None,
        [measure.scale for measure in measures] if other_scales else None,
    )


def with_measure_columns(table: Table) -> Table:
    """The table with `<name>_unit` and `<name>_scale` after each column whose numbers differ in them."""
    if not any(cells.measures for cells in table.cells):
        return table
    found = list(map(stated, table.columns, table.cells))
    sides = []
    for number, ((_, units, scales), cells) in enumerate(zip(found, table.cells)):
        if units:
            sides.append(SideColumn(number, "unit", "string", [unit or "" for unit in units]))
        if scales:
            # A number without a scale has 1, so that value times scale is right in every row.
            factors = [
                scale or (1 if isinstance(value, NUMBERS) else None) for scale, value in zip(scales, cells.values)
            ]
            sides.append(SideColumn(number, "scale", "integer", factors))
    return with_side_columns(replace(table, columns=tuple(each.column for each in found)), sides)


def shows_scale(text: str, measure: Measure) -> bool:
    """Whether a number's own cell has its scale as a word, as `53.71B` has."""
    return bool(measure.scale and _LETTER.search(text.replace(measure.unit or "\0", "")))


def unshown_scales(table: Table) -> Iterator[int]:
    """The scales that only headers, titles or notes give, and that a bare number therefore loses."""
    for column, cells in zip(table.columns, table.cells):
        if column.scale or cells.measures:
            for record, measure in number_measures(column, cells).items():
                if measure.scale and not shows_scale(cells.texts[record], measure):
                    yield measure.scale


def for_spreadsheets(table: Table, scale_is_applied: bool, unit_columns: Container[str] | None = None) -> Table:
    """The table for CSV and XLSX, which have no place for a measure. No word of a cell is lost.

    A cell with a scale word, or with another unit than its column's, stays as it is shown. A unit word that the
    whole column shares goes into a last column, `<name>_unit`, unless the header has it.
    """
    cells, sides = list(table.cells), []
    for number, (column, each) in enumerate(zip(table.columns, table.cells)):
        if not has_measure(column, each) or not (each.measures or _LETTER.search("".join(each.texts))):
            continue
        measures = number_measures(column, each)
        unit = column.unit or _usual_unit([measure.unit for measure in measures.values()])
        texts, values, spellings = list(each.texts), list(each.values), spelled(column, each)
        units = [""] * len(texts)
        for record, measure in measures.items():
            text = texts[record]
            shows_unit = bool(measure.unit and (measure.unit in text or _LETTER.search(text)))
            if shows_scale(text, measure) or (shows_unit and measure.unit != unit):
                values[record] = texts[record] = f"{spellings[record]} {measure.unit}" if scale_is_applied else text
            elif shows_unit and unit:
                units[record] = unit
        cells[number] = replace(each, texts=texts, values=values)
        if unit and any(units) and not _is_sign(unit) and not _is_named(unit, column.name):
            sides.append(SideColumn(number, "unit", "string", units))
    if unit_columns is not None:
        found = {side.beside: side for side in sides}
        numbers = [number for number, column in enumerate(table.columns) if column.name in unit_columns]
        sides = [found.get(number) or SideColumn(number, "unit", "string", [""] * len(table)) for number in numbers]
    return with_side_columns(replace(table, cells=tuple(cells)), sides, at_end=True)


def needs_unit_column(column: Column, cells: Cells) -> bool:
    """Whether CSV and XLSX give this column a `<name>_unit`."""
    return len(for_spreadsheets(Table((column,), (cells,)), scale_is_applied=False).columns) > 1


def _usual_unit(units: Sequence[str | None]) -> str | None:
    """The only unit, or the only currency sign: a financial statement also has rows of counts and percentages."""
    distinct = set(units)
    if len(distinct) > 1:
        distinct = {unit for unit in distinct if unit and _has_currency_sign(unit)}
    return distinct.pop() if len(distinct) == 1 else None


def _has_currency_sign(unit: str) -> bool:
    return any(unicodedata.category(character) == "Sc" for character in unit)


def _is_sign(unit: str) -> bool:
    return not _LETTER.search(unit) or _has_currency_sign(unit)


def _is_named(unit: str, name: str) -> bool:
    return bool(re.search(rf"(?<![^\W\d_]){re.escape(unit)}(?![^\W\d_])", name))
