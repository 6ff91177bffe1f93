import re
from dataclasses import replace

from tab2xml.mapping.unpivot import unpivoted
from tab2xml.model.table import Measure


def names(table):
    return [column.name for column in table.columns]


def test_periods_become_records_and_the_rest_of_the_header_names_the_values(table):
    wide = table("Land|Exports/2019|Exports/2020|Imports (2020)", "Peru|1|2|3", "All|4|5|6", totals=frozenset({1}))
    long = unpivoted(wide)
    assert names(long) == ["Land", "Period", "Exports", "Imports"]
    assert long.values == [
        ["Peru", "2019", 1, None],
        ["Peru", "2020", 2, 3],
        ["All", "2019", 4, None],
        ["All", "2020", 5, 6],
    ]
    assert (long.totals, long.context) == ({2, 3}, wide.context)


def test_each_value_keeps_its_unit(table):
    wide = table("Land|2001|2002", "Peru|1|2")
    wide = replace(wide, columns=(*wide.columns[:2], replace(wide.columns[2], unit="€")))
    long = unpivoted(wide)
    assert names(long) == ["Land", "Period", "Value"]
    assert (long.columns[2].unit, long.cells[2].measures) == (None, {1: Measure("€", None)})


def test_a_pattern_of_ones_own(table):
    long = unpivoted(table("Tea|Shop A|Shop B", "Assam|1|2"), pattern=re.compile(r"Shop (\w)"), name="shop")
    assert (names(long), long.rows) == (["Tea", "shop", "Value"], [["Assam", "A", "1"], ["Assam", "B", "2"]])


def test_a_table_without_periods_is_no_cross_table(table):
    assert unpivoted(table("Tea|Price", "Assam|1")) is None
