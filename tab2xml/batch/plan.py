"""What to do with each document, and where to do it."""

import os
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Protocol, TypeVar

from tab2xml.model.document import Options
from tab2xml.model.errors import UsageError, describe
from tab2xml.settings import load_rules
from tab2xml.sources.archives import detached
from tab2xml.sources.source import Source

DEFAULT_TIMEOUT = 600
Item = TypeVar("Item", bound=Source)
Result = TypeVar("Result")
Result_co = TypeVar("Result_co", covariant=True)


@dataclass(frozen=True, slots=True)
class Workers:
    """The command line's options for where the work runs."""

    jobs: int | None = None
    """Local worker processes; by default one for each core that this process may use."""
    timeout: float | None = None
    """Seconds that one document may take. By default 600 in a batch, and no limit for a single document."""
    scheduler: str | None = None
    """The address of a Dask scheduler."""

    def __post_init__(self) -> None:
        if self.jobs is not None and self.jobs < 1:
            raise UsageError(f"--jobs takes 1 or more, not {self.jobs}")
        if self.timeout is not None and not 0 < self.timeout < 10**6:
            raise UsageError(f"--timeout takes seconds above 0 and below a million, not {self.timeout:g}")


class Plan(Protocol[Item, Result_co]):
    """Picklable work. No method raises for a document's own fault."""

    @property
    def options(self) -> Options: ...

    def expand(self, item: Item) -> Iterator[Item]:
        """An archive's pages, or the page itself."""

    def perform(self, item: Item) -> Result_co: ...

    def failed(self, item: Item, cause: str) -> Result_co: ...


def portable(options: Options) -> Options:
    """`options` with the rules file read, so that a worker need not find it."""
    return replace(options, rules=load_rules(options.rules))


def attempt(plan: Plan[Item, Result], item: Item) -> Result:
    """Whatever goes wrong costs this document alone, but for wrong usage, which would fail them all."""
    try:
        return plan.perform(item)
    except UsageError:
        raise
    except Exception as error:
        if os.environ.get("TAB2XML_TRACEBACK"):
            import traceback

            traceback.print_exc()
        return plan.failed(item, describe(error).removeprefix(f"{item.label}: "))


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
