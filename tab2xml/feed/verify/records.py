"""Whether the page's records are whole: not cut off, not missing without a word, and still told apart by their key."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from tab2xml.feed.model import Ending, Feed, MarkupOutline, TableMemory
from tab2xml.feed.settings import FeedSettings
from tab2xml.model.operations import keep_records
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import Note, Table
from tab2xml.output.spelling import plain

_TAG = lazy_pattern(r"<(t[dh]|/?table|/body|/html)\b", re.IGNORECASE)
_ENDINGS: tuple[Ending, ...] = get_args(Ending)


def outline_of(markup: str) -> MarkupOutline:
    tags = list(map(str.lower, _TAG.findall(markup)))
    return MarkupOutline(table_tags=tags.count("table"), ending=_ending(tags))


def _ending(tags: Sequence[str]) -> Ending:
    """Which end tags follow the page's last cell."""
    ending: Ending = "open"
    for tag in reversed(tags):
        if tag in ("/body", "/html"):
            return "page closed"
        if tag != "/table":
            break
        ending = "table closed"
    return ending


def cut_fault(feed: Feed, ending: Ending, length: int) -> str | None:
    """HTML may omit its end tags, so a page counts as cut only if it has lost some that it used to have."""
    has_shrunk = feed.table is not None and length < feed.table.length
    if feed.markup is None:
        is_cut = ending == "open" and has_shrunk
    else:
        is_cut = _ENDINGS.index(ending) < _ENDINGS.index(feed.markup.ending) and (ending == "open" or has_shrunk)
    return "the page is cut off: it has lost its end tags" if is_cut else None


def early_end_fault(memory: TableMemory, old: Sequence[str], new: Sequence[str], settings: FeedSettings) -> str | None:
    """A long list of names that now ends early has been cut, or spread over pages."""
    lost, limits = len(old) - len(new), settings.records
    if lost < max(limits.cut_records, limits.cut_share * len(old), 2 * memory.largest_drop + 1):
        return None
    return f"the table ends after {len(new)} of its {len(old)} records" if list(new) == list(old[: len(new)]) else None


def says_none(table: Table, settings: FeedSettings) -> bool:
    """Whether a note, the caption or the text after the table reads like "No closures today"."""
    return any(
        _is_none(text, settings) for text in (*(note.text for note in table.notes), table.caption, table.context.after)
    )


def _is_none(text: str, settings: FeedSettings) -> bool:
    return bool(re.search(settings.records.none, text, re.IGNORECASE))


def without_message(table: Table, settings: FeedSettings) -> Table:
    """A table whose only record says that there are none has that as a note, and no records."""
    texts = set(filter(None, table.rows[0])) if len(table) == 1 < len(table.columns) else set()
    if len(texts) == 1 and _is_none(message := texts.pop(), settings):
        return replace(keep_records(table, []), notes=(*table.notes, Note(message)))
    return table


def is_rightly_empty(feed: Feed, memory: TableMemory, table: Table, settings: FeedSettings) -> bool:
    """A table without records may also be a shell that a script failed to fill, so this needs evidence."""
    has_dwindled = memory.length <= min(2 * memory.largest_drop, settings.records.few_records)
    return feed.may_be_empty or has_dwindled or (says_none(table, settings) and not memory.says_none)


def repeated_key(feed: Feed, table: Table) -> str | None:
    """A key that two records of a delivered table share."""
    keys = [plain(column, cells) for own, column, cells in zip(feed.columns, table.columns, table.cells) if own.key]
    counts = Counter(zip(*keys))
    return next((", ".join(key) for key, count in counts.items() if count > 1), None)
