"""Indexing beside converting, and a search beside a bare FTS5 query, in CPU time. It needs a POSIX system.

python benchmarks/search_scale.py PAGES QUERIES.txt [--tables 100000]

The pages are copied until they hold that many tables. QUERIES has one query a line.
"""

import argparse
import json
import math
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

import tab2xml
from tab2xml.octopus.store.fts import any_of, query_terms, term_expressions
from tab2xml.settings import DEFAULT_RULES

RESULTS, REPEATS = 10, 3
BARE = f"SELECT rowid, rank FROM table_words WHERE table_words MATCH ? ORDER BY rank LIMIT {RESULTS}"


def command_seconds(*args: object) -> float:
    """CPU time of a command and its workers."""
    before = os.times()
    subprocess.run([sys.executable, "-m", "tab2xml", *map(str, args)], check=True)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def call_milliseconds(call: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        start = time.process_time()
        call()
        times.append(1000 * (time.process_time() - start))
    return min(times)


def compare_indexing(pages: Path, copies: int, folder: Path) -> dict[str, float]:
    for copy in range(copies):
        shutil.copytree(pages, folder / "pages" / str(copy))
    convert = command_seconds("convert", folder / "pages", "-o", folder / "xml")
    shutil.rmtree(folder / "xml")
    index = command_seconds("index", folder / "lake", folder / "pages")
    return {
        "convert_s": convert,
        "index_s": index,
        "ratio": index / convert,
        "lake_mb": (folder / "lake").stat().st_size / 1e6,
    }


def compare_search(path: Path, queries: list[str]) -> dict[str, float]:
    """The bare query has the same words, without the same stop words, and gives row numbers only."""
    with tab2xml.Lake(path) as lake, closing(sqlite3.connect(path)) as database:

        def bare(expression: str) -> object:
            return database.execute(BARE, (expression,)).fetchall()

        expressions = [any_of(term_expressions(query_terms(each, DEFAULT_RULES))) for each in queries]
        floor = [call_milliseconds(partial(bare, expression)) for expression in expressions]
        full = [call_milliseconds(partial(lake.search, query, RESULTS)) for query in queries]
        ratios = [ours / theirs for ours, theirs in zip(full, floor)]
        return {
            "tables": len(lake),
            "bare_ms": sum(floor) / len(queries),
            "search_ms": sum(full) / len(queries),
            "ratio": sum(full) / sum(floor),
            "median_ratio": median(ratios),
            "worst_ratio": max(ratios),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("pages", type=Path)
    parser.add_argument("queries", type=Path)
    parser.add_argument("--tables", type=int, default=100_000)
    parser.add_argument("--keep", type=Path, metavar="LAKE", help="keep the lake as this file")
    args = parser.parse_args()
    queries = args.queries.read_text(encoding="utf-8").splitlines()
    copies = math.ceil(args.tables / len(tab2xml.read(args.pages)))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for figures in (compare_indexing(args.pages, copies, folder), compare_search(folder / "lake", queries)):
            print(json.dumps({name: round(figure, 2) for name, figure in figures.items()}))
        if args.keep:
            shutil.move(folder / "lake", args.keep)


if __name__ == "__main__":
    main()
