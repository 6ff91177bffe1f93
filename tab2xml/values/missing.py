"""Marks that stand for an absent value. They mean that only in a typed column."""

from tab2xml.settings import Rules
from tab2xml.text.missing_marks import missing_marks
from tab2xml.values.measures.vocabulary import MeasureWords


class MissingMarks:
    def __init__(self, rules: Rules) -> None:
        self._marks = rules.built(missing_marks)
        self._vocabulary = rules.built(MeasureWords)

    def __contains__(self, text: str) -> bool:
        """Financial statements keep the sign beside the dash: `$ —`, `—%`."""
        if text and self._vocabulary.is_currency(text[0]):
            text = text[1:].lstrip() or text
        elif text.endswith("%"):
            text = text[:-1].rstrip() or text
        return not text or text.casefold() in self._marks
