"""Decides how many rows at the top name attributes. Each row is asked about in turn, until one does not."""

from itertools import compress, count, dropwhile
from operator import eq

from tab2xml.model.analysis import Decision
from tab2xml.model.grid import BOLD, HEADER_CELL, SHADED, Grid
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.patterns import lazy_pattern
from tab2xml.segment.body import TableBody
from tab2xml.segment.features.consistency import with_rest
from tab2xml.segment.features.describe import row_features
from tab2xml.segment.features.traits import COLON, FILLED, LINKED, NUMBER, NUMERIC, counts, numeric_shares
from tab2xml.segment.rule import Question, decide, rule, summed_up, weighed
from tab2xml.segment.th_lines import is_th_line, th_rows, without_section_labels
from tab2xml.text import tokens
from tab2xml.text.numbers import YEAR_PATTERN

# Words without a number, as in `kg`, `m3/s` and `US$ m`, or a sign, as in `%` and `£'000`.
UNIT = lazy_pattern(r"[(\[（]?(?:[^\W\d]\D*[23]?(?:/\D+)?|[%％‰°]\D*|[$€£¥₩₹] ?['’]?(?:000s?|\D*))[)\]）]?")
# `31.12.2022`, `2022.12` or `15-64`. To the trees, some of these look like amounts.
_PERIOD = lazy_pattern(
    rf"(?:\d\d?([./-])\d\d?\1(?:{YEAR_PATTERN}|\d\d)|{YEAR_PATTERN}[./-] ?(?:0\d|1[012])(?:[./-]\d\d)?)"
    r"(?!\d|[.,]\d).{,6}"
    r"|\d\d? ?[-–] ?\d\d?|\d\d ?\+|[<>≤≥] ?\d\d?"
)
_COUNT = lazy_pattern(r"\(?[nN] ?= ?[\d,. ]+\)?")
_SECOND_NUMBERS = frozenset({"1", "2", "(1)", "(2)", "[1]", "[2]", "1.", "2.", "B", "Б", "b"})
_SECTION_LABEL = Decision(False, "section_label", "has one label, which opens a section of the body")


@light_dataclass
class _Row(Question):
    """A row that has only attribute rows above it."""

    number: int
    th_rows: int

    def has_amounts(self) -> bool:
        return numeric_shares(self.sample.traits[self.sample.line(self.number)])[0] >= self.thresholds["mostly_numbers"]


def decide_header_rows(body: TableBody) -> Decision[int]:
    """The number of attribute rows after the titles."""
    marked, thresholds = th_rows(body), body.settings.thresholds
    answers: list[Decision[bool]] = []
    for number in count():
        row = _Row(body, body.sample_for(number), thresholds, number, marked)
        answers.append(decide(_LATER_ROW_RULES if number else _FIRST_ROW_RULES, row))
        if not answers[-1].value:
            break
    rows = without_section_labels(body, number, marked)
    if rows < number:
        answers[rows:] = [_SECTION_LABEL]
    return summed_up(rows, answers, "row", body.grid.rows[body.titles :])


@rule(False, "starts with a th as later rows do, and nothing sets its other cells apart")
def th_starts_each_row(row: _Row) -> bool:
    sample, last = row.sample, row.sample.width - 1
    if not sample.formats[0] & HEADER_CELL or is_th_line(sample, 0):
        return False
    # Words over a block of numbers are a header, whatever their tag.
    amounts = [numeric_shares(part)[0] for part in (sample.traits[1 : last + 1], sample.traits[last + 1 :])]
    if last > 2 and not amounts[0] and amounts[1] > row.thresholds["matrix_numbers"]:
        return False
    for number in range(1, sample.height):
        start = number * sample.width
        if sample.filled[start + last] and not is_th_line(sample, number):
            stands_out = sample.formats[last] & ~sample.formats[start + last] & (BOLD | SHADED)
            return bool(sample.formats[start] & HEADER_CELL) and not stands_out
    return False


@rule(True, "is marked by thead or th")
def th_row(row: _Row) -> bool:
    return row.number < row.th_rows


def _last_row(row: _Row) -> Decision[bool] | None:
    if row.number < min(row.body.settings.most_attribute_rows, row.sample.height - 1):
        return None
    return Decision(False, "last_row", "is the last row, or is past the most attribute rows that are inferred")


@rule(True, "has a stub head beside a main attribute that the next row divides", "structure")
def stub_head_beside_spans(row: _Row) -> bool:
    grid, first = row.body.grid, row.body.titles
    if not grid.spanned:
        return False
    own = grid.row_anchors(first)
    is_stub_head = own[0] == grid.row_anchors(first + 1)[0] and own[0] != own[-1]
    return (
        is_stub_head
        and _divides(grid, first + 1)
        and not _holds_amounts(_Row(row.body, row.sample, row.thresholds, 1, 0))
    )


@rule(True, "shares a cell with the attribute row above", "structure")
def under_rowspan(row: _Row) -> bool:
    if not _shares_attribute_cell(row):
        return False
    grid, slot = row.body.grid, (row.body.titles + row.number) * row.body.grid.width
    return grid.anchors[slot] == grid.anchors[slot - grid.width] or not grid.texts[slot] or not row.has_amounts()


def _shares_attribute_cell(row: _Row) -> bool:
    """A cell that runs down to the last row is no attribute."""
    grid, number = row.body.grid, row.body.titles + row.number
    if not grid.spanned or not any(map(eq, above := grid.row_anchors(number - 1), own := grid.row_anchors(number))):
        return False
    return any(upper == cell != last for upper, cell, last in zip(above, own, grid.row_anchors(row.body.end - 1)))


@rule(True, "has one cell over the value columns, such as a unit, and no later row does", "structure")
def unit_across_values(row: _Row) -> bool:
    grid, number = row.body.grid, row.body.titles + row.number
    later = range(number + 1, row.body.end)
    return grid.spanned and _spans_values(grid, number) and not any(_spans_values(grid, each) for each in later)


@rule(False, "has one cell over the value columns, as a later row does, so each opens a section")
def section_across_values(row: _Row) -> bool:
    grid, number = row.body.grid, row.body.titles + row.number
    is_across = grid.spanned and _spans_values(grid, number)
    return is_across and not unit_across_values(row) and not row.sample.leaves_room(row.number)


def _spans_values(grid: Grid, row: int) -> bool:
    start, width = row * grid.width, grid.width
    is_one_cell = width > 2 and grid.anchors[start + 1] == grid.anchors[start + width - 1]
    return is_one_cell and not grid.texts[start] and bool(grid.texts[start + 1])


@rule(True, "divides a main attribute of the row above", "structure")
def sub_attributes(row: _Row) -> bool:
    grid, sample, start = row.body.grid, row.sample, row.number * row.sample.width
    if not grid.spanned or (sample.filled[start - sample.width] and sample.filled[start]):
        return False
    # Under a unit across the values, the first record divides that cell too.
    types, below = (sample.types[sample.line(number)][1:] for number in (row.number, row.number + 1))
    is_record = sample.filled[start] and types == below and set(types) == {tokens.NUMBER}
    return not is_record and not row.has_amounts() and _divides(grid, row.body.titles + row.number)


def _divides(grid: Grid, row: int) -> bool:
    """Whether the row has two named cells under one cell of the row above."""
    above, own, names, texts = grid.row_anchors(row - 1), grid.row_anchors(row), grid.row(row - 1), grid.row(row)
    for left in compress(count(), map(eq, above, above[1:])):
        if own[left] != own[left + 1] and names[left + 1] and texts[left] and texts[left + 1]:
            return True
    return False


@rule(True, "has no name of its own, and units, dates or other words over the amounts of the next row", "syntactic")
def units_over_amounts(row: _Row) -> bool:
    sample, line = row.sample, row.sample.line(row.number)
    has_name = sample.filled[line.start] and sample.anchors[line.start] != sample.anchors[line.start - sample.width]
    name, following = sample.texts[line.start], sample.line(row.number + 1)
    if has_name and name[0] not in "([（" and name.lower().rstrip(":：") not in row.body.settings.unit_labels:
        return False
    # One cell over all the values is a unit for the whole table, or the first of several sections.
    if len(set(compress(sample.anchors[line][1:], sample.filled[line][1:]))) < min(2, sample.width - 1):
        return False
    cells = zip(sample.texts[line][1:], sample.texts[following][1:], sample.types[following][1:])
    own = [cell for cell in cells if cell[0]]
    are_units = all(len(text) <= row.thresholds["longest_unit"] and _qualifies(text, below) for text, below, _ in own)
    amounts = [kind in tokens.NUMERIC_TYPES for _, _, kind in own if kind > tokens.PUNCTUATION]
    return are_units and 2 * sum(amounts) > len(amounts)


def _qualifies(text: str, below: str) -> object:
    """A unit, a count such as `(n = 120)`, or a date over what is none."""
    return UNIT.fullmatch(text) or _COUNT.fullmatch(text) or (_PERIOD.fullmatch(text) and not _PERIOD.match(below))


@rule(False, "has a label and its value, as a later row does")
def label_beside_value(row: _Row) -> bool:
    body = row.body
    if not row.sample.texts[0].endswith((":", "：")):
        return False
    rows = (list(body.grid.row_cells(body.titles + each).values()) for each in range(row.sample.height))
    first, *later = [len(cells) == 2 and cells[0][-1] in ":：" and cells[1][-1] not in ":：" for cells in rows]
    return first and any(later)


@rule(False, "starts with a date or time, as the rows below do")
def starts_with_date(row: _Row) -> bool:
    sample = row.sample
    return (
        sample.types[0] == tokens.NUMERIC_FORM and sample.height > 2 and len(set(sample.shapes[:: sample.width])) == 1
    )


@rule(False, "has a name and then only marks for missing values")
def only_missing_values(row: _Row) -> bool:
    name, *others = row.sample.texts[: row.sample.width]
    return bool(name and others) and row.body.settings.missing.issuperset(map(str.casefold, others))


@rule(True, "numbers its columns 1, 2, 3", "syntactic")
def numbered_columns(row: _Row) -> bool:
    texts, width = row.sample.texts, row.sample.width
    is_numbered = width > 3 and texts[1:4] == ("1", "2", "3") != texts[width + 1 : width + 4]
    return is_numbered and not texts[0].isdecimal()


@rule(True, "has dates or ranges over amounts", "syntactic")
def periods_over_amounts(row: _Row) -> bool:
    sample, width = row.sample, row.sample.width
    periods, below = sample.texts[1:width], sample.texts[width:]
    if width < 3 or not all(map(_PERIOD.fullmatch, periods)) or len(set(periods)) < 2:
        return False
    values = [place for place in range(len(below)) if place % width]
    amounts = numeric_shares(sample.traits[width + place] for place in values)[0]
    return amounts > row.thresholds["matrix_numbers"] and not any(_PERIOD.fullmatch(below[place]) for place in values)


@rule(True, "has an empty corner, over names, and a different text over each other column")
def beside_empty_corner(row: _Row) -> bool:
    sample, width = row.sample, row.sample.width
    if sample.filled[0] or not all(sample.filled[1:width]) or len(set(sample.texts[:width])) < width:
        return False
    is_amount = sample.types[width - 1] == tokens.NUMBER and not _PERIOD.fullmatch(sample.texts[width - 1])
    names = sample.types[2 * width :: width]
    return not is_amount and len(names) > 0 and {tokens.WORDS, tokens.MIXED}.issuperset(names)


@rule(True, "only numbers the columns")
def column_numbers(row: _Row) -> bool:
    grid, number = row.body.grid, row.body.titles + row.number
    if grid.width < 3 or grid.texts[number * grid.width + 1] not in _SECOND_NUMBERS:
        return False
    return _counts_columns(grid, number) and not _counts_columns(grid, number + 1)


def _counts_columns(grid: Grid, row: int) -> bool:
    """As `1 2 3` and `(1) (2) (3)` do. The stub's columns may have letters: `A 1 2 3`."""
    texts = [text.strip("()[].") for text in grid.row_cells(row).values()]
    numbers = list(dropwhile(lambda text: len(text) == 1 and text.isalpha(), texts))
    return len(numbers) > 2 and numbers == [str(each + 1) for each in range(len(numbers))]


@rule(True, "has words or years over numbers", "syntactic")
def words_over_numbers(row: _Row) -> bool:
    sample, width = row.sample, row.sample.width
    if width < 3 or 2 * sum(sample.filled[:width]) <= width or numeric_shares(sample.traits[:width])[0]:
        return False
    if numeric_shares(sample.traits[width:])[0] >= row.thresholds["mostly_numbers"]:
        return True
    fewest = max(2, row.thresholds["numeric_column"] * (sample.height - 1))
    return all(sample.filled[1:width]) and any(
        kind == tokens.WORDS and counts(sample.traits[width + place :: width])[NUMERIC] >= fewest
        for place, kind in enumerate(sample.types[:width])
    )


@rule(True, "has a word or a year over numbers whose labels name no attributes", "syntactic")
def over_tallies(row: _Row) -> bool:
    sample = row.sample
    if sample.width != 2 or sample.height < 4 or sample.types[1] not in (tokens.WORDS, tokens.YEAR):
        return False
    if set(sample.types[3::2]) != {tokens.NUMBER} or counts(sample.traits[::2])[COLON]:
        return False
    return row.body.settings.meanings.share(sample, slice(2, None, 2)) < row.thresholds["few_attributes"]


@rule(False, "has numbers or links, with the types and formats of the next row", "syntactic")
def like_second_row(row: _Row) -> bool:
    sample = row.sample
    first, second = sample.line(0), sample.line(1)
    if sample.types[first] != sample.types[second] or sample.formats[first] != sample.formats[second]:
        return False
    found = counts(sample.traits[first])
    return found[NUMBER] + found[LINKED] > 0


@rule(True, "is shaped unlike the rows below", "syntactic")
def unlike_rows_below(row: _Row) -> bool:
    sample = row.sample
    found = counts(sample.traits[: sample.width])
    if sample.width < 4 or found[NUMBER] or 2 * found[FILLED] <= sample.width:
        return False
    return 0 <= with_rest(sample, 0).agreement(sample.shapes) <= row.thresholds["seldom_alike"]


@rule(False, "has amounts beside its name", "syntactic")
def row_of_amounts(row: _Row) -> bool:
    return _holds_amounts(row)


def _holds_amounts(row: _Row) -> bool:
    """Under a main attribute numbers may be sub-attributes, so there they must be like those of the next row."""
    sample, number = row.sample, row.number
    types = sample.types[sample.line(number)]
    if not types[0] or (tokens.NUMBER not in types and tokens.NUMERIC_FORM not in types) or not row.has_amounts():
        return False
    return not sample.leaves_room(number) or types[1:] == sample.types[sample.line(number + 1)][1:]


@rule(True, "has years over other values, under an empty corner", "syntactic")
def years_under_corner(row: _Row) -> bool:
    sample, width, start = row.sample, row.sample.width, row.number * row.sample.width
    if sample.filled[start - width] or set(filter(None, sample.types[start + 1 : start + width])) != {tokens.YEAR}:
        return False
    return not numeric_shares(sample.traits[start + width :])[1]


@rule(False, "has a name and values, or is a label, under a complete attribute row", "syntactic")
def after_complete_row(row: _Row) -> bool:
    sample, line = row.sample, row.sample.line(row.number)
    if not all(sample.filled[line.start - sample.width + 1 : line.start + 1]) or sample.leaves_room(row.number):
        return False
    types = sample.types[line]
    return (
        tokens.NUMBER in types
        or types == sample.types[sample.line(row.number + 1)]
        or len({"", *sample.texts[line]}) == 2
    )


@rule(False, "is formatted and shaped like the rows below", "syntactic")
def like_rows_below(row: _Row) -> bool:
    sample, thresholds, below = row.sample, row.thresholds, with_rest(row.sample, row.number)
    return below.agreement(sample.shapes) > thresholds["seldom_alike"] and below.agreement(sample.formats) > 0.5


def _trees(row: _Row) -> Decision[bool]:
    return weighed(row.body, "row", row_features(row.body, row.number))


_FIRST_ROW_RULES = (
    th_starts_each_row, label_beside_value, th_row, _last_row, stub_head_beside_spans, starts_with_date,
    only_missing_values, numbered_columns, words_over_numbers, periods_over_amounts, beside_empty_corner, over_tallies,
    like_second_row, unlike_rows_below, _trees,
)  # fmt: skip
_LATER_ROW_RULES = (
    th_row, _last_row, under_rowspan, column_numbers, unit_across_values, section_across_values, sub_attributes,
    units_over_amounts, row_of_amounts, years_under_corner, after_complete_row, like_rows_below, _trees,
)  # fmt: skip
