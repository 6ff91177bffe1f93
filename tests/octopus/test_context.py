from pathlib import Path

import pytest

import tab2xml

TOWNS = ("Town|Rain", "Dubbo|580", "Orange|920", "Bourke|350")


def added(table, own=2):
    return {column.name: cells.values[0] for column, cells in zip(table.columns[own:], table.cells[own:])}


def test_whole_values_that_the_table_lacks_become_columns(lake, add):
    table = lake.context(add("a.html", "2009: New South Wales | Dubbo | Towns", *TOWNS))
    assert added(table) == {"context_year": 2009, "context": "New South Wales"}
    assert [row[-1] for row in table.rows] == ["New South Wales"] * 3


def test_what_every_page_says_comes_last(lake, add):
    add("a.html", "Weather Desk | Victoria", "Town|Rain", "Geelong|520")
    add("b.html", "Weather Desk | Tasmania", "Town|Rain", "Hobart|610")
    table = lake.context(add("c.html", "Weather Desk | Queensland", *TOWNS))
    assert list(added(table).values()) == ["Queensland", "Weather Desk"]


@pytest.mark.parametrize(
    ("method", "values"),
    [
        ("significant-terms", ["Rainfall", "Inland"]),
        ("rvp", ["New South Wales"]),
        ("hybrid", ["Rainfall", "New South Wales", "Inland"]),
    ],
)
def test_rvp_takes_what_other_tables_say_of_the_same_rows(lake, add, method, values):
    rows = [f"{row}|New South Wales" for row in TOWNS[1:]]
    add("states.html", "", "Town|Rainfall|State", *rows, "Hobart|610|Tasmania")
    add("other.html", "", "Town|Rainfall|Colour", "Orange|5|Warm", "Dubbo|6|Warm", "Bourke|7|Warm")
    table = lake.context(add("a.html", "Rainfall | Inland", *TOWNS), method=method)
    assert list(added(table).values()) == values


def test_a_page_or_a_table_from_outside_the_lake_gets_context_too(lake, add, page):
    add("a.html", "Other", "A|B", "x|1")
    outside = page("b.html", "Rain in 2011", *TOWNS)
    for given in (outside, f"{outside}#0", tab2xml.read(outside)[0]):
        assert added(lake.context(given, 1)) == {"context_year": 2011}


def test_a_caption_that_only_describes_the_table_is_no_value(lake):
    rows = "<tr><th>Season<th>Points<tr><td>First<td>5.9<tr><td>Second<td>4.6"
    page = f"<title>Ann Lee Stats</title><h2>Per Game</h2><table><caption>Per Game Table</caption>{rows}</table>"
    Path("a.html").write_text(page, encoding="utf-8")
    lake.index("a.html")
    assert added(lake.context("a.html#0", 1)) == {"context": "Ann Lee"}
