import pytest

from tab2xml.model.errors import LimitError
from tests.page.reading import grid, reader, rows


def drawn(markup):
    return " ".join("".join(text or "." for text in row) for row in rows(f"<table>{markup}</table>"))


@pytest.mark.parametrize(
    ("markup", "picture"),
    [
        ("<tr><td rowspan=2>a<td colspan=2>b<tr><td>c<td>d", "abb acd"),
        ("<tr><td>a<tr><td>b<td>c<tr>", "a. bc .."),
        ('<tr><td colspan=" +2;">a<td colspan=0>b<td colspan=x>c<td colspan=-2>d', "aabcd"),
        ("<tr><td rowspan=0>a<td>b<tr><td>c<tbody><tr><td>d", "ab ac d."),
        ("<thead><tr><td rowspan=9>a<td>b<tbody><tr><td>c<td>d", "ab cd"),
        ("<tr><td>a<td rowspan=2>b<tr><td colspan=2>c<td>d", "ab. ccd"),
        ("<tr><td colspan=999>a<tr><td>b<td>c", "aa bc"),
        ("<tr><td colspan=2 style='mso-ignore:colspan'>a<td>b", "a.b"),
    ],
)
def test_cells_fill_their_slots(markup, picture):
    assert drawn(markup) == picture


def test_each_slot_knows_its_anchor():
    found = grid("<table><tr><td rowspan=2>a<td colspan=2>b<tr><td>c")
    assert (list(found.anchors), found.written.colspans) == ([0, 1, 1, 0, 4, 5], {0: 1, 1: 2})


def test_the_slot_limit_counts_a_documents_tables_once_each():
    page = reader("<table><tr><td>a<td>b</table>" * 2, max_slots=3)
    assert page.grid(0, even_layout=True).texts == page.grid(0, even_layout=True).texts == ["a", "b"]
    with pytest.raises(LimitError, match=r"limit of 3 grid slots \(--max-slots\)"):
        page.grid(1, even_layout=True)


def test_a_row_that_only_opens_a_group_is_blank():
    markup = "<table><tr><th rowspan=3>North<tr><td>Ash<tr><td>Elm<tr><th rowspan=2>South<tr></table>"
    assert rows(markup) == [["", ""], ["North", "Ash"], ["North", "Elm"], ["South", ""], ["South", ""]]
