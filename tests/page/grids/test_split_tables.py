import pytest

import tab2xml
from tests.page.reading import all_rows, grid

HEAD, BODY = "<table><tr><th>Tree<th>Age</table>", "<table><tr><td>Ash<td>4</table>"


@pytest.mark.parametrize(
    "markup",
    [
        f"<div>{HEAD}</div>\n<div><div>{BODY}</div></div>",
        f"<table><thead><tr><td>Tree<td>Age</table>{BODY}",
        f'<div class="grid-header"><table><tr><td>Tree<td>Age</table></div>{BODY}',
        f"{HEAD}<table><tr><th>Ash<td>4</table>",
        f"{HEAD}<table><thead><tr><th><th><tbody><tr><td>Ash<td>4</table>",
        f"{HEAD}<table><thead><tr><th><div>Tree</div><th><div>Age</div><tbody><tr><td>Ash<td>4</table>",
    ],
)
def test_a_header_joins_the_body_after_it(markup):
    assert all_rows(markup) == [[], [["Tree", "Age"], ["Ash", "4"]]]


def test_spans_and_room_for_a_scroll_bar():
    head = "<table><tr><th colspan=2>Tree<th rowspan=2><tr><th>Name<th>Age</table>"
    assert all_rows(head + BODY)[1] == [["Tree", "Tree", ""], ["Name", "Age", ""], ["Ash", "4", ""]]


@pytest.mark.parametrize(
    "markup",
    [
        f"{HEAD}<p>No trees.</p>{BODY}",
        f"{HEAD}<table><tr><td>Ash<td>4<td>m</table>",
        f"{HEAD}<table><tr><th>Bird<th>Seen<tr><td>Wren<td>4</table>",
        f"{HEAD}<table><thead><tr><td>Bird<td>Seen<tbody><tr><td>Wren<td>4</table>",
        "<table><tr><td>Tree<td>Age</table><table><tr><td>Ash<td>old</table>",
    ],
)
def test_other_neighbours_stay_apart(markup):
    assert all_rows(markup)[0] == [["Tree", "Age"]]


RECORDS = "<table><tr><td>Elm<td>9<td>14<tr><td>Yew<td>80<td>6</table>"


@pytest.mark.parametrize(
    ("names", "is_header"),
    [
        ("<td>Tree<td>Age<td>Height", True),
        ("<td><td>2030<td>2031", True),
        ("<td><a href=/>Home</a><td>News<td>Shop", False),
    ],
)
def test_a_row_of_names_joins_the_figures_after_it(names, is_header):
    assert len(all_rows(f"<table><tr>{names}</table>{RECORDS}")[1]) == 2 + is_header


def test_a_table_that_goes_on_after_a_break_inherits_the_header():
    start = "<table><tr><th>Tree<th>Age<th>Height<tr><td>Ash<td>4<td>{}</table><hr>"
    assert [rows[0] for rows in all_rows(start.format(3) + RECORDS * 2)] == [["Tree", "Age", "Height"]] * 3
    assert grid(start.format(3) + RECORDS, 1).written.borrowed_rows == 1
    assert tab2xml.fromstring(start.format(3) + RECORDS)[1].facts()[0][:3] == (0, 1, "9")
    assert all_rows(start.format("low") + RECORDS)[1][0] == ["Elm", "9", "14"]
