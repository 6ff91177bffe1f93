"""Indexing beside converting, and a search beside a bare FTS5 query, in CPU time. It needs a POSIX system.

python benchmarks/search_scale.py PAGES QUERIES.txt [--tables 100000] [--model NAME]

The pages are copied until they hold that many tables. QUERIES has one query a line. With --model, the pages are indexed
and embedded once, and their rows and vectors are then repeated inside the lake.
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


def repeat_tables(path: Path, wanted: int) -> None:
    with closing(sqlite3.connect(path)) as database, database:
        [count] = database.execute("SELECT max(number) FROM tables").fetchone()
        for name in ("tables", "contents", "vectors", "table_words"):
            columns = [row[1] for row in database.execute(f"PRAGMA table_info({name})") if row[1] != "number"]
            copied = ", ".join("id || '~' || :shift" if column == "id" else column for column in columns)
            for shift in range(count, wanted, count):
                database.execute(
                    f"INSERT INTO {name} (rowid, {', '.join(columns)}) "
                    f"SELECT rowid + :shift, {copied} FROM {name} WHERE rowid <= :count",
                    {"shift": shift, "count": count},
                )


def compare_search(path: Path, queries: list[str]) -> dict[str, float]:
    """The bare query has the same words, without the same stop words, and gives row numbers only."""
    with tab2xml.Lake(path) as lake, closing(sqlite3.connect(path)) as database:

        def bare(expression: str) -> object:
            return database.execute(BARE, (expression,)).fetchall()

        expressions = [any_of(term_expressions(query_terms(each, DEFAULT_RULES))) for each in queries]
        start = time.process_time()
        lake.search(queries[0], RESULTS)
        first = 1000 * (time.process_time() - start)
        floor = [call_milliseconds(partial(bare, expression)) for expression in expressions]
        full = [call_milliseconds(partial(lake.search, query, RESULTS)) for query in queries]
        ratios = [ours / theirs for ours, theirs in zip(full, floor)]
        return {
            "tables": len(lake),
            "bare_ms": sum(floor) / len(queries),
            "search_ms": sum(full) / len(queries),
            "slowest_ms": max(full),
            "first_ms": first,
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
    parser.add_argument("--model", help="search by meaning too, with this embedding model")
    args = parser.parse_args()
    queries = args.queries.read_text(encoding="utf-8").splitlines()
    copies = math.ceil(args.tables / len(tab2xml.read(args.pages)))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if args.model:
            indexing = {"index_s": command_seconds("index", folder / "lake", args.pages, "--model", args.model)}
            repeat_tables(folder / "lake", args.tables)
        else:
            indexing = compare_indexing(args.pages, copies, folder)
        for figures in (indexing, compare_search(folder / "lake", queries)):
            print(json.dumps({name: round(figure, 2) for name, figure in figures.items()}))
        if args.keep:
            shutil.move(folder / "lake", args.keep)


if __name__ == "__main__":
    main()
