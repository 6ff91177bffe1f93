from pathlib import Path

import pytest

from tab2xml.cli.app import main

PRICES = "<table><thead><tr><th>Item<th>Price</thead><tr><td>=Apple()<td>1,200<tr><td>Pear<td>-35</table>"
FRAME = "<table><tr><td>Welcome</table>"
COUNT = """<stylesheet version="1.0" xmlns="http://www.w3.org/1999/XSL/Transform">
<output method="text"/><template match="/"><value-of select="count(//record)"/></template></stylesheet>"""


@pytest.fixture
def convert(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, text in {"a.html": PRICES, "b.html": FRAME + PRICES, "none.html": "<p>", "count.xsl": COUNT}.items():
        Path(name).write_text(text, "utf-8")

    def run(line):
        status = main(["convert", *line.split()])
        out, err = capsys.readouterr()
        return status, out.removeprefix("\ufeff").splitlines(), err.splitlines()

    return run


@pytest.mark.parametrize(
    ("flags", "lines"),
    [
        ("--to csv", ["Item,Price", "'=Apple(),1200", "Pear,-35"]),
        ("--to csv --no-formula-guard", ["Item,Price", "=Apple(),1200", "Pear,-35"]),
        ("--to csv --text", ["Item,Price", '\'=Apple(),"1,200"', "Pear,-35"]),
        ("--to csv --parser html5lib -o -", ["Item,Price", "'=Apple(),1200", "Pear,-35"]),
        ("--xslt count.xsl", ["2"]),
    ],
)
def test_one_page_goes_to_stdout(convert, flags, lines):
    assert convert(f"a.html {flags}") == (0, lines, [])


def test_layout_tables_are_counted(convert):
    assert convert("b.html -o b.xml") == (0, [], ["1 layout table skipped (--all converts them)"])


def test_a_page_without_tables_is_no_failure(convert):
    status, out, err = convert("none.html")
    assert (status, err) == (0, ["no data tables found"])
    assert out[1].startswith("<tables ") and out[1].endswith('source="none.html" version="1"/>')


def test_a_failure_has_a_line_and_is_named_in_the_summary(convert):
    assert convert("a.html gone.html none.html -o out") == (
        1,
        [],
        ["tab2xml: gone.html: no such file", "1 table from 2 documents; 1 failed: gone.html"],
    )
    assert convert("a.html none.html -o out --resume") == (0, [], ["1 table from 2 documents; 2 already done"])


def test_a_limit_is_named(convert):
    assert convert("a.html --max-bytes 1kb -o a.xml")[0] == 0
    assert convert("a.html --max-bytes 10") == (
        1,
        [],
        ["tab2xml: a.html: larger than the size limit of 10 bytes a document, after decompression (--max-bytes)"],
    )


def test_a_bad_selector_is_wrong_usage_in_a_batch_too(convert):
    status, _, (line,) = convert("a.html b.html -o out --select [")
    assert status == 2 and "is not a CSS selector" in line


def test_a_table_number_that_the_page_lacks_fails_and_keeps_the_output(convert):
    Path("out.csv").write_text("earlier", "utf-8")
    message = "tab2xml: a.html: no table 9 (tab2xml inspect lists them, counting from 0)"
    assert convert("a.html --table 0 --table 9 -o out.csv") == (1, [], [message])
    assert Path("out.csv").read_text("utf-8") == "earlier"


def test_a_page_that_adds_nothing_to_a_merge_is_named(convert):
    status, _, err = convert("a.html none.html --merge --to csv -j 1")
    assert (status, err[0]) == (0, "tab2xml: none.html has no table to merge")


@pytest.fixture
def statements(convert):
    for name, scale, head, row in [("x", "millions", "2024", "Sales"), ("y", "thousands", "Fiscal 2025", "Net sales")]:
        header = f"<tr><th>{name} group<th>{head}"
        table = f"<table><caption>Income ($ in {scale})</caption>{header}<tr><th>{row}<td>12<tr><th>Tax<td>5</table>"
        Path(f"{name}.html").write_text(FRAME + table, "utf-8")
    return lambda flags: convert(f"x.html y.html -j 1 --match Income --merge --to csv {flags}")


def test_unlike_tables_that_were_chosen_merge_in_the_long_form(statements):
    status, out, _ = statements("--long")
    assert (status, out[1:]) == (
        0,
        [
            "x.html,1,,Sales,2024,12,12000000,0,$,,false",
            "x.html,1,,Tax,2024,5,5000000,1,$,,false",
            "y.html,1,,Net sales,Fiscal 2025,12,12000,0,$,,false",
            "y.html,1,,Tax,Fiscal 2025,5,5000,1,$,,false",
        ],
    )


def test_values_as_shown_keep_their_scale_in_a_long_merge(statements):
    assert statements("--long --text")[1][1] == "x.html,1,,Sales,2024,12,12,0,$,1000000,false"


def test_a_merge_that_leaves_out_chosen_tables_names_the_long_form(statements):
    status, _, err = statements("")
    assert (status, err[-1]) == (1, "2 tables from 2 documents; 1 merged; 1 left out (--long merges unlike tables)")
