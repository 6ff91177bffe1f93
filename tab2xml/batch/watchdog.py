"""Acts when something has taken too long."""

import threading
from collections.abc import Callable
from time import monotonic


class Watchdog(threading.Thread):
    """Like `threading.Timer`, but it can be restarted, so that one thread times a whole run of documents."""

    def __init__(self, seconds: float, act: Callable[[], object]) -> None:
        super().__init__(daemon=True)
        self._seconds, self._act = seconds, act
        self._deadline = monotonic() + seconds
        self._cancelled = threading.Event()
        self._lock = threading.Lock()
        self.has_fired = False

    def run(self) -> None:
        while not self.has_fired and not self._cancelled.wait(self._deadline - monotonic()):
            with self._lock:
                if monotonic() >= self._deadline:
                    self.has_fired = True
                    self._act()

    def restart(self) -> bool:
        """Start the time afresh. False if it is too late for that."""
        with self._lock:
            self._deadline = monotonic() + self._seconds
            return not self.has_fired

    def cancel(self) -> None:
        self._cancelled.set()
