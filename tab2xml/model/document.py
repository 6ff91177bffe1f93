"""One page as it arrives, and the options that say how to read it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal, Protocol, get_args

from tab2xml.model.errors import UsageError
from tab2xml.model.light_dataclass import frozen_dataclass
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import Kind

if TYPE_CHECKING:
    from tab2xml.settings import Rules

Parser = Literal["turbohtml", "html5lib"]
XHTML = "application/xhtml+xml"
TABLE_ADDRESS = lazy_pattern(r"\d+(\.\d+)?")


class StyleSheets(Protocol):
    """The style sheets that came with a page. It can be pickled, and reads a sheet only when it is asked for."""

    def text(self, hrefs: Sequence[str]) -> str | None: ...


@frozen_dataclass
class Document:
    source: str
    """The name that outputs show: a path as given, a URL, or `archive.zip/member.html`."""
    content: bytes | str
    encoding: str | None = None
    """A charset from the transport, such as an HTTP header."""
    url: str | None = None
    media_type: str | None = field(default=None, compare=False)
    """The type that a server or a MIME header gave it, such as `text/html`. None for a saved file."""
    style_sheets: StyleSheets | None = field(default=None, compare=False, repr=False)

    def style_sheet(self, *hrefs: str) -> str | None:
        """The text of a linked style sheet, or None if it did not come with the page.

        Each href is relative to the one before it, and the first to the page: that of `<base>` if there is one,
        then that of the `<link>`, then that of each `@import` on the way.
        """
        return self.style_sheets.text(hrefs) if self.style_sheets else None


@frozen_dataclass
class Strategy:
    """A way to find grids that are not `<table>` elements."""

    name: str
    selector: str
    rows: Callable[[Any], Sequence[Sequence[Any]]]
    """From a matching element (a `turbohtml.Element`) to its rows of cell elements."""


@frozen_dataclass
class Options:
    """The command line's options for choosing and overruling, under the same names."""

    table: Sequence[int | str] | int | str | None = None
    """`N` or `"N.P"`, or several of them. A table asked for by number is converted even if it looks like layout."""
    select: str | None = None
    match: str | None = None
    all: bool = False
    no_totals: bool = False
    """Leave out the records that are totals or subtotals of others."""
    kind: Kind | None = None
    header_rows: int | None = None
    header_cols: int | None = None
    locale: str | None = None
    encoding: str | None = None
    rules: "str | PathLike[str] | Rules | None" = None
    parser: Parser = "turbohtml"
    grids: Sequence[str | Strategy] = ()
    """Strategies beside the default ones: `"dl"`, `"comments"`, or a `Strategy` of your own."""
    max_bytes: int = 64 * 2**20
    max_slots: int = 2_500_000
    max_depth: int = 512
    http_headers: Mapping[str, str] | Sequence[str] = field(default=(), repr=False)
    """Sent only to the host that a source names. Values may be secrets, so `repr` leaves them out."""
    render: bool = False
    wait_for: str | None = None
    exclude: str | None = None
    """A CSS selector for elements, rows or columns to leave out."""

    def __post_init__(self) -> None:
        for address in self.addresses:
            if not TABLE_ADDRESS.fullmatch(address):
                raise UsageError(f"--table takes N or N.P, not {address!r}")
        for name, value, allowed in (("kind", self.kind, Kind), ("parser", self.parser, Parser)):
            if value is not None and value not in get_args(allowed):
                raise UsageError(f"--{name} takes one of {', '.join(get_args(allowed))}, not {value!r}")
        if min(self.header_rows or 0, self.header_cols or 0) < 0:
            raise UsageError("--header-rows and --header-cols cannot be negative")
        if self.wait_for and not self.render:
            raise UsageError("--wait-for needs --render")
        try:
            re.compile(self.match or "")
            b"a".decode(self.encoding or "ascii", "replace")
        except re.error as error:
            raise UsageError(f"--match {self.match!r} is not a regular expression: {error}") from None
        except LookupError:
            raise UsageError(f"--encoding {self.encoding!r} is not a known encoding") from None

    @property
    def chooses(self) -> bool:
        """Whether the user has said which tables to take."""
        return bool(self.addresses or self.select or self.match)

    @property
    def addresses(self) -> tuple[str, ...]:
        if self.table is None:
            return ()
        return (str(self.table),) if isinstance(self.table, int | str) else tuple(map(str, self.table))
