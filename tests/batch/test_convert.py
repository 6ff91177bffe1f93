import io
import json
import shutil
from pathlib import Path

import fsspec
import pytest

import tab2xml
from tab2xml import Failure, UsageError, convert

CSV = ["Item,Price", "Apple,1200", "Pear,35"]


def lines(path):
    return Path(path).read_text("utf-8-sig").splitlines()


def test_a_folder_is_mirrored_and_a_bad_file_costs_only_itself(page, tree):
    page("in/a/b.html", tables=2), page("in/c.htm"), page("in/c.html", "Fig")
    Path("in/bad.xls").write_bytes(b"%PDF-1.4")
    summary = convert("in", "out", to=["xml", "csv"])
    assert (summary.converted, summary.tables) == (3, 4)
    assert summary.failures == [Failure(str(Path("in/bad.xls")), "not HTML but a PDF file")]
    expected = ".manifest.jsonl a/b.0.csv a/b.1.csv a/b.xml c.0.csv c.html.0.csv c.html.xml c.xml"
    assert list(tree("out")) == expected.split()
    assert lines("out/c.0.csv") == CSV
    assert tree("out")["c.html.xml"] == tab2xml.to_xml(tab2xml.read(Path("in/c.html")))


def test_the_number_of_workers_changes_no_byte(page, tree):
    for number in range(20):
        page(f"in/{number}.html", f"Item {number}", number % 3)
    convert("in", "one", jobs=1), convert("in", "three", jobs=3)
    assert len(tree("one")) == 21 and tree("one") == tree("three")


@pytest.mark.parametrize(
    ("out", "keywords", "files"),
    [
        ("out/x.csv", {}, ["x.csv"]),
        ("out/x.txt", {"to": "csv"}, ["x.txt"]),
        ("out/x.xml", {"xsd": True}, ["x.xml", "x.xsd"]),
        ("out/x.xml", {"to": ["xml", "csv"]}, ["x.csv", "x.xml"]),
        ("out", {"to": ["xml", "csv"]}, [".manifest.jsonl", "b.0.csv", "b.xml"]),
        ("out/", {}, [".manifest.jsonl", "b.xml"]),
    ],
)
def test_out_for_one_page(page, tree, out, keywords, files):
    convert(page("in/b.html"), out, **keywords)
    assert list(tree("out")) == files


def test_archives_get_a_folder_unless_alone(page, tree):
    page("site/a/b.html")
    shutil.make_archive("in/site", "zip", "site")
    page("in/site/a/b.html")
    convert("in/site.zip", "alone"), convert("in", "out"), convert("in", "in")
    assert list(tree("alone")) == [".manifest.jsonl", "a/b.xml"]
    assert set(tree("out")) == {".manifest.jsonl", "site/a/b.xml", "site.zip/a/b.xml"}
    assert "site.zip.pages/a/b.xml" in tree("in")


def test_line_formats_stream_several_pages(page):
    stream = io.BytesIO()
    convert([page("b.html"), page("a.html")], stream, to="jsonl")
    assert [json.loads(line)["source"] for line in stream.getvalue().splitlines()] == ["b.html"] * 2 + ["a.html"] * 2


@pytest.mark.parametrize(
    ("sources", "out", "keywords", "message"),
    [
        (["a.html", "b.html"], "all.csv", {}, "several documents, and all.csv is one file.*--merge"),
        (["a.html", "b.html"], io.BytesIO(), {}, "several documents.*-o FOLDER"),
        ("a.html", "a.csv", {}, "there are 2.*--table N"),
        ("a.html", io.BytesIO(), {"xsd": True}, "--xsd writes several files"),
        ("a.html", "a.xml", {"resume": True}, "--resume needs -o FOLDER"),
        ("a.html", "a.html", {}, "is an input"),
        ("*.html", "b.html", {"merge": True}, "is an input"),
        ("c.xml", "c.csv", {"to": ["csv", "xml"]}, "is an input"),
        ("a.html", "a.xml", {"manifest": "b.html"}, "is not a manifest"),
    ],
)
def test_wrong_usage_writes_nothing(page, tree, sources, out, keywords, message):
    page("a.html", tables=2), page("b.html"), page("c.xml")
    before = tree(".")
    with pytest.raises(UsageError, match=message):
        convert(sources, out, **keywords)
    assert tree(".") == before


def test_one_source_s_output_never_replaces_another_source(page):
    sources = [page("a.html"), page("a.xml", "Fig")]
    before = Path("a.xml").read_bytes()
    with pytest.raises(UsageError, match="is an input"):
        convert(sources, ".")
    assert Path("a.xml").read_bytes() == before


def test_merge_unites_like_tables_and_reports_the_rest(page):
    page("a.html")
    Path("b.html").write_text("<table><thead><tr><th>Price<th>Item</thead><tr><td>7<td>Fig<tr><td>8<td>Nut", "utf-8")
    Path("c.html").write_text("<table><thead><tr><th>Item<th>Stock</thead><tr><td>Fig<td>1<tr><td>Nut<td>2", "utf-8")
    summary = convert("*.html", "all.csv", merge=True)
    head, *rows = (line.split(",") for line in lines("all.csv"))
    assert [[row[head.index(name)] for name in ("source", "Item", "Price")] for row in rows] == [
        ["a.html", "Apple", "1200"],
        ["a.html", "Pear", "35"],
        ["b.html", "Fig", "7"],
        ["b.html", "Nut", "8"],
    ]
    assert summary.misfits == ["c.html table 0 does not fit: it lacks 'Price' and it adds 'Stock'"]


def test_out_may_be_on_another_file_system(page):
    memory = fsspec.filesystem("memory")
    convert(page("a.html"), "memory://out/", to="csv")
    assert memory.cat("/out/a.0.csv").decode("utf-8-sig").splitlines() == CSV
    memory.rm("/out", recursive=True)


def test_an_unknown_keyword_is_refused():
    with pytest.raises(TypeError, match="'tabel'"):
        convert("a.html", "out", tabel=1)
