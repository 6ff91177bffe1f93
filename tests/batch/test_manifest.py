import json
import os
import shutil
import signal
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

from tab2xml import convert

COMMAND = [sys.executable, "-m", "tab2xml", "convert"]


def redone(sources="in", **keywords):
    outcomes = []
    convert(sources, "out", resume=True, watch=outcomes.append, **keywords)
    return [outcome.stem for outcome in outcomes if outcome.status != "unchanged"]


def test_the_manifest_has_each_outcome(page):
    convert([page("a.html"), "b.html"], "out", manifest="log.jsonl")
    good, bad = map(json.loads, Path("log.jsonl").read_text("utf-8").splitlines())
    assert (good["version"], good["source"], good["status"], good["tables"]) == (1, "a.html", "converted", 1)
    assert good["outputs"] == {"a.xml": sha256(Path("out/a.xml").read_bytes()).hexdigest()}
    assert (bad["source"], bad["status"], bad["error"]) == ("b.html", "failed", "no such file")


def test_resume_redoes_only_what_changed(page):
    for name in "abcd":
        page(f"in/{name}.html")
    assert redone() == ["a", "b", "c", "d"]
    page("in/a.html", "Melon"), page("in/b.html"), page("in/e.html")
    Path("out/c.xml").unlink()
    Path("out/d.xml").write_bytes(b"<tab")
    assert redone() == ["a", "c", "d", "e"]
    assert redone(jobs=1) == []
    assert sorted(path.name for path in Path("out").glob(".*")) == [".manifest.jsonl"]


def test_resume_notices_other_options_and_edited_rules(page):
    page("in/a.html")
    assert [redone(), redone(), redone(style="generic"), redone(all=True)] == [["a"], [], ["a"], ["a"]]
    for retries in (1, 22):
        Path("rules.toml").write_text(f"sources.http.retries = {retries}", "utf-8")
        os.utime("rules.toml", (retries, retries))
        assert [redone(rules="rules.toml"), redone(rules="rules.toml")] == [["a"], []]


def test_resume_works_inside_an_archive_and_past_a_torn_line(page):
    page("in/a.html"), page("in/b.html")
    shutil.make_archive("site", "tar", "in")
    assert redone("site.tar") == ["a", "b"]
    manifest = Path("out/.manifest.jsonl")
    manifest.write_bytes(manifest.read_bytes()[:-30])
    assert redone("site.tar") == ["b"]


@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_rerun_finishes_an_interrupted_job(page, tree, fifo, name, status):
    page("in/a.html"), page("in/c.html")
    fifo("in/b.html")
    command = [*COMMAND, "in", "-o", "out", "--jobs", "1"]
    run = subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True)
    with Path("in/b.html").open("wb"):
        os.killpg(run.pid, getattr(signal, name))
        assert (run.communicate()[1], run.returncode) == (b"", status)
    assert [name for name in tree("out") if name[0] != "."] == ["a.xml"]

    draft = Path("out/.tab2xml-00.tmp")
    draft.touch()
    os.utime(draft, (1, 1))
    Path("in/b.html").unlink()
    page("in/b.html")
    assert redone()[-2:] == ["b", "c"]
    convert("in", "whole")
    assert tree("out") | {".manifest.jsonl": b""} == tree("whole") | {".manifest.jsonl": b""}


@pytest.mark.skipif(sys.platform == "win32", reason="caps the size of files with setrlimit")
def test_a_write_that_fails_halfway_leaves_nothing(page, tree):
    page("in/a.html"), page("in/big.html", tables=200)
    capped = ["sh", "-c", 'ulimit -f 16; exec "$@"', "sh", *COMMAND, "in", "-o", "out"]
    done = subprocess.run(capped, capture_output=True, text=True, env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"})
    assert done.returncode == 1 and "in/big.html: cannot write" in done.stderr
    assert list(tree("out")) == [".manifest.jsonl", "a.xml"]
    assert redone() == ["big"]
