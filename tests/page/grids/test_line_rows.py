import pytest

from tests.page.reading import grid, rows

HEAD = "<table><tr><th>Item<th>Now<th>Then"


@pytest.mark.parametrize(
    "row",
    [
        "<td>Cash<br>Stock<br>Debts<td>1,200<br>780<br>(55)<td>950<br>-<br>40<br>",
        "<td><p>Cash<p>Stock<p>Debts<td><p>1,200<p>780<p>(55)<td><div>950</div><div>-</div><div>40</div>",
    ],
)
def test_each_line_is_a_row(row):
    assert rows(f"{HEAD}<tr>{row}<tr><td>Sum<td>1,925<td>990")[1:] == [
        ["Cash", "1,200", "950"],
        ["Stock", "780", "-"],
        ["Debts", "(55)", "40"],
        ["Sum", "1,925", "990"],
    ]


def test_an_empty_line_is_an_empty_cell():
    assert rows(f"{HEAD}<tr><td>Cash<br>Stock<br>Debts<td>1<br><br>3<td>")[1:] == [
        ["Cash", "1", ""],
        ["Stock", "", ""],
        ["Debts", "3", ""],
    ]


def test_links_and_marks_stay_with_their_line():
    written = grid(f"{HEAD}<tr><td>Cash<br><a href=s>Stock</a><td>12<br>34<sup>a</sup><td>").written
    assert (written.hrefs, written.marks) == ({6: ("s",)}, {7: ("a",)})


@pytest.mark.parametrize(
    "body",
    [
        "<tr><td>Ann<br>Leeds<td>120<br>(4%)<td>" * 2,
        "<tr><td>Cash<td>1<br>2<br>3<td>4<br>5<br>6",
        "<tr><td>Cash<br>at<br>bank<br>today<td>1<br>2<br>3<td>",
    ],
)
def test_other_lines_are_one_record(body):
    assert len(rows(HEAD + body)) == 1 + body.count("<tr>")
