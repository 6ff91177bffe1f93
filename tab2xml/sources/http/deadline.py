"""Ends a download that takes too long, however slowly its headers or body trickle in."""

import socket
import threading
from collections.abc import Mapping
from contextlib import suppress
from time import monotonic
from typing import Any


class Deadline(threading.Thread):
    """httpx limits each wait but not their sum, so this thread shuts the connections down when the time is up."""

    def __init__(self, seconds: float) -> None:
        super().__init__(daemon=True)
        self.end = monotonic() + seconds
        """May be moved to a later time."""
        self.has_passed = False
        self._sockets: list[socket.socket] = []
        self._closed = threading.Event()
        self._lock = threading.Lock()
        self.start()

    @property
    def remaining(self) -> float:
        return max(0.0, self.end - monotonic())

    def trace(self, event: str, about: Mapping[str, Any]) -> None:
        """For the `trace` extension of httpx, which reports each new connection."""
        if event.endswith("connect_tcp.complete"):
            with self._lock:
                # A duplicate, since TLS takes the socket object over.
                self._sockets.append(about["return_value"].get_extra_info("socket").dup())
            if self.has_passed:
                self._shut_down()

    def run(self) -> None:
        while not self._closed.wait(self.remaining):
            if not self.remaining:
                self.has_passed = True
                self._shut_down()
                return

    def close(self) -> None:
        self._closed.set()
        with self._lock:
            for connection in self._sockets:
                connection.close()

    def _shut_down(self) -> None:
        with self._lock:
            for connection in self._sockets:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)
