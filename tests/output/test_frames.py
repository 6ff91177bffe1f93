import io
import json
import sys
from dataclasses import replace
from datetime import UTC, date, datetime, time
from decimal import Decimal

import duckdb
import pandas
import polars
import pytest
from pyarrow import parquet

from tab2xml.model.errors import MissingExtraError
from tab2xml.output.formats import render
from tests.output.tables import EARNINGS, EVERY_TYPE, TRADE, strings, table, typed


def test_parquet_has_real_types_and_a_text_column_for_misfits() -> None:
    read = parquet.read_table(io.BytesIO(render([EVERY_TYPE], "parquet")))
    assert {field.name: str(field.type) for field in read.schema} == {
        "code": "string",
        "count": "int64",
        "count_text": "string",
        "price": "decimal128(38, 9)",
        "exact": "decimal128(38, 9)",
        "day": "date32[day]",
        "day_text": "string",
        "at": "time64[us]",
        "moment": "timestamp[us, tz=UTC]",
    }
    columns = read.to_pydict()
    assert (columns["count"], columns["count_text"]) == ([3, None, None], ["3", "", "007"])
    assert columns["exact"] == EVERY_TYPE.cells[3].values
    assert columns["day"] == [date(2020, 3, 4), date(1815, 6, 18), None]
    assert columns["at"] == [time(9, 30), time(0, 0), None]
    assert json.loads(read.schema.metadata[b"tab2xml"])["heading"] == "Heading"
    assert read.schema.field("price").metadata[b"scale"] == b"1000"


def test_what_arrow_cannot_hold_is_not_changed() -> None:
    one = table(
        typed("big", "integer", [2**70]),
        typed("huge", "integer", [10**80]),
        typed("at", "time", [time(9, tzinfo=UTC)]),
        strings("at_text", "mine"),
    )
    assert one.to_arrow().to_pylist() == [
        {"big": Decimal(2**70), "huge": str(10**80), "at": None, "at_text_2": "09:00:00+00:00", "at_text": "mine"}
    ]


def test_a_data_frame_keeps_every_value() -> None:
    frame = EVERY_TYPE.to_pandas()
    assert frame["code"].tolist() == ["007", "=1+1", ""]
    assert (frame["count"].sum(), frame["count_text"].tolist()) == (3, ["3", "", "007"])
    assert (frame["price"].dtype, frame["price"].mean()) == ("float64", -0.95)
    assert frame["exact"].tolist() == EVERY_TYPE.cells[3].values
    assert (frame["day"].dtype, frame["day_text"][2]) == ("datetime64[us]", "20200304")
    assert EVERY_TYPE.to_pandas(exact=True)["price"].sum() == Decimal("-1.90")
    assert frame["moment"][0] == datetime(2020, 3, 4, 9, 30, tzinfo=UTC)
    assert (frame.attrs["source"], frame.attrs["units"]) == ("types.html", {"price": "€"})


def test_clean_columns_have_native_dtypes() -> None:
    days = typed("day", "date", [date(1066, 10, 14), None])
    frame = table(typed("full", "integer", [1, 2]), typed("gaps", "integer", [2**60 + 1, None]), days).to_pandas()
    assert list(map(str, frame.dtypes)) == ["int64", "Int64", "datetime64[us]"]
    assert frame.iloc[0].tolist() == [1, 2**60 + 1, pandas.Timestamp("1066-10-14")]


def test_paths_as_column_levels_and_values_as_shown() -> None:
    frame = TRADE.to_pandas(multi_level=True, text=True)
    assert frame["Exports (USD m)"].to_dict("records") == [{"2019": "1,200.5", "2020": "(87)", "2021": "n/a"}]
    assert frame["Country"].tolist() == ["France"]


def test_a_float_of_seventeen_digits_is_a_float_if_it_reads_back() -> None:
    columns = [typed(digits, "decimal", [Decimal(digits)]) for digits in ("0.30000000000000004", "0.30000000000000005")]
    assert list(map(str, table(*columns).to_pandas().dtypes)) == ["float64", "object"]


def test_a_data_frame_gives_scales_for_each_value_and_lists_totals() -> None:
    frame = EARNINGS.to_pandas()
    assert (frame["2024"] * frame["2024_scale"]).tolist() == [9.1e9, 9.1e9, 6.07]
    assert [frame.attrs[key] for key in ("units", "scales", "totals")] == [{"2024": "$"}, {}, [1]]
    assert EARNINGS.to_pandas(apply_scale=True).to_dict("list")["2024"] == [9.1e9, 9.1e9, 6.07]


def test_parquet_gives_scales_for_each_value_and_lists_totals() -> None:
    read = parquet.read_table(io.BytesIO(render([EARNINGS], "parquet")))
    assert read["2024_scale"].to_pylist() == [10**6, 10**6, 1]
    assert b"scale" not in read.schema.field("2024").metadata
    assert json.loads(read.schema.metadata[b"tab2xml"])["totals"] == [1]


def test_polars_and_duckdb_take_a_table() -> None:
    every_type = replace(EVERY_TYPE, columns=EVERY_TYPE.columns[:6], cells=EVERY_TYPE.cells[:6])
    first = ("007", 3, "3", 0.1, Decimal("12345678901234567890.123"), date(2020, 3, 4), "2020-03-04", time(9, 30))
    assert polars.DataFrame(every_type).row(0) == duckdb.sql("FROM every_type").fetchall()[0] == first
    assert polars.DataFrame(table(typed("n", "integer", [10**40 + 1]))).item() == str(10**40 + 1)


def test_a_missing_extra_gives_the_install_command(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(MissingExtraError, match=r"pip install .*\[pandas\]"):
        TRADE.to_pandas()
