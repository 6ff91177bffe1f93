import json
from dataclasses import replace

import pytest

from tab2xml.evaluate import evaluate
from tab2xml.evaluate.summary import json_lines, text_lines, write_report
from tab2xml.model.errors import UsageError


@pytest.fixture
def evaluation(label_file):
    right = [{"index": 0, "genuine": True, "kind": "column-wise"}]
    found = evaluate(label_file(right, [{"index": 0, "genuine": True, "kind": "mix-cell"}]))
    return replace(found, scores=[replace(found.scores[0], seconds=0.002)])


def test_text(evaluation):
    assert list(text_lines(evaluation, misses=True)) == [
        "shop: tables 2, sites 2, 2,000 tables a second",
        "  figure              %  95% interval  tables",
        "  genuine_recall  100.0    34.2-100.0       2",
        "  kind             50.0      5.5-94.5       2",
        "  whole            50.0      5.5-94.5       2",
        "",
        "  labelled kind  areas            kind  paths           whole",
        "  column-wise        -  100.0 (21-100)      -  100.0 (21-100)",
        "  mix-cell           -      0.0 (0-79)      -      0.0 (0-79)",
        "",
        "  labelled \\ found  column-wise  row-wise  time  composite  mix-cell  layout",
        "  column-wise                 1         0     0          0         0       0",
        "  mix-cell                    1         0     0          0         0       0",
        "",
        "shop page1 table 0: kind: found column-wise, labelled mix-cell",
    ]


def test_json_with_misses_and_ablations(evaluation):
    line = json.loads(json_lines(replace(evaluation, ablations={"semantic": evaluation}), misses=True))
    assert (line["corpus"], line["kind"], line["intervals"]["kind"], line["counts"]["kind"]) == (
        "shop",
        50,
        [5.5, 94.5],
        2,
    )
    assert line["misses"] == [{"id": "page1", "index": 0, "faults": ["kind: found column-wise, labelled mix-cell"]}]
    assert line["without"]["semantic"]["kind"] == 50


def test_several_corpora_get_a_line_for_all(evaluation):
    lines = map(json.loads, json_lines(replace(evaluation, scores=evaluation.scores * 2)).splitlines())
    assert [(line["corpus"], line["tables"]) for line in lines] == [("shop", 2), ("shop", 2), ("all", 4)]


def test_the_report_shows_the_misses_alone(evaluation, tmp_path):
    write_report(evaluation, tmp_path / "misses.html")
    report = (tmp_path / "misses.html").read_text(encoding="utf-8")
    assert "kind: found column-wise, labelled mix-cell" in report
    assert ("page0" in report, "page1" in report) == (False, True)


def test_the_report_never_overwrites_a_corpus(evaluation, tmp_path):
    with pytest.raises(UsageError, match="would be overwritten"):
        write_report(evaluation, tmp_path / "shop.jsonl")
