import sqlite3
import zipfile
from contextlib import closing
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

import tab2xml
from tab2xml import InputError, Lake, UsageError, Workers
from tab2xml.octopus.store import indexing

FRUIT = ("Fruit", "Name|Price", "Apple|1.20", "Pear|0.90", "Plum|2.10")
NUTS = ("Nuts", "Name|Price", "Walnut|4.20", "Pecan|6.90", "Almond|5.10")


def ids(lake, query):
    return [hit.id for hit in lake.search(query)]


def test_a_changed_page_replaces_its_tables_and_an_unchanged_one_is_skipped(lake, page):
    assert lake.index(page("a.html", *FRUIT)).added == 1
    assert lake.index("a.html") == indexing.Indexed(unchanged=1)
    assert lake.index(page("a.html", *NUTS)) == indexing.Indexed(tables=1, replaced=1)
    assert (ids(lake, "apple"), ids(lake, "walnut"), len(lake)) == ([], ["a.html#0"], 1)


def test_a_replaced_page_leaves_no_trace_in_the_scores(lake, page):
    lake.index(page("a.html", *FRUIT))
    lake.index(page("a.html", *NUTS))
    with Lake("fresh.lake") as fresh:
        fresh.index("a.html")
        assert lake.search("nuts pecan") == fresh.search("nuts pecan")


@pytest.mark.parametrize(
    "content",
    [
        "",
        "%PDF-1.7",
        "<h1>503 Service Unavailable</h1>",
        "<title>Error 404</title><table><tr><th>Module<th>Code<tr><td>Core<td>2<tr><td>Static<td>7</table>",
    ],
)
def test_a_failed_download_leaves_the_tables(lake, page, content):
    lake.index(page("a.html", *FRUIT))
    Path("a.html").write_text(content, encoding="utf-8")
    assert [each.source for each in lake.index("a.html").failures] == ["a.html"]
    assert (ids(lake, "apple"), len(lake)) == (["a.html#0"], 1)


@pytest.mark.parametrize(("old", "new"), [("Fruit", "Fortune 500"), ("Error 404 explained", "Error 404 explained")])
def test_a_title_that_only_resembles_an_error_does_not_hold_a_page_back(lake, page, old, new):
    lake.index(page("a.html", old, *FRUIT[1:]))
    assert lake.index(page("a.html", new, *NUTS[1:])) == indexing.Indexed(tables=1, replaced=1)


def test_pruning_empties_a_page_that_lost_its_tables(lake, page):
    lake.index(page("a.html", *FRUIT))
    Path("a.html").write_text("<p>Closed.</p>", encoding="utf-8")
    assert (lake.index("a.html", prune=True), len(lake)) == (indexing.Indexed(replaced=1), 0)


@pytest.fixture
def site():
    """The address of a server for the working directory."""
    with ThreadingHTTPServer(("127.0.0.1", 0), SimpleHTTPRequestHandler) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_no_key_reaches_the_lake(site, page):
    [table] = tab2xml.read(page("a.html", *FRUIT))
    table.context.source = table.context.url = "https://example.org/b?token=hush9hush"
    Path("b.json").write_bytes(tab2xml.render([table], "json"))
    with Lake("own.lake") as lake:
        lake.index([f"{site}/a.html?year=2024&api_key=hush9hush", "b.json"], workers=Workers(jobs=1))
        assert ids(lake, "apple") == [f"{site}/a.html?year=2024#0", "https://example.org/b#0"]
    assert b"hush9hush" not in Path("own.lake").read_bytes()


def test_a_page_replaces_its_copy_that_was_stored_with_a_key(lake, site, page):
    lake.index(page("a.html", *FRUIT))
    with closing(sqlite3.connect("test.lake")) as database, database:
        database.execute("UPDATE documents SET location = ?", (f"{site}/a.html?api_key=old9key",))
    assert (lake.index(f"{site}/a.html?api_key=new9key").replaced, ids(lake, "apple")) == (1, [f"{site}/a.html#0"])


def test_a_lake_of_format_1_opens_whole(released_lake):
    assert (len(released_lake), released_lake.model) == (6, None)
    assert sorted(released_lake.cluster("drivers")) == ["racing/2008.html#0", "racing/2009.html#0"]
    assert released_lake.context("racing/2009.html#0", 1).values[0] == [
        1,
        "Jenson Button",
        95,
        "United Kingdom",
        6,
        2009,
    ]
    assert released_lake.extend("racing/2008.html#0", "Driver", "team").rows[0][4] == "McLaren"


def test_other_options_read_a_page_again(lake, page):
    lake.index(page("a.html", *FRUIT))
    assert lake.index("a.html", kind="row-wise").replaced == 1
    assert lake.search("apple")[0].table.kind == "row-wise"


def test_a_page_is_known_by_its_place_and_not_by_how_it_was_named(lake, page, monkeypatch):
    lake.index(page("a.html", *FRUIT))
    assert lake.index(Path("a.html").absolute()).unchanged == 1
    page("other/a.html", *NUTS)
    monkeypatch.chdir("other")
    lake.index("a.html")
    assert (ids(lake, "apple"), ids(lake, "walnut")) == (["a.html#0"], ["a.html#0~2"])


def test_folders_archives_and_json_files_are_sources(lake, page):
    Path("in").mkdir()
    tables = tab2xml.read(page("fruit.html", *FRUIT))
    Path("in/fruit.json").write_bytes(tab2xml.render(tables, "json"))
    Path("in/other.json").write_text('{"a": 1}', encoding="utf-8")
    with zipfile.ZipFile("in/nuts.zip", "w") as archive:
        archive.write(page("nuts.html", *NUTS))
    done = lake.index("in")
    assert (done.tables, [Path(each.source).name for each in done.failures]) == (2, ["other.json"])
    assert lake.search("apple")[0].table.values == tables[0].values
    assert ids(lake, "walnut") == [f"{Path('in/nuts.zip')}/nuts.html#0"]


def test_an_interrupted_write_leaves_the_old_tables(lake, page, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    lake.index(page("a.html", *FRUIT))
    monkeypatch.setattr(indexing, "_add_page", interrupt)
    with pytest.raises(KeyboardInterrupt):
        lake.index(page("a.html", *NUTS))
    assert (ids(lake, "apple"), len(lake)) == (["a.html#0"], 1)


def test_the_lake_is_readable_during_a_write(lake, page):
    lake.index(page("a.html", *FRUIT))
    with closing(sqlite3.connect("test.lake")) as writer, Lake("test.lake") as reader:
        writer.execute("BEGIN EXCLUSIVE")
        writer.execute("DELETE FROM table_words")
        assert ids(reader, "apple") == ["a.html#0"]


def test_a_closed_lake_is_one_file(page):
    with Lake("one.lake") as lake:
        lake.index(page("a.html", *FRUIT))
    assert sorted(path.name for path in Path().iterdir()) == ["a.html", "one.lake"]


def test_other_files_are_refused_untouched(page):
    with closing(sqlite3.connect("own.db")) as database:
        database.execute("CREATE TABLE mine (a)")
    for name in ("own.db", page("a.html", *FRUIT)):
        before = Path(name).read_bytes()
        with Lake(name) as lake, pytest.raises(UsageError, match="is not a lake"):
            lake.index("a.html")
        assert Path(name).read_bytes() == before


def test_a_missing_lake_is_not_created_by_a_search(lake):
    with pytest.raises(InputError, match="no such lake"):
        lake.search("apple")
    assert not lake.path.exists()


def test_another_format_version_is_refused(lake, page):
    lake.index(page("a.html", *FRUIT))
    with closing(sqlite3.connect("test.lake")) as database:
        database.execute("PRAGMA user_version = 99")
    with Lake("test.lake") as later, pytest.raises(InputError, match="lake format 99"):
        later.search("apple")


def test_a_deleted_file_is_counted_and_only_pruning_removes_its_tables(lake, page):
    Path("shop").mkdir()
    with zipfile.ZipFile("shop/old.zip", "w") as archive:
        archive.write(page("b.html", *NUTS))
    lake.index(["shop", page("shop/a.html", *FRUIT), page("shop.html", *NUTS)])
    Path("shop/a.html").unlink()
    Path("shop.html").unlink()
    assert (lake.index("shop").deleted, ids(lake, "apple")) == (1, ["shop/a.html#0"])
    assert (lake.index("shop", prune=True).deleted, ids(lake, "apple")) == (1, [])
    assert sorted(ids(lake, "walnut")) == ["shop.html#0", "shop/old.zip/b.html#0"]


def test_a_file_with_a_key_in_its_name_is_stored_without_it_and_not_pruned(lake, page):
    Path("shop").mkdir()
    page("shop/a?api_key=s3cr3t.html", *FRUIT)
    assert (lake.index("shop", prune=True).deleted, ids(lake, "apple")) == (0, ["shop/a.html#0"])
