"""Rules that tell an attribute row by its texts, and by how they differ from those below."""

from itertools import compress, dropwhile, pairwise

from tab2xml.model.grid import Grid
from tab2xml.model.patterns import lazy_pattern
from tab2xml.segment.features.consistency import with_rest
from tab2xml.segment.features.traits import COLON, FILLED, LINKED, NUMBER, NUMERIC, YEAR, counts, numeric_shares
from tab2xml.segment.header_rows.row import Row, holds_amounts
from tab2xml.segment.rule import rule
from tab2xml.segment.titles_and_notes import is_header_over_amounts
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
_WHOLE_NUMBER = lazy_pattern(r"\d{1,6}")
# `(n = 120)`, `'000`, or `/20` for marks out of twenty.
_COUNT = lazy_pattern(r"\(?(?:[nN] ?= ?[\d,. ]+|['’]?000s?|/ ?\d+)\)?")
_COLUMN_NUMBER = lazy_pattern(r"[(\[]?(\d\d?|[^\W\d])[)\].]?(?: ?[=(].*[-+*/:×x].*)?")
_SECOND_NUMBERS = frozenset({"1", "2", "(1)", "(2)", "[1]", "[2]", "1.", "2.", "B", "Б", "b"})


@rule(True, "has no name of its own, and units, dates or other words over the amounts of the next row", "syntactic")
def units_over_amounts(row: Row) -> bool:
    sample, line = row.sample, row.sample.line(row.number)
    has_name = sample.filled[line.start] and sample.anchors[line.start] != sample.anchors[line.start - sample.width]
    name, following = sample.texts[line.start], sample.line(row.number + 1)
    if len({"", *sample.texts[following]}) == 2 and row.number + 2 < sample.height and name[:1] in "([（":
        following = sample.line(row.number + 2)  # A section's label stands between.
    is_unit_label = name[:1] in "([（" or name.lower().rstrip(":：") in row.body.settings.unit_labels
    # Over figures, the first cell is a unit like the others.
    is_over_figures = sample.types[following.start] in (tokens.NUMBER, tokens.NUMERIC_FORM) and UNIT.fullmatch(name)
    if has_name and not is_unit_label and not (is_over_figures and sample.width > 2):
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
def label_beside_value(row: Row) -> bool:
    body = row.body
    if not row.sample.texts[0].endswith((":", "：")):
        return False
    rows = (list(body.grid.row_cells(body.titles + each).values()) for each in range(row.sample.height))
    first, *later = [len(cells) == 2 and cells[0][-1] in ":：" and cells[1][-1] not in ":：" for cells in rows]
    return first and any(later)


@rule(False, "starts with a date or time, as the rows below do")
def starts_with_date(row: Row) -> bool:
    sample = row.sample
    return (
        sample.types[0] == tokens.NUMERIC_FORM and sample.height > 2 and len(set(sample.shapes[:: sample.width])) == 1
    )


@rule(False, "has a name and then only marks for missing values")
def only_missing_values(row: Row) -> bool:
    name, *others = row.sample.texts[: row.sample.width]
    return bool(name and others) and row.body.settings.missing.issuperset(map(str.casefold, others))


@rule(True, "numbers its columns in even steps, as 1, 2, 3 or sizes do, or in round steps over decimals", "syntactic")
def numbered_columns(row: Row) -> bool:
    texts, width = row.sample.texts, row.sample.width
    own, below = texts[1:4], texts[width + 1 : width + 4]
    if width < 4 or not all(map(_WHOLE_NUMBER.fullmatch, own)) or texts[0].isdecimal() or own == below:
        return False
    first, second, third = map(int, own)
    if own == ("1", "2", "3"):
        return True
    if not 0 < first < second < third or not texts[0][:1].isalpha() or row.sample.types[1] == tokens.YEAR:
        return False
    is_round = not (first % 5 or second % 5 or third % 5) and not any(map(str.isdecimal, below))
    return is_round or (second - first == third - second and row.body.settings.meanings.names_attribute(texts[0]) > 0)


@rule(True, "has dates or ranges over amounts", "syntactic")
def periods_over_amounts(row: Row) -> bool:
    sample, width = row.sample, row.sample.width
    periods, below = sample.texts[1:width], sample.texts[width:]
    if width < 3 or not all(map(_PERIOD.fullmatch, periods)) or len(set(periods)) < 2:
        return False
    values = [place for place in range(len(below)) if place % width]
    amounts = numeric_shares(sample.traits[width + place] for place in values)[0]
    return amounts > row.thresholds["matrix_numbers"] and not any(_PERIOD.fullmatch(below[place]) for place in values)


@rule(True, "has an empty corner, over names, and a different text over each other column")
def beside_empty_corner(row: Row) -> bool:
    sample, width = row.sample, row.sample.width
    if sample.filled[0] or not all(sample.filled[1:width]) or len(set(sample.texts[:width])) < width:
        return False
    is_amount = sample.types[width - 1] == tokens.NUMBER and not _PERIOD.fullmatch(sample.texts[width - 1])
    names = sample.types[2 * width :: width]
    return not is_amount and len(names) > 0 and {tokens.WORDS, tokens.MIXED}.issuperset(names)


@rule(True, "only numbers the columns")
def column_numbers(row: Row) -> bool:
    grid, number = row.body.grid, row.body.titles + row.number
    if grid.width < 2 or grid.texts[number * grid.width + 1] not in _SECOND_NUMBERS:
        return False
    own = _column_numbers(grid, number)
    # Over names it can be no record, so a number may be missing.
    if own[:1] in (["1"], ["A"], ["А"]) and grid.texts[(number + 1) * grid.width][:2].isalpha():
        return len(set(own)) == len(own) and _is_rising(list(filter(str.isdecimal, own)) or own)
    return _counts_up(own) and not _counts_up(_column_numbers(grid, number + 1))


def _column_numbers(grid: Grid, row: int) -> list[str]:
    """Of a row such as `(1) (2) (3)` or `A B C=A+B`. Nothing if a cell is of another form."""
    found = list(map(_COLUMN_NUMBER.fullmatch, grid.row_cells(row).values()))
    return [each[1] for each in found if each] if all(found) else []


def _counts_up(texts: list[str]) -> bool:
    """The stub's columns may have letters: `A 1 2 3`."""
    numbers = list(dropwhile(str.isalpha, texts))
    return len(numbers) > 2 and numbers == [str(each + 1) for each in range(len(numbers))]


def _is_rising(texts: list[str]) -> bool:
    steps = [int(text) if text.isdecimal() else ord(text) for text in texts]
    return all(0 < after - before <= 2 for before, after in pairwise(steps))


@rule(True, "has names over amounts, and the row above has hardly any cells", "syntactic")
def under_sparse_row(row: Row) -> bool:
    sample, line = row.sample, row.sample.line(row.number)
    if row.number > 1 or sum(sample.filled[: sample.width]) > 1 or sample.width < 3 or not all(sample.filled[line]):
        return False
    return is_header_over_amounts(row.body.grid, row.body.titles + row.number)


@rule(True, "has words or years over numbers", "syntactic")
def words_over_numbers(row: Row) -> bool:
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
def over_tallies(row: Row) -> bool:
    sample = row.sample
    if sample.width != 2 or sample.height < 4 or sample.types[1] not in (tokens.WORDS, tokens.YEAR):
        return False
    if set(sample.types[3::2]) != {tokens.NUMBER} or counts(sample.traits[::2])[COLON]:
        return False
    return row.body.settings.meanings.share(sample, slice(2, None, 2)) < row.thresholds["few_attributes"]


@rule(False, "has numbers or links, with the types and formats of the next row", "syntactic")
def like_second_row(row: Row) -> bool:
    sample = row.sample
    first, second = sample.line(0), sample.line(1)
    if not sample.filled[0] and sample.width > 2:
        # A record may lack its number. It has words and amounts where the next has.
        own, below = ([kind in tokens.NUMERIC_TYPES for kind in sample.types[line][1:]] for line in (first, second))
        is_mixed = own == below and 0 < sum(own) < len(own) and all(sample.filled[1 : second.stop])
        return (
            is_mixed
            and sample.formats[first][1:] == sample.formats[second][1:]
            and not counts(sample.traits[first])[YEAR]
        )
    if sample.types[first] != sample.types[second] or sample.formats[first] != sample.formats[second]:
        return False
    found = counts(sample.traits[first])
    return found[NUMBER] + found[LINKED] > 0


@rule(True, "is shaped unlike the rows below", "syntactic")
def unlike_rows_below(row: Row) -> bool:
    sample = row.sample
    found = counts(sample.traits[: sample.width])
    if sample.width < 4 or found[NUMBER] or 2 * found[FILLED] <= sample.width:
        return False
    return 0 <= with_rest(sample, 0).agreement(sample.shapes) <= row.thresholds["seldom_alike"]


@rule(False, "has amounts beside its name", "syntactic")
def row_of_amounts(row: Row) -> bool:
    return holds_amounts(row)


@rule(True, "has years over other values, under an empty corner", "syntactic")
def years_under_corner(row: Row) -> bool:
    sample, width, start = row.sample, row.sample.width, row.number * row.sample.width
    if sample.filled[start - width] or set(filter(None, sample.types[start + 1 : start + width])) != {tokens.YEAR}:
        return False
    return not numeric_shares(sample.traits[start + width :])[1]


@rule(False, "has a name and values, or is a label, under a complete attribute row", "syntactic")
def after_complete_row(row: Row) -> bool:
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
def like_rows_below(row: Row) -> bool:
    sample, thresholds, below = row.sample, row.thresholds, with_rest(row.sample, row.number)
    return below.agreement(sample.shapes) > thresholds["seldom_alike"] and below.agreement(sample.formats) > 0.5
