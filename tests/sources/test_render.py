import asyncio
import json
import sys

import pytest

import tab2xml
from tab2xml.cli.app import main
from tab2xml.settings import Rules

HTML = {"Content-Type": "text/html"}
ROWS = [["Assam", "310"], ["Uva", "188"]]
APP = b"""<!doctype html><title>Teas</title>
<table><thead><tr><th>Tea<th>Stock</thead><tbody><tr><td colspan=2>Loading</tbody></table>
<script>
setTimeout(async () => {
  const rows = await (await fetch("data")).json();
  document.querySelector("tbody").innerHTML = rows.map(([tea, n]) => `<tr><td>${tea}<td class=n>${n}`).join("");
}, 300);
</script>"""
TABLE = "<table><thead><tr><th>Tea<th>Stock<tbody><tr><td>Assam<td>{}310<tr><td>Uva<td>188</table>"


def rendered(url, deadline=30.0, **options):
    rules = Rules({"sources": {"render": {"quiet": 0.2, "deadline": deadline}}})
    return tab2xml.read(url, render=True, rules=rules, **options)


@pytest.fixture
def app(server):
    try:
        rendered(server.url)
    except tab2xml.UsageError as error:
        pytest.skip(str(error))
    except tab2xml.InputError:
        server.requests.clear()
    server.pages = {"/": (200, HTML, APP), "/data": (200, {}, json.dumps(ROWS).encode())}
    return server


def test_a_table_that_a_script_builds_is_read_also_inside_an_event_loop(app):
    async def in_notebook():
        return rendered(f"{app.url}/?api_key=k")

    (table,) = asyncio.run(in_notebook())
    assert (table.rows, table.context.url) == (ROWS, f"{app.url}/")


def test_wait_for_waits_past_a_table_that_is_there_at_once(app):
    app.pages["/"] = (
        200,
        HTML,
        TABLE.format("").encode() + APP.replace(b"300", b"900").replace(b'"tbody"', b'"table+title+table tbody"'),
    )
    assert [table.rows for table in rendered(app.url, wait_for="td.n")] == [ROWS, ROWS]


@pytest.mark.parametrize(
    "page",
    [
        "<link rel=stylesheet href=/moved.css>" + TABLE.format("<i class=k>999</i>"),
        "<style></style><script>document.styleSheets[0].insertRule('.k{display:none}')</script>"
        + TABLE.format("<i class=k>9</i>"),
        TABLE.format("<noscript>999</noscript>"),
        "<div><template shadowrootmode=open><style>i{display:none}</style>" + TABLE.format("<i>9</i>") + "</template>",
    ],
    ids=["linked", "inserted", "noscript", "shadow"],
)
def test_only_what_is_shown_is_read(app, page):
    app.pages["/"] = (200, HTML, page.encode())
    app.pages["/moved.css"] = (302, {"Location": "/site.css"}, b"")
    app.pages["/site.css"] = (200, {"Content-Type": "text/css"}, b".k { display: none }")
    assert rendered(app.url)[0].rows == ROWS


def test_headers_go_only_to_the_named_host(app, servers):
    other = servers()
    other.pages["/data"] = (200, {"Access-Control-Allow-Origin": "*"}, app.pages["/data"][2])
    app.pages["/data"] = (302, {"Location": f"{other.url}/data"}, b"")
    app.pages["/"] = (200, HTML | {"Set-Cookie": "b=2"}, APP + f"<img src={other.url}/logo>".encode())
    (table,) = rendered(app.url.replace("//", "//me:pw@"), http_headers={"X-Key": "hush", "Cookie": "a=1"})

    def sent(server):
        return {
            (each.headers["X-Key"], each.headers["Authorization"], "a=1" in each.headers.get("Cookie", ""))
            for each in server.requests
        }

    assert (table.rows, sent(app), sent(other)) == (ROWS, {("hush", "Basic bWU6cHc=", True)}, {(None, None, False)})


@pytest.mark.parametrize(
    ("reply", "options", "message"),
    [
        ((404, HTML, b"Gone"), {}, "HTTP 404 Not Found"),
        ((200, HTML | {"Content-Length": 999}, TABLE.format("").encode()[:-9]), {}, "cut short"),
        ((200, HTML, APP), {"wait_for": "#never", "deadline": 2.0}, "timed out after 2 s, waiting for"),
        ((200, HTML, b"<script>while (true);</script>"), {"deadline": 1.0}, "timed out after 1 s"),
        ((200, HTML, APP), {"wait_for": "td["}, "is not a CSS selector"),
    ],
    ids=["status", "cut", "never", "endless", "selector"],
)
def test_a_failure_is_one_line(app, reply, options, message):
    app.pages["/"] = reply
    with pytest.raises(tab2xml.Tab2xmlError, match=message):
        rendered(app.url, **options)


def test_workers_render(app, capfd):
    assert main(["convert", f"{app.url}/?p=1", f"{app.url}/?p=2", "--render", "--to", "jsonl", "--jobs", "1"]) == 0
    assert [json.loads(line)["record"]["Stock"] for line in capfd.readouterr().out.splitlines()] == [310, 188] * 2


def test_a_missing_browser_or_extra_is_named(server, monkeypatch, capsys):
    monkeypatch.setenv("TAB2XML_BROWSER", "no-such-browser")
    assert main(["convert", server.url, "--render"]) == 2
    monkeypatch.setitem(sys.modules, "playwright", None)
    assert main(["convert", server.url, "--render"]) == 2
    browser, extra = capsys.readouterr().err.splitlines()
    assert "playwright install chromium" in browser and "the 'render' extra" in extra
