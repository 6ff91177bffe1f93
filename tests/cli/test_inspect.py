import gzip
import json
from pathlib import Path

import pytest

from tab2xml.cli.app import main

PRICES = """<title>[red]\x9b2J</title><table><caption>Fruit</caption><thead><tr><th>Item<th>가격</thead>
<tr><td>Apple<td>$1.50<tr><td>Pear<td>$35</table>"""


@pytest.fixture(autouse=True)
def _pages(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.html").write_text(PRICES, "utf-8-sig")
    Path("b.html").write_text("<table><tr><td>Welcome</table>", "utf-8")


def test_the_terminal_view_is_aligned_and_inert(capsys):
    assert main(["inspect", "a.html", "--header-cols", "1"]) == 0
    lines = capsys.readouterr().out.rstrip().splitlines()
    assert lines[0].startswith("a.html: [red]") and lines[0].isprintable()
    assert lines[-3:] == [
        "  2 records of 2 columns: Fruit",
        "    Item  stub   string     no cell has a digit    Apple | Pear",
        "    가격  value  decimal $  the cells are numbers  $1.50 | $35",
    ]


def test_json_has_a_line_a_table_in_order_and_failures_go_to_stderr(capsys):
    assert main(["inspect", "b.html", "gone.html", "a.html", "--json"]) == 1
    out, err = capsys.readouterr()
    assert [(line["source"], line["genuine"]) for line in map(json.loads, out.splitlines())] == [
        ("b.html", False),
        ("a.html", True),
    ]
    assert err.splitlines() == ["tab2xml: gone.html: no such file", "2 documents inspected; 1 failed"]


def test_the_report_is_written_but_never_over_an_input(capsys):
    assert main(["inspect", "a.html", "--html", "a.html"]) == 2
    assert Path("a.html").read_text("utf-8-sig") == PRICES
    assert main(["inspect", "a.html", "--html", "report.html"]) == 0
    assert "Apple" in Path("report.html").read_text("utf-8") and capsys.readouterr().out == ""


def test_the_report_names_the_pages_that_failed():
    assert main(["inspect", "a.html", "gone.html", "--html", "report.html"]) == 1
    assert "<li>gone.html: no such file</li>" in Path("report.html").read_text("utf-8")


def test_labels_are_a_corpus_wherever_they_are_saved(capsys):
    Path("c.html.gz").write_bytes(gzip.compress(Path("a.html").read_bytes()))
    assert main(["inspect", "a.html", "b.html", "c.html.gz", "--labels"]) == 0
    lines = capsys.readouterr().out
    _, layout, packed = map(json.loads, lines.splitlines())
    assert layout == {"id": "b.html", "tables": [{"index": 0, "genuine": False, "starts": "Welcome"}], "file": "b.html"}
    assert packed["html"] == PRICES
    Path("elsewhere").mkdir()
    Path("elsewhere/mine.jsonl").write_text(lines, "utf-8")
    assert main(["evaluate", "elsewhere/mine.jsonl", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["counts"]["whole"] == 2


def test_the_terminal_view_names_each_rule_and_marks_totals_and_untyped_cells(capsys):
    rows = [
        "<th>Port<th>Ships<th>Tonnes",
        "<td>Alder<td>140<td>10",
        "<td>Brine<td>92<td>see note",
        "<td>Esk<td>7<td>15",
    ]
    rows += ["<td>Corve<td>11<td>25", "<td>Fell<td>30<td>50", "<td>Total<td>280<td>100"]
    Path("ports.html").write_text(f"<table><tr>{'<tr>'.join(rows)}</table>", encoding="utf-8")
    assert main(["inspect", "ports.html"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[4:6] == [
        "header_rows 1 th_row row 0 is marked by thead or th [th_row]",
        "row 1 has amounts beside its name [row_of_amounts]",
    ]
    assert lines[-3].startswith("Tonnes value integer Tonnes (1 text)")
    assert lines[-2] == "Totals, counting records from 1: 6 [sum]"
    assert main(["inspect", "ports.html", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["parts"][0]["reasons"]["total_rules"] == {"5": "sum"}


def test_the_terminal_view_says_where_the_caption_and_the_groups_came_from(capsys):
    rows = ["<th>Port<th>Ships", "<td colspan=2>North", "<td>Alder<td>140", "<td style='padding-left:2em'>Pier<td>9"]
    Path("ports.html").write_text(f"<b>Ports</b><table><tr>{'<tr>'.join(rows)}</table>", encoding="utf-8")
    assert main(["inspect", "ports.html"]) == 0
    assert [line.strip() for line in capsys.readouterr().out.splitlines()][-4:-1] == [
        "Caption: from the text beside the table",
        "Sections, by their rows: 1",
        "Groups: by the indentation or numbering of the labels",
    ]
