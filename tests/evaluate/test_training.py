import json
from pathlib import Path

import pytest

import tab2xml
from tab2xml.cli.app import main
from tab2xml.evaluate import evaluate, train
from tests.drawing import html

CORPUS = Path(__file__).parents[2] / "corpus"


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


def test_one_label_mends_its_template_and_leaves_the_rest(tmp_path):
    out = tmp_path / "mine.json"
    done = train(labelled(tmp_path, [(ticker(1), False)]), out)
    assert (done.mended, done.broken, done.still_wrong) == (["0 table 0: taken for data, but labelled layout"], [], [])
    assert (len(tab2xml.fromstring(ticker(50))), len(tab2xml.fromstring(ticker(50), rules=out))) == (1, 0)
    same_shape = html("Quince | 1.5 \n Damson | 8.25 \n Medlar | 3.75")
    assert len(tab2xml.fromstring(same_shape, rules=out)) == 1
    assert evaluate(CORPUS, rules=out).overall.figures == evaluate(CORPUS).overall.figures


def test_a_right_table_shields_its_own_kind_also_in_a_later_training(tmp_path):
    def rates(number):
        return html(f"Euro | {number}.5 \n Yen | 8.25 \n Rand | 3.75", "class=pager")

    first, second = tmp_path / "first.json", tmp_path / "second.json"
    train(labelled(tmp_path, [(ticker(1), False)]), first)
    assert tab2xml.fromstring(rates(9), rules=first) == []
    train(labelled(tmp_path, [(rates(1), True)]), second, rules=first)
    assert [len(tab2xml.fromstring(page(9), rules=second)) for page in (ticker, rates)] == [0, 1]


def test_headers_are_mended_too_and_the_command_says_so(tmp_path, capsys):
    def glossary(last):
        return html(f"#Bight | #A wide bay \n Cay | A low island \n Firth | An estuary \n {last} | A lake")

    label = {"index": 0, "genuine": True, "kind": "column-wise", "header_rows": 0}
    (tmp_path / "a.jsonl").write_text(json.dumps({"id": "a", "html": glossary("Mere"), "tables": [label]}), "utf-8")
    assert main(["train", str(tmp_path / "a.jsonl"), "-o", str(tmp_path / "mine.json")]) == 0
    mended, summary = capsys.readouterr().err.splitlines()
    assert mended.startswith("mended: a table 0: header_rows: found 1, labelled 0")
    assert summary.startswith("Of 1 labelled table: 1 mended, 0 broken, 0 still wrong.")
    assert len(tab2xml.fromstring(glossary("Tarn"), rules=tmp_path / "mine.json")[0]) == 4


def test_labels_that_contradict_each_other_are_reported(tmp_path):
    done = train(labelled(tmp_path, [(ticker(1), False), (ticker(2), False), (ticker(3), True)]), tmp_path / "a.json")
    assert (len(done.mended), done.broken) == (2, ["2 table 0: taken for layout, but labelled data"])


def test_new_weights_are_fitted_from_scratch(tmp_path):
    done = train(CORPUS, tmp_path / "mine.json", from_scratch=True)
    assert list(json.loads((tmp_path / "mine.json").read_bytes())["weights"]) == done.fitted != []


def test_too_few_labels_write_nothing(tmp_path):
    with pytest.raises(tab2xml.InputError, match="too few labels"):
        train(labelled(tmp_path, [(ticker(1), True)]), tmp_path / "mine.json", from_scratch=True)
    assert not (tmp_path / "mine.json").exists()


def test_a_corpus_is_never_overwritten(tmp_path):
    corpus = labelled(tmp_path, [(ticker(1), True)])
    with pytest.raises(tab2xml.UsageError, match="is one of the inputs"):
        train(corpus, corpus)
