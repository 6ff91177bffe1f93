"""Compare the methods of table search on labelled data. Figures are percentages; docs/search.md has the formats.

python benchmarks/search_quality.py rankers PAGES QUERIES.jsonl [--model NAME]
python benchmarks/search_quality.py clusterings PAGES CLASSES.jsonl
python benchmarks/search_quality.py context PAGES benchmarks/search_context_labels.jsonl
python benchmarks/search_quality.py extend PAGES TASKS.jsonl [--model NAME]
"""

import argparse
import json
import lzma
import math
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from typing import Any, get_args

import tab2xml
from tab2xml.model.table import Cells
from tab2xml.octopus.context.values import ContextMethod
from tab2xml.octopus.extend.choice import ExtendMethod
from tab2xml.octopus.search.clusters import Clustering, cluster, likeness
from tab2xml.octopus.search.ranking import Ranker
from tab2xml.settings import DEFAULT_RULES

Labels = list[dict[str, Any]]
Figures = Iterator[tuple[str, dict[str, float]]]


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def ndcg(found: list[str], grades: dict[str, int], depth: int) -> float:
    def gain(ranked: list[int]) -> float:
        return sum(grade / math.log2(rank + 2) for rank, grade in enumerate(ranked[:depth]))

    best = gain(sorted(grades.values(), reverse=True))
    return gain([grades.get(name, 0) for name in found]) / best if best else 0.0


def rankers(lake: tab2xml.Lake, pages: Path, queries: Labels) -> Figures:
    lake.index(pages)
    for ranker in get_args(Ranker):
        runs = []
        for query in queries:
            hits = lake.search(query["query"], 20, ranker=ranker)
            runs.append((list(dict.fromkeys(Path(hit.table.context.source).name for hit in hits)), query["relevant"]))
        yield ranker, {f"ndcg{depth}": mean(ndcg(*run, depth) for run in runs) for depth in (5, 20)}


def clusterings(_lake: tab2xml.Lake, pages: Path, labels: Labels) -> Figures:
    """Of the tables whose class has another member. One that is not read as data counts as a miss."""
    sizes = Counter(label["label"] for label in labels)
    asked = sum(size for size in sizes.values() if size > 1)
    read = [(found, label) for label in labels if (found := tab2xml.read(pages / label["file"]))]
    tables = [max(found, key=len) for found, _ in read]
    classes, sites = ([label[name] for _, label in read] for name in ("label", "site"))
    places = range(len(tables))
    for clustering in get_args(Clustering):
        alike = likeness(tables, clustering, DEFAULT_RULES)
        near = [
            sorted((other for other in places if other != one), key=lambda other: -alike(one, other)) for one in places
        ]
        abroad = [next(other for other in near[one] if sites[other] != sites[one]) for one in places]
        has_kin_abroad = sum(any(classes[b] == classes[a] and sites[b] != sites[a] for b in places) for a in places)
        clusters = cluster(tables, clustering, DEFAULT_RULES)
        pairs = [classes[a] == classes[b] for a in places for b in range(a) if clusters[a] == clusters[b]]
        yield (
            clustering,
            {
                "nearest": sum(classes[near[one][0]] == classes[one] for one in places) / asked,
                "nearest_on_another_site": sum(classes[abroad[one]] == classes[one] for one in places) / has_kin_abroad,
                "pair_precision": mean(pairs or [0]),
                "pair_recall": sum(pairs) / sum(math.comb(size, 2) for size in sizes.values()),
            },
        )


def context(lake: tab2xml.Lake, pages: Path, labels: Labels) -> Figures:
    """A value is true if it has a label in it, and exact if it is one."""
    lake.index(pages)
    for method in get_args(ContextMethod):
        runs = []
        for label in labels:
            table = tab2xml.read(pages / label["file"], table=label["index"])[0]
            added = lake.context(pages / label["file"], method=method, table=table.address).cells[len(table.cells) :]
            runs.append(
                ([letters(cells.texts[0]) for cells in added if cells.texts], set(map(letters, label["values"])))
            )
        figures = {
            f"true_in_{k}": mean(
                any(true in value for value in values[:k] for true in wanted) for values, wanted in runs
            )
            for k in (1, 2, 3)
        }
        yield method, figures | {"exact_in_3": mean(not wanted.isdisjoint(values) for values, wanted in runs)}


def extend(lake: tab2xml.Lake, pages: Path, tasks: Labels) -> Figures:
    lake.index(pages)
    for method in get_args(ExtendMethod):
        keys = filled = right = 0
        for task in tasks:
            table = tab2xml.Table((tab2xml.Column("key"),), (Cells(task["keys"], task["keys"]),))
            for key, value, *_ in lake.extend(table, "key", task["topic"], method=method).rows:
                keys, filled = keys + 1, filled + bool(value)
                right += bool(value) and letters(value) in map(letters, task["expected"][key])
        yield method, {"right": right / keys, "precision": right / max(1, filled)}


def main() -> None:
    measures = {measure.__name__: measure for measure in (rankers, clusterings, context, extend)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("pages", type=Path, help="a folder of pages")
    parser.add_argument("labels", type=Path, help="JSON Lines, plain or .xz")
    parser.add_argument("--model", help="give the lake this embedding model")
    args = parser.parse_args()
    data = args.labels.read_bytes()
    labels = list(map(json.loads, (lzma.decompress(data) if args.labels.suffix == ".xz" else data).splitlines()))
    with tempfile.TemporaryDirectory() as folder, tab2xml.Lake(Path(folder, "lake"), warn=lambda _: None) as lake:
        lake.index(model=args.model)
        for method, figures in measures[args.measure](lake, args.pages, labels):
            print(json.dumps({"method": method} | {name: round(100 * each, 1) for name, each in figures.items()}))


if __name__ == "__main__":
    main()
