"""What an arrow or a triangle beside a number means: a rise, a fall, a minus sign, or only a trend."""

from tab2xml.values.candidate import Candidate
from tab2xml.values.evidence import Hints, TableEvidence
from tab2xml.values.numbers.forms import DOWN_ARROWS, NumberForm

_TRIANGLES = frozenset("△▲")


def negative_arrows(column: Candidate[NumberForm], hints: Hints, table: TableEvidence) -> set[bytes]:
    """The shapes whose arrow makes them negative. Those whose arrow leaves the sign open keep their text."""
    negative, open_sign = set(), set()
    for shape, form in column.forms.items():
        if form.arrow:
            is_negative = _is_fall(column, form, hints) if form.arrow in DOWN_ARROWS else _is_minus(column, form, table)
            if is_negative:
                negative.add(shape)
            elif is_negative is None:
                open_sign.add(shape)
    column.set_aside(open_sign)
    return negative


def _is_fall(column: Candidate[NumberForm], form: NumberForm, hints: Hints) -> bool | None:
    """`▼ 1.2` is a change of -1.2, or a level of 1.2 that is lower than before."""
    says, header = column.settings.headers.says, " ".join(hints.path)
    return True if says("changes", header) or (form.affix.unit == "%" and not says("ratios", header)) else None


def _is_minus(column: Candidate[NumberForm], form: NumberForm, table: TableEvidence) -> bool | None:
    """Japanese and Korean accounts write `△310` for -310, and Japanese ones also `▲310`."""
    if form.arrow not in _TRIANGLES or not table.arrows.isdisjoint(DOWN_ARROWS):
        return False
    language = table.language()
    if table.arrows >= _TRIANGLES or any(other.negative for other in column.forms.values()):
        return None
    if language == "ja" or (language == "ko" and form.arrow == "△"):
        return True
    plain = [shape for shape, other in column.forms.items() if not other.arrow]
    is_among_plain_numbers = bool(column.shapes.lines_of(plain).strip("0.,%\n"))
    if form.arrow == "△":
        return True if is_among_plain_numbers else None
    # Pages in English also carry Japanese accounts.
    return None if is_among_plain_numbers or language in ("", "zh") else False
