"""The words of a text, as the full-text index sees them."""

import re
import sqlite3
import unicodedata
from collections.abc import Iterable, Set
from functools import lru_cache
from typing import NamedTuple

from tab2xml.settings import Rules

# Marks are part of a word, or Hindi and Tamil would fall to letters.
_SPLITTER = "unicode61 remove_diacritics 2 categories 'L* N* Co M*'"
TOKENIZER = f"porter {_SPLITTER}"
# Thai, Lao, kana, Han and Hangul: scripts that do not part their words, or attach particles to them.
UNSPACED = re.compile("[\u0e01-\u0eff\u3041-\u30fa\u30fc-\u30ff\u3400-\u9fff\uac00-\ud7a3\U00020000-\U000323af]+")
WORD = re.compile(r"[^\W_]+")
YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d\b")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class Term(NamedTuple):
    word: str
    stem: str


def stop_words(rules: Rules) -> frozenset[str]:
    return frozenset(rules.section("search")["stop_words"].split())


def indexed(text: str) -> str:
    """`text` with each unspaced run as its characters and their pairs, so that any part of the run can be found."""
    if text.isascii():
        return text
    return UNSPACED.sub(_characters_and_pairs, unicodedata.normalize("NFKC", text))


def _characters_and_pairs(found: re.Match[str]) -> str:
    run = found[0]
    return f" {' '.join(f'{first} {first}{second}' for first, second in zip(run, run[1:]))} {run[-1]} "  # noqa: RUF007


def _pairs(found: re.Match[str]) -> str:
    run = found[0]
    return f" {' '.join(run[start : start + 2] for start in range(max(1, len(run) - 1)))} "


def paired(text: str) -> str:
    """`text` with each unspaced run as the pairs of its characters, which stand in for its words."""
    return text if text.isascii() else UNSPACED.sub(_pairs, unicodedata.normalize("NFKC", text))


def words_of(text: str) -> list[str]:
    return WORD.findall(paired(text).casefold())


def storable(text: str) -> str:
    """SQLite ends a query at a NUL, and takes no surrogates."""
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


class Stemmer:
    """FTS5's own tokeniser, which SQLite offers only through an index."""

    def __init__(self) -> None:
        self._database = sqlite3.connect(":memory:")
        for name, tokenizer in (("words", _SPLITTER), ("stems", TOKENIZER)):
            self._database.execute(f'CREATE VIRTUAL TABLE {name} USING fts5(text, tokenize="{tokenizer}")')
            self._database.execute(f"CREATE VIRTUAL TABLE {name}_found USING fts5vocab({name}, instance)")
        self.stem = lru_cache(maxsize=2**16)(self._stem)

    def close(self) -> None:
        self._database.close()

    def terms(self, query: str, ignored: Set[str]) -> list[Term]:
        """Each word of a query once. Those in `ignored` are left out, unless there are no others."""
        text = paired(storable(query))
        terms = list(map(Term, self._tokens("words", text), self._tokens("stems", text)))
        telling = [term for term in terms if term.word not in ignored] or terms
        return list({term.stem: term for term in telling}.values())

    def _stem(self, word: str) -> str:
        return " ".join(self._tokens("stems", word))

    def _tokens(self, name: str, text: str) -> list[str]:
        self._database.execute(f"INSERT INTO {name} VALUES (?)", (text,))
        tokens = [token for (token,) in self._database.execute(f"SELECT term FROM {name}_found ORDER BY offset")]
        self._database.rollback()
        return tokens
