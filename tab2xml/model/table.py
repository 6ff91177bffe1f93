"""A simple table as a relation: what every writer, feed and search reads."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from tab2xml.model.light_dataclass import light_dataclass

Kind = Literal["column-wise", "row-wise", "time", "composite", "mix-cell"]
Role = Literal["group", "stub", "value"]
ColumnType = Literal["string", "integer", "decimal", "date", "time", "datetime", "boolean"]
"""No column of a page is `boolean`: only the long form's `total` is."""
NUMBER_TYPES: frozenset[ColumnType] = frozenset({"integer", "decimal"})
Value = int | Decimal | date | time | datetime | str | None
AttributePath = tuple[str, ...]


# These are values, and nothing changes them. They are not frozen, as that takes five times as long to build.
@dataclass(slots=True, unsafe_hash=True)
class Column:
    name: str
    """Unique in its table."""
    path: AttributePath = ()
    """The attributes over the column, outermost first. It may repeat or be empty."""
    role: Role = "value"
    type: ColumnType = "string"
    unit: str | None = None
    scale: int | None = None
    """1000000 for "in millions". It is recorded, never multiplied in."""
    position: int | None = None
    """The grid column (the grid row in a row-wise table) as written; None where it has none."""
    marks: tuple[tuple[str, ...], ...] = ()
    """Footnote marks for each step of `path`; empty if no step has any."""
    reason: str = field(default="", compare=False)
    """Why the column has its type, or why it stayed text."""
    elements: tuple[str, ...] = ()
    """The XML element name for each step of `path`, where a feed has fixed them. Empty to derive them."""


class Measure(NamedTuple):
    unit: str | None
    scale: int | None


NO_MEASURE = Measure(None, None)
NUMBERS = (int, Decimal)


@light_dataclass
class Cells:
    """One column's cells as parallel arrays. The mappings are keyed by record number and are sparse."""

    texts: Sequence[str]
    values: Sequence[Value]
    """In a string column, the texts. In a typed one, None is empty or missing, and a str does not fit the type."""
    marks: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    hrefs: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    """Link addresses as written; `Context.base_url` resolves them."""
    srcs: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    nested: "Mapping[int, tuple[Table, ...]]" = field(default_factory=dict)
    """Data tables inside a cell. Their text is not in the cell's."""
    slots: Sequence[int] = ()
    """Each cell's top-left slot as written, `row * Table.stride + col`; -1 for none. Empty in a derived table."""
    measures: Mapping[int, Measure] = field(default_factory=dict)
    """Where the column's unit and scale do not hold, as for earnings per share among millions."""


class Note(NamedTuple):
    text: str
    mark: str | None = None


class Fact(NamedTuple):
    row: int
    col: int
    text: str
    top: AttributePath
    left: AttributePath
    value: Value = None
    unit: str | None = None
    scale: int | None = None
    total: bool = False
    """Whether its record is a total or subtotal."""


@dataclass(slots=True, unsafe_hash=True)
class Context:
    """Where a table comes from."""

    source: str = ""
    title: str = ""
    heading: str = ""
    before: str = ""
    after: str = ""
    url: str | None = None
    """The address that the page was fetched from, else its canonical link."""
    base_url: str | None = None
    language: str | None = None


class Reasons(NamedTuple):
    """Where a table's caption, groups and totals came from."""

    is_caption_outside: bool = False
    section_rows: Sequence[int] = ()
    is_indented: bool = False
    total_rules: Mapping[int, str] = {}
    """By record."""


@light_dataclass
class Table:
    columns: tuple[Column, ...]
    cells: tuple[Cells, ...]
    """One entry for each of `columns`. Group columns come first."""
    kind: Kind = "column-wise"
    index: int = 0
    part: int | None = None
    """Its number, from 0, among the parts of a composite table."""
    caption: str = ""
    caption_marks: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    groups: Sequence[AttributePath] = ()
    """For each record, the labels of the groups around it, outermost first. Empty if there are no groups."""
    context: Context = field(default_factory=Context)
    stride: int = 1
    totals: frozenset[int] = frozenset()
    """The numbers of the records that are totals or subtotals of other records."""
    borrowed_rows: int = 0
    """The rows of a header that it inherits from the table before. Slots count them, and facts do not."""
    reasons: Reasons = field(default=Reasons(), compare=False)

    def __len__(self) -> int:
        return len(self.cells[0].texts) if self.cells else 0

    def __repr__(self) -> str:
        return f"<Table {self.address}: {self.kind}, {len(self)} records of {[c.name for c in self.columns]}>"

    @property
    def address(self) -> str:
        """What `--table` takes to choose this table."""
        return str(self.index) if self.part is None else f"{self.index}.{self.part}"

    @property
    def rows(self) -> list[list[str]]:
        """Each record's texts, as shown."""
        return list(map(list, zip(*[cells.texts for cells in self.cells])))

    @property
    def values(self) -> list[list[Value]]:
        """Each record's typed values."""
        return list(map(list, zip(*[cells.values for cells in self.cells])))

    def record_paths(self) -> list[AttributePath]:
        """What names each record: its groups, then its stub cells. A cell that spans stub columns counts once."""
        naming = [cells for column, cells in zip(self.columns, self.cells) if column.role != "value"]
        paths = []
        for record in range(len(self)):
            path: list[str] = []
            last_slot = -1
            for cells in naming:
                slot = cells.slots[record] if cells.slots else -1
                if cells.texts[record] and (slot < 0 or slot != last_slot):
                    path.append(cells.texts[record])
                last_slot = slot
            paths.append(tuple(path))
        return paths

    def facts(self) -> list[Fact]:
        """Each non-empty value cell once, with the attributes over it and beside it, and what it means."""
        return sorted(self._facts(), key=lambda fact: fact[:2])

    def _facts(self) -> Iterator[Fact]:
        record_paths = self.record_paths()
        seen = {
            slot for column, cells in zip(self.columns, self.cells) if column.role == "stub" for slot in cells.slots
        }
        for number, (column, cells) in enumerate(zip(self.columns, self.cells)):
            if column.role != "value":
                continue
            usual = Measure(column.unit, column.scale)
            for record, text in enumerate(cells.texts):
                if not text:
                    continue
                row, col = record, number
                if cells.slots:
                    if cells.slots[record] in seen:
                        continue
                    seen.add(cells.slots[record])
                    row, col = divmod(cells.slots[record] - self.borrowed_rows * self.stride, self.stride)
                top, left = column.path, record_paths[record]
                if self.kind == "row-wise":
                    top, left = left, top
                value = cells.values[record]
                measure = cells.measures.get(record, usual) if isinstance(value, NUMBERS) else NO_MEASURE
                yield Fact(row, col, text, top, left, value, *measure, record in self.totals)

    def to_pandas(
        self,
        *,
        multi_level: bool = False,
        text: bool = False,
        exact: bool = False,
        apply_scale: bool = False,
        links: bool = False,
    ) -> Any:
        """A `pandas.DataFrame`. `multi_level` makes the paths a MultiIndex, and `exact` keeps decimals as `Decimal`."""
        from tab2xml.output.formats import OutputOptions
        from tab2xml.output.frames import to_pandas

        return to_pandas(self, OutputOptions(text=text, apply_scale=apply_scale, links=links), multi_level, exact)

    def to_arrow(
        self, *, text: bool = False, exact: bool = True, apply_scale: bool = False, links: bool = False
    ) -> Any:
        """A `pyarrow.Table`. Without `exact`, decimals are floats wherever that keeps their digits."""
        from tab2xml.output.formats import OutputOptions
        from tab2xml.output.frames import to_arrow

        return to_arrow(self, OutputOptions(text=text, apply_scale=apply_scale, links=links), exact)

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        """Arrow's stream protocol, by which Polars and DuckDB take a table."""
        return self.to_arrow(exact=False).__arrow_c_stream__(requested_schema)

    def _repr_html_(self) -> str:
        from tab2xml.output.report.notebook import notebook_view

        return notebook_view(self)
