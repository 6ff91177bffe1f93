"""A child process that answers for one document at a time, so that a crash or a hang costs just that one.

`concurrent.futures` gives up on a whole pool when one process dies, and cannot stop a single task.
`multiprocessing` would run the caller's script again, and a Dask worker may not use it at all.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from typing import Any, Generic, NamedTuple

import cloudpickle

from tab2xml.batch.plan import Item, Plan, Result, attempt
from tab2xml.batch.watchdog import Watchdog
from tab2xml.model.errors import UsageError

# Ctrl-C reaches the whole process group; the parent alone acts on it. Imports leave no garbage to look for.
BOOTSTRAP = (
    "import gc, signal, sys; gc.disable(); signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[1:]; "
    "from tab2xml.batch.worker import serve; serve()"
)
GRACE_SECONDS = 2


class PickledPlan(Generic[Item, Result]):
    """A plan, pickled once for all the documents that it is for."""

    def __init__(self, plan: Plan[Item, Result], timeout: float) -> None:
        self.plan = plan
        self.timeout = timeout
        self.pickled: bytes = cloudpickle.dumps(plan)


class WrongUsage(NamedTuple):
    error: UsageError


class Worker:
    """The parent's end. The process starts on first use, and again after it has been lost."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._plan = b""
        self._stopped = False
        self._lock = threading.Lock()

    def perform(self, order: PickledPlan[Item, Result], items: Iterable[Item]) -> Iterator[Result]:
        """A result for each item. They are sent together, so that the process need not wait between them."""
        waiting = deque(items)
        while waiting:
            yield from self._until_lost(order, waiting)

    def _until_lost(self, order: PickledPlan[Item, Result], waiting: deque[Item]) -> Iterator[Result]:
        process = self.start()
        watchdog = Watchdog(order.timeout, process.kill)
        try:
            if self._plan != order.pickled:
                _send(process, order.pickled)
                _receive(process)
                self._plan = order.pickled
            is_in_time = watchdog.restart()
            watchdog.start()
            _send(process, list(waiting))
            while waiting and is_in_time:
                result: Result = _receive(process)
                is_in_time = watchdog.restart()
                waiting.popleft()
                yield result
        except (EOFError, OSError, pickle.UnpicklingError):
            is_late = watchdog.has_fired
            status = _reap(process)
            cause = f"timed out after {order.timeout:g} s (--timeout)" if is_late else _death(status)
            yield order.plan.failed(waiting.popleft(), cause)
        finally:
            watchdog.cancel()
        if watchdog.has_fired:
            process.wait()

    def stop(self) -> None:
        """End the process for good, from any thread. A file that it is writing is removed."""
        with self._lock:
            self._stopped = True
        if self._process:
            self._process.terminate()

    def close(self) -> None:
        if self._process:
            _reap(self._process)

    def start(self) -> "subprocess.Popen[bytes]":
        """The process, which is started unless it is running."""
        with self._lock:
            if self._stopped:
                raise RuntimeError("the worker has been stopped")
            if self._process is None or self._process.poll() is not None:
                self.close()
                command = [sys.executable, "-P", "-c", BOOTSTRAP, *map(str, sys.path)]
                self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
                self._plan = b""
            return self._process


def _send(process: "subprocess.Popen[bytes]", message: object) -> None:
    assert process.stdin
    process.stdin.write(pickle.dumps(message))
    process.stdin.flush()


def _receive(process: "subprocess.Popen[bytes]") -> Any:
    assert process.stdout
    reply = pickle.load(process.stdout)
    if isinstance(reply, WrongUsage):
        raise reply.error
    return reply


def _reap(process: "subprocess.Popen[bytes]") -> int:
    with suppress(subprocess.TimeoutExpired):
        process.wait(GRACE_SECONDS)
    process.kill()
    for pipe in filter(None, (process.stdin, process.stdout)):
        with suppress(OSError):
            pipe.close()
    return process.wait()


def _death(status: int) -> str:
    how = f"signal {-status}" if status < 0 else f"exit status {status}"
    return f"its worker died ({how})"


def serve() -> None:
    """The child's end: answer each message until the parent is gone."""
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    import_module("tab2xml.pipeline")
    gc.freeze()
    gc.set_threshold(10_000)
    gc.enable()

    def reply(answer: object) -> None:
        replies.write(cloudpickle.dumps(answer))
        replies.flush()

    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError), replies:
        while True:
            message = pickle.load(sys.stdin.buffer)
            try:
                if isinstance(message, bytes):
                    plan = pickle.loads(message)
                    reply(None)
                else:
                    for item in message:
                        reply(attempt(plan, item))
            except UsageError as error:
                reply(WrongUsage(error))
