import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings

from tab2xml.model.errors import MissingExtraError, UsageError
from tab2xml.model.table import Table
from tab2xml.output.formats import FORMATS, Format, OutputOptions, format_of, render, render_files
from tests.output.tables import EVERY_TYPE, TRADE, any_table

TWO = [TRADE, replace(EVERY_TYPE, index=3, part=1)]


@pytest.mark.parametrize(
    ("to", "options", "suffixes"),
    [
        ("csv", OutputOptions(), [".2.csv", ".3.1.csv"]),
        ("parquet", OutputOptions(), [".2.parquet", ".3.1.parquet"]),
        ("csv", OutputOptions(long=True), [".csv"]),
        ("xml", OutputOptions(xsd=True), [".xml", ".xsd"]),
        ("triples", OutputOptions(xsd=True), [".nt"]),
    ],
)
def test_the_files_of_a_source(to: Format, options: OutputOptions, suffixes: list[str]) -> None:
    assert [file.suffix for file in render_files(TWO, to, options)] == suffixes


def test_several_tables_in_one_csv_are_refused_with_what_helps() -> None:
    with pytest.raises(UsageError, match=r"2 \('Exports by country'\), 3\.1 \('Every type'\).*--table.*--merge"):
        render(TWO, "csv")


def test_a_name_gives_its_format() -> None:
    names = ["a.CSV", "a.jsonl", "a.wdc.jsonl", "a.db", "a.nt", "out"]
    assert list(map(format_of, names)) == ["csv", "jsonl", "wdc", "sqlite", "triples", None]


@pytest.mark.parametrize(("to", "library"), [("parquet", "pyarrow"), ("xlsx", "xlsxwriter")])
def test_a_missing_extra_gives_the_install_command(to: Format, library: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(MissingExtraError, match=rf"pip install .*\[{to}\]"):
        render([TRADE], to)


@pytest.mark.parametrize("to", FORMATS)
def test_a_page_without_tables_can_be_written(to: Format) -> None:
    starts = {"xml": b"<?", "json": b"[]", "parquet": b"PA", "sqlite": b"SQ", "xlsx": b"PK"}
    assert render([], to)[:2] == starts.get(to, b"")


@settings(derandomize=True, deadline=None, max_examples=40)
@given(any_table())
def test_any_table_gives_the_same_bytes_twice_in_every_format(one: Table) -> None:
    for to in FORMATS:
        for options in (OutputOptions(), OutputOptions(long=True)):
            assert render([one], to, options) == render([one], to, options)
