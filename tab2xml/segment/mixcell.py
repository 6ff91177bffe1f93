"""Tables whose attributes stand beside their values: in the same cell, or in pairs of cells."""

from tab2xml.model.grid import NO_CELL, Grid
from tab2xml.segment import traits
from tab2xml.segment.core import TableBody
from tab2xml.segment.features import Describer
from tab2xml.segment.sample import Sample
from tab2xml.segment.settings import SegmentSettings
from tab2xml.text import tokens

_NAMES = frozenset({tokens.EMPTY, tokens.WORDS, tokens.MIXED})
_NAMES_ATTRIBUTES = 0.6


def _label_and_value(text: str, settings: SegmentSettings) -> tuple[str, str] | None:
    found = settings.delimiter.search(text) and settings.labelled.fullmatch(text)
    if not found:
        return None
    label, value = found.groups()
    is_clock_or_ratio = label[-1].isdigit() and value[:1].isdigit() and f"{label}:{value}" == text
    is_address = value.startswith(("//", "\\", ":")) or label in ("mailto", "urn", "doi", "tel")
    return None if is_clock_or_ratio or is_address else (label, value)


def mix_cells(core: TableBody, settings: SegmentSettings, *, forced: bool = False) -> Grid | None:
    """The cells as a row of attributes over rows of values, if each is `attribute: value`."""
    for text in () if forced else core.sample.texts[: core.sample.width]:
        if text and not _label_and_value(text, settings):
            return None
    grid = core.grid.keep_rows(range(core.titles, core.end))
    if grid.written.nested:
        return None
    first = [_label_and_value(text, settings) for text in grid.row_cells(0).values()]
    if len(first) > 1 and len({pair and pair[0] for pair in first}) == 1:
        grid = grid.transposed()
    records: list[dict[str, tuple[str, int]]] = [{}]
    valued = 0
    for anchor, text in dict(zip(grid.anchors, grid.texts)).items():
        if not text:
            continue
        pair = _label_and_value(text, settings)
        if pair is None and not forced:
            return None
        label, value = pair or ("", text)
        if label in records[-1]:
            records.append({})
        records[-1][label] = value, anchor
        valued += bool(value)
    labels = list({label: None for record in records for label in record})
    cells = sum(map(len, records))
    if not forced and (valued < 2 or 4 * valued < 3 * cells or len(labels) * len(records) > 2 * cells):
        return None
    slots = [(label, NO_CELL) for label in labels]
    slots += [record.get(label, ("", NO_CELL)) for record in records for label in labels]
    texts, anchors = map(list, zip(*slots))
    return Grid(texts, anchors, range(len(records) + 1), range(len(labels)), False, grid.written)


def stacked_pairs(core: TableBody, describer: Describer) -> Grid | None:
    """Label and value pairs that stand side by side, as one pair a row."""
    width, sample = core.grid.width, core.sample
    if (
        width < 4
        or width % 2
        or not _NAMES.issuperset({*sample.types[:: sample.width], *sample.types[2 :: sample.width]})
    ):
        return None
    if not _look_like_pairs(sample) and not _mean_pairs(sample, describer):
        return None
    grid = core.grid.keep_rows(range(core.titles, core.end))
    texts: list[str] = []
    anchors: list[int] = []
    for slot in range(0, len(grid.texts), 2):
        pair, cells = grid.texts[slot : slot + 2], grid.anchors[slot : slot + 2]
        if slot % width and cells[0] == grid.anchors[slot - 1]:
            if cells[1] == cells[0]:
                continue
            pair[0] = ""
        if any(pair) or not grid.written.nested.keys().isdisjoint(cells):
            texts += pair
            anchors += cells
    rows = [anchor // grid.written.stride for anchor in anchors[1::2]]
    return Grid(texts, anchors, rows, grid.cols[:2], grid.spanned, grid.written)


def _look_like_pairs(sample: Sample) -> bool:
    def labels(column: int) -> list[bool]:
        """For each cell that starts in the column, whether it stands out as a label."""
        slots = range(column, len(sample.texts), sample.width)
        own = [slot for slot in slots if sample.filled[slot] and sample.anchors[slot] != sample.anchors[slot - 1]]
        return [bool(sample.looks[slot] & traits.STRESS) or sample.texts[slot][-1] in ":：" for slot in own]

    second = labels(2)
    return bool(second) and all(second) and all(labels(0)) and not any(labels(1)) and not any(labels(3))


def _mean_pairs(sample: Sample, describer: Describer) -> bool:
    if sample.height < 2 or not all(sample.filled[:4]):
        return False

    def share(column: int) -> float:
        return sum(describer.meanings.scores(sample, slice(column, None, sample.width))) / sample.height

    if any(describer.meanings.scores(sample, slice(1, 4, 2))):
        return False
    return min(share(0), share(2)) > _NAMES_ATTRIBUTES > 3 * max(share(1), share(3))
