"""The template of some pages (Lerman, Minton and Knoblock): the runs of tokens that each has exactly once."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tab2xml.feed.fields.stream import TokenSpan, TokenStream


class Template(NamedTuple):
    """The template's runs on one page, in that page's order."""

    spans: list[TokenSpan]
    numbers: list[int]
    """What identifies each run on every page."""

    def slot(self, place: int) -> int:
        """The last run that starts at or before `place`."""
        after = bisect_right(self.spans, place, key=lambda span: span.start)
        return self.numbers[after - 1] if after else -1


def induce_template(pages: Sequence[TokenStream], shortest: int) -> list[Template]:
    """One for each page. A single page shows no template."""
    if len(pages) < 2:
        return [Template([], []) for _ in pages]
    singles = [_single_sequences(page, shortest) for page in pages]
    seed = min(singles, key=len)
    runs: list[list[TokenSpan]] = []
    for sequence in seed:
        if all(sequence in own for own in singles):
            spans = [TokenSpan(own[sequence], own[sequence] + shortest) for own in singles]
            shifts = {span.start - last.end for span, last in zip(spans, runs[-1])} if runs else set()
            if len(shifts) == 1 and shifts.pop() <= 0:
                runs[-1] = [TokenSpan(last.start, span.end) for span, last in zip(spans, runs[-1])]
            else:
                runs.append(spans)
    ordered = (sorted((run[page], number) for number, run in enumerate(runs)) for page in range(len(pages)))
    return [Template([span for span, _ in own], [number for _, number in own]) for own in ordered]


def _single_sequences(page: TokenStream, length: int) -> dict[tuple[str, ...], int]:
    sequences = list(zip(*(page.tokens[offset:] for offset in range(length))))
    counts = Counter(sequences)
    return {sequence: place for place, sequence in enumerate(sequences) if counts[sequence] == 1}
