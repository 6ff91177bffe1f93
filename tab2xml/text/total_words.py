"""The words by which a row's label calls it a total."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tab2xml.model.memo import Memo
from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import Rules
from tab2xml.text.words import closed_up, either

_FIRST_CJK_CHARACTER = "\u3040"
_TOKEN_FORMS = ("{}", "{}:", "{},", "{}.", "{}*", "{}**", "*{}", "({}", "({})", "{})", "-{}", "{}：", "[{}]")
_LINE_BREAK = " \n "
_LABELS_REMEMBERED = 1024
# "(1 + 2 + 3)" or "(c = a + b)" after a label names the rows that it adds.
_FORMULA = lazy_pattern(r"[(=] ?(?:\w{1,3} ?= ?)?\w{1,3}(?: ?\+ ?\w{1,3})+\)?$")
_ROW_NUMBERS = lazy_pattern(r"\d\d?(?:\)? ?\+ ?\(?\d\d?)*")
_REMARK = lazy_pattern(r" ?[(（][^()（）+]*[)）]")
_LONGEST_LABEL = 120
_TRIMMED = " :：,.-–—*=()（）[]<>【】"


class TotalLabel(NamedTuple):
    subject: str
    """The label without the word, in lower case: "assets" of "Total assets". Empty for the word alone."""
    is_sure: bool
    """The word means nothing else. "Total" can be a company."""
    may_be_name: bool = False
    """The word is part of many names, as in "All Saints", so the figures must agree well."""
    means_all: bool = False
    """The word is one such as "all", whose subject is a class of records and no quantity."""
    is_capitalised: bool = False
    """The word is doubtful, and what follows it has a capital, as in a name."""


class TotalWords:
    """Get it with `rules.built(TotalWords)`."""

    def __init__(self, rules: Rules) -> None:
        section = rules.section("structure")["totals"]
        words = sorted(map(str.lower, rules.section("segment")["total_words"]), key=len, reverse=True)
        self._doubtful = frozenset(section["doubtful_words"])
        self._adjectives, self._whole = frozenset(section["adjectives"]), frozenset(section["whole_labels"])
        self._naming = frozenset(section["naming_words"])
        spaced = either(word for word in words if word < _FIRST_CJK_CHARACTER)
        unspaced = either(word for word in words if word >= _FIRST_CJK_CHARACTER)
        self._leading = lazy_pattern(rf"({spaced})(?![\w-])|({unspaced})(?!\w)")
        self._ending = lazy_pattern(rf"(?:(?<=[ (])({spaced})|({unspaced}))(?: ?\([^()]*\))?$")
        self._stems: list[str] = section["compound_words"]
        stems = either(self._stems)
        self._compound = lazy_pattern(rf"(?:{stems})\w{{3}}|\w+?(?:{stems})\b")
        first_words = {word.split()[0] for word in words} | {max(each.split(), key=len) for each in self._whole}
        self._tokens = frozenset(form.format(word) for word in first_words for form in _TOKEN_FORMS)
        self._known = Memo(self.label, _LABELS_REMEMBERED)
        self._signs = ["+", *self._stems, *{word[-1] for word in words if word >= _FIRST_CJK_CHARACTER}]
        self._ascii_signs = list(filter(str.isascii, self._signs))
        self._other = _starts(section["not_totals"])
        self._result_words: list[str] = section["result_words"]
        self._part_words: list[str] = section["part_words"]
        self._part = _starts(self._part_words)
        self._statistic_words: list[str] = section["statistic_words"]
        self._statistic = _starts(self._statistic_words)

    def label(self, text: str) -> TotalLabel | None:
        """None if the text neither starts nor ends with a word for a total, nor ends with a sum of row numbers."""
        shown = text.strip(_TRIMMED.replace(")", ""))
        text = shown.lower()
        if len(text) > _LONGEST_LABEL or self._other.match(text):
            return None
        text = closed_up(text)
        if text in self._whole:
            return TotalLabel("", False)
        if found := self._leading.match(text):
            subject = text[found.end() :]
        elif found := self._ending.search(text):
            subject = text[: found.start()]
        elif self._compound.match(text):
            return TotalLabel(text, False)
        else:
            formula = _FORMULA.search(text)
            return TotalLabel(text[: formula.start()].strip(_TRIMMED), False) if formula else None
        # "Total (all pages)" is a bare total with a remark.
        word, subject = found[1] or found[2], "" if _REMARK.fullmatch(subject) else subject.strip(_TRIMMED + "/")
        if _ROW_NUMBERS.fullmatch(subject):
            return TotalLabel("", word not in self._doubtful or "+" in subject)
        # One character alone is a word, but at the end of others it is mostly a part of theirs: 時計 is a clock.
        is_whole_word = len(word) > 1 or not subject
        # A name has capitals: "All Saints", but "All ages".
        is_like_name = word in self._naming and not (found.start() == 0 and shown[1:].islower())
        may_be_name = bool(subject) and (is_like_name or not is_whole_word)
        is_sure = is_whole_word and word not in self._doubtful and not (subject and word in self._adjectives)
        is_capitalised = not is_sure and not found.start() and shown[found.end() :].lstrip()[:1].isupper()
        return TotalLabel(subject, is_sure, may_be_name, word in self._naming, is_capitalised)

    def labels(self, texts: Sequence[str]) -> dict[int, TotalLabel]:
        """By place, the texts that have such a word. Most tables have none, which one look at all their words shows."""
        whole = _joined_labels(texts)
        signs = [*self._tokens.intersection(whole.replace("/", " ").split())]
        for each in self._ascii_signs if whole.isascii() else self._signs:
            if each in whole:
                signs.append(each)
        if not signs:
            return {}
        return {place: label for place in _having(signs, whole) if (label := self._known[texts[place]])}

    def results(self, texts: Sequence[str]) -> set[int]:
        """The places of the labels such as "Gross profit", which name what is left of one amount after others."""
        return _having(self._result_words, _joined_labels(texts))

    def parts(self, texts: Sequence[str]) -> set[int]:
        """The places of the labels such as "of which: exports", whose amounts are already in the row above."""
        return _starting(self._part_words, self._part, texts)

    def statistics(self, texts: Sequence[str]) -> set[int]:
        """The places of the labels such as "Average"."""
        return _starting(self._statistic_words, self._statistic, texts)


def _starting(words: list[str], start: re.Pattern[str], texts: Sequence[str]) -> set[int]:
    likely = _having(words, _joined_labels(texts))
    return {place for place in likely if start.match(texts[place].lower().lstrip(_TRIMMED))}


def _joined_labels(texts: Sequence[str]) -> str:
    """A line each, in lower case and between spaces. A long text that spans many rows would fill the memory."""
    if texts and max(map(len, texts)) > _LONGEST_LABEL:
        texts = ["" if len(text) > _LONGEST_LABEL else text for text in texts]
    return f" {_LINE_BREAK.join(texts).lower()} "


def _having(pieces: Iterable[str], whole: str) -> set[int]:
    """The numbers of the lines that have one of the pieces."""
    present = [piece for piece in pieces if piece in whole]
    lines = whole.split("\n") if present else []
    return {place for piece in present for place, line in enumerate(lines) if piece in line}


def _starts(phrases: list[str]) -> re.Pattern[str]:
    return lazy_pattern(rf"(?:{either(phrases)})(?![a-z])")
