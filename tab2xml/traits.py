"""A table's traits, by which a correction that `train` learned knows the other tables of its template.

A trait is a short text whose first word names its group: `shape`, `style` or `word`.
"""

from collections.abc import Set

from tab2xml.model.grid import FLAG_BITS, FLAGS, NO_CELL, Grid
from tab2xml.model.patterns import lazy_pattern
from tab2xml.text.tokens import EMPTY, NUMERIC_TYPES, character_classes, shape_of
from tab2xml.text.words import words

# What is read of a table. Stored traits depend on these, so they are not among the rules that a user may change.
_ROWS, _COLUMNS, _TEXT_LENGTH, _LONG_TEXT = 12, 12, 60, 40
_DIGITS = lazy_pattern(r"\d+")


def traits_of(grid: Grid) -> frozenset[str]:
    stats = grid.written.stats
    has = ("border", "padded", "links", "images", "fields", "inner_tables")
    traits = {f"shape width {grid.width}", *(f"shape {name}" for name in has if getattr(stats, name))}
    traits |= {f"style {name}" for name in _DIGITS.sub("9", stats.names).split()}
    for row in range(min(grid.height, _ROWS)):
        cells = zip(range(_COLUMNS), grid.row(row), grid.row_anchors(row))
        for col, text, anchor in cells:
            text, cell_format = text[:_TEXT_LENGTH], 0 if anchor == NO_CELL else grid.written.format_of(anchor)
            traits.add(f"shape {'body' if row else 'top'} {col} {_content(text)} {cell_format & FLAGS}")
            if cell_format >> FLAG_BITS:
                traits.add(f"style {cell_format >> FLAG_BITS:x}")
            if not (row and col):
                traits |= {f"word {word}" for word in words(_DIGITS.sub(" ", text))}
    return frozenset(traits)


def _content(text: str) -> str:
    coarse = shape_of(character_classes(text))[1]
    if coarse == EMPTY:
        return "empty"
    return "number" if coarse in NUMERIC_TYPES else "prose" if len(text) > _LONG_TEXT else "text"


def likeness(one: Set[str], other: Set[str]) -> float:
    """From 0 to 1. Tables of any site can have one shape, so they must also share styles or words."""
    shared, either = one & other, one | other
    if not any(trait.startswith("shape width") for trait in shared):
        return 0.0

    def overlap(group: str) -> float:
        count = sum(trait.startswith(group) for trait in either)
        return sum(trait.startswith(group) for trait in shared) / count if count else 0.0

    return 1.0 if shared == either else (overlap("shape") * max(overlap("style"), overlap("word"))) ** 0.5
