"""Turns a cross-table's columns into records, so that the years in its header become values."""

import re
from collections import Counter
from collections.abc import Container
from dataclasses import replace

from tab2xml.mapping.headers import HeaderReader
from tab2xml.mapping.stack import Members, stack
from tab2xml.model.operations import keep_records
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import AttributePath, Cells, Column, Table
from tab2xml.settings import DEFAULT_RULES, Rules

VALUE = "Value"
"""The header of values whose own header was a period and no more."""
_EMPTY_BRACKETS = lazy_pattern(r"\(\s*\)|\[\s*\]")


def unpivoted(
    table: Table,
    rules: Rules = DEFAULT_RULES,
    *,
    pattern: re.Pattern[str] | None = None,
    name: str = "Period",
    kept: Container[int] = (),
) -> Table | None:
    """`Country, Exports 2019, Exports 2020` as `Country, Period, Exports`. None if no header has a period.

    The new column holds texts: what `pattern` finds in a header, or its first group. The default finds days, months,
    quarters and years. The columns whose numbers are in `kept` stay as they are.
    """
    reader = rules.built(HeaderReader)
    patterns = [pattern] if pattern else [reader.day, reader.period]
    labels: dict[str, int] = {}
    series: dict[tuple[AttributePath, int], dict[int, int]] = {}
    repeats = Counter[tuple[str, AttributePath]]()
    fixed = []
    for number, column in enumerate(table.columns):
        if column.role == "value" and number not in kept and (split := _split(column.path, patterns)):
            label, rest = split
            series.setdefault((rest, repeats[split]), {})[labels.setdefault(label, len(labels))] = number
            repeats[split] += 1
        else:
            fixed.append(number)
    if not labels:
        return None

    # A table for each label, of the fixed columns, the label and its values. They are stacked, then interleaved.
    slices = [[(table.columns[number], table.cells[number]) for number in fixed] for _ in labels]
    for label, own in zip(labels, slices):
        own.append((Column(name, (name,), "stub"), Cells([label] * len(table), [label] * len(table))))
    layout: list[Members] = [dict.fromkeys(range(len(labels)), place) for place in range(len(fixed) + 1)]
    for (rest, _), members in series.items():
        layout.append({label: len(slices[label]) for label in members})
        for at, number in members.items():
            column = replace(table.columns[number], name=" ".join(rest), path=rest, marks=(), position=None)
            slices[at].append((column, table.cells[number]))
    tables = [replace(table, columns=tuple(c for c, _ in own), cells=tuple(c for _, c in own)) for own in slices]
    long = stack(tables, layout, rules, with_origin=False)
    long = keep_records(long, [at * len(table) + record for record in range(len(table)) for at in labels.values()])
    return replace(long, index=table.index, part=table.part, context=table.context, caption_marks=table.caption_marks)


def _split(path: AttributePath, patterns: list[re.Pattern[str]]) -> tuple[str, AttributePath] | None:
    """A header as its period and what is left of it."""
    for pattern in patterns:
        for place, step in enumerate(path):
            if (found := pattern.search(step)) and (label := found[min(pattern.groups, 1)]):
                left = " ".join(_EMPTY_BRACKETS.sub("", f"{step[: found.start()]} {step[found.end() :]}").split())
                rest = (*path[:place], left.strip(" ,:-–/"), *path[place + 1 :])
                return label, tuple(filter(None, rest)) or (VALUE,)
    return None
