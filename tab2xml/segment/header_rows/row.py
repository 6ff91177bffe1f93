"""The row that the rules for attribute rows are asked about."""

from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.segment.features.traits import numeric_shares
from tab2xml.segment.rule import Question
from tab2xml.text import tokens


@light_dataclass
class Row(Question):
    """A row that has only attribute rows above it."""

    number: int
    th_rows: int

    def has_amounts(self) -> bool:
        return numeric_shares(self.sample.traits[self.sample.line(self.number)])[0] >= self.thresholds["mostly_numbers"]


def holds_amounts(row: Row) -> bool:
    """Under a main attribute numbers may be sub-attributes, so there they must be like those of the next row."""
    sample, number = row.sample, row.number
    types = sample.types[sample.line(number)]
    if not types[0] or (tokens.NUMBER not in types and tokens.NUMERIC_FORM not in types) or not row.has_amounts():
        return False
    return not sample.leaves_room(number) or types[1:] == sample.types[sample.line(number + 1)][1:]
