"""Text as the FTS5 index stores it, and the expressions that query it."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import Rules
from tab2xml.text.words import UNSPACED, paired, stem

_UNSTORABLE = lazy_pattern("[\0\ud800-\udfff]")


class Term(NamedTuple):
    word: str
    stem: str


def stop_words(rules: Rules) -> frozenset[str]:
    return frozenset(rules.section("search")["stop_words"].split())


def query_terms(query: str, rules: Rules) -> list[Term]:
    """Each word of a query once. Stop words are left out, unless there are no others."""
    # The words are not folded here, since FTS5 folds in its own way: it keeps the ß of "Straße".
    runs = groupby(paired(storable(query)), lambda character: unicodedata.category(character)[0] in "LNM")
    words = ["".join(run) for is_word, run in runs if is_word]
    terms = [Term(word, stem(word)) for word in words if stem(word)]
    content = [term for term in terms if term.word.lower() not in rules.built(stop_words)] or terms
    return list({term.stem: term for term in content}.values())


def indexed(text: str) -> str:
    """`text` with each unspaced run as its characters and their pairs, so that any part of the run can be found."""
    if text.isascii():
        return text
    return UNSPACED.sub(_characters_and_pairs, unicodedata.normalize("NFKC", text))


def _characters_and_pairs(found: re.Match[str]) -> str:
    run = found[0]
    return f" {' '.join(f'{first} {first}{second}' for first, second in zip(run, run[1:]))} {run[-1]} "  # noqa: RUF007


def storable(text: str) -> str:
    """`text` without NULs, at which SQLite ends a query, and without surrogates, which it refuses."""
    return _UNSTORABLE.sub(" ", text)


def phrase(text: str) -> str:
    """An FTS5 expression that matches `text` as it stands, whatever is in it."""
    return _quoted(indexed(storable(text)))


def any_of(expressions: Iterable[str]) -> str:
    return f"({' OR '.join(expressions)})"


def term_expressions(terms: Iterable[Term]) -> list[str]:
    return [_quoted(term.word) for term in terms]


def _quoted(text: str) -> str:
    return '"' + text.replace('"', " ") + '"'
