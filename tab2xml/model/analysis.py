"""What was decided about each grid of a page, and why."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import field
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from tab2xml.model.document import Options
from tab2xml.model.errors import InputError
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.table import Kind, Table

Area = Literal["attribute", "value", "caption", "note", "noise"]
Value = TypeVar("Value")
Other = TypeVar("Other")


class Decision(NamedTuple, Generic[Value]):
    """The answer to one question about a table, such as how many header rows it has."""

    value: Value
    rule: str
    """The name of the rule that settled it: `option` if the user did, `trees` if the learned model did."""
    evidence: str
    """What the rule saw, in plain clauses that `; ` separates."""

    def giving(self, value: Other) -> "Decision[Other]":
        """Another answer that follows from this one, for the same reason."""
        return Decision(value, self.rule, self.evidence)


Decisions = Mapping[str, Decision[Any]]
"""By question: `genuine`, and for a converted table also `header_rows`, `header_cols` and `kind`."""


class ShownCell(NamedTuple):
    """A cell of the table as written."""

    row: int
    col: int
    rowspan: int
    colspan: int
    text: str
    area: Area


@light_dataclass
class Analysis:
    index: int
    genuine: bool
    confidence: float
    """The probability that `genuine` is right."""
    kind: Kind | None = None
    header_rows: int = 0
    header_cols: int = 0
    parts: tuple[Table, ...] = ()
    cells: Callable[[], Iterable[ShownCell]] = tuple
    """The cells in reading order with their areas."""
    decisions: Decisions = field(default_factory=dict)
    part_decisions: Mapping[int, Decisions] = field(default_factory=dict)
    """For each part of a composite, by its number: its own `header_rows`, `header_cols` and `kind`."""


Finish = Callable[[Table], Table]


def as_it_is(table: Table) -> Table:
    return table


@light_dataclass
class Page:
    source: str
    title: str
    analyses: tuple[Analysis, ...]
    """One for each grid that `table`, `select` and `match` chose, in index order."""
    text: Callable[[], str] = str
    """The page's visible text outside its data tables, a block a line."""
    finish: Finish = as_it_is
    """Gives a raw table of this page its types, totals, notes and surroundings."""

    @property
    def tables(self) -> list[Table]:
        """Every simple table, also those that sit in another's cell."""
        return [part for analysis in self.analyses for part in analysis.parts]

    @property
    def skipped(self) -> int:
        """How many grids were left out as layout."""
        return sum(not analysis.parts and not analysis.genuine for analysis in self.analyses)

    def check_has(self, options: Options) -> None:
        """A table that was asked for by its number alone must be there."""
        if options.addresses and not (options.select or options.match):
            found = {str(each.index) for each in self.analyses} | {table.address for table in self.tables}
            if missing := [address for address in options.addresses if address not in found]:
                raise InputError(f"no table {', '.join(missing)} (tab2xml inspect lists them, counting from 0)")
