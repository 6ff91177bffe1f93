"""What a program or a person does with a feed: learn, run, accept, and ask for its status, schema or changes."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time
from pathlib import Path
from typing import Any, NamedTuple

from tab2xml.batch.overwriting import write_output
from tab2xml.batch.target import Stream, Target
from tab2xml.feed.accepting import accepted, with_delivery_kept
from tab2xml.feed.addresses import (
    fetch,
    is_url,
    needed_variables,
    remembered_url,
    storable_headers,
    storable_url,
    with_headers,
)
from tab2xml.feed.delivery import for_consumer, output_columns
from tab2xml.feed.deltas import changes_between, history_table
from tab2xml.feed.learning import Examples, new_feed, with_fields
from tab2xml.feed.model import Declared, Feed
from tab2xml.feed.reading import reading_options, stored_options
from tab2xml.feed.report import Report, missing_columns
from tab2xml.feed.running import FeedRun
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.storage.feed_file import load_feed, save_feed
from tab2xml.feed.storage.history import WAIT, HistoryEntry, history_path, locked, read_changes, read_runs
from tab2xml.feed.verify.records import outline_of
from tab2xml.mapping.retype import blank_cells
from tab2xml.model.document import Document, Options
from tab2xml.model.errors import UsageError
from tab2xml.model.table import Table
from tab2xml.output.formats import DEFAULT_OUTPUT, OutputOptions
from tab2xml.output.xml.writer import Style
from tab2xml.page.decode import decode
from tab2xml.settings import load_rules
from tab2xml.sources.readable import Readable, documents
from tab2xml.sources.secrets import without_secrets
from tab2xml.sources.source import Spec

Since = int | date | str | None
"""A run's number, or a date or time. A time without an offset is in UTC."""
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
    variables: tuple[str, ...]
    """The environment variables that a run needs."""


def learn(
    feed: Spec,
    *pages: Readable,
    fields: Fields | None = None,
    long: bool = False,
    into: Spec | None = None,
    force: bool = False,
    **options: Any,
) -> FeedStatus:
    """Create the file `feed` from one page or several. The keywords choose the table and say how pages are read.

    With `long`, headers that are periods become a column, so that a new year is new records. With `into`, an XSD or a
    mapping file, runs deliver documents of that schema.
    """
    path, chosen = Path(feed), Options(**options)
    _check_replaceable(path, force)
    found = _documents(pages, chosen)
    settings = load_rules(chosen.rules).built(FeedSettings.of)
    if into is None:
        learned, findings = new_feed(found, chosen, _examples(fields), long, settings), list[str]()
    else:
        from tab2xml.feed.consumer import new_feed_into

        learned, findings = new_feed_into(into, found, chosen, _examples(fields), long, settings)
    path.parent.mkdir(parents=True, exist_ok=True)
    with locked(path, WAIT) as history:
        _check_replaceable(path, force)
        save_feed(path, _with_address(learned, path, pages, chosen))
        history.release_pages()
        history.drop_changes()
        history.add(found[-1].source, "learned", None, tuple(findings))
    return status(path)


def run(
    feed: Spec,
    page: Readable | None = None,
    out: Spec | None = None,
    *,
    to: str | list[str] | None = None,
    output: OutputOptions = DEFAULT_OUTPUT,
    changes: bool = False,
    no_totals: bool = False,
    http_headers: Mapping[str, str] | Sequence[str] = (),
    report: Spec | None = None,
    wait: float = WAIT,
    stream: Stream | None = None,
) -> Report:
    """Read `page`, or the feed's URL, and deliver it to `out` or `stream`, and as `Report.data`.

    A broken feed is a status, not an exception: nothing is delivered, and nothing is learned.
    """
    path = Path(feed)
    if load_feed(path).into and (changes or output.xsd):
        raise UsageError("this feed delivers into its consumer's schema, which has no place for --changes or --xsd")
    inputs = [path, history_path(path), *([page] if isinstance(page, str | os.PathLike) else [])]
    target = Target.of(out, to, output, inputs=inputs)
    if report is not None:
        Target.of(report, "json", inputs=inputs).check_not_input(os.fspath(report))
        if target.out and Path(report).resolve() == Path(target.out).resolve():
            raise UsageError(f"{report} cannot be both the output and the report")
    with locked(path, wait) as history:
        result = FeedRun(
            path=path,
            feed=load_feed(path),
            page=page,
            history=history,
            target=target,
            stream=stream,
            changes=changes,
            no_totals=no_totals,
            http_headers=http_headers,
        ).perform()
        if report is not None:
            write_output(report, result.to_json(), force=output.force)
    return result


def accept(
    feed: Spec,
    *pages: Readable,
    columns: Mapping[str, str] | None = None,
    fields: Fields | None = None,
    **options: Any,
) -> FeedStatus:
    """Take the page as it now is for right, and add its new columns. The feed's names stay.

    `table` points at the table, `columns` maps a feed's column to its new header, and `fields` gives new examples.
    """
    path = Path(feed)
    load_feed(path)
    with locked(path, WAIT) as history:
        before = load_feed(path)
        given = {name: value for name, value in options.items() if value != getattr(Options(), name)}
        chosen = replace(reading_options(before.reading), **given)
        settings = load_rules(chosen.rules).built(FeedSettings.of)
        read = pages or (remembered_url(before),)
        found = [each for page in read for each in _documents([page], with_headers(before, page, chosen))]
        after = replace(
            _with_address(with_delivery_kept(before), path, pages, chosen),
            reading=stored_options(chosen),
            markup=outline_of(decode(found[0], chosen)),
            fetched=None,
        )
        if after.table:
            after = accepted(after, after.table, found[0], chosen, columns or {}, settings)
        elif not fields:
            raise UsageError("this feed has only fields: give their texts on the page with --field NAME=EXAMPLE")
        after = with_fields(after, found, chosen, _examples(fields), settings)
        findings: list[str] = []
        if after.into and after.names != before.names:
            from tab2xml.feed.consumer import with_accepted_columns

            after, findings = with_accepted_columns(after, after.into, settings)
        save_feed(path, after)
        added = tuple(f"{name!r} is added" for number, name in after.names.items() if number not in before.names)
        history.add(found[0].source, "accepted", None, (*added, *findings))
    return status(path)


def status(feed: Spec) -> FeedStatus:
    """What the feed delivers, what it lacks or leaves out, and every run so far."""
    path = Path(feed)
    own = load_feed(path)
    left_out = (each for each in own.tracked.values() if each.id not in own.names and each.position is not None)
    return FeedStatus(
        own.url and storable_url(own.url, path.stem),
        own.table.fingerprint.address if own.table else None,
        {own.names[column.id]: column for column in own.columns},
        missing_columns(own),
        tuple(" ".join(each.headers[0]) or f"column {each.position}" for each in left_out),
        [entry._replace(source=without_secrets(entry.source)) for entry in read_runs(path)],
        tuple(needed_variables(own.url, own.http_headers)),
    )


def changes(feed: Spec, since: Since = None, *, no_totals: bool = False) -> Table:
    """The records that were added, changed or removed after run `since`, or from that time on, the oldest first.

    Without `since`, all that the history keeps. Reading them changes nothing.
    """
    own = load_feed(Path(feed))
    return for_consumer(own, history_table(own, read_changes(Path(feed), _bound(since))), no_totals)


def atom(feed: Spec, since: Since = None, *, no_totals: bool = False) -> bytes:
    """The same changes as an Atom feed, with an entry for each run."""
    from tab2xml.feed.atom_feed import to_atom

    path = Path(feed)
    own, runs = load_feed(path), read_runs(path)
    started = datetime.fromisoformat(runs[0].time) if runs else datetime.fromtimestamp(0, UTC)
    link = own.url and without_secrets(own.url)
    found = read_changes(path, _bound(since))
    return to_atom(own, found, title=path.stem, link=link, started=started, no_totals=no_totals)


def schema(feed: Spec, *, changes: bool = False, history: bool = False, style: Style = "named") -> bytes:
    """The XSD that the XML of every run is valid against.

    With `changes`, that of a run which writes only changes. With `history`, that of what `changes()` gives.
    """
    from tab2xml.output.xml.xsd import to_xsd

    own = load_feed(Path(feed))
    if own.into and not history:
        raise UsageError("this feed's runs are valid against the schema that `feed learn --into` was given")
    columns = output_columns(own)
    table = Table(columns, tuple(blank_cells(0, column.type) for column in columns))
    if history:
        table = history_table(own, [])
    elif changes:
        table, _ = changes_between(own, None, table)
    return to_xsd(table, style=style)


def _bound(since: Since) -> int | datetime | None:
    if isinstance(since, str):
        try:
            since = int(since) if since.isdecimal() else datetime.fromisoformat(since)
        except ValueError:
            raise UsageError(f"--since takes a run's number or a date such as 2026-03-01, not {since!r}") from None
    if not isinstance(since, date):
        return since
    moment = since if isinstance(since, datetime) else datetime.combine(since, time())
    return moment.replace(tzinfo=moment.tzinfo or UTC)


def _check_replaceable(path: Path, force: bool) -> None:
    if path.exists() and not force:
        raise UsageError(f"{path} exists: `feed accept` changes a feed and keeps its names, and --force replaces it")
    if path.exists() and b'"tab2xml feed"' not in path.read_bytes().replace(b"\0", b""):
        raise UsageError(f"{path} is not a feed file, and would be overwritten: FEED comes before PAGE")


def _documents(pages: Sequence[Readable], options: Options) -> list[Document]:
    if not pages:
        raise UsageError("give at least one page")
    found: list[Document] = []
    for page in pages:
        found += filter(None, [fetch(str(page), options, {})[0]]) if is_url(page) else documents(page, options)
    return found


def _with_address(feed: Feed, path: Path, pages: Sequence[Readable], options: Options) -> Feed:
    """The feed with the URL and the headers given. Several URLs are examples of a template, and none is its own."""
    if len(pages) == 1 and is_url(pages[0]):
        kept = with_headers(feed, pages[0], Options()).http_headers
        feed = replace(feed, url=storable_url(str(pages[0]), path.stem), http_headers=tuple(kept))
    if feed.url and options.http_headers:
        feed = replace(feed, http_headers=storable_headers(options.http_headers, path.stem))
    return feed


def _examples(fields: Fields | None) -> Examples:
    return {name: [texts] if isinstance(texts, str) else texts for name, texts in (fields or {}).items()}
