"""Decides whether a table is genuine: whether it holds attributes and values, or only lays out the page."""

from tab2xml.model.analysis import Decision
from tab2xml.model.light_dataclass import light_dataclass
from tab2xml.model.patterns import lazy_pattern
from tab2xml.segment.body import TableBody
from tab2xml.segment.features.describe import DAYS_OF_WEEK, is_calendar, table_features
from tab2xml.segment.features.traits import COLON, FILLED, LINKED, NUMBER, NUMERIC, counts
from tab2xml.segment.rearrange.mix_cell import mix_cells
from tab2xml.segment.rearrange.pairs import marked_pairs
from tab2xml.segment.rule import TREES, Question, decide, rule
from tab2xml.segment.th_lines import th_rows
from tab2xml.segment.titles_and_notes import is_amount
from tab2xml.text.captions import reading_length

# As `*`, `(1)`, `a)` and `Note 2)`. A bare `1.` numbers records too.
_NOTE_LABEL = lazy_pattern(r"[(（]?(?:[*†‡※]+\d?[)）]?|[^\W\d]{0,4} ?\d{0,2}[)）])")
_MOST_PAGER_ROWS = 3
_ARROWS = " <>«»‹›←→▲▼◀▶△▽[].:："
RULE_CONFIDENCE = 0.99
"""On the labelled tables, the rules before the trees are wrong less than once in a hundred."""
NO_ROWS_AND_COLUMNS = Decision(
    False, "no_rows_and_columns", "no rows and columns of text, or a frame around other tables"
)


@light_dataclass
class _Table(Question):
    traits: bytes
    probability: float = 0.0
    """Of being genuine, once the trees have been asked."""


def decide_genuine(body: TableBody) -> tuple[Decision[bool], float]:
    """The decision, and the probability that it is right."""
    stats = body.grid.written.stats
    table = _Table(body, body.sample, body.settings.thresholds, counts(body.sample.traits))
    may_be_layout = stats.presentation or stats.inner_tables or stats.fields or is_calendar(body)
    is_row_of_labels = body.height == 1 and table.traits[COLON] > 1
    decision = decide(_RULES_IN_DOUBT if may_be_layout or is_row_of_labels else _RULES, table)
    if decision.rule != TREES:
        return decision, RULE_CONFIDENCE
    return decision, round(table.probability if decision.value else 1 - table.probability, 3)


@rule(True, "rows and columns of mostly numbers", "syntactic")
def block_of_numbers(table: _Table) -> bool:
    found = table.traits
    return (
        _is_block(table.body)
        and found[NUMERIC] / len(table.sample.texts) > table.thresholds["mostly_numbers"]
        and found[LINKED] / found[FILLED] < table.thresholds["few_links"]
    )


@rule(True, "full rows and columns of text, without links, images or line breaks", "syntactic")
def full_grid_of_text(table: _Table) -> bool:
    stats = table.body.grid.written.stats
    is_full = table.traits[FILLED] / len(table.sample.texts) > table.thresholds["full_grid"]
    return is_full and _is_block(table.body) and not (stats.links or stats.images or stats.breaks)


def _is_block(body: TableBody) -> bool:
    return body.height > 3 and body.grid.width > 2


@rule(True, "a column holds numbers, or the only row under the first does", "syntactic")
def column_of_numbers(table: _Table) -> bool:
    grid, width = table.body.grid, table.sample.width
    stats = grid.written.stats
    # Two columns may be a ticker or a table of contents, which is for the trees, and a user's labels, to say.
    if not 2 < grid.width != DAYS_OF_WEEK:
        return False
    if table.body.height == 2 and not stats.links:
        return counts(table.sample.traits[width:])[NUMBER] == width
    columns = (counts(table.sample.traits[width + place :: width]) for place in range(1, width))
    if stats.images + stats.links < table.thresholds["few_links"] * stats.cells:
        return any(found[NUMERIC] > 1 and 2 * found[NUMERIC] >= found[FILLED] for found in columns)
    # Among many links it takes a long column of bare numbers that are no links themselves.
    return any(found[NUMBER] >= table.thresholds["numbers_among_links"] and not found[LINKED] for found in columns)


@rule(True, "each cell has an attribute and a value", "syntactic")
def labelled_cells(table: _Table) -> object:
    stats = table.body.grid.written.stats
    is_brief = max(map(len, table.sample.texts)) < table.thresholds["longest_labelled_cell"]
    return is_brief and stats.cells > 2 and not stats.links and mix_cells(table.body)


@rule(True, "header cells stand over rows of values", "structure")
def th_over_values(table: _Table) -> bool:
    body, stats = table.body, table.body.grid.written.stats
    rows = th_rows(body)
    sample = body.sample_for(rows)
    if not 0 < rows < sample.height or stats.links >= stats.cells - stats.header_cells:
        return False
    if sample.width == 1:
        return rows == 1 and body.height > 2 and not stats.links and stats.header_cells == 1
    return all(len({*sample.texts[sample.line(row)], ""}) > 2 for row in (rows - 1, sample.height - 1))


@rule(True, "header cells stand over rows with numbers, whatever boxes there are to tick", "structure")
def th_over_numbers(table: _Table) -> object:
    body = table.body
    has_numbers = table.traits[NUMBER] >= table.sample.height > 2 and not body.grid.written.stats.inner_tables
    return has_numbers and not is_calendar(body) and th_over_values(table)


@rule(False, "its role is presentation, and it has no numbers or header cells", "structure")
def presentation_role(table: _Table) -> bool:
    """E-mails give the role to every table, receipts too, so it does not decide alone."""
    stats = table.body.grid.written.stats
    return stats.presentation and not stats.header_cells and not table.traits[NUMERIC]


@rule(False, "it has a field to fill in for most rows, and hardly any values", "structure")
def empty_form(table: _Table) -> bool:
    body, sample = table.body, table.sample
    stats = body.grid.written.stats
    values = table.traits[FILLED] - sum(sample.filled[:: sample.width])
    return 2 * stats.fields >= body.height and 2 * values < sample.height and not stats.header_cells


@rule(True, "labels that end with a colon each have a value, and many of those are numbers or dates", "structure")
def labelled_values(table: _Table) -> bool:
    pairs = marked_pairs(table.body) if table.traits[COLON] > 1 + (table.body.height > 1) else []
    values = [pair.value.text for pair in pairs if pair.value]
    return len(values) > 2 and all(values) and 2 * sum(map(is_amount, values)) >= len(values)


@rule(False, "each row has the mark of a note and a sentence", "structure")
def list_of_notes(table: _Table) -> bool:
    sample = table.sample
    if sample.width != 2 or not all(map(_NOTE_LABEL.fullmatch, sample.texts[::2])):
        return False
    return reading_length("".join(sample.texts[1::2])) > table.thresholds["sentence"] * sample.height


@rule(False, "it has only the lines of a title, such as a name, a date and a unit", "structure")
def title_block(table: _Table) -> bool:
    body = table.body
    if body.height > 1 or body.end < body.grid.height or body.grid.written.nested:
        return False
    texts = body.grid.row_cells(body.titles).values()
    is_last_line = len(texts) < 3 and any(map(body.settings.caption_words.is_qualifier, texts))
    return is_last_line and not table.traits[NUMBER] and not table.traits[COLON] and body.titles > 0


@rule(False, "it is a month of bare day numbers")
def bare_calendar(table: _Table) -> bool:
    body = table.body
    if not is_calendar(body):
        return False
    weeks = [body.grid.row(row) for row in range(body.end - 4, body.end - 1)]
    ends = [int(week[-1]) for week in weeks if "".join(week).isdecimal() and week[-1]]
    return len(ends) == len(weeks) and ends[1] - ends[0] == DAYS_OF_WEEK


@rule(False, "each of its labels has a field to fill in")
def labelled_fields(table: _Table) -> bool:
    stats = table.body.grid.written.stats
    are_pairs = stats.cells <= 2 * stats.header_cells + 1
    return are_pairs and 1 < stats.header_cells <= stats.fields and not th_rows(table.body)


@rule(False, "its few rows have links to the previous page and to the next")
def previous_and_next(table: _Table) -> bool:
    grid, settings = table.body.grid, table.body.settings
    if grid.height > _MOST_PAGER_ROWS or not grid.written.stats.links:
        return False
    texts = {text.lower().strip(_ARROWS) for text in grid.texts}
    return not texts.isdisjoint(settings.previous_words) and not texts.isdisjoint(settings.next_words)


@rule(False, "its class says that it lines up formulas")
def formulas(table: _Table) -> object:
    stats = table.body.grid.written.stats
    return stats.names and not stats.header_cells and table.body.settings.formula_names.search(stats.names)


@rule(False, "an icon stands beside a heading and one message")
def message_box(table: _Table) -> bool:
    grid, corner = table.body.grid, table.body.grid.anchors[0]
    return grid.height == grid.width == 2 and corner == grid.anchors[2] and corner in grid.written.srcs


def _trees(table: _Table) -> Decision[bool]:
    settings = table.body.settings
    table.probability = probability = settings.forests["genuine"].probability(table_features(table.body))
    return Decision(probability >= settings.genuine_threshold, TREES, f"holds data with probability {probability:.2f}")


_RULES = (
    title_block, list_of_notes, block_of_numbers, formulas, full_grid_of_text, previous_and_next, column_of_numbers,
    labelled_cells, message_box, th_over_values, _trees,
)  # fmt: skip
# A calendar, a form or a frame around other tables can look like data to the rules above.
_RULES_IN_DOUBT = (
    formulas, previous_and_next, bare_calendar, presentation_role, empty_form, labelled_fields,
    labelled_values, th_over_numbers, _trees,
)  # fmt: skip
