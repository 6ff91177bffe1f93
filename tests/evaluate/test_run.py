from dataclasses import replace
from pathlib import Path

import pytest

from tab2xml.evaluate import evaluate
from tab2xml.evaluate.corpora import read_corpus
from tab2xml.evaluate.run import fold_of
from tab2xml.model.errors import InputError, UsageError

CORPUS = Path(__file__).parents[2] / "corpus"
RIGHT = [{"index": 0, "genuine": True, "header_rows": 1}, {"index": 1, "genuine": False}]
WRONG = [{"index": 0, "genuine": True, "header_rows": 2}]
FOLDS = [4, 0, 4, 3, 2, 2]


def test_each_corpus_is_scored_and_all_together(label_file):
    evaluation = evaluate([label_file(RIGHT, name="a.jsonl"), label_file(RIGHT, WRONG, name="b.jsonl")])
    scores = [*evaluation.scores, evaluation.overall]
    assert [(score.corpus, score.figures["areas"].value) for score in scores] == [("a", 100), ("b", 50), ("all", 66.7)]
    assert evaluation.shortfalls(60, "areas") == ["b: areas is 50.0, under 60"]
    assert evaluation.shortfalls(50) == []


def test_corpora_of_one_name_are_told_apart_by_their_paths(label_file):
    paths = [label_file(RIGHT, name="a/shop.jsonl"), label_file(RIGHT, name="b/shop.jsonl")]
    assert [score.corpus for score in evaluate(paths).scores] == [path.as_posix() for path in paths]


def test_a_threshold_on_a_figure_without_labels_is_refused(label_file):
    with pytest.raises(UsageError, match="no corpus has the labels for 'paths'"):
        evaluate(label_file(RIGHT)).shortfalls(90, "paths")


def test_no_left_leaves_header_cols_unscored(label_file):
    path = label_file([{"index": 0, "genuine": True, "header_rows": 1, "header_cols": 2}])
    areas = [evaluate(path, no_left=names).overall.figures["areas"].value for names in ((), "shop", path)]
    assert areas == [0, 100, 100]


def test_a_page_that_cannot_be_analysed_counts_as_missed(label_file):
    evaluation = evaluate(label_file(RIGHT, html="<div>" * 600 + "<table><tr><td>1<td>2</table>"))
    assert evaluation.overall.figures["genuine_recall"].value == 0
    assert [failure.partition(":")[0] for failure in evaluation.failures] == ["page0"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"folds": 1}, "2 or more"),
        ({"folds": 2}, "needs more sites"),
        ({"train_on": CORPUS}, "needs --folds"),
        ({"no_left": "other"}, "not one of this run's corpora"),
    ],
)
def test_options_that_make_no_sense_are_refused(label_file, options, message):
    with pytest.raises(UsageError, match=message):
        evaluate(label_file(RIGHT), **options)


def test_an_empty_corpus_is_refused(label_file):
    with pytest.raises(InputError, match="no labelled tables"):
        evaluate(label_file())


def test_a_fold_depends_on_the_site_alone(label_file):
    pages = list(read_corpus(label_file(*[RIGHT] * 6)))
    assert [fold_of(page, 5) for page in pages] == FOLDS
    assert [fold_of(replace(page, id="x", corpus="y"), 5) for page in pages] == FOLDS


def test_folds_keep_a_site_out_of_its_own_training(label_file, monkeypatch):
    from tab2xml.evaluate import run, training

    held_out, used = {}, []

    def train_folds(pages, rules, fold):
        trained = {number: rules.with_overrides({}) for number in set(map(fold, pages))}
        held_out.update({each: {page.id for page in pages if fold(page) == n} for n, each in trained.items()})
        return trained

    def analyse(document, options, real=run.analyse):
        used.append(document.source in held_out[options.rules])
        return real(document, options)

    monkeypatch.setattr(training, "train_folds", train_folds)
    monkeypatch.setattr(run, "analyse", analyse)
    evaluate(label_file(*[RIGHT] * 6), folds=5)
    assert used == [True] * 6


def test_weights_that_too_few_labels_left_as_they_were_are_named(label_file):
    assert "row" in evaluate(label_file(*[RIGHT] * 6), folds=2).not_retrained


def test_a_training_only_corpus_is_learned_from_and_not_scored(label_file):
    evaluation = evaluate(label_file(RIGHT), folds=2, train_on=CORPUS)
    assert [(score.corpus, score.figures["areas"].value) for score in evaluation.scores] == [("shop", 100)]
    assert "row" not in evaluation.not_retrained


def test_an_ablation_withholds_each_kind_of_evidence():
    evaluation = evaluate(CORPUS, ablation=True)
    assert list(evaluation.ablations) == ["formatting", "syntactic", "semantic"]
    assert any(run.overall.verdicts != evaluation.overall.verdicts for run in evaluation.ablations.values())
