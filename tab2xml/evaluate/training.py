"""Fits the boosted trees of `rules/weights.json` to labelled pages."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tab2xml.batch.overwriting import write_output
from tab2xml.evaluate.boosting import boosted
from tab2xml.evaluate.corpora import LabelledPage, Location, paths_of, read_corpora
from tab2xml.evaluate.training_examples import Example, examples_of
from tab2xml.model.errors import InputError, UsageError
from tab2xml.segment.settings import MODELS
from tab2xml.settings import FORMAT_VERSION, Rules, load_rules

_NO_WEIGHTS: Mapping[str, Any] = {"bias": 0, "features": [], "trees": [0]}


class _Sourced(NamedTuple):
    page: LabelledPage
    example: Example


def train(
    corpora: Location | Iterable[Location],
    out: Location,
    *,
    rules: Location | Rules | None = None,
    from_scratch: bool = False,
    no_left: Location | Iterable[Location] = (),
    force: bool = False,
) -> list[str]:
    """Write a rules file with weights fitted to the corpora, and return the names of the models that were fitted.

    New trees correct the weights of `rules`, so that a few pages are enough. `from_scratch` replaces them instead.
    """
    base = load_rules(rules)
    pages = [page for corpus in read_corpora(paths_of(corpora), paths_of(no_left)).values() for page in corpus]
    if any(file.resolve() == Path(out).resolve() for page in pages for file in page.files):
        raise UsageError(f"{out} is one of the inputs")
    weights = _fitted(_examples(pages, base), base, from_scratch)
    if not weights:
        raise InputError("too few labels: no decision has enough tables with each answer")
    content = {"version": FORMAT_VERSION, **base.with_overrides({"weights": weights}).overrides}
    write_output(out, json.dumps(content, separators=(",", ":")).encode() + b"\n", force=force)
    return list(weights)


def train_folds(
    pages: Sequence[LabelledPage], rules: Rules, fold_of: Callable[[LabelledPage], int]
) -> dict[int, Rules]:
    """For each fold, rules trained from scratch on the other folds."""
    examples = _examples(pages, rules)
    return {
        fold: rules.with_overrides(
            {"weights": _fitted([each for each in examples if fold_of(each.page) != fold], rules, True)}
        )
        for fold in sorted(set(map(fold_of, pages)))
    }


def _examples(pages: Sequence[LabelledPage], rules: Rules) -> list[_Sourced]:
    return [_Sourced(page, example) for page in pages for example in examples_of(page, rules)]


def _fitted(examples: list[_Sourced], rules: Rules, from_scratch: bool) -> dict[str, Any]:
    """Weights for each decision that has enough labels."""
    sizes = rules.section("training")
    fewest = sizes["fewest_from_scratch" if from_scratch else "fewest_to_correct"]
    weights = {}
    for model in MODELS:
        own = [each for each in examples if each.example.model == model]
        answers = Counter(each.example.answer for each in own)
        if min(answers[True], answers[False]) >= fewest:
            start = _NO_WEIGHTS if from_scratch else rules.section("weights")[model]
            weights[model] = boosted(start, _weighted(own), sizes[model if from_scratch else "correction"])
    return weights


def _weighted(examples: list[_Sourced]) -> list[Example]:
    """A site's tables are much alike, so each counts for less the more there are."""
    keys = [(page.site, example.answer) for page, example in examples]
    counts = Counter(keys)
    return [each._replace(weight=each.weight * counts[key] ** -0.5) for (_, each), key in zip(examples, keys)]
