"""A consumer's schema as plain values, so that a worker needs neither its files nor xmlschema."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from tab2xml.model.errors import UsageError
from tab2xml.model.light_dataclass import frozen_dataclass
from tab2xml.model.table import ColumnType

Kind = Literal[
    "string", "integer", "decimal", "date", "time", "datetime", "year", "month", "duration", "boolean", "uri"
]
XSD_NAMES: dict[Kind, str] = {
    "string": "string",
    "integer": "integer",
    "decimal": "decimal",
    "date": "date",
    "time": "time",
    "datetime": "dateTime",
    "year": "gYear",
    "month": "gYearMonth",
    "duration": "duration",
    "boolean": "boolean",
    "uri": "anyURI",
}
_COLUMN_TYPES: dict[Kind, ColumnType] = {
    "integer": "integer",
    "year": "integer",
    "decimal": "decimal",
    "date": "date",
    "time": "time",
    "datetime": "datetime",
}


@frozen_dataclass
class SimpleType:
    """What an element's text or an attribute may be. Validation checks the facets that are not here."""

    kind: Kind = "string"
    enumeration: tuple[tuple[str, str], ...] = ()
    """Each allowed value, and its documentation."""
    patterns: tuple[str, ...] = ()
    """In Python's syntax. A value must match all of them."""
    least: Decimal | None = None
    most: Decimal | None = None
    longest: int | None = None
    is_union: bool = False
    """Whether a text that is not of its kind may be valid all the same."""

    @property
    def column_type(self) -> ColumnType:
        return _COLUMN_TYPES.get(self.kind, "string")

    @property
    def is_number(self) -> bool:
        return self.kind in ("integer", "decimal")

    @property
    def is_free_text(self) -> bool:
        return self.kind == "string" and not (self.enumeration or self.patterns)

    @property
    def is_telling(self) -> bool:
        """Whether it allows so few texts that they show which column is meant. A pattern for any word does not."""
        return bool(self.enumeration) or not any(map(self.matches, ("Word", "Some words")))

    def matches(self, text: str) -> bool:
        return all(re.match(pattern, text) for pattern in self.patterns)


@dataclass(frozen=True, slots=True, eq=False)
class Node:
    """An element or an attribute."""

    name: str
    type: SimpleType | None = None
    """None for an element that holds only others."""
    children: "tuple[Node, ...]" = ()
    namespace: str = ""
    is_attribute: bool = False
    required: bool = False
    """Whether it must be there whenever its parent is."""
    max_occurs: int | None = 1
    """None is unbounded."""
    nillable: bool = False
    preset: str | None = None
    """Its fixed or default value, which is written where it is required and has no other."""
    is_fixed: bool = False
    branch: tuple[int, int] | None = None
    """The number of the `xs:choice` that it stands in, and of its alternative there."""
    documentation: str = ""

    @property
    def repeats(self) -> bool:
        return self.max_occurs != 1

    def paths(self) -> "Iterator[NodePath]":
        """The way to itself and to each node under it, in document order."""
        yield (self,)
        for child in self.children:
            for path in child.paths():
                yield self, *path

    def value_count(self) -> int:
        return sum(path[-1].type is not None for path in self.paths())


NodePath = tuple[Node, ...]


@frozen_dataclass
class Schema:
    record_path: NodePath
    """From the root to the element that repeats for each record. Repeating elements on the way group the records."""
    files: Mapping[str, bytes] = field(default_factory=dict)
    """The XSD, then what it includes, by their paths from its folder. Empty for a schema made from a mapping file."""

    @property
    def root(self) -> Node:
        return self.record_path[0]

    @property
    def record(self) -> Node:
        return self.record_path[-1]


def written_path(path: NodePath) -> str:
    return "/".join("@" * node.is_attribute + node.name for node in path)


@contextmanager
def unpacked(files: Mapping[str, bytes]) -> Iterator[Path]:
    """A temporary folder with a schema's files."""
    with TemporaryDirectory() as name:
        folder = Path(name).resolve()
        for file, content in files.items():
            path = (folder / file).resolve()
            if not path.is_relative_to(folder):
                raise UsageError(f"a stored schema names {file!r}, which is outside its folder")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        yield folder
