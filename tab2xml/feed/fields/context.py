"""The label, markup and position of a text on its page, by which a field is recognised in a new template."""

from collections.abc import Sequence
from math import log
from statistics import fmean
from zlib import crc32

from tab2xml.feed.fields.stream import TokenSpan, TokenStream, breaks_line, tag_name
from tab2xml.feed.model import FieldContext
from tab2xml.text.token_tree import is_tag
from tab2xml.text.words import name_words

_LABEL_TOKENS = 5
_LOOK_BACK = 10
_SLOT_TOKENS = 4


def context_of(page: TokenStream, span: TokenSpan) -> FieldContext:
    repeats = page.occurrences(page.text(span))
    opening = []
    for token in reversed(page.tokens[max(0, span.start - 2) : span.start]):
        if not is_tag(token) or token[1] == "/":
            break
        opening.append(token)
    follower = page.tokens[span.end]
    return FieldContext(
        label=" ".join(name_words(" ".join(_label(page, span.start)))),
        follower="" if is_tag(follower) else follower,
        markup=" ".join(name_words(" ".join(map(_tag_words, opening)))),
        visible=page.visible[span.start],
        alone=is_tag(follower) and (is_tag(page.tokens[span.start - 1]) or page.tokens[span.start - 1] == ":"),
        in_title=any(not page.visible[each.start] for each in repeats),
        repeats=len(repeats),
        position=round(page.share_before(span.start), 3),
    )


def _tag_words(token: str) -> str:
    """A tag's id and classes, and the word "heading" for `h1` and `h2`. Other tag names say nothing of the text."""
    name = tag_name(token)
    return ("heading " if name in ("h1", "h2") else "") + token[len(name) + 1 : -1]


def _label(page: TokenStream, start: int) -> tuple[str, ...]:
    """The last few words before the value, such as `Price :`. They all come from one line."""
    label: list[str] = []
    for token in reversed(page.tokens[max(0, start - _LOOK_BACK) : start]):
        if len(label) == _LABEL_TOKENS or (label and breaks_line(token)):
            break
        if not is_tag(token):
            label.append(token)
    return tuple(reversed(label))


def common_context(each: Sequence[FieldContext]) -> FieldContext:
    def shared(texts: list[str]) -> str:
        return " ".join(word for word in texts[0].split() if all(word in text.split() for text in texts))

    return FieldContext(
        label=shared([own.label for own in each]),
        follower=shared([own.follower for own in each]),
        markup=shared([own.markup for own in each]),
        visible=each[0].visible,
        alone=fmean(own.alone for own in each) > 0.5,
        in_title=fmean(own.in_title for own in each) > 0.5,
        repeats=round(fmean(own.repeats for own in each), 2),
        position=round(fmean(own.position for own in each), 3),
    )


def placing_likeness(old: FieldContext, new: FieldContext) -> float:
    """How alike two contexts are, from 0 to 1, in everything except their labels and markup."""
    repeats = 1 / (1 + abs(log(max(old.repeats, 1) / max(new.repeats, 1))))
    position = max(0.0, 1 - 3 * abs(old.position - new.position))
    return fmean([old.alone == new.alone, old.in_title == new.in_title, repeats, position])


def slot_checksum(page: TokenStream, start: int) -> int:
    return text_checksum(page, TokenSpan(max(0, start - _SLOT_TOKENS), start))


def text_checksum(page: TokenStream, span: TokenSpan) -> int:
    return crc32(" ".join(page.tokens[span.start : span.end]).encode(errors="replace"))
