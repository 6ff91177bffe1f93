"""The measure of one value from all that speaks of it. The nearest wins: its cell, its row, its headers, the table."""

from collections.abc import Iterator, Sequence
from dataclasses import field
from operator import attrgetter
from typing import NamedTuple

from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.table import Measure
from tab2xml.values.evidence import TableEvidence
from tab2xml.values.measures.placement import Strength
from tab2xml.values.measures.quantities import Quantity, Subject, measure_for
from tab2xml.values.measures.stated import Origin, StatedMeasure, Statement

_QUANTITY, _IS_EXCEPTED = attrgetter("quantity"), attrgetter("is_excepted")


class Clue(NamedTuple):
    """A text that says something of a value."""

    source: Origin
    statement: Statement | None
    quantity: Quantity | None = None
    is_excepted: bool = False
    """A statement names it after "except"."""


class CellFigure(NamedTuple):
    """What of a cell bears on its measure. Like cells in like rows share one answer."""

    own: Measure
    carried: str | None = None
    """The unit that other cells of its column lend it."""
    has_fraction: bool = True
    looks_like: Quantity | None = None


Row = tuple[Clue, ...]
"""What speaks of one record, nearest first."""


@light_dataclass
class ColumnClues:
    headers: Sequence[Clue]
    """Innermost first."""
    notices: Sequence[Clue]
    among_money: bool
    names_money: bool
    """Its header has a word such as "value" or "price"."""
    sources: dict[str, None] = field(default_factory=dict)
    """Where its measures have come from so far."""
    known: dict[tuple[CellFigure, Row], Measure] = field(default_factory=dict)
    """The answers so far. Like columns share these clues, and so the answers."""


def nearest_measure(figure: CellFigure, row: Row, column: ColumnClues, table: TableEvidence) -> Measure:
    if (found := column.known.get((figure, row))) is None:
        found = column.known[figure, row] = _measure(figure, row, column, table)
    return found


def _measure(figure: CellFigure, row: Row, column: ColumnClues, table: TableEvidence) -> Measure:
    if "%" in (figure.own.unit, figure.carried):
        return Measure("%", None)
    is_money = table.settings.vocabulary.is_money
    clues = (*row, *column.headers)
    has_names = any(map(_QUANTITY, clues))
    naming = _naming_clue(figure, row, column.headers, shows_money=is_money(figure.own.unit)) if has_names else None
    is_labelled = figure.looks_like is Quantity.RATIO and any(
        clue.statement for clue in row if clue.source is not Origin.SECTION
    )
    quantity = naming.quantity if naming else None if is_labelled else figure.looks_like
    subject = Subject(quantity, column.among_money, any(map(_IS_EXCEPTED, clues)))
    of_row = list(_stated(row, naming, subject, table)) if row else []
    of_headers = list(_stated(column.headers, naming, subject, table))
    of_table = list(_stated(column.notices, None, subject, table)) if column.notices else []
    if of_row and of_headers and _crosses_rows(of_headers[0][0], of_row[0][0], column):
        of_row = []
    unit, scale = _merged(figure.own, [*of_row, *of_headers, *of_table], column, table)
    # `Units sold (thousands)` among amounts is none.
    is_apart = figure.carried and any(
        stated.scale and not stated.unit and source is Origin.LABEL for stated, source in of_row
    )
    if figure.carried and quantity in (None, Quantity.PER_UNIT) and not is_apart and (not unit or is_money(unit)):
        unit = figure.carried
    return Measure(unit, scale)


def _naming_clue(figure: CellFigure, row: Sequence[Clue], headers: Sequence[Clue], *, shows_money: bool) -> Clue | None:
    """The nearest label that names a kind of quantity which this figure can be."""
    own_label = [clue for clue in row if clue.source is not Origin.SECTION]
    sections = [clue for clue in row if clue.source is Origin.SECTION]
    for clue in (*headers[:1], *own_label, *headers[1:], *sections):
        quantity = clue.quantity
        if quantity is None or (shows_money and quantity is not Quantity.PER_UNIT):
            continue
        is_near = clue.source is Origin.LABEL or (bool(headers) and clue is headers[0])
        # "Gross margin" is also a row of millions, and "Earnings per share" a section with the earnings in it.
        needs_fraction = clue.source is not Origin.HEADER if quantity is Quantity.RATIO else False
        needs_fraction |= quantity is Quantity.PER_UNIT and clue.source is Origin.SECTION
        if (figure.has_fraction or not needs_fraction) and (is_near or quantity is not Quantity.ORDINAL):
            return clue
    return None


def _stated(
    clues: Sequence[Clue], naming: Clue | None, subject: Subject, table: TableEvidence
) -> Iterator[tuple[StatedMeasure, Origin]]:
    """A label's own measure, and one nearer to the value, is meant for the quantity that the label names."""
    is_meant = naming is not None and any(clue is naming for clue in clues)
    for clue in clues:
        if (statement := clue.statement) and statement.measures:
            is_own = is_meant and len(statement.measures) == 1 and not statement.exceptions
            if clue.source is Origin.UNIT_CELL or (clue.source is Origin.HEADER and statement.measures[0].is_percent):
                is_own = is_own or not statement.is_of_amounts
            own_subject = subject._replace(quantity=None, among_money=False) if is_own else subject
            if stated := measure_for(statement, own_subject, table.settings.headers, table.settings.vocabulary):
                yield stated, clue.source
        is_meant = is_meant and clue is not naming


def _crosses_rows(of_header: StatedMeasure, of_row: StatedMeasure, column: ColumnClues) -> bool:
    """`Change (%)` and `Value ($)` hold in rows of any unit."""
    if not of_header.unit or of_header.unit == of_row.unit:
        return False
    return of_header.is_percent or (
        of_header.unit.is_money and column.names_money and not of_row.is_money and not of_row.is_percent
    )


def _merged(
    own: Measure, found: Sequence[tuple[StatedMeasure, Origin]], column: ColumnClues, table: TableEvidence
) -> Measure:
    """A farther statement adds what the nearer ones leave open, as long as it speaks of the same thing."""
    vocabulary = table.settings.vocabulary
    unit, scale = own
    is_whole_unit, noun = False, None
    for stated, source in found:
        other = vocabulary.resolved(stated.unit, stated.scale, table.language, table.tag)
        if unit and other.unit:
            is_same = unit == other.unit or (vocabulary.is_money(unit) and vocabulary.is_money(other.unit))
            if is_whole_unit or not is_same:
                break
        elif unit and not (vocabulary.is_money(unit) or unit in vocabulary.shares):
            # A scale for the table is for its amounts. One over the column may be for `Oil (barrels)`.
            is_over_column = source is Origin.HEADER and not column.among_money
            if own.unit or unit == "%" or not is_over_column:
                break
        if scale and (other.unit == "%" or (other.scale and other.scale != scale and not own.scale)):
            break
        if (other.unit and not unit) or (other.scale and not scale):
            column.sources[source] = None
        if other.scale and not scale:
            noun = stated.noun or None
        unit, scale = unit or other.unit, scale or other.scale
        if stated.is_rate or (stated.scale and not other.scale):
            break
        is_whole_unit |= not stated.scale and stated.is_own_clause and stated.strength >= Strength.SET_OFF
    return Measure(unit or (None if column.among_money else noun), scale)
