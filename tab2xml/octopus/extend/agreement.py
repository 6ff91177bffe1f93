"""Whether one column may fill the gaps that others leave."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from statistics import median

from tab2xml.mapping.matcher import HeaderMatcher
from tab2xml.model.operations import value_measures
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import NUMBERS
from tab2xml.octopus.extend.names import mostly
from tab2xml.octopus.extend.offers import Offer
from tab2xml.settings import Rules
from tab2xml.text.words import words

# A figure may follow a sign, a currency code or a month.
_FIGURE = lazy_pattern(r"\W*(?:[A-Z]{2,3}\W+)?\d|\w+\.? \d\d?\w*, \d{4}")


def plain_answer(offer: Offer, record: int) -> str:
    return "".join(words(offer.text(record)))


class Agreement:
    def __init__(self, rules: Rules) -> None:
        self._settings: Mapping[str, float] = rules.section("search")["extend"]
        self._matcher = rules.built(HeaderMatcher)

    def may_add(self, offer: Offer, chosen: Sequence[Offer]) -> bool:
        """It must measure as the chosen columns do, and either say the topic about as well or have their values."""
        if not chosen:
            return offer.topic > 0
        if any(self._measures_differ(offer, each) for each in chosen):
            return False
        if self._has_the_same_values(offer, chosen):
            return True
        if offer.topic < self._settings["gap_topic"] * chosen[0].topic or _are_figures(offer) != _are_figures(
            chosen[0]
        ):
            return False
        # Two columns of one table are two things, unless they are for different periods.
        siblings = [each for each in chosen if each.stored.id == offer.stored.id]
        return all(each.header.period != offer.header.period for each in siblings) and not self._is_refuted(
            offer, chosen
        )

    def _measures_differ(self, one: Offer, other: Offer) -> bool:
        """Feet must not fill the gaps among metres, a share those among counts, nor billions those among millions."""
        ours, theirs = self._units(one), self._units(other)
        if ours.isdisjoint(theirs) and ((ours and theirs) or "%" in ours | theirs):
            return True
        return (one.header.scale or 1) != (other.header.scale or 1)

    def _units(self, offer: Offer) -> frozenset[str]:
        own = {each.unit for each in offer.cells.measures.values() if each.unit}
        return offer.header.units.union(*map(self._matcher.reader.units, own))

    def _has_the_same_values(self, offer: Offer, chosen: Sequence[Offer]) -> bool:
        """A column is the same attribute, whatever it is called, if it agrees with the others where both answer."""
        pairs = [(each, record) for record in offer.answers if (each := _first_with(chosen, record))]
        same = [text for each, record in pairs if (text := plain_answer(offer, record)) == plain_answer(each, record)]
        return len(set(same)) >= self._settings["min_same"] and len(same) >= self._settings["same_share"] * len(pairs)

    def _is_refuted(self, offer: Offer, chosen: Sequence[Offer]) -> bool:
        """Whether its numbers show that it is about other things, or in a unit or scale that it does not state."""
        ours = _amounts(offer)
        theirs = {record: amount for each in reversed(chosen) for record, amount in _amounts(each).items()}
        if not (ours and theirs):
            return False
        if shared := ours.keys() & theirs.keys():
            return median(_ratio(ours[record], theirs[record]) for record in shared) > self._settings["max_ratio"]
        return _ratio(median(ours.values()), median(theirs.values())) > self._settings["max_unshared_ratio"]


def _first_with(offers: Sequence[Offer], record: int) -> Offer | None:
    return next((offer for offer in offers if record in offer.answers), None)


def _are_figures(offer: Offer) -> bool:
    """Whether its values are numbers or dates: "$4,200" fills no gap beside "Low income"."""
    values = (offer.cells.values[answer.row] for answer in offer.answers.values())
    return mostly(not isinstance(value, str) or _FIGURE.match(value) for value in values)


def _amounts(offer: Offer) -> dict[int, float]:
    """Its numbers by record, with their scales multiplied in."""
    measures = value_measures(offer.column, offer.cells)
    return {
        record: abs(float(Decimal(value))) * (measures[answer.row].scale or 1)
        for record, answer in offer.answers.items()
        if isinstance(value := offer.cells.values[answer.row], NUMBERS)
    }


def _ratio(one: float, other: float) -> float:
    return max(one, other) / min(one, other) if one and other else 1.0 if one == other else float("inf")
