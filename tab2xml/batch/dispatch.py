"""Carries out a plan in this process, in local workers or on a cluster."""

import os
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack
from itertools import chain, islice
from typing import TYPE_CHECKING

from tab2xml.batch.plan import DEFAULT_TIMEOUT, Item, Plan, Result, Workers, attempt
from tab2xml.sources.opening import detached

if TYPE_CHECKING:
    from tab2xml.batch.worker import Worker


def head_start(items: Iterable[Item], workers: Workers, stack: ExitStack) -> "tuple[Iterator[Item], list[Worker]]":
    """The same items, and local workers for them that load their code while the caller prepares the plan."""
    rest = iter(items)
    first = [] if workers.scheduler else list(islice(rest, _jobs(workers) + 1))
    if len(first) < 2:
        return chain(first, rest), []
    from tab2xml.batch.worker import Worker

    started = [Worker() for _ in first[: _jobs(workers)]]
    for worker in started:
        stack.callback(worker.close)
        stack.callback(worker.stop)
        worker.start()
    return chain(first, rest), started


def run(
    plan: Plan[Item, Result], items: Iterable[Item], workers: Workers, started: "Sequence[Worker]" = ()
) -> Generator[Result, None, None]:
    """A result for each page of `items`, in their order. `started` are the workers of a `head_start`."""
    items = (detached(item, plan.options) for item in items)
    timeout = workers.timeout or DEFAULT_TIMEOUT
    if workers.scheduler:
        from tab2xml.batch.cluster import on_cluster

        yield from on_cluster(plan, items, workers.scheduler, timeout)
        return
    pages = chain.from_iterable(map(plan.expand, items))
    first = list(islice(pages, 2))
    if len(first) < 2 and workers.timeout is None:
        yield from (attempt(plan, page) for page in first)
        return
    from tab2xml.batch.pool import in_processes

    yield from in_processes(plan, chain(first, pages), _jobs(workers), timeout, started)


def _jobs(workers: Workers) -> int:
    if workers.jobs:
        return workers.jobs
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
