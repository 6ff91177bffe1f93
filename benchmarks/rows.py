"""What is measured. A row writes its input into a folder, and names the work of tab2xml and of a peer on it."""

import gzip
import json
import shutil
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import inputs
import work

import tab2xml

Work = Callable[[Path], object] | str
"""A call on the input's folder, or the arguments of a Python process that runs in it."""


class Row(NamedTuple):
    size: int
    """Rows, columns, tables or files. 0 for an input of one size."""
    prepare: Callable[[Path, Random, int], object]
    ours: Work
    peers: dict[str, Work]


def one_page(make: inputs.Maker, folder: Path, rng: Random, size: int) -> None:
    (folder / "pages").mkdir()
    (folder / "pages/0.html").write_text(make(rng, size), encoding="utf-8")


def tiny_files(folder: Path, rng: Random, size: int) -> None:
    (folder / "pages").mkdir()
    for number in range(size):
        (folder / f"pages/{number}.html").write_text(inputs.small(rng), encoding="utf-8")


def real_pages(source: Path, folder: Path, *_: object) -> None:
    shutil.copytree(source, folder / "pages")


def archives(folder: Path, rng: Random, size: int) -> None:
    tiny_files(folder, rng, size)
    shutil.make_archive(str(folder / "pages"), "gztar", folder / "pages")
    with zipfile.ZipFile(folder / "pages.zip", "w") as packed, (folder / "pages.warc.gz").open("wb") as crawl:
        for path in work.pages(folder):
            packed.write(path, path.name, zipfile.ZIP_DEFLATED)
            response = b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n" + path.read_bytes()
            header = (
                f"WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: https://example.org/{path.name}\r\n"
                f"Content-Type: application/http; msgtype=response\r\nContent-Length: {len(response)}\r\n\r\n"
            )
            crawl.write(gzip.compress(header.encode() + response + b"\r\n\r\n"))


def converted(folder: Path, rng: Random, size: int) -> None:
    long_page(folder, rng, size)
    tables = tab2xml.read(folder / "pages/0.html")
    (folder / "0.xml").write_bytes(tab2xml.to_xml(tables))
    (folder / "0.xsd").write_bytes(tab2xml.to_xsd(tables))


def labelled(folder: Path, rng: Random, size: int) -> None:
    tiny_files(folder, rng, size)
    tables = [{"index": 0, "genuine": True, "kind": "column-wise", "header_rows": 1, "header_cols": 0}]
    lines = (json.dumps({"id": page.stem, "file": page.name, "tables": tables}) for page in work.pages(folder))
    (folder / "pages/labels.jsonl").write_text("\n".join(lines), encoding="utf-8")


def learned(folder: Path, rng: Random, size: int) -> None:
    """A feed, and its page after a redesign: a new table before its own, and a column renamed."""
    long_page(folder, rng, size)
    work.feed_learn(folder)
    markup = (folder / "pages/0.html").read_text(encoding="utf-8").replace("<th>Population<", "<th>Inhabitants<")
    (folder / "changed.html").write_text(markup.replace("<body>", f"<body>{inputs.records(rng, 5, 2)}"), "utf-8")


def indexed(folder: Path, rng: Random, size: int) -> None:
    tiny_files(folder, rng, size)
    work.index(folder)


long_page = partial(one_page, inputs.long)
READERS: dict[str, Work] = {"pandas": work.pandas_read, "takeout": work.takeout_read}
READING: dict[str, Work] = {"read": work.read}
CONVERT = "-m tab2xml convert"
PANDAS_XML: dict[str, Work] = {"pandas": f"{Path(__file__).with_name('pandas_script.py')}"}
FOLDER: dict[str, Work] = {"folder": f"{CONVERT} pages -o out --jobs 1"}

ROWS = {
    "read small": Row(300, tiny_files, work.read, READERS),
    "read small text": Row(300, tiny_files, work.read_text, {"pandas": work.pandas_read_text}),
    "read long": Row(20_000, long_page, work.read, READERS),
    "read very long": Row(200_000, long_page, work.read, {"pandas": work.pandas_read}),
    "read wide": Row(500, partial(one_page, inputs.wide), work.read, READERS),
    "read spans": Row(5000, partial(one_page, inputs.spans), work.read, READERS),
    "read nested": Row(100, partial(one_page, inputs.nested), work.read, READERS),
    "read excel": Row(5000, partial(one_page, inputs.excel), work.read, READERS),
    "read dates": Row(10_000, partial(one_page, inputs.worded_dates), work.read, READERS),
    **{
        f"write {to}": Row(5000, long_page, partial(work.write, to), {"pandas": partial(work.pandas_write, to)})
        for to in work.PANDAS_WRITERS
    },
    "write triples": Row(5000, long_page, partial(work.write, "triples"), READING),
    "write wdc": Row(5000, long_page, partial(work.write, "wdc"), READING),
    "to_pandas": Row(5000, long_page, work.to_pandas, {"pandas": work.pandas_read}),
    "schema": Row(5000, long_page, work.schema, READING),
    "validate": Row(5000, converted, work.validate, {"lxml": work.lxml_validate}),
    "evaluate": Row(300, labelled, work.evaluate, READING),
    "feed learn": Row(5000, long_page, work.feed_learn, READING),
    "feed run": Row(5000, learned, partial(work.feed_run, "pages/0.html", "ok"), READING),
    "feed repair": Row(5000, learned, partial(work.feed_run, "changed.html", "repaired"), READING),
    "index": Row(300, tiny_files, work.index, READING),
    "search": Row(300, indexed, work.search, READING),
    "context": Row(300, indexed, work.context, READING),
    "extend": Row(300, indexed, work.extend, READING),
    "union": Row(300, indexed, work.union, READING),
    "cli start": Row(0, partial(one_page, inputs.small), f"{CONVERT} pages/0.html", PANDAS_XML),
    "cli dates": Row(100, partial(one_page, inputs.worded_dates), f"{CONVERT} pages/0.html", PANDAS_XML),
    "cli long": Row(20_000, long_page, f"{CONVERT} pages/0.html", PANDAS_XML),
    "cli tiny files": Row(1000, tiny_files, FOLDER["folder"], PANDAS_XML),
    **{
        f"cli {kind}": Row(500, archives, f"{CONVERT} pages.{kind} -o out --jobs 1", FOLDER)
        for kind in ("zip", "tar.gz", "warc.gz")
    },
    **{
        f"cli {name}": Row(5000, converted, f"-m tab2xml {arguments}", {"convert": f"{CONVERT} pages/0.html"})
        for name, arguments in (
            ("inspect", "inspect pages/0.html"),
            ("inspect json", "inspect pages/0.html --json"),
            ("inspect report", "inspect pages/0.html --html report.html"),
            ("schema", "schema pages/0.html"),
            ("validate", "validate 0.xml --schema 0.xsd"),
            ("feed learn", "feed learn feed.json pages/0.html --force"),
        )
    },
    "cli search": Row(300, indexed, "-m tab2xml search tables.lake population", {"convert": f"{CONVERT} pages/0.html"}),
}


def rows(pages: Path | None) -> dict[str, Row]:
    """All rows. Those on real pages come first, if there is a folder of them."""
    if pages is None:
        return ROWS
    copy = partial(real_pages, pages.resolve())
    return {
        "read pages": Row(0, copy, work.read, READERS),
        "xml pages": Row(0, copy, partial(work.write, "xml"), {"pandas": partial(work.pandas_write, "xml")}),
        **ROWS,
    }
