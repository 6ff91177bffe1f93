"""A page's cells as values of the type that a feed expects, and as a feed remembers them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import accumulate, chain
from typing import NamedTuple

from tab2xml.feed.model import Profile, StoredColumn
from tab2xml.mapping.retype import retyped
from tab2xml.model.operations import value_measures
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import NUMBER_TYPES, Cells, Column, ColumnType, Measure, Value
from tab2xml.output.spelling import spelled, unspelled
from tab2xml.settings import Rules
from tab2xml.text.numbers import NUMBER_PATTERN, has_digit
from tab2xml.values.column import Hints, type_columns
from tab2xml.values.missing import MissingMarks

_SIGNED_NUMBER = lazy_pattern(rf"[-+−]?{NUMBER_PATTERN}")
_LAST_MARK = lazy_pattern(r"([.,])\d+\D*\Z")
# A column keeps its type while this share of its figures have a form that it knows.
_USUAL_SHARE = 0.25


class Filling(NamedTuple):
    """A column as a page or a store has it, which is to fill one of the feed's."""

    column: Column
    cells: Cells


def typed_as_before(column: Column, cells: Cells, profile: Profile | None, hints: Hints, rules: Rules) -> Filling:
    """Type a column that its own cells leave as text, with earlier texts as evidence.

    Two rows, one of them "Unavailable", are still numbers, and 03/04/2020 is read as 25/03/2020 was. Cells
    in a new form, such as `2 bales` among kilograms, stay text and leave the others their values.
    """
    earlier = list(filter(has_digit, profile.examples)) if profile else []
    own = [record for record, text in enumerate(cells.texts) if has_digit(text)]
    least = len(own) * _USUAL_SHARE
    known = [form for form, _ in Counter(map(_form, earlier)).most_common()]
    for forms in (None, known, known[:1]):
        if forms is not None:
            earlier = [text for text in earlier if _form(text) in forms]
            own = [record for record in own if _form(cells.texts[record]) in forms]
        [typed] = type_columns([earlier + [cells.texts[record] for record in own]], [hints], rules)
        if typed.type != "string" and len(own) >= least:
            break
    else:
        return Filling(column, cells)
    missing = rules.built(MissingMarks)
    values: list[Value] = [None if text in missing else text for text in cells.texts]
    for record, value in zip(own, typed.values[len(earlier) :]):
        values[record] = value
    measures = {own[n - len(earlier)]: each for n, each in typed.measures.items() if n >= len(earlier)}
    column = replace(column, type=typed.type, unit=typed.unit, scale=typed.scale)
    return Filling(column, replace(cells, values=values, measures=measures))


def forms_of(texts: Sequence[str]) -> set[str]:
    return {_form(text) for text in set(texts) if has_digit(text)}


def _form(text: str) -> str:
    """What stands around the numbers in a text: `$5 m` gives `$ m`."""
    return _SIGNED_NUMBER.sub("", text)


def decimal_mark(column: Column, cells: Cells) -> str | None:
    """The mark before the first fraction, if the column has one."""
    if column.type != "decimal":
        return None
    fractions = (
        text for text, value in zip(cells.texts, cells.values) if isinstance(value, Decimal) and is_fraction(value)
    )
    return next((found[1] for text in fractions if (found := _LAST_MARK.search(text))), None)


def is_fraction(value: Value) -> bool:
    return isinstance(value, Decimal) and value != value.to_integral_value()


def fitted(filling: Filling, target: Column) -> Cells:
    """The cells as those of another column. Each value keeps its own unit and scale."""
    column, cells = filling
    values, measures = retyped(cells, column.type, target.type), {}
    if target.type in NUMBER_TYPES and (cells.measures or (column.unit, column.scale) != (target.unit, target.scale)):
        own = enumerate(zip(values, value_measures(column, cells)))
        measures = {n: each for n, (value, each) in own if is_typed(value) and each != (target.unit, target.scale)}
    return replace(cells, values=values, measures=measures, slots=())


def is_typed(value: Value) -> bool:
    return value is not None and not isinstance(value, str)


def stored(filling: Filling, target: Column | None = None) -> StoredColumn:
    """`target` gives the type, unit and scale to store the cells under, if not their own."""
    column, cells = (target, fitted(filling, target)) if target else filling
    spellings = () if column.type == "string" else spelled(column, cells)
    return StoredColumn(
        type=column.type,
        unit=column.unit,
        scale=column.scale,
        texts=tuple(cells.texts),
        values=tuple(
            spelling or (None if value is None else False) for spelling, value in zip(spellings, cells.values)
        ),
        measures=tuple((record, *measure) for record, measure in cells.measures.items()),
    )


def restored(own: StoredColumn) -> Filling:
    column = Column("", type=own.type, unit=own.unit, scale=own.scale)
    if own.type == "string":
        return Filling(column, Cells(own.texts, own.texts))
    pairs = zip(own.texts, own.values)
    values = [unspelled(own.type, value) if value else None if value is None else text for text, value in pairs]
    measures = {record: Measure(unit, scale) for record, unit, scale in own.measures}
    return Filling(column, Cells(own.texts, values, measures=measures))


def joined(pieces: Sequence[Cells]) -> Cells:
    """The cells of one column, piece after piece."""
    starts = list(accumulate((len(piece.texts) for piece in pieces), initial=0))
    marks, hrefs, srcs, measures = (
        {start + record: held for start, piece in zip(starts, pieces) for record, held in getattr(piece, name).items()}
        for name in ("marks", "hrefs", "srcs", "measures")
    )
    texts, values = (
        chain.from_iterable(each.texts for each in pieces),
        chain.from_iterable(each.values for each in pieces),
    )
    return Cells(list(texts), list(values), marks, hrefs, srcs, measures=measures)


def evidence_texts(texts: Sequence[str], column_type: ColumnType) -> Sequence[str]:
    """The cells that speak for a column. In a typed one, a word such as "pending" only stands in for a value."""
    return texts if column_type == "string" else list(filter(has_digit, texts))


def flattened(cells: Cells) -> Cells:
    """A table inside a cell would change the output's shape, so it becomes the cell's text."""
    if not cells.nested:
        return cells
    texts, values = list(cells.texts), list(cells.values)
    for record, tables in cells.nested.items():
        inner = [" ".join(filter(None, row)) for table in tables for row in table.rows]
        values[record] = texts[record] = "; ".join(filter(None, [texts[record], *inner]))
    return replace(cells, texts=texts, values=values, nested={})
