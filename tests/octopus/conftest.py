import gzip
from collections.abc import Callable, Iterator
from html import escape
from pathlib import Path

import pytest

from tab2xml import Lake, Workers

Page = Callable[..., str]


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def lake() -> Iterator[Lake]:
    with Lake("test.lake") as opened:
        yield opened


@pytest.fixture
def released_lake() -> Iterator[Lake]:
    """The racing pages and trade.html of the corpus, as the first release indexed them."""
    Path("old.lake").write_bytes(gzip.decompress((Path(__file__).parent / "released/format-1.lake.gz").read_bytes()))
    with Lake("old.lake") as opened:
        yield opened


@pytest.fixture
def page() -> Page:
    """Writes a page of one table, given as `a|b` rows, and gives its name."""

    def write(name: str, title: str, header: str, *rows: str, text: str = "") -> str:
        def row(cells: str, tag: str) -> str:
            return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells.split("|")) + "</tr>"

        body = row(header, "th") + "".join(row(each, "td") for each in rows)
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(f"<title>{title}</title><p>{text}</p><table>{body}</table>", encoding="utf-8-sig")
        return name

    return write


@pytest.fixture
def add(lake: Lake, page: Page) -> Page:
    """Writes a page, indexes it, and gives its table's id."""

    def index(name: str, *parts: str, text: str = "") -> str:
        assert lake.index(page(name, *parts, text=text), workers=Workers(jobs=1), all=True).tables == 1
        return f"{name}#0"

    return index


@pytest.fixture
def values(lake: Lake) -> Callable[..., list[object]]:
    """Extends a CSV file of these rows by its first column, and gives the added values."""

    def extend(topic: str, *rows: str, header: str = "Key", **options: object) -> list[object]:
        Path("own.csv").write_text("\n".join([header, *rows]), encoding="utf-8-sig")
        return list(lake.extend("own.csv", header.split(",")[0], topic, **options).cells[-3].values)

    return extend
