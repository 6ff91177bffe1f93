import os
import sys
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def page():
    """Writes a page with this many price lists, whose first item is `item`."""

    def write(name, item="Apple", tables=1):
        head = "<thead><tr><th>Item<th>Price</thead>"
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(
            f"<table>{head}<tr><td>{item}<td>1,200<tr><td>Pear<td>35</table>" * tables or "<p>", "utf-8"
        )
        return name

    return write


@pytest.fixture
def tree():
    """The bytes of each file in a folder, hidden ones too."""

    def read(folder):
        files = sorted(path for path in Path(folder).rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}

    return read


@pytest.fixture
def fifo():
    """Makes a page whose reader waits until the test opens it for writing."""
    if sys.platform == "win32":
        pytest.skip("needs named pipes")
    return os.mkfifo
