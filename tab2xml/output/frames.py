"""A table as a pandas DataFrame or an Arrow table."""

import json
from collections.abc import Sequence
from datetime import date, datetime, time
from importlib import import_module
from typing import Any

from tab2xml.model.errors import MissingExtraError
from tab2xml.model.names import unique_names
from tab2xml.model.table import Cells, Column, Table, Value
from tab2xml.output.provenance import provenance
from tab2xml.output.recast import as_shown
from tab2xml.output.spelling import NUMBER_TYPES, fits_64_bits, spelled

_DECIMAL128_DIGITS, _DECIMAL256_DIGITS = 38, 76


def to_pandas(table: Table, *, multi_level: bool = False, text: bool = False) -> Any:
    """Decimals stay `Decimal`. A column with a cell that does not fit its type is of dtype object."""
    pandas = _extra("pandas", "to_pandas()", "pandas")
    table = as_shown(table) if text else table
    frame = pandas.DataFrame(
        {column.name: _series(pandas, column, cells.values) for column, cells in zip(table.columns, table.cells)}
    )
    if multi_level and table.columns:
        paths = [column.path or (column.name,) for column in table.columns]
        depth = max(map(len, paths))
        frame.columns = pandas.MultiIndex.from_tuples([path + ("",) * (depth - len(path)) for path in paths])
    frame.attrs = provenance(table) | {
        "units": {column.name: column.unit for column in table.columns if column.unit},
        "scales": {column.name: column.scale for column in table.columns if column.scale},
    }
    return frame


def to_arrow(table: Table, *, text: bool = False) -> Any:
    """A cell that does not fit its column's type is null, and the column's texts follow it as `<name>_text`."""
    pyarrow = _extra("pyarrow", "to_arrow()", "parquet")
    table = as_shown(table) if text else table
    own = [column.name for column in table.columns]
    text_names = unique_names([*own, *(f"{name}_text" for name in own)])[len(own) :]
    fields, arrays = [], []
    for column, cells, text_name in zip(table.columns, table.cells, text_names):
        array = _array(pyarrow, column, cells)
        about = {"path": json.dumps(column.path), "role": column.role, "unit": column.unit, "scale": column.scale}
        fields.append(pyarrow.field(column.name, array.type, metadata={k: str(v) for k, v in about.items() if v}))
        arrays.append(array)
        if array.null_count and array.null_count > sum(value is None for value in cells.values):
            fields.append(pyarrow.field(text_name, pyarrow.string()))
            arrays.append(pyarrow.array(cells.texts, pyarrow.string()))
    return pyarrow.table(arrays, schema=pyarrow.schema(fields, {"tab2xml": json.dumps(provenance(table))}))


def _extra(library: str, feature: str, extra: str) -> Any:
    try:
        return import_module(library)
    except ModuleNotFoundError:
        raise MissingExtraError(feature, extra) from None


def _series(pandas: Any, column: Column, values: Sequence[Value]) -> Any:
    kinds = set(map(type, values))
    dtype: object = object
    if column.type == "string":
        dtype = str
    elif str not in kinds and column.type == "integer" and fits_64_bits(values):
        dtype = "Int64" if type(None) in kinds else "int64"
    elif str not in kinds and column.type in ("date", "datetime"):
        zones = {getattr(value, "tzinfo", None) is not None for value in values if value is not None}
        dtype = object if len(zones) > 1 else "datetime64[us, UTC]" if True in zones else "datetime64[us]"
    return pandas.Series(values, dtype=dtype)


def _array(pyarrow: Any, column: Column, cells: Cells) -> Any:
    if column.type == "string":
        return pyarrow.array(cells.texts, pyarrow.string())
    if column.type == "integer" and fits_64_bits(cells.values):
        return pyarrow.array([value if type(value) is int else None for value in cells.values], pyarrow.int64())
    if column.type in NUMBER_TYPES:
        return _decimals(pyarrow, spelled(column, cells))
    if column.type == "date":
        return pyarrow.array([value if type(value) is date else None for value in cells.values], pyarrow.date32())
    moments = [value if isinstance(value, (time, datetime)) else None for value in cells.values]
    # Arrow has no time of day with a zone, and no column of timestamps both with and without one.
    zoned = column.type == "datetime" and any(moment.tzinfo for moment in moments if moment is not None)
    kept = [moment if moment is not None and bool(moment.tzinfo) == zoned else None for moment in moments]
    kind = pyarrow.time64("us") if column.type == "time" else pyarrow.timestamp("us", "UTC" if zoned else None)
    return pyarrow.array(kept, kind)


def _decimals(pyarrow: Any, numbers: list[str]) -> Any:
    halves = [number.lstrip("-").partition(".") for number in numbers]
    scale = max((len(fraction) for _, _, fraction in halves), default=0)
    digits = scale + max((len(whole) for whole, _, _ in halves), default=0)
    strings = pyarrow.array([number or None for number in numbers], pyarrow.string())
    if digits <= _DECIMAL128_DIGITS:
        return strings.cast(pyarrow.decimal128(_DECIMAL128_DIGITS, scale))
    return strings.cast(pyarrow.decimal256(_DECIMAL256_DIGITS, scale)) if digits <= _DECIMAL256_DIGITS else strings
