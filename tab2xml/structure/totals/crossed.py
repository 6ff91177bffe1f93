"""Totals of a table with two classifications: "Total, Women" sums the women of every region, wherever they stand."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from tab2xml.structure.totals.arithmetic import Amounts, fit_of, shares_of_sum
from tab2xml.structure.totals.settings import TotalSettings
from tab2xml.text.total_words import TotalLabel, TotalWords
from tab2xml.values.evidence import Typed

Key = tuple[int, int]
Peers = dict[int, list[int]]
"""For each record of a class, the records of the other classes that have the same labels otherwise."""


def crossed_totals(
    labels: Sequence[Sequence[str]], numeric: Sequence[Typed], words: TotalWords, settings: TotalSettings
) -> list[int]:
    """The records of each class that sums the others. `labels` has groups, then labels, outermost first."""
    if len(labels[0]) > settings.most_crossed_rows:
        return []
    each_candidates = [_candidates(classes, words) for classes in labels[:-1]]
    if not any(each_candidates):
        return []
    amounts: list[Amounts] = []
    found: list[int] = []
    for classes, candidates, keys in zip(labels, each_candidates, _other_labels(labels)):
        if not candidates or 3 * len(set(keys)) > 2 * len(keys):
            continue
        amounts = amounts or list(map(Amounts, numeric))
        named = {name for name, label in candidates.items() if label}
        for name, label in candidates.items():
            peers = _peers(classes, keys, name, named)
            if peers and _sums_others(peers, label, amounts, settings):
                found += peers
    return found


def _other_labels(labels: Sequence[Sequence[str]]) -> Iterator[list[Key]]:
    """For each column, a key for each record that stands for its labels in all other columns."""
    for before, after in zip(_numbered_starts(labels), reversed(_numbered_starts(labels[::-1]))):
        yield list(zip(before, after))


def _numbered_starts(labels: Sequence[Sequence[str]]) -> list[list[int]]:
    """For each column, a number for each record's labels before it. The labels themselves would take quadratic time."""
    starts = [[0] * len(labels[0])]
    for column in labels[:-1]:
        numbers: dict[tuple[int, str], int] = {}
        starts.append([numbers.setdefault(pair, len(numbers)) for pair in zip(starts[-1], column)])
    return starts


def _candidates(classes: Sequence[str], words: TotalWords) -> dict[str, TotalLabel | None]:
    """The first and last class if they have several records. If one has, also the classes with a word for a total."""
    edges = {own for own, beside in (classes[:2], classes[-2:]) if own == beside and own}
    if not edges:
        return {}
    names = list(dict.fromkeys(classes))
    if words.results(names[1:]):
        # Cost is the sum of depreciation and net value, and no total for that.
        edges.discard(names[0])
    return dict.fromkeys(sorted(edges)) | {names[place]: label for place, label in words.labels(names).items()}


def _peers(classes: Sequence[str], keys: Sequence[Key], name: str, named: set[str]) -> Peers:
    others = defaultdict(list)
    own = []
    for record, each in enumerate(classes):
        if each == name:
            own.append(record)
        elif each not in named:
            others[keys[record]].append(record)
    peers = {record: others[keys[record]] for record in own if len(others[keys[record]]) > 1}
    return peers if len(peers) > 1 else {}


def _sums_others(peers: Peers, label: TotalLabel | None, amounts: Sequence[Amounts], settings: TotalSettings) -> bool:
    if label is not None and label.is_sure:
        return True
    fits = [fit_of(amounts, record, others) for record, others in peers.items()]
    holding = [fit.bits for fit in fits if fit.share >= settings.least_columns]
    if label is None or label.may_be_name:
        return 2 * len(holding) > len(fits) and sum(holding) >= 2 * settings.bits_alone
    near = sum(settings.comes_near(shares_of_sum(amounts, record, others)) for record, others in peers.items())
    return 2 * near >= len(fits)
