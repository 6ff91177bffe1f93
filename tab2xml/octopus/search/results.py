"""`search`: tables ranked, clustered, and shown with their matches."""

import re
from collections.abc import Sequence, Set
from itertools import islice
from typing import NamedTuple

from tab2xml.model.table import Table
from tab2xml.octopus.search.clusters import Clustering, cluster
from tab2xml.octopus.search.ranking import Ranker, rank
from tab2xml.octopus.store.catalogue import Catalogue
from tab2xml.octopus.store.entries import labels_of
from tab2xml.octopus.store.fts import Term
from tab2xml.text.words import UNSPACED, WORD, stem

PREVIEW_ROWS, PREVIEW_SEARCHES_ROWS, PREVIEW_WIDTH = 2, 500, 110
MatchRange = tuple[int, int]


class Hit(NamedTuple):
    id: str
    score: float
    cluster: int
    """From 1, in the order of the clusters' best tables."""
    table: Table


class PreviewLine(NamedTuple):
    text: str
    matches: Sequence[MatchRange]

    def marked(self, before: str = "«", after: str = "»") -> str:
        text = self.text
        for start, end in reversed(self.matches):
            text = f"{text[:start]}{before}{text[start:end]}{after}{text[end:]}"
        return text


def search(catalogue: Catalogue, query: str, k: int, ranker: Ranker, clustering: Clustering) -> list[Hit]:
    ranked = rank(catalogue, query, k, ranker)
    found = [catalogue.stored(number) for number, _ in ranked]
    clusters = cluster([each.table for each in found], clustering, catalogue.rules)
    return [Hit(each.id, round(score, 6), own, each.table) for each, (_, score), own in zip(found, ranked, clusters)]


def preview(table: Table, terms: Sequence[Term]) -> list[PreviewLine]:
    """The table's labels, its attributes, and a few rows. Rows that match the query are preferred."""
    stems = {term.stem for term in terms}

    def line(texts: Sequence[str], separator: str = " | ") -> PreviewLine:
        text = " ".join(separator.join(texts).split())
        return PreviewLine(text, _matches(text, stems))

    names = dict.fromkeys(filter(None, labels_of(table)))
    rows = list(islice(zip(*(cells.texts for cells in table.cells)), PREVIEW_SEARCHES_ROWS))
    matching = list(islice((each for each in map(line, rows) if each.matches), PREVIEW_ROWS))
    head = [line(list(names), " › "), line([column.name for column in table.columns])]
    return [_shortened(each) for each in head + (matching or list(map(line, rows[:PREVIEW_ROWS]))) if each.text]


def _matches(text: str, stems: Set[str]) -> list[MatchRange]:
    spaced = UNSPACED.sub(lambda run: " " * len(run[0]), text)
    spans = [
        word.span() for word in WORD.finditer(spaced) if (word[0] if word[0].isdigit() else stem(word[0])) in stems
    ]
    for pair in filter(UNSPACED.match, stems):
        spans += [(found.start(), found.start() + len(pair)) for found in re.finditer(f"(?={re.escape(pair)})", text)]
    joined: list[MatchRange] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined


def _shortened(line: PreviewLine) -> PreviewLine:
    """Cut to the preview's width, around the first match."""
    first_start, first_end = line.matches[0] if line.matches else (0, 0)
    start = max(0, first_start - PREVIEW_WIDTH // 2) if first_end > PREVIEW_WIDTH else 0
    end, lead = start + PREVIEW_WIDTH, "…" * bool(start)
    shift = len(lead) - start
    matches = [(left + shift, right + shift) for left, right in line.matches if right <= end]
    return PreviewLine(lead + line.text[start:end] + "…" * (end < len(line.text)), matches)
