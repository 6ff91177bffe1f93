"""Cases that are plain enough to need no model."""

from tab2xml.model.analysis import Evidence
from tab2xml.segment import markup, traits
from tab2xml.segment.core import Core
from tab2xml.segment.features import is_calendar
from tab2xml.segment.sample import Sample
from tab2xml.values import tokens

_MOST_KEY_COLUMNS = 3
_MARKED_DATA = Evidence("genuine", "markup", "header cells stand over rows of values")
_NUMERIC_DATA = Evidence("genuine", "syntactic", "rows and columns of mostly numbers")


def holds_data(core: Core, *, by_syntax: bool) -> Evidence | None:
    """Marked attributes over full rows, or a block of numbers, with no sign of a calendar, a form or a frame."""
    outline = core.grid.written.outline
    if outline.presentation or outline.inner_tables or outline.fields or is_calendar(core):
        return None
    if by_syntax and core.height > 3 and core.grid.width > 2:
        found = traits.counts(core.sample.traits)
        if 2.5 * found[traits.NUMERIC] > len(core.sample.traits) and 4 * found[traits.LINKED] < found[traits.FILLED]:
            return _NUMERIC_DATA
    rows, sample = markup.marked_rows(core), core.sample
    if not 0 < rows < sample.height or outline.links >= outline.cells - outline.header_cells:
        return None
    names, values = ({*sample.texts[sample.line(number)], ""} for number in (rows - 1, sample.height - 1))
    return _MARKED_DATA if len(names) > 2 and len(values) > 2 else None


def holds_measures(sample: Sample, number: int) -> bool:
    """A named row with measures beside the name, of the same types as in the next row."""
    start = number * sample.width
    own, following = (
        sample.types[start + 1 : start + sample.width],
        sample.types[start + sample.width + 1 : start + 2 * sample.width],
    )
    if own != following or not sample.filled[start] or own[-1:] == (tokens.EMPTY,):
        return False
    return (tokens.NUMBER in own or tokens.NUMERIC_FORM in own) and not traits.counts(
        sample.traits[start + 1 : start + sample.width]
    )[traits.YEAR]


def is_unit_row(sample: Sample, number: int) -> bool:
    """One cell over the value columns, such as `thousands`, where no later row is like it."""

    def spans_values(start: int) -> bool:
        return (
            sample.filled[start + 1] > sample.filled[start]
            and sample.anchors[start + 1] == sample.anchors[start + sample.width - 1]
        )

    starts = range(number * sample.width, len(sample.texts), sample.width)
    return sample.width > 2 and spans_values(starts[0]) and not any(map(spans_values, starts[1:]))


def are_labels(columns: Sample) -> bool:
    """Most of the first column ends with a colon."""
    return 4 * traits.counts(columns.traits[: columns.width])[traits.COLON] >= 3 * columns.width


def may_name_rows(columns: Sample, number: int) -> bool:
    """Filled, and not with measures. The first column may number its rows."""
    line = columns.line(number)
    texts, types = columns.texts[line], columns.types[line]
    if number:
        return tokens.WORDS in types or tokens.MIXED in types or tokens.YEAR in types
    if 2 * texts.count("") > len(texts):
        return False
    return 2 * types.count(tokens.NUMBER) <= len(types) or "".join(texts).replace(".", "").isdecimal() > any(
        "." in text[:-1] for text in texts
    )


def rank_and_names(columns: Sample) -> int:
    """A rank names a row together with the words after it, up to the first measure."""
    if columns.width < 2 or columns.texts[0].rstrip(".") != "1" or columns.texts[1].rstrip(".") != "2":
        return 0
    types = [columns.types[columns.line(number)] for number in range(columns.height)]
    named = [
        number
        for number, each in enumerate(types[:_MOST_KEY_COLUMNS])
        if tokens.WORDS in each and tokens.NUMBER not in each
    ]
    count = named[-1] + 1 if named else 0
    return count if count < len(types) and tokens.NUMBER in types[count] else 0
