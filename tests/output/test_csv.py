import csv
import io

import pytest

from tab2xml.model.table import Cells, Column, Table
from tab2xml.output.formats import OutputOptions, render
from tests.output.tables import EVERY_TYPE, TRADE, strings, table


def rows(one: Table, **options: bool) -> list[list[str]]:
    return list(csv.reader(io.StringIO(render([one], "csv", OutputOptions(**options)).decode(), newline="")))


def test_values_are_typed_or_as_shown() -> None:
    assert render([TRADE], "csv") == (
        b"Group,Country,Exports (USD m) 2019,Exports (USD m) 2020,Exports (USD m) 2021\r\nEurope,France,1200.5,-87,\r\n"
    )
    assert rows(TRADE, text=True)[1] == ["Europe", "France", "1,200.5", "(87)", "n/a"]


def test_numbers_are_exact_and_misfits_keep_their_text() -> None:
    assert [row[1:4] for row in rows(EVERY_TYPE)[1:]] == [
        ["3", "0.10", "12345678901234567890.123"],
        ["", "-2", "0.0000001"],
        ["007", "", "1000"],
    ]


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t1", "\r1", "＝1", "+1 555 0100"])
def test_formulas_are_guarded_in_cells_and_headers(text: str) -> None:
    one = table(strings(text, text))
    assert rows(one) == [[f"'{text}"]] * 2
    assert rows(one, formula_guard=False) == [[text]] * 2


@pytest.mark.parametrize("text", ["-", "--", "+", "-5", "+3.5%", "-$1,200", "a=b", "a\rb"])
def test_other_text_is_not(text: str) -> None:
    assert rows(table(strings("n", text)))[1] == [text]


def test_a_number_as_shown_is_not_guarded() -> None:
    one = table((Column("n", type="integer"), Cells(["-5 kg", "-see note"], [-5, "-see note"])))
    assert rows(one, text=True) == [["n"], ["-5 kg"], ["'-see note"]]
