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
        "    Item  stub   string     Apple | Pear  no cell has a digit",
        "    가격  value  decimal $  $1.50 | $35   the cells are numbers",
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
