from dataclasses import replace
from decimal import Decimal

import pytest

from tab2xml.mapping.unite import merge, union
from tab2xml.model.errors import InputError
from tab2xml.model.table import Cells, Column, Context, Note, Table


def names(united):
    return [column.name for column in united.table.columns]


def one_column(source, texts, values, **column):
    return Table((Column("Price", ("Price",), **column),), (Cells(texts, values),), context=Context(source))


def test_merge_takes_attributes_in_any_order_and_case(table):
    united = merge([table("Town|Mayor", "Ayr|Ann"), table("MAYOR|Town", "Bob|Rye", source="b.html")])
    assert names(united) == ["source", "Town", "Mayor"]
    assert united.table.rows == [["a.html", "Ayr", "Ann"], ["b.html", "Rye", "Bob"]]
    assert united.misfits == ()


def test_merge_keeps_the_commonest_attributes_and_reports_the_rest(table):
    odd = table("Town|River", "Ely|Ouse", source="odd.html")
    united = merge([odd, table("Town|Mayor", "Ayr|Ann"), table("Town|Mayor", "Rye|Bob", source="b.html")])
    assert len(united.table) == 2
    assert list(map(str, united.misfits)) == ["odd.html table 0 does not fit: it lacks 'Mayor' and it adds 'River'"]


def test_integers_widen_to_decimals_and_a_text_stays_a_text():
    united = merge([
        one_column("a", ["1", "2"], [1, 2], type="integer"),
        one_column("b", ["2.5"], [Decimal("2.5")], type="decimal"),
        one_column("c", ["ask", ""], ["ask", ""]),
    ]).table  # fmt: skip
    assert united.columns[1].type == "decimal"
    assert list(map(repr, united.cells[1].values)) == [
        "Decimal('1')",
        "Decimal('2')",
        "Decimal('2.5')",
        "'ask'",
        "None",
    ]


def test_unlike_units_and_scales_go_into_columns_of_their_own():
    united = merge([
        one_column("a", ["$1"], [1], type="integer", unit="$", scale=1000),
        one_column("b", ["€2"], [2], type="integer", unit="€"),
    ])  # fmt: skip
    assert names(united) == ["source", "Price", "Price unit", "Price scale"]
    assert united.table.values == [["a", 1, "$", 1000], ["b", 2, "€", None]]
    assert (united.table.columns[1].unit, united.table.columns[1].scale) == (None, None)


def test_links_and_notes_keep_their_meaning():
    def page(site, note):
        cells = Cells(["x"], ["x"], marks={0: ("1",)}, hrefs={0: ("more",)})
        context = Context(site, base_url=f"https://{site}.example/")
        return Table((Column("A", ("A",)),), (cells,), notes=(Note(note, "1"),), context=context)

    united = merge([page("a", "Estimate."), page("b", "Final.")]).table
    assert united.cells[1].hrefs == {0: ("https://a.example/more",), 1: ("https://b.example/more",)}
    assert united.cells[1].marks == {0: ("1",), 1: ("1_2",)}
    assert united.notes == (Note("Estimate.", "1"), Note("Final.", "1_2"))


def test_sections_in_only_some_tables_do_not_keep_them_apart(table):
    sectioned = table("|Town", "North|Ayr", source="b.html")
    sectioned = replace(sectioned, columns=(Column("Group", role="group"), sectioned.columns[1]))
    united = merge([table("Town", "Rye"), sectioned])
    assert united.table.rows == [["", "a.html", "Rye"], ["North", "b.html", "Ayr"]]
    assert united.table.groups == [(), ("North",)]


def test_tables_of_one_page_are_told_apart_and_an_own_source_column_keeps_its_name(table):
    united = merge([table("source", "well", caption="2019"), table("source", "river", caption="2020", index=1)])
    assert names(united) == ["source_2", "source_table", "source_caption", "source"]
    assert united.table.rows == [["a.html", "0", "2019", "well"], ["a.html", "1", "2020", "river"]]


def test_union_keeps_every_column_and_puts_a_new_one_beside_its_siblings(table):
    first = table("Driver|Score/Wins|Team", "Ann|many|Red")
    second = table("Score/Poles|Driver name|Team", "few|Bob|Red", source="b.html")
    united = union([first, second, table("River|Length", "Ouse|long", source="c.html")])
    assert names(united) == ["source", "Driver", "Score Wins", "Score Poles", "Team"]
    assert united.table.rows == [["a.html", "Ann", "many", "", "Red"], ["b.html", "Bob", "", "few", "Red"]]
    assert [misfit.reason for misfit in united.misfits] == ["only 0 of its 2 columns match the others'"]


def test_nothing_to_unite_is_an_error():
    with pytest.raises(InputError, match="no tables"):
        merge([])
