"""The flags that commands share, defined once.

A command names a whole group of flags by a parameter's type:

    @shared_flags
    def schema(sources: Sources, options: Options, workers: Workers, out: Out = None) -> None: ...
"""

import inspect
import re
from collections.abc import Callable
from dataclasses import fields
from typing import Annotated, Any

from typer import Argument, Option

from tab2xml.batch.plan import DEFAULT_TIMEOUT, Workers
from tab2xml.model.document import Options, Parser
from tab2xml.model.errors import UsageError
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import Kind
from tab2xml.output.formats import FORMATS, OutputOptions
from tab2xml.output.xml.writer import Style

SIZE = lazy_pattern(r"(\d+)\s*(?:([kmg])i?)?b?", re.IGNORECASE)
DEFAULTS = Options()

Sources = Annotated[
    list[str],
    Argument(metavar="SOURCE...", help="Files, folders, globs, http(s) URLs, archives, or - for standard input."),
]
Out = Annotated[
    str | None,
    Option("--out", "-o", metavar="OUT", help="Where to write, instead of standard output."),
]
Formats = Annotated[
    list[str] | None,
    Option(
        "--to",
        metavar="FORMAT",
        help=f"{', '.join(FORMATS)}. Repeat it for several. By default, what OUT ends in, else xml.",
        autocompletion=lambda: FORMATS,
    ),
]
Force = Annotated[bool, Option("--force", help="Replace files that tab2xml did not write.")]
RulesFile = Annotated[str | None, Option("--rules", metavar="FILE|NAME", help="Override thresholds and word lists.")]


def _reading(
    table: Annotated[
        list[str] | None, Option(metavar="N[.P]", help="Only table N, or its part P, counted from 0. Repeatable.")
    ] = None,
    select: Annotated[str | None, Option(metavar="CSS", help="Only tables that match, or lie in a match.")] = None,
    match: Annotated[str | None, Option(metavar="REGEX", help="Only tables whose text has a match.")] = None,
    exclude: Annotated[
        list[str] | None, Option(metavar="CSS", help="Leave out matching elements, rows or columns. Repeatable.")
    ] = None,
    all: Annotated[bool, Option("--all", help="Layout tables too.")] = False,
    no_totals: Annotated[bool, Option("--no-totals", help="Leave out totals and subtotals.")] = False,
    grids: Annotated[
        list[str] | None, Option(metavar="NAME", help="Also find grids in: dl, comments. Repeatable.")
    ] = None,
    kind: Annotated[Kind | None, Option(help="Overrule the kind of table.")] = None,
    header_rows: Annotated[int | None, Option(metavar="N", help="Overrule the number of attribute rows.")] = None,
    header_cols: Annotated[int | None, Option(metavar="N", help="Overrule the number of attribute columns.")] = None,
    locale: Annotated[str | None, Option(metavar="TAG", help="Read numbers and dates as in de, en-GB, ...")] = None,
    encoding: Annotated[str | None, Option(metavar="NAME", help="Overrule the detected encoding.")] = None,
    rules: RulesFile = None,
    parser: Annotated[Parser, Option(help="html5lib is the slow reference parser.")] = DEFAULTS.parser,
    max_bytes: Annotated[
        str, Option(metavar="SIZE", help="Largest document, after decompression.")
    ] = f"{DEFAULTS.max_bytes >> 20}MB",
    max_slots: Annotated[int, Option(metavar="N", min=1, help="Most grid slots a document.")] = DEFAULTS.max_slots,
    max_depth: Annotated[int, Option(metavar="N", min=1, help="Deepest nesting of elements.")] = DEFAULTS.max_depth,
    http_headers: Annotated[
        list[str] | None,
        Option(
            "--http-header", "-H", metavar="'NAME: VALUE'", help="Send this to the named host. ${VAR} is filled in."
        ),
    ] = None,
    render: Annotated[bool, Option("--render", help="Load http(s) pages in Chromium, so that scripts run.")] = False,
    wait_for: Annotated[str | None, Option(metavar="CSS", help="With --render, wait for this element.")] = None,
) -> Options:
    return Options(
        table=_items(table) or None,
        select=select,
        match=match,
        exclude=", ".join(exclude) if exclude else None,
        all=all,
        no_totals=no_totals,
        grids=_items(grids),
        kind=kind,
        header_rows=header_rows,
        header_cols=header_cols,
        locale=locale,
        encoding=encoding,
        rules=rules,
        parser=parser,
        max_bytes=_bytes(max_bytes),
        max_slots=max_slots,
        max_depth=max_depth,
        http_headers=tuple(http_headers or ()),
        render=render,
        wait_for=wait_for,
    )


def _writing(
    style: Annotated[Style, Option(help="XML names: from the attributes, or a fixed vocabulary.")] = "named",
    xsd: Annotated[bool, Option("--xsd", help="Write the XML's schema beside it.")] = False,
    xslt: Annotated[str | None, Option(metavar="FILE", help="Reshape the XML with this stylesheet.")] = None,
    schema: Annotated[
        str | None, Option(metavar="XSD", help="Fail unless the XML, after --xslt, is valid against this.")
    ] = None,
    text: Annotated[bool, Option("--text", help="Write values as shown, not typed.")] = False,
    long: Annotated[bool, Option("--long", help="Write a row for each value.")] = False,
    apply_scale: Annotated[
        bool, Option("--apply-scale", help="Multiply scales in: 1.5 in millions becomes 1500000.")
    ] = False,
    links: Annotated[bool, Option("--links", help="Add a NAME_href column after each column with links.")] = False,
    formula_guard: Annotated[
        bool, Option(help="Put ' before CSV text that a spreadsheet would run as a formula.")
    ] = True,
    force: Force = False,
) -> OutputOptions:
    return OutputOptions(
        style=style,
        xsd=xsd,
        xslt=xslt,
        schema=schema,
        text=text,
        long=long,
        apply_scale=apply_scale,
        links=links,
        formula_guard=formula_guard,
        force=force,
    )


def _working(
    jobs: Annotated[int | None, Option("--jobs", "-j", metavar="N", help="Workers. By default, one a core.")] = None,
    timeout: Annotated[
        float | None,
        Option(metavar="SECONDS", help=f"Give up on a document after this long ({DEFAULT_TIMEOUT} in a batch)."),
    ] = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
) -> Workers:
    return Workers(jobs=jobs, timeout=timeout, scheduler=scheduler)


GROUPS: dict[object, Callable[..., object]] = {Options: _reading, OutputOptions: _writing, Workers: _working}


def shared_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Replace each parameter of type `Options`, `OutputOptions` or `Workers` with the flags that build it.

    A flag whose name the command uses for a parameter of its own is left out.
    """
    own = dict(inspect.signature(command).parameters)
    builders = {name: GROUPS[own.pop(name).annotation] for name in list(own) if _is_group(own[name])}
    flags = {
        name: [flag for flag in inspect.signature(build).parameters.values() if flag.name not in own]
        for name, build in builders.items()
    }

    def run(**values: Any) -> None:
        built = {name: builders[name](**{flag.name: values.pop(flag.name) for flag in flags[name]}) for name in flags}
        command(**values, **built)

    parameters = [*own.values(), *(flag for group in flags.values() for flag in group)]
    run.__signature__ = inspect.Signature([each.replace(kind=each.KEYWORD_ONLY) for each in parameters])  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    run.__name__, run.__doc__ = command.__name__, command.__doc__
    return run


def _is_group(parameter: inspect.Parameter) -> bool:
    return isinstance(parameter.annotation, type) and parameter.annotation in GROUPS


def _items(values: list[str] | None) -> tuple[str, ...]:
    """`--table 1,2` is `--table 1 --table 2`."""
    return tuple(item.strip() for value in values or () for item in value.split(","))


def _bytes(size: str) -> int:
    found = SIZE.fullmatch(size.strip())
    if not found:
        raise UsageError(f"--max-bytes takes a size such as 5000, 64KB or 1GB, not {size!r}")
    return int(found[1]) << 10 * " kmg".index((found[2] or " ").lower())


def keywords(*groups: Options | OutputOptions | Workers) -> dict[str, Any]:
    """The flags as the library's functions take them."""
    return {each.name: getattr(group, each.name) for group in groups for each in fields(group)}
