"""The type of each column of a table, and the typed value of each of its cells."""

from collections.abc import Sequence
from typing import Any

from tab2xml.model.surroundings import Surroundings
from tab2xml.model.table import Note
from tab2xml.settings import Rules
from tab2xml.text.numbers import has_digit
from tab2xml.values.candidate import TOO_FEW_FIT, Candidate
from tab2xml.values.cell_forms import CellForms
from tab2xml.values.dates.like_numbers import LIKE_NUMBERS, respelled
from tab2xml.values.evidence import Hints, StaysText, TableEvidence, Typed
from tab2xml.values.measures.assign import with_measures
from tab2xml.values.mixed import mixed_columns, without_identifiers
from tab2xml.values.numbers.column import NumberColumn
from tab2xml.values.settings import ValueSettings
from tab2xml.values.shapes import lines_of

__all__ = ["Hints", "Typed", "check_locale", "type_columns"]

_NO_DIGITS = "no cell has a digit"


def type_columns(
    columns: Sequence[Sequence[str]],
    hints: Sequence[Hints],
    rules: Rules,
    surroundings: Surroundings | None = None,
    notes: Sequence[Note] = (),
) -> list[Typed]:
    """Type the columns of one table. They share one language and one locale, and are evidence for each other."""
    if not hints:
        return []
    table = TableEvidence(columns, hints, surroundings, notes, rules.built(ValueSettings))
    candidates, reasons = _candidates(table, rules.built(CellForms))
    for number, candidate in enumerate(candidates):
        try:
            if candidate:
                candidate.examine(hints[number], table)
        except StaysText as refusal:
            candidates[number], reasons[number] = None, refusal.reason
    typed = []
    for texts, hint, candidate, reason in zip(columns, hints, candidates, reasons):
        try:
            typed.append(candidate.finish(hint, table) if candidate else Typed("string", texts, None, None, {}, reason))
        except StaysText as refusal:
            typed.append(Typed("string", texts, reason=refusal.reason))
    return with_measures(typed, table)


def check_locale(locale: str | None, rules: Rules) -> None:
    """Raise UsageError for an unknown `--locale`, also where no table would come to use it."""
    if locale is not None:
        rules.built(ValueSettings).option_locale(locale)


def _candidates(table: TableEvidence, forms: CellForms) -> tuple[list[Candidate[Any] | None], list[str]]:
    """For each column, the type that its cells allow, and why it is text if they allow none."""
    candidates: list[Candidate[Any] | None] = []
    reasons, doubtful = [], {}
    for number, texts in enumerate(table.columns):
        candidate, reason = None, TOO_FEW_FIT
        if not forms.is_plainly_text(texts):
            lines = lines_of(texts)
            if not has_digit(lines):
                reason = _NO_DIGITS
            elif not (candidate := _candidate(number, lines, table, forms)):
                doubtful[number] = lines
        candidates.append(candidate or (None if reason is _NO_DIGITS else forms.unusual_dates(texts, table)))
        reasons.append(reason)
    for number, column in mixed_columns(candidates, doubtful, table, forms).items() if doubtful else ():
        candidates[number] = column
    return candidates, reasons


def _candidate(number: int, lines: str, table: TableEvidence, forms: CellForms) -> Candidate[Any] | None:
    """Some cells of a column of numbers turn out to be times or identifiers, and it is then read again."""
    texts, settings = table.columns[number], table.settings
    candidate = forms.candidate(texts, lines, settings.min_fit)
    if not isinstance(candidate, NumberColumn):
        return candidate
    reread = lines
    if candidate.forms.keys() <= LIKE_NUMBERS:
        reread = respelled(lines, set(candidate.forms), table.hints[number], table)
    if reread is lines and candidate.misfits and len(texts) <= settings.most_rows_of_quantities:
        reread = without_identifiers(number, lines, table)
    return candidate if reread == lines else forms.candidate(texts, reread, settings.min_fit)
