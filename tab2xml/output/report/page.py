"""The report of `inspect --html` and `evaluate --html`: one file, or for a large run a list and a file a document."""

import os
import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import field, fields
from os import PathLike, fspath
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote
from zlib import compress, crc32, decompress

from tab2xml.model.analysis import Page
from tab2xml.model.document import Options
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.patterns import lazy_pattern
from tab2xml.output.report.cards import card
from tab2xml.output.report.grid import Miss
from tab2xml.output.report.rendering import macros
from tab2xml.output.xml.escaping import allowed

# Past this, one file would be slow to open.
MOST_BYTES = 2 * 2**20
# The options that a corrected command repeats. Request headers are not among them, as they may be secrets.
_REPEATED = (
    *("select", "match", "all", "exclude", "no_totals", "grids", "locale", "encoding", "rules", "parser"),
    *("render", "wait_for", "max_bytes", "max_slots", "max_depth"),
)
_OVERRULING = ("kind", "header_rows", "header_cols")
_PAGE_FILE = lazy_pattern(r"\d+\.html")
_GENERATOR = b'<meta name="generator" content="tab2xml">'


class Command(NamedTuple):
    """The options that a report was made with, as the command line takes them."""

    flags: str = ""
    overruled: tuple[str, ...] = ()
    """The decisions that they overrule. The report's controls give these anew for each table."""

    @classmethod
    def of(cls, options: Options) -> "Command":
        words = []
        for name in [each.name for each in fields(options) if each.name in _REPEATED]:
            value, flag = getattr(options, name), f"--{name.replace('_', '-')}"
            if value and value != getattr(Options(), name):
                for item in value if isinstance(value, tuple | list) else [value]:
                    words += [flag] if item is True else [flag, str(item)]
        return cls(shlex.join(words), tuple(name for name in _OVERRULING if getattr(options, name) is not None))


class Entry(NamedTuple):
    """A table in the list of contents."""

    anchor: str
    number: int
    title: str
    size: str


class Section(NamedTuple):
    """A document's part of a report."""

    source: str
    title: str
    anchor: str
    entries: list[Entry]
    skipped: int
    packed: bytes
    """Its HTML, compressed, since a run holds all of its sections until it ends."""
    size: int

    @property
    def html(self) -> str:
        return decompress(self.packed).decode()


class Scores(NamedTuple):
    """A table of figures at the head of a report. Its first row is the header."""

    title: str
    rows: Sequence[Sequence[str]]


def page_section(page: Page, command: Command | None = None, misses: Mapping[int, Miss] | None = None) -> Section:
    """`misses` are keyed by table index. A skipped table that is one is not folded away."""
    misses, command = misses or {}, command or Command()
    cards = [card(analysis, misses.get(analysis.index)) for analysis in page.analyses]
    shown = [each for each in cards if each.analysis.parts or each.miss]
    skipped = [each for each in cards if not (each.analysis.parts or each.miss)]
    unread = {index: miss for index, miss in misses.items() if all(each.index != index for each in page.analyses)}
    anchor = f"page-{crc32(page.source.encode(errors='replace')):08x}"
    # A page inside an archive has no path of its own, so its corrections go by a rules file.
    archive = next((str(folder) for folder in Path(page.source).parents if os.path.isfile(folder)), None)  # noqa: PTH113
    source = archive or page.source
    source = f"./{source}" if source.startswith("-") and source != "-" else source
    line = " ".join(filter(None, ["tab2xml convert", shlex.quote(source), archive and "-o out/", command.flags]))
    html = allowed(
        str(macros("table.html").section(page, anchor, shown, skipped, unread, line, command, archive))
    ).encode()
    entries = [Entry(f"{anchor}-{each.analysis.index}", each.analysis.index, each.title, each.size) for each in shown]
    return Section(page.source, page.title, anchor, entries, len(skipped), compress(html, 1), len(html))


@light_dataclass
class Report:
    title: str = "Tables found by tab2xml"
    sections: list[Section] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    """A line for each document that could not be read."""
    scores: Sequence[Scores] = ()

    def save(self, path: str | PathLike[str], write: Callable[[str, bytes], object]) -> None:
        """Write `report.html`, and for a large run `report_pages/1.html` and so on, each with `write`."""
        path = fspath(path)
        folder = f"{path.removesuffix(Path(path).suffix)}_pages"
        is_large = sum(each.size for each in self.sections) > MOST_BYTES
        is_file = Path(path).suffix.lower() in (".html", ".htm")
        if is_large and is_file and len(self.sections) > 1:
            names = [f"{number}.html" for number in range(1, len(self.sections) + 1)]
            links = [f"{quote(Path(folder).name, errors='surrogateescape')}/{name}" for name in names]
            write(path, _encoded(macros("report.html").index(self, links)))
            back = f"../{quote(Path(path).name, errors='surrogateescape')}"
            for name, section in zip(names, self.sections):
                write(f"{folder}/{name}", Report(self.title, [section]).as_one_file(back, bool(self.scores)))
        else:
            names = []
            write(path, self.as_one_file())
        for stale in _own_pages(Path(folder), set(names)):
            stale.unlink()

    def as_one_file(self, back: str = "", has_labels: bool = False) -> bytes:
        return _encoded(macros("report.html").document(self, back, has_labels or bool(self.scores)))


def _encoded(html: object) -> bytes:
    return allowed(str(html)).encode()


def _own_pages(folder: Path, but: set[str]) -> Iterator[Path]:
    """The pages that an earlier report of this name wrote."""
    for path in list(folder.glob("*.html")):
        if _PAGE_FILE.fullmatch(path.name) and path.name not in but and path.is_file():
            with path.open("rb") as file:
                start = file.read(1024)
            if _GENERATOR in start:
                yield path
