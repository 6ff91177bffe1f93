"""The type of each column of a table, and the typed value of each of its cells."""

import re
from collections.abc import Sequence
from typing import Any

from tab2xml.model.surroundings import Surroundings
from tab2xml.model.table import Note
from tab2xml.settings import Rules
from tab2xml.values.candidate import Candidate
from tab2xml.values.cell_forms import CellForms
from tab2xml.values.dates.dotted_times import DOTTED_SHAPES, are_dotted_times
from tab2xml.values.evidence import Hints, StaysText, TableEvidence, Typed
from tab2xml.values.measures.assign import with_measures
from tab2xml.values.mixed import mixed_columns
from tab2xml.values.settings import ValueSettings
from tab2xml.values.shapes import lines_of

__all__ = ["Hints", "Typed", "check_locale", "type_columns"]

_DIGIT = re.compile(r"\d")
_NO_DIGITS = "no cell has a digit"
_TOO_FEW = "too few cells are of one type"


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
    reasons, doubtful = [], []
    for number, texts in enumerate(table.columns):
        candidate, reason = None, _TOO_FEW
        if not forms.is_plainly_text(texts):
            lines = lines_of(texts)
            if not _DIGIT.search(lines):
                reason = _NO_DIGITS
            elif not (candidate := forms.candidate(texts, lines, table.settings.min_fit)):
                doubtful.append(number)
            elif candidate.forms.keys() <= DOTTED_SHAPES and are_dotted_times(lines, table.hints[number], table):
                candidate = forms.candidate(texts, lines.replace(".", ":"), table.settings.min_fit)
        candidates.append(candidate)
        reasons.append(reason)
    if doubtful:
        for number, column in mixed_columns(candidates, doubtful, table, forms).items():
            candidates[number] = column
    return candidates, reasons
