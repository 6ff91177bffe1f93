"""Columns written as `a|b|c`, so that a test's input and its expected values each fit a line."""

import tab2xml
from tab2xml.model.operations import value_measures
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
    return type_columns([texts.split("|") for texts in columns.values()], hints, rules)


def column(texts: str, header: str = "Field", **context) -> Typed:
    return table({header: texts}, **context)[0]


def shown(typed: Typed) -> str:
    """`integer: 1|'see note'|None`, or `text` for a column that keeps all its texts."""
    if typed.type == "string":
        return "text"
    return f"{typed.type}: " + "|".join(repr(v) if isinstance(v, str) else str(v) for v in typed.values)


def read(texts: str, header: str = "Field", **context) -> str:
    return shown(column(texts, header, **context))


def measured(rows: str, before: str = "", after: str = "") -> list[str]:
    """The value columns of a table written as `a|b // c|d`, with `1.5 € e6` for 1.5 million euros."""
    last = tab2xml.fromstring(before + markup(rows) + after, all=True, kind="time", header_rows=1, header_cols=1)[-1]
    return [
        "|".join(map(_with_measure, own.values, value_measures(each, own)))
        for each, own in zip(last.columns, last.cells)
        if each.role == "value"
    ]


def markup(rows: str) -> str:
    lines = ["".join(f"<td>{cell}</td>" for cell in row.split("|")) for row in rows.split(" // ")]
    return "<table>" + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def cells(texts: str, header: str = "Field", **context) -> str:
    """One column's values with their measures."""
    typed = column(texts, header, **context)
    measures = [typed.measures.get(record, (typed.unit, typed.scale)) for record in range(len(typed.values))]
    return "text" if typed.type == "string" else "|".join(map(_with_measure, typed.values, measures))


def _with_measure(value, measure) -> str:
    if value is None or isinstance(value, str):
        return repr(value)
    unit, scale = measure
    return " ".join(filter(None, [str(value), unit, scale and f"e{len(str(scale)) - 1}"]))
