"""What values learn from the whole page: its language, its statements and its Inline XBRL tags."""

import pytest

from tests.values.reading import markup, measured

INDONESIAN = "<p>Jumlah kasus yang telah dikonfirmasi di seluruh provinsi pada hari ini adalah sebagai berikut.</p>"
GERMAN = "<p>Die folgende Tabelle zeigt die Zahl der Einwohner in den einzelnen Städten.</p>"
PROSE = "<p>" + "The company makes kettles and sells them to shops. " * 8 + "</p>"
AMOUNTS = "Item|2024 // Sales|$1,200 // Earnings per share|$1.25"


@pytest.mark.parametrize(
    ("before", "cell", "expected"),
    [
        (INDONESIAN, "197.951", "197951"),
        (INDONESIAN, "197,951", "'197,951'"),
        (GERMAN, "03.04.2020", "2020-04-03"),
        ("<html lang=en>" + GERMAN, "197.951", "197951"),
        ("<html lang=en-GB>" + GERMAN, "197.951", "197.951"),
        ("<p>Number of doors per car, traction scheme of motor cabin units</p>", "197.951", "197.951"),
        (PROSE, "197.951", "197.951"),
        ("<p>Giovanni Rossi, Maria della Valle, Francesco Bianchi, Lucia Esposito</p>", "197.951", "197.951"),
    ],
)
def test_the_language_of_the_text_stands_in_for_lang(before, cell, expected):
    assert measured(f"A|B // a|{cell}", before) == [expected]


@pytest.mark.parametrize(
    "statement", ["Amounts in millions of dollars unless otherwise noted.", "Notes to the accounts (in millions)"]
)
def test_a_statement_for_the_document(statement):
    assert measured(AMOUNTS, f"<p>{statement}</p>{PROSE * 3}") == ["1200 $ e6|1.25 $"]
    assert measured("Town|People // Aa|1,200", f"<p>{statement}</p>{PROSE * 3}") == ["1200"]


@pytest.mark.parametrize(
    "before",
    [
        "<p>(in millions)</p>" + markup("Item|2023 // Sales|$12 // Costs|$7"),
        "<p>Square feet are reported in thousands.</p>",
        f"<p>All amounts in millions.</p>{PROSE}<p>All amounts in thousands.</p>",
    ],
)
def test_no_statement_for_the_document(before):
    assert measured(AMOUNTS, before + PROSE * 3) == ["1200 $|1.25 $"]


def tagged(figure, unit, scale, more=""):
    return f'<ix:nonFraction unitRef="{unit}" scale="{scale}" {more}>{figure}</ix:nonFraction>'


def test_tags_outrank_inference():
    units = '<div hidden><xbrli:unit id="u1"><xbrli:measure>iso4217:GBP</xbrli:measure></xbrli:unit></div>'
    figures = [tagged("1,200", "u1", 3), tagged("40", "shares", 0), tagged("40", "JPY", 6), tagged("2.5", "pure", -2)]
    rows = "|2024 // A|{} // B|{} // C|{} // D|{} // E|7".format(*figures)
    assert measured(rows, units + "<p>(in millions)</p>") == ["1200 GBP e3|40|40 JPY e6|2.5 %|7 e6"]


def test_a_tag_gives_the_decimal_separator():
    figure = tagged("1.200", "EUR", 0, 'format="ixt:num-comma-decimal"')
    assert measured(f"|2024 // A|{figure}") == ["1200 EUR"]
