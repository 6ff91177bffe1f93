import pytest

import tab2xml
from tests.drawing import converted, html, lefts


def totals(drawing):
    table = converted(drawing)
    first = next(cells for column, cells in zip(table.columns, table.cells) if column.role != "group")
    return [first.texts[record] for record in sorted(table.totals)]


def stock(*rows):
    return "\n".join(["#Item | #2024 | #2023", *rows])


TEAS = ("Assam | 1,207 | 913", "Uva | 451 | 614", "Rize | 78 | 42")


def test_a_sum_needs_no_word():
    assert totals(stock(*TEAS, "Yhteismäärä | 1,736 | 1,569", "Cups | 300 | 280")) == ["Yhteismäärä"]


REGIONS = (
    "North | Men | 1,207 | 913",
    "North | Women | 1,451 | 614",
    "South | Men | 378 | 142",
    "South | Women | 521 | 333",
)


def by_sex(*rows):
    return converted("\n".join(["#Region | #Sex | #2024 | #2023", *rows]))


@pytest.mark.parametrize("name", ["Total", "Country total", "All regions", "Norway"])
def test_a_class_may_sum_the_others_label_by_label(name):
    summing = (f"{name} | Men | 1,585 | 1,055", f"{name} | Women | 1,972 | 947")
    assert by_sex(*REGIONS, *summing).totals == {4, 5}
    assert by_sex(*summing, *REGIONS).totals == {0, 1}


@pytest.mark.parametrize("name", ["Total", "West"])
def test_a_class_that_does_not_add_up_is_one_like_the_others(name):
    assert not by_sex(*REGIONS, f"{name} | Men | 585 | 255", f"{name} | Women | 972 | 447").totals


def test_a_class_that_a_result_is_left_of_is_no_total():
    rows = [row.replace("North", "Costs").replace("South", "Net result") for row in REGIONS]
    assert not by_sex("Sales | Men | 1,585 | 1,055", "Sales | Women | 1,972 | 947", *rows).totals


def test_a_summing_class_keeps_the_label_that_it_leaves_blank():
    rows = [row.replace("North | W", " | W").replace("South | W", " | W") for row in REGIONS]
    table = by_sex(*rows, "Total | Men | 1,585 | 1,055", " | Women | 1,972 | 947")
    assert [table.rows[record][:2] for record in sorted(table.totals)] == [["Total", "Men"], ["Total", "Women"]]


def test_a_sum_may_be_off_by_rounding():
    assert totals(stock(*TEAS, "Teas | 1,737 | 1,568")) == ["Teas"]


def test_a_label_that_adds_row_numbers_needs_little_more_evidence():
    rows = ("Tea (1) | 4 | 3", "Cups (2) | 3 | 2", "Sold (1 + 2) | 7 | 5", "Lost | 1 | 1")
    assert totals(stock(*rows)) == ["Sold (1 + 2)"]


def test_a_sum_may_come_first():
    assert totals(stock("Teas | 1,736 | 1,569", *TEAS)) == ["Teas"]


def test_small_or_round_figures_add_up_by_chance():
    assert totals(stock("Small | 1 | 150", "Medium | 2 | 300", "Large | 3 | 450")) == []


def test_a_grand_total_sums_the_subtotals():
    rows = (*TEAS, "Teas | 1,736 | 1,569", "Mugs | 311 | 207", "Pots | 95 | 88", "Ware | 406 | 295")
    assert totals(stock(*rows, "Shop | 2,142 | 1,864")) == ["Teas", "Ware", "Shop"]


def test_a_result_is_a_difference_and_sales_are_no_total():
    assert totals(stock("Sales | 9,173 | 8,241", "Costs | 5,219 | 4,987", "Gross profit | 3,954 | 3,254")) == [
        "Gross profit"
    ]


def test_the_last_part_of_a_balance_is_no_difference():
    rows = ("Net assets | 9,173 | 8,241", "Capital | 5,219 | 4,987", "Profit kept | 3,954 | 3,254")
    assert totals(stock(*rows, "Funds | 9,173 | 8,241")) == ["Funds"]


def test_a_parent_that_sums_its_rows_is_a_total():
    rows = ("Teas | 1,736 | 1,569", *(f">{row}" for row in TEAS), "Cups | 300 | 280", "Pots | 31 | 77")
    assert totals(stock(*rows)) == ["Teas"]


def test_of_which_rows_are_not_summed_and_make_no_total():
    rows = ("Teas | 1,658 | 1,527", "of which Assam | 1,207 | 913", "of which Uva | 451 | 614", "Cups | 307 | 283")
    table = converted(stock(*rows, "Total | 1,965 | 1,810"))
    assert table.totals == {4}


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["Shell | 930 | 900", "Total | 1,010 | 990", "Eni | 320 | 300", "Repsol | 250 | 240"], []),
        (["BP | 700 | 690", "Eni | 320 | 300", "Shell | 930 | 900", "Total | 1,010 | 990"], []),
        (["Total | 1,010 | 990", "Shell | 930 | 900", "BP | 700 | 690", "Eni | 320 | 300"], []),
        (["Staff | 200 | 190", "Shops | 5 | 4", "Total sales | 90,000 | 80,000"], []),
        ([*TEAS, "All others | 1,800 | 1,600"], []),
        (["Dallas | 1 | 2", "Maude | 3 | 1", "All in the Family | 4 | 3"], []),
        ([*TEAS, "All teas | 1,800 | 1,600"], ["All teas"]),
        ([*TEAS, "Total | 5,000 | 4,000"], ["Total"]),
        ([*TEAS, "!Total | 1,300 | 1,000"], ["Total"]),
        ([*TEAS, "Insgesamt | 1,300 | 1,000"], ["Insgesamt"]),
        ([*TEAS, "합 계 | 1,300 | 1,000"], ["합 계"]),
        ([*TEAS, "置時計 | 1,300 | 1,000", "Cups | 3 | 4"], []),
        (["Men | 12.5% | 11.0%", "Women | 14.5% | 13.0%", "Total | 13.4% | 12.1%"], ["Total"]),
        (["Men | 12 (40) | 11 (38)", "Women | 18 (60) | 19 (62)", "Total | 30 (100) | 30 (100)"], ["Total"]),
        (["Assam | 1,207 | 913", "Total | 1,207 | 913"], ["Total"]),
    ],
)
def test_a_word_needs_the_figures_or_the_formatting_to_agree_unless_it_is_sure(rows, expected):
    assert totals(stock(*rows)) == expected


def test_a_long_table_has_its_total_found_at_the_edge():
    rows = [f"Lot {number}a | {number * 7 % 101} | {number * 11 % 103}" for number in range(500)]
    sums = [sum(number * factor % modulus for number in range(500)) for factor, modulus in ((7, 101), (11, 103))]
    assert totals(stock(*rows, f"Lots | {sums[0]} | {sums[1]}")) == ["Lots"]


def test_a_total_closes_the_section_that_it_sums():
    table = converted(stock("Teas{c3}", *TEAS, " | 1,736 | 1,569", "Rent | 90 | 85", "Ware{c3}", "Mugs | 311 | 207"))
    assert table.groups == [*[("Teas",)] * 4, (), ("Ware",)]


def test_a_grand_total_stands_outside_all_sections():
    table = converted(
        stock("Teas{c3}", *TEAS, "Ware{c3}", "Mugs | 311 | 207", "Pots | 95 | 88", "Shop | 2,142 | 1,864")
    )
    assert lefts(table)[-2:] == ["Ware / Pots", "Shop"]


def test_a_total_is_not_the_parent_of_what_follows():
    table = converted(stock(*TEAS, "Teas | 1,736 | 1,569", ">Share of shop | 81% | 84%"))
    assert lefts(table)[-2:] == ["Teas", "Share of shop"]


def test_a_subtotal_leaves_its_section_open_for_the_total_named_after_it():
    rows = ("!Assets | | ", *TEAS, "Total current assets | 1,736 | 1,569", "Land | 907 | 911")
    table = converted(stock(*rows, "Total assets | 2,643 | 2,480", "Loans | 70 | 65"))
    assert table.groups == [*[("Assets",)] * 6, ()]


def test_the_rows_of_a_foot_after_its_total_are_totals_too():
    body = html("#Season | #Team | #Games\n2008-09 | North | 66\n2009-10 | South | 63\n2010-11 | South | 64")
    foot = "<tfoot><tr><td>Career<td><td>193<tr><td>2 seasons<td>South<td>127</tfoot></table>"
    assert tab2xml.fromstring(body.replace("</table>", foot))[0].totals == {3, 4}


def test_figures_add_up_in_their_own_scales_and_without_the_percentages_among_them():
    rows = ("Assam | $1.27M | $913K", "Growth | 39% | 12%", "Uva | $451K | $614K", "Teas | $1.721M | $1.527M")
    assert totals(stock(*rows)) == ["Teas"]


def test_a_long_table_keeps_its_grand_total_after_many_rows_that_are_only_called_totals():
    figures = [(1000 + 37 * number % 911, 2000 + 53 * number % 877) for number in range(600)]
    rows = [f"{'Total Oil' if n % 10 == 5 else 'Firm'} {n} | {a} | {b}" for n, (a, b) in enumerate(figures)]
    sums = [sum(column) for column in zip(*figures)]
    assert totals(stock(*rows, f"Market | {sums[0]} | {sums[1]}")) == ["Market"]


@pytest.mark.parametrize("name", ["Gesamtzahl", "Bilanzsumme", "Eindtotaal", "Total (1)+(2)", ""])
def test_a_small_sum_needs_a_word_or_a_blank_label(name):
    drawing = "#Party | #Seats \n Red | 12 \n Blue | 9 \n Green | 4 \n {} | 25"
    assert totals(drawing.format(name)) == [name]
    assert totals(drawing.format("Summer")) == []


@pytest.mark.parametrize(
    ("first", "is_total"),
    [
        ("All ages | 12.5", True),
        ("!Total population | 12.5", True),
        ("Total nitrogen | 12.5", False),
        ("All Saints | 12.5", False),
        ("All ages | 2.5", False),
    ],
)
def test_a_total_of_rates_lies_among_them(first, is_total):
    assert bool(totals(f"#Group | #Rate \n {first} \n Young | 8.1 \n Adult | 12.9 \n Old | 16.0")) == is_total


def test_a_total_may_only_repeat_the_one_over_it():
    rows = (*TEAS, "Total tea | 1,736 | 1,569", "Total stock | 1,736 | 1,569", "Cups | 300 | 280")
    assert totals(stock(*rows)) == ["Total tea", "Total stock"]


def test_a_part_of_a_total_does_not_sum_the_other_parts():
    rows = ("Total debt | 6,049 | 6,360", "Equity | 5,331 | 5,291", "Reserve | 12 | 14", "Balance | 11,392 | 11,665")
    assert totals(stock(*rows)) == ["Balance"]


def test_a_sum_may_stand_in_an_outer_column():
    drawing = "#Item | #2024{c2} \n Stock | 10,080 | \n Debtors | 1,831 | \n Current | | 11,911 \n Shed | | 700"
    assert totals(drawing) == ["Current"]


def test_a_parent_may_have_a_line_number_before_it():
    rows = [
        "#1 | #Tea | 1,736 | 1,569",
        "#2 | #>Assam | 1,207 | 913",
        "#3 | #>Uva | 529 | 656",
        "#4 | #Cups | 300 | 280",
    ]
    rows += ["#4 | #Cups | 300 | 280", "#5 | #>Tall | 113 | 109", "#6 | #>Wide | 187 | 171"]
    assert totals("\n".join(["#Line | #Item | #2024 | #2023", *rows])) == ["1", "4"]


def test_a_name_that_ends_like_a_total_needs_more_than_a_small_sum():
    assert totals("#종목 | #가격 \n 가 | 12 \n 나 | 9 \n 신세계 | 21 \n 다 | 7") == []


def test_the_word_may_stand_in_a_column_of_numbers():
    rows = ("Pen | 3.10 | 6.20", "Ink | 4.00 | 4.00", "Pad | 1.50 | 3.00", "| Total | 15.84")
    assert converted(stock(*rows)).totals == {3}


def test_a_total_leaves_out_the_average_above_it():
    assert totals(stock("North | 10 | 12", "South | 20 | 22", "Average | 15 | 17", "Total | 30 | 34")) == ["Total"]


def test_average_may_be_one_of_the_classes_that_are_summed():
    assert totals(stock("Good | 10 | 12", "Average | 20 | 22", "Poor | 15 | 17", "Total | 45 | 51")) == ["Total"]


def test_a_name_that_comes_near_the_sum_in_few_columns_is_no_total():
    assert totals(stock("Alien | 979 | 104", "Predator | 987 | 98", "Total Recall | 990 | 261")) == []
    assert totals(stock("Alien | 979 | 104", "Predator | 987 | 98", "Total Takings | 2,190 | 261")) == ["Total Takings"]


def test_a_label_across_columns_of_numbers_does_not_hide_the_amounts():
    bill = """
        #Item | #Qty | #Price | #Amount
        Oar | 4 | 86.10 | 344.40
        Pin | 2 | 3.35 | 6.70
        Subtotal{c3} | 351.10
        Shipping{c3} | 10.00
        Tax{c3} | 72.22
        To be settled{c3} | 433.32
    """
    assert totals(bill) == ["Subtotal", "To be settled"]


def test_a_name_that_ends_like_a_total_and_spans_records_hides_no_subtotal():
    table = converted("""
        #구분{c2} | #예산액 | #전년도
        합계{c2} | 8,759 | 9,523
        일반회계{c2} | 7,900 | 8,645
        특별회계{r4} | 소계 | 859 | 878
        상수도 | 740 | 763
        의료 | 49 | 41
        주차장 | 70 | 74
    """)
    assert table.totals == {0, 2}


def test_the_word_may_stand_among_the_ranks():
    rows = ("Assam | 1 | 1,207", "Uva | 2 | 451", "Rize | 3 | 78", "Asia | Total | 1,658", "World | Total | 1,736")
    assert totals("\n".join(["#Tea | #Rank | #Tonnes", *rows])) == ["Asia", "World"]


NORTH = ("North | 1,253 | 1,111", "Ash | 701 | 640", "Elm | 552 | 471")
SOUTH = ("South | 1,190 | 1,205", "Oak | 803 | 790", "Yew | 387 | 415")


def test_stressed_records_may_sum_those_after_them_without_indentation():
    rows = (f"!{NORTH[0]}", *NORTH[1:], f"!{SOUTH[0]}", *SOUTH[1:])
    assert totals(stock("Land | 2,443 | 2,316", *rows)) == ["Land", "North", "South"]
    assert totals(stock(*rows, "Total | 2,443 | 2,316")) == ["North", "South", "Total"]


def test_plain_records_sum_those_after_them_unless_these_are_pairs_as_cost_and_profit_are():
    assert totals(stock(*NORTH, *SOUTH)) == []
    rows = ("North | 1,264 | 1,124", *NORTH[1:], "Fir | 11 | 13", "South | 1,197 | 1,214", *SOUTH[1:], "Box | 7 | 9")
    assert totals(stock(*rows)) == ["North", "South"]


def test_a_last_total_may_be_half_the_sum():
    rows = ("Algebra | 4 | 1", "Optics | 3 | 2", "Autumn | 7 | 3", "Logic | 2 | 2", "Spring | 2 | 2")
    assert totals(stock(*rows, "Total hours | 9 | 5")) == ["Total hours"]


@pytest.mark.parametrize("label", ["World", "Statewide", "Σ", "Amount due"])
def test_some_words_name_a_total_only_as_a_whole_label(label):
    assert totals(stock(*TEAS, f"{label} | 1,801 | 1,622")) == [label]
    assert totals(stock(*TEAS, f"{label} blend | 1,801 | 1,622")) == []


def test_a_total_may_be_named_after_its_column():
    assert totals("#Course | #Hours \n Algebra | 4 \n Elective | 3-4 \n Total hours | 7-8") == ["Total hours"]


def test_total_may_be_an_adjective_of_a_measure():
    rows = ("Fibra | 26 | 9", "Proteínas | 4 | 5", "Gorduras totais | 6 | 8", "Sódio | 18 | 1")
    assert totals(stock(*rows)) == []
    rows = ("Calcium | 42 | 200", "Total iron | 1 | 2", "Nitrate | 8 | 50", "Total solids | 63 | 300")
    assert totals(stock(*rows)) == []


def test_shares_add_up_beside_their_base():
    assert totals("#Answer | #Share \n Yes | 54% \n No | 39% \n Unsure | 7% \n Total | 100% \n Base | 1,004") == [
        "Total"
    ]


def test_rates_that_do_not_add_up_say_nothing_against_a_sum():
    rows = ("Red | 21,412 | 45.1", "Blue | 18,100 | 38.1", "Green | 7,965 | 16.8", "Valid | 47,477 | 98.9")
    assert totals(stock(*rows, "Blank | 523 | 1.1")) == ["Valid"]


def test_a_total_under_a_label_that_spans_it():
    table = converted("#Dept | #Pay | #Staff \n Sales{r3} | 3,100 | Ann \n 2,950 | Bo \n 6,100 | Total")
    assert table.totals == {2}


def test_the_charges_in_the_foot_of_a_bill_are_no_totals():
    foot = ("Subtotal | 50.23", "Shipping | 4.95", "Payment | Card", "Total | 55.18")
    rows = html("\n".join(["#Product | #Price", "Fern | 29.98", "Pot | 20.25", *foot]))
    assert totals(rows.replace("<tr><td>Subtotal", "<tfoot><tr><td>Subtotal")) == ["Subtotal", "Total"]


def test_the_amounts_may_stand_before_the_names():
    rows = "#Amount | #Malt | #Colour \n 8.5 lb | Pale | 2 \n 2 lb | Munich | 6 \n 10.5 lb | Total |"
    assert totals(rows) == ["10.5 lb"]


def test_a_total_may_stand_in_the_head():
    markup = html("#Town | #New | #Old \n #Total | #53 | #5 \n Ash | 31 | 1 \n Elm | 22 | 4")
    assert totals(markup.replace("<tr>", "<thead><tr>", 1).replace("<tr><td>", "<tbody><tr><td>", 1)) == ["Total"]


@pytest.mark.parametrize("label", ["Total/Average", "Total (all pages)"])
def test_a_total_may_have_a_remark(label):
    assert totals(stock(*TEAS, f"{label} | 1,736 | 523")) == [label]


@pytest.mark.parametrize("label", ["Total", "Ensemble"])
def test_the_median_of_all_lies_among_those_of_the_classes(label):
    assert totals(stock(f"{label} | 2,310 | 41", "Men | 2,500 | 40", "Women | 2,100 | 42")) == [label]


def test_key_figures_come_near_a_sum_by_chance():
    rows = ("Sales | 1,200 | 1,400", "Net income | 110 | 120", "Total assets | 1,410 | 1,600", "Total debt | 60 | 70")
    assert totals(stock(*rows)) == []


def test_an_amount_is_no_total_of_its_deductions_and_a_stressed_rest():
    assert totals("#Item | #Pay \n Wages | 3,210.55 \n Tax | 641.20 \n Fund | 160.53 \n !Yours | 2,408.82") == []


def test_a_counter_called_total_that_dwarfs_the_others_sums_nothing():
    rows = ("Bytes read | 1,204 | 8,812", "Bytes written | 9,041 | 8,820", "Total committed heap | 82,418 | 20,132")
    assert totals(stock(*rows)) == []


def test_a_field_called_total_sums_nothing():
    rows = "#Field | #Type | #Example | #Meaning \n size | number | 3 | Boxes \n weight | number | 12 | Grams"
    assert totals(rows + " \n total | integer | 1840 | Charge") == []
