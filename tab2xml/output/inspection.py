"""The lines of `inspect --json`."""

from functools import cache

from tab2xml.model.analysis import Analysis, Page
from tab2xml.model.table import Table
from tab2xml.output.json_text import describe_table, dumps, json_array, json_bytes, json_object, quoted, rows_and_values


def inspection_lines(page: Page) -> bytes:
    """A line for each grid of the page."""
    return b"".join(inspection_line(page.source, analysis) for analysis in page.analyses)


def inspection_line(source: str, analysis: Analysis) -> bytes:
    """One JSON object and a line break, in UTF-8."""
    decisions = {
        "source": source,
        "index": analysis.index,
        "genuine": analysis.genuine,
        "confidence": round(analysis.confidence, 3),
        "kind": analysis.kind,
        "header_rows": analysis.header_rows,
        "header_cols": analysis.header_cols,
        "evidence": [evidence._asdict() for evidence in analysis.evidence],
    }
    return json_bytes(json_object(decisions, parts=json_array(map(_part, analysis.parts))) + "\n")


def _part(table: Table) -> str:
    path = cache(dumps)
    facts = [
        f'{{"row": {row}, "col": {col}, "text": {quoted(text)}, "top": {path(top)}, "left": {path(left)}}}'
        for row, col, text, top, left in table.facts()
    ]
    return json_object({"part": table.part} | describe_table(table), **rows_and_values(table), facts=json_array(facts))
