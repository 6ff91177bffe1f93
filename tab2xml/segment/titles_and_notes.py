"""Rows that are neither attributes nor records: titles and banners above a table, and notes below it."""

from itertools import compress, count

from tab2xml.model.areas import SingleCellRow
from tab2xml.model.grid import BOLD, FLAGS, HEADER_CELL, LINKED, Grid
from tab2xml.model.patterns import lazy_pattern
from tab2xml.segment.settings import SegmentSettings
from tab2xml.text.note_marks import NOTE_MARK
from tab2xml.text.numbers import YEAR_PATTERN, is_year

_MOST_TITLES, _MOST_BANNER_ROWS, _ROWS_COMPARED, _ROWS_UNDER_HEADER = 12, 8, 20, 3
_STRESS = BOLD | HEADER_CELL
_DAY_OF_A_YEAR = lazy_pattern(rf"\d\D{{1,12}}{YEAR_PATTERN}\b|(?<!\d){YEAR_PATTERN}\D{{1,3}}\d\d?\D{{1,3}}\d")
_DIGITS_AND_SIGNS = lazy_pattern(r"\W*\d[\d\W]*")


def single_cell_row(grid: Grid, row: int) -> SingleCellRow | None:
    width, anchors = grid.width, grid.anchors
    texts = grid.texts[row * width : (row + 1) * width]
    # Two texts that differ settle it for most rows.
    if len(texts) < 2 or "" != texts[0] != texts[-1] != "" or len(distinct := set(texts)) != 1 + ("" in distinct):
        return None
    holders = set(compress(grid.row_anchors(row), texts))
    if len(holders) != 1:
        return None
    text, anchor = max(distinct), holders.pop()
    start = texts.index(text)
    slot = row * width + start
    if (row + 1 < grid.height and anchors[slot + width] == anchor) or (row and anchors[slot - width] == anchor):
        return None
    if grid.written.nested and not grid.written.nested.keys().isdisjoint(grid.row_anchors(row)):
        return None
    return SingleCellRow(anchor, text, start, texts.count(text))


def has_pictures_beside(grid: Grid, row: int) -> bool:
    """Whether a row without text in its value cells shows images there, such as the ticks of a comparison."""
    return not grid.row(row)[-1] and not grid.written.srcs.keys().isdisjoint(grid.row_anchors(row)[1:])


def single_cell_rows(grid: Grid, first: int) -> dict[int, SingleCellRow]:
    """The rows from `first` on that have text in one cell only."""
    width, start = grid.width, first * grid.width
    firsts, seconds, lasts = (
        grid.texts[start::width],
        grid.texts[start + 1 :: width],
        grid.texts[start + width - 1 :: width],
    )
    return {
        row: cell
        for row, one, two, last in zip(count(first), firsts, seconds, lasts)
        # Two texts that differ settle it for most rows.
        if (not (one and two) or one == two)
        and (not last or (one or two or last) == last)
        and (cell := single_cell_row(grid, row))
    }


def count_titles(grid: Grid, settings: SegmentSettings) -> int:
    """How many rows at the top are titles."""
    rows = 0
    if grid.width == 1:
        # A line over lines such as `Price: 400`.
        are_labelled = [bool(settings.labelled.fullmatch(text)) for text in grid.texts[:_ROWS_COMPARED]]
        return int(len(are_labelled) > 2 and all(are_labelled[1:]) and not are_labelled[0])
    while rows < min(grid.height - 1, _MOST_TITLES):
        cell = single_cell_row(grid, rows)
        if not (_is_title(cell, grid, rows, settings) if cell else _is_divided_title(grid, rows, settings)):
            break
        rows += 1
    return _after_banner(grid, rows, settings) if grid.width > 2 and (grid.spanned or "" in grid.row(rows)) else rows


def _after_banner(grid: Grid, first: int, settings: SegmentSettings) -> int:
    """A banner has a few cells such as `Account: 17` and stands over the header. Without one, this gives `first`."""
    if _is_aside(grid, first, settings):
        return first + 1
    has_labels = settings.delimiter.search("".join(grid.texts[first * grid.width : (first + 2) * grid.width]))
    has_title_next = first + 1 < grid.height and grid.texts[first * grid.width] and single_cell_row(grid, first + 1)
    if not has_labels and not has_title_next:
        return first
    banner: list[list[str]] = []
    for row in range(first, min(grid.height - 1, first + _MOST_BANNER_ROWS)):
        texts = list(grid.row_cells(row).values())
        if len(texts) == 2 and _states_unit(texts[1], settings) and row + 2 < grid.height:
            return row + 1
        if banner and len(texts) > len(banner[-1]) and is_header_over_amounts(grid, row):
            return row if _is_banner(banner, len(texts), bool(grid.row(first)[0]), settings) else first
        if sum(map(is_amount, texts)) > 1 or len(texts) == grid.width:
            break
        banner.append(texts)
    return first


def _is_aside(grid: Grid, row: int, settings: SegmentSettings) -> bool:
    """Over a full header, the last columns alone have a date or a unit, and at most the corner has a title.

    Other words there are the first line of a name, unless they lack the stress that the names have.
    """
    first, *between, text = grid.row(row)
    if row + 2 >= grid.height or not text or not {"", first, text}.issuperset(between):
        return False
    names = grid.row(row + 1)
    is_header = all(names[not first :]) and names[-1] not in (text, names[0]) and not any(map(is_amount, names))
    if not is_header or first in (text, names[0] or text):
        return False
    words = settings.caption_words
    is_date_or_remark = (text[0] in "(（" or _DAY_OF_A_YEAR.search(text)) and words.is_qualifier(text)
    if text not in between and (is_date_or_remark or text[:2].islower() or words.starts_as_qualifier(text)):
        return True
    own, name = grid.written.formats((grid.row_anchors(row)[-1], grid.row_anchors(row + 1)[-1]))
    return between[0] != text and not own & _STRESS and bool(name & _STRESS) and not is_year(text)


def _is_banner(rows: list[list[str]], header_cells: int, has_corner: bool, settings: SegmentSettings) -> bool:
    """Rows over a header are main attributes, unless they have labels or a title stands between."""
    last = rows[-1]
    # Several labels beside their values are a table of their own.
    if sum(len(texts) > 1 and texts[0][-1] in ":：" for texts in rows) > 1:
        return False
    if len(last) > 1:
        labels = {found[1] for text in last if (found := settings.labelled.fullmatch(text)) and " = " not in text}
        dates = sum(bool(labels and _DAY_OF_A_YEAR.match(text)) for text in last[1:])
        return has_corner and 2 * (len(labels) + dates) > len(last)
    if any(settings.labelled.fullmatch(text) for texts in rows for text in texts):
        return True
    has_years = any(is_year(text) for texts in rows for text in texts)
    if has_years or settings.caption_words.is_qualifier(last[0]):
        return False
    return has_corner and header_cells > max(map(len, rows)) > 1


def is_header_over_amounts(grid: Grid, row: int) -> bool:
    """Whether the row has different names and no amounts, and soon under one of its names stands an amount."""
    texts = grid.row(row)
    names = list(grid.row_cells(row).values())
    if len(set(names)) < 2 or any(map(is_amount, names)) or not any(map(str.isalnum, names[-1])):
        return False
    below = grid.texts[(row + 1) * grid.width : (row + 1 + _ROWS_UNDER_HEADER) * grid.width]
    return any(name and is_amount(text) for name, text in zip(texts * _ROWS_UNDER_HEADER, below))


def is_amount(text: str) -> bool:
    """Digits and signs alone, and no year."""
    return bool(_DIGITS_AND_SIGNS.fullmatch(text)) and not is_year(text)


def _states_unit(text: str, settings: SegmentSettings) -> bool:
    """As `(Unit: tonnes)` does. It speaks of the whole table, wherever it stands."""
    return bool(settings.labelled.search(text)) and " = " not in text and settings.caption_words.is_qualifier(text)


def _is_numbered_sentence(grid: Grid, row: int, sentence: float) -> bool:
    """A number and a sentence in a row that is otherwise empty, as spreadsheets hold titles and notes."""
    if grid.width < 3 or len(grid.texts[row * grid.width + 1]) <= sentence / 2:
        return False
    number, _, *others = grid.row(row)
    return 0 < len(number) < 4 and not any(others)


def _is_divided_title(grid: Grid, row: int, settings: SegmentSettings) -> bool:
    """A title may stand beside its number, or beside a logo."""
    start, width = row * grid.width, grid.width
    if width > 2 and grid.anchors[start] != grid.anchors[start + 1] == grid.anchors[start + width - 1]:
        is_own = grid.anchors[start] != grid.anchors[start + width] and grid.texts[start + 1]
        has_logo = grid.anchors[start] in grid.written.srcs and grid.anchors[start + width] not in grid.written.srcs
        if is_own and (has_logo or settings.caption_words.numbers_table(grid.texts[start])):
            return True
    return _is_numbered_sentence(grid, row, settings.thresholds["sentence"])


def _is_title(cell: SingleCellRow, grid: Grid, row: int, settings: SegmentSettings) -> bool:
    sentence = settings.thresholds["sentence"]
    if cell.start:
        # Over the value columns a cell is a main attribute, unless it reads as a title or more titles follow.
        below = single_cell_row(grid, row + 1)
        has_title_below = below is not None and not below.start and below.width > 1
        return len(cell.text) > sentence or has_title_below or _states_unit(cell.text, settings)
    if cell.width > 1 or grid.width > 2:
        return True
    # In two columns, a label whose value is empty looks like the labels below it.
    own, next_label = grid.written.formats((cell.anchor, grid.row_anchors(row + 1)[0]))
    unlike = own != next_label and own & FLAGS
    return bool(unlike) or len(cell.text) > sentence / 2 or not cell.text.endswith(":")


def count_notes(grid: Grid, titles: int, settings: SegmentSettings) -> int:
    """How many rows at the foot are notes. Everything under a note is a note."""
    rows = 0
    for row in range(grid.height - 1, titles, -1):
        if cell := single_cell_row(grid, row):
            if _is_note(cell, grid, settings):
                rows = grid.height - row
        elif (
            _is_marked_note(grid, row, settings)
            or _is_numbered_sentence(grid, row, settings.thresholds["sentence"])
            or (grid.spanned and _is_signature_row(grid, row, settings))
        ):
            rows = grid.height - row
        else:
            break
    return rows


def _is_note(cell: SingleCellRow, grid: Grid, settings: SegmentSettings) -> bool:
    if cell.width > 1 and (cell.width > 2 or cell.width == grid.width):
        return True
    sentence = settings.thresholds["sentence"]
    has_note_word = settings.caption_words.after_note_word(cell.text) is not None
    if has_note_word or NOTE_MARK.match(cell.text) or cell.anchor in grid.written.leading_marks:
        return not cell.start or len(cell.text) > sentence / 2
    own = grid.written.format_of(cell.anchor)
    # A link such as `Show all` is no record, unless the records have such links.
    in_record = grid.row_anchors(grid.height // 2)[cell.start]
    if own & LINKED and grid.width > 2 and not grid.written.format_of(in_record) & LINKED:
        return True
    if cell.start or own & _STRESS:
        return False
    labelled_value = settings.labelled.fullmatch(cell.text)
    if len(cell.text) < sentence and not (labelled_value and labelled_value[2] and grid.width > 2):
        return False
    # Where the records' first cells are such texts too, this is a record whose other cells are empty.
    rows = map(grid.row, range(min(_ROWS_COMPARED, grid.height)))
    lengths = [len(texts[0]) for texts in rows if any(texts[1:]) and texts[0] != texts[1]]
    return max(lengths[1:], default=0) <= max(settings.thresholds["as_long_as_note"] * len(cell.text), sentence / 2)


def _is_signature_row(grid: Grid, row: int, settings: SegmentSettings) -> bool:
    """A few wide cells such as `Checked by: Lee`, under a row that has no such cell."""
    texts = grid.row_cells(row).values()
    if not 1 < len(texts) < grid.width - 1 or not all(map(settings.labelled.fullmatch, texts)):
        return False
    above = grid.row_cells(row - 1).values()
    return len(above) >= len(texts) and not any(map(settings.delimiter.search, above))


def _is_marked_note(grid: Grid, row: int, settings: SegmentSettings) -> bool:
    """A mark or `Source:` in one cell and its text across the others, or two remarks such as `Source: census`."""
    if grid.width < 3 or not grid.spanned:
        return False
    texts = grid.row(row)
    if texts[1] not in (texts[0], texts[2]) or len(cells := grid.row_cells(row)) != 2:
        return False
    mark, text = cells.values()
    # In a form the row before has two cells too, and `Notes` is one more label.
    is_under_record = len(grid.row_cells(row - 1)) != 2
    if texts[0] == texts[1] and is_under_record and not is_amount(text):
        labelled = settings.labelled.fullmatch(mark)
        return bool(labelled and labelled[2] and (texts[-2] == text or settings.caption_words.after_note_word(mark)))
    is_mark = len(mark) < 5 and NOTE_MARK.match(f"{mark} text")
    is_word = is_under_record and settings.caption_words.after_note_word(mark) == ""
    return texts.count(text) >= grid.width - 1 and bool(is_mark or is_word)
