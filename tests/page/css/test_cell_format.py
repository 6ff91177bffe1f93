import pytest

from tab2xml.model.grid import BOLD, CENTRED, FLAGS, HEADER_CELL, ITALIC, LEAD_BOLD, LINKED, ROW_SCOPE, SHADED
from tests.page.reading import grid, reader


def written(row, head=""):
    return grid(f"{head}<table>{row}</table>").written


@pytest.mark.parametrize(
    ("row", "flags"),
    [
        ("<td>a", 0),
        ("<th scope=row>a", HEADER_CELL | ROW_SCOPE),
        ("<thead><tr><td>a", HEADER_CELL),
        ("<td> <p><b><i>a</i></b>", BOLD | ITALIC),
        ("<td><!-- x --><b>a</b>", BOLD),
        ('<td style="font: 700 9pt serif" align=CENTER>a', BOLD | CENTRED),
        ("<tr bgcolor=silver><td>a", SHADED),
        ("<td bgcolor=white>a", 0),
        ("<td><a href=x>a</a>", LINKED),
        ("<td><a name=x>a</a>", 0),
        ("<td class=xl65>a", BOLD),
    ],
)
def test_flags(row, flags):
    assert written(row, "<style>.xl65{font-weight:700}</style>").format_of(0) & FLAGS == flags


def test_cells_that_start_alike_differ_by_how_much_is_bold():
    cells = "<td><b>Name</b><td><b>Name:</b> Ola Brandt<td><b>A long name</b>*<td><b>Name</b>"
    assert written(cells).formats([0, 1, 2, 3]) == [BOLD, LEAD_BOLD, BOLD, BOLD]


def test_colours_tell_looks_apart():
    red, blue, again = written("<td bgcolor=red>a<td bgcolor=blue>b<td bgcolor=red width=3>c").formats([0, 1, 2])
    assert red == again != blue


def test_a_sheet_is_not_remembered_for_the_next_page():
    assert written("<td>a", "<style>td{font-weight:bold}</style>").format_of(0) == BOLD
    assert written("<td>a").format_of(0) == 0


def test_a_centred_cell_is_not_indented():
    assert written('<td align=center style="padding-left:2em">a').indents([0]) == [0]


def test_indents_in_ems():
    cells = '<td>a<td>&nbsp;&nbsp;a<td style="padding:0 0 0 32px">a<td><p style="text-indent:12pt">a<td class=sub3>a'
    assert written(cells).indents(range(5)) == [0, 0.5, 2, 1, 3]


@pytest.mark.parametrize(
    "css",
    [
        "tr:first-child td{font-weight:bold}",
        "tr:first-of-type{font:600 1em serif}",
        ":root{--strong:700} tr:not(:last-child) > *{font-weight:var(--strong)}",
        "td{font-weight:bold} tr + tr td{font-weight:normal}",
    ],
)
def test_a_rule_tells_like_cells_apart_by_where_they_are(css):
    first, second = written("<tr><td>a<tr><td>a", f"<style>{css}</style>").formats([0, 1])
    assert (first & FLAGS, second) == (BOLD, 0)


def test_a_table_keeps_its_formats_when_it_leaves_the_cell_around_it():
    page = reader("<style>#main td td{font-weight:bold}</style><table id=main><tr><td><table><tr><td>a</table></table>")
    inner = page.grid(1, even_layout=True)
    page.take(1, inner)
    assert inner.written.format_of(0) == BOLD


def test_a_cell_takes_a_variable_from_a_sheet_without_a_rule_for_the_table():
    sheet = "<style>:root { --weight: bold }</style>"
    assert written('<td style="font-weight: var(--weight)">a', sheet).format_of(0) == BOLD


def test_a_class_takes_its_rules_from_every_sheet():
    sheets = "".join(
        f"<style>{css}</style>"
        for css in (
            ".a { font-weight: bold } .b { font-weight: bold }",
            ".a { font-style: italic }",
            ".a { text-align: center }",
        )
    )
    formats = written("<td class=a>a<td class=b>b", sheets).formats([0, 1])
    assert [each & FLAGS for each in formats] == [BOLD | ITALIC | CENTRED, BOLD]
