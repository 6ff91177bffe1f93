"""Cases that are plain enough to need no model."""

from operator import eq

from tab2xml.model.analysis import Evidence
from tab2xml.model.grid import Grid
from tab2xml.segment import markup, traits
from tab2xml.segment.core import Core
from tab2xml.segment.features import DAYS_OF_WEEK, Describer, is_calendar
from tab2xml.segment.mixcell import mix_cells
from tab2xml.segment.sample import FIRST_COLUMNS, Sample
from tab2xml.segment.settings import SegmentSettings
from tab2xml.values import tokens

_MOST_KEY_COLUMNS = 3
_MOSTLY = 0.4
_SENTENCE = 80
_LABELLED_DATA = Evidence("genuine", "syntactic", "each cell has an attribute and a value")
_DECLARED_LAYOUT = Evidence("genuine", "markup", "its role is presentation, and it has no numbers or header cells")
_MARKED_DATA = Evidence("genuine", "markup", "header cells stand over rows of values")
_NUMERIC_DATA = Evidence("genuine", "syntactic", "rows and columns of mostly numbers")
_NUMERIC_COLUMN = Evidence("genuine", "syntactic", "a column of numbers, and few links or images")


def holds_data(core: Core, settings: SegmentSettings, *, by_syntax: bool) -> Evidence | None:
    """Marked attributes over full rows, or columns of numbers, with no sign of a calendar, a form or a frame."""
    outline = core.grid.written.outline
    if outline.presentation or outline.inner_tables or outline.fields or is_calendar(core):
        return None
    if by_syntax and core.height > 3 and core.grid.width > 2:
        found = traits.counts(core.sample.traits)
        if 2.5 * found[traits.NUMERIC] > len(core.sample.traits) and 4 * found[traits.LINKED] < found[traits.FILLED]:
            return _NUMERIC_DATA
    # Two columns may be a ticker or a table of contents, which is for the trees, and a user's labels, to say.
    is_bare = 4 * (outline.images + outline.links) < outline.cells and 2 < core.grid.width != DAYS_OF_WEEK
    if by_syntax and is_bare and any(_is_numeric_column(core.sample, place) for place in range(1, core.sample.width)):
        return _NUMERIC_COLUMN
    is_brief = outline.cells > 2 and not outline.links and max(map(len, core.sample.texts)) < _SENTENCE
    if by_syntax and is_brief and mix_cells(core, settings):
        return _LABELLED_DATA
    rows, sample = markup.marked_rows(core), core.sample
    if not 0 < rows < sample.height or outline.links >= outline.cells - outline.header_cells:
        return None
    if sample.width == 1:
        return (
            _MARKED_DATA if rows == 1 and core.height > 2 and not outline.links and outline.header_cells == 1 else None
        )
    names, values = ({*sample.texts[sample.line(number)], ""} for number in (rows - 1, sample.height - 1))
    return _MARKED_DATA if len(names) > 2 and len(values) > 2 else None


def is_declared_layout(core: Core) -> Evidence | None:
    """E-mails give the role to every table, receipts too, so it does not decide alone."""
    outline = core.grid.written.outline
    is_layout = (
        outline.presentation and not outline.header_cells and not traits.counts(core.sample.traits)[traits.NUMERIC]
    )
    return _DECLARED_LAYOUT if is_layout else None


def _numeric_shares(sample: Sample, cells: slice) -> tuple[float, float]:
    """The share of the non-empty cells that are measures, and that are years."""
    found = traits.counts(sample.traits[cells])
    size = found[traits.FILLED] or 1
    return (found[traits.NUMERIC] - found[traits.YEAR]) / size, found[traits.YEAR] / size


def _is_numeric_column(sample: Sample, place: int) -> bool:
    found = traits.counts(sample.traits[sample.width + place :: sample.width])
    return found[traits.NUMERIC] > 1 and 2 * found[traits.NUMERIC] >= found[traits.FILLED]


def names_measures(sample: Sample) -> bool:
    """A first row of words or years over numbers or beside an empty corner, or one that numbers its columns."""
    width = sample.width
    if width < 3 or 2 * sum(sample.filled[:width]) <= width:
        return False
    if width > 3 and sample.texts[1:4] == ("1", "2", "3") and not sample.texts[0].isdecimal():
        return sample.texts[width + 1 : width + 4] != sample.texts[1:4]
    if _numeric_shares(sample, slice(width))[0] > 0:
        return False
    if _numeric_shares(sample, slice(width, None))[0] >= _MOSTLY:
        return True
    if not all(sample.filled[1:width]):
        return False
    if not sample.filled[0] and sample.height > 2 and all(sample.filled[2 * width :: width]):
        return True
    fewest = max(2, 0.6 * (sample.height - 1))
    return any(
        kind == tokens.WORDS and traits.counts(sample.traits[width + place :: width])[traits.NUMERIC] >= fewest
        for place, kind in enumerate(sample.types[:width])
    )


def starts_body(sample: Sample, number: int) -> bool:
    """A first row of numbers or links that is like the next, or a named row under a complete row of attributes."""
    line, following = sample.line(number), sample.line(number + 1)
    found = traits.counts(sample.traits[line])
    is_like_next = sample.types[line] == sample.types[following]
    if not number:
        has_values = found[traits.NUMBER] + found[traits.LINKED] > 0
        return has_values and is_like_next and sample.looks[line] == sample.looks[following]
    if not all(sample.filled[line.start - sample.width + 1 : line.start + 1]) or markup.leaves_room(sample, number):
        return False
    # Under an empty corner, a row with codes may still be the stub head's.
    numbers = (
        found[traits.NUMERIC] - found[traits.YEAR] if sample.filled[line.start - sample.width] else found[traits.NUMBER]
    )
    return is_like_next or numbers > 0 or len({"", *sample.texts[line]}) == 2


def holds_measures(sample: Sample, number: int) -> bool:
    """A named row with measures beside the name, and no main attribute above it that wants sub-attributes."""
    line = sample.line(number)
    if not sample.filled[line.start] or _numeric_shares(sample, line)[0] < _MOSTLY:
        return False
    if tokens.NUMBER not in sample.types[line] and tokens.NUMERIC_FORM not in sample.types[line]:
        return False
    return not markup.leaves_room(sample, number) or sample.types[line][1:] == sample.types[sample.line(number + 1)][1:]


def goes_on_naming(sample: Sample, number: int) -> bool:
    """Under an attribute row: years over other values, or a stub head alone before more attributes."""
    width, start = sample.width, number * sample.width
    own, below = ({*sample.types[first + 1 : first + width]} - {tokens.EMPTY} for first in (start, start + width))
    if own == {tokens.YEAR}:
        return not sample.filled[start - width] and not _numeric_shares(sample, slice(start + width, None))[1]
    is_stub_head = not own and not sample.filled[start - width] and not sample.filled[start + width]
    return is_stub_head and bool(below) and below <= {tokens.YEAR, tokens.WORDS, tokens.MIXED}


def is_matrix(sample: Sample, columns: Sample, attribute_rows: int) -> bool:
    """Numbers under years, or beside names that have an empty corner over them."""
    last = sample.line(attribute_rows - 1)
    if sample.filled[last.start]:
        has_years = _numeric_shares(sample, slice(last.start + 1, last.stop))[1] > 0.6
        return has_years and _numeric_shares(sample, slice(last.stop, None))[0] > 0.5
    names = columns.types[: columns.width]
    are_names = 2 * names.count(tokens.WORDS) > len(names) or (all(names) and tokens.NUMBER not in names)
    return are_names and _numeric_shares(columns, slice(columns.width, None))[0] > 0.6


def lists_records(sample: Sample, columns: Sample, describer: Describer) -> bool:
    """One row of words that mostly name attributes, the corner too, over values that are mostly no numbers."""
    values = traits.counts(columns.traits[columns.width :])
    names = sample.line(0)
    if 2 * values[traits.NUMERIC] > values[traits.FILLED] or traits.counts(sample.traits[names])[traits.NUMERIC]:
        return False
    return sample.filled[0] and 2 * sum(describer.meanings.scores(sample, names)) > sample.width


def is_shaped_by_spans(core: Core, number: int) -> bool:
    """Whether spans make this an attribute row, given that the rows above it are."""
    grid, sample, row = core.grid, core.sample, core.titles + number
    own = grid.row_anchors(row)
    if not number:
        # A stub head beside a main attribute that the next row divides.
        is_stub_head = own[0] == grid.row_anchors(row + 1)[0] and own[0] != own[-1]
        return is_stub_head and _divides(grid, row + 1) and not holds_measures(sample, 1)
    above, lowest = grid.row_anchors(row - 1), grid.row_anchors(core.end - 1)
    has_measures = _numeric_shares(sample, sample.line(number))[0] >= _MOSTLY
    if any(map(eq, above, own)) and any(upper == cell != last for upper, cell, last in zip(above, own, lowest)):
        return own[0] == above[0] or not sample.filled[number * sample.width] or not has_measures
    if _is_unit_row(sample, number):
        return True
    has_one_stub_head = not all(sample.filled[(number - 1) * sample.width : (number + 1) * sample.width : sample.width])
    return has_one_stub_head and not has_measures and _divides(grid, row)


def _divides(grid: Grid, row: int) -> bool:
    """Whether the row has two named cells under one cell of the row above."""
    above, own, names, texts = grid.row_anchors(row - 1), grid.row_anchors(row), grid.row(row - 1), grid.row(row)
    return any(
        above[place] == above[place - 1]
        and own[place] != own[place - 1]
        and names[place]
        and texts[place]
        and texts[place - 1]
        for place in range(1, grid.width)
    )


def _is_unit_row(sample: Sample, number: int) -> bool:
    """One cell over the value columns, such as `thousands`, where no later row is like it."""

    def spans_values(start: int) -> bool:
        return (
            sample.filled[start + 1] > sample.filled[start]
            and sample.anchors[start + 1] == sample.anchors[start + sample.width - 1]
        )

    starts = range(number * sample.width, len(sample.texts), sample.width)
    return sample.width > 2 and spans_values(starts[0]) and not any(map(spans_values, starts[1:]))


def are_labels(columns: Sample) -> bool:
    """Most of the first column ends with a colon."""
    return 4 * traits.counts(columns.traits[: columns.width])[traits.COLON] >= 3 * columns.width


def may_name_rows(columns: Sample, number: int) -> bool:
    """Filled, and not with measures. The first column may number its rows."""
    line = columns.line(number)
    texts, types = columns.texts[line], columns.types[line]
    if number:
        return tokens.WORDS in types or tokens.MIXED in types or tokens.YEAR in types
    if 2 * texts.count("") > len(texts):
        return False
    return 2 * types.count(tokens.NUMBER) <= len(types) or "".join(texts).replace(".", "").isdecimal() > any(
        "." in text[:-1] for text in texts
    )


def rank_and_names(columns: Sample) -> int:
    """A rank names a row together with the words after it, up to the first measure."""
    if columns.width < 2 or columns.texts[0].rstrip(".") != "1" or columns.texts[1].rstrip(".") != "2":
        return 0
    types = [columns.types[columns.line(number)] for number in range(columns.height)]
    named = [
        number
        for number, each in enumerate(types[:_MOST_KEY_COLUMNS])
        if tokens.WORDS in each and tokens.NUMBER not in each
    ]
    count = named[-1] + 1 if named else 0
    return count if count < len(types) and tokens.NUMBER in types[count] else 0


def under_stub_head(sample: Sample, columns: Sample) -> int:
    """The columns of words under the corner cell, where that spans some but not all."""
    count = 1
    while count < min(sample.width, FIRST_COLUMNS) - 1 and sample.anchors[count] == sample.anchors[0]:
        if sample.anchors[sample.width - 1] == sample.anchors[0] or not may_name_rows(columns, count):
            break
        count += 1
    # Cells of their own under it make the corner a main attribute instead.
    return count if len(set(sample.anchors[sample.width : sample.width + count])) == 1 or not sample.filled[0] else 1


def is_list_of_tallies(core: Core, describer: Describer) -> bool:
    """Plain names with a number of one form beside each, as in a poll. An infobox has values of many forms."""
    sample = core.sample
    rows = (
        [start for start in range(0, len(sample.texts), 2) if sample.anchors[start] != sample.anchors[start + 1]]
        if sample.width == 2
        else []
    )
    shapes = {sample.shapes[start + 1] for start in rows}
    if len(rows) < 3 or len(shapes) > 1 or "9" not in shapes.pop():
        return False
    labels = traits.counts(sample.traits[start] for start in rows)
    names_attributes = 2 * sum(describer.meanings.scores(sample, slice(None, None, 2))) > len(rows)
    return not (labels[traits.STRESSED] or labels[traits.COLON] or names_attributes)


def heads_tallies(sample: Sample, describer: Describer) -> bool:
    """Two columns, with a word or a year over numbers whose labels, unlike an infobox's, name no attributes."""
    if sample.width != 2 or sample.height < 4 or sample.types[1] not in (tokens.WORDS, tokens.YEAR):
        return False
    if set(sample.types[3::2]) != {tokens.NUMBER} or traits.counts(sample.traits[::2])[traits.COLON]:
        return False
    return 3 * sum(describer.meanings.scores(sample, slice(2, None, 2))) < sample.height - 1
