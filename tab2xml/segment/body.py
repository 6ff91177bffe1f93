"""A grid made ready for the decisions."""

from collections.abc import Container
from dataclasses import field

from tab2xml.model.areas import Line
from tab2xml.model.grid import Grid
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.segment.features.sample import Sample, sample_of
from tab2xml.segment.noise import without_noise
from tab2xml.segment.settings import SegmentSettings
from tab2xml.segment.titles_and_notes import count_notes, count_titles

_FEW_ROWS, _MANY_ROWS = 5, 12


@light_dataclass
class TableBody:
    """A grid without noise. Its rows from `titles` up to `end` are attributes and values, and the rest are notes."""

    grid: Grid
    titles: int
    end: int
    settings: SegmentSettings
    height: int = field(init=False)
    sample: Sample = field(init=False)
    _deep_sample: Sample | None = field(init=False, default=None)

    def __post_init__(self) -> None:
        self.height = self.end - self.titles
        self.sample = sample_of(self.grid, self.titles, self.end, _FEW_ROWS)

    def sample_for(self, row: int) -> Sample:
        """A sample that holds this row and the next. Few tables have attribute areas too deep for `sample`."""
        if row + 2 <= _FEW_ROWS or self.height == self.sample.height:
            return self.sample
        self._deep_sample = self._deep_sample or sample_of(self.grid, self.titles, self.end, _MANY_ROWS)
        return self._deep_sample

    def cells(self) -> Grid:
        """The grid without its titles and notes."""
        return self.grid.keep_rows(range(self.titles, self.end))

    def titles_and_notes(self) -> tuple[list[Line], list[Line]]:
        if self.height == self.grid.height:
            return [], []
        cells = self.grid.row_cells
        return list(map(cells, range(self.titles))), list(map(cells, range(self.end, self.grid.height)))

    def columns(self, attribute_rows: int) -> Sample | None:
        """The sample's columns under the attribute rows, without section rows. None if there are under two."""
        sample = self.sample_for(attribute_rows)
        width, anchors, filled = sample.width, sample.anchors, sample.filled
        rows = range(attribute_rows, sample.height)
        if not rows or width < 2:
            return None
        full = [
            row
            for row in rows
            if any(filled[row * width + 1 : (row + 1) * width])
            and anchors[row * width] != anchors[(row + 1) * width - 1]
        ]
        return sample.transposed(tuple(full or rows))


def body_of(grid: Grid, settings: SegmentSettings) -> TableBody | None:
    """None for a grid with nothing in it."""
    grid = without_noise(grid, settings)
    return _under_titles(grid, count_titles(grid, settings), settings) if grid.texts else None


def with_titles_among(body: TableBody, top_rows: Container[int]) -> TableBody:
    """The same table, given that only these rows as written may be titles."""
    titles = sum(row in top_rows for row in body.grid.rows[: body.titles])
    return body if titles == body.titles else _under_titles(body.grid, titles, body.settings)


def _under_titles(grid: Grid, titles: int, settings: SegmentSettings) -> TableBody:
    return TableBody(grid, titles, grid.height - count_notes(grid, titles, settings), settings)
