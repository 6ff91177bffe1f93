"""A column of numbers: its unit, its decimal mark, the meaning of its parentheses, and its values."""

import re
from decimal import Decimal

from tab2xml.model.table import Value
from tab2xml.values.candidate import Candidate
from tab2xml.values.evidence import Hints, TableEvidence, Typed, settled
from tab2xml.values.identifiers import are_identifiers
from tab2xml.values.number_forms import ARABIC_MARK, NumberForm

_PYTHON_SPELLING = {" ": "", "(": "-", ")": "", "–": "-", ARABIC_MARK: "."}
_ZERO_BEFORE = {mark: re.compile(rf"\n[^\d\n]*0\{mark}") for mark in ".,"}
_NOTE_REFERENCE = b"(9)"


class NumberColumn(Candidate[NumberForm]):
    __slots__ = ("mark", "unit")

    def examine(self, hints: Hints, table: TableEvidence) -> bool:
        self.mark: str | None = None
        self.unit: str | None = None
        units = {form.unit for form in self.forms.values()}
        if units == {None}:
            if self._is_named_identifier(hints) or are_identifiers(self.shapes, self.forms, self.misfits):
                return False
        elif not self._choose_unit(units):
            return False
        if b"(" in b"".join(self.forms):
            self._examine_parentheses(hints, table)
        return self._examine_mark(table)

    def finish(self, hints: Hints, table: TableEvidence) -> Typed | None:
        if not table.accounting and b"(" in b"".join(self.forms):
            self._reject_parentheses()
        mark = self._final_mark(table)
        if not mark or not self.fits():
            return None
        readings = {form.readings[mark] for form in self.forms.values()}
        groups = {reading.group for reading in readings} - {""}
        if len(groups) > 1:
            return None
        fractional = any([reading.fractional for reading in readings])  # noqa: C419
        spelled = self._spelled("".join(groups), mark).split("\n")
        values: list[Value] = list(map(Decimal, spelled)) if fractional else list(map(int, spelled))
        heading = self.beliefs.headers.of_numbers(hints.path)
        unit = self.unit or heading.unit
        scale = None
        if unit != "%":
            scale = heading.scale or (self.beliefs.headers.scale(hints.caption) if heading.scalable else None)
        return Typed("decimal" if fractional else "integer", self.spread(values), unit, scale)

    def _spelled(self, group: str, mark: str) -> str:
        """The fitting cells as lines that `int` and `Decimal` read."""
        lines = self.shapes.lines_of(self.forms)
        if self.unit:
            lines = lines.replace(self.unit, "")
        if group:
            lines = lines.replace(group, "")
        for character in set("".join([form.noise for form in self.forms.values()])):
            lines = lines.replace(character, _PYTHON_SPELLING[character])
        return lines.replace(",", ".") if mark == "," else lines

    def _is_named_identifier(self, hints: Hints) -> bool:
        """Nobody groups an identifier's digits with commas, whatever the header."""
        return self.beliefs.headers.of_numbers(hints.path).identifier and b",999" not in b"".join(self.forms)

    def _choose_unit(self, units: set[str | None]) -> bool:
        if len(units) == 1:
            (self.unit,) = units
            return True
        if "%" in units and len(units) > 2:
            # Margins and growth rates among the amounts of a statement.
            self.reject([shape for shape, form in self.forms.items() if form.unit == "%"])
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
        return self.beliefs.units.is_currency(unit)

    def _examine_parentheses(self, hints: Hints, table: TableEvidence) -> None:
        """Parentheses also hold standard errors, shares, years and note references, none of which is negative."""
        enclosed = {shape for shape, form in self.forms.items() if form.parenthesised}
        money = self.beliefs.units.is_currency(self.unit or "")
        if any(form.negative for form in self.forms.values()):
            self.reject(enclosed)
        elif len(enclosed) == len(self.forms):
            if hints.path and hints.path[-1].startswith("(") and not money:
                self.reject(enclosed)
            table.accounting |= money
        elif not money and self._alternate(enclosed):
            self.reject(enclosed)
        else:
            table.accounting |= money or enclosed != {_NOTE_REFERENCE}

    def _alternate(self, enclosed: set[bytes]) -> bool:
        """Whether each estimate has its error below it."""
        flags = [shape in enclosed for shape in self.shapes.each if shape not in self.missing]
        if flags[0] or any(map(min, flags, flags[1:])):
            return False
        fractional = all(b"." in shape for shape in enclosed)
        return sum(flags) >= (2 if fractional else 3) and sum(flags) >= len(flags) * (0.3 if fractional else 0.5)

    def _reject_parentheses(self) -> None:
        self.reject([shape for shape, form in self.forms.items() if form.parenthesised])

    def _examine_mark(self, table: TableEvidence) -> bool:
        proven = {form.proves for form in self.forms.values()}
        proven.discard(None)
        if len(proven) == 2:
            return self._outvote(table)
        self.mark = proven.pop() if proven else None
        if self.mark and self.fits():
            table.marks.add(self.mark)
        elif not self.mark:
            self._look_for_zero(table)
        return True

    def _outvote(self, table: TableEvidence) -> bool:
        """A few slips of the other mark keep their text. More than a few, and the column has no one format."""
        by_mark = [{shape for shape, form in self.forms.items() if form.proves == mark} for mark in ".,"]
        fewer, more = sorted(by_mark, key=self.shapes.count)
        if self.shapes.count(fewer) > self.beliefs.min_mark_evidence * self.shapes.count(more):
            return False
        self.reject(fewer)
        return self._examine_mark(table)

    def _look_for_zero(self, table: TableEvidence) -> None:
        """`0,125` cannot be grouped."""
        doubtful = {form.doubtful for form in self.forms.values()}
        for mark in ".,":
            if mark in doubtful and _ZERO_BEFORE[mark].search("\n" + self.shapes.lines_of(self.forms)):
                self.mark = mark
                table.marks.add(mark)
                return

    def _final_mark(self, table: TableEvidence) -> str | None:
        """The decimal mark, or None where some value would be a guess."""
        doubtful = {shape for shape, form in self.forms.items() if form.doubtful}
        if not doubtful:
            return self.mark or "."
        if not self.mark:
            if table.page.divided and not table.option.mark and not table.marks and b"," in b"".join(doubtful):
                return None
            return settled(table.option.mark, table.marks, table.page.mark or ".")
        return self.mark if self._is_convincing(doubtful, table) else None

    def _is_convincing(self, doubtful: set[bytes], table: TableEvidence) -> bool:
        """One mistyped `12,34` must not turn a column of thousands into fractions."""
        assert self.mark
        other = "," if self.mark == "." else "."
        if other.encode() in b"".join(doubtful) and _ZERO_BEFORE[other].search("\n" + self.shapes.lines_of(doubtful)):
            return False
        if self.mark == (table.option.mark or table.page.mark or "."):
            return True
        proof = {shape for shape, form in self.forms.items() if form.proves}
        return not proof or self.shapes.count(proof) >= self.beliefs.min_mark_evidence * self.shapes.count(doubtful)
