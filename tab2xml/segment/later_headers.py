"""Finds the attribute rows further down a table: those that repeat its header, and those that start a new one."""

from collections.abc import Container
from dataclasses import replace
from itertools import count, islice
from operator import eq

from tab2xml.model.grid import BOLD, HEADER_CELL, Grid
from tab2xml.model.patterns import lazy_pattern
from tab2xml.segment.body import TableBody
from tab2xml.segment.settings import SegmentSettings
from tab2xml.segment.th_lines import SECTION_NUMBER, are_th
from tab2xml.segment.titles_and_notes import is_amount, is_header_over_amounts, single_cell_row, single_cell_rows
from tab2xml.text.numbers import YEAR_PATTERN, is_year

_ROWS_COMPARED_BY_FORMAT = 300
_MANY_CELLS, _FEWEST_UNPARTED = 8, 3
_PERIOD = lazy_pattern(rf"{YEAR_PATTERN}(?:$| ?[^\W\d])")
_ARROWS = "▲▼△▽▴▾↑↓↕⇅ "


def later_headers(body: TableBody, attribute_rows: int) -> tuple[list[int], list[int]]:
    """The body rows that repeat an attribute row, and those that name other attributes."""
    grid, first = body.grid, body.titles + attribute_rows
    if grid.width < 2:
        return [], []
    if not attribute_rows:
        return [], _headers_after_pairs(body)
    copies: list[int] = []
    for header in range(body.titles, first):
        alike = _ending_alike(body, header, first)
        copies += [row for row in alike if _has_same_names(grid.row(row), grid.row(header), body.settings)]
    repeats = sorted(set(copies))
    candidates = _th_rows(body, first) + _bold_like_header(body, first) + _words_after_breaks(body, first)
    candidates += _years_again(body, first) + [row for row in alike if _renames_columns(grid, row, first - 1)]
    if not candidates:
        return repeats, []
    others = [row for row in sorted({*candidates} - {*repeats}) if _names_attributes(body, row)]
    if near_copies := [row for row in others if _has_same_names(grid.row(row), grid.row(first - 1), body.settings)]:
        repeats, others = sorted(repeats + near_copies), sorted({*others} - {*near_copies})
    if 2 * len(others) > body.end - first:
        return repeats, []
    # Attributes need values under them: a last row is a total, or a header again.
    last = body.end - 1
    while others and others[-1] == last:
        others.pop()
        last -= 1
    return repeats, [row for row in others if row > first]


def _headers_after_pairs(body: TableBody) -> list[int]:
    """Label and value rows, then a row of attributes over a matrix, or over the plain records of an invoice."""
    grid = body.grid
    for row in _th_rows(body, body.titles)[:1] or _after_colon_labels(body):
        if grid.width > 2 and body.titles < row < body.end - 1 and len(grid.row_cells(row)) > 2:
            has_labels = any(row_formats(grid, below)[0] & HEADER_CELL for below in (row + 1, body.end - 1))
            is_matrix = not grid.texts[row * grid.width]
            return [row] if _names_attributes(body, row) and (is_matrix or not has_labels) else []
    return []


def _after_colon_labels(body: TableBody) -> list[int]:
    grid, row = body.grid, body.titles
    while row < body.end - 1 and grid.texts[row * grid.width].endswith((":", "：")):
        row += 1
    # A title or a main attribute may stand between.
    while body.titles < row < body.end - 1 and single_cell_row(grid, row):
        row += 1
    return [row] if row > body.titles and is_header_over_amounts(grid, row) else []


def _ending_alike(body: TableBody, header: int, first: int) -> list[int]:
    """The body rows that have the last name of an attribute row."""
    grid, names = body.grid, body.grid.row(header)
    if not any(names):
        return []
    probe = grid.width - 1
    while not names[probe]:
        probe -= 1
    column = grid.column(probe)
    if column.count(names[probe]) < 2:
        return []
    return [row for row in range(first, body.end) if column[row] == names[probe]]


def _renames_columns(grid: Grid, row: int, header: int) -> bool:
    """Whether a row that has the header's last name, over an amount, changes more names than the first."""
    return any(map(is_amount, grid.row(row + 1)[-1:])) and grid.row(row)[1:] != grid.row(header)[1:]


def _has_same_names(texts: list[str], names: list[str], settings: SegmentSettings) -> bool:
    """One of three or more cells may be left empty, have or lack an arrow for sorting, or add `(cont.)`."""
    changed = [(text, name) for text, name in zip(texts, names) if text != name]
    if len(changed) != 1 or len({*names, ""}) < 4:
        return not changed
    text, name = changed[0]
    return settings.continued.sub("", text).strip(_ARROWS) in ("", name.strip(_ARROWS))


def _th_rows(body: TableBody, first: int) -> list[int]:
    grid = body.grid
    if not grid.written.rows_with_th:
        return []
    body_start = grid.rows[min(first, grid.height - 1)]
    with_th = {row for row in grid.written.rows_with_th if row >= body_start}
    if not with_th or 2 * len(with_th) > body.end - first + 1:
        return []
    return [
        row
        for row in range(first, body.end)
        if grid.rows[row] in with_th and are_th(row_formats(grid, row), grid.row(row))
    ]


def _bold_like_header(body: TableBody, first: int) -> list[int]:
    """Body rows formatted as the last attribute row is, where that sets it apart."""
    grid, sample = body.grid, body.sample_for(first - body.titles)
    corner = (first - body.titles) * sample.width - 1
    wanted, *below = sample.formats[corner :: sample.width] or [0]
    if not wanted & BOLD or wanted & HEADER_CELL or wanted in below[:1]:
        return []
    # Formats are dear, so only rows with words where the first record has an amount, or else in the last column, count.
    record = grid.row(min(first, grid.height - 1))
    texts = grid.column(
        next((place for place in reversed(range(grid.width)) if is_amount(record[place])), grid.width - 1)
    )
    with_words = (row for row in range(first + 1, body.end) if texts[row] and not is_amount(texts[row]))
    rows = list(islice(with_words, _ROWS_COMPARED_BY_FORMAT))
    formats = grid.written.formats([grid.anchors[(row + 1) * grid.width - 1] for row in rows]) if rows else []
    if wanted not in formats:
        return []
    names = row_formats(grid, first - 1)
    return [row for row, each in zip(rows, formats) if each == wanted and {*row_formats(grid, row)[1:]} <= {*names, 0}]


def _words_after_breaks(body: TableBody, first: int) -> list[int]:
    """Rows of names over amounts that follow an empty row or a heading, where the records before have amounts too."""
    grid = body.grid
    has_headings = grid.spanned and any(map(eq, grid.column_anchors(0)[first:], grid.column_anchors(1)[first:]))
    starts = {row + 1 for row in single_cell_rows(grid, first + 1)} if has_headings else set()
    # Where a line parts every two rows, it is no break.
    if grid.height <= grid.rows[-1] - grid.rows[0] < 2 * grid.height - _FEWEST_UNPARTED:
        starts |= {row for row in range(first + 1, body.end) if grid.rows[row] > grid.rows[row - 1] + 1}
    return [row for row in starts if row < body.end - 1 and _names_amounts(grid, row, first)]


def _years_again(body: TableBody, first: int) -> list[int]:
    """Rows with the same stub head over other years, where a wide table was cut in pieces and these were stacked."""
    grid, start = body.grid, (first - 1) * body.grid.width
    if not _PERIOD.match(grid.texts[start + 1]):
        return []
    heads, seconds = grid.column(0), grid.column(1)
    return [row for row in range(first + 1, body.end) if heads[row] == heads[first - 1] and _PERIOD.match(seconds[row])]


def _names_amounts(grid: Grid, row: int, first: int) -> bool:
    """Each amount of the next row has a name of its own in this one, and this row is unlike the first record."""
    if not is_header_over_amounts(grid, row):
        return False
    if any(is_amount(text) and not name for name, text in zip(grid.row(row)[1:], grid.row(row + 1)[1:])):
        return False
    cells = list(grid.row_cells(row).values())
    has_amounts = all(any(map(is_amount, grid.row(near)[1:])) for near in (first, row + 1))
    return has_amounts and len({text for text in cells if text[:2].isalpha() or is_year(text)}) == len(cells)


def row_formats(grid: Grid, row: int) -> list[int]:
    return [each if text else 0 for text, each in zip(grid.row(row), grid.written.formats(grid.row_anchors(row)))]


def _names_attributes(body: TableBody, row: int) -> bool:
    grid = body.grid
    texts = list(grid.row_cells(row).values())
    if len(texts) < 2 or 2 * grid.row(row).count("") > grid.width:
        return False
    return not body.settings.total_words.label(texts[0]) and not any(
        is_amount(text) or text[0] in "$€£¥" for text in texts[1:]
    )


def with_changed_copies_as_sections(body: TableBody, rows: int, others: list[int]) -> TableBody | None:
    """A header that comes again with one cell changed, as from Date to May, only labels the rows below it.

    None if one of the later attribute rows says more, as one does that changes Goals to Assists.
    """
    grid, width = body.grid, body.grid.width
    names = grid.row(body.titles + rows - 1)
    changes = [[place for place, text in enumerate(grid.row(row)) if text != names[place]] for row in others]
    if width < 3 or len(changes[0]) != 1 or changes.count(changes[0]) < len(changes):
        return None
    [place] = changes[0]
    slots = [row * width + place for row in others]
    labels, values = [grid.texts[slot] for slot in slots], [grid.texts[slot + width] for slot in slots]
    is_in_values = all(label[:3].casefold() in value.casefold() for label, value in zip(labels, values))
    # The first column's name often says what a part is about, as Fruit does over fruit.
    is_echoed = is_in_values and (place or body.settings.month_names.issuperset(map(str.lower, labels)))
    is_one_of_many = place > 0 and width * len(others) >= _MANY_CELLS and not any(map(is_amount, values))
    if not is_echoed and not is_one_of_many:
        return None
    return _with_sections(body, slots)


def with_stub_heads_as_sections(body: TableBody, known: Container[int]) -> TableBody:
    """A header that comes again under another stub head, as from East to West, labels the rows below it.

    `known` are the rows that were found to be attribute rows already, by their marks or as whole copies.
    """
    grid, width, names = body.grid, body.grid.width, body.grid.row(body.titles)
    if width < 3 or not names[-1] or (lasts := grid.column(width - 1)).count(names[-1]) < 2 or len(set(names[1:])) < 2:
        return body
    rows = [row for row in range(body.titles + 2, body.end - 1) if lasts[row] == names[-1] and row not in known]
    slots = [row * width for row in rows if grid.texts[row * width] and grid.row(row)[1:] == names[1:]]
    return _with_sections(body, slots) if slots else body


def with_divided_labels_as_sections(body: TableBody, rows: int) -> TableBody:
    """A section's label may be in two cells, as `II` and `Spending` or a day and its date are. This joins them."""
    grid, width, first = body.grid, body.grid.width, body.titles + rows
    if width < 3:
        return body
    lasts = grid.texts[(first + 1) * width - 1 : (body.end - 1) * width : width]
    if not (grid.spanned or "" in lasts):
        return body
    ends = zip(count(first), lasts, grid.texts[(first + 1) * width - 2 :: width])
    likely = (row for row, last, before in ends if not last or last == before)
    found = [row for row in islice(likely, _ROWS_COMPARED_BY_FORMAT) if _is_divided_label(grid, row)]
    if not found:
        return body
    texts = list(grid.texts)
    for row in found:
        texts[row * width] = " ".join(grid.row_cells(row).values())
    return _with_sections(replace(body, grid=replace(grid, texts=texts)), [row * width for row in found])


def _is_divided_label(grid: Grid, row: int) -> bool:
    """The row has two cells, over a full record. The first numbers the rows below, or the second is stressed."""
    texts, below = grid.row(row), grid.row(row + 1)
    if not texts[0] or not texts[1] or len({"", *texts}) != 3 or not below[-1]:
        return False
    *_, (anchor, text) = grid.row_cells(row).items()
    if not (text[:2].isalpha() or text[-3:].isalpha()):
        return False
    if below[1] and _is_numbered_under(texts[0], below[0]):
        return True
    # In a list of years, `1918` beside `Did not play` is a record.
    if (texts[0] + below[0]).isdecimal() or len(grid.row_cells(row + 1)) < 3:
        return False
    own, under = grid.written.formats((anchor, grid.row_anchors(row + 1)[texts.index(text)]))
    return bool(own & (BOLD | HEADER_CELL)) and not under & (BOLD | HEADER_CELL)


def _is_numbered_under(number: str, below: str) -> bool:
    """Under `2` stands `2.1`, `a)` or no number, and not `3`."""
    if not SECTION_NUMBER.fullmatch(number):
        return False
    number = number.rstrip(".")
    return (
        below in ("", "-", "a", "a)", "a.")
        or (below.startswith(f"{number}.") and below[len(number) + 1 :] != "")
        or (number.isalpha() and below.rstrip(".") == "1")
    )


def _with_sections(body: TableBody, slots: list[int]) -> TableBody:
    """The cell in each of these slots takes its whole row."""
    grid, width = body.grid, body.grid.width
    texts, anchors = list(grid.texts), list(grid.anchors)
    for slot in slots:
        start = slot - slot % width
        texts[start : start + width], anchors[start : start + width] = [texts[slot]] * width, [anchors[slot]] * width
    return replace(body, grid=replace(grid, texts=texts, anchors=anchors, spanned=True))
