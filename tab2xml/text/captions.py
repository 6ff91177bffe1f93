"""What the words of a line beside a table say of its job: a title, a unit or a note."""

import re

from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import Rules
from tab2xml.text.numbers import has_digit
from tab2xml.text.words import either

# Its pattern is slow to compile, so other scripts are spared it.
_FIRST_WIDE = "\u2e80"
_WIDE = lazy_pattern(f"[{_FIRST_WIDE}-\ud7a3\uff00-\uff60]")
_BRACKETED = lazy_pattern(r"(?:[(（\[［〔<][^()（）\[\]［］]*(?:[(（][^()（）]*[)）][^()（）]*)*[)）\]］〕>]\s*)+")
_NUMBER = r"\s?(?:[A-Z]{0,2}[-.]?\d|[IVX]+\b|[A-Z]\b|[一二三四五六七八九十])"
# "Table 2 shows the results" is a sentence about the table.
_NO_VERB = r"(?![\w.-]*\s+(?:\([a-z]\)\s+)?(?-i:[a-z]))"


def reading_length(text: str) -> int:
    """The length of a text in Latin letters. A Chinese, Japanese or Korean character says as much as two."""
    return len(text) if text.isascii() or max(text) < _FIRST_WIDE else len(text) + len(_WIDE.findall(text))


class CaptionWords:
    """Get it with `rules.built(CaptionWords)`."""

    def __init__(self, rules: Rules) -> None:
        section = rules.section("surroundings")
        notes = _longest_first(rules.section("segment")["note_words"])
        self._note = lazy_pattern(rf"[(（]?(?:{notes})(?:\(s\))? ?\d? ?(?:[:：.)）—–-]|$)", re.IGNORECASE)
        self._table = lazy_pattern(
            rf"[<\[【]?(?:{_longest_first(section['table_words'])}){_NUMBER}{_NO_VERB}", re.IGNORECASE
        )
        self._figure = lazy_pattern(rf"[<\[【]?(?:{_longest_first(section['figure_words'])}){_NUMBER}", re.IGNORECASE)
        self._qualifier = rules.pattern("|".join(section["qualifiers"]) or "(?!)", re.IGNORECASE)

    def after_note_word(self, text: str) -> str | None:
        """What follows the word that a note starts with, as "census" in "Source: census". None without such a word."""
        found = self._note.match(text)
        return text[found.end() :].strip() if found else None

    def numbers_table(self, text: str) -> bool:
        """As "Table 3. Yields" does."""
        return bool(self._table.match(text))

    def names_figure(self, text: str) -> bool:
        return bool(self._figure.match(text))

    def starts_as_qualifier(self, text: str) -> bool:
        """As "Amounts in £" and "As of 1 May" do."""
        return bool(self._qualifier.match(text))

    def is_qualifier(self, text: str) -> bool:
        """Whether the text says how to read a table and not what it is: "(unaudited)", "Amounts in £", a date."""
        if _BRACKETED.fullmatch(text):
            return not self.numbers_table(text)
        digits = sum(map(str.isdigit, text)) if has_digit(text) else 0
        return bool(self._qualifier.match(text) or (digits and digits > sum(map(str.isalpha, text))))


def _longest_first(words: list[str]) -> str:
    return either(sorted(words, key=len, reverse=True))
