"""A user's own CSV file, as people and spreadsheets save it. Its cells stay as they are."""

import csv
import io
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from tab2xml.model.errors import InputError
from tab2xml.model.names import unique_names
from tab2xml.model.table import Cells, Column, Context, Table
from tab2xml.text.words import folded

_DELIMITERS = ",;\t|"
# The header is looked for among this many rows.
_TOP_ROWS = 30
Row = Sequence[str]


class _Split(NamedTuple):
    """The file as one delimiter splits it."""

    above: Sequence[Row]
    header: Row
    rows: Sequence[Row]
    has_key: bool

    @property
    def fit(self) -> tuple[bool, bool, int, int]:
        width = len(self.header)
        even = sum(len(row) == width for row in self.rows)
        return self.has_key, width > 1 and 2 * even >= len(self.rows), width, even


def read_csv(text: str, source: str, key: str | None = None) -> Table:
    """`key` names a column, which helps to find the header. Rows above the header become the caption."""
    splits, problems = [], []
    for delimiter in _DELIMITERS:
        try:
            splits.append(_split(text, delimiter, key))
        except csv.Error as error:
            problems.append(f"not valid CSV: {error}")
    best = max(splits, key=lambda split: split.fit, default=None)
    # Where the right delimiter fails, a wrong one reads each line as one cell.
    if best is None or (problems and len(best.header) == 1 and not best.has_key):
        raise InputError(problems[0])
    if not best.header:
        raise InputError("the file is empty")
    filled = [column for column in zip_longest(best.header, *best.rows, fillvalue="") if any(column)]
    names = unique_names(name if name.strip() else f"column_{place}" for place, (name, *_) in enumerate(filled, 1))
    return Table(
        tuple(Column(name, (column[0],) if column[0].strip() else ()) for name, column in zip(names, filled)),
        tuple(Cells(texts, texts) for _, *texts in filled),
        caption=" ".join(cell.strip() for row in best.above for cell in row if cell.strip() and cell[:4] != "sep="),
        context=Context(source),
    )


def _split(text: str, delimiter: str, key: str | None, *, spaced: bool = False) -> _Split:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=spaced, strict=True)
    try:
        rows = [row for row in reader if _filled(row)]
    except csv.Error as error:
        raise csv.Error(f"line {reader.line_num}: {error}; check its quotation marks") from None
    top = rows[:_TOP_ROWS]
    if not top:
        return _Split((), (), (), False)
    keyed = [place for place, row in enumerate(top) if key and folded(key) in map(folded, row)]
    widest = max(_filled(top[place]) for place in keyed or range(len(top)))
    start = next(place for place in keyed or range(len(top)) if 2 * _filled(top[place]) > widest)
    header = rows[start]
    if not spaced and len(header) > 1 and all(name.startswith(" ") for name in header[1:]):
        return _split(text, delimiter, key, spaced=True)
    return _Split(rows[:start], header, rows[start + 1 :], bool(keyed))


def _filled(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row)
