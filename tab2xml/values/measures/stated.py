"""A statement of units and scales, and where it stands."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.memo import cached
from tab2xml.values.measures.placement import Strength
from tab2xml.values.measures.vocabulary import ScaleWord, Unit


@light_dataclass
class StatedMeasure:
    unit: Unit | None
    scale: ScaleWord | None
    strength: Strength
    is_rate: bool = False
    is_own_clause: bool = False
    """Brackets or the whole text hold nothing else, so that `(dollars)` means dollars and not millions of them."""
    for_shares: bool = False
    for_money: bool = False
    """Its subject is money, as in "dollar amounts in millions"."""
    subject: str = ""
    """The words before it, in lower case."""
    has_subject_in_brackets: bool = False
    noun: str = ""
    """What its scale counts. That is the unit if nothing else gives one."""
    names_column: bool = False
    """Its subject is the header of the column that it is handed to."""

    @property
    def is_money(self) -> bool:
        return self.unit is not None and self.unit.is_money

    @property
    def is_percent(self) -> bool:
        return self.unit is not None and self.unit.name == "%"


@dataclass(eq=False, repr=False)
class Statement:
    measures: list[StatedMeasure] = field(default_factory=list)
    """Several in `(Unit: € million, %)` and in "income in millions and shares in thousands"."""
    exceptions: str = ""
    """What follows "except", in lower case."""
    is_labelled: bool = False
    """It says `Unit:`."""
    is_whole: bool = False
    """The text says nothing else."""
    is_general: bool = False
    """It is said of "amounts" or "figures" at large, or stands alone in brackets."""

    @cached
    def is_several_headers(self) -> bool:
        """Whether it is headers run together, each with its unit: `Shares (no.) Value (€m)`."""
        are_apart = all(each.unit and each.is_own_clause for each in self.measures)
        return len(self.measures) > 1 and are_apart and not self.is_labelled and not self.is_whole

    @cached
    def has_scale(self) -> bool:
        return any(each.scale for each in self.measures)

    @cached
    def has_percent(self) -> bool:
        return any(each.is_percent for each in self.measures)

    @cached
    def is_of_amounts(self) -> bool:
        return any(each.scale or each.is_money for each in self.measures)


class Origin(StrEnum):
    """Where a statement stands, nearest to the value first."""

    UNIT_CELL = "a row or column of units"
    LABEL = "the row's label"
    SECTION = "the section's label"
    HEADER = "the header"
    TOP_ROW = "the top of the table"
    TITLE = "the title"
    ABOVE = "the text above"
    BELOW = "the text below"
    EARLIER_PART = "the table that it continues"
    DOCUMENT = "the document"
    OTHER_COLUMNS = "the other columns"


class Notice(NamedTuple):
    """A statement for a whole table."""

    statement: Statement
    source: Origin
