"""`extend` takes a value only where the user's other columns and the lake's table agree."""

import pytest

SOUTH = ("County|Cases", "Adams|10", "Franklin|3", "Hinds|50", "Yazoo|6")
OURS = ("Adams,PA", "Franklin,PA")


@pytest.mark.parametrize(
    ("title", "text", "expected"),
    [
        ("Cases - Mississippi Department of Health", "", ["", ""]),
        ("Cases by county, MS", "", ["", ""]),
        ("Cases", "These are the figures for Mississippi.", ["", ""]),
        ("CASES IN PENNSYLVANIA", "", [10, 3]),
        ("Cases in Pennsylvania", "Travellers from Ohio are not counted.", [10, 3]),
    ],
)
def test_the_page_must_not_name_another_state(add, values, title, text, expected):
    add("a.html", title, *SOUTH, text=text)
    assert values("cases", *OURS, header="County,state") == expected


def test_west_virginia_is_not_virginia(add, values):
    add("a.html", "West Virginia", *SOUTH)
    assert values("cases", "Adams,Virginia", "Franklin,West Virginia", header="County,State") == [None, 3]


def test_each_record_is_answered_from_the_page_of_its_state(add, values):
    add("south.html", "Mississippi", *SOUTH)
    add("pa/cases.html", "Cases", "County|Cases", "Adams|9", "Erie|4")
    assert values("cases", "Adams,PA", "Adams,MS", "Franklin,PA", header="County,State") == [9, 10, None]


@pytest.mark.parametrize("header", ["State", "Location"])
def test_a_row_must_not_name_another_state(add, values, header):
    add("a.html", "Cases", f"County|{header}|Cases", "Adams|Ohio|5", "Franklin|Pennsylvania|7", "Franklin|Ohio|8")
    assert values("cases", *OURS, header="County,State") == [None, 7]


@pytest.mark.parametrize("state", [",PA", ""])
def test_a_few_shared_counties_on_a_page_without_a_state_are_namesakes(add, values, state):
    add("a.html", "Cases", *SOUTH)
    rows = [name + state for name in ("Adams", "Franklin", "Erie", "York")]
    assert values("cases", *rows, header="County" + ",State" * bool(state)) == [""] * 4


def test_the_title_of_the_users_own_page_says_its_state(lake, add):
    add("a.html", "Mississippi", *SOUTH)
    own = add("own.html", "Counties of Pennsylvania", "County|Seat", "Adams|Gettysburg", "Franklin|Chambersburg")
    assert lake.extend(own, "County", "cases").cells[2].texts == ["", ""]


@pytest.mark.parametrize(
    ("title", "attribute", "expected"),
    [
        ("Towns in 2010", "Population", ["", ""]),
        ("Towns", "Population 2010", ["", ""]),
        ("Towns in 2019–20", "Population", [5, 7]),
        ("Towns", "Population", [5, 7]),
    ],
)
def test_figures_of_another_year_are_not_taken(add, values, title, attribute, expected):
    add("a.html", title, f"Town|{attribute}", "Bend|5", "Salem|7")
    assert values("population", "Bend,2020", "Salem,2020.0", header="Name,Year") == expected


@pytest.mark.filterwarnings("ignore:.*could be any of")
def test_each_record_gets_the_column_of_its_year_or_else_the_latest(add, values):
    add("a.html", "Towns", "Town|Population 2010|Population 2020", "Bend|76|99", "Salem|154|175")
    assert values("population", "Bend,2010", "Bend,2020", header="Name,Year") == [76, 99]
    assert values("population", "Bend", "Salem") == [99, 175]


def test_a_column_that_only_describes_the_keys_is_not_held_against_a_title(add, values):
    add("a.html", "Best films, chosen in France in 2015", "Film|Director", "Alien|Scott", "Ran|Kurosawa")
    rows = "Alien,1979,Britain", "Ran,1985,Japan"
    assert values("director", *rows, header="Film,Year,Country") == ["Scott", "Kurosawa"]


def test_a_namesake_is_known_by_a_column_that_both_tables_have(add, values):
    add("a.html", "Players", "Name|Team|Status|Goals", "Jo Lee|Hull|fit|4", "Al Day|Leeds|injured|9")
    assert values("goals", "Jo Lee,Leeds,to do", "Al Day,Leeds,done", header="Name,Team,Status") == [None, 9]


def test_a_title_may_name_another_of_the_users_own_values(add, values):
    add("a.html", "Stock at Harbour", "Item|Price", "Tea|5", "Rice|2")
    assert values("price", "Tea,Harbour", "Tea,Hill", "Rice,Hill", header="Item,Shop") == [5, None, None]


def test_numbers_are_of_the_year_in_their_title(add, values):
    add("a.html", "Towns in 2010", "Town|Population", "Bend|76", "Salem|154")
    assert values("population", "Bend,2010", "Salem,2020", header="Name,Year") == [76, None]


def test_a_table_that_confirms_the_year_beats_a_longer_one_that_is_silent(add, values):
    add("a.html", "Towns", "Town|Population", "Bend|20", "Salem|90", "Eugene|110")
    add("b.html", "Towns in 2020", "Town|Population", "Bend|99", "Salem|175")
    assert values("population", "Bend,2020", "Salem,2020", "Eugene,2020", header="Name,Year") == [99, 175, None]


def test_only_a_wider_place_says_which_place_is_meant(add, values):
    add("a.html", "Lands", "Country|Region|Currency", "Malta|Southern Europe|Euro", "Oman|Middle East|Rial")
    add("b.html", "Cities of Canada", "City|Mayor", "London|Morgan", "Hamilton|Horwath")
    assert values("currency", "Malta,Europe", "Oman,Asia", header="Country,Region") == ["Euro", "Rial"]
    assert values("mayor", "London,UK", "Hamilton,Canada", header="City,Country") == ["", "Horwath"]
