"""Folding text, splitting it into words, and stemming them."""

import re
import threading
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from tab2xml.model.memo import Memo
from tab2xml.model.patterns import lazy_pattern

if TYPE_CHECKING:
    import sqlite3

# Python does not count the vowel marks of Indic scripts and Thai as letters, and would break a word at each.
COMBINING_MARKS = "\u0900-\u0963\u0970-\u0dff\u0e31-\u0e3a\u0e47-\u0e4e"
WORD = lazy_pattern(rf"(?:[^\W_]|[{COMBINING_MARKS}])+")
UNSPACED = lazy_pattern("[\u0e01-\u0eff\u3041-\u30fa\u30fc-\u30ff\u3400-\u9fff\uac00-\ud7a3\U00020000-\U000323af]+")
"""A run of Thai, Lao, kana, Han or Hangul: scripts that do not part their words, or attach particles to them."""
FTS_SPLITTER = "unicode61 remove_diacritics 2 categories 'L* N* Co M*'"
FTS_STEMMER = f"porter {FTS_SPLITTER}"
"""The FTS5 tokenisers that agree with `words` and with `stem`."""

_ACCENTS = lazy_pattern("[\u0300-\u036f]")
_CAMEL_HUMP = lazy_pattern(r"(?<=[A-Z][a-z])(?=[A-Z][a-z])|(?<=[a-zß-ÿ]{2})(?=[A-ZÀ-Þ])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})")
_NAME_WORD = lazy_pattern(rf"(?:[^\W\d_]|[{COMBINING_MARKS}])+|\d+|[%‰$¢£¥\u20a0-\u20bf+±#<>≤≥°]")
_SPACED_OUT = lazy_pattern(r"(?<=[\u3040-\ud7a3]) (?=[\u3040-\ud7a3](?: |$))")
_STEMMING = threading.Lock()


def folded(text: str) -> str:
    """Text without the differences of case, width and spacing."""
    if not text.isascii():
        # The Turkish İ and ı do not fold to the letters that their other case does.
        text = unicodedata.normalize("NFKC", text).replace("İ", "i").replace("ı", "i")
    return " ".join(text.casefold().split())


def unaccented(text: str) -> str:
    """`São Tomé` as `Sao Tome`."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", text)))


def either(choices: Iterable[str]) -> str:
    """A regular expression for any of these texts, tried in their order. Without any, it matches nothing."""
    return "|".join(map(re.escape, choices)) or "(?!)"


def closed_up(text: str) -> str:
    """`합 계` as `합계`: East Asian tables space a short word out to fill its cell."""
    return text if text.isascii() or " " not in text or max(text) < "\u3040" else _SPACED_OUT.sub("", text)


def words(text: str) -> list[str]:
    """The folded runs of letters and digits."""
    return WORD.findall(folded(text))


def search_words(text: str) -> list[str]:
    """As `words`, but an unspaced run gives the pairs of its characters, which stand in for its words."""
    return words(paired(text))


def name_words(name: str) -> tuple[str, ...]:
    """The words of a header or an identifier: `netSales2020 (%)` gives net, sales, 2020 and %.

    Signs count as words, since they alone tell `Cases %` from `Cases`.
    """
    return tuple(_NAME_WORD.findall(folded(_CAMEL_HUMP.sub(" ", name))))


def paired(text: str) -> str:
    """`text` with each unspaced run as the pairs of its characters."""
    return text if text.isascii() else UNSPACED.sub(_pairs, unicodedata.normalize("NFKC", text))


def _pairs(found: re.Match[str]) -> str:
    run = found[0]
    return f" {' '.join(run[start : start + 2] for start in range(max(1, len(run) - 1)))} "


def singulars(word: str) -> tuple[str, ...]:
    """What a word could be the English plural of: `cities` gives `citie` and `city`."""
    if len(word) < 4 or word[-1] != "s":
        return ()
    if word[-2] != "e":
        return (word[:-1],)
    return word[:-1], word[:-3] + "y" if word[-3] == "i" else word[:-2]


def word_forms(name: Iterable[str]) -> set[str]:
    """The words, and what each could be the plural of."""
    return {form for word in name for form in (word, *singulars(word))}


def stem(word: str) -> str:
    """A word's Porter stem, without accents. It is SQLite's, so that it is the one in a full-text index."""
    return _STEMS[word]


def _stem(word: str) -> str:
    with _STEMMING:
        database = _stemming_index()
        database.execute("INSERT INTO texts VALUES (?)", (word,))
        stems = [found for (found,) in database.execute("SELECT term FROM terms ORDER BY offset")]
        database.rollback()
    return " ".join(stems)


_STEMS = Memo(_stem, 2**16)


@cache
def _stemming_index() -> "sqlite3.Connection":
    # SQLite offers its tokenisers only through an index.
    import sqlite3

    database = sqlite3.connect(":memory:", check_same_thread=False)
    database.execute(f'CREATE VIRTUAL TABLE texts USING fts5(text, tokenize="{FTS_STEMMER}")')
    database.execute("CREATE VIRTUAL TABLE terms USING fts5vocab(texts, instance)")
    return database
