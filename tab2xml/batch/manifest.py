"""The manifest: a JSON line for each document. In an output folder it is also the list of the files that are ours."""

import fnmatch
import json
import os
import shutil
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import fields, replace
from pathlib import Path
from typing import IO

from tab2xml.batch.outcome import Outcome
from tab2xml.batch.own_files import Digests, is_intact
from tab2xml.model.errors import OutputError, UsageError
from tab2xml.model.remarks import remark
from tab2xml.output.files import DRAFTS, descriptor_of

FORMAT_VERSION = 1
FIELDS = [field.name for field in fields(Outcome)]
LINE_START = b'{"version": '


class Manifest:
    """The lines of one run. The file is locked while it is open, so a second run waits for the first."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stack = ExitStack()

    def start(self) -> None:
        with self._writing():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._file = self._stack.enter_context(self.path.open("ab", buffering=0))
            if self.path.is_file() and descriptor_of(self.path) is None:
                _lock(self._file, self.path)
                with self.path.open("rb") as old:
                    if not LINE_START.startswith(old.read(len(LINE_START)).rstrip(b"\0")):
                        raise UsageError(f"{self.path} is not a manifest, and would be overwritten")
                self._before_emptying()
                self._file.truncate(0)

    def add(self, outcome: Outcome) -> None:
        line = json.dumps({"version": FORMAT_VERSION} | {name: getattr(outcome, name) for name in FIELDS})
        with self._writing():
            rest = memoryview(f"{line}\n".encode())
            while rest:
                rest = rest[self._file.write(rest) :]

    def finish(self) -> None:
        """Called when the run has come to its end."""

    def outcomes(self) -> Iterator[Outcome]:
        """The lines so far. None for a pipe or a device, which cannot be read back."""
        if self.path.is_file() and descriptor_of(self.path) is None:
            with self.path.open("rb") as lines:
                yield from filter(None, map(_outcome, lines))

    def revise(self, rewritten: Digests) -> None:
        """List the new digests of files that were written again."""
        if outcomes := list(self.outcomes()):
            with self._writing():
                self._file.truncate(0)
            for outcome in outcomes:
                outputs = {name: rewritten.get(name, digest) for name, digest in outcome.outputs.items()}
                Manifest.add(self, replace(outcome, outputs=outputs))

    def close(self) -> None:
        self._stack.close()

    def _before_emptying(self) -> None:
        """Called while the file still has the lines of the last run."""

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise OutputError(f"cannot write {self.path}: {error.strerror}") from error


class FolderManifest(Manifest):
    """Also remembers what earlier runs wrote into the folder.

    A run moves the old lines to `<name>.earlier`, where they survive if it is cut short. When it finishes, the lines
    that it did not replace come back with the status `kept`.
    """

    def __init__(self, path: Path, folder: str, other: Path | None = None) -> None:
        """`other` is a manifest that may describe the folder, and is read if the folder has none of its own yet."""
        super().__init__(path)
        self._folder, self._other = folder, other
        self._earlier_path = path.with_name(f"{path.name}.earlier")
        # A temporary database spills to disk, so memory stays flat.
        self._earlier = sqlite3.connect("")
        self._stack.callback(self._earlier.close)
        self._earlier.execute("CREATE TABLE earlier (stem BLOB PRIMARY KEY, line BLOB)")
        self._was_cut_short = False
        self._started = time.time()

    def add(self, outcome: Outcome) -> None:
        super().add(outcome)
        self._earlier.execute("DELETE FROM earlier WHERE stem = ?", [_key(outcome.stem)])

    def earlier(self, stem: str) -> dict[str, Outcome]:
        """What was done under this stem, or, if it is empty or ends in `/`, anywhere in that folder."""
        first = _key(stem)
        last = first + b"\xff" if stem[-1:] in ("", "/") else first
        lines = self._earlier.execute("SELECT line FROM earlier WHERE stem BETWEEN ? AND ?", [first, last])
        return {outcome.stem: outcome for (line,) in lines if (outcome := _outcome(line))}

    def finish(self) -> None:
        for (line,) in self._earlier.execute("SELECT line FROM earlier ORDER BY stem"):
            if (outcome := _outcome(line)) and outcome.outputs:
                super().add(replace(outcome, status="kept", error=None))
        if self._was_cut_short:
            self._remove_drafts()
        self._earlier_path.unlink(missing_ok=True)

    def _before_emptying(self) -> None:
        self._was_cut_short = self._earlier_path.exists()
        with self._earlier_path.open("a+b") as kept, self.path.open("rb") as last:
            if not (self._was_cut_short or last.peek(1)):
                kept.writelines(self._lines_of_other())
            kept.write(b"\n")
            shutil.copyfileobj(last, kept)
            kept.seek(0)
            for line in kept:
                if outcome := _outcome(line):
                    self._earlier.execute("REPLACE INTO earlier VALUES (?, ?)", [_key(outcome.stem), line])

    def _lines_of_other(self) -> Iterator[bytes]:
        """It may be about another folder, so a line counts only if its files are here."""
        if self._other and self._other.is_file():
            with self._other.open("rb") as lines:
                for line in lines:
                    if (outcome := _outcome(line)) and is_intact(self._folder, outcome.outputs):
                        yield line

    def _remove_drafts(self) -> None:
        """The hidden files that a killed run was writing."""
        for parent, _, names in os.walk(self._folder):
            for draft in (Path(parent, name) for name in fnmatch.filter(names, DRAFTS)):
                with suppress(OSError):
                    if draft.stat().st_mtime < self._started:
                        draft.unlink()


def _lock(file: IO[bytes], path: Path) -> None:
    """Wait until no other process has the file. Closing it, or the end of the process, frees it."""
    if not _try_lock(file):
        remark(str(path), "another run is using it; waiting for that to end")
        while not _try_lock(file):
            time.sleep(0.05)


def _try_lock(file: IO[bytes]) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            # A byte far past the end, since Windows lets nobody else read the bytes that are locked.
            file.seek(2**31 - 2)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:  # some network file systems have no locks
        pass
    return True


def _key(stem: str) -> bytes:
    return stem.encode(errors="surrogatepass")


def _outcome(line: bytes) -> Outcome | None:
    """None for a line that was cut short, or is of another version: its document is converted again."""
    try:
        members = json.loads(line)
        return Outcome(**members) if members.pop("version") == FORMAT_VERSION else None
    except (ValueError, TypeError, KeyError, AttributeError):
        return None
