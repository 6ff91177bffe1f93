"""Turns labelled tables into examples for each of the four decisions."""

from collections.abc import Iterator
from typing import NamedTuple

from tab2xml.evaluate.corpora import Label, LabelledPage
from tab2xml.model.document import Options
from tab2xml.page.reader import PageReader
from tab2xml.segment.decisions import Judge
from tab2xml.segment.features import Core, value_columns
from tab2xml.settings import Rules


class Example(NamedTuple):
    model: str
    features: list[float]
    answer: bool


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
    columns = value_columns(core, rows)
    if columns is None:
        return
    if label.kind:
        yield Example("left", judge.left_features(core, columns, rows), label.kind != "column-wise")
    if label.header_cols:
        count = sum(column < label.header_cols for column in core.grid.cols)
        for column in range(1, min(count + 1, len(columns.texts) - 1)):
            yield Example("column", judge.column_features(core, columns, column, rows), column < count)
