"""An evaluation run: analyse labelled pages, alone or by cross-validation, and score them."""

import hashlib
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from dataclasses import field, replace
from functools import partial
from pathlib import Path
from time import perf_counter

from tab2xml.evaluate.answers import answer_of, predicted
from tab2xml.evaluate.corpora import LabelledPage, Location, paths_of, read_corpora, read_predictions
from tab2xml.evaluate.metrics import FIGURES, Score
from tab2xml.evaluate.verdicts import Verdict, judge_page
from tab2xml.model.analysis import Page
from tab2xml.model.document import Options
from tab2xml.model.errors import InputError, UsageError
from tab2xml.model.light_dataclass import frozen_dataclass
from tab2xml.model.names import unique_names
from tab2xml.pipeline import analyse
from tab2xml.segment.settings import EVIDENCE_KINDS, MODELS
from tab2xml.settings import Rules, load_rules

ALL_CORPORA = "all"


@frozen_dataclass
class Evaluation:
    scores: Sequence[Score]
    """One for each corpus."""
    folds: int | None = None
    missed_pages: Sequence[tuple[Page, Mapping[int, Verdict]]] = ()
    """Each page's wrong analyses, and their verdicts by table index."""
    failures: Sequence[str] = ()
    """Pages that could not be read. Their tables count as not found."""
    not_retrained: Sequence[str] = ()
    """Models that some fold had too few labels for. They kept weights that may have seen the pages."""
    inputs: frozenset[Path] = frozenset()
    """The label files and pages that were read."""
    ablations: "Mapping[str, Evaluation]" = field(default_factory=dict)
    """The same run without each kind of evidence."""
    predictions: "Mapping[str, Evaluation]" = field(default_factory=dict)
    """Other tools' answers on the same corpora, by the name of their file."""

    @property
    def overall(self) -> Score:
        """All the corpora as one."""
        verdicts = [verdict for score in self.scores for verdict in score.verdicts]
        analysed, seconds = sum(each.analysed for each in self.scores), sum(each.seconds for each in self.scores)
        return Score(ALL_CORPORA, verdicts, analysed, seconds)

    def shortfalls(self, least: float, figure: str | None = None) -> list[str]:
        """A line for each corpus where this figure, or without one any figure, is under `least`."""
        if figure == "misstated":
            raise UsageError("--fail-under does not go with misstated, of which less is better")
        measured = [
            (score.corpus, name, found.value)
            for score in self.scores
            for name, found in score.figures.items()
            if figure in (None, name) and name != "misstated"
        ]
        if not measured:
            raise UsageError(f"no corpus has the labels for {figure!r}; the figures are {', '.join(FIGURES)}")
        return [f"{corpus}: {name} is {value}, under {least:g}" for corpus, name, value in measured if value < least]


def evaluate(
    corpora: Location | Iterable[Location],
    *,
    rules: Location | Rules | None = None,
    folds: int | None = None,
    train_on: Location | Iterable[Location] = (),
    no_left: Location | Iterable[Location] = (),
    ablation: bool = False,
    predictions: Location | Iterable[Location] = (),
) -> Evaluation:
    """Score tab2xml on labelled corpora.

    With `folds`, each page is analysed with weights trained on the other folds' sites, in `corpora` and `train_on`.
    The corpora in `no_left` have their `header_cols` and left paths treated as not labelled.
    Each file of `predictions` holds another tool's answers, in the form of labels, and is scored as well.
    """
    scored, extra = paths_of(corpora), paths_of(train_on)
    if not scored:
        raise UsageError("name at least one corpus")
    if folds is not None and folds < 2:
        raise UsageError(f"--folds takes 2 or more, not {folds}")
    if extra and not folds:
        raise UsageError("--train-on needs --folds")
    base = load_rules(rules)
    read = read_corpora(list(dict.fromkeys(scored + extra)), paths_of(no_left))
    training = [page for pages in read.values() for page in pages]
    files = paths_of(predictions)
    names = unique_names(file.name.removesuffix(".xz").removesuffix(".jsonl") for file in files)
    others = {name: _scored_predictions(file, [read[path] for path in scored]) for name, file in zip(names, files)}
    run = partial(_run, [read[path] for path in scored], training, folds)
    ablations = {left_out: run(_without(base, left_out)) for left_out in EVIDENCE_KINDS if ablation}
    inputs = frozenset(file for page in training for file in page.files)
    return replace(run(base), inputs=inputs | set(files), ablations=ablations, predictions=others)


def fold_of(page: LabelledPage, folds: int) -> int:
    """It depends on the site's name alone, so a site is in the same fold in every corpus and every run."""
    return int.from_bytes(hashlib.sha256(page.site.encode(errors="replace")).digest()) % folds


def _scored_predictions(file: Path, corpora: Sequence[Sequence[LabelledPage]]) -> Evaluation:
    predictions = read_predictions(file)
    if not any(page.id in predictions for pages in corpora for page in pages):
        raise InputError(f"{file}: none of its ids is that of a labelled page, such as {corpora[0][0].id!r}")
    scores = []
    for pages in corpora:
        verdicts = [
            verdict
            for page in pages
            for verdict in judge_page(page, {each.index: predicted(each) for each in predictions.get(page.id, ())})
        ]
        scores.append(Score(pages[0].corpus, verdicts, 0, 0.0))
    return Evaluation(scores, failures=[page.id for pages in corpora for page in pages if page.id not in predictions])


def _without(rules: Rules, left_out: str) -> Rules:
    kept = [kind for kind in rules.section("segment")["evidence"] if kind != left_out]
    return rules.with_overrides({"segment": {"evidence": kept}})


def _trained(training: Sequence[LabelledPage], folds: int, rules: Rules) -> dict[int, Rules]:
    from tab2xml.evaluate.training import train_folds

    fold = partial(fold_of, folds=folds)
    if len(set(map(fold, training))) < 2:
        raise UsageError("--folds needs more sites: all of these fall in one fold, which leaves nothing to train on")
    return train_folds(training, rules, fold)


def _unchanged(before: Rules, trained: Collection[Rules]) -> list[str]:
    weights = before.section("weights")
    return [name for name in MODELS if any(each.section("weights")[name] == weights[name] for each in trained)]


def _run(
    corpora: Sequence[Sequence[LabelledPage]], training: Sequence[LabelledPage], folds: int | None, rules: Rules
) -> Evaluation:
    trained = _trained(training, folds, rules) if folds else {}
    scores, missed_pages, failures = [], [], []
    for pages in corpora:
        verdicts: list[Verdict] = []
        analysed, seconds = 0, 0.0
        for page in pages:
            options = Options(rules=trained[fold_of(page, folds)] if folds else rules)
            started = perf_counter()
            try:
                result = analyse(page.document, options)
            except InputError as error:
                result = Page(page.document.source, "", ())
                failures.append(f"{page.document.source}: {error}")
            seconds += perf_counter() - started
            analysed += len(result.analyses)
            judged = judge_page(page, {analysis.index: answer_of(analysis) for analysis in result.analyses})
            verdicts += judged
            if misses := {each.label.index: each for each in judged if each.faults}:
                missed_pages.append((_only(result, misses), misses))
        scores.append(Score(pages[0].corpus, verdicts, analysed, seconds))
    return Evaluation(scores, folds, missed_pages, failures, _unchanged(rules, trained.values()))


def _only(page: Page, indexes: Container[int]) -> Page:
    return Page(page.source, page.title, tuple(each for each in page.analyses if each.index in indexes))
