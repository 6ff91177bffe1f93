"""Mix-cell tables, in which each cell holds its own attribute: `Name: value`."""

from collections.abc import Callable

from tab2xml.model.areas import Areas
from tab2xml.model.grid import NO_CELL, Grid
from tab2xml.segment.body import TableBody
from tab2xml.segment.settings import SegmentSettings
from tab2xml.text.numbers import is_number, is_year

_MOST_WORDS = 3
_Split = Callable[[str, SegmentSettings], tuple[str, str] | None]


def label_and_value(text: str, settings: SegmentSettings) -> tuple[str, str] | None:
    found = settings.delimiter.search(text) and settings.labelled.fullmatch(text)
    if not found:
        return None
    label, value = found.groups()
    is_clock_or_ratio = label[-1].isdigit() and value[:1].isdigit() and f"{label}:{value}" == text
    is_address = value.startswith(("//", "\\", ":")) or label in ("mailto", "urn", "doi", "tel")
    return None if is_clock_or_ratio or is_address else (label, value)


def label_and_number(text: str, settings: SegmentSettings) -> tuple[str, str] | None:
    """As in `Volume 42,100`. `May 12` is a date."""
    label, _, number = text.rpartition(" ")
    if not is_number(number) or is_year(number) or not label.replace(" ", "").isalpha():
        return None
    words = label.lower().split()
    return (label, number) if len(words) <= _MOST_WORDS and settings.month_names.isdisjoint(words) else None


def mix_cells(body: TableBody, split: _Split = label_and_value, *, forced: bool = False) -> Areas | None:
    """The cells as a row of attributes over rows of values, if `split` finds both in each."""
    settings = body.settings
    width = body.sample.width
    # Before two or more such cells, one without a label may name the record.
    may_have_names = width > 2 and split is label_and_value
    for place, text in enumerate(() if forced else body.sample.texts):
        if text and (place % width or not may_have_names) and not split(text, settings):
            return None
    grid = body.cells()
    if grid.written.nested:
        return None
    names = {*grid.column_anchors(0)}.difference(grid.column_anchors(1)) if may_have_names else ()
    first = [split(text, settings) for text in grid.row_cells(0).values()]
    if len(first) > 1 and len({pair and pair[0] for pair in first}) == 1:
        grid = grid.transposed()
    records: list[dict[str, tuple[str, int]]] = [{}]
    valued = 0
    for anchor, text in dict(zip(grid.anchors, grid.texts)).items():
        if not text:
            continue
        pair = split(text, settings)
        if pair is None and not forced and anchor not in names:
            return None
        label, value = pair or ("", text)
        if label in records[-1]:
            records.append({})
        records[-1][label] = value, anchor
        valued += bool(value)
    labels = list({label: None for record in records for label in record})
    cells = sum(map(len, records))
    has_values = (
        valued > 1 and len(labels) > 2 * ("" in labels) and valued / cells >= settings.thresholds["labels_with_values"]
    )
    if not forced and (not has_values or len(labels) * len(records) > 2 * cells):
        return None
    slots = [(label, NO_CELL) for label in labels]
    slots += [record.get(label, ("", NO_CELL)) for record in records for label in labels]
    texts, anchors = map(list, zip(*slots))
    rearranged = Grid(texts, anchors, range(len(records) + 1), range(len(labels)), False, grid.written)
    return Areas(rearranged, "mix-cell", 1, 0, *body.titles_and_notes())
