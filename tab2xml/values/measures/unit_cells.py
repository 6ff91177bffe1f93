"""Units that have cells of their own: a column of them, or a row of them over the figures."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, groupby

from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import NUMBER_TYPES
from tab2xml.text.numbers import YEAR
from tab2xml.values.evidence import TableEvidence, Typed
from tab2xml.values.measures.placement import Strength
from tab2xml.values.measures.quantities import Quantity
from tab2xml.values.measures.rows import is_bare_currency, is_list_of_currencies
from tab2xml.values.measures.stated import StatedMeasure, Statement
from tab2xml.values.measures.vocabulary import Unit, is_letter
from tab2xml.values.shapes import DITTO

THOUSANDS = lazy_pattern(r"1[ .,]?000(?: (?!m$)\D+)?")
_WORD = lazy_pattern(r"(?![Nn]/?[Aa]$|[A-Z]{3}$)[^\W\d][^\s\d]{1,11}")
_LAST_WORD = lazy_pattern(r"(?<=[^\W\d])(,? )([^\s()]+)$")
_LONGEST_UNIT = 40
_LONGEST_NOTICE = 80
_SAMPLE = 50
_PLAIN_COUNTS = frozenset({"No.", "Number"})
"""Accounts write these over their staff, where `£` stands over amounts."""


def unit_columns(typed: Sequence[Typed], table: TableEvidence) -> dict[int, Mapping[int, Statement]]:
    """For each column of numbers that a column of units speaks for, that column's statements by record."""
    found: dict[int, Mapping[int, Statement]] = {}
    for number, (column, texts) in enumerate(zip(typed, table.columns)):
        if number and column.type == "string" and (units := _units(texts, number, table)):
            spoken_for = _spoken_for(number, typed, table, by_row=len(set(units.values())) > 2)
            if all(map(is_bare_currency, units.values())):
                spoken_for = _in_currency(spoken_for, units, typed, table)
            found |= dict.fromkeys(spoken_for, units)
    return found


def _in_currency(
    beside: list[int], units: Mapping[int, Statement], typed: Sequence[Typed], table: TableEvidence
) -> list[int]:
    """A column of currencies is for the prices and amounts. A list of countries has theirs beside any figures."""
    says, headers = table.settings.headers.says, [" ".join(hint.path) for hint in table.hints]
    if is_list_of_currencies(units.values(), len(table.columns[0])):
        beside = [each for each in beside if not any(map(str.isalpha, headers[each]))]
    numeric = [each for each, column in enumerate(typed) if column.type in NUMBER_TYPES]
    return beside + [each for each in numeric if says("prices", headers[each]) and not says("changes", headers[each])]


def _units(texts: Sequence[str], number: int, table: TableEvidence) -> dict[int, Statement]:
    first = next(filter(None, texts), "")
    path, statements = table.hints[number].path, table.settings.statements
    if not 0 < len(first) <= _LONGEST_UNIT:
        return {}
    is_named = bool(path) and statements.is_label(path[-1])
    if not is_named and (first[0].isdigit() or first.count(" ") > 1 or not statements.may_be_unit(first)):
        return {}
    if DITTO in texts:
        texts = list(accumulate(texts, _unless_ditto))
    # As if its header stood before each: `Unit: m`.
    by_text = {
        text: statements.of(f"Unit: {text.strip('()（）[]')}") for text in set(texts) if 0 < len(text) <= _LONGEST_UNIT
    }
    units = {text: each for text, each in by_text.items() if each and each.is_whole}
    is_stray = "" in texts and first in units and not units[first].is_of_amounts and first.isalpha()
    if not is_named and len(units) == 1 and first.isupper() and (is_letter(first) or is_stray):
        return {}  # `L` or `W` beside a score, and `PB` beside one result
    has_own_name = bool(path) and number > 0 and table.hints[number - 1].path != path
    if not is_named and (2 * len(units) <= len(by_text) or (has_own_name and all(map(str.isalpha, units)))):
        return {}
    if is_named and 2 * len(units) >= len(by_text) and not all(map(is_bare_currency, units.values())):
        units |= {text: _as_written(text) for text in by_text.keys() - units.keys() if _WORD.fullmatch(text)}
    if len(units) == len(texts) and not is_named and is_list_of_currencies(units.values(), len(texts)):
        return {}
    if len(units) == 1 and texts.count(first) == 1 and not any(texts[texts.index(first) + 1 :]) and first in units:
        return dict.fromkeys(range(len(texts)), units[first])  # only the first row has it
    return {record: units[text] for record, text in enumerate(texts) if text in units}


def _as_written(unit: str) -> Statement:
    return Statement([StatedMeasure(Unit(unit), None, Strength.EXPLICIT)])


def _unless_ditto(above: str, text: str) -> str:
    return above if text == DITTO else text


def _spoken_for(number: int, typed: Sequence[Typed], table: TableEvidence, *, by_row: bool) -> list[int]:
    """The column before the units, or all that follow them if they are part of the labels.

    `by_row` tells that the units differ from row to row.
    """
    hints = table.hints
    numeric = [each for each, column in enumerate(typed) if column.type in NUMBER_TYPES and hints[each].role == "value"]
    numeric = [each for each in numeric if each < number or not _numbers_things(hints[each].header, table)]
    before, after = [each for each in numeric if each < number], [each for each in numeric if each > number]
    is_named = table.settings.statements.is_label(hints[number].header)
    if number - 1 in before and (hints[number - 1].path[:-1] == hints[number].path[:-1] or not hints[number].path):
        # `Min`, `Typical` and `Max` share the unit after them. A price does not share that of a quantity.
        is_shared = not after and (by_row or is_named)
        return (
            before
            if is_shared and not any(_names_own_kind(hints[each].header, table) for each in before)
            else [number - 1]
        )
    if before and is_named:
        if not after:
            return [each for each in before if not _names_own_kind(hints[each].header, table)]
        if before[-1] == number - 2 and not hints[number - 1].path:  # a column of flags stands between
            return before[-1:]
    says = table.settings.headers.says
    is_invoice = any(says("amounts", " ".join(hints[each].path)) for each in after)
    if before or (is_invoice and hints[number].role == "value"):
        return [each for each in after[:1] if each == number + 1 and not is_invoice]
    return after


def _numbers_things(header: str, table: TableEvidence) -> bool:
    return table.settings.quantities.of(header) is Quantity.ORDINAL


def _names_own_kind(name: str, table: TableEvidence) -> bool:
    says = table.settings.headers.says
    return bool(table.settings.quantities.of(name)) or says("prices", name) or says("changes", name)


def unit_rows(column: Typed, headers: Sequence[Statement | None], table: TableEvidence) -> dict[int, Statement]:
    """For each record, the last cell above it in the column that holds a unit in place of a number."""
    found: dict[int, Statement] = {}
    if str not in map(type, column.values[:_SAMPLE]):
        return found
    current = None
    for record, value in enumerate(column.values):
        if type(value) is str:
            statement = table.settings.statements.of(value) if len(value) <= _LONGEST_NOTICE else None
            if statement and (statement.is_whole or statement.measures[0].strength is Strength.EXPLICIT):
                current = statement
            elif value in _PLAIN_COUNTS and (current or any(headers)):
                current = _as_written(value)
        elif current:
            found[record] = current
    return found


def bare_unit(path: Sequence[str], table: TableEvidence) -> Statement | None:
    """A last header such as `m` or `1 000 t`, if the other headers show that it names no group, size or race."""
    above, name, of = " ".join(path[:-1]), path[-1], table.settings.statements.of
    if is_letter(name) and name.islower() and _is_among_units(table):
        return of(f"Unit: {name}")
    if name.isalpha():
        is_unit = (name.islower() or len(name) > 4) and table.settings.headers.says("dimensions", above)
        return of(f"{above} ({name})") if is_unit and not of(above) else None
    statement = of(f"({name})") if THOUSANDS.fullmatch(name) else None
    if not statement or not (above or (statement.measures[0].unit and not statement.measures[0].is_money)):
        return None
    figures = [each for hint in table.hints for each in hint.path[-1:] if each[:1].isdigit() and not YEAR.match(each)]
    return statement if all(map(THOUSANDS.fullmatch, figures)) else None


def units_in_style_of_others(path: Sequence[str], table: TableEvidence) -> list[Statement | None]:
    """The letter that ends `Level m` or `Fat, g` is a unit if another header ends with a unit in the same way."""
    of, symbols = table.settings.statements.of, table.settings.vocabulary.symbols
    endings = [_LAST_WORD.search(step) for step in path]
    letters = [each if each and len(each[2]) == 1 and each[2] in symbols else None for each in endings]
    steps = {step for hint in table.hints for step in hint.path} if any(letters) else ()
    joints = {found[1] for step in steps if (found := _LAST_WORD.search(step)) and _has_unit(step, table)}
    return [of(f"Unit: {each[2]}") if each and each[1] in joints and each[2].islower() else None for each in letters]


def _has_unit(header: str, table: TableEvidence) -> bool:
    """Whether it states a unit other than a currency or percent."""
    statement = table.settings.statements.of(header)
    return bool(statement and statement.measures[0].unit and not (statement.is_of_amounts or statement.has_percent))


def _is_among_units(table: TableEvidence) -> bool:
    return any(
        len(hint.path) > 1 and table.settings.vocabulary.may_end_header(hint.path[-1]) and hint.path[-1].isalpha()
        for hint in table.hints
    )


def alternating_units(header: Statement | None, table: TableEvidence) -> dict[int, Statement]:
    """A header with two measures, one under the other, over records that take two rows each."""
    if not header or not header.is_several_headers:
        return {}
    runs = [len(list(run)) for labels in table.labels()[-1:] for _, run in groupby(labels)]
    if set(runs) != {len(header.measures)}:
        return {}
    return dict(enumerate([Statement([each]) for each in header.measures] * len(runs)))
