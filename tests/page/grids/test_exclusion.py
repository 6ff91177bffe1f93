import subprocess
import sys

import pytest

import tab2xml
from tab2xml.model.errors import UsageError

PAGE = """<h2 class=ad>Buy now</h2><div id=box><table><col><col><col class=c>
<thead><tr><th>Part<th>Stock<th id=h>Actions<tbody>
<tr><td>Bolt <small>new</small><td>120<td class=do><button>Edit</button>
<tr class=old><td>Nut<td class=odd>7<td class=do><button>Edit</button>
<tr><td>Washer<td>45<td class=do><button>Edit</button></table></div>"""


def read(selector, page=PAGE):
    (table,) = tab2xml.fromstring(page, exclude=selector)
    return [[column.name for column in table.columns], *map(list, table.rows)]


@pytest.mark.parametrize("selector", ["#h", "td.do", "col.c", "button", "tr > :last-child"])
def test_a_column_goes_by_its_header_its_col_or_all_its_cells(selector):
    assert read(selector) == [["Part", "Stock"], ["Bolt new", "120"], ["Nut", "7"], ["Washer", "45"]]


def test_rows_and_elements_go():
    assert read(".old, small, #h") == [["Part", "Stock"], ["Bolt", "120"], ["Washer", "45"]]


def test_one_cell_is_emptied_and_moves_no_other():
    assert read(".odd")[2] == ["Nut", "", "Edit"]


def test_a_cell_that_reaches_down_from_an_excluded_row_stays():
    page = "<table><tr><th>Depot<th>Part<tr class=x><td rowspan=2>East<td>Nut<tr><td>Bolt<tr><td>West<td>Pin</table>"
    assert read(".x", page)[1:] == [["East", "Bolt"], ["West", "Pin"]]


def test_tables_and_titles_go_and_indexes_stay():
    assert [table.index for table in tab2xml.fromstring(PAGE + PAGE.replace("box", "other"), exclude="#box")] == [1]
    assert b"Buy now" in tab2xml.to_xml(tab2xml.fromstring(PAGE))
    assert b"Buy now" not in tab2xml.to_xml(tab2xml.fromstring(PAGE, exclude=".ad"))


def test_a_wrong_selector_is_named():
    with pytest.raises(UsageError, match="not a CSS selector"):
        read("td[")


def test_the_command_takes_several_selectors():
    command = [
        sys.executable,
        "-m",
        "tab2xml",
        "convert",
        "-",
        "--to",
        "csv",
        "--exclude",
        "button",
        "--exclude",
        ".old",
    ]
    done = subprocess.run(command, input=PAGE, capture_output=True, text=True)
    assert done.stdout.splitlines() == ["Part,Stock", "Bolt new,120", "Washer,45"]


def test_a_column_of_buttons_goes_with_the_bars_between_them():
    assert read("button", PAGE.replace("</button>", "</button> | <button>Delete</button>"))[0] == ["Part", "Stock"]
