"""Parents that no indentation shows: a region stands over its districts only in that it is their sum."""

from tab2xml.structure.totals.arithmetic import fit_of
from tab2xml.structure.totals.ledger import Ledger

_FIRST_PARENTS, _FEWEST_RECORDS = 3, 6


def parents_by_sums(ledger: Ledger) -> dict[int, int]:
    """The parent of each record that has one. One sum may be chance, so it takes two side by side."""
    cues = ledger.cues
    if ledger.size < _FEWEST_RECORDS or not any(map(ledger.leading[0].leads_some, range(_FIRST_PARENTS))):
        return {}
    runs, bits = _summed_runs(ledger)
    innermost = {record: run for record, run in runs.items() if runs.keys().isdisjoint(run)}
    if len(innermost) < 2 or any(run[0] in cues.results for run in runs.values()):
        return {}
    # In a statement sales are costs and profit, and that profit is the next two rows. Nothing sets sales apart.
    are_apart = all(cues.is_set_apart(record, run[:1]) for record, run in innermost.items())
    is_chain = any(run[0] in runs and runs.keys().isdisjoint(run[1:]) for run in runs.values())
    are_pairs = 2 * sum(len(run) == 2 for run in innermost.values()) > len(innermost)
    if bits < ledger.settings.bits_certain / (1 + are_apart) or (not are_apart and (is_chain or are_pairs)):
        return {}
    return {child: record for record, run in runs.items() for child in run}


def _summed_runs(ledger: Ledger) -> tuple[dict[int, list[int]], float]:
    """For each record that is the sum of those after it, these from the last to the first. And all their evidence."""
    runs: dict[int, list[int]] = {}
    items: list[int] = []
    bits = 0.0
    for record in reversed(range(ledger.size)):
        for count in ledger.leading[0].counts_summed(record, items, ledger.settings.most_signed_rows)[:1]:
            fit = fit_of(ledger.amounts, record, items[-count:])
            if fit.share == 1:
                runs[record], bits = items[-count:], bits + fit.bits
                del items[-count:]
        items.append(record)
    return runs, bits
