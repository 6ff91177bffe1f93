"""`tab2xml schema`."""

from typing import Annotated

import typer

from tab2xml.batch.overwriting import write_output
from tab2xml.batch.plan import Workers
from tab2xml.batch.schema import infer_schema
from tab2xml.batch.target import check_apart
from tab2xml.cli.console import emit
from tab2xml.cli.options import Force, Out, shared_flags
from tab2xml.cli.progress import Watch
from tab2xml.model.document import Options
from tab2xml.model.errors import UsageError
from tab2xml.output.xml.writer import Style
from tab2xml.output.xml.xsd import to_xsd
from tab2xml.sources import find_sources


@shared_flags
def schema(
    options: Options,
    workers: Workers,
    sources: Annotated[list[str] | None, typer.Argument(metavar="SOURCE...", help="Pages, as for convert.")] = None,
    out: Out = None,
    style: Annotated[Style, typer.Option(help="generic has one fixed schema, and needs no source.")] = "named",
    force: Force = False,
) -> None:
    """Infer the XSD that the XML of all these pages is valid against.

    \b
    Examples:
      tab2xml schema pages/ -o pages.xsd
      tab2xml schema --style generic -o generic.xsd
    """
    if not sources and style != "generic":
        raise UsageError("schema needs a SOURCE, or --style generic")
    sources = sources or []
    if out and sources:
        for source in find_sources(sources):
            check_apart(out, source)
    watch = Watch(sources)
    xsd = to_xsd([], style=style) if style == "generic" else infer_schema(sources, options, workers, watch=watch)
    if watch.failed and not watch.done:
        raise typer.Exit(watch.status)
    if out and out != "-":
        write_output(out, xsd, force=force)
    else:
        emit(xsd)
    raise typer.Exit(watch.status)
