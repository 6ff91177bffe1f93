"""`tab2xml inspect`."""

from functools import partial
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tab2xml.batch.documents import map_documents
from tab2xml.batch.overwriting import write_output
from tab2xml.batch.plan import Workers
from tab2xml.batch.target import check_apart
from tab2xml.cli.console import counted, emit, say
from tab2xml.cli.options import Force, Sources, shared_flags
from tab2xml.cli.progress import Watch
from tab2xml.model.document import Document, Options
from tab2xml.model.errors import UsageError
from tab2xml.sources import find_sources
from tab2xml.sources.scripts import hint_at_scripts

if TYPE_CHECKING:
    from tab2xml.output.report.page import Command, Section

View = Literal["text", "json", "labels"]


@shared_flags
def inspect(
    sources: Sources,
    options: Options,
    workers: Workers,
    as_json: Annotated[bool, typer.Option("--json", help="A JSON line for every table, layout or not.")] = False,
    labels: Annotated[bool, typer.Option("--labels", help="The decisions as a label file, to correct.")] = False,
    html: Annotated[str | None, typer.Option(metavar="REPORT", help="Write a page to check and correct on.")] = None,
    force: Force = False,
) -> None:
    """Show what was decided about each table, and why.

    \b
    Examples:
      tab2xml inspect page.html
      tab2xml inspect pages/ --json
      tab2xml inspect page.html --html report.html
      tab2xml inspect pages/ --labels > labels.jsonl
    """
    if as_json and labels:
        raise UsageError("--json and --labels both write to standard output: give only one of them")
    view: View | None = "json" if as_json else "labels" if labels else None if html else "text"
    command = None
    if html:
        from tab2xml.output.report import page

        command = page.Command.of(options)
        for source in find_sources(sources):
            check_apart(html, source)
    watch = Watch(sources, uses_stdout=view is not None)
    sections = []
    for data, section in watch(map_documents(partial(_views, view, command), sources, options, workers)):
        emit(data)
        if section:
            sections.append(section)
    if html and sections:
        report = page.Report(sections=sections, failures=list(map(str, watch.failures)))
        report.save(html, partial(write_output, force=force))
    if watch.done + watch.failed > 1:
        say(f"{counted(watch.done, 'document')} inspected" + (f"; {watch.failed:,} failed" if watch.failed else ""))
    raise typer.Exit(watch.status)


def _views(
    view: View | None, command: "Command | None", document: Document, options: Options
) -> "tuple[bytes, Section | None]":
    """What goes to standard output, and the page's section of the report if there is a `command` for it."""
    from tab2xml.pipeline import analyse

    page = analyse(document, options)
    page.check_has(options)
    data, section = b"", None
    if view == "text":
        hint_at_scripts(document, page, options)
        from tab2xml.cli.explanation import explanation

        data = explanation(page).encode()
    elif view:
        from tab2xml.output.inspection import inspection_lines, label_line

        data = inspection_lines(page) if view == "json" else label_line(page, document, options)
    if command:
        from tab2xml.output.report.page import page_section

        section = page_section(page, command)
    return data, section
