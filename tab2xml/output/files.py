"""Writing a file so that a reader finds the old content or the new, never a part."""

import os
import stat
from pathlib import Path

from tab2xml.model.errors import OutputError
from tab2xml.model.patterns import lazy_pattern

DRAFTS = ".tab2xml-*.tmp"
DESCRIPTOR = lazy_pattern(r"/dev/fd/(\d+)|/proc/(?:self|thread-self)/fd/(\d+)")
STANDARD_STREAMS = {"/dev/stdout": 1, "/dev/stderr": 2}
MOST_LINKS = 40


def write_atomically(path: str | os.PathLike[str], content: bytes) -> None:
    """Write a local path or an fsspec URL, and make its folders."""
    try:
        if isinstance(path, str) and "://" in path:
            _write_url(path, content)
        elif (descriptor := descriptor_of(path)) is not None:
            with open(descriptor, "wb", closefd=False) as stream:
                stream.write(content)
        else:
            _write_local(Path(path), content)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise OutputError(f"cannot write {path}: {error.strerror or error}") from error


def descriptor_of(path: str | os.PathLike[str]) -> int | None:
    """The number of the open stream that a name such as `/dev/stdout` stands for.

    Opening that name anew would empty the file that the shell appends to with `>>`.
    """
    name = os.path.abspath(path)  # noqa: PTH100 - resolving would go past the name
    for _ in range(MOST_LINKS):
        if found := DESCRIPTOR.fullmatch(name):
            return int(found[1] or found[2])
        if name in STANDARD_STREAMS or not os.path.islink(name):  # noqa: PTH114
            break
        name = os.path.normpath(Path(name).parent / Path(name).readlink())
    return STANDARD_STREAMS.get(name)


def _draft_name() -> str:
    return DRAFTS.replace("*", os.urandom(8).hex())


def _write_local(path: Path, content: bytes) -> None:
    mode = path.stat().st_mode if path.exists() else None
    if mode is not None and not stat.S_ISREG(mode):
        # A device or a pipe must not be replaced by a file.
        path.write_bytes(content)
        return
    if path.is_symlink():
        path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(_draft_name())
    try:
        with draft.open("xb") as file:
            if mode is not None:
                draft.chmod(stat.S_IMODE(mode))
            file.write(content)
        draft.replace(path)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


def _write_url(url: str, content: bytes) -> None:
    from fsspec.core import url_to_fs

    system, path = url_to_fs(url)
    folder = path.rpartition("/")[0]
    draft = f"{folder}/{_draft_name()}"
    system.makedirs(folder, exist_ok=True)
    try:
        system.pipe_file(draft, content)
        system.mv(draft, path)
    except BaseException:
        if system.exists(draft):
            system.rm_file(draft)
        raise
