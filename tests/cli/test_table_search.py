"""The commands of table search, on the pages of the walk-through."""

import json
import shutil
from pathlib import Path

import pytest

from tab2xml.cli.app import main

RACING = Path(__file__).parents[2] / "corpus" / "racing"


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    def run(*args, status=0):
        assert main(args) == status
        return capsys.readouterr()

    shutil.copytree(RACING, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    assert run("index", "f1.lake", "*.html", "-j", "1").err == "5 tables from 5 documents; the lake holds 5 tables\n"
    return run


def test_the_walk_through(command):
    hits = [json.loads(line) for line in command("search", "f1.lake", "drivers", "--json").out.splitlines()]
    seasons = sorted(hit["id"] for hit in hits if hit["cluster"] == 1)
    assert seasons == ["2008.html#0", "2009.html#0"]
    context = command("context", "f1.lake", seasons[1], "-k", "1", "--to", "csv").out.splitlines()
    assert context[1] == "1,Jenson Button,95,United Kingdom,6,2009"
    command("union", "f1.lake", *seasons, "--context", "--columns", "Driver,context_year", "-o", "seasons.csv")
    out, err = command("extend", "f1.lake", "seasons.csv", "--key", "driver", "--topic", "team", "--to", "csv")
    assert [line.rsplit(",", 1)[0] for line in out.splitlines()] == [
        "Driver,context_year,team,team_source",
        "Lewis Hamilton,2008,McLaren,entries.html#0",
        "Felipe Massa,2008,Ferrari,entries.html#0",
        "Kimi Räikkönen,2008,Ferrari,entries.html#0",
        "Robert Kubica,2008,BMW Sauber,entries.html#0",
        "Fernando Alonso,2008,,",
        "Jenson Button,2009,Brawn,entries.html#0",
        "Sebastian Vettel,2009,Red Bull,entries.html#0",
        "Rubens Barrichello,2009,Brawn,entries.html#0",
        "Mark Webber,2009,Red Bull,veterans.html#0",
        "Lewis Hamilton,2009,McLaren,entries.html#0",
    ]
    assert err == "9 of 10 records got a value, from 2 tables\n"


def test_a_cluster_becomes_one_document_under_one_schema(command):
    command("union", "f1.lake", "--query", "drivers", "-o", "all.xml", "--xsd")
    command("validate", "all.xml", "--schema", "all.xsd")
    text = Path("all.xml").read_text(encoding="utf-8")
    assert (text.count("<table "), text.count("<record>")) == (1, 10)


def test_each_result_of_a_query_file_has_its_query(command):
    Path("queries.txt").write_text("monza\r\n\r\nzeppelin\r\ndebut\r\n", encoding="utf-8-sig")
    out, err = command("search", "f1.lake", "--queries", "queries.txt", "--json")
    found = [[hit[name] for name in ("query", "source", "index")] for hit in map(json.loads, out.splitlines())]
    assert (found, err) == (
        [["monza", "circuits.html", 0], ["debut", "veterans.html", 0]],
        "no table matches 'zeppelin'\n",
    )


def test_the_listing_marks_matches_and_disarms_control_characters(command):
    rows = "<tr><th>Tyre<th>Laps<tr><td>Soft\u202e<td>12<tr><td>Hard<td>30"
    Path("tyres.html").write_text(f"<table>{rows}</table>", encoding="utf-8-sig")
    command("index", "f1.lake", "tyres.html", "--all")
    lines = command("search", "f1.lake", "soft", "tyres").out.splitlines()
    assert [lines[0], lines[2], lines[3].replace("\ufffd", "")] == [
        "Cluster 1: 1 table",
        "    «Tyre» | Laps",
        "    «Soft» | 12",
    ]


def test_a_failed_source_does_not_stop_the_others(command):
    err = command("index", "f1.lake", "gone.html", "2008.html", status=1).err
    assert err.splitlines()[-1] == "0 tables from 0 documents; 1 unchanged; 1 failed; the lake holds 5 tables"


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["search", "f1.lake"], "give either a QUERY or --queries FILE"),
        (["union", "f1.lake"], "name the tables to unite"),
        (["context", "f1.lake", "2008.html#0", "-o", "f1.lake"], "would be overwritten"),
        (["context", "f1.lake", "2008.html#0", "-o", "2008.html"], "would be overwritten"),
        (["index", "2008.html", "2009.html"], "is not a lake"),
    ],
)
def test_wrong_usage(command, args, message):
    assert message in command(*args, status=2).err
