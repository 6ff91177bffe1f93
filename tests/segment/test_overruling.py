import pytest

from tests.drawing import analysed, converted

GLOSSARY = "!Knot | !A speed \n Bilge | The lowest part \n Cleat | A fitting"
MATRIX = "| 2019 | 2020 \n Apples | 1,840 | 2,015 \n Pears | 610 | 745"
LIST = "Alder | 140 | 2021-04-02 \n Brine | 92 | 2020-11-17 \n Corve | 311 | 2022-01-09"
INFOBOX = "Colour | Red \n Size | Large \n Material | Wool"
PAIRS = "#Make | Wisp | #Year | 2019 \n #Fuel | Petrol | #Doors | 5"
ROOMS = "#Room | #Beds \n Attic | 2 \n Loft | 3 \n #Meal | #Price \n Lunch | 12 \n Tea | 4"


def areas(drawing, **options):
    analysis = analysed(drawing, **options)
    return analysis.kind, analysis.header_rows, analysis.header_cols


@pytest.mark.parametrize(
    ("drawing", "options", "expected"),
    [
        (GLOSSARY, {"header_rows": 0}, ("column-wise", 0, 1)),
        (GLOSSARY, {"header_cols": 0}, ("column-wise", 1, 0)),
        (MATRIX, {"header_rows": 0}, ("column-wise", 0, 1)),
        (MATRIX, {"header_rows": 2}, ("time", 2, 1)),
        (MATRIX, {"kind": "column-wise"}, ("column-wise", 1, 1)),
        (LIST, {"header_cols": 2}, ("column-wise", 0, 2)),
        (LIST, {"kind": "time"}, ("time", 1, 1)),
        (INFOBOX, {"kind": "column-wise"}, ("column-wise", 0, 1)),
        (INFOBOX, {"header_cols": 0}, ("column-wise", 0, 0)),
        (INFOBOX, {"header_rows": 1}, ("column-wise", 1, 1)),
        (ROOMS, {"header_cols": 0}, ("composite", 1, 0)),
    ],
)
def test_the_other_decisions_stand_unless_they_become_impossible(drawing, options, expected):
    assert areas(drawing, **options) == expected


def test_giving_what_was_found_changes_nothing_but_the_rule():
    assert converted(PAIRS, header_rows=0, header_cols=1).rows == converted(PAIRS).rows
    assert analysed(PAIRS, header_rows=0).decisions["header_rows"] == (0, "option", "--header-rows 0")


def test_a_title_that_is_no_longer_in_the_header_is_part_of_the_body():
    table = converted("Ports{c2} \n Alder | 140 \n Brine | 92", header_rows=0, kind="column-wise")
    assert (table.caption, table.rows[0]) == ("", ["Ports", "Alder", "140"])
