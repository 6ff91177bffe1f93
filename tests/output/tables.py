"""Tables built by hand, so that the writers are tested apart from the analysis."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time
from decimal import Decimal
from typing import Any

from hypothesis import strategies as st

from tab2xml.model.names import unique_names
from tab2xml.model.table import Cells, Column, Context, Measure, Note, Table

Filled = tuple[Column, Cells]


def strings(path: str | tuple[str, ...], *texts: str, role: Any = "value", **sparse: Any) -> Filled:
    steps = (path,) if isinstance(path, str) else path
    return Column(" ".join(steps), steps, role), Cells(texts, texts, **sparse)


def typed(name: str, kind: Any, values: Sequence[Any], **about: Any) -> Filled:
    return Column(name, (name,), type=kind, **about), Cells(["" if v is None else str(v) for v in values], values)


def table(*filled: Filled, **about: Any) -> Table:
    return Table(tuple(column for column, _ in filled), tuple(cells for _, cells in filled), **about)


def _exports(year: str, kind: Any, cells: Cells) -> Filled:
    return Column(f"Exports (USD m) {year}", ("Exports (USD m)", year), type=kind), cells


TRADE = table(
    (Column("Group", role="group"), Cells(["Europe"], ["Europe"])),
    strings("Country", "France", role="stub"),
    _exports("2019", "decimal", Cells(["1,200.5"], [Decimal("1200.5")])),
    _exports("2020", "integer", Cells(["(87)"], [-87], marks={0: ("1",)})),
    _exports("2021", "integer", Cells(["n/a"], [None])),
    kind="time",
    index=2,
    caption="Exports by country",
    notes=(Note("Provisional.", "1"),),
    groups=[("Europe",)],
    context=Context("trade.html", "Trade in goods"),
)

EVERY_TYPE = table(
    strings("code", "007", "=1+1", ""),
    typed("count", "integer", [3, None, "007"]),
    typed("price", "decimal", [Decimal("0.10"), Decimal("-2"), None], unit="€", scale=1000),
    typed("exact", "decimal", [Decimal("12345678901234567890.123"), Decimal("1E-7"), Decimal("1E+3")]),
    typed("day", "date", [date(2020, 3, 4), date(1815, 6, 18), "20200304"]),
    typed("at", "time", [time(9, 30), time(0, 0), None]),
    typed("moment", "datetime", [datetime(2020, 3, 4, 9, 30, tzinfo=UTC), None, None]),
    caption="Every type",
    context=Context("types.html", "Types", "Heading", "Before.", "After.", "https://example.org/types"),
)


def measured(name: str, *cells: tuple[str, Any, str | None, int | None], **about: Any) -> Filled:
    """A decimal column of cells that each have a text, a value, a unit and a scale."""
    values = [Decimal(str(value)) if isinstance(value, int | float) else value for _, value, _, _ in cells]
    measures = {record: Measure(*cell[2:]) for record, cell in enumerate(cells)}
    return Column(name, (name,), type="decimal", **about), Cells([cell[0] for cell in cells], values, measures=measures)


# Its column states a scale that one value lacks, which no format may repeat.
EARNINGS = table(
    strings("Item", "Sales", "Total", "Per share", role="stub"),
    measured(
        "2024", ("$ 9,100", 9100, "$", 10**6), ("9,100", 9100, "$", 10**6), ("$ 6.07", 6.07, "$", None), scale=10**6
    ),
    totals=frozenset({1}),
)

any_text = st.text(st.characters(exclude_categories=()) | st.sampled_from("<>&\"'\n\r\t\0=-"), max_size=5)
_labels = st.sampled_from(["A", "A_2", "B", "table", "%", "2019", "xmlns"]) | any_text.filter(bool)
_VALUES = {
    "integer": st.integers(-(10**22), 10**22),
    "decimal": st.decimals(-(10**12), 10**12, places=8),
    "date": st.dates(),
    "time": st.times(),
    "datetime": st.datetimes(),
}


@st.composite
def any_table(draw: st.DrawFn) -> Table:
    """Any text anywhere, also text that XML or UTF-8 cannot hold."""
    length = draw(st.integers(0, 3))
    paths = draw(st.lists(st.lists(_labels, max_size=3).map(tuple), min_size=1, max_size=4))
    filled = []
    for path, name in zip(paths, unique_names(" ".join(path) or "column" for path in paths)):
        kind: Any = draw(st.sampled_from(["string", *_VALUES]))
        cell = any_text if kind == "string" else _VALUES[kind] | st.sampled_from([None, "<5"])
        _, cells = typed(name, kind, draw(st.lists(cell, min_size=length, max_size=length)))
        filled.append((Column(name, path, type=kind), cells))
    return table(
        *filled,
        caption=draw(any_text),
        notes=tuple(map(Note, draw(st.lists(any_text, max_size=1)))),
        groups=draw(st.lists(st.lists(_labels, max_size=2).map(tuple), min_size=length, max_size=length)),
        context=Context(draw(any_text)),
    )
