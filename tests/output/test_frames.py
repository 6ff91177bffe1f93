import io
import json
import sys
from datetime import UTC, date, datetime, time
from decimal import Decimal

import pandas
import pytest
from pyarrow import parquet

from tab2xml.model.errors import MissingExtraError
from tab2xml.output.formats import render
from tests.output.tables import EVERY_TYPE, TRADE, strings, table, typed


def test_parquet_has_real_types_and_a_text_column_for_misfits() -> None:
    read = parquet.read_table(io.BytesIO(render([EVERY_TYPE], "parquet")))
    assert {field.name: str(field.type) for field in read.schema} == {
        "code": "string",
        "count": "int64",
        "count_text": "string",
        "price": "decimal128(38, 2)",
        "exact": "decimal128(38, 7)",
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
    assert frame["count"].tolist() == [3, None, "007"]
    assert frame["price"].sum() == Decimal("-1.90")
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


def test_a_missing_extra_gives_the_install_command(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(MissingExtraError, match=r"pip install .*\[pandas\]"):
        TRADE.to_pandas()
