"""A column that may be of some type: the shapes that fit so far, and those that do not."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from typing import Generic, TypeVar

from tab2xml.model.table import Value
from tab2xml.values.evidence import Hints, StaysText, TableEvidence, Typed
from tab2xml.values.settings import ValueSettings
from tab2xml.values.shapes import Shapes

Form = TypeVar("Form")
TOO_FEW_FIT = "the cells are words, or of several types"


class Candidate(ABC, Generic[Form]):
    __slots__ = ("_lines", "forms", "min_fit", "misfits", "missing", "settings", "shapes")

    def __init__(
        self,
        shapes: Shapes,
        forms: dict[bytes, Form],
        missing: set[bytes],
        misfits: set[bytes],
        settings: ValueSettings,
    ) -> None:
        self.shapes = shapes
        self.forms = forms
        self.missing = missing
        self.misfits = misfits
        self.settings = settings
        self.min_fit = settings.min_fit
        self._lines = ""

    @abstractmethod
    def examine(self, hints: Hints, table: TableEvidence) -> None:
        """Decide what the column's own cells can, and tell the table. Raises StaysText."""

    @abstractmethod
    def finish(self, hints: Hints, table: TableEvidence) -> Typed:
        """Decide the rest, now that every column has been examined. Raises StaysText."""

    def fitting_lines(self) -> str:
        if not self._lines:
            self._lines = self.shapes.lines_of(self.forms)
        return self._lines

    def set_aside(self, shapes: Collection[bytes]) -> None:
        """These cells keep their text, and do not count against the type."""
        for shape in shapes:
            del self.forms[shape]
        self._lines = ""

    def reject(self, shapes: Collection[bytes]) -> None:
        self.set_aside(shapes)
        self.misfits.update(shapes)

    def fits(self, failed: int = 0) -> bool:
        """Whether enough cells fit. `failed` cells have a fitting shape and no value, as the 31st of February."""
        if not self.misfits and not failed:
            return bool(self.forms)
        fitting = self.shapes.count(self.forms)
        share = self.min_fit
        return fitting > failed and fitting - failed >= share * (fitting + self.shapes.count(self.misfits))

    def require_fit(self, failed: int = 0) -> None:
        if not self.fits(failed):
            raise StaysText(TOO_FEW_FIT)

    def spread(self, values: list[Value]) -> list[Value]:
        """A value for every cell, given those of the fitting ones. The others are missing or keep their text."""
        if len(values) == len(self.shapes.each):
            return values
        take, fitting, missing = iter(values).__next__, self.forms, self.missing
        cells = zip(self.shapes.each, self.shapes.texts)
        return [take() if shape in fitting else None if shape in missing else text for shape, text in cells]

    def read_each(self, readers: Mapping[bytes, Callable[[str], Value]]) -> list[Value]:
        """The fitting cells, each by the reader of its shape. A refused one keeps its text."""
        values: list[Value] = []
        failed = 0
        for shape, line, text in zip(self.shapes.each, self.shapes.lines.split("\n"), self.shapes.texts):
            if shape in readers:
                try:
                    values.append(readers[shape](line))
                except ValueError:
                    values.append(text)
                    failed += 1
        self.require_fit(failed)
        return values
