import pytest

from tab2xml.model.document import Strategy
from tab2xml.model.errors import UsageError
from tests.page.reading import all_rows, grid, rows


def test_row_groups_are_in_the_order_drawn():
    found = grid("<table><tfoot><tr><td>f<tbody><tr><td>b<thead><tr><td>h<thead><tr><td>i</table>")
    assert (found.texts, found.written.head_rows) == (["h", "b", "i", "f"], 1)


def test_a_form_between_cells_is_no_cell():
    assert rows("<table><tr><form><td>a</td><input type=hidden><td>b</form></table>") == [["a", "b"]]


def test_an_aria_grid_with_row_groups_spans_and_a_caption():
    found = grid(
        "<div role=grid><p role=caption>Seats</p><div role=rowgroup><div role=row>"
        "<b role=columnheader aria-colspan=2>Plan</b></div></div><div role=rowgroup>"
        "<div role=row><div><b role=rowheader aria-rowspan=2>Team</b></div><b role=gridcell>3</b></div>"
        "<div role=row><b role=gridcell>5</b></div></div></div>"
    )
    assert found.texts == ["Plan", "Plan", "Team", "3", "Team", "5"]
    assert (found.written.caption, found.written.stats.header_cells) == ("Seats", 2)


def test_aria_indexes_place_pinned_and_missing_cells():
    def row(number, **cells):
        inner = "".join(f"<b role=cell aria-colindex={column}>{text}</b>" for text, column in cells.items())
        return f"<div role=row aria-rowindex={number}>{inner}</div>"

    markup = f"<div role=grid>{row(2, d=1)}{row(1, a=1)}{row(1, c=9, b=8)}{row(2, f=9)}</div>"
    assert rows(markup) == [["a", "b", "c"], ["d", "", "f"]]


def test_a_definition_list_is_read_on_request():
    markup = "<dl><dt>Colour<dd>Red</dd><dd>Blue</dd><div><dt>Size<dd>4</div></dl>"
    assert all_rows(markup) == []
    assert all_rows(markup, grids=["dl"]) == [[["Colour", "Red Blue"], ["Size", "4"]]]


def test_a_users_strategy():
    cards = Strategy("cards", "ul.cards", lambda element: [item.select("span") for item in element.select("li")])
    markup = "<ul class=cards><li><span>a</span><span>1<sup>*</sup></span><li><span>b</span><span>2</span></ul>"
    assert all_rows(markup, grids=[cards]) == [[["a", "1"], ["b", "2"]]]


def test_a_strategy_that_gives_no_elements_is_named():
    with pytest.raises(UsageError, match="the strategy 'words' must give rows of elements"):
        rows("<p>a b", grids=[Strategy("words", "p", lambda element: [element.text.split()])])


def test_the_rows_of_the_foot_are_counted():
    assert grid("<table><tfoot><tr><td>Sum<tr><td>Mean<tbody><tr><td>Ash</table>").written.foot_rows == 2
