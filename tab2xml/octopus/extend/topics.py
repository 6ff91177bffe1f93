"""How well a column is about a topic."""

from collections.abc import Sequence
from functools import cache

from tab2xml.mapping.headers import Header
from tab2xml.mapping.likeness import spread_sample
from tab2xml.mapping.matcher import HeaderMatcher
from tab2xml.mapping.vocabulary import Word
from tab2xml.model.patterns import lazy_pattern
from tab2xml.model.table import Table
from tab2xml.octopus.extend.names import header_words, mostly
from tab2xml.octopus.store.catalogue import Catalogue
from tab2xml.octopus.store.entries import LABELS, labels_of
from tab2xml.octopus.store.fts import any_of, phrase, stop_words
from tab2xml.text.lexicon import Lexicon
from tab2xml.text.numbers import DIGIT
from tab2xml.text.words import search_words, stem

_EXPECTED = {
    "number": DIGIT,
    "date": lazy_pattern(r"(?<![\d,.])\d{4}(?!\d)|\d[-/.:]\d\d?[-/.]\d|\d:\d\d|\d \w{3}|\w{3}\.? \d"),
}
_ASIDE = lazy_pattern(r"\([^()]*\)|\[[^\[\]]*\]")
_SAMPLE = 20
_SHORTEST_ACRONYM = 3


class Topic:
    """The header matcher says which words are alike. Unlike two headers, a topic may be wider than its column."""

    def __init__(self, text: str, catalogue: Catalogue) -> None:
        rules = catalogue.rules
        self._settings = settings = catalogue.settings["topics"]
        self._text = text
        self._lexicon, self._matcher = rules.built(Lexicon), rules.built(HeaderMatcher)
        model = catalogue.semantics.model()
        self._embed = cache(model.embed) if model else None
        self._stop_words = rules.built(stop_words)
        self._neutral, self._forms, self._siblings, origins = (
            frozenset(map(stem, settings[name].split()))
            for name in ("neutral_words", "form_words", "sibling_words", "origin_words")
        )
        self._header = self._matcher.reader.read((text,))
        self._words = self._telling(self._header)
        self._weights = [
            settings["form"]
            if stem(word.text) in self._forms
            else 1.0
            if word is self._words[-1]
            else settings["qualifier"]
            for word in self._words
        ]
        self._expected = self._lexicon.expected(text)
        self._is_origin = self._expected == "date" and not origins.isdisjoint(map(stem, header_words(self._header)))
        words = [word for word in search_words(text) if word not in self._stop_words] or search_words(text)
        self._synonyms = frozenset(map(stem, self._lexicon.related(text)))
        sought = {*words, *header_words(self._header), *self._lexicon.related(text)}
        sought |= {other for word in words for other in self._lexicon.related(word)}
        self._acronym = "".join(word[0] for word in words) if len(words) >= _SHORTEST_ACRONYM else words[0]
        sought.add(self._acronym)
        self.expression = f"{{{' '.join(LABELS)}}}: {any_of(map(phrase, sorted(sought)))}"
        """Matches the tables that have one of the topic's words, or a synonym, in a label."""

    def scores(self, table: Table) -> list[float]:
        """From 0 to 1 for each column, by its attribute, or else by its values."""
        page = {stem(word) for word in search_words(" ".join(labels_of(table)))}
        headers = self._matcher.reader.of_columns(table.columns)
        scores = []
        for column, header, cells in zip(table.columns, headers, table.cells):
            attribute, sample = " ".join(column.path), spread_sample(cells.texts, _SAMPLE)
            without_asides = self._matcher.reader.read((_ASIDE.sub(" ", attribute),))
            score = self._attribute_score(header, page)
            if without_asides.words != header.words:
                score = max(score, self._attribute_score(without_asides, page))
            if self._contradicts(header) or (score < 1 and not self._expects(sample)):
                score = 0.0
            elif not self._lexicon.names_attribute(attribute) and self._has_members(sample):
                score = max(score, self._settings["by_values"])
            elif header.per and not self._header.per and self._matcher.compare(self._header, header).conflict:
                score *= self._settings["turned"]
            elif "%" in header.units - self._header.units:
                score *= self._settings["narrowed"]
            scores.append(score)
        return scores

    def guesses(self, table: Table, key: int) -> list[float]:
        """For a table in which no attribute has the topic's words: a low score for the one column that may be meant."""
        headers = self._matcher.reader.of_columns(table.columns)
        fitting = [
            place
            for place, (header, cells) in enumerate(zip(headers, table.cells))
            if place != key and self._expects(spread_sample(cells.texts, _SAMPLE)) and not self._contradicts(header)
        ]
        # In a list of buildings or films, a bare "Year" is the year in which each came to be.
        meant = [place for place in fitting if self._is_origin and _is_bare_date(headers[place])]
        if not meant:
            meant = [place for place in fitting if self._is_near(headers[place])]
        return [self._settings["guessed"] if meant == [place] else 0.0 for place in range(len(headers))]

    def _expects(self, sample: Sequence[str]) -> bool:
        """Whether the values are numbers or dates, where the topic calls for those."""
        return not self._expected or mostly(_EXPECTED[self._expected].search(text) for text in sample)

    def _is_near(self, header: Header) -> bool:
        """Whether the model finds the attribute close to the topic, where the word lists have no say.

        A model puts siblings such as "revenue" and "profit" as close together as synonyms.
        """
        words = self._telling(header)
        both = (*words, *self._words)
        if not (self._embed and words) or any(self._worth(word, ours) for word in words for ours in self._words):
            return False
        if all(word.meanings for word in both) or any(stem(word.text) in self._siblings for word in both):
            return False
        attribute = " ".join(word.text for word in words)
        return bool(self._embed(attribute) @ self._embed(self._text) >= self._settings["min_cosine"])

    def _contradicts(self, header: Header) -> bool:
        """Whether the attribute states another period or unit than the topic, or lacks its "per capita"."""
        conflict = self._matcher.compare(self._header, header).conflict
        is_stated = (self._header.units and header.units) or self._header.per
        return conflict == "period" or (conflict == "unit" and bool(is_stated))

    def _has_members(self, sample: Sequence[str]) -> bool:
        return mostly(self._lexicon.belongs(text, self._text) for text in sample)

    def _attribute_score(self, header: Header, page: set[str]) -> float:
        """The share of the topic that the attribute says, less what it says beyond the topic."""
        settings, likeness = self._settings, self._matcher.compare(self._header, header)
        same = likeness.wording if likeness.relation in ("same", "spelling", "abbreviation") else 0.0
        words = self._telling(header)
        worths = [[self._worth(word, ours) for word in words] for ours in self._words]
        matched = [place for place, column in enumerate(zip(*worths)) if any(column)]
        if not matched:
            return same
        # Dates under "Release" need no "date" in their attribute. `scores` checks that they are dates.
        implied = [
            settings["synonym"] * bool(self._expected and stem(ours.text) in self._forms) for ours in self._words
        ]
        score: float = sum(
            weight * max(*row, own, settings["on_page"] * (stem(ours.text) in page))
            for row, own, ours, weight in zip(worths, implied, self._words, self._weights)
        ) / sum(self._weights)
        is_literal = max(map(max, worths)) > settings["synonym"]
        # With a word in place of one of the topic's, it is a sibling: "Female population" for "male population".
        lacks_a_word = any(not any(row) and weight > settings["form"] for row, weight in zip(worths, self._weights))
        for place, word in enumerate(words):
            if place in matched or stem(word.text) in self._neutral or (word.text.isdigit() and not lacks_a_word):
                continue
            # "Population density" is no population, but "Land area" is an area.
            is_head = (place > matched[-1] or not is_literal) and self._lexicon.names_attribute(word.text)
            score *= settings["turned" if lacks_a_word or is_head else "narrowed"]
        if self._header.period and not header.period and not page.issuperset(self._header.period):
            score *= settings["on_page"]
        return max(score, same)

    def _worth(self, word: Word, ours: Word) -> float:
        if stem(word.text) == stem(ours.text):
            return 1.0
        relation = self._matcher.reader.vocabulary.relation(word.text, ours.text)
        if relation in ("spelling", "abbreviation") or word.text == self._acronym:
            return float(self._settings["abbreviation"])
        if relation == "synonym":
            return float(self._settings["translation"])
        is_related = relation == "related" or stem(word.text) in self._synonyms
        return self._settings["synonym"] if is_related or stem(word.text) in self._related(ours.text) else 0.0

    def _related(self, word: str) -> set[str]:
        return set(map(stem, self._lexicon.related(word)))

    def _telling(self, header: Header) -> list[Word]:
        return [word for word in header.words if word.text not in self._stop_words] or list(header.words)


def _is_bare_date(header: Header) -> bool:
    return len(header.words) == 1 and not header_words(header).isdisjoint({"date", "year"})
