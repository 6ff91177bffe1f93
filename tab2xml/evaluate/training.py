"""Fits the boosted trees of `rules/weights.json` to labelled pages."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from tab2xml.evaluate.corpora import LabelledPage
from tab2xml.evaluate.training_examples import Example, examples_of
from tab2xml.model.errors import MissingExtraError
from tab2xml.segment.decisions import MODELS
from tab2xml.segment.trees import UNIT
from tab2xml.settings import Rules

_FEWEST_OF_EACH_ANSWER = 10


class _Sourced(NamedTuple):
    page: LabelledPage
    example: Example


def train(pages: Sequence[LabelledPage], rules: Rules) -> Rules:
    """`rules` with weights fitted to the pages. A decision that they have too few labels for keeps its weights."""
    return _fitted(_examples(pages, rules), rules)


def train_folds(
    pages: Sequence[LabelledPage], rules: Rules, fold_of: Callable[[LabelledPage], int]
) -> dict[int, Rules]:
    """For each fold, rules trained on the other folds."""
    examples = _examples(pages, rules)
    folds = sorted(set(map(fold_of, pages)))
    return {fold: _fitted([each for each in examples if fold_of(each.page) != fold], rules) for fold in folds}


def _examples(pages: Sequence[LabelledPage], rules: Rules) -> list[_Sourced]:
    return [_Sourced(page, example) for page in pages for example in examples_of(page, rules)]


def _fitted(examples: list[_Sourced], rules: Rules) -> Rules:
    weights = {}
    for model in MODELS:
        own = [each for each in examples if each.example.model == model]
        answers = Counter(each.example.answer for each in own)
        if min(answers[True], answers[False]) >= _FEWEST_OF_EACH_ANSWER:
            weights[model] = _forest(own, MODELS[model], rules.section("training")[model])
    return rules.with_overrides({"weights": weights})


def _forest(examples: list[_Sourced], names: list[str], size: dict[str, Any]) -> dict[str, Any]:
    try:
        from sklearn.ensemble import GradientBoostingClassifier
    except ImportError:
        raise MissingExtraError("Training", "train") from None
    booster = GradientBoostingClassifier(
        n_estimators=size["trees"], max_depth=size["depth"], learning_rate=size["rate"], min_samples_leaf=size["leaf"],
        max_features=0.2, subsample=0.8, init="zero", random_state=0,
    )  # fmt: skip
    booster.fit(
        [each.example.features for each in examples], [each.example.answer for each in examples], _weights(examples)
    )
    used: dict[str, int] = {}

    def exported(tree: Any, node: int) -> Any:
        if tree.children_left[node] < 0:
            return round(float(tree.value[node, 0, 0]) * size["rate"] * UNIT)
        feature = used.setdefault(names[tree.feature[node]], len(used))
        branches = exported(tree, tree.children_left[node]), exported(tree, tree.children_right[node])
        return [feature, round(float(tree.threshold[node]), 4), *branches]

    trees = [exported(stage[0].tree_, 0) for stage in booster.estimators_]
    return {"bias": 0, "features": list(used), "trees": trees}


def _weights(examples: list[_Sourced]) -> list[float]:
    """A site's tables are much alike, so each counts for less the more there are."""
    keys = [(each.page.site, each.example.answer) for each in examples]
    counts = Counter(keys)
    return [each.example.weight * counts[key] ** -0.5 for each, key in zip(examples, keys)]
