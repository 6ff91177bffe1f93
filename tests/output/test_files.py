import os
import stat
from pathlib import Path

import fsspec
import pytest

from tab2xml.model.errors import OutputError
from tab2xml.output.files import write_atomically

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def test_folders_are_made_and_no_draft_is_left(tmp_path: Path) -> None:
    for content in (b"old", b"new"):
        write_atomically(tmp_path / "a" / "b.xml", content)
    assert {path.name: path.read_bytes() for path in (tmp_path / "a").iterdir()} == {"b.xml": b"new"}


@posix
def test_a_write_that_fails_midway_leaves_the_old_file(tmp_path: Path) -> None:
    import resource

    (tmp_path / "b.xml").write_bytes(b"old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
    try:
        with pytest.raises(OutputError, match=r"cannot write .*b\.xml: File too large"):
            write_atomically(tmp_path / "b.xml", b"x" * 100)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"b.xml": b"old"}


@posix
def test_a_private_file_stays_private_and_a_link_stays_a_link(tmp_path: Path) -> None:
    (tmp_path / "file").touch(0o600)
    (tmp_path / "link").symlink_to("file")
    write_atomically(tmp_path / "link", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"
    assert stat.S_IMODE((tmp_path / "file").stat().st_mode) == 0o600


@posix
def test_a_pipe_is_written_and_not_replaced(tmp_path: Path) -> None:
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(tmp_path / "pipe", b"new")
        assert reader.read() == b"new"


def test_an_fsspec_url() -> None:
    write_atomically("memory://atomic/b.xml", b"new")
    assert fsspec.filesystem("memory").cat("/atomic/*") == {"/atomic/b.xml": b"new"}
