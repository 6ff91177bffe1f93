"""Types a whole table: each column's values, and the unit and scale of each value."""

from tab2xml.model.untyped import UntypedTable
from tab2xml.settings import Rules
from tab2xml.values.column import type_columns
from tab2xml.values.evidence import Hints, Typed
from tab2xml.values.measures.tags import with_tagged_measures
from tab2xml.values.measures.vocabulary import MeasureWords


def type_table(table: UntypedTable, locale: str | None, rules: Rules) -> list[Typed]:
    columns, around = table.columns, table.surroundings
    language, stacked = around.context.language, table.written.stacked
    hints = [Hints(column.path, table.caption, language, locale, stacked, column.role) for column in columns]
    typed = type_columns([column.texts for column in columns], hints, rules, around, table.notes)
    return with_tagged_measures(typed, columns, around.tags, rules.built(MeasureWords)) if around.tags else typed
