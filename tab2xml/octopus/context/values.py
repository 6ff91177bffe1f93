"""`context`: what a table's page says about all its records, and the table does not."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import Literal

from tab2xml.model.operations import key_column
from tab2xml.model.table import Cells, Column, Table
from tab2xml.octopus.columns import with_columns
from tab2xml.octopus.context.phrases import SEASON, Phrases
from tab2xml.octopus.input_tables import InputTable
from tab2xml.octopus.search.ranking import inverse_frequency
from tab2xml.octopus.store.catalogue import Catalogue
from tab2xml.octopus.store.entries import labels_of
from tab2xml.octopus.store.fts import any_of, phrase
from tab2xml.text.words import folded, search_words
from tab2xml.values.column import Hints, type_columns

ContextMethod = Literal["hybrid", "significant-terms", "rvp"]
ValueKey = tuple[str, ...]
# Only the most mentioned values are looked up in the lake.
_LOOKED_UP = 60
_TELLING = 10


def context_values(catalogue: Catalogue, given: InputTable, k: int, method: ContextMethod) -> list[str]:
    phrases = catalogue.rules.built(Phrases)
    is_absent = _absence_test(given.table, phrases)
    significant = _significant_terms(catalogue, given, phrases, is_absent)
    if method == "significant-terms":
        return list(islice(_unrepeated(significant, phrases), k))
    related = list(filter(is_absent, _related_values(catalogue, given, significant[:_TELLING], phrases)))
    values = related if method == "rvp" else filter(None, chain.from_iterable(zip_longest(significant, related)))
    return list(islice(_unrepeated(values, phrases), k))


def with_context(catalogue: Catalogue, table: Table, values: Sequence[str]) -> Table:
    """A column for each value, named by its kind, so that the columns of like tables line up."""
    is_date = catalogue.rules.built(Phrases).date.fullmatch
    names = [
        "context_year" if SEASON.fullmatch(value) else "context_date" if is_date(value) else "context"
        for value in values
    ]
    added = []
    for name, value in zip(names, values):
        [typed] = type_columns([[value]], [Hints(language=table.context.language)], catalogue.rules)
        if name == "context":
            typed.type, typed.values = "string", [value]
        added.append((Column(name, type=typed.type), Cells([value] * len(table), [*typed.values] * len(table))))
    return with_columns(table, added)


def _absence_test(table: Table, phrases: Phrases) -> Callable[[str], bool]:
    attributes = [" ".join(column.path) for column in table.columns]
    texts = dict.fromkeys(chain(attributes, *(cells.texts for cells in table.cells)))
    whole = f" {' | '.join(' '.join(search_words(text)) for text in texts)} "
    attribute_stems = set(chain.from_iterable(map(phrases.stems, attributes)))
    return lambda value: (
        f" {' '.join(search_words(value))} " not in whole and not attribute_stems.issuperset(phrases.stems(value))
    )


def _significant_terms(
    catalogue: Catalogue, given: InputTable, phrases: Phrases, is_absent: Callable[[str], bool]
) -> list[str]:
    """SignificantTerms: the page's whole values by tf-idf, then its single words."""
    context = given.table.context
    labels = {"caption": given.table.caption, "heading": context.heading, "title": context.title}
    # The text before a table runs into its heading, which would make one name of both.
    before = context.before.replace(context.heading, "\n") if context.heading else context.before
    prose = {"before": before, "after": context.after, "page": given.page_text}
    values = {place: phrases.in_label(text) for place, text in labels.items()}
    values |= {place: phrases.in_prose(text) for place, text in prose.items()}
    terms = {place: phrases.terms(text) for place, text in (labels | prose).items()}
    return [value for mentions in (values, terms) for value in _by_tf_idf(catalogue, mentions, phrases, is_absent)]


def _by_tf_idf(
    catalogue: Catalogue, mentions: dict[str, Iterator[str]], phrases: Phrases, is_absent: Callable[[str], bool]
) -> list[str]:
    weights = catalogue.settings["context"]["weights"]
    spellings: dict[ValueKey, str] = {}
    frequencies: defaultdict[ValueKey, float] = defaultdict(float)
    for place, values in mentions.items():
        counts: Counter[ValueKey] = Counter()
        for value in values:
            stems = phrases.stems(value)
            spellings.setdefault(stems, value)
            counts[stems] += 1
        for stems, count in counts.items():
            frequencies[stems] += weights[place] * (1 + math.log(count))
    frequent = sorted(filter(None, frequencies), key=lambda stems: -frequencies[stems])
    absent = islice((stems for stems in frequent if is_absent(spellings[stems])), _LOOKED_UP)

    def tf_idf(stems: ValueKey) -> float:
        pages = max(1, catalogue.count_pages(phrase(spellings[stems])))
        return frequencies[stems] * inverse_frequency(pages, catalogue.page_count)

    return [spellings[stems] for stems in sorted(absent, key=lambda stems: -tf_idf(stems))]


def _related_values(catalogue: Catalogue, given: InputTable, significant: Sequence[str], phrases: Phrases) -> list[str]:
    """RVP: what other pages' tables say of most of these rows, in their cells or in their titles."""
    settings, table = catalogue.settings["context"], given.table
    key = key_column(table)
    if key is None or not significant:
        return []
    rows = [row for row in zip(*(cells.texts[: settings["rvp_rows"]] for cells in table.cells)) if row[key]]
    on_topic = any_of(map(phrase, significant))
    own_page = set(given.page_tables)
    votes: Counter[str] = Counter()
    for row in rows:
        others = [text for place, text in enumerate(row) if text and place != key]
        query = " AND ".join([phrase(row[key]), on_topic, *([any_of(map(phrase, others))] if others else [])])
        found = [each for each in catalogue.best(query, settings["rvp_tables"] + len(own_page)) if each not in own_page]
        partners = (catalogue.stored(number).table for number in found[: settings["rvp_tables"]])
        said = (_said_of(row[key], others, partner, phrases) for partner in partners)
        votes.update(list(dict.fromkeys(chain.from_iterable(said))))
    return [value for value, count in votes.most_common() if count > max(1, len(rows) / 2)]


def _said_of(key: str, others: Sequence[str], partner: Table, phrases: Phrases) -> Iterator[str]:
    """A partner holds a row if one of its own has the key and most of the other cells."""
    key, wanted = folded(key), set(map(folded, others))
    for row in zip(*(cells.texts for cells in partner.cells)):
        cells = set(map(folded, row))
        if key in cells and (not wanted or 2 * len(wanted & cells) > len(wanted)):
            yield from (text for text in row if phrases.date.fullmatch(text) or any(map(str.isalpha, text)))
            for label in labels_of(partner):
                yield from phrases.in_label(label)


def _unrepeated(values: Iterable[str], phrases: Phrases) -> Iterator[str]:
    """Without the values that are a part of an earlier one, or hold it."""
    taken: list[set[str]] = []
    for value in values:
        stems = set(phrases.stems(value))
        if not any(stems <= earlier or earlier <= stems for earlier in taken):
            taken.append(stems)
            yield value
