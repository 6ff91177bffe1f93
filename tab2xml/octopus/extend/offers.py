"""Finds the lake's columns that could answer a topic for the user's keys."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from tab2xml.mapping.headers import Header, HeaderReader
from tab2xml.model.table import Cells, Column
from tab2xml.octopus.extend.joins import Answer, Joiner
from tab2xml.octopus.extend.topics import Topic
from tab2xml.octopus.input_tables import InputTable
from tab2xml.octopus.store.catalogue import Catalogue, StoredTable
from tab2xml.octopus.store.fts import any_of, phrase

# The search for tables that hold many of the keys asks for this many at a time.
_KEYS_A_QUERY = 50


@dataclass(frozen=True, eq=False)
class Offer:
    """A column of a table that has some of the keys."""

    stored: StoredTable
    column: Column
    header: Header
    cells: Cells
    topic: float
    """From 0 to 1, how well it is about the topic."""
    jaccard: float
    answers: Mapping[int, Answer]
    """By record."""

    def text(self, record: int) -> str:
        return self.cells.texts[self.answers[record].row]


def find_offers(catalogue: Catalogue, given: InputTable, key: int, topic: Topic) -> Iterator[Offer]:
    """Of each table, the columns that are about the topic. If it has none, all its columns, with a score of 0."""
    settings, reader = catalogue.settings["extend"], catalogue.rules.built(HeaderReader)
    joiner = Joiner(given.table, key, catalogue.rules)
    for number in _candidates(catalogue, joiner.search_texts, topic):
        stored = catalogue.stored(number)
        table, scores = stored.table, topic.scores(stored.table)
        is_on_topic = max(scores, default=0) >= settings["min_topic"]
        if number == given.number or not (is_on_topic or joiner.likely_columns(table, settings["min_same"])):
            continue
        if not (join := joiner.join(table)) or not join.rows:
            continue
        scores = scores if is_on_topic else topic.guesses(table, join.column)
        places = [place for place in range(len(scores)) if place != join.column]
        on_topic = {place: scores[place] for place in places if scores[place] >= settings["min_topic"]}
        headers = reader.of_columns(table.columns)
        for place, score in (on_topic or dict.fromkeys(places, 0.0)).items():
            column, header, cells = table.columns[place], headers[place], table.cells[place]
            if answers := joiner.answers(join, header, cells):
                yield Offer(stored, column, header, cells, score, join.jaccard, answers)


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
