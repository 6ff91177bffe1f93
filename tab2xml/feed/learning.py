"""A feed from a user's choices: first from example pages, and later by accepting a change."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tab2xml.feed.cells import restored
from tab2xml.feed.delivery import field_filling
from tab2xml.feed.fields.follow import learn_field
from tab2xml.feed.fields.stalker import FieldExample
from tab2xml.feed.fields.stream import TokenStream
from tab2xml.feed.match.candidates import CandidateTable, candidates_of
from tab2xml.feed.match.locate import locate
from tab2xml.feed.match.trial import Trial
from tab2xml.feed.model import Declared, Feed
from tab2xml.feed.reading import reading_options, stored_options
from tab2xml.feed.remember import declared_column, first_memory, key_columns
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.step import next_id, with_table
from tab2xml.feed.storage.feed_file import with_groups_first
from tab2xml.feed.verify.records import outline_of
from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError, UsageError
from tab2xml.model.table import Context
from tab2xml.output.measures import needs_unit_column
from tab2xml.page.decode import decode
from tab2xml.pipeline import analyse

_TABLE_SHARE = 0.25
Examples = Mapping[str, Sequence[str]]
"""For each field, its text on the first page, on the second, and so on for as many as are known."""


def new_feed(
    documents: Sequence[Document], options: Options, examples: Examples, long: bool, settings: FeedSettings
) -> Feed:
    markup = outline_of(decode(documents[-1], options))
    feed = Feed(columns=(), long=long, reading=stored_options(options), markup=markup)
    plain = reading_options(feed.reading)
    candidates = candidates_of(feed, documents[0], replace(plain, all=True))
    wanted = options.chooses or not examples or _is_mostly_a_table(documents[0], plain, examples)
    chosen = chosen_table(feed, documents[0], options) if wanted else None
    if long and not (chosen and any(column.name == "Period" for column in chosen.table.columns)):
        raise UsageError("--long needs a table with periods, such as years, in its headers")
    if chosen:
        keys = key_columns(chosen.table)
        columns = [declared_column(n + 1, column, key=n in keys) for n, column in enumerate(chosen.table.columns)]
        feed = replace(feed, columns=tuple(columns), table=first_memory(chosen, candidates, settings))
        feed = _with_unit_columns(feed, columns)
    for document in documents[1:]:
        if feed.table:
            trial, faults, others, _ = locate(feed, feed.table, document, plain, settings)
            if trial is None or faults:
                raise InputError(f"{document.source} does not have the first page's table: {'; '.join(faults)}")
            feed = with_new_columns(with_table(feed, trial, others), trial)
    return with_fields(feed, documents, plain, examples, settings)


def chosen_table(feed: Feed, document: Document, options: Options) -> CandidateTable:
    """The table that the options choose, or the largest of several."""
    if len(options.addresses) > 1:
        raise UsageError("a feed follows one table: give one --table")
    found = [each for each in candidates_of(feed, document, options) if len(each.table) or feed.table]
    if not found:
        wanted = "no such table with records" if options.chooses else "no data table"
        raise InputError(f"{document.source}: {wanted}; `tab2xml inspect` lists the tables, and --table N chooses one")
    best = max(found, key=lambda each: len(each.table) * len(each.table.columns))
    if best.table.part is not None and options.addresses == (str(best.table.index),):
        return next(iter(candidates_of(feed, document, replace(options, kind=best.table.kind))), best)
    return best


def _is_mostly_a_table(document: Document, options: Options, examples: Examples) -> bool:
    """Whether one table is most of the page. A user who gives only fields then wants that table as well."""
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
            column_type = field_filling(feed, field, Context(), 1, settings).column.type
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
    return _with_unit_columns(with_groups_first(replace(feed, columns=tuple(columns))), added)


def _with_unit_columns(feed: Feed, added: Sequence[Declared]) -> Feed:
    """Settle for good which of these columns have their unit in a column of its own."""
    fillings = {own.id: restored(feed.tracked[own.id].last) for own in added if feed.tracked[own.id].last.unit}
    needing = [
        n for n, (column, cells) in fillings.items() if needs_unit_column(replace(column, name=feed.names[n]), cells)
    ]
    return replace(feed, unit_columns=(*feed.unit_columns, *needing))
