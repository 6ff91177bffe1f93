"""A column of numbers: its values, and the units and scales that its cells show."""

from decimal import Decimal
from operator import attrgetter

from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import NO_MEASURE, Measure, Value
from tab2xml.values.candidate import Candidate
from tab2xml.values.evidence import Hints, StaysText, TableEvidence, Typed
from tab2xml.values.numbers.affixes import NO_AFFIX
from tab2xml.values.numbers.arrows import negative_arrows
from tab2xml.values.numbers.cell_measures import cell_measures
from tab2xml.values.numbers.decimal_separator import final_separator, proven_separator
from tab2xml.values.numbers.forms import NumberForm
from tab2xml.values.numbers.identifiers import are_identifiers
from tab2xml.values.numbers.parentheses import are_negative, enclosed_shapes, examine_parentheses
from tab2xml.values.shapes import ARABIC_SEPARATOR, DITTO

_PYTHON_SPELLING = {" ": "", "(": "-", ")": "", "–": "-", ARABIC_SEPARATOR: "."}
_MYRIAD_PART = lazy_pattern(r"([\d,]+)([^\d, ]?)")
_WRITTEN_AFFIX = attrgetter("written_affix")
_SEPARATOR_NAMES = {".": "point", ",": "comma"}


class NumberColumn(Candidate[NumberForm]):
    __slots__ = ("has_arrows", "measures", "parenthesised", "separator")

    def examine(self, hints: Hints, table: TableEvidence) -> None:
        if hints.stacked:
            self._reject_stacked(hints.stacked)
        has_affix = self.parenthesised = self.has_arrows = False
        for form in self.forms.values():
            has_affix = has_affix or form.affix is not NO_AFFIX
            self.parenthesised = self.parenthesised or form.parenthesised
            if form.arrow:
                self.has_arrows = True
                table.arrows.add(form.arrow)
        self.measures = cell_measures(self, hints, table) if has_affix else {}
        if has_affix or hints.stacked:
            self.require_fit()
        if not has_affix or not any(
            self.forms[shape].affix.is_money or own.unit == "%" for shape, own in self.measures.items()
        ):
            self._refuse_identifiers(hints, table, has_units=has_affix and all(map(any, self.measures.values())))
        if self.parenthesised and enclosed_shapes(self):
            examine_parentheses(self, hints, table)
        self.separator = proven_separator(self, hints, table)

    def finish(self, hints: Hints, table: TableEvidence) -> Typed:
        if self.parenthesised and not are_negative(self, hints, table):
            self.reject(enclosed_shapes(self))
        by_arrow = negative_arrows(self, hints, table) if self.has_arrows else set()
        separator, evidence = final_separator(self, self.separator, hints, table)
        self.require_fit()
        groups, fractional = "", False
        for form in self.forms.values():
            own_group, own_fraction = form.readings[separator]
            groups, fractional = groups if own_group in groups else groups + own_group, fractional or own_fraction
        # Beside `1 204`, the comma of `1,250` may start a fraction.
        if len(groups) > 1 and (evidence or not fractional):
            raise StaysText("the cells group their digits in different ways")
        spelled = self._spelled(groups, separator, by_arrow).split("\n")
        values: list[Value] = list(map(Decimal, spelled)) if fractional else list(map(int, spelled))
        reason = (
            "the cells are numbers"
            if self.min_fit == self.settings.min_fit
            else "its rows hold different things, some of them numbers"
        )
        if self.parenthesised and not any(b"(" in shape for shape in self.forms):
            reason += "; those in parentheses keep their text, as standard errors or notes"
        if evidence:
            reason += f"; decimal {_SEPARATOR_NAMES[separator]} by {evidence}"
        typed = Typed("decimal" if fractional else "integer", self.spread(values), None, None, {}, reason)
        if self.measures:
            self._add_own_measures(typed)
        return typed

    def _refuse_identifiers(self, hints: Hints, table: TableEvidence, *, has_units: bool) -> None:
        # Nobody groups an identifier's digits with commas, whatever the header.
        if self.settings.headers.names_identifiers(hints.path) and b",999" not in b" ".join(self.forms):
            if not has_units or any(own.scale for own in self.measures.values()):
                raise StaysText("the header names identifiers")
        elif not has_units and are_identifiers(self, hints, table):
            raise StaysText("the digits are codes, versions, months or lists")

    def _reject_stacked(self, stacked: frozenset[str]) -> None:
        shapes = {shape for shape, text in zip(self.shapes.each, self.shapes.texts) if text in stacked}
        self.reject([shape for shape in shapes & self.forms.keys() if b"9 9" in shape])

    def _add_own_measures(self, typed: Typed) -> None:
        own = {shape: self.measures[shape] for shape in self.forms}
        if len(distinct := set(own.values())) == 1:
            typed.unit, typed.scale = distinct.pop()
        else:
            shown = {shape: measure for shape, measure in own.items() if any(measure)}
            typed.measures = {record: shown[shape] for record, shape in enumerate(self.shapes.each) if shape in shown}
            if any(each.unit and each.unit >= "\u3040" for each in shown.values()):
                typed.measures = self._carried_down(typed)

    def _carried_down(self, typed: Typed) -> dict[int, Measure]:
        """Japanese accounts write `千円` after the first amount, and a ditto mark or nothing after the others."""
        measures, above = dict(typed.measures), NO_MEASURE
        for record, (shape, text) in enumerate(zip(self.shapes.each, self.shapes.texts)):
            is_amount = above.scale and above.unit == "円" and b"." not in shape
            if record in measures:
                above = measures[record]
            elif shape in self.forms and (is_amount or text.endswith(DITTO)):
                measures[record] = above
        return measures

    def _spelled(self, groups: str, separator: str, by_arrow: set[bytes]) -> str:
        """The fitting cells as lines that `int` and `Decimal` read."""
        lines = self.fitting_lines()
        affixes = set(map(_WRITTEN_AFFIX, self.forms.values()))
        affixes.discard("")
        if None in affixes or len(affixes) > 1:
            shapes = filter(self.forms.__contains__, self.shapes.each)
            lines = "\n".join([self._figure(line, shape, by_arrow) for line, shape in zip(lines.split("\n"), shapes)])
        elif affixes:
            lines = lines.replace(affixes.pop() or "", "")
        for group in groups:
            lines = lines.replace(group, "")
        for character, spelling in _PYTHON_SPELLING.items():
            if character in lines:
                lines = lines.replace(character, spelling)
        return lines.replace(",", ".") if separator == "," else lines

    def _figure(self, line: str, shape: bytes, by_arrow: set[bytes]) -> str:
        form = self.forms[shape]
        if form.is_in_myriads:
            scale = self.settings.vocabulary.scale
            parts = [
                (int(digits.replace(",", "")), scale(word)) for digits, word in _MYRIAD_PART.findall(line[form.digits])
            ]
            return str(sum(number * ((word and word.factor) or 1) for number, word in parts))
        is_negative = form.negative or form.parenthesised or shape in by_arrow
        return "-" * is_negative + line[form.digits]
