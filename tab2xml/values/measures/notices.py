"""The statements that speak for a whole table: at its top, in its title, in the lines beside it, or in the document."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tab2xml.model.patterns import lazy_pattern
from tab2xml.text.numbers import has_digit, is_year
from tab2xml.text.words import word_forms, words
from tab2xml.values.evidence import Hints, TableEvidence
from tab2xml.values.measures.placement import Strength
from tab2xml.values.measures.stated import Notice, Origin, StatedMeasure, Statement
from tab2xml.values.measures.statements import LONGEST_TEXT
from tab2xml.values.measures.unit_cells import THOUSANDS

_SENTENCE_END = lazy_pattern(r" (?=[A-Z])(?:(?<=[a-z)\d]{2}[.!?] )|(?<=[A-Z]{3}\. ))")
_LEADING_NOTICE = lazy_pattern(r"[(（\[][^)）\]]*[)）\]]|(?:単位|单位|單位|단위)\s*[:：]\s*\S+")
_KEY = lazy_pattern(r"(?:(?:[^\W\d]+:? ){1,5}(?:[iî]n|e[nm]|[ivwву]|dalam|σε)(?: [^\s\d,;]+){1,4}(?:[,;] |$)){1,4}")
_NOTICE_STARTS = tuple("(（[単单單단")
_NEAREST_LINES = 4
_LINES_OF_A_TITLE = 2
_LONGEST_TITLE, _LONGEST_REMARK = 150, 100
_SAMPLE = 20


def notices_of(table: TableEvidence) -> list[Notice]:
    """Nearest first."""
    if table.notices is None:
        around, title = table.surroundings, _in_title(table) if table.hints[0].caption else None
        notices = [Notice(each, Origin.TOP_ROW) for each in (*_in_corner(table), *_in_top_row(table))]
        if title:
            notices.append(Notice(title, Origin.TITLE))
        if around and around.above:
            notices += [Notice(each, Origin.ABOVE) for each in _above(table, is_in_title=bool(title)) if each]
        if table.notes or (around and around.below):
            notices += [Notice(each, Origin.BELOW) for each in _below(table)]
        table.notices = _of_earlier_parts(table) if not notices and around and around.earlier_parts else notices
    return table.notices


def states_amounts(hints: Hints, table: TableEvidence, *, scale_is_enough: bool = True) -> bool:
    """Whether a column's headers or the table's notices give a currency or a scale, or its figures have XBRL tags."""
    statements = [*map(table.settings.statements.of, hints.path), *(each.statement for each in notices_of(table))]
    measures = [each for statement in statements if statement for each in statement.measures]
    is_stated = any((each.scale and scale_is_enough) or each.is_money for each in measures)
    return is_stated or bool(table.surroundings and table.surroundings.tags)


def document_notice(table: TableEvidence) -> Notice | None:
    """What the document states for all its amounts, if all its statements agree."""
    page = table.surroundings and table.surroundings.page
    found = [_stated(text, Strength.EXPLICIT, table) for text in (page.statements if page else ())]
    statements = [each for each in found if each and each.is_of_amounts and (each.is_whole or each.is_general)]
    scaled = [each for each in statements if each.measures[0].scale]
    if not statements or any(each.measures[0].scale != scaled[0].measures[0].scale for each in scaled):
        return None
    return Notice((scaled or statements)[0], Origin.DOCUMENT)


def _in_corner(table: TableEvidence) -> Iterator[Statement]:
    """The header of the row labels speaks for the table, unless its measure is that of the labels themselves."""
    number = next((number for number, hint in enumerate(table.hints) if hint.role == "stub"), 0)
    for step in reversed(table.hints[number].path):
        if statement := _stated(f"({step})" if THOUSANDS.fullmatch(step) else step, Strength.SET_OFF, table):
            is_for_values = statement.is_of_amounts or statement.measures[0].is_percent
            is_own = _are_quantities(table.columns[number])
            if (is_for_values and not is_own) or (statement.is_whole and (statement.is_labelled or not is_own)):
                yield statement
    if number + 1 < len(table.hints) and "1" in table.columns[number][:1]:
        # The labels follow a column of line numbers.
        statement = _stated(table.hints[number + 1].header, Strength.EXPLICIT, table)
        if statement and statement.is_general and not _are_quantities(table.columns[number + 1]):
            yield statement
    # A notice in the first row of the body has been taken for the label of a section.
    first = table.columns[0][0] if table.hints[0].role == "group" and table.columns[0] else ""
    if first.startswith("(") and (statement := _stated(first, Strength.EXPLICIT, table)) and statement.is_whole:
        yield statement


def _are_quantities(texts: Sequence[str]) -> bool:
    sample = [text for text in texts[:_SAMPLE] if text]
    return 2 * sum(not any(map(str.isalpha, text)) and not is_year(text[:4]) for text in sample) > len(sample)


def _in_top_row(table: TableEvidence) -> Iterator[Statement]:
    """The row over the headers is often empty but for a notice in its last cell: `(単位：千円)`."""
    of, hints = table.settings.statements.of, table.hints
    tops = {
        hint.path[0]: _LEADING_NOTICE.match(hint.path[0])
        for hint in hints
        if hint.path and hint.path[0].startswith(_NOTICE_STARTS)
    }
    notices = {top: leading[0] for top, leading in tops.items() if leading}
    if len(last := hints[-1].path) > 1 and (statement := of(last[0])) and statement.is_general:
        notices.setdefault(last[0], last[0])  # `Amounts in thousands`
    for top, notice in notices.items():
        if (statement := of(notice)) and statement.is_whole:
            is_over_last_name = last[:1] == (top,) and (notice != top or len(last) > 1)
            others = [step for hint in hints if hint.path[:1] != (top,) for step in hint.path]
            if (statement.is_labelled or is_over_last_name) and not any(
                each and each.is_of_amounts for each in map(of, others)
            ):
                yield statement


def _in_title(table: TableEvidence) -> Statement | None:
    title = table.hints[0].caption
    if len(title) <= _LONGEST_TITLE:
        return _stated(title, Strength.LOOSE, table)
    return _stated(title, Strength.SET_OFF, table) or _stated(title[-LONGEST_TEXT:], Strength.SET_OFF, table)


def _above(table: TableEvidence, *, is_in_title: bool) -> Iterator[Statement | None]:
    """Unless a measure `is_in_title`, the lines of the title are read one by one too."""
    for number, line in enumerate(table.surroundings.above[:_NEAREST_LINES] if table.surroundings else ()):
        if line == table.hints[0].caption or (is_in_title and line in table.hints[0].caption):
            continue
        if not number and line.islower() and line.isalpha() and table.settings.statements.has_telling_word(line):
            yield table.settings.statements.of(f"({line})")
        elif len(line) <= _LONGEST_TITLE and not line.endswith((".", ":", "。")):
            yield _stated(line, Strength.SET_OFF if number < _LINES_OF_A_TITLE else Strength.EXPLICIT, table)
        else:
            yield _in_paragraph(line, table)


def _in_paragraph(paragraph: str, table: TableEvidence) -> Statement | None:
    """The statement of the sentence that introduces the table, or that says nothing else."""
    lead_in = table.settings.headers.pattern("lead_ins", "statements")
    for number, sentence in enumerate(reversed(_sentences(paragraph[-2 * LONGEST_TEXT :], table))):
        introduces = (not number and sentence.endswith(":")) or lead_in.search(sentence.lower())
        statement = _stated(sentence[-LONGEST_TEXT:], Strength.EXPLICIT, table) if introduces else None
        if statement := statement or _by_itself(sentence, table):
            return statement
    return None


def _sentences(text: str, table: TableEvidence) -> list[str]:
    """The stop of `incl. VAT` ends none."""
    text = table.settings.headers.without_tax(text) if "cl. " in text or "kl. " in text or "gl. " in text else text
    return text.split("。") if "。" in text else _SENTENCE_END.split(text)


def _by_itself(sentence: str, table: TableEvidence) -> Statement | None:
    """The statement of a sentence that says nothing else, or is short and about amounts or the table's columns."""
    statements = table.settings.statements
    if statements.starts_as_notice(sentence):
        statement = _stated(sentence[-LONGEST_TEXT:], Strength.EXPLICIT, table)
        if statement and (statement.is_whole or all(each.for_money or each.for_shares for each in statement.measures)):
            return statement
        # A remark may follow: "Prices in euros, before taxes."
        if statement and statement.is_general and len(statement.measures) == 1 and statement.measures[0].is_money:
            return statement
    if len(sentence) > _LONGEST_REMARK or has_digit(sentence):
        return None
    is_key = _KEY.fullmatch(sentence)
    statement = _stated(sentence, Strength.SET_OFF, table) if is_key or statements.has_telling_word(sentence) else None
    measures = statement.measures if statement else ()
    is_meant = any(
        (each.is_money and each.scale and each.scale.factor) or (is_key and _has_subject(each, table))
        for each in measures
    )
    return statement if is_meant else None


def _has_subject(measure: StatedMeasure, table: TableEvidence) -> bool:
    """Whether it is said of a column or a kind of quantity: "Weights are in kg", but not "Set up in minutes"."""
    says, subject = table.settings.headers.says, word_forms(words(measure.subject))
    topic = "ratios" if measure.is_percent else "amounts" if measure.is_money else "dimensions"
    names = [words(hint.path[-1]) for hint in table.hints if hint.path and hint.role == "value"]
    return any(says(topic, word) for word in subject) or any(name and subject.issuperset(name) for name in names)


def _below(table: TableEvidence) -> Iterator[Statement]:
    lines = [note.text for note in table.notes[:_NEAREST_LINES] if not note.mark]
    lines += table.surroundings.below[:_NEAREST_LINES] if table.surroundings else ()
    for line in dict.fromkeys(lines):
        for sentence in _sentences(line[:LONGEST_TEXT], table):
            if statement := _by_itself(sentence, table):
                yield statement


def _of_earlier_parts(table: TableEvidence) -> list[Notice]:
    around = table.surroundings
    top_rows = around.earlier_parts() if around and around.earlier_parts else ()
    statements = [_stated(row, Strength.EXPLICIT, table) for row in top_rows]
    return [Notice(each, Origin.EARLIER_PART) for each in statements if each and each.is_whole][:1]


def twin_notice(table: TableEvidence) -> Notice | None:
    """What is stated over the same table for another year, or over the first of "the following tables"."""
    around = table.surroundings
    for line in around.earlier_lines() if around and around.earlier_lines else ():
        statement = _in_paragraph(line, table) if line.endswith((".", ":")) else _stated(line, Strength.EXPLICIT, table)
        if statement:
            return Notice(statement, Origin.EARLIER_PART) if statement.has_scale else None
    return None


def _stated(text: str, least: Strength, table: TableEvidence) -> Statement | None:
    """A text's statement without its less certain measures. A `%` stays, as it shows what the others are not for."""
    statement = table.settings.statements.of(text)
    if not statement or not any(each.strength >= least for each in statement.measures):
        return None
    sure = [each for each in statement.measures if each.strength >= least or each.is_percent]
    return statement if len(sure) == len(statement.measures) else replace(statement, measures=sure)
