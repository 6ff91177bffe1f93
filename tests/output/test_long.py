import io
import sqlite3
from contextlib import closing
from datetime import date

import pandas
import pytest

from tab2xml.output.formats import OutputOptions, render
from tab2xml.output.json import read_json
from tab2xml.output.long import long_table
from tests.output.tables import EARNINGS, TRADE, strings, table, typed


def test_a_row_for_each_value() -> None:
    assert render([TRADE], "csv", OutputOptions(long=True)).decode().splitlines() == [
        "source,index,part,left,top,text,value,record,unit,scale,total",
        'trade.html,2,,Europe > France,Exports (USD m) > 2019,"1,200.5",1200.5,0,,,false',
        "trade.html,2,,Europe > France,Exports (USD m) > 2020,(87),-87,0,,,false",
        "trade.html,2,,Europe > France,Exports (USD m) > 2021,n/a,,0,,,false",
    ]


def test_attributes_of_a_row_wise_table_are_at_the_left_and_empty_cells_are_left_out() -> None:
    box = table(typed("Born", "date", [date(1900, 1, 2)]), strings("Died", ""), kind="row-wise", index=1, part=0)
    assert long_table([box]).values == [["", 1, 0, "Born", "", "1900-01-02", "1900-01-02", 0, "", None, False]]


def test_a_united_table_gives_each_value_its_source_and_its_record() -> None:
    united = table(strings("source", "a.html", "b.html", role="stub"), strings("x", "p", "q"), strings("y", "", "r"))
    assert [(row[0], row[3], row[5], row[7]) for row in long_table([united]).values] == [
        ("a.html", "", "p", 0),
        ("b.html", "", "q", 1),
        ("b.html", "", "r", 1),
    ]


def test_each_value_has_its_unit_its_scale_and_whether_it_is_a_total() -> None:
    facts = [(fact.unit, fact.scale, fact.total) for fact in EARNINGS.facts()]
    assert facts == [("$", 10**6, False), ("$", 10**6, True), ("$", None, False)]
    for text in (False, True):
        assert [tuple(row[8:]) for row in long_table([EARNINGS], text=text).values] == facts


@pytest.mark.parametrize("to", ["json", "parquet", "sqlite", "xlsx"])
def test_total_is_a_truth_value_in_each_format(to) -> None:
    data = render([EARNINGS], to, OutputOptions(long=True))
    if to == "json":
        found = read_json(data)[0].cells[-1].values
    elif to == "sqlite":
        with closing(sqlite3.connect(":memory:")) as database:
            database.deserialize(data)
            found = [total for (total,) in database.execute("SELECT total FROM table_0")]
    else:
        found = (pandas.read_parquet if to == "parquet" else pandas.read_excel)(io.BytesIO(data))["total"].tolist()
    assert found == [False, True, False]


def test_json_lines_are_flat() -> None:
    assert render([table(typed("n", "integer", [5]))], "jsonl", OutputOptions(long=True)) == (
        b'{"source":"","index":0,"part":null,"left":"","top":"n","text":"5","value":5,"record":0,'
        b'"unit":"","scale":null,"total":false}\n'
    )
