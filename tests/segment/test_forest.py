import math
import random
from pathlib import Path

import pytest

import tab2xml
from tab2xml import UsageError
from tab2xml.segment.features.forest import UNIT, Forest

NAMES = ["a", "b", "c"]


def grown(rng, depth):
    if not depth or rng.random() < 0.2:
        return rng.randint(-90, 90)
    return [rng.randrange(3), rng.randrange(5) / 4, grown(rng, depth - 1), grown(rng, depth - 1)]


def walked(tree, features):
    while isinstance(tree, list):
        tree = tree[2] if features[tree[0]] <= tree[1] else tree[3]
    return tree


def test_bit_masks_reach_the_leaves_that_a_walk_reaches():
    rng = random.Random(0)
    trees = [grown(rng, 4) for _ in range(30)]
    forest = Forest({"bias": 7, "features": NAMES, "trees": trees})
    for _ in range(200):
        features = [rng.randrange(-1, 6) / 4 for _ in NAMES]
        log_odds = (7 + sum(walked(tree, features) for tree in trees)) / UNIT
        assert forest.probability(dict(zip(NAMES, features))) == pytest.approx(1 / (1 + math.exp(-log_odds)))


@pytest.mark.parametrize("trees", [[], [[0, 1]], [[5, 0.5, 1, 2]], ["x"]])
def test_damaged_weights_are_a_usage_error(trees):
    with pytest.raises(UsageError, match="weights that this release cannot use"):
        Forest({"bias": 0, "features": NAMES, "trees": trees})


def test_weights_for_an_unknown_feature_are_a_usage_error():
    with pytest.raises(UsageError, match="no feature is named 'a'"):
        Forest({"bias": 0, "features": NAMES, "trees": [[0, 0.5, 1, 2]]}).probability({"z": 1.0})


@pytest.mark.parametrize(
    ("page", "expected"),
    [("camera-specs.html", (0.976, "row-wise", 0, 1)), ("infobox-island.html", (0.954, "row-wise", 1, 1))],
)
def test_weights_that_the_first_release_trained_give_what_they_gave_then(page, expected):
    here = Path(__file__).parent
    [read] = tab2xml.inspect(here.parents[1] / "corpus" / page, rules=here / "released" / "trained.json")
    found = read.analyses[0]
    assert (found.confidence, found.kind, found.header_rows, found.header_cols) == expected
