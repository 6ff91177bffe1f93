import pytest

from tests.drawing import analysed, converted, paths


@pytest.mark.parametrize(
    "drawing",
    ["Name: Alder | Height: 21 \n Name: Rowan | Height: 9", "Name: Alder | Name: Rowan \n Height: 21 | Height: 9"],
    ids=["a record a row", "a record a column"],
)
def test_repeated_labels_start_new_records(drawing):
    table = converted(drawing)
    assert (table.kind, paths(table), table.values) == ("mix-cell", ["Name", "Height"], [["Alder", 21], ["Rowan", 9]])


def test_only_the_first_delimiter_splits():
    table = converted("Start: 09:30 \n Site: https://example.org/a \n 품명：키보드")
    assert table.rows == [["09:30", "https://example.org/a", "키보드"]]
    assert [(fact.row, fact.top) for fact in table.facts()] == [(0, ("Start",)), (1, ("Site",)), (2, ("품명",))]


@pytest.mark.parametrize(
    "drawing", ["08:15 | 09:40 \n 11:05 | 12:30", "http://a.example | http://b.example \n ftp://c | ftp://d"]
)
def test_times_and_addresses_are_no_pairs(drawing):
    assert analysed(drawing, all=True).kind != "mix-cell"


def test_words_before_a_number_are_its_attribute():
    table = converted("전일 1,250 | 고가 1,310 \n 시가 1,260 | 거래량 42,100")
    assert (paths(table), table.values) == (["전일", "고가", "시가", "거래량"], [[1250, 1310, 1260, 42100]])


@pytest.mark.parametrize("drawing", ["May 12 | June 3 \n July 1 | April 9", "Room 101 | Room 102 \n Hall 3 | Hall 4"])
def test_dates_and_numbered_names_are_no_pairs(drawing):
    assert analysed(drawing, all=True).kind != "mix-cell"


def test_a_first_cell_without_a_label_names_the_record():
    table = converted("Acme | Last: 11.08 | Change: -0.47 \n Bolt | Last: 12.08 | Change: 0.25")
    assert (paths(table), table.rows[1]) == (["", "Last", "Change"], ["Bolt", "12.08", "0.25"])
    table = converted("Station | ID: 68241 | Name: Merrin | Lat: -34.56 | Lon: 150.79")
    assert paths(table) == ["", "ID", "Name", "Lat", "Lon"]


def test_a_rank_and_a_title_may_stand_before_the_labelled_cells():
    table = converted("1 | Wind | Weeks: 1 | Total: 2,104 \n 2 | Sisters | Weeks: 3 | Total: 5,912")
    assert (paths(table), table.rows[1]) == (["", "", "Weeks", "Total"], ["2", "Sisters", "3", "5,912"])
