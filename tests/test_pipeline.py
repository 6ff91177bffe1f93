import pytest

import tab2xml
from tests.drawing import analysed, converted, html, paths

MENU = html("<a href=/>Home</a> | <a href=/a>About</a>")
PORTS = html("#Port | #Ships \n Alder | 140 \n Brine | 92", "class=ports")
ROOMS = html("#Room | #Beds \n Attic | 2 \n Loft | 3 \n #Meal | #Price \n Lunch | 12 \n Tea | 4")
PAGE = f"{MENU}<div id=main>{PORTS}</div>{ROOMS}"


@pytest.mark.parametrize(
    ("options", "addresses"),
    [
        ({}, ["1", "2.0", "2.1"]),
        ({"all": True}, ["0", "1", "2.0", "2.1"]),
        ({"table": 0}, ["0"]),
        ({"table": [1, "2.1"]}, ["1", "2.1"]),
        ({"select": ".ports"}, ["1"]),
        ({"select": "#main"}, ["1"]),
        ({"match": "Lun.h"}, ["2.1"]),
        ({"parser": "html5lib"}, ["1", "2.0", "2.1"]),
    ],
)
def test_choosing(options, addresses):
    assert [table.address for table in tab2xml.fromstring(PAGE, **options)] == addresses


def test_overruling_the_attribute_rows():
    drawing = "Ports{c2} \n #Port | #Ships \n name | count \n Alder | 140"
    assert paths(converted(drawing, header_rows=3)) == ["Port / name", "Ships / count"]
    assert converted(drawing, header_rows=1, kind="column-wise").rows[0] == ["Port", "Ships"]


def test_overruling_the_attribute_columns():
    drawing = "#Port | #Pier | #Ships \n Alder | North | 140 \n Brine | South | 92"
    assert converted(drawing, header_cols=2).facts()[0].left == ("Alder", "North")
    assert converted(drawing, header_cols=0).facts()[0].text == "Alder"


def test_overruling_the_kind():
    assert converted(PORTS, kind="row-wise").rows == [["Ships", "140", "92"]]
    assert analysed(ROOMS, kind="column-wise").parts[0].rows[2] == ["Meal", "Price"]


def test_a_data_table_in_a_cell_stays_there_and_a_frame_is_layout():
    sizes = html("#Size | #Chest \n S | 92 \n M | 98")
    page = f"<table><tr><td>{MENU}<td><table><tr><th>Model<th>Sizes<tr><td>Deck<td>see {sizes}</table></table>"
    outer, inner = tab2xml.fromstring(page)
    assert (outer.index, outer.rows, outer.cells[1].nested) == (2, [["Deck", "see"]], {0: (inner,)})
    assert inner.values == [["S", 92], ["M", 98]]


def test_all_leaves_the_data_tables_as_they_are():
    page = f"<table><tr><th>Rider<th>Points<tr><td>{html('<img src=p.png> | Ola')}<td>41</table>"
    assert tab2xml.fromstring(page, all=True)[0].rows == tab2xml.fromstring(page)[0].rows == [["Ola", "41"]]


def test_all_converts_a_layout_table_in_a_hidden_row():
    page = "<table><tr><th>Port<th>Ships<tr><td>Alder<td>140<tr><td>Brine<td>92<tr hidden><td><table><td>Closed</table>"
    assert [table.rows for table in tab2xml.fromstring(page, all=True)] == [
        [["Alder", "140"], ["Brine", "92"]],
        [["Closed"]],
    ]


def test_a_table_that_is_not_chosen_is_not_read():
    too_large = html("#Port{c900} | #Ships \n Alder | 140 \n Brine | 92")
    with pytest.raises(tab2xml.InputError):
        tab2xml.fromstring(too_large + PORTS, max_slots=100)
    for choice in ({"table": 1}, {"select": ".ports"}):
        assert [table.index for table in tab2xml.fromstring(too_large + PORTS, max_slots=100, **choice)] == [1]


def test_a_chosen_table_keeps_the_tables_in_its_cells():
    page = f"<table><tr><th>Coast<th>Ports<tr><td>North<td>see {PORTS}</table>"
    [outer] = tab2xml.fromstring(page, table=0)
    assert outer.cells[1].nested[0][0].rows == [["Alder", "140"], ["Brine", "92"]]


def test_a_pages_text_leaves_out_data_tables_that_were_not_chosen():
    [page] = tab2xml.inspect(f"<p>Harbours</p>{PORTS}{ROOMS}".encode(), table=1)
    assert page.text() == "Harbours"


def test_match_sees_the_heading_of_a_table_without_a_caption():
    assert [table.index for table in tab2xml.fromstring(f"{ROOMS}<h2>Harbours</h2>{PORTS}", match="Harb")] == [1]


def test_a_table_that_was_skipped_unread_still_shows_its_cells():
    assert [cell.text for cell in analysed(MENU).cells()] == ["Home", "About"]


@pytest.mark.parametrize("choice", [{"table": 0}, {"all": True}])
def test_converting_layout_leaves_the_verdict_as_it_was(choice):
    assert analysed(MENU, **choice).decisions["genuine"] == analysed(MENU).decisions["genuine"]
