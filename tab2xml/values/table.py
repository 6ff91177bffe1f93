"""Types a whole table: each column's values, and the unit and scale of each value."""

from tab2xml.model.untyped import UntypedTable
from tab2xml.settings import Rules
from tab2xml.values.column import type_columns
from tab2xml.values.evidence import Hints, Typed
from tab2xml.values.measures.footnotes import marked_texts, stating_footnotes, table_notes
from tab2xml.values.measures.statements import Statements
from tab2xml.values.measures.tags import with_tagged_measures
from tab2xml.values.measures.vocabulary import MeasureWords


def type_table(table: UntypedTable, locale: str | None, rules: Rules) -> list[Typed]:
    columns, around = table.columns, table.surroundings
    language, stacked = around.context.language, table.written.stacked
    hints = [Hints(column.path, table.caption, language, locale, stacked, column.role) for column in columns]
    notes = table.notes
    if notes and (footnotes := stating_footnotes(table, rules.built(Statements))):
        notes = table_notes(footnotes, table)
        for hint, column in zip(hints, columns):
            hint.footnotes = marked_texts(column, footnotes, table)
    typed = type_columns([column.texts for column in columns], hints, rules, around, notes)
    return with_tagged_measures(typed, columns, around.tags, rules.built(MeasureWords)) if around.tags else typed
