from decimal import Decimal

import duckdb
import pytest
from pyarrow import parquet

import tab2xml


def page(*prices):
    rows = "".join(f"<tr><td>Tea {chr(97 + number)}<td>{price}" for number, price in enumerate(prices))
    return f"<table><tr><th>Tea<th>Price{rows}</table>"


@pytest.fixture
def convert(tmp_path):
    def run(**pages):
        (tmp_path / "in").mkdir(exist_ok=True)
        for name, markup in pages.items():
            (tmp_path / "in" / f"{name}.html").write_text(markup, encoding="utf-8")
        return tab2xml.convert(tmp_path / "in", tmp_path / "out", to="parquet", resume=True, jobs=1)

    return run


def column(tmp_path, name):
    return [value for (value,) in duckdb.sql(f"SELECT {name} FROM '{tmp_path}/out/*.parquet'").fetchall()]


def test_whole_prices_in_the_first_file_do_not_round_those_of_a_later_run(convert, tmp_path):
    convert(a=page(3, 8))
    assert str(parquet.read_schema(tmp_path / "out/a.0.parquet").field("Price").type) == "int64"
    convert(b=page("1.25", "0.123456789012"))
    assert column(tmp_path, "Price") == [3, 8, Decimal("1.25"), Decimal("0.123456789012")]
    assert convert().unchanged == 2


def test_a_file_of_text_keeps_it_beside_the_common_type(convert, tmp_path):
    convert(a=page("on request", "sold out"), b=page(3, 8))
    assert column(tmp_path, "Price") == [None, None, 3, 8]
    assert column(tmp_path, "Price_text") == ["on request", "sold out", None, None]


def test_where_most_files_have_text_numbers_become_text(convert, tmp_path):
    convert(a=page("1.50", "20.0"), b=page("cheap", "dear"), c=page("low", "high"))
    assert column(tmp_path, "Price")[:3] == ["1.5", "20", "cheap"]


def test_tables_without_a_header_are_not_alike(tmp_path):
    for name, markup in ("a", page(3, 8)), ("b", page("1.5", "2.5")):
        (tmp_path / f"{name}.html").write_text(markup.replace("<tr><th>Tea<th>Price", ""), encoding="utf-8")
    tab2xml.convert(f"{tmp_path}/*.html", f"{tmp_path}/out/", to="parquet", table=0, kind="column-wise", jobs=1)
    assert str(parquet.read_schema(tmp_path / "out/a.0.parquet").field("column_2").type) == "int64"
