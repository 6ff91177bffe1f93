import json

import pytest

import tab2xml
from tab2xml.evaluate import train
from tests.drawing import html


def ticker(number):
    return html(f"Dow | {number}.5 \n Nasdaq | {number + 7}.25 \n Nikkei | {number * 3}.75", "class=pager")


def labelled(tmp_path, tables):
    lines = [
        json.dumps({"id": str(number), "html": markup, "tables": [{"index": 0, "genuine": genuine}]})
        for number, (markup, genuine) in enumerate(tables)
    ]
    file = tmp_path / "mine.jsonl"
    file.write_text("\n".join(lines), encoding="utf-8")
    return file


def test_a_few_labels_correct_the_shipped_weights_and_leave_the_rest(tmp_path):
    data = [html(f"Fruit | Crates \n Quince | {number} \n Damson | 9") for number in range(6)]
    corpus = labelled(tmp_path, [(ticker(number), False) for number in range(6)] + [(each, True) for each in data])
    out = tmp_path / "mine.json"
    assert train(corpus, out) == ["genuine"]
    assert json.loads(out.read_text(encoding="utf-8"))["version"] == 1
    assert (len(tab2xml.fromstring(ticker(50))), len(tab2xml.fromstring(ticker(50), rules=out))) == (1, 0)
    assert tab2xml.fromstring(html("Colour | Red \n Size | Large \n Material | Wool"), rules=out)[0].kind == "row-wise"


def test_too_few_labels_write_nothing(tmp_path):
    with pytest.raises(tab2xml.InputError, match="too few labels"):
        train(labelled(tmp_path, [(ticker(1), True)]), tmp_path / "mine.json")
    assert not (tmp_path / "mine.json").exists()


def test_a_corpus_is_never_overwritten(tmp_path):
    corpus = labelled(tmp_path, [(ticker(1), True)])
    with pytest.raises(tab2xml.UsageError, match="is one of the inputs"):
        train(corpus, corpus)
