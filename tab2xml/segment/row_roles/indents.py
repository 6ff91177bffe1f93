"""How far the labels of a table's rows are set in."""

from collections.abc import Sequence
from itertools import compress
from operator import itemgetter

from tab2xml.model.grid import Grid
from tab2xml.model.patterns import lazy_pattern
from tab2xml.segment.row_roles.outline import outline_levels

# Differences of indentation under this many ems are accidents.
_LEAST_INDENT = 0.2
# So is a single space before just one of many labels.
_ONE_SPACE, _MANY_LABELS = 0.55, 8
# Whether a long table indents is told from this many rows at its top, and from as many spread over the rest.
_ROWS_PROBED = 100
_FIRST_CHARACTER, _LAST_CHARACTER = itemgetter(slice(1)), itemgetter(slice(-1, None))
_DASHED = lazy_pattern(r"\n(?:[-–—•·…]|\.\.+) ?[^\W\d]")


def _has_words(labels: list[str]) -> bool:
    return any(map(str.isalpha, map(_FIRST_CHARACTER, labels))) or any(map(str.isalpha, map(_LAST_CHARACTER, labels)))


def indents_of(grid: Grid, body: range, column: int) -> dict[int, float]:
    """The level of each label, by its indentation or else its numbering. Nothing if all are alike."""
    labels, anchors = grid.column(column)[body.start :], grid.column_anchors(column)[body.start :]
    # Padding that lines up numbers is no hierarchy.
    if not _has_words(labels[:_ROWS_PROBED]):
        return {}
    widths = _indent_widths(grid, column, labels[:_ROWS_PROBED], anchors[:_ROWS_PROBED])
    spread = slice(_ROWS_PROBED, None, len(labels) // _ROWS_PROBED | 1)
    later = _indent_widths(grid, column, labels[spread], anchors[spread]) if len(labels) > _ROWS_PROBED else []
    if len({*widths, *later}) < 2:
        return dict(zip(compress(body, labels), outline_levels(list(filter(None, labels)))))
    if len(labels) > _ROWS_PROBED:
        widths += _indent_widths(grid, column, labels[_ROWS_PROBED:], anchors[_ROWS_PROBED:])
    least = min(widths)
    if max(widths) - least < _ONE_SPACE and widths.count(least) + 1 == len(widths) >= _MANY_LABELS:
        return {}
    levels: dict[float, float] = {}
    level, previous = 0.0, None
    for width in sorted(set(widths)):
        level += previous is not None and width - previous >= _LEAST_INDENT
        levels[width], previous = level, width
    return dict(zip(compress(body, labels), map(levels.__getitem__, widths))) if level else {}


def _indent_widths(grid: Grid, column: int, texts: list[str], cells: Sequence[int]) -> list[float]:
    """For each text that is not empty. Formatting indents it, and so do a leading dash and empty cells before it."""
    labels, anchors = list(filter(None, texts)), list(compress(cells, texts))
    stride, first_value = grid.written.stride, grid.cols[column + 1]
    widths = grid.written.indents(anchors)
    if first_value > column + 1:
        widths = [width + (anchor % stride) * (anchor % stride < first_value) for width, anchor in zip(widths, anchors)]
    if _DASHED.search("\n" + "\n".join(labels)):
        widths = [width + bool(_DASHED.match("\n" + label)) for width, label in zip(widths, labels)]
    return widths


def label_column(grid: Grid, body: range, stub_columns: int) -> int:
    """Beside a column of line numbers or codes, the labels are in the second."""
    return int(stub_columns > 1 and not _has_words(grid.column(0)[body.start :][:_ROWS_PROBED]))
