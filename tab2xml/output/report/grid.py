"""A grid's cells as the rows of an HTML table. Python builds them, as a template is too slow for every cell."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from tab2xml.model.analysis import ShownCell
from tab2xml.model.table import NO_MEASURE, Table
from tab2xml.output.measures import record_measures
from tab2xml.output.spelling import spelled
from tab2xml.output.xml.escaping import escape

Position = tuple[int, int]
# A browser lays out this many cells at once without a pause. The rest wait for a click.
CELLS_AT_ONCE, FEWEST_ROWS_AT_ONCE = 4000, 40


class Extra(NamedTuple):
    """What a cell's element has beside its area and its spans."""

    classes: str = ""
    attributes: str = ""


class HtmlGrid(NamedTuple):
    width: int
    height: int
    batches: list[Markup]
    """Its rows, in as many batches as it takes."""


class Miss(NamedTuple):
    """How a table differs from its label."""

    faults: Sequence[str]
    header_rows: int | None = None
    header_cols: int | None = None
    wrong_cells: Mapping[Position, str] = {}


def html_grid(cells: Sequence[ShownCell], extras: Mapping[Position, Extra], *, numbered: bool) -> HtmlGrid:
    height = max((cell.row + cell.rowspan for cell in cells), default=0)
    width = max((cell.col + cell.colspan for cell in cells), default=0)
    anchored = {(cell.row, cell.col): cell for cell in cells}
    free_from = [0] * width
    rows = []
    for row in range(height):
        pieces = [f'<tr><th scope="row">{row}</th>' if numbered else "<tr>"]
        for col in range(width):
            if cell := anchored.get((row, col)):
                free_from[col : col + cell.colspan] = [row + cell.rowspan] * cell.colspan
                pieces.append(_element(cell, extras.get((row, col), Extra())))
            elif free_from[col] <= row:
                pieces.append(f'<td data-col="{col}"></td>')
        rows.append("".join(pieces) + "</tr>\n")
    step = max(CELLS_AT_ONCE // (width or 1), FEWEST_ROWS_AT_ONCE)
    return HtmlGrid(width, height, [Markup("".join(rows[start : start + step])) for start in range(0, height, step)])


def _element(cell: ShownCell, extra: Extra) -> str:
    more = f' rowspan="{cell.rowspan}"' * (cell.rowspan > 1) + f' colspan="{cell.colspan}"' * (cell.colspan > 1)
    more += ' dir="auto"' * (not cell.text.isascii()) + ' tabindex="-1"' * bool(cell.text) + extra.attributes
    return f'<td class="{cell.area}{extra.classes}" data-col="{cell.col}"{more}>{escape(cell.text)}</td>'


def meanings(parts: Iterable[Table]) -> dict[Position, Extra]:
    """What the report's script shows of each cell. `data-of` numbers its part, its column and its record."""
    extras: dict[Position, Extra] = {}
    for part, table in enumerate(parts):
        for number in range(len(table.columns)):
            for record, slot, extra in _column_meanings(table, number):
                of = f' data-of="{part} {number} {record}"'
                extras.setdefault(divmod(slot, table.stride), Extra(extra.classes, of + extra.attributes))
    return extras


def _column_meanings(table: Table, number: int) -> Iterator[tuple[int, int, Extra]]:
    column, cells = table.columns[number], table.cells[number]
    if column.role == "group":
        return
    each_cell = zip(cells.slots, cells.texts, cells.values, spelled(column, cells), record_measures(column, cells))
    for record, (slot, text, value, spelling, measure) in enumerate(each_cell):
        if slot < 0 or not text:
            continue
        classes, attributes = " total" * (record in table.totals), ""
        if spelling:
            classes, attributes = f"{classes} typed", f' data-value="{spelling}"'
        elif column.type != "string":
            classes += " missing" if value is None else " untyped"
        if measure != NO_MEASURE:
            attributes += f' data-unit="{escape(measure.unit)}"' if measure.unit else ""
            attributes += f' data-scale="{measure.scale:,}"' if measure.scale else ""
        yield record, slot, Extra(classes, attributes)


def with_label_drawn(extras: Mapping[Position, Extra], cells: Iterable[ShownCell], miss: Miss) -> dict[Position, Extra]:
    """Adds a line where the label ends the header, and a mark on each wrong cell."""
    drawn = {}
    for cell in cells:
        classes, attributes = extras.get((cell.row, cell.col), Extra())
        classes += " label-row" * (cell.row == miss.header_rows) + " label-col" * (cell.col == miss.header_cols)
        if fault := miss.wrong_cells.get((cell.row, cell.col)):
            classes, attributes = f"{classes} wrong", f'{attributes} data-fault="{escape(fault)}"'
        drawn[cell.row, cell.col] = Extra(classes, attributes)
    return drawn
