"""Mix-cell tables, in which each cell holds its own attribute: `Name: value`."""

from collections.abc import Callable

from tab2xml.model.areas import Areas
from tab2xml.model.grid import NO_CELL, Grid
from tab2xml.segment.body import TableBody
from tab2xml.segment.settings import SegmentSettings
from tab2xml.text.numbers import is_number, is_year

_MOST_WORDS, _MOST_NAMES = 3, 2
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


def _naming_columns(body: TableBody) -> int:
    """Before two or more labelled cells, some without a label may name the record, as a rank and a title do."""
    if body.grid.width < 3 or not body.settings.delimiter.search(body.sample.texts[body.sample.width - 1]):
        return 0
    texts, anchors = body.grid.row(body.titles), body.grid.row_anchors(body.titles)
    first = next((place for place, text in enumerate(texts) if label_and_value(text, body.settings)), 0)
    return first if first <= _MOST_NAMES and len(set(anchors[first:])) > 1 else 0


def mix_cells(body: TableBody, split: _Split = label_and_value, *, forced: bool = False) -> Areas | None:
    """The cells as a row of attributes over rows of values, if `split` finds both in each."""
    settings = body.settings
    sample, width = body.sample, body.sample.width
    if not forced and sample.texts[width - 1] and not split(sample.texts[width - 1], settings):
        return None
    names = _naming_columns(body) if split is label_and_value and not forced else 0
    for place, text in enumerate(() if forced else sample.texts):
        if text and place % width >= names and not split(text, settings):
            return None
    grid = body.cells()
    if grid.written.nested:
        return None
    first = [split(text, settings) for text in grid.row_cells(0).values()]
    if len(first) > 1 and len({pair and pair[0] for pair in first}) == 1:
        grid = grid.transposed()
    # A cell without a label is known by its column.
    unlabelled = {anchor: place for place in range(names) for anchor in grid.column_anchors(place)}
    records: list[dict[str | int, tuple[str, int]]] = [{}]
    valued = 0
    for anchor, text in dict(zip(grid.anchors, grid.texts)).items():
        if not text:
            continue
        pair = (unlabelled[anchor], text) if anchor in unlabelled else split(text, settings)
        if pair is None and not forced:
            return None
        label, value = pair or ("", text)
        if label in records[-1]:
            records.append({})
        records[-1][label] = value, anchor
        valued += bool(value)
    labels = list({label: None for record in records for label in record})
    cells = sum(map(len, records))
    has_values = valued > 1 and valued / cells >= settings.thresholds["labels_with_values"]
    if not forced and (not has_values or len(labels) * len(records) > 2 * cells):
        return None
    slots = [(label if isinstance(label, str) else "", NO_CELL) for label in labels]
    slots += [record.get(label, ("", NO_CELL)) for record in records for label in labels]
    texts, anchors = map(list, zip(*slots))
    rearranged = Grid(texts, anchors, range(len(records) + 1), range(len(labels)), False, grid.written)
    return Areas(rearranged, "mix-cell", 1, 0, *body.titles_and_notes())
