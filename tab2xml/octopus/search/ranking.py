"""The rankers: from a query's terms to a score for each table that answers it."""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Literal

from tab2xml.octopus.store.catalogue import Catalogue
from tab2xml.octopus.store.entries import LABELS, SearchFields
from tab2xml.octopus.store.fts import Term, any_of, phrase, query_terms, term_expressions

Ranker = Literal["default", "words", "simple", "scp"]
Scores = Mapping[int, float]
# Of the usual length. Without a floor, a mention in a tiny table would outweigh a title.
_SHORTEST = 0.1


def inverse_frequency(having: int, total: int) -> float:
    """BM25's, in the form that stays above 0."""
    return math.log(1 + (max(0, total - having) + 0.5) / (having + 0.5))


def field_rank(catalogue: Catalogue, terms: Sequence[Term], wanted: int) -> Scores:
    """BM25F, from 0 to 1.

    FTS5 dilutes a match by the length of the whole table, which buries a long table with the right title. So it only
    picks the candidates, and here each field is diluted by its own length.
    """
    settings = catalogue.settings["ranking"]
    expressions = term_expressions(terms)
    candidates = catalogue.best(any_of(expressions), max(wanted, settings["candidates"]), settings["weights"])
    lengths = catalogue.lengths(candidates)
    usual = catalogue.usual_lengths()
    places = {field: place for place, field in enumerate(SearchFields._fields)}
    rarities = [inverse_frequency(catalogue.count_tables(each), catalogue.table_count) for each in expressions]
    scores = dict.fromkeys(candidates, 0.0)
    for term, rarity in zip(terms, rarities):
        frequencies: defaultdict[int, float] = defaultdict(float)
        for number, field, count in catalogue.mentions(term.stem, candidates):
            dilution = settings["label_dilution" if field in LABELS else "content_dilution"]
            length = max(_SHORTEST, lengths[number][places[field]] / usual[places[field]])
            frequencies[number] += settings["weights"][field] * count / (1 - dilution + dilution * length)
        share = rarity / sum(rarities)
        for number, frequency in frequencies.items():
            scores[number] += share * frequency / (settings["saturation"] + frequency)
    return scores


def simple_rank(catalogue: Catalogue, terms: Sequence[Term], wanted: int) -> Scores:
    """SimpleRank: pages by their text and their best table's, and each page's tables in the order of the page."""
    expression, limit = any_of(term_expressions(terms)), max(wanted, catalogue.settings["ranking"]["candidates"])
    tables = catalogue.best(expression, limit)
    by_table: defaultdict[int, float] = defaultdict(float)
    for number, page in catalogue.pages_of(tables).items():
        by_table[page] = max(by_table[page], tables[number])
    by_text = catalogue.best_pages(expression, limit)
    return {
        number: by_table.get(page, 0.0) + by_text.get(page, 0.0)
        for page in sorted({*by_table, *by_text})
        for number in catalogue.tables_on(page)
    }


def scp_rank(catalogue: Catalogue, terms: Sequence[Term], wanted: int) -> Scores:
    """SCPRank: the best column's sum of p(q, c)² / (p(q) p(c)) over its first cells, counted in the lake's tables."""
    settings = catalogue.settings["ranking"]
    expressions = term_expressions(terms)
    with_query = catalogue.matching(" AND ".join(expressions)) or catalogue.matching(any_of(expressions))

    @cache
    def scp(cell: str) -> float:
        with_cell = catalogue.matching(phrase(cell))
        return len(with_cell & with_query) ** 2 / (len(with_query) * len(with_cell)) if with_cell else 0.0

    return {
        number: max(
            (sum(map(scp, cells.texts[: settings["scp_rows"]])) for cells in catalogue.stored(number).table.cells),
            default=0.0,
        )
        for number in catalogue.best(any_of(expressions), max(wanted, settings["scp_candidates"]))
    }


RANKERS: Mapping[Ranker, Callable[[Catalogue, Sequence[Term], int], Scores]] = {
    "default": field_rank,
    "words": field_rank,
    "simple": simple_rank,
    "scp": scp_rank,
}


def rank(catalogue: Catalogue, query: str, wanted: int, ranker: Ranker) -> list[tuple[int, float]]:
    """The best tables' numbers and scores. Equal scores keep the order in which the ranker met them."""
    if not (terms := query_terms(query, catalogue.rules)):
        return []
    scores = RANKERS[ranker](catalogue, terms, wanted)
    if ranker == "default" and (model := catalogue.semantics.model()):
        from tab2xml.octopus.search.by_meaning import blended

        tables, limit = catalogue.semantics.vectors(model), max(wanted, catalogue.settings["ranking"]["candidates"])
        scores = blended(scores, model.embed(query), tables, limit, catalogue.settings["meaning"])
    return sorted(scores.items(), key=lambda item: -item[1])[:wanted]
