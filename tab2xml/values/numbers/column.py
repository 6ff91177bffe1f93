"""A column of numbers: its unit, its scale and its values."""

from decimal import Decimal

from tab2xml.model.table import Value
from tab2xml.values.candidate import Candidate
from tab2xml.values.evidence import Hints, TableEvidence, Typed
from tab2xml.values.headers import Heading
from tab2xml.values.numbers.decimal_separator import final_separator, proven_separators
from tab2xml.values.numbers.forms import ARABIC_SEPARATOR, NumberForm
from tab2xml.values.numbers.identifiers import are_identifiers
from tab2xml.values.numbers.parentheses import enclosed_shapes, examine_parentheses

_PYTHON_SPELLING = {" ": "", "(": "-", ")": "", "–": "-", ARABIC_SEPARATOR: "."}


class NumberColumn(Candidate[NumberForm]):
    __slots__ = ("decimal_separator", "heading", "parenthesised", "unit")

    def examine(self, hints: Hints, table: TableEvidence) -> bool:
        self.heading = self.settings.headers.of_numbers(hints.path)
        self.unit: str | None = None
        if hints.stacked and not self._reject_stacked(hints.stacked):
            return False
        has_unit = has_parentheses = False
        for form in self.forms.values():
            has_unit = has_unit or form.unit is not None
            has_parentheses = has_parentheses or form.parenthesised
        if has_unit:
            if not self._choose_unit({form.unit for form in self.forms.values()}):
                return False
        # Nobody groups an identifier's digits with commas, whatever the header.
        elif (self.heading.identifier and b",999" not in b" ".join(self.forms)) or are_identifiers(self):
            return False
        self.parenthesised = has_parentheses and bool(enclosed_shapes(self))
        if self.parenthesised:
            money = self.settings.units.is_currency(self.unit or self.heading.unit or "")
            examine_parentheses(self, money, hints, table)
        marks = proven_separators(self, table)
        self.decimal_separator = marks.pop() if marks else None
        return not marks

    def finish(self, hints: Hints, table: TableEvidence) -> Typed | None:
        if self.parenthesised and not table.accounting:
            self.reject(enclosed_shapes(self))
        mark = final_separator(self, self.decimal_separator, table)
        if not mark or not self.fits():
            return None
        group = noise = ""
        fractional = False
        for form in self.forms.values():
            own_group, own_fraction = form.readings[mark]
            if own_group and group and own_group != group:
                return None
            group, fractional, noise = group or own_group, fractional or own_fraction, noise + form.noise
        spelled = self._spelled(group, mark, noise).split("\n")
        values: list[Value] = list(map(Decimal, spelled)) if fractional else list(map(int, spelled))
        unit = self.unit or self.heading.unit
        scale = None if unit == "%" else self._scale(self.heading, hints.caption, spelled)
        return Typed("decimal" if fractional else "integer", self.spread(values), unit, scale)

    def _reject_stacked(self, stacked: frozenset[str]) -> bool:
        shapes = {shape for shape, text in zip(self.shapes.each, self.shapes.texts) if text in stacked}
        self.reject([shape for shape in shapes & self.forms.keys() if b"9 9" in shape])
        return self.fits()

    def _spelled(self, group: str, mark: str, noise: str) -> str:
        """The fitting cells as lines that `int` and `Decimal` read."""
        lines = self.fitting_lines()
        if self.unit:
            lines = lines.replace(self.unit, "")
        if group:
            lines = lines.replace(group, "")
        for character in set(noise):
            lines = lines.replace(character, _PYTHON_SPELLING[character])
        return lines.replace(",", ".") if mark == "," else lines

    def _choose_unit(self, units: set[str | None]) -> bool:
        if len(units) == 1:
            (self.unit,) = units
            return True
        if "%" in units and len(units) > 2:
            # Margins and growth rates among the amounts of a statement keep their text, however many they are.
            self.set_aside([shape for shape, form in self.forms.items() if form.unit == "%"])
            units = units - {"%"}
        if len(units - {None}) > 1:
            return False
        (unit,) = filter(None, units)
        bare = {shape for shape, form in self.forms.items() if not form.unit}
        marked = self.forms.keys() - bare
        if self._carries_down(unit, bare):
            self.unit = unit
        elif self.shapes.count(bare) > self.shapes.count(marked):
            self.reject(marked)
        else:
            self.unit = unit
            self.reject(bare)
        return True

    def _carries_down(self, unit: str, bare: set[bytes]) -> bool:
        """Statements put `$` or `%` on the first row and on totals only, and anyone writes zero without its unit."""
        if not self.shapes.lines_of(bare).strip("0.,\n"):
            return True
        first = next(filter(self.forms.__contains__, self.shapes.each))
        if unit == "%":
            return first not in bare and not any(b",999" in shape or b"9999" in shape for shape in bare)
        return self.settings.units.is_currency(unit)

    def _scale(self, heading: Heading, caption: str, spelled: list[str]) -> int | None:
        if heading.scale or not caption or not heading.scalable:
            return heading.scale
        scale = self.settings.headers.scale(caption)
        years = scale and self.forms.keys() == {b"9999"} and "1800" <= min(spelled) <= max(spelled) <= "2100"
        return None if years else scale
