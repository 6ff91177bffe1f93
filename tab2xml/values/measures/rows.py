"""The rows of a statement that "in millions of dollars" does not hold for: amounts per share, and numbers of shares."""

from collections.abc import Sequence

from tab2xml.model.table import AttributePath, Measure
from tab2xml.values.evidence import Typed
from tab2xml.values.headers import Headers


class RowMeasures:
    def __init__(self, labels: Sequence[str], notice: str, headers: Headers) -> None:
        """`notice` is where the scale was stated."""
        self._notice, self._headers = notice, headers
        self._share_counts: dict[int, str] = {}
        self._per_share: list[int] = []
        for record, label in enumerate(labels):
            if headers.says("share_counts", label):
                self._share_counts[record] = label
            elif headers.says("per_share", label):
                self._per_share.append(record)

    def of(self, path: AttributePath, column: Typed) -> dict[int, Measure]:
        """By record, the measure that its label gives in place of the column's."""
        headers = self._headers
        measures = dict.fromkeys(self._per_share, Measure(column.unit, None))
        for record, label in self._share_counts.items():
            exception = " ".join([self._notice, *path]).lower().partition("except")[2]
            is_excepted = headers.says("share_exceptions", exception)
            scale = headers.scale(label) or (headers.scale(exception) if is_excepted else column.scale)
            measures[record] = Measure(None, scale)
        return dict(sorted(measures.items()))
