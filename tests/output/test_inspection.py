import json

from tab2xml.model.analysis import Analysis, Decision, Page
from tab2xml.output.inspection import inspection_lines
from tests.output.tables import EVERY_TYPE, TRADE


def test_a_line_for_each_grid() -> None:
    decisions = {"genuine": Decision(False, "one_cell", "it has one cell")}
    page = Page(
        "t.html", "", (Analysis(0, False, 0.91234, decisions=decisions), Analysis(2, True, 1, "time", 2, 1, (TRADE,)))
    )
    layout, data = map(json.loads, inspection_lines(page).splitlines())
    assert layout == {
        "source": "t.html",
        "index": 0,
        "genuine": False,
        "confidence": 0.912,
        "kind": None,
        "header_rows": 0,
        "header_cols": 0,
        "decisions": [{"decision": "genuine", "value": False, "rule": "one_cell", "evidence": "it has one cell"}],
        "parts": [],
    }
    [part] = data["parts"]
    assert (part["kind"], part["caption"], part["notes"]) == ("time", "Exports by country", ["Provisional."])
    assert part["columns"][1] == {"name": "Country", "path": ["Country"], "role": "stub", "type": "string"}
    assert part["facts"][0] == {
        "row": 0,
        "col": 2,
        "text": "1,200.5",
        "top": ["Exports (USD m)", "2019"],
        "left": ["Europe", "France"],
        "value": 1200.5,
        "unit": None,
        "scale": None,
        "total": False,
    }


def test_decimals_are_written_digit_for_digit() -> None:
    line = inspection_lines(Page("", "", (Analysis(0, True, 1, parts=(EVERY_TYPE,)),)))
    assert b'"values":[["007",3,0.10,12345678901234567890.123,' in line
