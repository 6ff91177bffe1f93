"""`tab2xml map`."""

from pathlib import Path
from typing import Annotated

import typer

from tab2xml.batch.overwriting import write_output
from tab2xml.batch.plan import Workers
from tab2xml.batch.target import check_apart
from tab2xml.cli.console import emit, say
from tab2xml.cli.options import Force, Out, Sources, shared_flags
from tab2xml.cli.progress import Watch
from tab2xml.model.document import Options
from tab2xml.model.errors import UsageError
from tab2xml.sources import find_sources


@shared_flags
def map(
    sources: Sources,
    options: Options,
    workers: Workers,
    schema: Annotated[
        str | None, typer.Option(metavar="XSD", help="The consumer's schema. By default, what the pages share.")
    ] = None,
    out: Out = None,
    xsd: Annotated[bool, typer.Option("--xsd", help="Write the schema that the pages share beside OUT.")] = False,
    force: Force = False,
) -> None:
    """Write a mapping file to review: which column goes to which element.

    \b
    Examples:
      tab2xml map pages/ --schema theirs.xsd -o theirs.toml
      tab2xml map pages/ -o common.toml --xsd
      tab2xml convert pages/ --into common.toml --merge -o all.csv
    """
    from tab2xml.batch.mapping import infer_mapping

    path = None if out in (None, "-") else Path(out or "")
    if xsd and (schema or not path):
        raise UsageError("--xsd writes a new schema beside the mapping file: give -o, and no --schema")
    if path and path.suffix.lower() != ".toml":
        raise UsageError(f"--into knows a mapping file by its name, so {path} must end in .toml")
    for source in find_sources(sources) if path else ():
        check_apart(str(path), source)
    watch = Watch(sources)
    learned = infer_mapping(sources, schema, options, workers, folder=path.parent if path else ".", watch=watch)
    if path is None:
        emit(learned.toml.encode())
    else:
        files = {path: learned.toml.encode()} | ({path.with_suffix(".xsd"): learned.xsd} if xsd else {})
        for file, content in files.items():
            # A mapping file is there to be edited, and so may hold a person's work.
            if not force and file.is_file() and file.read_bytes() not in (content, b""):
                raise UsageError(f"{file} exists and may be edited: write elsewhere, or replace it with --force")
        for file, content in files.items():
            write_output(file, content, force=True)
    for remark in learned.remarks:
        say(remark)
    raise typer.Exit(watch.status)
