"""The feed file: JSON that a person can read and edit."""

import json
from collections import Counter
from dataclasses import fields, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import msgspec

from tab2xml.feed.model import FORMAT, VERSION, Declared, Feed
from tab2xml.feed.reading import STORED_OPTIONS, reading_options
from tab2xml.feed.storage.migration import from_format_1
from tab2xml.model.errors import UsageError
from tab2xml.output.files import write_atomically


def load_feed(path: Path) -> Feed:
    try:
        # json.loads takes the UTF-16 and byte-order marks that editors write.
        stored = json.loads(path.read_bytes())
    except FileNotFoundError:
        raise UsageError(f"{path}: no such feed; `tab2xml feed learn` creates one") from None
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path}: not a feed file, as it is not JSON in UTF-8: {error}") from None
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise UsageError(f"{path}: not a feed file")
    if stored.get("version") == 1:
        try:
            from_format_1(stored)
        except (LookupError, TypeError, AttributeError) as error:
            raise UsageError(f"{path}: the feed file is damaged: {error!r}") from None
    if stored.get("version") != VERSION:
        raise UsageError(
            f"{path}: feed format {stored.get('version')!r} is unknown to this release, which reads {VERSION}"
        )
    try:
        feed = msgspec.convert(stored, Feed)
        _check_keys(stored)
        _check_columns(feed)
        reading_options(feed.reading)
    except (msgspec.ValidationError, UsageError) as error:
        raise UsageError(f"{path}: {error}") from None
    return with_groups_first(feed)


def with_groups_first(feed: Feed) -> Feed:
    return replace(feed, columns=tuple(sorted(feed.columns, key=lambda column: column.role != "group")))


def _check_keys(stored: dict[str, Any]) -> None:
    """A misspelt `"requierd"` must not pass in silence."""
    feed_keys, column_keys = ([field.name for field in fields(shape)] for shape in (Feed, Declared))
    edited = [(stored, feed_keys), (stored.get("reading", {}), list(STORED_OPTIONS))]
    for entry, known in [*edited, *((column, column_keys) for column in stored["columns"])]:
        for key in entry:
            if key not in known:
                hint = "".join(f"; did you mean {near!r}?" for near in get_close_matches(key, known, 1))
                raise UsageError(f"unknown key {key!r}{hint}")


def _check_columns(feed: Feed) -> None:
    sources = {*feed.tracked, *(field.id for field in feed.fields)}
    uses = Counter(column.id for column in feed.columns)
    if all(column.role == "group" for column in feed.columns):
        raise UsageError("a feed needs at least one column that is not a group")
    for column in feed.columns:
        if not column.name.strip():
            raise UsageError(f"the column with id {column.id} needs a name")
        if column.id not in sources or uses[column.id] > 1:
            raise UsageError(f"column {column.name!r} has id {column.id}, which is unknown or used twice")


def save_feed(path: Path, feed: Feed) -> None:
    write_atomically(path, f"{_laid_out(msgspec.to_builtins(feed), '')}\n".encode(errors="backslashreplace"))


def _laid_out(value: Any, margin: str) -> str:
    """An entry a line, but whatever holds no object stays on one line: a declared column, a list of texts."""
    inner = margin + "  "
    if isinstance(value, dict) and any(isinstance(item, dict) or _holds_objects(item) for item in value.values()):
        lines = [f"{inner}{json.dumps(key)}: {_laid_out(item, inner)}" for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{margin}}}"
    if _holds_objects(value):
        return "[\n" + ",\n".join(inner + _laid_out(item, inner) for item in value) + f"\n{margin}]"
    return json.dumps(value, ensure_ascii=False)


def _holds_objects(value: Any) -> bool:
    return isinstance(value, list | tuple) and bool(value) and isinstance(value[0], dict)
