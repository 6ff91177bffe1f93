import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import NamedTuple

import pytest


class Listener(NamedTuple):
    url: str
    requests: list[str]


@pytest.fixture
def listener() -> Iterator[Listener]:
    """A loopback server that records what is asked of it."""
    requests: list[str] = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            requests.append(self.path)
            self.send_error(404)

        def log_message(self, *_: object) -> None:
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield Listener(f"http://127.0.0.1:{server.server_port}", requests)
        server.shutdown()
