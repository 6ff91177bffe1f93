"""Columns written as `a|b|c`, so that a test's input and its expected values each fit a line."""

from tab2xml.settings import DEFAULT_RULES, Rules
from tab2xml.values.column import Hints, Typed, type_columns


def table(
    columns: dict[str, str],
    caption: str = "",
    language: str | None = None,
    locale: str | None = None,
    rules: Rules = DEFAULT_RULES,
) -> list[Typed]:
    hints = [Hints(tuple(header.split(" > ")), caption, language, locale) for header in columns]
    return type_columns([cells.split("|") for cells in columns.values()], hints, rules)


def column(cells: str, header: str = "Field", **context) -> Typed:
    return table({header: cells}, **context)[0]


def shown(typed: Typed) -> str:
    """`integer: 1|'see note'|None`, or `text` for a column that keeps all its texts."""
    if typed.type == "string":
        return "text"
    return f"{typed.type}: " + "|".join(repr(v) if isinstance(v, str) else str(v) for v in typed.values)


def read(cells: str, header: str = "Field", **context) -> str:
    return shown(column(cells, header, **context))
