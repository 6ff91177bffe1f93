from dataclasses import replace
from decimal import Decimal

import pytest

from tab2xml.mapping.unite import merge, union
from tab2xml.model.errors import InputError
from tab2xml.model.table import Cells, Column, Context, Measure, Note, Table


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


def test_unlike_scales_are_multiplied_in_and_each_value_keeps_its_unit():
    united = merge([
        one_column("a", ["$1"], [1], type="integer", unit="$", scale=1000),
        one_column("b", ["€2"], [2], type="integer", unit="€"),
    ])  # fmt: skip
    assert names(united) == ["source", "Price", "Price unit"]
    assert united.table.values == [["a", 1000, "$"], ["b", 2, "€"]]
    assert (united.table.columns[1].unit, united.table.columns[1].scale) == (None, None)
    assert united.table.cells[1].measures == {0: Measure("$", None), 1: Measure("€", None)}


@pytest.mark.parametrize("header", ["Sales (in {})", "Sales, in {}"])
def test_a_header_loses_the_scale_that_was_multiplied_in(table, header):
    united = merge(table(f"Tea|{header.format(scale)}", "Assam|5") for scale in ("thousands", "millions"))
    assert (names(united)[-1], united.table.cells[-1].values) == ("Sales", [5000, 5000000])


def test_merge_takes_other_spellings_and_leaves_gaps_empty(table):
    united = merge([
        table("County name|Number of cases|Deaths", "Ada|7|1", "Total|7|1", source="b", totals=frozenset({1})),
        table("County|Cases", "Ada|5", source="c"),
        table("County|Cases", "Ada|6", "Total|6", source="d", totals=frozenset({1})),
    ])  # fmt: skip
    assert names(united) == ["source", "County", "Cases", "Deaths"]
    assert united.table.values[::2] == [["b", "Ada", 7, 1], ["c", "Ada", 5, None], ["d", "Total", 6, None]]
    assert united.table.totals == {1, 4}


@pytest.mark.parametrize(("one", "other"), [("Cases", "New cases"), ("Price (USD)", "Price (EUR)"), ("2019", "2020")])
def test_numbers_that_may_mean_something_else_get_a_column_of_their_own(table, one, other):
    united = merge([table(f"Town|Mayor|{one}", "Ayr|Ann|1"), table(f"Town|Mayor|{other}", "Ayr|Ann|2", source="b")])
    assert names(united) == ["source", "Town", "Mayor", one, other]


def test_the_very_same_numbers_for_the_same_keys_are_one_column(table):
    records = ["Ada|5", "Bay|17", "Cass|2", "Dade|40"]
    united = merge([table("County|Cases", *records), table("County|Positive", *records, source="b")])
    assert names(united) == ["source", "County", "Cases"]


def test_wide_tables_unite_by_their_headers(table):
    def wide(header, source):
        return table("|".join(header.format(n) for n in range(300)), "|".join(["1"] * 300), source=source)

    united = union([wide("Quantity of part {}", "a"), wide("Part {} qty", "b")])
    assert united.table.values == [["a", *[1] * 300], ["b", *[1] * 300]]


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
