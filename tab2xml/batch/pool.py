"""Documents over local worker processes, in order and in bounded memory."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from queue import LifoQueue

from tab2xml.batch.plan import Item, Plan, Result
from tab2xml.batch.worker import Order, Worker

# How far the others may run ahead of one slow document, for each worker.
AHEAD_DOCUMENTS = 128
AHEAD_BYTES = 16 * 2**20


def in_processes(plan: Plan[Item, Result], pages: Iterable[Item], jobs: int, timeout: float) -> Iterator[Result]:
    order = Order(plan, timeout)
    workers = [Worker() for _ in range(jobs)]
    idle: LifoQueue[Worker] = LifoQueue()
    for worker in workers:
        idle.put(worker)

    def perform(page: Item) -> Result:
        worker = idle.get()
        try:
            return worker.perform(order, page)
        finally:
            idle.put(worker)

    threads = ThreadPoolExecutor(jobs)
    pending: deque[tuple[Future[Result], int]] = deque()
    held = 0
    try:
        for page in pages:
            pending.append((threads.submit(perform, page), len(page.content or b"")))
            held += pending[-1][1]
            while pending and (pending[0][0].done() or _is_full(len(pending), held, jobs)):
                future, size = pending.popleft()
                held -= size
                yield future.result()
        while pending:
            yield pending.popleft()[0].result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.stop()
        for worker in workers:
            worker.close()
        threads.shutdown()


def _is_full(documents: int, size: int, jobs: int) -> bool:
    return documents >= jobs * AHEAD_DOCUMENTS or (documents > jobs and size >= jobs * AHEAD_BYTES)
