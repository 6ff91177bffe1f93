"""The lines of `inspect --json` and `inspect --labels`."""

from itertools import islice
from pathlib import Path
from urllib.parse import urlsplit

from tab2xml.model.analysis import Analysis, Decisions, Page
from tab2xml.model.document import Document, Options
from tab2xml.model.table import Table
from tab2xml.output.json import describe_table, json_lines
from tab2xml.output.recast import encodable
from tab2xml.page.decode import decode

_HINT_LENGTH = 60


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
    part["reasons"] = table.reasons._asdict()
    if table.part is not None and table.part in analysis.part_decisions:
        part["decisions"] = _decisions(analysis.part_decisions[table.part])
    return part


def label_line(page: Page, document: Document, options: Options) -> bytes:
    """The page's decisions as a line of a label file. A page that is no plain file goes into the line itself."""
    line: dict[str, object] = {"id": encodable(page.source)}
    if document.url:
        line["site"] = urlsplit(document.url).hostname
    line["tables"] = list(map(_label, page.analyses))
    is_plain_name = page.source.lower().endswith((".html", ".htm")) and page.source.isprintable()
    if is_plain_name and not (document.url or options.encoding) and Path(page.source).is_file():
        line["file"] = page.source
    else:
        line["html"] = encodable(decode(document, options))
    return json_lines([line])


def _label(analysis: Analysis) -> dict[str, object]:
    label: dict[str, object] = {"index": analysis.index, "genuine": analysis.genuine}
    if analysis.genuine:
        label |= {"kind": analysis.kind, "header_rows": analysis.header_rows, "header_cols": analysis.header_cols}
    # Scoring ignores this key. It tells the person who corrects the labels which table this is.
    texts = islice((cell.text[:_HINT_LENGTH] for cell in analysis.cells() if cell.text), _HINT_LENGTH)
    return label | {"starts": " | ".join(texts)[:_HINT_LENGTH]}
