"""`extend`: a column on a topic, joined from the lake's tables."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from tab2xml.mapping.likeness import AlignSettings, column_likeness, sketch_of
from tab2xml.model.table import Cells, Column, Table, Value
from tab2xml.octopus.columns import with_columns
from tab2xml.octopus.extend.joins import Joiner
from tab2xml.octopus.extend.topics import Topic
from tab2xml.octopus.input_tables import InputTable
from tab2xml.octopus.store.catalogue import Catalogue, StoredTable
from tab2xml.octopus.store.entries import labels_of
from tab2xml.octopus.store.fts import any_of, phrase
from tab2xml.text.numbers import YEAR
from tab2xml.text.words import search_words

ExtendMethod = Literal["both", "join-test", "multi-join"]
# The search for tables that hold many of the keys asks for this many.
_KEYS_A_QUERY = 50


class Offer(NamedTuple):
    """A column of the lake that is about the topic, in a table that has some of the keys."""

    stored: StoredTable
    column: int
    topic: float
    jaccard: float
    rows: Mapping[int, int]
    """The row that it has for each record."""

    @property
    def attribute(self) -> Column:
        return self.stored.table.columns[self.column]

    @property
    def cells(self) -> Cells:
        return self.stored.table.cells[self.column]


def extend(catalogue: Catalogue, given: InputTable, key: int, topic: str, method: ExtendMethod) -> Table:
    records = given.table.rows
    offers = _best_first(list(_offers(catalogue, given, key, Topic(topic, catalogue))))
    chosen: list[Offer] = []
    if method != "multi-join":
        chosen += [offer for offer in offers if offer.jaccard >= catalogue.settings["extend"]["jaccard"]][:1]
    if method != "join-test":
        covered = set(chosen[0].rows) if chosen else set()
        chosen += _multi_join(catalogue, [each for each in offers if _fits(each, chosen)], covered)
    chosen = [offer for offer in chosen if _fits(offer, chosen)]
    years = [_years_of(offer.stored.table) for offer in chosen]
    picks: list[Offer | None] = []
    for number, record in enumerate(records):
        having = [(offer, own) for offer, own in zip(chosen, years) if number in offer.rows]
        # A record of 2008 is answered from a table of 2008, where there is one.
        of_its_year = (offer for offer, own in having if not own.isdisjoint(record))
        picks.append(next(of_its_year, having[0][0]) if having else None)
    return with_columns(given.table, _added_columns(topic, picks))


def _best_first(offers: Sequence[Offer]) -> list[Offer]:
    """By topic above all, then by how many records they answer, and how many of these another table confirms."""
    answers = [
        [(record, "".join(search_words(offer.cells.texts[row]))) for record, row in offer.rows.items()]
        for offer in offers
    ]
    witnessed = {(offer.stored.id, answer) for offer, own in zip(offers, answers) for answer in own}
    witnesses = Counter(answer for _, answer in witnessed)
    merits = [
        offer.topic**2 * math.pow(len(own), 0.25) * (2 + fmean(witnesses[answer] > 1 for answer in own))
        for offer, own in zip(offers, answers)
    ]
    return [offers[place] for place in sorted(range(len(offers)), key=lambda place: -merits[place])]


def _fits(offer: Offer, chosen: Sequence[Offer]) -> bool:
    """Feet must not fill the gaps among metres, nor billions those among millions."""
    own = offer.attribute
    first = next((each.attribute for each in chosen if each.attribute.unit or each.attribute.scale), own)
    return not (own.unit or own.scale) or (own.unit, own.scale) == (first.unit, first.scale)


def _years_of(table: Table) -> set[str]:
    return set(YEAR.findall(" ".join(labels_of(table))))


def _multi_join(catalogue: Catalogue, offers: Sequence[Offer], covered: set[int]) -> list[Offer]:
    """MultiJoin: each column with those like it is a cluster, and the one that covers most of the open keys wins."""
    settings = catalogue.rules.built(AlignSettings.of)
    sketches = [sketch_of(each.attribute, each.cells, settings) for each in offers]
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


def _offers(catalogue: Catalogue, given: InputTable, key: int, topic: Topic) -> Iterator[Offer]:
    least = catalogue.settings["extend"]["min_topic"]
    joiner = Joiner(given.table, key, catalogue.rules)
    for number in _candidates(catalogue, joiner.search_texts, topic):
        stored = catalogue.stored(number)
        scores = {column: score for column, score in enumerate(topic.scores(stored.table)) if score >= least}
        if scores and number != given.number and (join := joiner.join(stored.table)):
            for column, score in scores.items():
                if column != join.column and (rows := joiner.answers(join, stored.table.cells[column].texts)):
                    yield Offer(stored, column, score, join.jaccard, rows)


def _candidates(catalogue: Catalogue, keys: Iterable[str], topic: Topic) -> list[int]:
    """The tables that the topic finds, those with most of the keys, and those that each key finds with the topic."""
    settings = catalogue.settings["extend"]
    phrases = list(dict.fromkeys(phrase(key) for key in keys if key))
    if not phrases:
        return []
    on_topic = topic.expression
    found = Counter(catalogue.best(on_topic, settings["tables"]))
    found.update(catalogue.best(any_of(phrases[:_KEYS_A_QUERY]), settings["tables"]))
    for key in phrases:
        found.update(catalogue.best(f"{key} AND {on_topic}", settings["tables_a_key"]))
    return [number for number, _ in found.most_common()]


def _added_columns(topic: str, picks: Sequence[Offer | None]) -> list[tuple[Column, Cells]]:
    """The value, its table and its attribute. The values stay typed only if all have one type, unit and scale."""
    texts, ids, attributes = ([""] * len(picks) for _ in range(3))
    values: list[Value] = [None] * len(picks)
    measures = set()
    for record, offer in enumerate(picks):
        if offer:
            column, cells = offer.attribute, offer.cells
            texts[record], values[record] = cells.texts[offer.rows[record]], cells.values[offer.rows[record]]
            ids[record], attributes[record] = offer.stored.id, column.name
            measures.add(Column(topic, type=column.type, unit=column.unit, scale=column.scale))
    column = measures.pop() if len(measures) == 1 else Column(topic)
    return [
        (column, Cells(texts, texts if column.type == "string" else values)),
        (Column(f"{topic}_source"), Cells(ids, ids)),
        (Column(f"{topic}_attribute"), Cells(attributes, attributes)),
    ]
