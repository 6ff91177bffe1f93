"""A table's caption and notes, from inside it and from around it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from tab2xml.model.areas import Areas, Line
from tab2xml.model.grid import NO_CELL, TableSource
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.surroundings import Surroundings
from tab2xml.model.table import Context, Note
from tab2xml.text.captions import CaptionWords
from tab2xml.text.note_marks import marked_note

_TYPED_MARK = lazy_pattern(r"(?<=[^*†‡ (]) ?(?:([*†‡]+)|\((\*+\d?)\))$")


class Caption(NamedTuple):
    text: str
    marks: tuple[str, ...]
    context: Context
    is_outside: bool


def caption_of(titles: Sequence[Line], written: TableSource, around: Surroundings, words: CaptionWords) -> Caption:
    """The table's own title. If it has none, or one that only qualifies, the title right above it comes first."""
    texts, marks = [written.caption] if written.caption else [], written.caption_marks
    for line in titles:
        texts += line.values()
        for anchor in line:
            marks += written.marks.get(anchor, ())
    context = around.context
    if is_outside := bool(around.title) and all(map(words.is_qualifier, texts)):
        texts, marks = [around.title, *texts], around.title_marks + marks
    elif around.title_is_heading and around.title != " ".join(texts):
        context = replace(context, heading=around.title)
    return Caption(" ".join(texts), marks, context, is_outside)


def without_typed_marks(areas: Areas, around: Surroundings) -> Areas:
    """Move a typed `*` or `†` from the end of a cell to its marks, where one of the table's notes starts with it."""
    if not areas.notes and not around.notes:
        return areas
    grid = areas.grid
    notes = [*(_note(line, grid.written) for line in areas.notes), *around.notes]
    marks = {note.mark for note in notes if note.mark and note.mark[0] in "*†‡"}
    if not marks:
        return areas
    texts, found_marks = list(grid.texts), dict(grid.written.marks)
    for slot, (text, anchor) in enumerate(zip(grid.texts, grid.anchors)):
        found = text.endswith(("*", "†", "‡", ")")) and anchor != NO_CELL and _TYPED_MARK.search(text)
        if found and (mark := found[1] or found[2]) in marks:
            texts[slot] = text[: found.start()]
            found_marks[anchor] = (*grid.written.marks.get(anchor, ()), mark)
    return replace(areas, grid=replace(grid, texts=texts, written=replace(grid.written, marks=found_marks)))


def notes_of(lines: Iterable[Line], areas: Areas, caption: Caption, around: Surroundings) -> tuple[Note, ...]:
    """The table's own note rows, the notes right below it, and those elsewhere that its marks link to."""
    written = areas.grid.written
    notes = [_note(line, written) for line in lines]
    if around.numbered_lines:
        marks = set(caption.marks).union(*written.marks.values())
        text = "\n".join([caption.text, *set(areas.grid.texts)])
        notes += [note for note in around.numbered_lines if note.mark in marks or _is_typed_in(text, note.mark or "")]
    notes += around.notes
    if written.outside_notes:
        own_marks = {note.mark for note in notes}
        linked = [Note(text, mark) for mark, text in written.outside_notes.items() if mark not in own_marks]
        notes += sorted(linked, key=lambda note: (len(note.mark or ""), note.mark))
    return tuple(notes)


def _is_typed_in(text: str, mark: str) -> bool:
    """As in "Sales (1)". A cell that is nothing but "(1)" holds an amount."""
    return bool(re.search(rf"[^\s$€£] ?[(\[]{re.escape(mark)}[)\]]", text))


def _note(line: Line, written: TableSource) -> Note:
    text = " ".join([*line.values(), *(f"[{mark}]" for anchor in line for mark in written.marks.get(anchor, ()))])
    return marked_note(text, written.leading_marks.get(next(iter(line), -1)))
