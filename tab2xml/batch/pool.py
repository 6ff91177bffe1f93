"""Documents over local worker processes, in order and in bounded memory."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import LifoQueue
from typing import Generic

from tab2xml.batch.plan import Item, Plan, Result
from tab2xml.batch.worker import PickledPlan, Worker
from tab2xml.sources.source import URL, Source

# How far the others may run ahead of one slow document, for each worker.
AHEAD_DOCUMENTS = 128
AHEAD_BYTES = 16 * 2**20
# Handing a page over costs as much as converting a small one, so small ones travel together.
GROUP_DOCUMENTS = 32
GROUP_BYTES = 256 * 2**10


class _Task(Generic[Result]):
    def __init__(self, future: Future[None], results: list[Result], pages: list[Item]) -> None:
        self.future, self._results = future, results
        self.documents = len(pages)
        self.held_bytes = sum(len(page.content or b"") for page in pages)

    def results(self) -> Iterator[Result]:
        """What was done, then the error that ended the task, if one did."""
        error = self.future.exception()
        yield from self._results
        if error:
            raise error


def in_processes(
    plan: Plan[Item, Result], pages: Iterable[Item], jobs: int, timeout: float, started: Sequence[Worker] = ()
) -> Iterator[Result]:
    order = PickledPlan(plan, timeout)
    workers = [*(Worker() for _ in range(jobs - len(started))), *started]
    idle: LifoQueue[Worker] = LifoQueue()
    for worker in workers:
        idle.put(worker)

    def perform(group: list[Item], results: list[Result]) -> None:
        worker = idle.get()
        try:
            results += worker.perform(order, group)
        finally:
            idle.put(worker)

    threads = ThreadPoolExecutor(jobs)
    pending: deque[_Task[Result]] = deque()
    documents = held = 0
    try:
        for group in _groups(pages, jobs):
            results: list[Result] = []
            pending.append(_Task(threads.submit(perform, group, results), results, group))
            documents, held = documents + len(group), held + pending[-1].held_bytes
            while pending and (pending[0].future.done() or _is_full(documents, held, jobs)):
                task = pending.popleft()
                documents, held = documents - task.documents, held - task.held_bytes
                yield from task.results()
        while pending:
            yield from pending.popleft().results()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.stop()
        for worker in workers:
            worker.close()
        threads.shutdown()


def _is_full(documents: int, size: int, jobs: int) -> bool:
    return documents >= jobs * AHEAD_DOCUMENTS or (documents > jobs and size >= jobs * AHEAD_BYTES)


def _groups(pages: Iterable[Item], jobs: int) -> Iterator[list[Item]]:
    """Runs of small pages. They start short and grow with the batch, so that no worker is left with the bulk of it."""
    group: list[Item] = []
    size = 0
    for seen, page in enumerate(pages):
        group.append(page)
        size += _size(page)
        if size >= GROUP_BYTES or len(group) >= min(GROUP_DOCUMENTS, seen // (4 * jobs)):
            yield group
            group, size = [], 0
    if group:
        yield group


def _size(page: Source) -> int:
    """A page that must be fetched counts as large."""
    if page.content is not None:
        return len(page.content)
    if page.location and not URL.match(page.location):
        with suppress(OSError, ValueError):
            return Path(page.location).stat().st_size
    return GROUP_BYTES
