"""Carries out a plan in this process, in local workers or on a cluster."""

import os
from collections.abc import Generator, Iterable
from itertools import chain, islice

from tab2xml.batch.plan import DEFAULT_TIMEOUT, Item, Plan, Result, Workers, attempt
from tab2xml.sources.opening import detached


def run(plan: Plan[Item, Result], items: Iterable[Item], workers: Workers) -> Generator[Result, None, None]:
    """A result for each page of `items`, in their order."""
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

    yield from in_processes(plan, chain(first, pages), workers.jobs or _cores(), timeout)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
