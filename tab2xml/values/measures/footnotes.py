"""A footnote such as `* in thousands` states a measure for whatever carries its mark."""

from collections.abc import Mapping

from tab2xml.model.table import Note
from tab2xml.model.untyped import RawColumn, UntypedTable
from tab2xml.text.numbers import has_digit
from tab2xml.values.measures.placement import Strength
from tab2xml.values.measures.stated import Statement
from tab2xml.values.measures.statements import Statements

_LONGEST_REMARK = 50


def stating_footnotes(table: UntypedTable, statements: Statements) -> dict[str, Statement]:
    """By mark, the notes that say nothing but a measure, or little more than a scale."""
    found = {}
    for text, mark in table.notes:
        is_short = len(text) <= _LONGEST_REMARK and " in " in text and not has_digit(text)
        statement = (
            statements.of(text.rstrip(".")) if mark and (is_short or statements.starts_as_notice(text)) else None
        )
        if (
            mark
            and statement
            and (statement.is_whole or (is_short and statement.has_scale))
            and statement.measures[0].strength >= Strength.SET_OFF
        ):
            found[mark] = statement
    return found


def marked_texts(column: RawColumn, footnotes: Mapping[str, Statement], table: UntypedTable) -> dict[str, Statement]:
    """What the footnotes state for a column's headers and cells, by their texts."""
    marks = table.written.marks
    cells = [(text, (anchor,)) for text, anchor in zip(column.texts, column.anchors)]
    return {
        text: footnotes[mark]
        for text, anchors in (*column.steps, *cells)
        for mark in (_bracketed_ending(text), *(mark for anchor in anchors for mark in marks.get(anchor, ())))
        if mark in footnotes
    }


def _bracketed_ending(text: str) -> str:
    """`Revenue (1)` keeps its mark in its text."""
    return text.rpartition("(")[2][:-1] if text.endswith(")") else ""


def table_notes(footnotes: Mapping[str, Statement], table: UntypedTable) -> list[Note]:
    """The notes, without the marks that only the title carries, or nothing. Those speak for the whole table."""
    in_cells = {mark for marks in table.written.marks.values() for mark in marks}
    texts = "\n".join(text for column in table.columns for text in (*column.path, *column.texts))
    general = {mark for mark in footnotes.keys() - in_cells if mark in table.caption_marks or mark not in texts}
    return [Note(note.text) if note.mark in general else note for note in table.notes]
