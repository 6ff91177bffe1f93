"""Columns in which too few cells are numbers, because each row is a quantity of its own."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from tab2xml.model.patterns import lazy_pattern
from tab2xml.values.candidate import Candidate
from tab2xml.values.cell_forms import CellForms
from tab2xml.values.dates.column import DateColumn
from tab2xml.values.evidence import TableEvidence
from tab2xml.values.numbers.column import NumberColumn
from tab2xml.values.numbers.forms import NumberForm

_SOME_NUMBER = lazy_pattern(r"\n[^\w\n]{0,3}\d[\d.,]*(?: \d\d\d)*[^\d\n]{0,8}\n")
_SOME_PROPERTY = lazy_pattern(r"\n[^\d\n]{0,12}\d[^\n]{0,24}\n")
_FIGURE_AND_MORE = lazy_pattern(rb"[-+]?9[9.,]* ?(?:\(| 9|\xc2\xb1)")
_STARTS_AS_FIGURE = lazy_pattern(r"[^\w\n]{0,3}[9¼-¾⅐-⅞]")
_LEADING_ZERO = lazy_pattern(r"^0\d.*", re.MULTILINE)
_BARE_DIGITS = lazy_pattern(r"^(?:\d[\d ]{2,}|\d+(?:\.\d+){2,})$", re.MULTILINE)
_DIGITS_OR_VERSION = lazy_pattern(r"^\d[\d .]{2,}$", re.MULTILINE)
_WITHHELD = "x"
_TEXTS_TO_A_NUMBER = 7
_MOST_PROPERTIES = 40
_MOST_STAND_INS = 3
_MOST_COLUMNS_COMPARED = 16
_ANY_SHARE = 1e-9


def mixed_columns(
    candidates: Sequence[Candidate[Any] | None], doubtful: Mapping[int, str], table: TableEvidence, forms: CellForms
) -> Mapping[int, Candidate[Any]]:
    """The columns whose few values have their rows or their units to back them. `doubtful` has each column's lines."""
    mixed: dict[int, NumberColumn] = {}
    if not 1 < len(table.columns[0]) <= table.settings.most_rows_of_quantities:
        return mixed
    dates: dict[int, Candidate[Any]] = {}
    last = len(table.columns) - 1
    is_list = last in doubtful and _lists_properties(table)
    for number, lines in doubtful.items():
        are_properties = is_list and number == last
        if (_SOME_PROPERTY if are_properties else _SOME_NUMBER).search(f"\n{lines}\n"):
            lines = without_identifiers(number, lines, table)
            lines = _LEADING_ZERO.sub(_WITHHELD, lines) if "\n0" in "\n" + lines else lines
            column = forms.candidate(table.columns[number], lines, _ANY_SHARE)
            if column and are_properties and _are_plain_properties(column, table):
                return {number: column}
            if isinstance(column, NumberColumn):
                mixed[number] = column
        if number not in mixed and (dated := _dates_under_their_header(number, lines, table, forms)):
            dates[number] = dated
    if not mixed or (table.surroundings and table.surroundings.tags):
        return dates | {number: column for number, column in mixed.items() if table.hints[number].role == "value"}
    others = [*mixed.values(), *(each for each in candidates if isinstance(each, NumberColumn))]
    del others[_MOST_COLUMNS_COMPARED:]
    return dates | {
        number: column
        for number, column in mixed.items()
        if _is_among_figures(column)
        or (
            table.hints[number].role == "value"
            and (_units_differ(column) or _rows_agree(column, others) or _others_stand_in(column))
        )
    }


def without_identifiers(number: int, lines: str, table: TableEvidence) -> str:
    """A column's lines, with a cell that keeps its text in each row that is labelled "Phone" or "Model"."""
    stub = table.label_numbers()[-1:]
    bare = _DIGITS_OR_VERSION if len(table.columns) == 2 else _BARE_DIGITS
    if not stub or stub == [number] or not bare.search(lines):
        return lines
    names_identifiers, cells = table.settings.headers.names_identifiers, lines.split("\n")
    labelled = zip(cells, table.columns[stub[0]]) if len(cells) == len(table.columns[number]) else None
    if not labelled:
        return lines
    return "\n".join(
        [
            _WITHHELD
            if bare.match(cell) and label.count(" ") < 3 and "/" not in label and names_identifiers([label])
            else cell
            for cell, label in labelled
        ]
    )


def _dates_under_their_header(number: int, lines: str, table: TableEvidence, forms: CellForms) -> DateColumn | None:
    """Under "Date", ranges and words such as `Ongoing` may outnumber the dates."""
    if not table.settings.headers.says("dates", table.hints[number].header):
        return None
    column = forms.candidate(table.columns[number], lines, table.settings.min_fit_among_figures)
    return column if isinstance(column, DateColumn) else None


def _lists_properties(table: TableEvidence) -> bool:
    """Whether the table is a short list of labels, perhaps in sections, each different, and one column beside them."""
    *labels, values = table.columns
    if len(labels) == 2 and len(set(labels[1])) == 1:
        del labels[1]  # the colons
    is_in_sections = len(labels) == 2 and 2 * len(set(labels[0])) <= len(values)
    if not (len(labels) == 1 or is_in_sections) or len(values) > _MOST_PROPERTIES * len(labels):
        return False
    return len(set(zip(*labels))) == len(values) and (not is_in_sections or 2 * len(set(labels[1])) > len(values))


def _are_plain_properties(column: Candidate[Any], table: TableEvidence) -> bool:
    """A date, `£1,250` or a number beside "Total votes" needs no like cells beside it."""
    if isinstance(column, NumberColumn):
        says, labels = table.settings.headers.says, table.columns[-2]
        return any(map(_is_plainly_quantity, column.forms.values())) or any(
            says("quantities", labels[record]) for record in column.shapes.numbers_of(column.forms)
        )
    return isinstance(column, DateColumn)


def _is_plainly_quantity(form: NumberForm) -> bool:
    is_grouped = any(reading.group == "," for reading in form.readings.values())
    return is_grouped or bool(form.affix.unit and not form.affix.is_unknown and not form.affix.letter)


def _others_stand_in(column: NumberColumn) -> bool:
    """Whether the other cells stand in for numbers: a few words such as `Withheld`, or figures such as `137 (55%)`."""
    numbers, misfits = column.shapes.count(column.forms), column.shapes.count(column.misfits)
    plain = column.shapes.count({shape for shape, form in column.forms.items() if _is_plainly_quantity(form)})
    least = max(2, column.settings.min_fit_among_figures * (numbers + misfits))
    are_quantities = plain == numbers or all(form.affix.unit for form in column.forms.values())
    if are_quantities and plain >= least and not _are_classes(column):
        return True
    # Among `Free` and `Waived`, one price is enough.
    are_prices = all(form.affix.is_money for form in column.forms.values()) and misfits <= _TEXTS_TO_A_NUMBER * numbers
    if column.forms.keys() == {b"9999"} or not (numbers >= least or are_prices):
        return False
    words = {shape for shape in column.misfits if not _FIGURE_AND_MORE.match(shape)}
    are_repeated = len(words) < 2 or len(words) < column.shapes.count(words)
    return len(words) <= _MOST_STAND_INS and are_repeated and not any(b"9" in shape for shape in words)


def _is_among_figures(column: NumberColumn) -> bool:
    """Measurements beside `5 ± 2` and `2 - 3 kg`. Whole numbers beside ranges are years, ages or scores."""
    numbers, misfits = column.shapes.count(column.forms), column.shapes.count(column.misfits)
    if numbers < max(2, column.settings.min_fit_among_figures * (numbers + misfits)):
        return False
    measured = [shape for shape, form in column.forms.items() if not shape.isdigit() and not form.affix.is_unknown]
    are_figures = all(_STARTS_AS_FIGURE.match(shape.decode()) for shape in column.misfits)
    return are_figures and 2 * column.shapes.count(measured) > numbers and not _are_classes(column)


def _are_classes(column: NumberColumn) -> bool:
    """`1 year`, `2–5 years` and `5 years or more` name the rows."""
    units = {form.affix.unit for form in column.forms.values()} - {None}
    return len(units) == 1 and any(f"{next(iter(units))}".encode() in shape for shape in column.misfits)


def _units_differ(column: NumberColumn) -> bool:
    """A list of properties: `5 kg`, `red`, `30 cm`."""
    units = {form.affix.unit for form in column.forms.values() if not form.affix.is_unknown} - {None}
    numbers = column.shapes.count(column.forms)
    return len(units) > 1 and 4 * numbers >= column.shapes.count(column.misfits)


def _rows_agree(column: NumberColumn, others: Sequence[NumberColumn]) -> bool:
    """Whether another column has its numbers and its texts in the same rows. A stray row in many is too few."""
    are_few = _TEXTS_TO_A_NUMBER * column.shapes.count(column.forms) < column.shapes.count(column.misfits)
    if are_few and not all(form.affix.unit for form in column.forms.values()):
        return False
    return any(
        _agree(column, other) for other in others if other is not column and other.shapes.texts != column.shapes.texts
    )


def _agree(column: NumberColumn, other: NumberColumn) -> bool:
    both_numbers = both_texts = unlike = 0
    for own, beside in zip(column.shapes.each, other.shapes.each):
        if own in column.forms:
            both_numbers += beside in other.forms
            unlike += beside in other.misfits
        elif own in column.misfits:
            both_texts += beside in other.misfits
            unlike += beside in other.forms
    agreeing = both_numbers + both_texts
    return bool(both_numbers and both_texts) and agreeing >= column.settings.min_row_agreement * (agreeing + unlike)
