import json
from dataclasses import replace
from decimal import Decimal

import pytest

from tab2xml.model.errors import InputError
from tab2xml.model.table import Context
from tab2xml.output.formats import OutputOptions, render
from tab2xml.output.json_reader import read_json
from tests.output.tables import EVERY_TYPE, TRADE, strings, table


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
    ],
)
def test_other_files_are_refused_with_the_cause(data: bytes, cause: str) -> None:
    with pytest.raises(InputError, match=cause):
        read_json(data)


def test_json_lines_hold_a_record_each() -> None:
    line = json.loads(render([TRADE], "jsonl", OutputOptions(text=True)))
    record = dict(zip([column.name for column in TRADE.columns], ["Europe", "France", "1,200.5", "(87)", "n/a"]))
    assert line == {"source": "trade.html", "index": 2, "part": None, "record": record}


def test_no_text_breaks_a_line_or_the_encoding() -> None:
    [line] = render([table(strings("n", "a\n\x85\u2028b"), context=Context("\udcff"))], "jsonl").decode().splitlines()
    assert json.loads(line) == {"source": "\\udcff", "index": 0, "part": None, "record": {"n": "a\n\x85\u2028b"}}
