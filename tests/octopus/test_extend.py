from pathlib import Path

import pytest

from tab2xml import InputError, UsageError, render
from tab2xml.model.table import Cells, Column, Measure, Table


def test_each_value_names_its_table_and_attribute(lake, add):
    source = add("a.html", "Lands", "Country|Capital city", "Nigeria|Abuja", "Mali|Bamako", "Chad|N'Djamena")
    own = add("own.html", "Trips", "Land|Days", "Mali|3", "Niger|4", "Mali|5")
    table = lake.extend(own, "land", "capital city")
    assert [column.name for column in table.columns[2:]] == [
        *("capital city", "capital city_source", "capital city_attribute")
    ]
    assert table.rows == [
        ["Mali", "3", "Bamako", source, "Capital city"],
        ["Niger", "4", "", "", ""],
        ["Mali", "5", "Bamako", source, "Capital city"],
    ]


@pytest.mark.parametrize(
    ("method", "expected"),
    [
        ("both", ["Lima", "Quito", "Oslo"]),
        ("join-test", ["Lima", "Quito", ""]),
        ("multi-join", ["Lima", "Quito", "Oslo"]),
    ],
)
def test_multi_join_fills_what_the_best_table_lacks(add, values, method, expected):
    add("a.html", "Andes", "Country|Capital", "Peru|Lima", "Ecuador|Quito")
    add("b.html", "North", "Country|Capital", "Norway|Oslo", "Sweden|Stockholm")
    assert values("capital", "Peru", "Ecuador", "Norway", method=method) == expected


@pytest.mark.parametrize(
    ("topic", "attribute", "is_taken"),
    [
        ("elevation", "Altitude (m)", True),
        ("population total", "Population", True),
        ("population", "Pop.", True),
        ("gross domestic product", "GDP", True),
        ("wins", "W", True),
        ("depth", "Max. Tiefe", True),
        ("gross domestic product", "GDP nominal", True),
        ("GDP per capita", "GDP", False),
        ("wins", "L", False),
        ("area", "Land area", True),
        ("population", "Population density", False),
        ("GDP", "GDP per capita", False),
        ("founding year", "Population est.", False),
        ("population", "Area", False),
        ("male population", "Female population", False),
        ("2020 population", "Population 2010", False),
        ("population", "Population 2010", True),
    ],
)
def test_an_attribute_may_say_the_topic_in_other_words(add, values, topic, attribute, is_taken):
    add("a.html", "Towns", f"Town|{attribute}", "Cusco|3399", "Quito|2850")
    assert values(topic, "Cusco", "Quito") == ([3399, 2850] if is_taken else ["", ""])


def test_rows_that_disagree_give_nothing_unless_the_record_tells_them_apart(add, values):
    add("a.html", "Towns", "Town|State|Mayor", "Springfield|Ohio|Rue", "Springfield|Oregon|Gordon", "Bend|Oregon|Keb")
    assert values("mayor", "Springfield,", "Springfield,Oregon", "Bend,", header="Key,In") == ["", "Gordon", "Keb"]


def test_a_record_is_answered_from_the_table_of_its_year(add, values):
    add("a.html", "Entries of 2008", "Driver|Team", "Button|Honda", "Massa|Ferrari")
    add("b.html", "Entries of 2009", "Driver|Team", "Button|Brawn", "Massa|Ferrari")
    assert values("team", "Button,2008", "Button,2009", "Massa,2009", header="Key,Year") == [
        "Honda",
        "Brawn",
        "Ferrari",
    ]


def test_feet_do_not_fill_the_gaps_among_metres(add, values):
    add("a.html", "Peaks", "Peak|Height", "Eiger|3967 m", "Dom|4545 m")
    add("b.html", "Peaks", "Peak|Height", "Denali|20310 ft", "Hood|11249 ft")
    assert values("height", "Eiger", "Dom", "Denali") == [3967, 4545, None]


def test_a_table_that_others_confirm_wins(add, values):
    add("a.html", "Lands", "Country|Capital", "Brazil|Rio", "Turkey|Istanbul")
    for name in ("b.html", "c.html"):
        add(name, "Lands", "Country|Capital", "Brazil|Brasília", "Turkey|Ankara")
    assert values("capital", "Brazil", "Turkey") == ["Brasília", "Ankara"]


def test_an_infobox_is_keyed_by_its_page(add, values):
    add("a.html", "Peru", "Capital|Currency", "Lima|Sol")
    add("b.html", "Chile", "Capital|Currency", "Santiago|Peso")
    assert values("currency", "Chile", "Peru", "Cuba") == ["Peso", "Sol", ""]


def test_wrong_arguments_say_what_would_be_right(lake, add):
    table = add("a.html", "Lands", "Country|Capital", "Peru|Lima")
    with pytest.raises(UsageError, match="--key 'Land' is not a column; the columns are 'Country', 'Capital'"):
        lake.extend(table, "Land", "area")
    with pytest.raises(UsageError, match="--topic takes words"):
        lake.extend(table, "Country", " ? ")
    with pytest.raises(InputError, match="no table in the lake has this id"):
        lake.extend("gone.html#0", "Country", "area")


def test_one_name_of_many_in_another_list_is_a_namesake(add, values):
    add("a.html", "Towns", "Town|Population", "San Marino|4211", "Serravalle|10878")
    assert values("population", "San Marino", "Oman") == [4211, None]
    assert set(values("population", "San Marino", *(f"Land {number}" for number in range(30)))) == {""}


def test_a_total_is_no_value(add, values):
    add("a.html", "Sales", "Region|Sales", "Oslo|20", "Bergen|15", "Bodø|5", "Norway total|40", "Lund|7", "Total|47")
    assert values("sales", "Oslo", "Bergen", "Norway total", "Total") == [20, 15, None, None]


def test_a_company_called_total_is_one(add, values):
    add("a.html", "Oil", "Company|Staff", "Shell|90", "Total|101", "Eni|33")
    assert values("staff", "Shell", "Total") == [90, 101]


def test_a_lake_keeps_scales_and_never_mixes_them(lake, add):
    add("a.html", "Firms", "Firm|Revenue (millions)", "Acme|1200", "Bolt|950")
    add("b.html", "Firms", "Firm|Revenue", "Core|87000")
    add("c.html", "Firms", "Firm|Revenue (billions)", "Dyno|1.4")
    table = lake.extend(add("own.html", "Mine", "Firm|Note", "Acme|a", "Bolt|b", "Core|c", "Dyno|d"), "Firm", "revenue")
    assert (table.columns[2].scale, table.cells[2].values) == (10**6, [1200, 950, None, None])


def test_scales_that_differ_within_a_column_are_multiplied_in(lake, values):
    firms, texts = ["Acme", "Bolt"], ["2 billion", "950 million"]
    revenue = Cells(texts, [2, 950], measures={0: Measure(None, 10**9), 1: Measure(None, 10**6)})
    columns = Column("Firm", ("Firm",)), Column("Revenue", ("Revenue",), type="integer")
    Path("a.json").write_bytes(render([Table(columns, (Cells(firms, firms), revenue))], "json"))
    lake.index("a.json")
    assert values("revenue", "Acme", "Bolt") == [2_000_000_000, 950_000_000]


@pytest.mark.parametrize(("eiger", "denali"), [("3970", 6190), ("13015", None)])
def test_numbers_fill_gaps_only_if_they_agree_where_both_tables_answer(add, values, eiger, denali):
    add("a.html", "Peaks", "Peak|Height", "Eiger|3967", "Dom|4545", "Mönch|4107")
    add("b.html", "Peaks", "Peak|Height", f"Eiger|{eiger}", "Denali|6190")
    assert values("height", "Eiger", "Dom", "Mönch", "Denali") == [3967, 4545, 4107, denali]


def test_a_column_with_the_same_values_fills_gaps_whatever_it_is_called(add, values):
    shared = ("Peru|Lima", "Mali|Bamako", "Cuba|Havana")
    add("a.html", "Lands", "Country|Capital", *shared)
    add("b.html", "Maat", "Maa|Pääkaupunki|Kieli", *(f"{row}|x" for row in shared), "Oman|Muscat|y")
    assert values("capital", "Peru", "Mali", "Cuba", "Oman") == ["Lima", "Bamako", "Havana", "Muscat"]


def test_a_bare_year_says_when_a_thing_came_to_be(add, values):
    add("a.html", "Towers", "Tower|Floors|Year", "Taipei 101|101|2004", "Jin Mao|88|1999")
    assert values("opening date", "Taipei 101", "Jin Mao") == [2004, 1999]
    assert values("demolition date", "Taipei 101", "Jin Mao") == ["", ""]


def test_parts_of_the_topic_are_not_taken_for_it(add, values):
    add("a.html", "League", "Club|Home goals|Away goals", "Ajax|50|31", "PSV|44|29")
    with pytest.warns(UserWarning, match="'goals' could be any of 'Home goals', 'Away goals' in a.html#0"):
        assert values("goals", "Ajax", "PSV") == ["", ""]
    assert values("away goals", "Ajax", "PSV") == [31, 29]


@pytest.mark.parametrize(
    ("key", "mayor"),
    [("Paris (visited)", "Ann"), ("Paris (France)", "Ann"), ("Paris (Texas)", ""), ("Paris (1871)", "")],
)
def test_an_aside_that_tells_namesakes_apart_must_be_in_the_row(add, values, key, mayor):
    add("a.html", "Towns", "Town|Land|Mayor", "Paris|France|Ann", "Rome|Italy|Bo")
    assert values("mayor", key, "Rome") == [mayor, "Bo"]


def test_a_header_may_say_a_word_of_the_name(add, values):
    add("a.html", "Seats", "Parish|Seat", "Acadia Parish|Crowley", "Allen Parish|Oberlin")
    add("b.html", "Sizes", "Parish|Area", "Acadia|1703", "Allen|1983")
    assert values("seat", "Acadia", "Allen", header="Parish") == ["Crowley", "Oberlin"]
    assert values("area", "Acadia Parish", "Allen Parish") == [1703, 1983]


def test_figures_fill_no_gaps_among_words(add, values):
    add("a.html", "Lands", "Country|Income", "Mali|Low", "Peru|Middle", "Oman|High")
    add("b.html", "Lands", "Country|Income", "Mali|$2,100", "Chad|$1,500")
    assert values("income", "Mali", "Peru", "Oman", "Chad") == ["Low", "Middle", "High", ""]
