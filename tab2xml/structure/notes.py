"""A table's caption and notes."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace

from tab2xml.model.areas import Areas, Line
from tab2xml.model.grid import NO_CELL, TableSource
from tab2xml.model.table import Note
from tab2xml.text.note_marks import NOTE_MARK

_SYMBOL_CHARACTERS = "*†‡"
_SYMBOLS = re.compile(f"[{_SYMBOL_CHARACTERS}]+")


def caption_of(titles: Sequence[Line], written: TableSource) -> tuple[str, tuple[str, ...]]:
    texts, marks = [written.caption], written.caption_marks
    for line in titles:
        texts += line.values()
        for anchor in line:
            marks += written.marks.get(anchor, ())
    return " ".join(filter(None, texts)), marks


def without_typed_marks(areas: Areas) -> Areas:
    """Move a typed `*` or `†` from the end of a cell to its marks, where one of the table's notes starts with it."""
    grid = areas.grid
    marks = {found[0] for line in areas.notes if (found := _SYMBOLS.match(next(iter(line.values()))))}
    if not marks:
        return areas
    texts, found_marks = list(grid.texts), dict(grid.written.marks)
    for slot, (text, anchor) in enumerate(zip(grid.texts, grid.anchors)):
        bare = text.rstrip(_SYMBOL_CHARACTERS)
        if bare and text[len(bare) :] in marks and anchor != NO_CELL:
            texts[slot] = bare.rstrip()
            found_marks[anchor] = (*grid.written.marks.get(anchor, ()), text[len(bare) :])
    return replace(areas, grid=replace(grid, texts=texts, written=replace(grid.written, marks=found_marks)))


def notes_of(lines: Iterable[Line], written: TableSource) -> tuple[Note, ...]:
    """The table's own note rows, then the notes elsewhere on the page that its marks point to."""
    notes = [_note(line, written) for line in lines]
    if not written.outside_notes:
        return tuple(notes)
    own_marks = {note.mark for note in notes}
    outside = [Note(text, mark) for mark, text in written.outside_notes.items() if mark not in own_marks]
    outside.sort(key=lambda note: (len(note.mark or ""), note.mark))
    return (*notes, *outside)


def _note(line: Line, written: TableSource) -> Note:
    text = " ".join([*line.values(), *(f"[{mark}]" for anchor in line for mark in written.marks.get(anchor, ()))])
    if found := NOTE_MARK.match(text):
        return Note(text[found.end() :], unicodedata.normalize("NFKC", found[found.lastindex or 0]))
    mark = written.leading_marks.get(next(iter(line), -1))
    if mark and text.startswith(mark) and text != mark:
        return Note(text.removeprefix(mark).lstrip(), mark)
    return Note(text)
