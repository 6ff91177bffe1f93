from datetime import date

from tab2xml.output.formats import OutputOptions, render
from tab2xml.output.long import long_table
from tests.output.tables import TRADE, strings, table, typed


def test_a_row_for_each_value() -> None:
    assert render([TRADE], "csv", OutputOptions(long=True)).decode().splitlines() == [
        "source,index,part,left,top,text,value,record",
        'trade.html,2,,Europe > France,Exports (USD m) > 2019,"1,200.5",1200.5,0',
        "trade.html,2,,Europe > France,Exports (USD m) > 2020,(87),-87,0",
        "trade.html,2,,Europe > France,Exports (USD m) > 2021,n/a,,0",
    ]


def test_attributes_of_a_row_wise_table_are_at_the_left_and_empty_cells_are_left_out() -> None:
    box = table(typed("Born", "date", [date(1900, 1, 2)]), strings("Died", ""), kind="row-wise", index=1, part=0)
    assert long_table([box]).values == [["", 1, 0, "Born", "", "1900-01-02", "1900-01-02", 0]]


def test_a_united_table_gives_each_value_its_source_and_its_record() -> None:
    united = table(strings("source", "a.html", "b.html", role="stub"), strings("x", "p", "q"), strings("y", "", "r"))
    assert [(row[0], row[3], row[5], row[7]) for row in long_table([united]).values] == [
        ("a.html", "", "p", 0),
        ("b.html", "", "q", 1),
        ("b.html", "", "r", 1),
    ]


def test_json_lines_are_flat() -> None:
    assert render([table(typed("n", "integer", [5]))], "jsonl", OutputOptions(long=True)) == (
        b'{"source":"","index":0,"part":null,"left":"","top":"n","text":"5","value":5,"record":0}\n'
    )
