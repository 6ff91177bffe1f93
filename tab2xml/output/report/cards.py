"""What the report says of one table: its title, its size, its grid, and the start of its XML."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice, takewhile

from tab2xml.model.analysis import Analysis, ShownCell
from tab2xml.model.light_dataclass import frozen_dataclass
from tab2xml.model.operations import keep_records
from tab2xml.model.table import Cells, Column, Table
from tab2xml.output.measures import stated
from tab2xml.output.report.grid import HtmlGrid, Miss, html_grid, meanings, with_label_drawn
from tab2xml.output.xml.writer import to_xml

TITLE_LENGTH, TITLE_TEXTS = 110, 8
# A frame around a page holds all of its text, so a skipped table shows only enough to be recognised.
SKIPPED_ROWS, SKIPPED_TEXT = 12, 200
XML_RECORDS, XML_LINES, GROUPS_SHOWN = 3, 150, 20


@frozen_dataclass
class Card:
    analysis: Analysis
    title: str
    size: str
    grid: HtmlGrid
    rows_left_out: int
    header_note: str
    """Why some of the header rows hold no attribute."""
    script_data: str
    miss: Miss | None


def card(analysis: Analysis, miss: Miss | None) -> Card:
    cells, parts = list(analysis.cells()), analysis.parts
    height = max((cell.row + cell.rowspan for cell in cells), default=0)
    if parts:
        records = sum(map(len, parts))
        size = f"{records:,} × {len(parts[0].columns)}" if len(parts) == 1 else f"{records:,} in {len(parts)} parts"
    else:
        size = f"{height:,} × {max((cell.col + cell.colspan for cell in cells), default=0)}"
    title = _title(parts, cells)
    if not parts:
        cells = [
            cell._replace(text=cut(cell.text, SKIPPED_TEXT), rowspan=min(cell.rowspan, SKIPPED_ROWS - cell.row))
            for cell in takewhile(lambda cell: cell.row < SKIPPED_ROWS, cells)
        ]
    extras = meanings(parts)
    grid = html_grid(cells, with_label_drawn(extras, cells, miss) if miss else extras, numbered=True)
    note = _header_note(cells, analysis.header_rows)
    return Card(analysis, title, size, grid, height - grid.height, note, _script_data(analysis, cells), miss)


def cut(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def _title(parts: Sequence[Table], cells: Iterable[ShownCell]) -> str:
    """Its caption. Without one, its heading and first words, since many tables may share a heading."""
    if caption := next((part.caption for part in parts if part.caption), ""):
        return cut(caption, TITLE_LENGTH)
    texts = (cell.text[:TITLE_LENGTH] for cell in cells if any(map(str.isalnum, cell.text[:TITLE_LENGTH])))
    first = list(dict.fromkeys(islice(texts, 10 * TITLE_TEXTS)))
    worded = [text for text in first if any(map(str.isalpha, text))] or first
    start = " · ".join(" ".join(text.split()) for text in worded[:TITLE_TEXTS])
    heading = cut(parts[0].context.heading, TITLE_LENGTH // 2) if parts else ""
    return cut(f"{heading}: {start}" if heading else start, TITLE_LENGTH)


def _header_note(cells: Iterable[ShownCell], header_rows: int) -> str:
    areas: defaultdict[int, set[str]] = defaultdict(set)
    for cell in takewhile(lambda cell: cell.row < header_rows, cells):
        for row in range(cell.row, cell.row + cell.rowspan) if cell.text else ():
            areas[row].add(cell.area)
    others = Counter(
        "title" if "caption" in areas[row] else "note" if "note" in areas[row] else "noise" if areas[row] else "empty"
        for row in range(header_rows)
        if "attribute" not in areas[row]
    )
    return ", ".join(f"{count} {what}" for what, count in others.items())


def _script_data(analysis: Analysis, cells: Sequence[ShownCell]) -> str:
    # A text by which a rules file can know this table on other pages of its template.
    texts = [cell.text for cell in cells if cell.area == "attribute"] or [cell.text for cell in cells]
    steady = [text for text in texts[:20] if len(text) < TITLE_LENGTH and not any(map(str.isdigit, text))]
    parts = [
        {
            "columns": [[column.path, column.type, column.reason] for column in table.columns],
            "records": table.record_paths(),
        }
        for table in analysis.parts
    ]
    data = {"index": analysis.index, "text": max(steady, key=len, default=""), "parts": parts}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def column_summary(column: Column, cells: Cells) -> str:
    """`decimal, USD, × 1,000`. It names no unit or scale that some of the column's numbers lack."""
    column, units, scales = stated(column, cells)
    unit = "units differ" if units else column.unit
    scale = "scales differ" if scales else column.scale and f"× {column.scale:,}"
    return ", ".join(map(str, filter(None, [column.type, unit, scale, column.role == "stub" and "names the records"])))


def group_outline(table: Table) -> list[tuple[int, str]]:
    """The first groups of the left hierarchy, each with its depth."""
    paths = dict.fromkeys(path[: depth + 1] for path in dict.fromkeys(table.groups) for depth in range(len(path)))
    outline = [(len(path) - 1, path[-1]) for path in paths]
    return outline[:GROUPS_SHOWN] + [(0, "…")] * (len(outline) > GROUPS_SHOWN)


def xml_preview(table: Table) -> tuple[str, bool]:
    """The `<table>` element with its first records, and whether that is all of it."""
    start = keep_records(table, range(min(len(table), XML_RECORDS)))
    start = replace(start, cells=tuple(replace(each, nested={}) for each in start.cells))
    # Only the text is cut short: the type's name depends on all columns.
    lines = to_xml(start).decode().split("\n")[2:-2]
    whole = len(table) <= XML_RECORDS and len(lines) <= XML_LINES and not any(each.nested for each in table.cells)
    return "\n".join(line[2:] for line in lines[:XML_LINES]), whole
