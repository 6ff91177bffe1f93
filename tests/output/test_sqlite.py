import sqlite3
from contextlib import closing
from decimal import Decimal

import pytest

from tab2xml.model.errors import OutputError
from tab2xml.model.table import Table
from tab2xml.output.formats import render
from tests.output.tables import EARNINGS, EVERY_TYPE, TRADE, strings, table, typed


def ask(tables: list[Table], query: str) -> list[tuple[object, ...]]:
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(render(tables, "sqlite"))
        return database.execute(query).fetchall()


def test_no_value_is_changed_by_type_affinity() -> None:
    assert ask([EVERY_TYPE], "SELECT code, count, price, exact, day, at FROM table_0") == [
        ("007", 3, 0.1, "12345678901234567890.123", "2020-03-04", "09:30:00"),
        ("=1+1", None, -2.0, 1e-7, "1815-06-18", "00:00:00"),
        ("", "007", None, 1000.0, "20200304", None),
    ]


def test_clean_columns_are_declared() -> None:
    one = table(strings("s", "1"), typed("i", "integer", [2**62]), typed("d", "decimal", [Decimal("0.5")]))
    assert ask([one], "SELECT type FROM pragma_table_info('table_0')") == [("TEXT",), ("INTEGER",), ("REAL",)]


def test_names_stay_names_and_differ_in_more_than_case() -> None:
    names = ['a"); DROP TABLE table_0; --', "Total", "TOTAL"]
    found = ask([table(*(strings(name, "v") for name in names))], "SELECT name FROM pragma_table_info('table_0')")
    assert found == [(names[0],), ("Total",), ("TOTAL_2",)]


def test_provenance_and_units_are_tables_of_their_own() -> None:
    assert ask([TRADE, TRADE], 'SELECT name, source, "index", caption, notes FROM _tables') == [
        (name, "trade.html", 2, "Exports by country", "1 Provisional.") for name in ("table_2", "table_2_2")
    ]
    assert ask([EVERY_TYPE], "SELECT name, unit, scale FROM _columns WHERE scale") == [("price", "€", 1000)]


def test_scales_are_given_for_each_value_and_totals_are_listed() -> None:
    query = 'SELECT "2024" * "2024_scale" FROM table_0 WHERE rowid NOT IN (SELECT row FROM _totals)'
    assert ask([EARNINGS], query) == [(9.1e9,), (6.07,)]
    assert ask([EARNINGS], "SELECT unit, scale FROM _columns WHERE name = '2024'") == [("$", None)]


def test_too_many_columns_are_refused() -> None:
    with pytest.raises(OutputError, match="--long"):
        render([table(*(strings(str(number)) for number in range(33_000)))], "sqlite")
