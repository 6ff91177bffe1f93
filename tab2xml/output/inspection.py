"""The lines of `inspect --json`."""

from tab2xml.model.analysis import Analysis, Page
from tab2xml.model.table import Table
from tab2xml.output.json_text import describe_table, json_lines
from tab2xml.output.recast import encodable


def inspection_lines(page: Page) -> bytes:
    """A line for each grid of the page."""
    return b"".join(inspection_line(page.source, analysis) for analysis in page.analyses)


def inspection_line(source: str, analysis: Analysis) -> bytes:
    """One JSON object and a line break, in UTF-8."""
    line = {
        "source": encodable(source),
        "index": analysis.index,
        "genuine": analysis.genuine,
        "confidence": round(analysis.confidence, 3),
        "kind": analysis.kind,
        "header_rows": analysis.header_rows,
        "header_cols": analysis.header_cols,
        "evidence": [evidence._asdict() for evidence in analysis.evidence],
        "parts": list(map(_part, analysis.parts)),
    }
    return json_lines([line])


def _part(table: Table) -> dict[str, object]:
    facts = [
        {"row": row, "col": col, "text": text, "top": top, "left": left} for row, col, text, top, left in table.facts()
    ]
    return describe_table(table) | {"facts": facts}
