"""What a page says around one of its tables."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from typing import NamedTuple, Protocol

from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import Context, Note

_NO_FIGURE = lazy_pattern(r"^\D+|\D+$|\s")


class WholePage(Protocol):
    """What the page says for all its tables. It is read only when a value asks."""

    @property
    def language(self) -> str | None:
        """The three-letter code of the language of its text."""

    @property
    def statements(self) -> Sequence[str]:
        """Sentences that may give the unit or scale of all its amounts."""


class FigureTag(NamedTuple):
    """What Inline XBRL says of a figure."""

    power: int
    """Of ten: 6 for millions, -2 for a percentage."""
    currency: str | None
    decimal_separator: str


def figure_of(text: str) -> str:
    """A cell's or a tag's text from its first digit to its last."""
    return _NO_FIGURE.sub("", text)


@light_dataclass
class Surroundings:
    context: Context
    above: tuple[str, ...] = ()
    """The lines over the table, nearest first. They end at the data table before it, or with its heading."""
    below: tuple[str, ...] = ()
    """The lines under the table that speak of all of it and not of the next one, nearest first."""
    title: str = ""
    """The title that stands right above the table, outside it."""
    title_marks: tuple[str, ...] = ()
    title_is_heading: bool = False
    """The title is stressed and nearer than any heading, so it heads a table that has a caption of its own."""
    notes: list[Note] = field(default_factory=list)
    """The notes right below the table."""
    numbered_lines: list[Note] = field(default_factory=list)
    """Lines below it such as "(1) Revised.", which are its notes only if its cells refer to them."""
    page: WholePage | None = None
    tags: Mapping[str, Sequence[FigureTag]] = field(default_factory=dict)
    """For each figure of the table, its Inline XBRL tags in their order."""
    earlier_parts: Callable[[], Sequence[str]] | None = None
    """Gives the top row of each table that this one continues, nearest first."""
    earlier_lines: Callable[[], Iterable[str]] | None = None
    """Gives the lines over earlier tables that may speak for this one too, nearest first."""
