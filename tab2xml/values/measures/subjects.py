"""A notice that names its subject is for that subject's columns: `(height in metres)` is not for the ascents."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tab2xml.text.numbers import is_year
from tab2xml.text.words import singulars, words
from tab2xml.values.evidence import TableEvidence
from tab2xml.values.measures.phrases import WordRole
from tab2xml.values.measures.placement import PREAMBLE
from tab2xml.values.measures.statements import Notice, StatedMeasure, Statement


def notices_by_column(notices: list[Notice], numeric: Sequence[int], table: TableEvidence) -> dict[int, list[Notice]]:
    """Each column's share of the notices. Empty if all of them are for every column."""
    paths = {number: " ".join(table.hints[number].path) for number in numeric}
    meant = [[_columns_meant(each, own, paths, table) for each in own.measures] for own, _ in notices]
    if not any(map(any, meant)):
        return {}
    shares: dict[int, list[Notice]] = {number: [] for number in numeric}
    for (statement, source), columns in zip(notices, meant):
        for number in numeric:
            measures = [
                replace(each, names_column=own[number]) if own else each
                for each, own in zip(statement.measures, columns)
                if not own or number in own
            ]
            if measures:
                shares[number].append(Notice(replace(statement, measures=measures), source))
    return shares


def _columns_meant(
    measure: StatedMeasure, statement: Statement, paths: Mapping[int, str], table: TableEvidence
) -> dict[int, bool]:
    """The columns that a measure is kept to, each with whether the subject is its very name. Empty if it is for all."""
    if not measure.subject or measure.for_money or measure.for_shares or measure.is_percent:
        return {}
    role_of, says = table.settings.statements.role_of, table.settings.headers.says
    is_money = bool(measure.unit and measure.unit.is_money)
    if not measure.scale and is_money and says("of_prices", measure.subject):
        has_prices = any(says("prices", path) for path in paths.values())
        return {n: False for n, path in paths.items() if has_prices and (says("prices", path) or says("amounts", path))}
    if not measure.scale and not is_money and says("of_lengths", measure.subject):
        return {n: False for n, path in paths.items() if not says("not_lengths", path) and not says("prices", path)}
    # A title's `Population (thousands)` is also for `Men` and `Women`, which would be far off without it.
    if measure.scale and not measure.has_subject_in_brackets and len(statement.measures) == 1:
        return {}
    subject = [word for word in words(measure.subject) if role_of(word) not in PREAMBLE]
    if not subject or WordRole.RATES in map(role_of, subject[-2:]):
        return {}
    forms, last = _forms(subject), _forms(subject[-1:])
    names = {n: [word for word in words(path) if not is_year(word)] for n, path in paths.items()}
    is_named = {n: bool(name) and all(_forms([word]) & forms for word in name) for n, name in names.items()}
    if not any(is_named[n] and _forms(name) & last for n, name in names.items()):
        return {}
    is_amount = is_money or bool(measure.scale)
    return {
        n: is_named[n] and not is_amount
        for n, name in names.items()
        if not name or is_named[n] or _forms(name) & last or (is_amount and says("amounts", paths[n]))
    }


def _forms(name: Sequence[str]) -> set[str]:
    return {form for word in name for form in (word, *singulars(word))}
