"""A JSON line for each document as it is done, and what earlier runs left for `--resume`."""

import fnmatch
import json
import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import fields
from pathlib import Path

from tab2xml.batch.outcome import Outcome
from tab2xml.model.errors import OutputError, UsageError
from tab2xml.output.files import DRAFTS

FORMAT_VERSION = 1
FIELDS = [field.name for field in fields(Outcome)]
LINE_START = b'{"version": '


class Manifest:
    """`<name>.earlier` exists until a run has finished.

    A resumed run moves the old lines there, where they outlive it if it is cut short too.
    """

    def __init__(self, path: Path, resume: bool, folder: Path | None) -> None:
        self.path = path
        self._folder = folder
        self._earlier_path = path.with_name(f"{path.name}.earlier")
        self._earlier = sqlite3.connect("")
        self._earlier.execute("CREATE TABLE earlier (stem BLOB PRIMARY KEY, line BLOB)")
        with self._writing():
            self._check_is_manifest()
            path.parent.mkdir(parents=True, exist_ok=True)
            self._may_have_drafts = self._earlier_path.exists()
            if resume:
                self._keep_earlier()
            elif folder:
                self._earlier_path.write_bytes(b"")
            self._started = time.time()
            self._file = path.open("wb")

    def add(self, outcome: Outcome) -> None:
        line = json.dumps({"version": FORMAT_VERSION} | {name: getattr(outcome, name) for name in FIELDS})
        with self._writing():
            self._file.write(f"{line}\n".encode())
            self._file.flush()

    def earlier(self, stem: str) -> dict[str, Outcome]:
        """What was done under this stem, or, if it is empty or ends in `/`, anywhere in that folder."""
        first = stem.encode(errors="surrogatepass")
        last = first + b"\xff" if stem[-1:] in ("", "/") else first
        lines = self._earlier.execute("SELECT line FROM earlier WHERE stem BETWEEN ? AND ?", [first, last])
        return {outcome.stem: outcome for (line,) in lines if (outcome := _outcome(line))}

    def finish(self) -> None:
        """Also removes the hidden files that a killed run was writing."""
        if self._may_have_drafts and self._folder:
            for parent, _, names in os.walk(self._folder):
                for draft in (Path(parent, name) for name in fnmatch.filter(names, DRAFTS)):
                    with suppress(OSError):
                        if draft.stat().st_mtime < self._started:
                            draft.unlink()
        self._earlier_path.unlink(missing_ok=True)

    def close(self) -> None:
        self._earlier.close()
        with suppress(OSError):  # `add` has already reported it
            self._file.close()

    def _check_is_manifest(self) -> None:
        if self.path.is_file():
            with self.path.open("rb") as file:
                if not LINE_START.startswith(file.read(len(LINE_START)).rstrip(b"\0")):
                    raise UsageError(f"{self.path} is not a manifest, and would be overwritten")

    def _keep_earlier(self) -> None:
        with self._earlier_path.open("a+b") as kept:
            if self.path.is_file():
                kept.write(b"\n")
                with self.path.open("rb") as last:
                    shutil.copyfileobj(last, kept)
            kept.seek(0)
            for line in kept:
                if (outcome := _outcome(line)) and outcome.fingerprint:
                    stem = outcome.stem.encode(errors="surrogatepass")
                    self._earlier.execute("REPLACE INTO earlier VALUES (?, ?)", [stem, line])

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise OutputError(f"cannot write {self.path}: {error.strerror}") from error


def _outcome(line: bytes) -> Outcome | None:
    """None for a line that was cut short, or is of another version: its document is converted again."""
    try:
        members = json.loads(line)
        return Outcome(**members) if members.pop("version") == FORMAT_VERSION else None
    except (ValueError, TypeError, KeyError, AttributeError):
        return None
