import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from distributed import LocalCluster

from tab2xml import Failure, Workers, convert, map_documents
from tests.mapping.into.pages import compact, element, markup, teas


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """A scheduler and two worker processes on loopback, whose working folder is not the test's."""
    folder = tmp_path_factory.mktemp("cluster")
    quiet = {"dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with LocalCluster(n_workers=0, host="127.0.0.1", protocol="tcp", **quiet) as local:
        command = [sys.executable, "-m", "dask", "worker", local.scheduler_address, "--host", "127.0.0.1"]
        command += ["--nthreads", "1", "--no-nanny", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        workers = [subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) for _ in range(2)]
        try:
            local.wait_for_workers(2, timeout=120)
            yield local.scheduler_address, workers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_a_crash_on_a_cluster_costs_one_document(cluster, page):
    def name_or_crash(document, options):
        return os._exit(3) if document.source == "b.html" else document.source

    sources = [page("a.html"), page("b.html"), page("c.html")]
    results = map_documents(name_or_crash, sources, workers=Workers(scheduler=cluster[0]))
    assert list(results) == ["a.html", Failure("b.html", "its worker died (exit status 3)"), "c.html"]


def test_a_mapping_travels_to_the_workers(cluster, page):
    Path("teas.xsd").write_text(teas(element("price", "int")), encoding="utf-8")
    for name in "ab":
        Path(f"{name}.html").write_text(markup("Tea|Price", f"{name}|3", "Sencha|4"), encoding="utf-8")
    convert(["a.html", "b.html"], "out", into="teas.xsd", scheduler=cluster[0])
    assert compact(Path("out/b.xml").read_bytes()).startswith("<teas><tea><name>b</name><price>3</price></tea>")


def test_the_bytes_equal_a_local_run_though_a_worker_is_killed_midway(cluster, page, tree, fifo):
    address, workers = cluster
    for number in range(60):
        page(f"in/{number:02}.html", f"Item {number}", number % 3)
    shutil.move(shutil.make_archive("more", "gztar", "in"), "in")
    convert("in", "local", to=["xml", "csv"])

    midway = Path("in/24.html").absolute()
    midway.rename("kept")
    fifo(midway)
    with ThreadPoolExecutor() as threads:
        running = threads.submit(convert, "in", "out", to=["xml", "csv"], scheduler=address)
        with midway.open("wb"):
            # A worker's child now waits on this page. Only it has the page open.
            busy = _reader_of(midway, workers)
            Path("kept").replace(midway)
            for process in (busy, *busy.children()):
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        assert running.result().converted == 120
    assert [worker.poll() is None for worker in workers].count(True) == 1
    assert tree("out") == tree("local")
    assert convert("in", "out", to=["xml", "csv"], scheduler=address, resume=True).unchanged == 120


def _reader_of(path, workers):
    if sys.platform != "linux":
        pytest.skip("finds the reader of a pipe in /proc")
    while True:
        for worker in (psutil.Process(worker.pid) for worker in workers):
            for child in worker.children():
                with suppress(OSError):
                    if path in [link.readlink() for link in Path(f"/proc/{child.pid}/fd").iterdir()]:
                        return worker
