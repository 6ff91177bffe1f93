"""What tells one table of a page from its look-alikes."""

from collections.abc import Sequence
from zlib import crc32

from tab2xml.feed.model import Fingerprint, TableMemory
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.verify.continuity import OLD_RECORDS
from tab2xml.feed.wording import undated, wording_likeness
from tab2xml.mapping.likeness import value_overlap
from tab2xml.model.table import Table

_CELLS = 24
_WORDS_BEFORE = 20


def words_of(settings: FeedSettings, *texts: str) -> str:
    return " ".join(undated(texts, settings))


def fingerprint_of(table: Table, settings: FeedSettings) -> Fingerprint:
    return Fingerprint(
        address=table.address,
        label=words_of(settings, table.caption, table.context.heading),
        before=" ".join(undated((table.context.before,), settings)[-_WORDS_BEFORE:]),
        headers=words_of(settings, *dict.fromkeys(label for column in table.columns for label in column.path)),
        cells=tuple(sorted(_checksums(table))),
    )


def _checksums(table: Table) -> set[int]:
    """Keeping the smallest gives two tables samples that can be compared."""
    columns = [[text.casefold() for text in cells.texts[:OLD_RECORDS]] for cells in table.cells]
    naming = sum(column.role == "group" for column in table.columns[:-1]) + 1
    names = [text for texts in columns[:naming] for text in texts]
    facts = [f"{name}\t{text}" for texts in columns[naming:] for name, text in zip(columns[naming - 1], texts) if text]
    checksums = (sorted({crc32(text.encode(errors="replace")) & 0xFFFFFF for text in each}) for each in (names, facts))
    return {checksum for each in checksums for checksum in each[:_CELLS]}


def context_likeness(old: Fingerprint, new: Fingerprint) -> float | None:
    """The caption and heading count twice, and the text before the table once."""
    label, before = wording_likeness(old.label, new.label), wording_likeness(old.before, new.before)
    known = [each for each in (label, label, before) if each is not None]
    return sum(known) / len(known) if known else None


def fingerprint_likeness(old: Fingerprint, new: Fingerprint) -> float:
    cells = value_overlap(set(old.cells), set(new.cells))
    return ((context_likeness(old, new) or 0) + (wording_likeness(old.headers, new.headers) or 0) + cells) / 3


def lookalike_for(
    place: Fingerprint, page: Sequence[Fingerprint], memory: TableMemory, settings: FeedSettings
) -> str | None:
    """The address that another table had, if this is more like that one, or as like it and nothing else is."""
    ours, margin = fingerprint_likeness(memory.fingerprint, place), settings.repair.table_margin
    for rival in memory.lookalikes:
        theirs = fingerprint_likeness(rival, place)
        accounted_for = any(
            fingerprint_likeness(rival, other) >= theirs - margin for other in page if other is not place
        )
        if theirs >= ours + margin * accounted_for:
            return rival.address
    return None
