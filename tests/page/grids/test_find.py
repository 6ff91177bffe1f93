import pytest

from tab2xml.model.document import Strategy
from tab2xml.model.errors import UsageError
from tests.page.reading import all_rows

ARIA = "<div role=table><div role=row><b role=cell>{}</b></div></div>"


def test_tables_come_first_and_templates_and_empty_objects_do_not_count():
    markup = f"{ARIA.format('a')}{ARIA.format('')}<template><table><td>t</table></template><table><td>b</table>"
    assert all_rows(markup) == [[["b"]], [["a"]]]


def test_a_grid_is_found_once():
    assert all_rows("<div role=grid><table role=grid><tr role=row><td role=gridcell>a</table></div>") == [[["a"]]]


@pytest.mark.parametrize("around", ["<div>{}</div>", "{}", "<p>Text</p></html>{}"])
def test_tables_in_comments_are_read_on_request(around):
    markup = around.format("<!-- <table><tr><td>a<td>b</table> -->")
    assert all_rows(markup) == []
    assert all_rows(markup, grids=["comments"]) == [[["a", "b"]]]


def test_a_commented_table_between_cells_is_not_one_of_them():
    markup = "<table><tr><td>a</td><!-- <table><td>b</table> --></table>"
    assert all_rows(markup, grids=["comments"]) == [[["a"]], [["b"]]]


@pytest.mark.parametrize(
    ("wanted", "message"),
    [("ul", "--grids takes dl or comments, not 'ul'"), (Strategy("bad", "p[", list), r"'p\[' is not a CSS selector")],
)
def test_a_wrong_strategy_is_refused(wanted, message):
    with pytest.raises(UsageError, match=message):
        all_rows("<p>a", grids=[wanted])
