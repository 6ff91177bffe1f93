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
