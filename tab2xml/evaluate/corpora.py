"""Labelled corpora: JSON Lines, plain or `.xz`, and folders of pages that carry their labels as attributes."""

import json
import lzma
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, get_args

from tab2xml.evaluate import marked
from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError, UsageError
from tab2xml.model.table import Kind
from tab2xml.page.parse import decode

Location = str | PathLike[str]

# A label file with such a name is called after its folder.
_PLAIN_STEMS = ("labels", "dev")
_PAGE_SUFFIXES = (".html", ".htm", ".shtml", ".xhtml")
_JSON_TYPES = {int: "a whole number", bool: "true or false", str: "a string", list: "a list"}


class LabelledFact(NamedTuple):
    """A value cell and its attribute paths. None is not labelled, and an empty path is no attribute."""

    value: str
    row: int
    col: int
    top: tuple[str, ...] | None = None
    left: tuple[str, ...] | None = None
    left_alt: tuple[str, ...] | None = None
    """A second reading of `left` that is as good."""


@dataclass(frozen=True, slots=True)
class Label:
    """What is true of one table. None is not labelled."""

    index: int
    genuine: bool
    kind: Kind | None = None
    header_rows: int | None = None
    header_cols: int | None = None
    facts: tuple[LabelledFact, ...] | None = None


@dataclass(frozen=True, slots=True)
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
    return replace(page, tables=tuple(map(label_without_left, page.tables)))


def label_without_left(label: Label) -> Label:
    facts = label.facts and tuple(LabelledFact(*fact[:4]) for fact in label.facts)
    return replace(label, header_cols=None, facts=facts)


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


def _read_label_file(path: Path) -> Iterator[LabelledPage]:
    stem = path.name.removesuffix(".xz").removesuffix(".jsonl")
    corpus = path.resolve().parent.name if stem in _PLAIN_STEMS else stem
    for number, line in enumerate(_lines(path), 1):
        if not line.strip():
            continue
        try:
            yield _page(json.loads(line), corpus, path)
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


def _page(entry: Any, corpus: str, label_file: Path) -> LabelledPage:
    tables = tuple(map(_label, _required(entry, "tables", list)))
    file = _optional(entry, "file", str)
    page_id = _optional(entry, "id", str) or file or _required(entry, "id", str)
    site = _optional(entry, "site", str) or page_id
    if file and "html" not in entry:
        path = label_file.parent / file
        document = Document(path.as_posix(), marked.without_marks(path.read_bytes()))
        return LabelledPage(page_id, site, corpus, document, tables, (label_file, path))
    document = Document(page_id, marked.without_marks(_required(entry, "html", str)))
    return LabelledPage(page_id, site, corpus, document, tables, (label_file,))


def _label(entry: Any) -> Label:
    kind = _optional(entry, "kind", str)
    if kind is not None and kind not in get_args(Kind):
        raise ValueError(f"'kind' must be one of {', '.join(get_args(Kind))}, not {kind!r}")
    facts = _optional(entry, "facts", list)
    return Label(
        index=_required(entry, "index", int),
        genuine=_required(entry, "genuine", bool),
        kind=kind,
        header_rows=_optional(entry, "header_rows", int),
        header_cols=_optional(entry, "header_cols", int),
        facts=None if facts is None else tuple(map(_fact, facts)),
    )


def _fact(entry: Any) -> LabelledFact:
    return LabelledFact(
        _required(entry, "value", str),
        _required(entry, "row", int),
        _required(entry, "col", int),
        *(_path(entry, key) for key in ("top", "left", "left_alt")),
    )


def _path(entry: Any, key: str) -> tuple[str, ...] | None:
    steps = _optional(entry, key, list)
    if steps is None:
        return None
    if not all(type(step) is str for step in steps):
        raise ValueError(f"{key!r} must be a list of strings")
    return tuple(steps)


def _optional(entry: Any, key: str, expected: type) -> Any:
    if not isinstance(entry, dict):
        raise ValueError(f"expected an object with {key!r}, not {entry!r:.40}")
    value = entry.get(key)
    if value is not None and type(value) is not expected:
        raise ValueError(f"{key!r} must be {_JSON_TYPES[expected]}, not {value!r:.40}")
    return value


def _required(entry: Any, key: str, expected: type) -> Any:
    value = _optional(entry, key, expected)
    if value is None:
        raise ValueError(f"{key!r} is missing")
    return value
