"""What a header states, and which values a statement around the table holds for."""

import pytest

import tab2xml
from tab2xml.settings import Rules
from tests.values.reading import cells, markup, measured
from tests.values.reading import table as typed_table

SALES = "Item|2024 // Sales|1,200 // Other|35"


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("PIB (en miles de millones de euros)", "25 euros e9"),
        ("매출 (단위: 십억원)", "25 원 e9"),
        ("Wert (in 1.000.000 EUR)", "25 EUR e6"),
        ("Umsatz in 100 Mio. EUR", "25 EUR e8"),
        ("Sales (₹ crore)", "25 ₹ e7"),
        ("Umsatz TEUR", "25 EUR e3"),
        ("2008 millions of chained (2002) dollars", "25 $ e6"),
        ("Imports (short tons, thousands)", "25 tons e3"),
        ("Coal, 1000t", "25 t e3"),
        ("Sales (million kilowatt hours)", "25 kilowatt hours e6"),
        ("金额 > 人民币百万元", "25 元 e6"),
        ("ارزش (میلیارد ریال)", "25 ریال e9"),
        ("Height (m)", "25 m"),
        ("Clearance (mL min⁻¹ g⁻¹)", "25 mL min⁻¹ g⁻¹"),
        ("学费 （元/年）", "25 元/年"),
        ("Percent change", "25 %"),
        ("Debt - USD ($) $ in Millions", "25 $ e6"),
        ("มูลค่า (ล้านบาท)", "25 THB e6"),
        ("Tutar (Bin TL)", "25 TL e3"),
        ("Arrival (q)", "25 q"),
        ("Länge in m", "25 m"),
        ("Time(s)", "25 s"),
        ("Densidad (hab/km²)", "25 hab/km²"),
        ("Flux (W m-2)", "25 W m⁻²"),
        ("CO2 g/km", "25 g/km"),
        ("产量/万吨", "25 吨 e4"),
        ("Price (PHP)", "25 PHP"),
        ("Stock (mn bbl)", "25 bbl e6"),
        ("增減百分比", "25 %"),
        ("Fläche km²", "25 km²"),
        ("Мощность кВт", "25 кВт"),
        ("0–14 %", "25 %"),
        ("Speed (miles per hour)", "25 miles per hour"),
        ("Elevation (m a.s.l.)", "25 m"),
        ("Preis (€ inkl. MwSt.)", "25 €"),
        ("Growth (%, y/y)", "25 %"),
        ("Viewers (m)", "25 e6"),
        ("Ricavi (€/000)", "25 € e3"),
        ("Begroting, € x 1.000", "25 € e3"),
        ("売上高 (百万円未満切捨て)", "25 円 e6"),
        ("Weight kg", "25 kg"),
        ("Prize money USD", "25 USD"),
    ],
)
def test_a_header_states_a_measure(header, expected):
    assert cells("25", header) == expected


@pytest.mark.parametrize(
    "header",
    [
        *("Duluth, MN", "Durée (mn)", "Moncton (N.B.)", "Smith, Miles", "Price (min)", "GB", "100s", "(TOP 1000)"),
        *("$25,000 to $49,999", "1,000 m", "95% CI", "n (%)", "1 in 1000", "Thousand Oaks", "Win a Million"),
        *(
            "Time (N = 103)",
            "GDP (Euro area)",
            "10–20 cm",
            "GW",
            "Total points",
            "1.000 €",
            "Price/kg",
            "Size(s)",
            "Votes (V)",
            "Tests (PHP)",
            "首台（套）设备补助",
            "Whetstones (R10000/174MHz)",
            "Distance from the well head",
            "Channels (e, h)",
        ),
        *("Series B $", "Used in millions of homes", "Age (per year)", "Lacs (lacs de plus de 400 km²)"),
    ],
)
def test_a_header_only_seems_to(header):
    assert cells("25", header) == "25"


def test_a_spaced_out_header_still_names_a_count():
    page = "<p>(단위 : 백만원)</p><table><tr><th>부문<th>직 원 수<th>급여"
    page += "<tr><td>본사<td>179<td>1,200<tr><td>공장<td>412<td>3,500"
    assert [column.scale for column in tab2xml.fromstring(page + "</table>")[0].columns[1:]] == [None, 10**6]


def test_the_size_of_an_issue_is_an_amount():
    assert cells("53.71B|900.5M", "Issue size") == "53.71 e9|900.5 e6"


def test_a_label_that_ends_in_shares_takes_no_currency():
    rows = "Item|2024 // Repurchases, shares|17 // Repurchases, cost|$8,942"
    assert measured(rows, "<p>(in millions)</p>") == ["17 shares e6|8942 $ e6"]


def test_miles_are_thousands_in_spanish():
    assert [cells("25", "Total (miles)", language=language) for language in ("es", "en")] == ["25 e3", "25 miles"]


def test_mil_is_a_million_in_english():
    assert [cells("25", "Sales ($ mil.)", language=language) for language in ("en", "es")] == ["25 $ e6", "25 $ e3"]


def test_a_proportion_is_no_percentage():
    assert cells(".456|.500", "FG%") == "0.456|0.500"


def test_rules_add_phrases_for_scales():
    assert cells("25", "Sales, grand", rules=Rules({"values": {"scales": {"3": ["grand$"]}}})) == "25 e3"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("<h2>Results (€ million)</h2>", ""),
        ("<p>It was a good year. Sales were as follows (in millions of €):</p>", ""),
        ("<table><tr><td>(Unit: € m)</td></tr></table>", ""),
        ("", "<p>Note: All amounts are in € millions.</p>"),
    ],
)
def test_a_statement_beside_the_table(before, after):
    assert measured(SALES, before, after) == ["1200 € e6|35 € e6"]


@pytest.mark.parametrize(
    "before",
    [
        "<p>Our kettles stand in millions of homes, and sales rose to $5 million.</p>",
        "<p>(in millions)</p>" + markup("Town|People // Aa|12 // Bb|7"),
    ],
)
def test_prose_and_the_line_of_another_table_state_nothing(before):
    assert measured(SALES, before) == ["1200|35"]


def test_a_notice_in_the_last_header_or_the_corner_is_for_all_columns():
    assert measured("|前期|(単位：千円) 当期 // 売上|1,200|900") == ["1200 円 e3", "900 円 e3"]
    assert measured("(in thousands) Year|A|B // 2026|12|9 // 2027|3|4") == ["12 e3|3 e3", "9 e3|4 e3"]
    assert measured("Depth (cm)|Worms // shallow|12 // deep|3") == ["12|3"]


def test_a_table_that_goes_on_below_keeps_its_notice():
    rows = " // Opening|10 // Profit|5 // Closing|15"
    assert measured("|Reserves" + rows, markup("|(in millions) // |Capital" + rows)) == ["10 e6|5 e6|15 e6"]


def test_a_tables_measure_is_for_its_amounts():
    rows = "Item|2024|Change, %|Note // Sales|$1,200|20|3 // Gross margin|45.5|1.5|4 // Employees|300|7|5"
    rows += " // Basic|6.07|2|6 // Founded|1987|0|7 // Stores|41|1|8 // Costs|(400)|5|9"
    assert measured(rows, "<p>(in thousands, except stores)</p>") == [
        "1200 $ e3|45.5|300|6.07 $|1987|41|-400 $ e3",
        "20 %|1.5 %|7 %|2 %|0 %|1 %|5 %",
        "3|4|5|6|7|8|9",
    ]


def test_each_unit_of_a_list_goes_to_its_kind_of_column():
    rows = "구분|매출액|비중|주식수|종업원수 // 가|1,200|45.5|30|120"
    assert measured(rows, "<p>(단위 : 백만원, 천주, %)</p>") == ["1200 원 e6", "45.5 %", "30 주 e3", "120"]


@pytest.mark.parametrize(
    ("notice", "shares"),
    [
        ("(In millions, except per-share amounts)", "4596 e6"),
        ("(In millions, except share and per share data)", "4596"),
        ("(In millions, except shares, which are in thousands)", "4596 e3"),
        ("(net income in millions and shares in thousands)", "4596 e3"),
        ("(Dollars in millions)", "4596"),
    ],
)
def test_shares_and_amounts_per_share(notice, shares):
    rows = "Item|2024 // Net income|$5,745 // Dividends ($0.75 per share)|310 // Earnings per share|$1.25"
    assert measured(rows + " // Weighted average shares|4,596", f"<p>{notice}</p>") == [
        f"5745 $ e6|310 $ e6|1.25 $|{shares}"
    ]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("|2024 (€ m) // Sales|1,200 // Growth in %|4 // Coal (tonnes)|9", ["1200 € e6|4 %|9 tonnes"]),
        ("|2024 ($ million) // Price (dollars)|12", ["12 $"]),
        ("|Output|Value ($) // Gold (kg)|12|900", ["12 kg", "900 $"]),
        ("|2024 ($ million) // Sales|9 // Gas (Bcf)|345", ["9 $ e6|345 Bcf"]),
        ("|2024 £m // Sales|9 // Diluted EPS (p)|24.1", ["9 £ e6|24.1 p"]),
        ("|A| // 給料|123|千円 // 賞与|23|〃", ["123 円 e3|23 円 e3", "'千円'|'〃'"]),
        ("|£'000 // Wages|900 // Tax|9 // Staff|No. // Sales|25", ["900 £ e3|9 £ e3|'No.'|25 No."]),
        ("|Mean|p // Age (years)|41.5|0.25", ["41.5 years", "0.25"]),
        ("|Rate // Dollar (USD)|1.1 // Pound (GBP)|0.8 // Yen (JPY)|161.5", ["1.1|0.8|161.5"]),
        ("|A|B // |百万円|％ // 当期|1,200|4.5", ["'百万円'|1200 円 e6", "'％'|4.5 %"]),
        ("|Unit|2024 // GDP|billion USD|12 // Area|km²|300", ["'billion USD'|'km²'", "12 USD e9|300 km²"]),
        ("|Qty|Unit|Price // Flour|2|kg|3 // Milk|1|l|4", ["2 kg|1 l", "'kg'|'l'", "3|4"]),
        ("|株式数(株) 計上額(百万円) // 甲|500 // 甲|32 // 乙|900 // 乙|8", ["500 株|32 円 e6|900 株|8 円 e6"]),
    ],
)
def test_the_nearest_statement_wins(rows, expected):
    assert measured(rows) == expected


def test_a_titles_percent_skips_counts():
    assert measured("|Adults|Smokers // North|12,400|21.5", "<h2>Smoking (%)</h2>") == ["12400", "21.5 %"]


def test_the_triples_scale_only_what_is_scaled():
    rows = "Item|2024 // Net income|$5,745 // Earnings per diluted share|$1.25 // Weighted average shares|4,596"
    tables = tab2xml.fromstring("<p>(In millions, except per share amounts)</p>" + markup(rows), header_rows=1)
    lines = tab2xml.render(tables, "triples").decode().splitlines()
    assert [line.split()[0][-4] for line in lines if "scale>" in line] == ["0", "2"]


def test_a_lead_in_about_another_column_and_a_column_without_its_own_currency():
    rows = "Millions|Cost|Depreciation // Land|$540|N/A // Track, net of ($1.7) million|195|77"
    assert measured(rows, "<p>Assets and their lives were as follows (in years):</p>") == [
        "540 $ e6|195 $ e6",
        "None|77 $ e6",
    ]


def test_a_letter_in_the_labels_of_rows_is_a_unit_only_among_others():
    assert measured("Opponent|Crowd // Leeds (h)|900 // York (a)|700") == ["900|700"]
    assert measured("|Mean // Tmax (h)|1.5 // Cmax (ng/mL)|180") == ["1.5 h|180 ng/mL"]


@pytest.mark.parametrize("label", ["Effectif moyen", "Empleados", "Antal anställda", "Liczba akcji", "Branches"])
def test_counts_in_other_languages_take_no_currency(label):
    assert measured(f"|2024 // A|900 // {label}|245", "<p>(in € millions)</p>") == ["900 € e6|245"]


def test_a_column_of_small_fractions_is_not_in_the_scale_of_the_amounts():
    rows = "|Output|World // China|12,345|45.2 // India|2,345|8.4"
    assert measured(rows, "<p>(in thousands)</p>") == ["12345 e3|2345 e3", "45.2|8.4"]
    assert measured(rows, "<p>(Unit: € million, %)</p>") == ["12345 € e6|2345 € e6", "45.2 %|8.4 %"]


def test_a_header_picks_what_it_counts_from_a_list_of_units():
    assert measured("|人口|世帯数 // 港区|260|146", "<p>(単位：世帯、人)</p>") == ["260 人", "146 世帯"]
    assert measured("|人口|世帯数 // 港区|260|146", "<p>(単位：人)</p>") == ["260 人", "146"]


def test_a_list_of_currencies_is_only_for_amounts():
    rows = "|Currency|{} // Japan|JPY|912 // Chile|USD|870 // Spain|EUR|905"
    assert [measured(rows.format(name))[1] for name in ("Doctors", "Price")] == [
        "912|870|905",
        "912 JPY|870 USD|905 EUR",
    ]


def test_the_same_accounts_for_another_year_keep_their_scale():
    rows = "|{} // Revenue|$90 // Expenses|40 // Net income|$50"
    first = "<p>Results were as follows (in millions):</p>" + markup(rows.format(2024)) + "<p>Annual report | 36</p>"
    assert measured(rows.format(2023), first) == ["90 $ e6|40 $ e6|50 $ e6"]
    assert measured(rows.format(2023), first + "<h2>The tea room</h2>") == ["90 $|40 $|50 $"]
    assert measured("|2023 // Fixed assets|$90 // Other assets|$40 // Cash|$5", first) == ["90 $|40 $|5 $"]


def test_a_lead_in_to_several_tables_holds_until_the_next_lead_in():
    first = "<p>The following tables show the details (in millions):</p>" + markup("|2024 // Land|$9 // Plant|$4")
    rows = "|2024 // Tax liabilities|$26 // Other|$51"
    assert measured(rows, first + "<p>Liabilities</p>") == ["26 $ e6|51 $ e6"]
    assert measured(rows, first + "<p>The fund owes:</p>") == ["26 $|51 $"]


def test_a_column_takes_the_currency_of_another_year_or_of_its_own_dash():
    rows = "|2024|2023 // Revenue|$90|80 // Expenses|40|30"
    assert measured(rows, "<p>(in millions)</p>")[1] == "80 $ e6|30 $ e6"
    assert measured("|Pay|Other // Opening|$12|$— // Added|4|81", "<p>(in millions)</p>")[1] == "None|81 $ e6"


def test_a_currency_and_a_scale_in_two_sentences():
    assert measured(SALES, "<p>Currency in USD. All numbers in thousands</p>") == ["1200 USD e3|35 USD e3"]


def test_a_column_of_units_after_several_figures():
    assert measured("|Min|Max|Unit // Supply|2|5|V // Load|1|9|mA")[:2] == ["2 V|1 mA", "5 V|9 mA"]
    assert measured("|Price|Qty|Unit // Flour|2|5|kg // Milk|1|9|l")[:2] == ["2|1", "5 kg|9 l"]


@pytest.mark.parametrize(
    ("header", "cell", "expected"),
    [("Number of loans", "45", "45"), ("Common shares", "1,234,567", "1234567"), ("Common shares", "512", "512 e6")],
)
def test_counts_beside_money_and_shares_past_belief_take_no_scale(header, cell, expected):
    assert measured(f"|Value|{header} // A|$900|{cell}", "<p>(in millions)</p>") == ["900 $ e6", expected]


def test_a_sentence_for_money_and_shares():
    before = "<p>The year went well. Dollars are in millions and shares are in thousands.</p>"
    assert measured("|2024 // Sales|$900 // Shares outstanding|345", before) == ["900 $ e6|345 e3"]


def test_initials_are_no_unit_and_a_fit_is_not_in_that_of_its_row():
    assert measured("Party|Votes // More Public Housing (MPH)|221") == ["221"]
    assert measured("|Mean|Adj. R² // Sand (%)|41.5|0.25") == ["41.5 %", "0.25"]


def test_a_column_of_notes_does_not_part_figures_from_their_units():
    rows = "|Min|Max|Unit|Note // Supply|2.7|3.6|V|1 // Current|12|20|mA|2"
    assert measured(rows) == ["2.7 V|12 mA", "3.6 V|20 mA", "'V'|'mA'", "1|2"]


@pytest.mark.parametrize("header", ["QoQ", "Skewness"])
def test_a_change_or_a_shape_is_not_in_the_unit_of_its_row(header):
    assert measured(f"|Mean|{header} // Revenue ($m)|120.5|8.7 // Weight (kg)|74.5|0.6")[1] == "8.7|0.6"


@pytest.mark.parametrize(
    ("notice", "unit"), [("Thousands of persons and percent", "persons"), ("Thousand tonnes and percent", "tonnes")]
)
def test_a_scale_and_a_percent_in_one_line(notice, unit):
    rows = "|Level|Growth rate // North|56.2|8.5 // South|98.1|12.9"
    assert measured(rows, f"<p>{notice}</p>") == [f"56.2 {unit} e3|98.1 {unit} e3", "8.5 %|12.9 %"]


def test_a_tables_percent_is_not_for_whole_numbers_past_100_beside_shares():
    assert measured("|Agree|Asked // North|45|404 // South|52|380", "<p>Percentages</p>") == ["45 %|52 %", "404|380"]
    assert measured("|2020|2021 // North|45|104 // South|52|80", "<p>Percentages</p>")[1] == "104 %|80 %"


def test_a_column_of_cents_is_not_in_the_scale_of_whole_amounts():
    rows = "|Revenue|Basket // North|$12,400|$45.20 // South|$9,100|$61.75"
    assert measured(rows, "<p>(in thousands)</p>") == ["12400 $ e3|9100 $ e3", "45.20 $|61.75 $"]


@pytest.mark.parametrize("header", ["Dipnot", "Catatan", "AV", "EV/EBITDA", "同比"])
def test_note_numbers_and_ratios_take_no_scale(header):
    assert measured(f"|{header}|2023 // North|18|420 // South|25|310", "<p>($ in millions)</p>")[0] == "18|25"


@pytest.mark.parametrize(
    ("language", "header", "expected"),
    [
        ("id", "Penduduk (Ribu Jiwa)", "25 Jiwa e3"),
        ("tr", "Sayı (Bin)", "25 e3"),
        ("en", "Location (Bin)", "25"),
        ("es", "Ocupados (Miles Personas)", "25 Personas e3"),
        ("ru", "Число, тыс. единиц", "25 единиц e3"),
        ("en", "Served (thousands of households)", "25 households e3"),
        ("en", "Served (thousands omitted)", "25 e3"),
        ("nl", "Bedrag (x € 1 mln)", "25 € e6"),
        ("ar", "السعر بالريال", "25 ريال"),
        ("ko", "증감(%p)", "25 %p"),
        ("en", "Adjusted percent change from May", "25 %"),
        ("en", "Figures in Rs. Crores / View notes", "25 Rs e7"),
        ("de", "Miete (EUR / Monat)", "25 EUR / Monat"),
        ("cs", "Rozpočet 7 v Kč", "25 Kč"),
        ("en", "Response time (ms) > 95th pct", "25 ms"),
        ("en", "Area > Acres", "25 Acres"),
        ("zh", "平方公尺", "25 平方公尺"),
        (None, "Shares (mil.)", "25 e6"),
        ("bg", "Цена /лв./", "25 лв"),
        ("en", "Debt as a percentage of GDP", "25 %"),
        (None, "Efectivo (miles €)", "25 € e3"),
        (None, "Volum (mil. lei)", "25 lei e6"),
        ("en", "Torque (ft-lbs)", "25 ft-lbs"),
        ("en", "Notes (R millions)", "25 R e6"),
        ("en", "ACRES", "25 ACRES"),
        ("en", "Dollar figures in thousands", "25 $ e3"),
        ("ja", "期末 円 銭", "25 円"),
        ("ja", "法 人", "25"),
        ("de", "Höhen in m über Seekartennull", "25 m"),
    ],
)
def test_a_header_states_a_measure_in_the_language_of_its_page(language, header, expected):
    assert cells("25", header, language=language) == expected


def test_a_rate_like_the_prices_beside_it_takes_their_currency():
    rows = "Note|Buy|Mid rate|Fee rate // USD|1,408.73|1,384.50|2.9 // JPY|928.31|912.34|2.4"
    assert measured(rows, "<p>(Unit: KRW)</p>")[1:] == ["1384.50 KRW|912.34 KRW", "2.9|2.4"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Суммы указаны в тыс. руб.", "1200 руб e3|35 руб e3"),
        ("Valorile sunt exprimate în lei.", "1200 lei|35 lei"),
        ("单位：亿元人民币", "1200 元 e8|35 元 e8"),
        ("Benchmark: All Share TR EUR.", "1200|35"),
    ],
)
def test_a_short_line_needs_no_known_words_beside_its_measure(line, expected):
    assert measured(SALES, f"<p>{line}</p>") == [expected]


def test_a_column_of_units_may_have_some_that_no_list_has():
    assert measured("Item|Qty|Unit // Sand|12|kg // Lime|3|sacks // Pipe|7|m")[0] == "12 kg|3 sacks|7 m"


def test_after_the_word_unit_a_measure_may_follow_one_other_word():
    assert measured("기간|금리 // A|2.6 // B|3.1", "<p>(세전, 단위: 연 %)</p>") == ["2.6 %|3.1 %"]


def test_a_note_under_a_heading_is_not_the_foot_of_the_table_before_it():
    assert measured(SALES, markup(SALES) + "<h3>Output</h3><p class=note>(in thousands)</p>") == ["1200 e3|35 e3"]


def test_a_notice_over_the_last_columns_is_for_all():
    top = "<tr><td><td><td>Bedragen x € 1.000<tr><th>Post<th>2020<th>2021<tr><td>Lasten<td>12<td>14"
    [table] = tab2xml.fromstring(f"<table>{top}</table>", all=True, header_rows=2)
    assert [column.scale for column in table.columns] == [None, 1000, 1000]


def test_an_initial_names_no_statistic():
    assert measured("Initial|Paid (£) // P|12 // S|14 // M|9") == ["12 £|14 £|9 £"]


def test_the_corner_may_follow_a_column_of_line_numbers():
    assert measured("Line|Figures in thousands|2024 // 1|Loans|12 // 2|Cash|14")[-1] == "12 e3|14 e3"


def test_a_letter_in_a_header_row_of_units_is_a_unit():
    columns = typed_table({"Energy > kcal": "642", "たんぱく質 > g": "27.3"})
    assert [each.unit for each in columns] == ["kcal", "g"]


def test_a_spaced_out_header_names_a_column_of_units():
    assert measured("产品|单 位|产 量 // 煤|万吨|48 // 汽车|辆|84")[-1] == "48 吨 e4|84 辆"


def test_a_filler_may_follow_the_word_in():
    assert measured("REGNSKAP i hele 1000|2019 // Inntekt|19") == ["19 e3"]


def test_a_last_column_of_units_may_stand_apart_from_its_figures():
    assert measured("品名|最低|产地|单位 // 白菜|0.45|冀|元/斤 // 生姜|5.5|鲁|元/箱")[0] == "0.45 元/斤|5.5 元/箱"


def test_flags_may_stand_between_the_figures_and_their_units():
    assert measured("Test|Result||Units|Limit // Lead|18|H|mg/kg|2 // Clay|4||%|1")[0] == "18 mg/kg|4 %"


def test_a_weekday_in_brackets_is_no_unit():
    assert measured("日期|潮高 (cm) // 07/21(六)|38 // 07/22(日)|42") == ["38 cm|42 cm"]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Drug|AUC (ng•h/mL) // A|12 // B|15", ["12 ng•h/mL|15 ng•h/mL"]),
        ("Lake|Korkeus m|Muutos cm // A|12|3 // B|15|4", ["12 m|15 m", "3 cm|4 cm"]),
        ("Lake|Korkeus m|Muutos // A|12|3 // B|15|4", ["12|15", "3|4"]),
        ("Food|Вес, г|Жир, г // A|600|7 // B|400|3", ["600 г|400 г", "7 г|3 г"]),
        ("|Fri|Sat // Wind km/h|10|15 // Snow cm|3|18", ["10 km/h|3 cm", "15 km/h|18 cm"]),
        ("Name|Perf| // A|13.82|PB // B|12.07|", ["13.82|12.07", "'PB'|''"]),
        ("|2016 // Waluta|PLN // Aktywa|112 // Akcje (tys. szt.)|12", ["'PLN'|112 PLN|12 szt e3"]),
    ],
)
def test_units_in_headers_labels_and_cells_beside_them(rows, expected):
    assert measured(rows) == expected


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        ("<h2>Resultado (Reais Mil)</h2>", "1200 R$ e3|35 R$ e3"),
        ("<p>гривень</p>", "1200 UAH|35 UAH"),
        ("<p>Prices in Canadian dollars, before taxes and fuel surcharge.</p>", "1200 CAD|35 CAD"),
        ("<p><b>Form 0409807<br>тыс. руб.</b></p>", "1200 руб e3|35 руб e3"),
    ],
)
def test_more_lines_that_state_a_currency(before, expected):
    assert measured("Item|2024 // Sales|1200 // Other|35", before) == [expected]


def test_the_amount_of_shares_is_money():
    page = """<p>(in thousands of €, except shares)</p><table><tr><th rowspan=2><th colspan=2>Ordinary shares
        <tr><th>Shares<th>Amount<tr><td>Opening<td>184,220<td>121<tr><td>Closing<td>186,324<td>122</table>"""
    assert [(each.unit, each.scale) for each in tab2xml.fromstring(page)[0].columns[1:]] == [(None, None), ("€", 1000)]


def test_a_quotient_of_two_letters_is_a_unit_unless_it_starts_with_a_capital():
    assert (cells("12|15", "Solubility (g/L)"), cells("12|15", "Record (W/L)")) == ("12 g/L|15 g/L", "12|15")


def test_a_currency_that_is_bought_and_sold_is_no_unit():
    assert (cells("4.91|4.87", "EUR > Buy"), cells("4.91|4.87", "EUR > Net")) == ("4.91|4.87", "4.91 EUR|4.87 EUR")


def test_units_that_differ_by_row_are_for_all_the_figures_before_them():
    rows = "|Last|Previous| // Growth|2.4|0.8|percent // Trade|362|341|USD Million // Mood|98|101|points"
    assert measured(rows)[:2] == ["2.4 %|362 USD e6|98 points", "0.8 %|341 USD e6|101 points"]
