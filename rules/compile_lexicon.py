"""Compile WordNet 3.0 into the three `wordnet-*.tsv` files beside this script.

    python rules/compile_lexicon.py [FOLDER]

FOLDER holds WordNet's database; the default is where Debian's `wordnet-base` puts it. Run this again after
changing the English words of `lexicon.toml`, which choose some of the entries.
"""

import io
import sys
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import nltk
import tomli
from nltk.corpus.reader.wordnet import Synset, WordNetCorpusReader

HERE = Path(__file__).parent
LEXICOGRAPHER_FILES = 45
# A word names an attribute as far as its senses lie under these. The first match gives the value that it expects.
ATTRIBUTE_ROOTS = {
    "date": "date.n.01 date.n.06",
    "number": "magnitude.n.01 magnitude_relation.n.01 monetary_value.n.01 cost.n.01 sum.n.01 income.n.01 "
    "statistic.n.01 physical_property.n.01 charge.n.03",
    "other": "property.n.02 quality.n.01 name.n.01 category.n.02 kind.n.01 measure.n.02 possession.n.02",
}
ATTRIBUTE_SCORE, CLASS_SCORE = 0.5, 0.3
MAIN_SENSES = 3
COMMON_USES = 3
# How many members make a word a class. A word with more is too general to head a column.
CLASS_SIZES, OWN_CLASS_SIZES = range(25, 500), range(1, 4000)


class DebianWordNet(WordNetCorpusReader):
    """Debian's copy lacks `lexnames` and the sense index, and nothing here needs either."""

    def open(self, file: str) -> Any:
        if file == "lexnames":
            return io.StringIO("".join(f"{number} file{number} 0\n" for number in range(LEXICOGRAPHER_FILES)))
        return super().open(file)

    def map_wn(self, version: str = "wordnet") -> None:
        return None


class Compiler:
    def __init__(self, wordnet: WordNetCorpusReader, own_words: set[str]) -> None:
        self.uses = tagged_uses(wordnet)
        self.senses = cache(lambda word: wordnet.lemmas(word, "n"))  # The most used sense comes first.
        nouns = set(wordnet.all_lemma_names("n"))
        common = {word for word in nouns if word.isalpha() and len(word) > 2 and self.count(word) >= COMMON_USES}
        self.own_words = own_words & nouns
        self.vocabulary = sorted(common | self.own_words)

    def count(self, word: str) -> int:
        return sum(self.uses.get(lemma.key(), 0) for lemma in self.senses(word))

    def main_senses(self, word: str) -> list[Synset]:
        return [lemma.synset() for lemma in self.senses(word)[:MAIN_SENSES]]

    def members(self, word: str) -> set[str]:
        """Kinds and instances of the word: single words in a main sense, and proper names."""
        found = {
            name
            for sense in self.main_senses(word)[: MAIN_SENSES if word in self.own_words else 1]
            for below in sense.closure(lambda synset: synset.hyponyms() + synset.instance_hyponyms())
            for name in names(below)
            if (name.isalpha() or below.instance_hypernyms()) and below in self.main_senses(name)
        }
        return found - {word}

    def class_rows(self) -> Iterator[tuple[str, ...]]:
        for word in self.vocabulary:
            members = self.members(word)
            if len(members) in (OWN_CLASS_SIZES if word in self.own_words else CLASS_SIZES):
                yield word, " ".join(sorted(members))

    def attribute_kind(self, word: str) -> str | None:
        """The kind of root that most of the word's uses lie under."""
        weights: dict[str | None, int] = defaultdict(int)
        for lemma in self.senses(word):
            above = ancestors(lemma.synset())
            kind = next((kind for kind, roots in ATTRIBUTE_ROOTS.items() if above & set(roots.split())), None)
            weights[kind] += 1 + self.uses.get(lemma.key(), 0)
        return max(weights, key=weights.__getitem__)

    def attribute_rows(self, classes: set[str]) -> Iterator[tuple[str, ...]]:
        # Red, March and dozen lie under the roots too, but are values.
        values = set().union(*map(self.members, ("color", "month", "day", "weekday", "integer", "season")))
        groups = defaultdict(list)
        for word in self.vocabulary:
            if word in values or word in self.own_words:
                continue
            if kind := self.attribute_kind(word):
                groups[str(ATTRIBUTE_SCORE), kind].append(word)
            elif word in classes:
                groups[str(CLASS_SCORE), "other"].append(word)
        return ((*key, " ".join(words)) for key, words in sorted(groups.items()))

    def synonym_rows(self) -> Iterator[tuple[str, ...]]:
        for word in self.vocabulary:
            synonyms = {
                name
                for sense in self.main_senses(word)[:2]
                for name in names(sense)
                if name.isalpha() and sense in self.main_senses(name)[:2]
            }
            if synonyms := synonyms - {word}:
                yield word, " ".join(sorted(synonyms))


def names(synset: Synset) -> list[str]:
    return [name.lower() for name in synset.lemma_names()]


@cache
def ancestors(synset: Synset) -> frozenset[str]:
    return frozenset(above.name() for path in synset.hypernym_paths() for above in path)


def tagged_uses(wordnet: WordNetCorpusReader) -> dict[str, int]:
    """How often each sense occurs in WordNet's tagged texts."""
    with wordnet.open("cntlist.rev") as lines:
        return {key: int(count) for key, _, count in map(str.split, lines)}


def write(name: str, rows: Iterable[tuple[str, ...]]) -> None:
    text = "".join("\t".join(row) + "\n" for row in rows)
    (HERE / f"wordnet-{name}.tsv").write_text(text, encoding="utf-8", newline="\n")


def main(folder: str = "/usr/share/wordnet") -> None:
    warnings.filterwarnings("ignore", module="nltk")
    nltk.data.path.append(folder)  # nltk opens files only under its data path.
    english = tomli.loads((HERE / "lexicon.toml").read_text(encoding="utf-8"))["words"]["english"]
    compiler = Compiler(DebianWordNet(folder, None), set(" ".join(english.values()).split()))
    classes = list(compiler.class_rows())
    write("members", classes)
    write("attributes", compiler.attribute_rows({row[0] for row in classes}))
    write("synonyms", compiler.synonym_rows())


if __name__ == "__main__":
    main(*sys.argv[1:])
