"""`tab2xml validate`."""

import sys
from collections.abc import Iterator
from glob import glob
from pathlib import Path
from typing import Annotated

import typer

from tab2xml.cli.console import complain, counted, inert, say
from tab2xml.model.errors import InputError


def validate(
    documents: Annotated[list[str], typer.Argument(metavar="XML...", help="Files, folders, globs, or - for stdin.")],
    schema: Annotated[
        str | None, typer.Option(metavar="XSD", help="By default b.xsd for b.xml, or the generic style's schema.")
    ] = None,
) -> None:
    """Check XML against its schema, and give the line, path and cause of each fault.

    \b
    Examples:
      tab2xml validate page.xml
      tab2xml validate out/ --schema pages.xsd
    """
    from tab2xml.output.xml.validation import Validator

    validator = Validator(schema)
    valid = failed = 0
    for name in _files(documents):
        try:
            problems = validator.problems(sys.stdin.buffer.read() if name == "-" else name)
        except InputError as error:
            complain(error)
            failed += 1
            continue
        for line, path, cause in problems:
            print(inert(f"{name}:{line}: {path}: {cause}"))
        valid, failed = valid + (not problems), failed + bool(problems)
    say(f"{counted(valid, 'document')} valid" + (f", {failed:,} not" if failed else ""))
    raise typer.Exit(int(failed > 0))


def _files(names: list[str]) -> Iterator[str]:
    """A name that gives no file is passed on, to be reported like any unreadable one."""
    for name in names:
        if Path(name).is_dir():
            yield from sorted(map(str, Path(name).rglob("*.xml"))) or [str(Path(name, "*.xml"))]
        elif Path(name).exists():
            yield name
        else:
            yield from sorted(glob(name, recursive=True)) or [name]  # noqa: PTH207 (Path.glob refuses absolute patterns)
