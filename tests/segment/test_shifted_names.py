import pytest

from tests.drawing import converted, paths


@pytest.mark.parametrize(
    "drawing",
    [
        "#Item | #2024 | | #2023 | \n Sales | | 1,200 | | 1,100 \n Costs | | 900 | | 850",
        "#Item | | #2024 | | #2023 \n Sales | 1,200 | | 1,100 | \n Costs | 900 | | 850 |",
        "#Item | #2024 | #2023 \n | Sales | 1,200 | 1,100 \n | Costs | 900 | 850",
    ],
)
def test_names_beside_their_columns_move_over_them(drawing):
    table = converted(drawing)
    assert (paths(table), table.rows[0]) == (["Item", "2024", "2023"], ["Sales", "1,200", "1,100"])


def test_empty_remarks_keep_their_name_beside_an_unnamed_column():
    table = converted("| #Ship | #Tons | #Notes \n 6 March | Alder | 120 | \n 9 May | Brine | 90 |")
    assert paths(table) == ["", "Ship", "Tons", "Notes"]
