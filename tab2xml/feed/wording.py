"""Headers, captions and headings, compared without the dates that change in them."""

import re
from collections.abc import Sequence

from tab2xml.feed.settings import FeedSettings
from tab2xml.mapping.likeness import attribute_likeness
from tab2xml.model.table import AttributePath
from tab2xml.text.lexicon import Lexicon
from tab2xml.text.words import name_words

_SYNONYM = 0.7
_BRACKETED_UNIT = re.compile(r"(.+)[(\[（]([^\d()\[\]]{1,6})[)\]）]")


def spelling(path: AttributePath) -> str:
    """A header without its case, spacing and punctuation."""
    return "".join(name_words(" ".join(path)))


def undated(path: AttributePath, settings: FeedSettings) -> AttributePath:
    return tuple(word for word in name_words(" ".join(path)) if not word.isdigit() and word not in settings.date_words)


def split_unit(path: AttributePath) -> tuple[str, str]:
    """A header that ends in a few characters in brackets, as its name and those; else two empty texts."""
    found = _BRACKETED_UNIT.fullmatch(" ".join(path))
    return (spelling((found[1],)), spelling((found[2],))) if found else ("", "")


def header_likeness(known: Sequence[AttributePath], header: AttributePath, settings: FeedSettings) -> float:
    """How near a header is to the nearest of those that a column has had."""
    words = name_words(" ".join(header))
    best = 0.0
    for old in (name_words(" ".join(path)) for path in known):
        if old and words:
            synonyms = len(old) == len(words) == 1 and words[0] in settings.rules.built(Lexicon).related(old[0])
            best = max(best, attribute_likeness(old, words, settings.align), _SYNONYM * synonyms)
    return best


def wording_likeness(left: str, right: str) -> float | None:
    """Dice's coefficient over two texts' words; None if neither has any."""
    one, other = set(left.split()), set(right.split())
    return 2 * len(one & other) / (len(one) + len(other)) if one or other else None
