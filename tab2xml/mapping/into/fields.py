"""A mapping: the values that a schema has a place for, and where each of them comes from."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Literal

from tab2xml.mapping.into.schema import Node, NodePath, Schema, SimpleType, written_path
from tab2xml.model.errors import InputError

ContextPart = Literal["title", "caption", "heading", "url", "date", "source"]
PERIODS = "periods"
"""In place of a pattern for `unpivot`: any day, month, quarter or year."""


class MappingError(InputError):
    """A page cannot be delivered into the schema."""


@dataclass(frozen=True, slots=True)
class Origin:
    """What a mapping file says of a field. If it names no source for the values, one is looked for."""

    headers: tuple[str, ...] | None = None
    """The headers of its column, the preferred one first."""
    constant: str | None = None
    context: ContextPart | None = None
    file_name: str | None = None
    """A regular expression over the page's path or URL."""
    unpivot: str | None = None
    """A regular expression over headers. Their columns become records, and what it finds is this field."""
    unit_of: str | None = None
    """The field whose unit this is."""
    values: Mapping[str, str] = field(default_factory=dict)
    """What to write in place of certain texts."""

    @property
    def is_open(self) -> bool:
        return self.headers is None and not self.is_of_page and self.unpivot is None and self.unit_of is None

    @property
    def is_of_page(self) -> bool:
        return (self.constant, self.context, self.file_name) != (None, None, None)


@dataclass(frozen=True, slots=True, eq=False)
class Field:
    """An element's text or an attribute. It is one column of a mapped table."""

    name: str
    """The shortest end of its path that no other field has."""
    path: NodePath
    required: bool
    """Whether a record, or the document, is not valid without it."""
    is_per_page: bool
    """Whether it is outside every element that repeats."""
    origin: Origin = Origin()

    @property
    def node(self) -> Node:
        return self.path[-1]

    @property
    def type(self) -> SimpleType:
        return self.node.type or SimpleType()


@dataclass(frozen=True, slots=True, eq=False)
class SchemaMapping:
    schema: Schema
    fields: tuple[Field, ...]

    def digest(self) -> bytes:
        """Of all that its results depend on."""
        described = [(each.name, each.type, each.required, each.origin) for each in self.fields]
        return sha256(ascii((written_path(self.schema.record_path), self.schema.files, described)).encode()).digest()


def fields_of(schema: Schema) -> tuple[Field, ...]:
    paths = [path for path in schema.root.paths() if path[-1].type and not path[-1].is_fixed]
    spine = schema.record_path
    outermost = next((node for node in spine if node.repeats), schema.record)
    fields = []
    for path, name in zip(paths, _shortest_names(paths)):
        is_needed = all(node.required and not node.nillable for node in path if node not in spine)
        fields.append(Field(name, path, is_needed and path[-1].preset is None, outermost not in path))
    return tuple(fields)


def _shortest_names(paths: list[NodePath]) -> Iterable[str]:
    endings = [
        list(dict.fromkeys([path[-1].name, *(written_path(path[-length:]) for length in range(1, len(path) + 1))]))
        for path in paths
    ]
    counts = Counter(ending for own in endings for ending in own)
    seen = Counter[str]()
    for own in endings:
        # A sequence may declare the same element twice.
        name = next((ending for ending in own if counts[ending] == 1), own[-1])
        seen[name] += 1
        yield name if seen[name] == 1 else f"{name}[{seen[name]}]"
