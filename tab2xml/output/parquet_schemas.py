"""One schema for the Parquet files of like tables, so that a folder reads as one table.

A reader such as DuckDB takes the types of the first file. If a price is whole there, 1.25 in the next file becomes 1.
"""

import io
from collections import Counter, defaultdict
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

import pyarrow
from pyarrow import parquet

_SIDE_SUFFIXES = ("text", "unit", "scale", "href")


class LikeSchemas:
    """For each set of column names, the types that its files have."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._types: defaultdict[frozenset[str], defaultdict[str, Counter[Any]]] = defaultdict(
            lambda: defaultdict(Counter)
        )
        for schema in filter(_has_attributes, map(parquet.read_schema, paths)):
            types = self._types[_own_names(schema)]
            for field in schema:
                types[field.name][field.type] += 1

    def widened(self, path: str) -> bytes | None:
        """The file with the columns and types that hold all its likes. None if it has them, or cannot take them."""
        schema = parquet.read_schema(path)
        wanted = _wanted(self._types[_own_names(schema)])
        if not _has_attributes(schema) or wanted == {field.name: field.type for field in schema}:
            return None
        table = parquet.ParquetFile(path).read()
        try:
            arrays = [_column(table, name, kind) for name, kind in wanted.items()]
        except pyarrow.ArrowInvalid:  # too many digits before the point, beside those that others have after it
            return None
        about = {field.name: field.metadata for field in schema}
        fields = [pyarrow.field(name, kind, metadata=about.get(name)) for name, kind in wanted.items()]
        buffer = io.BytesIO()
        parquet.write_table(pyarrow.table(arrays, schema=pyarrow.schema(fields, schema.metadata)), buffer)
        return buffer.getvalue()


def _has_attributes(schema: Any) -> bool:
    """Tables without a header all have the names `column_1` and so on, which does not make them alike."""
    return any((field.metadata or {}).get(b"path", b"[]") != b"[]" for field in schema)


def _own_names(schema: Any) -> frozenset[str]:
    names = frozenset(schema.names)
    return names - {f"{name}_{suffix}" for name in names for suffix in _SIDE_SUFFIXES}


def _wanted(found: dict[str, Counter[Any]]) -> dict[str, Any]:
    wanted = {}
    for name, counts in found.items():
        wanted[name] = _common_type(counts)
        if pyarrow.string() in counts and wanted[name] != pyarrow.string():
            wanted[f"{name}_text"] = pyarrow.string()
    return wanted


def _common_type(counts: Counter[Any]) -> Any:
    """The widest type, or text if the types are unlike or most files have text."""
    typed = set(counts) - {pyarrow.string()}
    if 2 * counts[pyarrow.string()] > counts.total():
        return pyarrow.string()
    if len(typed) == 1:
        return typed.pop()
    decimals = typed - {pyarrow.int64()}
    if all(map(pyarrow.types.is_decimal, decimals)):
        return max(decimals, key=lambda kind: kind.scale)
    return pyarrow.string()


def _column(table: Any, name: str, kind: Any) -> Any:
    if name not in table.column_names:
        return _side_column(table, name, kind)
    column = table[name]
    if column.type == kind:
        return column
    if column.type == pyarrow.string():
        return pyarrow.nulls(len(table), kind)  # its texts go to `<name>_text`
    return pyarrow.array(list(map(_spelling, column.to_pylist())), pyarrow.string()).cast(kind)


def _side_column(table: Any, name: str, kind: Any) -> Any:
    """A side column that only other files needed. It repeats what this file says of the whole column."""
    own, _, suffix = name.rpartition("_")
    field = table.schema.field(own)
    if suffix == "text" and field.type == pyarrow.string():
        return table[own]
    stated = (field.metadata or {}).get(suffix.encode(), b"1" if suffix == "scale" else b"").decode()
    items = [None if value is None or not stated else stated for value in table[own].to_pylist()]
    return pyarrow.array(items, pyarrow.string()).cast(kind)


def _spelling(value: Any) -> str | None:
    if isinstance(value, Decimal):
        whole, _, fraction = f"{value:f}".partition(".")
        return f"{whole}.{fraction.rstrip('0')}".removesuffix(".")
    return None if value is None else str(value)
