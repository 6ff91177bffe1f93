"""Labelled corpora: JSON Lines, plain or `.xz`, and folders of pages that carry their labels as attributes."""

import json
import lzma
from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, get_args

from tab2xml.model.document import Document
from tab2xml.model.errors import InputError
from tab2xml.model.table import Kind

# A label file with such a name is called after its folder.
_PLAIN_STEMS = ("labels", "dev")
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


def read_corpus(path: str | PathLike[str]) -> Iterator[LabelledPage]:
    """The pages of a label file, or of a folder that holds one."""
    path = Path(path)
    if not path.is_dir():
        return _read_label_file(path)
    label_files = sorted([*path.glob("*.jsonl"), *path.glob("*.jsonl.xz")])
    if len(label_files) != 1:
        raise InputError(f"{path}: name one of its label files: {', '.join(file.name for file in label_files)}")
    return _read_label_file(label_files[0])


def _read_label_file(path: Path) -> Iterator[LabelledPage]:
    stem = path.name.removesuffix(".xz").removesuffix(".jsonl")
    corpus = path.resolve().parent.name if stem in _PLAIN_STEMS else stem
    for number, line in enumerate(_lines(path), 1):
        if not line.strip():
            continue
        try:
            yield _page(json.loads(line), corpus, path.parent)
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


def _page(entry: Any, corpus: str, folder: Path) -> LabelledPage:
    tables = tuple(map(_label, _required(entry, "tables", list)))
    file = _optional(entry, "file", str)
    content = (folder / file).read_bytes() if file and "html" not in entry else _required(entry, "html", str)
    page_id = _optional(entry, "id", str) or file or _required(entry, "id", str)
    site = _optional(entry, "site", str) or page_id
    document = Document(file or page_id, content, url=_optional(entry, "url", str))
    return LabelledPage(page_id, site, corpus, document, tables)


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
