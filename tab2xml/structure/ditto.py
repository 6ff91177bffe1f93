"""Blank row labels that mean "as above"."""

from collections.abc import Container, Sequence

from tab2xml.model.untyped import RawColumn
from tab2xml.settings import Rules
from tab2xml.structure.groups import Nesting
from tab2xml.text.numbers import has_digit


def fill_blank_labels(columns: Sequence[RawColumn], nesting: Nesting, totals: Container[int], rules: Rules) -> bool:
    """Repeat the first column's label in the blanks under it, as if its cell spanned those records. True if it did.

    Statements leave the label of a subtotal blank too, so a blank is filled only where the rest of the table agrees.
    """
    labels, *others = columns
    if labels.role != "stub" or not others or "" not in labels.texts or not labels.texts[0]:
        return False
    blanks = [record for record, text in enumerate(labels.texts) if not text and record not in totals]
    if len(blanks) < labels.texts.count("") and not _has_sublabels(others[0], blanks):
        return False
    limits = rules.section("structure")["ditto"]
    is_frequent = len(blanks) >= min(limits["enough_blanks"], max(2, limits["least_blank_share"] * len(labels.texts)))
    if not (
        _have_texts(others, blanks)
        or (is_frequent and (_are_under_their_figures(others, blanks) or _divide_periods(labels, others[0])))
    ):
        return False
    anchors = labels.anchors = list(labels.anchors)
    for record in blanks:
        is_next_row = nesting.records[record] == nesting.records[record - 1] + 1
        if is_next_row and record - 1 not in totals and any(column.texts[record] for column in others):
            labels.texts[record], anchors[record] = labels.texts[record - 1], anchors[record - 1]
    return True


def _has_sublabels(second: RawColumn, blanks: Sequence[int]) -> bool:
    return len(blanks) > 1 and all(any(map(str.isalpha, second.texts[record])) for record in blanks)


def _have_texts(others: Sequence[RawColumn], blanks: Sequence[int]) -> bool:
    """Whether these records are told apart by words of their own, as the second line of a label's records is."""
    return len(blanks) > 1 and any(
        all(column.texts[record][:1].isalpha() for record in blanks) for column in others[:3]
    )


def _are_under_their_figures(others: Sequence[RawColumn], blanks: Sequence[int]) -> bool:
    """Whether each of these records is in brackets or in percent, as errors and shares stand under their figures."""
    texts = [column.texts[record] for column in others for record in blanks]
    return all(text[0] in "([" or text[-1] == "%" for text in texts if text)


def _divide_periods(labels: RawColumn, second: RawColumn) -> bool:
    """Whether the labels are years or days, and each record has its quarter or time in the next column."""
    return all(second.texts) and all(map(has_digit, filter(None, labels.texts)))
