"""`extend`: chooses among the lake's columns, and adds their values to the user's table."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from statistics import fmean
from typing import Literal

from tab2xml.mapping.likeness import AlignSettings, column_likeness, sketch_of
from tab2xml.model.operations import value_measures, with_scale_applied
from tab2xml.model.table import Cells, Column, Measure, Table, Value
from tab2xml.octopus.columns import listed, with_columns
from tab2xml.octopus.extend.agreement import Agreement, plain_answer
from tab2xml.octopus.extend.names import header_words, years_in
from tab2xml.octopus.extend.offers import Offer, find_offers
from tab2xml.octopus.extend.topics import Topic
from tab2xml.octopus.input_tables import InputTable
from tab2xml.octopus.store.catalogue import Catalogue
from tab2xml.settings import Rules

ExtendMethod = Literal["both", "join-test", "multi-join"]
_RIVALS_LISTED = 6


def extend(
    catalogue: Catalogue, given: InputTable, key: int, topic: str, method: ExtendMethod, warn: Callable[[str], object]
) -> Table:
    found = list(find_offers(catalogue, given, key, Topic(topic, catalogue)))
    offers = _best_first(list(_untied([offer for offer in found if offer.topic], catalogue.rules)))
    candidates: list[Offer] = []
    if method != "multi-join":
        # JoinTest: the best table whose keys overlap enough with the user's.
        candidates += [offer for offer in offers if offer.jaccard >= catalogue.settings["extend"]["jaccard"]][:1]
    if method == "multi-join":
        candidates += _multi_join(catalogue, offers)
    if method == "both":
        candidates += [*offers, *(offer for offer in found if not offer.topic)]
    agreement = Agreement(catalogue.rules)
    chosen: list[Offer] = []
    for offer in dict.fromkeys(candidates):
        if agreement.may_add(offer, chosen):
            chosen.append(offer)
    picks = [_pick(chosen, record) for record in range(len(given.table))]
    if rivals := _rivals(found, list(dict.fromkeys(filter(None, picks)))):
        names = listed([each.column for each in rivals[:_RIVALS_LISTED]]) + ", …" * (len(rivals) > _RIVALS_LISTED)
        warn(f"{topic!r} could be any of {names} in {rivals[0].stored.id}: to choose, give one as the topic")
    return with_columns(given.table, _added_columns(topic, picks))


def _rivals(found: Sequence[Offer], used: Sequence[Offer]) -> list[Offer]:
    """The columns of the leading table that fit the topic equally well, if there are several and one went unused."""
    leader = max(used or found, key=lambda offer: offer.topic, default=None)
    if leader is None or not leader.topic:
        return []
    rivals = [each for each in found if (each.stored.id, each.topic) == (leader.stored.id, leader.topic)]
    return rivals if len(rivals) > 1 and not set(rivals) <= set(used) else []


def _untied(offers: Sequence[Offer], rules: Rules) -> Iterator[Offer]:
    """Of one table's columns that fit equally, the plainest comes first, then the latest period.

    If they are parts of the topic, as "Home goals" and "Away goals" are, none of them is the answer.
    """
    parts = frozenset(rules.section("search")["topics"]["part_words"].split())
    groups: defaultdict[tuple[str, float], list[Offer]] = defaultdict(list)
    for offer in offers:
        groups[offer.stored.id, offer.topic].append(offer)
    for group in groups.values():
        shared = set.intersection(*(header_words(offer.header) for offer in group))
        wholes = [offer for offer in group if parts.isdisjoint(header_words(offer.header) - shared)]
        wholes.sort(key=lambda offer: max(years_in(" ".join(offer.header.period)), default=""), reverse=True)
        yield from sorted(wholes, key=lambda offer: len(offer.header.words))


def _best_first(offers: Sequence[Offer]) -> list[Offer]:
    """By topic and by agreeing with the user's other columns, then by how many answers they have and others share."""
    answers = {offer: [(record, plain_answer(offer, record)) for record in offer.answers] for offer in offers}
    witnessed = {(offer.stored.id, answer) for offer in offers for answer in answers[offer]}
    witnesses = Counter(answer for _, answer in witnessed)

    def merit(offer: Offer) -> float:
        shared = fmean(witnesses[answer] > 1 for answer in answers[offer])
        confirmed = fmean(answer.confirmed > 0 for answer in offer.answers.values())
        return float(offer.topic**4 * (1 + confirmed) * len(offer.answers) ** 0.25 * (2 + shared))

    return sorted(offers, key=merit, reverse=True)


def _multi_join(catalogue: Catalogue, offers: Sequence[Offer]) -> list[Offer]:
    """MultiJoin: each column with those like it is a cluster, and the one that covers most of the keys wins."""
    settings = catalogue.rules.built(AlignSettings.of)
    sketches = {offer: sketch_of(offer.column, offer.cells, settings) for offer in offers}
    clusters: dict[Offer, list[Offer]] = {}
    for offer in offers:
        alike = (
            each
            for each in clusters
            if column_likeness(sketches[each], sketches[offer], settings) >= settings.min_score
        )
        clusters.setdefault(next(alike, offer), []).append(offer)

    def coverage(cluster: Sequence[Offer]) -> float:
        best = {record: offer.topic for offer in reversed(cluster) for record in offer.answers}
        return sum(topic**2 for topic in best.values())

    return max(clusters.values(), key=coverage, default=[])


def _pick(chosen: Sequence[Offer], record: int) -> Offer | None:
    """The first offer that confirms most of the record: one of 2008 is answered from a table of 2008."""
    having = (offer for offer in chosen if record in offer.answers)
    return max(having, key=lambda offer: offer.answers[record].confirmed, default=None)


def _added_columns(topic: str, picks: Sequence[Offer | None]) -> list[tuple[Column, Cells]]:
    """The value, its table and its attribute."""
    ids = [offer.stored.id if offer else "" for offer in picks]
    attributes = [offer.column.name if offer else "" for offer in picks]
    return [
        _value_column(topic, picks),
        (Column(f"{topic}_source"), Cells(ids, ids)),
        (Column(f"{topic}_attribute"), Cells(attributes, attributes)),
    ]


def _value_column(topic: str, picks: Sequence[Offer | None]) -> tuple[Column, Cells]:
    """The values stay typed if their columns have one type. Where their scales differ, each is multiplied in."""
    texts = [offer.text(record) if offer else "" for record, offer in enumerate(picks)]
    sources = {offer: value_measures(offer.column, offer.cells) for offer in dict.fromkeys(picks) if offer}
    types = {offer.column.type for offer in sources}
    types -= {"integer"} if "decimal" in types else set()
    # As text, the numbers would lose their scale.
    types -= {"string"} if any(offer.column.scale for offer in sources) else set()
    if len(types) != 1 or types == {"string"}:
        return Column(topic), Cells(texts, texts)
    values: list[Value] = [None] * len(picks)
    measures = {}
    for record, offer in enumerate(picks):
        if offer:
            value = offer.cells.values[offer.answers[record].row]
            values[record] = Decimal(value) if isinstance(value, int) and "decimal" in types else value
            if not isinstance(value, str | None):
                measures[record] = sources[offer][offer.answers[record].row]
    if not measures:
        return Column(topic), Cells(texts, texts)
    units, scales = {each.unit for each in measures.values()}, {each.scale for each in measures.values()}
    shared = Measure(units.pop() if len(units) == 1 else None, next(iter(scales)) if len(scales) == 1 else None)
    column = Column(topic, type=types.pop(), unit=shared.unit, scale=shared.scale)
    cells = Cells(texts, values, measures={record: own for record, own in measures.items() if own != shared})
    table = Table((column,), (cells,))
    table = with_scale_applied(table) if len(scales) > 1 else table
    return table.columns[0], table.cells[0]
