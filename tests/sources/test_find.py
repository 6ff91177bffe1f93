import shutil
from pathlib import Path

import fsspec
import pytest

from tab2xml import convert
from tab2xml.sources import find_sources


def names(specs, **keywords):
    return [source.error or source.name for source in find_sources(specs, **keywords)]


def test_a_folder_gives_pages_exports_mail_and_archives_in_order(write):
    wanted = ["A.HTM", "b.html.gz", "c.xls", "d.doc", "e.eml", "f.mht", "g.tar.gz", "h.warc.gz", "sub/a.xhtml"]
    for name in [*reversed(wanted), "x.png", "x.xml", "x.csv", ".x.html", ".git/x.html", "~$d.doc"]:
        write(f"site/{name}")
    assert names("site") == wanted
    assert names("site", also=(".csv",)) == [*wanted[:-1], "x.csv", wanted[-1]]


def test_a_file_without_a_suffix_counts_if_it_starts_as_html(write):
    write("site/Main_Page", b"<!-- saved -->\n<!DOCTYPE html><p>")
    write("site/LICENSE", b"Use <html> freely")
    assert names("site") == ["Main_Page"]


def test_names_start_at_the_folder_that_all_sources_share(write):
    files = [write("in/a/x.html"), write("in/b/x.html")]
    assert names(files) == names("in") == names("in/*/x.html") == names("in/**") == ["a/x.html", "b/x.html"]
    assert names(files[0]) == ["x.html"]
    assert names([*files, files[0]]) == ["a/x.html", "b/x.html"]


def test_a_mistyped_source_does_not_move_the_others(write):
    assert names([write("in/a/x.html"), "elsewhere/y.html"])[0] == "x.html"


def test_a_name_with_brackets_is_a_file_before_it_is_a_glob(write):
    assert names(write("report[1].html")) == ["report[1].html"]


def test_the_home_folder_is_expanded(write, monkeypatch, tmp_path):
    write("home/a.html")
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    assert names("~/*.html") == ["a.html"]


@pytest.mark.parametrize(("spec", "cause"), [("empty", "holds no pages"), ("*.html", "no file matches")])
def test_finding_nothing_is_a_failure(spec, cause):
    Path("empty").mkdir()
    assert names(spec) == [cause]


def test_other_file_systems_are_reached_through_fsspec(loaded):
    memory = fsspec.filesystem("memory")
    memory.pipe({"/crawl/b/y.html": b"<p>y", "/crawl/x.html": b"<p>x", "/crawl/x.png": b""})
    try:
        assert names("memory://crawl") == ["b/y.html", "x.html"]
        assert [document.content for document in loaded("memory://crawl")] == [b"<p>y", b"<p>x"]
        assert [document.content for document in loaded("memory://crawl/*.html")] == [b"<p>x"]
    finally:
        memory.rm("/crawl", recursive=True)
    assert loaded("nowhere://x.html") == ["nowhere://x.html: Protocol not known: nowhere"]


def test_a_url_without_its_scheme_fails_without_its_key():
    (source,) = find_sources("example.org/a?year=2024&token=hush9hush")
    assert (source.label, source.error) == ("example.org/a?year=2024", "no file matches")


@pytest.mark.parametrize("spec", ["site", "site.zip"])
def test_a_key_in_the_name_of_a_saved_file_is_left_out(write, spec):
    page = b"<html><table><tr><th>Tea<th>Stock<tr><td>Assam<td>310<tr><td>Uva<td>188</table>"
    for name in ("a?api_key=s3cr3t.html", "b?p=2&token=s3cr3t", "b?p=2&token=s3cr3t2", "why?.html"):
        write(f"site/{name}", page)
    shutil.make_archive("site", "zip", "site")
    assert not convert(spec, "out").failures
    written = {path.name: path.read_text("utf-8") for path in Path("out").iterdir()}
    assert "a.xml" in written
    assert len([name for name in written if name.endswith(".xml")]) == 4
    assert "s3cr3t" not in str(written)
