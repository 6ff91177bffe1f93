import pytest

from tests.values.reading import read, table


@pytest.mark.parametrize(
    "cells",
    [
        "00731|18800",
        "0 800 123 456",
        "94001118992231975468|12",
        "9780306406157|9781861972712",
        "+34 612 345 678",
        "+4930123456",
        "612 345 678|699 111 222|655 000 123",
        "192.168.100.200|172.217.169.110",
        "1.1|1.2|2.0|2.0.1",
        "3.8|3.9|3.10|3.11",
        "1,2|3,4|5,6|1,2,3",
        "101|102|103|103A",
    ],
)
def test_the_cells_show_identifiers(cells):
    assert read(cells) == "text"


@pytest.mark.parametrize(
    "header",
    [
        "ZIP",
        "Zip code",
        "user_id",
        "Phone",
        "ISBN",
        "Version",
        "Order No.",
        "PLZ",
        "Code postal",
        "Código",
        "股票代码",
        "우편번호",
    ],
)
def test_the_header_names_identifiers(header):
    assert read("18800|21300", header) == "text"


@pytest.mark.parametrize(
    "header", ["Lines of code", "Phone sales", "No.", "Number", "Paid", "Tel Aviv", "Code > Files"]
)
def test_a_header_that_only_resembles_one_keeps_its_numbers(header):
    assert read("18800|21300", header) == "integer: 18800|21300"


def test_long_counts_of_unequal_length_are_numbers():
    assert read("1411750000|331900000") == "integer: 1411750000|331900000"


def test_one_flagged_figure_among_many_is_no_code():
    assert read("1999|" * 30 + "2007P") == "integer: " + "1999|" * 30 + "'2007P'"


def test_a_calendar_version_is_no_date():
    assert read("2024.1.5|2023.3.2", "Version") == "text"


@pytest.mark.parametrize("header", ["Reg. No.", "Objekt-Nr.", "Matrikelnummer", "DNI", "REGON", "КПП"])
def test_more_headers_of_identifiers(header):
    assert read("20231|20232", header) == "text"


def test_ten_digits_in_every_cell_are_amounts_under_a_header_that_says_so():
    assert read("9347282586|1236221045", "Bytes sent") == "integer: 9347282586|1236221045"


@pytest.mark.parametrize(
    ("header", "cells", "expected"),
    [
        ("기준", "2023.10|2024.03", "text"),
        ("Field", "10.2023|11.2023", "text"),
        ("Month", "202301|202302", "text"),
        ("Datum", "12.10|19.10", "text"),
        ("Field", "1|1.1|1.2|2|2.1", "text"),
        ("Gold", "2023.10|2024.35", "decimal: 2023.10|2024.35"),
        ("Price", "12.10|19.10", "decimal: 12.10|19.10"),
        ("Dose", "1.8|1.9|2|2.1", "decimal: 1.8|1.9|2|2.1"),
        ("Departs", "1030|1845", "time: 10:30:00|18:45:00"),
        ("Departure", "2010|2015", "integer: 2010|2015"),
    ],
)
def test_months_days_and_the_numbers_of_an_outline_are_no_decimals(header, cells, expected):
    assert read(cells, header) == expected


def test_a_header_over_other_headers_may_name_identifiers():
    assert read("208|2080505", "Budget code > Class") == "text"


@pytest.mark.parametrize(("texts", "expected"), [("2310|3613|6171", "string"), ("1500|2000|2500", "integer")])
def test_bare_digits_that_lead_rows_of_grouped_amounts_are_codes_unless_they_are_round(texts, expected):
    assert table({"Paragraf": texts, "Plan": "741 986|723 106|87 530"})[0].type == expected


def test_thousands_may_be_set_off_in_several_ways_where_the_decimal_separator_is_plain():
    assert read("38 410,50|112 900|21.350,00") == "decimal: 38410.50|112900|21350.00"


def test_a_count_may_be_padded_to_two_digits():
    assert [read(texts, "No. of cases") for texts in ("46|03|118", "046|003")] == ["integer: 46|3|118", "text"]
