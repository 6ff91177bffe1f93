"""Gradient boosting that gives its trees in the form that `segment.features.forest.Forest` reads."""

from collections.abc import Mapping, Sequence
from typing import Any

from tab2xml.evaluate.training_examples import Example
from tab2xml.model.errors import MissingExtraError
from tab2xml.segment.features.forest import UNIT

_SHARE_OF_FEATURES, _SHARE_OF_EXAMPLES = 0.15, 0.8
# Added to each leaf's curvature. Without it, a few confident mistakes would get leaves of any size.
_DAMPING = 1.0


def boosted(examples: Sequence[Example], size: Mapping[str, Any]) -> dict[str, Any]:
    try:
        import numpy
        from sklearn.tree import DecisionTreeRegressor
    except ImportError:
        raise MissingExtraError("Training", "train") from None
    names = list(examples[0].features)
    features = numpy.array([[each.features[name] for name in names] for each in examples], dtype=numpy.float32)
    answers, weights = numpy.array([each.answer for each in examples]), numpy.array([each.weight for each in examples])
    log_odds = numpy.zeros(len(examples))
    used: dict[str, int] = {}
    trees = []
    chance = numpy.random.RandomState(0)
    for _ in range(size["trees"]):
        probabilities = 1 / (1 + numpy.exp(-log_odds))
        errors = answers - probabilities
        drawn = weights * (chance.random_sample(len(examples)) < _SHARE_OF_EXAMPLES)
        regressor = DecisionTreeRegressor(
            max_depth=size["depth"], min_samples_leaf=size["leaf"], max_features=_SHARE_OF_FEATURES, random_state=chance
        ).fit(features, errors, drawn)
        reached = regressor.apply(features)
        curvatures = numpy.bincount(reached, drawn * probabilities * (1 - probabilities)) + _DAMPING
        leaves = numpy.rint(UNIT * size["rate"] * numpy.bincount(reached, drawn * errors) / curvatures).astype(int)
        log_odds += leaves[reached] / UNIT
        trees.append(_exported(regressor.tree_, 0, leaves.tolist(), names, used))
    return {"bias": 0, "features": list(used), "trees": trees}


def _exported(tree: Any, node: int, leaves: list[int], names: Sequence[str], used: dict[str, int]) -> Any:
    if tree.children_left[node] < 0:
        return leaves[node]
    feature = used.setdefault(names[tree.feature[node]], len(used))
    branches = [_exported(tree, side[node], leaves, names, used) for side in (tree.children_left, tree.children_right)]
    return [feature, round(float(tree.threshold[node]), 4), *branches]
