"""Watches a run over many documents: a bar on a terminal, and a line for each failure."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from tab2xml.batch.outcome import Failure
from tab2xml.cli.console import complain
from tab2xml.sources.find import find_sources, names_many
from tab2xml.sources.source import URL

Result = TypeVar("Result")


@contextmanager
def progress_bar(sources: Sequence[str], *, uses_stdout: bool = False) -> Iterator[Callable[[], None]]:
    """Gives the function to call after each document. The bar stays away from data on the same screen."""
    is_batch = len(sources) > 1 or any(map(names_many, sources))
    if not is_batch or not sys.stderr.isatty() or (uses_stdout and sys.stdout.isatty()):
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (BarColumn(), MofNCompleteColumn(), "documents", TimeRemainingColumn())
    console = Console(stderr=True, soft_wrap=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False, refresh_per_second=4) as bar:
        task = bar.add_task("", total=_total(sources))
        yield lambda: bar.advance(task)


def _total(sources: Sequence[str]) -> int | None:
    """Unknown where counting would mean reading."""
    if any(map(URL.match, sources)):
        return None
    total = 0
    for source in find_sources(sources):
        if source.is_archive:
            return None
        total += 1
    return total


class Watch:
    """Passes on the results of `map_documents`, and reports and counts the failures."""

    def __init__(self, sources: Sequence[str], *, uses_stdout: bool = False) -> None:
        self._sources = sources
        self._uses_stdout = uses_stdout
        self.done = 0
        self.failures: list[Failure] = []

    def __call__(self, results: Iterable[Result | Failure]) -> Iterator[Result]:
        with progress_bar(self._sources, uses_stdout=self._uses_stdout) as advance:
            for result in results:
                advance()
                if isinstance(result, Failure):
                    self.failures.append(result)
                    complain(result)
                else:
                    self.done += 1
                    yield result

    @property
    def failed(self) -> int:
        return len(self.failures)

    @property
    def status(self) -> int:
        """The exit status: 1 if some input failed."""
        return int(self.failed > 0)
