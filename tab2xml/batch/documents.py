"""One function over the documents of many sources."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic

from tab2xml.batch.dispatch import run
from tab2xml.batch.outcome import Failure
from tab2xml.batch.plan import Result, Workers, portable
from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError
from tab2xml.settings import load_rules
from tab2xml.sources import Source, Specs, find_sources, load, unpack

__all__ = ["Failure", "map_documents"]


@dataclass(frozen=True)
class _FunctionPlan(Generic[Result]):
    function: Callable[[Document, Options], Result]
    options: Options
    also: tuple[str, ...]

    def expand(self, item: Source) -> Iterator[Source]:
        return unpack(item, self.options, self.also)

    def perform(self, item: Source) -> Result | Failure:
        return self.function(load(item, self.options), self.options)

    def failed(self, item: Source, cause: str) -> Result | Failure:
        return Failure(item.label, cause)


def map_documents(
    function: Callable[[Document, Options], Result],
    sources: Specs,
    options: Options | None = None,
    workers: Workers | None = None,
    *,
    also: tuple[str, ...] = (),
) -> Iterator[Result | Failure]:
    """`function(document, options)` for each document, on all cores, in the order of the sources.

    A document that cannot be read, raises, hangs or kills its worker gives a `Failure`; a `UsageError` ends the run.
    Results cross between processes, so return little: bytes or `Table`s, not a `Page`. A single document is
    handled in this process. Folders and archives also give their files that end in one of `also`.
    """
    plan = _FunctionPlan(function, portable(options or Options()), also)
    return run(plan, find_sources(sources, also, load_rules(plan.options.rules)), workers or Workers())


def raising(results: Iterable[Result | Failure]) -> Iterator[Result]:
    """The results of `map_documents`, up to the first failure, which is raised."""
    for result in results:
        if isinstance(result, Failure):
            raise InputError(str(result))
        yield result
