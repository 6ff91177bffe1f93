import pytest

from tab2xml.model.table import Fact, Note
from tests.drawing import converted, html


def test_names_are_unique_where_paths_repeat_or_are_empty():
    table = converted("#Group | # | #Goals | #Goals \n North{c4} \n Otters | x | 2 | 1 \n Hares | y | 0 | 3")
    assert [column.name for column in table.columns] == ["Group_2", "Group", "column_2", "Goals", "Goals_2"]


def test_a_spanning_value_is_repeated_in_rows_and_is_one_fact():
    table = converted("#Ferry | #May | #June \n Petrel | laid up{c2} \n Tern | 4 | 5")
    assert table.rows[0] == ["Petrel", "laid up", "laid up"]
    assert [fact[:5] for fact in table.facts()[:2]] == [
        (1, 1, "laid up", ("May",), ("Petrel",)),
        (2, 1, "4", ("May",), ("Tern",)),
    ]


def test_a_row_wise_tables_attributes_are_left_of_its_facts():
    assert converted("#Built | 1871 \n #Height | 31 m").facts()[1] == Fact(1, 1, "31 m", (), ("Height",), 31, "m")


@pytest.mark.parametrize(
    ("above", "stub_head"), [("<p>Statement of income (in millions) (unaudited)</p>", "Item"), ("", "Millions")]
)
def test_a_scale_for_the_whole_table_is_recorded_and_not_applied(above, stub_head):
    table = converted(above + html(f"#{stub_head} | #2024 \n Sales | 48 \n Costs | 30"))
    assert (table.columns[1].scale, table.values[0][1]) == (1_000_000, 48)


def test_a_typed_mark_moves_only_where_a_note_explains_it():
    table = converted("#Item | #Amount \n Tea | 450* \n Jam** | 300 \n * Estimate{c2}")
    assert table.values == [["Tea", 450], ["Jam**", 300]]
    assert (table.cells[1].marks, table.notes) == ({0: ("*",)}, (Note("Estimate", "*"),))
