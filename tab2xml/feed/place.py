"""What tells one table of a page from its look-alikes."""

from zlib import crc32

from tab2xml.align.likeness import value_overlap
from tab2xml.feed.continuity import OLD_RECORDS
from tab2xml.feed.model import Place
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.wording import undated, wording_likeness
from tab2xml.model.table import Table

_CELLS = 48
_WORDS_BEFORE = 20


def words_of(settings: FeedSettings, *texts: str) -> str:
    return " ".join(undated(texts, settings))


def place_of(table: Table, settings: FeedSettings) -> Place:
    return Place(
        address=table.address,
        label=words_of(settings, table.caption, table.context.heading),
        before=" ".join(undated((table.context.before,), settings)[-_WORDS_BEFORE:]),
        headers=words_of(settings, *dict.fromkeys(label for column in table.columns for label in column.path)),
        cells=tuple(sorted(_checksums(table))[:_CELLS]),
    )


def _checksums(table: Table) -> set[int]:
    """Keeping the smallest gives two tables samples that can be compared."""
    first, *others = (cells.texts[:OLD_RECORDS] for cells in table.cells)
    named = (f"{name}\t{text}" for texts in (first, *others) for name, text in zip(first, texts) if text)
    return {crc32(text.encode(errors="replace")) & 0xFFFFFF for text in named}


def context_likeness(old: Place, new: Place) -> float | None:
    """The caption and heading count twice, and the text before the table once."""
    label, before = wording_likeness(old.label, new.label), wording_likeness(old.before, new.before)
    known = [each for each in (label, label, before) if each is not None]
    return sum(known) / len(known) if known else None


def place_likeness(old: Place, new: Place) -> float:
    cells = value_overlap(set(old.cells), set(new.cells))
    return ((context_likeness(old, new) or 0) + (wording_likeness(old.headers, new.headers) or 0) + cells) / 3
