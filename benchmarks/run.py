"""Time each feature beside a peer, with peak memory and the growth from a tenth of the size. It needs Linux.

python benchmarks/run.py [PAGES] [--only 'read long' --only 'cli *'] [--seed N]

PAGES is a folder of real .html files. Each measurement has a process of its own, and is the least CPU time of two to
five runs. Python calls are timed after a first run, so without imports; `cli` rows are whole processes.
"""

import argparse
import logging
import os
import random
import resource
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from fnmatch import fnmatch
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple, TypeVar

from rows import Row, Work, rows

Result = TypeVar("Result")
MOST_RUNS, ENOUGH_SECONDS = 5, 0.5


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def in_new_process(call: Callable[[], Result]) -> Result:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(call).result()


def cost_of(*usages: resource.struct_rusage) -> Cost:
    return Cost(sum(each.ru_utime + each.ru_stime for each in usages), max(each.ru_maxrss for each in usages) / 1024)


def cost_so_far() -> Cost:
    return cost_of(resource.getrusage(resource.RUSAGE_SELF), resource.getrusage(resource.RUSAGE_CHILDREN))


def run_call(call: Callable[[Path], object], folder: Path) -> Cost:
    before = cost_so_far()
    call(folder)
    after = cost_so_far()
    return Cost(after.seconds - before.seconds, after.megabytes)


def run_process(arguments: str, folder: Path) -> Cost:
    command = [sys.executable, *arguments.split()]
    # The first run must leave bytecode, which some installers do not. Without it pandas starts four times slower.
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    process = subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
    return cost_of(usage)


def least(run: Callable[[], Cost]) -> Cost:
    costs = [run(), run()]
    while len(costs) < MOST_RUNS and sum(cost.seconds for cost in costs) < ENOUGH_SECONDS:
        costs.append(run())
    return min(costs)


def warm_cost(call: Callable[[Path], object], folder: Path, first: Path) -> Cost:
    warnings.simplefilter("ignore")
    logging.disable()
    call(first)
    return least(partial(run_call, call, folder))


def cost(work: Work, folder: Path, first: Path) -> Cost:
    """`first` holds other input for the untimed run."""
    if isinstance(work, str):
        return least(partial(run_process, work, folder))
    return in_new_process(partial(warm_cost, work, folder, first))


def measure(name: str, row: Row, seed: int) -> str:
    with tempfile.TemporaryDirectory() as whole_name, tempfile.TemporaryDirectory() as tenth_name:
        whole, tenth = Path(whole_name), Path(tenth_name)
        for folder, size in ((whole, row.input.size), (tenth, row.input.size // 10)):
            # A child's peak memory starts at its parent's, so this process holds no input.
            in_new_process(partial(row.input.prepare, folder, random.Random(seed + size), size))
        ours = cost(row.ours, whole, tenth)
        growth = f"{ours.seconds / cost(row.ours, tenth, tenth).seconds:.1f}" if row.input.size else ""
        peers = {peer: cost(work, whole, tenth) for peer, work in row.peers.items()}
    beside = "; ".join(
        f"{peer} {theirs.seconds / ours.seconds:.1f}, {theirs.megabytes:.0f} MB" for peer, theirs in peers.items()
    )
    return f"| {name} | {row.input} | {1000 * ours.seconds:,.0f} | {ours.megabytes:.0f} | {growth} | {beside} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pages", type=Path, nargs="?")
    parser.add_argument("--only", action="append", metavar="ROW", help="a row's name, or a pattern with *")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="by default, a fresh one")
    args = parser.parse_args()
    known = rows(args.pages)
    chosen = [name for name in known if any(fnmatch(name, pattern) for pattern in args.only or ["*"])]
    if not chosen:
        parser.error(f"no such row; the rows are {', '.join(known)}")
    print(f"seed {args.seed}\n\n| Row | Input | ms | MB | Growth | A peer's time over ours, and its memory |")
    print("|---|--:|--:|--:|--:|---|")
    for name in chosen:
        print(measure(name, known[name], args.seed), flush=True)
