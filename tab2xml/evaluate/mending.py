"""Learns corrections from a few labels. Each reaches only the tables that are like a labelled one that was wrong."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from tab2xml.evaluate.corpora import LabelledPage
from tab2xml.evaluate.labels import Label
from tab2xml.evaluate.verdicts import counted_label
from tab2xml.model.analysis import Analysis
from tab2xml.model.document import Options
from tab2xml.model.errors import InputError
from tab2xml.page.reader import PageReader
from tab2xml.pipeline import analyse
from tab2xml.settings import Rules
from tab2xml.traits import likeness, traits_of

Mend = tuple[tuple[str, Any], ...]
"""The decisions that a table needs overruled, with their right values. Empty if it is right as it is."""


def analyses_of(page: LabelledPage, rules: Rules) -> dict[int, Analysis]:
    try:
        return {each.index: each for each in analyse(page.document, Options(rules=rules)).analyses}
    except InputError as error:
        raise InputError(f"{page.id}: {error}") from None


def mend_for(label: Label, analysis: Analysis) -> Mend:
    """If anything is wrong, all that is labelled is fixed, since one decision follows from another."""
    names = ("genuine", "kind", "header_rows", "header_cols") if label.genuine else ("genuine",)
    label = counted_label(label)
    labelled = tuple((name, getattr(label, name)) for name in names if getattr(label, name) is not None)
    return () if all(getattr(analysis, name) == value for name, value in labelled) else labelled


def learned_corrections(pages: Sequence[LabelledPage], rules: Rules) -> list[dict[str, Any]]:
    """The corrections of `rules`, then one for each wrong table and each right one that could be taken for those."""
    earlier = rules.section("corrections")["tables"]
    # A table that is right only by an earlier correction counts as wrong, or its new entry would undo that one.
    rules = rules.with_overrides({"corrections": {"tables": []}})
    votes: defaultdict[frozenset[str], Counter[Mend]] = defaultdict(Counter)
    for page in pages:
        for traits, mend in _labelled_tables(page, rules):
            votes[traits][mend] += 1
    mends = {traits: counts.most_common(1)[0][0] for traits, counts in votes.items()}
    wrong = [traits for traits, mend in mends.items() if mend]
    wrong += [frozenset(entry["like"]) for entry in earlier if isinstance(entry, dict) and "like" in entry]
    least = rules.section("corrections")["least_likeness"]
    learned = [
        {**dict(mend), "like": sorted(traits)}
        for traits, mend in mends.items()
        if mend or any(likeness(traits, other) >= least for other in wrong)
    ]
    return [*(entry for entry in earlier if entry not in learned), *learned]


def _labelled_tables(page: LabelledPage, rules: Rules) -> Iterator[tuple[frozenset[str], Mend]]:
    """The page is read as the pipeline will read it, where a data table leaves the cell that it was in."""
    analyses, labels = analyses_of(page, rules), {label.index: label for label in page.tables}
    reader = PageReader(page.document, Options(), rules)
    for index in filter(analyses.__contains__, reader.innermost_first):
        is_data = labels.get(index, analyses[index]).genuine
        if (is_data or index in labels) and (grid := reader.grid(index, even_layout=True)):
            if index in labels:
                yield traits_of(grid), mend_for(labels[index], analyses[index])
            if is_data:
                reader.take(index, grid)
