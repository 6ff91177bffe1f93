"""Turns labelled tables into examples for each of the four decisions."""

from collections.abc import Iterator
from typing import NamedTuple

from tab2xml.evaluate.corpora import Label, LabelledPage
from tab2xml.model.document import Options
from tab2xml.model.grid import Grid
from tab2xml.page.reader import PageReader
from tab2xml.segment.decisions import Judge
from tab2xml.segment.features import Core, value_columns
from tab2xml.segment.sample import sample_of
from tab2xml.settings import Rules

_DERIVED_WEIGHT = 0.3
_ROWS_DERIVED_FROM = 30


class Example(NamedTuple):
    model: str
    features: list[float]
    answer: bool
    weight: float = 1.0


def examples_of(page: LabelledPage, rules: Rules) -> Iterator[Example]:
    judge = rules.built(Judge)
    labels = {label.index: label for label in page.tables}
    reader = PageReader(page.document, Options(), rules)
    for index in reader.innermost_first:
        grid = reader.grid(index, even_layout=False) if index in labels else None
        core = judge.core(grid) if grid else None
        if grid and core:
            yield Example("genuine", judge.table(core), labels[index].genuine)
            if labels[index].genuine:
                yield from _area_examples(core, labels[index], judge)
                reader.take(index, grid)


def _area_examples(core: Core, label: Label, judge: Judge) -> Iterator[Example]:
    if label.kind in ("composite", "mix-cell"):
        return
    sampled = len(core.sample.texts)
    if label.header_rows is not None:
        rows = sum(row < label.header_rows for row in core.grid.rows[core.titles : core.end])
        for row in range(min(rows + 1, sampled - 1)):
            yield Example("row", judge.row_features(core, row), row < rows)
    elif label.header_cols:
        # The rows are not labelled. An empty corner or a filled one, the first is left out of the columns' sample.
        rows = int(sampled > 2 and label.kind != "row-wise")
    else:
        return
    if rows == 1 and label.header_rows is not None and label.kind != "row-wise":
        yield from _derived_examples(core, judge)
    columns = value_columns(core, rows)
    if columns is None:
        return
    if label.kind:
        yield Example("left", judge.left_features(core, columns, rows), label.kind != "column-wise")
    elif label.header_cols and not any(core.sample.texts[0][:1]):
        yield Example("left", judge.left_features(core, columns, rows), True, _DERIVED_WEIGHT)
    if label.header_cols:
        count = sum(column < label.header_cols for column in core.grid.cols)
        for column in range(1, min(count + 1, len(columns.texts) - 1)):
            yield Example("column", judge.column_features(core, columns, column, rows), column < count)


def _derived_examples(core: Core, judge: Judge) -> Iterator[Example]:
    """A table with one attribute row also shows what rarer kinds look like: few corpora have many of those."""
    grid = core.grid.keep_rows(range(core.titles, min(core.end, core.titles + _ROWS_DERIVED_FROM)))
    records = [row for row in range(1, grid.height) if all(grid.row(row))]
    if grid.width < 3 or len(records) < 3 or len(set(grid.row(0)) - {""}) < grid.width:
        return
    pairs = _core_of(grid.keep_rows([0, records[0]]).transposed())
    bare = _core_of(grid.keep_rows(records))
    narrow = _core_of(grid.keep_rows([0, *records]).keep_columns([0, 1 + len(records) % (grid.width - 1)]))
    yield Example("row", judge.row_features(narrow, 0), True, _DERIVED_WEIGHT)
    # Years or products over a matrix are no attributes of one record.
    has_names = not any(character.isdigit() for text in grid.row(0) for character in text)
    for derived in (pairs, bare) if has_names else (bare,):
        yield Example("row", judge.row_features(derived, 0), False, _DERIVED_WEIGHT)
        if columns := value_columns(derived, 0):
            yield Example("left", judge.left_features(derived, columns, 0), derived is pairs, _DERIVED_WEIGHT)


def _core_of(grid: Grid) -> Core:
    return Core(grid, 0, grid.height, sample_of(grid, 0, grid.height))
