"""What a label file says of one table, and how that is read from JSON. Predictions have the same form."""

from dataclasses import replace
from decimal import Decimal
from typing import Any, NamedTuple, get_args

from tab2xml.model.light_dataclass import frozen_dataclass
from tab2xml.model.table import Kind

_JSON_TYPES = {int: "a whole number", bool: "true or false", str: "a string", list: "a list"}


class LabelledFact(NamedTuple):
    """A value cell and its attribute paths. None is not labelled, and an empty path is no attribute."""

    value: str
    row: int
    col: int
    top: tuple[str, ...] | None = None
    left: tuple[str, ...] | None = None
    left_alt: tuple[str, ...] | None = None
    """A second reading of `left` that is as good."""


class Probe(NamedTuple):
    """A cell that is known by its text, and what it means."""

    text: str
    field: tuple[str, ...] = ()
    """The attributes that name it, outermost first."""
    record: tuple[str, ...] = ()
    """Texts that tell which record it is in."""
    not_under: tuple[str, ...] = ()
    """Texts that must be neither its attributes nor its groups."""
    value: str | None = None
    """In XSD's spelling. Empty if it must stay text, and None if that is not labelled."""
    scale: Decimal | None = None
    units: tuple[str, ...] | None = None
    """The right spellings of its unit."""
    total: bool | None = None


@frozen_dataclass
class Label:
    """What is true of one table. None is not labelled."""

    index: int
    genuine: bool
    kind: Kind | None = None
    header_rows: int | None = None
    header_cols: int | None = None
    facts: tuple[LabelledFact, ...] | None = None
    probes: tuple[Probe, ...] | None = None
    records: int | None = None
    title: str | None = None
    either: bool = False
    """Whether its records could as well run across as down."""

    @property
    def has_meaning(self) -> bool:
        return self.probes is not None or self.records is not None or self.title is not None

    def without_left(self) -> "Label":
        """The label with `header_cols` and the left paths not labelled."""
        facts = self.facts and tuple(LabelledFact(*fact[:4]) for fact in self.facts)
        return replace(self, header_cols=None, facts=facts)


def labels_of(page_entry: Any) -> tuple[Label, ...]:
    """The labels in a line of a label file. A fault in them is a `ValueError`."""
    return tuple(map(_label, required(page_entry, "tables", list)))


def _label(entry: Any) -> Label:
    kind = optional(entry, "kind", str)
    if kind is not None and kind not in get_args(Kind):
        raise ValueError(f"'kind' must be one of {', '.join(get_args(Kind))}, not {kind!r}")
    facts, probes = optional(entry, "facts", list), optional(entry, "probes", list)
    return Label(
        index=required(entry, "index", int),
        genuine=required(entry, "genuine", bool),
        kind=kind,
        header_rows=optional(entry, "header_rows", int),
        header_cols=optional(entry, "header_cols", int),
        facts=None if facts is None else tuple(map(_fact, facts)),
        probes=None if probes is None else tuple(map(_probe, probes)),
        records=optional(entry, "records", int),
        title=optional(entry, "title", str),
        either=bool(optional(entry, "either", bool)),
    )


def _fact(entry: Any) -> LabelledFact:
    return LabelledFact(
        required(entry, "value", str),
        required(entry, "row", int),
        required(entry, "col", int),
        *(_texts(entry, key) for key in ("top", "left", "left_alt")),
    )


def _probe(entry: Any) -> Probe:
    text = required(entry, "text", str)
    value, scale, unit = entry.get("value"), entry.get("scale"), entry.get("unit")
    if scale is not None and type(scale) not in (int, float):
        raise ValueError(f"'scale' must be a number, not {scale!r:.40}")
    return Probe(
        text,
        _texts(entry, "field") or (),
        _texts(entry, "record") or (),
        _texts(entry, "not_under") or (),
        None if "value" not in entry else "" if value is None else str(value),
        None if scale is None else Decimal(str(scale)),
        (unit,) if isinstance(unit, str) else _texts(entry, "unit"),
        optional(entry, "total", bool),
    )


def _texts(entry: Any, key: str) -> tuple[str, ...] | None:
    texts = optional(entry, key, list)
    if texts is None:
        return None
    if not all(type(text) is str for text in texts):
        raise ValueError(f"{key!r} must be a list of strings")
    return tuple(texts)


def optional(entry: Any, key: str, expected: type) -> Any:
    if not isinstance(entry, dict):
        raise ValueError(f"expected an object with {key!r}, not {entry!r:.40}")
    value = entry.get(key)
    if value is not None and type(value) is not expected:
        raise ValueError(f"{key!r} must be {_JSON_TYPES[expected]}, not {value!r:.40}")
    return value


def required(entry: Any, key: str, expected: type) -> Any:
    value = optional(entry, key, expected)
    if value is None:
        raise ValueError(f"{key!r} is missing")
    return value
