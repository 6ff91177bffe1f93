"""Delivers a feed's table into its consumer's own schema, as `convert --into` does."""

from collections.abc import Sequence
from dataclasses import replace

from tab2xml.feed.delivery import last_delivered
from tab2xml.feed.learning import Examples, new_feed
from tab2xml.feed.model import ConsumerSchema, Feed
from tab2xml.feed.reading import reading_options
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.step import step
from tab2xml.mapping.into.delivery import Delivery, choose, deliver
from tab2xml.mapping.into.fields import MappingError, SchemaMapping
from tab2xml.mapping.into.learning import pinned
from tab2xml.mapping.into.mapping_file import dump_mapping, load_mapping, restore_mapping
from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError
from tab2xml.model.names import unique_names
from tab2xml.model.operations import without_totals
from tab2xml.model.table import Table
from tab2xml.pipeline import analyse
from tab2xml.settings import Rules
from tab2xml.sources.source import Spec


def new_feed_into(
    target: Spec,
    documents: Sequence[Document],
    options: Options,
    examples: Examples,
    long: bool,
    settings: FeedSettings,
) -> tuple[Feed, list[str]]:
    """A feed of the table that fits `target` best, and lines that say which of its columns fills which element."""
    mapping, rules = load_mapping(target), settings.rules
    if not options.chooses:
        first, *others = choose(analyse(documents[0], options).tables, mapping, rules, chosen=False)[0]
        options = replace(options, table=first.table.index if others else first.table.address)
    feed = new_feed(documents, options, examples, long, settings)
    report = step(feed, documents[-1], (), (), reading_options(feed.reading), settings).report
    if (table := report.data) is None:
        raise InputError(f"{documents[-1].source}: {'; '.join(report.findings)}")
    return _tied(feed, table, mapping, rules)


def with_accepted_columns(feed: Feed, into: ConsumerSchema, settings: FeedSettings) -> tuple[Feed, list[str]]:
    """Let the columns that were just accepted fill the elements that no column has filled so far."""
    mapping = restore_mapping(into.mapping)
    fields = [
        replace(each, origin=replace(each.origin, headers=None)) if each.name in into.unfilled else each
        for each in mapping.fields
    ]
    table = last_delivered(replace(feed, delivered=True), settings)
    if table is None or not len(table):
        return feed, []
    return _tied(feed, _as_mapped(feed, into, table), replace(mapping, fields=tuple(fields)), settings.rules)


def _tied(feed: Feed, table: Table, mapping: SchemaMapping, rules: Rules) -> tuple[Feed, list[str]]:
    """Tie each element to its column for good. The feed stops following the columns that the schema has no use for."""
    tied = pinned(table, mapping, rules)
    into = ConsumerSchema(
        mapping=dump_mapping(tied),
        paths=tuple((own.id, column.path) for own, column in zip(feed.columns, table.columns)),
        unfilled=tuple(
            old.name for old, new in zip(mapping.fields, tied.fields) if old.origin.is_open and new.origin.headers == ()
        ),
    )
    unused = set(choose([table], tied, rules, chosen=True)[0][0].left_over)
    used = tuple(own for own, column in zip(feed.columns, table.columns) if own.key or column.name not in unused)
    return replace(feed, columns=used, into=into), into_schema(feed, into, table, rules).report


def _as_mapped(feed: Feed, into: ConsumerSchema, table: Table) -> Table:
    """The table under the names that the mapping knows, which the user may since have changed."""
    known = dict(into.paths)
    paths = [known.get(own.id, column.path) for own, column in zip(feed.columns, table.columns)]
    names = unique_names(map(" ".join, paths))
    return replace(
        table, columns=tuple(replace(c, path=path, name=name) for c, path, name in zip(table.columns, paths, names))
    )


def into_schema(feed: Feed, into: ConsumerSchema, table: Table, rules: Rules) -> Delivery:
    """Raises `MappingError` rather than leave a record out, which a consumer would take for a removed one."""
    delivery = deliver([_as_mapped(feed, into, table)], restore_mapping(into.mapping), rules, chosen=True)
    if delivery.problems and len(delivery.table) < len(without_totals(table)):
        raise MappingError("; ".join(delivery.problems))
    return delivery
