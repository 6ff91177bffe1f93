"""What surrounds a column, and what it may call on where its own cells leave a question open."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tab2xml.model.table import ColumnType, Path, Value
from tab2xml.values.locales import Locale


class Hints(NamedTuple):
    """What surrounds a column."""

    path: Path = ()
    caption: str = ""
    language: str | None = None
    """The page's `lang`."""
    locale: str | None = None
    """`--locale`."""


class Typed(NamedTuple):
    type: ColumnType
    values: Sequence[Value]
    unit: str | None = None
    scale: int | None = None


@dataclass(slots=True)
class TableEvidence:
    """Each column adds what its cells prove; then each reads what the others added."""

    hints: Sequence[Hints]
    option: Locale
    page: Locale
    marks: set[str] = field(default_factory=set)
    orders: set[str] = field(default_factory=set)
    accounting: bool = False
    """Some column writes negative numbers in parentheses."""


def settled(option: str | None, siblings: set[str], page: str | None) -> str | None:
    """`--locale`, then the table's other columns, then the page's language. Columns that disagree settle nothing."""
    if option or not siblings:
        return option or page
    return next(iter(siblings)) if len(siblings) == 1 else None
