import pytest

from tests.values.reading import measured, read, shown, table


@pytest.mark.parametrize(
    ("header", "cells", "expected"),
    [
        ("2024", "2,140|(1,234.5)|(87)", "decimal: 2140|-1234.5|-87"),
        ("2024", "2,140|(87)", "integer: 2140|-87"),
        ("2024", "310|(66)|(540)", "integer: 310|-66|-540"),
        ("2024", "($5)|$(6)|(7 $)", "integer: -5|-6|-7"),
        ("2024", "4.0%|(3.2)%|(1.5%)", "decimal: 4.0|-3.2|-1.5"),
        ("Profit", "40|(3)", "integer: 40|-3"),
        ("Net loss", "(40)|(3)", "integer: -40|-3"),
    ],
)
def test_accounting_parentheses_are_negative(header, cells, expected):
    assert read(cells, header) == expected


@pytest.mark.parametrize(
    ("header", "cells", "expected"),
    [
        ("Model 1 estimate", "0.52|(0.03)|1.20|(0.41)", "decimal: 0.52|'(0.03)'|1.20|'(0.41)'"),
        ("Effect", "-0.52|1.3|2.0|(0.03)", "decimal: -0.52|1.3|2.0|'(0.03)'"),
        ("Return", "+85.8%|-0.7%|(12.0%)|Postponed", "decimal: 85.8|-0.7|'(12.0%)'|'Postponed'"),
        ("Share", "(12.5)|(87.5)", "text"),
        ("Founded", "1998|2001|(2003)", "integer: 1998|2001|'(2003)'"),
        ("Farms", "5,200|6,100|(1)", "integer: 5200|6100|'(1)'"),
        ("Farms ('000)", "5,200|6,100|(1)", "integer: 5200|6100|'(1)'"),
        ("Value ($)", "(3)|(3)", "text"),
        ("Fat", "12 g|10 g|(18%)", "integer: 12|10|'(18%)'"),
        ("Daily value", "(18%)|(11%)", "text"),
        ("Rank", "120|121|(122)", "integer: 120|121|'(122)'"),
    ],
)
def test_other_parentheses_keep_their_text(header, cells, expected):
    assert read(cells, header) == expected


def test_one_column_of_accounts_settles_its_neighbours_but_not_a_share_in_parentheses():
    columns = table({"2023": "(1,920)|4,075", "2024": "(5)|(12)", "(%)": "(40)|(60)"})
    assert list(map(shown, columns)) == ["integer: -1920|4075", "integer: -5|-12", "text"]


@pytest.mark.parametrize("note", ["Note: Standard errors in parentheses.", "Note: * p&lt;0.1; ** p&lt;0.05"])
def test_a_note_on_the_statistics_makes_standard_errors_positive_numbers(note):
    rows = "Term|OLS // Rain|0.52⁎⁎ // |(0.03) // Sun|-1.20 // |(0.41)"
    assert measured(rows, after=f"<p>{note}</p>") == ["0.52|0.03|-1.20|0.41"]


def test_a_header_may_say_what_the_parentheses_hold():
    columns = table({"Cases": "25|14|11", "(%)": "(100.0)|(56.0)|(44.0)", "SE": "(0.14)|(0.07)|0.19"})
    assert list(map(shown, columns[1:])) == ["decimal: 100.0|56.0|44.0", "decimal: 0.14|0.07|0.19"]
    assert read("2,140|310|(1,234)", "SE") == "integer: 2140|310|'(1,234)'"
