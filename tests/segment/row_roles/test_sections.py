import pytest

from tests.drawing import converted

HEAD = "#Item | #2024 | #2023\nAssam | 310 | 290\nUva | 18 | 20\n"


@pytest.mark.parametrize(
    ("rows", "group"),
    [
        ("Cups: | | \nMugs | 7 | 9", "Cups"),
        ("(Cups) | | \nMugs | 7 | 9", "(Cups)"),
        ("CUPS AND POTS | | \nMugs | 7 | 9", "CUPS AND POTS"),
        ("!Cups | | \nMugs | 7 | 9", "Cups"),
        ("Cups | | \n>Mugs | 7 | 9", "Cups"),
        ("Samples | | \nAssam | 7 | 9", "Samples"),
    ],
)
def test_a_label_with_empty_cells_opens_a_section_if_something_sets_it_apart(rows, group):
    assert converted(HEAD + rows).groups == [(), (), (group,)]


def test_else_it_is_a_record_without_values():
    assert converted(HEAD + "Kandy | | \nRize | 7 | 9").rows[2] == ["Kandy", "", ""]


def test_plain_labels_are_sections_where_the_first_records_are_under_one():
    rows = "#Item | #2024 | #2023\n!Teas | | \n>Black | | \n>Assam | 310 | 290\n>Green | | \n>Sencha | 18 | 20"
    assert converted(rows).groups == [("Teas", "Black"), ("Teas", "Green")]


def test_the_labels_may_stand_after_a_column_of_numbers():
    rows = "#Line | #Item | #2024 | #2023\n | !Teas | | \n1 | Assam | 310 | 290\n | !Cups | | \n2 | Mugs | 7 | 9"
    assert converted(rows).groups == [("Teas",), ("Cups",)]


def test_a_label_that_ends_in_a_quantity_as_the_others_do_is_no_section():
    table = converted("#Amount | #Share\nFat 26g | 33%\nFibre 3g | 10%\nSugars 5g{c2}\nProtein 29g | 58%")
    assert not table.groups
    assert "Sugars 5g" in [*table.rows[0], *(row[0] for row in table.rows)]


@pytest.mark.parametrize(
    "row",
    ["It is out of stock until May.{c3}", "loose only{c3}", "Advertisement{c3}", "(sold out){c3}", "| Size: L{c2}"],
)
def test_a_remark_under_a_record_is_a_note_and_no_section(row):
    table = converted(f"{HEAD}{row}\nRize | 7 | 9")
    assert (any(table.groups), [note.text for note in table.notes]) == (False, [row.strip("| ")[:-4]])


def test_sections_may_be_in_lower_case_if_the_first_is():
    table = converted("#Item | #2024 | #2023\nloose{c3}\nAssam | 310 | 290\nin bags{c3}\nUva | 18 | 20")
    assert table.groups == [("loose",), ("in bags",)]


@pytest.mark.parametrize(("first", "second", "under"), [("1", "2", ""), ("1.", "2.", "{}1"), ("I", "II", "1")])
def test_a_numbered_label_without_values_is_a_section_of_the_rows_numbered_under_it(first, second, under):
    table = converted(f"""
        No | Customer | Price
        {first} | Homes |
        {under.format(first)} | By day | 1,806
        {second} | Shops |
        {under.format(second)} | By night | 1,746
    """)
    assert table.groups == [(f"{first} Homes",), (f"{second} Shops",)]


def test_a_plain_row_that_ends_a_section_is_not_over_the_next():
    table = converted(
        "#Name | #Votes | #% \n !Mayor{c3} \n Ann | 120 | 60 \n All counted{c3} \n !Clerk{c3} \n Cy | 150 | 75"
    )
    assert (table.groups, [note.text for note in table.notes]) == ([("Mayor",), ("Clerk",)], ["All counted"])
