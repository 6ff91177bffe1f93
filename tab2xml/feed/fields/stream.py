"""A page's tokens, with an index for finding sequences of them."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from tab2xml.model.memo import cached
from tab2xml.model.patterns import lazy_pattern
from tab2xml.page.markup import markup_pieces
from tab2xml.text.token_tree import is_tag, kinds_of
from tab2xml.text.tokens import TOKEN, tokenize

BREAK = "{break}"
"""The kind of a tag that ends a line of text."""
_TAG_NAME = lazy_pattern(r"</?([^#.@>]*)")
_INLINE = frozenset("a abbr b bdi big cite code em font i mark nobr s small span strong sub sup time u wbr".split())  # noqa: SIM905


class TokenSpan(NamedTuple):
    start: int
    end: int


def tag_name(token: str) -> str:
    found = _TAG_NAME.match(token)
    return found[1] if found else ""


def bare(token: str) -> str:
    """A start tag without its id and classes."""
    return f"<{tag_name(token)}>" if is_tag(token) and token[1] != "/" else token


def breaks_line(token: str) -> bool:
    return is_tag(token) and tag_name(token) not in _INLINE


class TokenStream:
    def __init__(self, markup: str) -> None:
        # The outer tags give every text a neighbour on both sides.
        self.tokens = ["<#start>"]
        self.visible = [False]
        self._spaced = [False]
        spaced = False
        for text, tag, visible in markup_pieces(markup):
            if tag:
                self._add(text, False, spaced or breaks_line(text))
                spaced = False
                continue
            end = 0
            for word in TOKEN.finditer(text):
                self._add(word[0], visible, spaced or word.start() > end)
                spaced, end = False, word.end()
            spaced = spaced or end < len(text)
        self._add("</#end>", False, False)

    def _add(self, token: str, visible: bool, spaced: bool) -> None:
        self.tokens.append(token)
        self.visible.append(visible)
        self._spaced.append(spaced)

    @cached
    def _places(self) -> dict[str, list[int]]:
        """Where each kind of token is."""
        literals: dict[str, list[int]] = {}
        for place, token in enumerate(self.tokens):
            literals.setdefault(token, []).append(place)
        places: dict[str, list[int]] = {}
        for token, own in literals.items():
            for kind in _kinds(token):
                places.setdefault(kind, []).extend(own)
        return {kind: sorted(own) for kind, own in places.items()}

    def find(self, landmark: Sequence[str], start: int = 0, stop: int | None = None) -> Iterator[int]:
        """Each place from `start` to `stop` at which these kinds follow each other."""
        offset = min(range(len(landmark)), key=lambda each: len(self._places.get(landmark[each], ())))
        places = self._places.get(landmark[offset], [])
        for number in range(bisect_left(places, start + offset), len(places)):
            place = places[number] - offset
            if place + len(landmark) > len(self.tokens) or (stop is not None and place > stop):
                return
            if all(kind in _kinds(token) for kind, token in zip(landmark, self.tokens[place : place + len(landmark)])):
                yield place

    def text(self, span: TokenSpan) -> str:
        """The text as shown, without its tags."""
        parts = zip(self._spaced[span.start : span.end], self.tokens[span.start : span.end])
        return " ".join("".join(" " * spaced + ("" if is_tag(token) else token) for spaced, token in parts).split())

    def occurrences(self, text: str) -> list[TokenSpan]:
        """Where the page shows `text`, which may run across tags."""
        wanted = tokenize(text)
        spans = []
        for start in self._places.get(wanted[0], ()) if wanted else ():
            end = start
            for token in wanted:
                while end < len(self.tokens) - 1 and is_tag(self.tokens[end]):
                    end += 1
                if self.tokens[end] != token:
                    break
                end += 1
            else:
                spans.append(TokenSpan(start, end))
        return spans

    def separates(self, place: int, separators: frozenset[str]) -> bool:
        """Whether the token is one of these marks, and is not inside a word or a number."""
        return self.tokens[place] in separators and (
            self._spaced[place] or self._spaced[place + 1] or self.tokens[place] in ":："
        )

    def share_before(self, place: int) -> float:
        """The share of the visible tokens that come before `place`."""
        return self._visible_before[place] / max(1, self._visible_before[-1])

    @cached
    def _visible_before(self) -> list[int]:
        return list(accumulate(self.visible, initial=0))

    def runs(self) -> Iterator[TokenSpan]:
        """Each stretch of text between two tags."""
        start = 0
        for place, token in enumerate(self.tokens):
            if is_tag(token):
                if place > start:
                    yield TokenSpan(start, place)
                start = place + 1


def _kinds(token: str) -> tuple[str, ...]:
    if not is_tag(token):
        return kinds_of(token)
    return tuple(dict.fromkeys((*kinds_of(token), bare(token), *[BREAK] * breaks_line(token))))
