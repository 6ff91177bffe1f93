"""A page as one sequence of tags and words, for rules that find text by what stands around it."""

from typing import NamedTuple

import turbohtml
from turbohtml import Token, TokenType

from tab2xml.model.patterns import lazy_pattern

# Elements whose content a reader never sees. A page's title is kept, as text that is not visible.
_UNREAD = frozenset({"script", "style", "noscript", "template", "iframe", "noembed", "noframes", "textarea", "svg"})
_INVISIBLE_CHARACTERS = lazy_pattern("[\u00ad\u200b\u2060\ufeff]")


class Piece(NamedTuple):
    text: str
    """A run of text, or a tag with what identifies it, as in `<div#main.price>`."""
    tag: bool
    visible: bool


def markup_pieces(markup: str) -> list[Piece]:
    pieces = []
    unread = ""
    in_title = False
    for token in turbohtml.tokenize(markup):
        if unread:
            unread = "" if token.type == TokenType.END_TAG and token.tag == unread else unread
        elif token.type == TokenType.TEXT:
            pieces.append(Piece(_INVISIBLE_CHARACTERS.sub("", token.data or ""), False, not in_title))
        elif token.type == TokenType.END_TAG:
            in_title = False
            pieces.append(Piece(f"</{token.tag}>", True, False))
        elif token.type == TokenType.START_TAG and token.tag in _UNREAD:
            unread = "" if token.self_closing and token.tag == "svg" else token.tag or ""
        elif token.type == TokenType.START_TAG:
            in_title = token.tag == "title"
            pieces.append(Piece(_start_tag(token), True, False))
    return pieces


def _start_tag(token: Token) -> str:
    marks = (("#", "id"), (".", "class"), ("@", "itemprop"))
    names = [mark + name for mark, attribute in marks for name in (token.attr(attribute) or "").split()]
    return f"<{token.tag}{''.join(names)}>"
