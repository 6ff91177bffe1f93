"""Reads a header into what it is about, its unit and scale, and its period."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from tab2xml.mapping.vocabulary import Vocabulary, Word, plain_words
from tab2xml.model.errors import UsageError
from tab2xml.model.memo import Memo
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import NUMBER_TYPES, AttributePath, Column
from tab2xml.settings import Rules
from tab2xml.text.words import folded

_NOTE_MARK = lazy_pattern(r"\[\w{1,3}\]$|\[\d{1,3}\]|[ℹⓘ]")
_BRACKETS = lazy_pattern(r"[(\[（]([^()\[\]（）]*)[)\]）]")
LONGEST_HEADER = 300
_LONGEST_MEASURE = 3


class Header(NamedTuple):
    spelling: str
    """All of it, without case, accents, spacing and punctuation. Empty for an unnamed column."""
    words: tuple[Word, ...]
    """What it is about: its words without those that the other fields stand for."""
    head: str
    """The word that the others qualify: `date` in "Release date" and in "Date of birth"."""
    units: frozenset[str]
    """The units that it could mean: one as a rule, several for `$`, none if it states none."""
    scale: int | None
    """None if it is unknown, and 1 for numbers without a scale."""
    per: tuple[str, ...]
    """The denominator of a rate."""
    period: tuple[str, ...]
    day: tuple[str, ...]
    """The day on which its figures were current."""


class HeaderReader:
    """Get it with `rules.built(HeaderReader)`."""

    def __init__(self, rules: Rules) -> None:
        section = rules.section("align")
        self.vocabulary = rules.built(Vocabulary)
        self._links = frozenset(section["words"]["links"].split())
        self._per = frozenset(section["words"]["per"].split())
        self._units: dict[str, set[str]] = defaultdict(set)
        for line in section["measures"]["units"].splitlines():
            for spelling in line.split():
                self._units["".join(plain_words(spelling))].add(line.split()[0])
        scales = map(str.split, section["measures"]["scales"].splitlines())
        self._scales = {"".join(plain_words(word)): int(line[0]) for line in scales for word in line[1:]}
        self._as_of, self._period_day, self.day, self.period = (
            _date_pattern(section["dates"], name) for name in ("as_of", "period_day", "day", "period")
        )
        self._headers = Memo[tuple[str, str | None, int | None], Header](lambda key: self._read(*key), 2**14)

    def read(self, path: AttributePath, unit: str | None = None, scale: int | None = None) -> Header:
        """`unit` and `scale` are those of the column's values, and outrank what the header seems to say."""
        return self._headers[" ".join(path), unit, scale]

    def of_column(self, column: Column) -> Header:
        return self.read(column.path, column.unit, (column.scale or 1) if column.type in NUMBER_TYPES else None)

    def of_columns(self, columns: Sequence[Column]) -> list[Header]:
        """The headers of one table. Where only their days tell some apart, those days are periods."""
        headers = list(map(self.of_column, columns))
        dated = Counter(header.words for header in headers if header.day)
        return [
            header._replace(period=header.period + header.day, day=()) if dated[header.words] > 1 else header
            for header in headers
        ]

    def units(self, unit: str) -> frozenset[str]:
        """What a unit could be, by the first spelling on its lines in the rules: `€` gives `EUR`."""
        return frozenset(self._units.get("".join(plain_words(unit)), {unit}))

    def without_scale(self, text: str) -> str:
        """`Sales ($m)` and `Sales, in millions` as `Sales`."""
        text = _BRACKETS.sub(lambda found: "" if self.read((found[0],)).scale else found[0], text)
        kept = [word for word in text.split() if "".join(plain_words(word)) not in self._scales]
        if len(kept) < len(text.split()) and kept and folded(kept[-1]) in self._links:
            kept.pop()
        return " ".join(kept).rstrip(",")

    def _read(self, written: str, unit: str | None, scale: int | None) -> Header:
        whole = _NOTE_MARK.sub("", written)
        text, period_day = _cut(self._period_day, whole[:LONGEST_HEADER])
        text, day = _cut(self._as_of, text)
        text, period = _cut(self.period, text)
        period += period_day
        pieces = _BRACKETS.split(text)
        main, bracketed = plain_words(" ".join(pieces[::2])), plain_words(" ".join(pieces[1::2]))
        if not main:
            main, bracketed = bracketed, []
        main = self.vocabulary.with_agent(main)
        per = self._take_denominator(main) + self._take_denominator(bracketed)
        units, stated_scale = self._take_measure(main, bracketed, unit)
        if unit:
            units = (units & self.units(unit)) or self.units(unit)
        words = self.vocabulary.words(self._unlinked(main), self._unlinked(bracketed))
        if not words:
            period, day = period + day, ()
        link = next((place for place, word in enumerate(main) if place and word in self._links), len(main))
        head = main[link - 1] if main else ""
        scale = scale if scale and scale > 1 else stated_scale or scale
        return Header(_spelling(whole), words, head, units, scale, per, period, day)

    def _unlinked(self, words: list[str]) -> list[str]:
        return [word for word in words[:-1] if word not in self._links] + words[-1:]

    def _take_denominator(self, words: list[str]) -> tuple[str, ...]:
        """Remove "per 100,000 people" from the words, and return what follows "per"."""
        for start, word in enumerate(words[:-1]):
            if word in self._per and words[start + 1] != "cent":
                end = next((at for at in range(start + 1, len(words)) if not words[at].isdigit()), len(words))
                end += max(1, self._measure_length(words, end))
                denominator = tuple(words[start + 1 : end])
                del words[start:end]
                return denominator
        return ()

    def _take_measure(
        self, main: list[str], bracketed: list[str], unit: str | None
    ) -> tuple[frozenset[str], int | None]:
        """Remove the words for a unit and a scale, and return those two."""
        units: frozenset[str] = frozenset()
        scale = None
        own = "".join(plain_words(unit or ""))
        for words in (main, bracketed):
            place = 0
            while place < len(words):
                length = self._measure_length(words, place, own)
                spelling = "".join(words[place : place + length])
                # Outside brackets, "Miles driven" and "Vitamin G" have no unit.
                is_word = words is main and spelling.isalpha() and (place == 0 or len(spelling) == 1)
                if not length or (is_word and not units and "%" not in self._units.get(spelling, ())):
                    place += 1
                    continue
                if spelling in self._scales or (spelling == "m" and units):
                    scale = self._scales.get(spelling, 10**6)
                else:
                    units = units or self.units(spelling)
                start = place - (place > 0 and words[place - 1] in self._links)
                del words[start : place + length]
                place = start
        return units, scale

    def _measure_length(self, words: list[str], start: int, own_unit: str = "") -> int:
        """How many words from `start` on spell a unit or a scale."""
        for length in range(min(_LONGEST_MEASURE, len(words) - start), 0, -1):
            spelling = "".join(words[start : start + length])
            if spelling in self._units or spelling in self._scales or spelling == own_unit:
                return length
        return 0


def _date_pattern(patterns: Mapping[str, str], name: str) -> re.Pattern[str]:
    pattern = patterns[name]
    for part in ("day", "month", "year"):
        pattern = pattern.replace(part.upper(), patterns[part])
    try:
        return re.compile(pattern, re.IGNORECASE)
    except re.error as error:
        raise UsageError(f"rules: align.dates.{name} is not a valid pattern: {error}") from None


def _cut(pattern: re.Pattern[str], text: str) -> tuple[str, tuple[str, ...]]:
    """The text without the matches, and the words of those. `05 April` is `5 April`."""
    found = " ".join(match[0] for match in pattern.finditer(text))
    return (
        (pattern.sub(" ", text), tuple(word.lstrip("0") or word for word in plain_words(found)))
        if found
        else (text, ())
    )


def _spelling(text: str) -> str:
    # Numbers stay apart, or "1-5" would be "15".
    spelling = "".join(f"{word}." if word.isdigit() else word for word in plain_words(text)) or folded(text)
    # Headers are kept in caches, where a whole paragraph should not stay.
    return spelling if len(spelling) <= LONGEST_HEADER else sha256(ascii(spelling).encode()).hexdigest()
