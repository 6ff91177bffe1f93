import threading
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from tab2xml.model.document import Options
from tab2xml.model.errors import InputError
from tab2xml.sources import find_sources, load, unpack


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def write(tmp_path):
    def write(name, content=b"<html>"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
        return name

    return write


@pytest.fixture
def loaded():
    """Each document of a source, or the message that it was refused with."""

    def loaded(spec, **keywords):
        options, results = Options(**keywords), []
        for source in find_sources(spec):
            for page in unpack(source, options):
                try:
                    results.append(load(page, options))
                except InputError as error:
                    results.append(str(error))
        return results

    return loaded


@pytest.fixture
def servers(monkeypatch):
    """Starts a loopback server that gives `replies` in turn, the last for ever, or else the reply in `pages`.

    A reply is status, headers and body; None for silence; or a function that writes to the connection.
    """
    over = threading.Event()
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def start():
        state = SimpleNamespace(replies=[], pages={}, requests=[])

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                state.requests.append(self)
                reply = state.pages.get(self.path.partition("?")[0], (404, {}, b"Not here"))
                if state.replies:
                    reply = state.replies.pop(0) if state.replies[1:] else state.replies[0]
                if reply is None:
                    over.wait()
                elif callable(reply):
                    with suppress(OSError):
                        reply(self.wfile)
                else:
                    status, headers, body = reply
                    self.send_response(status)
                    for name, value in ({"Content-Length": len(body)} | headers).items():
                        self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(body)

            def log_message(self, *_):
                pass

        listening = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=listening.serve_forever, args=[0.01]).start()
        stack.callback(listening.shutdown)
        state.url = f"http://127.0.0.1:{listening.server_port}"
        return state

    with ExitStack() as stack:
        yield start
        over.set()


@pytest.fixture
def server(servers):
    return servers()
