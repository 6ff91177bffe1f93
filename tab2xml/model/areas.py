"""A grid divided into its areas."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tab2xml.model.analysis import Evidence
from tab2xml.model.grid import Grid
from tab2xml.model.table import Kind

Line = dict[int, str]
"""A row's non-empty cells, by anchor."""


@dataclass(slots=True)
class Areas:
    """One simple table. Its grid has the attribute and value areas alone."""

    grid: Grid
    kind: Kind
    attribute_rows: int
    attribute_cols: int
    titles: Sequence[Line] = ()
    notes: Sequence[Line] = ()


@dataclass(slots=True)
class Segmentation:
    kind: Kind
    header_rows: int
    """In the table as written, titles included."""
    header_cols: int
    parts: list[Areas]
    evidence: list[Evidence] = field(default_factory=list)
