import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import openpyxl
import pyarrow.parquet
import pytest

from tab2xml import OutputError, UsageError, convert
from tab2xml.cli.app import main

COMMAND = [sys.executable, "-m", "tab2xml", "convert"]
RELEASED = Path(__file__).parent / "released"


def sql(path, *statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return [database.execute(statement).fetchall() for statement in statements][-1]


def manifest(folder="out"):
    lines = map(json.loads, Path(folder, ".manifest.jsonl").read_text("utf-8").splitlines())
    return [(line["source"], line["status"], *line["outputs"]) for line in lines]


@pytest.mark.parametrize("journal", ["delete", "wal"])
def test_our_tables_go_into_the_users_database(page, journal):
    sql("app.db", f"PRAGMA journal_mode = {journal}", "PRAGMA user_version = 7", "CREATE TABLE table_9 AS SELECT 1")
    convert(page("a.html", tables=2), "app.db")
    sql("app.db", "CREATE INDEX by_item ON table_0 (Item)", "CREATE VIEW items AS SELECT Item FROM table_0")
    convert(page("a.html", "Fig"), "app.db")
    names = sql("app.db", "SELECT name FROM sqlite_master WHERE name NOT GLOB '_*' ORDER BY 1")
    assert names == [("by_item",), ("items",), ("table_0",), ("table_9",)]
    assert sql("app.db", "SELECT * FROM items") == [("Fig",), ("Pear",)]
    assert sql("app.db", "PRAGMA user_version") == [(7,)]


@pytest.mark.parametrize("name", ["TABLE_0", "_tables"])
def test_a_users_table_of_the_same_name_stays_unless_forced(page, name):
    sql("app.db", f"CREATE TABLE {name} AS SELECT 1", "CREATE TABLE mine AS SELECT 2")
    with pytest.raises(UsageError, match=f"has {name.lower()}, which tab2xml did not write"):
        convert(page("a.html"), "app.db")
    assert sql("app.db", f"SELECT * FROM {name}") == [(1,)]
    convert("a.html", "app.db", force=True)
    assert sql("app.db", "SELECT * FROM mine, table_0") == [(2, "Apple", 1200), (2, "Pear", 35)]


def test_a_write_that_fails_leaves_the_database_as_it_was(page):
    convert(page("a.html"), "app.db")
    sql("app.db", "CREATE UNIQUE INDEX by_item ON table_0 (Item)")
    (failure,) = convert(page("a.html", "Pear"), "app.db").failures
    assert "which is as it was: UNIQUE constraint failed" in failure.cause
    assert sql("app.db", "SELECT Item FROM table_0") == [("Apple",), ("Pear",)]


def test_tables_added_to_a_database_in_the_folder_stay(page):
    convert(page("a.html"), "out/", to="sqlite")
    sql("out/a.sqlite", "CREATE TABLE mine AS SELECT 2")
    for item in ("Fig", "Nut"):
        convert(page("a.html", item), "out/", to="sqlite")
    assert sql("out/a.sqlite", "SELECT * FROM mine, table_0")[0] == (2, "Nut", 1200)


@pytest.mark.parametrize("command", [["convert", "-o"], ["inspect", "--html"], ["schema", "-o"]])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.html", b"<!DOCTYPE html><html lang=en><table><td>1"),
        ("a.htm", "<table>".encode("utf-16")),
        ("a.eml", b"Subject: Prices\n\n"),
        ("Main_Page", b"<html>"),
        ("a.xml", b"<?xml version='1.0'?><urlset/>"),
        ("a.pdf", b"%PDF-1.7"),
    ],
)
def test_a_named_file_of_another_kind_stays_unless_forced(page, capsys, command, name, content):
    Path(name).write_bytes(content)
    assert main([*command, name, page("b.html")]) == 2
    assert "--force" in capsys.readouterr().err and Path(name).read_bytes() == content
    assert [main([*command, name, "b.html", "--force"]), main([*command, name, page("b.html", "Fig")])] == [0, 0]


@pytest.mark.parametrize("suffix", ["xml", "csv", "json", "jsonl", "nt", "md", "wdc", "xlsx", "parquet", "sqlite"])
def test_an_earlier_output_is_replaced(page, suffix):
    convert(page("a.html"), f"a.{suffix}")
    Path("none.html").write_bytes(b"<p>Closed")
    for source in page("b.html", "Fig"), "none.html", "a.html":
        before = Path(f"a.{suffix}").read_bytes()
        convert(source, f"a.{suffix}")
        assert Path(f"a.{suffix}").read_bytes() != before


def test_data_files_of_other_programs_stay(page):
    Path("a.json").write_bytes(b'[{"name": "Uva"}]')
    pyarrow.parquet.write_table(pyarrow.table({"name": ["Uva"]}), "a.parquet")
    for name in "a.json", "a.parquet":
        with pytest.raises(UsageError, match="that tab2xml did not write"):
            convert(page("a.html"), name)


def test_a_workbook_that_the_user_has_saved_stays(page):
    convert(page("a.html"), "a.xlsx")
    openpyxl.load_workbook("a.xlsx").save("a.xlsx")
    with pytest.raises(UsageError, match=r"a\.xlsx is a workbook"):
        convert("a.html", "a.xlsx")


def test_a_file_that_the_manifest_does_not_list_is_refused_by_name(page, tree):
    page("site/sitemap.html"), page("site/b.html")
    Path("site/sitemap.xml").write_bytes(b"<urlset/>")
    for _ in range(2):
        (failure,) = convert("site", "site").failures
        assert "sitemap.xml is not in the folder's manifest" in failure.cause
    assert tree("site")["sitemap.xml"] == b"<urlset/>" and "b.xml" in tree("site")
    assert convert("site", "site", force=True).failures == []


def test_a_merge_into_a_folder_follows_the_manifest_too(page):
    for item in ("Fig", "Nut"):
        convert(page("a.html", item), "out/", to="csv", merge=True)
    Path("out/.manifest.jsonl").unlink()
    with pytest.raises(OutputError, match=r"merged\.csv is not in"):
        convert(page("a.html"), "out/", to="csv", merge=True)


def test_stale_tables_go_but_edited_ones_and_other_formats_stay(page, tree):
    convert(page("a.html", tables=3), "out/", to=["csv", "xml"])
    Path("out/a.2.csv").write_bytes(b"corrected")
    convert(page("a.html"), "out/", to="csv")
    assert list(tree("out")) == [".manifest.jsonl", "a.0.csv", "a.2.csv", "a.xml"]
    assert manifest() == [("a.html", "converted", "a.0.csv", "a.xml")]


def test_files_stay_ours_past_other_runs_and_failures(page):
    convert(page("a.html"), "out/"), convert(page("b.html"), "out/", manifest="log.jsonl")
    assert manifest() == [("b.html", "converted", "b.xml"), ("a.html", "kept", "a.xml")]
    Path("a.html").unlink()
    assert convert("a.html", "out/").failures
    assert convert([page("a.html", "Fig"), page("b.html", "Fig")], "out").failures == []


@pytest.mark.parametrize("elsewhere", [None, "log.jsonl"])
def test_a_folder_that_version_0_1_wrote_is_ours(page, tree, elsewhere):
    shutil.copytree(RELEASED, "out")
    Path("out/manifest.jsonl").rename(elsewhere or "out/.manifest.jsonl")
    assert convert(page("a.html", "Fig"), "out", to="csv", resume=True, manifest=elsewhere).failures == []
    assert list(tree("out")) == [".manifest.jsonl", "a.0.csv"]


@pytest.mark.skipif(os.name != "posix", reason="needs named pipes")
def test_a_second_run_waits_for_the_first(page, fifo):
    fifo("a.html")
    first = subprocess.Popen([*COMMAND, "a.html", "-o", "out/"])
    with Path("a.html").open("wb") as pipe:
        second = subprocess.Popen([*COMMAND, page("b.html"), "-o", "out/"], stderr=subprocess.PIPE)
        assert b"another run is using it" in second.stderr.readline()
        pipe.write(Path("b.html").read_bytes())
    second.communicate()
    assert (first.wait(), second.returncode) == (0, 0)
    assert manifest() == [("b.html", "converted", "b.xml"), ("a.html", "kept", "a.xml")]


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/stdout")
@pytest.mark.parametrize("flags", [["/dev/stdout"], ["/dev/fd/1", "--timeout", "60"]])
def test_standard_output_by_name_is_appended_to(page, flags):
    Path("log").write_bytes(b"before\n")
    with Path("log").open("ab") as log:
        subprocess.run([*COMMAND, page("a.html"), "--to", "csv", "-o", *flags], stdout=log, check=True)
    assert Path("log").read_text("utf-8").splitlines() == ["before", "Item,Price", "Apple,1200", "Pear,35"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("first.mhtml", b"MIME-Version: 1.0\nContent-Type: text/html\n\nhello"),
        ("first.html", "<html><table><tr><td>1</table>".encode("utf-16")),
        ("first.php", b"Notice: on line 3\n<table><tr><td>1</table>"),
    ],
)
def test_a_page_that_starts_with_no_tag_is_not_replaced_by_plain_text(page, name, content):
    source = page("a.html")
    Path(name).write_bytes(content)
    assert main(["convert", "--to", "csv", "-o", name, str(source)]) == 2
    assert Path(name).read_bytes() == content


@pytest.mark.parametrize("to", ["csv", "jsonl"])
@pytest.mark.parametrize("has_run", [False, True])
def test_a_users_file_beside_the_named_one_stays_unless_forced(page, to, has_run):
    mine = Path(f"o.{to}")
    mine.write_text("mine", encoding="utf-8")
    os.utime(mine, (0, 0))
    page("a.html")
    if has_run:
        convert("a.html", "o.xml")
    with pytest.raises(UsageError, match=f"o.{to} does not look like an earlier output"):
        convert("a.html", "o.xml", to=["xml", to])
    assert (mine.read_text(encoding="utf-8"), Path("o.xml").exists()) == ("mine", has_run)
    convert("a.html", "o.xml", to=["xml", to], force=True)
    assert "Apple" in mine.read_text(encoding="utf-8")


def test_a_rerun_replaces_the_files_beside_the_named_one(page):
    convert(page("a.html"), "o.xml", to=["xml", "csv"])
    Path("o.xml").unlink()
    convert(page("a.html", "Fig"), "o.xml", to=["xml", "csv"])
    assert "Fig" in Path("o.csv").read_text(encoding="utf-8")
    Path("a.html").write_text(Path("a.html").read_text(encoding="utf-8").replace("Item", "Fruit"), encoding="utf-8")
    for name in ("o.xml", "o.csv"):
        os.utime(name, (0, 0))
    convert("a.html", "o.xml", to=["xml", "csv"])
    assert Path("o.csv").read_text(encoding="utf-8").startswith("Fruit,")
