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
