"""Lists of labels and values that are not written one pair a row, rearranged so that they are.

Pairs may stand side by side, or a row of labels over a row of values. Labels that come again start another record.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tab2xml.model.areas import Areas
from tab2xml.model.grid import HEADER_CELL, LINKED, NO_CELL, Grid
from tab2xml.segment.body import TableBody
from tab2xml.segment.features import traits
from tab2xml.segment.mix_cell import label_and_value
from tab2xml.segment.titles_and_notes import single_cell_rows
from tab2xml.text import tokens

_NAMES = frozenset({tokens.EMPTY, tokens.WORDS, tokens.MIXED})
_COLONS = ":： "
_MOST_LABELS = 2


class _Cell(NamedTuple):
    text: str
    anchor: int
    start: int
    width: int = 1


class _Pair(NamedTuple):
    """A value with the labels before it. A heading across the table has no value, and a record's key no label."""

    labels: tuple[_Cell, ...]
    value: _Cell | None
    is_stacked: bool = False


_AreLabels = Callable[[list[_Cell]], list[bool]]


def stressed_pairs(body: TableBody) -> list[_Pair] | None:
    """The pairs of a table whose labels are `th`, bold or end with a colon."""

    def are_labels(cells: list[_Cell]) -> list[bool]:
        formats = body.grid.written.formats([cell.anchor for cell in cells])
        return [_is_stressed_label(cell.text, own) for cell, own in zip(cells, formats)]

    return _pairs(body, are_labels)


def _is_stressed_label(text: str, cell_format: int) -> bool:
    """Links, dates and numbers are often bold too."""
    is_bold_name = cell_format & traits.STRESS and not cell_format & LINKED and not text[:1].isdigit()
    is_marked = text and (cell_format & HEADER_CELL or is_bold_name or text[-1] in _COLONS)
    return bool(is_marked) and sum(map(str.isalpha, text)) > sum(map(str.isdigit, text))


def has_inner_labels(body: TableBody) -> bool:
    """A quick test: whether a label stands where those of a header or of a plain list do not."""
    sample, width = body.sample, body.sample.width
    if width < 2:
        return False
    top, below = traits.counts(sample.traits[:width]), traits.counts(sample.traits[width:])
    left = traits.counts(sample.traits[width::width])
    if top[traits.COLON] > 1 or (sample.height == 1 and top[traits.STRESSED] > 1):
        return True
    inner = [below[trait] - left[trait] for trait in (traits.STRESSED, traits.COLON)]
    return any(inner) or 0 < top[traits.STRESSED] - 1 < top[traits.FILLED] - 2


def alternating_pairs(body: TableBody) -> list[_Pair] | None:
    """The pairs of a table in which nothing marks the labels, but every other cell of each row is a short name."""
    sample, longest = body.sample, body.settings.longest_label
    if sample.width < 4 or not _NAMES.issuperset(sample.types[:: sample.width] + sample.types[2 :: sample.width]):
        return None

    def are_labels(cells: list[_Cell]) -> list[bool]:
        names = [cell.text for cell in cells[::2]]
        are_names = all(not name or (name[0].isalpha() and len(name) <= longest) for name in names)
        return [are_names and not place % 2 and bool(cell.text) for place, cell in enumerate(cells)]

    return _pairs(body, are_labels)


def _pairs(body: TableBody, are_labels: _AreLabels) -> list[_Pair] | None:
    """None at the first row that is no heading and holds no pairs."""
    grid, pairs, row = body.grid, [], body.titles
    while row < body.end:
        cells = _cells(grid, row)
        marks, filled = are_labels(cells), [cell for cell in cells if cell.text]
        if len(filled) == 1 and filled[0].width == grid.width:
            pairs.append(_in_one_cell(filled[0], body) or _Pair((filled[0],), None))
        elif sum(marks) == len(filled) > 1 and row + 1 < body.end and (stacked := _stacked(body, row, are_labels)):
            pairs += stacked
            row += 1
        elif any(marks) or len(filled) < 2:
            if (across := _across(grid, row, cells, marks)) is None:
                return None
            pairs += across
        else:
            return None
        row += 1
    return pairs


def _cells(grid: Grid, row: int) -> list[_Cell]:
    cells, start, texts = [], 0, grid.row(row)
    for anchor, slots in groupby(grid.row_anchors(row)):
        width = len(list(slots))
        cells.append(_Cell(texts[start], anchor, start, width))
        start += width
    return cells


def _in_one_cell(cell: _Cell, body: TableBody) -> _Pair | None:
    label, value = label_and_value(cell.text, body.settings) or ("", "")
    if not value or body.settings.caption_words.after_note_word(cell.text) is not None:
        return None
    return _Pair((_Cell(label, NO_CELL, 0),), cell._replace(text=value))


def _stacked(body: TableBody, row: int, are_labels: _AreLabels) -> list[_Pair]:
    """A row of labels with a value under each."""
    labels, values = _cells(body.grid, row), _cells(body.grid, row + 1)
    if [cell.start for cell in labels] != [cell.start for cell in values] or any(are_labels(values)):
        return []
    return [_Pair((label,), value, True) for label, value in zip(labels, values) if label.text or value.text]


def _across(grid: Grid, row: int, cells: list[_Cell], marks: list[bool]) -> list[_Pair] | None:
    """A cell that spans down from an earlier row labels this one too. As a value it has been taken already."""
    pairs, own_from = [], grid.rows[row] * grid.written.stride
    labels: tuple[_Cell, ...] = ()
    for cell, is_label in zip(cells, marks):
        if is_label:
            labels += (cell,)
            continue
        if cell.anchor >= own_from and (labels or cell.text or cell.anchor in grid.written.nested):
            pairs.append(_Pair(labels, cell))
        labels = ()
    if labels:
        pairs.append(_Pair(labels, _Cell("", NO_CELL, grid.width)))
    return pairs if all(len(pair.labels) <= _MOST_LABELS for pair in pairs) else None


def _valued(pairs: Sequence[_Pair]) -> Iterator[tuple[str, _Cell]]:
    return ((" ".join([label.text for label in labels]), value) for labels, value, _ in pairs if value)


def one_record(body: TableBody, pairs: list[_Pair] | None) -> Areas | None:
    """A list of one pair a row, if these are not in one already and nearly all have a label of their own."""
    if not pairs:
        return None
    grid, stride = body.grid, body.grid.written.stride
    notes = [_in_one_cell(_cells(grid, row)[0], body) for row in range(body.end, grid.height)]
    # Rows of `Label: value` at the foot were taken for notes.
    more = [pair for pair in notes if pair] if all(len(line) == 1 for line in body.titles_and_notes()[1]) else []
    more = more if len(more) == len(notes) else []
    labels = [label for label, _ in _valued(pairs + more)]
    stacked = {pair.labels[0].anchor // stride for pair in pairs if pair.is_stacked}
    rows = [pair.value.anchor // stride for pair in pairs if pair.value and pair.labels and not pair.is_stacked]
    is_rearranged = len(set(rows)) < len(rows) - rows.count(-1) + (-1 in rows) or len(stacked) + bool(more) > 1
    if not is_rearranged or len({*labels} - {""}) < body.settings.thresholds["distinct_labels"] * len(labels):
        return None
    if stacked and ("" in labels or len(set(labels)) < len(labels)):
        return None
    depth = max(len(pair.labels) for pair in pairs)
    lines = []
    for own, value, _ in pairs + more:
        padding = [_Cell("", NO_CELL, 0)] * (depth - len(own))
        lines.append([*map(_without_colon, own), *padding, value] if value else [own[0]] * (depth + 1))
    titles, kept_notes = body.titles_and_notes()
    return Areas(_grid_of(lines, grid), "row-wise", 0, depth, titles, [] if more else kept_notes)


def several_records(body: TableBody, pairs: list[_Pair] | None) -> Areas | None:
    """A column for each record, if the same labels come again and again. A heading or key belongs to its record."""
    records: list[dict[object, tuple[_Cell, _Cell]]] = [{}]
    unnamed = _Cell("", NO_CELL, 0)
    for labels, value, is_stacked in pairs or ():
        if is_stacked or (value and len(labels) > 1):
            return None
        label, cell = (_without_colon(labels[0]) if labels else unnamed, value) if value else (unnamed, labels[0])
        key = label.text or (cell.start, bool(value))
        if key in records[-1]:
            records.append({})
        records[-1][key] = label, cell
    fields = {key: label for record in reversed(records) for key, (label, _) in record.items()}
    named = [key for key in fields if isinstance(key, str)]
    shared = [key for key in named if all(key in record for record in records)]
    has_headings = (0, False) in fields
    filled = sum(key in record for key in named for record in records)
    if len(records) < 2 + has_headings or len(shared) < 2:
        return None
    if filled < body.settings.thresholds["filled_records"] * len(named) * len(records):
        return None
    order = dict.fromkeys(key for record in records for key in record)
    lines = [[fields[key], *[record.get(key, (unnamed, unnamed))[1] for record in records]] for key in order]
    return Areas(_grid_of(lines, body.grid), "row-wise", 0, 1, *body.titles_and_notes())


def are_attributes_and_values(body: TableBody, pairs: Sequence[_Pair]) -> bool:
    """Whether unmarked pairs are attributes of one thing, and not records such as `Leeds 2 Hull 1`."""
    labels, cells = zip(*_valued(pairs))
    values = [cell.text for cell in cells]
    types, shapes, _ = traits.forms(values)
    meanings, thresholds = body.settings.meanings, body.settings.thresholds
    if "" in labels or len(set(labels)) < len(labels) or len(labels) < 4:
        return False
    named = sum(map(meanings.names_attribute, labels)) / len(labels)
    fitting = sum(map(meanings.fits, values, types, labels)) / len(labels)
    if named > thresholds["mostly_attributes"] and fitting > thresholds["few_attributes"]:
        return not any(map(meanings.names_attribute, values[:2]))
    is_numeric = [kind in tokens.NUMERIC_TYPES for kind in types]
    # A header of words over such numbers would make the first two pairs both words.
    first_row = next((place for place, cell in enumerate(cells) if cell.start > cells[0].start), 1)
    if 2 * sum(is_numeric) <= len(values) or not any(is_numeric[first_row - 1 : first_row + 1]):
        return False
    last = max(cell.start for cell in cells)
    forms = {shape.replace("9,9", "9") for cell, shape in zip(cells, shapes) if cell.start == last and shape}
    return named > thresholds["few_attributes"] and (len(forms) > 2 or named > thresholds["mostly_attributes"])


def labels_under_values(body: TableBody) -> Areas | None:
    """Each value has its label in brackets under it, as on a printed form."""
    sample, grid = body.sample, body.grid
    if body.height % 2 or traits.counts(sample.traits[sample.line(1)])[traits.BRACKET] < 2:
        return None
    lines = []
    for row in range(body.titles, body.end, 2):
        values, labels = _cells(grid, row), _cells(grid, row + 1)
        for value, label in zip(values, labels):
            is_label = label.text[:1] in "(（" and label.text[-1:] in ")）" and label.text[1:3].isalpha()
            if value.start != label.start or len(values) != len(labels) or bool(value.text) > is_label:
                return None
            if label.text:
                lines.append([label._replace(text=label.text[1:-1] if is_label else label.text), value])
    return Areas(_grid_of(lines, grid), "row-wise", 0, 1, *body.titles_and_notes())


def _without_colon(label: _Cell) -> _Cell:
    return label._replace(text=label.text.rstrip(_COLONS))


def _grid_of(lines: list[list[_Cell]], written: Grid) -> Grid:
    cells = [cell for line in lines for cell in line]
    rows = [max(line[0].anchor, line[1].anchor, 0) // written.written.stride for line in lines]
    texts, anchors = [cell.text for cell in cells], [cell.anchor for cell in cells]
    return Grid(texts, anchors, rows, range(len(lines[0])), len(lines[0]) < 4, written.written)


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
