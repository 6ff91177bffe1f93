"""Types a whole table: each column's values, and the unit and scale of each value."""

import re

from tab2xml.model.table import AttributePath, Context
from tab2xml.model.untyped import UntypedTable
from tab2xml.settings import Rules
from tab2xml.values.column import type_columns
from tab2xml.values.evidence import Hints, Typed
from tab2xml.values.headers import Headers
from tab2xml.values.measures.rows import RowMeasures

_LAST_BRACKETS = re.compile(r"(?:\([^()]*\) ?){1,2}$")


def type_table(table: UntypedTable, locale: str | None, rules: Rules) -> list[Typed]:
    columns, context = table.columns, table.surroundings.context
    stub_head = next((column.path for column in columns if column.role == "stub"), ())
    notice = _scale_notice(table.caption, stub_head, context)
    hints = [Hints(column.path, notice, context.language, locale, table.written.stacked) for column in columns]
    typed = type_columns([column.texts for column in columns], hints, rules)
    if not any(each.scale for each in typed):
        return typed
    labels = list(map(" ".join, zip(*[column.texts for column in columns if column.role != "value"])))
    measures = RowMeasures(labels, notice, rules.built(Headers))
    return [
        each._replace(measures=measures.of(hint.path, each)) if each.scale else each for hint, each in zip(hints, typed)
    ]


def _scale_notice(caption: str, stub_head: AttributePath, context: Context) -> str:
    """Where "in millions" may be said for the whole table: its caption, its stub head, or brackets just above it."""
    above = _LAST_BRACKETS.search(context.before) if context.before.endswith(")") else None
    return " ".join(filter(None, [caption, *[f"({step})" for step in stub_head], above[0] if above else ""]))
