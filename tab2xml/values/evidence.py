"""What surrounds a column, and what it may call on where its own cells leave a question open."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tab2xml.model.table import AttributePath, ColumnType, Measure, Value
from tab2xml.values.locales import MONTH_FIRST, Locale


@dataclass(slots=True)
class Hints:
    """What surrounds a column."""

    path: AttributePath = ()
    caption: str = ""
    language: str | None = None
    """The page's `lang`."""
    locale: str | None = None
    """`--locale`."""
    stacked: frozenset[str] = frozenset()
    """Texts whose spaces stand for line breaks, and group no digits."""


class Typed(NamedTuple):
    type: ColumnType
    values: Sequence[Value]
    unit: str | None = None
    scale: int | None = None
    measures: Mapping[int, Measure] = {}
    """By record, where the column's unit and scale do not hold."""
    reason: str = ""


@dataclass(slots=True)
class TableEvidence:
    """Each column adds what its cells prove; then each reads what the others added."""

    hints: Sequence[Hints]
    option: Locale
    page: Locale
    decimal_separators: set[str] = field(default_factory=set)
    orders: dict[str, set[str]] = field(default_factory=dict)
    """By the separator of the dates that prove them."""
    accounting: bool = False
    """Some column writes negative numbers in parentheses."""

    def decimal_separator(self) -> str | None:
        """`--locale`, then the other columns, then the page's language, then the point. A conflict settles nothing."""
        if self.option.decimal_separator or not self.decimal_separators:
            return self.option.decimal_separator or self.page.decimal_separator or "."
        # Templates declare English for pages in any language. A page that declares a decimal comma means it.
        marks = self.decimal_separators | {","} if self.page.decimal_separator == "," else self.decimal_separators
        return next(iter(marks)) if len(marks) == 1 else None

    def date_order(self, separator: str) -> str | None:
        """`--locale`, then the other columns, then the page's language."""
        if self.option.order:
            return self.option.order
        if orders := self.orders.get(separator):
            return next(iter(orders)) if len(orders) == 1 else None
        # Points between day and month on an "en-US" page are more often the sign of a template's default.
        return None if self.page.order == MONTH_FIRST and "." in separator else self.page.order
