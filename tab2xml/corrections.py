"""The corrections in a rules file: decisions that the user has overruled for particular tables."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cache
from typing import Any, NamedTuple, get_args

from tab2xml.model.document import Options
from tab2xml.model.errors import UsageError
from tab2xml.model.grid import Grid
from tab2xml.model.table import Kind
from tab2xml.settings import Rules

_CHOOSING = {"source": str, "table": int, "select": str, "contains": str, "like": list}
_DECIDING = {"genuine": bool, "kind": str, "header_rows": int, "header_cols": int}
_WANTED = {str: "text in quotes", int: "a whole number from 0", bool: "true or false", list: "a list"}


class Correction(NamedTuple):
    """It holds for a table that meets all of its conditions. A decision that is None is left to the analysis."""

    source: str = "*"
    table: int | None = None
    select: str | None = None
    contains: str | None = None
    like: frozenset[str] = frozenset()
    """The traits of a labelled table, in a correction that `train` learned."""
    least_likeness: float = 1.0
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
    corrections: Sequence[Correction], index: int, selects: Callable[[str], bool], read: Callable[[], Grid | None]
) -> Correction | None:
    """The last written correction that holds for a table. Failing that, the learned one that is most like it.

    `selects` says whether a CSS selector chooses the table, and `read` gives its grid.
    """
    read = cache(read)
    for each in reversed(corrections):
        if each.like or each.table not in (None, index) or (each.select and not selects(each.select)):
            continue
        grid = read() if each.contains else None
        if not each.contains or (grid and any(each.contains in text for text in [grid.written.caption, *grid.texts])):
            return each
    learned = [each for each in reversed(corrections) if each.like]
    if not learned or not (grid := read()):
        return None
    from tab2xml.traits import likeness, traits_of

    traits = traits_of(grid)
    alike = [each for each in learned if likeness(each.like, traits) >= each.least_likeness]
    return max(alike, key=lambda each: len(each.like & traits) / len(each.like | traits), default=None)


def _corrections(rules: Rules) -> list[Correction]:
    section = rules.section("corrections")
    return [
        _checked(entry, f"--rules: correction {number}")._replace(least_likeness=section["least_likeness"])
        for number, entry in enumerate(section["tables"], 1)
    ]


def _checked(entry: Any, name: str) -> Correction:
    if not isinstance(entry, Mapping):
        raise UsageError(f"{name} must be a [[corrections.tables]] entry")
    types = _CHOOSING | _DECIDING
    for key, value in entry.items():
        if key not in types:
            raise UsageError(f"{name} has the unknown key {key!r}; the keys are {', '.join(types)}")
        if type(value) is not types[key] or (type(value) is int and value < 0):
            raise UsageError(f"{name}: {key} must be {_WANTED[types[key]]}, not {value!r}")
    if entry.get("kind") not in (None, *get_args(Kind)):
        raise UsageError(f"{name}: kind must be one of {', '.join(get_args(Kind))}, not {entry['kind']!r}")
    if entry.get("like"):
        # One without decisions stands for a table that was right, and keeps others from reaching its template.
        return Correction(**{**entry, "like": frozenset(map(str, entry["like"]))})
    if entry.keys().isdisjoint(_DECIDING):
        raise UsageError(f"{name} corrects nothing: give it one of {', '.join(_DECIDING)}")
    # To give one table a header or a kind is to say that it holds data.
    names_a_table = not entry.keys().isdisjoint({"table", "select", "contains"})
    return Correction(**{"genuine": names_a_table or None, **entry})
