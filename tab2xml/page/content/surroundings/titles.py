"""Which of the lines over a table are its title, and which is the heading of its section."""

import re
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import pairwise, takewhile
from typing import NamedTuple

from turbohtml import Element

from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.content.surroundings.lines import HEADINGS, Line, has_controls, holders, names_of
from tab2xml.page.content.surroundings.notes import is_surely_note
from tab2xml.page.content.surroundings.settings import SurroundingsSettings
from tab2xml.page.content.text import plain
from tab2xml.page.css.cascade import Cascade
from tab2xml.text.captions import reading_length
from tab2xml.text.numbers import YEAR_IN_ANY_WORD

_HEADINGS = ", ".join(HEADINGS)
_CAPTION_TAGS = ("figcaption", "caption")
_STRESSING_TAGS = frozenset({"b", "big", "center", "dt", "legend", "strong", "summary", "th", "u"})
_FURNITURE_TAGS = frozenset({"aside", "footer"})
_STRESSING_STYLE = lazy_pattern(
    r"font(?:-weight)?\s*:[^;]*(?:bold|\b[6-9]00\b)|text-align\s*:\s*center|underline"
    r"|font-size\s*:\s*(?:(?:1[89]|[2-9]\d)px|(?:1[4-9]|[2-9]\d)pt|1\.[2-9]\d*r?em|x*-?large)",
    re.I,
)
_NUMBER_LENGTH, _MOST_PLAIN_LINES = 15, 3
_FULL_STOPS = tuple(".。")
_SENTENCE_ENDS = (*_FULL_STOPS, *"!?！？:：;")
_UNIT_IN_SIGNS = lazy_pattern(r"[$€£¥₹] ?['’]?000|[(\[（](?:[$€£¥₹%％]|[^\d]{0,3}(?:1[ .,]?)?000[^\d]{0,2})[)\]）]")
_LABELLED_VALUE = lazy_pattern(r"[^:：]{1,30}[:：]\s*[\d$€£¥]")
_BRACKETED_WORDS = lazy_pattern(r"[<\[［〔] ?\w[^>\]］〕]*.")
_NUMBER = r"\d{1,2}|[IVX]{1,4}|[a-hａ-ｈ](?!\.)|[Ⅰ-Ⅻ①-⑳一二三四五六七八九十]"
_ENUMERATED = lazy_pattern(rf"[(（]?(?:{_NUMBER})(?:[.)）．、]|(?=【))\s*(?:[^\d\s]|\d{{4}}年)")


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
    around = line.around
    if any(map(cascade.is_hidden, around)):
        return LineRole.FURNITURE
    is_bold = role is LineRole.PLAIN and len(line.nodes) == 1 and any(map(cascade.is_bold, around))
    return LineRole.STRESSED if is_bold else role


def _role_by_markup(line: Line, settings: SurroundingsSettings) -> LineRole:
    text, words = line.text, settings.words
    length = reading_length(text)
    if length > settings.longest_caption or line.is_on_other_page:
        return LineRole.SENTENCE
    around = line.around
    if is_furniture(text, around, settings):
        return LineRole.FURNITURE
    if not any(map(str.isalpha, text)) and not (YEAR_IN_ANY_WORD.search(text) and (line.is_heading or _is_bold(line))):
        return LineRole.QUALIFIER if _UNIT_IN_SIGNS.fullmatch(text) else LineRole.FURNITURE
    if any(element.tag in HEADINGS or element.attr("role") == "heading" for element in around):
        if len(line.nodes) > 2 and _is_menu(line):
            return LineRole.FURNITURE
        is_running = length > settings.longest_title and (
            text.endswith(_SENTENCE_ENDS) or ". " in text[_NUMBER_LENGTH:]
        )
        return LineRole.SENTENCE if is_running else LineRole.HEADING
    if has_controls(line):
        return LineRole.STRESSED if _is_title_bar(line, around, settings) else LineRole.FURNITURE
    is_sentence = length >= settings.shortest_sentence and text.endswith(_SENTENCE_ENDS)
    is_bracketed_title = length > settings.longest_bracketed_unit and _BRACKETED_WORDS.fullmatch(text)
    if not (is_sentence or is_bracketed_title) and words.is_qualifier(text) and not _ENUMERATED.match(text):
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
    if length > settings.longest_title or is_sentence or _LABELLED_VALUE.match(text):
        return LineRole.SENTENCE
    if own and settings.title_class.search(names) and not own[-1].select_one(_HEADINGS):
        return LineRole.STRESSED
    if _is_mostly_links(line) or settings.pager.search(text):
        return LineRole.FURNITURE
    if is_bracketed_title or _ENUMERATED.match(text) or all(any(map(_stresses, holders(n, line))) for n in line.nodes):
        return LineRole.STRESSED
    is_running = text.endswith(_FULL_STOPS) or _goes_on(text) or any(map(_is_one_of_a_list, around))
    return LineRole.SENTENCE if is_running else LineRole.PLAIN


def _is_menu(line: Line) -> bool:
    """Whether each piece of its text is a link of its own, as tabs are."""
    links = {next((each for each in holders(node, line) if each.tag == "a"), None) for node in line.nodes}
    return None not in links and len(links) == len(line.nodes)


def _is_bold(line: Line) -> bool:
    return all(any(each.tag in ("b", "strong") for each in holders(node, line)) for node in line.nodes)


def _goes_on(text: str) -> bool:
    """Whether it starts in the middle of a sentence, as "iPhone" and "a) Prices" do not."""
    return text[0] in ",.;:()[]|=※（" or (text[0].islower() and not (text[1:2].isupper() or text[1:2] in ").．"))


def _is_title_bar(line: Line, around: Sequence[Element], settings: SurroundingsSettings) -> bool:
    """A title may have buttons beside it, but the words beside a field only label that."""
    has_fields = any(isinstance(node, Element) and node.tag != "button" for node in line.nodes)
    return not has_fields and bool(settings.title_class.search(" ".join(map(names_of, around[:2]))))


def _is_one_of_a_list(element: Element) -> bool:
    """A list of one item is a way to set a bullet before a title."""
    return element.tag in ("li", "dd", "pre") and not element.matches("li:only-child")


def is_furniture(text: str, around: Sequence[Element], settings: SurroundingsSettings) -> bool:
    """`around` are the elements that hold the text and not the table."""
    return (
        text.casefold().strip(" :.-–—") in settings.furniture
        or text.endswith(("…", "..."))
        or any(_holds_furniture(element, settings) for element in around)
    )


def _holds_furniture(element: Element, settings: SurroundingsSettings) -> bool:
    """The title of a menu or side bar is the table's too, where the menu or side bar is around both."""
    if element.tag in _FURNITURE_TAGS or (element.tag == "label" and element.attr("for")):
        return True
    names = names_of(element)
    if not settings.furniture_class.search(names):
        return False
    return not (element.closest(_HEADINGS) or settings.title_class.search(names))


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
    table. A plain line is a title only right above it, or above its subtitle.
    """
    passed_sentence = False
    for place, (line, role) in enumerate(zip(lines[: settings.most_title_lines], roles)):
        if role is LineRole.STRESSED:
            # The sentence under a bare "Table 3" is its title.
            is_unbroken = len(line.text) <= _NUMBER_LENGTH and settings.words.numbers_table(line.text)
            is_unbroken = (is_unbroken and LineRole.FURNITURE not in roles[:place]) or all(
                each in _TITLE_ROLES for each in roles[:place]
            )
            stack = lines[place : place + len(list(takewhile(_STACKED_ROLES.__contains__, roles[place:])))]
            length = _title_length(stack, settings)
            return Title(lines[0 if is_unbroken else place : place + length][::-1], True, stack[length:][1::-1])
        if role is LineRole.SENTENCE and not passed_sentence and reading_length(line.text) <= settings.longest_lead_in:
            passed_sentence = True
        elif role in (LineRole.SENTENCE, LineRole.HEADING):
            break
    # A plain title may have links beside it, in a bar of its own.
    beside = len(list(takewhile(lambda role: role is LineRole.FURNITURE, roles)))
    if 0 < beside < len(roles) and roles[beside] is LineRole.PLAIN and _share_a_row(lines[0], lines[beside]):
        return Title([lines[beside]])
    run = list(takewhile(_TITLE_ROLES.__contains__, roles))
    if LineRole.PLAIN in run:
        # A few lines between running text and the table are all about the table.
        if len(run) <= _MOST_PLAIN_LINES and LineRole.SENTENCE in roles[len(run) : len(run) + 1]:
            return Title(lines[: len(run)][::-1])
        first = run.index(LineRole.PLAIN)
        return Title(lines[: first + _title_length(lines[first : len(run)][:2], settings)][::-1])
    return Title(_lead_in(lines[0], roles[0], settings)) if roles else Title()


def _share_a_row(last: Line, first: Line) -> bool:
    """Whether `first` starts a table's row, and `last` is a link in that row."""
    cell = first.block
    return cell is not None and cell.matches("td:first-child") and cell.parent in last.around and _is_mostly_links(last)


def _lead_in(line: Line, role: LineRole, settings: SurroundingsSettings) -> list[Line]:
    """For want of a better title: a sentence or a date in bold, or the bold words that start a paragraph."""
    may_be_title = role is LineRole.SENTENCE or (role is LineRole.QUALIFIER and line.text[0] not in "(（")
    bold = next((each for each in line.around if each.tag in ("b", "strong")), None) if may_be_title else None
    if bold is None or is_surely_note(line, settings):
        return []
    if not _is_bold(line):
        text = plain(bold.text)
        if not (line.text.startswith(text) and text.endswith(_FULL_STOPS) and " " in text):
            return []
        line = replace(line, text=text, marks=())
    return [line] if reading_length(line.text) <= settings.longest_title else []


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
        is_subtitle = words.is_qualifier(line.text) or YEAR_IN_ANY_WORD.search(line.text) or line.text[0].islower()
        if not (is_subtitle or words.numbers_table(over.text) or line.block == over.block):
            return count
    return min(len(stack), settings.most_title_lines)
