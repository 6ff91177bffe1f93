"""Which of the lines over a table are its title, and which is the heading of its section."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise, takewhile
from typing import NamedTuple

from turbohtml import Element

from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.content.surroundings.lines import HEADINGS, Line, has_controls, holders, names_of
from tab2xml.page.content.surroundings.notes import is_surely_note
from tab2xml.page.content.surroundings.settings import SurroundingsSettings
from tab2xml.page.css.cascade import Cascade
from tab2xml.text.captions import reading_length

_CAPTION_TAGS = ("figcaption", "caption")
_STRESSING_TAGS = frozenset({"b", "big", "center", "dt", "legend", "strong", "summary", "th", "u"})
_FURNITURE_TAGS = frozenset({"aside", "footer", "label"})
_STRESSING_STYLE = lazy_pattern(
    r"font(?:-weight)?\s*:[^;]*(?:bold|\b[6-9]00\b)|text-align\s*:\s*center|underline", re.I
)
_FULL_STOPS = tuple(".。!?！？")
_SENTENCE_ENDS = (*_FULL_STOPS, ":", "：", ";")
_PERIOD = lazy_pattern(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_LABELLED_VALUE = lazy_pattern(r"[^:：]{1,30}[:：]\s*[\d$€£¥]")
_ENUMERATED = lazy_pattern(r"[(（]?(?:\d{1,2}|[IVX]{1,4}|[Ⅰ-Ⅻ①-⑳一二三四五六七八九十])(?:[.)）．、]|(?=【))\s*[^\d\s]")


class LineRole(Enum):
    HEADING = auto()
    """It is in `<h1>` to `<h6>`."""
    STRESSED = auto()
    """A short line that its formatting, its class or its number sets apart."""
    PLAIN = auto()
    """A short line like any other."""
    QUALIFIER = auto()
    """It says how to read the table and not what it is: "(in millions)"."""
    SENTENCE = auto()
    FURNITURE = auto()
    """Links, form controls, and what else belongs to the site and not to its text."""


_STACKED_ROLES = (LineRole.STRESSED, LineRole.QUALIFIER)
_TITLE_ROLES = (*_STACKED_ROLES, LineRole.PLAIN)


class Title(NamedTuple):
    lines: Sequence[Line] = ()
    """In reading order."""
    is_stressed: bool = False
    stacked: Sequence[Line] = ()
    """The stressed lines over the title, such as the name of the chapter or of the company."""


def role_of(line: Line, cascade: Cascade, settings: SurroundingsSettings) -> LineRole:
    role = _role_by_markup(line, settings)
    if role in (LineRole.SENTENCE, LineRole.FURNITURE) or not cascade.has_sheets:
        return role
    around = list(holders(line.nodes[0], line))
    if any(map(cascade.is_hidden, around)):
        return LineRole.FURNITURE
    is_bold = role is LineRole.PLAIN and len(line.nodes) == 1 and any(map(cascade.is_bold, around))
    return LineRole.STRESSED if is_bold else role


def _role_by_markup(line: Line, settings: SurroundingsSettings) -> LineRole:
    text, words = line.text, settings.words
    around = list(holders(line.nodes[0], line))
    length = reading_length(text)
    if length > settings.longest_caption or line.is_on_other_page:
        return LineRole.SENTENCE
    if is_furniture(text, around, settings) or has_controls(line) or not any(map(str.isalpha, text)):
        return LineRole.FURNITURE
    if any(element.tag in HEADINGS for element in around):
        return LineRole.HEADING if length <= settings.longest_title else LineRole.SENTENCE
    if words.is_qualifier(text):
        return LineRole.QUALIFIER
    if is_surely_note(line, settings) or words.names_figure(text):
        return LineRole.SENTENCE
    # A class speaks of the line only where its element holds little else.
    own = list(takewhile(lambda element: _holds_little_else(element, text, settings), around))
    names = " ".join(map(names_of, own))
    if settings.caption_class.search(names) or any(element.tag in _CAPTION_TAGS for element in own):
        is_under_picture = any(element.tag == "figure" or element.find("img") for element in own)
        return LineRole.SENTENCE if is_under_picture and not words.numbers_table(text) else LineRole.STRESSED
    if words.numbers_table(text):
        return LineRole.STRESSED
    if length > settings.longest_title or (length >= settings.shortest_sentence and text.endswith(_SENTENCE_ENDS)):
        return LineRole.SENTENCE
    if _LABELLED_VALUE.match(text):
        return LineRole.SENTENCE
    if settings.title_class.search(names):
        return LineRole.STRESSED
    if _is_mostly_links(line):
        return LineRole.FURNITURE
    if all(any(map(_stresses, holders(node, line))) for node in line.nodes) or _ENUMERATED.match(text):
        return LineRole.STRESSED
    is_item = any(element.tag in ("li", "dd", "pre") for element in around)
    return LineRole.SENTENCE if is_item or text.endswith(_FULL_STOPS) or not _starts_title(text) else LineRole.PLAIN


def is_furniture(text: str, around: Sequence[Element], settings: SurroundingsSettings) -> bool:
    """`around` are the elements that hold the text and not the table."""
    return (
        text.casefold().strip(" :.-–—") in settings.furniture
        or text.endswith(("…", "..."))
        or any(element.tag in _FURNITURE_TAGS for element in around)
        or bool(settings.furniture_class.search(" ".join(map(names_of, around))))
    )


def _starts_title(text: str) -> bool:
    return (text[0].isalnum() and not text[0].islower()) or text[0] in '【「《<[“"■□◆◇●○▶▷'


def _holds_little_else(element: Element, text: str, settings: SurroundingsSettings) -> bool:
    room = len(text) + settings.longest_byline
    for piece in element.stripped_strings:
        room -= len(piece)
        if room < 0:
            return False
    return True


def _is_mostly_links(line: Line) -> bool:
    """Or it starts with a link and goes on with an arrow, as a trail of pages does."""
    links = [node for node in line.nodes if any(each.matches("a[href]") for each in holders(node, line))]
    is_trail = bool(links) and links[0] == line.nodes[0] and any(arrow in line.text for arrow in ">»›|/")
    return is_trail or 2 * sum(len(node.text.strip()) for node in links) > len(line.text)


def _stresses(element: Element) -> bool:
    return (
        element.tag in _STRESSING_TAGS
        or element.matches('[align=center i], font:is([size^="+"], [size="4"], [size="5"], [size="6"])')
        or bool(_STRESSING_STYLE.search(element.attr("style") or ""))
    )


def title_over(lines: Sequence[Line], roles: Sequence[LineRole], settings: SurroundingsSettings) -> Title:
    """The title among the lines over a table, which come nearest first.

    A stressed title may be some lines long, and may stand over a toolbar or over the sentence that leads into the
    table. A plain line is a title only right above it.
    """
    passed_sentence = False
    for place, (line, role) in enumerate(zip(lines[: settings.most_title_lines], roles)):
        if role is LineRole.STRESSED:
            is_unbroken = all(each in _TITLE_ROLES for each in roles[:place])
            stack = lines[place : place + len(list(takewhile(_STACKED_ROLES.__contains__, roles[place:])))]
            length = _title_length(stack, settings)
            return Title(lines[0 if is_unbroken else place : place + length][::-1], True, stack[length:][1::-1])
        if role is LineRole.SENTENCE and not passed_sentence and reading_length(line.text) <= settings.longest_lead_in:
            passed_sentence = True
        elif role in (LineRole.SENTENCE, LineRole.HEADING):
            break
    qualifiers = len(list(takewhile(lambda role: role is LineRole.QUALIFIER, roles)))
    return Title(lines[qualifiers::-1]) if LineRole.PLAIN in roles[qualifiers : qualifiers + 1] else Title()


def stressed_over_text(lines: Sequence[Line], roles: Sequence[LineRole]) -> Line | None:
    """A stressed line with only running text between it and the table heads the table's section."""
    for line, role in zip(lines, roles):
        if role not in (LineRole.SENTENCE, LineRole.QUALIFIER):
            return line if role is LineRole.STRESSED else None
    return None


def _title_length(stack: Sequence[Line], settings: SurroundingsSettings) -> int:
    """How many of some stressed lines, nearest first, are one title: "Table 2", "Balance sheet", "at 31 May 2024"."""
    words = settings.words
    for count, (line, over) in enumerate(pairwise(stack[: settings.most_title_lines]), 1):
        if words.numbers_table(line.text) or _ENUMERATED.match(line.text):
            return count
        is_subtitle = words.is_qualifier(line.text) or _PERIOD.search(line.text) or line.text[0].islower()
        if not (is_subtitle or words.numbers_table(over.text) or line.block == over.block):
            return count
    return min(len(stack), settings.most_title_lines)
