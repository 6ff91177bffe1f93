"""Column names that are unique in their table."""

from collections.abc import Iterable


def unique_names(names: Iterable[str]) -> list[str]:
    """`Goals`, `Goals` become `Goals`, `Goals_2`. A name that was unique stays as it is."""
    wanted = list(names)
    taken = set(wanted)
    if len(taken) == len(wanted):
        return wanted
    counts: dict[str, int] = {}
    unique = []
    for name in wanted:
        candidate = name
        if name in counts:
            while candidate in taken:
                counts[name] += 1
                candidate = f"{name}_{counts[name]}"
            taken.add(candidate)
        else:
            counts[name] = 1
        unique.append(candidate)
    return unique
