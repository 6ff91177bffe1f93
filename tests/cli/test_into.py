import tomllib
from pathlib import Path

import pytest

from tab2xml import validate
from tab2xml.batch.worker import Worker
from tab2xml.cli.app import main
from tests.mapping.into.pages import element, markup, teas

HOURS = markup("Day|Opens", "Monday|9:00", "Tuesday|9:30")
FILES = {
    "in/a.html": markup("Tea|Price|Shelf", "Assam|3.50|A", "Sencha|4.00|B") + HOURS,
    "in/b.html": markup("Tea|Price|Shelf", "Oolong|5.25|A", "Keemun|6.00|C"),
    "in/c.html": markup("Preis|Tea name", "7.10|Nilgiri", "8.20|Pu-erh"),
    "odd.html": markup("Tea|Price", "Assam|3.50", "Sencha|ask", "Oolong|2.00"),
    "hours.html": HOURS,
    "teas.xsd": teas(element("price", "decimal", "")),
}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")

    def ran(line):
        status = main([*line.split(), *(() if " -j " in line else ("-j", "1"))])
        out, err = capsys.readouterr()
        return status, out.removeprefix("\ufeff").splitlines(), err.splitlines()

    return ran


def test_each_page_becomes_a_valid_document_and_like_pages_share_a_line(run):
    assert run("convert in --into teas.xsd -o out -j 2") == (
        0,
        [],
        [
            "in/a.html: table 0 fits best: 'Tea' -> name, 'Price' -> price; left: 'Shelf'",
            "in/b.html: 'Tea' -> name, 'Price' -> price; left: 'Shelf'",
            "in/c.html: 'Preis' -> price, 'Tea name' -> name",
            "3 tables from 3 documents",
        ],
    )
    assert [validate(f"out/{name}.xml", "teas.xsd") for name in "abc"] == [[], [], []]


def test_merged_pages_are_one_document_or_one_table(run):
    assert run("convert in --into teas.xsd --merge -o all.xml --to xml --to csv")[0] == 0
    assert (validate("all.xml", "teas.xsd"), Path("all.xml").read_text("utf-8").count("<tea>")) == ([], 6)
    assert Path("all.csv").read_text("utf-8-sig").splitlines()[::6] == ["source,name,price", "in/c.html,Pu-erh,8.20"]


def test_what_is_left_out_is_named_with_status_1_also_on_resuming(run):
    for _ in range(2):
        status, _, err = run("convert odd.html --into teas.xsd -o out/ --resume")
        assert (status, err[1]) == (
            1,
            "tab2xml: odd.html: table 0, record 2: <price> cannot take 'ask', which is not a number, "
            "so the record is left out",
        )


def test_a_page_that_cannot_fill_a_required_element_writes_nothing(run):
    assert run("convert hours.html --into teas.xsd") == (
        1,
        [],
        ["tab2xml: hours.html: table 0 cannot fill the required <price>: its columns are 'Day', 'Opens'"],
    )


def test_resuming_notices_another_schema(run):
    run("convert in --into teas.xsd -o out")
    Path("teas.xsd").write_text(teas(element("shelf")), "utf-8")
    run("convert in --into teas.xsd -o out --resume")
    assert "<shelf>A</shelf>" in Path("out/a.xml").read_text("utf-8")


def test_map_writes_a_file_that_convert_takes_from_any_folder(run):
    Path("maps").mkdir()
    assert run("map in --schema teas.xsd -o maps/teas.toml") == (0, [], ["Columns that no field takes: 'Shelf'"])
    assert tomllib.loads(Path("maps/teas.toml").read_text("utf-8")) == {
        "version": 1,
        "schema": "../teas.xsd",
        "record": "teas/tea",
        "fields": {
            "name": {"headers": ["Tea", "Tea name"], "type": "string", "required": True},
            "price": {"headers": ["Price", "Preis"], "type": "decimal", "required": True},
        },
    }
    assert run("convert in/c.html --into maps/teas.toml --to csv")[:2] == (
        0,
        ["name,price", "Nilgiri,7.10", "Pu-erh,8.20"],
    )


def test_map_finds_the_common_schema_and_keeps_an_edited_file(run):
    assert run("map in -o common.toml --xsd")[0] == 0
    assert run("convert in --into common.toml --merge -o all.xml")[0] == 0
    assert validate("all.xml", "common.xsd") == []
    Path("common.toml").write_text("# Mine", "utf-8")
    assert (run("map in -o common.toml")[0], Path("common.toml").read_text("utf-8")) == (2, "# Mine")


@pytest.mark.parametrize(
    ("line", "status"), [("in", 0), ("in hours.html", 1), ("in --select table", 1), ("in --match Pr", 0)]
)
def test_a_merge_fails_for_a_chosen_table_or_a_whole_page_that_is_left_out(run, line, status):
    assert run(f"convert {line} --merge --to csv")[0] == status


@pytest.mark.parametrize(
    "line",
    [
        "convert in --into teas.xsd --xsd -o out",
        "convert in --into absent.xsd -o out",
        "convert odd.html --into teas.xsd -o teas.xsd",
        "convert odd.html --schema teas.xsd --to csv",
        "map in -o map.txt",
        "map in --xsd",
    ],
)
def test_wrong_usage(run, line):
    status, out, err = run(line)
    assert (status, out, len(err)) == (2, [], 1)


def test_workers_that_started_early_end_with_a_schema_that_is_refused(run, monkeypatch):
    started, start = [], Worker.start
    monkeypatch.setattr(Worker, "start", lambda worker: started.append(start(worker)))
    assert run("convert in --into hours.html -o out -j 8")[0] == 2
    assert [process.returncode is not None for process in started] == [True] * 3
    assert not Path("out").exists()
