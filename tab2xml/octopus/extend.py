"""`extend`: a column on a topic, joined from the lake's tables."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple

from tab2xml.align.likeness import AlignSettings, column_likeness, folded, sketch_of
from tab2xml.model.table import Cells, Column, Table, Value
from tab2xml.octopus.catalogue import Catalogue, Stored
from tab2xml.octopus.columns import with_columns
from tab2xml.octopus.given import Given
from tab2xml.octopus.keys import Key, KeyMatcher, key_of, search_text
from tab2xml.octopus.topics import Topic
from tab2xml.octopus.words import YEAR, any_of, phrase
from tab2xml.values.missing import MissingMarks

ExtendMethod = Literal["both", "join-test", "multi-join"]
# The search for tables that hold many of the keys asks for this many.
_KEYS_A_QUERY = 50


class Offer(NamedTuple):
    """A column of the lake that is about the topic, in a table that has some of the keys."""

    stored: Stored
    column: int
    topic: float
    jaccard: float
    rows: Mapping[int, int]
    """The row that it has for each record."""

    @property
    def merit(self) -> float:
        return self.topic**2 * len(self.rows) ** 0.25


def extend(catalogue: Catalogue, given: Given, key: int, topic: str, method: ExtendMethod) -> Table:
    records = given.table.rows
    offers = sorted(_offers(catalogue, given, key, Topic(topic, catalogue)), key=lambda offer: -offer.merit)
    chosen: list[Offer] = []
    if method != "multi-join":
        chosen += [offer for offer in offers if offer.jaccard >= catalogue.settings["extend"]["jaccard"]][:1]
    if method != "join-test":
        covered = set(chosen[0].rows) if chosen else set()
        chosen += _multi_join(catalogue, offers, covered)
    years = [_years_of(offer.stored.table) for offer in chosen]
    picks: list[Offer | None] = []
    for number, record in enumerate(records):
        having = [(offer, own) for offer, own in zip(chosen, years) if number in offer.rows]
        # A record of 2008 is answered from a table of 2008, where there is one.
        of_its_year = (offer for offer, own in having if not own.isdisjoint(record))
        picks.append(next(of_its_year, having[0][0]) if having else None)
    return with_columns(given.table, _added_columns(topic, picks))


def _years_of(table: Table) -> set[str]:
    return set(YEAR.findall(f"{table.context.title} {table.context.heading} {table.caption}"))


def _multi_join(catalogue: Catalogue, offers: Sequence[Offer], covered: set[int]) -> list[Offer]:
    """MultiJoin: each column with those like it is a cluster, and the one that covers most of the open keys wins."""
    settings = catalogue.rules.built(AlignSettings.of)
    sketches = [
        sketch_of(each.stored.table.columns[each.column], each.stored.table.cells[each.column], settings)
        for each in offers
    ]
    clusters: dict[int, list[Offer]] = {}
    for place, offer in enumerate(offers):
        alike = (
            each
            for each in clusters
            if column_likeness(sketches[each], sketches[place], settings) >= settings.min_score
        )
        clusters.setdefault(next(alike, place), []).append(offer)

    def coverage(cluster: Sequence[Offer]) -> float:
        best = {record: offer.topic for offer in reversed(cluster) for record in offer.rows}
        return sum(topic**2 for record, topic in best.items() if record not in covered)

    return max(clusters.values(), key=coverage, default=[])


def _offers(catalogue: Catalogue, given: Given, key: int, topic: Topic) -> Iterator[Offer]:
    settings = catalogue.settings["extend"]
    texts, records = given.table.cells[key].texts, given.table.rows
    keyed = cache(key_of)
    keys = list(map(keyed, texts))
    matcher = KeyMatcher(keys, settings["shortest_fuzzy_key"])
    missing = catalogue.rules.built(MissingMarks)
    for number in _candidates(catalogue, texts, topic):
        if number == given.number:
            continue
        stored = catalogue.stored(number)
        scores = topic.scores(stored.table)
        if max(scores, default=0.0) < settings["min_topic"]:
            continue
        columns = [list(map(keyed, cells.texts)) for cells in stored.table.cells] + _subjects(stored.table)
        joins = list(map(matcher.rows, columns))
        joined = max(range(len(joins)), key=lambda place: len(joins[place]))
        rows = joins[joined]
        jaccard = len(rows) / max(1, len(matcher) + len({cell.plain for cell in columns[joined]}) - len(rows))
        for column, score in enumerate(scores):
            if score >= settings["min_topic"] and column != joined:
                values = stored.table.cells[column].texts
                filled = {plain: [row for row in own if values[row] not in missing] for plain, own in rows.items()}
                found = {
                    record: row
                    for record, own in enumerate(keys)
                    if (row := _row_for(records[record], filled.get(own.plain, ()), stored.table, column)) is not None
                }
                if found:
                    yield Offer(stored, column, score, jaccard, found)


def _candidates(catalogue: Catalogue, keys: Sequence[str], topic: Topic) -> list[int]:
    """The tables that the topic finds, those with most of the keys, and those that each key finds with the topic."""
    settings = catalogue.settings["extend"]
    phrases = list(dict.fromkeys(phrase(search_text(key)) for key in keys if key.strip()))
    if not phrases:
        return []
    on_topic = topic.expression
    found = Counter(catalogue.best(on_topic, settings["tables"]))
    found.update(catalogue.best(any_of(phrases[:_KEYS_A_QUERY]), settings["tables"]))
    for key in phrases:
        found.update(catalogue.best(f"{key} AND {on_topic}", settings["tables_a_key"]))
    return [number for number, _ in found.most_common()]


def _subjects(table: Table) -> list[list[Key]]:
    """An infobox has its key in its caption, or in its page's heading or title."""
    labels = (table.caption, table.context.heading, table.context.title)
    return [[key_of(label)] for label in labels] if len(table) == 1 else []


def _row_for(record: Sequence[str], rows: Sequence[int], table: Table, column: int) -> int | None:
    """Of several rows for a key, those that share most cells with the record. If they disagree, none."""
    if len(rows) > 1:
        known = set(map(folded, record)) - {""}
        shared = [len(known.intersection(folded(cells.texts[row]) for cells in table.cells)) for row in rows]
        most = max(shared)
        rows = [row for row, count in zip(rows, shared) if count == most]
    return rows[0] if len({folded(table.cells[column].texts[row]) for row in rows}) == 1 else None


def _added_columns(topic: str, picks: Sequence[Offer | None]) -> list[tuple[Column, Cells]]:
    """The value, its table and its attribute. The values stay typed only if all have one type, unit and scale."""
    texts, ids, attributes = ([""] * len(picks) for _ in range(3))
    values: list[Value] = [None] * len(picks)
    measures = set()
    for record, offer in enumerate(picks):
        if offer:
            column, cells = offer.stored.table.columns[offer.column], offer.stored.table.cells[offer.column]
            texts[record], values[record] = cells.texts[offer.rows[record]], cells.values[offer.rows[record]]
            ids[record], attributes[record] = offer.stored.id, column.name
            measures.add(Column(topic, type=column.type, unit=column.unit, scale=column.scale))
    column = measures.pop() if len(measures) == 1 else Column(topic)
    return [
        (column, Cells(texts, texts if column.type == "string" else values)),
        (Column(f"{topic}_source"), Cells(ids, ids)),
        (Column(f"{topic}_attribute"), Cells(attributes, attributes)),
    ]
