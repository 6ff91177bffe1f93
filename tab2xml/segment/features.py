"""Describes a table, or one line of it, by the three kinds of evidence and by its structure."""

import re
from collections.abc import Callable, Sized
from operator import eq

from tab2xml.model.grid import MarkupStats
from tab2xml.segment import formatting, semantic, syntactic
from tab2xml.segment.consistency import Boundary, Overview
from tab2xml.segment.core import TableBody
from tab2xml.segment.sample import Sample
from tab2xml.segment.settings import EVIDENCE_KINDS, SegmentSettings
from tab2xml.segment.traits import FILLED, NUMERIC, YEAR, counts
from tab2xml.settings import Rules
from tab2xml.text.lexicon import Lexicon

_LINE_STRUCTURE = (
    *("line", "lines_left", "line_length", "filled", "next_filled", "first_empty", "corner_empty", "distinct"),
    *("spans_along", "from_previous", "previous_spans", "names_repeat", "tells_apart", "depth", "styled"),
)
_TABLE_STRUCTURE = (
    *("height", "width", "written_height", "written_width", "titles", "filled", "lone_rows", "distinct", "spanned"),
    *("cells_per_slot", "calendar", "caption", "depth", "inner_tables", "header_cells", "fields", "images", "links"),
    *("breaks", "border", "presentation", "layout_name", "data_name", "headings"),
)
_TOP = (
    *("top_rows", "top_titles", "top_corner_empty", "top_corner_attribute", "top_attributes", "top_years"),
    *("top_numeric", "top_spans", "top_shapes", "top_shared_words", "top_length"),
)
LINE_FEATURES = (*_LINE_STRUCTURE, *formatting.LINE_FEATURES, *syntactic.LINE_FEATURES, *semantic.LINE_FEATURES)
TABLE_FEATURES = (*_TABLE_STRUCTURE, *formatting.TABLE_FEATURES, *syntactic.TABLE_FEATURES, *semantic.TABLE_FEATURES)
LEFT_FEATURES = (*LINE_FEATURES, *_TOP)

_DAY = re.compile(r"[1-3]?\d(?![\d,]|\.\d)")
DAYS_OF_WEEK = 7


class Describer:
    """A kind of evidence that the rules leave out gives zeros."""

    def __init__(self, rules: Rules) -> None:
        self.settings = rules.built(SegmentSettings)
        self.meanings = semantic.Meanings(rules.built(Lexicon), is_used="semantic" in self.settings.evidence)
        kinds = (
            (formatting.line_features, formatting.table_features, formatting),
            (syntactic.line_features, syntactic.table_features, syntactic),
            (self.meanings.line_features, self.meanings.table_features, semantic),
        )
        self._line_evidence: list[Callable[[Boundary], list[float]]] = []
        self._table_evidence: list[Callable[[Overview], list[float]]] = []
        for name, (of_line, of_table, module) in zip(EVIDENCE_KINDS, kinds):
            is_used = name in self.settings.evidence
            self._line_evidence.append(of_line if is_used else _zeros(module.LINE_FEATURES))
            self._table_evidence.append(of_table if is_used else _zeros(module.TABLE_FEATURES))

    def row(self, core: TableBody, number: int) -> list[float]:
        core.reach(number)
        return self._line(core.sample, number, core.height, core.grid.width, core.grid.written.stats)

    def column(self, core: TableBody, columns: Sample, number: int, attribute_rows: int) -> list[float]:
        return self._line(columns, number, core.grid.width, core.height - attribute_rows, core.grid.written.stats)

    def left(self, core: TableBody, columns: Sample, attribute_rows: int) -> list[float]:
        """The first column, and the attributes over the others: are those values of one attribute, as years are?"""
        sample = core.sample
        start = max(attribute_rows - 1, 0) * sample.width
        over_values = slice(start + 1, start + sample.width)
        names, traits = sample.texts[over_values], counts(sample.traits[over_values])
        size = traits[FILLED] or 1
        scores = self.meanings.scores(sample, slice(start, over_values.stop))
        words = " ".join(names).split()
        return [
            *self.column(core, columns, 0, attribute_rows),
            attribute_rows,
            core.titles,
            not sample.texts[start],
            scores[0],
            sum(scores[1:]) / size,
            traits[YEAR] / size,
            traits[NUMERIC] / size,
            len(set(sample.anchors[: sample.width])) < sample.width,
            len(set(sample.shapes[over_values])) / size,
            1 - len(set(words)) / (len(words) or 1),
            len(words) / size,
        ]

    def _line(self, sample: Sample, number: int, lines: int, length: int, outline: MarkupStats) -> list[float]:
        """A line that has another after it."""
        at = Boundary(sample, number)
        width, texts, anchors = sample.width, sample.texts, sample.anchors
        filled, own = at.in_line[FILLED], anchors[at.line]
        previous = anchors[at.line.start - width : at.line.start]
        above = [texts[start : start + width] for start in range(0, at.line.start, width)]
        named = len(set(zip(*above))) / width
        features: list[float] = [
            number,
            lines - number,
            length,
            filled / width,
            at.in_next[FILLED] / width,
            not texts[at.line.start],
            not texts[0],
            (len(set(texts[at.line])) - (filled < width)) / at.line_size,
            1 - len(set(own)) / width,
            sum(map(eq, own, previous)) / width,
            1 - len(set(previous)) / width if number else 0,
            1 - named,
            len(set(zip(*above, texts[at.line]))) / width - named,
            outline.depth,
            outline.border or outline.padded or len(outline.names) > 1,
        ]
        for measure in self._line_evidence:
            features += measure(at)
        return features

    def table(self, core: TableBody) -> list[float]:
        grid, sample = core.grid, core.sample
        written, outline = grid.written, grid.written.stats
        whole = Overview(sample)
        filled, slots, cells = whole.in_all[FILLED], len(sample.texts), outline.cells or 1
        rows = zip(*[iter(sample.texts)] * sample.width)
        features: list[float] = [
            core.height,
            grid.width,
            written.height,
            written.stride,
            core.titles,
            filled / slots,
            sum([len({*row, ""}) < 3 for row in rows]) / sample.height,
            len(set(sample.texts)) / (filled or 1),
            1 - len(set(sample.anchors)) / slots,
            cells / (written.height * written.stride),
            is_calendar(core),
            bool(written.caption),
            outline.depth,
            outline.inner_tables,
            outline.header_cells / cells,
            outline.fields / core.height,
            outline.images / cells,
            outline.links / cells,
            outline.breaks / cells,
            outline.border,
            outline.presentation,
            bool(self.settings.layout_names.search(outline.names)),
            bool(self.settings.data_names.search(outline.names)),
            outline.headings / cells,
        ]
        for measure in self._table_evidence:
            features += measure(whole)
        return features


def _zeros(names: Sized) -> Callable[[object], list[float]]:
    return lambda _: [0.0] * len(names)


def is_calendar(core: TableBody) -> bool:
    """Some five weeks of day numbers."""
    if core.grid.width != DAYS_OF_WEEK or not 5 <= core.height <= 8:
        return False
    week = [_DAY.match(text) for text in core.grid.row(core.end - 3)]
    days = [int(day[0]) for day in week if day]
    return len(days) == DAYS_OF_WEEK and days == list(range(days[0], days[0] + DAYS_OF_WEEK))
