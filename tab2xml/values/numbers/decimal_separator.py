"""Which of point and comma is a column's decimal separator."""

import re
from collections.abc import Collection

from tab2xml.values.candidate import Candidate
from tab2xml.values.evidence import TableEvidence
from tab2xml.values.numbers.forms import NumberForm

Numbers = Candidate[NumberForm]

_ZERO_BEFORE = {mark: re.compile(rf"\n[^\d\n]*0\{mark}") for mark in ".,"}
_PAIR = re.compile(rb"9+,9+")


def proven_separators(column: Numbers, table: TableEvidence) -> set[str]:
    """The marks that the column's own cells prove. A single one that is well proven is told to the table."""
    marks, separators = set(), set()
    for form in column.forms.values():
        if form.proves:
            marks.add(form.proves)
        elif form.doubtful:
            separators.add(form.doubtful)
    if len(marks) == 2:
        # A few slips of the other mark keep their text.
        fewer, more = sorted(marks, key=lambda mark: column.shapes.count(_proof(column, mark)))
        slips = _proof(column, fewer)
        if _outweighs(column, slips, _proof(column, more)):
            return marks
        column.reject(slips)
        marks = {more}
    for separator in separators:
        if separator not in marks and _ZERO_BEFORE[separator].search("\n" + column.fitting_lines()):
            marks.add(separator)  # `0,125` cannot be grouped
    if (
        len(marks) == 1
        and not marks <= table.decimal_separators
        and column.fits()
        and not ("," in marks and _may_be_lists(column, table))
    ):
        table.decimal_separators |= marks
    return marks


def final_separator(column: Numbers, proven: str | None, table: TableEvidence) -> str | None:
    """The decimal separator, or None where some value would be a guess."""
    doubtful = [shape for shape, form in column.forms.items() if form.doubtful]
    if proven == "," and proven not in table.decimal_separators and not doubtful:
        column.reject(_proof(column, proven))
    if not doubtful:
        return proven or "."
    if not proven:
        if (
            table.page.divided
            and not table.option.decimal_separator
            and not table.decimal_separators
            and b"," in b"".join(doubtful)
        ):
            return None
        return table.decimal_separator()
    if proven == (table.option.decimal_separator or table.page.decimal_separator or "."):
        return proven
    # One mistyped `12,34` must not turn a column of thousands into fractions.
    proof = _proof(column, proven)
    beyond_doubt = not proof or any(column.forms[shape].readings[proven].group for shape in proof)
    return proven if beyond_doubt or _outweighs(column, proof, set(doubtful)) else None


def _proof(column: Numbers, mark: str) -> set[bytes]:
    return {shape for shape, form in column.forms.items() if form.proves == mark}


def _outweighs(column: Numbers, shapes: Collection[bytes], others: Collection[bytes]) -> bool:
    """Whether there are too many of these cells beside the others for them to be slips."""
    return column.shapes.count(shapes) >= column.settings.min_mark_evidence * column.shapes.count(others)


def _may_be_lists(column: Numbers, table: TableEvidence) -> bool:
    """A rare `3,4` among whole numbers, or a lone one on an English page, may well be a 3 and a 4."""
    language = table.option.decimal_separator or table.page.decimal_separator
    if language == ",":
        return False
    proof = _proof(column, ",")
    if not proof or not all(map(_PAIR.fullmatch, proof)):
        return False
    return not _outweighs(column, proof, column.forms) or (language == "." and column.shapes.count(proof) == 1)
