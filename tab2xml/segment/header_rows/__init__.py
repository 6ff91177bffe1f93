"""Decides how many rows at the top name attributes. Each row is asked about in turn, until one does not."""

from itertools import count

from tab2xml.model.analysis import Decision
from tab2xml.model.grid import BOLD as BOLD
from tab2xml.model.grid import HEADER_CELL as HEADER_CELL
from tab2xml.model.grid import SHADED as SHADED
from tab2xml.model.grid import Grid as Grid
from tab2xml.model.light_dataclass import light_dataclass as light_dataclass
from tab2xml.model.patterns import lazy_pattern as lazy_pattern
from tab2xml.segment.body import TableBody
from tab2xml.segment.features.consistency import with_rest as with_rest
from tab2xml.segment.features.describe import row_features
from tab2xml.segment.features.traits import COLON as COLON
from tab2xml.segment.features.traits import FILLED as FILLED
from tab2xml.segment.features.traits import LINKED as LINKED
from tab2xml.segment.features.traits import NUMBER as NUMBER
from tab2xml.segment.features.traits import NUMERIC as NUMERIC
from tab2xml.segment.features.traits import counts as counts
from tab2xml.segment.features.traits import numeric_shares as numeric_shares
from tab2xml.segment.header_rows import by_markup, by_text
from tab2xml.segment.header_rows.row import Row
from tab2xml.segment.header_rows.row import holds_amounts as holds_amounts
from tab2xml.segment.rule import Question as Question
from tab2xml.segment.rule import decide, summed_up, weighed
from tab2xml.segment.rule import rule as rule
from tab2xml.segment.th_lines import is_th_line as is_th_line
from tab2xml.segment.th_lines import th_rows, without_section_labels
from tab2xml.text import tokens as tokens
from tab2xml.text.numbers import YEAR_PATTERN as YEAR_PATTERN

_SECTION_LABEL = Decision(False, "section_label", "has one label, which opens a section of the body")


def decide_header_rows(body: TableBody) -> Decision[int]:
    """The number of attribute rows after the titles."""
    marked, thresholds = th_rows(body), body.settings.thresholds
    answers: list[Decision[bool]] = []
    for number in count():
        row = Row(body, body.sample_for(number), thresholds, number, marked)
        answers.append(decide(_LATER_ROW_RULES if number else _FIRST_ROW_RULES, row))
        if not answers[-1].value:
            break
    rows = without_section_labels(body, number, marked)
    if rows < number:
        answers[rows:] = [_SECTION_LABEL]
    return summed_up(rows, answers, "row", body.grid.rows[body.titles :])


def _last_row(row: Row) -> Decision[bool] | None:
    if row.number < min(row.body.settings.most_attribute_rows, row.sample.height - 1):
        return None
    return Decision(False, "last_row", "is the last row, or is past the most attribute rows that are inferred")


def _trees(row: Row) -> Decision[bool]:
    return weighed(row.body, "row", row_features(row.body, row.number))


_FIRST_ROW_RULES = (
    by_markup.th_starts_each_row, by_text.label_beside_value, by_markup.th_row, _last_row,
    by_markup.stub_head_beside_spans, by_text.starts_with_date, by_text.only_missing_values, by_text.numbered_columns,
    by_text.words_over_numbers, by_text.periods_over_amounts, by_text.beside_empty_corner, by_text.over_tallies,
    by_text.like_second_row, by_text.unlike_rows_below, _trees,
)  # fmt: skip
_LATER_ROW_RULES = (
    by_markup.th_row, _last_row, by_markup.under_rowspan, by_text.column_numbers, by_markup.unit_across_values,
    by_markup.section_across_values, by_markup.sub_attributes, by_text.units_over_amounts, by_text.row_of_amounts,
    by_text.years_under_corner, by_text.after_complete_row, by_text.under_sparse_row,
    by_text.like_rows_below, _trees,
)  # fmt: skip
