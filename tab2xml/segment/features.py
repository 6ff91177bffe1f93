"""Describes a table, or one line of it, by the three kinds of evidence and by its structure."""

from dataclasses import dataclass
from itertools import chain
from operator import eq

from tab2xml.lexicon import Lexicon
from tab2xml.model.grid import Grid
from tab2xml.segment import formatting, semantic, syntactic
from tab2xml.segment.margins import count_notes, count_titles
from tab2xml.segment.noise import without_noise
from tab2xml.segment.sample import Sample, sample_of
from tab2xml.segment.settings import EVIDENCE_KINDS, SegmentSettings
from tab2xml.settings import Rules

_LINE_STRUCTURE = [
    *("line", "lines_left", "length_of_line", "titles", "other_attributes", "filled", "next_filled", "first_empty"),
    *("distinct", "spans_along", "from_previous", "into_next", "previous_spans", "names_repeat", "next_distinct"),
    *("corner_empty", "tells_apart"),
]
_TABLE_STRUCTURE = [
    *("height", "width", "written_height", "written_width", "titles", "notes", "filled", "full_rows", "lone_rows"),
    *("distinct", "spanned", "corner_empty", "caption", "head_rows", "depth", "inner_tables", "header_cells", "fields"),
    *("images", "links", "breaks", "list_items", "border", "padded", "presentation", "layout_name", "data_name"),
    *("named", "cells_per_slot", "last_filled"),
]
LINE_FEATURES = [*_LINE_STRUCTURE, *formatting.LINE_FEATURES, *syntactic.LINE_FEATURES, *semantic.LINE_FEATURES]
TABLE_FEATURES = [*_TABLE_STRUCTURE, *formatting.TABLE_FEATURES, *syntactic.TABLE_FEATURES, *semantic.TABLE_FEATURES]
# Whether a table has a left attribute area depends on its first column and on its last attribute row.
LEFT_FEATURES = [*LINE_FEATURES, *(f"top_{name}" for name in LINE_FEATURES)]


@dataclass(slots=True)
class Core:
    """A grid without noise, the rows between its titles and notes, and a sample of those."""

    grid: Grid
    titles: int
    end: int
    sample: Sample


class Describer:
    def __init__(self, rules: Rules) -> None:
        self.settings = rules.built(SegmentSettings)
        self.meanings = semantic.Meanings(rules.built(Lexicon))
        sources = zip(EVIDENCE_KINDS, (formatting, syntactic, self.meanings), (formatting, syntactic, semantic))
        self._sources = [
            (source, kind in self.settings.evidence, len(names.LINE_FEATURES), len(names.TABLE_FEATURES))
            for kind, source, names in sources
        ]

    def core(self, grid: Grid, most_titles: int | None = None) -> Core | None:
        """None for a grid with nothing in it. `most_titles` is in rows as written."""
        grid = without_noise(grid, self.settings)
        if not grid.texts:
            return None
        titles = count_titles(grid)
        if most_titles is not None:
            titles = sum(row < most_titles for row in grid.rows[:titles])
        end = grid.height - count_notes(grid, titles, self.settings)
        return Core(grid, titles, end, sample_of(grid, titles, end))

    def line(self, sample: Sample, number: int, size: tuple[int, int], titles: int, others: int) -> list[float]:
        """A line that has another after it. `others` counts the attribute lines on the other axis."""
        texts, anchors = sample.texts[number], sample.anchors[number]
        following, length = sample.texts[number + 1], len(texts)
        filled = length - texts.count("")
        features: list[float] = [
            number,
            size[0] - number,
            size[1],
            titles,
            others,
            filled / length,
            1 - following.count("") / length,
            not texts[0],
            (len(set(texts)) - (filled < length)) / (filled or 1),
            1 - len(set(anchors)) / length,
            sum(map(eq, anchors, sample.anchors[number - 1])) / length if number else 0,
            sum(map(eq, anchors, sample.anchors[number + 1])) / length,
            1 - len(set(sample.anchors[number - 1])) / length if number else 0,
            repeats := 1 - len(set(zip(*sample.texts[:number]))) / length,
            len(set(following)) / length,
            not sample.texts[0][0],
            repeats - 1 + len(set(zip(*sample.texts[: number + 1]))) / length,
        ]
        for source, is_used, count, _ in self._sources:
            features += source.line_features(sample, number) if is_used else [0] * count
        return features

    def table(self, core: Core) -> list[float]:
        grid, rows = core.grid, core.sample
        written, outline = grid.written, grid.written.outline
        texts = list(chain.from_iterable(rows.texts))
        filled = len(texts) - texts.count("")
        cells = outline.cells or 1
        distinct = [len(set(line) - {""}) for line in rows.texts]
        features: list[float] = [
            core.end - core.titles,
            grid.width,
            written.height,
            written.stride,
            core.titles,
            grid.height - core.end,
            filled / len(texts),
            sum(map(all, rows.texts)) / len(distinct),
            sum(count < 2 for count in distinct) / len(distinct),
            len(set(texts)) / (filled or 1),
            1 - len(set(chain.from_iterable(rows.anchors))) / len(texts),
            not texts[0],
            bool(written.caption),
            written.head_rows,
            outline.depth,
            outline.inner_tables,
            outline.header_cells / cells,
            outline.fields / cells,
            outline.images / cells,
            outline.links / cells,
            outline.breaks / cells,
            outline.list_items / cells,
            outline.border,
            outline.padded,
            outline.presentation,
            bool(self.settings.layout_names.search(outline.names)),
            bool(self.settings.data_names.search(outline.names)),
            len(outline.names) > 1,
            cells / (written.height * written.stride),
            1 - rows.texts[-1].count("") / len(rows.texts[-1]),
        ]
        columns = rows.transposed()
        for source, is_used, _, count in self._sources:
            features += source.table_features(rows, columns) if is_used else [0] * count
        return features


def value_columns(core: Core, attribute_rows: int) -> Sample | None:
    """The columns of the sample under the attribute rows, without section rows. None if there are under two."""
    sample = core.sample
    body = range(attribute_rows, len(sample.texts))
    full = [row for row in body if any(sample.texts[row][1:]) and sample.anchors[row][0] != sample.anchors[row][-1]]
    return sample.transposed(full or body) if body and core.grid.width > 1 else None
