"""A grid divided into its areas."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import NamedTuple

from tab2xml.model.analysis import Decisions
from tab2xml.model.grid import Grid
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.table import Kind

Line = dict[int, str]
"""A row's non-empty cells, by anchor."""


class SingleCellRow(NamedTuple):
    """The only cell with text in its row."""

    anchor: int
    text: str
    start: int
    width: int


@light_dataclass
class RowRoles:
    """What the rows of a table's body are. Each is known by its number in the grid of its `Areas`."""

    label_column: int = 0
    """The column whose texts name the rows."""
    indents: Mapping[int, float] = field(default_factory=dict)
    """How many levels each label is set in. Empty if all are alike."""
    sections: Mapping[int, SingleCellRow] = field(default_factory=dict)
    """The rows that label the rows below them."""
    running_text: Mapping[int, SingleCellRow] = field(default_factory=dict)
    """Sentences between the records."""


@light_dataclass
class Areas:
    """One simple table. Its grid has the attribute and value areas alone."""

    grid: Grid
    kind: Kind
    attribute_rows: int
    attribute_cols: int
    titles: Sequence[Line] = ()
    notes: Sequence[Line] = ()
    roles: RowRoles = field(default_factory=RowRoles)


@light_dataclass
class Segmentation:
    decisions: Decisions
    """`header_rows` and `header_cols` count in the table as written, titles included."""
    parts: Sequence[Areas]
    part_decisions: Sequence[Decisions] = ()
    """Only a composite has these."""
