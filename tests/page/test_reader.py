import pytest

from tests.page.reading import reader

DATA = "<table><tr><td>a<td>b<tr><td>c<td>d</table>"


LINKS = "<tr><td><a href=a>Home</a><td><a href=b>News</a><tr><td><a href=c>Shop</a><td>Help"
FORM = "<tr><td>Name<td><input name=a><tr><td>Town<td><input name=b>"


@pytest.mark.parametrize(
    ("markup", "rule"),
    [
        (DATA, None),
        ("<table><tr><th>Age<td>4</table>", None),
        ("<table><tr><td>Age: 4<td>Height: 9</table>", None),
        ("<table><tr><td>Home<td>News</table>", "no_rows_and_columns"),
        ("<table><tr><td>Home<tr><td>News</table>", "no_rows_and_columns"),
        ("<table><tr><td><img src=a.gif><td>Home<tr><td>&nbsp;<td>News</table>", "no_rows_and_columns"),
        ("<table><tr><td><img src=a.gif alt=Yes><td>Rope<tr><td><td>Tent</table>", None),
        ("<table><tr><td><td>Age: 4<tr><td><td>Height: 9</table>", None),
        (f"<table><tr><td>Menu<td>{DATA}</table>", "frame_around_tables"),
        (f"<div class=navbox>{DATA}</div>", "navigation_box"),
        (f"<table>{LINKS}</table>", "few_links"),
        (f"<table>{LINKS}{LINKS}</table>", None),
        (f"<table>{LINKS.replace('<td>', '<th>', 1)}</table>", None),
        (f"<table>{FORM}</table>", "blank_form"),
        (f"<table>{FORM.replace('name=b', 'value=Leeds')}</table>", None),
        (f"<table>{FORM.replace('Town', 'Rope, 12.50')}</table>", None),
    ],
)
def test_plain_layout_is_not_read(markup, rule):
    page = reader(markup)
    assert (page.grid(0, even_layout=False) is None) == bool(rule)
    assert [each.rule for each in page.layout_decisions.values()] == [rule] * bool(rule)


def test_a_table_that_is_taken_leaves_its_cell_and_the_pages_text():
    page = reader(f"<p>Intro</p><table><tr><td>Sizes{DATA}in cm</table>")
    assert page.innermost_first == [1, 0]
    page.take(1, page.grid(1, even_layout=False))
    outer = page.grid(0, even_layout=True)
    assert (outer.texts, outer.written.nested) == (["Sizes in cm"], {0: (1,)})
    page.take(0, outer)
    assert page.text() == "Intro"


def test_a_selector_chooses_tables_in_what_it_matches():
    page = reader(f"{DATA}<main>{DATA}</main>", select="main")
    assert [page.is_selected(index) for index in (0, 1)] == [False, True]
    assert [page.is_selected(index, "body > table") for index in (0, 1)] == [True, False]


def test_a_chosen_table_needs_those_inside_it():
    assert reader(f"{DATA}<table><tr><td>{DATA}</table>").with_inner([1, 7]) == [2, 1]
