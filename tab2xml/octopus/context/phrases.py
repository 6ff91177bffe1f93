"""The whole values in a page's text: dates, seasons, names, and the parts of a title."""

import re
from collections.abc import Iterator

from tab2xml.model.patterns import lazy_pattern
from tab2xml.octopus.store.fts import stop_words
from tab2xml.settings import Rules
from tab2xml.text.months import month_names
from tab2xml.text.numbers import YEAR
from tab2xml.text.words import UNSPACED, WORD, search_words, stem

_SEASON = rf"{YEAR.pattern}(?:[-–/](?:\d\d){{1,2}}\b)?"
SEASON = lazy_pattern(_SEASON)
_TITLE_BREAK = lazy_pattern(r"\s[-–—/·•›»>:]+\s|[|()\[\]（）【】：，、]|[:;,!?](?:\s|$)|(?<=\w{4})\.(?:\s|$)")
# A word keeps its inner hyphens, points and apostrophes: "COVID-19", "Boston.com".
_TOKEN = lazy_pattern(r"\w+(?:[-.'’]\w+)*['’]?|\S")
_SENTENCE_ENDS = frozenset(".!?")
_SHORTEST_TERM, _LONGEST_TEXT = 4, 80


class Phrases:
    """Get it with `rules.built(Phrases)`."""

    def __init__(self, rules: Rules) -> None:
        settings = rules.section("search")["context"]
        months = sorted({*month_names(settings["month_languages"].split()), *settings["months"].split()})
        month, year = f"(?:{'|'.join(months)})\\.?", YEAR.pattern
        day = r"\b[0-3]?\d(?:st|nd|rd|th|\.)?"
        self.date = re.compile(
            rf"(?:{day} )?\b{month},? {year}|\b{month} {day},? {year}|{year}-\d\d-\d\d\b|\b\d\d?[./]\d\d?[./]{year}"
            rf"|\d{{4}}[年년](?: ?\d\d?[月월](?: ?\d\d?[日일])?)?|(?<![-\d][-.,/])(?<![-$]){_SEASON}(?![-.,]?\d)",
            re.IGNORECASE,
        )
        self._longest: int = settings["longest_value"]
        self._links = frozenset(settings["name_links"].split())
        self._menu_words = frozenset(settings["menu_words"].split())
        self._table_words = frozenset(settings["table_words"].split())
        self._breakdown_words = frozenset(settings["breakdown_words"].split())
        self._stop_words = rules.built(stop_words)

    def stems(self, text: str) -> tuple[str, ...]:
        """The stems of a value's words, by which its spellings are compared."""
        return tuple(stem(word) for word in search_words(text) if word not in self._stop_words)

    def in_label(self, label: str) -> Iterator[str]:
        """Split a title, heading or caption into values: "2009 season | Grid Notes" gives three."""
        yield from self.date.findall(label)
        for part in _TITLE_BREAK.split(self.date.sub("|", label)):
            words = self._trimmed(part.strip(' -–—*"“”«»').split())
            if len(words) > self._longest or len(part) > _LONGEST_TEXT:
                yield from self._names(part)
            elif any(map(str.isalpha, part)) and words:
                yield " ".join(words)

    def in_prose(self, text: str) -> Iterator[str]:
        yield from self.date.findall(text)
        for line in self.date.sub("|", text).splitlines():
            yield from (name for name in self._names(line) if not self._is_menu(name))

    def terms(self, text: str) -> Iterator[str]:
        """Single words, for a page that has too few whole values."""
        words = WORD.findall(UNSPACED.sub(" ", text))
        return (word for word in words if len(word) >= _SHORTEST_TERM and word.isalpha() and not self._is_menu(word))

    def _names(self, line: str) -> Iterator[str]:
        """Runs of capitalised words. One such word that opens a sentence is no name."""
        run: list[tuple[int, int]] = []
        opens_sentence, last = False, "."
        for start, end in map(re.Match.span, _TOKEN.finditer(f"{line} .")):
            token = line[start:end]
            if token[:1].isupper() or (run and (token in self._links or token[:1].isdigit())):
                opens_sentence = opens_sentence if run else last in _SENTENCE_ENDS
                run.append((start, end))
            elif run:
                words = line[run[0][0] : run[-1][1]].split()
                name = self._trimmed(words)
                is_opener = opens_sentence and len(name) == 1 and name[0] == words[0] and name[0].istitle()
                if 0 < len(name) <= self._longest and len(name[0]) + len(name) > 2 and not is_opener:
                    yield " ".join(name)
                run = []
            last = token

    def _is_menu(self, name: str) -> bool:
        words = name.lower().split()
        return sum(word in self._menu_words for word in words) >= min(2, len(words))

    def _trimmed(self, words: list[str]) -> list[str]:
        """Without the filler words at its ends. "Per Game Table" says only how a table counts, and gives nothing."""
        if words and words[0].lower() in self._breakdown_words:
            return []
        telling = [place for place, word in enumerate(words) if not self._is_filler(word)]
        return words[telling[0] : telling[-1] + 1] if telling else []

    def _is_filler(self, word: str) -> bool:
        # "LA" and "IT" are not "la" and "it".
        if word.lower() in self._table_words:
            return True
        return word in self._links or (word.lower() in self._stop_words and not (word.isupper() and len(word) > 1))
