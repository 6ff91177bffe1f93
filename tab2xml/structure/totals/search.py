"""Goes through a table's records, down and then up, and tries the rules for a total on each."""

from collections.abc import Iterable
from itertools import accumulate, filterfalse

from tab2xml.structure.totals.arithmetic import dwarfs_neighbours
from tab2xml.structure.totals.ledger import Ledger, Total
from tab2xml.structure.totals.parents import parents_by_sums

_EDGE_COLUMNS = 3
# Smaller figures add up by chance too often to be worth a look.
_LEAST_STEPS = 16
_MOST_STEPS_OFF = 3
_MOST_REFUSALS, _NEAR_ITEMS = 20, 100


def search(ledger: Ledger) -> dict[int, Total]:
    cues = ledger.cues
    if ledger.columns and not cues.parents and ledger.size <= ledger.settings.most_rows_tried:
        cues.parents = parents_by_sums(ledger)
    _pass(ledger, range(ledger.size), {*cues.labels, *cues.unnamed_or_in_foot()})
    # A table puts its totals under their records or over them. Only a word or indentation shows that it does both.
    if not ledger.totals or cues.parents or not cues.labels.keys() <= ledger.totals.keys():
        ledger.is_downwards, ledger.edge = False, 0
        _pass(ledger, filterfalse(set(ledger.totals).__contains__, reversed(range(ledger.size))), set(cues.labels))
    return ledger.totals


def _pass(ledger: Ledger, records: Iterable[int], cued: set[int]) -> None:
    for column in ledger.columns[:_EDGE_COLUMNS]:
        if ledger.edge not in cued and dwarfs_neighbours(column, ledger.edge):
            cued.add(ledger.edge)
    ledger.cued = cued
    ledger.items = []
    if not ledger.is_downwards:
        # Over its records, a total without a word is their parent or the table's first record.
        cued.update(ledger.cues.parents.values())
    elif ledger.columns and ledger.size <= ledger.settings.most_rows_tried:
        _try_each(ledger, records)
        return
    if cued:
        _try_cued(ledger, records)


def _try_cued(ledger: Ledger, records: Iterable[int]) -> None:
    """A try reads all items, so after many that fail in a long table, only its edge looks far back."""
    items, refusals = ledger.items, 0
    far: list[int] = []
    for record in records:
        if record in ledger.cued and items:
            if record == ledger.edge:
                items[:0] = far
            refusals += not ledger.try_as_total(record)
            if refusals > _MOST_REFUSALS and ledger.size > ledger.settings.most_rows_tried:
                far += items[:-_NEAR_ITEMS]
                del items[:-_NEAR_ITEMS]
        items.append(record)


def _try_each(ledger: Ledger, records: Iterable[int]) -> None:
    """A record with no cue gets a closer look only if the running sum of one column says that it may add up."""
    items, likely = ledger.items, ledger.cued | ledger.cues.results
    first, *others = ledger.leading
    figures, step = first.figures, first.step
    least, small = step * _LEAST_STEPS, step * _LEAST_STEPS**2
    running = 0
    earlier: set[int] = set()
    for record in records:
        own = figures[record]
        if record in likely:
            is_tried = bool(items)
        elif (size := abs(own)) >= least:
            rest, slack = running - own, step if size < small else _MOST_STEPS_OFF * step
            is_tried = not earlier.isdisjoint(range(rest - slack, rest + slack + 1, step))
        else:
            is_tried = not own and bool(others and others[0].figures[record])
        if is_tried and ledger.try_as_total(record):
            sums = list(accumulate(map(figures.__getitem__, items), initial=0))
            running, earlier = sums[-1], set(sums[:-1])
        earlier.add(running)
        running += own
        items.append(record)
