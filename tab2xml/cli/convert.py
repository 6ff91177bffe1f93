"""`tab2xml convert`."""

from typing import Annotated, Any

import typer

from tab2xml.batch import convert as library
from tab2xml.batch.outcome import Outcome, Summary
from tab2xml.batch.plan import Workers
from tab2xml.cli.console import check_stdout_takes, complain, counted, emit, say
from tab2xml.cli.options import Formats, Out, Sources, keywords, shared_flags
from tab2xml.cli.progress import progress_bar
from tab2xml.model.document import Options
from tab2xml.output.formats import OutputOptions

NAMED_FAILURES = 5


@shared_flags
def convert(
    sources: Sources,
    options: Options,
    output: OutputOptions,
    workers: Workers,
    out: Out = None,
    to: Formats = None,
    merge: Annotated[bool, typer.Option("--merge", help="Unite like tables in one data set.")] = False,
    into: Annotated[
        str | None, typer.Option(metavar="TARGET", help="Deliver into this XSD, or by this mapping file (.toml).")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Skip what is done with this content and options.")] = False,
    manifest: Annotated[
        str | None, typer.Option(metavar="FILE", help="Each document's outcome. By default OUT/.manifest.jsonl.")
    ] = None,
) -> None:
    """Convert the data tables of pages to XML or relational data.

    One page goes to standard output, or to the file OUT. With several, OUT is a folder that mirrors them.

    \b
    Examples:
      tab2xml convert page.html
      tab2xml convert page.html --table 2 -o prices.csv
      tab2xml convert pages/ -o out/ --to xml --to csv
      tab2xml convert pages/ --match Price --merge -o all.parquet
      tab2xml convert reports/ --match Revenue --merge --long --apply-scale -o all.csv
      tab2xml convert pages/ --into theirs.xsd -o out/
    """
    uses_stdout = out in (None, "-")
    if uses_stdout:
        check_stdout_takes(to or ())
    flags = keywords(options, output, workers)
    told: set[str] = set()
    with progress_bar(sources, uses_stdout=uses_stdout) as advance:

        def watch(outcome: Outcome) -> None:
            advance()
            # Pages that are alike share a line.
            for line in filter(lambda line: line not in told, outcome.mapping):
                say(f"{outcome.source}: {line}")
            told.update(outcome.mapping)
            for problem in outcome.problems:
                complain(f"{outcome.source}: {problem}")
            if outcome.error is not None:
                complain(f"{outcome.source}: {outcome.error}")
            elif merge and not outcome.tables:
                complain(f"{outcome.source} has no table to merge")

        place: Any = _Stdout() if uses_stdout else out
        summary = library.convert(
            sources, place, to=to, merge=merge, into=into, resume=resume, manifest=manifest, watch=watch, **flags
        )
    for line in (*summary.misfits, *summary.mapping):
        complain(line)
    if line := _summary_line(summary, options, merge):
        say(line)
    raise typer.Exit(1 if summary.failures or summary.incomplete else 0)


class _Stdout:
    write = staticmethod(emit)


def _summary_line(summary: Summary, options: Options, merge: bool) -> str:
    """Nothing for one page of which there is nothing to tell."""
    layout = f"{counted(summary.layout, 'layout table')} skipped (--all converts them)" if summary.layout else ""
    if summary.documents == 1 and not merge and not summary.unchanged:
        if summary.failures or summary.tables:
            return layout
        nothing = (
            "no table matches the choice (tab2xml inspect lists them)" if options.chooses else "no data tables found"
        )
        return "; ".join(filter(None, [nothing, layout]))
    done = summary.converted + summary.unchanged
    failed = ", ".join(failure.source for failure in summary.failures[:NAMED_FAILURES])
    way_out = "--long merges unlike tables" if options.chooses else "--match, --select or --table choose others"
    parts = [
        f"{counted(summary.tables, 'table')} from {counted(done, 'document')}",
        f"{summary.unchanged:,} already done" if summary.unchanged else "",
        f"{summary.tables - len(summary.misfits):,} merged" if merge else "",
        f"{len(summary.misfits):,} left out ({way_out})" if summary.misfits else "",
        layout,
        f"{len(summary.failures):,} failed: {failed}" if failed else "",
    ]
    return "; ".join(filter(None, parts)) + (", ..." if len(summary.failures) > NAMED_FAILURES else "")
