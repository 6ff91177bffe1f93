import pytest

from tests.drawing import analysed, converted, paths


def parts(drawing):
    analysis = analysed(drawing)
    assert analysis.kind == "composite"
    assert [part.part for part in analysis.parts] == list(range(len(analysis.parts)))
    return [(part.caption, paths(part), part.rows) for part in analysis.parts]


def test_a_later_attribute_row_starts_a_part():
    assert parts("!Fruit | !Price \n Apple | 1.20 \n Pear | 0.90 \n !Vegetable | !Weight \n Leek | 200") == [
        ("", ["Fruit", "Price"], [["Apple", "1.20"], ["Pear", "0.90"]]),
        ("", ["Vegetable", "Weight"], [["Leek", "200"]]),
    ]


def test_a_part_under_a_heading_inherits_the_attributes():
    assert parts("#North{c2} \n #Branch | #Orders \n Ashby | 412 \n #South{c2} \n Saltby | 655 \n Corve | 90") == [
        ("North", ["Branch", "Orders"], [["Ashby", "412"]]),
        ("South", ["Branch", "Orders"], [["Saltby", "655"], ["Corve", "90"]]),
    ]


def test_repeating_attributes_stand_side_by_side():
    assert parts("#Name | #Score | #Name | #Score \n Ada | 1 | Cy | 3 \n Bo | 2 | |") == [
        ("", ["Name", "Score"], [["Ada", "1"], ["Bo", "2"]]),
        ("", ["Name", "Score"], [["Cy", "3"]]),
    ]


def test_pairs_over_a_list_are_two_parts():
    assert parts(
        "#Client | Rowing club{c2} \n #Terms | net{c2} \n #Item | #Qty | #Price \n Oar | 4 | 86 \n Pin | 2 | 3"
    ) == [
        ("", ["Client", "Terms"], [["Rowing club", "net"]]),
        ("", ["Item", "Qty", "Price"], [["Oar", "4", "86"], ["Pin", "2", "3"]]),
    ]


def test_a_repeated_attribute_row_is_dropped():
    table = converted("#Player | #Goals \n Arlo | 9 \n Player | Goals \n Cato | 4 \n #Player | #Goals")
    assert table.values == [["Arlo", 9], ["Cato", 4]]


def test_a_spacer_column_does_not_cut_records_apart():
    table = converted(
        "#Name | #Age | | #City | #Street \n Ada | 31 | | Leeds | Mill Row \n Bo | 45 | | Bath | Net Lane"
    )
    assert table.rows[0] == ["Ada", "31", "Leeds", "Mill Row"]


def test_plain_words_after_an_empty_row_start_a_part():
    found = analysed("Name|Age|Height\nAnn|31|170\nBo|42|180\n||\nProduct|Price|Stock\nTea|3.5|10\nCake|4.5|12")
    assert [[column.name for column in part.columns] for part in found.parts] == [
        ["Name", "Age", "Height"],
        ["Product", "Price", "Stock"],
    ]


def test_years_may_name_the_rows_of_a_part_beside_another():
    found = analysed("#Year|#Sales||#Region|#Staff\n2019|10||North|300\n2020|20||South|400")
    assert [part.rows[0] for part in found.parts] == [["2019", "10"], ["North", "300"]]


def test_names_over_amounts_under_a_heading_start_a_part():
    found = parts("""
        Bases{c3}
        Tax  | Base | Relief
        Land | 154  | 33
        Mill | 20   | 0
        Rates{c3}
        Levy | Rate | Mean
        Land | 29.8 | 23.1
        Mill | 3.1  | 3.5
    """)
    assert [part[:2] for part in found] == [("Bases", ["Tax", "Base", "Relief"]), ("Rates", ["Levy", "Rate", "Mean"])]


def test_a_short_part_runs_the_way_that_the_whole_does():
    found = parts("""
        19 May{c4}
        Birmingham     | v | Chelsea  | 15.00
        Blackburn      | v | Bolton   | 15.00
        Fulham         | v | Arsenal  | 17.15
        20 May{c4}
        Man City       | v | West Ham | 16.00
        Wigan Athletic | v | Everton  | 13.30
    """)
    assert [len(rows[0]) for _, _, rows in found] == [4, 4]


GAMES = """
    #No | #Date | #Opp | #Runs
    1   | Apr 1 | BOS  | 3
    2   | Apr 2 | TOR  | 1
    {}
    3   | Aug 1 | TOR  | 5
    4   | Aug 2 | BOS  | 0
"""


def test_a_repeated_header_that_names_the_month_labels_a_section():
    table = converted(GAMES.format("#No | #August | #Opp | #Runs"))
    assert paths(table) == ["No", "Date", "Opp", "Runs"]
    assert [row[:2] for row in table.rows] == [["", "1"], ["", "2"], ["August", "3"], ["August", "4"]]


@pytest.mark.parametrize(
    "header", ["# | #Date | #Opp | #Runs", "#No | #Date ▲ | #Opp | #Runs", "No (cont.) | Date | Opp | Runs"]
)
def test_a_repeated_header_may_lack_a_cell_or_add_an_arrow_or_a_word(header):
    assert [row[0] for row in converted(GAMES.format(header)).rows] == ["1", "2", "3", "4"]


def test_a_repeated_header_that_names_another_measure_starts_a_part():
    assert [names[-1] for _, names, _ in parts(GAMES.format("#No | #Date | #Opp | #Hits"))] == ["Runs", "Hits"]


def test_a_row_in_the_bold_of_the_header_starts_a_part():
    found = parts("!Port | !Berth \n Alder | north \n Brine | south \n !Boat | !Owner \n Wisp | Ada \n Gull | Bo")
    assert [names for _, names, _ in found] == [["Port", "Berth"], ["Boat", "Owner"]]


def test_a_bold_header_is_found_far_down_a_table_of_amounts():
    ports = "".join(f"Port {number} | {number} \n" for number in range(400))
    assert [names for _, names, _ in parts(f"!Port | !Ships \n {ports} !Boat | !Crew \n Wisp | 3 \n Gull | 5")] == [
        ["Port", "Ships"],
        ["Boat", "Crew"],
    ]


def test_a_plain_copy_of_the_header_under_another_stub_head_labels_a_section():
    table = converted("East | W | L \n Alder | 3 | 1 \n Brine | 2 | 1 \n West | W | L \n Corve | 1 | 2")
    assert table.values == [["", "Alder", 3, 1], ["", "Brine", 2, 1], ["West", "Corve", 1, 2]]


def test_a_wide_table_may_be_cut_in_pieces_that_each_have_their_years():
    parts = analysed("Year | 2015 | 2016 \n Sales | 120 | 130 \n Year | 2017 | 2018 \n Sales | 150 | 160").parts
    assert [paths(part) for part in parts] == [["Year", "2015", "2016"], ["Year", "2017", "2018"]]


def test_a_header_comes_again_with_other_names_over_its_first_columns():
    parts = analysed("""
        Equity | Sector | Qty | Value
        Alder | Timber | 1,243 | 110.7
        Brine | Salt | 830 | 54.9
        Debt | Rating | Qty | Value
        Corve 2026 | AA | 50 | 12.6
    """).parts
    assert [[column.name for column in part.columns][:2] for part in parts] == [
        ["Equity", "Sector"],
        ["Debt", "Rating"],
    ]


def test_a_header_comes_again_with_other_periods():
    parts = analysed(
        "| 2023年 | 2022年 \n 收入 | 4,028 | 3,539 \n 利润 | 432 | 409 \n | 2023年末 | 2022年末 \n 资产 | 6,660 | 7,092"
    ).parts
    assert [part.columns[-1].name for part in parts] == ["2022年", "2022年末"]


def test_a_title_may_stand_between_labelled_values_and_a_header():
    parts = analysed("""
        Title: | Visits{c2}
        Period: | January{c2}
        By ward{c3}
        Ward | Days | Nights
        Alder | 264 | 86
        Brine | 92 | 29
    """).parts
    assert [(part.caption, len(part.rows)) for part in parts] == [("", 1), ("By ward", 2)]


def test_a_matrix_may_follow_labelled_values():
    parts = analysed("""
        #Server:{c2} | nginx{c2}
        #Port:{c2} | 8080{c2}
        # | #min | #avg | #max
        #Connect | 0 | 3 | 41
        #Wait | 9 | 58 | 377
    """).parts
    assert parts[0].rows == [["nginx", "8080"]]
    assert [column.name for column in parts[1].columns][1:] == ["min", "avg", "max"]
