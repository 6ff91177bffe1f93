"""Writes a document's files into the output folder, where only what the manifest lists may be replaced or removed."""

import os
from collections.abc import Mapping
from hashlib import file_digest, sha256
from pathlib import Path

from tab2xml.batch.overwriting import write_output
from tab2xml.batch.target import Files, Target
from tab2xml.model.errors import OutputError
from tab2xml.output.files import write_atomically
from tab2xml.output.formats import format_of
from tab2xml.sources.binary import SQLITE
from tab2xml.sources.source import URL

Digests = Mapping[str, str]
"""The SHA-256 of files, by their paths in the output folder."""


def save_in_folder(target: Target, files: Files, listed: Digests) -> Digests:
    """Replace the document's `listed` files with `files`, and return what the manifest is to list now."""
    folder = target.out or ""
    new = digests(folder, files)
    for name in new:
        path = f"{folder}/{name}"
        target.check_not_input(path)
        # A file with the very same bytes is ours: a run was cut short before it wrote its line.
        if not (name in listed or target.output.force or not _exists(path) or _digest(path) == new[name]):
            raise OutputError(f"{path} is not in the folder's manifest, so it stays: replace it with --force")
    for name, (path, content) in zip(new, files):
        if content.startswith(SQLITE) and (_digest(path) != listed.get(name) or _exists(f"{path}-wal")):
            write_output(path, content, force=target.output.force)  # the user may have added tables
        else:
            write_atomically(path, content)
    kept = {}
    for name in sorted(listed.keys() - new.keys()):
        path = f"{folder}/{name}"
        if format_of(name) not in target.formats:
            kept[name] = listed[name]
        elif ".." not in Path(name).parts and _digest(path) == listed[name]:
            target.check_not_input(path)
            _remove(path)
    return {**new, **{name: digest for name, digest in kept.items() if _exists(f"{folder}/{name}")}}


def digests(folder: str | None, files: Files) -> Digests:
    return {path.removeprefix(f"{folder}/"): sha256(content).hexdigest() for path, content in files}


def is_intact(folder: str | None, listed: Digests) -> bool:
    """An output may have been removed or edited, or rewritten by a run that was cut short."""
    return all(_digest(f"{folder}/{name}") == digest for name, digest in listed.items())


def _digest(path: str) -> str | None:
    try:
        if URL.match(path):
            from fsspec import url_to_fs

            system, path = url_to_fs(path)
            return sha256(system.cat_file(path)).hexdigest()
        if not os.path.isfile(path):  # noqa: PTH113
            return None
        with Path(path).open("rb") as file:
            return file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def _exists(path: str) -> bool:
    if not URL.match(path):
        return os.path.lexists(path)
    from fsspec import url_to_fs

    system, path = url_to_fs(path)
    return bool(system.exists(path))


def _remove(path: str) -> None:
    if not URL.match(path):
        Path(path).unlink()
        return
    from fsspec import url_to_fs

    system, path = url_to_fs(path)
    system.rm_file(path)
