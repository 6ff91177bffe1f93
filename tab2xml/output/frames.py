"""A table as a pandas DataFrame or an Arrow table."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time
from functools import cache
from importlib import import_module
from typing import Any

from tab2xml.model.errors import MissingExtraError
from tab2xml.model.table import NUMBER_TYPES, Cells, Column, Table, Value
from tab2xml.output.formats import OutputOptions
from tab2xml.output.measures import with_measure_columns
from tab2xml.output.provenance import provenance
from tab2xml.output.recast import recast
from tab2xml.output.side_columns import SideColumn, with_side_columns
from tab2xml.output.spelling import fits_64_bits, reads_back_as_float, spelled, spelling

# Polars and DuckDB read no longer decimals.
DECIMAL_DIGITS = 38
# Every decimal column has at least these places, so that like tables get one type. It is also BigQuery's NUMERIC.
USUAL_PLACES = 9
_MOST_UNJOINED = 20
# pandas is slow to start on a column of dates, and numpy is slow on each date.
_FEW_RECORDS = 200


def to_pandas(table: Table, options: OutputOptions, multi_level: bool, exact: bool) -> Any:
    pandas = _extra("pandas", "to_pandas()", "pandas")
    table = _one_type_a_column(table, options, for_arrow=False)
    arrays = {
        column.name: _pandas_array(pandas, column, cells, exact) for column, cells in zip(table.columns, table.cells)
    }
    # Copying joins the columns of one type into a block, and pandas warns of a frame with over 100 blocks.
    frame = pandas.DataFrame(arrays, copy=len(arrays) > _MOST_UNJOINED)
    if multi_level and table.columns:
        paths = [column.path or (column.name,) for column in table.columns]
        depth = max(map(len, paths))
        frame.columns = pandas.MultiIndex.from_tuples([path + ("",) * (depth - len(path)) for path in paths])
    frame.attrs = provenance(table) | {
        "units": {column.name: column.unit for column in table.columns if column.unit},
        "scales": {column.name: column.scale for column in table.columns if column.scale},
        "totals": sorted(table.totals),
    }
    return frame


def to_arrow(table: Table, options: OutputOptions, exact: bool) -> Any:
    pyarrow = _extra("pyarrow", "to_arrow()", "parquet")
    table = _one_type_a_column(table, options, for_arrow=True)
    fields, arrays = [], []
    for column, cells in zip(table.columns, table.cells):
        array = _array(pyarrow, column, cells, exact)
        about = {"path": json.dumps(column.path), "role": column.role, "unit": column.unit, "scale": column.scale}
        fields.append(pyarrow.field(column.name, array.type, metadata={k: str(v) for k, v in about.items() if v}))
        arrays.append(array)
    described = provenance(table) | {"totals": sorted(table.totals)}
    return pyarrow.table(arrays, schema=pyarrow.schema(fields, {"tab2xml": json.dumps(described)}))


def _extra(library: str, feature: str, extra: str) -> Any:
    try:
        return import_module(library)
    except ModuleNotFoundError:
        raise MissingExtraError(feature, extra) from None


def _one_type_a_column(table: Table, options: OutputOptions, for_arrow: bool) -> Table:
    """A cell that does not fit its column's type becomes null, and the column's texts follow as `<name>_text`."""
    table = recast(table, text=options.text, apply_scale=options.apply_scale, links=options.links)
    table = with_measure_columns(table)
    cells, sides = list(table.cells), []
    for number, (column, each) in enumerate(zip(table.columns, table.cells)):
        if column.type == "string":
            continue
        values = [None if type(value) is str else value for value in each.values]
        if for_arrow and column.type in ("time", "datetime"):
            values = _one_kind_of_zone(values)
        if any(new is not old for new, old in zip(values, each.values)):
            cells[number] = replace(each, values=values)
            sides.append(SideColumn(number, "text", "string", each.texts))
    return with_side_columns(replace(table, cells=tuple(cells)), sides)


def _one_kind_of_zone(moments: Sequence[Value]) -> list[Any]:
    """Arrow has no time of day with a zone, and no column of timestamps both with and without one."""
    zoned = any(isinstance(moment, datetime) and moment.tzinfo for moment in moments)
    return [each if isinstance(each, (time, datetime)) and bool(each.tzinfo) == zoned else None for each in moments]


def _floats(column: Column, cells: Cells) -> list[float | None] | None:
    """None if a float would change the digits of any number."""
    numbers = spelled(column, cells)
    return [float(number) if number else None for number in numbers] if all(map(reads_back_as_float, numbers)) else None


def _pandas_array(pandas: Any, column: Column, cells: Cells, exact: bool) -> Any:
    """A Series takes ten times as long to make as an array, so it is made only where it keeps pandas from guessing."""
    import numpy

    values = cells.values
    dtype: object = object
    if column.type == "string":
        return pandas.array(values, _string_type(pandas))
    if column.type == "integer" and fits_64_bits(values):
        return pandas.array(values, pandas.Int64Dtype()) if None in values else numpy.array(values, numpy.int64)
    if column.type in NUMBER_TYPES and not exact and (floats := _floats(column, cells)) is not None:
        return numpy.array(floats, numpy.float64)
    if column.type in ("date", "datetime"):
        zones = {getattr(value, "tzinfo", None) is not None for value in values if value is not None}
        if True not in zones and len(values) <= _FEW_RECORDS:
            return numpy.array([value and spelling(value) for value in values], "datetime64[us]")
        dtype = object if len(zones) > 1 else "datetime64[us, UTC]" if True in zones else "datetime64[us]"
    return pandas.Series(values, dtype=dtype)


@cache
def _string_type(pandas: Any) -> Any:
    """`object` before pandas 3."""
    return pandas.Series([""], dtype=str).dtype


def _array(pyarrow: Any, column: Column, cells: Cells, exact: bool) -> Any:
    if column.type == "string":
        return pyarrow.array(cells.texts, pyarrow.string())
    if column.type == "integer" and fits_64_bits(cells.values):
        return pyarrow.array(cells.values, pyarrow.int64())
    if column.type in NUMBER_TYPES:
        if not exact and (floats := _floats(column, cells)) is not None:
            return pyarrow.array(floats, pyarrow.float64())
        return _decimals(pyarrow, spelled(column, cells))
    if column.type == "datetime":
        zoned = any(isinstance(moment, datetime) and moment.tzinfo for moment in cells.values)
        return pyarrow.array(cells.values, pyarrow.timestamp("us", "UTC" if zoned else None))
    kinds = {"date": pyarrow.date32(), "time": pyarrow.time64("us"), "boolean": pyarrow.bool_()}
    return pyarrow.array(cells.values, kinds[column.type])


def _decimals(pyarrow: Any, numbers: list[str]) -> Any:
    halves = [number.lstrip("-").partition(".") for number in numbers]
    places = max((len(fraction) for _, _, fraction in halves), default=0)
    room = DECIMAL_DIGITS - max((len(whole) for whole, _, _ in halves), default=0)
    strings = pyarrow.array([number or None for number in numbers], pyarrow.string())
    if places > room:
        return strings
    return strings.cast(pyarrow.decimal128(DECIMAL_DIGITS, min(max(places, USUAL_PLACES), room)))
