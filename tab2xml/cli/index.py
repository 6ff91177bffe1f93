"""`tab2xml index`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Annotated

import typer

from tab2xml.batch.documents import Failure
from tab2xml.batch.plan import Workers
from tab2xml.cli.console import complain, counted, say
from tab2xml.cli.lake_options import LakeFile
from tab2xml.cli.options import keywords, shared_flags
from tab2xml.cli.progress import progress_bar
from tab2xml.model.document import Options
from tab2xml.model.errors import UsageError
from tab2xml.octopus.lake import Lake


@shared_flags
def index(
    path: LakeFile,
    options: Options,
    workers: Workers,
    sources: Annotated[
        list[str] | None, typer.Argument(metavar="SOURCE...", help="What convert takes, and its JSON files.")
    ] = None,
    model: Annotated[
        str | None,
        typer.Option(metavar="NAME|FOLDER", help="Search by meaning too, with this embedding model in ONNX form."),
    ] = None,
    prune: Annotated[
        bool, typer.Option("--prune", help="Remove the tables of deleted files, and of pages that have none now.")
    ] = False,
) -> None:
    """Put the data tables of pages, or of 'convert --to json' files, into a lake to search.

    LAKE is created or added to. A page that has changed replaces its tables; one that has not is skipped.

    \b
    Examples:
      tab2xml index tables.lake pages/ crawl.warc.gz
      tab2xml index tables.lake --model Xenova/all-MiniLM-L6-v2
    """
    if not sources and model is None:
        raise UsageError("name a SOURCE to index, or a --model for the tables that the lake has")
    sources = sources or []
    reported: set[Failure] = set()
    with Lake(path, rules=options.rules, warn=say) as lake, ExitStack() as bars:
        if not sources:
            len(lake)  # Without sources, a missing lake is a mistyped name.
        advance = bars.enter_context(progress_bar(sources))
        show_vectors = None

        def watch(failure: Failure | None) -> None:
            advance()
            if failure:
                reported.add(failure)
                complain(failure)

        def watch_vectors(done: int, total: int) -> None:
            nonlocal show_vectors
            if show_vectors is None:
                bars.close()
                show_vectors = bars.enter_context(_vector_progress(total))
            show_vectors(done)

        done = lake.index(
            sources,
            model=model,
            prune=prune,
            workers=workers,
            watch=watch,
            watch_vectors=watch_vectors,
            **keywords(options),
        )
        total = len(lake)
    for failure in done.failures:
        if failure not in reported:
            complain(failure)
    counts = {"changed": done.replaced, "unchanged": done.unchanged, "failed": len(done.failures)}
    parts = [f"{counted(done.tables, 'table')} from {counted(done.added + done.replaced, 'document')}"]
    parts += [f"{count:,} {state}" for state, count in counts.items() if count]
    if done.deleted:
        parts.append(counted(done.deleted, "deleted file") + (" removed" if prune else " kept (--prune removes them)"))
    if done.embedded:
        parts.append(f"{counted(done.embedded, 'table')} embedded")
    say("; ".join([*parts, f"the lake holds {counted(total, 'table')}"]))
    raise typer.Exit(1 if done.failures else 0)


@contextmanager
def _vector_progress(total: int) -> Iterator[Callable[[int], None]]:
    """Gives the function to call with the number of embedded tables. Only a terminal gets a bar."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (BarColumn(), MofNCompleteColumn(), "tables embedded", TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("", total=total)
        yield lambda done: bar.update(task, completed=done)
