"""The mark that a note starts with."""

import unicodedata

from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import Note

NOTE_MARK = lazy_pattern(
    r"([*†‡§¶]+|[⁰¹²³⁴⁵⁶⁷⁸⁹]+) ?(?=\S)|[(\[](\d{1,2}|[a-zA-Z]|\*+\d?)[)\]] ?(?=\S)|(\d{1,2}|[a-z])\) (?=\S)"
)


def marked_note(text: str, raised_mark: str | None) -> Note:
    """A note with its mark taken off. `raised_mark` is the superscript that the text starts with, if any."""
    if found := NOTE_MARK.match(text):
        return Note(text[found.end() :], unicodedata.normalize("NFKC", found[found.lastindex or 0]))
    if raised_mark and text.startswith(raised_mark) and text != raised_mark:
        return Note(text.removeprefix(raised_mark).lstrip(), raised_mark)
    return Note(text)
