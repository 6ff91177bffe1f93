"""A page's analysis as text for a terminal."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len, set_cell_size

from tab2xml.cli.console import counted, inert
from tab2xml.model.analysis import Analysis, Decisions, Page
from tab2xml.model.table import Cells, Column, Table

SHOWN_VALUES, SHOWN_COLUMNS = 3, 40
NAME_WIDTH, VALUE_WIDTH, LINE_WIDTH = 44, 24, 100


def explanation(page: Page) -> str:
    lines = [inert(f"{page.source}: {page.title}" if page.title else page.source)]
    for analysis in page.analyses:
        lines += ["", *_analysis(analysis)]
    if not page.analyses:
        lines.append("  no tables")
    return "\n".join(lines) + "\n\n"


def _analysis(analysis: Analysis) -> Iterator[str]:
    verdict = f"{'data' if analysis.genuine else 'layout'} ({analysis.confidence:.0%})"
    if analysis.parts:
        areas = f"{counted(analysis.header_rows, 'header row')}, {counted(analysis.header_cols, 'header column')}"
        yield f"Table {analysis.index}: {verdict}, {analysis.kind}, {areas}"
    elif analysis.genuine:
        yield f"Table {analysis.index}: {verdict}, no records of its own"
    else:
        yield f"Table {analysis.index}: {verdict}, skipped; --table {analysis.index} converts it"
    yield from _decisions("  ", analysis.decisions)
    for table in analysis.parts:
        yield from _table(table, {} if table.part is None else analysis.part_decisions[table.part])


def _decisions(margin: str, decisions: Decisions) -> Iterator[str]:
    """Each decision with its value and rule, and a line for each clause of its evidence."""
    rows = []
    for name, (value, rule, evidence) in decisions.items():
        first, *others = inert(evidence).split("; ")
        rows += [[name, str(value).lower(), rule, first], *(["", "", "", clause] for clause in others)]
    return _aligned(margin, rows)


def _table(table: Table, decisions: Decisions) -> Iterator[str]:
    size = f"{counted(len(table), 'record')} of {counted(len(table.columns), 'column')}"
    heading = size if table.part is None else f"Part {table.address}: {table.kind}, {size}"
    yield f"  {heading}: {_cut(table.caption, LINE_WIDTH)}" if table.caption else f"  {heading}"
    yield from _decisions("    ", decisions)
    yield from _aligned("    ", list(map(_column, table.columns[:SHOWN_COLUMNS], table.cells)))
    if len(table.columns) > SHOWN_COLUMNS:
        yield f"    and {len(table.columns) - SHOWN_COLUMNS} more"
    reasons = table.reasons
    if reasons.is_caption_outside:
        yield "    Caption: from the text beside the table"
    if reasons.section_rows:
        yield f"    Sections, by their rows: {_cut(', '.join(map(str, reasons.section_rows)), LINE_WIDTH)}"
    if reasons.is_indented and table.groups:
        yield "    Groups: by the indentation or numbering of the labels"
    if totals := ", ".join(f"{record + 1} [{reasons.total_rules[record]}]" for record in sorted(table.totals)):
        yield f"    Totals, counting records from 1: {_cut(totals, LINE_WIDTH)}"
    for note in table.notes:
        yield f"    Note{f' {inert(note.mark)}' if note.mark else ''}: {_cut(note.text, LINE_WIDTH)}"


def _column(column: Column, cells: Cells) -> list[str]:
    measure = [column.type, column.unit, column.scale and f"x {column.scale:,}"]
    if column.type != "string" and (as_text := sum(isinstance(value, str) for value in cells.values)):
        measure.append(f"({as_text:,} text)")
    values = [_cut(text, VALUE_WIDTH) for text in cells.texts[:SHOWN_VALUES]]
    return [
        _cut(" > ".join(column.path) or column.name, NAME_WIDTH),
        column.role,
        inert(" ".join(str(part) for part in measure if part)),
        inert(column.reason),
        " | ".join(values + ["..."] * (len(cells.texts) > SHOWN_VALUES)),
    ]


def _cut(text: str, width: int) -> str:
    text = inert(text.replace("\n", " "))
    return text if cell_len(text) <= width else set_cell_size(text, width - 1) + "…"


def _aligned(margin: str, rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(cell_len, column)) for column in zip(*rows)]
    for row in rows:
        yield (margin + "  ".join(map(set_cell_size, row, widths))).rstrip()
