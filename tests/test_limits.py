"""Input past a limit is refused in one line, by a process that has little memory and time."""

import random
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems do not enforce RLIMIT_AS")

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from tab2xml.cli.app import main
sys.exit(main(["convert", *sys.argv[1:]]))
"""
SLOTS = "its tables fill more than the limit of 2,500,000 grid slots (--max-slots)"
ELEMENTS = "it has more than the limit of 5,000,000 elements (twice --max-slots)"
DEPTH = "a table is nested past the limit of 512 elements deep (--max-depth, at most 512)"
STAIRS = b"".join(b"<tr><td colspan=%d>a<td colspan=1000 rowspan=0>b" % (500 - step) for step in range(500))


def convert(folder, content, *options):
    (folder / "page.html").write_bytes(content)
    command = [sys.executable, "-c", CAPPED, "page.html", *options]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", timeout=120)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(b"<table>" + b"<tr><td colspan=1000 rowspan=65534>a" * 2000, SLOTS, id="spans"),
        pytest.param(b"<table>" + STAIRS, SLOTS, id="overlapping spans"),
        pytest.param(b"<table><tr>" + b"<td>a" * 5000 + b"<tr><td>b<td>c" * 5000, SLOTS, id="ragged"),
        pytest.param(
            b"<table><tr><td rowspan=0>" + b"word " * 40_000 + b"<tr><td>a<td>b" * 5000, SLOTS, id="long span"
        ),
        pytest.param(b"<p>" * 5_000_001, ELEMENTS, id="elements"),
        pytest.param(b"<table><tr><td>a" * 20_000, DEPTH, id="nested tables"),
        pytest.param(b"<font>" * 600 + b"<table><tr><td>a<td>b", DEPTH, id="unclosed tags"),
        pytest.param(random.Random(1).randbytes(2**20), "not HTML but binary data", id="junk"),
    ],
)
def test_a_refusal_names_its_cause(tmp_path, content, cause):
    result = convert(tmp_path, content)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.splitlines()[0].endswith(f"page.html: {cause}")
    assert "Traceback" not in result.stderr


def test_an_oversized_colspan_makes_no_columns(tmp_path):
    content = b"<table><tr><td colspan=1000>Stock<tr><th>Part<th>Count" + b"<tr><td>Nail<td>4" * 25_000
    result = convert(tmp_path, content, "--to", "csv")
    assert (result.returncode, result.stdout.splitlines()) == (0, ["Part,Count", *["Nail,4"] * 25_000])


def test_tables_nested_just_under_the_limit_are_converted(tmp_path):
    result = convert(tmp_path, b"<table><tr><th>Name<th>Part<tr><td>Box<td>" * 120, "--all")
    assert (result.returncode, result.stdout.count(">Box<")) == (0, 120)
