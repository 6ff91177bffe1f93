"""What the page says around a table: its title and heading, the lines beside it, and its notes."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, islice, tee
from urllib.parse import urljoin

import turbohtml
from turbohtml import Element

from tab2xml.model.document import Document
from tab2xml.model.errors import LimitError
from tab2xml.model.surroundings import Surroundings
from tab2xml.model.table import Context
from tab2xml.page.content.inline_xbrl import InlineXbrl
from tab2xml.page.content.page_text import PageText
from tab2xml.page.content.surroundings.continued import lines_over_twins, top_rows_of_earlier_parts
from tab2xml.page.content.surroundings.headings import Headings, is_subheading
from tab2xml.page.content.surroundings.lines import Line, LineWalk
from tab2xml.page.content.surroundings.linked_notes import LinkedNotes
from tab2xml.page.content.surroundings.notes import is_surely_note, notes_under
from tab2xml.page.content.surroundings.settings import SurroundingsSettings
from tab2xml.page.content.surroundings.tabs import Tabs
from tab2xml.page.content.surroundings.titles import (
    LineRole,
    Title,
    role_of,
    stressed_over_text,
    title_over,
)
from tab2xml.page.content.text import plain
from tab2xml.page.css.cascade import Cascade
from tab2xml.settings import Rules
from tab2xml.text.note_marks import NOTE_MARK

_LONG_ADDRESS, _MOST_REPEATED = 200, 200_000_000


class SurroundingsReader:
    def __init__(self, dom: turbohtml.Document, document: Document, rules: Rules, cascade: Cascade) -> None:
        self._cascade = cascade
        self._source, self._settings = document.source, rules.built(SurroundingsSettings)
        title = dom.find("title") and dom.select_one("head > title")
        self.title = plain(title.text) if title else ""
        self._url = self._base_url = document.url or _address(dom, "link", "[rel=canonical][href^=http]")
        if base := _address(dom, "base", "[href]"):
            with suppress(ValueError):
                self._base_url = urljoin(self._url or "", base)
        if (length := max(len(self._url or ""), len(self._base_url or ""))) > _LONG_ADDRESS:
            _check_repeats(length, dom)
        self._headings, self._linked_notes = Headings(dom, self._settings), LinkedNotes(dom)
        self._page, self._xbrl = PageText(dom, rules), InlineXbrl(dom)
        self._tabs = Tabs(dom)
        self.grids: Collection[Element] = ()

    def of(self, table: Element, *, has_tags: bool) -> Surroundings:
        language = table.closest("[lang]")
        context = Context(self._source, self.title, url=self._url, base_url=self._base_url)
        context.language = language.attr("lang") if language else None
        found = Surroundings(context, page=self._page, tags=self._xbrl.tags_in(table) if has_tags else {})
        if not _stands_alone(table):
            self._read_above(table, found)
            self._read_below(table, found)
        return found

    def notes(self, table: Element, marks: set[str], links: dict[str, str]) -> dict[str, str]:
        """The text of the note that each mark links to."""
        notes = {mark: self._linked_notes.text(table, links[mark]) for mark in marks & links.keys()}
        return {mark: text for mark, text in notes.items() if text}

    def _read_above(self, table: Element, found: Surroundings) -> None:
        settings, context = self._settings, found.context
        walk = LineWalk(table, self.grids, settings, forwards=False)
        lines = _nearest(walk, settings, are_above=True)
        context.before = _joined(lines[::-1])[-settings.context_characters :].lstrip()
        found.earlier_lines = partial(lines_over_twins, table, self.grids, settings)
        if walk.next_table is not None:
            if not lines:
                found.earlier_parts = partial(top_rows_of_earlier_parts, table, walk.next_table)
            lines = self._without_foot(lines, walk)
        roles: list[LineRole] = []
        for line in lines:
            roles.append(role_of(line, self._cascade, settings))
            if roles[-1] is LineRole.HEADING:
                over = lines[len(roles) : len(roles) + 1]
                if not (over and is_subheading(line, over[0], settings)):
                    break
                roles[-1] = LineRole.PLAIN
        del lines[len(roles) :]
        found.above = tuple([line.text for line, role in zip(lines, roles) if role is not LineRole.FURNITURE])
        title = self._figure_caption(table) or title_over(lines, roles, settings)
        titles = title.lines
        if LineRole.HEADING in roles and lines[-1].text.casefold() not in settings.back_matter:
            context.heading, titles = lines[-1].text, [*title.stacked, *titles]
        else:
            self._headings.grids = self.grids
            context.heading = _joined(title.stacked) or self._headings.over(table)
            found.title_is_heading = title.is_stressed
            if not titles and (stressed := stressed_over_text(lines, roles)):
                context.heading = stressed.text
        found.title = _joined(titles) or self._tabs.label(table, lines)
        found.title_marks = tuple([mark for line in titles for mark in line.marks])

    def _without_foot(self, lines: list[Line], walk: LineWalk) -> list[Line]:
        """The lines between two tables, less those that belong to the upper one: its notes, or its unit."""
        settings = self._settings
        for place, line in enumerate(lines):
            if is_surely_note(line, settings) and not any(each.is_heading for each in lines[place + 1 :]):
                return lines[:place]
        is_last_foreign = len(lines) > 1 and settings.words.is_qualifier(lines[-1].text)
        return lines[:-1] if is_last_foreign and not settings.words.is_qualifier(lines[-2].text) else lines

    def _figure_caption(self, table: Element) -> Title | None:
        """A `<figcaption>` is the title of its figure's only table, also where it stands under it."""
        figure = table.closest("figure")
        caption = figure.select_one(":scope > figcaption") if figure else None
        if figure is None or caption is None or len(figure.find_all("table", limit=2)) > 1:
            return None
        text = plain(" ".join(caption.strings))
        is_note = NOTE_MARK.match(text) or self._settings.words.after_note_word(text)
        return Title([Line(text, (), None, [caption], caption)], True) if text and not is_note else None

    def _read_below(self, table: Element, found: Surroundings) -> None:
        settings = self._settings
        walk = LineWalk(table, self.grids, settings, forwards=True)
        lines, again = tee(walk)
        first = _nearest(again, settings, are_above=False)
        if not first:
            return
        found.context.after = _joined(first)[: settings.context_characters].rstrip()
        # A numbered title with no table after it is that of the table over it.
        numbers_table, text = settings.words.numbers_table, first[0].text
        is_alone = walk.next_table is None and len(text) < settings.context_characters
        if is_alone and numbers_table(text) and not (numbers_table(found.title) or first[0].is_heading):
            found.title, found.title_marks, found.title_is_heading = next(lines).text, first[0].marks, False
        below = []
        # A unit between two tables is the lower one's, unless more text stands before that table.
        if settings.words.is_qualifier(first[0].text) and not is_surely_note(first[0], settings):
            if walk.next_table is not None and all(settings.words.is_qualifier(line.text) for line in first):
                return
            below.append(next(lines).text)
        for note, is_sure in notes_under(lines, settings):
            if note is not None:
                (found.notes if is_sure else found.numbered_lines).append(note)
        found.below = tuple(chain(below, (note.text for note in found.notes if not note.mark)))


def _stands_alone(table: Element) -> bool:
    """Whether the page is nothing but the table, as an export or a piece cut from a page is."""
    body = table.parent
    return (
        isinstance(body, Element)
        and body.tag == "body"
        and len(body) <= 3
        and not any(each.text.strip() for each in body if each != table)
    )


def _joined(lines: Sequence[Line]) -> str:
    return " ".join([line.text for line in lines])


def _nearest(lines: Iterable[Line], settings: SurroundingsSettings, *, are_above: bool) -> list[Line]:
    """Enough lines for the context. Above a table they go on to its heading, and below it they end at the next one."""
    taken = []
    characters, wanted = 0, settings.most_characters if are_above else settings.context_characters
    for line in islice(lines, settings.most_lines):
        taken.append(line)
        characters += len(line.text)
        if (not are_above or len(line.text) <= settings.longest_title // 2) and line.is_heading:
            wanted = settings.context_characters if are_above else 0
        if characters >= wanted:
            break
    return taken


def _check_repeats(length: int, dom: turbohtml.Document) -> None:
    """The page's address is written again for each table, and in each relative link."""
    if length * len(dom.select("a[href], table")) > _MOST_REPEATED:
        raise LimitError(f"its links repeat its address or <base> past the limit of {_MOST_REPEATED:,} characters")


def _address(dom: turbohtml.Document, tag: str, conditions: str) -> str | None:
    element = dom.find(tag) and dom.select_one(f"head > {tag}{conditions}")
    return plain(element.attr("href") or "") if element else None
