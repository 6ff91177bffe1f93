import json
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pytest

from tab2xml.model.errors import InputError
from tab2xml.model.table import Context
from tab2xml.output.formats import OutputOptions, render
from tab2xml.output.json import read_json
from tests.output.tables import EARNINGS, EVERY_TYPE, TRADE, strings, table


def test_an_entry_has_the_relation_its_key_and_its_context() -> None:
    trade, types = json.loads(render([TRADE, EVERY_TYPE], "json"), parse_float=Decimal)
    assert (trade["source"], trade["index"], trade["key_column"]) == ("trade.html", 2, 1)
    assert trade["rows"] == [["Europe", "France", "1,200.5", "(87)", "n/a"]]
    assert trade["values"] == [["Europe", "France", Decimal("1200.5"), -87, None]]
    assert types["values"][0][3:6] == [Decimal("12345678901234567890.123"), "2020-03-04", "09:30:00"]
    assert [types["context"][key] for key in ("title", "heading", "before", "after")] == [
        "Types",
        "Heading",
        "Before.",
        "After.",
    ]


def test_tables_come_back_as_they_were() -> None:
    tables = [TRADE, EVERY_TYPE, table(strings("empty"), part=1)]
    for read, written in zip(read_json(render(tables, "json")), tables, strict=True):
        assert replace(read, cells=()) == replace(written, cells=())
        assert read.rows == written.rows
        assert repr(read.values) == repr(written.values)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"a": 1}', "Expected `array`"),
        (b"[{", "truncated"),
        (b'[{"rows": []}]', "missing required field `columns`"),
        (b'[{"version": 2}]', "format 2 is unknown"),
        (b'[{"columns": [{"name": "a"}], "rows": [[]], "values": [[]]}]', "1 texts and 1 values in each row"),
        (b'[{"columns": [{"name": "a", "scales": [1]}], "rows": [], "values": []}]', "a unit or scale for each"),
        (b'[{"columns": [], "rows": [], "values": [], "totals": [0]}]', "none of its 0 rows"),
    ],
)
def test_other_files_are_refused_with_the_cause(data: bytes, cause: str) -> None:
    with pytest.raises(InputError, match=cause):
        read_json(data)


def test_measures_for_each_value_and_totals_come_back() -> None:
    data = render([EARNINGS], "json")
    column = json.loads(data)[0]["columns"][1]
    assert (column["unit"], "scale" in column, column["scales"]) == ("$", False, [10**6, 10**6, None])
    assert read_json(data)[0].facts() == EARNINGS.facts()


def test_what_the_first_release_wrote_opens() -> None:
    [trade] = read_json((Path(__file__).parent / "released" / "trade.json").read_bytes())
    assert trade.facts()[0][2:] == (
        "1,200.5", ("Exports (USD m)", "2019"), ("Europe", "France"), Decimal("1200.5"), "USD", 10**6, False
    )  # fmt: skip


def test_a_json_line_has_its_own_measures() -> None:
    lines = list(map(json.loads, render([EARNINGS], "jsonl").splitlines()))
    assert [(line["units"], line.get("scales"), line.get("total")) for line in lines[1:]] == [
        ({"2024": "$"}, {"2024": 10**6}, True),
        ({"2024": "$"}, None, None),
    ]


def test_json_lines_hold_a_record_each() -> None:
    line = json.loads(render([TRADE], "jsonl", OutputOptions(text=True)))
    record = dict(zip([column.name for column in TRADE.columns], ["Europe", "France", "1,200.5", "(87)", "n/a"]))
    assert line == {"source": "trade.html", "index": 2, "part": None, "record": record}


def test_no_text_breaks_a_line_or_the_encoding() -> None:
    [line] = render([table(strings("n", "a\n\x85\u2028b"), context=Context("\udcff"))], "jsonl").decode().splitlines()
    assert json.loads(line) == {"source": "\\udcff", "index": 0, "part": None, "record": {"n": "a\n\x85\u2028b"}}
