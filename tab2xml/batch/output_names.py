"""Gives each source a place of its own in the output folder."""

import sqlite3
import unicodedata

from tab2xml.model.patterns import lazy_pattern
from tab2xml.sources.source import ANY_SUFFIX, PAGE_SUFFIX

# `b.1` with table 0, and `b` with part 0 of table 1, would both write `b.1.0.csv`. `.wdc.jsonl` ends in `.jsonl`.
LOOKS_LIKE_SUFFIX = lazy_pattern(r"\.(\d+|wdc)\Z")


class OutputNames:
    """The first to ask gets `b` for `b.html`. A later one keeps its suffix, and after that is numbered.

    Names that differ only in case or normal form count as one, as they do on some file systems.
    They are kept in a temporary database, which spills to disk, so that memory stays flat.
    """

    def __init__(self, compound_suffixes: bool) -> None:
        self._compound_suffixes = compound_suffixes
        self._taken = sqlite3.connect("", check_same_thread=False)
        self._taken.execute("CREATE TABLE taken (key BLOB PRIMARY KEY, last_number DEFAULT 1) WITHOUT ROWID")

    def close(self) -> None:
        self._taken.close()

    def for_page(self, name: str) -> str:
        suffix = PAGE_SUFFIX.search(name) or ANY_SUFFIX.search(name)
        stem = name[: suffix.start()] if suffix else name
        return stem if self._take(stem) else self.for_folder(name)

    def for_folder(self, name: str) -> str:
        stem = name
        while not self._take(stem):
            self._taken.execute(
                "INSERT INTO taken VALUES (?, 2) ON CONFLICT DO UPDATE SET last_number = last_number + 1",
                [_key(f"{name}\0count")],
            )
            found = self._taken.execute("SELECT last_number FROM taken WHERE key = ?", [_key(f"{name}\0count")])
            stem = f"{name}_{found.fetchone()[0]}"
        return stem

    def _take(self, stem: str) -> bool:
        ending = LOOKS_LIKE_SUFFIX.search(stem) if self._compound_suffixes else None
        shorter = stem[: ending.start()] if ending else None
        if self._has(f"{stem}\0extended") or (shorter and self._has(shorter)) or not self._add(stem):
            return False
        if shorter:
            self._add(f"{shorter}\0extended")
        return True

    def _has(self, stem: str) -> bool:
        return self._taken.execute("SELECT 1 FROM taken WHERE key = ?", [_key(stem)]).fetchone() is not None

    def _add(self, stem: str) -> bool:
        return self._taken.execute("INSERT OR IGNORE INTO taken (key) VALUES (?)", [_key(stem)]).rowcount == 1


def _key(stem: str) -> bytes:
    return unicodedata.normalize("NFC", stem.casefold()).encode(errors="surrogatepass")
