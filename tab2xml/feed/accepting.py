"""Takes a changed page as right, on the user's word."""

from collections.abc import Mapping
from dataclasses import replace

from tab2xml.feed.cells import is_fraction
from tab2xml.feed.delivery import last_delivered
from tab2xml.feed.learning import chosen_table, with_new_columns
from tab2xml.feed.match.assignment import Link
from tab2xml.feed.match.candidates import candidates_of
from tab2xml.feed.match.locate import locate
from tab2xml.feed.match.trial import Trial
from tab2xml.feed.model import Delivered, Feed, TableMemory
from tab2xml.feed.reading import reading_options
from tab2xml.feed.remember import key_columns
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.step import with_table
from tab2xml.feed.verify.records import repeated_key
from tab2xml.model.document import Document, Options
from tab2xml.model.errors import UsageError
from tab2xml.text.words import folded


def with_delivery_kept(feed: Feed) -> Feed:
    """Set aside what the last run delivered, so that the next run's changes include those of the accepted page."""
    if feed.delivered is not True:
        return feed
    table = feed.table and replace(feed.table, columns=tuple(own for own in feed.table.columns if own.id in feed.names))
    return replace(feed, delivered=Delivered(table=table, fields=feed.fields))


def accepted(
    feed: Feed,
    memory: TableMemory,
    document: Document,
    options: Options,
    columns: Mapping[str, str],
    settings: FeedSettings,
) -> Feed:
    """Take the page as right. `columns` maps a feed's column to its header now, or to "" if it is gone."""
    plain = reading_options(feed.reading)
    candidates = candidates_of(feed, document, replace(plain, all=True))
    overrules = options.kind or options.header_rows is not None or options.header_cols is not None
    if options.chooses or overrules:
        own = replace(options, table=options.table if options.chooses else memory.fingerprint.address)
        trial = Trial.of(feed, memory, chosen_table(feed, document, own), settings)
    else:
        trial = _evident(feed, memory, document, plain, settings)
    for name, header in columns.items():
        _point(trial, name, header)
    for old, (one, other) in trial.assignment.doubts.items():
        if old in trial.delivered:
            choices = f"{trial.header(one)} or {trial.header(other)}"
            raise UsageError(f"{trial.name(old)} could be {choices}: say which with --column NAME=HEADER")
    if not trial.links:
        raise UsageError(
            f"table {trial.table.address} has none of the feed's columns: pair them with --column NAME=HEADER"
        )
    if missing := next(trial.missing_required(keys=False), None):
        raise UsageError(f"{missing}: pair it with --column NAME=HEADER, or unmark it in the feed file")
    after = with_new_columns(with_table(feed, trial, candidates, afresh=True), trial)
    fractional = {
        memory.columns[old].id for old, (_, cells) in trial.columns.items() if any(map(is_fraction, cells.values))
    }
    declared = tuple(
        replace(own, type="decimal") if own.type == "integer" and own.id in fractional else own for own in after.columns
    )
    after = replace(after, columns=declared, may_be_empty=feed.may_be_empty or not len(trial.table))
    return _with_working_key(after, settings)


def _with_working_key(feed: Feed, settings: FeedSettings) -> Feed:
    """If the key no longer tells the records apart, mark the columns that do, if any."""
    table = last_delivered(replace(feed, delivered=True), settings)
    if table is None or repeated_key(feed, table) is None:
        return feed
    # The page's order counts, since a new column that names the records is declared last.
    known = {n: feed.tracked[own.id] for n, own in enumerate(feed.columns) if own.id in feed.tracked}
    places = {n: -1 if own.position is None else own.position for n, own in known.items() if own.present}
    order = sorted(places, key=places.__getitem__)
    columns = tuple(replace(table.columns[n], position=known[n].position) for n in order)
    on_page = replace(table, columns=columns, cells=tuple(table.cells[n] for n in order))
    keys = {order[number] for number in key_columns(on_page)}
    return replace(feed, columns=tuple(replace(own, key=n in keys) for n, own in enumerate(feed.columns)))


def _evident(feed: Feed, memory: TableMemory, document: Document, options: Options, settings: FeedSettings) -> Trial:
    located = locate(feed, memory, document, options, settings)
    if located.trial is None:
        nearest = f"; the nearest is {located.nearest.table.address}" if located.nearest else ""
        raise UsageError(f"it is not clear which table is the feed's{nearest}: say which with --table N")
    return Trial.of(feed, memory, located.trial.candidate, settings)


def _point(trial: Trial, name: str, header: str) -> None:
    olds = [old for old in trial.delivered if folded(trial.plain_name(old)) == folded(name)]
    news = [new for new, column in enumerate(trial.table.columns) if folded(column.name) == folded(header)]
    if not olds:
        raise UsageError(
            f"--column: the feed has no column {name!r}, only {', '.join(map(trial.name, trial.delivered))}"
        )
    if header and not news:
        headers = ", ".join(map(trial.header, range(len(trial.table.columns))))
        raise UsageError(f"--column: table {trial.table.address} has no column {header!r}, only {headers}")
    trial.assignment.take(olds[0], Link(news[0], 1.0, renamed=True, is_given=True) if news else None)
