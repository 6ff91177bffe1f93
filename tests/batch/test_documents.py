import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tab2xml import Failure, UsageError, Workers, map_documents


def obey(document, options):
    match document.content:
        case b"die":
            os._exit(9)
        case b"hang":
            time.sleep(600)
        case b"slow":
            time.sleep(0.3)
        case b"raise":
            raise KeyError("x")
        case b"misuse":
            raise UsageError("wrong for all")
    print("not part of any reply")
    return document.content.decode()


def pages(*contents):
    for number, content in enumerate(contents):
        Path(f"{number}.html").write_text(content, "utf-8")
    return "*.html"


def test_results_keep_the_order_of_the_sources():
    assert list(map_documents(obey, pages("slow", "a", "b", "c"), workers=Workers(jobs=2))) == ["slow", "a", "b", "c"]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_crash_an_error_or_a_hang_costs_one_document(jobs):
    sources = pages("a", "die", "b", "hang", "raise", "c")
    assert list(map_documents(obey, sources, workers=Workers(jobs, timeout=1))) == [
        "a",
        Failure("1.html", "its worker died (exit status 9)"),
        "b",
        Failure("3.html", "timed out after 1 s (--timeout)"),
        Failure("4.html", "unexpected KeyError: 'x' (set TAB2XML_TRACEBACK=1 to see where)"),
        "c",
    ]


def test_wrong_usage_ends_the_run_and_its_workers():
    with pytest.raises(UsageError, match="wrong for all"):
        list(map_documents(obey, pages("misuse", "hang"), workers=Workers(jobs=2)))


def test_only_several_documents_start_workers():
    sources = pages("a", "b")
    assert list(map_documents(lambda *_: os.getpid(), "0.html")) == [os.getpid()]
    assert os.getpid() not in list(map_documents(lambda *_: os.getpid(), sources))


def test_a_script_needs_no_main_guard():
    script = "import tab2xml\ndef size(d, o): return len(d.content)\nprint(list(tab2xml.map_documents(size, '*.html')))"
    Path("script.py").write_text(script, "utf-8")
    pages("a", "bb")
    assert subprocess.check_output([sys.executable, "script.py"], text=True) == "[1, 2]\n"


def test_in_a_long_batch_too_a_crash_or_a_hang_costs_one_document():
    contents = [f"page {number}" for number in range(150)]
    contents[120:124] = "die", "die", "hang", "raise"
    pages(*contents)
    results = list(map_documents(obey, [f"{number}.html" for number in range(150)], workers=Workers(1, timeout=1)))
    assert results[120:124] == [
        Failure("120.html", "its worker died (exit status 9)"),
        Failure("121.html", "its worker died (exit status 9)"),
        Failure("122.html", "timed out after 1 s (--timeout)"),
        Failure("123.html", "unexpected KeyError: 'x' (set TAB2XML_TRACEBACK=1 to see where)"),
    ]
    assert results[:120] + results[124:] == contents[:120] + contents[124:]


def test_the_timeout_is_for_each_document_of_a_long_batch():
    contents = ["a"] * 100 + ["slow"] * 8
    pages(*contents)
    sources = [f"{number}.html" for number in range(108)]
    assert list(map_documents(obey, sources, workers=Workers(1, timeout=1))) == contents


def test_what_came_before_wrong_usage_is_delivered():
    pages(*["a"] * 101, "misuse", "b")
    results = []
    with pytest.raises(UsageError, match="wrong for all"):
        results += map_documents(obey, [f"{number}.html" for number in range(103)], workers=Workers(1))
    assert results == ["a"] * 101
