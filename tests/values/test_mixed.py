"""Columns whose rows are the quantities."""

import pytest

from tests.values.reading import cells, column, measured, read, shown, table


def test_numbers_are_typed_where_the_rows_agree():
    rows = (
        "Seat|North|South // Winner|Red|Blue // Before|Red|Red // Tribe|Left|Centre // Age|46.3|41.0 // Phone|5551|5552"
    )
    assert measured(rows) == ["'Red'|'Red'|'Left'|46.3|'5551'", "'Blue'|'Red'|'Centre'|41.0|'5552'"]


def test_a_title_that_is_a_number_stays_text():
    assert measured("Author|Title|Pages // A|Emma|400 // B|1984|320 // C|Dune|600")[0] == "'Emma'|'1984'|'Dune'"


def test_numbers_with_different_units_or_among_other_figures_are_typed():
    assert cells("5 kg|red|30 cm|steel|matt") == "5 kg|'red'|30 cm|'steel'|'matt'"
    assert cells("2.5|4.1 ± 0.2|3.0|1.2 ± 0.1") == "2.5|'4.1 ± 0.2'|3.0|'1.2 ± 0.1'"


@pytest.mark.parametrize("texts", ["1995|1990–92|1996|1997–99", "1 years|2–5 years|6 years|7–9 years"])
def test_ranges_among_years_and_classes_keep_a_column_text(texts):
    assert read(texts) == "text"


def test_a_row_of_identifiers_keeps_its_text_among_numbers():
    assert measured("|A // Price|$499 // Cores|8 // Colour|red // Ports|3 // Model|3000") == ["499 $|8|'red'|3|'3000'"]


def test_a_standard_error_under_one_estimate_is_not_negative():
    rows = "|(1)|(2) // rain|0.41**|-0.38 // |(0.15)|(0.21) // N|1,200|900 // Groups|12|12 // R²|0.18|0.2"
    assert measured(rows) == ["0.41|'(0.15)'|1200|12|0.18", "-0.38|'(0.21)'|900|12|0.2"]


def test_costs_that_alternate_with_profits_are_negative():
    rows = "|2024 // Sales|9.5 // Cost of sales|(4.1) // Gross profit|5.4 // Tax|(1.2)"
    assert measured(rows) == ["9.5|-4.1|5.4|-1.2"]


@pytest.mark.parametrize(
    ("header", "texts", "reason"),
    [
        ("Name", "a|b", "no cell has a digit"),
        ("Name", "a|b|3", "the cells are words, or of several types"),
        ("Rank", "1|2|(3)", "the cells are numbers; those in parentheses keep their text, as standard errors or notes"),
        ("ZIP", "18800", "the header names identifiers"),
        ("Date", "03/04/2020", "nothing tells the day from the month"),
        ("Date", "13/04/2020", "the cells are dates, day first"),
        ("Area (km²)", "1,200|3.5", "the cells are numbers; decimal point by its own cells; measure from the header"),
    ],
)
def test_each_column_has_its_reason(header, texts, reason):
    assert column(texts, header).reason == reason


def test_one_shifted_row_does_not_make_columns_of_words_numbers():
    rows = "Game|Platform|Genre" + " // Chess|PC|Board // Golf|Wii|Sport" * 5 + " // Total|12.5|8.1"
    assert [column.rpartition("|")[2] for column in measured(rows)] == ["'12.5'", "'8.1'"]


@pytest.mark.parametrize(
    ("cell", "expected"), [("£1,250", "1250 £"), ("15 March 2024", "2024-03-15"), ("1984", "'1984'")]
)
def test_a_lone_value_in_a_list_of_properties(cell, expected):
    assert measured(f"Item|Details // Name|Roads // Client|Leeds // Other|{cell} // Type|Open") == [
        f"'Roads'|'Leeds'|{expected}|'Open'"
    ]


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ("12|Withheld|Withheld|7", "12|'Withheld'|'Withheld'|7"),
        ("120|64 (53%)|30 (25%)|18", "120|'64 (53%)'|'30 (25%)'|18"),
        ("$25|Free|Varies|$50|By the hour", "25 $|'Free'|'Varies'|50 $|'By the hour'"),
        ("300|Emma|Dune|21", "text"),
    ],
)
def test_numbers_among_cells_that_stand_in_for_numbers(texts, expected):
    assert cells(texts) == expected


def test_a_version_in_a_list_of_properties_keeps_its_text():
    assert measured("Key|Value // Version|2.10 // Size|12 MB // Licence|MIT") == ["'2.10'|12 MB|'MIT'"]


def test_one_quantity_is_enough_in_a_list_of_properties_in_sections():
    columns = table({"A": "Body|Body|Body|Body", "B": "Size|Weight|Build|SIM", "C": "158 x 74 mm|187 g|Glass|Nano"})
    assert shown(columns[2]) == "integer: '158 x 74 mm'|187|'Glass'|'Nano'"


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ("Free|Free|$3|Free", "'Free'|'Free'|3 $|'Free'"),
        ("3456|245W|28.1B|$449|Gale 3|12GB", "3456|245 W|'28.1B'|449 $|'Gale 3'|12 GB"),
        ("1:33:56|+11.9s|+38.6s|+48.0s|+1 lap|+2 laps|DNF", "'1:33:56'|11.9 s|38.6 s|48.0 s|'+1 lap'|'+2 laps'|'DNF'"),
    ],
)
def test_a_few_figures_with_their_unit_are_enough(texts, expected):
    assert cells(texts) == expected


def test_a_label_of_a_quantity_backs_a_bare_number_in_a_list():
    rows = "Measure|Value // File|a.gz // Type|Base calls // Encoding|Sanger // {}|18420377"
    assert measured(rows.format("Total sequences")) == ["'a.gz'|'Base calls'|'Sanger'|18420377"]
    assert measured(rows.format("Run")) == ["'a.gz'|'Base calls'|'Sanger'|'18420377'"]


def test_a_currency_may_be_in_brackets_or_abbreviated():
    assert cells("18,420 (백만원)|-2,315 (백만원)") == "18420 원 e6|-2315 원 e6"
    assert cells("€. 3.172,00|€ 634,40") == "3172.00 €|634.40 €"
    assert cells("12 (est)|15 (aet)") == "text"
