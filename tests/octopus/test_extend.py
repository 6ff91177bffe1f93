from pathlib import Path

import pytest

from tab2xml import InputError, UsageError


@pytest.fixture
def values(lake):
    def extend(topic, *rows, header="Key", **options):
        Path("own.csv").write_text("\n".join([header, *rows]), encoding="utf-8-sig")
        return list(lake.extend("own.csv", "key", topic, **options).cells[-3].values)

    return extend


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
