"""The words of headers, and how two of them are alike: by spelling, abbreviation or meaning."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from tab2xml.model.patterns import lazy_pattern
from tab2xml.settings import Rules
from tab2xml.text.lexicon import Lexicon
from tab2xml.text.words import name_words, singulars, unaccented, word_forms

Relation = Literal["same", "spelling", "abbreviation", "synonym", "related", "different"]
"""From the closest down. A translation is a `synonym`. `related` words are near in meaning, but not one."""
Filler = Literal["count", "name", "either"]

_VOWEL = lazy_pattern("[aeiou]")
_PARTICIPLE = lazy_pattern(r"([a-z]{3,})(?:ed|en|t)")
_INFLECTED = lazy_pattern(r"([a-z]{4,})(?:ed|ing)")
_AGENTS = ("er", "ers", "or", "ors")
_BRITISH = lazy_pattern(r"(?<=...)(?:our|ce|re|isation)(?=s?$)")
_AMERICAN = {"our": "or", "ce": "se", "re": "er", "isation": "ization"}
_SHORTEST_ABBREVIATION = 3
_SHORTEST_ROOT = 6
_LONGEST_ENDING = 4
_LONGEST_PHRASE = 3


class Word(NamedTuple):
    text: str
    meanings: frozenset[str]
    """The English words that lead its lines in the rules."""
    weight: float
    filler: Filler | None = None


def plain_words(text: str) -> list[str]:
    return list(name_words(unaccented(text)))


class Vocabulary:
    """Get it with `rules.built(Vocabulary)`."""

    def __init__(self, rules: Rules) -> None:
        section = rules.section("align")
        self.lexicon = rules.built(Lexicon)
        self._same_word: float = section["same_word"]
        self._weights = section["weights"]
        self._lists = {name: frozenset(listed.split()) for name, listed in section["words"].items()}
        self._meanings: dict[str, set[str]] = defaultdict(set)
        for line in map(str.split, section["meanings"]["lines"].splitlines()):
            for entry in line:
                words = plain_words(entry) if not entry.isascii() or "'" in entry else entry.split("_")
                unlinked = [word for word in words if word not in self._lists["links"]] or words
                self._meanings["".join(unlinked)].add(line[0])
        self.word = lru_cache(maxsize=2**14)(self._word)
        self.meanings = lru_cache(maxsize=2**14)(self._meanings_of)
        self.relation = lru_cache(maxsize=2**16)(self._relation)

    def _meanings_of(self, word: str) -> frozenset[str]:
        return frozenset().union(*(self._meanings.get(form, ()) for form in (word, *singulars(word))))

    def words(self, main: Sequence[str], bracketed: Sequence[str]) -> tuple[Word, ...]:
        """A header's words with their weights. A phrase that the rules list, such as "postal code", is one word."""
        texts = list(self._phrases(main))
        words = [self.word(text, is_last=place == len(texts) - 1) for place, text in enumerate(texts)]
        if all(word.weight < 1 for word in words) and words:
            words[-1] = words[-1]._replace(weight=1.0, filler=None)
        for word in map(self.word, self._phrases(bracketed)):
            words.append(word._replace(weight=min(word.weight, self._weights["bracketed"])))
        return tuple(words)

    def with_agent(self, words: list[str]) -> list[str]:
        """A header that ends in "directed by" or "written by", with "director" or "writer" in their place."""
        if words[-1:] == ["by"] and words[1:] and (found := _PARTICIPLE.fullmatch(words[-2])):
            stem = found[1]
            for agent in (f"{stem}er", f"{stem}or", f"{stem[:-1]}er", f"{stem}der"):
                if self._is_known(agent):
                    return [*words[:-2], agent]
        return words

    def is_rate(self, word: Word) -> bool:
        return not self._lists["rates"].isdisjoint({word.text, *word.meanings})

    def _phrases(self, words: Sequence[str]) -> Iterator[str]:
        start = 0
        while start < len(words):
            ends = range(min(start + _LONGEST_PHRASE, len(words)), start + 1, -1)
            end = next((end for end in ends if "".join(words[start:end]) in self._meanings), start + 1)
            yield "".join(words[start:end])
            start = end

    def _word(self, text: str, is_last: bool = False) -> Word:
        meanings = self.meanings(text)
        senses = {text, *singulars(text), *meanings}
        # "Number of cases" counts cases, but "Case number" identifies one.
        if senses & self._lists["count_fillers"] and not (is_last and senses & self._lists["forms"]):
            return Word(
                text, meanings, self._weights["filler"], "either" if senses & self._lists["name_fillers"] else "count"
            )
        if senses & self._lists["name_fillers"]:
            return Word(text, meanings, self._weights["filler"], "name")
        return Word(text, meanings, self._weights["form"] if senses & self._lists["forms"] else 1.0)

    def _relation(self, left: str, right: str) -> Relation:
        if left == right:
            return "same"
        if not (left.isalpha() and right.isalpha()):
            return "different"
        short, long = sorted((left, right), key=len)
        if short in singulars(long) or _american(short) == _american(long):
            return "spelling"
        ours, theirs = self.meanings(short), self.meanings(long)
        if ours & theirs:
            return "abbreviation" if _is_drawn_from(short, long) else "synonym"
        if (
            not self._is_known(short)
            and _abbreviates(short, long)
            and long[len(short) :] not in self._lists["negating"]
        ):
            return "abbreviation"
        if not (self._is_known(short) and self._is_known(long)) and self._is_misspelling(short, long):
            return "spelling"
        return "related" if self._are_related({short, *ours}, {long, *theirs}) else "different"

    def _is_known(self, word: str) -> bool:
        """Whether it is a word in its own right: "count" does not stand for "country"."""
        return bool(self.meanings(word) or self.lexicon.names_attribute(word) == 1 or self.lexicon.related(word))

    def _is_misspelling(self, short: str, long: str) -> bool:
        # Another beginning or ending makes another word: "unemployed", "employer" and "employed".
        if short[0] != long[0] or (short[:-1] == long[:-1] and short.isascii()) or long == f"{short}r":
            return False
        # Few pairs have enough letters in common, and the rest need not load rapidfuzz.
        if 2 * (Counter(short) & Counter(long)).total() < self._same_word * len(short + long):
            return False
        from rapidfuzz.distance.Indel import normalized_similarity

        return normalized_similarity(short, long) >= self._same_word

    def _are_related(self, left: set[str], right: set[str]) -> bool:
        for one, others in ((left, right), (right, left)):
            forms = word_forms(others)
            if any(not forms.isdisjoint(self.lexicon.related(word)) for word in one):
                return True
        return any(_share_root(one, other) for one in left for other in right)


def _american(word: str) -> str:
    return _BRITISH.sub(lambda found: _AMERICAN[found[0]], word)


def _is_drawn_from(short: str, long: str) -> bool:
    letters = iter(long)
    return short[0] == long[0] and all(letter in letters for letter in short)


def _abbreviates(short: str, long: str) -> bool:
    """By its beginning ("popul") or by its consonants ("mgmt")."""
    if len(short) < _SHORTEST_ABBREVIATION or len(long) - len(short) < 2 or not short.isascii():
        return False
    return long.startswith(short) or (not _VOWEL.search(short, 1) and _is_drawn_from(short, long))


def _share_root(left: str, right: str) -> bool:
    """As "religion" and "religious" do, and "opened" and "opening".

    Endings of one length tend to be opposites, "employer" and "employee", and a performer is no performance.
    """
    if left.endswith(_AGENTS) != right.endswith(_AGENTS):
        return False
    verbs = [_INFLECTED.fullmatch(word) for word in (left, right)]
    if verbs[0] and verbs[1] and verbs[0][1] == verbs[1][1]:
        return True
    root = next(
        (place for place, pair in enumerate(zip(left, right)) if pair[0] != pair[1]), min(len(left), len(right))
    )
    return len(left) != len(right) and root >= _SHORTEST_ROOT and max(len(left), len(right)) - root <= _LONGEST_ENDING
