"""What the kinds of evidence share. A line is a row, or a column of the transposed sample."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import repeat
from operator import mul

NOT_MEASURED = -1.0


def agreement(line: Sequence[Hashable], others: Sequence[Sequence[Hashable]]) -> float:
    """The mean share of the other lines' cells that equal this line's cell at the same place. Empty cells are falsy."""
    total = places = 0.0
    count = len(others)
    for cell, across in zip(line, zip(*others)):
        if cell and (filled := count - across.count(0)):
            total += across.count(cell) / filled
            places += 1
    return total / places if places else NOT_MEASURED


def pack(traits: Iterable[object]) -> int:
    """One byte for each trait of a cell, so that `sum` counts all traits of many cells at once."""
    return int.from_bytes(bytes(map(bool, traits)), "little")


def shares(packed_sum: int, traits: int) -> list[float]:
    """The share of the non-empty cells that have each trait. The first trait is being non-empty."""
    counts = packed_sum.to_bytes(traits + 1, "little")
    return list(map(mul, counts[1:], repeat(1 / counts[0]))) if counts[0] else [NOT_MEASURED] * traits


def prefixed(prefixes: Iterable[str], names: Sequence[str]) -> list[str]:
    return [f"{prefix}_{name}" for prefix in prefixes for name in names]
