"""The lines of `inspect --json`."""

from tab2xml.model.analysis import Analysis, Decisions, Page
from tab2xml.model.table import Table
from tab2xml.output.json import describe_table, json_lines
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
        "decisions": _decisions(analysis.decisions),
        "parts": [_part(table, analysis) for table in analysis.parts],
    }
    return json_lines([line])


def _decisions(decisions: Decisions) -> list[dict[str, object]]:
    return [{"decision": name, **decision._asdict()} for name, decision in decisions.items()]


def _part(table: Table, analysis: Analysis) -> dict[str, object]:
    part = describe_table(table) | {"facts": [fact._asdict() for fact in table.facts()]}
    if table.part is not None and table.part in analysis.part_decisions:
        part["decisions"] = _decisions(analysis.part_decisions[table.part])
    return part
