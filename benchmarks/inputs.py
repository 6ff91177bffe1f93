"""Generated pages. Each maker takes a source of randomness and a size, and gives one page's markup."""

import calendar
from collections.abc import Callable, Iterable
from random import Random

Maker = Callable[[Random, int], str]

_SYLLABLES = ("ka", "lo", "mer", "vin", "tas", "bru", "del", "nor", "shi", "pe", "gan", "ost")
_CELLS: dict[str, Callable[[Random], str]] = {
    "Population": lambda rng: f'<td align="right">{rng.randrange(10**7):,}</td>',
    "Founded": lambda rng: f"<td>{rng.randint(1950, 2025)}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}</td>",
    "Change": lambda rng: f'<td class="n">{rng.uniform(-90, 90):.1f}%</td>',
    "Status": lambda rng: f"<td>{rng.choice(['town', 'city', 'port &amp; market', 'village'])}</td>",
    "Budget": lambda rng: f"<td>${rng.uniform(1, 9999):,.2f}</td>",
}


def name(rng: Random) -> str:
    return "".join(rng.choices(_SYLLABLES, k=rng.randint(3, 6))).title()


def page(body: str, head: str = "") -> str:
    return f'<!doctype html><html lang="en"><head><title>Towns</title>{head}</head><body>{body}</body></html>'


def _table(names: Iterable[str], rows: Iterable[str]) -> str:
    head = "".join(f"<th>{each}</th>" for each in names)
    return f"<table><tr>{head}</tr>\n" + "\n".join(f"<tr>{row}</tr>" for row in rows) + "</table>"


def records(rng: Random, height: int, width: int) -> str:
    """A linked name, then counts, dates, percentages, words and amounts in turn."""
    kinds = [list(_CELLS)[number % len(_CELLS)] for number in range(width - 1)]
    names = [kind if number < len(_CELLS) else f"{kind} {name(rng)}" for number, kind in enumerate(kinds)]
    rows = (
        f'<td><a href="/town/{rng.getrandbits(24)}">{name(rng)}</a></td>' + "".join(_CELLS[kind](rng) for kind in kinds)
        for _ in range(height)
    )
    return _table(["Town", *names], rows)


def small(rng: Random, _: int = 0) -> str:
    return page(f"<h2>Towns of {name(rng)}</h2>{records(rng, rng.randint(4, 20), rng.randint(3, 6))}")


def long(rng: Random, rows: int) -> str:
    return page(records(rng, rows, 10))


def wide(rng: Random, columns: int) -> str:
    return page(records(rng, 100, columns))


def spans(rng: Random, rows: int) -> str:
    """Two rows of attributes, row headers that span five records, and values that span two columns."""
    years = "".join(f'<th colspan="2">{year}</th>' for year in range(2020, 2024))
    lines = [f'<tr><th rowspan="2">Region</th><th rowspan="2">Town</th>{years}</tr>']
    lines.append(f"<tr>{'<th>Men</th><th>Women</th>' * 4}</tr>")
    for row in range(rows):
        region = "" if row % 5 else f'<th rowspan="5">{name(rng)}</th>'
        pairs = ('<td colspan="2">{}</td>' if rng.random() < 0.3 else "<td>{}</td><td>{}</td>" for _ in range(4))
        values = "".join(pair.format(rng.randrange(999), rng.randrange(999)) for pair in pairs)
        lines.append(f"<tr>{region}<td>{name(rng)}</td>{values}</tr>")
    return page(f"<table>{''.join(lines)}</table>")


def nested(rng: Random, tables: int) -> str:
    """Small data tables, each inside ten layout tables."""
    opening, closing = '<table width="100%"><tr><td><img src="a.gif"></td><td>' * 10, "</td></tr></table>" * 10
    return page("".join(opening + records(rng, 8, 4) + closing for _ in range(tables)))


def excel(rng: Random, rows: int) -> str:
    """As Excel saves a sheet: no `th`, a class on every cell, and a rule for every two rows."""
    plain = "mso-style-parent:style0;font-size:10.0pt;vertical-align:middle;border:.5pt solid windowtext"
    classes = range(65, 65 + rows // 2)
    css = "".join(f".xl{number}\n\t{{{plain};color:#{rng.getrandbits(24):06x};}}\n" for number in classes)
    names = "".join(f"<td class=xl64>{each}</td>" for each in ("Town", *range(2017, 2024)))
    lines = [f"<tr height=20 style='height:15.0pt'>{names}</tr>"]
    for _ in range(rows):
        texts = name(rng), *(f"{rng.uniform(0, 9999):,.2f}" for _ in range(7))
        cells = "".join(f"<td class=xl{rng.choice(classes)} style='border-top:none'>{text}</td>\n" for text in texts)
        lines.append(f"<tr height=20 style='height:15.0pt'>{cells}</tr>")
    head = f'<meta name=Generator content="Microsoft Excel 15"><style>.xl64{{font-weight:700}}\n{css}</style>'
    return page(f"<table border=0 cellpadding=0>{''.join(lines)}</table>", head)


def worded_dates(rng: Random, rows: int) -> str:
    def row() -> str:
        day, month, year = rng.randint(1, 28), rng.randint(1, 12), rng.randint(1900, 2025)
        dates = f"{day} {calendar.month_name[month]} {year}", f"{calendar.month_abbr[month]} {day}, {year}"
        return "".join(f"<td>{text}</td>" for text in (name(rng), *dates, rng.randrange(9999)))

    return page(_table(["Name", "Born", "Elected", "Votes"], (row() for _ in range(rows))))
