import io
from datetime import datetime, time

import openpyxl
import pytest

from tab2xml.model.errors import OutputError
from tab2xml.output.formats import render
from tests.output.tables import EVERY_TYPE, TRADE, strings, table


def test_a_sheet_for_each_table_with_text_for_what_excel_would_change() -> None:
    book = openpyxl.load_workbook(io.BytesIO(render([TRADE, EVERY_TYPE], "xlsx")))
    assert book.sheetnames == ["table_2", "table_0"]
    assert list(book["table_0"].values) == [
        ("code", "count", "price", "exact", "day", "at", "moment"),
        ("007", 3, 0.1, "12345678901234567890.123", datetime(2020, 3, 4), time(9, 30), "2020-03-04T09:30:00+00:00"),
        ("=1+1", None, -2, 1e-7, "1815-06-18", time(0, 0), None),
        (None, "007", None, 1000, "20200304", None, None),
    ]
    assert book.custom_doc_props["table_2 source"].value == "trade.html"
    assert book.properties.created == datetime(1980, 1, 1)


@pytest.mark.parametrize("text", ["=1+1", "{=A1}", "https://example.org/", "<r><t>a</t>&</r>", "1e5"])
def test_text_stays_text(text: str) -> None:
    sheet = openpyxl.load_workbook(io.BytesIO(render([table(strings(text, text))], "xlsx"))).worksheets[0]
    assert [(cell.value, cell.data_type, cell.hyperlink) for cell in sheet["A"]] == [(text, "s", None)] * 2


def test_a_text_that_would_be_cut_is_refused() -> None:
    with pytest.raises(OutputError, match="40,000 characters in a cell"):
        render([table(strings("n", "x" * 40_000))], "xlsx")
