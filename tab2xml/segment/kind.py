"""Decides a table's kind: where its attributes are, and so which way its records run.

Three lists of rules are tried in order: for attributes that stand beside each value, for composite tables, and for
simple ones. The first two answer with the table rearranged.
"""

from tab2xml.model.analysis import Decision
from tab2xml.model.grid import Grid
from tab2xml.model.table import Kind
from tab2xml.segment import composite
from tab2xml.segment.features.consistency import with_rest
from tab2xml.segment.features.describe import left_features
from tab2xml.segment.features.traits import COLON, FILLED, NUMERIC, STRESSED, counts, numeric_shares
from tab2xml.segment.header_cols import Columns
from tab2xml.segment.key_value import are_named_pairs, are_stressed_pairs, one_pair_a_row
from tab2xml.segment.mix_cell import mix_cells
from tab2xml.segment.rule import Question, rule, weighed
from tab2xml.text import tokens

ONE_LINE: Decision[Kind] = Decision("column-wise", "one_line", "it has one column, or no row of values")
_MOST_RECORDS_BESIDE_LABELS = 3


@rule(None, "each cell has an attribute, a delimiter and a value")
def delimiter_in_each_cell(table: Question) -> Grid | None:
    return mix_cells(table.body)


@rule(None, "labels that stand out alternate with values across each row")
def stressed_pairs(table: Question) -> Grid | None:
    return one_pair_a_row(table.body) if are_stressed_pairs(table.body) else None


@rule(None, "words that name attributes alternate with values across each row")
def named_pairs(table: Question) -> Grid | None:
    return one_pair_a_row(table.body) if are_named_pairs(table.body) else None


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


MIX_CELL_RULES = (delimiter_in_each_cell,)
PAIR_RULES = (stressed_pairs, named_pairs)
COMPOSITE_RULES = (
    *(composite.later_attribute_rows, composite.repeating_attributes, composite.th_in_each_part),
    *(composite.apart_by_empty_column, composite.repeated_under_headings, composite.headings_like_title),
)
RULES_WITHOUT_HEADER = (tallies, th_labels, colon_labels, _trees)
RULES_UNDER_HEADER = (numbers_under_years, numbers_beside_corner, unlike_columns, named_columns, _trees)
