import pytest

from tests.values.reading import read, shown, table


@pytest.mark.parametrize(
    ("cells", "context", "expected"),
    [
        ("1,249", {}, "integer: 1249"),
        ("1.249", {}, "decimal: 1.249"),
        ("1,249|3,5", {}, "decimal: 1.249|3.5"),
        ("1,249|0,125", {}, "decimal: 1.249|0.125"),
        ("1.249|0.125", {"language": "de"}, "decimal: 1.249|0.125"),
        ("1.249|3.5", {"locale": "de"}, "decimal: 1.249|3.5"),
        ("1.249", {"language": "de"}, "integer: 1249"),
        ("1,249", {"language": "de"}, "decimal: 1.249"),
        ("1.249", {"language": "de-CH"}, "decimal: 1.249"),
        ("1.249", {"language": "en", "locale": "de"}, "integer: 1249"),
        ("1.249", {"language": "es"}, "integer: 1249"),
        ("1,249", {"language": "es"}, "text"),
        ("1,249", {"language": "es-MX"}, "integer: 1249"),
        ("1,249", {"language": "es-AR"}, "decimal: 1.249"),
        ("1.234.567" + "|1.234" * 9, {}, "integer: 1234567" + "|1234" * 9),
    ],
)
def test_the_column_settles_the_mark_before_the_language_does(cells, context, expected):
    assert read(cells, **context) == expected


def test_a_sibling_column_settles_the_mark():
    assert shown(table({"Stock": "1.249|12", "Price": "7,95|3,50"}, language="en")[0]) == "integer: 1249|12"


def test_locale_outranks_a_sibling_column():
    assert shown(table({"Stock": "1.249", "Price": "7,95|3,50"}, locale="en-GB")[0]) == "decimal: 1.249"


def test_evidence_that_conflicts_settles_nothing():
    assert shown(table({"Stock": "1.249", "Price": "7,95", "Weight": "1.5"})[0]) == "text"
    assert shown(table({"Preis": "1.249", "Motor": "2.0"}, language="de")[0]) == "text"
    assert read("1.5|2,5|3.5|4,5") == "text"
    assert read("0,125|1.5|2.5") == "text"


def test_one_slip_does_not_turn_thousands_into_fractions():
    assert read("1,234|" * 9 + "12,34") == "text"
    assert read("1.5|" * 9 + "2,5") == "decimal: " + "1.5|" * 9 + "'2,5'"


def test_a_rare_pair_of_numbers_is_no_decimal_and_no_evidence():
    episodes, viewers = table({"Episodes": "1|2|3,4|5|6|7", "Viewers": "1,249|980|1,100|950|900|1,020"})
    assert shown(episodes) == "integer: 1|2|'3,4'|5|6|7"
    assert viewers.values[0] == 1249
    assert read("5,10", language="en") == "text"
    assert read("1|2|3,4|5|6|7", language="fr") == "decimal: 1|2|3.4|5|6|7"


@pytest.mark.parametrize(
    ("header", "cells", "language", "expected"),
    [
        ("Field", "9.870|12.345|950|87", None, "integer: 9870|12345|950|87"),
        ("Field", "9.870|12.345|100", None, "decimal: 9.870|12.345|100"),
        ("Population", "9.870|12.345", "en", "integer: 9870|12345"),
        ("Population (millions)", "9.870|12.345", "en", "decimal: 9.870|12.345"),
        ("Latitude", "48.857|45.764", "fr", "decimal: 48.857|45.764"),
        ("Zins", "3.125 %|2.875 %", "de", "decimal: 3.125|2.875"),
    ],
)
def test_what_a_column_holds_shows_whether_its_points_group_thousands(header, cells, language, expected):
    assert read(cells, header, language=language) == expected


def test_whole_numbers_with_points_settle_the_other_columns():
    assert shown(table({"All": "1.345|2.456|3.100", "Men": "700|1.200|1.500"})[0]) == "integer: 1345|2456|3100"


def test_prices_typed_by_hand_may_have_either_separator():
    assert read("11,00|10,50|12.00|8") == "decimal: 11.00|10.50|12.00|8"
    assert read("11,00|10,50|12.00|1.250") == "text"


def test_points_before_three_digits_stay_text_under_foreign_words_of_unknown_language():
    assert read("91.936|32.018", "2019", caption="Internações por região") == "text"
    assert read("91.936|32.018", "2019", caption="Results by café") == "decimal: 91.936|32.018"
