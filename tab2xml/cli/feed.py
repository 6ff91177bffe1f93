"""`tab2xml feed`: learn, run, accept, status, schema and changes."""

import json
from collections.abc import Collection, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from tab2xml.cli.console import complain, counted, emit, inert, say
from tab2xml.cli.options import Force, Formats, Out, keywords, shared_flags
from tab2xml.model.document import Options
from tab2xml.model.errors import UsageError
from tab2xml.output.formats import OutputOptions
from tab2xml.output.xml.writer import Style

if TYPE_CHECKING:
    from tab2xml.batch.target import Target
    from tab2xml.feed import FeedStatus

BROKEN = 3

feed = typer.Typer(
    no_args_is_help=True,
    rich_markup_mode=None,
    help="""Follow a page's table and fields in one shape, and notice and repair the site's changes.

    \b
    Example:
      tab2xml feed learn prices.json https://example.org/prices
      tab2xml feed run prices.json -o prices.xml
    """,
)

FeedFile = Annotated[str, Argument(metavar="FEED", help="The feed's file.")]
Changes = Annotated[bool, Option("--changes", help="Only records added, changed or removed since the last good run.")]
NoTotals = Annotated[bool, Option("--no-totals", help="Leave out totals and subtotals.")]
FieldExamples = Annotated[
    list[str] | None,
    Option("--field", metavar="NAME=EXAMPLE", help="A text outside tables. Repeat a NAME for each further page."),
]


@feed.command()
@shared_flags
def learn(
    file: FeedFile,
    pages: Annotated[list[str], Argument(metavar="PAGE", help="One page, or several of one template, oldest first.")],
    options: Options,
    field: FieldExamples = None,
    long: Annotated[
        bool, Option("--long", help="Follow headers that are periods as data: a new year is new records.")
    ] = False,
    into: Annotated[str | None, Option(metavar="TARGET", help="Deliver into this XSD or mapping file.")] = None,
    force: Annotated[bool, Option("--force", help="Replace FEED if it exists.")] = False,
) -> None:
    """Create FEED from example pages. Without --table, it follows the largest data table.

    \b
    Example:
      tab2xml feed learn prices.json page.html --table 2 --field "updated=3 March 2026"
    """
    import tab2xml.feed
    from tab2xml.text.numbers import is_year

    learned = tab2xml.feed.learn(
        file, *pages, fields=_examples(field), long=long, into=into, force=force, **keywords(options)
    )
    say(f"learned {file}: {_summary(learned)}")
    for finding in learned.history[-1].findings:
        say(finding)
    if learned.table is None:
        say("it has only fields; --table N adds a table")
    if not long and sum(map(is_year, learned.columns)) > 1:
        say("its headers are years; with --long, a new year is new records")
    if learned.variables:
        say(f"its runs take their secrets from the environment: set {', '.join(learned.variables)}")


@feed.command()
@shared_flags
def run(
    file: FeedFile,
    output: OutputOptions,
    page: Annotated[str | None, Argument(metavar="PAGE", help="By default, the feed's URL.")] = None,
    out: Out = None,
    to: Formats = None,
    changes: Changes = False,
    no_totals: NoTotals = False,
    http_headers: Annotated[
        list[str] | None, Option("--http-header", "-H", metavar="'NAME: VALUE'", help="In place of the feed's headers.")
    ] = None,
    report: Annotated[str | None, Option(metavar="FILE", help="Write what the run found, as JSON.")] = None,
    wait: Annotated[float, Option(metavar="SECONDS", min=0, help="How long to wait for another run.")] = 300,
    quiet: Annotated[
        bool, Option("--quiet", "-q", help="Say nothing about a run that is ok and lacks no column.")
    ] = False,
) -> None:
    """Verify the page and deliver it. A broken feed exits with 3 and leaves OUT as it was.

    \b
    Example:
      tab2xml feed run prices.json page.html -o prices.xml --report report.json
    """
    import tab2xml.feed

    result = tab2xml.feed.run(
        file,
        page,
        out,
        to=to,
        output=output,
        changes=changes,
        no_totals=no_totals,
        http_headers=http_headers or (),
        report=report,
        wait=wait,
        stream=emit,
    )
    if result.status == "broken":
        faults = "; ".join(result.findings)
        advice = "" if "tab2xml feed accept" in faults else ". If the page is right, use `tab2xml feed accept`"
        complain(f"{file} is broken: {faults}{advice}")
        raise typer.Exit(BROKEN)
    if result.status != "ok" or result.missing or not quiet:
        say(result.status + ("" if result.data is None else f": {counted(len(result.data), 'record')}"))
        for finding in result.findings:
            say(f"  {finding}")


@feed.command()
@shared_flags
def accept(
    file: FeedFile,
    options: Options,
    pages: Annotated[list[str] | None, Argument(metavar="PAGE", help="By default, the feed's URL.")] = None,
    column: Annotated[
        list[str] | None, Option(metavar="NAME=HEADER", help="The feed's NAME is now under HEADER, or gone if empty.")
    ] = None,
    field: FieldExamples = None,
) -> None:
    """Take the page as right and add its new columns, keeping the feed's names.

    \b
    Example:
      tab2xml feed accept prices.json page.html --table 4 --column "Price=Unit cost"
    """
    import tab2xml.feed

    columns = dict(_pairs("--column", column, tab2xml.feed.status(file).columns))
    examples = _examples(field)
    result = tab2xml.feed.accept(file, *pages or (), columns=columns, fields=examples, **keywords(options))
    say(f"accepted for {file}: {_summary(result)}")
    for finding in result.history[-1].findings:
        say(finding)


@feed.command()
def status(
    file: FeedFile,
    last: Annotated[int, Option("-n", "--last", metavar="N", min=1, help="How many runs to show.")] = 20,
    as_json: Annotated[bool, Option("--json", help="One JSON object.")] = False,
) -> None:
    """Show the feed's columns and its latest runs.

    \b
    Example:
      tab2xml feed status prices.json
    """
    import tab2xml.feed

    found = tab2xml.feed.status(file)
    if as_json:
        columns = {name: asdict(column) for name, column in found.columns.items()}
        history = [entry._asdict() for entry in found.history[-last:]]
        lines = [json.dumps(found._asdict() | {"columns": columns, "history": history})]
    else:
        lines = [_summary(found)]
        for label, names in (
            ("url", [found.url or ""]),
            ("delivered empty", found.missing),
            ("left out", found.left_out),
            ("environment", found.variables),
        ):
            lines += [f"{label}: {', '.join(names)}"] * any(names)
        for entry in found.history[-last:]:
            records = "" if entry.records is None else f"  {counted(entry.records, 'record')}"
            lines.append(f"run {entry.run}  {entry.time}  {entry.status:8}  {entry.source}{records}")
            lines += [f"  {finding}" for finding in entry.findings]
    emit("".join(f"{inert(line)}\n" for line in lines).encode())


@feed.command()
def schema(
    file: FeedFile,
    out: Out = None,
    changes: Annotated[bool, Option("--changes", help="The schema of a run with --changes.")] = False,
    history: Annotated[bool, Option("--history", help="The schema of `feed changes`.")] = False,
    style: Annotated[Style, Option(help="The --style of the runs.")] = "named",
    force: Force = False,
) -> None:
    """Write the XSD that the XML of every run is valid against.

    \b
    Example:
      tab2xml feed schema prices.json -o prices.xsd
    """
    import tab2xml.feed

    xsd = tab2xml.feed.schema(file, changes=changes, history=history, style=style)
    _deliver(xsd, _target(file, out, "xml", OutputOptions(force=force)))


@feed.command()
@shared_flags
def changes(
    file: FeedFile,
    output: OutputOptions,
    since: Annotated[
        str | None, Option(metavar="RUN|DATE", help="After this run, or from this date or time (UTC) on.")
    ] = None,
    out: Out = None,
    to: Annotated[list[str] | None, Option("--to", metavar="FORMAT", help="Any format of convert, or atom.")] = None,
    no_totals: NoTotals = False,
) -> None:
    """Write the records that runs added, changed or removed, with their old values. Reading uses nothing up.

    \b
    Example:
      tab2xml feed changes prices.json --since 12 --to csv
    """
    import tab2xml.feed
    from tab2xml.feed.delivery import output_options
    from tab2xml.feed.storage.feed_file import load_feed

    if "atom" not in (to or ["atom"] * (out or "").lower().endswith(".atom")):
        target = _target(file, out, to, output_options(load_feed(Path(file)), output))
        target.write([tab2xml.feed.changes(file, since, no_totals=no_totals)], emit, stem=f"{Path(file).stem}.changes")
    elif len(to or ()) > 1:
        raise UsageError("--to atom goes with no other format: run the command once for each")
    else:
        _deliver(tab2xml.feed.atom(file, since, no_totals=no_totals), _target(file, out, "xml", output))


def _target(file: str, out: str | None, to: str | list[str] | None, output: OutputOptions) -> "Target":
    from tab2xml.batch.target import Target
    from tab2xml.feed.storage.history import history_path

    return Target.of(out, to, output, inputs=[file, history_path(Path(file))])


def _deliver(content: bytes, target: "Target") -> None:
    if target.out is None:
        emit(content)
    else:
        target.save([(target.out, content)])


def _summary(found: "FeedStatus") -> str:
    marks = {
        name: [column.type, *["key"] * column.key, *["required"] * column.required]
        for name, column in found.columns.items()
    }
    columns = ", ".join(f"{name} ({', '.join(own)})" for name, own in marks.items())
    return columns if found.table is None else f"table {found.table} with {columns}"


def _pairs(flag: str, given: list[str] | None, names: Collection[str] = ()) -> Iterator[tuple[str, str]]:
    """Each NAME=TEXT. One of the known `names` may itself hold an equals sign."""
    for text in given or ():
        if "=" not in text:
            raise UsageError(f"{flag} takes NAME=TEXT, not {text!r}")
        name = max((name for name in names if text.startswith(f"{name}=")), key=len, default=text.partition("=")[0])
        yield name.strip(), text[len(name) + 1 :].strip()


def _examples(given: list[str] | None) -> dict[str, list[str]]:
    examples: dict[str, list[str]] = {}
    for name, text in _pairs("--field", given):
        examples.setdefault(name, []).append(text)
    return examples
