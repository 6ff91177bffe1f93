"""Units, scales and signs that cells show themselves."""

import pytest

from tests.values.reading import cells, column, measured, shown, table


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ("53.71B|900.5M|850K", "53.71 e9|900.5 e6|850 e3"),
        ("950k|1.2m", "950 e3|1.2 e6"),
        ("$13.2M|£1.2bn|US$ 5 million", "13.2 $ e6|1.2 £ e9|5 US$ e6"),
        ("₹1.2 lakh|2.5 crore", "1.2 ₹ e5|2.5 e7"),
        ("25 Mio. €|3 T€|5 млн руб.", "25 € e6|3 € e3|5 руб e6"),
        ("900 mil €|1,5 mill. €", "900 € e3|1.5 € e6"),
        ("756 억원|12.5万kW|1,139 千米ドル|3 千米", "756 원 e8|12.5 kW e4|1139 USD e3|3 千米"),
        ("1億2,500万円|1조 2,345억원", "125000000 円|1234500000000 원"),
        ("94 MB|1.2 GB|761 Kcal|2200 Вт|85 m2", "94 MB|1.2 GB|761 Kcal|2200 Вт|85 m²"),
        ("$9.99/mo|6.4 g/dL|9 semanas", "9.99 $/mo|6.4 g/dL|9 semanas"),
        ("150k gold|200k gold", "150 gold e3|200 gold e3"),
        ("PHP 1,200|PHP 80.50", "1200 PHP|80.50 PHP"),
        ("12,- €|1.299,- €", "12 €|1299 €"),
        ("1,850.00|62.40-", "1850.00|-62.40"),
        ("0.41**|-0.2†", "0.41|-0.2"),
        ("1 user|5 users", "1 user|5 users"),
        ("3 Zimmer|4 Zimmer", "3 Zimmer|4 Zimmer"),
        ("12필지|3필지", "12 필지|3 필지"),
        ("4 kom.|12 kom.", "4 kom.|12 kom."),
        ("人民币1,500元", "1500 元"),
        ("※2 772,990|※1,※3 1,409|※ 5", "772990|1409|5"),
        ("1,234円56銭|2€50", "1234.56 円|2.50 €"),
        ("123千円|23 〃|45|9株|7〃", "123 円 e3|23 円 e3|45 円 e3|9 株|7 株"),
        ("1 day|3 days", "1 day|3 days"),
        ("45.2/sec|127.5 hab/km²", "45.2 /sec|127.5 hab/km²"),
        ("120 B|1.5 KB", "120 B|1.5 KB"),
        ("485.20p|5.69p", "485.20 p|5.69 p"),
        ("US $12.99|Rs. 500/-", "12.99 US $|500 Rs."),
        ("12,50 € TTC|8,90 € HT", "12.50 €|8.90 €"),
        ("980円（税込）|금 1,200원|1만 5천원", "980 円|1200 원|15000 원"),
        ("(+1.2%)|(-0.4%)", "1.2 %|-0.4 %"),
        ("300 K|310 K", "300 K|310 K"),
    ],
)
def test_a_cell_has_its_own_unit_and_scale(texts, expected):
    assert cells(texts) == expected


@pytest.mark.parametrize(
    ("header", "texts"),
    [
        *[("Field", texts) for texts in ("5B|12B", "4K|8K", "0.5 M|0.1 M", "12M|14A|16B", "900 mil €", "PHP 5.3")],
        *[("Field", texts) for texts in ("2019年|2020年", "3月|4月", "5 juin|6 juin", "1990-|2001-", "2 cats|3 dogs")],
        ("Size", "1.2K|3.4M"),
        *[
            ("Field", texts)
            for texts in ("3 Idiots", "1학년|2학년", "5号|7号", "5 th|6 th", "720p|1080p", "1581(c)", "※2,772")
        ],
        ("Field", "500.00 Cr|20.00 Cr|80.00 Dr"),
        ("Term", "12M|24M"),
    ],
)
def test_letters_and_words_that_are_no_measure(header, texts):
    assert cells(texts, header) == "text"


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("900 mil €", "pt", "900 € e3"),
        ("900 mil. Kč", "cs", "900 Kč e6"),
        ("R$ 1,2 bi", "pt", "1.2 R$ e9"),
        ("2 billion", "en", "2 e9"),
        ("2 Billion", "de", "2 e12"),
        ("Rp 15 M", "id", "text"),
    ],
)
def test_the_language_decides_a_word_with_several_meanings(text, language, expected):
    assert cells(text, language=language) == expected


def test_a_column_states_only_what_all_its_values_share():
    typed = column("$5M|$700K|$12")
    assert (typed.unit, typed.scale) == ("$", None)
    assert typed.measures == {0: ("$", 10**6), 1: ("$", 1000)}


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ("$ 900|300|33.3%|$ 1,200", "900 $|300 $|33.3 %|1200 $"),
        ("$499|8|2.5", "499 $|8|2.5"),
        ("1,200|300|25%", "1200|300|25 %"),
        ("46.83%|0.04|0.06|0.99|33.23%", "46.83 %|0.04|0.06|0.99|33.23 %"),
        ("30.6%|0.5|1.2|32.3", "30.6 %|0.5 %|1.2 %|32.3 %"),
        ("61%|52|48|70|9|33", "61 %|52 %|48 %|70 %|9 %|33 %"),
        ("0%|calm|4", "0 %|'calm'|4"),
        ("5 kg|7 kg|3", "5 kg|7 kg|3"),
        ("$5|€6|7", "5 $|6 €|7"),
        ("$(90)|21.0%|1.7|0.3|1.1|24.1%", "-90 $|21.0 %|1.7 %|0.3 %|1.1 %|24.1 %"),
    ],
)
def test_which_bare_numbers_take_the_unit_of_their_column(texts, expected):
    assert cells(texts) == expected


@pytest.mark.parametrize(
    ("header", "texts", "language", "expected"),
    [
        ("Change", "▼ 1.2|▲ 0.4|0.3↓", None, "-1.2|0.4|-0.3"),
        ("Day", "↓0.5%|1.5%", None, "-0.5 %|1.5 %"),
        ("Price", "▼ 101.5|▲ 99.1", None, "'▼ 101.5'|99.1"),
        ("Price", "▼ -1.5|▲ +9.1", None, "-1.5|9.1"),
        ("전일비", "상승 1,300|하락 500", "ko", "1300|-500"),
        ("前年比", "5.2％増|3.1％減", "ja", "5.2 %|-3.1 %"),
        ("当期", "△310|1,200", None, "-310|1200"),
        ("当期", "▲310|▲95", "ja", "-310|-95"),
        ("前日比", "▲310|▼95", "ja", "310|-95"),
        ("前日比", "△310|▲95|12", "ja", "'△310'|'▲95'|12"),
        ("Profit", "▲310|1,200", "en", "'▲310'|1200"),
        ("Change", "▲3|▲2", "en", "3|2"),
        ("従業員", "1,200|(310)|△5", "ja", "1200|'(310)'|-5"),
    ],
)
def test_arrows_and_triangles(header, texts, language, expected):
    assert cells(texts, header, language=language) == expected


@pytest.mark.parametrize(
    ("header", "texts", "expected"),
    [
        ("Field", "300.000 €|12.500 €", "300000 €|12500 €"),
        ("Field", "Rp 15.000|Rp 28.500", "15000 Rp|28500 Rp"),
        ("Preis (€)", "300.000|450.000", "300000 €|450000 €"),
        ("Field", "€1.459|€1.529", "1.459 €|1.529 €"),
        ("Field", "$300.000", "text"),
    ],
)
def test_prices_seldom_have_three_decimals(header, texts, expected):
    assert cells(texts, header) == expected


def test_a_price_or_a_fraction_without_its_zero_settles_the_separator_of_other_columns():
    assert shown(table({"km": "1.250", "Preis": "300.000 €"})[0]) == "integer: 1250"
    assert shown(table({"Sum of squares": "928,042", "Sig.": ",007"})[0]) == "decimal: 928.042"


def test_the_name_of_a_street_is_no_unit():
    assert cells("12 Broadway|140 Broadway", "Address") == "text"


@pytest.mark.parametrize(("language", "expected"), [("es", "12 $|34 $"), ("en", "12 $ e6|34 $ e6")])
def test_a_letter_before_a_dollar_sign_is_no_sure_scale_in_spanish(language, expected):
    assert measured("Cuenta|Saldo (M$) // Caja|12 // Banco|34", f"<html lang={language}>") == [expected]


def test_a_letter_is_a_flag_among_bare_figures_and_a_unit_after_all():
    assert cells("301.2 p|47.0") == "301.2|47.0"
    assert cells("301.2 p|47.0 p") == "301.2 p|47.0 p"


@pytest.mark.parametrize(
    ("header", "language", "texts", "expected"),
    [
        ("Yield", "en", "12.5a|11.2ab|9.8 c|9.1d", "12.5|11.2|9.8|9.1"),
        ("Half-life", "en", "12.5 d|9.1 d", "12.5 d|9.1 d"),
        ("Rank", "en", "#1|#12", "1|12"),
        ("Order", "en", "#1|#12", "text"),
        ("Price", "en", "R499|R79", "499 R|79 R"),
        ("Basic", "en", "R 1 299.00|R 79.00", "1299.00 R|79.00 R"),
        ("Route", "en", "R499|R79", "text"),
        ("Where", "en", "12 Broadway|220 Broadway", "text"),
        ("Plan", "en", "12 Seats|220 Seats", "12 Seats|220 Seats"),
        ("Tag", "de", "5 Mo|12 Mo", "text"),
        ("Taille", "fr", "5 Mo|12 Mo", "5 Mo|12 Mo"),
        ("Prix", "fr", "24,00 € / an|12,50 €", "24.00 €/an|12.50 €"),
        ("Fee", "en", "$15 per month|$5/mo", "15 $/month|5 $/mo"),
        ("Precio", "es-PY", "Gs. 1.500.000|Gs. 75.000", "1500000 Gs.|75000 Gs."),
        ("Prix", "fr", "12 500 DA|900 DA", "12500 DA|900 DA"),
        ("Wire", "en", "12 AWG|14 AWG", "text"),
        ("Closing", "en", "1,200.00 CR|950.00 CR", "text"),
        ("매매가", "ko", "1억 2,000|2억 5,000", "text"),
        ("Term", "en", "1 Year", "1 Year"),
        ("Read", "en", "1.2 GB/s", "1.2 GB/s"),
        ("High water > m", "en", "4.6|0.8", "4.6 m|0.8 m"),
        ("Pupils > m", "en", "46|8", "46|8"),
        ("Load", "en", "12.5T|22.5T", "text"),
        ("GDP", "en", "12.5T|22.5T", "12.5 e12|22.5 e12"),
        ("Diesel", "de", "1,75⁹ €|1,80⁹ €", "1.759 €|1.809 €"),
        ("Prezzo", "it", "12,50 € IVA inclusa|9,00 € + IVA", "12.50 €|9.00 €"),
    ],
)
def test_the_column_and_its_header_settle_what_a_cell_leaves_open(header, language, texts, expected):
    assert cells(texts, header, language=language) == expected
