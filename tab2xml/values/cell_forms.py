"""Which type the shapes of a column's cells allow."""

from collections.abc import Sequence
from enum import Enum
from itertools import islice
from typing import Any

from tab2xml.model.memo import Memo
from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import Rules
from tab2xml.values.candidate import Candidate
from tab2xml.values.dates.clock import ClockForm, TimeColumn, time_form
from tab2xml.values.dates.column import DateColumn
from tab2xml.values.dates.forms import DateForm, date_form
from tab2xml.values.dates.unusual import NEAR_DATE, unusual_date_form
from tab2xml.values.evidence import TableEvidence
from tab2xml.values.missing import MissingMarks
from tab2xml.values.numbers.affixes import Affixes
from tab2xml.values.numbers.column import NumberColumn
from tab2xml.values.numbers.forms import NumberForm, number_form
from tab2xml.values.settings import ValueSettings
from tab2xml.values.shapes import LONGEST_VALUE, Shapes, lines_of

_BOUND = lazy_pattern(r"(?:[<>]=?|[≤≥⩽⩾＜＞~≈]) ?(.+)|\(([-–].*[^%])\)")
_SAMPLE = 31
_FIRST_CELLS = 3
_LONGEST_UNIT_CELL = 24
_REMEMBERED_SHAPES = 2**14
_CANDIDATES: dict[type, type[Candidate[Any]]] = {NumberForm: NumberColumn, DateForm: DateColumn, ClockForm: TimeColumn}


class Neutral(Enum):
    """Cells that speak neither for a type nor against it."""

    MISSING = "missing"
    KEPT = "kept"
    """It keeps its text: `<5`, an `x` for a withheld figure, or a unit for the figures below it."""


# An enum's members are slow to look up before Python 3.12.
_MISSING, _KEPT = Neutral.MISSING, Neutral.KEPT


class CellForms:
    def __init__(self, rules: Rules) -> None:
        self._settings, self._affixes = rules.built(ValueSettings), rules.built(Affixes)
        self._missing = rules.built(MissingMarks)
        self._kept = frozenset(mark.casefold() for mark in rules.section("values")["withheld"])
        self._fillers = frozenset(rules.section("values")["dates"]["fillers"])
        self._forms = Memo(self._form, _REMEMBERED_SHAPES)

    def candidate(self, texts: Sequence[str], lines: str, min_fit: float) -> Candidate[Any] | None:
        """The type that most of the cells' shapes allow, if this share of them do."""
        size = len(texts)
        shapes = Shapes(texts, lines)
        if len(shapes.each) != size:  # a field of a CSV file can hold a line break
            shapes = Shapes(texts, lines_of([text[: LONGEST_VALUE + 1].replace("\n", "\r") for text in texts]))
        forms, kinds, missing, misfits = {}, set(), set(), set()
        known = self._forms
        for shape in shapes.distinct:
            form = known[shape] if len(shape) <= LONGEST_VALUE else None
            if form is None:
                misfits.add(shape)
                if len(misfits) > size - size * min_fit:
                    return None
            elif form is _MISSING:
                missing.add(shape)
            elif form is not _KEPT:
                forms[shape] = form
                kinds.add(type(form))
        if not kinds:
            return None
        kind = kinds.pop() if len(kinds) == 1 else _keep_commonest(forms, misfits, shapes)
        candidate = _CANDIDATES[kind](shapes, forms, missing, misfits, self._settings)
        candidate.min_fit = min_fit
        return candidate if not misfits or candidate.fits() else None

    def unusual_dates(self, texts: Sequence[str], table: TableEvidence) -> Candidate[Any] | None:
        """A column in which most cells look like dates in words, though too few have a form of ours."""
        if not all(map(NEAR_DATE.fullmatch, islice(filter(None, texts), _FIRST_CELLS))):
            return None
        shapes = Shapes(texts, lines_of(texts))
        if len(shapes.each) != len(texts):
            return None
        column = DateColumn(shapes, {}, set(), set(), self._settings)
        for shape in dict.fromkeys(shapes.each):
            form = self._forms[shape] if len(shape) <= LONGEST_VALUE else _KEPT
            if form is None and len(column.misfits) < _FIRST_CELLS:
                form = unusual_date_form(shape.decode(), table)
            if isinstance(form, DateForm):
                column.forms[shape] = form
            else:
                (column.missing if form is _MISSING else column.misfits).add(shape)
        return column if column.fits() else None

    def is_plainly_text(self, texts: Sequence[str]) -> bool:
        """Whether a sample of a long column shows that reading all of it is needless."""
        if len(texts) <= 4 * _SAMPLE:
            return False
        sample = texts[:: len(texts) // _SAMPLE]
        shapes = Shapes(sample, "\n".join(sample))
        misfits = {shape for shape in shapes.distinct if len(shape) > LONGEST_VALUE or self._forms[shape] is None}
        return shapes.count(misfits) > 0.8 * len(shapes.each)

    def _form(self, encoded: bytes) -> NumberForm | DateForm | ClockForm | Neutral | None:
        shape = encoded.decode()
        if "9" not in shape:
            if shape in self._missing:
                return _MISSING
            return _KEPT if shape.casefold() in self._kept or self._is_unit_cell(shape) else None
        if bound := _BOUND.fullmatch(shape):
            return _KEPT if number_form(bound[1] or bound[2], self._affixes) else None
        return (
            number_form(shape, self._affixes)
            or time_form(shape)
            or date_form(shape, self._fillers, self._settings.eras)
        )

    def _is_unit_cell(self, shape: str) -> bool:
        """`£`, `%`, `百万円` or `(in millions)`. Plain words are not looked at, for speed."""
        if len(shape) > _LONGEST_UNIT_CELL or (shape[0].isalpha() and not (shape >= "\u3040" and len(shape) < 5)):
            return False
        statement = self._settings.statements.of(shape)
        return bool(statement and statement.is_whole)


def _keep_commonest(forms: dict[bytes, Any], misfits: set[bytes], shapes: Shapes) -> type:
    """The kind of form that most cells have. The other shapes become misfits."""
    by_kind: dict[type, set[bytes]] = {}
    for shape, form in forms.items():
        by_kind.setdefault(type(form), set()).add(shape)
    commonest = max(by_kind, key=lambda kind: (shapes.count(by_kind[kind]), kind.__name__))
    for shape in forms.keys() - by_kind[commonest]:
        del forms[shape]
        misfits.add(shape)
    return commonest
