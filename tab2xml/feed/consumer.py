"""Delivers a feed's table into its consumer's own schema, as `convert --into` does."""

from collections.abc import Sequence
from dataclasses import replace

from tab2xml.feed.learning import Examples, chooses_table, new_feed
from tab2xml.feed.model import ConsumerSchema, Feed
from tab2xml.feed.reading import reading_options
from tab2xml.feed.settings import FeedSettings
from tab2xml.feed.step import step
from tab2xml.mapping.into.delivery import Delivery, choose, deliver
from tab2xml.mapping.into.fields import MappingError
from tab2xml.mapping.into.learning import pinned
from tab2xml.mapping.into.mapping_file import dump_mapping, load_mapping, restore_mapping
from tab2xml.model.document import Document, Options
from tab2xml.model.errors import InputError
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
    if not chooses_table(options):
        first, *others = choose(analyse(documents[0], options).tables, mapping, rules, chosen=False)[0]
        options = replace(options, table=first.table.index if others else first.table.address)
    feed = new_feed(documents, options, examples, long, settings)
    report = step(feed, documents[-1], (), (), reading_options(feed.reading), settings).report
    if (table := report.data) is None:
        raise InputError(f"{documents[-1].source}: {'; '.join(report.findings)}")
    paths = tuple((own.id, column.path) for own, column in zip(feed.columns, table.columns))
    into = ConsumerSchema(mapping=dump_mapping(pinned(table, mapping, rules)), paths=paths)
    return replace(feed, into=into), into_schema(feed, into, table, rules).report


def into_schema(feed: Feed, into: ConsumerSchema, table: Table, rules: Rules) -> Delivery:
    """Raises `MappingError` rather than leave a record out, which a consumer would take for a removed one."""
    paths = dict(into.paths)
    columns = tuple(
        replace(column, path=paths[own.id], name=" ".join(paths[own.id]))
        if paths.get(own.id, column.path) != column.path
        else column
        for own, column in zip(feed.columns, table.columns)
    )
    delivery = deliver([replace(table, columns=columns)], restore_mapping(into.mapping), rules, chosen=True)
    if delivery.problems and len(delivery.table) < len(without_totals(table)):
        raise MappingError("; ".join(delivery.problems))
    return delivery
