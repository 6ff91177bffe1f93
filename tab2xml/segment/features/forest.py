"""Boosted decision trees as plain data, scored without a machine-learning library.

A tree is a leaf, or `[feature, threshold, tree if at most the threshold, tree otherwise]`. Leaves are whole numbers
that sum to the log-odds times `UNIT`.

Every leaf of the forest is one bit of a big integer. Each feature's value picks a mask of the leaves that it rules
out, and the first leaf left in each tree is the one that a walk would reach (the QuickScorer idea). That takes a few
C-level steps for each feature, where a walk takes a Python step for each node.
"""

from bisect import bisect_left
from collections.abc import Mapping
from functools import reduce
from itertools import repeat
from math import exp
from operator import and_, getitem, itemgetter, lshift, or_
from typing import Any

from tab2xml.model.errors import UsageError

UNIT = 100
_UNUSABLE = "the rules hold weights that this release cannot use"


class Forest:
    def __init__(self, weights: Mapping[str, Any]) -> None:
        self._leaves: list[int] = []
        self._splits: dict[int, list[tuple[float, int, int]]] = {}
        self._first_leaves = 0
        try:
            for tree in weights["trees"]:
                self._first_leaves |= 1 << len(self._leaves)
                self._add(tree)
            names = [weights["features"][feature] for feature in self._splits]
            lowest = min(self._leaves)
            self._bias = weights["bias"] + lowest * len(weights["trees"])
            self._planes = _bit_planes([leaf - lowest for leaf in self._leaves])
            self._all = (1 << len(self._leaves)) - 1
            ladders = list(map(self._ladder, self._splits.values()))
            self._thresholds, self._masks = [each for each, _ in ladders], [each for _, each in ladders]
        except (ValueError, TypeError, IndexError) as error:
            raise UsageError(f"{_UNUSABLE}: {error}") from None
        self._pick = itemgetter(*names) if len(names) > 1 else lambda features: [features[name] for name in names]

    def probability(self, features: Mapping[str, float]) -> float:
        return 1 / (1 + exp(-max(self.log_odds(features), -50)))

    def log_odds(self, features: Mapping[str, float]) -> float:
        try:
            values = self._pick(features)
        except (KeyError, TypeError) as error:
            raise UsageError(f"{_UNUSABLE}: no feature is named {error}") from None
        masks = map(getitem, self._masks, map(bisect_left, self._thresholds, values))
        ruled_out = reduce(or_, filter(None, masks), 0)
        possible = self._all ^ ruled_out
        reached = possible & ~(possible - self._first_leaves)
        counts = map(int.bit_count, map(and_, self._planes, repeat(reached)))
        total: int = self._bias + sum(map(lshift, counts, range(len(self._planes))))
        return total / UNIT

    def _add(self, tree: Any) -> None:
        if not isinstance(tree, list):
            self._leaves.append(tree)
            return
        feature, threshold, at_most, above = tree
        start = len(self._leaves)
        self._add(at_most)
        self._splits.setdefault(feature, []).append((threshold, start, len(self._leaves) - start))
        self._add(above)

    def _ladder(self, splits: list[tuple[float, int, int]]) -> tuple[list[float], list[int]]:
        """A feature's thresholds in order, and the leaves ruled out by a value above none, one, two... of them."""
        mask = 0
        masks = {}
        for threshold, start, count in sorted(splits):
            masks[threshold] = mask = mask | ((1 << count) - 1) << start
        return list(masks), [0, *masks.values()]


def _bit_planes(leaves: list[int]) -> list[int]:
    """For each binary digit, the leaves whose value has it."""
    digits = max(leaves).bit_length()
    written = "".join(map(f"{{:0{digits}b}}".format, reversed(leaves)))
    return [int(written[digit::digits], 2) for digit in reversed(range(digits))]
