"""Whether parentheses mean a negative. They also hold standard errors, shares, years, ranks and note references."""

import re

from tab2xml.values.candidate import Candidate
from tab2xml.values.evidence import Hints, TableEvidence
from tab2xml.values.numbers.forms import NumberForm

# As likely a note, a rank or a year as an amount.
_INCONCLUSIVE = {b"(9)", b"(99)", b"(9999)"}
_ESTIMATE = re.compile(rb"\(9*(?:\.9+|,99?|,9{4,}) ?%?\)")


def enclosed_shapes(column: Candidate[NumberForm]) -> set[bytes]:
    return {shape for shape, form in column.forms.items() if form.parenthesised}


def examine_parentheses(column: Candidate[NumberForm], money: bool, hints: Hints, table: TableEvidence) -> None:
    """Reject the cells in parentheses that cannot be negative, and tell the table if these surely are."""
    enclosed = enclosed_shapes(column)
    every = len(enclosed) == len(column.forms)
    says = column.settings.headers.says
    name = hints.path[-1] if hints.path else ""
    if any(form.negative for form in column.forms.values()):
        column.reject(enclosed)
    elif money:
        table.accounting = True
    elif says("ordinals", name) or _alternate(column, enclosed) or (every and name.startswith("(")):
        column.reject(enclosed)
    elif says("amounts", name if every else " ".join(hints.path)):
        table.accounting = True
    elif not every:
        table.accounting |= not enclosed <= _INCONCLUSIVE or (b"(99)" in enclosed and b",999" in b"".join(column.forms))


def _alternate(column: Candidate[NumberForm], enclosed: set[bytes]) -> bool:
    """Whether each estimate has its error below it."""
    flags = [shape in enclosed for shape in column.shapes.each if shape not in column.missing]
    if flags[0] or any(map(min, flags, flags[1:])):
        return False
    if all(_ESTIMATE.fullmatch(shape) for shape in enclosed):
        return sum(flags) >= max(2, len(flags) / 3)
    return sum(flags) >= max(3, len(flags) / 2)
