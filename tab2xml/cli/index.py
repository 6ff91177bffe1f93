"""`tab2xml index`."""

from typing import Annotated

import typer

from tab2xml.batch.documents import Failure
from tab2xml.batch.plan import Workers
from tab2xml.cli.console import complain, counted, say
from tab2xml.cli.lake_options import LakeFile, keywords
from tab2xml.cli.options import Sources, shared_flags
from tab2xml.cli.progress import progress_bar
from tab2xml.model.document import Options
from tab2xml.octopus.lake import Lake


@shared_flags
def index(
    path: LakeFile,
    sources: Sources,
    options: Options,
    workers: Workers,
    prune: Annotated[bool, typer.Option("--prune", help="Remove the tables of files gone from these folders.")] = False,
) -> None:
    """Put the data tables of pages, or of 'convert --to json' files, into a lake to search.

    LAKE is created or added to. A page that has changed replaces its tables; one that has not is skipped.

    \b
    Example:
      tab2xml index tables.lake pages/ crawl.warc.gz
    """
    with Lake(path, rules=options.rules) as lake, progress_bar(sources) as advance:

        def watch(failure: Failure | None) -> None:
            advance()
            if failure:
                complain(failure)

        done = lake.index(sources, prune=prune, workers=workers, watch=watch, **keywords(options))
        total = len(lake)
    counts = {"changed": done.replaced, "unchanged": done.unchanged, "failed": len(done.failures)}
    parts = [f"{counted(done.tables, 'table')} from {counted(done.added + done.replaced, 'document')}"]
    parts += [f"{count:,} {state}" for state, count in counts.items() if count]
    if done.deleted:
        parts.append(counted(done.deleted, "deleted file") + (" removed" if prune else " kept (--prune removes them)"))
    say("; ".join([*parts, f"the lake holds {counted(total, 'table')}"]))
    raise typer.Exit(1 if done.failures else 0)
