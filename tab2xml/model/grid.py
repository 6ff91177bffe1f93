"""A table as slots, after the HTML standard's table model: parallel arrays, with no object per cell."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from itertools import compress

from tab2xml.model.light_dataclass import light_dataclass

# A cell's format is an int: these flags, and above them a signature of its colours, sizes and classes.
HEADER_CELL, BOLD, ITALIC, LINKED, SHADED, CENTRED, LEAD_BOLD, HEADING_CLASS, COLUMN_SCOPE, ROW_SCOPE = (
    1 << bit for bit in range(10)
)
FLAG_BITS = 10
FLAGS = (1 << FLAG_BITS) - 1

NO_CELL = -1
"""The anchor of a slot that no cell of the page fills."""


@light_dataclass
class MarkupStats:
    """What the markup says of a table as a whole."""

    depth: int = 0
    inner_tables: int = 0
    may_be_styled: bool = True
    cells: int = 0
    header_cells: int = 0
    fields: int = 0
    images: int = 0
    links: int = 0
    breaks: int = 0
    headings: int = 0
    """`h1` to `h3`."""
    tagged_figures: int = 0
    """By Inline XBRL."""
    border: bool = False
    padded: bool = False
    presentation: bool = False
    names: str = ""
    """Its class and id."""


@light_dataclass
class TableSource:
    """What belongs to a table as written. A cell is known by its anchor: its top-left `row * stride + col`."""

    height: int
    stride: int
    formats: Callable[[Sequence[int]], list[int]]
    indents: Callable[[Sequence[int]], list[float]]
    """In ems."""
    headers: Callable[[int], Sequence[int]]
    """The cells that a cell's `headers` attribute names."""
    stats: MarkupStats
    head_rows: int = 0
    """The rows of a leading `thead`."""
    borrowed_rows: int = 0
    """The first rows, if they are a copy of the header of the table before. They are not in the table as written."""
    foot_rows: int = 0
    """The last rows, which are in a `tfoot`."""
    rows_with_th: Sequence[int] = ()
    """Rows with a header cell beyond their first cell."""
    colspans: Mapping[int, int] = field(default_factory=dict)
    """For each cell that spans."""
    caption: str = ""
    caption_marks: tuple[str, ...] = ()
    marks: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    leading_marks: Mapping[int, str] = field(default_factory=dict)
    """The superscript that a cell's text starts with, as a note does."""
    outside_notes: Mapping[str, str] = field(default_factory=dict)
    """For a mark, the text of its note elsewhere on the page."""
    hrefs: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    srcs: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    nested: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    """The indexes of the data tables inside a cell."""
    stacked: frozenset[str] = frozenset()
    """Texts that may look like one number and are not: `120 450` from two lines."""

    def format_of(self, anchor: int) -> int:
        return self.formats((anchor,))[0]


@light_dataclass
class Grid:
    """Some rows and columns of a table. Its arrays run row by row, and a spanning cell fills each of its slots."""

    texts: list[str]
    anchors: Sequence[int]
    rows: Sequence[int]
    """The number of each row in the table as written."""
    cols: Sequence[int]
    spanned: bool
    written: TableSource
    height: int = field(init=False)
    width: int = field(init=False)

    def __post_init__(self) -> None:
        self.height, self.width = len(self.rows), len(self.cols)

    def row(self, number: int) -> list[str]:
        start = number * self.width
        return self.texts[start : start + self.width]

    def row_anchors(self, number: int) -> Sequence[int]:
        start = number * self.width
        return self.anchors[start : start + self.width]

    def row_cells(self, number: int) -> dict[int, str]:
        """The row's non-empty cells, each once, by anchor."""
        texts = self.row(number)
        return dict(compress(zip(self.row_anchors(number), texts), texts))

    def column(self, number: int) -> list[str]:
        return self.texts[number :: self.width]

    def column_anchors(self, number: int) -> Sequence[int]:
        return self.anchors[number :: self.width]

    def keep_rows(self, numbers: Sequence[int]) -> "Grid":
        """The rows with these numbers. Fewer than all, they may be in any order."""
        if len(numbers) == self.height:
            return self
        width = self.width
        if numbers and (type(numbers) is range or list(numbers) == list(range(numbers[0], numbers[-1] + 1))):
            first, end = numbers[0], numbers[-1] + 1
            run = slice(first * width, end * width)
            return Grid(self.texts[run], self.anchors[run], self.rows[first:end], self.cols, self.spanned, self.written)
        texts: list[str] = []
        anchors: list[int] = []
        rows = []
        for number in numbers:
            start = number * width
            texts += self.texts[start : start + width]
            anchors += self.anchors[start : start + width]
            rows.append(self.rows[number])
        return Grid(texts, anchors, rows, self.cols, self.spanned, self.written)

    def keep_columns(self, numbers: Sequence[int]) -> "Grid":
        return self if len(numbers) == self.width else self.transposed().keep_rows(numbers).transposed()

    def transposed(self) -> "Grid":
        texts: list[str] = []
        anchors: list[int] = []
        for number in range(self.width):
            texts += self.column(number)
            anchors += self.column_anchors(number)
        return Grid(texts, anchors, self.cols, self.rows, self.spanned, self.written)
