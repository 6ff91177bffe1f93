"""The rules by which one record is a total of the records that the search has passed."""

from collections.abc import Callable, Sequence
from itertools import filterfalse
from math import log2
from typing import Literal, NamedTuple

from tab2xml.model.memo import cached
from tab2xml.structure.totals.arithmetic import Amounts, fit_of, shares_of_sum
from tab2xml.structure.totals.cues import Cues
from tab2xml.structure.totals.settings import TotalSettings
from tab2xml.text.total_words import TotalLabel
from tab2xml.values.evidence import Typed

_ROWS_AHEAD, _SEARCHED_COLUMNS = 4, 4
TotalRule = Literal["sum", "difference", "near_sum", "word", "mean", "foot", "crossed"]


class Total(NamedTuple):
    summed: range
    """From the first to the last of the records that it sums. They may come after it. Empty if they are scattered."""
    rule: TotalRule

    @property
    def adds_up(self) -> bool:
        """Whether the figures confirm which records it sums."""
        return self.rule not in ("word", "mean")


class Ledger:
    """Each total takes the place of the records that it sums, so that a grand total finds its subtotals."""

    def __init__(self, columns: Sequence[Typed], cues: Cues, size: int, settings: TotalSettings) -> None:
        """`columns` are those of numbers, the likeliest to hold amounts first."""
        self.columns, self.cues, self.size, self.settings = columns, cues, size, settings
        self.totals: dict[int, Total] = {}
        self.items: list[int] = []
        """The records passed so far that no total has summed yet."""
        self.is_downwards = True
        self.edge = size - 1
        self.cued: set[int] = set()
        """The records that are tried by every rule and in every column."""

    @cached
    def leading(self) -> list[Amounts]:
        """A record with no cue is tried only in the first of these that has a figure for it, for speed."""
        first = list(map(Amounts, self.columns[:1]))
        return first + list(map(Amounts, self.columns[1:2])) if first and 0 in first[0].figures else first

    @cached
    def amounts(self) -> list[Amounts]:
        return [*self.leading, *map(Amounts, self.columns[len(self.leading) :])]

    def try_as_total(self, record: int) -> bool:
        for name, rule in _RULES if record in self.cued or record in self.cues.results else _RULES[:1]:
            if summed := rule(self, record):
                spans = [self.totals[item].summed for item in summed if item in self.totals]
                ends = [*summed, *(span[0] for span in spans), *(span[-1] for span in spans)]
                self.totals[record] = Total(range(min(ends), max(ends) + 1), name)
                del self.items[self.items.index(summed[0]) :]
                return True
        return False

    def by_sum(self, record: int) -> list[int]:
        """The last items add up to it, as far as rounding allows."""
        cues, items = self.cues, self.items
        is_named = record in cues.labels
        summed = self._best_run(record, items, self._counts(record, items), subtracts=False)
        if not summed and record in self.cued and len(wholes := cues.without_parts(items)) < len(items):
            summed = self._best_run(record, wholes, self._counts(record, wholes), subtracts=False)
        if not summed and is_named and not cues.statistics.isdisjoint(items):
            others = list(filterfalse(cues.statistics.__contains__, items))
            summed = self._best_run(record, others, self._counts(record, others), subtracts=False)
        return summed if summed and (self.is_downwards or is_named or self._leads(record, summed)) else []

    def _counts(self, record: int, items: list[int]) -> set[int]:
        """Each number of last items that add up to the record in some column."""
        searched = self.amounts[:_SEARCHED_COLUMNS] if record in self.cued else self._leading_column(record)
        counts: set[int] = set()
        for column in searched:
            counts.update(column.counts_summed(record, items, self.settings.most_signed_rows))
        return counts

    def _leads(self, record: int, summed: list[int]) -> bool:
        """Sales are the sum of costs and profit, and no total for that. Nor is an amount over its "of which" rows."""
        cues = self.cues
        if summed[-1] in cues.parts:
            return False
        if cues.heads(record, summed):
            return True
        is_whole = record == self.edge and len(summed) == len(self.items)
        is_whole = is_whole and not cues.is_stressed(summed[0], [record])
        return summed[0] not in cues.results and (is_whole or cues.is_set_apart(record, summed))

    def by_difference(self, record: int) -> list[int]:
        """A result such as a profit: one item less those after it."""
        if not self.is_downwards or record not in self.cues.results or not (columns := self._leading_column(record)):
            return []
        items, figures = self.items, columns[0].figures
        counts = {
            count
            for count in columns[0].counts_subtracted(record, items, self.settings.most_subtracted_rows)
            # If the first item comes again, as a balance sheet's total does, or heads it, this record is a part of it.
            if figures[items[-count]] not in figures[record + 1 : record + _ROWS_AHEAD]
            and not self.cues.heads(items[-count], [record])
        }
        return self._best_run(record, items, counts, subtracts=True)

    def by_near_sum(self, record: int) -> list[int]:
        """It is called a total and comes near the sum, as when some rows are left out or overlap."""
        label, settings = self._label(record), self.settings
        if label is None or len(summed := self._since_last_total()) < 2:
            return []
        shares = self._shares(record)
        # It is just half the sum where subtotals went unnoticed.
        if record == self.edge and set(shares) == {0.5} and not label.may_be_name:
            return summed
        if not settings.comes_near(shares):
            return []
        # "Total Recall" may come near the sum in one column by chance.
        is_in_few = 2 * sum(settings.comes_near([each]) for each in shares) <= len(shares)
        # "Total memory" may be far more than the other counters together.
        is_other_quantity = label.is_capitalised or (label.subject and min(shares) > 1)
        if is_in_few and is_other_quantity and not self.cues.is_set_apart(record, summed):
            return []
        if label.subject and self._is_in_list(record, summed) and not self.cues.is_set_apart(record, summed):
            return []
        if label.may_be_name and not self._has_large_figure(record):
            return []
        # "Total debt" is a part of the total under it, and does not sum that total's other parts.
        if not self.is_downwards and any(record in total.summed for total in self.totals.values()):
            return []
        is_placed = record == self.edge or (self.is_downwards and len(self.cues.labels) > 1)
        return summed if is_placed or self.by_word(record) else []

    def by_word(self, record: int) -> list[int]:
        """It is called a total, by a word that means nothing else or where its place and formatting agree."""
        cues, label = self.cues, self._label(record)
        if label is None or not cues.has_digits(record) or (not label.is_sure and cues.is_described(record)):
            return []
        summed, shares, is_edge = self._since_last_total(), self._shares(record), record == self.edge
        covers = max(shares) >= self.settings.least_share_of_sum if shares else not label.may_be_name
        if label.is_sure:
            holds = self.is_downwards or is_edge
        elif record - 1 in self.totals and set(shares_of_sum(self.amounts, record, [record - 1])) == {1}:
            return [] if label.may_be_name or not self.is_downwards else summed[-1:]
        elif len(summed) == 1 and summed[0] not in self.totals:
            holds = (set(shares) == {1} and len(shares) > label.may_be_name) or (
                is_edge and not label.subject and min(shares, default=0) >= 1
            )
        elif not self.is_downwards and summed[-1] in cues.parts:
            holds = True
        elif label.subject:
            holds = (
                covers and self.is_downwards and (cues.is_set_apart(record, summed) or (is_edge and bool(self.totals)))
            )
        elif is_edge or cues.is_last_of_run(record, record + (1 if self.is_downwards else -1)):
            holds = covers or all(column.are_rates for column in self.amounts) or cues.is_set_apart(record, summed)
        else:
            holds = self.is_downwards and cues.is_set_apart(record, summed)
        return summed if holds else []

    def by_mean(self, record: int) -> list[int]:
        """It is the first or last, is called a total, and has rates that lie among the others', as "All ages" has."""
        label, items = self._label(record), self.items
        if label is None or label.may_be_name or record != self.edge or len(items) < 2 or self.totals:
            return []
        # "Total nitrogen" is one measure among others, unless it is set apart.
        # A company called Total seldom comes first with figures in the middle.
        is_plainly_all = label.means_all or not (label.subject or self.is_downwards)
        if not is_plainly_all and not self.cues.is_stressed(record, items):
            return []
        rates = [column for column in self.amounts if column.figures[record]]
        return (
            items
            if rates
            and all((is_plainly_all or column.are_rates) and column.lies_among(record, items) for column in rates)
            else []
        )

    def by_foot(self, record: int) -> list[int]:
        """It follows a total in `tfoot`, as the totals of some of the records do.

        The foot of a bill has charges too. Each has one figure and a name of its own, or comes before the last total.
        """
        if not (self.is_downwards and record - 1 in self.totals and self.cues.is_in_foot(record - 1)):
            return []
        figures = sum(bool(column.figures[record]) for column in self.amounts)
        fits = figures > 1 or (figures == 1 and self.cues.repeats_a_label(record))
        return self.items if fits and max(self.cues.labels, default=0) <= record else []

    def _is_in_list(self, record: int, summed: list[int]) -> bool:
        """Whether the records are unrelated measures: a "Total hardness" before it sums nothing, or one is a profit."""
        cues, labels = self.cues, self.cues.labels
        if self.totals or cues.mention(summed, labels[record].subject):
            return False
        return not cues.results.isdisjoint(summed) or any(each < record and labels[each].subject for each in labels)

    def _label(self, record: int) -> TotalLabel | None:
        """A total that has records set in under it is theirs, and is found on the way up."""
        return None if self.is_downwards and self.cues.heads(record, [record + 1]) else self.cues.labels.get(record)

    def _has_large_figure(self, record: int) -> bool:
        """Small figures come near each other's sums by chance."""
        least = 2**self.settings.bits_set_apart
        return any(abs(column.figures[record]) >= least * column.step for column in self.amounts)

    def _leading_column(self, record: int) -> Sequence[Amounts]:
        for column in self.leading:
            if column.figures[record]:
                return (column,)
        return ()

    def _since_last_total(self) -> list[int]:
        """The last items that are no totals. If the very last is one, all the items."""
        items = self.items
        start = len(items) if self.totals else 0
        while start and items[start - 1] not in self.totals:
            start -= 1
        return items[start:] or items

    def _shares(self, record: int) -> list[float]:
        summed = self._since_last_total()
        return shares_of_sum(self.amounts, record, self.cues.without_parts(summed) or summed)

    def _best_run(self, record: int, items: list[int], counts: set[int], *, subtracts: bool) -> list[int]:
        """Of some runs of last items, the one that adds up best, if that is too well for chance."""
        if not counts:
            return []
        settings = self.settings
        fits = {count: fit_of(self.amounts, record, items[-count:], subtracts=subtracts) for count in counts}
        count = max(fits, key=lambda count: (fits[count], -count))
        (bits, share), run = fits[count], items[-count:]
        tries = log2(self.size) * (1 + subtracts)
        doubt = 0 if share == 1 else settings.bits_set_apart
        if label := self.cues.labels.get(record):
            is_doubted = subtracts or label.may_be_name
            return run if bits >= settings.bits_with_word + is_doubted * max(settings.bits_set_apart, tries) else []
        if record == self.edge and count == len(items):
            # A last record that alone has no name is as good as called a total.
            is_unnamed = share == 1 and self.is_downwards and self.cues.unnamed_or_in_foot() == [record]
            if bits >= (settings.bits_with_word if is_unnamed else settings.bits_at_edge + doubt):
                return run
        # With just the records under it to try, a parent has had one chance only.
        if share == 1 and bits >= settings.bits_as_parent and self.cues.heads(record, run):
            return run
        if share < settings.least_columns and bits < settings.bits_certain + tries:
            return []
        if bits >= settings.bits_alone + tries + doubt:
            return run
        return run if bits >= settings.bits_set_apart and self.cues.is_set_apart(record, run) else []


_RULES: tuple[tuple[TotalRule, Callable[[Ledger, int], list[int]]], ...] = (
    ("sum", Ledger.by_sum),
    ("difference", Ledger.by_difference),
    ("near_sum", Ledger.by_near_sum),
    ("word", Ledger.by_word),
    ("mean", Ledger.by_mean),
    ("foot", Ledger.by_foot),
)
