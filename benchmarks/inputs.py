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


def _statement(rng: Random, sections: int) -> str:
    """As a filing has it: a notice of the scale, indented lines, a cell for each `$`, and totals that add up."""
    style = "padding:2px 1pt;text-align:right;vertical-align:bottom;font-family:'Times New Roman';font-size:10pt"

    def row(label: str, amounts: Iterable[int], indent: int = 0, sign: str = "") -> str:
        figures = (f"{amount:,}" if amount >= 0 else f"({-amount:,})" for amount in amounts)
        cells = "".join(f'<td>{sign}</td><td style="{style}"><span>{each}</span></td><td/>' for each in figures)
        return f'<tr><td style="padding-left:{indent}pt"><span>{label}</span></td>{cells}</tr>'

    years = "".join(f'<td colspan="3" style="font-weight:700">{year}</td>' for year in (2024, 2023, 2022))
    lines, subtotals = [f"<tr><td/>{years}</tr>"], []
    for _ in range(sections):
        section, items = name(rng), [[rng.randint(-900, 9000) for _ in range(3)] for _ in range(4)]
        lines.append(f'<tr><td colspan="10">{section} revenues:</td></tr>')
        lines += [row(f"{name(rng)} sales", amounts, 12) for amounts in items]
        subtotals.append(list(map(sum, zip(*items))))
        lines.append(row(f"Total {section} revenues", subtotals[-1]))
    lines.append(row("Total revenues", map(sum, zip(*subtotals)), sign="$"))
    return f"<p><b>Statement of {name(rng)}</b></p><p>(in millions)</p><table>{''.join(lines)}</table>"


def _xhtml(body: str) -> str:
    return f'<?xml version="1.0"?><html xmlns="http://www.w3.org/1999/xhtml"><body>{body}</body></html>'


def statement(rng: Random, rows: int) -> str:
    return _xhtml(_statement(rng, rows // 6))


def filing(rng: Random, tables: int) -> str:
    """Statements of 30 lines, with ten paragraphs before each."""

    def paragraph() -> str:
        words = " ".join(f"the {name(rng).lower()} of" for _ in range(25))
        return f'<div style="margin-top:6pt"><span style="font-size:10pt">We sold {words} them.</span></div>'

    return _xhtml("".join("".join(paragraph() for _ in range(10)) + _statement(rng, 5) for _ in range(tables)))


def site_sheet(rng: Random) -> str:
    """A thousand rules, of which two apply to the tables of `site_page`."""
    unused = "".join(f".{name(rng)} a:hover {{ color: #{rng.getrandbits(24):06x}; margin: 0 }}\n" for _ in range(998))
    return f"{unused}main .n {{ text-align: right }}\nmain .sort {{ display: none }}"


def site_page(rng: Random) -> str:
    """It links to `site.css`, which hides a sort key in each row."""
    table = records(rng, rng.randint(4, 20), 6).replace("</a>", '</a><span class="sort">0</span>')
    return page(f"<main><h2>Towns of {name(rng)}</h2>{table}</main>", '<link rel="stylesheet" href="site.css">')


TOWNS_XSD = """<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">
  <xs:element name="towns"><xs:complexType><xs:sequence>
    <xs:element name="town" maxOccurs="unbounded"><xs:complexType><xs:sequence>
      <xs:element name="name" type="xs:string"/>
      <xs:element name="population" type="xs:integer"/>
      <xs:element name="founded" type="xs:date"/>
    </xs:sequence></xs:complexType></xs:element>
  </xs:sequence></xs:complexType></xs:element>
</xs:schema>"""
