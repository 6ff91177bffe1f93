"""One table as CSV."""

import csv
import io
from collections.abc import Sequence

from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import Table, Value
from tab2xml.output.formats import OutputOptions
from tab2xml.output.measures import for_spreadsheets
from tab2xml.output.spelling import plain

# https://owasp.org/www-community/attacks/CSV_Injection
_STARTS_FORMULA = r"[\t\r\n]|\s*[-=+@＝＋－＠]"
_FORMULA = lazy_pattern(_STARTS_FORMULA)
_ANY_FORMULA = lazy_pattern(rf"\0(?:{_STARTS_FORMULA})")
_HARMLESS = lazy_pattern(r"[-+－＋][$€£¥]?[.,]?\d[\d.,]*%?|[-－]+|\+")


def write(tables: Sequence[Table], options: OutputOptions) -> bytes:
    if not tables:
        return b""
    [table] = tables
    if not options.text:
        table = for_spreadsheets(table, options.apply_scale, options.unit_columns)
    names: Sequence[str] = [column.name for column in table.columns]
    columns = [
        cells.texts if options.text else plain(column, cells) for column, cells in zip(table.columns, table.cells)
    ]
    if options.formula_guard:
        names = _guarded(names, names)
        columns = [_guarded(texts, cells.values) for texts, cells in zip(columns, table.cells)]
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    writer.writerow(names)
    writer.writerows(zip(*columns))
    return buffer.getvalue().encode()


def _guarded(texts: Sequence[str], values: Sequence[Value]) -> Sequence[str]:
    if not _ANY_FORMULA.search("\0" + "\0".join(texts)):
        return texts
    return [
        f"'{text}" if (value is None or type(value) is str) and _would_run(text) else text
        for text, value in zip(texts, values)
    ]


def _would_run(text: str) -> bool:
    return bool(_FORMULA.match(text)) and not _HARMLESS.fullmatch(text)
