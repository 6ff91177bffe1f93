"""The corrections in a rules file: decisions that the user has overruled for particular tables."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Any, get_args

from tab2xml.model.document import Options
from tab2xml.model.errors import UsageError
from tab2xml.model.table import Kind
from tab2xml.settings import Rules

_CHOOSING = {"source": str, "table": int, "select": str, "contains": str}
_DECIDING = {"genuine": bool, "kind": str, "header_rows": int, "header_cols": int}


@dataclass(frozen=True, slots=True)
class Correction:
    """It holds for a table that meets all of its conditions. A decision that is None is left to the analysis."""

    source: str = "*"
    table: int | None = None
    select: str | None = None
    contains: str | None = None
    genuine: bool | None = None
    kind: Kind | None = None
    header_rows: int | None = None
    header_cols: int | None = None

    def is_for_page(self, source: str) -> bool:
        """A pattern may leave out leading folders, so that it holds from any working directory."""
        path = "/" + source.replace("\\", "/")
        pattern = self.source.replace("\\", "/").removeprefix("./")
        return path.endswith(f"/{pattern}") or fnmatchcase(path, f"*/{pattern}")

    def overruling(self, options: Options) -> Options:
        """The options with this correction's decisions, where they make none of their own."""
        return replace(
            options,
            kind=options.kind or self.kind,
            header_rows=self.header_rows if options.header_rows is None else options.header_rows,
            header_cols=self.header_cols if options.header_cols is None else options.header_cols,
        )


def corrections_for_page(rules: Rules, source: str) -> Sequence[Correction]:
    if "corrections" not in rules.overrides:
        return ()
    return [each for each in rules.built(_corrections) if each.is_for_page(source)]


def correction_for_table(
    corrections: Sequence[Correction], index: int, selects: Callable[[str], bool], texts: Callable[[], Iterable[str]]
) -> Correction | None:
    """The last correction that holds for a table, so that a later one outranks an earlier one.

    `selects` says whether a CSS selector chooses the table, and `texts` gives the texts of its cells.
    """
    for each in reversed(corrections):
        if each.table not in (None, index) or (each.select and not selects(each.select)):
            continue
        if not each.contains or any(each.contains in text for text in texts()):
            return each
    return None


def _corrections(rules: Rules) -> list[Correction]:
    entries = rules.section("corrections")["tables"]
    return [_checked(entry, f"--rules: correction {number}") for number, entry in enumerate(entries, 1)]


def _checked(entry: Any, name: str) -> Correction:
    if not isinstance(entry, Mapping):
        raise UsageError(f"{name} must be a [[corrections.tables]] entry")
    types = _CHOOSING | _DECIDING
    for key, value in entry.items():
        if key not in types:
            raise UsageError(f"{name} has the unknown key {key!r}; the keys are {', '.join(types)}")
        if type(value) is not types[key] or (type(value) is int and value < 0):
            wanted = {str: "text in quotes", int: "a whole number from 0", bool: "true or false"}[types[key]]
            raise UsageError(f"{name}: {key} must be {wanted}, not {value!r}")
    if entry.get("kind") not in (None, *get_args(Kind)):
        raise UsageError(f"{name}: kind must be one of {', '.join(get_args(Kind))}, not {entry['kind']!r}")
    if entry.keys().isdisjoint(_DECIDING):
        raise UsageError(f"{name} corrects nothing: give it one of {', '.join(_DECIDING)}")
    # To give one table a header or a kind is to say that it holds data.
    names_a_table = not entry.keys().isdisjoint({"table", "select", "contains"})
    return Correction(**{"genuine": names_a_table or None, **entry})
