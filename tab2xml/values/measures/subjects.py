"""A notice that names its subject is for that subject's columns: `(height in metres)` is not for the ascents."""

from collections.abc import Sequence
from dataclasses import replace

from tab2xml.text.numbers import is_year
from tab2xml.text.words import word_forms, words
from tab2xml.values.evidence import TableEvidence, Typed
from tab2xml.values.measures.figures import are_alike, parts_of
from tab2xml.values.measures.placement import PREAMBLE
from tab2xml.values.measures.stated import Notice, StatedMeasure, Statement
from tab2xml.values.measures.terms import WordRole

Meant = dict[int, bool]
"""The columns that a measure is kept to, each with whether the subject is its very name. Empty if it is for all."""


class Subjects:
    def __init__(self, typed: Sequence[Typed], numeric: Sequence[int], table: TableEvidence) -> None:
        self._typed = typed
        self._paths = {number: " ".join(table.hints[number].path) for number in numeric}
        self._role_of, self._says = table.settings.statements.role_of, table.settings.headers.says

    def notices_by_column(self, notices: Sequence[Notice]) -> dict[int, list[Notice]]:
        """Each column's share of the notices. Empty if all of them are for every column."""
        meant = [[self._meant(each, statement) for each in statement.measures] for statement, _ in notices]
        if not any(map(any, meant)):
            return {}
        return {
            number: [own for notice, columns in zip(notices, meant) if (own := _share(notice, columns, number))]
            for number in self._paths
        }

    def _meant(self, measure: StatedMeasure, statement: Statement) -> Meant:
        subject, says, paths = measure.subject, self._says, self._paths
        is_in_list = sum(each.subject == subject for each in statement.measures) > 1  # `Sales (€ million, %)`
        if not subject or is_in_list or measure.for_money or measure.for_shares:
            return {}
        if measure.is_money and not measure.scale and says("of_prices", subject):
            prices = {number: False for number, path in paths.items() if says("prices", path)}
            return prices and prices | {number: False for number, path in paths.items() if says("amounts", path)}
        if not (measure.is_money or measure.scale or measure.is_percent) and says("of_lengths", subject):
            return {n: False for n, path in paths.items() if not (says("not_lengths", path) or says("prices", path))}
        is_title = not measure.has_subject_in_brackets and len(statement.measures) == 1
        return self._by_name(measure, is_title=is_title) or self._without_other_quantities(measure)

    def _without_other_quantities(self, measure: StatedMeasure) -> Meant:
        """`Concentrations (mg/L)` is not for `pH`, `Depth` or `Price`."""
        if not measure.unit or measure.is_percent:
            return {}
        says, subject = self._says, word_forms(words(measure.subject))
        others = {
            number
            for number, path in self._paths.items()
            if says("own_quantities", path) or (not measure.is_money and says("unit_prices", path))
            if subject.isdisjoint(words(path))
        }
        return dict.fromkeys(self._paths.keys() - others, False) if others else {}

    def _by_name(self, measure: StatedMeasure, *, is_title: bool) -> Meant:
        """If the subject is a column's header: that column, and those that are surely of its kind."""
        subject = [word for word in words(measure.subject) if self._role_of(word) not in PREAMBLE and not is_year(word)]
        if not subject or WordRole.RATES in map(self._role_of, subject[-2:]):
            return {}
        forms, last = word_forms(subject), word_forms(subject[-1:])
        names = {number: [word for word in words(path) if not is_year(word)] for number, path in self._paths.items()}
        named = [number for number, name in names.items() if name and all(word_forms([word]) & forms for word in name)]
        if not any(word_forms(names[number]) & last for number in named):
            return {}
        is_amount = measure.is_money or bool(measure.scale)
        meant = dict.fromkeys(named, not is_amount and not measure.is_percent)
        parts = self._parts(named[0])
        for number, name in names.items():
            path, column = self._paths[number], self._typed[number]
            if number not in meant and (
                not name
                or number in parts
                or word_forms(name) & last
                or (is_amount and self._says("amounts", path) and not self._says("unit_prices", path))
                # `Population (thousands)` is also for `Men` and `Women`.
                or (is_title and are_alike(column, self._typed[named[0]]))
            ):
                meant[number] = False
        return meant

    def _parts(self, whole: int) -> list[int]:
        """The columns beside this one that add up to it."""
        after, before = [each for each in self._paths if each > whole], [each for each in self._paths if each < whole]
        return [
            number
            for side in (after, before[::-1])
            for number in side[: parts_of(self._typed[whole], [self._typed[each] for each in side])]
        ]


def _share(notice: Notice, meant: Sequence[Meant], number: int) -> Notice | None:
    """Where one measure has found its columns, the subject of another is no column, or one that we cannot tell."""
    if not any(meant):
        return notice
    measures = [
        replace(each, names_column=columns[number]) if columns else each
        for each, columns in zip(notice.statement.measures, meant)
        if number in columns or not (columns or any(map(str.isalpha, each.subject)))
    ]
    return Notice(replace(notice.statement, measures=measures), notice.source) if measures else None
