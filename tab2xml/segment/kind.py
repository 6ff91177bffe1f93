"""Decides a table's kind: where its attributes are, and so which way its records run.

Three lists of rules are tried in order: for attributes that stand beside each value, for composite tables, and for
simple ones. The first two answer with the table rearranged.
"""

from operator import eq

from tab2xml.model.analysis import Decision
from tab2xml.model.areas import Areas
from tab2xml.model.table import Kind
from tab2xml.segment import composite, key_value
from tab2xml.segment.features.consistency import with_rest
from tab2xml.segment.features.describe import left_features
from tab2xml.segment.features.traits import COLON, FILLED, NUMERIC, STRESSED, YEAR, counts, numeric_shares
from tab2xml.segment.header_cols import Columns
from tab2xml.segment.mix_cell import label_and_number, mix_cells
from tab2xml.segment.rule import Question, rule, weighed
from tab2xml.text import tokens

ONE_LINE: Decision[Kind] = Decision("column-wise", "one_line", "it has one column, or no row of values")
_MOST_RECORDS_BESIDE_LABELS = 3
_ROWS_PROBED = 60


@rule(None, "each cell has an attribute, a delimiter and a value")
def delimiter_in_each_cell(table: Question) -> Areas | None:
    return mix_cells(table.body)


@rule(None, "each cell has a few words and then a number, and the words differ")
def words_and_number_in_each_cell(table: Question) -> Areas | None:
    if table.sample.width < 2 or table.sample.types[0] not in (tokens.MIXED, tokens.QUANTITY):
        return None
    found = mix_cells(table.body, label_and_number)
    return found if found and found.grid.height == 2 and found.grid.width > 2 else None


@rule(None, "the same labels come again, each time with the values of another record")
def repeating_labels(table: Question) -> Areas | None:
    body = table.body
    firsts = body.grid.column(0)[:_ROWS_PROBED] if body.grid.width == 2 or body.grid.spanned else []
    if len(set(firsts)) > len(firsts) - 2 or not any(
        counts(table.sample.traits)[each] > 1 for each in (STRESSED, COLON)
    ):
        return None
    return key_value.several_records(body, key_value.stressed_pairs(body))


@rule(None, "labels that stand out alternate with values, across or down")
def stressed_pairs(table: Question) -> Areas | None:
    body = table.body
    return key_value.one_record(body, key_value.stressed_pairs(body)) if key_value.has_inner_labels(body) else None


@rule(None, "words that name attributes alternate with values that fit them, across each row")
def named_pairs(table: Question) -> Areas | None:
    pairs = key_value.alternating_pairs(table.body)
    found = key_value.one_record(table.body, pairs)
    return found if found and pairs and key_value.are_attributes_and_values(table.body, pairs) else None


@rule(None, "each value has a label in brackets under it")
def labels_under_values(table: Question) -> Areas | None:
    return key_value.labels_under_values(table.body)


@rule("column-wise", "the first column repeats itself, so it does not name attributes")
def repeated_first_cells(table: Columns) -> bool:
    columns = table.columns
    return (
        columns.width > 1
        and table.body.grid.width > 2
        and columns.texts[0]
        and len(set(columns.texts[: columns.width])) == 1
    )


@rule("row-wise", "each row holds values of its own type, some words and some numbers, beside a label")
def rows_of_one_type(table: Columns) -> bool:
    columns, sample = table.columns, table.sample
    types = columns.types[columns.line(1)]
    if columns.height < 3 or len(types) < 3 or types * (columns.height - 1) != columns.types[columns.width :]:
        return False
    if tokens.WORDS not in types or tokens.NUMERIC_TYPES.isdisjoint(types) or tokens.EMPTY in types:
        return False
    if any(map(eq, columns.anchors[columns.line(1)], columns.anchors[columns.line(2)])):
        return False
    # Under years or other periods, a table reads as well down as across.
    if counts(sample.traits[: table.rows * sample.width])[YEAR]:
        return False
    meanings = table.body.settings.meanings
    return table.th_columns > 0 or meanings.share(columns, columns.line(0)) > table.thresholds["few_attributes"]


@rule("column-wise", "plain names each have a number of one form beside them, as in a poll")
def tallies(table: Columns) -> bool:
    sample = table.sample
    if sample.width != 2:
        return False
    rows = [start for start in range(0, len(sample.texts), 2) if sample.anchors[start] != sample.anchors[start + 1]]
    shapes = {sample.shapes[start + 1] for start in rows}
    if len(rows) < 3 or len(shapes) > 1 or "9" not in shapes.pop():
        return False
    labels = counts(sample.traits[start] for start in rows)
    names_attributes = 2 * sum(table.body.settings.meanings.scores(sample, slice(None, None, 2))) > len(rows)
    return not (labels[STRESSED] or labels[COLON] or names_attributes)


@rule("row-wise", "th marks the labels of a few columns of values")
def th_labels(table: Columns) -> bool:
    return table.th_columns > 0 and table.body.grid.width <= table.th_columns + _MOST_RECORDS_BESIDE_LABELS


@rule("row-wise", "most of the first column ends with a colon")
def colon_labels(table: Columns) -> bool:
    columns = table.columns
    share = counts(columns.traits[: columns.width])[COLON] / columns.width
    return table.body.grid.width <= _MOST_RECORDS_BESIDE_LABELS and share >= table.thresholds["labels_with_colon"]


@rule("time", "numbers stand under years", "syntactic")
def numbers_under_years(table: Columns) -> bool:
    sample, last = table.sample, table.sample.line(table.rows - 1)
    years = numeric_shares(sample.traits[last.start + 1 : last.stop])[1]
    has_years = sample.filled[last.start] and years > table.thresholds["matrix_numbers"]
    return has_years and numeric_shares(sample.traits[last.stop :])[0] > 0.5


@rule("time", "numbers stand beside names that have an empty corner over them", "syntactic")
def numbers_beside_corner(table: Columns) -> bool:
    columns = table.columns
    if table.sample.filled[(table.rows - 1) * table.sample.width]:
        return False
    names = columns.types[: columns.width]
    are_names = 2 * names.count(tokens.WORDS) > len(names) or (all(names) and tokens.NUMBER not in names)
    return are_names and numeric_shares(columns.traits[columns.width :])[0] > table.thresholds["matrix_numbers"]


@rule("column-wise", "the columns hold values of different shapes, as those of a matrix do not", "syntactic")
def unlike_columns(table: Columns) -> bool:
    if not _has_one_row_of_words(table):
        return False
    columns, values = table.columns, with_rest(table.columns, 1)
    shapes = values.agreement(columns.shapes)
    if tokens.WORDS not in columns.types[: columns.width]:
        return shapes <= 0
    # Beside names the types must differ too, since amounts of one kind differ in shape by their size.
    return shapes == 0 and values.agreement(columns.types) < 1


@rule("column-wise", "the words of the top row name attributes", "syntactic")
def named_columns(table: Columns) -> bool:
    sample, values = table.sample, counts(table.columns.traits[table.columns.width :])
    if not _has_one_row_of_words(table) or 2 * values[NUMERIC] > values[FILLED]:
        return False
    return (
        sample.types[0] not in tokens.NUMERIC_TYPES and table.body.settings.meanings.share(sample, sample.line(0)) > 0.5
    )


def _has_one_row_of_words(table: Columns) -> bool:
    sample = table.sample
    return table.rows == 1 and sample.filled[0] and not counts(sample.traits[1 : sample.width])[NUMERIC]


def _trees(table: Columns) -> Decision[Kind]:
    kind: Kind = "time" if table.rows else "row-wise"
    is_left, name, evidence = weighed(table.body, kind, left_features(table.body, table.columns, table.rows))
    return Decision(kind if is_left else "column-wise", name, f"the first column {evidence}")


PAIR_RULES = (
    *(delimiter_in_each_cell, words_and_number_in_each_cell, repeating_labels, stressed_pairs, named_pairs),
    labels_under_values,
)
COMPOSITE_RULES = (
    *(composite.later_attribute_rows, composite.repeating_attributes, composite.th_in_each_part),
    *(composite.apart_by_empty_column, composite.repeated_under_headings, composite.headings_like_title),
)
RULES_WITHOUT_HEADER = (tallies, repeated_first_cells, rows_of_one_type, th_labels, colon_labels, _trees)
RULES_UNDER_HEADER = (
    rows_of_one_type,
    numbers_under_years,
    numbers_beside_corner,
    unlike_columns,
    named_columns,
    _trees,
)
