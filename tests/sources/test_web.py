import gzip
import io
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from tab2xml.model.document import Document, Options
from tab2xml.settings import Rules
from tab2xml.sources import load_if_changed, web

PAGE = b'<img src="/logo.png"><table><td>caf\xe9</table>'


@pytest.fixture
def server(monkeypatch):
    """A loopback server that gives `replies` in turn, the last one for ever. A reply of None is silence."""
    state = SimpleNamespace(replies=[], requests=[], waits=[])
    over = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.requests.append(self)
            reply = state.replies.pop(0) if state.replies[1:] else state.replies[0]
            if reply is None:
                over.wait()
                return
            status, headers, body = reply
            self.send_response(status)
            for name, value in ({"Content-Length": len(body)} | headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(web, "sleep", state.waits.append)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as listening:
        threading.Thread(target=listening.serve_forever, args=[0.01]).start()
        state.url = f"http://127.0.0.1:{listening.server_port}"
        yield state
        over.set()
        listening.shutdown()


def test_a_page_comes_with_its_charset_and_last_address_and_nothing_else_is_fetched(server, loaded):
    headers = {"Content-Type": "text/html; charset=ISO-8859-1", "Content-Encoding": "gzip"}
    server.replies += [(302, {"Location": "/new"}, b""), (200, headers, gzip.compress(PAGE))]
    assert loaded(f"{server.url}/old") == [Document(f"{server.url}/old", PAGE, "cp1252", f"{server.url}/new")]
    assert [request.path for request in server.requests] == ["/old", "/new"]


@pytest.mark.parametrize(("charset", "body"), [("none", PAGE), ("iso-8859-1", b"\xef\xbb\xbf<p>")])
def test_an_unknown_or_overruled_charset_is_dropped(server, loaded, charset, body):
    server.replies.append((200, {"Content-Type": f"text/html; charset={charset}"}, body))
    assert loaded(server.url)[0].encoding is None


def test_a_password_is_sent_but_never_shown(server, loaded):
    server.replies += [(302, {"Location": "/b"}, b""), (200, {}, PAGE)]
    (document,) = loaded(server.url.replace("//", "//me:secret@") + "/a")
    assert (document.source, document.url) == (f"{server.url}/a", f"{server.url}/b")
    assert [request.headers["Authorization"] for request in server.requests] == ["Basic bWU6c2VjcmV0"] * 2


def test_retries_honour_retry_after(server, loaded):
    past = {"Retry-After": "Wed, 21 Oct 2015 07:28:00 GMT"}
    cut_short = (200, {"Content-Length": 999}, b"<p>half")
    server.replies += [(429, {"Retry-After": "7"}, b""), (503, past, b""), cut_short, (200, {}, PAGE)]
    assert loaded(server.url)[0].content == PAGE
    assert server.waits == [7, 0, 2]


@pytest.mark.parametrize(
    ("reply", "requests", "cause"),
    [
        ((404, {}, b""), 1, "HTTP 404 Not Found"),
        ((503, {}, b""), 4, "HTTP 503 Service Unavailable (attempts: 4)"),
        ((429, {"Retry-After": "3600"}, b""), 1, "HTTP 429 Too Many Requests; try again in 3600 s"),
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
