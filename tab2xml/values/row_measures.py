"""The rows of a statement that "in millions of dollars" does not hold for: amounts per share, and numbers of shares."""

from collections.abc import Sequence

from tab2xml.model.table import Column, Measure
from tab2xml.values.headers import Headers


def row_measures(column: Column, labels: Sequence[str], notice: str, headers: Headers) -> dict[int, Measure]:
    """By record, the measure that its label gives in place of the column's. `notice` is where the scale was stated."""
    exception = " ".join([notice, *column.path]).lower().partition("except")[2]
    measures = {}
    for record, label in enumerate(labels):
        if headers.says("share_counts", label):
            is_excepted = headers.says("share_exceptions", exception)
            scale = headers.scale(label) or (headers.scale(exception) if is_excepted else column.scale)
            measures[record] = Measure(None, scale)
        elif headers.says("per_share", label):
            measures[record] = Measure(column.unit, None)
    return measures
