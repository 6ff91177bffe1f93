"""Tables that are plainly data or plainly layout, and need no model."""

from tab2xml.model.analysis import Evidence
from tab2xml.segment import markup, traits
from tab2xml.segment.core import TableBody
from tab2xml.segment.features import DAYS_OF_WEEK, is_calendar
from tab2xml.segment.mixcell import mix_cells
from tab2xml.segment.sample import Sample
from tab2xml.segment.settings import SegmentSettings

_SENTENCE = 80
_LABELLED_DATA = Evidence("genuine", "syntactic", "each cell has an attribute and a value")
_DECLARED_LAYOUT = Evidence("genuine", "markup", "its role is presentation, and it has no numbers or header cells")
_MARKED_DATA = Evidence("genuine", "markup", "header cells stand over rows of values")
_NUMERIC_DATA = Evidence("genuine", "syntactic", "rows and columns of mostly numbers")
_FULL_GRID = Evidence("genuine", "syntactic", "full rows and columns of text, without links, images or line breaks")
_NUMERIC_COLUMN = Evidence("genuine", "syntactic", "a column of numbers, and few links or images")


def holds_data(core: TableBody, settings: SegmentSettings, *, by_syntax: bool) -> Evidence | None:
    """Marked attributes, numbers or a full grid of text, with no sign of a calendar, a form or a frame."""
    outline = core.grid.written.stats
    if outline.presentation or outline.inner_tables or outline.fields or is_calendar(core):
        return None
    if by_syntax and core.height > 3 and core.grid.width > 2:
        found = traits.counts(core.sample.traits)
        if 2.5 * found[traits.NUMERIC] > len(core.sample.traits) and 4 * found[traits.LINKED] < found[traits.FILLED]:
            return _NUMERIC_DATA
        if found[traits.FILLED] > 0.8 * len(core.sample.traits) and not (
            outline.links or outline.images or outline.breaks
        ):
            return _FULL_GRID
    # Two columns may be a ticker or a table of contents, which is for the trees, and a user's labels, to say.
    is_bare = 4 * (outline.images + outline.links) < outline.cells and 2 < core.grid.width != DAYS_OF_WEEK
    if by_syntax and is_bare and any(_is_numeric_column(core.sample, place) for place in range(1, core.sample.width)):
        return _NUMERIC_COLUMN
    is_brief = outline.cells > 2 and not outline.links and max(map(len, core.sample.texts)) < _SENTENCE
    if by_syntax and is_brief and mix_cells(core, settings):
        return _LABELLED_DATA
    rows, sample = markup.marked_rows(core), core.sample
    if not 0 < rows < sample.height or outline.links >= outline.cells - outline.header_cells:
        return None
    if sample.width == 1:
        return (
            _MARKED_DATA if rows == 1 and core.height > 2 and not outline.links and outline.header_cells == 1 else None
        )
    names, values = ({*sample.texts[sample.line(number)], ""} for number in (rows - 1, sample.height - 1))
    return _MARKED_DATA if len(names) > 2 and len(values) > 2 else None


def _is_numeric_column(sample: Sample, place: int) -> bool:
    found = traits.counts(sample.traits[sample.width + place :: sample.width])
    return found[traits.NUMERIC] > 1 and 2 * found[traits.NUMERIC] >= found[traits.FILLED]


def is_declared_layout(core: TableBody) -> Evidence | None:
    """E-mails give the role to every table, receipts too, so it does not decide alone."""
    outline = core.grid.written.stats
    is_layout = (
        outline.presentation and not outline.header_cells and not traits.counts(core.sample.traits)[traits.NUMERIC]
    )
    return _DECLARED_LAYOUT if is_layout else None
