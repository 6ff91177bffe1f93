"""Turns labelled tables into examples for each decision."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tab2xml.evaluate.corpora import Label, LabelledPage
from tab2xml.model.document import Options
from tab2xml.model.grid import Grid
from tab2xml.page.reader import PageReader
from tab2xml.segment.core import TableBody, body_of
from tab2xml.segment.features import Describer
from tab2xml.segment.markup import leaves_room
from tab2xml.settings import Rules

_DERIVED_WEIGHT = 0.3
_ROWS_DERIVED_FROM = 30


class Example(NamedTuple):
    model: str
    features: list[float]
    answer: bool
    weight: float = 1.0


def examples_of(page: LabelledPage, rules: Rules) -> Iterator[Example]:
    describer = rules.built(Describer)
    labels = {label.index: label for label in page.tables}
    reader = PageReader(page.document, Options(), rules)
    for index in reader.innermost_first:
        grid = reader.grid(index, even_layout=False) if index in labels else None
        core = body_of(grid, describer.settings) if grid else None
        if grid and core:
            yield Example("genuine", describer.table(core), labels[index].genuine)
            if labels[index].genuine:
                if labels[index].kind not in ("composite", "mix-cell"):
                    yield from _area_examples(core, labels[index], describer)
                reader.take(index, grid)


def _area_examples(core: TableBody, label: Label, describer: Describer) -> Iterator[Example]:
    if label.header_rows is not None:
        rows = sum(row < label.header_rows for row in core.grid.rows[core.titles : core.end])
        unformatted = _unformatted(core)
        for row in range(min(rows + 1, core.height - 1, describer.settings.most_attribute_rows)):
            if unformatted:
                yield Example("row", describer.row(unformatted, row), row < rows, _DERIVED_WEIGHT)
            features = describer.row(core, row)
            yield Example("row", features, row < rows)
            # Sub-attributes under spans look the same on both axes, and few tables have them at the left.
            if row and leaves_room(core.sample, row):
                yield Example("column", features, row < rows, _DERIVED_WEIGHT)
        if rows == 1 and label.kind != "row-wise":
            yield from _derived_examples(core, describer)
        yield from _column_examples(core, label, rows, describer)
    elif label.header_cols and label.kind in (None, "row-wise"):
        # Attributes at the left and none labelled on top: at most the first row names the records.
        if core.height > 2 and any(fact.row == core.grid.rows[core.titles + 1] for fact in label.facts or ()):
            yield Example("row", describer.row(core, 1), False)
        if columns := core.columns(0):
            yield Example("row-wise", describer.left(core, columns, 0), True)


def _column_examples(core: TableBody, label: Label, rows: int, describer: Describer) -> Iterator[Example]:
    columns = core.columns(rows)
    if columns is None:
        return
    if label.kind:
        yield Example("time" if rows else "row-wise", describer.left(core, columns, rows), label.kind != "column-wise")
    elif label.header_cols and rows and not core.sample.texts[0]:
        yield Example("time", describer.left(core, columns, rows), True, _DERIVED_WEIGHT)
    if label.header_cols:
        count = sum(column < label.header_cols for column in core.grid.cols)
        for column in range(1, min(count + 1, columns.height - 1)):
            yield Example("column", describer.column(core, columns, column, rows), column < count)


def _derived_examples(core: TableBody, describer: Describer) -> Iterator[Example]:
    """A table with one attribute row also shows what rarer kinds look like: few corpora have many of those."""
    grid = core.grid.keep_rows(range(core.titles, min(core.end, core.titles + _ROWS_DERIVED_FROM)))
    records = [row for row in range(1, grid.height) if all(grid.row(row))]
    if grid.width < 3 or not records or len(set(grid.row(0)) - {""}) < grid.width:
        return
    yield Example("row", describer.row(_whole(grid.keep_rows([0, records[0]])), 0), True, _DERIVED_WEIGHT)
    if len(records) < 3:
        return
    two_columns = [0, 1 + len(records) % (grid.width - 1)]
    yield Example(
        "row", describer.row(_whole(grid.keep_rows([0, *records]).keep_columns(two_columns)), 0), True, _DERIVED_WEIGHT
    )
    bare = grid.keep_rows(records)
    variants = [(bare.keep_columns(two_columns) if len(records) % 3 == 0 else bare, False)]
    # Years or products over a matrix are no attributes of one record.
    if not any(character.isdigit() for text in grid.row(0) for character in text):
        variants.append((grid.keep_rows([0, records[0]]).transposed(), True))
    for variant, is_row_wise in variants:
        derived = _whole(variant)
        yield Example("row", describer.row(derived, 0), False, _DERIVED_WEIGHT)
        if (is_row_wise or variant.width > 2) and (columns := derived.columns(0)):
            yield Example("row-wise", describer.left(derived, columns, 0), is_row_wise, _DERIVED_WEIGHT)


def _unformatted(core: TableBody) -> TableBody | None:
    """The table as it would be with its style sheet lost, if that changes it."""
    if not any(core.sample.looks):
        return None
    written = replace(core.grid.written, formats=lambda anchors: [0] * len(anchors))
    return TableBody.between(replace(core.grid, written=written), core.titles, core.end)


def _whole(grid: Grid) -> TableBody:
    return TableBody.between(grid, 0, grid.height)
