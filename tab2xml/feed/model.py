"""What a feed file holds: the output that a user declares, and what the feed has learned of the page."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from tab2xml.model.light_dataclass import frozen_dataclass
from tab2xml.model.memo import cached
from tab2xml.model.names import unique_names
from tab2xml.model.table import AttributePath, ColumnType, Kind, Role

FORMAT, VERSION = "tab2xml feed", 2
KEEP_DAYS = 90
Change = Literal["added", "changed", "removed"]
Ending = Literal["open", "table closed", "page closed"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Declared:
    """A column of the output."""

    name: str
    under: AttributePath = ()
    """The attributes that enclose it, outermost first."""
    type: ColumnType = "string"
    key: bool = False
    required: bool = False
    role: Role = "value"
    id: int
    """The `Tracked` column or the `Field` that fills it."""


@frozen_dataclass
class TextFeatures:
    """RAPTURE's (Kushmerick) means: three densities, tokens in a text, and characters in a token."""

    digits: float
    letters: float
    punctuation: float
    tokens: float
    token_length: float


@frozen_dataclass
class Profile:
    features: TextFeatures
    starts: tuple[str, ...]
    ends: tuple[str, ...]
    """DataProg's patterns, each as its kinds in reading order with spaces between."""
    examples: tuple[str, ...]
    """What it was learned from, the newest first."""


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredColumn:
    """A column's cells in the form that JSON can hold."""

    type: ColumnType
    unit: str | None
    scale: int | None
    texts: tuple[str, ...]
    values: tuple[str | Literal[False] | None, ...]
    """A value is spelt as in XSD. It is None if missing, and False if the text did not fit. Text columns have none."""
    measures: tuple[tuple[int, str | None, int | None], ...] = ()
    """The record, unit and scale of each value that does not have the column's."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Tracked:
    """A column that the page has or once had, whether it is delivered or not."""

    id: int
    learned_at: int | None
    position: int | None
    present: bool
    headers: tuple[AttributePath, ...]
    """The headers that it has had, the newest first."""
    decimal_mark: str | None
    profile: Profile | None
    last: StoredColumn
    """Its cells in the last good run."""
    jumps: bool = False
    """Whether its values have in some good run had little to do with those before."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Fingerprint:
    """What tells one table of a page from the others. Texts are reduced to their words, without dates."""

    address: str
    label: str
    """Its caption and heading."""
    stamp: str = ""
    """The numbers and dates of those two. They change with the data, but may also tell "Zone 1" from "Zone 2"."""
    before: str
    headers: str
    cells: tuple[int, ...]
    """Checksums of some of its cells, each with the name of its record."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TableMemory:
    kind: Kind
    """The kind that the output states."""
    read_as: Kind
    header_rows: int
    header_cols: int
    title: str
    language: str | None
    tables_on_page: int
    steady: bool | None
    """Whether records carry over from run to run; None until a run has shown it."""
    fingerprint: Fingerprint
    lookalikes: tuple[Fingerprint, ...]
    columns: tuple[Tracked, ...]
    totals: tuple[int, ...] = ()
    """Which of the last good run's records were totals."""
    largest_drop: int = 0
    """The most by which the number of records has fallen in one run."""
    says_none: bool = False
    """Whether a text such as "No deaths were reported" stood by the table even though it had records."""
    migrated: bool = False
    """An earlier release read the last good page, and may have seen fewer units and other titles on it."""

    @property
    def length(self) -> int:
        return max(len(column.last.texts) for column in self.columns)

    @property
    def index(self) -> int:
        return int(self.fingerprint.address.partition(".")[0])


@frozen_dataclass
class LandmarkRule:
    skip_to: tuple[str, ...]
    """Landmarks, each as its kinds with spaces between. The value starts after the last."""
    until: str
    within: int
    """How many tokens may lie between the first landmark and the value."""
    lead: bool = False
    """Whether it is the best rule for the examples that it covers. The other rules only confirm its result."""


@dataclass(frozen=True, slots=True, kw_only=True)
class FieldContext:
    """What stood around a field on the pages that its rules were induced from."""

    label: str
    """The words before it."""
    follower: str
    markup: str
    """The names, ids and classes of the tags that open before it."""
    visible: bool
    alone: bool
    """It has a run of text to itself."""
    in_title: bool
    repeats: float
    position: float
    """The share of the page's visible tokens that come before it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Field:
    id: int
    rules: tuple[LandmarkRule, ...]
    context: FieldContext
    profile: Profile
    last: str
    """The last good run's text; empty if the page lacked it."""
    other_slots: tuple[int, ...]
    """Checksums of the template's own texts and of its other slots, which are known not to be this field."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Fetched:
    """What a conditional request needs."""

    conditions: dict[str, str]
    delivery: str
    """A digest of the address, the declared output and the file that the last good run wrote."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Delivered:
    """What the feed knew at its last good run."""

    table: TableMemory | None
    fields: tuple[Field, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class MarkupOutline:
    """What a page's markup shows without being parsed."""

    table_tags: int
    ending: Ending


@dataclass(frozen=True, slots=True, kw_only=True)
class ConsumerSchema:
    """What `--into` named, with each element tied to a column."""

    mapping: str
    paths: tuple[tuple[int, AttributePath], ...]
    """Each column's id and its path in `mapping`, so that a user may still rename it."""
    unfilled: tuple[str, ...] = ()
    """The elements that wait for a column."""


@dataclass(frozen=True, kw_only=True)
class Feed:
    format: str = FORMAT
    version: int = VERSION
    url: str | None = None
    http_headers: tuple[str, ...] = ()
    """`Name: value` lines for the host of `url`. Here and in `url`, `${NAME}` stands for an environment variable."""
    columns: tuple[Declared, ...]
    long: bool = False
    """Headers that are periods are followed as a column of data."""
    unit_columns: tuple[int, ...] = ()
    """The ids of the columns that have a `<name>_unit` in CSV and XLSX."""
    may_be_empty: bool = False
    """A table without records is delivered, even if the page does not say that there are none."""
    keep_days: Annotated[int, Meta(ge=1, le=100_000)] = KEEP_DAYS
    """How long the history keeps a run's changes."""
    format_1_output: bool = False
    """The output stays as consumers of a format 1 feed know it: no signs spelt out in names, and no mark on totals."""
    reading: dict[str, Any] = field(default_factory=dict)
    """The `Options` that every page is read with."""
    into: ConsumerSchema | None = None
    markup: MarkupOutline | None = None
    """That of the last good page."""
    table: TableMemory | None = None
    fields: tuple[Field, ...] = ()
    delivered: bool | Delivered = False
    """Whether the remembered records were delivered. After an accepted change, those that were."""
    fetched: Fetched | None = None

    @cached
    def names(self) -> dict[int, str]:
        """Each declared column's name in relational output and in reports, by id."""
        names = unique_names(" ".join((*column.under, column.name)) for column in self.columns)
        return dict(zip((column.id for column in self.columns), names))

    @cached
    def tracked(self) -> dict[int, Tracked]:
        return {column.id: column for column in self.table.columns} if self.table else {}


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredChanges:
    """The records that one run added, changed or removed."""

    kinds: tuple[Change, ...]
    totals: tuple[int, ...]
    new: dict[int, StoredColumn]
    """The cells by column id. A removed record has its last values."""
    old: dict[int, StoredColumn]
    """The same records before the run. An added one has empty cells."""


class RunChanges(NamedTuple):
    number: int
    time: datetime
    changes: StoredChanges
