"""Finds the files that the user's sources stand for: lazily, and in the same order on every system."""

import glob
import os
from collections.abc import Iterable, Iterator
from itertools import takewhile
from pathlib import Path, PurePath

from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import DEFAULT_RULES, Rules
from tab2xml.sources.secrets import path_without_secrets, without_secrets
from tab2xml.sources.source import (
    ARCHIVE_SUFFIX,
    PAGE_START,
    PAGE_START_BYTES,
    PAGE_SUFFIX,
    STDIN,
    URL,
    WEB_URL,
    Source,
    Spec,
    is_hidden,
    may_be_page,
    printable,
    safe_name,
    spec_text,
    url_name,
)
from tab2xml.sources.style_sheets import SheetsInFolder

Specs = Spec | Iterable[Spec]
WILDCARD = lazy_pattern(r"[*?\[]")


def spec_list(specs: Specs) -> list[str]:
    """One or several sources as strings, each once."""
    several = [specs] if isinstance(specs, str | os.PathLike) else specs
    return list(dict.fromkeys(map(spec_text, several)))


def names_many(spec: str) -> bool:
    """Whether this is a folder, a glob or an archive, however many pages it turns out to hold."""
    return names_archive(spec) or is_folder(spec) or _is_glob(spec)


def names_archive(spec: str) -> bool:
    name = url_name(spec) if WEB_URL.match(spec) else spec
    return ARCHIVE_SUFFIX.search(name) is not None and not is_folder(spec) and not _is_glob(spec)


def find_sources(specs: Specs, also: tuple[str, ...] = (), rules: Rules = DEFAULT_RULES) -> Iterator[Source]:
    """The pages and archives that `specs` name. Folders also give the files that end in one of `also`.

    A source that is missing or empty comes as a `Source` with an `error`, in its turn.
    """
    listed = spec_list(specs)
    root = _common_root([spec for spec in listed if spec != STDIN and not URL.match(spec)])
    for spec in listed:
        if spec == STDIN:
            yield Source(STDIN, "stdin", STDIN)
        elif WEB_URL.match(spec):
            shown = without_secrets(spec, rules)
            yield Source(printable(shown), url_name(shown), spec)
        else:
            found = _remote(spec, also, len(listed) == 1) if URL.match(spec) else _local(spec, also, root, rules)
            yield next(found, None) or _failed(spec, "no file matches" if _is_glob(spec) else "holds no pages")
            yield from found


def _failed(spec: str, cause: str) -> Source:
    shown = without_secrets(spec)  # It may be a URL that lacks its `https://`.
    return Source(printable(shown), safe_name(shown), error=cause.replace(spec, shown))


def is_folder(spec: str) -> bool:
    if URL.match(spec) and not WEB_URL.match(spec):
        from fsspec import url_to_fs

        try:
            system, path = url_to_fs(spec)
            return bool(system.isdir(path))
        except (ImportError, ValueError, OSError):
            return False
    return os.path.isdir(spec)  # noqa: PTH112 - Path.is_dir raises on a name that is too long


def _is_glob(spec: str) -> bool:
    return WILDCARD.search(spec) is not None and not WEB_URL.match(spec) and not os.path.lexists(spec)


def _base(spec: str) -> str:
    """The folder from which the output tree mirrors this source."""
    if _is_glob(spec):
        return str(PurePath(*takewhile(lambda part: not WILDCARD.search(part), PurePath(spec).parts)))
    return spec if is_folder(spec) else str(PurePath(spec).parent)


def _common_root(specs: list[str]) -> str:
    # A mistyped source, or a pipe, must not move the outputs of the others.
    real = (spec for spec in specs if os.path.isfile(spec) or is_folder(spec) or _is_glob(spec))  # noqa: PTH113
    bases = {os.path.abspath(_base(spec)) for spec in real}  # noqa: PTH100
    try:
        return os.path.commonpath(list(bases))
    except ValueError:  # none, or on different drives
        return ""


def _local(spec: str, also: tuple[str, ...], root: str, rules: Rules) -> Iterator[Source]:
    paths: Iterable[str | OSError] = [spec]
    if _is_glob(spec):
        paths = _matches(spec, also)
    elif is_folder(spec):
        paths = _walk(spec, also)
    for path in paths:
        if isinstance(path, OSError):
            yield _failed(path.filename, path.strerror or str(path))
            continue
        absolute = os.path.abspath(path)  # noqa: PTH100 - the tree is mirrored as named, links unresolved
        inside = absolute.startswith(root.rstrip(os.sep) + os.sep) if root else os.path.isfile(path)  # noqa: PTH113
        name = absolute.removeprefix(root) if inside else PurePath(path).name
        name = name.replace(os.sep, "/").replace(":/", "/").lstrip("/")
        location = path if os.path.isabs(path) else os.path.join(os.getcwd(), path)  # noqa: PTH109, PTH117, PTH118
        label, name = path_without_secrets(path, rules), path_without_secrets(name, rules)
        yield Source(printable(label), name, location, style_sheets=SheetsInFolder(location))


def _matches(pattern: str, also: tuple[str, ...]) -> Iterator[str | OSError]:
    takes_any_name = pattern.endswith("*")
    for path in sorted(glob.iglob(pattern, recursive=True)):  # noqa: PTH207 - Path.glob takes no absolute pattern
        if not is_folder(path):
            if not takes_any_name or _is_wanted(path, also):
                yield path
        elif "**" not in pattern:
            yield from _walk(path, also)


def _walk(folder: str, also: tuple[str, ...]) -> Iterator[str | OSError]:
    unreadable: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=unreadable.append):
        folders[:] = sorted(name for name in folders if not is_hidden(name))
        files.sort()
        paths = (os.path.join(parent, name) for name in files if not is_hidden(name))  # noqa: PTH118
        yield from (path for path in paths if _is_wanted(path, also))
    yield from unreadable


def _has_wanted_suffix(path: str, also: tuple[str, ...]) -> bool:
    return bool(PAGE_SUFFIX.search(path) or ARCHIVE_SUFFIX.search(path) or path.lower().endswith(also))


def _is_wanted(path: str, also: tuple[str, ...]) -> bool:
    if _has_wanted_suffix(path, also):
        return True
    try:
        if not may_be_page(path) or not Path(path).is_file():
            return False
        with Path(path).open("rb") as file:
            return PAGE_START.match(file.read(PAGE_START_BYTES)) is not None
    except OSError:
        return False


def _remote(spec: str, also: tuple[str, ...], alone: bool) -> Iterator[Source]:
    """Any file system that fsspec knows."""
    from fsspec import url_to_fs

    try:
        system, path = url_to_fs(spec)
        if WILDCARD.search(path) and not system.exists(path):
            paths = [name for name, about in system.glob(path, detail=True).items() if about["type"] == "file"]
            base = WILDCARD.split(path)[0].rpartition("/")[0]
        elif system.isdir(path):
            base = path.rstrip("/")
            paths = [name for name in system.find(path) if _has_wanted_suffix(name, also)]
            paths = [name for name in paths if not any(map(is_hidden, name.removeprefix(base).split("/")))]
        else:
            paths, base = [path], path.rpartition("/")[0]
    except (ImportError, ValueError, OSError) as error:
        yield _failed(spec, str(error))
        return
    # The spec's own start keeps the host and user, which fsspec's paths leave out.
    start = spec[: spec.rfind(base) + len(base)] if base and base in spec else system.unstrip_protocol(base)
    for name in sorted(paths):
        below = name.removeprefix(base)
        url = start.rstrip("/") + "/" + below.lstrip("/")
        yield Source(printable(without_secrets(url)), safe_name(without_secrets(below if alone else name)), url)
