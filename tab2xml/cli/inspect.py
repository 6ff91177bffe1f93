"""`tab2xml inspect`."""

from functools import partial
from typing import Annotated

import typer

from tab2xml.batch.documents import map_documents
from tab2xml.batch.overwriting import write_output
from tab2xml.batch.plan import Workers
from tab2xml.batch.target import check_apart
from tab2xml.cli.console import counted, emit, say
from tab2xml.cli.options import Force, Sources, shared_flags
from tab2xml.cli.progress import Watch
from tab2xml.model.document import Document, Options
from tab2xml.sources import find_sources


@shared_flags
def inspect(
    sources: Sources,
    options: Options,
    workers: Workers,
    as_json: Annotated[bool, typer.Option("--json", help="A JSON line for every table, layout or not.")] = False,
    html: Annotated[str | None, typer.Option(metavar="REPORT", help="Write a page with the areas coloured.")] = None,
    force: Force = False,
) -> None:
    """Show what was decided about each table, and why.

    \b
    Examples:
      tab2xml inspect page.html
      tab2xml inspect pages/ --json
      tab2xml inspect page.html --html report.html
    """
    if html:
        for source in find_sources(sources):
            check_apart(html, source)
    watch = Watch(sources, uses_stdout=as_json or not html)
    sections = []
    for data, section in watch(map_documents(partial(_views, as_json, bool(html)), sources, options, workers)):
        emit(data)
        if html:
            sections.append(section)
    if html and sections:
        from tab2xml.output.report.page import report

        write_output(html, report(sections), force=force)
    if watch.done + watch.failed > 1:
        say(f"{counted(watch.done, 'document')} inspected" + (f"; {watch.failed:,} failed" if watch.failed else ""))
    raise typer.Exit(watch.status)


def _views(as_json: bool, as_html: bool, document: Document, options: Options) -> tuple[bytes, str]:
    """What goes to standard output, and the page's section of the report."""
    from tab2xml.pipeline import analyse

    page = analyse(document, options)
    page.check_has(options)
    data, section = b"", ""
    if as_json:
        from tab2xml.output.inspection import inspection_lines

        data = inspection_lines(page)
    if as_html:
        from tab2xml.output.report.page import page_section

        section = page_section(page)
    if not (as_json or as_html):
        from tab2xml.cli.explanation import explanation

        data = explanation(page).encode()
    return data, section
