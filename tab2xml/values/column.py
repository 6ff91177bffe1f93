"""A column's type, and the typed value of each of its cells."""

import re
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import Any

from tab2xml.model.memo import Memo
from tab2xml.settings import Rules
from tab2xml.values.candidate import Candidate, ValueSettings
from tab2xml.values.dates.clock import ClockForm, TimeColumn, time_form
from tab2xml.values.dates.column import DateColumn
from tab2xml.values.dates.forms import DateForm, date_form
from tab2xml.values.evidence import Hints, TableEvidence, Typed
from tab2xml.values.locales import Locales
from tab2xml.values.missing import MissingMarks
from tab2xml.values.numbers.column import NumberColumn
from tab2xml.values.numbers.forms import NumberForm, number_form
from tab2xml.values.shapes import Shapes

__all__ = ["Hints", "Typed", "check_locale", "type_columns"]

_DIGIT = re.compile(r"\d")
_QUALIFIED = re.compile(r"(?:[<>]=?|[≤≥⩽⩾＜＞~≈]) ?(.+)|(.+?) ?[*†‡§]+")
_SAMPLE = 31
_LONGEST_SHAPE = 120
_REMEMBERED_SHAPES = 2**14
_CANDIDATES: dict[type, type[Candidate[Any]]] = {NumberForm: NumberColumn, DateForm: DateColumn, ClockForm: TimeColumn}


class Neutral(Enum):
    """Cells that speak neither for a type nor against it."""

    MISSING = "missing"
    KEPT = "kept"
    """It keeps its text: `<5`, `0.21*`, or an `x` for a withheld figure."""


# An enum's members are slow to look up before Python 3.12.
_MISSING, _KEPT = Neutral.MISSING, Neutral.KEPT


def type_columns(columns: Sequence[Sequence[str]], hints: Sequence[Hints], rules: Rules) -> list[Typed]:
    """Type the columns of one table. They share one language and one locale, and are evidence for each other."""
    if not hints:
        return []
    reader = rules.built(_Reader)
    table = TableEvidence(hints, reader.option_locale(hints[0].locale), reader.page_locale(hints[0].language))
    examined = []
    for texts, hint in zip(columns, hints):
        candidate = reader.candidate(texts)
        examined.append(candidate if candidate and candidate.examine(hint, table) else None)
    typed = []
    for texts, hint, candidate in zip(columns, hints, examined):
        typed.append((candidate and candidate.finish(hint, table)) or Typed("string", texts))
    return typed


def check_locale(locale: str | None, rules: Rules) -> None:
    """Raise UsageError for an unknown `--locale`, also where no table would come to use it."""
    if locale is not None:
        rules.built(_Reader).option_locale(locale)


class _Reader:
    def __init__(self, rules: Rules) -> None:
        locales = Locales(rules)
        self.option_locale = lru_cache(maxsize=16)(locales.of_option)
        self.page_locale = lru_cache(maxsize=256)(locales.of_page)
        self._settings = ValueSettings(rules)
        self._missing = MissingMarks(rules)
        self._kept = frozenset(mark.casefold() for mark in rules.section("values")["withheld"])
        self._fillers = frozenset(rules.section("values")["dates"]["fillers"])
        self._forms = Memo(self._form, _REMEMBERED_SHAPES)

    def candidate(self, texts: Sequence[str]) -> Candidate[Any] | None:
        """The type that most of the cells' shapes allow, if any."""
        size = len(texts)
        if size > 4 * _SAMPLE and self._is_plainly_text(texts[:: size // _SAMPLE]):
            return None
        lines = "\n".join(texts)
        if not _DIGIT.search(lines):
            return None
        shapes = Shapes(texts, lines)
        if len(shapes.each) != size:  # a field of a CSV file can hold a line break
            shapes = Shapes(texts, "\n".join([text.replace("\n", "\r") for text in texts]))
        forms, kinds, missing, misfits = {}, set(), set(), set()
        known = self._forms
        for shape in shapes.distinct:
            form = known[shape] if len(shape) <= _LONGEST_SHAPE else None
            if form is None:
                misfits.add(shape)
                if len(misfits) > size - size * self._settings.min_fit:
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
        return candidate if not misfits or candidate.fits() else None

    def _is_plainly_text(self, sample: Sequence[str]) -> bool:
        shapes = Shapes(sample, "\n".join(sample)).each
        return sum(len(shape) > _LONGEST_SHAPE or self._forms[shape] is None for shape in shapes) > 0.8 * len(shapes)

    def _form(self, encoded: bytes) -> NumberForm | DateForm | ClockForm | Neutral | None:
        shape = encoded.decode()
        if "9" not in shape:
            return (
                Neutral.MISSING if shape in self._missing else Neutral.KEPT if shape.casefold() in self._kept else None
            )
        units = self._settings.units
        if qualified := _QUALIFIED.fullmatch(shape):
            return Neutral.KEPT if number_form(qualified[1] or qualified[2], units) else None
        return number_form(shape, units) or time_form(shape) or date_form(shape, self._fillers)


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
