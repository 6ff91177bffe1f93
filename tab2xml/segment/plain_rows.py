"""Rows that plainly name attributes or plainly hold values, and need no model."""

from itertools import compress, count
from operator import eq
from typing import NamedTuple

from tab2xml.model.grid import Grid
from tab2xml.segment import markup, traits
from tab2xml.segment.consistency import with_rest
from tab2xml.segment.core import TableBody
from tab2xml.segment.features import Describer
from tab2xml.segment.sample import Sample
from tab2xml.text import tokens

_MOSTLY, _SELDOM = 0.4, 0.25


class Verdict(NamedTuple):
    names_attributes: bool
    finding: str


_OVER_VALUES = Verdict(True, "has words or years over other values")
_UNLIKE_BODY = Verdict(True, "is shaped unlike the rows below")
_LIKE_BODY = Verdict(False, "is like a row of the body")
_MEASURES = Verdict(False, "holds measures")


def of_first_row(sample: Sample, describer: Describer) -> Verdict | None:
    if _names_measures(sample) or _heads_tallies(sample, describer):
        return _OVER_VALUES
    if _is_like_the_second(sample):
        return _LIKE_BODY
    return _UNLIKE_BODY if _is_unlike_the_rest(sample) else None


def of_later_row(sample: Sample, number: int) -> Verdict | None:
    """A row under attribute rows."""
    if _holds_measures(sample, number):
        return _MEASURES
    if _goes_on_naming(sample, number):
        return _OVER_VALUES
    return _LIKE_BODY if _starts_body(sample, number) or _is_like_the_rest(sample, number) else None


def _names_measures(sample: Sample) -> bool:
    """A first row of words or years over numbers or beside an empty corner, or one that numbers its columns."""
    width = sample.width
    if width < 3 or 2 * sum(sample.filled[:width]) <= width:
        return False
    if width > 3 and sample.texts[1:4] == ("1", "2", "3") and not sample.texts[0].isdecimal():
        return sample.texts[width + 1 : width + 4] != sample.texts[1:4]
    if traits.numeric_shares(sample.traits[:width])[0] > 0:
        return False
    if traits.numeric_shares(sample.traits[width:])[0] >= _MOSTLY:
        return True
    if not all(sample.filled[1:width]):
        return False
    if not sample.filled[0] and sample.height > 2 and all(sample.filled[2 * width :: width]):
        return True
    fewest = max(2, 0.6 * (sample.height - 1))
    return any(
        kind == tokens.WORDS and traits.counts(sample.traits[width + place :: width])[traits.NUMERIC] >= fewest
        for place, kind in enumerate(sample.types[:width])
    )


def _is_unlike_the_rest(sample: Sample) -> bool:
    """A wide first row without bare numbers, whose cells are seldom shaped like those below them."""
    found = traits.counts(sample.traits[: sample.width])
    if sample.width < 4 or found[traits.NUMBER] or 2 * found[traits.FILLED] <= sample.width:
        return False
    return 0 <= with_rest(sample, 0).agreement(sample.shapes) <= _SELDOM


def _is_like_the_rest(sample: Sample, number: int) -> bool:
    """Mostly formatted as the rows below it are, and often shaped like them."""
    comparison = with_rest(sample, number)
    return comparison.agreement(sample.shapes) > _SELDOM and comparison.agreement(sample.looks) > 0.5


def _heads_tallies(sample: Sample, describer: Describer) -> bool:
    """Two columns, with a word or a year over numbers whose labels, unlike an infobox's, name no attributes."""
    if sample.width != 2 or sample.height < 4 or sample.types[1] not in (tokens.WORDS, tokens.YEAR):
        return False
    if set(sample.types[3::2]) != {tokens.NUMBER} or traits.counts(sample.traits[::2])[traits.COLON]:
        return False
    return 3 * sum(describer.meanings.scores(sample, slice(2, None, 2))) < sample.height - 1


def _goes_on_naming(sample: Sample, number: int) -> bool:
    """Under an attribute row with an empty corner: years over other values, or a stub head before more attributes."""
    width, start = sample.width, number * sample.width
    if sample.filled[start - width]:
        return False
    own = set(filter(None, sample.types[start + 1 : start + width]))
    if own == {tokens.YEAR}:
        return not traits.numeric_shares(sample.traits[start + width :])[1]
    if own or sample.filled[start + width]:
        return False
    below = set(filter(None, sample.types[start + width + 1 : start + 2 * width]))
    return bool(below) and below <= {tokens.YEAR, tokens.WORDS, tokens.MIXED}


def _is_like_the_second(sample: Sample) -> bool:
    """A first row of numbers or links, with the types and looks of the next."""
    first, second = sample.line(0), sample.line(1)
    if sample.types[first] != sample.types[second] or sample.looks[first] != sample.looks[second]:
        return False
    found = traits.counts(sample.traits[first])
    return found[traits.NUMBER] + found[traits.LINKED] > 0


def _starts_body(sample: Sample, number: int) -> bool:
    """A named row under a complete row of attributes."""
    line = sample.line(number)
    if not all(sample.filled[line.start - sample.width + 1 : line.start + 1]) or markup.leaves_room(sample, number):
        return False
    found = traits.counts(sample.traits[line])
    # Under an empty corner, a row with codes may still be the stub head's.
    numbers = (
        found[traits.NUMERIC] - found[traits.YEAR] if sample.filled[line.start - sample.width] else found[traits.NUMBER]
    )
    is_like_next = sample.types[line] == sample.types[sample.line(number + 1)]
    return is_like_next or numbers > 0 or len({"", *sample.texts[line]}) == 2


def _holds_measures(sample: Sample, number: int) -> bool:
    """A named row with measures beside the name, and no main attribute above it that wants sub-attributes."""
    line = sample.line(number)
    if not sample.filled[line.start] or traits.numeric_shares(sample.traits[line])[0] < _MOSTLY:
        return False
    if tokens.NUMBER not in sample.types[line] and tokens.NUMERIC_FORM not in sample.types[line]:
        return False
    return not markup.leaves_room(sample, number) or sample.types[line][1:] == sample.types[sample.line(number + 1)][1:]


def is_shaped_by_spans(core: TableBody, number: int) -> bool:
    """Whether spans make this an attribute row, given that the rows above it are."""
    grid, sample, row = core.grid, core.sample, core.titles + number
    own = grid.row_anchors(row)
    if not number:
        # A stub head beside a main attribute that the next row divides.
        is_stub_head = own[0] == grid.row_anchors(row + 1)[0] and own[0] != own[-1]
        return is_stub_head and _divides(grid, row + 1) and not _holds_measures(sample, 1)
    above, lowest = grid.row_anchors(row - 1), grid.row_anchors(core.end - 1)
    has_measures = traits.numeric_shares(sample.traits[sample.line(number)])[0] >= _MOSTLY
    if any(map(eq, above, own)) and any(upper == cell != last for upper, cell, last in zip(above, own, lowest)):
        return own[0] == above[0] or not sample.filled[number * sample.width] or not has_measures
    if _is_unit_row(sample, number):
        return True
    has_one_stub_head = not all(sample.filled[(number - 1) * sample.width : (number + 1) * sample.width : sample.width])
    return has_one_stub_head and not has_measures and _divides(grid, row)


def _divides(grid: Grid, row: int) -> bool:
    """Whether the row has two named cells under one cell of the row above."""
    above, own, names, texts = grid.row_anchors(row - 1), grid.row_anchors(row), grid.row(row - 1), grid.row(row)
    for left in compress(count(), map(eq, above, above[1:])):
        if own[left] != own[left + 1] and names[left + 1] and texts[left] and texts[left + 1]:
            return True
    return False


def _is_unit_row(sample: Sample, number: int) -> bool:
    """One cell over the value columns, such as `thousands`, where no later row is like it."""

    def spans_values(start: int) -> bool:
        return (
            sample.filled[start + 1] > sample.filled[start]
            and sample.anchors[start + 1] == sample.anchors[start + sample.width - 1]
        )

    starts = range(number * sample.width, len(sample.texts), sample.width)
    return sample.width > 2 and spans_values(starts[0]) and not any(map(spans_values, starts[1:]))
