"""How a batch scales. Prints a JSON line for each measurement.

workers  wall time of `tab2xml convert` on PAGES copied ten times, with one worker and with two
memory   peak resident memory of the parent and of the largest worker, at a tenth of FILES small files and at all

Needs psutil, which the `cluster` extra brings. Run `workers` on an idle machine.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

MB = 2**20
FILES_A_FOLDER = 1000


def command(source: Path, out: Path, jobs: int, *flags: str) -> list[str]:
    return [sys.executable, "-m", "tab2xml", "convert", str(source), "-o", str(out), "--jobs", str(jobs), *flags]


def workers(pages: Path, copies: int, repeats: int, scratch: Path) -> None:
    source, out = scratch / "pages", scratch / "out"
    originals = sorted(pages.glob("*.html"))
    for copy in range(copies):
        (source / str(copy)).mkdir(parents=True)
        for page in originals:
            shutil.copy(page, source / str(copy))
    best = {1: float("inf"), 2: float("inf")}
    for jobs in [1, 2] * repeats:
        start = time.perf_counter()
        subprocess.run(command(source, out, jobs), check=True, capture_output=True)
        best[jobs] = min(best[jobs], time.perf_counter() - start)
        shutil.rmtree(out)
    documents, size = copies * len(originals), copies * sum(page.stat().st_size for page in originals) / MB
    report(
        documents=documents,
        megabytes=size,
        seconds_one_worker=best[1],
        seconds_two_workers=best[2],
        speedup=best[1] / best[2],
        documents_a_second_a_worker=documents / best[2] / 2,
        megabytes_a_second_a_worker=size / best[2] / 2,
    )


def memory(files: int, flat: bool, scratch: Path) -> None:
    source, written = scratch / "small", 0
    for count in (files // 10, files):
        for number in range(written, count):
            folder = source if flat else source / str(number // FILES_A_FOLDER)
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"page-{number}.html").write_text(small_page(number), encoding="utf-8")
        written = count
        for flags in ((), ("--resume",)):
            parent, worker = peaks(command(source, scratch / f"out-{count}", 2, *flags))
            report(files=count, resume=bool(flags), parent_megabytes=parent, worker_megabytes=worker)


def small_page(number: int) -> str:
    rows = "".join(f"<tr><td>Item {number:x}-{row}<td>{number * row:,}" for row in range(1, 5))
    return f"<title>List {number}</title><table><tr><th>Item<th>Price {number}{rows}</table>"


def peaks(arguments: list[str]) -> tuple[float, float]:
    parent = worker = 0
    with psutil.Popen(arguments, stderr=subprocess.DEVNULL) as run:
        while run.poll() is None:
            with suppress(psutil.NoSuchProcess):
                parent = max(parent, run.memory_info().rss)
                worker = max([worker, *(child.memory_info().rss for child in run.children())])
            time.sleep(0.1)
    if run.returncode:
        raise SystemExit(f"convert exited with {run.returncode}")
    return parent / MB, worker / MB


def report(**figures: float) -> None:
    rounded = {name: round(value, 2) if isinstance(value, float) else value for name, value in figures.items()}
    print(json.dumps(rounded), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    measurements = parser.add_subparsers(dest="measurement", required=True)
    speed = measurements.add_parser("workers")
    speed.add_argument("pages", type=Path, help="a folder of .html files")
    speed.add_argument("--copies", type=int, default=10)
    speed.add_argument("--repeats", type=int, default=2, help="the best time counts")
    size = measurements.add_parser("memory")
    size.add_argument("--files", type=int, default=100_000)
    size.add_argument("--flat", action="store_true", help=f"one folder, instead of {FILES_A_FOLDER} files in each")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if args.measurement == "workers":
            workers(args.pages, args.copies, args.repeats, Path(scratch))
        else:
            memory(args.files, args.flat, Path(scratch))


if __name__ == "__main__":
    main()
