"""Which of the lines under a table are its notes."""

from collections.abc import Iterable, Iterator

from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import Note
from tab2xml.page.content.surroundings.lines import HEADINGS, Line, names_of
from tab2xml.page.content.surroundings.settings import SurroundingsSettings
from tab2xml.text.note_marks import NOTE_MARK, marked_note

_BARE_MARK = lazy_pattern(r"[(\[]?(\d{1,2}|[a-zA-Z]|[*†‡§¶]{1,3})[)\].]?")
_NUMBERED = lazy_pattern(r"(\d{1,2})(?:[.．、]\s*|\s+)(?=\D)")
_SYMBOL = lazy_pattern(r"\(?[*†‡§¶]+\d?\)? ?\w|※(?!\s?\d)")
# "Note 6. Pensions" or "6. Debtors" starts a chapter of a company's accounts.
_NUMBERED_TITLE = lazy_pattern(r"\w+ \d+ ?[.:–—-][^.。]*|\d+\.? ?[A-Z][^.]{,60}")
_MOST_HOLDERS = 4


def notes_under(lines: Iterable[Line], settings: SurroundingsSettings) -> Iterator[tuple[Note | None, bool]]:
    """For each line, until one is no note: the note that it ends, and whether it is one even if no cell refers to it.

    "(2) Exports" may as well be the title of what follows, so a number or a letter alone does not make a note.
    """
    mark = None
    is_listed = False
    for line in lines:
        text = line.text
        if mark is None and (bare := _BARE_MARK.fullmatch(text)):
            mark = bare[1]
            yield None, False
            continue
        if mark is None and (rest := settings.words.after_note_word(text)) is not None:
            is_listed = True
            if not rest:  # "Notes" over a list of them.
                yield None, False
                continue
        is_sure = is_surely_note(line, settings)
        if mark is not None:
            note = Note(text, mark)
        elif line.leading_mark or NOTE_MARK.match(text):
            note = marked_note(text, line.leading_mark)
            is_sure = is_sure or is_listed
        elif is_listed and (number := _NUMBERED.match(text)) and text.endswith((".", "。")):
            note, is_sure = Note(text[number.end() :], str(int(number[1]))), True
        elif is_sure:
            note = Note(text)
        else:
            return
        yield note, is_sure
        mark = None


def is_surely_note(line: Line, settings: SurroundingsSettings) -> bool:
    """Whether a line is a note by a raised mark, a symbol, a first word such as "Source:", or its class."""
    text = line.text
    if line.leading_mark or _SYMBOL.match(text):
        return True
    around = line.around
    if _NUMBERED_TITLE.fullmatch(text) or any(element.tag in HEADINGS for element in around):
        return False
    names = " ".join(map(names_of, around[:_MOST_HOLDERS]))
    return bool(settings.words.after_note_word(text) or settings.note_class.search(names))
