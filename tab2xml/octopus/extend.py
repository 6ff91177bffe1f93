"""`extend`: a column on a topic, joined from the lake's tables."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from tab2xml.align.likeness import AlignSettings, column_likeness, folded, sketch_of
from tab2xml.model.table import Cells, Column, Table, Value
from tab2xml.octopus.catalogue import Catalogue, Stored
from tab2xml.octopus.columns import with_columns
from tab2xml.octopus.entries import labels_of
from tab2xml.octopus.given import Given
from tab2xml.octopus.keys import KeyMatcher, Keys
from tab2xml.octopus.topics import Topic
from tab2xml.octopus.words import YEAR, any_of, phrase, words_of
from tab2xml.output.key import key_column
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
    def attribute(self) -> Column:
        return self.stored.table.columns[self.column]

    @property
    def cells(self) -> Cells:
        return self.stored.table.cells[self.column]


class _Record(NamedTuple):
    number: int
    cells: set[str]
    """Those beside its key."""


def extend(catalogue: Catalogue, given: Given, key: int, topic: str, method: ExtendMethod) -> Table:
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
        [(record, "".join(words_of(offer.cells.texts[row]))) for record, row in offer.rows.items()] for offer in offers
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


def _offers(catalogue: Catalogue, given: Given, key: int, topic: Topic) -> Iterator[Offer]:
    settings = catalogue.settings["extend"]
    texts = given.table.cells[key].texts
    keys = Keys(catalogue.rules)
    matcher = KeyMatcher(map(keys.of, texts), keys.shortest_fuzzy)
    records: dict[str, list[_Record]] = {}
    for number, row in enumerate(given.table.rows):
        records.setdefault(keys.of(row[key]).plain, []).append(
            _Record(number, set(map(folded, row)) - {folded(row[key]), ""})
        )
    for number in _candidates(catalogue, map(keys.search_text, texts), topic):
        stored = catalogue.stored(number)
        scores = topic.scores(stored.table)
        if number == given.number or max(scores, default=0.0) < settings["min_topic"]:
            continue
        columns = [list(map(keys.of, texts)) for texts in _naming_columns(stored.table)]
        joins = list(map(matcher.rows, columns))
        joined = max(range(len(joins)), key=lambda place: len(joins[place]))
        rows, cells = joins[joined], columns[joined]
        # One cell outside a table's key column is a coincidence, as of the mountain Dom with a country's code.
        if len(rows) == 1 < len(matcher) and len(stored.table) > 1 and joined != key_column(stored.table):
            continue
        jaccard = len(rows) / max(1, len(matcher) + len({cell.plain for cell in cells}) - len(rows))
        for column, score in enumerate(scores):
            if score >= settings["min_topic"] and column != joined:
                values = stored.table.cells[column].texts
                found = {}
                for plain, own in rows.items():
                    exact = {row: cells[row].plain == plain for row in own}
                    for record in records[plain]:
                        row = _row_for(record, exact, stored.table, values)
                        if row is not None and values[row] not in catalogue.rules.built(MissingMarks):
                            found[record.number] = row
                if found:
                    yield Offer(stored, column, score, jaccard, found)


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


def _naming_columns(table: Table) -> list[Sequence[str]]:
    """Its columns, then what may name the one record of an infobox: its caption, its page's heading or title."""
    return [*(cells.texts for cells in table.cells), *([label] for label in labels_of(table) if len(table) == 1)]


def _row_for(record: _Record, exact: Mapping[int, bool], table: Table, values: Sequence[str]) -> int | None:
    """Of a key's rows, those that share most cells with the record, then the exact ones. If they disagree, none."""
    fits = {
        row: (
            len(record.cells.intersection(folded(cells.texts[row]) for cells in table.cells)) if record.cells else 0,
            is_exact,
        )
        for row, is_exact in exact.items()
    }
    best = max(fits.values())
    rows = [row for row, fit in fits.items() if fit == best and values[row]]
    return rows[0] if len({folded(values[row]) for row in rows}) == 1 else None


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
