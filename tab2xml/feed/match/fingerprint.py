"""What tells one table of a page from its look-alikes."""

from collections.abc import Sequence
from zlib import crc32

from tab2xml.feed.model import Fingerprint, TableMemory
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.verify.continuity import OLD_RECORDS
from tab2xml.mapping.likeness import value_overlap
from tab2xml.model.table import Table
from tab2xml.text.numbers import is_year
from tab2xml.text.words import name_words

_CELLS = 24
_WORDS_BEFORE = 20
# Two tables whose headers are this alike are twins. This share of the cells that one alone had identifies it.
_TWIN_HEADERS, _TELLING_CELLS = 0.9, 0.4
# Under one title and over the same records it takes this share, since a twin's counts may grow into the feed's.
_TELLING_FIGURES = 0.9
# This many cells may agree by chance.
_BY_CHANCE = 2


def words_of(settings: FeedSettings, *texts: str) -> str:
    """The words of these texts, without numbers and dates."""
    words = name_words(" ".join(texts))
    return " ".join(word for word in words if not word.isdigit() and word not in settings.date_words)


def wording_likeness(left: str, right: str) -> float | None:
    """Dice's coefficient over two texts' words; None if neither has any."""
    one, other = set(left.split()), set(right.split())
    return 2 * len(one & other) / (len(one) + len(other)) if one or other else None


def fingerprint_of(table: Table, settings: FeedSettings) -> Fingerprint:
    label = words_of(settings, table.caption, table.context.heading)
    return Fingerprint(
        address=table.address,
        label=label,
        stamp=" ".join(sorted(set(name_words(f"{table.caption} {table.context.heading}")) - set(label.split()))),
        before=" ".join(words_of(settings, table.context.before).split()[-_WORDS_BEFORE:]),
        headers=words_of(settings, *dict.fromkeys(label for column in table.columns for label in column.path)),
        cells=tuple(sorted(_checksums(table))),
    )


def _checksums(table: Table) -> set[int]:
    """Checksums of the names and the cells. Only the smallest are kept, so that like tables keep the same ones."""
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
    found: Fingerprint, page: Sequence[Fingerprint], memory: TableMemory, settings: FeedSettings
) -> str | None:
    """The address of another table of the last good page, if the one `found` may well be that one."""
    own, margin = memory.fingerprint, settings.repair.table_margin
    ours = fingerprint_likeness(own, found)
    for other in memory.lookalikes:
        # An earlier release may have cut into parts what is now read as one table.
        if memory.migrated and other.address.startswith(f"{found.address}."):
            continue
        if _is_ruled_out(own, other, found, settings):
            continue
        if is_twin(own, other):
            # A twin's place proves nothing, since it moves up when the table before it is deleted.
            may_have_moved = not _has_own_title(own, other, found) and _has_lost(other, found, page, memory)
            if (may_have_moved or _has_other_title(own, other, found, page)) and not _has_own_cells(
                memory, other, found
            ):
                return other.address
        theirs = fingerprint_likeness(other, found)
        is_elsewhere = any(fingerprint_likeness(other, each) >= theirs - margin for each in page if each is not found)
        if theirs >= ours + margin * is_elsewhere:
            return other.address
    return None


def _is_ruled_out(own: Fingerprint, other: Fingerprint, found: Fingerprint, settings: FeedSettings) -> bool:
    """Whether the titles differ in a number or a word such as "new", and `found` goes with the feed's in that."""
    if own.label == other.label == found.label:
        return all((own.stamp, other.stamp)) and found.stamp == own.stamp != other.stamp
    ours, theirs, now = (qualifiers_of(each, settings) for each in (own, other, found))
    return bool(own.label and found.label) and now == ours < theirs


def _has_lost(twin: Fingerprint, found: Fingerprint, page: Sequence[Fingerprint], memory: TableMemory) -> bool:
    """Whether the page has fewer twins than it had, and no table but `found` that could be this one."""
    own, others = memory.fingerprint, [each for each in page if each is not found]

    def twins(one: Fingerprint, tables: Sequence[Fingerprint]) -> int:
        """If this twin had the feed's title as well, only those with both count."""
        return sum(is_twin(one, each) and (each.label == one.label or twin.label != own.label) for each in tables)

    if twins(found, others) >= twins(own, memory.lookalikes):
        return False
    return not any(
        fingerprint_likeness(twin, each) >= fingerprint_likeness(twin, found)
        and max(memory.lookalikes, key=lambda known: fingerprint_likeness(known, each)) is twin
        for each in others
    )


def _has_other_title(own: Fingerprint, twin: Fingerprint, found: Fingerprint, page: Sequence[Fingerprint]) -> bool:
    """Whether `found` lacks what told the feed's title from its twin's, on a page that has kept its titles."""
    titles = {(each.label, each.stamp) for each in page}
    if own.label == twin.label:
        return own.stamp != found.stamp == twin.stamp != "" and (own.label, own.stamp) in titles
    telling = set(own.label.split()) - set(twin.label.split())
    return bool(telling) and telling.isdisjoint(found.label.split()) and (twin.label, twin.stamp) in titles


def qualifiers_of(table: Fingerprint, settings: FeedSettings) -> frozenset[str]:
    """The words of its title that narrow what it is about, such as "new" or "per"."""
    words = table.label.split()
    free = (word for n, word in enumerate(words) if settings.updates.isdisjoint(words[max(0, n - 1) : n + 2]))
    return (settings.qualifiers | settings.title_qualifiers).intersection(free)


def is_dated(table: Fingerprint, settings: FeedSettings) -> bool:
    """Whether its title has a day of a month. A year or a weekday alone may name a table that is wanted for itself."""
    words = table.stamp.split()
    return any(word.isdigit() and len(word) <= 2 for word in words) and any(
        word in settings.date_words or is_year(word) for word in words
    )


def is_twin(one: Fingerprint, other: Fingerprint) -> bool:
    return (wording_likeness(one.headers, other.headers) or 0) >= _TWIN_HEADERS


def _has_own_cells(memory: TableMemory, twin: Fingerprint, found: Fingerprint) -> bool:
    """Whether `found` has many of the cells that the feed's table had and its twin did not."""
    own = memory.fingerprint
    cells, ours, theirs = set(found.cells), set(own.cells) - set(twin.cells), set(twin.cells) - set(own.cells)
    has_same_records = 2 * (len(own.cells) - len(ours)) > min(_CELLS, memory.length)
    share = _TELLING_FIGURES if has_same_records and own.label == twin.label else _TELLING_CELLS
    return len(cells & ours) > max(_BY_CHANCE, share * len(ours), 2 * len(cells & theirs))


def _has_own_title(own: Fingerprint, twin: Fingerprint, found: Fingerprint) -> bool:
    """Whether `found` lacks most of the words that only the twin's title had."""
    words = set(twin.label.split()) - set(own.label.split())
    titles = [wording_likeness(each.label, found.label) or 0 for each in (own, twin)]
    return 2 * len(words & set(found.label.split())) < len(words) and titles[0] > titles[1]
