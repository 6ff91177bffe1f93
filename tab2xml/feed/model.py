"""What a feed file holds: the output that a user declares, and what the feed has learned of the page."""

from dataclasses import dataclass, field
from typing import Any, Literal

from tab2xml.model.document import Options, Parser
from tab2xml.model.names import unique_names
from tab2xml.model.table import AttributePath, Column, ColumnType, Kind, Role
from tab2xml.settings import DEFAULT_RULES, Rules, load_rules

FORMAT, VERSION = "tab2xml feed", 2
_DEFAULTS = Options()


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


@dataclass(frozen=True, slots=True)
class TextFeatures:
    """RAPTURE's (Kushmerick) means: three densities, tokens in a text, and characters in a token."""

    digits: float
    letters: float
    punctuation: float
    tokens: float
    token_length: float


@dataclass(frozen=True, slots=True)
class Profile:
    features: TextFeatures
    starts: tuple[str, ...]
    ends: tuple[str, ...]
    """DataProg's patterns, each as its kinds in reading order with spaces between."""
    examples: tuple[str, ...]
    """What it was learned from, the newest first."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Tracked:
    """A column that the page has or once had, whether it is delivered or not."""

    id: int
    learned_at: int | None
    position: int | None
    present: bool
    headers: tuple[AttributePath, ...]
    """Every header that it has had, the newest first."""
    type: ColumnType
    unit: str | None
    scale: int | None
    decimal_mark: str | None
    profile: Profile | None
    texts: tuple[str, ...]
    values: tuple[str | Literal[False] | None, ...]
    """The last good run's cells. A value is spelt as in XSD, None if missing, and False if the text did not fit."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Fingerprint:
    """What tells one table of a page from the others. Texts are reduced to their words, without dates."""

    address: str
    label: str
    """Its caption and heading."""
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

    @property
    def index(self) -> int:
        return int(self.fingerprint.address.partition(".")[0])


@dataclass(frozen=True, slots=True)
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
class ReadOptions:
    """The options that every page of the feed is read with."""

    locale: str | None = None
    encoding: str | None = None
    parser: Parser = _DEFAULTS.parser
    grids: tuple[str, ...] = ()
    max_bytes: int = _DEFAULTS.max_bytes
    max_slots: int = _DEFAULTS.max_slots
    max_depth: int = _DEFAULTS.max_depth
    rules: dict[str, dict[str, Any]] = field(default_factory=dict)

    @staticmethod
    def of(options: Options) -> "ReadOptions":
        return ReadOptions(
            locale=options.locale,
            encoding=options.encoding,
            parser=options.parser,
            grids=tuple(map(str, options.grids)),
            max_bytes=options.max_bytes,
            max_slots=options.max_slots,
            max_depth=options.max_depth,
            rules={name: dict(section) for name, section in load_rules(options.rules).overrides.items()},
        )

    def options(self) -> Options:
        own: dict[str, Any] = {name: getattr(self, name) for name in self.__slots__}
        own["rules"] = Rules(self.rules, "the feed's rules") if self.rules else DEFAULT_RULES
        return Options(**own)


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
class Feed:
    format: str = FORMAT
    version: int = VERSION
    url: str | None = None
    columns: tuple[Declared, ...]
    reading: ReadOptions = field(default_factory=ReadOptions)
    table: TableMemory | None = None
    fields: tuple[Field, ...] = ()
    delivered: bool | Delivered = False
    """Whether the remembered records were delivered. After an accepted change, those that were."""
    fetched: Fetched | None = None

    @property
    def names(self) -> dict[int, str]:
        """Each declared column's name in relational output and in reports, by id."""
        names = unique_names(" ".join((*column.under, column.name)) for column in self.columns)
        return dict(zip((column.id for column in self.columns), names))

    @property
    def tracked(self) -> dict[int, Tracked]:
        return {column.id: column for column in self.table.columns} if self.table else {}

    def output_columns(self) -> tuple[Column, ...]:
        names, tracked = self.names, self.tracked
        return tuple(
            Column(
                names[column.id],
                (*column.under, column.name),
                column.role,
                column.type,
                *((own.unit, own.scale) if column.type != "string" and (own := tracked.get(column.id)) else ()),
            )
            for column in self.columns
        )
