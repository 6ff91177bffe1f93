from decimal import Decimal

import pytest

from tests.values.reading import column, read


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("12", "integer: 12"),
        ("1871", "integer: 1871"),
        ("43·4|0·05", "decimal: 43.4|0.05"),
        ("0|1|1", "integer: 0|1|1"),
        ("4,210|915|1,204,300", "integer: 4210|915|1204300"),
        ("12 480|1 204 300", "integer: 12480|1204300"),
        ("1'234.50|12’000", "decimal: 1234.50|12000"),
        ("1,23,456|12,34,56,789|5,000", "integer: 123456|123456789|5000"),
        ("1.249,50|7,95|18", "decimal: 1249.50|7.95|18"),
        ("1.234.567|89.012", "integer: 1234567|89012"),
        ("−12.5|+3.0|–0.4|- 2|.5", "decimal: -12.5|3.0|-0.4|-2|0.5"),
        ("١٢٣٫٥|١٬٢٠٠", "decimal: 123.5|1200"),
        ("१२३|４５６|－７", "integer: 123|456|-7"),
        ("\u200e-5|\u200f7", "integer: -5|7"),
        ("7e−02|５E＋1", "decimal: 0.07|5E+1"),
        ("2.5 × 10⁻³|3·10⁴|1.2×10−8", "decimal: 0.0025|3E+4|1.2E-8"),
        ("7½|½|1 ¼|6", "decimal: 7.5|0.5|1.25|6"),
        ("7½|6,5", "decimal: 7.5|6.5"),
        ("2609.|12.", "integer: 2609|12"),
        ("./. 321|±0|12", "integer: -321|0|12"),
        ("1,234 (p)|1,345 [r]", "integer: 1234|1345"),
        ("301.2 p|987.0 e|47.0", "decimal: 301.2|987.0|47.0"),
        ("301 e|987 e|47 e", "text"),
        ("1.5e-3|2E+05", "decimal: 0.0015|2E+5"),
        ("12,345,678,901,234,567,890", "integer: 12345678901234567890"),
    ],
)
def test_spellings_of_numbers(cells, expected):
    assert read(cells) == expected


def test_decimals_are_exact_past_the_precision_of_floats_and_of_the_decimal_context():
    digits = "0.1000000000000000000000000000000000001"
    assert column(f"{digits}|-{digits}").values == [Decimal(digits), Decimal(f"-{digits}")]


@pytest.mark.parametrize(
    "cell",
    [
        *(
            "10³",
            "2.5 × 10",
            "3 × 10-12",
            "9.5 × 10⁻³ M",
            "⅓",
            "½ - ½",
            "①",
            "3-1",
            "10–20",
            "16:9",
            "3/4",
            "1st",
            "1990s",
            "5A",
            "4K",
            "2..",
            "12E45",
        ),
        *("1,2,3", "1,23,45", "12 34", "1.234,567.8", "--5", "(-5)", "(5", "5)", "1_000", "0x1F", "5 ± 2", "$5 kg"),
    ],
)
def test_what_is_not_one_plain_number_stays_text(cell):
    assert read(cell) == "text"
    assert column(f"1.5|2.5|3.5|{cell}").values[-1] == cell


def test_a_column_has_one_group_separator():
    assert read("12 480|1,234|5") == "text"


@pytest.mark.parametrize(
    ("cells", "expected", "unit"),
    [
        ("31 m", "integer: 31", "m"),
        ("12.5%|3 %|−1%", "decimal: 12.5|3|-1", "%"),
        ("%12,5|%3", "decimal: 12.5|3", "%"),
        ("-$5.00|$-6|$ 1,200", "decimal: -5.00|-6|1200", "$"),
        ("1.249,50 €|€ 7,95", "decimal: 1249.50|7.95", "€"),
        ("US$5|US$ 6", "integer: 5|6", "US$"),
        ("Rs.500|Rs. 1,20,000", "integer: 500|120000", "Rs."),
        ("$.50|$1.25", "decimal: 0.50|1.25", "$"),
        ("12,5 руб.|3 руб.", "decimal: 12.5|3", "руб."),
        ("105.4 km²|0", "decimal: 105.4|0", "km²"),
        ("$ 1,200|300|$(415)|$ —", "integer: 1200|300|-415|None", "$"),
        ("12.5%|3.1|(2.0)", "decimal: 12.5|3.1|-2.0", "%"),
        ("3 bedrooms|4 bedrooms", "integer: 3|4", "bedrooms"),
    ],
)
def test_the_unit_is_on_the_column(cells, expected, unit):
    assert (read(cells), column(cells).unit) == (expected, unit)


def test_an_exponent_may_have_three_digits_and_a_minus_may_follow_thousands():
    assert read("8.2e-006|3e-176") == "decimal: 0.0000082|3E-176"
    assert read("93.515-|600.066", language="de") == "integer: -93515|600066"


def test_the_flag_of_an_estimate_leaves_exponents_whole():
    assert read("4.5e-01|0.55|2 e") == "decimal: 0.45|0.55|2"
