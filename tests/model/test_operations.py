from dataclasses import replace
from decimal import Decimal

from tab2xml.model.operations import keep_records, value_measures, with_scale_applied, without_totals
from tab2xml.model.table import Cells, Column, Measure, Table

NAMES = ["Sales", "Per share", "Total"]
RESULTS = Table(
    (Column("Item", role="stub"), Column("2024", type="decimal", unit="$")),
    (
        Cells(NAMES, NAMES, hrefs={2: ("/sum",)}),
        Cells(["1.25", "6.07", "n/a"], [Decimal("1.25"), Decimal("6.07"), None], measures={0: Measure("$", 1_000_000)}),
    ),
    totals=frozenset({2}),
)


def test_a_value_has_its_own_measure_or_else_its_columns():
    assert value_measures(RESULTS.columns[1], RESULTS.cells[1]) == [("$", 1_000_000), ("$", None), ("$", None)]


def test_kept_records_keep_their_links_measures_and_totals():
    kept = keep_records(RESULTS, [2, 0])
    assert kept.rows == [["Total", "n/a"], ["Sales", "1.25"]]
    assert (kept.cells[0].hrefs, kept.cells[1].measures, kept.totals) == ({0: ("/sum",)}, {1: ("$", 1_000_000)}, {0})


def test_totals_are_left_out():
    assert without_totals(RESULTS).rows == [["Sales", "1.25"], ["Per share", "6.07"]]


def test_a_scale_is_multiplied_into_its_own_values_only():
    applied = with_scale_applied(RESULTS)
    assert list(map(str, applied.cells[1].values)) == ["1250000", "6.07", "None"]
    assert (applied.columns[1].unit, applied.cells[1].measures) == ("$", {})


def test_a_long_decimal_keeps_every_digit_when_scaled():
    text = "-1234567890123456789012345678901.2345"
    column = Column("Mass", type="decimal", scale=1000)
    applied = with_scale_applied(replace(RESULTS, columns=(column,), cells=(Cells([text], [Decimal(text)]),)))
    assert str(applied.cells[0].values[0]) == "-1234567890123456789012345678901234.5"
