"""Turns labelled tables into examples for each decision."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tab2xml.evaluate.corpora import LabelledPage
from tab2xml.evaluate.labels import Label
from tab2xml.model.document import Options
from tab2xml.model.grid import Grid
from tab2xml.page.reader import PageReader
from tab2xml.segment.body import TableBody, body_of
from tab2xml.segment.features.consistency import Features
from tab2xml.segment.features.describe import column_features, left_features, row_features, table_features
from tab2xml.segment.settings import SegmentSettings
from tab2xml.settings import Rules

_DERIVED_WEIGHT = 0.3
_ROWS_DERIVED_FROM = 30


class Example(NamedTuple):
    model: str
    features: Features
    answer: bool
    weight: float = 1.0


def examples_of(page: LabelledPage, rules: Rules) -> Iterator[Example]:
    settings = rules.built(SegmentSettings)
    labels = {label.index: label for label in page.tables}
    reader = PageReader(page.document, Options(), rules)
    for index in reader.innermost_first:
        grid = reader.grid(index, even_layout=False) if index in labels else None
        body = body_of(grid, settings) if grid else None
        if grid and body:
            yield Example("genuine", table_features(body), labels[index].genuine)
            if labels[index].genuine:
                if labels[index].kind not in ("composite", "mix-cell"):
                    yield from _area_examples(body, labels[index])
                reader.take(index, grid)


def _area_examples(body: TableBody, label: Label) -> Iterator[Example]:
    if label.header_rows is not None:
        rows = sum(row < label.header_rows for row in body.grid.rows[body.titles : body.end])
        unformatted = _unformatted(body)
        for row in range(min(rows + 1, body.height - 1, body.settings.most_attribute_rows)):
            if unformatted:
                yield Example("row", row_features(unformatted, row), row < rows, _DERIVED_WEIGHT)
            features = row_features(body, row)
            yield Example("row", features, row < rows)
            # Sub-attributes under spans look the same on both axes, and few tables have them at the left.
            if row and body.sample_for(row).leaves_room(row):
                yield Example("column", features, row < rows, _DERIVED_WEIGHT)
        if rows == 1 and label.kind != "row-wise":
            yield from _derived_examples(body)
        yield from _column_examples(body, label, rows)
    elif label.header_cols and label.kind in (None, "row-wise"):
        # Attributes at the left and none labelled on top: at most the first row names the records.
        if body.height > 2 and any(fact.row == body.grid.rows[body.titles + 1] for fact in label.facts or ()):
            yield Example("row", row_features(body, 1), False)
        if columns := body.columns(0):
            yield Example("row-wise", left_features(body, columns, 0), True)


def _column_examples(body: TableBody, label: Label, rows: int) -> Iterator[Example]:
    columns = body.columns(rows)
    if columns is None:
        return
    if label.kind:
        yield Example("time" if rows else "row-wise", left_features(body, columns, rows), label.kind != "column-wise")
    elif label.header_cols and rows and not body.sample.texts[0]:
        yield Example("time", left_features(body, columns, rows), True, _DERIVED_WEIGHT)
    if label.header_cols:
        count = sum(column < label.header_cols for column in body.grid.cols)
        for column in range(1, min(count + 1, columns.height - 1)):
            yield Example("column", column_features(body, columns, column, rows), column < count)


def _derived_examples(body: TableBody) -> Iterator[Example]:
    """A table with one attribute row also shows what rarer kinds look like: few corpora have many of those."""
    grid = body.grid.keep_rows(range(body.titles, min(body.end, body.titles + _ROWS_DERIVED_FROM)))
    records = [row for row in range(1, grid.height) if all(grid.row(row))]
    if grid.width < 3 or not records or len(set(grid.row(0)) - {""}) < grid.width:
        return
    yield Example("row", row_features(_whole(body, grid.keep_rows([0, records[0]])), 0), True, _DERIVED_WEIGHT)
    if len(records) < 3:
        return
    two_columns = [0, 1 + len(records) % (grid.width - 1)]
    yield Example(
        "row",
        row_features(_whole(body, grid.keep_rows([0, *records]).keep_columns(two_columns)), 0),
        True,
        _DERIVED_WEIGHT,
    )
    bare = grid.keep_rows(records)
    variants = [(bare.keep_columns(two_columns) if len(records) % 3 == 0 else bare, False)]
    # Years or products over a matrix are no attributes of one record.
    if not any(character.isdigit() for text in grid.row(0) for character in text):
        variants.append((grid.keep_rows([0, records[0]]).transposed(), True))
    for variant, is_row_wise in variants:
        derived = _whole(body, variant)
        yield Example("row", row_features(derived, 0), False, _DERIVED_WEIGHT)
        if (is_row_wise or variant.width > 2) and (columns := derived.columns(0)):
            yield Example("row-wise", left_features(derived, columns, 0), is_row_wise, _DERIVED_WEIGHT)


def _unformatted(body: TableBody) -> TableBody | None:
    """The table as it would be with its style sheet lost, if that changes it."""
    if not any(body.sample.formats):
        return None
    written = replace(body.grid.written, formats=lambda anchors: [0] * len(anchors))
    return replace(body, grid=replace(body.grid, written=written))


def _whole(body: TableBody, grid: Grid) -> TableBody:
    return TableBody(grid, 0, grid.height, body.settings)
