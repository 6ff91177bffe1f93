import json

from tab2xml.model.table import Context
from tab2xml.output.formats import render
from tests.output.tables import strings, table, typed


def test_a_relation_is_a_list_of_columns() -> None:
    context = Context("a.html", "Page", "", "Before.", "After.", "https://example.org/a")
    one = table(typed("Rank", "integer", [1, 2]), strings("Town", "Ely", "Wells"), caption="Towns", context=context)
    expected = {
        "relation": [["Rank", "1", "2"], ["Town", "Ely", "Wells"]],
        "pageTitle": "Page",
        "title": "Towns",
        "url": "https://example.org/a",
        "hasHeader": True,
        "headerPosition": "FIRST_ROW",
        "tableType": "RELATION",
        "tableOrientation": "HORIZONTAL",
        "keyColumnIndex": 1,
        "textBeforeTable": "Before.",
        "textAfterTable": "After.",
    }
    entry = json.loads(render([one], "wdc"))
    assert {key: entry[key] for key in expected} == expected


def test_an_infobox_and_a_table_without_attributes() -> None:
    tables = [table(strings("Name", "Ely"), strings("County", "Cambs"), kind="row-wise"), table(strings((), "1", "2"))]
    keys = ("relation", "headerPosition", "tableType", "tableOrientation", "keyColumnIndex")
    assert [[json.loads(line)[key] for key in keys] for line in render(tables, "wdc").splitlines()] == [
        [[["Name", "County"], ["Ely", "Cambs"]], "FIRST_COLUMN", "ENTITY", "VERTICAL", 0],
        [[["1", "2"]], "NONE", "RELATION", "HORIZONTAL", -1],
    ]
