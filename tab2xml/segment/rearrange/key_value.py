"""Lists of labels and values that are not written one pair a row, rearranged so that they are."""

from collections.abc import Sequence
from dataclasses import replace

from tab2xml.model.areas import Areas, Line
from tab2xml.model.grid import HEADER_CELL, Grid
from tab2xml.segment.body import TableBody
from tab2xml.segment.features import traits
from tab2xml.segment.header_rows.by_text import UNIT
from tab2xml.segment.rearrange.pairs import GridCell, Pair, cells_of, in_one_cell
from tab2xml.segment.titles_and_notes import is_amount, single_cell_row, single_cell_rows
from tab2xml.text import tokens

_EMPTY = GridCell("")
_HEADING = -1
_LONGEST_UNIT = 10


def one_record(body: TableBody, pairs: list[Pair], *, has_picture: bool = False) -> Areas | None:
    """One pair a row, if they are not so written already and nearly all have a label of their own."""
    if not pairs:
        return None
    (titles, notes), stride = body.titles_and_notes(), body.grid.written.stride
    at_foot = [_pair_at_foot(line, body) for line in notes]
    if all(at_foot):
        pairs, notes = pairs + list(filter(None, at_foot)), []
    labels = [pair.labels[-1].anchor // stride for pair in pairs if pair.labels and pair.value and not pair.is_stacked]
    rows = [row for row in labels if row >= 0]
    stacked_rows = {pair.labels[0].anchor // stride for pair in pairs if pair.is_stacked}
    has_inner_header = len(rows) > 1 and any(pair.is_stacked and len(pair.labels) > 1 for pair in pairs)
    is_one_a_row = len(set(rows)) == len(rows) and len(stacked_rows) + (len(rows) < len(labels)) < 2
    if is_one_a_row and not has_picture and not has_inner_header:
        return None
    # Labels over values that come again are a repeated header.
    names = [pair.name for pair in pairs if pair.value]
    if len({*names} - {""}) < (1 if stacked_rows else body.settings.thresholds["distinct_labels"]) * len(names):
        return None
    depth = max(len(pair.labels) for pair in pairs)
    lines = [
        [*map(_without_colon, own), *[_EMPTY] * (depth - len(own)), value] if value else [own[0]] * (depth + 1)
        for own, value, _ in pairs
    ]
    return Areas(_grid_of(lines, body), "row-wise", 0, depth, titles, notes)


def _pair_at_foot(line: Line, body: TableBody) -> Pair | None:
    """A last row such as `Label: value`, or `Notes` and its text, was taken for a note."""
    first, *others = (GridCell(text, anchor) for anchor, text in line.items())
    if not others:
        return in_one_cell(first, body)
    return Pair((first,), others[0]) if len(others) == 1 and first.text.rstrip(":： ").isalpha() else None


def several_records(body: TableBody, pairs: list[Pair]) -> Areas | None:
    """A column for each record, if the same labels come again and again. A heading or key belongs to its record."""
    if any(pair.is_stacked or len(pair.labels) > 1 for pair in pairs):
        return None
    titles, notes = body.titles_and_notes()
    has_headings = not all(pair.value for pair in pairs)
    if has_headings and titles and len(titles[-1]) == 1:
        # The first record's heading was taken for a title.
        [(anchor, text)] = titles.pop().items()
        pairs = [Pair((GridCell(text, anchor),), None), *pairs]
    labels: dict[str | int, GridCell] = {}  # A value without a label is known by its column.
    records: list[dict[str | int, GridCell]] = [{}]
    for own, value, _ in pairs:
        label = _without_colon(own[0]) if own and value else _EMPTY
        key = label.text or (value.start if value else _HEADING)
        if key in records[-1]:
            records.append({})
        labels.setdefault(key, label)
        records[-1][key] = value or own[0]
    uses = [sum(key in record for record in records) for key, label in labels.items() if label.text]
    # Two sections of an infobox may well have the same labels.
    if len(records) < 2 + has_headings or uses.count(len(records)) < 2:
        return None
    if sum(uses) < body.settings.thresholds["filled_records"] * len(uses) * len(records):
        return None
    lines = [[label, *[record.get(key, _EMPTY) for record in records]] for key, label in labels.items()]
    return Areas(_grid_of(lines, body), "row-wise", 0, 1, titles, notes)


def name_their_values(body: TableBody, pairs: Sequence[Pair]) -> bool:
    """Semantic consistency: the labels name attributes, or their values belong to them, and the values name none."""
    meanings, thresholds = body.settings.meanings, body.settings.thresholds
    labels, values = zip(*[(pair.name, pair.value.text) for pair in pairs if pair.value])
    named, values_named = (sum(map(meanings.names_attribute, texts)) / len(texts) for texts in (labels, values))
    # In a header the second and fourth cells name attributes too.
    if values_named > thresholds["few_attributes"] * named or all(map(meanings.names_attribute, values[:2])):
        return False
    fitting = sum(map(meanings.fits, values, traits.forms(values)[0], labels)) / len(labels)
    return max(named, 2 * fitting) > thresholds["mostly_attributes"]


def are_set_like_labels(body: TableBody, pairs: Sequence[Pair]) -> bool:
    """Whether the labels share a format that the words beside them lack, or many rows are a label and a wide value."""
    cells = [(pair.labels[-1], pair.value) for pair in pairs if pair.value]
    if 3 * sum(value.width == body.grid.width - label.width > 1 for label, value in cells) >= body.height > 2:
        return True
    labels, values = ({*body.grid.written.formats([cell.anchor for cell in side])} for side in zip(*cells))
    return len(labels) == 1 and labels.isdisjoint(values) and 2 * sum(is_amount(v.text) for _, v in cells) < len(cells)


def have_unlike_values(pairs: Sequence[Pair]) -> bool:
    """Whether each column of values has both words and figures. A column of records keeps to one of them."""
    columns: dict[int, list[bool]] = {}
    for pair in pairs:
        if pair.value and any(map(str.isalnum, pair.value.text)):
            columns.setdefault(pair.value.start, []).append(pair.value.text[0].isalpha())
    # The first row may be a header, so it does not count.
    later = [are_words[1:] for are_words in columns.values()]
    return len(later) > 1 and all(0 < sum(each) < len(each) > 2 for each in later)


def are_numbers_from_the_start(pairs: Sequence[Pair]) -> bool:
    """Whether most values are numeric, and one in the first row of several pairs is. A header has only words."""
    cells = [pair.value for pair in pairs if pair.value]
    is_numeric = [kind in tokens.NUMERIC_TYPES for kind in traits.forms([cell.text for cell in cells])[0]]
    second = next((place for place in range(1, len(cells)) if cells[place].start > cells[place - 1].start), 1)
    return 2 * sum(is_numeric) > len(cells) and any(is_numeric[second - 1 : second + 1])


def with_labels_from_below(body: TableBody) -> Areas | None:
    """Each value has its label under it: in brackets, as on a printed form, or as the words under key figures."""
    sample, width = body.sample, body.sample.width
    if body.height % 2:
        return None
    are_figures = body.height == 2 < width and {tokens.NUMBER, tokens.QUANTITY}.issuperset(sample.types[:width])
    if are_figures and not sample.formats[0] & HEADER_CELL and _are_words_under_figures(body):
        values, labels = (cells_of(body.grid, body.titles + each) for each in (0, 1))
        return Areas(_grid_of(list(map(list, zip(labels, values))), body), "row-wise", 0, 1, *body.titles_and_notes())
    if traits.counts(sample.traits[sample.line(1)])[traits.BRACKET] < 2:
        return None
    lines = []
    for row in range(body.titles, body.end, 2):
        values, labels = ([cell for cell in cells_of(body.grid, each) if cell.text] for each in (row, row + 1))
        if [cell.start for cell in values] != [cell.start for cell in labels] or body.grid.written.nested:
            return None
        if not all(text[0] in "(（" and text[-1] in ")）" and text[1:4].isalpha() for text, *_ in labels):
            return None
        lines += [[label._replace(text=label.text[1:-1]), value] for label, value in zip(labels, values)]
    return Areas(_grid_of(lines, body), "row-wise", 0, 1, *body.titles_and_notes())


def _are_words_under_figures(body: TableBody) -> bool:
    """Bare numbers may be a header, as the numbers of rooms are."""
    figures, words = body.grid.row(body.titles), body.grid.row(body.titles + 1)
    if (
        len(body.grid.row_cells(body.titles)) < len(words)
        or "".join(figures).isdecimal()
        or len(set(words)) < len(words)
    ):
        return False
    are_words = all(text[-3:].isalpha() for text in words)
    return are_words and body.settings.meanings.share(body.sample, body.sample.line(1)) > 0


def with_units_before_values(grid: Grid, label_columns: int) -> Grid | None:
    """In `Length | 4.2 | m` the unit is no second record. Moved before the value, it is a part of its label."""
    width = grid.width
    if width != label_columns + 2:
        return None
    values, units = grid.column(width - 2), grid.column(width - 1)
    own = [(value, unit) for value, unit in zip(values, units) if unit not in ("", value)]
    if 2 * len(own) < grid.height or not all(is_amount(value) and _is_unit(unit) for value, unit in own):
        return None
    texts, anchors = list(grid.texts), list(grid.anchors)
    for start in range(width - 2, len(texts), width):
        # A cell across both columns is a value without a unit, or a heading.
        unit = (texts[start + 1], anchors[start + 1])
        if anchors[start] == anchors[start + 1]:
            unit = (texts[start - 1], anchors[start - 1])
        texts[start + 1], anchors[start + 1] = texts[start], anchors[start]
        texts[start], anchors[start] = unit
    return Grid(texts, anchors, grid.rows, grid.cols, grid.spanned, grid.written)


def _is_unit(text: str) -> bool:
    return len(text) <= _LONGEST_UNIT and bool(UNIT.fullmatch(text))


def _without_colon(label: GridCell) -> GridCell:
    return label._replace(text=label.text.rstrip(":： "))


def _grid_of(lines: list[list[GridCell]], body: TableBody) -> Grid:
    written, cells = body.grid.written, [cell for line in lines for cell in line]
    rows = [max(line[0].anchor, line[1].anchor, 0) // written.stride for line in lines]
    texts, anchors = [cell.text for cell in cells], [cell.anchor for cell in cells]
    has_headings = any(line[0] == line[-1] for line in lines)
    return Grid(texts, anchors, rows, range(len(lines[0])), has_headings, written)


def with_labels_beside(body: TableBody) -> TableBody:
    """An infobox may set a `th` over its value, each across the table. This puts the two in one row."""
    grid, format_of = body.grid, body.grid.written.format_of
    if not grid.spanned or not body.sample.formats[0] & HEADER_CELL:
        return body
    across = {row: cell for row, cell in single_cell_rows(grid, body.titles + 1).items() if cell.width == grid.width}
    labels = [
        row
        for row, cell in across.items()
        if row + 1 in across and format_of(cell.anchor) & ~format_of(across[row + 1].anchor) & HEADER_CELL
    ]
    if not labels:
        return body
    texts, anchors = list(grid.texts), list(grid.anchors)
    for row in labels:
        start = (row + 1) * grid.width
        texts[start], anchors[start] = across[row].text, across[row].anchor
    kept = sorted(set(range(grid.height)).difference(labels))
    joined = Grid(texts, anchors, grid.rows, grid.cols, True, grid.written).keep_rows(kept)
    return TableBody(joined, body.titles, max(body.end, labels[-1] + 2) - len(labels), body.settings)


def with_first_section(body: TableBody) -> TableBody:
    """Under another title, a last one that looks like the headings of later sections is that of the first."""
    grid, format_of = body.grid, body.grid.written.format_of
    title = single_cell_row(grid, body.titles - 1) if body.titles > 1 or grid.written.caption else None
    later = single_cell_rows(grid, body.titles + 1).values() if title else ()
    if title and any(
        (each.width, format_of(each.anchor)) == (title.width, format_of(title.anchor)) != (1, 0) for each in later
    ):
        return replace(body, titles=body.titles - 1)
    return body
