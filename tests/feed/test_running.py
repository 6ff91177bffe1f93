import json
import re
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from types import SimpleNamespace
from zlib import crc32

import pytest

import tab2xml.feed
from tab2xml import OutputError, UsageError
from tab2xml.feed.storage.history import locked

# The process dies without any cleaning up, when the nth file is written but has not yet taken its place.
DYING_RUN = """
import os, sys, tab2xml.feed
feed, page, out, nth = sys.argv[1:]
renames = []
def die(event, args):
    if event == "os.rename" and ".tab2xml-" in str(args[0]):
        renames.append(args)
        if len(renames) == int(nth):
            os._exit(9)
sys.addaudithook(die)
tab2xml.feed.run(feed, page, out, changes=True)
"""


@pytest.fixture
def server(site):
    state = SimpleNamespace(page=site.page(), status=200, answers=[], requests=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            tag = f'"{crc32(state.page)}"'
            status = 304 if state.status == 200 and self.headers["If-None-Match"] == tag else state.status
            state.answers.append(status)
            state.requests.append((self.path, self.headers["X-Token"]))
            self.send_response(status)
            self.send_header("ETag", tag)
            self.end_headers()
            self.wfile.write(state.page if status == 200 else b"")

        def log_message(self, *args):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as http:
        Thread(target=http.serve_forever, args=[0.01]).start()
        state.url = f"http://127.0.0.1:{http.server_port}/permits"
        yield state
        http.shutdown()


def test_a_broken_run_touches_neither_the_output_nor_the_feed(site, tmp_path):
    site.run()
    before = site.out.read_bytes(), site.feed.read_bytes()
    site.run(b"<h1>Not found</h1>", report=tmp_path / "report.json")
    assert (site.out.read_bytes(), site.feed.read_bytes()) == before
    assert json.loads((tmp_path / "report.json").read_bytes()) == {
        "status": "broken",
        "table": None,
        "findings": ["the page has no tables"],
        "columns": [{"name": name, "learned_at": n, "found_at": None} for n, name in enumerate(site.head)],
    }


@pytest.mark.parametrize("nth", [1, 2])
def test_a_kill_in_mid_write_loses_nothing_and_frees_the_lock(site, tmp_path, nth):
    site.run()
    out, feed = site.out.read_bytes(), site.feed.read_bytes()
    page = tmp_path / "page.html"
    page.write_bytes(site.page(rows=[("Ashby", 125, 4), *site.rows[1:]]))
    died = subprocess.run([sys.executable, "-c", DYING_RUN, site.feed, page, site.out, str(nth)], check=False)
    assert (died.returncode, site.feed.read_bytes()) == (9, feed)
    left = site.out.read_bytes()
    assert site.run(page, changes=True, wait=0).data.values == [["changed", "Ashby", 125, 4]]
    assert left == (out if nth == 1 else site.out.read_bytes())


def test_runs_exclude_each_other_but_not_status(site):
    with locked(site.feed, 0):
        with pytest.raises(OutputError, match="another run of this feed"):
            site.run(wait=0)
        assert len(tab2xml.feed.status(site.feed).history) == 1


def test_the_feed_is_never_overwritten_by_its_output_or_report(site):
    for destination in ({"out": site.feed}, {"report": site.feed}):
        with pytest.raises(UsageError, match="would be overwritten"):
            tab2xml.feed.run(site.feed, site.page(), **destination)


def test_a_remembered_url_is_fetched_only_when_there_is_something_to_write(site, server):
    def run():
        return tab2xml.feed.run(site.feed, out=site.out)

    site.learn(server.url)
    run()
    assert run().findings == ("the page is not modified",)
    site.out.unlink()
    run()
    site.edit('"name": "Town"', '"name": "Place"')
    run()
    server.page = site.page(rows=site.rows[1:])
    assert len(run().data) == 7
    assert server.answers == [200, 200, 304, 200, 200, 200]


def test_an_unmodified_page_has_no_changes(site, server):
    site.learn(server.url)
    for _ in range(2):
        tab2xml.feed.run(site.feed, out=site.out, to="csv", changes=True)
    assert (server.answers[-1], site.out.read_text(encoding="utf-8-sig")) == (304, "change,Town,Permits,Appeals\n")


def test_an_http_error_breaks_the_feed_and_a_password_is_not_kept(site, server):
    assert site.learn(server.url.replace("//", "//ann:secret@")).url == server.url
    server.status = 404
    report = tab2xml.feed.run(site.feed)
    assert (report.status, report.findings) == ("broken", (f"{server.url}: HTTP 404 Not Found",))
    assert all(b"secret" not in file.read_bytes() for file in site.feed.parent.iterdir())


def test_a_key_comes_from_the_environment_and_is_written_nowhere(site, server, monkeypatch):
    assert site.learn(f"{server.url}?year=2026&api_key=s3cr3t").url == server.url + "?year=2026&api_key=${FEED_API_KEY}"
    with pytest.raises(UsageError, match="needs the environment variable FEED_API_KEY"):
        tab2xml.feed.run(site.feed)
    monkeypatch.setenv("FEED_API_KEY", "n3w/k3y")
    assert tab2xml.feed.run(site.feed, out=site.out).status == "ok"
    assert server.requests[-1][0] == "/permits?year=2026&api_key=n3w%2Fk3y"
    written = b"".join(file.read_bytes() for file in site.feed.parent.iterdir()) + tab2xml.feed.atom(site.feed)
    assert not re.search(b"s3cr3t|k3y", written)


def test_a_variable_may_stand_anywhere_in_the_url(site, server, monkeypatch):
    monkeypatch.setenv("TEAM", "s3cr3t")
    assert site.learn(f"{server.url}?token=s3cr3t").url == server.url + "?token=${TEAM}"
    site.learn(server.url + "/${TEAM}")
    tab2xml.feed.run(site.feed, out=site.out)
    server.status = 404
    assert tab2xml.feed.run(site.feed).findings == (server.url + "/${TEAM}: HTTP 404 Not Found",)
    assert server.requests[-1][0] == "/permits/s3cr3t"
    assert all(b"s3cr3t" not in file.read_bytes() for file in site.feed.parent.iterdir())


def test_a_missing_column_is_named_when_the_page_is_not_modified(site, server):
    site.learn(server.url)
    server.page = site.page(site.head[:2], [row[:2] for row in site.rows])
    reports = [tab2xml.feed.run(site.feed, out=site.out) for _ in range(2)]
    assert reports[1].findings == ("the page is not modified", "'Appeals' is gone, and is delivered empty")


def test_headers_are_sent_to_the_feeds_host_alone_and_stored_as_variables(site, server, monkeypatch):
    assert site.learn(server.url, http_headers=["X-Token: s3cr3t", "Accept-Language: cy"]).variables == (
        "FEED_X_TOKEN",
    )
    assert json.loads(site.feed.read_bytes())["http_headers"] == ["X-Token: ${FEED_X_TOKEN}", "Accept-Language: cy"]
    monkeypatch.setenv("FEED_X_TOKEN", "n3w")
    tab2xml.feed.run(site.feed)
    tab2xml.feed.accept(site.feed)
    tab2xml.feed.run(site.feed, http_headers={"X-Token": "once"})
    tab2xml.feed.run(site.feed, server.url.replace("127.0.0.1", "localhost"))
    assert [token for _, token in server.requests] == ["s3cr3t", "n3w", "n3w", "once", None]


def test_a_secret_that_the_user_left_in_the_file_is_used_and_pointed_out(site, server):
    site.edit('"url": null', f'"url": "{server.url}?api_key=s3cr3t"')
    assert "holds a secret" in tab2xml.feed.run(site.feed).findings[0]
    assert server.requests == [("/permits?api_key=s3cr3t", None)]
    assert "s3cr3t" not in repr(tab2xml.feed.status(site.feed))
