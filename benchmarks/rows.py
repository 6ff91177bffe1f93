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
Prepare = Callable[[Path, Random, int], object]


class Input(NamedTuple):
    size: int
    """0 for an input of one size."""
    unit: str
    """What the size counts."""
    prepare: Prepare

    def __str__(self) -> str:
        return f"{self.size:,} {self.unit}" if self.size else self.unit


class Row(NamedTuple):
    input: Input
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


def site(folder: Path, rng: Random, size: int) -> None:
    (folder / "pages").mkdir()
    (folder / "pages/site.css").write_text(inputs.site_sheet(rng), encoding="utf-8")
    for number in range(size):
        (folder / f"pages/{number}.html").write_text(inputs.site_page(rng), encoding="utf-8")


def with_schema(prepare: Prepare, folder: Path, rng: Random, size: int) -> None:
    prepare(folder, rng, size)
    (folder / "towns.xsd").write_text(inputs.TOWNS_XSD, encoding="utf-8")


long_page = partial(one_page, inputs.long)
LONG = Input(5000, "rows", long_page)
SMALL = Input(300, "small files", tiny_files)
ONE_SMALL = Input(0, "a small file", partial(one_page, inputs.small))
STATEMENT = Input(600, "lines", partial(one_page, inputs.statement))
FILING = Input(60, "statements", partial(one_page, inputs.filing))
SITE = Input(200, "files with one sheet", site)
ARCHIVES = Input(300, "small pages", archives)
FOR_SCHEMA = Input(5000, "rows", partial(with_schema, long_page))
CONVERTED = Input(5000, "rows", converted)
LEARNED = Input(5000, "rows", learned)
LAKE = Input(300, "indexed pages", indexed)

PANDAS: dict[str, Work] = {"pandas": work.pandas_read}
READERS: dict[str, Work] = {**PANDAS, "takeout": work.takeout_read}
READING: dict[str, Work] = {"read": work.read}
PANDAS_SCRIPT = str(Path(__file__).with_name("pandas_script.py"))
PANDAS_XML: dict[str, Work] = {"pandas": PANDAS_SCRIPT}
CONVERT_PAGE = "-m tab2xml convert pages/0.html"
CONVERT_FOLDER = "-m tab2xml convert pages -o out --jobs 1"
CONVERTING: dict[str, Work] = {"convert": CONVERT_PAGE}

ROWS = {
    "read small": Row(SMALL, work.read, READERS),
    "read small text": Row(SMALL, work.read_text, {"pandas": work.pandas_read_text}),
    "read long": Row(Input(20_000, "rows", long_page), work.read, PANDAS),
    "read very long": Row(Input(100_000, "rows", long_page), work.read, {}),
    "read wide": Row(Input(500, "columns", partial(one_page, inputs.wide)), work.read, READERS),
    "read spans": Row(Input(5000, "rows", partial(one_page, inputs.spans)), work.read, READERS),
    "read nested": Row(Input(100, "tables", partial(one_page, inputs.nested)), work.read, PANDAS),
    "read excel": Row(Input(5000, "rows", partial(one_page, inputs.excel)), work.read, PANDAS),
    "read dates": Row(Input(10_000, "rows", partial(one_page, inputs.worded_dates)), work.read, PANDAS),
    "read statement": Row(STATEMENT, work.read, PANDAS),
    "read filing": Row(FILING, work.read, PANDAS),
    "read one table": Row(FILING, work.read_one_table, PANDAS),
    "read linked sheet": Row(SITE, partial(work.read_path, "pages"), PANDAS),
    "read warc": Row(ARCHIVES, partial(work.read_path, "pages.warc.gz"), {"files": partial(work.read_path, "pages")}),
    **{
        f"write {to}": Row(LONG, partial(work.write, to), {"pandas": partial(work.pandas_write, to)})
        for to in work.PANDAS_WRITERS
    },
    **{f"write {to}": Row(LONG, partial(work.write, to), READING) for to in ("markdown", "triples", "wdc")},
    "to_pandas": Row(LONG, work.to_pandas, PANDAS),
    "to_pandas small": Row(SMALL, work.to_pandas, PANDAS),
    "to_arrow": Row(LONG, work.to_arrow, PANDAS),
    "into": Row(FOR_SCHEMA, work.into, READING),
    "schema": Row(LONG, work.schema, READING),
    "validate": Row(CONVERTED, work.validate, {"lxml": work.lxml_validate}),
    "evaluate": Row(Input(300, "labelled pages", labelled), work.evaluate, READING),
    "feed learn": Row(LONG, work.feed_learn, READING),
    "feed run": Row(LEARNED, partial(work.feed_run, "pages/0.html", "ok"), READING),
    "feed repair": Row(LEARNED, partial(work.feed_run, "changed.html", "repaired"), READING),
    "index": Row(SMALL, work.index, READING),
    **{each.__name__: Row(LAKE, each, {}) for each in (work.search, work.context, work.extend, work.union)},
    "cli start": Row(ONE_SMALL, CONVERT_PAGE, PANDAS_XML),
    "cli long": Row(Input(20_000, "rows", long_page), CONVERT_PAGE, PANDAS_XML),
    "cli small": Row(SMALL, CONVERT_FOLDER, PANDAS_XML),
    "cli filing": Row(FILING, f"{CONVERT_PAGE} --apply-scale --no-totals", PANDAS_XML),
    "cli one table": Row(
        FILING, f"{CONVERT_PAGE} --table {work.CHOSEN_TABLE}", {"pandas": f"{PANDAS_SCRIPT} {work.CHOSEN_TABLE}"}
    ),
    "cli linked sheet": Row(SITE, CONVERT_FOLDER, PANDAS_XML),
    **{
        f"cli {kind}": Row(ARCHIVES, f"-m tab2xml convert pages.{kind} -o out --jobs 1", {"files": CONVERT_FOLDER})
        for kind in ("zip", "tar.gz", "warc.gz")
    },
    "cli markdown": Row(LONG, f"{CONVERT_PAGE} --to markdown", CONVERTING),
    "cli parquet": Row(LONG, f"{CONVERT_PAGE} -o 0.parquet", CONVERTING),
    "cli into": Row(FOR_SCHEMA, f"{CONVERT_PAGE} --into towns.xsd", CONVERTING),
    "cli into small": Row(
        Input(300, "small files", partial(with_schema, tiny_files)),
        f"{CONVERT_FOLDER} --into towns.xsd",
        {"convert": CONVERT_FOLDER},
    ),
    **{
        f"cli {name}": Row(CONVERTED, f"-m tab2xml {arguments}", CONVERTING)
        for name, arguments in (
            ("inspect json", "inspect pages/0.html --json"),
            ("inspect report", "inspect pages/0.html --html report.html"),
            ("validate", "validate 0.xml --schema 0.xsd"),
            ("feed learn", "feed learn feed.json pages/0.html --force"),
        )
    },
    "cli search": Row(LAKE, "-m tab2xml search tables.lake population", {}),
}


def rows(pages: Path | None) -> dict[str, Row]:
    """All rows. Those on real pages come first, if there is a folder of them."""
    if pages is None:
        return ROWS
    real = Input(0, f"{len(list(pages.glob('*.html')))} real pages", partial(real_pages, pages.resolve()))
    return {
        "read pages": Row(real, work.read, READERS),
        "xml pages": Row(real, partial(work.write, "xml"), {"pandas": partial(work.pandas_write, "xml")}),
        **ROWS,
    }
