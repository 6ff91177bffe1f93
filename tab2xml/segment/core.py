"""A grid made ready for the decisions."""

from collections.abc import Container
from dataclasses import dataclass

from tab2xml.model.areas import Line
from tab2xml.model.grid import Grid
from tab2xml.segment.margins import count_notes, count_titles, single_cell_row
from tab2xml.segment.noise import without_noise
from tab2xml.segment.sample import Sample, sample_of
from tab2xml.segment.settings import SegmentSettings

_FEW_ROWS, _MANY_ROWS = 5, 12


@dataclass(slots=True)
class TableBody:
    """A grid without noise, the rows between its titles and its notes, and a sample of those."""

    grid: Grid
    titles: int
    end: int
    sample: Sample
    first_rows: int = _FEW_ROWS

    @classmethod
    def between(cls, grid: Grid, titles: int, end: int) -> "TableBody":
        return cls(grid, titles, end, sample_of(grid, titles, end, _FEW_ROWS))

    @property
    def height(self) -> int:
        return self.end - self.titles

    def margins(self) -> tuple[list[Line], list[Line]]:
        """The title rows and the note rows."""
        cells = self.grid.row_cells
        return list(map(cells, range(self.titles))), list(map(cells, range(self.end, self.grid.height)))

    def without_section_labels(self, rows: int, least: int) -> int:
        """That many attribute rows, less any labels at their foot: those open a section of the body."""
        while rows > least and (lone := single_cell_row(self.grid, self.titles + rows - 1)) and not lone.start:
            rows -= 1
        return rows

    def reach(self, row: int) -> None:
        """Have the sample hold this row and the next. Few tables have attribute areas that deep."""
        if row + 2 > self.first_rows < _MANY_ROWS and self.height > self.sample.height:
            self.first_rows = _MANY_ROWS
            self.sample = sample_of(self.grid, self.titles, self.end, _MANY_ROWS)

    def columns(self, attribute_rows: int) -> Sample | None:
        """The sample's columns under the attribute rows, without section rows. None if there are under two."""
        self.reach(attribute_rows)
        sample = self.sample
        width, anchors, filled = sample.width, sample.anchors, sample.filled
        body = range(attribute_rows, sample.height)
        if not body or width < 2:
            return None
        full = [
            row
            for row in body
            if any(filled[row * width + 1 : (row + 1) * width])
            and anchors[row * width] != anchors[(row + 1) * width - 1]
        ]
        return sample.transposed(tuple(full or body))


def body_of(grid: Grid, settings: SegmentSettings, top_rows: Container[int] | None = None) -> TableBody | None:
    """None for a grid with nothing in it. `top_rows` are the rows as written that may be titles; by default, any."""
    grid = without_noise(grid, settings)
    if not grid.texts:
        return None
    titles = count_titles(grid)
    if top_rows is not None:
        titles = sum(row in top_rows for row in grid.rows[:titles])
    return TableBody.between(grid, titles, grid.height - count_notes(grid, titles, settings))
