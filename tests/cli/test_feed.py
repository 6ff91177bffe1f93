import json
import shlex
from pathlib import Path

import pytest

from tab2xml.cli.app import main

PAGE = "<p>As of: {}</p><table><tr><th>Town<th>{}<tr><td>Ashby<td>120<tr><td>Brill<td>860<tr><td>Corfe<td>45</table>"


@pytest.fixture(autouse=True)
def _learned(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("monday.html").write_text(PAGE.format("2026-03-02", "Permits"), encoding="utf-8")
    Path("tuesday.html").write_text(PAGE.format("2026-03-03", "Granted"), encoding="utf-8")
    Path("down.html").write_text("<h1>Down</h1>", encoding="utf-8")
    assert main(["feed", "learn", "f.json", "monday.html", "--table", "0", "--field", "day=2026-03-02"]) == 0
    assert capsys.readouterr().err == "learned f.json: table 0 with Town (string, key), Permits (integer), day (date)\n"


def test_data_goes_to_stdout_and_findings_to_stderr(capsys):
    assert main(["feed", "run", "f.json", "tuesday.html", "--to", "csv"]) == 0
    out, err = capsys.readouterr()
    assert out.splitlines()[:2] == ["Town,Permits,day", "Ashby,120,2026-03-03"]
    assert err == "repaired: 3 records\n  'Permits' is now headed 'Granted'\n"


def test_quiet_is_silent_only_while_all_is_well(capsys):
    assert main(["feed", "run", "f.json", "monday.html", "-o", "out.xml", "--quiet"]) == 0
    assert capsys.readouterr() == ("", "")
    assert main(["feed", "run", "f.json", "down.html", "-o", "out.xml", "--quiet"]) == 3
    assert "f.json is broken: the page has no tables" in capsys.readouterr().err


def test_the_schema_validates_a_run():
    assert main(["feed", "schema", "f.json", "-o", "f.xsd"]) == 0
    assert main(["feed", "run", "f.json", "tuesday.html", "-o", "out.xml"]) == 0
    assert main(["validate", "out.xml", "--schema", "f.xsd"]) == 0


def test_status_shows_the_history(capsys):
    main(["feed", "accept", "f.json", "tuesday.html", "--column", "Permits=Granted"])
    main(["feed", "run", "f.json", "down.html"])
    assert main(["feed", "status", "f.json", "--json"]) == 0
    history = json.loads(capsys.readouterr().out)["history"]
    assert [entry["status"] for entry in history] == ["learned", "accepted", "broken"]
    main(["feed", "status", "f.json", "-n", "1"])
    assert capsys.readouterr().out.endswith("broken    down.html\n  the page has no tables\n")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["run", "f.json"], "give a PAGE"),
        (["run", "absent.json", "monday.html"], "no such feed"),
        (["run", "monday.html", "f.json"], "not a feed file"),
        (["learn", "g.json", "monday.html", "--field", "day"], "--field takes NAME=TEXT"),
    ],
)
def test_wrong_usage(capsys, args, message):
    assert main(["feed", *args]) == 2
    assert message in capsys.readouterr().err


def test_a_missing_column_is_named_on_each_run_with_a_command_that_works(capsys):
    def save(header):
        page = PAGE.format("", f"Permits<th>{header}").replace("0<", "0<td>31<").replace("45", "45<td>7")
        Path("a page.html").write_text(page, encoding="utf-8")

    save("Fee (x=1, USD)")
    main(["feed", "learn", "g.json", "a page.html"])
    save("Fee (x=1, EUR)")
    for _ in range(2):
        capsys.readouterr()
        assert main(["feed", "run", "g.json", "a page.html", "-o", "out.csv", "--quiet"]) == 0
        _, gone, advice, *_ = capsys.readouterr().err.splitlines()
        assert gone == "  'Fee (x=1, USD)' is gone, and is delivered empty"
    assert main(shlex.split(advice.partition("run: tab2xml")[2])) == 0
    assert main(["feed", "run", "g.json", "a page.html", "--to", "csv"]) == 0
    assert capsys.readouterr().out.splitlines()[:2] == ['Town,Permits,"Fee (x=1, USD)"', "Ashby,120,31"]


def test_changes_in_a_table_format_and_as_atom(capsys):
    Path("friday.html").write_text(PAGE.format("2026-03-06", "Permits").replace("120", "125"), encoding="utf-8")
    for page in ("monday.html", "friday.html"):
        main(["feed", "run", "f.json", page, "-o", "out.xml"])
    assert main(["feed", "changes", "f.json", "--since", "2", "--to", "csv"]) == 0
    assert capsys.readouterr().out.splitlines()[1].endswith("+00:00,changed,Ashby,125,2026-03-06,120,2026-03-02")
    for _ in range(2):
        assert main(["feed", "changes", "f.json", "-o", "f.atom"]) == 0
    assert "<title>Run 3: 1 changed</title>" in Path("f.atom").read_text(encoding="utf-8")
    assert main(["feed", "changes", "f.json", "-o", "f.json"]) == 2
