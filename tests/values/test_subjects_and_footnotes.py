import pytest

from tests.values.reading import measured


def two_columns(headers, before="", after="", label="Alpha"):
    return measured(f"Name|{headers} // {label}|1,204|55 // Beta|2,503|71", before, after)


@pytest.mark.parametrize(
    ("notice", "headers", "first", "second"),
    [
        ("Prices in euros", "Price|Stock", " euros", ""),
        ("All prices are in US dollars.", "Adult|Child fare", " USD", " USD"),
        ("All dimensions in mm", "Length|Weight", " mm", ""),
        ("All measurements are in inches.", "Chest|Waist", " inches", " inches"),
        ("Length in mm, weight in kg", "Length|Weight", " mm", " kg"),
        ("Countries by area (km²)", "Area|Density", " km²", ""),
        ("Highest peaks (height in metres)", "Height|Ascents", " metres", ""),
        ("Top films (gross in millions of dollars)", "Gross|Theaters", " $ e6", ""),
        ("Top firms (turnover in millions of dollars)", "Turnover|Profit", " $ e6", " $ e6"),
        ("Salaries in thousands of dollars", "Salary|Games", " $ e3", ""),
        ("Market cap in billions of dollars", "Market cap|Price", " $ e9", ""),
        ("Rainfall (mm) and temperature (°C)", "Rainfall|Wet spells", " mm", ""),
        ("Concentrations (mg/L)", "Nitrate|Depth", " mg/L", ""),
        ("Sales (tonnes)", "Spring|Price", " tonnes", ""),
        ("Lakes (metres)", "Depth|Elevation", " metres", " metres"),
        ("Shipping (USD)", "Zone 1|Days", " USD", ""),
        ("Output by region (tonnes)", "North region|Other", " tonnes", " tonnes"),
    ],
)
def test_a_notice_is_for_the_columns_that_it_names(notice, headers, first, second):
    assert two_columns(headers, f"<p>{notice}</p>") == [f"1204{first}|2503{first}", f"55{second}|71{second}"]


def test_a_titles_measure_is_also_for_like_columns_and_for_parts():
    title = "<h3>Residents (thousands)</h3>"
    like = "Town|Residents|Women|Schools // Ash|840|430|61 // Elm|620|300|47"
    assert measured(like, title) == ["840 e3|620 e3", "430 e3|300 e3", "61|47"]
    parts = "Town|Residents|Urban|Rural|Schools // Ash|840|800|40|61 // Elm|620|590|30|47"
    assert measured(parts, title) == ["840 e3|620 e3", "800 e3|590 e3", "40 e3|30 e3", "61|47"]


def test_a_titles_percent_is_for_the_rate_that_it_names():
    rows = "State|Unemployed|Rate // Maine|21|3.0 // Utah|48|2.7"
    assert measured(rows, "<h3>Unemployment rate (%)</h3>") == ["21|48", "3.0 %|2.7 %"]


@pytest.mark.parametrize(
    ("line", "unit"),
    [
        ("All prices are in EUR.", "EUR"),
        ("Prices in euros, including VAT", "euros"),
        ("Alle Preise in Euro inkl. MwSt.", "Euro"),
    ],
)
def test_a_line_on_prices_below_the_table(line, unit):
    assert two_columns("Price|Stock", after=f"<p>{line}</p>") == [f"1204 {unit}|2503 {unit}", "55|71"]


@pytest.mark.parametrize(
    ("header", "note"),
    [
        ("Revenue*", "* in thousands of dollars"),
        ("Revenue<sup>1</sup>", "<sup>1</sup> In thousands of dollars."),
        ("Revenue (1)", "(1) In thousands of dollars."),
    ],
)
def test_a_footnote_is_for_the_header_with_its_mark(header, note):
    assert two_columns(f"{header}|Costs", after=f"<p>{note}</p>") == ["1204 $ e3|2503 $ e3", "55|71"]


def test_a_footnote_is_for_the_row_with_its_mark():
    assert two_columns("2022|2023", after="<p>* in thousands</p>", label="Alpha*") == ["1204 e3|2503", "55 e3|71"]


@pytest.mark.parametrize("title", ["", "<h3>Sales*</h3>"])
def test_a_footnote_whose_mark_no_cell_has_is_for_the_table(title):
    assert two_columns("2022|2023", title, "<p>* in thousands</p>") == ["1204 e3|2503 e3", "55 e3|71 e3"]


def test_a_footnote_that_says_more_states_nothing():
    assert two_columns("2022*|2023", after="<p>* Sold in thousands of shops</p>") == ["1204|2503", "55|71"]


def test_a_line_below_may_name_the_column_of_each_measure():
    rows = "Model|Length|Weight // A|120|1.2 // B|140|1.8"
    assert measured(rows, after="<p>Dimensions in mm, weight in kg</p>") == ["120 mm|140 mm", "1.2 kg|1.8 kg"]
    assert measured(rows, after="<p>Delivery in days</p>") == ["120|140", "1.2|1.8"]


def test_small_whole_numbers_beside_prices_take_no_currency():
    rows = "Course|Credits|Deposit fee|Home|Abroad // MSc|180|200|12,500|24,000 // Diploma|120|100|8,300|16,000"
    assert measured(rows, "<h3>Tuition (£)</h3>")[:3] == ["180|120", "200 £|100 £", "12500 £|8300 £"]


@pytest.mark.parametrize("label", ["ARPU", "Revenue per available room", "Average daily rate"])
def test_an_amount_for_each_of_something_takes_no_scale(label):
    assert measured(f"|2024 // Revenue|$1,234 // {label}|$45", "<p>(in millions)</p>") == ["1234 $ e6|45 $"]


@pytest.mark.parametrize(("language", "expected"), [("es-CL", "120 $ e3|450 $ e3"), ("es-MX", "120 $|450 $")])
def test_m_before_a_peso_sign_is_thousands_in_chile(language, expected):
    rows = "Cuenta|M$|MM$ // Ventas|120|12 // Costos|450|45"
    assert measured(rows, f"<html lang={language}>") == [expected, "12 $ e6|45 $ e6"]


@pytest.mark.parametrize(
    ("figure", "expected"), [("12,4", "12.4"), ("1,25", "1.25 €"), ("0,3", "0.3 € e6"), ("412", "412 € e6")]
)
def test_a_fraction_among_whole_thousands_takes_no_scale_in_any_language(figure, expected):
    rows = f"|2024 // Tulot|12 456 // Menot|2 456 // Muu|{figure}"
    assert measured(rows, "<html lang=fi><p>(milj. €)</p>") == [f"12456 € e6|2456 € e6|{expected}"]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (("1", "2", "3"), "1|2|3"),
        (("2110", "2120", "4100"), "2110|2120|4100"),
        (("8,1", "1,9", "3,5"), "8.1|1.9|3.5"),
        (("108", "102", "104"), "108|102|104"),
        (("100", "16", "26"), "100 € e3|16 € e3|26 € e3"),
    ],
)
def test_serial_numbers_codes_and_reckoned_percentages_take_no_scale_under_any_header(cells, expected):
    rows = "Erä|Ennen|Nyt|Muu // A|1 234|1 334|{} // B|834|850|{} // C|734|760|{}".format(*cells)
    assert measured(rows, "<html lang=fi><p>(1 000 €)</p>")[-1] == expected


def test_bare_whole_numbers_beside_amounts_with_their_currency_take_no_scale():
    rows = "Film|Gross|Screens // A|$636.2|4,337 // B|$574.9|4,371 // C|$381.3|4,332"
    assert measured(rows, "<p>(in millions)</p>")[1] == "4337|4371|4332"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("All prices are in AUD and include GST.", "12 AUD|15 AUD"),
        ("All weights are in kilograms.", "12 kilograms|15 kilograms"),
        ("Rates are shown in percent per annum.", "12 %|15 %"),
        ("Values are percentages.", "12 %|15 %"),
        ("Set up in minutes.", "12|15"),
    ],
)
def test_a_short_sentence_states_a_measure_for_a_kind_of_quantity(line, expected):
    assert measured("Item|Basic // A|12 // B|15", f"<p>{line}</p>") == [expected]


@pytest.mark.parametrize(("title", "expected"), [("N.L. $ millions", "12 $ e6"), ("За 2023 рік тис. грн", "12 грн e3")])
def test_the_word_before_a_measure_is_no_part_of_it(title, expected):
    assert measured("Item|Basic // A|12", f"<h3>{title}</h3>") == [expected]


@pytest.mark.parametrize(
    ("line", "expected"), [("(1 000 €)", "12 € e3"), ("£'000", "12 £ e3"), ("(%)", "12 %"), ("1 000 €", "12")]
)
def test_a_line_of_signs_alone_states_a_measure_unless_it_may_be_a_price(line, expected):
    assert measured("Item|Basic // A|12", f"<p>{line}</p>") == [expected]


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        ("Land|1 000 t|%", ["12 t e3", "7 %"]),
        ("1 000 kr|2022|2023", ["12 kr e3", "7 kr e3"]),
        ("Laufzeit|1 000 kg|5 000 kg", ["12", "7"]),
        ("Name|1000 m|Platz", ["12", "7"]),
    ],
)
def test_a_thousand_as_a_header_is_a_scale_unless_other_headers_are_amounts(headers, expected):
    assert measured(f"{headers} // A|12|7") == expected


def test_a_short_footnote_may_repeat_what_its_scale_is_for():
    assert two_columns("Gross|Budget*", after="<p>* Production budget in millions.</p>") == ["1204|2503", "55 e6|71 e6"]
