import json
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from tab2xml.evaluate import evaluate
from tab2xml.evaluate.summary import json_lines, text_lines
from tab2xml.model.errors import InputError

SALES = """<table><caption>Tea sales (in thousands)</caption><tr><th>Tea<th>Sales
<tr><td>Assam<td>$18.50<tr><td>Sencha<td>$42.00<tr><td>Keemun<td>$27.25<tr><td>Total<td>$87.75</table>"""
PROBE = {"text": "$42.00", "field": ["Sales"], "record": ["Sencha"], "value": "42", "scale": 1000, "unit": ["USD", "$"]}
LABEL = {"index": 0, "genuine": True, "records": 4, "title": "Tea sales", "probes": [PROBE]}
FIGURES = ("structure", "typed", "whole", "misstated")


def figures(score):
    return [score.figures[name].value for name in FIGURES]


@pytest.mark.parametrize(
    ("probe", "label", "expected"),
    [
        ({}, {}, [100, 100, 100, 0]),
        ({"value": "42000", "scale": 1}, {}, [100, 100, 100, 0]),
        ({"total": True}, {}, [100, 100, 0, 0]),
        ({}, {"title": "Coffee"}, [100, 100, 0, 0]),
        ({"text": "$87.75", "record": [], "value": "87.75", "total": False}, {}, [100, 100, 0, 100]),
        ({"scale": 1}, {}, [100, 0, 0, 100]),
        ({"unit": ["EUR"]}, {}, [100, 0, 0, 100]),
        ({"value": None}, {}, [100, 0, 0, 100]),
        ({"text": "Sencha", "field": ["Tea"]}, {}, [100, 0, 0, 0]),
        ({"record": ["Assam"]}, {}, [0, 0, 0, 0]),
        ({"not_under": ["Sales"]}, {}, [0, 0, 0, 0]),
        ({"text": "43"}, {}, [0, 0, 0, 0]),
        ({}, {"records": 3}, [0, 0, 0, 0]),
        ({"field": ["Sencha"], "record": ["Sales"]}, {}, [0, 0, 0, 0]),
        ({"field": ["Sencha"], "record": ["Sales"]}, {"either": True}, [100, 100, 100, 0]),
        ({}, {"index": 1}, [100, 100, 100, 0]),
    ],
)
def test_each_fault_costs_its_level(label_file, probe, label, expected):
    assert figures(evaluate(label_file([LABEL | {"probes": [PROBE | probe]} | label], html=SALES)).overall) == expected


def test_misstated_never_counts_as_too_low(label_file):
    assert evaluate(label_file([LABEL], html=SALES)).shortfalls(90) == []


def test_pages_may_be_packed_beside_their_labels(tmp_path):
    (tmp_path / "page.html").write_text(SALES, encoding="utf-8")
    with tarfile.open(tmp_path / "dev.tar.xz", "w:xz") as archive:
        archive.add(tmp_path / "page.html", "tea.html")
    (tmp_path / "dev.jsonl").write_text(json.dumps({"id": "tea", "tables": [LABEL]}), encoding="utf-8")
    assert figures(evaluate(tmp_path).overall) == [100, 100, 100, 0]


def test_predictions_are_scored_beside_ours(label_file, tmp_path):
    corpus = label_file([LABEL], [LABEL], html=SALES)
    (tmp_path / "other.jsonl").write_text(json.dumps({"id": "page1", "tables": [LABEL]}), encoding="utf-8")
    evaluation = evaluate(corpus, predictions=[corpus, tmp_path / "other.jsonl"])
    lines = [line.split() for line in text_lines(evaluation)]
    assert (lines[1][-2:], lines[3][0], lines[3][-2:]) == (["shop", "other"], "structure", ["100.0", "50.0"])
    assert json.loads(json_lines(evaluation))["predictions"]["other"]["whole"] == 50
    assert evaluation.predictions["other"].failures == ["page0"]


def test_predictions_for_other_pages_are_refused(label_file, tmp_path):
    (tmp_path / "other.jsonl").write_text('{"id": "elsewhere", "tables": []}', encoding="utf-8")
    with pytest.raises(InputError, match="such as 'page0'"):
        evaluate(label_file([LABEL]), predictions=tmp_path / "other.jsonl")


def test_the_example_for_pandas_finds_the_structure_but_no_amount(label_file, tmp_path):
    corpus = label_file([LABEL | {"header_rows": 1}], html=SALES)
    script = Path(__file__).parents[2] / "benchmarks" / "pandas_predictions.py"
    (tmp_path / "pandas.jsonl").write_bytes(subprocess.check_output([sys.executable, script, corpus]))
    score = evaluate(corpus, predictions=tmp_path / "pandas.jsonl").predictions["pandas"].overall
    assert (score.figures["areas"].value, figures(score)) == (100, [100, 0, 0, 0])
