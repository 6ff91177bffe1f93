"""An Excel workbook with a sheet for each table. Text is written as text, never as a formula or a link."""

import io
from collections.abc import Sequence
from datetime import date, datetime, time
from typing import Any

from xlsxwriter import Workbook

from tab2xml.model.errors import OutputError
from tab2xml.model.table import NUMBER_TYPES, Cells, Column, Table, Value
from tab2xml.output.formats import OutputOptions
from tab2xml.output.measures import for_spreadsheets
from tab2xml.output.provenance import provenance, table_names
from tab2xml.output.spelling import fits_double, spelled
from tab2xml.output.xml.escaping import allowed

MOST_ROWS, MOST_COLUMNS, LONGEST_TEXT, LONGEST_PROPERTY = 2**20, 2**14, 2**15 - 1, 255
_DATE_FORMATS = {"date": "yyyy-mm-dd", "time": "hh:mm:ss", "datetime": "yyyy-mm-dd hh:mm:ss"}
_NARROWEST, _WIDEST, _MEASURED_ROWS = 10, 50, 50


def write(tables: Sequence[Table], options: OutputOptions) -> bytes:
    buffer = io.BytesIO()
    book = Workbook(buffer, {"in_memory": True, "use_zip64": True})
    # The default is the time of writing.
    book.set_properties({"created": datetime(1980, 1, 1)})
    bold = book.add_format({"bold": True})
    formats = {kind: book.add_format({"num_format": pattern}) for kind, pattern in _DATE_FORMATS.items()}
    for name, table in zip(table_names(tables), tables):
        table = for_spreadsheets(table, options.apply_scale, options.unit_columns)
        _check_size(table)
        sheet = book.add_worksheet(name)
        sheet.freeze_panes(1, 0)
        for record in table.totals:
            sheet.set_row(record + 1, None, bold)
        for number, (column, cells) in enumerate(zip(table.columns, table.cells)):
            width = max(_NARROWEST, len(column.name), *map(len, cells.texts[:_MEASURED_ROWS]))
            sheet.set_column(number, number, min(width + 2, _WIDEST))
            _write_text(sheet, 0, number, column.name, bold)
            _write_column(sheet, number, column, cells, formats.get(column.type))
        for key, about in provenance(table).items():
            if about not in (None, ""):
                book.set_custom_property(f"{name} {key}", allowed(str(about))[:LONGEST_PROPERTY])
    book.close()
    return buffer.getvalue()


def _check_size(table: Table) -> None:
    """Refuses a table that is too large for a sheet, since XlsxWriter would cut it without a word."""
    texts = [[column.name for column in table.columns], *(cells.texts for cells in table.cells)]
    longest = max(max(map(len, each), default=0) for each in texts)
    for size, most, what in (
        (len(table) + 1, MOST_ROWS, "rows"),
        (len(table.columns), MOST_COLUMNS, "columns"),
        (longest, LONGEST_TEXT, "characters in a cell"),
    ):
        if size > most:
            raise OutputError(f"table {table.address} has {size:,} {what}, and XLSX holds {most:,}: use another format")


def _write_column(sheet: Any, number: int, column: Column, cells: Cells, date_format: Any) -> None:
    is_number = column.type in NUMBER_TYPES
    for row, (spelling, value) in enumerate(zip(spelled(column, cells), cells.values), 1):
        if not spelling:
            if value:
                _write_text(sheet, row, number, str(value))
        elif column.type == "boolean":
            sheet.write_boolean(row, number, value)
        elif is_number and fits_double(spelling):
            sheet.write_number(row, number, float(spelling))
        elif not is_number and _fits_excel(value):
            sheet.write_datetime(row, number, value, date_format)
        else:
            sheet.write_string(row, number, spelling)


def _fits_excel(moment: Value) -> bool:
    """Excel knows no zones, rounds to milliseconds, and its calendar is right from March 1900 on."""
    if isinstance(moment, (time, datetime)) and (moment.tzinfo or moment.microsecond % 1000):
        return False
    return not isinstance(moment, date) or (moment.year, moment.month) >= (1900, 3)


def _write_text(sheet: Any, row: int, number: int, text: str, *style: Any) -> None:
    if text.startswith("<r>") and text.endswith("</r>"):
        # The library takes such a string for rich text and writes it as markup. In runs, it is escaped.
        sheet.write_rich_string(row, number, text[0], text[1], text[2:], *style)
    else:
        sheet.write_string(row, number, text, *style)
