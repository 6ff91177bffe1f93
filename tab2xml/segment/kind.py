"""Decides a table's kind: where its attributes are, and so which way its records run.

The pair rules come first, and answer with the table rearranged. If none applies, the header rows are decided, and
then the kind of the simple table. Last, the composite rules may split it, and answer with its parts.
"""

from collections import Counter
from operator import gt

from tab2xml.model.analysis import Decision
from tab2xml.model.areas import Areas
from tab2xml.model.table import Kind
from tab2xml.segment import composite
from tab2xml.segment.body import TableBody
from tab2xml.segment.features.consistency import with_rest
from tab2xml.segment.features.describe import left_features
from tab2xml.segment.features.traits import (
    COLON,
    FILLED,
    NUMBER,
    NUMERIC,
    SIGN,
    STRESSED,
    YEAR,
    counts,
    forms,
    numeric_shares,
)
from tab2xml.segment.header_cols import Columns, columns_of
from tab2xml.segment.rearrange import key_value
from tab2xml.segment.rearrange.mix_cell import label_and_number, mix_cells
from tab2xml.segment.rearrange.pairs import (
    alternating_pairs,
    has_inner_labels,
    has_side_picture,
    marked_pairs,
    periodic_pairs,
)
from tab2xml.segment.rule import Question, rule, weighed
from tab2xml.text import tokens

ONE_LINE: Decision[Kind] = Decision("column-wise", "one_line", "it has one column, or no row of values")
_MOST_VALUES_BESIDE_LABEL = 3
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
    width = body.grid.width
    if not table.sample.filled[0] or not (width == 2 or body.grid.spanned):
        return None
    # Each record may have a number before its first label.
    start = width > 2 and table.sample.texts[1].endswith((":", "："))
    labels = list(filter(None, body.grid.texts[start : _ROWS_PROBED * width : width]))
    if 3 * len(set(labels)) > 2 * len(labels):
        return None
    return key_value.several_records(body, marked_pairs(body) or periodic_pairs(body))


@rule(None, "labels that stand out alternate with values, across or down")
def stressed_pairs(table: Question) -> Areas | None:
    body = table.body
    return key_value.one_record(body, marked_pairs(body)) if has_inner_labels(body) else None


@rule(None, "labels that stand out have their values beside one picture that spans their rows")
def pairs_beside_picture(table: Question) -> Areas | None:
    body = table.body
    return key_value.one_record(body, marked_pairs(body), has_picture=True) if has_side_picture(body) else None


@rule(None, "names alternate with values across each row, and their words, formats or the trees show them to be labels")
def named_pairs(table: Question) -> Areas | None:
    body = table.body
    if not (pairs := alternating_pairs(body)) or _has_stressed_top(table):
        return None
    # Results such as `Leeds 2 Hull 1` alternate too.
    are_labels = key_value.name_their_values(body, pairs) or key_value.are_set_like_labels(body, pairs)
    are_labels = are_labels or key_value.have_unlike_values(pairs)
    if not are_labels and key_value.are_numbers_from_the_start(pairs) and (columns := columns_of(body, 0)):
        are_labels = _trees(columns).value == "row-wise"
    return key_value.one_record(body, pairs) if are_labels else None


def _has_stressed_top(table: Question) -> bool:
    """Whether it has a header, as the two sides of an account do."""
    top, middle = (counts(table.sample.traits[table.sample.line(row)]) for row in (0, table.sample.height // 2))
    return top[STRESSED] == top[FILLED] and middle[STRESSED] < middle[FILLED]


@rule(None, "each value has its label under it, in brackets or as words under figures")
def labels_under_values(table: Question) -> Areas | None:
    return key_value.with_labels_from_below(table.body)


@rule("row-wise", "labels that span rows stand before labels of their own, whose values are of several types")
def labels_beside_main_labels(table: Columns) -> bool:
    columns = table.columns
    if table.body.grid.width != 3 or len(set(columns.anchors[: columns.width])) * 2 > columns.width:
        return False
    labels, types = columns.texts[columns.line(1)], set(columns.types[columns.line(2)])
    are_labels = len(set(labels)) == len(labels) and all(label[:1].isalpha() for label in labels)
    return are_labels and len(types - {tokens.EMPTY, tokens.PUNCTUATION}) > 2 - table.th_columns


@rule("column-wise", "the first column repeats itself, so it does not name attributes")
def repeated_first_cells(table: Columns) -> bool:
    firsts = table.columns.texts[: table.columns.width]
    return table.body.grid.width > 2 and len(firsts) > 1 and len(set(firsts)) == 1 and all(firsts)


@rule("row-wise", "each row holds values of its own type, some words and some numbers, beside a label")
def rows_of_one_type(table: Columns) -> bool:
    columns, sample = table.columns, table.sample
    if columns.height < 3 or columns.width < 3:
        return False
    # Names or years over the columns are attributes too. A label and then numbers only number the records.
    top = sample.types[sample.line(table.rows - 1)]
    if table.rows and (not top[0] or set(top[1:]) != {tokens.NUMBER}):
        return False
    are_words = [text[:1].isalpha() for text in columns.texts[columns.line(1)]]
    are_own_cells = all(columns.filled) and len(set(columns.anchors)) == len(columns.anchors)
    if not are_own_cells or not 0 < sum(are_words) < columns.width:
        return False
    if [text[0].isalpha() for text in columns.texts[columns.width :]] != are_words * (columns.height - 1):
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


@rule("row-wise", "th marks the labels of one column of values, which the odd row may divide")
def th_labels(table: Columns) -> bool:
    cells = table.columns.anchors
    most = _MOST_VALUES_BESIDE_LABEL if len(set(cells)) < len(cells) else 1
    return 0 < table.th_columns >= table.body.grid.width - most


@rule("column-wise", "the first cells are things of one class, such as countries, and so no attributes")
def names_of_one_class(table: Columns) -> bool:
    settings = table.body.settings
    return settings.meanings.are_of_one_class(table.columns.texts[: table.columns.width], settings.record_classes)


@rule("column-wise", "the first cells are in alphabetical order and name few attributes, as in a glossary")
def alphabetical_entries(table: Columns) -> bool:
    names = [text.casefold() for text in _column(table.body, 0)]
    if len(set(names)) < table.thresholds["fewest_in_order"] or not _name_few_attributes(table):
        return False
    # People sort by rules of their own, so one name in ten may be out of order. Names such as `Step 1` all start alike.
    is_in_order = sum(map(gt, names, names[1:])) <= len(names) // 10
    return is_in_order and names[0][:1].isalpha() and names[0][:2] < names[-1][:2] and all(names)


@rule("column-wise", "the first cells are dates or times")
def dated_records(table: Columns) -> bool:
    types = list(filter(None, table.columns.types[: table.columns.width]))
    return len(types) == types.count(tokens.NUMERIC_FORM) > 2


@rule("column-wise", "the first cells are one word with a number, as in Round 1 and Round 2")
def numbered_names(table: Columns) -> bool:
    names = table.columns.texts[: table.columns.width]
    if not names[0][-1:].isdigit() or len(names) < table.thresholds["fewest_in_order"]:
        return False
    return names[0][0].isalpha() and len({name.rstrip("0123456789.") for name in names}) == 1


@rule("column-wise", "a long list of names that are no attributes has numbers of mostly one form beside it")
def long_list_of_numbers(table: Columns) -> bool:
    values = _column(table.body, table.body.grid.width - 1)
    if table.body.grid.width != 2 or len(values) < table.thresholds["long_list"] or not _name_few_attributes(table):
        return False
    [(shape, count)] = Counter(forms(values)[1]).most_common(1)
    return "9" in shape and count > table.thresholds["matrix_numbers"] * len(values)


def _column(body: TableBody, number: int) -> list[str]:
    return body.grid.column(number)[body.titles : body.end][:_ROWS_PROBED]


def _name_few_attributes(table: Columns) -> bool:
    share = table.body.settings.meanings.share(table.columns, table.columns.line(0))
    return share < table.thresholds["few_attributes"]


@rule("column-wise", "several columns of amounts stand beside names, with nothing over them to name records")
def amounts_beside_names(table: Columns) -> bool:
    columns = table.columns
    values = counts(columns.traits[columns.width :])
    return (
        columns.height > 2
        and columns.width > 2
        and values[NUMBER] + values[SIGN] + values[YEAR] == values[FILLED]
        and not counts(columns.traits[columns.width :: columns.width])[YEAR]
    )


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
    if not _has_one_row_of_words(table) or sample.types[0] in tokens.NUMERIC_TYPES:
        return False
    named = table.body.settings.meanings.share(sample, sample.line(0))
    if 2 * values[NUMERIC] <= values[FILLED]:
        return named > 0.5
    # Numbers may be a matrix, unless every word names an attribute and their columns differ in shape.
    return (
        named == 1 and with_rest(table.columns, 1).agreement(table.columns.shapes) <= table.thresholds["seldom_alike"]
    )


def _has_one_row_of_words(table: Columns) -> bool:
    sample = table.sample
    return table.rows == 1 and sample.filled[0] and not counts(sample.traits[1 : sample.width])[NUMERIC]


def _trees(table: Columns) -> Decision[Kind]:
    kind: Kind = "time" if table.rows else "row-wise"
    is_left, name, evidence = weighed(table.body, kind, left_features(table.body, table.columns, table.rows))
    return Decision(kind if is_left else "column-wise", name, f"the first column {evidence}")


PAIR_RULES = (
    delimiter_in_each_cell, words_and_number_in_each_cell, repeating_labels, stressed_pairs, pairs_beside_picture,
    named_pairs, labels_under_values,
)  # fmt: skip
RULES_WITHOUT_HEADER = (
    tallies, labels_beside_main_labels, repeated_first_cells, rows_of_one_type, amounts_beside_names, dated_records,
    th_labels, names_of_one_class, alphabetical_entries, numbered_names, long_list_of_numbers, _trees,
)  # fmt: skip
RULES_UNDER_HEADER = (
    rows_of_one_type, numbers_under_years, numbers_beside_corner, unlike_columns, named_columns,
    _trees,
)  # fmt: skip
COMPOSITE_RULES = (
    composite.later_attribute_rows, composite.repeating_attributes, composite.th_in_each_part,
    composite.apart_by_empty_column, composite.repeated_under_headings, composite.headings_like_title,
)  # fmt: skip
