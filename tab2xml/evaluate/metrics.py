"""Figures over many verdicts, each with a 95% confidence interval."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple, get_args

from tab2xml.evaluate.verdicts import LAYOUT, Verdict
from tab2xml.model.light_dataclass import frozen_dataclass
from tab2xml.model.table import Kind

GENUINE_FIGURES = ("genuine_precision", "genuine_recall", "genuine_f")
STRUCTURE_FIGURES = ("areas", "kind", "paths", "whole")
# In the order of the report. Those from `structure` on need probes; of `misstated`, less is better.
TABLE_FIGURES = ("areas", "kind", "paths", "structure", "typed", "whole", "misstated")
FIGURES = (*GENUINE_FIGURES, *TABLE_FIGURES, "skipped")
CLASSES = (*get_args(Kind), LAYOUT)
_Z = 1.959964


class Share(NamedTuple):
    """What one table adds to a figure's numerator and denominator."""

    site: str
    part: float
    whole: float = 1.0


class Figure(NamedTuple):
    """Percentages, to one decimal place."""

    value: float
    low: float
    high: float
    tables: int


@frozen_dataclass
class Score:
    corpus: str
    verdicts: Sequence[Verdict]
    analysed: int
    """The tables that were analysed in `seconds`: all on the pages, labelled or not."""
    seconds: float

    @property
    def figures(self) -> dict[str, Figure]:
        """Those of `FIGURES` that the labels allow."""
        return _genuine_figures(self.verdicts) | _structure_figures(self.verdicts)

    @property
    def by_kind(self) -> dict[str, dict[str, Figure]]:
        """The figures of the tables that are labelled with each kind."""
        groups = {
            kind: [verdict for verdict in self.verdicts if _labelled_class(verdict) == kind] for kind in get_args(Kind)
        }
        return {kind: _structure_figures(verdicts) for kind, verdicts in groups.items() if verdicts}

    @property
    def confusion(self) -> dict[str, dict[str, int]]:
        """For each labelled kind, and layout, how many tables were found as each. Empty if no kind is labelled."""
        counts = Counter((_labelled_class(verdict), verdict.found) for verdict in self.verdicts)
        present = {labelled for labelled, _ in counts}
        if present <= {None, LAYOUT}:
            return {}
        return {row: {found: counts[row, found] for found in CLASSES} for row in CLASSES if row in present}

    @property
    def sites(self) -> int:
        return len({verdict.site for verdict in self.verdicts})

    @property
    def tables_per_second(self) -> int:
        return round(self.analysed / self.seconds) if self.seconds else 0

    @property
    def misses(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.faults]


def estimate(shares: Sequence[Share]) -> Figure:
    """The ratio with its Wilson interval, on the sample size that is left once tables of one site count as alike."""
    if not shares:
        return Figure(0.0, 0.0, 100.0, 0)
    part, whole = sum(share.part for share in shares), sum(share.whole for share in shares)
    ratio = part / whole
    size = _effective_size(shares, ratio, whole)
    centre = ratio + _Z**2 / (2 * size)
    margin = _Z * sqrt(ratio * (1 - ratio) / size + _Z**2 / (4 * size**2))
    low, high = (100 * bound / (1 + _Z**2 / size) for bound in (max(centre - margin, 0.0), centre + margin))
    return Figure(round(100 * part / whole, 1), round(low, 1), round(high, 1), len(shares))


def _effective_size(shares: Iterable[Share], ratio: float, whole: float) -> float:
    """How many independent tables would give the variance that the ratio has between sites."""
    residuals: dict[str, float] = defaultdict(float)
    for share in shares:
        residuals[share.site] += share.part - ratio * share.whole
    sites = len(residuals)
    if sites == 1 or ratio in (0, 1):
        # Nothing shows how far a site's tables agree, so assume that they all do.
        return min(sites, whole)
    variance = sites / (sites - 1) * sum(residual**2 for residual in residuals.values()) / whole**2
    return min(ratio * (1 - ratio) / variance, whole) if variance else whole


def _genuine_figures(verdicts: Sequence[Verdict]) -> dict[str, Figure]:
    labelled = [Share(each.site, each.found_genuine) for each in verdicts if each.label.genuine]
    if len(labelled) == len(verdicts):
        return {"genuine_recall": estimate(labelled)}
    found = [Share(each.site, each.label.genuine) for each in verdicts if each.found_genuine]
    # F is hits / (hits + errors / 2).
    either = [
        Share(each.site, 1, 1) if each.label.genuine == each.found_genuine else Share(each.site, 0, 0.5)
        for each in verdicts
        if each.label.genuine or each.found_genuine
    ]
    return dict(zip(GENUINE_FIGURES, map(estimate, (found, labelled, either))))


def _structure_figures(verdicts: Sequence[Verdict]) -> dict[str, Figure]:
    figures = {}
    for name in TABLE_FIGURES:
        if shares := [Share(each.site, each.credit[name]) for each in verdicts if name in each.credit]:
            figures[name] = estimate(shares)
    layout = [Share(each.site, not each.found_genuine) for each in verdicts if not each.label.genuine]
    if layout and "structure" in figures:
        figures["skipped"] = estimate(layout)
    return figures


def _labelled_class(verdict: Verdict) -> str | None:
    return verdict.label.kind if verdict.label.genuine else LAYOUT
