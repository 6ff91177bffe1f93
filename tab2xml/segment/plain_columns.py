"""What is plain about the leading columns without a model: whether, and how many, name the rows."""

from tab2xml.model.analysis import Evidence
from tab2xml.segment import traits
from tab2xml.segment.consistency import with_rest
from tab2xml.segment.core import TableBody
from tab2xml.segment.features import Describer
from tab2xml.segment.sample import FIRST_COLUMNS, Sample
from tab2xml.text import tokens

_MOST_KEY_COLUMNS = 3
_UNLIKE_COLUMNS = Evidence("header_cols", "syntactic", "the columns hold values of different shapes")
_NAMED_COLUMNS = Evidence("header_cols", "semantic", "the top row names the attributes of records")


def is_matrix(sample: Sample, columns: Sample, attribute_rows: int) -> bool:
    """Numbers under years, or beside names that have an empty corner over them."""
    last = sample.line(attribute_rows - 1)
    if sample.filled[last.start]:
        has_years = traits.numeric_shares(sample.traits[last.start + 1 : last.stop])[1] > 0.6
        return has_years and traits.numeric_shares(sample.traits[last.stop :])[0] > 0.5
    names = columns.types[: columns.width]
    are_names = 2 * names.count(tokens.WORDS) > len(names) or (all(names) and tokens.NUMBER not in names)
    return are_names and traits.numeric_shares(columns.traits[columns.width :])[0] > 0.6


def lists_records(sample: Sample, columns: Sample, describer: Describer) -> Evidence | None:
    """One row of words, the corner too, over columns that hold different things. In a matrix they hold the same."""
    if not sample.filled[0] or traits.counts(sample.traits[1 : sample.width])[traits.NUMERIC]:
        return None
    if _differ_in_shape(columns):
        return _UNLIKE_COLUMNS
    values = traits.counts(columns.traits[columns.width :])
    if 2 * values[traits.NUMERIC] > values[traits.FILLED] or sample.types[0] in tokens.NUMERIC_TYPES:
        return None
    return _NAMED_COLUMNS if 2 * sum(describer.meanings.scores(sample, sample.line(0))) > sample.width else None


def _differ_in_shape(columns: Sample) -> bool:
    """Beside names they must differ in type too, as amounts of one kind differ in shape by their size."""
    values = with_rest(columns, 1)
    shapes = values.agreement(columns.shapes)
    if tokens.WORDS not in columns.types[: columns.width]:
        return shapes <= 0
    return shapes == 0 and values.agreement(columns.types) < 1


def is_list_of_tallies(core: TableBody, describer: Describer) -> bool:
    """Plain names with a number of one form beside each, as in a poll. An infobox has values of many forms."""
    sample = core.sample
    if sample.width != 2:
        return False
    rows = [start for start in range(0, len(sample.texts), 2) if sample.anchors[start] != sample.anchors[start + 1]]
    shapes = {sample.shapes[start + 1] for start in rows}
    if len(rows) < 3 or len(shapes) > 1 or "9" not in shapes.pop():
        return False
    labels = traits.counts(sample.traits[start] for start in rows)
    names_attributes = 2 * sum(describer.meanings.scores(sample, slice(None, None, 2))) > len(rows)
    return not (labels[traits.STRESSED] or labels[traits.COLON] or names_attributes)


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
    is_numbering = "".join(texts).replace(".", "").isdecimal() and not any("." in text[:-1] for text in texts)
    return is_numbering or 2 * types.count(tokens.NUMBER) <= len(types)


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


def under_stub_head(sample: Sample, columns: Sample) -> int:
    """The columns of words under the corner cell, where that spans some but not all."""
    count = 1
    while count < min(sample.width, FIRST_COLUMNS) - 1 and sample.anchors[count] == sample.anchors[0]:
        if sample.anchors[sample.width - 1] == sample.anchors[0] or not may_name_rows(columns, count):
            break
        count += 1
    # Cells of their own under it make the corner a main attribute instead.
    return count if len(set(sample.anchors[sample.width : sample.width + count])) == 1 or not sample.filled[0] else 1
