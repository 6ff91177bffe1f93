import pytest

from tab2xml.text.months import month_names, weekday_names
from tab2xml.text.numbers import YEAR, is_number, is_year


def test_years_are_four_digits_of_recent_centuries():
    assert list(filter(is_year, ["1850", "2024", "1200", "2400", "20245", "2,024", "2024."])) == ["1850", "2024"]
    assert YEAR.findall("From 1999 to 2004, 12020 were sold") == ["1999", "2004"]


@pytest.mark.parametrize("text", ["7", "$(1,204.5)", "1 204,5", "12%", "−3", "1'204"])
def test_numbers(text):
    assert is_number(text)


@pytest.mark.parametrize("text", ["", "$", "3-1", "12 kg", "A4", "10:30", "1 2"])
def test_not_numbers(text):
    assert not is_number(text)


def test_names_of_months_and_weekdays_by_language():
    assert {"march", "mar", "märz"} <= month_names(["en", "de"])
    assert "märz" not in month_names(["en"])
    assert "monday" in weekday_names(["en"]) - month_names(["en"])
