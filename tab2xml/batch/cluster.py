"""Documents over a Dask cluster. Workers get paths, and read and write the files themselves."""

import threading
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import Any

from tab2xml.batch.plan import Item, Plan, Result
from tab2xml.batch.worker import PickledPlan, Worker
from tab2xml.model.errors import MissingExtraError, Tab2xmlError, UsageError

# A task costs the scheduler about a millisecond, so single pages travel in groups.
PAGES_A_TASK = 16
TASKS_A_THREAD, LEAST_TASKS = 4, 64
CONNECT_SECONDS, FIRST_WORKER_SECONDS = 10, 60

_thread = threading.local()


def on_cluster(plan: Plan[Item, Result], items: Iterable[Item], address: str, timeout: float) -> Iterator[Result]:
    """Dask runs the tasks of a lost worker again, and writing the same bytes again is harmless."""
    order = PickledPlan(plan, timeout)
    with _connect(address) as client:
        ahead = max(LEAST_TASKS, TASKS_A_THREAD * sum(client.nthreads().values()))
        pending: deque[tuple[Any, list[Item]]] = deque()
        for task in _tasks(items):
            pending.append((client.submit(_perform, order, task, pure=False), task))
            if len(pending) >= ahead:
                yield from _results(plan, *pending.popleft())
        while pending:
            yield from _results(plan, *pending.popleft())


def _connect(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise MissingExtraError("--scheduler", "cluster") from None
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UsageError(f"--scheduler {address}: no Dask scheduler answers there ({error})") from None
    try:
        client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)
    except TimeoutError:
        client.close()
        raise Tab2xmlError(f"the scheduler has no workers; start one with: dask worker {address}") from None
    return client


def _tasks(items: Iterable[Item]) -> Iterator[list[Item]]:
    for are_archives, group in groupby(items, lambda item: item.is_archive):
        while task := list(islice(group, 1 if are_archives else PAGES_A_TASK)):
            yield task


def _results(plan: Plan[Item, Result], future: Any, task: list[Item]) -> list[Result]:
    from concurrent.futures import CancelledError

    from distributed import KilledWorker

    try:
        results: list[Result] = future.result()
    except KilledWorker:
        return [plan.failed(item, "every cluster worker that took it died") for item in task]
    except CancelledError:
        raise Tab2xmlError("the scheduler was lost; run again with --resume to finish") from None
    return results


def _perform(order: PickledPlan[Item, Result], task: list[Item]) -> list[Result]:
    """Each Dask thread keeps a child process: a thread could not be stopped, and would share one core."""
    if not hasattr(_thread, "worker"):
        _thread.worker = Worker()
    worker: Worker = _thread.worker
    return [result for item in task for page in order.plan.expand(item) for result in worker.perform(order, [page])]
