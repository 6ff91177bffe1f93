"""Consistency: how far the cells of one line agree with those of the lines after it."""

from itertools import compress
from operator import eq

from tab2xml.segment.features.sample import Sample
from tab2xml.segment.features.traits import FILLED, counts

NOT_MEASURED = -1.0
Features = dict[str, float]
"""By name. Trained weights refer to these names, so a feature keeps its name and its meaning."""


class Comparison:
    """Compares a run of cells with the cells at the same places in a longer run."""

    __slots__ = ("_both_empty", "_both_filled", "_others", "_own", "_times")

    def __init__(self, sample: Sample, own: slice, others: slice) -> None:
        line, beyond = sample.filled[own], sample.filled[others]
        self._own, self._others = own, others
        self._times = times = len(beyond) // (len(line) or 1)
        self._both_filled: int = sum(compress(beyond, line * times))
        self._both_empty = 0 if all(line) else len(beyond) - times * sum(line) - sum(beyond) + self._both_filled

    def agreement(self, array: tuple[object, ...]) -> float:
        """The share of pairs of non-empty cells that are equal in `array`."""
        if not self._both_filled:
            return NOT_MEASURED
        equal: int = sum(map(eq, array[self._own] * self._times, array[self._others]))
        return (equal - self._both_empty) / self._both_filled


def with_rest(sample: Sample, number: int) -> Comparison:
    """A line against all the lines beyond it."""
    end = (number + 1) * sample.width
    return Comparison(sample, slice(end - sample.width, end), slice(end, None))


class Boundary:
    """The place after a line: the line, the next one and all the rest, with their trait counts."""

    __slots__ = (
        *("sample", "line", "next", "rest", "with_rest", "with_next", "next_with_rest"),
        *("in_line", "in_next", "in_rest", "in_first", "line_size", "next_size", "rest_size"),
    )

    def __init__(self, sample: Sample, number: int) -> None:
        self.sample = sample
        width = sample.width
        start = (number + 1) * width
        self.line, self.next, self.rest = slice(start - width, start), slice(start, start + width), slice(start, None)
        self.with_rest = with_rest(sample, number)
        self.with_next = Comparison(sample, self.line, self.next)
        self.next_with_rest = with_rest(sample, number + 1)
        traits = sample.traits
        self.in_line, self.in_next = counts(traits[self.line]), counts(traits[self.next])
        self.in_rest, self.in_first = counts(traits[start:]), counts(traits[start::width])
        self.line_size = self.in_line[FILLED] or 1
        self.next_size = self.in_next[FILLED] or 1
        self.rest_size = self.in_rest[FILLED] or 1


class Overview:
    """A whole sample: its trait counts, and each cell set against its neighbour below and to the right."""

    __slots__ = ("across", "down", "in_all", "in_left", "in_top", "sample", "top_with_rest")

    def __init__(self, sample: Sample) -> None:
        self.sample = sample
        width, traits = sample.width, sample.traits
        first = width * (sample.height > 2)
        self.down = Comparison(sample, slice(first, -width), slice(first + width, None))
        self.across = Comparison(sample, slice(first, -1), slice(first + 1, None))
        self.top_with_rest = with_rest(sample, 0)
        self.in_all, self.in_top, self.in_left = counts(traits), counts(traits[:width]), counts(traits[::width])
