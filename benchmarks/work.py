"""The calls that are timed, each on a folder of input. A peer's libraries load only in the peer's process."""

import io
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import tab2xml
from tab2xml.output.formats import Format, render_files

CHOSEN_TABLE = 3


def pages(folder: Path) -> list[Path]:
    return sorted((folder / "pages").glob("*.html"))


def read(folder: Path) -> None:
    """The full analysis, with every typed value."""
    for page in pages(folder):
        _ = [table.values for table in tab2xml.read(page.read_bytes())]


def read_text(folder: Path) -> None:
    for page in pages(folder):
        _ = [table.values for table in tab2xml.fromstring(page.read_text("utf-8"))]


def read_path(name: str, folder: Path) -> None:
    """A folder or an archive. Given a path, tab2xml also reads the style sheets that its pages link to."""
    _ = [table.values for table in tab2xml.read(folder / name)]


def read_one_table(folder: Path) -> None:
    for page in pages(folder):
        [table] = tab2xml.read(page.read_bytes(), table=CHOSEN_TABLE)
        _ = table.values


def write(to: Format, folder: Path) -> None:
    for page in pages(folder):
        render_files(tab2xml.read(page.read_bytes()), to)


def to_pandas(folder: Path) -> None:
    for table in tab2xml.read(folder / "pages"):
        table.to_pandas()


def to_arrow(folder: Path) -> None:
    for table in tab2xml.read(folder / "pages"):
        table.to_arrow()


def into(folder: Path) -> None:
    summary = tab2xml.convert(folder / "pages/0.html", io.BytesIO(), into=folder / "towns.xsd")
    assert summary.converted and not summary.incomplete


def _frames(page: Path) -> list[Any]:
    import pandas

    with suppress(ValueError, LookupError, SyntaxError):  # A page that it cannot read costs it only the attempt.
        return pandas.read_html(io.BytesIO(page.read_bytes()), flavor="lxml")
    return []


def pandas_read(folder: Path) -> None:
    for page in pages(folder):
        _frames(page)


def pandas_read_text(folder: Path) -> None:
    import pandas

    for page in pages(folder):
        pandas.read_html(io.StringIO(page.read_text("utf-8")), flavor="lxml")


def _pandas_xml(frame: Any) -> None:
    frame.columns = [f"c{number}" for number in range(frame.shape[1])]  # It refuses most real names.
    with suppress(ValueError):
        frame.to_xml(index=False)


def _pandas_sqlite(frame: Any) -> None:
    with closing(sqlite3.connect(":memory:")) as database:
        frame.to_sql("data", database, index=False)
        database.serialize()


PANDAS_WRITERS: dict[Format, Callable[[Any], object]] = {
    "xml": _pandas_xml,
    "csv": lambda frame: frame.to_csv(index=False),
    "json": lambda frame: frame.to_json(orient="split"),
    "jsonl": lambda frame: frame.to_json(orient="records", lines=True),
    "parquet": lambda frame: frame.to_parquet(),
    "sqlite": _pandas_sqlite,
    "xlsx": lambda frame: frame.to_excel(io.BytesIO(), index=False, engine="xlsxwriter"),
}


def pandas_write(to: Format, folder: Path) -> None:
    for page in pages(folder):
        for frame in _frames(page):
            PANDAS_WRITERS[to](frame)


def takeout_read(folder: Path) -> None:
    from html_table_takeout import parse_html

    for page in pages(folder):
        with suppress(LookupError, AssertionError):
            parse_html(page.read_text(encoding="utf-8", errors="replace"))


def schema(folder: Path) -> None:
    tab2xml.to_xsd(tab2xml.read(folder / "pages"))


def validate(folder: Path) -> None:
    assert not tab2xml.validate(folder / "0.xml", folder / "0.xsd")


def lxml_validate(folder: Path) -> None:
    from lxml import etree

    etree.XMLSchema(file=str(folder / "0.xsd")).assertValid(etree.parse(folder / "0.xml"))


def evaluate(folder: Path) -> None:
    from tab2xml.evaluate import evaluate

    evaluate(folder / "pages")


def feed_learn(folder: Path) -> None:
    from tab2xml import feed

    feed.learn(folder / "learned.json", folder / "pages/0.html", force=True)


def feed_run(page: str, status: str, folder: Path) -> None:
    from tab2xml import feed

    # A repair is remembered, so each run starts from what was learned.
    spec = shutil.copy(folder / "learned.json", folder / "feed.json")
    assert feed.run(spec, folder / page, folder / "feed.xml").status == status


def index(folder: Path) -> None:
    (folder / "tables.lake").unlink(missing_ok=True)
    with tab2xml.Lake(folder / "tables.lake") as lake:
        lake.index(folder / "pages", workers=tab2xml.Workers(jobs=1))


def search(folder: Path) -> None:
    with tab2xml.Lake(folder / "tables.lake") as lake:
        assert lake.search("town population")


def context(folder: Path) -> None:
    with tab2xml.Lake(folder / "tables.lake") as lake:
        lake.context(folder / "pages/0.html")


def extend(folder: Path) -> None:
    with tab2xml.Lake(folder / "tables.lake") as lake:
        lake.extend(folder / "pages/0.html", key="Town", topic="population")


def union(folder: Path) -> None:
    with tab2xml.Lake(folder / "tables.lake") as lake:
        lake.union(lake.cluster("town population"))
