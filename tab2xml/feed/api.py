"""What a person does with a feed file: create it, accept a change, and ask for its history or its schema."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, Unpack

from tab2xml.feed.delivery import with_change_column
from tab2xml.feed.learning import Examples, accepted, new_feed, with_fields
from tab2xml.feed.model import Declared, Delivered, Feed, ReadOptions
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.storage.feed_file import load_feed, save_feed
from tab2xml.feed.storage.history import WAIT, HistoryEntry, history, locked
from tab2xml.mapping.retype import blank_cells
from tab2xml.model.document import Document, Keywords, Options
from tab2xml.model.errors import UsageError
from tab2xml.model.table import Table
from tab2xml.output.xml.writer import Style
from tab2xml.settings import load_rules
from tab2xml.sources.readable import Readable, documents
from tab2xml.sources.source import WEB_URL, Spec, without_credentials

Fields = Mapping[str, str | Sequence[str]]
"""For each field's name, its text on the first page, or on each of the first pages."""


class FeedStatus(NamedTuple):
    url: str | None
    table: str | None
    """Where the table last was, as `--table` takes it."""
    columns: dict[str, Declared]
    """By their names in relational output."""
    missing: tuple[str, ...]
    """Columns that are delivered empty."""
    left_out: tuple[str, ...]
    """Headers of the page's columns that are not delivered."""
    history: list[HistoryEntry]


def learn(
    feed: Spec, *pages: Readable, fields: Fields | None = None, force: bool = False, **options: Unpack[Keywords]
) -> FeedStatus:
    """Create the file `feed` from one page or several. The keywords choose the table and say how pages are read."""
    path, chosen = Path(feed), Options(**options)
    if not all(isinstance(grid, str) for grid in chosen.grids):
        raise UsageError("a feed file can name the built-in grid strategies, but cannot hold one of your own")
    _check_replaceable(path, force)
    found = _documents(pages, chosen)
    learned = new_feed(found, chosen, _examples(fields), load_rules(chosen.rules).built(FeedSettings.of))
    path.parent.mkdir(parents=True, exist_ok=True)
    with locked(path, WAIT) as journal:
        _check_replaceable(path, force)
        save_feed(path, replace(learned, url=_address(pages)))
        journal.release_pages()
        journal.add(found[-1].source, "learned", None, ())
    return status(path)


def accept(
    feed: Spec,
    *pages: Readable,
    columns: Mapping[str, str] | None = None,
    fields: Fields | None = None,
    **options: Unpack[Keywords],
) -> FeedStatus:
    """Take the page as it now is for right, and add its new columns. The feed's names and types stay.

    `table` points at the table, `columns` maps a feed's column to its new header, and `fields` gives new examples.
    """
    path = Path(feed)
    load_feed(path)
    with locked(path, WAIT) as journal:
        before = load_feed(path)
        stored = before.reading.options()
        given = {name: value for name, value in options.items() if value != getattr(Options(), name)}
        chosen = replace(stored, **given)  # type: ignore[arg-type]
        settings = load_rules(chosen.rules).built(FeedSettings.of)
        found = _documents(pages or (remembered_url(before),), chosen)
        after = replace(before, reading=ReadOptions.of(chosen), url=_address(pages) or before.url, fetched=None)
        if before.delivered is True:
            after = replace(after, delivered=Delivered(table=before.table, fields=before.fields))
        if after.table:
            after = accepted(after, after.table, found[0], chosen, columns or {}, settings)
        elif not fields:
            raise UsageError("this feed has only fields: give their texts on the page with --field NAME=EXAMPLE")
        after = with_fields(after, found, chosen, _examples(fields), settings)
        save_feed(path, after)
        added = tuple(f"{name!r} is added" for number, name in after.names.items() if number not in before.names)
        journal.add(found[0].source, "accepted", None, added)
    return status(path)


def status(feed: Spec) -> FeedStatus:
    """What the feed delivers, what it lacks or leaves out, and every run so far."""
    own = load_feed(Path(feed))
    names = own.names
    gone = {each.id for each in own.tracked.values() if not each.present} | {f.id for f in own.fields if not f.last}
    left_out = (each for each in own.tracked.values() if each.id not in names and each.position is not None)
    return FeedStatus(
        own.url,
        own.table.fingerprint.address if own.table else None,
        {names[column.id]: column for column in own.columns},
        tuple(name for number, name in names.items() if number in gone),
        tuple(" ".join(each.headers[0]) or f"column {each.position}" for each in left_out),
        history(Path(feed), WAIT),
    )


def schema(feed: Spec, *, changes: bool = False, style: Style = "named") -> bytes:
    """The XSD that the XML of every run is valid against; with `changes`, that of a run which writes only changes."""
    from tab2xml.output.xml.xsd import to_xsd

    columns = load_feed(Path(feed)).output_columns()
    if changes:
        columns, _ = with_change_column(columns)
    return to_xsd(Table(columns, tuple(blank_cells(0, column.type) for column in columns)), style=style)


def remembered_url(feed: Feed) -> str:
    if feed.url is None:
        raise UsageError('give a PAGE: this feed was not learned from a URL, and its file has no "url"')
    return feed.url


def _check_replaceable(path: Path, force: bool) -> None:
    if path.exists() and not force:
        raise UsageError(f"{path} exists: `feed accept` changes a feed and keeps its names, and --force replaces it")
    if path.exists() and b'"tab2xml feed"' not in path.read_bytes().replace(b"\0", b""):
        raise UsageError(f"{path} is not a feed file, and would be overwritten: FEED comes before PAGE")


def _documents(pages: Sequence[Readable], options: Options) -> list[Document]:
    if not pages:
        raise UsageError("give at least one page")
    return [each for page in pages for each in documents(page, options)]


def _address(pages: Sequence[Readable]) -> str | None:
    """Several addresses are examples of a template. A password is never written to the file."""
    url = pages[0] if len(pages) == 1 and isinstance(pages[0], str) else ""
    return without_credentials(url) if WEB_URL.match(url) else None


def _examples(fields: Fields | None) -> Examples:
    return {name: [texts] if isinstance(texts, str) else texts for name, texts in (fields or {}).items()}
