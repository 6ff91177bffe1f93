from dataclasses import astuple

import pytest

from tab2xml.settings import DEFAULT_RULES, Rules
from tab2xml.values.column import Hints, Typed, type_columns
from tests.values.reading import column, read


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("42.5|--|N/A||…", "decimal: 42.5|None|None|None|None"),
        ("2%|—%", "integer: 2|None"),
        ("120|see note|48", "integer: 120|'see note'|48"),
        ("120|<5|≤ 3|7*|x|None", "integer: 120|'<5'|'≤ 3'|7|'x'|'None'"),
        ("120|open|closed", "text"),
        ("<5|<10", "text"),
        ("2020-01-02|12", "text"),
    ],
)
def test_cells_that_are_missing_or_do_not_fit(cells, expected):
    assert read(cells) == expected


@pytest.mark.parametrize("cells", ["EU|NA|SA", "-|n/a|", ""])
def test_missing_marks_are_words_in_a_text_column(cells):
    assert astuple(column(cells))[:4] == ("string", cells.split("|"), None, None)


def test_a_table_without_records_or_columns():
    assert type_columns([[]], [Hints()], DEFAULT_RULES) == [Typed("string", [], reason="no cell has a digit")]
    assert type_columns([], [], DEFAULT_RULES) == []


def test_one_late_cell_decides_a_long_column():
    assert read("18800|" * 5000 + "00731") == "text"
    assert column("|" * 5000 + "7").values == [None] * 5000 + [7]


@pytest.mark.parametrize("cell", ["1\n2", "\ud800 5", "9" * 5000 + ".5"])
def test_an_odd_cell_shifts_no_value(cell):
    assert column(f"1|{cell}|3").values == [1, cell, 3]


def test_rules_add_units_and_missing_marks():
    rules = Rules({"values": {"missing": ["void"], "units": {"measures": ["bu"]}}})
    assert astuple(column("5 bu|VOID", rules=rules))[:4] == ("integer", [5, None], "bu", None)
