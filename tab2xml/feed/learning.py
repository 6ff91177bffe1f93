"""A feed from a user's choices: first from example pages, and later by accepting a change."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tab2xml.feed.delivery import field_filling
from tab2xml.feed.fields.follow import learn_field
from tab2xml.feed.fields.stalker import FieldExample
from tab2xml.feed.fields.stream import TokenStream
from tab2xml.feed.match.assignment import Link
from tab2xml.feed.match.candidates import CandidateTable, candidates_of, read_whole
from tab2xml.feed.match.locate import locate, rank
from tab2xml.feed.match.trial import Trial
from tab2xml.feed.model import Declared, Feed, ReadOptions, TableMemory
from tab2xml.feed.remember import declared_column, first_memory, key_columns
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.step import next_id, with_table
from tab2xml.feed.storage.feed_file import with_groups_first
from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError, UsageError
from tab2xml.model.table import Context
from tab2xml.page.parse import decode
from tab2xml.pipeline import analyse
from tab2xml.text.words import folded

_TABLE_SHARE = 0.25
Examples = Mapping[str, Sequence[str]]
"""For each field, its text on the first page, on the second, and so on for as many as are known."""


def new_feed(documents: Sequence[Document], options: Options, examples: Examples, settings: FeedSettings) -> Feed:
    feed = Feed(columns=(), reading=ReadOptions.of(options))
    plain = feed.reading.options()
    candidates = candidates_of(documents[0], replace(plain, all=True))
    wanted = _chooses(options) or not examples or _is_mostly_a_table(documents[0], plain, examples)
    chosen = _chosen(documents[0], options) if wanted else None
    if chosen:
        keys = key_columns(chosen.table)
        columns = [declared_column(n + 1, column, key=n in keys) for n, column in enumerate(chosen.table.columns)]
        feed = replace(feed, columns=tuple(columns), table=first_memory(chosen, candidates, settings))
    for document in documents[1:]:
        if feed.table:
            trial, faults, candidates = locate(feed, feed.table, document, plain, settings)
            if trial is None or faults:
                raise InputError(f"{document.source} does not have the first page's table: {'; '.join(faults)}")
            feed = with_new_columns(with_table(feed, trial, candidates, settings), trial)
    return with_fields(feed, documents, plain, examples, settings)


def _chooses(options: Options) -> bool:
    return bool(options.addresses or options.select or options.match)


def _chosen(document: Document, options: Options) -> CandidateTable:
    """The table that the options choose, or the largest of several."""
    if len(options.addresses) > 1:
        raise UsageError("a feed follows one table: give one --table")
    found = [each for each in candidates_of(document, options) if len(each.table)]
    if not found:
        wanted = "no such table with records" if _chooses(options) else "no data table"
        raise InputError(f"{document.source}: {wanted}; `tab2xml inspect` lists the tables, and --table N chooses one")
    best = max(found, key=lambda each: len(each.table) * len(each.table.columns))
    if best.table.part is not None and options.addresses == (str(best.table.index),):
        return next(iter(read_whole(document, options, best.table.index, best.table.kind)), best)
    return best


def _is_mostly_a_table(document: Document, options: Options, examples: Examples) -> bool:
    """Beside fields, the table that a page is about is meant too, but not one in the margin of a product's page."""
    page = analyse(document, options)
    texts = [text for table in page.tables for cells in table.cells for text in cells.texts]
    apart = set(texts).isdisjoint(own[0] for own in examples.values() if own)
    return len(page.tables) == 1 and apart and sum(map(len, texts)) >= _TABLE_SHARE * len(page.text())


def with_fields(
    feed: Feed, documents: Sequence[Document], options: Options, examples: Examples, settings: FeedSettings
) -> Feed:
    """A field that the feed already has keeps its name, type and place."""
    pages = [TokenStream(decode(document, options)) for document in documents] if examples else []
    for name, texts in examples.items():
        labelled = _labelled(name, texts, documents, pages)
        known = next((field for field in feed.fields if feed.names.get(field.id) == name), None)
        others = pages[len(labelled) :]
        field = learn_field(known.id if known else next_id(feed), labelled, others, settings)
        if field is None:
            raise InputError(f"no landmarks lead to the examples of {name!r}: they stand in unlike places")
        feed = replace(feed, fields=(*(each for each in feed.fields if each is not known), field))
        if not known:
            column_type = field_filling(feed, field, Context(), 1, settings).type
            feed = replace(feed, columns=(*feed.columns, Declared(name=name, type=column_type, id=field.id)))
    return feed


def _labelled(
    name: str, texts: Sequence[str], documents: Sequence[Document], pages: Sequence[TokenStream]
) -> list[FieldExample]:
    if not name.strip() or not texts or len(texts) > len(pages):
        raise UsageError(f"--field {name}: give a name, and at most one example for each page, in the pages' order")
    for text, document, page in zip(texts, documents, pages):
        if not page.occurrences(text):
            raise UsageError(
                f"--field {name}: {document.source} does not show {text!r}; copy whole words from the page"
            )
    return [FieldExample(page, text) for text, page in zip(texts, pages)]


def accepted(
    feed: Feed,
    memory: TableMemory,
    document: Document,
    options: Options,
    columns: Mapping[str, str],
    settings: FeedSettings,
) -> Feed:
    """Take the page as right. `columns` maps a feed's column to its header now, or to "" if it is gone."""
    plain = feed.reading.options()
    candidates = candidates_of(document, replace(plain, all=True))
    overrules = options.kind or options.header_rows is not None or options.header_cols is not None
    if _chooses(options) or overrules:
        own = replace(options, table=options.table if _chooses(options) else memory.fingerprint.address)
        trial = Trial.of(feed, memory, _chosen(document, own), settings)
    else:
        trial = _evident(feed, memory, document, plain, candidates, settings)
    for name, header in columns.items():
        _point(feed, trial, name, header)
    for old, (one, other) in trial.assignment.doubts.items():
        if old in trial.delivered:
            choices = f"{trial.header(one)} or {trial.header(other)}"
            raise UsageError(f"{trial.name(old)} could be {choices}: say which with --column NAME=HEADER")
    if not trial.links or not len(trial.table):
        problem = (
            "has none of the feed's columns: pair them with --column NAME=HEADER" if len(trial.table) else "is empty"
        )
        raise UsageError(f"table {trial.table.address} {problem}")
    if missing := list(trial.missing_required()):
        raise UsageError(f"{missing[0]}: pair it with --column NAME=HEADER, or unmark it in the feed file")
    return with_new_columns(with_table(feed, trial, candidates, settings, afresh=list(trial.links)), trial)


def _evident(
    feed: Feed,
    memory: TableMemory,
    document: Document,
    options: Options,
    found: list[CandidateTable],
    settings: FeedSettings,
) -> Trial:
    trial = locate(feed, memory, document, options, settings).trial
    if trial is None:
        ranked = rank(feed, memory, document, options, found, settings)
        nearest = f"; the nearest is {ranked[0][1].table.address}" if ranked else ""
        raise UsageError(f"it is not clear which table is the feed's{nearest}: say which with --table N")
    return Trial.of(feed, memory, trial.candidate, settings)


def _point(feed: Feed, trial: Trial, name: str, header: str) -> None:
    olds = [old for old in trial.delivered if folded(feed.names[trial.memory.columns[old].id]) == folded(name)]
    news = [new for new, column in enumerate(trial.table.columns) if folded(column.name) == folded(header)]
    if not olds:
        raise UsageError(
            f"--column: the feed has no column {name!r}, only {', '.join(map(trial.name, trial.delivered))}"
        )
    if header and not news:
        headers = ", ".join(map(trial.header, range(len(trial.table.columns))))
        raise UsageError(f"--column: table {trial.table.address} has no column {header!r}, only {headers}")
    trial.assignment.doubts.pop(olds[0], None)
    for old in [old for old, link in trial.links.items() if old == olds[0] or link.column in news[:1]]:
        del trial.links[old]
    if news:
        trial.links[olds[0]] = Link(news[0], 1.0, renamed=True)


def with_new_columns(feed: Feed, trial: Trial) -> Feed:
    """Declare the page's columns that were left out, but not those of the first page that the user has removed."""
    on_page = {column.position: column for column in trial.table.columns if column.position is not None}
    added = [
        declared_column(own.id, on_page[own.position])
        for own in feed.tracked.values()
        if own.id not in feed.names and own.learned_at is None and own.position in on_page and own.position is not None
    ]
    columns = list(feed.columns)
    for column in added:
        siblings = [place for place, other in enumerate(columns) if column.under and other.under == column.under]
        columns.insert(siblings[-1] + 1 if siblings else len(columns), column)
    return with_groups_first(replace(feed, columns=tuple(columns)))
