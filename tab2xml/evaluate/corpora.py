"""Labelled corpora: JSON Lines, plain or `.xz`, and folders of pages that carry their labels as attributes."""

import json
import lzma
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from tab2xml.evaluate import marked
from tab2xml.evaluate.labels import Label, labels_of, optional, required
from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError, UsageError
from tab2xml.model.light_dataclass import frozen_dataclass
from tab2xml.page.decode import decode
from tab2xml.sources import find_sources, load, unpack
from tab2xml.sources.style_sheets import SheetsInFolder

Location = str | PathLike[str]
Entry = TypeVar("Entry")

# A label file with such a name is called after its folder.
_PLAIN_STEMS = ("labels", "dev")
_PAGE_SUFFIXES = (".html", ".htm", ".shtml", ".xhtml")


@frozen_dataclass
class LabelledPage:
    id: str
    site: str
    corpus: str
    document: Document
    tables: tuple[Label, ...]
    files: tuple[Path, ...] = ()
    """Where the page and its labels were read from."""


def paths_of(locations: Location | Iterable[Location]) -> list[Path]:
    several = [locations] if isinstance(locations, str | PathLike) else locations
    return list(dict.fromkeys(map(Path, several)))


def read_corpora(paths: Sequence[Path], no_left: Sequence[Path]) -> dict[Path, list[LabelledPage]]:
    corpora = {path: list(read_corpus(path)) for path in paths}
    for path, pages in corpora.items():
        if not any(page.tables for page in pages):
            raise InputError(f"{path}: no labelled tables")
    for wanted in no_left:
        named = [path for path, pages in corpora.items() if wanted in (path, Path(pages[0].corpus))]
        if not named:
            raise UsageError(f"--no-left {wanted}: not one of this run's corpora")
        corpora |= {path: list(map(without_left, corpora[path])) for path in named}
    names = Counter(pages[0].corpus for pages in corpora.values())
    return {
        path: [replace(page, corpus=path.as_posix()) for page in pages] if names[pages[0].corpus] > 1 else pages
        for path, pages in corpora.items()
    }


def read_corpus(path: str | PathLike[str]) -> Iterator[LabelledPage]:
    """The pages of a label file, of a folder that holds one, or of a folder of pages marked with `genuinetable`."""
    path = Path(path)
    if not path.is_dir():
        return _read_label_file(path)
    label_files = sorted([*path.glob("*.jsonl"), *path.glob("*.jsonl.xz")])
    if len(label_files) > 1:
        raise InputError(f"{path}: name one of its label files: {', '.join(file.name for file in label_files)}")
    return _read_label_file(label_files[0]) if label_files else _read_marked_pages(path)


def without_left(page: LabelledPage) -> LabelledPage:
    """The page with `header_cols` and the left paths not labelled."""
    return replace(page, tables=tuple(label.without_left() for label in page.tables))


def _read_marked_pages(folder: Path) -> Iterator[LabelledPage]:
    any_marked = False
    for file in sorted(folder.rglob("*"), key=Path.as_posix):
        if file.suffix.lower() not in _PAGE_SUFFIXES or not file.is_file():
            continue
        try:
            markup = decode(Document(str(file), file.read_bytes()), Options())
            labels = tuple(Label(index, genuine) for index, genuine in marked.verdicts(markup).items())
        except InputError as error:
            raise InputError(f"{file}: {error}") from None
        any_marked = any_marked or marked.is_marked(markup)
        page_id = file.relative_to(folder).as_posix()
        document = Document(file.as_posix(), marked.without_marks(markup))
        yield LabelledPage(page_id, marked.site_of(page_id), folder.resolve().name, document, labels, (file,))
    if not any_marked:
        raise InputError(
            f"{folder}: no labels: it holds no .jsonl file, and no page with a {marked.ATTRIBUTE} attribute"
        )


def read_predictions(path: Path) -> dict[str, tuple[Label, ...]]:
    """Another tool's answers, by the id of their page. They are in the form of labels, and need no pages."""
    predictions: dict[str, tuple[Label, ...]] = {}
    for page_id, labels in _entries(path, lambda entry: (_page_id(entry), labels_of(entry))):
        predictions[page_id] = predictions.get(page_id, ()) + labels
    return predictions


def _read_label_file(path: Path) -> Iterator[LabelledPage]:
    stem = path.name.removesuffix(".xz").removesuffix(".jsonl")
    corpus = path.resolve().parent.name if stem in _PLAIN_STEMS else stem
    packed = cache(partial(_packed_pages, path.with_name(f"{stem}.tar.xz")))

    def page(entry: Any) -> LabelledPage:
        tables, page_id = labels_of(entry), _page_id(entry)
        document, files = _document(entry, page_id, path, packed)
        document = replace(document, content=marked.without_marks(document.content))  # type: ignore[type-var]
        return LabelledPage(page_id, optional(entry, "site", str) or page_id, corpus, document, tables, (path, *files))

    return _entries(path, page)


def _entries(path: Path, read: Callable[[Any], Entry]) -> Iterator[Entry]:
    for number, line in enumerate(_lines(path), 1):
        if not line.strip():
            continue
        try:
            yield read(json.loads(line))
        except json.JSONDecodeError as error:
            raise InputError(f"{path}, line {number}: not a line of JSON: {error.msg}") from None
        except ValueError as error:
            raise InputError(f"{path}, line {number}: {error}") from None
        except OSError as error:
            raise InputError(f"{path}, line {number}: {error.filename}: {error.strerror}") from None


def _lines(path: Path) -> list[str]:
    try:
        data = path.read_bytes()
        if path.suffix == ".xz":
            data = lzma.decompress(data)
        # Not splitlines(): a JSON string may hold U+2028.
        return data.decode(json.detect_encoding(data)).split("\n")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except (lzma.LZMAError, UnicodeDecodeError) as error:
        raise InputError(f"{path}: not a label file: {error}") from None


def _page_id(entry: Any) -> str:
    page_id: str = optional(entry, "id", str) or optional(entry, "file", str) or required(entry, "id", str)
    return page_id


def _document(
    entry: Any, page_id: str, label_file: Path, packed: Callable[[], Mapping[str, Document]]
) -> tuple[Document, list[Path]]:
    """A line's page, and the file that it is in. Without `html` or `file`, the page is `<id>.html`."""
    if "html" in entry:
        return Document(page_id, required(entry, "html", str)), []
    name = optional(entry, "file", str) or f"{page_id}.html"
    path = label_file.parent / name
    if not path.exists():
        if name in packed():
            return packed()[name], []
        # `inspect --labels` names a page as it was given, and cannot know where its lines are saved.
        path = Path(name) if Path(name).exists() else path
    return Document(path.as_posix(), path.read_bytes(), style_sheets=SheetsInFolder(str(path.absolute()))), [path]


def _packed_pages(archive: Path) -> dict[str, Document]:
    if not archive.is_file():
        return {}
    options = Options()
    pages = (page for source in find_sources([archive]) for page in unpack(source, options))
    return {Path(page.name).name: load(page, options) for page in pages}
