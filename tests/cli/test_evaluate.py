import json

import pytest

from tab2xml.cli.app import main

PRICES = "<tr><th>Product<th>Price<tr><td>Assam<td>18.50<tr><td>Sencha<td>42.00<tr><td>Keemun<td>27.25</table>"


@pytest.fixture
def marked(tmp_path):
    """A price list that is marked genuine, and its copy that is marked layout."""
    page = f'<table genuinetable="yes">{PRICES}<table genuinetable="no">{PRICES}'
    (tmp_path / "prices.html").write_text(page, encoding="utf-8")
    return str(tmp_path)


def test_marks_are_scored_and_do_not_sway_the_analysis(marked, capsys):
    assert main(["evaluate", marked, "--json"]) == 0
    out, err = capsys.readouterr()
    assert [json.loads(out)[f"genuine_{name}"] for name in ("precision", "recall", "f")] == [50, 100, 66.7]
    assert "trained on mean nothing" in err


@pytest.mark.parametrize(
    ("threshold", "status", "message"),
    [
        ("genuine_recall=100", 0, ""),
        ("50", 0, ""),
        ("genuine_f=66.8", 1, "genuine_f is 66.7, under 66.8"),
        ("60%", 1, "genuine_precision is 50.0, under 60"),
        ("accuracy=90", 2, "the figures are genuine_precision"),
        ("paths=90", 2, "no corpus has the labels"),
    ],
)
def test_fail_under(marked, capsys, threshold, status, message):
    assert main(["evaluate", marked, "--fail-under", threshold]) == status
    assert message in capsys.readouterr().err


def test_a_missing_corpus_is_one_line(tmp_path, capsys):
    assert main(["evaluate", str(tmp_path / "gone.jsonl")]) == 1
    assert capsys.readouterr().err == f"tab2xml: {tmp_path / 'gone.jsonl'}: No such file or directory\n"
