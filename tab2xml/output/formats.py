"""The output formats, and the two calls that write tables in any of them."""

from collections.abc import Sequence
from dataclasses import field
from importlib import import_module
from importlib.util import find_spec
from os import PathLike, fspath
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

from tab2xml.model.errors import MissingExtraError, OutputError, UsageError
from tab2xml.model.light_dataclass import frozen_dataclass
from tab2xml.model.names import unique_names
from tab2xml.model.table import Table
from tab2xml.output.xml.writer import STYLES, Style, to_xml

if TYPE_CHECKING:
    from tab2xml.output.xml.validation import Validator

Format = Literal["xml", "csv", "json", "jsonl", "parquet", "sqlite", "xlsx", "markdown", "triples", "wdc"]
FORMATS: tuple[Format, ...] = get_args(Format)
SUFFIXES: dict[Format, str] = {name: f".{name}" for name in FORMATS} | {
    "markdown": ".md",
    "triples": ".nt",
    "wdc": ".wdc.jsonl",
}
BINARY_FORMATS = frozenset({"parquet", "sqlite", "xlsx"})
_OTHER_SUFFIXES: dict[str, Format] = {
    ".markdown": "markdown",
    ".db": "sqlite",
    ".sqlite3": "sqlite",
    ".ndjson": "jsonl",
    ".wdc": "wdc",
}
_LONG_FORMATS = frozenset({"csv", "json", "jsonl", "parquet", "sqlite", "xlsx"})
_LIBRARIES = {"parquet": "pyarrow", "xlsx": "xlsxwriter"}
_LISTED_TABLES = 20


@frozen_dataclass
class OutputOptions:
    """The command line's output options. Each format ignores those that do not bear on it."""

    style: Style = "named"
    text: bool = False
    """Write values as shown."""
    long: bool = False
    """A row for each value."""
    formula_guard: bool = True
    """Lead CSV text that a spreadsheet would run with an apostrophe."""
    xsd: bool = False
    """`render_files` adds the schema of the XML."""
    xslt: str | PathLike[str] | None = None
    apply_scale: bool = False
    """Multiply each value by its scale."""
    links: bool = False
    """Add a column of addresses after each column that has links."""
    unit_columns: frozenset[str] | None = None
    """If given, just these columns have a `<name>_unit` in CSV and XLSX, whatever the records are."""
    force: bool = False
    """Replace files that tab2xml did not write."""
    schema: str | PathLike[str] | None = None
    """An XSD that the XML must be valid against, after `xslt`."""
    document: bytes = field(default=b"", repr=False)
    """The XML to write in place of the tables' own, as for a consumer's schema."""

    def __post_init__(self) -> None:
        if self.style not in STYLES:
            raise UsageError(f"--style takes one of {', '.join(STYLES)}, not {self.style!r}")
        if self.text and self.apply_scale:
            raise UsageError("--text writes values as shown, and --apply-scale changes them: give only one of them")
        if self.xsd and self.xslt:
            raise UsageError("--xsd describes the XML before --xslt reshapes it: give only one of them")


DEFAULT_OUTPUT = OutputOptions()


class OutputFile(NamedTuple):
    suffix: str
    """What follows the stem of the source's name: `.xml`, `.xsd`, `.2.csv`, `.2.1.csv`."""
    content: bytes


def format_of(path: str | PathLike[str]) -> Format | None:
    """The format that a file's name asks for."""
    name = fspath(path).lower()
    known = {suffix: to for to, suffix in SUFFIXES.items()} | _OTHER_SUFFIXES
    return next((known[suffix] for suffix in sorted(known, key=len, reverse=True) if name.endswith(suffix)), None)


def check_output(to: str, options: OutputOptions = DEFAULT_OUTPUT) -> None:
    """Refuse an unknown format, a missing extra, or a bad stylesheet or schema. A long run calls this first."""
    if to not in FORMATS:
        raise UsageError(f"--to takes one of {', '.join(FORMATS)}, not {to!r}")
    if to in _LIBRARIES and not find_spec(_LIBRARIES[to]):
        raise MissingExtraError(f"--to {to}", to)
    if to == "xml" and options.xslt:
        from tab2xml.output.xml.xslt import load_stylesheet

        load_stylesheet(options.xslt)
    if to == "xml" and options.schema:
        _validator(options.schema)


def _validator(schema: str | PathLike[str]) -> "Validator":
    from tab2xml.output.xml.validation import Validator

    return Validator(schema)


def is_long(to: Format, options: OutputOptions) -> bool:
    return options.long and to in _LONG_FORMATS


def holds_one_table(to: Format, options: OutputOptions = DEFAULT_OUTPUT) -> bool:
    return to in ("csv", "parquet") and not options.long


def render(
    tables: Sequence[Table], to: Format, options: OutputOptions = DEFAULT_OUTPUT, *, source: str = "", title: str = ""
) -> bytes:
    """All of `tables` as one file. `source` and `title` name the page in XML when no table does."""
    if to == "xml":
        return _xml(tables, options, source, title)
    check_output(to, options)
    if len(tables) > 1 and holds_one_table(to, options):
        raise UsageError(_too_many(tables, to))
    try:
        return _relational(tables, to, options)
    except UnicodeEncodeError:
        from tab2xml.output.recast import with_encodable_text

        return _relational(list(map(with_encodable_text, tables)), to, options)


def _xml(tables: Sequence[Table], options: OutputOptions, source: str, title: str) -> bytes:
    if options.apply_scale:
        from tab2xml.output.recast import all_scaled

        tables = all_scaled(tables)
    document = options.document or to_xml(tables, style=options.style, source=source, title=title)
    if options.xslt:
        from tab2xml.output.xml.xslt import transform

        document = transform(document, options.xslt)
    if options.schema and (problems := _validator(options.schema).problems(document)):
        more = f" (and {len(problems) - 1:,} more)" if problems[1:] else ""
        raise OutputError(f"not valid against {options.schema}: {problems[0].path}: {problems[0].cause}{more}")
    return document


def _relational(tables: Sequence[Table], to: Format, options: OutputOptions) -> bytes:
    from tab2xml.output.long import long_table
    from tab2xml.output.recast import recast

    if is_long(to, options):
        scaled = [recast(table, apply_scale=options.apply_scale) for table in tables]
        tables = [long_table(scaled, text=options.text, links=options.links)]
    else:
        # These two still need the typed values: CSV for its formula guard, and Markdown for the measures.
        text = options.text and to not in ("csv", "markdown")
        tables = [recast(table, text=text, apply_scale=options.apply_scale, links=options.links) for table in tables]
    # A writer is imported when it is needed, so that a run loads only the libraries that it uses.
    module, function = ("json", "write_lines") if to == "jsonl" else (to, "write")
    content: bytes = getattr(import_module(f"tab2xml.output.{module}"), function)(tables, options)
    return content


def scale_remark(tables: Sequence[Table], formats: Sequence[Format], options: OutputOptions) -> str:
    """One line for the user if one of `formats` leaves out a scale of `tables`; else empty."""
    bare = [to.upper() for to in formats if to in ("csv", "xlsx")]
    if not bare or options.long or options.apply_scale:
        return ""
    from tab2xml.output.measures import unshown_scales

    scale = next((scale for table in tables for scale in unshown_scales(table)), None)
    if scale is None:
        return ""
    return f"{bare[0]} leaves out that some numbers have a scale (x {scale:,}): add --apply-scale or --long"


def render_files(
    tables: Sequence[Table], to: Format, options: OutputOptions = DEFAULT_OUTPUT, *, source: str = "", title: str = ""
) -> list[OutputFile]:
    """The files for one source: one in all, or one a table for CSV and Parquet, and the XSD if it is asked for."""
    if holds_one_table(to, options):
        addresses = unique_names(table.address for table in tables)
        return [
            OutputFile(f".{address}{SUFFIXES[to]}", render([table], to, options))
            for address, table in zip(addresses, tables)
        ]
    content = render(tables, to, options, source=source, title=title)
    files = [OutputFile(SUFFIXES[to], content)]
    if to == "xml" and options.xsd:
        from tab2xml.output.xml.xsd import to_xsd

        files.append(OutputFile(".xsd", to_xsd(tables, style=options.style)))
    return files


def _too_many(tables: Sequence[Table], to: Format) -> str:
    listed = [
        f"{table.address} ({(table.caption or ', '.join(column.name for column in table.columns))[:40]!r})"
        for table in tables[:_LISTED_TABLES]
    ]
    return (
        f"{to} holds one table a file, and there are {len(tables)}: {', '.join(listed)}"
        f"{', ...' if len(tables) > len(listed) else ''}. "
        "Choose one with --table N[.P], unite like ones with --merge, write --long, or give -o a folder"
    )
