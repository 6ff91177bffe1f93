"""Decides how many leading columns name the rows. Each column is asked about in turn, until one does not."""

from itertools import count

from tab2xml.model.analysis import Decision
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.segment.body import TableBody
from tab2xml.segment.features.describe import column_features
from tab2xml.segment.features.sample import FIRST_COLUMNS, Sample
from tab2xml.segment.features.traits import FILLED, HEADER_CELL, counts, numeric_shares
from tab2xml.segment.rule import Question, decide, rule, summed_up, weighed
from tab2xml.segment.th_lines import is_th_line
from tab2xml.text import tokens

NO_HEADER = Decision(False, "no_header", "has no attribute over it, and is none itself")
_MOST_RANKED_COLUMNS = 3


@light_dataclass
class Columns(Question):
    """The columns under a table's attribute rows."""

    rows: int
    columns: Sample
    th_columns: int
    are_attributes: bool = False
    """Whether the kind puts attributes at the left. If not, leading columns can still be the records' key."""
    number: int = 0
    """The column that is asked about."""


def columns_of(body: TableBody, rows: int) -> Columns | None:
    """None if there is one column, or no row of values."""
    columns, written = body.columns(rows), body.grid.written
    if columns is None:
        return None
    marked = _th_columns(columns) if written.stats.header_cells or written.head_rows else 0
    return Columns(body, body.sample_for(rows), body.settings.thresholds, rows, columns, marked)


def _th_columns(columns: Sample) -> int:
    """The leading columns of mostly `th`. It is 0 if the last column is `th` too."""
    for number in range(columns.height):
        found = counts(columns.traits[columns.line(number)])
        if 2 * found[HEADER_CELL] <= found[FILLED]:
            break
    return 0 if number and is_th_line(columns, columns.height - 1) else number


def decide_header_cols(table: Columns, *, are_attributes: bool) -> Decision[int]:
    table.are_attributes = are_attributes
    answers: list[Decision[bool]] = []
    for table.number in count():
        answers.append(decide(_LATER_COLUMN_RULES if table.number else _FIRST_COLUMN_RULES, table))
        if not answers[-1].value:
            break
    return summed_up(table.number, answers, "column", table.body.grid.cols)


@rule(True, "is marked by th")
def th_column(table: Columns) -> bool:
    return table.number < table.th_columns


@rule(True, "has the labels that a label before it spans")
def beside_spanning_label(table: Columns) -> bool:
    columns = table.columns
    if table.rows or not table.are_attributes or table.number != columns.height - 2:
        return False
    before, own = (columns.anchors[columns.line(number)] for number in (table.number - 1, table.number))
    return len(set(before)) < len(set(own)) and _has_names(table, table.number)


@rule(False, "follows the th columns")
def after_th_columns(table: Columns) -> bool:
    return table.th_columns > 0


@rule(True, "holds the attributes that this kind of table has at the left")
def left_attributes(table: Columns) -> bool:
    return table.are_attributes


@rule(True, "names or numbers the records")
def key_column(table: Columns) -> bool:
    texts, types = table.columns.texts[: table.columns.width], table.columns.types[: table.columns.width]
    if 2 * texts.count("") > len(texts):
        # A name may be written once for several records, which one of the next columns tells apart.
        later = (table.columns.texts[table.columns.line(number)] for number in range(1, min(table.columns.height, 3)))
        has_names = any(all(text[:1].isalpha() for text in each) for each in later)
        # So may a year or a day, for its quarters or times.
        is_period = types[0] > tokens.PUNCTUATION and types[0] not in (tokens.NUMBER, tokens.WORDS)
        if is_period and table.rows and table.columns.height > 2 and all(table.columns.filled[table.columns.line(1)]):
            return True
        return (table.rows > 0 or table.columns.height > 2) and texts[0][:1].isalpha() and has_names
    if not table.rows:
        # With no header to say so, only names beside amounts plainly name their rows.
        amounts = numeric_shares(table.columns.traits[table.columns.width :])[0]
        return (
            2 * types.count(tokens.WORDS) + types.count(tokens.MIXED) >= len(types)
            and amounts > table.thresholds["matrix_numbers"]
        )
    is_numbering = "".join(texts).replace(".", "").isdecimal() and not any("." in text[:-1] for text in texts)
    return is_numbering or 2 * types.count(tokens.NUMBER) <= len(types)


def _no_key(table: Columns) -> Decision[bool]:
    return Decision(False, "no_key", "is mostly empty, or holds amounts") if table.rows else NO_HEADER


@rule(True, "names the row together with the rank before it")
def rank_and_name(table: Columns) -> bool:
    """That takes in all the words up to the first amount."""
    columns = table.columns
    if columns.width < 2 or columns.texts[0].rstrip(".") != "1" or columns.texts[1].rstrip(".") != "2":
        return False
    types = [columns.types[columns.line(number)] for number in range(columns.height)]
    first = enumerate(types[:_MOST_RANKED_COLUMNS], 1)
    end = max([end for end, each in first if tokens.WORDS in each and tokens.NUMBER not in each], default=0)
    return table.number < end < len(types) and tokens.NUMBER in types[end]


@rule(True, "has words under the corner cell, which spans it")
def under_stub_head(table: Columns) -> bool:
    sample, corner = table.sample, table.sample.anchors[0]
    if not table.rows or sample.anchors[table.number] != corner or sample.anchors[sample.width - 1] == corner:
        return False
    end = 1
    while end < min(sample.width, FIRST_COLUMNS) - 1 and sample.anchors[end] == corner and _has_names(table, end):
        end += 1
    # Cells of their own under it make the corner a main attribute instead.
    is_stub_head = len(set(sample.anchors[sample.width : sample.width + end])) == 1 or not sample.filled[0]
    return table.number < end and is_stub_head


@rule(False, "is not needed to tell the records apart")
def key_is_complete(table: Columns) -> bool:
    columns = table.columns
    return not table.are_attributes and (table.number > 1 or len(set(columns.texts[: columns.width])) == columns.width)


def _last_column(table: Columns) -> Decision[bool] | None:
    if table.number < min(table.body.settings.most_attribute_cols, table.columns.height - 1):
        return None
    return Decision(False, "last_column", "is the last column, or is past the most attribute columns that are inferred")


@rule(False, "holds no words or years")
def column_without_names(table: Columns) -> bool:
    return not _has_names(table, table.number)


def _has_names(table: Columns, number: int) -> bool:
    types = table.columns.types[table.columns.line(number)]
    return tokens.WORDS in types or tokens.MIXED in types or tokens.YEAR in types


def _trees(table: Columns) -> Decision[bool]:
    return weighed(table.body, "column", column_features(table.body, table.columns, table.number, table.rows))


_FIRST_COLUMN_RULES = (th_column, left_attributes, key_column, _no_key)
_LATER_COLUMN_RULES = (
    th_column, beside_spanning_label, after_th_columns, rank_and_name, under_stub_head, key_is_complete, _last_column,
    column_without_names, _trees,
)  # fmt: skip
