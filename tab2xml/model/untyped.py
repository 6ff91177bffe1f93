"""A table whose columns are known and whose cells are still text."""

from collections.abc import Sequence
from dataclasses import field
from operator import itemgetter

from tab2xml.model.grid import TableSource
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.surroundings import Surroundings
from tab2xml.model.table import AttributePath, Kind, Note, Role

Step = tuple[str, tuple[int, ...]]
"""An attribute's text, and the anchors of the cells that hold it."""
_TEXT = itemgetter(0)


@light_dataclass
class RawColumn:
    steps: list[Step]
    role: Role
    position: int | None
    texts: list[str]
    anchors: Sequence[int]
    path: AttributePath = field(init=False)

    def __post_init__(self) -> None:
        self.path = tuple(map(_TEXT, self.steps))


@light_dataclass
class UntypedTable:
    """All that a reader has to go by for the types, units and scales of the values."""

    columns: Sequence[RawColumn]
    """Group columns come first. They and the stub columns hold each record's labels."""
    kind: Kind
    caption: str
    caption_marks: Sequence[str]
    notes: Sequence[Note]
    written: TableSource
    surroundings: Surroundings
