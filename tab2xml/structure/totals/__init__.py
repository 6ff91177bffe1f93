"""Finds the records that are totals of others: by arithmetic first, then by words and formatting."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tab2xml.model.grid import TableSource
from tab2xml.model.table import NUMBER_TYPES, NUMBERS
from tab2xml.model.untyped import RawColumn
from tab2xml.settings import Rules
from tab2xml.structure.totals.crossed import crossed_totals
from tab2xml.structure.totals.cues import Cues
from tab2xml.structure.totals.ledger import Ledger, Total
from tab2xml.structure.totals.search import search
from tab2xml.structure.totals.settings import TotalSettings
from tab2xml.text.total_words import TotalWords
from tab2xml.values.evidence import Typed

__all__ = ["Total", "find_totals"]

_MOST_LABEL_COLUMNS = 3
_SAMPLED = 20
_MOST_SHARED = 4
"""At most one record in so many has figures in both an inner and an outer column."""


def find_totals(
    columns: Sequence[RawColumn], typed: Sequence[Typed], parents: Mapping[int, int], written: TableSource, rules: Rules
) -> dict[int, Total]:
    """The totals, by record. `parents` gives the record that each indented record stands under."""
    size = len(columns[0].texts) if columns else 0
    if size < 2:
        return {}
    settings, words = rules.built(TotalSettings.of), rules.built(TotalWords)
    own: list[RawColumn] = []
    numeric: list[tuple[RawColumn, Typed]] = []
    labels, classifying = [], []
    for column, each in zip(columns, typed):
        if not numeric and (column.role != "value" or each.type == "string"):
            classifying.append(column.texts)
        if column.role == "group":
            continue
        # A word for a total may also stand in a first column of ranks or years.
        if each.type == "string" or not own:
            labels.append(column)
        if each.type in NUMBER_TYPES and column.role == "value":
            if numeric and numeric[-1][0] is own[-1] and _are_inner_and_outer(own[-1], column):
                each = _joined(numeric.pop()[1], each)
            numeric.append((column, each))
        own.append(column)
    cues = Cues(own, labels[:_MOST_LABEL_COLUMNS], parents, written, words)
    if not (cues.labels or (numeric and size > 2)):
        return {}
    # Amounts have more digits than ranks and rates, so the columns with the longest figures come first.
    # The label of a last row may span some columns, and is no figure.
    last_label = own[0].anchors[-1]
    numeric.sort(key=lambda pair: (pair[0].anchors[-1] == last_label, -max(map(len, pair[0].texts[:_SAMPLED]))))
    figures = [each for _, each in numeric[: settings.most_columns]]
    totals = search(Ledger(figures, cues, size, settings))
    if figures and len(classifying) > 1:
        for record in crossed_totals(classifying, figures, words, settings):
            totals.setdefault(record, Total(range(0), "crossed"))
    return totals


def _are_inner_and_outer(inner: RawColumn, outer: RawColumn) -> bool:
    """Accounts set items in one column and their sums in the next, under one name."""
    if inner.texts[-1] or not outer.texts[-1] or (outer.path and outer.path != inner.path):
        return False
    return _MOST_SHARED * sum(map(all, zip(inner.texts, outer.texts))) < len(inner.texts)


def _joined(inner: Typed, outer: Typed) -> Typed:
    values = [one if isinstance(one, NUMBERS) else other for one, other in zip(inner.values, outer.values)]
    return replace(outer, type=outer.type if inner.type == outer.type else "decimal", values=values)
