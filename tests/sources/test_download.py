import gzip
import io
import time
import zipfile
import zlib
from pathlib import Path

import pytest

import tab2xml
from tab2xml.cli.app import main
from tab2xml.model.document import Document, Options
from tab2xml.settings import Rules
from tab2xml.sources import load_if_changed
from tab2xml.sources.http import download

PAGE = b'<img src="/logo.png"><table><td>caf\xe9</table>'


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    waited = []
    monkeypatch.setattr(download, "sleep", waited.append)
    return waited


def test_a_page_comes_with_its_charset_and_last_address_and_nothing_else_is_fetched(server, loaded):
    headers = {"Content-Type": "text/html; charset=ISO-8859-1", "Content-Encoding": "gzip"}
    server.replies += [(302, {"Location": "/new"}, b""), (200, headers, gzip.compress(PAGE))]
    assert loaded(f"{server.url}/old") == [Document(f"{server.url}/old", PAGE, "windows-1252", f"{server.url}/new")]
    assert [request.path for request in server.requests] == ["/old", "/new"]


@pytest.mark.parametrize(
    ("content_type", "start", "cell", "text"),
    [
        ("text/html; charset=euc-jp", b"", b"\xad\xa1\xc5\xec", "①東"),
        ("text/html; charset=utf-8", b"", b"caf\xc3\xa9 \xff", "café \ufffd"),
        ("text/html; charset=iso-8859-1", b"<meta charset=utf-8>", b"\x80 5", "€ 5"),
        ("text/html; charset=iso-8859-1", b"\xef\xbb\xbf", b"caf\xc3\xa9", "café"),
        ("text/html; charset=none", b"<!--%b--><meta charset=iso-8859-2>" % (b" " * 2000), b"\xb1", "ą"),
        ("application/xhtml+xml", b'<?xml version="1.0" encoding="iso-8859-2"?>', b"\xb1", "ą"),
        ("application/xhtml+xml", b"<script/>", b"<![CDATA[a < b]]>", "a < b"),
    ],
)
def test_a_page_is_decoded_as_a_browser_does(server, content_type, start, cell, text):
    server.replies.append(
        (200, {"Content-Type": content_type}, b"%b<table><tr><td>%b</td></tr></table>" % (start, cell))
    )
    assert tab2xml.read(server.url, table=0, header_rows=0)[0].rows == [[text]]


def test_a_password_is_sent_but_never_shown(server, loaded):
    server.replies += [(302, {"Location": "/b"}, b""), (200, {}, PAGE)]
    (document,) = loaded(server.url.replace("//", "//me:secret@") + "/a")
    assert (document.source, document.url) == (f"{server.url}/a", f"{server.url}/b")
    assert [request.headers["Authorization"] for request in server.requests] == ["Basic bWU6c2VjcmV0"] * 2


def test_retries_honour_retry_after(server, loaded, waits):
    past = {"Retry-After": "Wed, 21 Oct 2015 07:28:00 GMT"}
    cut_short = (200, {"Content-Length": 999}, b"<p>half")
    server.replies += [(429, {"Retry-After": "7"}, b""), (503, past, b""), cut_short, (200, {}, PAGE)]
    assert loaded(server.url)[0].content == PAGE
    assert waits == [7, 0, 2]


@pytest.mark.parametrize(
    ("reply", "requests", "cause"),
    [
        ((404, {}, b""), 1, "HTTP 404 Not Found"),
        ((503, {}, b""), 4, "HTTP 503 Service Unavailable (attempts: 4)"),
        ((429, {"Retry-After": "3600"}, b""), 1, "HTTP 429 Too Many Requests; try again in 3600 s"),
        ((206, {}, PAGE), 1, "the server sent only a part of it (HTTP 206)"),
        ((200, {"Content-Range": "bytes 0-42/99"}, PAGE), 1, "the server sent only a part of it (HTTP 200)"),
        ((200, {}, b"\n"), 1, "it is empty"),
        ((200, {"Content-Encoding": "deflate"}, zlib.compress(PAGE)[:-9]), 1, "damaged zlib data: it is cut short"),
        ((302, {"Location": "/"}, b""), 11, "more than 10 redirects"),
        ((200, {}, b"x" * 2000), 1, "larger than the size limit of 1,000 bytes"),
        ((200, {"Content-Encoding": "gzip"}, gzip.compress(b"x" * 2000)), 1, "larger than the size limit"),
    ],
)
def test_failures_are_bounded_and_named(server, loaded, reply, requests, cause):
    server.replies.append(reply)
    assert loaded(server.url, max_bytes=1000)[0].startswith(f"{server.url}: {cause}")
    assert len(server.requests) == requests


def test_a_silent_server_times_out(server, loaded):
    server.replies.append(None)
    rules = Rules({"sources": {"http": {"silence": 0.1, "retries": 0}}})
    assert loaded(server.url, rules=rules) == [f"{server.url}: timed out: no answer for 0.1 s (attempts: 1)"]


def test_an_archive_can_be_fetched(server, loaded):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("a.html", PAGE)
    server.replies.append((200, {}, file.getvalue()))
    assert loaded(f"{server.url}/s.zip") == [Document(f"{server.url}/s.zip/a.html", PAGE)]


def test_an_unchanged_page_is_not_sent_again(server):
    server.replies += [(200, {"ETag": '"v1"'}, PAGE), (304, {}, b"")]
    document, conditions = load_if_changed(server.url, Options(), {})
    assert (document.content, conditions) == (PAGE, {"If-None-Match": '"v1"'})
    assert load_if_changed(server.url, Options(), conditions) == (None, conditions)
    assert server.requests[1].headers["If-None-Match"] == '"v1"'


@pytest.mark.parametrize(("path", "start"), [("a", b"X-Slow: "), ("a", b"\r\n<p>"), ("a.zip", b"\r\nPK")])
def test_what_trickles_in_is_ended_by_the_deadline(server, loaded, path, start):
    def trickle(connection):
        connection.write(b"HTTP/1.0 200 OK\r\n" + start)
        while True:
            time.sleep(0.01)
            connection.write(b"a")

    server.replies.append(trickle)
    rules = Rules({"sources": {"http": {"deadline": 0.2}}})
    assert loaded(f"{server.url}/{path}", rules=rules) == [f"{server.url}/{path}: timed out: not complete after 0.2 s"]


def test_headers_go_only_to_the_named_host(servers, loaded, monkeypatch):
    named, other = servers(), servers()
    named.replies += [(302, {"Location": "/b", "Set-Cookie": "b=2"}, b""), (302, {"Location": other.url}, b"")]
    other.replies.append((200, {}, PAGE))
    monkeypatch.setenv("KEY", "hush")
    loaded(
        named.url.replace("//", "//me:pw@"), http_headers=["X-Key: $KEY ${KEY}", "Cookie: a=s1$o1", "User-Agent: Mine"]
    )
    names = ("X-Key", "Cookie", "User-Agent", "Authorization")
    assert [list(map(each.headers.get, names)) for each in named.requests + other.requests] == [
        ["hush hush", "a=s1$o1", "Mine", "Basic bWU6cHc="],
        ["hush hush", "a=s1$o1; b=2", "Mine", "Basic bWU6cHc="],
        [None, None, "tab2xml", None],
    ]


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ("Bearer hush", "-H takes 'Name: value'"),
        ("X-Key: hush\r\nHost: b", "the value of the header X-Key must be one line of ASCII"),
        ("X-Key: ${NO_SUCH_KEY}", "-H needs the environment variable NO_SUCH_KEY, which is not set"),
    ],
)
def test_a_bad_header_is_refused_without_being_shown(server, capsys, header, message):
    assert main(["convert", server.url, "-H", header]) == 2
    assert (capsys.readouterr().err, server.requests) == (f"tab2xml: {message}\n", [])


def test_no_secret_is_written_anywhere(server, capfd):
    link = '<a href="?page=2&amp;api_key=hush-one">Assam</a>'
    page = (
        f'<table><thead><tr><th>Tea<th>Stock<tbody><tr><td>{link}<td>310<tr><td><a href="#uva">Uva</a><td>188</table>'
    )
    server.pages = {"/a": (302, {"Location": "/b?X-Amz-Signature=hush-two&v=1"}, b""), "/b": (200, {}, page.encode())}
    sources = [
        f"{server.url}/a?year=2024&api_key=hush-one",
        f"{server.url}/gone?token=hush-three",
        "-H",
        "X-Key: hush-4",
    ]
    assert main(["convert", *sources, "-o", "out", "--to", "xml", "--to", "json"]) == 1
    assert main(["inspect", *sources, "--html", "report.html"]) == main(["index", "a.lake", *sources]) == 1
    written = b"".join(bytes(path) + path.read_bytes() for path in Path().rglob("*") if path.is_file())
    written += "".join(capfd.readouterr()).encode()
    assert b"a_year=2024.xml" in written and b"/b?v=1#uva" in written and b"hush" not in written
    assert ("/a?year=2024&api_key=hush-one", "hush-4") in [
        (each.path, each.headers["X-Key"]) for each in server.requests
    ]
